//! Walks (`LU2LDR3`) as text.

use super::{Snail, WALK_LIMIT, Walk};
use crate::msg;
use crate::puzzles::tokens::{counted_letters, excerpt, unreadable};
use crate::puzzles::{Direction, Level, MoveError, Moves};
use crate::text::{Message, snail as text};

// How the sentences of an answer begin. Pupils' programs print them, so no translation changes them.
const ENDS_AT: [&str; 4] = [
    "Pepe will arrive at the point:",
    "Pepe ebbe a pontba érkezik:",
    "Pepe príde do bodu:",
    "Pepe bo prišel v točko:",
];
const NO_SHORTER: [&str; 4] = [
    "There is no shorter walk.",
    "Nincs rövidebb út.",
    "Kratšia cesta neexistuje.",
    "Krajša pot ne obstaja.",
];
const STAY_HOME: [&str; 4] = [
    "The shorter walk is for Pepe not to set out at all.",
    "A rövidebb út az, ha Pepe el sem indul.",
    "Kratšia cesta je, ak Pepe vôbec nevyrazí.",
    "Krajša pot je, če se Pepe na pot ne odpravi.",
];

/// Where a walk's text goes wrong, in characters counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkError {
    WrongCharacter { position: usize },
    TooLong { position: usize, limit: usize },
}

impl WalkError {
    pub fn position(self) -> usize {
        let (WalkError::WrongCharacter { position } | WalkError::TooLong { position, .. }) = self;
        position
    }
}

impl From<WalkError> for Message {
    fn from(error: WalkError) -> Message {
        match error {
            WalkError::WrongCharacter { position } => msg!(text::WRONG_CHARACTER, position),
            WalkError::TooLong { position, limit } => msg!(text::TOO_LONG, position, limit),
        }
    }
}

/// Reads a walk of at most `limit` steps.
pub fn read_walk(text: &str, limit: usize) -> Result<Vec<Direction>, WalkError> {
    let mut steps = Vec::new();
    append_walk(text, 0, limit, &mut steps).map(|()| steps)
}

fn append_walk(text: &str, indent: usize, limit: usize, steps: &mut Vec<Direction>) -> Result<(), WalkError> {
    let mut chars = text.chars().zip(indent + 1..).peekable();
    // The letter that a count would belong to.
    let mut open = None;
    while let Some((c, position)) = chars.next() {
        let (step, count) = if let Some(step) = Direction::from_letter(c) {
            open = Some(step);
            (step, 1)
        } else if c.is_whitespace() {
            continue;
        } else {
            let wrong = WalkError::WrongCharacter { position };
            let (step, mut total) = open.take().zip(c.to_digit(10)).ok_or(wrong)?;
            while let Some(digit) = chars.peek().and_then(|(c, _)| c.to_digit(10)) {
                total = total.saturating_mul(10).saturating_add(digit);
                chars.next();
            }
            // The letter itself was the first of these steps.
            (step, total.checked_sub(1).ok_or(wrong)? as usize)
        };
        if count > limit - steps.len() {
            return Err(WalkError::TooLong { position, limit });
        }
        steps.extend(std::iter::repeat_n(step, count));
    }
    Ok(())
}

/// A bare walk is shown with its answer; a level with any header is a challenge, unless its
/// `rules` say `show`. Only such a level may have no walk: that is the empty first screen.
pub fn read_snail(level: &Level) -> Result<Snail, Message> {
    let is_shown = level.choice("rules", &["trace", "show"])? == 1;
    if !is_shown {
        level.setup()?;
    }
    let mut steps = Vec::new();
    for line in level.lines() {
        append_walk(&line.text, line.indent, WALK_LIMIT, &mut steps)
            .map_err(|error| level.locate(line, error.into()))?;
    }
    Ok(Snail::new(Walk::new(steps), !is_shown && !level.headers().is_empty()))
}

/// An answer may be the assignment's own sentences, in any of four languages: the end point, which
/// is checked, and a verdict.
pub fn read_moves<'a>(walk: &Walk, text: &'a str) -> Moves<'a, Direction> {
    let after = |text: &'a str, openings: [&str; 4]| {
        openings.into_iter().find_map(|opening| text.trim_start().strip_prefix(opening))
    };
    let mut rest = text;
    if let Some((point, verdict)) = after(text, ENDS_AT).and_then(|rest| rest.split_once(')')) {
        let claimed = point.replace(' ', "") + ")";
        if claimed != walk.end().to_string() {
            return Box::new(
                [Err(MoveError::Illegal(msg!(text::NOT_AT_END, excerpt(&claimed), walk.end().to_string())))]
                    .into_iter(),
            );
        }
        rest = verdict;
    }
    match (after(rest, NO_SHORTER), after(rest, STAY_HOME)) {
        (Some(_), _) => Box::new(Vec::from(walk.steps()).into_iter().map(Ok)),
        (_, Some(_)) => Box::new(std::iter::empty()),
        _ => Box::new(read_steps(rest)),
    }
}

fn read_steps(text: &str) -> impl Iterator<Item = Result<Direction, MoveError>> {
    counted_letters(text).filter(|&written| written != ('.', None)).flat_map(|(letter, count)| {
        match (Direction::from_letter(letter), count) {
            (Some(step), None | Some(1..)) => std::iter::repeat_n(Ok(step), count.unwrap_or(1) as usize),
            (Some(_), _) => std::iter::repeat_n(Err(unreadable(&format!("{letter}0"), "LURR")), 1),
            (None, _) => std::iter::repeat_n(Err(unreadable(&letter.to_string(), "LURR")), 1),
        }
    })
}
