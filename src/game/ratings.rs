//! The par that a win is rated against. What a level's file states is only a claim, so it is searched for.

use super::jobs::Found;
use super::records::{self, Record};
use super::{Depth, Event, LevelId};
use crate::host::RunningJob;
use crate::puzzles::Verdict;

/// The shortest finish of a level that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: Option<usize>,
    /// Whether it is proven, or no longer search could find a shorter one.
    pub is_final: bool,
}

impl Par {
    pub fn proven(moves: usize) -> Par {
        Par { moves: Some(moves), is_final: true }
    }

    /// After a search of that depth without a proof. See [`crate::puzzles::PuzzleState::may_prove_more`].
    pub fn unproven(moves: Option<usize>, depth: Depth, may_prove_more: bool) -> Par {
        let deeper =
            depth.after_unproven(may_prove_more).or(depth.after_unknown().filter(|_| moves.is_none()));
        Par { moves, is_final: deeper.is_none() }
    }

    /// `None` while a shorter finish could still take one away.
    pub fn stars(self, won_in: usize) -> Option<u8> {
        let stars = records::stars(won_in, self.moves.unwrap_or(won_in));
        (self.is_final || stars == 1).then_some(stars)
    }
}

pub struct ParSearch<M> {
    pub level: LevelId,
    pub may_prove_more: bool,
    pub depth: Depth,
    /// The level's best unaided win, which is rated when the search ends.
    pub won_in: Option<usize>,
    pub job: RunningJob<Found<M>>,
}

pub struct Ratings<M> {
    /// Of the level that was searched last.
    found: Option<(LevelId, Par)>,
    searches: Vec<ParSearch<M>>,
}

impl<M: 'static> Ratings<M> {
    pub fn new() -> Self {
        Ratings { found: None, searches: Vec::new() }
    }

    pub fn par_of(&self, level: LevelId) -> Option<Par> {
        self.found.filter(|(id, _)| *id == level).map(|(_, par)| par)
    }

    pub fn note_par(&mut self, level: LevelId, par: Par) {
        self.found = Some((level, par));
    }

    pub fn wait_for(&mut self, search: ParSearch<M>) {
        self.searches.push(search);
    }

    /// Leaves a win to the level's search, and says whether there is one.
    pub fn join(&mut self, level: LevelId, won_in: Option<usize>) -> bool {
        let Some(search) = self.searches.iter_mut().find(|search| search.level == level) else {
            return false;
        };
        search.won_in = search.won_in.into_iter().chain(won_in).min();
        true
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
            let Some(reply) = self.searches[index].job.poll() else { continue };
            let ParSearch { level, may_prove_more, depth, won_in, .. } = self.searches.remove(index);
            let par = match reply.map(|found| found.verdict) {
                Ok(Verdict::Solved { moves, optimal: true }) => Par::proven(moves.len()),
                Ok(Verdict::Solved { moves, .. }) => Par::unproven(Some(moves.len()), depth, may_prove_more),
                Ok(_) => Par::unproven(None, depth, may_prove_more),
                Err(_) => Par { moves: None, is_final: false },
            };
            // A long search may run out of memory where a brief one has found a finish.
            let moves = par.moves.into_iter().chain(self.par_of(level).and_then(|known| known.moves)).min();
            let par = Par { moves, ..par };
            self.note_par(level, par);
            events.extend(won_in.map(|moves| Event::Record(level, Record::of_win(moves, par.stars(moves)))));
        }
    }
}
