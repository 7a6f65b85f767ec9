//! The stairs that are left, as a picture.

use super::{ColourMode, Illustrate};
use crate::gfx::palette::{BLACK, TAN};
use crate::gfx::{Picture, Rect};
use crate::puzzles::stairs::State;
use crate::text::{Phrase, stairs};

impl Illustrate for State {
    const INSTRUCTIONS: &'static Phrase = stairs::RULES;
    const WRITING_LINES: i32 = 1;

    fn natural_size(&self) -> (i32, i32) {
        (400, 300)
    }

    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode) {
        let count = self.stairs_left as usize;
        for stair in 0..count {
            let step = area.cell(count, 1, stair).cut_bottom(area.h * (stair as i32 + 1) / count as i32);
            picture.fill(step, if mode == ColourMode::Print { BLACK } else { TAN });
        }
    }
}
