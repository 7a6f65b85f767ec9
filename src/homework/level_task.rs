//! A level as homework, with the games played in it.

use crate::game::{CheckedLevel, Game, History, LevelGames};
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::store::document::{self, DocumentBuilder, Entry, LoadError};
use crate::store::{save, trimmed};
use crate::text::Message;
use std::sync::Arc;

/// What a task keeps besides the game that resumes: first its best win, then the nearest games.
const OTHER_GAMES_BYTES: usize = 64 << 10;

/// A level of any puzzle, with the coach off, and its games. Copies are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelTask {
    puzzle: PuzzleKind,
    level: Arc<Level>,
    /// The level and its games, in the lines of a save.
    lines: Arc<String>,
    best: Option<usize>,
    is_begun: bool,
}

impl LevelTask {
    /// A task in which no move has been made.
    pub fn new(puzzle: PuzzleKind, level: &str) -> Result<LevelTask, Message> {
        with_puzzle!(puzzle, P => {
            let (level, _) = CheckedLevel::read::<P>(level, None)?;
            LevelTask::of(&LevelGames::<P>::of(Game::new(level)))
        })
    }

    /// The task as it stands after these games, such as [`History::open_level`].
    pub fn of<P: PuzzleState>(games: &LevelGames<P>) -> Result<LevelTask, Message> {
        let mut level = games.level().clone();
        if level.allows_coach() || level.source.is_some() {
            let mut exercise = Level::clone(&level);
            exercise.set("coach", "off");
            level = CheckedLevel::read::<P>(&exercise.to_text(), None)?.0;
        }
        let mut games = games.clone();
        games.games.iter_mut().for_each(|game| game.level = level.clone());
        let games = trimmed(&games, &mut { OTHER_GAMES_BYTES });
        let mut lines = DocumentBuilder::part();
        save::write_level(&games, "at", &mut lines);
        Ok(LevelTask {
            puzzle: P::KIND,
            level: Arc::new(Level::clone(&level)),
            lines: Arc::new(lines.into_part()),
            best: games.solution.as_ref().map(|moves| moves.len()),
            is_begun: games.solution.is_some() || games.games.iter().any(|game| !game.moves.is_empty()),
        })
    }

    pub(super) fn read(puzzle: PuzzleKind, entries: &[Entry]) -> Result<LevelTask, LoadError> {
        with_puzzle!(puzzle, P => {
            let history = save::read_entries::<P>(&mut entries.iter().copied(), false)?.history;
            match entries.iter().rfind(|entry| entry.key == "game") {
                Some(game) if !history.left_levels().is_empty() => Err(game.unexpected()),
                _ => Ok(LevelTask::of(history.open_level())?),
            }
        })
    }

    pub(super) fn write(&self, out: &mut DocumentBuilder) {
        out.add_part(&self.lines);
    }

    pub fn puzzle(&self) -> PuzzleKind {
        self.puzzle
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The moves of the shortest win, whatever was restarted or undone after it.
    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// The par, if it is solved but in more moves than that.
    pub fn missed_par(&self) -> Option<usize> {
        self.level.par().filter(|&par| self.best.is_some_and(|best| best > par))
    }

    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// A history of this level alone, at the move where it was left. `P` is the task's puzzle.
    pub fn history<P: PuzzleState>(&self) -> Result<History<P>, Message> {
        Ok(save::read_entries::<P>(&mut document::entries(&self.lines), false)?.history)
    }

    /// Whether it would be marked higher than another copy.
    pub(super) fn is_ahead_of(&self, other: &LevelTask) -> bool {
        self.best.is_some_and(|best| other.best.is_none_or(|theirs| theirs > best))
            || self.is_begun && !other.is_begun
    }

    /// Whether one of its games is neither among another copy's, nor the beginning of one.
    pub(super) fn has_moves_beyond(&self, other: &LevelTask) -> bool {
        self.lines != other.lines
            && self.puzzle == other.puzzle
            && with_puzzle!(self.puzzle, P => {
                let (Ok(mine), Ok(theirs)) = (self.history::<P>(), other.history::<P>()) else { return true };
                let is_known = |game: &Game<P>| {
                    theirs.open_level().games.iter().any(|known| known.moves.starts_with(&game.moves))
                };
                !mine.open_level().games.iter().all(is_known)
            })
    }

    /// With the games and the win of another copy. A game that the other has only taken further is
    /// not kept twice, so joining again changes nothing. Another task adds nothing.
    pub(super) fn join(&self, other: &LevelTask) -> LevelTask {
        let is_same = self.puzzle == other.puzzle && self.level.to_text() == other.level.to_text();
        let joined = || {
            with_puzzle!(self.puzzle, P => {
                let games = |task: &LevelTask| task.history::<P>().ok().map(|history| history.open_level().clone());
                LevelTask::of(&games(other)?.joined_by(&games(self)?)).ok()
            })
        };
        (is_same && self.lines != other.lines).then(joined).flatten().unwrap_or_else(|| self.clone())
    }

    /// `None` if they are not the same task.
    pub(super) fn merge(&self, base: &LevelTask, theirs: LevelTask) -> Option<LevelTask> {
        if self.puzzle != theirs.puzzle || self.level.to_text() != theirs.level.to_text() {
            return None;
        } else if self.lines == base.lines {
            // The file may have been replaced by an older copy, such as the one that was handed out.
            return Some(if self.is_ahead_of(&theirs) { self.join(&theirs) } else { theirs });
        } else if theirs.lines == base.lines || theirs.lines == self.lines {
            return Some(self.clone());
        }
        with_puzzle!(self.puzzle, P => {
            let games = |task: &LevelTask| task.history::<P>().ok().map(|history| history.open_level().clone());
            LevelTask::of(&games(self)?.merge(games(base).as_ref(), games(&theirs)?)).ok()
        })
    }
}
