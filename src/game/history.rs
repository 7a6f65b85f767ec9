//! Unlimited undo and redo, across restarts and new games.

use super::{CheckedLevel, Game, GamePosition, LevelId};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::text::{Message, saving as text};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A line of games with a cursor in it. Everything before the cursor can be undone, and
/// everything after it redone.
#[derive(Clone, Debug)]
pub struct History<P: PuzzleState> {
    games: Vec<Game<P>>,
    current: usize,
    start: P,
    position: P,
    /// One for each move of the current game that is before the cursor.
    undos: Vec<P::Undo>,
    /// Outside the line, because undo must not erase them.
    hints: BTreeMap<LevelId, u32>,
    revision: u64,
    game_epoch: u64,
    is_newly_begun: bool,
}

impl<P: PuzzleState> History<P> {
    pub fn new(level: Arc<CheckedLevel>, start: P) -> Self {
        let games = vec![Game::new(level)];
        let position = start.clone();
        History {
            games,
            current: 0,
            start,
            position,
            undos: Vec::new(),
            hints: BTreeMap::new(),
            revision: 0,
            game_epoch: 0,
            is_newly_begun: false,
        }
    }

    /// Games whose moves are known to be legal, with the cursor `played` moves into game `current`.
    pub fn resume(
        games: Vec<Game<P>>,
        current: usize,
        played: usize,
        hints: BTreeMap<LevelId, u32>,
    ) -> Option<Self> {
        let game = games.get(current).filter(|game| played <= game.moves.len())?;
        let fresh = History::new(game.level.clone(), P::from_level(&game.level).ok()?);
        let mut history = History { games, current, hints, ..fresh };
        history.seek(played);
        Some(history)
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    /// The current game's first position.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// [`History::position`], to be sent to a job.
    pub fn sent_position(&self) -> GamePosition<P> {
        GamePosition::new(self.games[self.current].clone(), self.undos.len(), self.position.clone())
    }

    /// [`History::start`], to be sent to a job.
    pub fn sent_start(&self) -> GamePosition<P> {
        GamePosition::new(Game::new(self.level().clone()), 0, self.start.clone())
    }

    pub fn level(&self) -> &Arc<CheckedLevel> {
        &self.games[self.current].level
    }

    pub fn games(&self) -> &[Game<P>] {
        &self.games
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// The current game's moves up to the cursor.
    pub fn played(&self) -> &[P::Move] {
        &self.games[self.current].moves[..self.undos.len()]
    }

    /// The current game's moves that can be redone.
    pub fn undone(&self) -> &[P::Move] {
        &self.games[self.current].moves[self.undos.len()..]
    }

    pub fn latest(&self) -> Option<(P::Move, P::Undo)> {
        self.played().last().copied().zip(self.undos.last().copied())
    }

    /// Changes whenever the position does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes whenever the cursor enters another game.
    pub fn game_epoch(&self) -> u64 {
        self.game_epoch
    }

    /// Whether the current game was begun, rather than resumed or reached by undo or redo.
    pub fn is_newly_begun(&self) -> bool {
        self.is_newly_begun
    }

    /// The hints taken in the current level, in all games of it.
    pub fn hints(&self) -> u32 {
        self.hints.get(&self.level().id).copied().unwrap_or(0)
    }

    pub fn all_hints(&self) -> &BTreeMap<LevelId, u32> {
        &self.hints
    }

    pub fn count_hint(&mut self) {
        self.hints.insert(self.level().id, self.hints().saturating_add(1));
    }

    /// Makes a move. What could be redone is kept only if this is its next move anyway.
    pub fn play(&mut self, mv: P::Move) -> Result<(), Message> {
        if self.undos.len() >= P::MOVE_LIMIT {
            return Err(msg!(text::TOO_MANY_MOVES, P::MOVE_LIMIT));
        }
        let undo = self.position.play(mv).map_err(Into::into)?;
        if self.undone().first() != Some(&mv) {
            self.forget_undone();
            Arc::make_mut(&mut self.games[self.current].moves).push(mv);
        }
        self.undos.push(undo);
        self.revision += 1;
        Ok(())
    }

    pub fn begin(&mut self, level: Arc<CheckedLevel>, start: P) {
        self.forget_undone();
        self.games.push(Game::new(level));
        self.enter(self.current + 1, start);
        self.is_newly_begun = true;
    }

    /// Begins the same level again, unless nothing has been played.
    pub fn restart(&mut self) {
        if !self.undos.is_empty() {
            self.begin(self.level().clone(), self.start.clone());
        }
    }

    /// Takes over the current game of another history, as a new game here.
    pub fn adopt(&mut self, mut other: History<P>) {
        let hints = other.hints();
        self.forget_undone();
        self.games.push(other.games.swap_remove(other.current));
        self.enter(self.current + 1, other.start);
        (self.position, self.undos, self.is_newly_begun) = (other.position, other.undos, true);
        if hints > self.hints() {
            self.hints.insert(self.level().id, hints);
        }
    }

    /// Becomes another history. The counters go on, so that whoever watches them sees the change.
    pub fn replace(&mut self, other: History<P>) {
        *self = History { revision: self.revision + 1, game_epoch: self.game_epoch + 1, ..other };
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty() || self.current + 1 < self.games.len()
    }

    pub fn undo(&mut self) {
        if !self.undos.is_empty() {
            self.seek(self.undos.len() - 1);
        } else if self.current > 0 && self.return_to(self.current - 1) {
            self.seek(usize::MAX);
        }
    }

    pub fn redo(&mut self) {
        if !self.undone().is_empty() {
            self.seek(self.undos.len() + 1);
        } else if self.can_redo() {
            self.return_to(self.current + 1);
        }
    }

    /// Puts the cursor after that many moves of the current game, or at its end.
    pub fn seek(&mut self, played: usize) {
        for undo in self.undos.drain(played.min(self.undos.len())..).rev() {
            self.position.take_back(undo);
        }
        self.undos.reserve(played.min(self.games[self.current].moves.len()) - self.undos.len());
        for &mv in self.games[self.current].moves.iter().take(played).skip(self.undos.len()) {
            let Ok(undo) = self.position.play(mv) else { break };
            self.undos.push(undo);
        }
        self.revision += 1;
    }

    /// Other games keep only their text, since a position can be large.
    fn return_to(&mut self, game: usize) -> bool {
        P::from_level(&self.games[game].level).map(|start| self.enter(game, start)).is_ok()
    }

    fn enter(&mut self, game: usize, start: P) {
        (self.current, self.position, self.start) = (game, start.clone(), start);
        self.undos.clear();
        self.revision += 1;
        self.game_epoch += 1;
        self.is_newly_begun = false;
    }

    fn forget_undone(&mut self) {
        self.games.truncate(self.current + 1);
        if !self.undone().is_empty() {
            Arc::make_mut(&mut self.games[self.current].moves).truncate(self.undos.len());
        }
    }
}
