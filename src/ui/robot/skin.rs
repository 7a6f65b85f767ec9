//! The robot's own bitmaps, beside a maze file.

use crate::gfx::bitmap::BITMAP_LIMIT;
use crate::gfx::{Bitmap, TILE};
use crate::host::Storage;
use crate::msg;
use crate::render::robot::art::{self, RobotArt};
use crate::store::files;
use crate::text::{Message, files as files_text};
use std::path::Path;
use std::sync::Arc;

/// Facing up, right, down and left.
const NAMES: [&str; 4] = ["r1", "r2", "r3", "r4"];
/// What drawing programs save unless they are told otherwise.
const OTHER_FORMATS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "webp", "tif", "tiff", "xcf"];

/// Each bitmap that is there but unfit is reported, and the built-in one stands in for it.
pub fn load(storage: &dyn Storage, maze_file: Option<&Path>) -> (RobotArt, Vec<Message>) {
    let mut art = art::robot().clone();
    let mut faults = Vec::new();
    let Some(folder) = maze_file.and_then(Path::parent) else { return (art, faults) };
    let neighbours = files::list(storage, folder).unwrap_or_default();
    for (bitmap, name) in art.iter_mut().zip(NAMES) {
        let wanted = format!("{name}.bmp");
        // Windows hides endings, so renaming `r1.png` there makes `r1.bmp.png`.
        let is_other_format = |path: &Path| {
            path.file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case(name) || stem.eq_ignore_ascii_case(&wanted))
                && OTHER_FORMATS.iter().any(|format| files::has_extension(path, format))
        };
        let (path, read) = match files::find_ignoring_case(storage, folder, &wanted) {
            Some(path) => (path.clone(), read(storage, &path)),
            None => match neighbours.iter().find(|path| is_other_format(path)) {
                Some(path) => (path.clone(), Err(msg!(files_text::ONLY_BMP, wanted.as_str()))),
                None => continue,
            },
        };
        match read {
            Ok(own) => *bitmap = Arc::new(own),
            Err(cause) => faults.push(msg!(files_text::BUILT_IN_ROBOT, files::name_of(&path), cause)),
        }
    }
    (art, faults)
}

fn read(storage: &dyn Storage, path: &Path) -> Result<Bitmap, Message> {
    if !storage.is_file(path) {
        return Err(msg!(files_text::NOT_A_BITMAP));
    }
    let bitmap = Bitmap::from_bmp(&files::read_bytes(storage, path, BITMAP_LIMIT)?)?;
    match (bitmap.width, bitmap.height) {
        (TILE, TILE) => Ok(bitmap),
        (width, height) => Err(msg!(files_text::BITMAP_SIZE, width as u32, height as u32)),
    }
}
