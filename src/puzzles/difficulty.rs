//! How hard a generated level is.

use serde::{Deserialize, Serialize};

/// A difficulty from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const ALL: [Difficulty; 5] =
        [Difficulty(1), Difficulty(2), Difficulty(3), Difficulty(4), Difficulty(5)];

    pub fn new(number: u8) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0 to 4, for a table with a row per difficulty.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}
