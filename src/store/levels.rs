//! Finding levels: built in, in a teacher's folder, or in a text of unknown kind.

use super::files;
use crate::gfx::art::{self, ROBOT_FILES, RobotArt};
use crate::gfx::bitmap::BITMAP_LIMIT;
use crate::gfx::{Bitmap, TILE};
use crate::msg;
use crate::puzzles::built_in::{self, BuiltInLevel};
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::tokens::lines;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{Message, files as text, input};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use crate::puzzles::built_in::assignment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn { path: &'static str, text: &'static str },
    File(PathBuf),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn { path, .. } => (*path).to_owned(),
            Source::File(path) => files::name_of(path),
        }
    }

    pub fn text(&self) -> Result<Cow<'static, str>, Message> {
        match self {
            Source::BuiltIn { text, .. } => Ok(Cow::Borrowed(text)),
            Source::File(path) => files::read_plain_file(path, LEVEL_LIMIT).map(Cow::Owned),
        }
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Source::BuiltIn { .. } => None,
            Source::File(path) => std::path::absolute(path).ok(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: Message,
    pub levels: Vec<Source>,
}

/// The folders under `levels/PUZZLE/`, in order.
pub fn campaign(kind: PuzzleKind) -> Vec<Chapter> {
    let source = |level: &BuiltInLevel| Source::BuiltIn { path: level.path, text: level.text };
    built_in::chapters(kind)
        .map(|chapter| Chapter {
            name: chapter.title.into(),
            levels: chapter.levels.iter().map(source).collect(),
        })
        .collect()
}

/// The `.txt` files of a folder.
pub fn pack(folder: &Path) -> Result<Chapter, Message> {
    let paths =
        files::list(folder)?.into_iter().filter(|path| files::has_extension(path, "txt") && path.is_file());
    let levels: Vec<Source> = paths.map(Source::File).collect();
    if levels.is_empty() {
        return Err(files::in_file(folder, text::EMPTY_PACK));
    }
    Ok(Chapter { name: msg!(input::VERBATIM, files::name_of(folder)), levels })
}

/// Which puzzle a level's text is for. Lines that fit none are taken for a maze, so that the
/// maze's rules explain what is wrong with it.
pub fn recognise(text: &str, shown: PuzzleKind) -> Result<PuzzleKind, Message> {
    let named = lines(text).take(1000).filter_map(|line| line.split_once(':')).find_map(|(key, value)| {
        PuzzleKind::from_id(value.trim())
            .filter(|_| key.trim_start_matches('\u{feff}').trim().eq_ignore_ascii_case("puzzle"))
    });
    let fits = |kind: &PuzzleKind| {
        let Ok(level) = with_puzzle!(*kind, headless P => P::read_level(text).map(|(level, _)| level)) else {
            return false;
        };
        // A maze that has lost its robot and boxes looks like a knight's board with holes.
        let is_grid = level.lines().len() > 1 && *kind == PuzzleKind::Knight;
        *kind == shown || !is_grid || level.get("given").is_some()
    };
    if let Some(kind) = named.or(Some(shown).filter(fits)) {
        return Ok(kind);
    }
    match PuzzleKind::ALL.into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [] if lines(text.trim()).nth(1).is_none() && !text.contains('+') => Err(msg!(input::NO_SETUP)),
        [] => Ok(PuzzleKind::Robot),
        [only] => Ok(only),
        [first, second, ..] => Err(msg!(input::WHICH_PUZZLE, first.id(), second.id())),
    }
}

/// The robot's bitmaps beside a maze file. Each one that is there but unfit is reported, and the
/// built-in one stands in for it.
pub fn robot_art(maze_file: Option<&Path>) -> (RobotArt, Vec<Message>) {
    let (mut art, mut faults) = (art::robot().clone(), Vec::new());
    for (image, name) in art.iter_mut().zip(ROBOT_FILES) {
        let found =
            maze_file.and_then(Path::parent).and_then(|folder| files::find_ignoring_case(folder, name));
        match found.as_deref().map(|path| (path, read_robot_bitmap(path))) {
            Some((_, Ok(own))) => *image = Arc::new(own),
            Some((path, Err(cause))) => faults.push(msg!(text::BUILT_IN_ROBOT, files::name_of(path), cause)),
            None => {}
        }
    }
    (art, faults)
}

fn read_robot_bitmap(path: &Path) -> Result<Bitmap, Message> {
    if !path.is_file() {
        return Err(msg!(text::NOT_A_BITMAP));
    }
    let image = Bitmap::from_bmp(&files::read_bytes(path, BITMAP_LIMIT)?)?;
    match (image.width, image.height) {
        (TILE, TILE) => Ok(image),
        (width, height) => Err(msg!(text::BITMAP_SIZE, width as u32, height as u32)),
    }
}
