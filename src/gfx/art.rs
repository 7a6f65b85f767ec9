//! The pixel art of `assets/`: strips of frames, each a tile wide.

use super::{Bitmap, Sprite};
use std::sync::Arc;

/// The art is part of the program, so a fault in it is a fault of the build.
pub fn decode(name: &str, deflated: &[u8]) -> Arc<Bitmap> {
    let bytes = miniz_oxide::inflate::decompress_to_vec(deflated).expect("the build script's own output");
    Arc::new(Bitmap::from_own_bmp(&bytes).unwrap_or_else(|cause| panic!("assets/{name}: {cause}")))
}

/// A file of `assets/`, decoded when it is first drawn.
macro_rules! sheet {
    ($name:literal) => {{
        static SHEET: std::sync::LazyLock<std::sync::Arc<$crate::gfx::Bitmap>> =
            std::sync::LazyLock::new(|| {
                $crate::gfx::art::decode($name, include_bytes!(concat!(env!("OUT_DIR"), "/art/", $name)))
            });
        &*SHEET
    }};
}

pub(crate) use sheet;

pub fn window_icon() -> &'static Bitmap {
    sheet!("icon.bmp")
}

/// The frames of `icons.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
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
    Menu,
}

impl From<Icon> for Sprite {
    fn from(frame: Icon) -> Sprite {
        Sprite::frame(sheet!("icons.bmp"), frame as i32)
    }
}
