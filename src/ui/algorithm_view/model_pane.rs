//! The course's model answer beside a running algorithm, with its queue or stack.

use super::Demo;
use crate::course::built_in;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::puzzles::PuzzleKind;
use crate::text::fit::ending;
use crate::text::{Message, course};
use crate::ui::Input;
use crate::ui::code::{LineMarks, Listing};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;

const STORE_WIDTH: i32 = 124;

pub struct ModelPane {
    code: String,
    listing: Listing,
}

impl ModelPane {
    pub fn new(puzzle: PuzzleKind, demo: &dyn Demo) -> Option<ModelPane> {
        let code = built_in::find(puzzle, demo.model_step())?.read().files.model;
        Some(ModelPane { code, listing: Listing::default() })
    }

    pub fn scroll(&mut self, input: &Input, frame: &FrameInfo) -> bool {
        self.listing.scroll(input, frame.pointer)
    }

    pub fn view<'a, A>(&'a mut self, demo: &dyn Demo, height: i32) -> View<'a, A> {
        let lit = self.code.lines().position(|line| line.contains(demo.model_line())).map(|index| index + 1);
        let listing = canvas(move |ui, area| {
            let code: Vec<char> = self.code.trim_end().chars().collect();
            ui.picture.note_target(area, course::MODEL.get(ui.frame.lang));
            self.listing.draw(&code, LineMarks { lit, faulty: None }, None, ui.picture, area);
        });
        let font = Font::Small;
        let (name, entries) = demo.store(((height - 4) / font.height() - 1).max(0) as usize);
        let entry =
            |entry: String| label(Message::text(ending(&entry, font.columns(STORE_WIDTH - 8))), font, WHITE);
        let store = column![label(name, font, YELLOW), column_of(0, entries.into_iter().map(entry))];
        row![listing.width(0).wide(), well(NIGHT, pt(4, 2), store).width(STORE_WIDTH)].height(height)
    }
}
