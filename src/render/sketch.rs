//! What a step of the course shows where the answer is not moves: its input, with places marked on it.

use super::drawing::Drawing;
use super::mistake::draw_cross;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect};
use crate::puzzles::{Direction, PuzzleKind};
use serde::{Deserialize, Serialize};
use std::fmt;

/// No more marks of one kind are drawn, however many a program prints.
const MOST_MARKS: usize = 1000;

/// One part of an answer, or of a variable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    /// Across and up on paper, and a row and a column on a board.
    Point(i64, i64),
    Square(String),
    Letter(Direction),
    Line(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => write!(f, "{number}"),
            Value::Point(first, second) => write!(f, "({first},{second})"),
            Value::Square(text) | Value::Line(text) => f.write_str(text),
            Value::Letter(direction) => write!(f, "{}", direction.letter()),
        }
    }
}

/// A variable of the pupil's, as places of the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watched {
    /// Each with what is written on it.
    pub places: Vec<(Value, String)>,
    /// Whether a line joins them.
    pub is_path: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub puzzle: PuzzleKind,
    pub input: String,
    /// `None` if it is not known, so that nothing is marked as wrong.
    pub expected: Option<Vec<Value>>,
    pub printed: Vec<Value>,
    pub is_any_order: bool,
}

/// How far a run has got.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    /// How many moves or printed values are shown. The last may be under way.
    pub shown: f32,
    pub watched: &'a Watched,
    pub drawing: Option<&'a Drawing>,
}

/// Finds a value's place on the board that has been drawn.
pub type Locate<'a> = &'a dyn Fn(&Value) -> Option<Rect>;

fn draw_number(picture: &mut Picture, centre: Pt, side: i32, text: &str) {
    let font = if Font::Normal.measure(text) + 6 <= side { Font::Normal } else { Font::Small };
    if font.measure(text) <= side && font.height() <= side + 2 {
        picture.text_centred(centre, text, font, WHITE);
    }
}

impl Watched {
    pub fn draw(&self, locate: Locate, picture: &mut Picture) {
        let found =
            self.places.iter().take(MOST_MARKS).filter_map(|(place, text)| Some((locate(place)?, text)));
        let found: Vec<(Rect, &String)> = found.collect();
        picture.as_art(|picture| {
            for pair in found.windows(if self.is_path { 2 } else { usize::MAX }) {
                picture.line(pair[0].0.centre(), pair[1].0.centre(), 2, PINK);
            }
            for (place, text) in found {
                let side = place.w.min(place.h);
                let plate = Rect::around(place.centre(), (side * 3 / 4).max(3), (side * 3 / 4).max(3));
                picture.fill(plate, PURPLE);
                picture.outline(plate, 1, WHITE);
                draw_number(picture, plate.centre(), side, text);
            }
        });
    }
}

impl Sketch {
    pub fn shown(&self, progress: Progress) -> &[Value] {
        &self.printed[..self.printed.len().min(progress.shown.ceil() as usize)]
    }

    /// A frame on each expected place, and a disc or a cross on each printed one.
    pub fn draw_marks(&self, progress: Progress, locate: Locate, picture: &mut Picture) {
        let shown = self.shown(progress);
        // Numbers in a fixed order are counts, and not places.
        let answer_at = |value: &Value| {
            if matches!(value, Value::Number(_)) && !self.is_any_order { None } else { locate(value) }
        };
        picture.as_art(|picture| {
            for place in self.expected.iter().flatten().take(MOST_MARKS).filter_map(answer_at) {
                picture.outline(place, 3, INK);
                picture.outline(place.inset(1), 2, YELLOW);
            }
            for (index, value) in shown.iter().enumerate().take(MOST_MARKS) {
                let Some(place) = answer_at(value) else { continue };
                let radius = (place.w.min(place.h) / 3).clamp(3, 14);
                let is_right = self.expected.as_ref().is_none_or(|expected| match self.is_any_order {
                    true => expected.contains(value),
                    false => expected.get(index) == Some(value),
                });
                if !is_right {
                    draw_cross(picture, place.centre(), radius);
                    continue;
                }
                picture.disc(place.centre(), radius + 1, WHITE);
                picture.disc(place.centre(), radius, FOREST);
                if !self.is_any_order && self.printed.len() > 1 {
                    draw_number(picture, place.centre(), 2 * radius + 2, &(index + 1).to_string());
                }
            }
        });
        progress.watched.draw(locate, picture);
    }
}
