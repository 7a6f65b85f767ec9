//! The gymnasts' pixel art.

use crate::gfx::Sprite;
use crate::gfx::art::sheet;

pub fn icon() -> Sprite {
    Sprite::frame(sheet!("tab-gymnasts.bmp"), 0)
}

pub fn hungarian(pose: Pose) -> Sprite {
    Sprite::frame(sheet!("gymnast-h.bmp"), pose as i32)
}

pub fn swede(pose: Pose) -> Sprite {
    Sprite::frame(sheet!("gymnast-s.bmp"), pose as i32)
}

/// The frames of `gymnast-*.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Stand,
    Stride,
    Pass,
    Tuck,
    Cheer,
    Duck,
}

/// The frames of `gym.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gym {
    Wall,
    Panelling,
    Floor,
    Mat,
    Bars,
    WindowTop,
    WindowBottom,
    Bunting,
    HungarianFlag,
    SwedishFlag,
    Clock,
}

impl From<Gym> for Sprite {
    fn from(frame: Gym) -> Sprite {
        Sprite::frame(sheet!("gym.bmp"), frame as i32)
    }
}
