//! What play asks of the solvers and generators, as jobs.

use super::GamePosition;
use crate::host::{Job, JobVisitor, Worker};
use crate::puzzles::{Difficulty, PuzzleKind, PuzzleState, Verdict, answer};
use crate::text::Message;
use serde::{Deserialize, Serialize};

pub fn visit<P: PuzzleState>(visitor: &mut impl JobVisitor) {
    visitor.visit::<Solve<P>>();
    visitor.visit::<FindPar<P>>();
    visitor.visit::<FindRewind<P>>();
    visitor.visit::<Generate>();
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Solve<P: PuzzleState>(pub GamePosition<P>);

impl<P: PuzzleState> Job for Solve<P> {
    type Reply = Verdict<P::Move>;

    fn run(self, worker: &Worker) -> Self::Reply {
        self.0.into_state().map_or_else(Verdict::Unknown, |position| position.solve(worker.control))
    }
}

/// The fewest moves of a level that has been won in `won_in` moves.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FindPar<P: PuzzleState> {
    pub start: GamePosition<P>,
    pub won_in: usize,
}

impl<P: PuzzleState> Job for FindPar<P> {
    type Reply = Option<usize>;

    fn run(self, worker: &Worker) -> Self::Reply {
        self.start.into_state().ok()?.fewest_moves_given(self.won_in, worker.control)
    }
}

/// How far back a game has to go, whose `moves` lead to a position that is proven lost.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FindRewind<P: PuzzleState> {
    pub start: GamePosition<P>,
    pub moves: Vec<P::Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rewind {
    /// Every position after the first `kept` moves is proven lost. That one is not, and
    /// `is_winnable` only if a finish was found from it.
    To { kept: usize, is_winnable: bool },
    /// Even the start is proven lost, for this reason.
    Never(Message),
}

impl<P: PuzzleState> Job for FindRewind<P> {
    type Reply = Option<Rewind>;

    /// Every position after a lost one is lost too, so the turning point can be found by halving.
    /// An unknown position may be winnable, so the search never goes back past one.
    fn run(self, worker: &Worker) -> Self::Reply {
        let start = self.start.into_state().ok()?;
        let (mut open, mut found) = (0..self.moves.len(), None);
        while !open.is_empty() && !worker.control.is_cancelled() {
            let kept = open.start.midpoint(open.end);
            match answer::after(&start, &self.moves[..kept]).solve(worker.control) {
                Verdict::Impossible(reason) if kept == 0 => return Some(Rewind::Never(reason)),
                Verdict::Impossible(_) => open.end = kept,
                verdict => {
                    open.start = kept + 1;
                    found = Some(Rewind::To { kept, is_winnable: matches!(verdict, Verdict::Solved { .. }) });
                }
            }
        }
        found
    }
}

/// The text of a new level.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub kind: PuzzleKind,
    pub seed: u64,
    pub difficulty: Difficulty,
}

impl Job for Generate {
    type Reply = String;

    fn run(self, _: &Worker) -> String {
        with_puzzle!(self.kind, P => P::generate(self.seed, self.difficulty))
    }
}
