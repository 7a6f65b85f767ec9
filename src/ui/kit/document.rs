//! Headings, text, listings and figures, as a statement has them.

use super::boxes::{column_of, padded, well};
use super::list::scroll_of;
use super::ui::Ui;
use super::view::{View, Widget};
use crate::gfx::palette::NIGHT;
use crate::gfx::{Rect, pt};
use crate::render::ColourMode;
use crate::render::statement::Block;
use crate::ui::frame_info::FrameInfo;

impl Widget for &Block {
    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        Block::height(self, width, frame.lang)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        if ui.is_in_view(rect) {
            Block::draw(*self, ui.picture, rect, ColourMode::Colour, ui.frame.lang);
        }
    }
}

/// See [`scroll_of`] for the `subject`.
pub fn document<'a, A>(subject: usize, blocks: &'a [Block]) -> View<'a, A> {
    well(NIGHT, pt(1, 1), scroll_of(subject, padded(6, 6, column_of(0, blocks.iter().map(View::of)))))
}
