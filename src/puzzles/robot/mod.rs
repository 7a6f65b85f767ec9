//! A robot slides through a maze and carries boxes to pads.

pub mod draft;
mod features;
pub mod generate;
mod maze;
mod notation;
mod place;
mod printed;
mod rejoin;
mod rules;
pub mod solve;
mod tracing;
mod watch;

pub use features::{Feature, Features};
pub use maze::{Floor, Maze, Obstacle, Rules};
pub use place::HalfTilePos;
pub use rules::{Crate, Move, Refusal, Robot, Warehouse};

use super::reading::{Offer, Output};
use super::{Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict, tokens, variety};
use crate::msg;
use crate::puzzles::tracing::Tracings;
use crate::puzzles::{KnownPositions, Rejoining};
use crate::text::{Message, robot};

pub type State = Warehouse;

impl PuzzleState for Warehouse {
    const KIND: PuzzleKind = PuzzleKind::Robot;
    const SEPARATOR: &'static str = "";

    type Move = Move;
    /// The robot as it was before the move; its box follows from that.
    type Undo = Robot;
    type Refusal = Refusal;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        notation::is_tile(c)
    }

    fn parse_level(text: &str) -> Result<Level, Message> {
        notation::parse_level(text)
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_warehouse(level)
    }

    fn resembles(text: &str) -> bool {
        text.contains('+') || tokens::lines(text.trim()).nth(1).is_some()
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
        notation::write_move(mv, out);
    }

    fn play(&mut self, mv: Move) -> Result<Robot, Refusal> {
        let before = self.robot();
        let after = self.robot_after(mv)?;
        self.set_robot(after);
        Ok(before)
    }

    fn take_back(&mut self, robot: Robot) {
        self.set_robot(robot);
    }

    fn is_solved(&self) -> bool {
        self.maze().has_goal() && self.robot().held.is_none() && self.bare_pads() == 0 && !self.misses_flag()
    }

    fn shortfall(&self) -> Message {
        match self.robot().held {
            Some(_) => msg!(robot::STILL_HOLDING),
            None if self.bare_pads() == 0 && self.misses_flag() => msg!(robot::NOT_AT_FLAG),
            None => msg!(robot::BARE_PADS, self.bare_pads()),
        }
    }

    fn require_goal(&self) -> Result<(), Message> {
        if self.maze().has_goal() { Ok(()) } else { Err(msg!(robot::NO_GOAL)) }
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Move> {
        solve::solve(self, control)
    }

    /// Under free rules, even a full search only spends a moment on a proof.
    fn may_prove_more(&self) -> bool {
        self.maze().rules() == Rules::Glide
    }

    fn position_key(&self) -> Option<u64> {
        Some(rejoin::position_key(self))
    }

    fn rejoin(&self, known: &KnownPositions) -> Option<Rejoining<Move>> {
        rejoin::rejoin(self, known)
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }

    const TRACINGS: Option<Tracings> =
        Some(Tracings { algorithm: tracing::algorithm, program: tracing::program });

    fn generate_for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
        generate::for_class(seed, difficulty, leeway)
    }

    /// Arrows are not turned with the maze, so a maze that has some differs from its images.
    fn shape(&self, level: &Level) -> String {
        variety::shape_of_rows(level.lines().iter().map(|line| line.text.as_str()))
    }

    /// A maze with too many positions to count in is taken to leave a choice.
    fn has_many_best_solutions(&self, _: &SolveControl) -> bool {
        const COUNTED_TILES: usize = 8 << 20;
        let positions = COUNTED_TILES / (self.maze().width() * self.maze().height()).max(100);
        variety::count_shortest(self, positions).is_none_or(|count| count >= variety::MANY_SOLUTIONS)
    }
}
