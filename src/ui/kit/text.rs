//! Paragraphs that wrap, and labels that shrink to fit.

use super::ui::Ui;
use super::view::{View, Widget};
use crate::gfx::font::legible;
use crate::gfx::palette::PAPER;
use crate::gfx::{Colour, Font, Picture, Rect};
use crate::text::{Message, fit};
use crate::ui::frame_info::FrameInfo;
use std::cell::OnceCell;

/// A paragraph goes onto a line of its own rather than be narrower.
const LEAST_PARAGRAPH_WIDTH: i32 = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
}

/// The largest font, up to `largest`, in which no word has to be broken or left out.
pub(super) fn fitting_font(words: &str, rect: Rect, largest: Font) -> Option<Font> {
    let fits = |font: &Font| {
        let columns = font.columns(rect.w);
        let rows = (rect.h / font.height()).max(1) as usize;
        words.split(' ').all(|word| word.chars().count() <= columns)
            && fit::wrap(words, columns).nth(rows).is_none()
    };
    [Font::Large, Font::Normal, Font::Small]
        .into_iter()
        .filter(|font| font.width() <= largest.width())
        .find(fits)
}

/// Halfway down `rect`. What fits in no font is cut short.
pub(super) fn draw_label(
    picture: &mut Picture,
    rect: Rect,
    words: &str,
    largest: Font,
    colour: Colour,
    align: Align,
) {
    let (font, lines) = match fitting_font(words, rect, largest) {
        Some(font) => (font, fit::wrap(words, font.columns(rect.w)).collect()),
        None => (Font::Small, vec![words]),
    };
    let block = Rect::around(rect.centre(), rect.w, lines.len() as i32 * font.height());
    for (index, line) in lines.iter().enumerate() {
        let place = block.cell(1, lines.len(), index);
        match align {
            Align::Left => picture.label(place, line, font, colour),
            Align::Centre => picture.label_centred(place, line, font, colour),
        }
    }
}

/// A message, which is put into words once however often it is measured.
pub(super) struct Words {
    message: Message,
    is_one_line: bool,
    rendered: OnceCell<String>,
}

impl Words {
    pub fn line(message: Message) -> Words {
        Words { message, is_one_line: true, rendered: OnceCell::new() }
    }

    pub fn message(&self) -> Message {
        self.message.clone()
    }

    pub fn get(&self, frame: &FrameInfo) -> &str {
        self.rendered.get_or_init(|| {
            let is_blank = |c: char| c.is_control() && (self.is_one_line || c != '\n');
            legible(&frame.words(&self.message)).replace(is_blank, " ")
        })
    }
}

struct Label {
    words: Words,
    font: Font,
    colour: Colour,
    align: Align,
}

impl Widget for Label {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.font.measure(self.words.get(frame))
    }

    fn height(&self, _: i32, _: &FrameInfo) -> i32 {
        self.font.height()
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        draw_label(ui.picture, rect, self.words.get(ui.frame), self.font, self.colour, self.align);
    }
}

/// One line. Where it gets too little room it takes a smaller font, and then is cut short.
pub fn label<'a, A>(message: impl Into<Message>, font: Font, colour: Colour) -> View<'a, A> {
    View::of(Label { words: Words::line(message.into()), font, colour, align: Align::Left })
}

pub fn centred_label<'a, A>(message: impl Into<Message>, font: Font, colour: Colour) -> View<'a, A> {
    View::of(Label { words: Words::line(message.into()), font, colour, align: Align::Centre }).wide()
}

struct Paragraph {
    words: Words,
    font: Font,
    colour: Colour,
}

impl Widget for Paragraph {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.font.measure(self.words.get(frame)).min(LEAST_PARAGRAPH_WIDTH)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        fit::wrap(self.words.get(frame), self.font.columns(width)).count() as i32 * self.font.height()
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let place = Rect::around(rect.centre(), rect.w, self.height(rect.w, ui.frame).min(rect.h));
        ui.picture.paragraph(place, self.words.get(ui.frame), self.font, self.colour);
    }
}

/// On as many lines as it needs.
pub fn text<'a, A>(message: impl Into<Message>, font: Font, colour: Colour) -> View<'a, A> {
    let words = Words { is_one_line: false, ..Words::line(message.into()) };
    View::of(Paragraph { words, font, colour }).wide()
}

pub fn paragraph<'a, A>(message: impl Into<Message>) -> View<'a, A> {
    text(message, Font::Normal, PAPER)
}

pub fn small_print<'a, A>(message: impl Into<Message>) -> View<'a, A> {
    text(message, Font::Small, PAPER)
}
