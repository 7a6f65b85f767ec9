//! What every puzzle's rules have in common.

use super::reading::{Offer, Output, offer_own_lines};
use super::tracing::Tracings;
use super::{Difficulty, KnownPositions, Level, Moves, PuzzleKind, Rejoining, SolveControl, Verdict};
use crate::text::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// Room for the longest walk, spelled out.
pub const ANSWER_LIMIT: usize = 32 << 20;

/// A position of one of the puzzles.
pub trait PuzzleState: Clone + Debug + Send + Sync + 'static {
    const KIND: PuzzleKind;
    /// What stands between two written moves.
    const SEPARATOR: &'static str;
    /// The most moves of one game, so that it fits in memory with what undo needs.
    const MOVE_LIMIT: usize = 3_000_000;
    /// Whether all wins of a level are equally long, so that only corrections can tell them apart.
    const IS_RATED_BY_CORRECTIONS: bool = false;

    type Move: Copy + Eq + Debug + Send + Sync + Serialize + DeserializeOwned;
    /// What [`PuzzleState::take_back`] needs to know.
    type Undo: Copy + Debug + Send + Sync;
    type Refusal: Into<Message> + Debug;
    /// The same rules where nothing is drawn: `Self`, unless they have a leaner form.
    type Headless: PuzzleState<Move = Self::Move>;

    /// Whether a setup can contain `c`. It tells a setup from a title above it.
    fn is_setup_char(c: char) -> bool;

    fn from_level(level: &Level) -> Result<Self, Message>;

    /// A copy for a job, where that is cheaper than reading the level and making the moves again.
    fn to_headless(&self) -> Option<Self::Headless> {
        None
    }

    /// Whether a level that this puzzle can read is likely meant for it, when nothing names a puzzle.
    fn is_distinctive(_level: &Level) -> bool {
        true
    }

    /// Whether this puzzle's rules best explain what is wrong with a text that no puzzle can read.
    fn resembles(_text: &str) -> bool {
        false
    }

    /// Reads moves that are meant to be played from this position.
    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Self::Move>;

    /// Offers each run of a program's output that may be an answer, with the ways to read it.
    fn find_answers(&self, output: &Output, offer: Offer<Self::Move>) {
        offer_own_lines(output, &|line| self.read_moves(line), offer);
    }

    fn write_move(mv: Self::Move, out: &mut String);

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<Self::Undo, Self::Refusal>;

    /// Reverses the latest [`PuzzleState::play`].
    fn take_back(&mut self, undo: Self::Undo);

    fn is_solved(&self) -> bool;

    /// What is still missing from an unsolved position.
    fn shortfall(&self) -> Message;

    /// For rules that let a wrong move stand, so that it can be edited: how many moves have been
    /// made since the first wrong one, and that move. The shortfall says what is wrong with it.
    fn flawed_move(&self) -> Option<(usize, Self::Move)> {
        None
    }

    /// Refuses a playground, which cannot be won.
    fn require_goal(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Whether the player has something to win, rather than something to try out or be shown.
    fn is_challenge(&self) -> bool {
        self.require_goal().is_ok()
    }

    /// Whether a picture of it gives away the answer to a challenge on the same board.
    fn shows_answer(&self) -> bool {
        false
    }

    /// The best finish that can be found from here.
    fn solve(&self, control: &SolveControl) -> Verdict<Self::Move>;

    /// Whether a full search may prove a shortest finish in this level where a brief one cannot.
    fn may_prove_more(&self) -> bool {
        false
    }

    /// A hash of the position, for rules under which different moves often lead to the same one.
    /// Otherwise the coach knows a position by the moves that were made.
    fn position_key(&self) -> Option<u64> {
        None
    }

    /// A short way to a position from which a finish is known, found in far less than a brief search.
    fn rejoin(&self, _known: &KnownPositions) -> Option<Rejoining<Self::Move>> {
        None
    }

    /// How many moves the shortest finish has, if that can be proven.
    fn fewest_moves(&self, control: &SolveControl) -> Option<usize> {
        match self.solve(control) {
            Verdict::Solved { moves, optimal: true } => Some(moves.len()),
            _ => None,
        }
    }

    /// [`PuzzleState::fewest_moves`], once a finish of `length` moves is known.
    fn fewest_moves_given(&self, _length: usize, control: &SolveControl) -> Option<usize> {
        self.fewest_moves(control)
    }

    /// The text of a new, solvable level; the same for the same arguments on every platform.
    fn generate(seed: u64, difficulty: Difficulty) -> String;

    /// Set if the puzzle also has levels in which the player writes a program.
    const PROGRAM_LEVELS: Option<ProgramLevels> = None;

    /// Set if the puzzle has worksheets to trace.
    const TRACINGS: Option<Tracings> = None;

    /// Like [`PuzzleState::generate`], for one of many pupils: the pars lie closer together. Each step
    /// of `leeway` admits more levels, for a class that has used up those of the step before.
    fn generate_for_class(seed: u64, difficulty: Difficulty, _leeway: usize) -> String {
        Self::generate(seed, difficulty)
    }

    /// The same for two levels that are one task, turned, mirrored or spelled differently. `self` is
    /// the level's first position.
    fn shape(&self, level: &Level) -> String {
        level.lines().iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Whether two pupils who both play perfectly are unlikely to make the same moves.
    fn has_many_best_solutions(&self, _control: &SolveControl) -> bool {
        false
    }

    /// The most bytes that a written answer may have.
    fn answer_limit(&self) -> usize {
        ANSWER_LIMIT
    }

    /// Splits a level's text into its keys and its setup, without reading the setup.
    fn parse_level(text: &str) -> Result<Level, Message> {
        Level::parse(text, Self::KIND, Self::is_setup_char)
    }

    fn read_level(text: &str) -> Result<(Level, Self), Message> {
        let level = Self::parse_level(text)?;
        let position = Self::from_level(&level)?;
        Ok((level, position))
    }

    /// The position that a setup or a level's text describes.
    fn parse(text: &str) -> Result<Self, Message> {
        Self::read_level(text).map(|(_, position)| position)
    }

    fn write_moves(moves: &[Self::Move]) -> String {
        let mut out = String::new();
        for &mv in moves {
            if !out.is_empty() {
                out += Self::SEPARATOR;
            }
            Self::write_move(mv, &mut out);
        }
        out
    }
}

#[derive(Clone, Copy)]
pub struct ProgramLevels {
    /// Their name in commands and in keys.
    pub id: &'static str,
    pub name: &'static crate::text::Phrase,
    pub generate: fn(seed: u64, Difficulty) -> String,
}
