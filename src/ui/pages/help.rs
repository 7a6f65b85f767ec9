//! A puzzle's rules and keys: on one page, or on several where the window is small.

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, font, pt};
use crate::host::Platform;
use crate::puzzles::{Direction, PuzzleKind};
use crate::store::Profile;
use crate::text::{Lang, Message, Phrase, ui as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui, draw_well};
use crate::ui::{Input, Key, browser_keys};

const WIDTH: i32 = 612;
/// The least width for three columns of shortcuts.
const THREE_COLUMNS: i32 = 580;
const GAP: i32 = 8;
/// It runs a program, which a browser cannot.
const RUN_KEY: &str = "F9";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Turn { forwards: bool },
}

pub struct Help {
    kind: PuzzleKind,
    paragraphs: [&'static Phrase; 2],
    page: usize,
    /// How many there were when it was last drawn.
    pages: usize,
}

/// A wrapped line, and where it goes.
struct Line<'a> {
    page: usize,
    y: i32,
    text: &'a str,
    colour: Colour,
}

impl Help {
    pub fn new(kind: PuzzleKind, paragraphs: [&'static Phrase; 2]) -> Help {
        Help { kind, paragraphs, page: 0, pages: 1 }
    }

    /// Breaks the text into pages of that size, between paragraphs where that is possible.
    fn lines(&self, lang: Lang, width: i32, height: i32) -> Vec<Line<'static>> {
        let (mut lines, mut page, mut y, pitch) = (Vec::new(), 0, 0, Font::Normal.height());
        for (paragraph, colour) in self.paragraphs.into_iter().zip([PAPER, YELLOW]) {
            for part in paragraph.get(lang).lines() {
                let wrapped: Vec<&str> = font::wrap(part, Font::Normal.columns(width)).collect();
                for (index, &text) in wrapped.iter().enumerate() {
                    let kept_together = if index == 0 { wrapped.len() as i32 } else { 1 };
                    if y > 0 && y + kept_together * pitch > height {
                        (page, y) = (page + 1, 0);
                    }
                    lines.push(Line { page, y, text, colour });
                    y += pitch;
                }
                y += GAP;
            }
        }
        lines
    }
}

fn draw_shortcuts(picture: &mut Picture, well: Rect, shortcuts: &[&str], columns: usize, font: Font) {
    draw_well(picture, well, NIGHT);
    let rows = shortcuts.len().div_ceil(columns);
    for (index, shortcut) in shortcuts.iter().enumerate() {
        let mut cell = well.pad(6, 4).cell(columns, rows, index % rows * columns + index / rows);
        let (key, meaning) = shortcut.split_once(' ').unwrap_or_default();
        picture.label(cell.cut_left(7 * font.width()), key, font, YELLOW);
        let font = if font.measure(meaning) <= cell.w { font } else { Font::Small };
        picture.label(cell, meaning, font, PAPER);
    }
}

impl Page for Help {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let keys = browser_keys::rename(ui.words(text::SHARED_KEYS), ui.platform);
        let is_offered = |line: &&str| ui.platform == Platform::Desktop || !line.starts_with(RUN_KEY);
        let shortcuts: Vec<&str> = keys.lines().filter(is_offered).collect();
        let well_height = shortcuts.len().div_ceil(3) as i32 * (Font::Small.height() + 1) + 8;
        let (most_width, most_height) = ui.dialog_room();
        let mut lines = self.lines(ui.lang, WIDTH.min(most_width), i32::MAX);
        let height = lines.last().map_or(0, |last| last.y) + Font::Normal.height() + GAP + well_height;
        let title = Message::labelled(text::HELP, self.kind.name());
        let mut inside = ui.dialog((WIDTH, height), title, Action::Close);
        if height <= most_height && THREE_COLUMNS <= most_width {
            (self.page, self.pages) = (0, 1);
            draw_shortcuts(ui.picture, inside.cut_bottom(well_height), &shortcuts, 3, Font::Small);
        } else {
            let [previous, middle, next] = inside.cut_bottom(ROW).columns();
            lines = self.lines(ui.lang, inside.w, inside.h);
            // The shortcuts have the last page to themselves.
            self.pages = lines.last().map_or(0, |last| last.page + 1) + 1;
            self.page = self.page.min(self.pages - 1);
            if self.page + 1 == self.pages {
                draw_shortcuts(ui.picture, inside.pad(0, 2), &shortcuts, 2, Font::Normal);
            }
            ui.button(
                previous,
                Button::icon(Action::Turn { forwards: false }, Icon::Left, text::PREVIOUS_PAGE),
            );
            ui.picture.label_centred(
                middle,
                &format!("{}/{}", self.page + 1, self.pages),
                Font::Normal,
                PAPER,
            );
            ui.button(next, Button::icon(Action::Turn { forwards: true }, Icon::Right, text::NEXT_PAGE));
        }
        for line in lines.iter().filter(|line| line.page == self.page) {
            ui.picture.text(inside.corner() + pt(0, line.y), line.text, Font::Normal, line.colour);
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Turn { forwards: true } => self.page = (self.page + 1) % self.pages,
            Action::Turn { forwards: false } => {
                self.page = self.page.checked_sub(1).unwrap_or(self.pages - 1)
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let action = match (input, input.key()) {
            _ if input.confirms() => Action::Close,
            (Input::Click(_), _) | (_, Some(Key::Function(5))) => Action::Close,
            (Input::Wheel(_) | Input::Swipe { .. }, _) => Action::Turn { forwards: input.leads_onward() },
            (_, Some(Key::PageDown | Key::Arrow(Direction::Right))) => Action::Turn { forwards: true },
            (_, Some(Key::PageUp | Key::Arrow(Direction::Left))) => Action::Turn { forwards: false },
            _ => return false,
        };
        self.act(action, cx);
        true
    }

    fn status(&self) -> Message {
        text::HELP_STATUS.into()
    }
}
