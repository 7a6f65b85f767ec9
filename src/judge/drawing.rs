//! What a program has drawn with `turtle`. `stand-ins/python` reports it, a line for each event.

use crate::gfx::{Colour, Font, Picture, Pt, Rect, pt};
use serde::{Deserialize, Serialize};

/// What an event's line on standard error begins with.
const EVENT_MARK: &str = "quadrille-window:";
const WHITE: u32 = 0xff_ffff;
/// A drawing is fitted into this size.
pub const SIZE: (i32, i32) = (400, 260);
const MARGIN: i32 = 20;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Shape {
    kind: Kind,
    colour: u32,
    size: i32,
    /// From the middle of the picture, in its pixels.
    points: Vec<(i32, i32)>,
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
    let all: Vec<(f64, f64)> = drawn.iter().flat_map(|(.., points)| points).copied().collect();
    let (middle_x, zoom_x) = fit(all.iter().map(|point| point.0), SIZE.0);
    let (middle_y, zoom_y) = fit(all.iter().map(|point| point.1), SIZE.1);
    let zoom = zoom_x.min(zoom_y);
    let pixel = |length: f64| ((length * zoom).round() as i32).clamp(-SIZE.0, SIZE.0);
    let shapes = drawn.into_iter().map(|(_, kind, colour, size, points)| Shape {
        kind,
        colour,
        // A pen's width is in pixels, whatever the coordinates are.
        size: ((size * zoom.min(1.0)).round() as i32).clamp(1, 4 * MARGIN),
        points: points.iter().map(|(x, y)| (pixel(x - middle_x), pixel(middle_y - y))).collect(),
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

    /// It shrinks to fit a narrow `area`.
    pub fn draw(&self, picture: &mut Picture, area: Rect) {
        let width = area.w.min(SIZE.0);
        let place = |&(x, y): &(i32, i32)| area.centre() + pt(x * width / SIZE.0, y * width / SIZE.0);
        picture.as_art(|picture| {
            picture.fill(area, Colour(self.background));
            for Shape { kind, colour, size, points } in &self.shapes {
                let colour = Colour(*colour);
                let points = points.iter().map(place).collect::<Vec<Pt>>();
                match (kind, &points[..]) {
                    (Kind::Line, _) => {
                        points.windows(2).for_each(|ends| picture.line(ends[0], ends[1], *size, colour))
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
