//! The keys and the pointer in the editor.

use super::buffer::{Buffer, EditKind};
use super::listing::{Caret, LineMarks, Listing};
use crate::host::Millis;
use crate::msg;
use crate::puzzles::Direction;
use crate::store::code::CODE_LIMIT;
use crate::text::{course, ui};
use crate::ui::frame_info::{DOUBLE_CLICK, FrameInfo};
use crate::ui::kit::{View, canvas};
use crate::ui::outbox::Outbox;
use crate::ui::{Input, Key, KeyPress};

/// What a phone's keyboard lacks, or hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchKey {
    Indent,
    Sign(char),
    Arrow(Direction),
    Undo,
}

impl TouchKey {
    pub fn input(self) -> Input {
        match self {
            TouchKey::Indent => Input::press(Key::Tab),
            TouchKey::Sign(sign) => Input::Text(sign),
            TouchKey::Arrow(direction) => Input::press(Key::Arrow(direction)),
            TouchKey::Undo => Input::press(Key::Ctrl('z')),
        }
    }
}

pub struct CodeEditor {
    buffer: Buffer,
    listing: Listing,
    /// The column that the up and down keys keep to.
    column: Option<usize>,
    is_dragging: bool,
    /// Its time and its place in the text.
    last_click: Option<(Millis, usize)>,
}

impl CodeEditor {
    /// Undo leads back through the `earlier` texts.
    pub fn new(text: &str, earlier: &[String]) -> CodeEditor {
        let buffer = Buffer::new(text, earlier);
        CodeEditor { buffer, listing: Listing::default(), column: None, is_dragging: false, last_click: None }
    }

    pub fn text(&self) -> String {
        self.buffer.text()
    }

    /// Says whether it fits.
    pub fn set(&mut self, text: &str, outbox: &mut Outbox) -> bool {
        let before = self.buffer.selection();
        self.buffer.select(0..usize::MAX);
        let fits = self.insert(text, EditKind::Other, outbox);
        self.buffer.select(if fits { 0..0 } else { before });
        fits
    }

    fn has_room(&self, count: usize, outbox: &mut Outbox) -> bool {
        let fits = self.buffer.chars().len() - self.buffer.selection().len() + count <= CODE_LIMIT;
        if !fits {
            outbox.refuse(msg!(ui::FIELD_FULL, CODE_LIMIT));
        }
        fits
    }

    fn insert(&mut self, text: &str, kind: EditKind, outbox: &mut Outbox) -> bool {
        let fits = self.has_room(text.chars().count(), outbox);
        if fits {
            self.buffer.replace(self.buffer.selection(), text, kind);
        }
        fits
    }

    /// Says whether the input scrolled it.
    pub fn scroll(&mut self, input: &Input, frame: &FrameInfo) -> bool {
        !self.is_dragging && self.listing.scroll(input, frame.pointer)
    }

    /// Says whether the input was meant for it.
    pub fn input(&mut self, input: &Input, frame: &FrameInfo, outbox: &mut Outbox) -> bool {
        let index_at = |at| {
            let (line, column) = self.listing.place_at(at);
            self.buffer.index_at(line, column)
        };
        match input {
            // A phone makes these of the plain ones by itself, and Python knows only those.
            Input::Text('\u{201c}'..='\u{201e}') => _ = self.insert("\"", EditKind::Typing, outbox),
            Input::Text('\u{2018}'..='\u{201a}') => _ = self.insert("'", EditKind::Typing, outbox),
            Input::Text(c) | Input::TextRepeat(c) => {
                _ = self.insert(&c.to_string(), EditKind::Typing, outbox)
            }
            Input::Paste(text) => _ = self.insert(text, EditKind::Other, outbox),
            Input::Click(at) if self.listing.contains(*at) => {
                let index = index_at(*at);
                let earlier = self.last_click.replace((frame.now, index));
                self.is_dragging =
                    !earlier.is_some_and(|(time, place)| place == index && frame.now < time + DOUBLE_CLICK);
                self.buffer.select(if self.is_dragging { index..index } else { self.buffer.word_at(index) });
            }
            Input::Drag(at) if self.is_dragging => self.buffer.move_to(index_at(*at), true),
            Input::Release => return std::mem::take(&mut self.is_dragging),
            Input::Key(press) => return self.key(*press, outbox),
            _ => return false,
        }
        self.column = None;
        true
    }

    fn move_by_lines(&mut self, lines: isize, column: Option<usize>, is_selecting: bool) {
        let (line, own_column) = self.buffer.place_of(self.buffer.caret);
        let column = *self.column.insert(column.unwrap_or(own_column));
        let index = line.checked_add_signed(lines).map_or(0, |line| self.buffer.index_at(line, column));
        self.buffer.move_to(index, is_selecting);
    }

    fn key(&mut self, KeyPress { key, shift, .. }: KeyPress, outbox: &mut Outbox) -> bool {
        let column = self.column.take();
        let page = self.listing.lines_in_view() as isize;
        let selection = self.buffer.selection();
        let caret = self.buffer.caret;
        let line = self.buffer.line_at(caret);
        let first_word = line.start + self.buffer.indentation(caret);
        let collapses = !selection.is_empty() && !shift;
        match key {
            Key::Arrow(Direction::Left) if collapses => self.buffer.move_to(selection.start, false),
            Key::Arrow(Direction::Right) if collapses => self.buffer.move_to(selection.end, false),
            Key::Arrow(Direction::Left) => self.buffer.move_to(caret.saturating_sub(1), shift),
            Key::Arrow(Direction::Right) => self.buffer.move_to(caret + 1, shift),
            Key::Arrow(Direction::Up) => self.move_by_lines(-1, column, shift),
            Key::Arrow(Direction::Down) => self.move_by_lines(1, column, shift),
            Key::PageUp => self.move_by_lines(-page, column, shift),
            Key::PageDown => self.move_by_lines(page, column, shift),
            Key::Home => {
                self.buffer.move_to(if caret == first_word { line.start } else { first_word }, shift)
            }
            Key::End => self.buffer.move_to(line.end, shift),
            Key::Enter | Key::Tab if !shift && !self.has_room(1, outbox) => {}
            Key::Enter => self.buffer.break_line(),
            Key::Tab => self.buffer.indent(!shift),
            Key::Backspace => self.buffer.erase_back(),
            Key::Delete => self.buffer.erase(caret..caret + 1),
            Key::Ctrl('a') => self.buffer.select(0..usize::MAX),
            Key::Ctrl('z') => self.buffer.undo(shift),
            Key::Ctrl('y') => self.buffer.undo(true),
            Key::Ctrl(letter @ ('c' | 'x')) if !selection.is_empty() => {
                if outbox.copy(String::from_iter(&self.buffer.chars()[selection.clone()])) && letter == 'x' {
                    self.buffer.replace(selection, "", EditKind::Other);
                }
            }
            _ => return false,
        }
        true
    }

    pub fn view<A>(&mut self, marks: LineMarks, has_keys: bool) -> View<'_, A> {
        canvas(move |ui, area| {
            let is_active = has_keys && !ui.has_focus();
            let caret =
                is_active.then(|| Caret { index: self.buffer.caret, selection: self.buffer.selection() });
            ui.picture.note_target(area, course::CODE.get(ui.frame.lang));
            self.listing.draw(self.buffer.chars(), marks, caret, ui.picture, area);
        })
    }
}
