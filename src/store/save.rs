//! A saved game as text: setups and moves, checked by playing every move again.
//!
//! | Line | Meaning |
//! |---|---|
//! | `game: new` | a game; then `file:` with its level's path as a JSON string, if any, and the level, quoted with a bar |
//! | `game: again` | a restart of the level before it |
//! | `at` | follows the open game, and counts its moves that are not undone |
//! | `left-at` | the same, for the game at which another level resumes |
//! | `helped`, `corrections` | what the game's stars depend on |
//! | `edited` | in a garden, how many of the game's first moves are one edit of the game before |
//! | `solution` | the level's shortest win, if that is no longer one of its games |
//! | `hints` | a level's id, and the hints used in it |
//!
//! Version 3 adds `edited`. Version 1 lacks `left-at`, `helped`, `corrections` and `solution`, and has all games in
//! the order of play. They are sorted by level, and count as helped if their level has any hints.

use super::document::{self, DocumentBuilder, Entry, LoadError, QUOTED};
use super::save_size::{AllButLargest, READ_LIMIT, level_bytes, moves_bytes};
use crate::text::Message;

use crate::game::records::Player;
use crate::game::{CheckedLevel, Game, History, LevelGames, LevelId, LevelKey};
use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{files, input, saving};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub const EXTENSION: &str = "qsave";
/// A save is refused beyond these. No save that is written goes past them.
pub(super) const LEVEL_COUNT_LIMIT: usize = 50_000;
const LINE_LIMIT: usize = 3_000_000;
const KIND: &str = "save";

#[derive(Debug)]
pub struct Saved<P: PuzzleState> {
    pub player: Player,
    pub history: History<P>,
}

pub fn is_save(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == KIND)
}

/// Which puzzle a save is for.
pub fn kind_of(text: &str) -> Result<PuzzleKind, LoadError> {
    let entry = document::read(text, KIND)?
        .find(|entry| entry.key == "puzzle")
        .ok_or_else(|| msg!(files::CUT_SHORT))?;
    PuzzleKind::from_id(entry.value).ok_or_else(|| entry.unexpected())
}

/// The last of `levels` is the open one.
pub(super) fn write<P: PuzzleState>(
    player: &Player,
    hints: &BTreeMap<LevelId, u32>,
    levels: &[LevelGames<P>],
) -> String {
    let mut out = DocumentBuilder::new(KIND);
    out.entry("puzzle", P::KIND.id()).entry("player", player.name());
    for (level, count) in hints {
        out.entry("hints", format_args!("{level} {count}"));
    }
    for (place, level) in levels.iter().enumerate() {
        write_level(level, if place + 1 == levels.len() { "at" } else { "left-at" }, &mut out);
    }
    out.finish()
}

pub fn write_level<P: PuzzleState>(level: &LevelGames<P>, cursor_key: &str, out: &mut DocumentBuilder) {
    for (index, game) in level.games.iter().enumerate() {
        let is_restart = index > 0 && game.level.is_saved_like(&level.games[index - 1].level);
        out.entry("game", if is_restart { "again" } else { "new" });
        if !is_restart {
            if let Some(source) = &game.level.source {
                out.entry("file", serde_json::Value::from(source.to_string_lossy()));
            }
            out.quote(&game.level.to_text());
        }
        out.entry("moves", P::write_moves(&game.moves));
        if index == level.current {
            out.entry(cursor_key, level.played);
        }
        if game.is_helped {
            out.entry("helped", "yes");
        }
        if game.corrections > 0 {
            out.entry("corrections", game.corrections);
        }
        if let Some(edited) = game.edited {
            out.entry("edited", edited);
        }
    }
    // A solution that is one of the games is found again when they are replayed.
    if let Some(moves) =
        level.solution.as_ref().filter(|&moves| level.games.iter().all(|game| game.moves != *moves))
    {
        out.entry("solution", P::write_moves(moves));
    }
}

/// A game whose `moves` line has not come yet.
#[derive(Default)]
struct OpenGame {
    is_restart: bool,
    level: String,
    source: Option<PathBuf>,
}

/// A level's games so far.
struct ReadLevel<P: PuzzleState> {
    games: LevelGames<P>,
    has_cursor: bool,
    /// The line of its last game.
    line: usize,
}

/// Sorts games by their level as they are read. Version 1 has the games of all levels in the order
/// in which they were begun, and a cursor only in the open one.
struct Reader<P: PuzzleState> {
    levels: FxHashMap<LevelKey, ReadLevel<P>>,
    /// The level of the last game, with its first position in the form that is quickest to copy.
    last: Option<(Arc<CheckedLevel>, P::Headless)>,
    open: Option<LevelKey>,
    level_bytes: AllButLargest,
    moves_bytes: AllButLargest,
}

impl<P: PuzzleState> Reader<P> {
    fn last_level(&mut self) -> Option<&mut ReadLevel<P>> {
        self.levels.get_mut(&LevelKey::of(&self.last.as_ref()?.0))
    }

    fn last_game(&mut self) -> Option<&mut Game<P>> {
        self.last_level()?.games.games.last_mut()
    }

    /// Plays an entry's moves in the last game's level, and says whether they win.
    fn replay(&mut self, entry: &Entry) -> Result<(Game<P>, bool), LoadError> {
        let (level, mut position) = self.last.clone().ok_or_else(|| entry.unexpected())?;
        let too_long =
            || LoadError::TooLarge(at_line(entry.line, msg!(saving::TOO_MANY_MOVES, P::MOVE_LIMIT)));
        let replayed = Game::replay(level, &mut position, entry.value);
        let game = replayed.map_err(|cause| at_line(entry.line, cause))?.ok_or_else(too_long)?;
        self.moves_bytes.add(moves_bytes(&game.moves));
        if self.level_bytes.sum + self.moves_bytes.sum > READ_LIMIT {
            return Err(LoadError::TooLarge(msg!(saving::GAMES_TOO_LARGE, READ_LIMIT >> 20)));
        } else if self.levels.len() > LEVEL_COUNT_LIMIT {
            return Err(LoadError::TooLarge(msg!(saving::TOO_MANY_LEVELS, LEVEL_COUNT_LIMIT)));
        }
        let is_won = position.is_solved() && !game.moves.is_empty();
        Ok((game, is_won))
    }

    fn add_game(&mut self, open: OpenGame, entry: &Entry) -> Result<(), LoadError> {
        if !open.is_restart {
            self.last = None;
            let read = CheckedLevel::read(&open.level, open.source);
            let (level, _) = self.last.insert(read.map_err(|cause| at_line(entry.line, cause))?);
            self.level_bytes.add(level_bytes(level));
        }
        let (game, is_won) = self.replay(entry)?;
        let none = || LevelGames { games: Vec::new(), current: 0, played: 0, solution: None };
        let ReadLevel { games, has_cursor, line } = self
            .levels
            .entry(LevelKey::of(&game.level))
            .or_insert_with(|| ReadLevel { games: none(), has_cursor: false, line: 0 });
        if is_won {
            games.keep_solution(&game.moves);
        }
        // Without a cursor, a level resumes at the end of the last game that has moves.
        if !*has_cursor && (!game.moves.is_empty() || games.played == 0) {
            games.current = games.games.len();
            games.played = game.moves.len();
        }
        games.games.push(game);
        *line = entry.line;
        Ok(())
    }

    fn set_cursor(&mut self, played: usize, is_open: bool) -> Option<()> {
        let ReadLevel { games, has_cursor, .. } = self.last_level().filter(|level| !level.has_cursor)?;
        games.current = games.games.len() - 1;
        games.played = played;
        *has_cursor = true;
        let key = games.key();
        (!is_open || self.open.replace(key).is_none()).then_some(())
    }

    fn into_history(mut self, hints: BTreeMap<LevelId, u32>) -> Result<History<P>, Message> {
        self.last = None;
        let open = self.open.and_then(|key| self.levels.remove(&key)).ok_or(files::CUT_SHORT)?;
        let mut left: Vec<_> = self.levels.into_values().collect();
        left.sort_by_key(|level| level.line);
        let left = Arc::new(left.into_iter().map(|level| level.games).collect());
        History::resume(open.games, left, hints).map_err(|cause| at_line(open.line, cause))
    }
}

/// Reads a save of any version, but only if all of it is sound.
pub fn read<P: PuzzleState>(text: &str) -> Result<Saved<P>, LoadError> {
    read_entries(&mut document::read(text, KIND)?, document::heading(text) == Some((KIND, 1)))
}

pub fn read_entries<P: PuzzleState>(
    entries: &mut dyn Iterator<Item = Entry>,
    is_version_1: bool,
) -> Result<Saved<P>, LoadError> {
    let mut player = Player::default();
    let mut hints = BTreeMap::new();
    let mut open = None::<OpenGame>;
    let mut reader = Reader::<P> {
        levels: FxHashMap::default(),
        last: None,
        open: None,
        level_bytes: AllButLargest::default(),
        moves_bytes: AllButLargest::default(),
    };
    for entry in entries {
        let odd = || entry.unexpected();
        if entry.line > LINE_LIMIT {
            return Err(LoadError::TooLarge(msg!(input::TOO_MANY_LINES, LINE_LIMIT)));
        }
        match (entry.key, &mut open) {
            ("puzzle", None) if entry.value == P::KIND.id() => {}
            ("player", None) => player = Player::named(entry.value),
            ("hints", None) => {
                let (level, count) = entry.value.split_once(' ').ok_or_else(odd)?;
                hints.insert(LevelId::parse(level).ok_or_else(odd)?, count.parse().map_err(|_| odd())?);
            }
            ("game", None) if ["new", "again"].contains(&entry.value) => {
                open = Some(OpenGame { is_restart: entry.value == "again", ..OpenGame::default() });
            }
            ("file", Some(game)) => game.source = Some(serde_json::from_str(entry.value).map_err(|_| odd())?),
            (QUOTED, Some(game)) if !game.is_restart => game.level.extend([entry.value, "\n"]),
            ("moves", Some(_)) => reader.add_game(open.take().unwrap_or_default(), &entry)?,
            ("at" | "left-at", None) => {
                let played = entry.value.parse().map_err(|_| odd())?;
                reader.set_cursor(played, entry.key == "at").ok_or_else(odd)?;
            }
            ("helped", None) if entry.value == "yes" => reader.last_game().ok_or_else(odd)?.is_helped = true,
            ("corrections", None) => {
                reader.last_game().ok_or_else(odd)?.corrections = entry.value.parse().map_err(|_| odd())?;
            }
            ("edited", None) => {
                reader.last_game().ok_or_else(odd)?.edited = Some(entry.value.parse().map_err(|_| odd())?);
            }
            ("solution", None) => {
                let (game, is_won) = reader.replay(&entry)?;
                if !is_won {
                    return Err(odd());
                }
                reader.last_level().ok_or_else(odd)?.games.keep_solution(&game.moves);
            }
            _ => return Err(odd()),
        }
    }
    // Version 1 counts a level's hints, and does not say in which of its games they were taken.
    if is_version_1 {
        for game in reader.levels.values_mut().flat_map(|level| &mut level.games.games) {
            game.is_helped =
                !game.moves.is_empty() && hints.get(&game.level.id).is_some_and(|&count| count > 0);
        }
    }
    if open.is_some() {
        return Err(msg!(files::CUT_SHORT).into());
    }
    Ok(Saved { player, history: reader.into_history(hints)? })
}
