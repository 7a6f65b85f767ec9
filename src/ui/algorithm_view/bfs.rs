//! Breadth-first search as a demo, for any puzzle that can be explored.

use super::Demo;
use crate::gfx::font::shorten;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::bfs::{Progress, Searchable, SteppedBfs};
use crate::text::{Lang, Message, Phrase, watch as text};

/// A puzzle's own part of the picture.
pub trait BfsView<P: Searchable>: 'static {
    /// Called after every step.
    fn note(&mut self, _flood: &SteppedBfs<P>) {}
    fn draw(&mut self, picture: &mut Picture, area: Rect, search: &SteppedBfs<P>, lang: Lang);
}

pub fn bfs_demo<P: Searchable>(position: P, view: impl BfsView<P>) -> Box<dyn Demo> {
    Box::new(BfsDemo { search: SteppedBfs::new(position), view })
}

struct BfsDemo<P: Searchable, V> {
    search: SteppedBfs<P>,
    view: V,
}

impl<P: Searchable, V: BfsView<P>> Demo for BfsDemo<P, V> {
    fn name(&self) -> &'static Phrase {
        text::BREADTH_FIRST
    }

    fn step(&mut self) {
        self.search.step();
        self.view.note(&self.search);
    }

    fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    fn explanation(&self) -> Message {
        let search = &self.search;
        match search.progress() {
            Progress::Ready => msg!(text::SEARCH_READY),
            Progress::Expanded { new, known } => msg!(text::SEARCH_STEP, search.depth(), new, known),
            Progress::Found => {
                msg!(text::SEARCH_FOUND, search.depth(), shorten(&P::write_moves(search.route()), 120))
            }
            Progress::Exhausted => msg!(text::SEARCH_EXHAUSTED),
            Progress::Full => msg!(text::SEARCH_FULL),
        }
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let search = &self.search;
        let counts =
            [search.depth(), search.examined(), search.waiting(), search.repeats()].map(|count| count as u64);
        [text::LAYER, text::EXAMINED, text::WAITING, text::REPEATS].into_iter().zip(counts).collect()
    }

    fn draw(&mut self, picture: &mut Picture, mut area: Rect, lang: Lang) {
        draw_layers(picture, area.cut_bottom(area.h / 4), &self.search, lang);
        picture.clipped(area, |picture| self.view.draw(picture, area, &self.search, lang));
    }
}

/// A bar for each layer of a breadth-first search, as high as the layer is large.
fn draw_layers<P: Searchable>(picture: &mut Picture, mut area: Rect, search: &SteppedBfs<P>, lang: Lang) {
    picture.fill(area, INK);
    area = area.pad(6, 3);
    picture.label(area.cut_top(14), text::LAYERS.get(lang), Font::Small, SILVER);
    let (numbers, layers) = (area.cut_bottom(13), search.layers());
    let width = (area.w / layers.len().max(12) as i32).max(2);
    let (largest, hidden) =
        (layers.iter().copied().max().unwrap_or(1), layers.len().saturating_sub((area.w / width) as usize));
    for (place, (depth, &size)) in layers.iter().enumerate().skip(hidden).enumerate() {
        let (x, height) =
            (area.x + place as i32 * width, ((area.h - 13) as usize * size / largest).max(1) as i32);
        let (bar, is_current) =
            (Rect::new(x, area.bottom() - height, width - 1, height), depth == search.depth());
        picture.fill(
            bar,
            if is_current {
                YELLOW
            } else if depth < search.depth() {
                BLUE
            } else {
                SLATE
            },
        );
        picture.outline(bar, i32::from(is_current), WHITE);
        if Font::Small.measure(&size.to_string()) < width {
            picture.label_centred(
                Rect { y: bar.y - 13, h: 12, ..bar },
                &size.to_string(),
                Font::Small,
                PAPER,
            );
        }
        if width >= 14 || depth % (1 + 40 / width as usize) == 0 {
            picture.text_centred(
                Rect { x, w: width, ..numbers }.centre(),
                &depth.to_string(),
                Font::Small,
                STEEL,
            );
        }
    }
}
