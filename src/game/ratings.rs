//! The par that a win is rated against. What a level's file states is only a claim, so it is searched for.

use super::jobs::{Found, Solve};
use super::records::{self, MOST_STARS, Record};
use super::{CheckedLevel, Depth, Event, History, LevelId, campaign};
use crate::host::{Host, RunningJob};
use crate::puzzles::{PuzzleState, Verdict};
use rustc_hash::FxHashMap;

/// The shortest finish of a level that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Par {
    moves: Option<usize>,
    /// Whether it is proven, or no longer search could find a shorter one.
    is_final: bool,
}

impl Par {
    fn proven(moves: usize) -> Par {
        Par { moves: Some(moves), is_final: true }
    }

    /// After a search of that depth without a proof. See [`crate::puzzles::PuzzleState::may_prove_more`].
    fn unproven(moves: Option<usize>, depth: Depth, may_prove_more: bool) -> Par {
        let may_find = moves.is_none() && depth.after_unknown().is_some();
        let may_prove = depth.after_unproven(may_prove_more).is_some();
        Par { moves, is_final: !may_find && !may_prove }
    }

    /// `None` while a shorter finish could still take one away.
    fn stars(self, won_in: usize) -> Option<u8> {
        let stars = records::stars(won_in, self.moves.unwrap_or(won_in));
        (self.is_final || stars == 1).then_some(stars)
    }
}

struct ParSearch<M> {
    level: LevelId,
    may_prove_more: bool,
    depth: Depth,
    /// The level's best unaided win, which is rated when the search ends.
    won_in: Option<usize>,
    job: RunningJob<Found<M>>,
}

fn unaided_win<P: PuzzleState>(history: &History<P>) -> Option<usize> {
    (history.is_won() && !history.game().is_helped).then(|| history.played().len())
}

pub struct Ratings<P: PuzzleState> {
    found: FxHashMap<LevelId, Par>,
    searches: Vec<ParSearch<P::Move>>,
}

impl<P: PuzzleState> Ratings<P> {
    pub fn new() -> Self {
        Ratings { found: FxHashMap::default(), searches: Vec::new() }
    }

    /// A built-in level's is proven by the tests.
    fn known_par(&self, level: LevelId) -> Option<Par> {
        let built_in =
            campaign::locate(P::KIND, level).and_then(|(chapter, index)| chapter.levels[index].par);
        built_in.map(Par::proven).or(self.found.get(&level).copied())
    }

    pub fn note_proven(&mut self, level: LevelId, moves: usize) {
        self.found.insert(level, Par::proven(moves));
    }

    /// The one that has been found, or else what the level states, until that is refuted.
    pub fn checked_par(&self, level: &CheckedLevel) -> Option<usize> {
        match self.known_par(level.id) {
            Some(Par { moves, is_final: true }) => moves,
            Some(Par { moves: Some(moves), .. }) => level.par().filter(|&stated| stated <= moves),
            _ => level.par(),
        }
    }

    pub fn stars(&self, history: &History<P>) -> Option<u8> {
        let game = history.game();
        if game.is_helped {
            Some(0)
        } else if P::IS_RATED_BY_CORRECTIONS {
            Some(records::stars_by_corrections(game.corrections))
        } else {
            self.known_par(history.level().id)?.stars(history.played().len())
        }
    }

    /// Whether a brief search has left the win unrated.
    pub fn needs_long_search(&self, history: &History<P>) -> bool {
        self.stars(history).is_none() && self.known_par(history.level().id).is_some()
    }

    pub fn search(&mut self, history: &History<P>, depth: Depth, host: &dyn Host) {
        self.searches.push(ParSearch {
            level: history.level().id,
            may_prove_more: history.start().may_prove_more(),
            depth,
            won_in: unaided_win(history),
            job: host.start(Solve::new(history.sent_start(), &[depth])),
        });
    }

    /// Starts a brief search for an unaided win or a claimed par. A search under way takes the win over.
    pub fn search_if_needed(&mut self, history: &History<P>, is_claimed: bool, host: &dyn Host) {
        let level = history.level().id;
        let won_in = unaided_win(history);
        let is_wanted = !P::IS_RATED_BY_CORRECTIONS && (won_in.is_some() || is_claimed);
        if !is_wanted || self.known_par(level).is_some() {
            return;
        }
        match self.searches.iter_mut().find(|search| search.level == level) {
            Some(search) => search.won_in = search.won_in.into_iter().chain(won_in).min(),
            None => self.search(history, Depth::Brief, host),
        }
    }

    /// The better record, if the par has been found since the win was `recorded`.
    pub fn rate_earlier_win(&mut self, level: LevelId, recorded: Record) -> Option<Event> {
        if P::IS_RATED_BY_CORRECTIONS {
            return None;
        }
        let best = recorded.unaided_best()?;
        let par = self.found.get(&level).copied()?;
        let Some(stars) = par.stars(best) else {
            // A long search has proven it in an earlier sitting.
            if recorded.stars == MOST_STARS && par.moves.is_none_or(|moves| best <= moves) {
                self.note_proven(level, best);
            }
            return None;
        };
        (stars > recorded.stars).then(|| Event::Record(level, Record::of_win(best, Some(stars))))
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
            let moves =
                par.moves.into_iter().chain(self.found.get(&level).and_then(|known| known.moves)).min();
            let par = Par { moves, ..par };
            self.found.insert(level, par);
            events.extend(won_in.map(|moves| Event::Record(level, Record::of_win(moves, par.stars(moves)))));
        }
    }
}
