//! A player's games of one puzzle. Each level keeps its own, with unlimited undo and redo.

use super::{CheckedLevel, Game, GamePosition, LevelGames, LevelId, LevelKey};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::text::{Message, saving};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What becomes of a level's game when the level is opened again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reopening {
    Resume,
    /// A new game begins, and undo reaches the one before.
    Restart,
}

#[derive(Clone, Debug)]
pub struct History<P: PuzzleState> {
    open: LevelGames<P>,
    /// The other levels, with the one that was left last at the end. They keep only their text,
    /// since a position can be large.
    left: Arc<Vec<LevelGames<P>>>,
    start: P,
    position: P,
    /// One for each move of the current game that is before the cursor.
    undos: Vec<P::Undo>,
    /// Outside the games, because undo must not erase them.
    hints: BTreeMap<LevelId, u32>,
    revision: u64,
    game_epoch: u64,
    is_newly_begun: bool,
}

impl<P: PuzzleState> History<P> {
    pub fn new(level: Arc<CheckedLevel>, start: P) -> Self {
        History {
            open: LevelGames::of(Game::new(level)),
            left: Arc::default(),
            position: start.clone(),
            start,
            undos: Vec::new(),
            hints: BTreeMap::new(),
            revision: 0,
            game_epoch: 0,
            is_newly_begun: false,
        }
    }

    /// From games whose moves are known to be legal.
    pub fn resume(
        open: LevelGames<P>,
        left: Arc<Vec<LevelGames<P>>>,
        hints: BTreeMap<LevelId, u32>,
    ) -> Result<Self, Message> {
        if !left.iter().chain([&open]).all(LevelGames::has_valid_cursor) {
            return Err(saving::BAD_CURSOR.into());
        }
        let fresh = History::new(open.level().clone(), P::from_level(open.level())?);
        let mut history = History { open, left, hints, ..fresh };
        history.seek(history.open.played);
        Ok(history)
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
        GamePosition::new(self.game().clone(), self.undos.len(), self.position.to_headless())
    }

    /// [`History::start`], to be sent to a job.
    pub fn sent_start(&self) -> GamePosition<P> {
        GamePosition::new(Game::new(self.level().clone()), 0, self.start.to_headless())
    }

    /// The position after that many moves of the current game, to be sent to a job.
    pub fn sent_after(&self, played: usize) -> GamePosition<P> {
        GamePosition::new(self.game().clone(), played, None)
    }

    pub fn level(&self) -> &Arc<CheckedLevel> {
        self.open.level()
    }

    pub fn is_won(&self) -> bool {
        self.position.is_solved() && self.position.is_challenge()
    }

    pub fn game(&self) -> &Game<P> {
        self.open.game()
    }

    pub fn open_level(&self) -> &LevelGames<P> {
        &self.open
    }

    pub fn left_levels(&self) -> &Arc<Vec<LevelGames<P>>> {
        &self.left
    }

    /// Every level's games: the open one's, and then back in time.
    pub fn levels(&self) -> impl Iterator<Item = &LevelGames<P>> {
        [&self.open].into_iter().chain(self.left.iter().rev())
    }

    /// Whether there is nothing but one level, with no move in it.
    pub fn is_blank(&self) -> bool {
        self.left.is_empty() && !self.can_undo() && !self.can_redo()
    }

    /// The current game's moves up to the cursor.
    pub fn played(&self) -> &[P::Move] {
        &self.game().moves[..self.undos.len()]
    }

    /// The current game's moves that can be redone.
    pub fn undone(&self) -> &[P::Move] {
        &self.game().moves[self.undos.len()..]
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
        self.note_help();
    }

    /// The current game can no longer earn stars.
    pub fn note_help(&mut self) {
        self.game_mut().is_helped = true;
    }

    /// Makes a move. What could be redone is kept only if this is its next move anyway.
    pub fn play(&mut self, mv: P::Move) -> Result<(), Message> {
        if self.undos.len() >= P::MOVE_LIMIT {
            return Err(msg!(saving::TOO_MANY_MOVES, P::MOVE_LIMIT));
        }
        let undo = self.position.play(mv).map_err(Into::into)?;
        if self.undone().first() != Some(&mv) {
            self.open.games.truncate(self.open.current + 1);
            let played = self.undos.len();
            self.game_mut().continue_after(played, mv);
        }
        self.undos.push(undo);
        self.open.played = self.undos.len();
        self.revision += 1;
        if self.position.is_solved() && self.undone().is_empty() {
            self.open.keep_solution(&self.game().moves.clone());
        }
        Ok(())
    }

    /// Turns to a level, which may have been played before.
    pub fn open(&mut self, level: Arc<CheckedLevel>, start: P, reopening: Reopening) {
        let is_known = self.turn_to(&level);
        self.start = start;
        match reopening {
            Reopening::Restart if !self.game().is_untouched() => self.push(Game::new(level)),
            _ => self.enter(self.open.current, self.open.played),
        }
        self.is_newly_begun = !is_known || reopening == Reopening::Restart;
    }

    /// Whether a new game would differ from this one: in its position, or in the stars that it can earn.
    pub fn can_restart(&self) -> bool {
        let game = self.game();
        !self.undos.is_empty() || game.is_helped || P::IS_RATED_BY_CORRECTIONS && !game.is_untouched()
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.push(Game::new(self.level().clone()));
        }
    }

    /// Begins a new game, whose moves up to [`History::end_edit`] stand for one edit of this game's.
    pub fn begin_edit(&mut self) {
        self.push(Game { is_helped: self.game().is_helped, ..Game::new(self.level().clone()) });
    }

    pub fn end_edit(&mut self) {
        self.game_mut().edited = Some(self.undos.len());
    }

    /// Takes over the current game of another history, as a new game of its level here.
    pub fn adopt(&mut self, other: History<P>) {
        self.turn_to(other.level());
        if other.hints() > self.hints() {
            self.hints.insert(self.level().id, other.hints());
        }
        let game = other.game().clone();
        let played = other.open.played;
        other.open.solution.iter().for_each(|moves| self.open.keep_solution(moves));
        self.start = other.start;
        self.push(game);
        self.position = other.position;
        self.undos = other.undos;
        self.open.played = played;
    }

    /// Becomes another history. The counters go on, so that whoever watches them sees the change.
    pub fn replace(&mut self, other: History<P>) {
        *self = History { revision: self.revision + 1, game_epoch: self.game_epoch + 1, ..other };
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty() || self.open.current > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty() || self.open.current + 1 < self.open.games.len()
    }

    pub fn undo(&mut self) {
        let is_at_edit = self.game().edited == Some(self.undos.len()) && self.open.current > 0;
        if !self.undos.is_empty() && !is_at_edit {
            self.seek(self.undos.len() - 1);
        } else if self.can_undo() {
            self.enter(self.open.current - 1, usize::MAX);
        }
    }

    pub fn redo(&mut self) {
        if !self.undone().is_empty() {
            self.seek(self.undos.len() + 1);
        } else if self.can_redo() {
            let next = self.open.current + 1;
            self.enter(next, self.open.games[next].edited.unwrap_or(0));
        }
    }

    /// Puts the cursor after that many moves of the current game, or at its end.
    pub fn seek(&mut self, played: usize) {
        for undo in self.undos.drain(played.min(self.undos.len())..).rev() {
            self.position.take_back(undo);
        }
        let moves = &self.open.games[self.open.current].moves;
        self.undos.reserve(played.min(moves.len()) - self.undos.len());
        for &mv in moves.iter().take(played).skip(self.undos.len()) {
            let Ok(undo) = self.position.play(mv) else { break };
            self.undos.push(undo);
        }
        self.open.played = self.undos.len();
        self.revision += 1;
    }

    fn game_mut(&mut self) -> &mut Game<P> {
        &mut self.open.games[self.open.current]
    }

    /// Makes the level's games the open ones, and says whether it had any. They take on its present
    /// title and file. The caller has to enter one of them.
    fn turn_to(&mut self, level: &Arc<CheckedLevel>) -> bool {
        let key = LevelKey::of(level);
        let mut is_known = true;
        if key != self.open.key() {
            let left = Arc::make_mut(&mut self.left);
            let known = left.iter().position(|games| games.key() == key).map(|index| left.remove(index));
            is_known = known.is_some();
            let games = known.unwrap_or_else(|| LevelGames::of(Game::new(level.clone())));
            left.push(std::mem::replace(&mut self.open, games));
        }
        self.open.games.iter_mut().for_each(|game| game.level = level.clone());
        is_known
    }

    /// Adds a game after the cursor. The current one stays for undo to reach, unless it has no moves.
    fn push(&mut self, game: Game<P>) {
        let LevelGames { games, current, played, .. } = &mut self.open;
        games.truncate(*current + 1);
        if (1..games[*current].moves.len()).contains(played) {
            Arc::make_mut(&mut games[*current].moves).truncate(*played);
        }
        games.pop_if(|last| last.moves.is_empty());
        games.push(game);
        self.enter(self.open.games.len() - 1, 0);
        self.is_newly_begun = true;
    }

    fn enter(&mut self, game: usize, played: usize) {
        self.open.current = game;
        self.position = self.start.clone();
        self.undos.clear();
        self.seek(played);
        self.game_epoch += 1;
        self.is_newly_begun = false;
    }
}
