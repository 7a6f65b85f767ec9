//! The coach: what is known about the position on the screen, and the searches that find out more.
//!
//! A search is the last resort. Before it come what follows from the position before, and the
//! [`Memory`] of positions and solutions.

use super::jobs::{FindRewind, Found, Rewind, Solve};
use super::memory::{Finding, Finish, Loss, Memory, PositionKey, Route, Standing};
use super::turning_point::TurningPoint;
use super::{Depth, History};
use crate::hash::fingerprint;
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
    /// A brief search has not told, and a long one has not been tried.
    Unsettled,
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

    /// Whether it is the very next position of the same game, in either direction.
    fn follows(self, before: PositionStamp) -> bool {
        self.game_epoch == before.game_epoch && self.revision == before.revision + 1
    }
}

/// `played` leads to `position`.
fn key_of<P: PuzzleState>(history: &History<P>, position: &P, played: &[P::Move]) -> PositionKey {
    let position = position.position_key().unwrap_or_else(|| fingerprint(P::write_moves(played).bytes()));
    PositionKey { level: history.level().id, position }
}

pub struct Coach<P: PuzzleState> {
    memory: Memory,
    turning_point: TurningPoint,
    /// A finish from an undone position, and the number of moves before that.
    finish_ahead: Option<(usize, Finish)>,
    /// The position that the fields below belong to.
    stamp: PositionStamp,
    /// Once the memory has been consulted.
    key: Option<PositionKey>,
    finding: Option<Finding>,
    solving: Option<(Depth, RunningJob<Found<P::Move>>)>,
    rewinding: Option<RunningJob<Option<Rewind>>>,
}

impl<P: PuzzleState> Coach<P> {
    pub fn new(history: &History<P>) -> Self {
        Coach {
            memory: Memory::default(),
            turning_point: TurningPoint::default(),
            finish_ahead: None,
            stamp: PositionStamp::of(history),
            key: None,
            finding: None,
            solving: None,
            rewinding: None,
        }
    }

    /// Turns to the history's position, and keeps what follows from the one before. It is called after
    /// every change, even within a trace of a million steps, so it takes no time.
    pub fn sync(&mut self, history: &History<P>) {
        let now = PositionStamp::of(history);
        let before = std::mem::replace(&mut self.stamp, now);
        if before == now {
            return;
        }
        self.cancel();
        let finish = self.finish();
        let finding = self.finding.take();
        self.key = None;
        if now.follows(before) && now.played == before.played + 1 {
            let planned = finish.and_then(|finish| self.memory.moves(finish).first());
            self.finding = finding.and_then(|it| it.after_move(planned == history.played().last()));
            self.finish_ahead = history.position().is_solved().then_some((now.played, Finish::WON));
        } else if now.follows(before) && now.played <= before.played {
            self.finish_ahead = finish.map(|finish| (before.played, finish)).or(self.finish_ahead);
            self.turning_point.go_back_to(now.played);
        } else {
            self.finish_ahead = None;
            self.turning_point = TurningPoint::default();
        }
    }

    /// Keeps searching for as long as a search that is no deeper than `most` could tell more.
    pub fn ask(&mut self, history: &History<P>, most: Depth, host: &dyn Host) {
        let key = self.key.unwrap_or_else(|| key_of(history, history.position(), history.played()));
        if self.key.replace(key).is_none() {
            self.learn(history, key, self.memory.recall(key));
        }
        if let Some((depth, outcome)) =
            self.solving.as_mut().and_then(|(depth, job)| Some((*depth, job.poll()?)))
        {
            self.solving = None;
            match outcome {
                Ok(found) => {
                    let standing = self.keep(key, depth, found);
                    self.learn(history, key, Some(Finding { standing, depth }));
                }
                // That is not remembered, since it may go better next time.
                Err(failure) => {
                    let failed = Finding { standing: Standing::Unknown(failure.into()), depth: Depth::Proof };
                    self.finding = Some(failed.or_better(self.finding.take()));
                }
            }
        }
        let next = if self.finding.is_some() { self.deeper(history) } else { Some(Depth::Brief) };
        let next = next.filter(|&depth| depth <= most);
        if next != self.depth() {
            self.solving = None;
            self.solving = next.map(|depth| (depth, host.start(self.job(history, depth))));
        }
    }

    fn job(&self, history: &History<P>, depth: Depth) -> Solve<P> {
        let job = Solve::new(history.sent_position(), &[depth]);
        let level = history.level().id;
        if depth > Depth::Brief {
            return job;
        }
        Solve { known: self.memory.known_positions(level), is_hard: self.memory.is_hard(level), ..job }
    }

    /// Puts what a search has found into the memory's terms.
    fn keep(&mut self, key: PositionKey, depth: Depth, found: Found<P::Move>) -> Standing {
        let Found { verdict, mut keys, rejoins } = found;
        let (mut moves, optimal) = match verdict {
            Verdict::Solved { moves, optimal } => (moves, optimal),
            Verdict::Impossible(told) => return Standing::Lost(Loss { told, earlier_reason: None }),
            Verdict::Unknown(reason) => return Standing::Unknown(reason),
        };
        // The memory has not changed since the job was given its positions.
        let rest = rejoins.and_then(|position| self.memory.recall(PositionKey { position, ..key })?.finish());
        if let Some(rest) = rest {
            if keys.len() > moves.len() {
                keys.extend(self.memory.keys(rest).iter().skip(1));
            }
            moves.extend_from_slice(self.memory.moves(rest));
        }
        let is_hard = depth > Depth::Brief || rest.is_some() && self.memory.is_hard(key.level);
        Standing::Winnable(self.memory.add(moves, Route { level: key.level, keys, optimal, is_hard }))
    }

    /// Adds to what is known of this position, and remembers the outcome.
    fn learn(&mut self, history: &History<P>, key: PositionKey, news: Option<Finding>) {
        self.finding = match (self.finding.take(), news) {
            // Of two searches without a verdict, the later has the reason to show.
            (known, Some(news)) if known.as_ref().and_then(Finding::finish).is_none() => {
                Some(news.or_better(known))
            }
            (known, news) => known.map(|known| known.or_better(news)),
        };
        if let (Some(Finding { standing: standing @ Standing::Unknown(_), .. }), Some((played, rest))) =
            (&mut self.finding, self.finish_ahead)
        {
            let moves = [&history.undone()[..played - self.stamp.played], self.memory.moves(rest)].concat();
            let route = Route { level: key.level, keys: vec![key.position], optimal: false, is_hard: true };
            *standing = Standing::Winnable(self.memory.add(moves, route));
        }
        if let Some(finding) = &self.finding {
            self.turning_point.note(self.stamp.played, &finding.standing);
            self.memory.note(key, finding.clone());
        }
        self.memory.trim(self.finish());
        self.finish_ahead.take_if(|(_, rest)| self.memory.moves::<P::Move>(*rest).len() < rest.left);
    }

    fn finish(&self) -> Option<Finish> {
        self.finding.as_ref()?.finish()
    }

    /// The search that could tell more than has been found.
    pub fn deeper(&self, history: &History<P>) -> Option<Depth> {
        self.finding.as_ref()?.deeper(history.position().may_prove_more())
    }

    /// Of the search that is running.
    pub fn depth(&self) -> Option<Depth> {
        self.solving.as_ref().map(|(depth, _)| *depth)
    }

    pub fn cancel(&mut self) {
        self.solving = None;
        self.rewinding = None;
    }

    pub fn advice(&self) -> Advice<'_, P::Move> {
        if let Some(permille) = self
            .rewinding
            .as_ref()
            .map(RunningJob::permille)
            .or(self.solving.as_ref().map(|it| it.1.permille()))
        {
            return Advice::Thinking { permille };
        }
        let Some(finding) = &self.finding else { return Advice::Silent };
        match &finding.standing {
            Standing::Winnable(finish) => {
                Advice::Winnable { moves: self.memory.moves(*finish), optimal: finish.optimal }
            }
            Standing::Lost(loss) => Advice::Lost(&loss.told),
            Standing::Unknown(_) if finding.depth == Depth::Brief => Advice::Unsettled,
            Standing::Unknown(reason) => Advice::Unknown(reason),
        }
    }

    /// The last position of a lost game that is not lost. If that is not known, a search for it starts.
    pub fn seek_rewind(&mut self, history: &History<P>, host: &dyn Host) -> Option<Rewind> {
        let unsearched = self.turning_point.unsearched(self.stamp.played);
        if unsearched.is_empty() {
            return self.turning_point.rewind(None);
        }
        let start = history.sent_after(unsearched.start);
        self.rewinding = Some(host.start(FindRewind { start, moves: history.played()[unsearched].to_vec() }));
        None
    }

    pub fn take_rewind(&mut self) -> Option<Result<Rewind, JobFailure>> {
        RunningJob::take(&mut self.rewinding)?
            .map(|found| self.turning_point.rewind(Some(found?)))
            .transpose()
    }
}
