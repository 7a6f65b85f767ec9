//! Numbered lines of code that scroll.

use super::colours::colours_of;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, pt};
use crate::ui::kit::Scroller;
use crate::ui::{Input, Key};
use std::ops::Range;

const MARGIN: i32 = 3;
const INDENT: usize = 4;

/// Lines are counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineMarks {
    /// The one that runs.
    pub lit: Option<usize>,
    pub faulty: Option<usize>,
}

pub struct Caret {
    pub index: usize,
    pub selection: Range<usize>,
}

/// It remembers how it was last drawn.
pub struct Listing {
    scroller: Scroller,
    font: Font,
    /// Where the first character was.
    origin: Pt,
    view: Rect,
    /// What was last brought into view, and the height then. The player may scroll away until one changes.
    followed: (LineMarks, Option<usize>, i32),
}

impl Default for Listing {
    fn default() -> Listing {
        let followed = Default::default();
        Listing {
            scroller: Scroller::default(),
            font: Font::Normal,
            origin: Pt::default(),
            view: Rect::default(),
            followed,
        }
    }
}

impl Listing {
    pub fn contains(&self, at: Pt) -> bool {
        self.view.contains(at)
    }

    pub fn lines_in_view(&self) -> usize {
        (self.view.h / self.font.height()).max(1) as usize
    }

    /// The line and the gap between two characters that are nearest, from 0.
    pub fn place_at(&self, at: Pt) -> (usize, usize) {
        let from_origin = at - self.origin;
        let column = (from_origin.x + self.font.width() / 2).max(0) / self.font.width();
        ((from_origin.y.max(0) / self.font.height()) as usize, column as usize)
    }

    /// Says whether the input scrolled.
    pub fn scroll(&mut self, input: &Input, pointer: Option<Pt>) -> bool {
        let is_elsewhere = matches!(input, Input::Wheel(_)) && !pointer.is_some_and(|at| self.contains(at));
        !is_elsewhere && self.scroller.input(input)
    }

    /// For a listing that has no caret.
    pub fn scroll_by_keys(&mut self, input: &Input) -> bool {
        let notches = match input.key() {
            Some(Key::Arrow(way)) => way.offset(),
            Some(Key::PageUp) => (0, -4),
            Some(Key::PageDown) => (0, 4),
            _ => return false,
        };
        self.scroller.input(&Input::Wheel(pt(notches.0, notches.1)))
    }

    /// The letters are small if only that lets the longest line fit.
    pub fn draw(
        &mut self,
        code: &[char],
        marks: LineMarks,
        caret: Option<Caret>,
        picture: &mut Picture,
        area: Rect,
    ) {
        let lines: Vec<&[char]> = code.split(|&c| c == '\n').collect();
        let gutter = Font::Small.measure(&lines.len().max(10).to_string()) + 2 * MARGIN;
        let longest = lines.iter().map(|line| line.len() as i32 + 1).max().unwrap_or(0);
        let width_in = |font: Font| gutter + MARGIN + longest * font.width();
        let font = if width_in(Font::Normal) + Scroller::BAR <= area.w { Font::Normal } else { Font::Small };
        let cell = |line: usize, column: usize| {
            let corner =
                pt(gutter + MARGIN + column as i32 * font.width(), MARGIN + line as i32 * font.height());
            Rect::at(corner, font.width(), font.height())
        };
        let caret_cell = caret.as_ref().map(|caret| {
            let before = &code[..caret.index];
            cell(
                before.iter().filter(|&&c| c == '\n').count(),
                before.iter().rev().take_while(|&&c| c != '\n').count(),
            )
        });
        let followed = (marks, caret.as_ref().map(|caret| caret.index), area.h);
        let line_start = |number: usize| Rect { x: 0, ..cell(number - 1, 0) };
        let wanted = match marks.lit.or(marks.faulty) {
            _ if followed == self.followed => None,
            Some(number) if followed.1 == self.followed.1 || marks != self.followed.0 => {
                Some(line_start(number).pad(0, -font.height()))
            }
            // The first columns bring the line's number along.
            _ => caret_cell.map(|cell| cell.pad(-gutter - MARGIN, -MARGIN)),
        };
        let size = pt(width_in(font), 2 * MARGIN + lines.len() as i32 * font.height());
        let (corner, view) = self.scroller.of_text(area, size, wanted);
        *self =
            Listing { font, origin: corner + cell(0, 0).corner(), view, followed, scroller: self.scroller };

        picture.fill(area, INK);
        self.scroller.draw_bars(picture);
        let colours = colours_of(code);
        picture.clipped(view, |picture| {
            picture.fill(Rect { x: corner.x, w: gutter, ..view }, NIGHT);
            let mut start = 0;
            for (index, line) in lines.iter().enumerate() {
                let columns = |range: Range<usize>| {
                    Rect { w: range.len() as i32 * font.width(), ..cell(index, range.start) }.shifted(corner)
                };
                let row = Rect { x: view.x, w: view.w, ..columns(0..0) };
                let own = start..start + line.len() + 1;
                start = own.end;
                if row.intersect(view).is_empty() {
                    continue;
                }
                let is_marked = |mark: Option<usize>| mark == Some(index + 1);
                if is_marked(marks.lit) || is_marked(marks.faulty) {
                    picture.fill(row, if is_marked(marks.faulty) { WINE } else { NAVY });
                    picture.outline(row, 1, if is_marked(marks.lit) { YELLOW } else { PINK });
                }
                if let Some(Caret { selection, .. }) = &caret {
                    let within = |index: usize| index.clamp(own.start, own.end) - own.start;
                    picture.fill(columns(within(selection.start)..within(selection.end)), SLATE);
                }
                let number = (index + 1).to_string();
                let number_at =
                    pt(corner.x + gutter - MARGIN - Font::Small.measure(&number), row.bottom() - 13);
                picture.text(number_at, number, Font::Small, SILVER);
                for column in (0..line.iter().take_while(|&&c| c == ' ').count()).step_by(INDENT) {
                    picture.fill(Rect { w: 1, ..columns(column..column) }.shifted(pt(2, 0)), DUSK);
                }
                let mut column = 0;
                for run in colours[own.start..own.end - 1].chunk_by(PartialEq::eq) {
                    let place = columns(column..column + run.len());
                    if !place.intersect(view).is_empty() {
                        picture.text(
                            place.corner(),
                            String::from_iter(&line[column..][..run.len()]),
                            font,
                            run[0],
                        );
                    }
                    column += run.len();
                }
            }
            // It does not blink, so that an idle window never wakes.
            if let Some(cell) = caret_cell {
                picture.fill(Rect { w: 2, ..cell }.shifted(corner - pt(1, 0)), ORANGE);
            }
        });
    }
}
