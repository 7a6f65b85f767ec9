//! What the marks in an algorithm's picture mean.

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect};
use crate::text::{Lang, Phrase};

const LINE: i32 = 17;
const SAMPLE: i32 = 22;
const MARGIN: i32 = 4;

pub struct LegendEntry {
    /// Draws the mark into a small rectangle.
    pub sample: fn(&mut Picture, Rect),
    pub meaning: &'static Phrase,
}

/// Takes as many lines from the bottom of `area` as the entries need.
pub fn draw_legend(picture: &mut Picture, area: &mut Rect, entries: &[LegendEntry], lang: Lang) {
    let (room, mut x, mut line) = (area.w - 2 * MARGIN, 0, 0);
    let mut places = Vec::new();
    for entry in entries {
        let width = (SAMPLE + MARGIN + Font::Small.measure(entry.meaning.get(lang))).min(room);
        if x + width > room {
            (x, line) = (0, line + 1);
        }
        places.push(Rect::new(MARGIN + x, 2 + line * LINE, width, LINE));
        x += width + 3 * MARGIN;
    }
    let strip = area.cut_bottom((line + 1) * LINE + 4);
    picture.fill(strip, NIGHT);
    for (entry, place) in entries.iter().zip(places) {
        let mut place = place.shifted(strip.corner());
        (entry.sample)(picture, place.cut_left(SAMPLE).pad(0, 1));
        place.cut_left(MARGIN);
        picture.label(place, entry.meaning.get(lang), Font::Small, PAPER);
    }
}
