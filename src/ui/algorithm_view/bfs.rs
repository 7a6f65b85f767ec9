//! Breadth-first search as a demo, for any puzzle that can be explored.

use super::{Demo, LegendEntry, Replay, ReplayView, move_replay, written_replay};
use crate::game::LevelId;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect};
use crate::msg;
use crate::puzzles::bfs::{Progress, Searchable, SteppedBfs};
use crate::text::fit::shorten;
use crate::text::{Lang, Message, Phrase, watch};

/// The chart of layers has room for their sizes from this height up.
const ROOMY_CHART: i32 = 60;
/// It shrinks to this height if the puzzle's picture gains by that.
const LEAST_CHART: i32 = 48;

/// A puzzle's own part of the picture.
pub trait BfsView<P: Searchable>: ReplayView<P> + Clone {
    const LEGEND: &'static [LegendEntry];
    /// See [`Demo::model_step`].
    const MODEL_STEP: &'static str;
    /// A part of the model's line that asks whether a position is the aim.
    const AIM_TEST: &'static str;

    /// What stands in the queue for the position at the end of these moves.
    fn queue_entry(_start: &P, route: &[P::Move]) -> String {
        P::write_moves(route)
    }

    /// See [`Demo::set_level`].
    fn set_level(&mut self, _level: LevelId) {}
    /// How much of the height of `area` it needs to look its best there.
    fn needed_height(&self, position: &P, area: Rect) -> i32;
    /// Called after every step, forwards or back.
    fn note(&mut self, _search: &SteppedBfs<P>) {}
    fn draw(&mut self, picture: &mut Picture, area: Rect, search: &SteppedBfs<P>, lang: Lang);
}

pub fn bfs_demo<P: Searchable>(position: P, view: impl BfsView<P>) -> Box<dyn Demo> {
    Box::new(BfsDemo { start: position.clone(), search: SteppedBfs::new(position), view })
}

struct BfsDemo<P: Searchable, V> {
    start: P,
    search: SteppedBfs<P>,
    view: V,
}

impl<P: Searchable, V: BfsView<P>> Demo for BfsDemo<P, V> {
    fn name(&self) -> &'static Phrase {
        watch::BREADTH_FIRST
    }

    fn step(&mut self) {
        self.search.step();
        self.view.note(&self.search);
    }

    fn step_back(&mut self) {
        self.search.step_back();
        self.view.note(&self.search);
    }

    /// A step writes and compares a key for each move, so large positions take longer.
    fn steps_per_frame(&self) -> u64 {
        (10_000 / self.start.key().len() as u64).min(250)
    }

    fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    fn explanation(&self) -> Message {
        let search = &self.search;
        match search.progress() {
            Progress::Ready => msg!(watch::SEARCH_READY),
            Progress::Expanded { new, known } => msg!(watch::SEARCH_STEP, search.depth(), new, known),
            Progress::Found => {
                msg!(watch::SEARCH_FOUND, search.depth(), shorten(&P::write_moves(search.route()), 120))
            }
            Progress::Exhausted => msg!(watch::SEARCH_EXHAUSTED),
            Progress::Full => msg!(watch::SEARCH_FULL),
        }
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let search = &self.search;
        let counts =
            [search.depth(), search.examined(), search.waiting(), search.repeats()].map(|count| count as u64);
        [watch::LAYER, watch::EXAMINED, watch::WAITING, watch::REPEATS].into_iter().zip(counts).collect()
    }

    fn legend(&self) -> &'static [LegendEntry] {
        V::LEGEND
    }

    fn model_step(&self) -> &'static str {
        V::MODEL_STEP
    }

    fn model_line(&self) -> &'static str {
        match self.search.progress() {
            Progress::Ready => "queue = deque([start])",
            Progress::Expanded { new: 1.., .. } => "queue.append(",
            Progress::Found => V::AIM_TEST,
            _ => "queue.popleft()",
        }
    }

    fn store(&self, most: usize) -> (&'static Phrase, Vec<String>) {
        let entries = self.search.queue().take(most).map(|route| V::queue_entry(&self.start, &route));
        (
            watch::QUEUE,
            entries.map(|entry| if entry.is_empty() { "start".to_owned() } else { entry }).collect(),
        )
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        (self.search.progress() == Progress::Found)
            .then(|| move_replay(self.start.clone(), self.search.route().to_vec(), self.view.clone()))
    }

    fn replay_written(&self, moves: &str) -> Option<Box<dyn Replay>> {
        written_replay(&self.start, moves, self.view.clone())
    }

    fn set_level(&mut self, level: LevelId) {
        self.view.set_level(level);
    }

    fn draw(&mut self, picture: &mut Picture, mut area: Rect, lang: Lang) {
        let needed = self.view.needed_height(&self.start, Rect { h: area.h - LEAST_CHART, ..area });
        let chart = area.cut_bottom((area.h / 4).min(area.h - needed).max(LEAST_CHART));
        draw_layers(picture, chart, &self.search, lang);
        picture.clipped(area, |picture| self.view.draw(picture, area, &self.search, lang));
    }
}

/// A bar for each layer of a breadth-first search, as high as the layer is large.
fn draw_layers<P: Searchable>(picture: &mut Picture, mut area: Rect, search: &SteppedBfs<P>, lang: Lang) {
    picture.fill(area, INK);
    let headroom = if area.h >= ROOMY_CHART { 13 } else { 0 };
    area = area.pad(6, 2);
    picture.label(area.cut_top(14), watch::LAYERS.get(lang), Font::Small, SILVER);
    let numbers = area.cut_bottom(13);
    let layers = search.layers();
    let width = (area.w / layers.len().max(12) as i32).max(2);
    let largest = layers.iter().copied().max().unwrap_or(1);
    let hidden = layers.len().saturating_sub((area.w / width) as usize);
    for (place, (depth, &size)) in layers.iter().enumerate().skip(hidden).enumerate() {
        let x = area.x + place as i32 * width;
        let height = ((area.h - headroom).max(0) as usize * size / largest).max(1) as i32;
        let bar = Rect::new(x, area.bottom() - height, width - 1, height);
        let is_current = depth == search.depth();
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
        if headroom > 0 && Font::Small.measure(&size.to_string()) < width {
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
