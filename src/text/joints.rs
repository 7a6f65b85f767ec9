//! Patterns that join messages. They have no words, and so are not in the translation files.

use super::phrase::{Phrase, Space};

pub const VERBATIM: &Phrase = &Phrase::new("text", Space::Page, "{0}");
pub const LABELLED: &Phrase = &Phrase::new("labelled", Space::Status, "{0}: {1}");
pub const TWO_SENTENCES: &Phrase = &Phrase::new("then", Space::Status, "{0} {1}");
pub const TWO_LINES: &Phrase = &Phrase::new("then_line", Space::Status, "{0}\n{1}");

pub const ALL: [&Phrase; 4] = [VERBATIM, LABELLED, TWO_SENTENCES, TWO_LINES];
