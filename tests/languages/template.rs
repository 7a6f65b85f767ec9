//! `locales/` is in step with the source. `scripts/locales` runs the first test to renew it.

use crate::common::project_path;
use quadrille::text::gettext::po;
use quadrille::text::{Languages, Space, all_notes, all_phrases};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const HEADER: &str = r#"# The template for translating Quadrille. docs/formats.md explains how.
# Keep each {0}, {1} and so on: the game puts a number or a name in its place.
# The English is model-written. This file has the same licence as the game.
msgid ""
msgstr ""
"Project-Id-Version: Quadrille\n"
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: en\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"#;

fn place(space: Space) -> Option<&'static str> {
    match space {
        Space::Tab => Some("On a tab or a small label"),
        Space::Button => Some("On a button, or beside a figure"),
        Space::Label => Some("A heading or a short line"),
        Space::Coach => Some("One line in the window"),
        Space::Status => Some("One or two lines in the window"),
        Space::Page => None,
    }
}

fn template() -> String {
    let mut text = HEADER.to_owned();
    for (phrase, note) in all_phrases().zip(all_notes()) {
        let limit = phrase.space.characters();
        let room = match (place(phrase.space), phrase.key.split("::").next()) {
            (Some(place), _) => format!("{place}: at most {limit} characters."),
            (None, Some("cli" | "console" | "help")) => "Printed in the terminal.".to_owned(),
            (None, _) => format!("Wrapped over several lines: at most {limit} characters."),
        };
        text.push('\n');
        text.extend([note, &room].iter().filter(|line| !line.is_empty()).map(|line| format!("#. {line}\n")));
        if phrase.english.contains('{') {
            // With this flag, Poedit and msgfmt check the placeholders.
            text += "#, python-brace-format\n";
        }
        text += &format!("msgctxt {:?}\nmsgid {:?}\n", phrase.key, phrase.english);
        text += &match phrase.plural {
            Some((_, plural)) => format!("msgid_plural {plural:?}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n"),
            None => "msgstr \"\"\n".to_owned(),
        };
    }
    text
}

fn shipped_files() -> Vec<PathBuf> {
    let languages = Languages::built_in();
    languages.iter().skip(1).map(|lang| project_path(&format!("locales/{}.po", lang.code()))).collect()
}

#[test]
fn the_template_matches_the_source() {
    let path = project_path("locales/quadrille.pot");
    if std::env::var_os("QUADRILLE_RENEW_TEMPLATE").is_some() {
        fs::write(&path, template()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == template(), "run scripts/locales");
}

#[test]
fn each_translation_matches_the_template_and_has_no_faults() {
    let originals = |text: &str| -> Vec<_> {
        po::parse(text)
            .entries
            .into_iter()
            .map(|entry| (entry.context, entry.english, entry.english_plural))
            .collect()
    };
    for path in shipped_files() {
        let text = fs::read_to_string(&path).unwrap();
        assert!(originals(&text) == originals(&template()), "{path:?}: run scripts/locales");
        assert_eq!(crate::with_file(path.to_str().unwrap(), &text).1, [""; 0]);
    }
}

#[test]
fn msgfmt_accepts_every_file_without_a_warning() {
    for path in shipped_files().into_iter().chain([project_path("locales/quadrille.pot")]) {
        let output = Command::new("msgfmt").args(["-c", "-o", "-"]).arg(&path).output();
        let output = output.expect("msgfmt, which `scripts/setup test` installs");
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{path:?}"
        );
    }
}

#[test]
fn every_placeholder_is_explained_to_the_translator() {
    assert_eq!(all_phrases().count(), all_notes().count());
    for (phrase, note) in all_phrases().zip(all_notes()) {
        for placeholder in (0..10).map(|index| format!("{{{index}}}")) {
            assert_eq!(phrase.english.contains(&placeholder), note.contains(&placeholder), "{}", phrase.key);
        }
    }
}
