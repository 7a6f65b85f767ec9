//! A table to fill in, under the position or the program that it follows.

use super::worksheet::Printable;
use super::{ColourMode, Illustrate};
use crate::gfx::palette::BLACK;
use crate::gfx::{Font, Picture, Rect};
use crate::puzzles::tracing::{Given, Tracing};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{Lang, Message};

/// Room for handwriting.
const ROW_HEIGHT: i32 = 32;
const HEADING_HEIGHT: i32 = 24;
const CODE_LINE: i32 = 18;
const LEAST_PICTURE: i32 = 180;
const PADDING: i32 = 6;
/// Of a column, in characters.
const LEAST_WIDTH: usize = 4;

pub struct TracingExercise {
    pub puzzle: PuzzleKind,
    pub tracing: Tracing,
}

impl TracingExercise {
    fn table_height(&self) -> i32 {
        HEADING_HEIGHT + self.tracing.rows.len() as i32 * ROW_HEIGHT
    }

    fn draw_table(&self, picture: &mut Picture, mut area: Rect, is_key: bool, lang: Lang) {
        let Tracing { headings, rows, .. } = &self.tracing;
        let headings: Vec<String> = headings.iter().map(|heading| heading.render(lang)).collect();
        let needed = |column: usize| {
            let cells = rows.iter().chain([&headings]).map(|row| row[column].chars().count());
            cells.fold(LEAST_WIDTH, usize::max) as i32 + 2
        };
        let needs: Vec<i32> = (0..headings.len()).map(needed).collect();
        let width_of = |need: i32| area.w * need / needs.iter().sum::<i32>();
        let widths: Vec<i32> = needs.iter().copied().map(width_of).collect();
        for (index, cells) in [&headings].into_iter().chain(rows).enumerate() {
            let mut line = area.cut_top(if index == 0 { HEADING_HEIGHT } else { ROW_HEIGHT });
            for (text, &width) in cells.iter().zip(&widths) {
                let cell = line.cut_left(width);
                // Neighbours share their borders.
                picture.outline(Rect { w: cell.w + 1, h: cell.h + 1, ..cell }, 1, BLACK);
                if is_key || index <= 1 {
                    picture.label(cell.pad(PADDING, 0), text, Font::Normal, BLACK);
                }
            }
        }
    }
}

impl Printable for TracingExercise {
    fn puzzle(&self) -> PuzzleKind {
        self.puzzle
    }

    fn instructions(&self) -> Message {
        self.tracing.instructions.into()
    }

    fn caption(&self, _: Lang) -> (&str, String) {
        ("", String::new())
    }

    fn least_size(&self) -> (i32, i32) {
        match &self.tracing.given {
            Given::Level { .. } => (0, LEAST_PICTURE + self.table_height()),
            Given::Python(code) => {
                let width = code.lines().map(|line| Font::Normal.measure(line)).max().unwrap_or(0);
                (width, code.lines().count() as i32 * CODE_LINE + PADDING + self.table_height())
            }
        }
    }

    fn draw(&self, picture: &mut Picture, mut area: Rect, is_key: bool, lang: Lang) {
        match &self.tracing.given {
            Given::Level { task, key } => with_puzzle!(self.puzzle, P => {
                let above = area.cut_top(area.h - self.table_height() - PADDING);
                if let Ok(position) = P::parse(if is_key { key } else { task }) {
                    position.draw_position(picture, above, ColourMode::Print);
                }
            }),
            Given::Python(code) => {
                for line in code.lines() {
                    picture.text(area.cut_top(CODE_LINE).corner(), line, Font::Normal, BLACK);
                }
            }
        }
        area.cut_top(PADDING);
        self.draw_table(picture, area, is_key, lang);
    }
}
