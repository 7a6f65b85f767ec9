//! Two teams of gymnasts change sides in a narrow corridor.

pub mod draft;
pub mod generate;
mod notation;
mod printed;
mod rules;
pub mod solve;
mod tracing;
mod watch;

pub use notation::read_fields;
pub use rules::{ConsoleGame, Corridor, Move, Refusal, TEAM_LIMIT, Team};

use super::reading::{Offer, Output};
use super::{Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::hash::fingerprint;
use crate::puzzles::tracing::Tracings;
use crate::text::{self, Message};

pub type State = Corridor;

impl PuzzleState for Corridor {
    const KIND: PuzzleKind = PuzzleKind::Gymnasts;
    const SEPARATOR: &'static str = " ";

    type Move = Move;
    type Undo = Move;
    type Refusal = Refusal;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        c.is_ascii_digit() || "HhSs_xX×".contains(c)
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_corridor(level)
    }

    fn to_headless(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Move> {
        Box::new(notation::read_moves(text))
    }

    fn find_answers(&self, output: &Output, offer: Offer<Move>) {
        printed::find_answers(self, output, offer);
    }

    fn write_move(mv: Move, out: &mut String) {
        *out += &mv.to_string();
    }

    fn play(&mut self, mv: Move) -> Result<Move, Refusal> {
        self.make(mv).map(|()| mv)
    }

    fn take_back(&mut self, mv: Move) {
        self.shift(mv.to);
    }

    fn is_solved(&self) -> bool {
        self.is_swapped()
    }

    fn shortfall(&self) -> Message {
        text::gymnasts::NOT_SWAPPED.into()
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Move> {
        solve::solve(self, control)
    }

    fn position_key(&self) -> Option<u64> {
        Some(fingerprint(self.fields().iter().map(|field| field.map_or(0, |team| team as u8 + 1))))
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }

    const TRACINGS: Option<Tracings> =
        Some(Tracings { algorithm: tracing::algorithm, program: tracing::program });

    fn generate_for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
        generate::for_class(seed, difficulty, leeway)
    }

    /// A corridor also counts as its mirror image, and as either with the teams swapped.
    fn shape(&self, _: &Level) -> String {
        let spelled = |first: Team| -> String {
            self.fields()
                .iter()
                .map(|field| field.map_or('_', |team| if team == first { 'H' } else { 'S' }))
                .collect()
        };
        let ways = [Team::Hungarian, Team::Swedish].map(spelled);
        ways.into_iter().flat_map(|text| [text.chars().rev().collect(), text]).min().unwrap_or_default()
    }
}
