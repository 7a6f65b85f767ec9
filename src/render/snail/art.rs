//! The snail's pixel art.

use crate::gfx::Sprite;
use crate::gfx::art::sheet;

pub fn icon() -> Sprite {
    Sprite::frame(sheet!("tab-snail.bmp"), 0)
}

/// The frames of `snail.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garden {
    Crawl,
    Stretch,
    Happy,
    House,
    Lettuce,
    Salt,
}

impl From<Garden> for Sprite {
    fn from(frame: Garden) -> Sprite {
        Sprite::frame(sheet!("snail.bmp"), frame as i32)
    }
}
