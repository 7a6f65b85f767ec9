//! Which squares begin a tour: found briefly for the status bar, and in full when the marks are on.

use crate::game::{Depth, GamePosition, LevelId};
use crate::host::{Job, RunningJob, Worker};
use crate::puzzles::knight::TurtleTour;
use crate::puzzles::knight::solve::{self, StartVerdict};
use crate::ui::play::PlayMut;
use serde::{Deserialize, Serialize};

/// The largest board that is searched unasked, beside the coach's own search.
const UNASKED_AREA: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub struct FindStarts(GamePosition<TurtleTour>, Depth);

impl Job for FindStarts {
    type Reply = Option<Vec<StartVerdict>>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let tour = self.0.into_state().ok()?;
        Some(solve::starts(tour.board(), tour.must_close(), &self.1.control(worker.control)))
    }
}

#[derive(Default)]
pub struct Starts {
    level: Option<LevelId>,
    /// By `Board::index`; empty until they are known.
    pub verdicts: Vec<StartVerdict>,
    /// The search that could tell more than `verdicts` do.
    deeper: Option<Depth>,
    seeking: Option<RunningJob<Option<Vec<StartVerdict>>>>,
}

impl Starts {
    /// They hold for every game of one level.
    pub fn for_level(self, level: LevelId) -> Starts {
        match self.level == Some(level) {
            true => self,
            false => Starts { level: Some(level), deeper: Some(Depth::Brief), ..Starts::default() },
        }
    }

    /// How many squares begin no tour, if that is known of every one.
    pub fn barred(&self, tour: &TurtleTour) -> Option<usize> {
        let open = self.verdicts.iter().filter(|start| **start == StartVerdict::Yes).count();
        let is_known = !self.verdicts.is_empty() && !self.verdicts.contains(&StartVerdict::Unknown);
        is_known.then(|| tour.board().squares() - open)
    }

    /// Keeps searching, while the board is empty.
    pub fn seek(&mut self, are_asked_for: bool, play: &PlayMut<TurtleTour>) {
        let area = play.position().board().area();
        if let Some(found) = RunningJob::take(&mut self.seeking) {
            self.verdicts = found.ok().flatten().unwrap_or_else(|| vec![StartVerdict::Unknown; area]);
            let is_unknown = self.verdicts.contains(&StartVerdict::Unknown);
            self.deeper = if is_unknown { self.deeper.and_then(Depth::after_unknown) } else { None };
        }
        let is_unasked_wanted = |depth| depth == Depth::Brief && play.coach_is_on && area <= UNASKED_AREA;
        match self.deeper.filter(|&depth| are_asked_for || is_unasked_wanted(depth)) {
            Some(_) if self.seeking.is_some() => {}
            Some(depth) => {
                self.seeking = Some(play.host.start(FindStarts(play.history().sent_position(), depth)))
            }
            None => self.cancel(),
        }
    }

    pub fn cancel(&mut self) {
        self.seeking = None;
    }
}
