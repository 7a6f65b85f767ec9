//! The corridor as breadth-first search sees it.

use super::{Corridor, Move, Team};
use crate::puzzles::bfs::Searchable;

impl Searchable for Corridor {
    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn key(&self) -> Box<[u8]> {
        self.fields().iter().map(|field| field.map_or('_', Team::letter) as u8).collect()
    }
}
