//! A saved game: setups and moves as text, checked by playing every move again.

use super::document::{self, DocumentBuilder, LoadError, QUOTED};
use super::stored::Stored;
use crate::game::records::Player;
use crate::game::{CheckedLevel, Game, History, LevelId};
use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{files as text, input, saving};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const EXTENSION: &str = "qsave";
/// Games beyond about this many bytes from the current one stay out of the save, so that it can
/// always be read back, and quickly.
const OTHER_GAMES_LIMIT: usize = 8 << 20;
/// What a game costs in memory besides its text and its moves, and what each of its lines does.
const GAME_BYTES: usize = 128;
const LINE_BYTES: usize = 16;
/// A save is refused beyond these, since a short line can take far more memory than its bytes. No
/// save that is written comes near them.
const GAME_LIMIT: usize = 200_000;
const LINE_LIMIT: usize = 3_000_000;
const KIND: &str = "save";

pub fn is_save(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == KIND)
}

/// Which puzzle a save is for.
pub fn kind_of(text: &str) -> Result<PuzzleKind, LoadError> {
    let entry = document::read(text, KIND)?
        .find(|entry| entry.key == "puzzle")
        .ok_or_else(|| msg!(text::CUT_SHORT))?;
    PuzzleKind::from_id(entry.value).ok_or_else(|| entry.unexpected())
}

/// A history at one moment, quick to take and safe to write on another thread.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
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
        let hints = BTreeMap::from([(history.level().id, history.hints())]);
        Snapshot { games, current: 0, hints, ..Snapshot::whole(history, player) }
    }

    /// How many of `games`, nearest first, fit beside the current one.
    fn within_limit<'a>(games: impl Iterator<Item = &'a Game<P>>) -> usize {
        let mut bytes = 0;
        let fits = |game: &&Game<P>| {
            let level = &game.level;
            bytes += GAME_BYTES;
            bytes += level.lines().iter().map(|line| line.text.len() + LINE_BYTES).sum::<usize>();
            bytes += level
                .headers()
                .iter()
                .map(|header| header.key.len() + header.value.len() + LINE_BYTES)
                .sum::<usize>();
            bytes += size_of_val(&game.moves[..]).max(4 * game.moves.len());
            bytes < OTHER_GAMES_LIMIT
        };
        games.take_while(fits).count()
    }

    /// The games that this window neither had at `base` nor has written since.
    fn games_beyond(self, base: &Self) -> Vec<Game<P>> {
        let mut known = FxHashMap::<_, Vec<&Game<P>>>::default();
        base.games
            .iter()
            .for_each(|game| known.entry((game.level.id, game.moves.len())).or_default().push(game));
        // Each known game stands for one stored game only: an equal one is another window's.
        let is_beyond = |game: &Game<P>| {
            let Some(alike) = known.get_mut(&(game.level.id, game.moves.len())) else { return true };
            alike.iter().rposition(|known| *known == game).map(|index| alike.swap_remove(index)).is_none()
        };
        self.games.into_iter().filter(is_beyond).collect()
    }

    fn into_history(self) -> Option<History<P>> {
        History::resume(self.games, self.current, self.played, self.hints)
    }
}

impl<P: PuzzleState> Stored for Snapshot<P> {
    type Loaded = Saved<P>;

    fn read(text: &str) -> Result<Saved<P>, LoadError> {
        read(text)
    }

    fn of(saved: &Saved<P>) -> Self {
        Snapshot::whole(&saved.history, &saved.player)
    }

    /// No game of either window is dropped. The game that was played last resumes, and undo
    /// reaches the other window's from it.
    fn merge(&self, base: &Self, mut theirs: Self) -> Option<Self> {
        for (&level, &count) in &self.hints {
            let total = theirs.hints.entry(level).or_default();
            *total = total.saturating_add(count.saturating_sub(base.hints.get(&level).copied().unwrap_or(0)));
        }
        if (self.current, self.played) == (base.current, base.played) && self.games == base.games {
            return Some(theirs);
        }
        let mut merged = Snapshot { hints: std::mem::take(&mut theirs.hints), ..self.clone() };
        let others = theirs.games_beyond(base);
        merged.current += others.len();
        merged.games.splice(self.current..self.current, others);
        Some(merged)
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        out.entry("puzzle", P::KIND.id()).entry("player", self.player.name());
        for (level, count) in &self.hints {
            out.entry("hints", format_args!("{level} {count}"));
        }
        let first = self.current - Self::within_limit(self.games[..self.current].iter().rev());
        let last = self.current + Self::within_limit(self.games[self.current + 1..].iter());
        for (index, game) in self.games.iter().enumerate().take(last + 1).skip(first) {
            let is_restart = index > first && game.level.is_saved_like(&self.games[index - 1].level);
            out.entry("game", if is_restart { "again" } else { "new" });
            if !is_restart {
                if let Some(source) = &game.level.source {
                    out.entry("file", serde_json::Value::from(source.to_string_lossy()));
                }
                out.quote(&game.level.to_text());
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

impl<P: PuzzleState> Serialize for Saved<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::of(self).serialize(serializer)
    }
}

impl<'de, P: PuzzleState> Deserialize<'de> for Saved<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot = Snapshot::deserialize(deserializer)?;
        let player = snapshot.player.clone();
        let history = snapshot.into_history().ok_or_else(|| de::Error::custom("the cursor is in no game"))?;
        Ok(Saved { player, history })
    }
}

/// A game whose `moves` line has not come yet.
#[derive(Default)]
struct OpenGame {
    is_restart: bool,
    level: String,
    source: Option<PathBuf>,
}

/// Reads a save, but only if all of it is sound.
pub fn read<P: PuzzleState>(text: &str) -> Result<Saved<P>, LoadError> {
    let (mut player, mut hints, mut games) = (Player::default(), BTreeMap::new(), Vec::<Game<P>>::new());
    let (mut open, mut cursor, mut start) = (None::<OpenGame>, None, None::<P>);
    let mut moves = 0;
    for entry in document::read(text, KIND)? {
        let odd = || entry.unexpected();
        if entry.line > LINE_LIMIT {
            return Err(msg!(input::TOO_MANY_LINES, LINE_LIMIT).into());
        } else if games.len() > GAME_LIMIT {
            return Err(msg!(saving::TOO_MANY_GAMES, GAME_LIMIT).into());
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
            ("moves", Some(game)) => {
                let (level, position) = match game.is_restart {
                    true => games.last().map(|last| last.level.clone()).zip(start).ok_or_else(odd)?,
                    false => CheckedLevel::read(&game.level, game.source.take())
                        .map_err(|cause| at_line(entry.line, cause))?,
                };
                let game = Game::replay(level, position.clone(), entry.value)
                    .map_err(|cause| at_line(entry.line, cause))?;
                moves += game.moves.len();
                if moves > 2 * P::MOVE_LIMIT {
                    return Err(msg!(saving::TOO_MANY_MOVES, 2 * P::MOVE_LIMIT).into());
                }
                games.push(game);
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
