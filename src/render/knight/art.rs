//! The knight's pixel art.

use crate::gfx::Sprite;
use crate::gfx::art::sheet;
use crate::puzzles::knight::turtle::Colour;

pub fn icon() -> Sprite {
    Sprite::frame(sheet!("tab-knight.bmp"), 0)
}

pub fn horse() -> Sprite {
    Sprite::frame(sheet!("knight.bmp"), 0)
}

/// For a square of 20 pixels.
pub fn small_turtle(colour: Colour) -> Sprite {
    Sprite::frame(sheet!("turtles-small.bmp"), colour as i32)
}

/// The left and the right half, for a square of 28 pixels.
pub fn medium_turtle(colour: Colour) -> [Sprite; 2] {
    [0, 1].map(|half| Sprite::frame(sheet!("turtles-medium.bmp"), 2 * colour as i32 + half))
}
