//! The robot's pixel art.

use crate::gfx::art::sheet;
use crate::gfx::{Bitmap, Sprite};
use std::sync::{Arc, LazyLock};

pub fn icon() -> Sprite {
    Sprite::frame(sheet!("tab-robot.bmp"), 0)
}

/// The robot's bitmaps: facing up, right, down and left.
pub type RobotArt = [Arc<Bitmap>; 4];

pub fn robot() -> &'static RobotArt {
    static ROBOT: LazyLock<RobotArt> = LazyLock::new(|| {
        [sheet!("r1.bmp"), sheet!("r2.bmp"), sheet!("r3.bmp"), sheet!("r4.bmp")].map(Arc::clone)
    });
    &ROBOT
}

/// The frames of `maze.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeTile {
    Wall,
    CrackedWall,
    Floor,
    WornFloor,
    Pad,
    Crate,
    OnPad,
    Clamps,
    Flag,
    Sand,
    /// It points up.
    Arrow,
    Plate,
    ShutDoor,
    OpenDoor,
    /// Over a box on a plate.
    OnPlate,
}

impl From<MazeTile> for Sprite {
    fn from(frame: MazeTile) -> Sprite {
        Sprite::frame(sheet!("maze.bmp"), frame as i32)
    }
}
