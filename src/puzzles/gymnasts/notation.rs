//! Corridors (`4`, `3x5`, `HHSH_SSHS`) and moves (`3-4`) as text.

use super::{Corridor, Move, TEAM_LIMIT, Team};
use crate::msg;
use crate::puzzles::tokens::{dimensions, excerpt, number, unreadable, words};
use crate::puzzles::{Level, MoveError};
use crate::text::{Message, gymnasts};
use std::fmt;

const EXAMPLE: &str = "3-4 5-3";

pub fn read_corridor(level: &Level) -> Result<Corridor, Message> {
    match level.setup()? {
        (line, []) => read_line(&line.text).map_err(|cause| level.locate(line, cause)),
        (_, [extra, ..]) => Err(level.locate(extra, msg!(gymnasts::ONE_LINE))),
    }
}

fn read_line(line: &str) -> Result<Corridor, Message> {
    if let Some((hungarians, swedes)) = number(line).map(|size| (size, size)).or_else(|| dimensions(line)) {
        check_teams(hungarians as usize, swedes as usize)?;
        return Ok(Corridor::facing(hungarians as usize, swedes as usize));
    }
    let corridor = read_fields(line)?;
    check_teams(corridor.count(Team::Hungarian), corridor.count(Team::Swedish)).map(|()| corridor)
}

/// A corridor that is spelled out, with teams of any size.
pub fn read_fields(line: &str) -> Result<Corridor, Message> {
    let signs = || line.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase());
    if !signs().all(|sign| "HS_".contains(sign)) {
        return Err(msg!(gymnasts::BAD_SETUP, excerpt(line)));
    }
    let count = |wanted: char| signs().filter(|&sign| sign == wanted).count();
    let gap = match signs().position(|sign| sign == '_') {
        Some(gap) if count('_') == 1 => gap,
        _ => return Err(msg!(gymnasts::ONE_GAP, count('_'))),
    };
    let team = |sign| if sign == 'H' { Team::Hungarian } else { Team::Swedish };
    Ok(Corridor::new(signs().filter(|&sign| sign != '_').map(team), gap))
}

fn check_teams(hungarians: usize, swedes: usize) -> Result<(), Message> {
    let fit = [hungarians, swedes].iter().all(|size| (1..=TEAM_LIMIT).contains(size));
    if fit { Ok(()) } else { Err(msg!(gymnasts::TEAM_SIZE, TEAM_LIMIT)) }
}

/// Field numbers pair up in order, whatever stands between them.
pub fn read_moves(text: &str) -> impl Iterator<Item = Result<Move, MoveError>> {
    let field =
        |word: &str| number(word).map(|field| field as usize).ok_or_else(|| unreadable(word, EXAMPLE));
    let mut words =
        words(text).filter(|word| !["from", "to"].iter().any(|filler| word.eq_ignore_ascii_case(filler)));
    std::iter::from_fn(move || {
        let first = words.next()?;
        Some(field(first).and_then(|from| {
            let second = words.next().ok_or_else(|| unreadable(first, EXAMPLE))?;
            Ok(Move { from, to: field(second)? })
        }))
    })
}

impl Team {
    pub fn letter(self) -> char {
        match self {
            Team::Hungarian => 'H',
            Team::Swedish => 'S',
        }
    }
}

impl fmt::Display for Corridor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields().iter().try_for_each(|field| write!(f, "{}", field.map_or('_', Team::letter)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}
