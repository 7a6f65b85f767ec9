//! The maze as breadth-first search sees it: whole slides only, and all boxes alike.

use super::{HalfTilePos, Move, Warehouse};
use crate::puzzles::bfs::Searchable;

impl Searchable for Warehouse {
    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn key(&self) -> Box<[u8]> {
        let mut boxes: Vec<HalfTilePos> = self.boxes().iter().map(|load| load.at).collect();
        boxes.sort_unstable();
        let places = [self.robot().at].into_iter().chain(self.held().map(|held| held.at)).chain(boxes);
        places.flat_map(|place| [place.x as u16, place.y as u16]).flat_map(u16::to_le_bytes).collect()
    }
}
