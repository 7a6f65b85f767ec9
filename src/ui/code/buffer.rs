//! The text in the editor, with its selection and what can be undone.

use crate::puzzles::tokens::{is_invisible, lines};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

const INDENT: usize = 4;
const UNDO_LIMIT: usize = 300;

#[derive(Clone)]
struct Snapshot {
    text: String,
    caret: usize,
}

/// Edits of one kind in a row are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditKind {
    Typing,
    Erasing,
    Other,
}

pub struct Buffer {
    chars: Vec<char>,
    pub caret: usize,
    /// The other end of the selection.
    anchor: usize,
    undos: Vec<Snapshot>,
    redos: Vec<Snapshot>,
    latest: EditKind,
}

/// With plain line ends and spaces, and each accent joined to its letter.
fn plain(text: &str) -> Vec<char> {
    let joined = lines(text).collect::<Vec<_>>().join("\n").replace('\t', &" ".repeat(INDENT));
    let visible = joined.nfc().filter(|&c| !is_invisible(c));
    visible.map(|c| if c != '\n' && (c.is_whitespace() || c.is_control()) { ' ' } else { c }).collect()
}

fn is_in_word(c: &char) -> bool {
    c.is_alphanumeric() || *c == '_'
}

impl Buffer {
    /// Undo leads back through the `earlier` texts. The caret is at the end.
    pub fn new(text: &str, earlier: &[String]) -> Buffer {
        let chars = plain(text);
        let others = earlier.iter().filter(|other| *other != text);
        let undos = others.map(|text| Snapshot { text: text.clone(), caret: 0 }).collect();
        Buffer {
            caret: chars.len(),
            anchor: chars.len(),
            chars,
            undos,
            redos: Vec::new(),
            latest: EditKind::Other,
        }
    }

    pub fn chars(&self) -> &[char] {
        &self.chars
    }

    pub fn text(&self) -> String {
        self.chars.iter().collect()
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.move_to(range.start, false);
        self.move_to(range.end, true);
    }

    pub fn move_to(&mut self, index: usize, is_selecting: bool) {
        self.caret = index.min(self.chars.len());
        self.latest = EditKind::Other;
        if !is_selecting {
            self.anchor = self.caret;
        }
    }

    /// Without its end.
    pub fn line_at(&self, index: usize) -> Range<usize> {
        let start = self.chars[..index].iter().rposition(|&c| c == '\n').map_or(0, |end| end + 1);
        start..start + self.chars[start..].iter().take_while(|&&c| c != '\n').count()
    }

    pub fn word_at(&self, index: usize) -> Range<usize> {
        let before = self.chars[..index].iter().rev().take_while(|c| is_in_word(c)).count();
        index - before..index + self.chars[index..].iter().take_while(|c| is_in_word(c)).count()
    }

    /// Its line and column, from 0.
    pub fn place_of(&self, index: usize) -> (usize, usize) {
        (self.chars[..index].iter().filter(|&&c| c == '\n').count(), index - self.line_at(index).start)
    }

    /// The nearest place that the text has.
    pub fn index_at(&self, line: usize, column: usize) -> usize {
        let mut start = 0;
        for (number, text) in self.chars.split(|&c| c == '\n').enumerate() {
            if number == line {
                return start + column.min(text.len());
            }
            start += text.len() + 1;
        }
        self.chars.len()
    }

    /// Of the line at that place.
    pub fn indentation(&self, index: usize) -> usize {
        self.chars[self.line_at(index)].iter().take_while(|&&c| c == ' ').count()
    }

    pub fn replace(&mut self, range: Range<usize>, text: &str, kind: EditKind) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        if kind == EditKind::Other || kind != self.latest {
            self.undos.drain(..self.undos.len().saturating_sub(UNDO_LIMIT));
            self.undos.push(Snapshot { text: self.text(), caret: self.caret });
        }
        self.redos.clear();
        let typed = plain(text);
        let end = range.start + typed.len();
        self.chars.splice(range, typed);
        self.move_to(end, false);
        self.latest = kind;
    }

    /// The new line is indented as this one, and further after a colon.
    pub fn break_line(&mut self) {
        let selection = self.selection();
        let before = &self.chars[self.line_at(selection.start).start..selection.start];
        let opens_block = before.iter().rfind(|&&c| c != ' ') == Some(&':');
        let spaces =
            self.indentation(selection.start).min(before.len()) + if opens_block { INDENT } else { 0 };
        self.replace(selection, &format!("\n{}", " ".repeat(spaces)), EditKind::Other);
    }

    /// In a line's indentation, it goes back by a whole level.
    pub fn erase_back(&mut self) {
        let (_, column) = self.place_of(self.caret);
        let is_in_indentation = (1..=self.indentation(self.caret)).contains(&column);
        let length = if is_in_indentation { (column - 1) % INDENT + 1 } else { 1 };
        self.erase(self.caret.saturating_sub(length)..self.caret);
    }

    /// The selection goes in its place, if there is one.
    pub fn erase(&mut self, range: Range<usize>) {
        let range = if self.selection().is_empty() {
            range.start..range.end.min(self.chars.len())
        } else {
            self.selection()
        };
        self.replace(range, "", EditKind::Erasing);
    }

    /// Moves each line that the selection touches to the next level of indentation, in or out.
    pub fn indent(&mut self, is_inwards: bool) {
        let selection = self.selection();
        let last = if selection.is_empty() { selection.end } else { selection.end - 1 };
        let block = self.line_at(selection.start).start..self.line_at(last).end;
        let depth = self.indentation(selection.start);
        let moved = |line: &[char]| -> String {
            let spaces = line.iter().take_while(|&&c| c == ' ').count();
            match is_inwards {
                true => std::iter::repeat_n(&' ', INDENT - depth % INDENT).chain(line).collect(),
                false => line[spaces.min((depth + INDENT - 1) % INDENT + 1)..].iter().collect(),
            }
        };
        let text = self.chars[block.clone()].split(|&c| c == '\n').map(moved).collect::<Vec<_>>().join("\n");
        let after_caret = block.end.saturating_sub(self.caret);
        self.replace(block.clone(), &text, EditKind::Other);
        match selection.is_empty() {
            true => self.move_to(self.caret.saturating_sub(after_caret).max(block.start), false),
            false => self.select(block.start..self.caret),
        }
    }

    /// Forwards it redoes.
    pub fn undo(&mut self, is_forwards: bool) {
        let now = Snapshot { text: self.text(), caret: self.caret };
        let (from, to) = match is_forwards {
            true => (&mut self.redos, &mut self.undos),
            false => (&mut self.undos, &mut self.redos),
        };
        if let Some(Snapshot { text, caret }) = from.pop() {
            to.push(now);
            self.chars = plain(&text);
            self.move_to(caret, false);
        }
    }
}
