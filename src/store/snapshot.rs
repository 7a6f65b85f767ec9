//! What a save holds: how much of a history goes into it, and how two windows' saves are joined.

use super::document::LoadError;
use super::save::{self, Saved};
use super::save_size::{OTHER_GAMES_LIMIT, level_bytes, moves_bytes};
use super::stored::Stored;
use crate::game::records::Player;
use crate::game::{Game, History, LevelGames, LevelId};
use crate::puzzles::PuzzleState;
use crate::text::Message;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Levels up to this size are given room first, so that a few huge ones cannot push out the campaign.
const SMALL_LEVEL_BYTES: usize = 64 << 10;

/// A history at one moment, quick to take and safe to write on another thread.
#[derive(Clone, Debug)]
pub struct Snapshot<P: PuzzleState> {
    player: Player,
    open: LevelGames<P>,
    left: Arc<Vec<LevelGames<P>>>,
    hints: BTreeMap<LevelId, u32>,
}

/// The bytes of the game at `index`. Its level's text is written only if the game before has another.
fn game_bytes<P: PuzzleState>(games: &[Game<P>], index: usize) -> usize {
    let is_restart = index > 0 && Arc::ptr_eq(&games[index].level, &games[index - 1].level);
    moves_bytes(&games[index].moves) + if is_restart { 0 } else { level_bytes(&games[index].level) }
}

/// A level's current game, with as many of those around it as fit into `room`, nearest first.
pub fn trimmed<P: PuzzleState>(level: &LevelGames<P>, room: &mut usize) -> LevelGames<P> {
    let mut take = |bytes: usize| room.checked_sub(bytes).map(|rest| *room = rest).is_some();
    let solution = level.solution.clone().filter(|moves| take(moves_bytes(moves)));
    let mut fits = |index: &usize| take(game_bytes(&level.games, *index));
    let before = (0..level.current).rev().take_while(&mut fits).count();
    let after = (level.current + 1..level.games.len()).take_while(&mut fits).count();
    let games = level.games[level.current - before..=level.current + after].to_vec();
    LevelGames { games, current: before, played: level.played, solution }
}

impl<P: PuzzleState> Snapshot<P> {
    /// Every level's games.
    pub fn whole(history: &History<P>, player: &Player) -> Self {
        Snapshot {
            player: player.clone(),
            open: history.open_level().clone(),
            left: history.left_levels().clone(),
            hints: history.all_hints().clone(),
        }
    }

    /// The current game and the level's best win, to hand in.
    pub fn current(history: &History<P>, player: &Player) -> Self {
        Snapshot {
            player: player.clone(),
            open: LevelGames {
                played: history.played().len(),
                solution: history.open_level().solution.clone(),
                ..LevelGames::of(history.game().clone())
            },
            left: Arc::default(),
            hints: BTreeMap::from([(history.level().id, history.hints())]),
        }
    }

    /// Its open level alone, with no move made.
    pub fn unplayed(&self) -> Self {
        let open = LevelGames::of(Game::new(self.open.level().clone()));
        Snapshot { player: self.player.clone(), open, left: Arc::default(), hints: BTreeMap::new() }
    }

    /// These games and those `brought` from elsewhere, whose open level resumes. Bringing the same
    /// again changes nothing.
    pub fn joined_by(&self, brought: &Self) -> Self {
        let mut own: FxHashMap<_, _> = self.levels().map(|level| (level.key(), level)).collect();
        let mut join = |level: &LevelGames<P>| {
            own.remove(&level.key()).map_or_else(|| level.clone(), |own| own.joined_by(level))
        };
        let open = join(&brought.open);
        let joined = brought.left.iter().map(join).collect::<Vec<_>>();
        let left =
            self.levels().filter(|level| own.contains_key(&level.key())).cloned().chain(joined).collect();
        let mut hints = self.hints.clone();
        for (&level, &count) in &brought.hints {
            hints.insert(level, count.max(self.hints.get(&level).copied().unwrap_or(0)));
        }
        Snapshot { player: brought.player.clone(), open, left: Arc::new(left), hints }
    }

    pub fn into_history(self) -> Result<History<P>, Message> {
        History::resume(self.open, self.left, self.hints)
    }

    /// The open level is the last.
    fn levels(&self) -> impl Iterator<Item = &LevelGames<P>> {
        self.left.iter().chain([&self.open])
    }

    /// What fits. The games at which levels resume get their room first, then those that undo reaches.
    fn within_limit(&self) -> Vec<LevelGames<P>> {
        let bytes = |level: &LevelGames<P>| level_bytes(level.level()) + moves_bytes(&level.game().moves);
        let mut by_claim: Vec<_> = self.left.iter().map(bytes).enumerate().rev().collect();
        by_claim.sort_by_key(|&(_, bytes)| bytes > SMALL_LEVEL_BYTES);
        let mut room = OTHER_GAMES_LIMIT;
        let mut is_kept = vec![false; self.left.len()];
        for (index, bytes) in by_claim.into_iter().take(save::LEVEL_COUNT_LIMIT - 1) {
            is_kept[index] = room.checked_sub(bytes).map(|rest| room = rest).is_some();
        }
        let left =
            self.left.iter().zip(is_kept).rev().filter(|(_, is_kept)| *is_kept).map(|(level, _)| level);
        let mut levels: Vec<_> =
            [&self.open].into_iter().chain(left).map(|level| trimmed(level, &mut room)).collect();
        levels.reverse();
        levels
    }
}

impl<P: PuzzleState> Stored for Snapshot<P> {
    type Loaded = Saved<P>;

    fn read(text: &str) -> Result<Saved<P>, LoadError> {
        save::read(text)
    }

    fn of(saved: &Saved<P>) -> Self {
        Snapshot::whole(&saved.history, &saved.player)
    }

    /// No game of either window is dropped. The level that was played or opened last resumes.
    fn merge(&self, base: &Self, theirs: Self) -> Option<Self> {
        let mut hints = theirs.hints.clone();
        for (&level, &count) in &self.hints {
            let total = hints.entry(level).or_default();
            *total = total.saturating_add(count.saturating_sub(base.hints.get(&level).copied().unwrap_or(0)));
        }
        let before: FxHashMap<_, _> = base.levels().map(|level| (level.key(), level)).collect();
        let mut mine: FxHashMap<_, _> = self.levels().map(|level| (level.key(), level)).collect();
        let joined = |stored: &LevelGames<P>| match mine.remove(&stored.key()) {
            Some(level) => level.merge(before.get(&stored.key()).copied(), stored.clone()),
            None => stored.clone(),
        };
        let mut left: Vec<_> = theirs.levels().map(joined).collect();
        left.extend(self.levels().filter(|level| mine.contains_key(&level.key())).cloned());
        let open_key = if self.open.is_played_like(&base.open) { theirs.open.key() } else { self.open.key() };
        let open = left.remove(left.iter().position(|level| level.key() == open_key)?);
        Some(Snapshot { player: self.player.clone(), open, left: Arc::new(left), hints })
    }

    fn to_text(&self) -> String {
        save::write(&self.player, &self.hints, &self.within_limit())
    }
}
