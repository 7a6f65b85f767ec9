//! A saved game: setups and moves as text, checked by playing every move again.

use super::document::{self, Entry, Fault, QUOTED, Writer};
use crate::game::records::Player;
use crate::game::{Game, History, LevelId, Setup};
use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::{PuzzleKind, PuzzleState, answer};
use crate::text::files as text;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub const EXTENSION: &str = "qsave";
/// The most bytes of a save.
pub const SAVE_LIMIT: usize = 64 << 20;
/// Games beyond about this many bytes from the current one stay out of the save, so that it can
/// always be read back, and quickly.
const OTHER_GAMES_LIMIT: usize = 8 << 20;
const KIND: &str = "save";

pub fn is_save(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == KIND)
}

/// Which puzzle a save is for.
pub fn kind_of(text: &str) -> Result<PuzzleKind, Fault> {
    let entry = document::read(text, KIND)?
        .find(|entry| entry.key == "puzzle")
        .ok_or_else(|| msg!(text::CUT_SHORT))?;
    PuzzleKind::from_id(entry.value).ok_or_else(|| entry.unexpected())
}

/// A history at one moment, quick to take and safe to write on another thread.
#[derive(Debug)]
pub struct Snapshot<P: PuzzleState> {
    player: Player,
    games: Vec<Game<P>>,
    current: usize,
    played: usize,
    hints: BTreeMap<LevelId, u32>,
}

impl<P: PuzzleState> Snapshot<P> {
    /// Everything that undo and redo can reach.
    pub fn whole(history: &History<P>, player: &Player) -> Self {
        let (games, hints) = (history.games().to_vec(), history.all_hints().clone());
        Snapshot {
            player: player.clone(),
            games,
            current: history.current(),
            played: history.played().len(),
            hints,
        }
    }

    /// The current game alone, to hand in.
    pub fn current(history: &History<P>, player: &Player) -> Self {
        let games = vec![history.games()[history.current()].clone()];
        let hints = BTreeMap::from([(history.setup().id, history.hints())]);
        Snapshot { games, current: 0, hints, ..Snapshot::whole(history, player) }
    }

    /// How many of `games`, nearest first, fit beside the current one.
    fn within_limit<'a>(games: impl Iterator<Item = &'a Game<P>>) -> usize {
        let mut bytes = 0;
        let fits = |game: &&Game<P>| {
            let level = &game.setup.level;
            bytes += level.lines().iter().map(|line| line.text.len() + 3).sum::<usize>();
            bytes +=
                level.headers().iter().map(|header| header.key.len() + header.value.len() + 5).sum::<usize>();
            bytes += size_of_val(&game.moves[..]).max(4 * game.moves.len());
            bytes < OTHER_GAMES_LIMIT
        };
        games.take_while(fits).count()
    }

    pub fn to_text(&self) -> String {
        let mut out = Writer::new(KIND);
        out.entry("puzzle", P::KIND.id()).entry("player", self.player.name());
        for (level, count) in &self.hints {
            out.entry("hints", format_args!("{level} {count}"));
        }
        let first = self.current - Self::within_limit(self.games[..self.current].iter().rev());
        let last = self.current + Self::within_limit(self.games[self.current + 1..].iter());
        for (index, game) in self.games.iter().enumerate().take(last + 1).skip(first) {
            let is_restart = index > first && Arc::ptr_eq(&game.setup, &self.games[index - 1].setup);
            out.entry("game", if is_restart { "again" } else { "new" });
            if !is_restart {
                if let Some(source) = &game.setup.source {
                    out.entry("file", serde_json::Value::from(source.to_string_lossy()));
                }
                out.quote(&game.setup.level.to_text());
            }
            out.entry("moves", P::write_moves(&game.moves));
            if index == self.current {
                out.entry("at", self.played);
            }
        }
        out.finish()
    }
}

#[derive(Debug)]
pub struct Saved<P: PuzzleState> {
    pub player: Player,
    pub history: History<P>,
}

/// A game whose `moves` line has not come yet.
#[derive(Default)]
struct OpenGame {
    is_restart: bool,
    level: String,
    source: Option<PathBuf>,
}

/// Reads a save, but only if all of it is sound.
pub fn read<P: PuzzleState>(text: &str) -> Result<Saved<P>, Fault> {
    let (mut player, mut hints, mut games) = (Player::default(), BTreeMap::new(), Vec::<Game<P>>::new());
    let (mut open, mut cursor, mut start) = (None::<OpenGame>, None, None::<P>);
    for entry in document::read(text, KIND)? {
        let odd = || entry.unexpected();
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
            ("moves", Some(game)) => {
                let (setup, position) = match game.is_restart {
                    true => games.last().map(|last| last.setup.clone()).zip(start).ok_or_else(odd)?,
                    false => Setup::read(&game.level, game.source.take())
                        .map_err(|cause| at_line(entry.line, cause))?,
                };
                games.push(Game { setup, moves: Arc::new(replay(position.clone(), &entry)?) });
                (open, start) = (None, Some(position));
            }
            ("at", None) if cursor.is_none() && !games.is_empty() => {
                cursor = Some((games.len() - 1, entry.value.parse().map_err(|_| odd())?));
            }
            _ => return Err(odd()),
        }
    }
    let history = cursor
        .filter(|_| open.is_none())
        .and_then(|(game, played)| History::resume(games, game, played, hints));
    Ok(Saved { player, history: history.ok_or_else(|| msg!(text::CUT_SHORT))? })
}

fn replay<P: PuzzleState>(mut position: P, entry: &Entry) -> Result<Vec<P::Move>, Fault> {
    let mut moves = Vec::new();
    answer::play_each(&mut position, entry.value, |mv, _| moves.push(mv))
        .map_err(|fault| at_line(entry.line, fault.into()))?;
    Ok(moves)
}
