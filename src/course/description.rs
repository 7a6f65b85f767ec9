//! The lines of a `step.txt`: keys, their translations, and values that go on in indented lines.

use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::{excerpt, is_invisible, lines};
use crate::text::{Message, step_file};

const TAB: &str = "    ";

pub struct Entry {
    pub line: usize,
    pub key: String,
    pub value: String,
    /// From the lines `KEY.CODE:` that follow it.
    translations: Vec<(String, String)>,
}

impl Entry {
    pub fn fault(&self, cause: impl Into<Message>) -> Message {
        at_line(self.line, cause.into())
    }

    /// Its words in every language that it has. A line break in them is only a space.
    pub fn message(&self) -> Result<Message, Message> {
        if self.value.is_empty() {
            return Err(self.fault(msg!(step_file::EMPTY_VALUE, self.key.as_str())));
        }
        let own = [(String::new(), self.value.clone())];
        let wordings = own.iter().chain(&self.translations).filter(|(_, words)| !words.is_empty());
        Ok(Message::translated(wordings.map(|(code, words)| (code.clone(), as_prose(words))).collect()))
    }
}

/// Only an item of a list begins a new line.
fn as_prose(text: &str) -> String {
    let mut prose = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if !prose.is_empty() {
            prose.push(if line.starts_with("- ") { '\n' } else { ' ' });
        }
        prose += line;
    }
    prose
}

/// What stands after the colon, and the lines under it without the indentation that they share.
fn value_of(first: &str, more: &[String]) -> String {
    let filled = more.iter().filter(|line| !line.is_empty());
    let shared = filled.map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let more = more.iter().map(|line| line.get(shared..).unwrap_or_default());
    let all: Vec<&str> = [first.trim()].into_iter().chain(more).collect();
    all.join("\n").trim_matches('\n').to_owned()
}

fn clean(line: &str) -> String {
    let visible: String = line.chars().filter(|&c| !is_invisible(c)).collect();
    visible.replace('\t', TAB).replace(char::is_whitespace, " ").trim_end().to_owned()
}

pub fn entries(text: &str) -> Result<Vec<Entry>, Message> {
    let numbered = lines(text).map(clean).zip(1..).filter(|(line, _)| !line.starts_with('#'));
    let mut lines = numbered.skip_while(|(line, _)| line.is_empty()).peekable();
    let mut entries: Vec<Entry> = Vec::new();
    while let Some((head, line)) = lines.next() {
        let is_key = |name: &str| name.trim().chars().all(|c| c.is_ascii_alphabetic() || "-._".contains(c));
        let Some((name, first)) = head.split_once(':').filter(|(name, _)| is_key(name)) else {
            return Err(at_line(line, msg!(step_file::NO_KEY, excerpt(&head))));
        };
        let goes_on = |(next, _): &(String, usize)| next.is_empty() || next.starts_with(' ');
        let more: Vec<String> = std::iter::from_fn(|| Some(lines.next_if(goes_on)?.0)).collect();
        let value = value_of(first, &more);
        let name = name.trim().to_lowercase();
        match (name.split_once('.'), entries.last_mut()) {
            (None, _) => entries.push(Entry { line, key: name, value, translations: Vec::new() }),
            (Some((key, code)), Some(last)) if last.key == key => {
                last.translations.push((code.to_owned(), value))
            }
            (Some((key, _)), _) => return Err(at_line(line, msg!(step_file::MISPLACED, name.as_str(), key))),
        }
    }
    Ok(entries)
}
