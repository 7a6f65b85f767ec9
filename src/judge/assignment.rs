//! A puzzle as a programming assignment.

use super::case::{Grade, Setup};
use super::checks::Checks;
use crate::host::RunInput;
use crate::msg;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::{Difficulty, Level};
use crate::render::Illustrate;
use crate::text::{Message, Phrase, judge};

pub type MakeChecks = fn() -> Result<Box<dyn Checks>, Message>;

/// It is implemented for each puzzle's `State`, in `judge/NAME`. By default a program gets a level
/// on its standard input, and prints moves that solve it.
pub trait Assignment: Illustrate + Sync {
    /// The name of the built-in check that a part of the work passes. See [`Assignment::has_done_part`].
    const PART: Option<&'static Phrase> = None;

    /// The text of each level that programs are checked on, unless the user names others.
    fn built_in_levels() -> Vec<String> {
        (1..=5).map(|seed| Self::generate(seed, Difficulty::ALL[0])).collect()
    }

    /// The statement's example, which the window runs where the statement does not cover the shown level.
    fn sample_level() -> String {
        Self::built_in_levels().into_iter().next().unwrap_or_default()
    }

    /// What the check of a built-in level is called. `number` counts from 1.
    fn level_name(&self, number: usize) -> Message {
        msg!(judge::LEVEL_NUMBER, number)
    }

    /// What a program is given for a level that starts here, or why it cannot be given that level.
    fn input(&self, level: &Level) -> Result<RunInput, Message> {
        Ok(RunInput { stdin: level.to_text(), ..RunInput::default() })
    }

    /// Why the statement does not cover this level, though a teacher may give it to programs.
    fn require_stated(&self) -> Result<(), Message> {
        Ok(())
    }

    /// That standard input as a program with another harmless habit of reading wants it.
    fn other_layout(_stdin: &str) -> Option<String> {
        None
    }

    /// The answer in what a program has printed for [`Assignment::input`].
    fn answer(&self, output: &str) -> Result<Answer<Self::Move>, Message> {
        reading::read(self, output)
    }

    /// What that output is worth, if the level has a solution.
    fn grade(&self, output: &str) -> Grade {
        Grade::of(&self.answer(output))
    }

    /// From each built-in level with what the program has printed for it.
    fn has_done_part(_outputs: &[(&Self, &str)]) -> bool {
        false
    }

    /// What would help, if a sound but plain program may need more than the time limit here.
    fn advice_if_slow(&self) -> Option<Message> {
        None
    }

    /// What a program is to print for a level that has no solution. `None` if it is given no such level.
    fn expected_if_impossible() -> Option<Message> {
        None
    }

    /// What is wrong with its output for such a level.
    fn fault_if_impossible(&self, _output: &str) -> Option<Message> {
        None
    }

    /// Set if the assignment is a console game: it makes the checks of that game without its automatic move.
    const DIALOGUE_CHECKS: Option<MakeChecks> = None;

    /// Checks of its own on these setups, or the built-in ones if there are none. By default each
    /// level is one check.
    fn own_checks(_setups: &[Setup]) -> Option<Result<Box<dyn Checks>, Message>> {
        None
    }
}
