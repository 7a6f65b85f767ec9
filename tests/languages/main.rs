//! The translations: those that are shipped, and those that a teacher drops in.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod dropped;
mod levels;
mod template;
mod wordings;

use quadrille::text::Languages;

/// The built-in languages and one more file, with its faults in English.
fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> (Languages, Vec<String>) {
    let mut languages = Languages::built_in();
    let faults = languages.add_file(name, bytes.as_ref());
    (languages, faults.iter().map(ToString::to_string).collect())
}

/// An entry of two lines, with no `msgctxt`.
fn entry(english: &str, translation: &str) -> String {
    format!("msgid \"{english}\"\nmsgstr \"{translation}\"\n")
}
