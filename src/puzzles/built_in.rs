//! The levels under `levels/`, which are compiled in.

use super::kind::PuzzleKind;
use crate::text::{Phrase, levels};

static ASSIGNMENTS: &[BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/assignments.rs"));
static CHAPTERS: &[BuiltInChapter] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

#[derive(Debug)]
pub struct BuiltInLevel {
    /// Under `levels/`.
    pub path: &'static str,
    pub text: &'static str,
    title: Option<&'static Phrase>,
    hint: Option<&'static Phrase>,
}

impl BuiltInLevel {
    /// The phrase of its `title` or `hint` line.
    pub fn phrase(&self, key: &str) -> Option<&'static Phrase> {
        match key {
            "title" => self.title,
            "hint" => self.hint,
            _ => None,
        }
    }
}

/// A folder `levels/PUZZLE/N/`.
#[derive(Debug)]
pub struct BuiltInChapter {
    puzzle: &'static str,
    /// From the folder's file `title`.
    pub title: &'static Phrase,
    pub levels: &'static [BuiltInLevel],
}

macro_rules! default_levels {
    (() $($variant:ident $name:ident $about:literal)*) => {
        /// A puzzle's first screen, as its assignment sets it.
        pub fn default_level(kind: PuzzleKind) -> &'static str {
            match kind {
                $(PuzzleKind::$variant => include_str!(concat!("../../levels/", stringify!($name), ".txt"))),*
            }
        }
    };
}

puzzle_list!(default_levels, ());

/// A puzzle's chapters, in order.
pub fn chapters(kind: PuzzleKind) -> impl Iterator<Item = &'static BuiltInChapter> {
    CHAPTERS.iter().filter(move |chapter| chapter.puzzle == kind.id())
}

/// The assignments and the chapters' levels, of every puzzle.
pub fn all_levels() -> impl Iterator<Item = &'static BuiltInLevel> {
    ASSIGNMENTS.iter().chain(CHAPTERS.iter().flat_map(|chapter| chapter.levels))
}
