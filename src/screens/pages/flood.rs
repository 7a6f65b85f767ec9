//! Breadth-first search as a demo, for any puzzle that can be explored.

use super::Demo;
use crate::gfx::font::shorten;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::bfs::{Progress, Searchable, SteppedBfs};
use crate::text::{Lang, Message, Phrase, watch as text};

/// A puzzle's own part of the picture.
pub trait FloodView<P: Searchable>: 'static {
    /// Called after every step.
    fn note(&mut self, _flood: &SteppedBfs<P>) {}
    fn draw(&mut self, picture: &mut Picture, area: Rect, flood: &SteppedBfs<P>, lang: Lang);
}

pub fn flood_demo<P: Searchable>(position: P, view: impl FloodView<P>) -> Box<dyn Demo> {
    Box::new(FloodDemo { flood: SteppedBfs::new(position), view })
}

struct FloodDemo<P: Searchable, V> {
    flood: SteppedBfs<P>,
    view: V,
}

impl<P: Searchable, V: FloodView<P>> Demo for FloodDemo<P, V> {
    fn name(&self) -> &'static Phrase {
        text::BREADTH_FIRST
    }

    fn step(&mut self) {
        self.flood.step();
        self.view.note(&self.flood);
    }

    fn is_finished(&self) -> bool {
        self.flood.is_finished()
    }

    fn explanation(&self) -> Message {
        let flood = &self.flood;
        match flood.progress() {
            Progress::Ready => msg!(text::SEARCH_READY),
            Progress::Expanded { new, known } => msg!(text::SEARCH_STEP, flood.depth(), new, known),
            Progress::Found => {
                msg!(text::SEARCH_FOUND, flood.depth(), shorten(&P::write_moves(flood.route()), 120))
            }
            Progress::Exhausted => msg!(text::SEARCH_EXHAUSTED),
            Progress::Full => msg!(text::SEARCH_FULL),
        }
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let flood = &self.flood;
        let counts =
            [flood.depth(), flood.examined(), flood.waiting(), flood.repeats()].map(|count| count as u64);
        [text::LAYER, text::EXAMINED, text::WAITING, text::REPEATS].into_iter().zip(counts).collect()
    }

    fn draw(&mut self, picture: &mut Picture, mut area: Rect, lang: Lang) {
        draw_layers(picture, area.cut_bottom(area.h / 4), &self.flood, lang);
        picture.clipped(area, |picture| self.view.draw(picture, area, &self.flood, lang));
    }
}

/// A bar for each layer of a breadth-first search, as high as the layer is large.
fn draw_layers<P: Searchable>(picture: &mut Picture, mut area: Rect, flood: &SteppedBfs<P>, lang: Lang) {
    picture.fill(area, INK);
    area = area.pad(6, 3);
    picture.label(area.cut_top(14), text::LAYERS.get(lang), Font::Small, SILVER);
    let (numbers, layers) = (area.cut_bottom(13), flood.layers());
    let width = (area.w / layers.len().max(12) as i32).max(2);
    let (largest, hidden) =
        (layers.iter().copied().max().unwrap_or(1), layers.len().saturating_sub((area.w / width) as usize));
    for (place, (depth, &size)) in layers.iter().enumerate().skip(hidden).enumerate() {
        let (x, height) =
            (area.x + place as i32 * width, ((area.h - 13) as usize * size / largest).max(1) as i32);
        let (bar, is_current) =
            (Rect::new(x, area.bottom() - height, width - 1, height), depth == flood.depth());
        picture.fill(
            bar,
            if is_current {
                YELLOW
            } else if depth < flood.depth() {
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
