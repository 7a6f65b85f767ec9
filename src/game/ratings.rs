//! Stars for wins in levels that state no par, which has to be found first.

use super::records::{self, Record};
use super::{Depth, Event, LevelId};
use crate::host::RunningJob;

#[derive(Clone, Copy)]
pub struct Win {
    pub level: LevelId,
    pub moves: usize,
    /// See [`crate::puzzles::PuzzleState::may_prove_more`].
    pub may_prove_more: bool,
}

struct ParSearch {
    win: Win,
    depth: Depth,
    job: RunningJob<Option<usize>>,
}

#[derive(Default)]
pub struct Ratings {
    /// The proven minimum of a level that states none.
    found_par: Option<(LevelId, usize)>,
    searches: Vec<ParSearch>,
}

impl Ratings {
    pub fn par_of(&self, level: LevelId) -> Option<usize> {
        self.found_par.filter(|(id, _)| *id == level).map(|(_, par)| par)
    }

    pub fn note_par(&mut self, level: LevelId, par: usize) {
        self.found_par = Some((level, par));
    }

    pub fn wait_for(&mut self, mut win: Win, depth: Depth, job: RunningJob<Option<usize>>) {
        // One search a level is enough, for its best win.
        let earlier = self.searches.extract_if(.., |search| search.win.level == win.level);
        win.moves = earlier.fold(win.moves, |best, search| best.min(search.win.moves));
        self.searches.push(ParSearch { win, depth, job });
    }

    /// The progress of a search of that depth, if one is running.
    pub fn permille(&self, depth: Depth) -> Option<u32> {
        self.searches.iter().find(|search| search.depth == depth).map(|search| search.job.permille())
    }

    pub fn cancel_long_search(&mut self) {
        self.searches.retain(|search| search.depth == Depth::Brief);
    }

    /// Rates the wins whose searches have ended.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.searches.len()).rev() {
            if let Some(outcome) = self.searches[index].job.poll() {
                let ParSearch { win, depth, .. } = self.searches.remove(index);
                events.extend(self.rate(win, depth, outcome.ok().flatten()));
            }
        }
    }

    /// The win's record, after a search of that depth. Stars are never taken away, so it keeps its one
    /// star while a longer search could still prove a par that it has missed.
    pub fn rate(&mut self, win: Win, depth: Depth, par: Option<usize>) -> Option<Event> {
        match par {
            Some(par) => self.note_par(win.level, par),
            None if depth.after_unproven(win.may_prove_more).is_some() => return None,
            None => {}
        }
        let record = Record { best: Some(win.moves), stars: records::stars(win.moves, par), hints: 0 };
        Some(Event::Record(win.level, record))
    }
}
