//! The library's promised interface.

use crate::puzzles::answer::{self, Judgement};
use crate::puzzles::knight::{self, CompactTour};
use crate::puzzles::{self, Difficulty, PuzzleKind, SolveControl, Verdict};
use crate::text::{Message, cli};
use puzzles::PuzzleState as _;
use std::fmt;
use std::sync::Arc;

macro_rules! public_puzzle {
    (() $($variant:ident $name:ident $about:literal)*) => {
        /// One of the puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle {
            $(#[doc = $about] $variant),*
        }

        impl Puzzle {
            fn kind(self) -> PuzzleKind {
                match self {
                    $(Puzzle::$variant => PuzzleKind::$variant),*
                }
            }
        }
    };
}

puzzle_list!(public_puzzle, ());

/// Bad input, or a limit. It displays as a sentence in English, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Message);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

/// What the solver knows about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// It can be finished.
    #[non_exhaustive]
    Solved {
        /// The moves still to play.
        moves: String,
        /// Their number.
        length: usize,
        /// Whether it is proven that no fewer will do.
        optimal: bool,
    },
    /// It is proven that it cannot be finished, for this reason.
    Impossible(String),
    /// The solver stopped at this limit.
    Unknown(String),
}

/// What an answer is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// It solves the puzzle in this many moves.
    Right(usize),
    /// This many moves are all legal, but do not solve it.
    Unfinished(usize),
    /// A move breaks a rule.
    #[non_exhaustive]
    Wrong {
        /// Which move, counted from 1.
        number: usize,
        /// The rule.
        reason: String,
    },
}

trait AnyPosition: fmt::Debug + Send + Sync {
    fn after(&self, moves: &str) -> Result<Arc<dyn AnyPosition>, Message>;
    fn is_won(&self) -> bool;
    fn solution(&self) -> Solution;
    fn judge(&self, moves: &str) -> Result<Judgement, Message>;
}

impl<P: puzzles::PuzzleState> AnyPosition for P {
    fn after(&self, moves: &str) -> Result<Arc<dyn AnyPosition>, Message> {
        let mut position = self.clone();
        answer::play_all(&mut position, moves)?;
        Ok(Arc::new(position))
    }

    fn is_won(&self) -> bool {
        self.is_solved()
    }

    fn solution(&self) -> Solution {
        match self.solve(&SolveControl::default()) {
            Verdict::Solved { moves, optimal } => {
                Solution::Solved { moves: P::write_moves(&moves), length: moves.len(), optimal }
            }
            Verdict::Impossible(reason) => Solution::Impossible(reason.to_string()),
            Verdict::Unknown(reason) => Solution::Unknown(reason.to_string()),
        }
    }

    fn judge(&self, moves: &str) -> Result<Judgement, Message> {
        answer::judge(self.clone(), moves)
    }
}

/// A position of any of the puzzles.
#[derive(Clone, Debug)]
pub struct Position(Arc<dyn AnyPosition>);

impl Position {
    /// Reads a setup such as `5x7`, or the text of a level file.
    pub fn new(puzzle: Puzzle, setup: &str) -> Result<Position, Error> {
        with_puzzle!(puzzle.kind(), headless P => P::parse(setup).map(|position| Position(Arc::new(position))))
            .map_err(Error)
    }

    /// Plays all the moves, or none of them.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        self.0 = self.0.after(moves).map_err(Error)?;
        Ok(())
    }

    /// Whether the puzzle is won.
    pub fn is_solved(&self) -> bool {
        self.0.is_won()
    }

    /// The best finish that can be found. For the snail that is the shortest walk, which is
    /// sometimes shorter than the walk by first arrivals.
    pub fn solve(&self) -> Solution {
        self.0.solution()
    }

    /// Judges an answer in Quadrille's notation from this position, as `check --strict` does.
    /// Text that is not an answer at all is an error.
    pub fn check(&self, moves: &str) -> Result<Check, Error> {
        Ok(match self.0.judge(moves).map_err(Error)? {
            Judgement::Right { length } => Check::Right(length),
            Judgement::Unfinished { length, .. } => Check::Unfinished(length),
            Judgement::Wrong(fault) => {
                Check::Wrong { number: fault.number, reason: fault.reason().to_string() }
            }
        })
    }
}

/// The text of a solvable level, for a `difficulty` from 1 to 5.
pub fn generate(puzzle: Puzzle, seed: u64, difficulty: u8) -> Result<String, Error> {
    let difficulty = Difficulty::new(difficulty).ok_or_else(|| Error(cli::BAD_DIFFICULTY.into()))?;
    Ok(with_puzzle!(puzzle.kind(), P => P::generate(seed, difficulty)))
}

/// How many knight's tours of a board continue `moves`. With `rules: closed` in the setup, and
/// fewer than two moves, a closed tour and its reverse count as one.
pub fn count_tours(setup: &str, moves: &str) -> Result<u64, Error> {
    let mut tour = CompactTour::parse(setup).map_err(Error)?;
    answer::play_all(&mut tour, moves).map_err(|fault| Error(fault.into()))?;
    knight::solve::count(tour.board(), &tour.path(), tour.must_close(), &SolveControl::default())
        .map_err(Error)
}
