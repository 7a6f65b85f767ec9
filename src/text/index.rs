//! The phrases of all tables together.

use super::phrase::Phrase;

macro_rules! join_tables {
    (($($shared:ident)*) $($variant:ident $name:ident $about:literal)*) => {
        /// Every phrase that can be translated.
        pub fn all_phrases() -> impl Iterator<Item = &'static Phrase> {
            [$(super::$name::phrases(),)* $(super::$shared::phrases()),*].concat().into_iter()
        }

        /// The translator's note on each of [`all_phrases`]. The game does not call this, and so
        /// does not carry the notes.
        pub fn all_notes() -> impl Iterator<Item = &'static str> {
            [$(super::$name::notes(),)* $(super::$shared::notes()),*].concat().into_iter().map(str::trim)
        }
    };
}

table_list!(join_tables);
