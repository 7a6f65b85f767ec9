//! What a player has done in one level.

use super::{CheckedLevel, Game, LevelId};
use crate::puzzles::PuzzleState;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A longer solution is not kept apart from its game, since no card could show it.
const SOLUTION_LIMIT: usize = 10_000;

/// Levels with the same key share their games. An exercise keeps its own, so that a game which the
/// coach has played does not turn up in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey {
    id: LevelId,
    allows_coach: bool,
}

impl LevelKey {
    pub fn of(level: &CheckedLevel) -> LevelKey {
        LevelKey { id: level.id, allows_coach: level.allows_coach() }
    }
}

/// A level's games, one for each restart, with a cursor in them. Everything before the cursor can be
/// undone, and everything after it redone.
#[derive(Clone, Debug)]
pub struct LevelGames<P: PuzzleState> {
    /// Never empty.
    pub games: Vec<Game<P>>,
    pub current: usize,
    /// The current game's moves that are before the cursor.
    pub played: usize,
    /// The moves of the shortest win. They stay when that game is undone and played differently.
    pub solution: Option<Arc<Vec<P::Move>>>,
}

impl<P: PuzzleState> LevelGames<P> {
    pub fn of(game: Game<P>) -> Self {
        LevelGames { games: vec![game], current: 0, played: 0, solution: None }
    }

    pub fn game(&self) -> &Game<P> {
        &self.games[self.current]
    }

    pub fn level(&self) -> &Arc<CheckedLevel> {
        &self.game().level
    }

    pub fn key(&self) -> LevelKey {
        LevelKey::of(self.level())
    }

    pub fn has_valid_cursor(&self) -> bool {
        self.games.get(self.current).is_some_and(|game| self.played <= game.moves.len())
    }

    pub fn keep_solution(&mut self, moves: &Arc<Vec<P::Move>>) {
        if moves.len() <= self.solution.as_ref().map_or(SOLUTION_LIMIT, |best| best.len()) {
            self.solution = Some(moves.clone());
        }
    }

    /// Whether both have the same moves and cursor, whatever help was taken.
    pub fn is_played_like(&self, other: &Self) -> bool {
        (self.current, self.played) == (other.current, other.played) && self.games == other.games
    }

    pub fn is_blank(&self) -> bool {
        self.games.iter().all(|game| game.moves.is_empty())
    }

    /// These games and those that were `brought` from elsewhere, perhaps not for the first time. The
    /// brought game resumes unless this one has gone on from it, and undo reaches the others.
    pub fn joined_by(&self, brought: &Self) -> Self {
        let begins = |start: &Game<P>, whole: &Game<P>| whole.moves.starts_with(&start.moves);
        let is_within = |game: &Game<P>, level: &Self| level.games.iter().any(|other| begins(game, other));
        let is_known =
            begins(brought.game(), self.game()) && brought.games.iter().all(|game| is_within(game, self));
        let (mut joined, other) =
            if is_known || brought.is_blank() { (self.clone(), brought) } else { (brought.clone(), self) };
        let missing: Vec<_> = other.games.iter().filter(|game| !is_within(game, &joined)).cloned().collect();
        joined.current += missing.len();
        joined.games.splice(0..0, missing);
        other.solution.iter().for_each(|moves| joined.keep_solution(moves));
        joined
    }

    /// Joins this window's games with `theirs`, which another window has stored since both had `base`.
    /// The game that was played last resumes, and undo reaches the other window's from it.
    pub fn merge(&self, base: Option<&Self>, mut theirs: Self) -> Self {
        if base.map_or_else(|| self.is_blank(), |base| self.is_played_like(base)) {
            for game in self.games.iter().filter(|game| game.is_helped) {
                theirs.games.iter_mut().filter(|same| *same == game).for_each(|same| same.is_helped = true);
            }
            self.solution.iter().for_each(|moves| theirs.keep_solution(moves));
            return theirs;
        }
        let mut known = FxHashMap::<_, Vec<&Game<P>>>::default();
        for game in base.iter().flat_map(|base| &base.games) {
            known.entry(game.moves.len()).or_default().push(game);
        }
        // Each known game stands for one stored game only: an equal one is another window's.
        theirs.games.retain(|game| {
            let Some(alike) = known.get_mut(&game.moves.len()) else { return true };
            alike.iter().rposition(|known| *known == game).map(|index| alike.swap_remove(index)).is_none()
        });
        let mut merged = self.clone();
        merged.current += theirs.games.len();
        merged.games.splice(self.current..self.current, theirs.games);
        theirs.solution.iter().for_each(|moves| merged.keep_solution(moves));
        merged
    }
}
