//! A walk being edited, as it is written. Its text may be unfinished: with a group still open, say.

use super::{Point, Snail, Walk, WalkError, abbreviate, read_walk};
use crate::msg;
use crate::puzzles::{Direction, Level, PuzzleState};
use crate::text::{Message, snail::editor};

/// The most characters of a walk in the editor, and the most steps.
pub const DRAFT_LIMIT: usize = 10_000;

#[derive(Debug)]
pub struct WalkDraft {
    text: String,
    /// As far as the text can be read.
    walk: Walk,
    fault: Option<WalkError>,
    /// A level that did not state its rules stays without them, since they are part of its id.
    states_rules: bool,
}

impl Default for WalkDraft {
    fn default() -> WalkDraft {
        WalkDraft { text: String::new(), walk: Walk::new(Vec::new()), fault: None, states_rules: true }
    }
}

impl WalkDraft {
    pub fn from_level(level: &Level) -> Result<WalkDraft, Message> {
        level.choice("rules", &["trace", "show"])?;
        let mut draft = WalkDraft { states_rules: level.get("rules").is_some(), ..WalkDraft::default() };
        let lines: Vec<&str> = level.lines().iter().map(|line| line.text.as_str()).collect();
        draft.write(lines.join(" ")).map(|()| draft)
    }

    /// Always a challenge.
    pub fn to_level(&self) -> Level {
        let rules = self.states_rules.then(|| ("rules".to_owned(), "trace".to_owned()));
        Level::new(rules, Some(self.text.trim().to_owned()).filter(|line| !line.is_empty()))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Refuses a text that is too long, or has a character that no walk has.
    pub fn write(&mut self, text: String) -> Result<(), Message> {
        if text.chars().count() > DRAFT_LIMIT {
            return Err(msg!(editor::TOO_LONG_TO_EDIT, DRAFT_LIMIT));
        } else if let Some(index) = text.chars().position(|c| !Snail::is_setup_char(c) && !c.is_whitespace())
        {
            return Err(WalkError::WrongCharacter { position: index + 1 }.into());
        }
        let (steps, fault) = match read_walk(&text, DRAFT_LIMIT) {
            Ok(steps) => (steps, None),
            Err(WalkError::TooLong { .. }) => return Err(msg!(editor::TOO_LONG_TO_EDIT, DRAFT_LIMIT)),
            Err(fault) => {
                let before: String = text.chars().take(fault.position() - 1).collect();
                (read_walk(&before, DRAFT_LIMIT).unwrap_or_default(), Some(fault))
            }
        };
        (self.text, self.walk, self.fault) =
            (text.replace(char::is_whitespace, " "), Walk::new(steps), fault);
        Ok(())
    }

    /// Rewrites the steps after the last group, so that the groups stay as they were typed.
    fn change_end(&mut self, change: impl FnOnce(&mut Vec<Direction>)) -> Result<(), Message> {
        let after_group = self.text.rfind(['(', ')']).unwrap_or(0);
        let start =
            self.text[after_group..].find(char::is_alphabetic).map_or(self.text.len(), |at| after_group + at);
        let mut steps = read_walk(&self.text[start..], DRAFT_LIMIT)?;
        change(&mut steps);
        self.write(format!("{}{}", &self.text[..start], abbreviate(&steps)))
    }

    /// Goes on from the walk's end.
    pub fn extend_to(&mut self, point: Point) -> Result<(), Message> {
        let added = self.walk.end().steps_to(point);
        self.fault.map_or(Ok(()), Err)?;
        if point == self.walk.end() { Ok(()) } else { self.change_end(|steps| steps.extend(added)) }
    }

    /// Takes the last step off. A group that it belongs to is spelled out.
    pub fn erase_step(&mut self) -> Result<(), Message> {
        self.fault.map_or(Ok(()), Err)?;
        let before = self.walk.steps().len();
        self.change_end(|steps| _ = steps.pop())?;
        let kept = &self.walk.steps()[..before.saturating_sub(1)];
        if self.walk.steps().len() < before { Ok(()) } else { self.write(abbreviate(kept)) }
    }
}
