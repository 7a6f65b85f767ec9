//! A one-line text field with a caret and a selection.

use super::text::{Align, draw_label};
use super::ui::Ui;
use super::view::{View, Widget};
use crate::gfx::palette::*;
use crate::gfx::{Font, Pt, Rect};
use crate::msg;
use crate::puzzles::Direction;
use crate::puzzles::tokens::is_invisible;
use crate::text::Phrase;
use crate::text::ui;
use crate::ui::frame_info::FrameInfo;
use crate::ui::outbox::{HostRequest, Outbox};
use crate::ui::{Input, Key};
use std::ops::Range;

const FONT: Font = Font::Normal;
const MARGIN: i32 = 5;

/// What a drag does.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Select,
    /// A finger holds the character with that index.
    Scroll(usize),
}

#[derive(Clone, Debug)]
pub struct TextField {
    chars: Vec<char>,
    limit: usize,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// The first character in view.
    scroll: usize,
    /// What was last brought into view. The player may scroll away from it until it moves.
    followed: Option<usize>,
    /// Where it was last drawn.
    rect: Rect,
    grip: Option<Grip>,
    /// The character that an error points at, until the text changes.
    flaw: Option<usize>,
    lit: Option<usize>,
    revision: u64,
}

impl TextField {
    /// A field for at most `limit` characters.
    pub fn new(limit: usize) -> TextField {
        let rect = Rect::default();
        TextField {
            chars: Vec::new(),
            limit,
            caret: 0,
            anchor: 0,
            scroll: 0,
            followed: None,
            rect,
            grip: None,
            flaw: None,
            lit: None,
            revision: 0,
        }
    }

    pub fn text(&self) -> String {
        self.chars.iter().collect()
    }

    /// Changes whenever the player edits the text.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn contains(&self, point: Pt) -> bool {
        self.rect.contains(point)
    }

    pub fn set(&mut self, text: &str) {
        self.chars = text.chars().collect();
        self.move_caret(usize::MAX, false);
        self.scroll = 0;
        self.flaw = None;
    }

    /// After this, typing replaces the text.
    pub fn select_all(&mut self) {
        self.anchor = 0;
        self.caret = self.chars.len();
    }

    /// Marks a character, counted from 0, and puts the caret behind it.
    pub fn point_at(&mut self, index: usize) {
        self.move_caret(index + 1, false);
        self.flaw = Some(index);
    }

    /// Highlights a character, counted from 0, and brings it into view. The caret stays where it is.
    pub fn light(&mut self, index: Option<usize>) {
        self.lit = index;
    }

    /// Marks a character, counted from 0, until the text changes.
    pub fn mark_flaw(&mut self, index: Option<usize>) {
        self.flaw = index;
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    fn move_caret(&mut self, to: usize, selecting: bool) {
        self.caret = to.min(self.chars.len());
        self.followed = None;
        if !selecting {
            self.anchor = self.caret;
        }
    }

    fn replace(&mut self, range: Range<usize>, text: &str, outbox: &mut Outbox) {
        let typed =
            || text.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_control() { ' ' } else { c });
        let count = typed().count();
        if count > 0 && self.chars.len() - range.len() + count > self.limit {
            return outbox.refuse(msg!(ui::FIELD_FULL, self.limit));
        }
        self.chars.splice(range.clone(), typed());
        self.move_caret(range.start + count, false);
        self.flaw = None;
        self.revision += 1;
    }

    fn column_at(&self, point: Pt) -> isize {
        (point.x - self.rect.x - 1).div_euclid(FONT.width()) as isize
    }

    fn index_at(&self, point: Pt) -> usize {
        self.scroll.saturating_add_signed(self.column_at(point))
    }

    /// Says whether the input was meant for the field.
    pub fn input(&mut self, input: &Input, outbox: &mut Outbox) -> bool {
        let selection = self.selection();
        match input {
            Input::Text(c) | Input::TextRepeat(c) => self.replace(selection, &c.to_string(), outbox),
            Input::Paste(text) => self.replace(selection, text.trim_end_matches(['\r', '\n']), outbox),
            Input::Click(at) if self.contains(*at) => {
                self.grip = Some(Grip::Select);
                self.move_caret(self.index_at(*at), false);
                outbox.request(HostRequest::Keyboard);
            }
            Input::Swipe { from, .. } if self.contains(*from) => {
                self.grip = Some(Grip::Scroll(self.index_at(*from)))
            }
            Input::Click(_) | Input::Swipe { .. } => {
                self.grip = None;
                return false;
            }
            Input::Drag(at) => match self.grip {
                Some(Grip::Select) => self.move_caret(self.index_at(*at), true),
                Some(Grip::Scroll(held)) => self.scroll = held.saturating_add_signed(-self.column_at(*at)),
                None => return false,
            },
            Input::Release => return self.grip.take().is_some(),
            Input::Key(press) => return self.key(press.key, press.shift, outbox),
            _ => return false,
        }
        true
    }

    fn key(&mut self, key: Key, shift: bool, outbox: &mut Outbox) -> bool {
        let selection = self.selection();
        let caret = self.caret;
        let collapses = !selection.is_empty() && !shift;
        match key {
            Key::Arrow(Direction::Left) if collapses => self.move_caret(selection.start, false),
            Key::Arrow(Direction::Right) if collapses => self.move_caret(selection.end, false),
            Key::Arrow(Direction::Left) => self.move_caret(caret.saturating_sub(1), shift),
            Key::Arrow(Direction::Right) => self.move_caret(caret + 1, shift),
            Key::Home => self.move_caret(0, shift),
            Key::End => self.move_caret(usize::MAX, shift),
            Key::Ctrl('a') => self.select_all(),
            Key::Ctrl(letter @ ('c' | 'x')) if !selection.is_empty() => {
                if outbox.copy(self.chars[selection.clone()].iter().collect()) && letter == 'x' {
                    self.replace(selection, "", outbox);
                }
            }
            Key::Backspace | Key::Delete if !selection.is_empty() => self.replace(selection, "", outbox),
            Key::Backspace => self.replace(caret.saturating_sub(1)..caret, "", outbox),
            Key::Delete => self.replace(caret..self.chars.len().min(caret + 1), "", outbox),
            _ => return false,
        }
        true
    }

    /// It has the keys whenever no control has them.
    pub fn view<A>(&mut self, placeholder: &'static Phrase) -> View<'_, A> {
        self.view_if(true, placeholder)
    }

    /// For a field that has to share the keys with a board.
    pub fn view_if<A>(&mut self, has_keys: bool, placeholder: &'static Phrase) -> View<'_, A> {
        View::of(FieldView { field: self, placeholder, has_keys }).wide()
    }

    /// The caret does not blink, so that an idle window never wakes.
    fn draw(&mut self, ui: &mut Ui, rect: Rect, placeholder: &str, is_active: bool) {
        let picture = &mut *ui.picture;
        let shown = rect.intersect(picture.clip());
        let is_resized = shown.w != self.rect.w;
        self.rect = shown;
        picture.note_field(rect, placeholder);
        picture.fill(rect.inset(1), if is_active { WHITE } else { SILVER });
        picture.bevel(rect.inset(1), 1, INK, SLATE);
        let line = Rect::new(
            rect.x + MARGIN,
            rect.centre().y - FONT.height() / 2,
            rect.w - 2 * MARGIN,
            FONT.height(),
        );
        let columns = FONT.columns(line.w).max(1);
        let followed = self.lit.map_or(self.caret, |index| index + 1);
        if self.followed.replace(followed) != Some(followed) || is_resized {
            self.scroll = self.scroll.clamp(followed.saturating_sub(columns), followed.saturating_sub(1));
        }
        self.scroll = self.scroll.min(self.chars.len().saturating_sub(columns));
        let cells = |range: Range<usize>| {
            let edge = |index: usize| index.saturating_sub(self.scroll).min(columns) as i32 * FONT.width();
            Rect { x: line.x + edge(range.start), w: edge(range.end) - edge(range.start), ..line }
        };
        if self.chars.is_empty() {
            draw_label(picture, line, placeholder, FONT, STEEL, Align::Left);
        }
        if is_active {
            picture.fill(cells(self.selection()), SKY);
        }
        if let Some(lit) = self.lit.map(|index| cells(index..index + 1)) {
            picture.fill(lit.pad(-1, -2), YELLOW);
            picture.outline(lit.pad(-2, -3), 1, ORANGE);
        }
        if let Some(flaw) = self.flaw.map(|index| cells(index..index + 1)).filter(|flaw| !flaw.is_empty()) {
            picture.fill(flaw, PINK);
            picture.outline(flaw.inset(-2), 2, RED);
        }
        picture.text(
            line.corner(),
            self.chars.iter().skip(self.scroll).take(columns).collect::<String>(),
            FONT,
            INK,
        );
        // Marks at the edges say that the text goes on.
        for (is_cut, x) in
            [(self.scroll > 0, rect.x + 2), (self.scroll + columns < self.chars.len(), rect.right() - 4)]
        {
            if is_cut {
                picture.fill(Rect { x, w: 2, ..line }.pad(0, -3), ORANGE);
            }
        }
        if is_active && (self.scroll..=self.scroll + columns).contains(&self.caret) {
            picture.fill(Rect { w: 2, ..cells(self.caret..self.caret) }.shifted(Pt { x: -1, y: 0 }), BLUE);
        }
    }
}

struct FieldView<'a> {
    field: &'a mut TextField,
    placeholder: &'static Phrase,
    has_keys: bool,
}

impl Widget for FieldView<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        Font::Small.measure(self.placeholder.get(frame.lang)) + 12
    }

    fn height(&self, _: i32, frame: &FrameInfo) -> i32 {
        frame.layout.target
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let is_active = self.has_keys && !ui.has_focus();
        self.field.draw(ui, rect, self.placeholder.get(ui.frame.lang), is_active);
    }
}
