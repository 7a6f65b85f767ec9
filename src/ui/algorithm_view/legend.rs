//! What the marks in an algorithm's picture mean.

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, pt};
use crate::text::Phrase;
use crate::ui::kit::*;

pub struct LegendEntry {
    /// Draws the mark into a small rectangle.
    pub sample: fn(&mut Picture, Rect),
    pub meaning: &'static Phrase,
}

pub fn legend<'a, A>(entries: &'static [LegendEntry]) -> View<'a, A> {
    let entries = entries.iter().map(|entry| {
        let sample = canvas(|ui, place| (entry.sample)(ui.picture, place.pad(0, 1))).width(22).height(17);
        padded(4, 0, row![4 => sample, label(entry.meaning, Font::Small, PAPER)])
    });
    grounded(|picture, rect| picture.fill(rect, NIGHT), pt(0, 2), row_of(0, entries))
}
