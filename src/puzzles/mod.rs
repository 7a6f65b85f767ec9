//! Rules, notation, solvers and generators: plain data, with no pixels, clock, files or SDL.
//!
//! Each puzzle has a folder with the same file names, and one type that implements [`Puzzle`].
//! History, saving, the coach and the command line are written once against that trait.

pub mod answer;
pub mod dice;
pub mod direction;
pub mod effort;
pub mod flood;
pub mod grid;
pub mod gymnasts;
pub mod knight;
pub mod level;
pub mod robot;
pub mod snail;
pub mod tokens;

pub use dice::{Dice, Grade};
pub use direction::Direction;
pub use effort::Effort;
pub use level::Level;

use crate::text::{self, Message, Phrase};
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Gymnasts,
    Robot,
    Knight,
    Snail,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Gymnasts, Kind::Robot, Kind::Knight, Kind::Snail];

    /// The name in commands, folders and saves.
    pub fn id(self) -> &'static str {
        ["gymnasts", "robot", "knight", "snail"][self as usize]
    }

    pub fn name(self) -> &'static Phrase {
        [text::gymnasts::NAME, text::robot::NAME, text::knight::NAME, text::snail::NAME][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }
}

/// Evaluates `$body` with `$P` standing for the [`Puzzle`] type of `$kind`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_puzzle {
    ($kind:expr, $P:ident => $body:expr) => {
        $crate::with_puzzle!($kind, $crate::puzzles::knight::Knight, $P => $body)
    };
    // Where nothing is drawn, boards of any size are played without turtles.
    ($kind:expr, unseen $P:ident => $body:expr) => {
        $crate::with_puzzle!($kind, $crate::puzzles::knight::BareKnight, $P => $body)
    };
    ($kind:expr, $knight:ty, $P:ident => $body:expr) => {{
        use $crate::puzzles::{Kind, gymnasts, robot, snail};
        match $kind {
            Kind::Gymnasts => { type $P = gymnasts::Corridor; $body }
            Kind::Robot => { type $P = robot::Warehouse; $body }
            Kind::Knight => { type $P = $knight; $body }
            Kind::Snail => { type $P = snail::Snail; $body }
        }
    }};
}

/// What a solver knows about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    /// These moves finish it; `optimal` only if no shorter finish exists, and that is proven.
    Solved { moves: Vec<M>, optimal: bool },
    /// Proven: no finish exists. The message says why.
    Impossible(Message),
    /// The solver stopped at the limit that the message names.
    Unknown(Message),
}

/// Why the next move of a written answer could not be taken from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// The text is not in the puzzle's notation.
    Unreadable(Message),
    /// The notation is fine, but what it says cannot be a move.
    Wrong(Message),
}

/// Moves read one at a time, because a tour can have millions.
pub type Moves<'a, M> = Box<dyn Iterator<Item = Result<M, Misread>> + 'a>;

/// A position of one of the puzzles.
pub trait Puzzle: Clone + Debug + Send + Sync + 'static {
    const KIND: Kind;
    /// What stands between two written moves.
    const SEPARATOR: &'static str;

    type Move: Copy + Eq + Debug + Send + Sync;
    /// What [`Puzzle::take_back`] needs to know.
    type Undo: Copy + Debug + Send + Sync;
    type Refusal: Into<Message> + Debug;

    /// Whether a setup can contain `c`. It tells a setup from a title above it.
    fn is_setup_char(c: char) -> bool;

    fn from_level(level: &Level) -> Result<Self, Message>;

    /// Reads moves that are meant to be played from this position.
    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Self::Move>;

    fn write_move(mv: Self::Move, out: &mut String);

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<Self::Undo, Self::Refusal>;

    /// Reverses the latest [`Puzzle::play`].
    fn take_back(&mut self, undo: Self::Undo);

    fn is_solved(&self) -> bool;

    /// What is still missing from an unsolved position.
    fn shortfall(&self) -> Message;

    /// Refuses a playground, which cannot be won.
    fn require_goal(&self) -> Result<(), Message> {
        Ok(())
    }

    /// The best finish that can be found from here.
    fn solve(&self, effort: &Effort) -> Verdict<Self::Move>;

    /// How many moves the shortest finish has, if that can be proven.
    fn fewest_moves(&self, effort: &Effort) -> Option<usize> {
        match self.solve(effort) {
            Verdict::Solved { moves, optimal: true } => Some(moves.len()),
            _ => None,
        }
    }

    /// Asks for a closed tour, and says whether the puzzle has such a thing.
    fn require_closed(&mut self) -> bool {
        false
    }

    /// The text of a new, solvable level; the same for the same arguments on every platform.
    fn generate(seed: u64, grade: Grade) -> String;

    /// The most bytes that a written answer may have.
    fn answer_limit(&self) -> usize {
        answer::ANSWER_LIMIT
    }

    fn read_level(text: &str) -> Result<(Level, Self), Message> {
        let level = Level::parse(text, Self::KIND, Self::is_setup_char)?;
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
