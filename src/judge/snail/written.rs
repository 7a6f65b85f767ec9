//! A walk as a program is given it: letters, with counts of one digit.

use super::answer;
use crate::host::RunInput;
use crate::judge::case::{Case, Grade};
use crate::judge::run::Run;
use crate::msg;
use crate::puzzles::snail::{SnailGame, Walk};
use crate::puzzles::{Direction, Level, PuzzleState};
use crate::text::{Message, snail::judge};
use std::fmt;

pub const MOST_COUNT: usize = 9;
/// Windows takes no longer command line than 32,767 characters.
const MOST_CHARACTERS: usize = 30_000;

/// A letter and its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    pub direction: Direction,
    /// `None` where no digit is written.
    pub count: Option<usize>,
}

impl Leg {
    pub fn new(direction: Direction, steps: usize) -> Leg {
        Leg { direction, count: (steps > 1).then_some(steps) }
    }

    pub fn steps(self) -> usize {
        self.count.unwrap_or(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenWalk(pub Vec<Leg>);

impl WrittenWalk {
    /// The level's walk as it is written there, if a program can read that. Otherwise groups and long
    /// counts are spelled out.
    pub fn of_level(level: &Level) -> Result<WrittenWalk, Message> {
        let game = SnailGame::from_level(level)?;
        let steps = game.as_walk().map(|snail| snail.walk().steps()).filter(|steps| !steps.is_empty());
        let steps = steps.ok_or(judge::ONLY_WALK)?;
        let text: String = level.lines().iter().flat_map(|line| line.text.split_whitespace()).collect();
        let walk = WrittenWalk::parse(&text).unwrap_or_else(|| {
            let legs = steps.chunk_by(|a, b| a == b).flat_map(|straight| straight.chunks(MOST_COUNT));
            WrittenWalk(legs.map(|leg| Leg::new(leg[0], leg.len())).collect())
        });
        match walk.to_string().len() {
            0..=MOST_CHARACTERS => Ok(walk),
            _ => Err(msg!(judge::WALK_TOO_LONG, MOST_CHARACTERS)),
        }
    }

    fn parse(text: &str) -> Option<WrittenWalk> {
        let mut legs: Vec<Leg> = Vec::new();
        for c in text.chars() {
            match Direction::from_letter(c) {
                Some(direction) => legs.push(Leg { direction, count: None }),
                None => {
                    legs.last_mut().filter(|leg| leg.count.is_none())?.count = Some(c.to_digit(10)? as usize)
                }
            }
        }
        Some(WrittenWalk(legs))
    }

    pub fn walk(&self) -> Walk {
        Walk::new(self.0.iter().flat_map(|leg| std::iter::repeat_n(leg.direction, leg.steps())).collect())
    }

    pub fn steps(&self) -> usize {
        self.0.iter().map(|leg| leg.steps()).sum()
    }

    pub fn has_counts(&self) -> bool {
        self.0.iter().any(|leg| leg.count.is_some())
    }
}

impl Case for WrittenWalk {
    fn input(&self) -> RunInput {
        RunInput { arguments: vec![self.to_string()], stdin: format!("{self}\n"), files: Vec::new() }
    }

    fn grade(&self, run: &Run) -> Grade {
        answer::grade(&self.walk(), &run.output)
    }

    /// A program that has read no walk ends at home too.
    fn needs_no_work(&self) -> bool {
        answer::Kind::of(&self.walk()) == answer::Kind::Home
    }
}

impl fmt::Display for WrittenWalk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|leg| match leg.count {
            Some(count) => write!(f, "{}{count}", leg.direction.letter()),
            None => write!(f, "{}", leg.direction.letter()),
        })
    }
}
