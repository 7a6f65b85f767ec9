//! What the games of a save take in memory, which can be far more than their text.

use crate::game::CheckedLevel;

/// Games beyond about this many bytes, besides the current one, stay out of the save, so that it can
/// always be read back, and quickly.
pub const OTHER_GAMES_LIMIT: usize = 16 << 20;
/// A save with more than this is refused. No save that is written comes near it.
pub const READ_LIMIT: usize = 2 * OTHER_GAMES_LIMIT;
/// What a game costs besides its text and its moves, what each of its lines does, and a move at least.
const GAME_BYTES: usize = 128;
const LINE_BYTES: usize = 16;
const MOVE_BYTES: usize = 4;

pub fn level_bytes(level: &CheckedLevel) -> usize {
    let lines = level.lines().iter().map(|line| line.text.len());
    let headers = level.headers().iter().map(|header| header.key.len() + header.value.len());
    lines.chain(headers).map(|bytes| bytes + LINE_BYTES).sum()
}

pub fn moves_bytes<M>(moves: &[M]) -> usize {
    GAME_BYTES + size_of_val(moves).max(MOVE_BYTES * moves.len())
}

/// A sum that leaves out its largest part.
#[derive(Default)]
pub struct AllButLargest {
    largest: usize,
    pub sum: usize,
}

impl AllButLargest {
    pub fn add(&mut self, bytes: usize) {
        self.sum += bytes.min(self.largest);
        self.largest = self.largest.max(bytes);
    }
}
