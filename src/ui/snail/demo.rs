//! First arrivals, and the loops as they are cut, as a picture.

use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Rect, pt};
use crate::msg;
use crate::puzzles::snail::watch::{LoopCutter, Progress};
use crate::puzzles::snail::{Bounds, Point, Walk, read_walk, spell};
use crate::render::ColourMode;
use crate::render::snail::art::Garden;
use crate::render::snail::{LONG, WalkView};
use crate::text::{Lang, Message, Phrase, watch};
use crate::ui::algorithm_view::{Demo, LegendEntry, Replay};

/// The assignment's example, for when no walk has been typed.
const EXAMPLE: &str = "LU2LDR3";

const LEGEND: &[LegendEntry] = &[
    LegendEntry { sample: |picture, at| draw_sample(picture, at, 3, BLACK), meaning: watch::MEANS_WALK },
    LegendEntry {
        sample: |picture, at| {
            draw_sample(picture, at, 1, BLACK);
            picture.arrowhead(at.centre(), (at.centre(), at.centre() + pt(1, 0)), 6, BLUE);
        },
        meaning: watch::MEANS_FIRST_ARRIVAL,
    },
    LegendEntry { sample: |picture, at| draw_sample(picture, at, 5, RED), meaning: watch::MEANS_KEPT },
    LegendEntry {
        sample: |picture, at| {
            draw_sample(picture, at, 9, YELLOW);
            picture.fill(Rect::around(at.centre(), at.w - 4, 1), GREY);
        },
        meaning: watch::MEANS_CUT,
    },
];

fn draw_sample(picture: &mut Picture, at: Rect, width: i32, colour: Colour) {
    picture.fill(at, PAPER);
    picture.fill(Rect::around(at.centre(), at.w - 4, width), colour);
}

fn draw_paper(picture: &mut Picture, bounds: Bounds, area: Rect) -> WalkView {
    let walk_view = WalkView::fit(bounds, area);
    walk_view.draw_grid(picture, ColourMode::Colour);
    walk_view.draw_home(picture, ColourMode::Colour);
    walk_view
}

pub struct SnailDemo {
    cutter: LoopCutter,
    bounds: Bounds,
}

impl SnailDemo {
    pub fn new(walk: &Walk) -> Result<SnailDemo, Message> {
        let walk = match walk.steps().len() {
            0 => Walk::new(read_walk(EXAMPLE, LONG)?),
            1..=LONG => Walk::new(walk.steps().to_vec()),
            _ => return Err(msg!(watch::TOO_MANY_STEPS, LONG)),
        };
        Ok(SnailDemo { cutter: LoopCutter::new(walk.steps().to_vec()), bounds: walk.bounds() })
    }
}

impl Demo for SnailDemo {
    fn name(&self) -> &'static Phrase {
        watch::FIRST_ARRIVALS
    }

    fn step(&mut self) {
        self.cutter.step();
    }

    fn step_back(&mut self) {
        self.cutter.step_back();
    }

    fn steps_per_frame(&self) -> u64 {
        1_000
    }

    fn model_step(&self) -> &'static str {
        "long-walk"
    }

    fn model_line(&self) -> &'static str {
        match self.cutter.progress {
            Progress::Ready | Progress::Returned => "if point not in came_by:",
            Progress::Arrived => "came_by[point] = letter",
            Progress::SteppedBack | Progress::Cut { .. } => "shorter.append(letter)",
            Progress::Done => "while point != (0, 0):",
        }
    }

    /// The latest first arrivals that lie before where Pepe is.
    fn store(&self, most: usize) -> (&'static Phrase, Vec<String>) {
        let cutter = &self.cutter;
        let end = cutter.kept.last().map_or(cutter.walked, |&step| step + 1);
        let entry = |step: usize| {
            let [from, to] = [cutter.points[step], cutter.points[step + 1]];
            format!("{to}: {}", spell(&Vec::from_iter(from.steps_to(to))))
        };
        let arrivals = (0..end).rev().filter(|&step| cutter.is_first_arrival(step));
        (watch::FIRST_ARRIVALS, arrivals.take(most).map(entry).collect())
    }

    fn legend(&self) -> &'static [LegendEntry] {
        LEGEND
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        let whole = self.cutter.points.clone();
        let shorter = Point::along(&self.cutter.shorter()).collect();
        Some(Box::new(ShorterWalk { whole, shorter, bounds: self.bounds, played: 0 }))
    }

    fn is_finished(&self) -> bool {
        self.cutter.progress == Progress::Done
    }

    fn explanation(&self) -> Message {
        let at = self.cutter.at().to_string();
        match self.cutter.progress {
            Progress::Ready => msg!(watch::WALK_READY),
            Progress::Arrived => msg!(watch::ARRIVED, at),
            Progress::Returned => msg!(watch::RETURNED, at),
            Progress::SteppedBack => msg!(watch::STEPPED_BACK, at),
            Progress::Cut { steps } => msg!(watch::CUT, at, steps),
            Progress::Done => {
                msg!(watch::WALK_DONE, crate::text::fit::shorten(&spell(&self.cutter.shorter()), 80))
            }
        }
    }

    fn counters(&self) -> Vec<(&'static Phrase, u64)> {
        let cutter = &self.cutter;
        let counts = [cutter.walked, cutter.points_seen(), cutter.loops.len(), cutter.kept.len()]
            .map(|count| count as u64);
        [watch::WALKED, watch::POINTS, watch::LOOPS, watch::KEPT].into_iter().zip(counts).collect()
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, _: Lang) {
        let walk_view = draw_paper(picture, self.bounds, area);
        let cutter = &self.cutter;
        let unit = walk_view.ring_radius();
        let ends =
            |index: usize| (walk_view.place(cutter.points[index]), walk_view.place(cutter.points[index + 1]));
        let just_cut =
            if matches!(cutter.progress, Progress::Cut { .. }) { cutter.loops.last() } else { None };
        for (from, to) in just_cut.into_iter().flat_map(Clone::clone).map(ends) {
            picture.line(from, to, 2 * unit + 3, YELLOW);
        }
        for index in 0..cutter.walked {
            let (from, to) = ends(index);
            let is_cut = cutter.loops.iter().any(|cut| cut.contains(&index));
            picture.line(from, to, if is_cut { 1 } else { unit / 2 + 2 }, if is_cut { GREY } else { BLACK });
        }
        for (from, to) in cutter.kept.iter().copied().map(ends) {
            picture.line(from, to, unit + 1, RED);
        }
        for (from, to) in (0..cutter.walked).filter(|&index| cutter.is_first_arrival(index)).map(ends) {
            picture.arrowhead(from.towards(to, 0.72), (from, to), unit + 3, BLUE);
            picture.disc(to, unit / 2 + 1, BLUE);
        }
        walk_view.stand(picture, walk_view.place(cutter.at()), Garden::Crawl);
    }
}

/// Pepe takes the shorter walk, over a faint line of the whole one.
struct ShorterWalk {
    whole: Vec<Point>,
    shorter: Vec<Point>,
    bounds: Bounds,
    played: usize,
}

impl Replay for ShorterWalk {
    fn length(&self) -> usize {
        self.shorter.len() - 1
    }

    fn played(&self) -> usize {
        self.played
    }

    fn step(&mut self) {
        self.played = self.length().min(self.played + 1);
    }

    fn step_back(&mut self) {
        self.played = self.played.saturating_sub(1);
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, share: f32) {
        let walk_view = draw_paper(picture, self.bounds, area);
        let place = |&point: &Point| walk_view.place(point);
        for step in self.whole.windows(2) {
            picture.line(place(&step[0]), place(&step[1]), 2, GREY);
        }
        let left = place(&self.shorter[self.played.saturating_sub(1)]);
        let pepe = left.towards(place(&self.shorter[self.played]), share.min(1.0));
        let route: Vec<_> = self.shorter[..self.played].iter().map(place).chain([pepe]).collect();
        for step in route.windows(2) {
            picture.line(step[0], step[1], walk_view.ring_radius() + 1, RED);
        }
        walk_view.stand(picture, pepe, Garden::Crawl);
    }
}
