//! Embeds `levels/`, and makes phrases of its titles and hints.

use crate::{BuildResult, files_in};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Writes the sources that `text::levels` and `puzzles::built_in` include.
pub fn write_tables(folder: &Path, out: &Path) -> BuildResult {
    let mut phrases = Phrases::default();
    // By the length of the folder's name first, so that chapter 10 comes after chapter 9.
    let mut folders: BTreeMap<(usize, String), String> = BTreeMap::new();
    for (name, path) in files_in(folder)?.into_iter().filter(|(name, _)| name.ends_with(".txt")) {
        let text = fs::read_to_string(&path)?;
        let [title, hint] = [("title", "Label"), ("hint", "Status")].map(|(key, space)| {
            let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
            let phrase = value.map(|value| phrases.add(&format!("{name} {key}"), space, value));
            phrase.map_or("None".to_owned(), |phrase| format!("Some({phrase})"))
        });
        let parent = name.rsplit_once('/').map_or("", |(parent, _)| parent);
        writeln!(
            folders.entry((parent.len(), parent.to_owned())).or_default(),
            "BuiltInLevel {{ path: {name:?}, text: {text:?}, title: {title}, hint: {hint} }},"
        )?;
    }
    let assignments = folders.remove(&(0, String::new())).unwrap_or_default();
    let mut chapters = String::new();
    for ((_, chapter), levels) in folders {
        let name = format!("{chapter}/title");
        let title =
            fs::read_to_string(folder.join(&name)).map_err(|error| format!("levels/{name}: {error}"))?;
        let puzzle = chapter.split('/').next().unwrap_or_default();
        let title = phrases.add(&name, "Label", &title);
        writeln!(chapters, "BuiltInChapter {{ puzzle: {puzzle:?}, title: {title}, levels: &[{levels}] }},")?;
    }
    fs::write(out.join("assignments.rs"), format!("&[{assignments}]"))?;
    fs::write(out.join("chapters.rs"), format!("&[{chapters}]"))?;
    fs::write(out.join("level_phrases.rs"), format!("&[{}]", phrases.0.join(",\n")))?;
    Ok(())
}

#[derive(Default)]
struct Phrases(Vec<String>);

impl Phrases {
    /// Returns source that refers to the new phrase.
    fn add(&mut self, name: &str, space: &str, english: &str) -> String {
        let key = format!("levels/{name}");
        self.0.push(format!("&Phrase::new({key:?}, Space::{space}, {:?})", english.trim()));
        format!("levels::ALL[{}]", self.0.len() - 1)
    }
}
