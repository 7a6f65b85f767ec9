//! The snail's assignment: print where a walk ends, and the walk without its loops.

mod answer;
mod checks;
mod shrink;
mod written;

use super::assignment::Assignment;
use super::case::{Case, Grade, Setup};
use super::checks::Checks;
use crate::host::RunInput;
use crate::puzzles::Level;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::snail::SnailGame;
use crate::text::Message;
use checks::WalkChecks;
use written::WrittenWalk;

impl Assignment for SnailGame {
    fn sample_level() -> String {
        "rules: show\nLU2LDR3".to_owned()
    }

    fn input(&self, level: &Level) -> Result<RunInput, Message> {
        WrittenWalk::of_level(level).map(|walk| walk.input())
    }

    fn answer(&self, output: &str) -> Result<Answer<Self::Move>, Message> {
        self.as_walk().map_or_else(|| reading::read(self, output), |snail| answer::read(snail.walk(), output))
    }

    fn grade(&self, output: &str) -> Grade {
        self.as_walk()
            .map_or_else(|| Grade::of(&self.answer(output)), |snail| answer::grade(snail.walk(), output))
    }

    fn own_checks(setups: &[Setup]) -> Option<Result<Box<dyn Checks>, Message>> {
        Some(WalkChecks::new(setups).map(|checks| Box::new(checks) as _))
    }
}
