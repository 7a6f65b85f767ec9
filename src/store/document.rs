//! The frame around everything that the game stores: `quadrille KIND VERSION`, lines, `end`.

use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::{excerpt, is_invisible, lines};
use crate::text::{Message, files};

const END: &str = "end";

/// The version of that kind of file that this release writes, and the highest that it reads.
fn version_of(kind: &str) -> u32 {
    match kind {
        "save" | "homework" | "key" => 3,
        "class-homework" | "records" | "settings" | "teacher" => 2,
        _ => 1,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// It cannot be read just now, which says nothing of what is in it. It is not replaced.
    Io(Message),
    /// Written by a later release. Such a file is neither read nor replaced.
    Newer(u32),
    /// Beyond one of the limits, and whole as far as it was read.
    TooLarge(Message),
    Damaged(Message),
}

impl From<Message> for LoadError {
    fn from(cause: Message) -> LoadError {
        LoadError::Damaged(cause)
    }
}

impl From<LoadError> for Message {
    fn from(error: LoadError) -> Message {
        match error {
            LoadError::Newer(version) => msg!(files::NEWER, version),
            LoadError::Io(cause) | LoadError::TooLarge(cause) | LoadError::Damaged(cause) => cause,
        }
    }
}

/// A `key: value` line, or a line of quoted text, whose key is `|`.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

pub const QUOTED: &str = "|";

impl Entry<'_> {
    pub fn unexpected(&self) -> LoadError {
        LoadError::Damaged(at_line(
            self.line,
            msg!(files::UNEXPECTED, excerpt(&format!("{}: {}", self.key, self.value))),
        ))
    }
}

fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The kind and version that a text's first line declares.
pub fn heading(text: &str) -> Option<(&str, u32)> {
    let first = lines(text).map(trim).find(|line| !line.is_empty())?;
    match first.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["quadrille", kind, version] => Some((kind, crate::puzzles::tokens::number(version)?)),
        _ => None,
    }
}

/// The entries of a whole document of that `kind`.
pub fn read<'a>(text: &'a str, kind: &str) -> Result<impl Iterator<Item = Entry<'a>> + use<'a>, LoadError> {
    match heading(text) {
        Some((_, version)) if version > version_of(kind) => return Err(LoadError::Newer(version)),
        Some((found, 1..)) if found == kind => {}
        _ => return Err(msg!(files::NOT_OURS, kind).into()),
    }
    let last = filled(text).last().filter(|(line, _)| *line == END).ok_or_else(|| msg!(files::CUT_SHORT))?.1;
    Ok(entries(text).skip(1).take_while(move |entry| entry.line < last))
}

/// The lines that are not blank, with their numbers.
fn filled(text: &str) -> impl Iterator<Item = (&str, usize)> {
    lines(text).map(trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// Every line as an entry, with no regard to the frame: for a part of a document, or a damaged one.
pub fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    filled(text).map(|(text, line)| {
        let (key, value) = match text.strip_prefix(QUOTED) {
            Some(quoted) => (QUOTED, quoted),
            None => text.split_once(':').unwrap_or((text, "")),
        };
        Entry { line, key, value: value.trim() }
    })
}

/// A document being written.
#[derive(Debug)]
pub struct DocumentBuilder(String);

impl DocumentBuilder {
    pub fn new(kind: &str) -> DocumentBuilder {
        DocumentBuilder::of_version(kind, version_of(kind))
    }

    pub fn of_version(kind: &str, version: u32) -> DocumentBuilder {
        DocumentBuilder(format!("quadrille {kind} {version}\n"))
    }

    /// Lines with no frame, for [`DocumentBuilder::add_part`].
    pub fn part() -> DocumentBuilder {
        DocumentBuilder(String::new())
    }

    pub fn into_part(self) -> String {
        self.0
    }

    pub fn add_part(&mut self, lines: &str) {
        self.append(&[lines]);
    }

    pub fn entry(&mut self, key: &str, value: impl std::fmt::Display) -> &mut DocumentBuilder {
        self.append(&[format!("{key}: {value}").trim_end(), "\n"]);
        self
    }

    pub fn quote(&mut self, text: &str) -> &mut DocumentBuilder {
        text.lines().for_each(|line| self.append(&[QUOTED, " ", line, "\n"]));
        self
    }

    pub fn finish(&mut self) -> String {
        self.append(&[END, "\n"]);
        std::mem::take(&mut self.0)
    }

    /// Growing by an eighth, not doubling, keeps the peak close to the text's own size.
    fn append(&mut self, parts: &[&str]) {
        let bytes = parts.iter().map(|part| part.len()).sum();
        if self.0.capacity() - self.0.len() < bytes {
            self.0.reserve_exact(bytes + 256 + self.0.len() / 8);
        }
        self.0.extend(parts.iter().copied());
    }
}
