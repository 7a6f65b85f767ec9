//! The colours of a level's boxes.

use crate::game::LevelId;
use crate::hash::fingerprint;
use crate::render::robot::BoxColours;

/// They look random, and are the same on every visit.
pub fn box_colours(level: LevelId) -> BoxColours {
    BoxColours::new(fingerprint(level.to_string().into_bytes()))
}
