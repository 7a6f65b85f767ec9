//! The pixel art of `assets/`: strips of frames, each a tile wide.

use super::{Bitmap, Sprite};
use std::sync::{Arc, LazyLock};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The robot's bitmaps: facing up, right, down and left.
pub const ROBOT_FILES: [&str; 4] = ["r1.bmp", "r2.bmp", "r3.bmp", "r4.bmp"];

/// The art is part of the program, so a fault in it is a fault of the build.
fn decode(name: &str) -> Arc<Bitmap> {
    let (_, bytes) =
        FILES.iter().find(|(file, _)| *file == name).unwrap_or_else(|| panic!("no assets/{name}"));
    Arc::new(Bitmap::from_bmp(bytes).unwrap_or_else(|cause| panic!("assets/{name}: {cause}")))
}

/// A sheet, decoded when it is first drawn.
macro_rules! sheet {
    ($name:literal) => {{
        static SHEET: LazyLock<Arc<Bitmap>> = LazyLock::new(|| decode($name));
        &*SHEET
    }};
}

pub type RobotArt = [Arc<Bitmap>; 4];

pub fn robot() -> &'static RobotArt {
    static ROBOT: LazyLock<RobotArt> = LazyLock::new(|| ROBOT_FILES.map(decode));
    &ROBOT
}

pub fn window_icon() -> &'static Bitmap {
    sheet!("icon.bmp")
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
}

impl From<MazeTile> for Sprite {
    fn from(frame: MazeTile) -> Sprite {
        Sprite::frame(sheet!("maze.bmp"), frame as i32)
    }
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

/// The frames of `snail.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garden {
    Crawl,
    Stretch,
    Happy,
    House,
    Lettuce,
}

impl From<Garden> for Sprite {
    fn from(frame: Garden) -> Sprite {
        Sprite::frame(sheet!("snail.bmp"), frame as i32)
    }
}

/// The frames of `icons.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Gymnast,
    Robot,
    Knight,
    Snail,
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Levels,
    Watch,
    Help,
    Settings,
    Disk,
    Folder,
    File,
    Star,
    NoStar,
    Play,
    Pause,
    Step,
    Stop,
    Pencil,
    Dice,
    Player,
    Coach,
    Tick,
    Cross,
    Left,
    Right,
    Up,
    Down,
    Plus,
    Minus,
    Camera,
    Trophy,
    Drop,
    Hourglass,
    Copy,
    Paste,
    Replay,
    Eraser,
    Warning,
}

impl From<Icon> for Sprite {
    fn from(frame: Icon) -> Sprite {
        Sprite::frame(sheet!("icons.bmp"), frame as i32)
    }
}
