//! The titles and hints of the built-in levels, and the chapters' titles, as `build.rs` found them.

use super::phrase::{Phrase, Space};

pub static ALL: &[&Phrase] = include!(concat!(env!("OUT_DIR"), "/level_phrases.rs"));

pub(super) fn phrases() -> Vec<&'static Phrase> {
    ALL.to_vec()
}

pub(super) fn notes() -> Vec<&'static str> {
    let note = |phrase: &&Phrase| match phrase.key.rsplit_once(' ') {
        Some((_, "title")) => "A level's title.",
        Some(_) => "A level's lesson, above its board.",
        None => "The title of a chapter of levels.",
    };
    ALL.iter().map(note).collect()
}
