//! What play asks of the solvers and generators, as jobs.

use super::{Depth, GamePosition};
use crate::host::{Job, JobVisitor, Worker};
use crate::puzzles::{Difficulty, KnownPositions, PuzzleKind, PuzzleState, Verdict, answer};
use crate::text::{Message, input};
use serde::{Deserialize, Serialize};

pub fn visit<P: PuzzleState>(visitor: &mut impl JobVisitor) {
    visitor.visit::<Solve<P>>();
    visitor.visit::<FindRewind<P>>();
    visitor.visit::<Generate>();
}

/// The most positions of a solution that the coach is told of, to know them again.
const KEYS_ALONG: usize = 512;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Solve<P: PuzzleState> {
    pub position: GamePosition<P>,
    /// They are tried in turn, until one has a verdict.
    pub depths: Vec<Depth>,
    pub known: KnownPositions,
    /// Whether the level has been too hard for a brief search, so that a way back to `known` will do.
    pub is_hard: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Found<M> {
    pub verdict: Verdict<M>,
    /// Of the first positions along the verdict's moves, from the one before them.
    pub keys: Vec<u64>,
    /// The known position at which those moves end, if they do not finish the puzzle themselves.
    pub rejoins: Option<u64>,
}

impl<P: PuzzleState> Solve<P> {
    pub fn new(position: GamePosition<P>, depths: &[Depth]) -> Self {
        Solve { position, depths: depths.to_vec(), known: KnownPositions::default(), is_hard: false }
    }
}

impl<P: PuzzleState> Job for Solve<P> {
    type Reply = Found<P::Move>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let mut position = match self.position.into_state() {
            Ok(position) => position,
            Err(reason) => {
                return Found { verdict: Verdict::Unknown(reason), keys: Vec::new(), rejoins: None };
            }
        };
        let way_back = if self.known.is_empty() { None } else { position.rejoin(&self.known) };
        let mut verdict = Verdict::Unknown(input::CANCELLED.into());
        let mut rejoins = None;
        if !self.is_hard || way_back.is_none() {
            for depth in self.depths {
                if matches!(verdict, Verdict::Unknown(_)) {
                    verdict = position.solve(&depth.control(worker.control));
                }
            }
        }
        let to_beat = if let Verdict::Solved { moves, .. } = &verdict { moves.len() } else { usize::MAX };
        if let Some(way) = way_back.filter(|way| way.moves.len() + way.left < to_beat) {
            rejoins = (way.left > 0).then_some(way.key);
            verdict = Verdict::Solved { moves: way.moves, optimal: false };
        }
        let mut keys = Vec::new();
        if let (Verdict::Solved { moves, .. }, Some(first)) = (&verdict, position.position_key()) {
            keys.push(first);
            let after = |&mv| position.play(mv).ok().and_then(|_| position.position_key());
            keys.extend(moves.iter().take(KEYS_ALONG).map_while(after));
        }
        Found { verdict, keys, rejoins }
    }
}

/// How far back a game has to go, whose `moves` lead to a position that is proven lost. Each position
/// gets a brief search.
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
        let mut open = 0..self.moves.len();
        let mut found = None;
        while !open.is_empty() && !worker.control.is_cancelled() {
            let kept = open.start.midpoint(open.end);
            match answer::after(&start, &self.moves[..kept]).solve(&Depth::Brief.control(worker.control)) {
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
