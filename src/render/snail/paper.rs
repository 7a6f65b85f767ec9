//! Squared paper, and lines on it.

use super::art::Garden;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, Trace, pt};
use crate::puzzles::Direction;
use crate::puzzles::snail::{Bounds, Point};
use crate::render::{ColourMode, THUMBNAIL};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A longer line is drawn from a [`Trace`], so that its cost does not grow with its length.
pub const LONG: usize = 400;
/// Below this distance between points there is no room for a ring.
const ROOMY: f64 = 10.0;
const LEAST_HEAD: i32 = 4;

/// The whole walk, the shorter one on top of it, and the shortest on top of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Whole,
    Shorter,
    Shortest,
}

/// The smallest grid that has a walk in its interior, scaled to fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WalkView {
    /// The grid's own corners, one point outside the walk.
    grid: Bounds,
    corner: Pt,
    pub(super) scale: f64,
    pub view: Rect,
}

impl WalkView {
    pub fn fit(walk: Bounds, view: Rect) -> WalkView {
        let grid = Bounds {
            min: Point { x: walk.min.x - 1, y: walk.min.y - 1 },
            max: Point { x: walk.max.x + 1, y: walk.max.y + 1 },
        };
        let across = f64::from(grid.max.x - grid.min.x);
        let down = f64::from(grid.max.y - grid.min.y);
        let room = if view.h > THUMBNAIL {
            Rect::new(view.x + 24, view.y + 8, view.w - 34, view.h - 26)
        } else {
            view.inset(2)
        };
        let scale = (f64::from(room.w.max(1)) / across).min(f64::from(room.h.max(1)) / down);
        let scale = if scale >= 4.0 { scale.floor() } else { scale };
        WalkView {
            grid,
            corner: Rect::around(room.centre(), (across * scale) as i32, (down * scale) as i32).corner(),
            scale,
            view,
        }
    }

    /// WalkView with some squares to spare around the walk and around home.
    pub fn spacious(walk: Bounds, view: Rect) -> WalkView {
        let min = Point { x: (walk.min.x - 1).min(-5), y: (walk.min.y - 1).min(-3) };
        WalkView::fit(
            Bounds { min, max: Point { x: (walk.max.x + 1).max(5), y: (walk.max.y + 1).max(3) } },
            view,
        )
    }

    pub fn place(&self, point: Point) -> Pt {
        let scaled = |units: i32| (f64::from(units) * self.scale) as i32;
        self.corner + pt(scaled(point.x - self.grid.min.x), scaled(self.grid.max.y - point.y))
    }

    pub fn contains(&self, point: Point) -> bool {
        (self.grid.min.x..=self.grid.max.x).contains(&point.x)
            && (self.grid.min.y..=self.grid.max.y).contains(&point.y)
    }

    /// The grid point nearest to a pixel of the view.
    pub fn point_at(&self, at: Pt) -> Option<Point> {
        let units = |pixels: i32| (f64::from(pixels) / self.scale).round() as i32;
        let nearest = || Point {
            x: self.grid.min.x + units(at.x - self.corner.x),
            y: self.grid.max.y - units(at.y - self.corner.y),
        };
        self.view.contains(at).then(nearest).filter(|&point| self.contains(point))
    }

    /// The pixels between two neighbouring points.
    pub fn spacing(&self) -> i32 {
        self.scale as i32
    }

    pub fn zoom(&self) -> i32 {
        (self.scale as i32 / 20).clamp(1, 3)
    }

    pub fn ring_radius(&self) -> i32 {
        (self.scale as i32 / 7).clamp(2, 9)
    }

    pub fn draw_grid(&self, picture: &mut Picture, mode: ColourMode) {
        let Bounds { min, max } = self.grid;
        let is_print = mode == ColourMode::Print;
        let [rule, axis, figures] = if is_print { [BLACK; 3] } else { [SKY, BLUE, NAVY] };
        picture.fill(self.view, if is_print { WHITE } else { PAPER });
        let frame = Rect::spanning(self.place(min), self.place(max));
        // Where squares are too small to see, only every tenth or hundredth line is ruled.
        let every = |least: f64| {
            (0..9)
                .flat_map(|power| [1, 2, 5].map(|lead| lead * 10i32.pow(power)))
                .find(|&step| f64::from(step) * self.scale >= least)
        };
        let multiples = |from: i32, to: i32, step: Option<i32>| {
            step.into_iter()
                .flat_map(move |step| (-(-from / step)..=to / step).map(move |count| count * step))
        };
        for x in multiples(min.x, max.x, every(5.0)) {
            picture.fill(
                Rect { x: self.place(Point { x, y: 0 }).x, w: 1, ..frame },
                if x == 0 { axis } else { rule },
            );
        }
        for y in multiples(min.y, max.y, every(5.0)) {
            picture.fill(
                Rect { y: self.place(Point { x: 0, y }).y, h: 1, ..frame },
                if y == 0 { axis } else { rule },
            );
        }
        picture.outline(frame, 1, rule);
        if self.view.h > THUMBNAIL {
            let widest = Font::Small.measure(&min.x.min(-max.x).to_string());
            for x in multiples(min.x, max.x, every(f64::from(widest + 6))) {
                picture.text_centred(
                    pt(self.place(Point { x, y: 0 }).x, frame.bottom() + 12),
                    &x.to_string(),
                    Font::Small,
                    figures,
                );
            }
            for (y, text) in multiples(min.y, max.y, every(16.0)).map(|y| (y, y.to_string())) {
                let left = (frame.x - 4 - Font::Small.measure(&text)).max(self.view.x);
                picture.text(pt(left, self.place(Point { x: 0, y }).y - 6), text, Font::Small, figures);
            }
        }
    }

    fn stroke(&self, pen: Pen, mode: ColourMode) -> (i32, Colour) {
        let unit = (self.scale as i32 / 14).clamp(0, 4);
        match (pen, mode) {
            (Pen::Whole, ColourMode::Print) => (3, BLACK),
            (_, ColourMode::Print) => (7, BLACK),
            (Pen::Whole, _) => (2 * unit + if self.scale >= 4.0 { 3 } else { 2 }, BLACK),
            (Pen::Shorter, _) => (unit + 1 + i32::from(unit > 0), RED),
            (Pen::Shortest, _) => ((unit / 2).max(1), YELLOW),
        }
    }

    pub fn trace(&self, steps: &[Direction], pen: Pen) -> Arc<Trace> {
        Arc::new(Trace::new(
            self.view,
            self.stroke(pen, ColourMode::Colour).0,
            Point::along(steps).map(|point| self.place(point)),
        ))
    }

    /// A challenge cannot be solved without them. Where steps are close, one serves a whole straight run.
    fn steps_with_heads(&self, steps: &[Direction]) -> Vec<usize> {
        if self.scale >= 2.0 * ROOMY {
            return (0..steps.len()).collect();
        }
        if self.view.h <= THUMBNAIL || self.spacing() < LEAST_HEAD {
            return Vec::new();
        }
        let mut middles = Vec::new();
        let mut first = 0;
        for run in steps.chunk_by(PartialEq::eq) {
            middles.push(first + run.len() / 2);
            first += run.len();
        }
        middles
    }

    /// Draws `shown` steps of a line, the last perhaps in part.
    /// A [`LONG`] line should come with its trace.
    pub fn draw_line(&self, picture: &mut Picture, line: &Line, shown: f64, mode: ColourMode) {
        let (width, colour) = self.stroke(line.pen, mode);
        let whole = (shown as usize).min(line.steps.len());
        if let Some(trace) = line.trace {
            return picture.trace(trace, whole, colour);
        }
        let mut points: Vec<Pt> = Point::along(&line.steps[..line.steps.len().min(whole + 1)])
            .map(|point| self.place(point))
            .collect();
        if let [.., from, to] = &mut points[whole..] {
            *to = from.towards(*to, shown.fract() as f32);
        }
        points.windows(2).for_each(|pair| picture.line(pair[0], pair[1], width, colour));
        if line.pen == Pen::Whole {
            for step in self.steps_with_heads(&line.steps[..whole]) {
                let ends = (points[step], points[step + 1]);
                picture.arrowhead(ends.0.towards(ends.1, 0.62), ends, (width + 2).max(LEAST_HEAD), colour);
            }
        }
        if self.scale >= ROOMY {
            let radius = self.ring_radius();
            for &centre in &points[..=whole] {
                match line.pen {
                    Pen::Whole => [(radius, colour), (radius - 1 - radius / 4, WHITE)]
                        .into_iter()
                        .for_each(|(radius, colour)| picture.disc(centre, radius, colour)),
                    Pen::Shorter => picture.disc(centre, radius / 2 + 1, colour),
                    Pen::Shortest => {
                        let square = Rect::around(centre, 2 * radius + 1, 2 * radius + 1);
                        picture.fill(square, colour);
                        picture.outline(square, 1, BLACK);
                    }
                }
            }
        }
    }

    /// Draws a whole line at once, whatever its length.
    pub fn draw_all(&self, picture: &mut Picture, steps: &[Direction], pen: Pen, mode: ColourMode) {
        let trace = (steps.len() > LONG).then(|| self.trace(steps, pen));
        self.draw_line(picture, &Line { steps, pen, trace: trace.as_ref() }, steps.len() as f64, mode);
    }

    /// Stands a sprite just above a place, which stays visible.
    pub fn stand(&self, picture: &mut Picture, at: Pt, sprite: impl Into<Sprite>) {
        picture.sprite_centred(at - pt(0, 8 * self.zoom() + self.ring_radius() - 1), sprite, self.zoom());
    }

    /// Stands a sprite beside a point, between the grid's lines, where it hides no step.
    pub fn stand_aside(&self, picture: &mut Picture, point: Point, sprite: impl Into<Sprite>) {
        let half = self.scale as i32 / 2;
        picture.sprite_centred(self.place(point) + pt(half, -half), sprite, (half / 14).clamp(1, 3));
    }

    pub fn draw_home(&self, picture: &mut Picture, mode: ColourMode) {
        let home = self.place(Point::HOME);
        picture.disc(home, self.ring_radius() + 1, BLACK);
        if mode == ColourMode::Colour && self.view.h > THUMBNAIL {
            picture.sprite_centred(
                home + pt(-10 * self.zoom(), 10 * self.zoom()),
                Garden::House,
                self.zoom(),
            );
        }
    }
}

pub struct Line<'a> {
    pub steps: &'a [Direction],
    pub pen: Pen,
    pub trace: Option<&'a Arc<Trace>>,
}
