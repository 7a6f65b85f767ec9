//! What a program has drawn with `turtle`. `stand-ins/python` reports it, a line for each event.

use crate::gfx::{Colour, Font, Picture, Pt, Rect, pt};
use crate::puzzles::Direction;
use serde::{Deserialize, Serialize};

/// What an event's line on standard error begins with.
const EVENT_MARK: &str = "quadrille-window:";
const WHITE: u32 = 0xff_ffff;
/// A drawing is fitted into this size.
pub const SIZE: (i32, i32) = (400, 260);
const MARGIN: i32 = 20;
/// How far a turtle goes for one square of paper.
pub const STEP_LENGTH: f64 = 20.0;

#[derive(Deserialize)]
enum Event {
    Opened,
    Background(u32),
    Drawn { turtle: u32, kind: Kind, colour: u32, size: f64, points: Vec<(f64, f64)> },
    Cleared(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    Line,
    Area,
    Dot,
    Text(String),
}

/// Lengths are in hundredths of the turtle's own unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Shape {
    kind: Kind,
    colour: u32,
    size: i64,
    points: Vec<(i64, i64)>,
}

impl Shape {
    fn points(&self) -> impl Iterator<Item = (f64, f64)> + Clone {
        self.points.iter().map(|&(x, y)| (x as f64 / 100.0, y as f64 / 100.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    background: u32,
    shapes: Vec<Shape>,
}

/// The program's own error output, and what was in its window if it has opened one.
pub fn split_off(errors: String) -> (String, Option<Drawing>) {
    if !errors.contains(EVENT_MARK) {
        return (errors, None);
    }
    let mut own = Vec::new();
    let mut drawn = Vec::new();
    let mut background = WHITE;
    for line in errors.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix(EVENT_MARK).map(serde_json::from_str) {
            None => own.push(line),
            Some(Ok(Event::Background(colour))) => background = colour & WHITE,
            Some(Ok(Event::Drawn { turtle, kind, colour, size, points })) => {
                drawn.push((turtle, kind, colour & WHITE, size, points));
            }
            Some(Ok(Event::Cleared(cleared))) => drawn.retain(|(turtle, ..)| *turtle != cleared),
            Some(Ok(Event::Opened) | Err(_)) => {}
        }
    }
    let hundredths = |length: f64| (length * 100.0).round().clamp(-1e15, 1e15) as i64;
    let shapes = drawn.into_iter().map(|(_, kind, colour, size, points)| Shape {
        kind,
        colour,
        size: hundredths(size),
        points: points.iter().map(|&(x, y)| (hundredths(x), hundredths(y))).collect(),
    });
    (own.join("\n"), Some(Drawing { background, shapes: shapes.collect() }))
}

/// The middle of the coordinates, and the zoom at which they fill so many pixels.
fn fit(coordinates: impl Iterator<Item = f64> + Clone, pixels: i32) -> (f64, f64) {
    let low = coordinates.clone().fold(f64::MAX, f64::min);
    let high = coordinates.fold(f64::MIN, f64::max);
    (low.midpoint(high), f64::from(pixels - 2 * MARGIN) / (high - low).max(0.01))
}

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    pub fn points(&self) -> impl Iterator<Item = (f64, f64)> + Clone {
        self.shapes.iter().flat_map(Shape::points)
    }

    /// Its lines as steps on squared paper, from the middle. It is `Err` with the steps before the first
    /// line that is no whole number of them, or that does not go on from the one before.
    pub fn steps(&self) -> Result<Vec<Direction>, Vec<Direction>> {
        const LONGEST_LINE: i64 = 1000;
        let unit = 100 * STEP_LENGTH as i64;
        let mut steps = Vec::new();
        let mut at = (0, 0);
        let lines = self.shapes.iter().filter(|shape| shape.kind == Kind::Line);
        for ends in lines.flat_map(|shape| shape.points.windows(2)) {
            let (direction, length) = match (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1) {
                (across @ 0.., 0) => (Direction::Right, across),
                (across, 0) => (Direction::Left, -across),
                (0, up @ 0..) => (Direction::Up, up),
                (0, up) => (Direction::Down, -up),
                _ => return Err(steps),
            };
            if ends[0] != at || length % unit != 0 || length / unit > LONGEST_LINE {
                return Err(steps);
            }
            steps.extend(std::iter::repeat_n(direction, (length / unit) as usize));
            at = ends[1];
        }
        Ok(steps)
    }

    /// It is fitted into `area`, but into no more than [`SIZE`].
    pub fn draw(&self, picture: &mut Picture, area: Rect) {
        let (middle_x, zoom_x) = fit(self.points().map(|point| point.0), area.w.min(SIZE.0));
        let (middle_y, zoom_y) = fit(self.points().map(|point| point.1), area.h.min(SIZE.1));
        let zoom = zoom_x.min(zoom_y).max(0.0);
        let pixels = |length: f64| ((length * zoom).round() as i32).clamp(-SIZE.0, SIZE.0);
        picture.as_art(|picture| picture.fill(area, Colour(self.background)));
        let place = |(x, y): (f64, f64)| area.centre() + pt(pixels(x - middle_x), pixels(middle_y - y));
        self.draw_shapes(picture, &place, zoom, None);
    }

    /// `for_black` is drawn in place of the turtle's usual colour.
    pub fn draw_shapes(
        &self,
        picture: &mut Picture,
        place: &dyn Fn((f64, f64)) -> Pt,
        zoom: f64,
        for_black: Option<Colour>,
    ) {
        picture.as_art(|picture| {
            for shape in &self.shapes {
                let colour = if shape.colour == 0 { for_black } else { None }.unwrap_or(Colour(shape.colour));
                // A pen's width is in pixels, whatever the coordinates are.
                let size = ((shape.size as f64 / 100.0 * zoom.min(1.0)).round() as i32).clamp(1, 4 * MARGIN);
                let size = size + i32::from(for_black.is_some());
                let points = shape.points().map(place).collect::<Vec<Pt>>();
                match (&shape.kind, &points[..]) {
                    (Kind::Line, _) => {
                        points.windows(2).for_each(|ends| picture.line(ends[0], ends[1], size, colour))
                    }
                    (Kind::Area, [_, _, _, ..]) => picture.polygon(points, colour),
                    (Kind::Dot, &[at]) => picture.disc(at, size / 2, colour),
                    (Kind::Text(text), &[at]) => {
                        picture.text(at - pt(0, Font::Small.height()), text, Font::Small, colour)
                    }
                    _ => {}
                }
            }
        });
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(SIZE.0, SIZE.1, Colour(self.background));
        let area = picture.area();
        self.draw(&mut picture, area);
        picture
    }
}
