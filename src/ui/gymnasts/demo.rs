//! Breadth-first search in the corridor, as a picture.

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect};
use crate::puzzles::answer::after;
use crate::puzzles::bfs::SteppedBfs;
use crate::puzzles::gymnasts::Corridor;
use crate::render::gymnasts::draw_strip;
use crate::render::{ColourMode, Illustrate};
use crate::text::{Lang, watch as text};
use crate::ui::algorithm_view::BfsView;

/// The position being examined, and under it where each of its moves leads.
pub struct GymnastsDemo;

impl BfsView<Corridor> for GymnastsDemo {
    fn draw(&mut self, picture: &mut Picture, mut area: Rect, search: &SteppedBfs<Corridor>, lang: Lang) {
        let mut list = area.cut_bottom(4 * 22 + 8).pad(8, 4);
        picture.clipped(area, |picture| search.position().draw_position(picture, area, ColourMode::Colour));
        for &(mv, is_new) in search.tried() {
            let mut line = list.cut_top(22).pad(0, 1);
            let (icon, word, colour) =
                if is_new { (Icon::Plus, text::NEW, LIME) } else { (Icon::Cross, text::KNOWN, STEEL) };
            picture.label(line.cut_left(80), &mv.to_string(), Font::Normal, PAPER);
            picture.label(line.cut_right(100), word.get(lang), Font::Normal, colour);
            picture.sprite_centred(line.cut_right(28).centre(), icon, 1);
            picture.clipped(line, |picture| {
                draw_strip(picture, &after(search.position(), &[mv]), line, ColourMode::Colour)
            });
        }
    }
}
