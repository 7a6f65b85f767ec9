//! The `title` lines of generated levels.
//!
//! A seed must print the same bytes for ever, so these words are fixed in the generators and do not
//! follow the translations. To show a title in another language, the puzzle's table has a phrase
//! with the same English, whose name begins with `GENERATED_`.

use super::difficulty::Difficulty;
use crate::text::{Phrase, all_phrases};
use std::sync::LazyLock;

/// The keys that every generated level has.
pub const KEYS: [&str; 4] = ["title", "title.hu", "title.sk", "title.sl"];

/// A wording for each of [`KEYS`].
#[derive(Clone, Copy, Debug)]
pub struct GeneratedTitle(pub [&'static str; 4]);

impl GeneratedTitle {
    pub fn lines(self) -> String {
        self.lines_ending_in("")
    }

    /// With the numbers that make the level again.
    pub fn numbered_lines(self, difficulty: Difficulty, seed: u64) -> String {
        self.lines_ending_in(&format!(" {}-{seed}", difficulty.number()))
    }

    fn lines_ending_in(self, ending: &str) -> String {
        KEYS.iter().zip(self.0).map(|(key, words)| format!("{key}: {words}{ending}\n")).collect()
    }
}

/// Splits an English title into the phrase that a generator began it with, and the numbers after it.
pub fn recognise(title: &str) -> Option<(&'static Phrase, &str)> {
    static PHRASES: LazyLock<Vec<&Phrase>> =
        LazyLock::new(|| all_phrases().filter(|phrase| phrase.key.contains("::GENERATED_")).collect());
    let words = title.trim_end_matches(|c: char| c.is_ascii_digit() || " -".contains(c));
    PHRASES.iter().find(|phrase| phrase.english == words).map(|&phrase| (phrase, &title[words.len()..]))
}
