//! What a maze's pictures in play and in the algorithm view have in common.

use crate::game::LevelId;
use crate::gfx::{Rect, TILE};
use crate::hash::fingerprint;
use crate::puzzles::robot::Warehouse;
use crate::render::robot::{BoxColours, tile_size};

/// They look random, and are the same on every visit.
pub fn box_colours(level: LevelId) -> BoxColours {
    BoxColours::new(fingerprint(level.to_string().into_bytes()))
}

/// A maze that does not fit at the bitmaps' own size scrolls.
pub fn board_tile_size(warehouse: &Warehouse, area: Rect) -> i32 {
    tile_size(area, warehouse.maze().width(), warehouse.maze().height()).max(TILE)
}
