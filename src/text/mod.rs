//! Every message, and the languages that it can be shown in. Nothing here touches the machine.
//!
//! The tables hold the English. `build.rs` compiles the translations from `locales/*.po`, and
//! [`Languages::add_file`] reads a teacher's. A [`Message`] is a [`Phrase`] with its arguments; it
//! becomes a string only when it is shown, in the language of that moment.
//!
//! `docs/architecture.md` says how to add a phrase, and `docs/formats.md` a language.

#[macro_use]
mod macros;

pub mod accents;
mod decoding;
pub mod fit;
pub mod gettext;
mod index;
mod joints;
mod lang;
mod languages;
mod message;
mod phrase;
mod translation_file;
mod wording;

table_list!(declare_tables);

pub use decoding::decode;
pub use index::{all_notes, all_phrases};
pub use lang::Lang;
pub use languages::Languages;
pub use message::{Arg, Message};
pub use phrase::{Phrase, Space};
