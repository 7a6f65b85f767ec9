//! The smallest puzzle that works: climb a staircase, one or two stairs at a time.

use super::tokens::{number, unreadable, words};
use super::{Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::text::{Message, stairs};

#[derive(Clone, Debug)]
pub struct State {
    pub stairs_left: u32,
}

impl PuzzleState for State {
    const KIND: PuzzleKind = PuzzleKind::Stairs;
    const SEPARATOR: &'static str = " ";

    type Move = u32;
    type Undo = u32;
    type Refusal = Message;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        c.is_ascii_digit()
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        let stairs = number(&level.setup()?.0.text).filter(|stairs| (1..100).contains(stairs));
        stairs.map(|stairs_left| State { stairs_left }).ok_or_else(|| stairs::BAD_SETUP.into())
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, u32> {
        let read = |word| number(word).filter(|stairs| (1..=2).contains(stairs));
        Box::new(words(text).map(move |word| read(word).ok_or_else(|| unreadable(word, "1 2"))))
    }

    fn write_move(stairs: u32, out: &mut String) {
        *out += &stairs.to_string();
    }

    fn play(&mut self, stairs: u32) -> Result<u32, Message> {
        self.stairs_left = self.stairs_left.checked_sub(stairs).ok_or(stairs::TOO_FAR)?;
        Ok(stairs)
    }

    fn take_back(&mut self, stairs: u32) {
        self.stairs_left += stairs;
    }

    fn is_solved(&self) -> bool {
        self.stairs_left == 0
    }

    fn shortfall(&self) -> Message {
        stairs::NOT_AT_TOP.into()
    }

    fn solve(&self, _: &SolveControl) -> Verdict<u32> {
        let moves = (1..=self.stairs_left).rev().step_by(2).map(|left| left.min(2)).collect();
        Verdict::Solved { moves, optimal: true }
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        format!("{}\n", 10 * u64::from(difficulty.number()) + seed % 10)
    }
}
