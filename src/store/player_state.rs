//! What a player had on the screen: the file `session.txt`.

use super::document::{self, DocumentBuilder, LoadError};
use super::stored::Stored;
use crate::game::records::Player;
use crate::hash::fingerprint;
use crate::puzzles::PuzzleKind;
use std::path::Path;

pub const STATE_FILE: &str = "session.txt";
const KIND: &str = "session";
/// In how many folders a level is remembered.
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerState {
    pub player: Player,
    pub showing: PuzzleKind,
    /// For each level that was opened just because it lay in the working folder, the fingerprints
    /// of its path and of its text; the latest last.
    seen_levels: Vec<String>,
}

fn stamp(path: &Path, text: &str) -> String {
    let place = fingerprint(path.as_os_str().as_encoded_bytes().iter().copied());
    format!("{place:016x} {:016x}", fingerprint(text.bytes()))
}

impl PlayerState {
    pub fn has_seen(&self, path: &Path, text: &str) -> bool {
        self.seen_levels.contains(&stamp(path, text))
    }

    pub fn note_seen(&mut self, path: &Path, text: &str) {
        self.add_stamp(stamp(path, text));
    }

    fn add_stamp(&mut self, stamp: String) {
        let seen = &mut self.seen_levels;
        seen.retain(|other| other.split(' ').next() != stamp.split(' ').next());
        seen.drain(..seen.len().saturating_sub(REMEMBERED));
        seen.push(stamp);
    }
}

impl Stored for PlayerState {
    type Loaded = PlayerState;

    const IS_WORK: bool = false;

    fn read(text: &str) -> Result<PlayerState, LoadError> {
        let mut state = PlayerState::default();
        for entry in document::read(text, KIND)? {
            match entry.key {
                "player" => state.player = Player::named(entry.value),
                "showing" => {
                    state.showing = PuzzleKind::from_id(entry.value).ok_or_else(|| entry.unexpected())?
                }
                "seen-maze" => state.seen_levels.push(entry.value.to_owned()),
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(state)
    }

    fn of(loaded: &PlayerState) -> PlayerState {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        out.entry("player", self.player.name()).entry("showing", self.showing.id());
        self.seen_levels.iter().fold(&mut out, |out, seen| out.entry("seen-maze", seen)).finish()
    }

    fn merge(&self, base: &PlayerState, mut theirs: PlayerState) -> Option<PlayerState> {
        for stamp in self.seen_levels.iter().filter(|stamp| !base.seen_levels.contains(stamp)) {
            theirs.add_stamp(stamp.clone());
        }
        Some(PlayerState { seen_levels: theirs.seen_levels, ..self.clone() })
    }
}
