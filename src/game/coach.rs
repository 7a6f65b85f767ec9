//! The coach: what is known about the position on the screen, and only about that one.

use super::History;
use super::jobs::{FindRewind, Rewind, Solve};
use crate::host::{Host, JobFailure, RunningJob};
use crate::puzzles::{PuzzleState, Verdict};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice<'a, M> {
    /// Nobody has asked yet.
    Silent,
    Thinking {
        permille: u32,
    },
    Winnable {
        moves: &'a [M],
        optimal: bool,
    },
    Lost(&'a Message),
    Unknown(&'a Message),
}

/// Tells one position of a history from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PositionStamp {
    revision: u64,
    game_epoch: u64,
    played: usize,
}

impl PositionStamp {
    fn of<P: PuzzleState>(history: &History<P>) -> PositionStamp {
        PositionStamp {
            revision: history.revision(),
            game_epoch: history.game_epoch(),
            played: history.played().len(),
        }
    }

    fn after_one_move(self) -> PositionStamp {
        PositionStamp { revision: self.revision + 1, played: self.played + 1, ..self }
    }
}

pub struct Coach<P: PuzzleState> {
    /// The position that the fields below belong to.
    stamp: PositionStamp,
    verdict: Option<Verdict<P::Move>>,
    /// How many moves of the verdict's solution have been played since.
    followed: usize,
    solving: Option<RunningJob<Verdict<P::Move>>>,
    rewinding: Option<RunningJob<Option<Rewind>>>,
}

impl<P: PuzzleState> Coach<P> {
    pub fn new(history: &History<P>) -> Self {
        Coach {
            stamp: PositionStamp::of(history),
            verdict: None,
            followed: 0,
            solving: None,
            rewinding: None,
        }
    }

    /// Drops whatever was about another position. A solution that the player is following holds:
    /// where solutions are not the shortest, solving afresh after every move can lead in circles.
    pub fn sync(&mut self, history: &History<P>) {
        let before = std::mem::replace(&mut self.stamp, PositionStamp::of(history));
        if before == self.stamp {
            return;
        }
        self.cancel();
        match &self.verdict {
            Some(Verdict::Solved { moves, .. })
                if self.stamp == before.after_one_move()
                    && moves.get(self.followed) == history.played().last() =>
            {
                self.followed += 1;
            }
            _ => (self.verdict, self.followed) = (None, 0),
        }
    }

    /// Starts solving, unless the verdict is known or on its way.
    pub fn ask(&mut self, history: &History<P>, host: &dyn Host) {
        if let Some(outcome) = RunningJob::take(&mut self.solving) {
            self.verdict = Some(outcome.unwrap_or_else(|failure| Verdict::Unknown(failure.into())));
        } else if self.solving.is_none() && self.verdict.is_none() {
            self.solving = Some(host.start(Solve(history.sent_position())));
        }
    }

    pub fn cancel(&mut self) {
        (self.solving, self.rewinding) = (None, None);
    }

    pub fn advice(&self) -> Advice<'_, P::Move> {
        let rewinding = self.rewinding.as_ref().map(RunningJob::permille);
        match (rewinding.or(self.solving.as_ref().map(RunningJob::permille)), &self.verdict) {
            (Some(permille), _) => Advice::Thinking { permille },
            (_, Some(Verdict::Solved { moves, optimal })) => {
                Advice::Winnable { moves: &moves[self.followed..], optimal: *optimal }
            }
            (_, Some(Verdict::Impossible(reason))) => Advice::Lost(reason),
            (_, Some(Verdict::Unknown(reason))) => Advice::Unknown(reason),
            (None, None) => Advice::Silent,
        }
    }

    /// Starts looking for the last position of a lost game that is not lost.
    pub fn seek_rewind(&mut self, history: &History<P>, host: &dyn Host) {
        let job = FindRewind { start: history.sent_start(), moves: history.played().to_vec() };
        self.rewinding = Some(host.start(job));
    }

    pub fn take_rewind(&mut self) -> Option<Result<Rewind, JobFailure>> {
        RunningJob::take(&mut self.rewinding)?.transpose()
    }
}
