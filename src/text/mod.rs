//! Every message, in English, Hungarian, Slovak and Slovenian.
//!
//! A [`Phrase`] holds the four wordings side by side, so none can be missing. A [`Message`] is a
//! phrase with its arguments; it becomes a string only when it is shown, in the language of that
//! moment.
//!
//! In a wording, `{0}` is the first argument, and `{0:move|moves}` is the form that goes with that
//! number. English lists two forms (1, other), Slovak three (1, 2–4, other) and Slovenian four
//! (1, 2, 3–4, other). Hungarian nouns stay singular after a number.

mod lang;
mod message;

pub use lang::Lang;
pub use message::{Arg, Message, Phrase, Space};

/// Declares phrases as `NAME Space "English" "Hungarian" "Slovak" "Slovenian";`.
macro_rules! phrases {
    ($($name:ident $space:ident $en:literal $hu:literal $sk:literal $sl:literal;)*) => {
        $(pub const $name: &super::Phrase = &super::Phrase {
            key: stringify!($name),
            space: super::Space::$space,
            wordings: [$en, $hu, $sk, $sl],
        };)*
        pub const ALL: &[&super::Phrase] = &[$($name),*];
    };
}

/// Declares the phrase tables, so that none can be left out of [`all_phrases`].
macro_rules! tables {
    ($($table:ident),*) => {
        $(pub mod $table;)*
        /// Every phrase of every table.
        pub fn all_phrases() -> impl Iterator<Item = &'static Phrase> {
            [$($table::ALL),*].into_iter().flatten().copied()
        }
    };
}

tables!(
    cli,
    console,
    worksheet,
    editor,
    files,
    gymnasts,
    gymnasts_screen,
    input,
    knight,
    knight_screen,
    knight_solver,
    robot,
    robot_screen,
    robot_solver,
    saving,
    snail,
    snail_screen,
    snail_solver,
    ui,
    watch
);

/// Builds a [`Message`] from a phrase and its arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($phrase:expr $(, $arg:expr)* $(,)?) => {
        $crate::text::Message::new($phrase, vec![$($crate::text::Arg::from($arg)),*])
    };
}
