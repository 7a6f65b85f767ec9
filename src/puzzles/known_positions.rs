//! Positions from which a finish is known, for a search that tries to get back to one of them.

use serde::{Deserialize, Serialize};

/// Each position's [`super::PuzzleState::position_key`] and the moves left from it, in order.
#[derive(Default, Serialize, Deserialize)]
pub struct KnownPositions(Vec<(u64, usize)>);

impl KnownPositions {
    pub fn new(mut positions: Vec<(u64, usize)>) -> Self {
        positions.sort_unstable();
        KnownPositions(positions)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fewest that are known.
    pub fn moves_left(&self, key: u64) -> Option<usize> {
        let first = self.0.get(self.0.partition_point(|&(known, _)| known < key))?;
        (first.0 == key).then_some(first.1)
    }
}

/// Moves that lead to the position with that `key`, from which a finish of `left` moves is known.
pub struct Rejoining<M> {
    pub moves: Vec<M>,
    pub key: u64,
    pub left: usize,
}
