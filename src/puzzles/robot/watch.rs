//! The maze as breadth-first search sees it: whole slides only, and all boxes alike.

use super::{Move, Spot, Warehouse};
use crate::puzzles::flood::Explore;

impl Explore for Warehouse {
    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn key(&self) -> Box<[u8]> {
        let mut boxes: Vec<Spot> = self.boxes().iter().map(|load| load.at).collect();
        boxes.sort_unstable();
        let spots = [self.robot().at].into_iter().chain(self.held().map(|held| held.at)).chain(boxes);
        spots.flat_map(|spot| [spot.x as u16, spot.y as u16]).flat_map(u16::to_le_bytes).collect()
    }
}
