//! Walks (`LU2LDR3`) as text.

use super::expand::{Expansion, read_walk};
use super::{Snail, WALK_LIMIT, Walk};
use crate::msg;
use crate::puzzles::tokens::{answer_lines, counted_letters, excerpt, is_separator, unreadable};
use crate::puzzles::{Direction, Level, MoveError, Moves};
use crate::text::{Message, snail};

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

/// A bare walk is shown with its answer; a level with any header is a challenge, unless its
/// `rules` say `show`. Only such a level may have no walk: that is the empty first screen.
pub fn read_snail(level: &Level) -> Result<Snail, Message> {
    let is_shown = level.choice("rules", &["trace", "show"])? == 1;
    if !is_shown {
        level.setup()?;
    }
    let mut expansion = Expansion::new(WALK_LIMIT);
    for line in level.lines() {
        expansion.read(&line.text, line.indent).map_err(|error| level.locate(line, error.into()))?;
    }
    if let Some(group) = expansion.open.last() {
        return Err(level.locate(&level.lines()[group.line], group.error().into()));
    }
    Ok(Snail::new(Walk::new(expansion.steps), !is_shown && !level.headers().is_empty()))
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
                [Err(MoveError::Illegal(msg!(snail::NOT_AT_END, excerpt(&claimed), walk.end().to_string())))]
                    .into_iter(),
            );
        }
        rest = verdict;
    }
    match (after(rest, NO_SHORTER), after(rest, STAY_HOME)) {
        (Some(_), _) => Box::new(Vec::from(walk.steps()).into_iter().map(Ok)),
        (_, Some(_)) => Box::new(std::iter::empty()),
        _ => read_grouped_steps(rest),
    }
}

/// Brackets in an answer are mere punctuation, as in `(L, U)`, unless a count follows one.
fn read_grouped_steps(text: &str) -> Moves<'_, Direction> {
    let has_stray_count = || counted_letters(text).any(|(letter, _)| letter.is_ascii_digit());
    if !(text.contains('(') && text.contains(')') && has_stray_count()) {
        return Box::new(read_steps(text));
    }
    let blank = |c: char| if c == '.' || is_separator(c) && !"()".contains(c) { ' ' } else { c };
    let walk: String = answer_lines(text).flat_map(|line| line.chars().map(blank).chain([' '])).collect();
    match read_walk(&walk, WALK_LIMIT) {
        Ok(steps) => Box::new(steps.into_iter().map(Ok)),
        Err(error) => {
            Box::new(read_steps(text).map(move |step| step.map_err(|_| MoveError::Unreadable(error.into()))))
        }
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
