//! The knight's pixel art.

use crate::gfx::Sprite;
use crate::gfx::art::sheet;

pub fn icon() -> Sprite {
    Sprite::frame(sheet!("tab-knight.bmp"), 0)
}

/// The frames of `knight.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnightPiece {
    Horse,
    TurtleHead,
}

impl From<KnightPiece> for Sprite {
    fn from(frame: KnightPiece) -> Sprite {
        Sprite::frame(sheet!("knight.bmp"), frame as i32)
    }
}
