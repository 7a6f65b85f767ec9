//! A walk on the integer grid.

use super::{Bounds, Point, Trail};
use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, snail};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// The most steps of a walk.
pub const WALK_LIMIT: usize = 20_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub struct Walk {
    steps: Vec<Direction>,
    end: Point,
    bounds: Bounds,
    #[serde(skip)]
    trail: OnceLock<Trail>,
    #[serde(skip)]
    shorter: OnceLock<Vec<Direction>>,
}

impl Walk {
    pub fn new(steps: Vec<Direction>) -> Walk {
        let mut end = Point::HOME;
        let mut bounds = Bounds::default();
        for point in Point::along(&steps) {
            bounds.min = Point { x: bounds.min.x.min(point.x), y: bounds.min.y.min(point.y) };
            bounds.max = Point { x: bounds.max.x.max(point.x), y: bounds.max.y.max(point.y) };
            end = point;
        }
        Walk { steps, end, bounds, trail: OnceLock::new(), shorter: OnceLock::new() }
    }

    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    pub fn end(&self) -> Point {
        self.end
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// What Pepe did at each point. It is built on first use.
    pub fn trail(&self) -> &Trail {
        self.trail.get_or_init(|| Trail::of(&self.steps))
    }

    /// The walk without its loops: from the end, go back along each point's first arrival.
    pub fn shorter(&self) -> &[Direction] {
        self.shorter.get_or_init(|| self.trail().first_arrivals_to(self.end))
    }

    pub fn has_loop(&self) -> bool {
        self.shorter().len() < self.steps.len()
    }

    /// One of the assignment's three verdicts, with at most `shown` letters of the shorter walk.
    pub fn verdict(&self, shown: usize) -> Message {
        let shorter = self.shorter();
        if shorter.is_empty() {
            msg!(snail::STAY_HOME)
        } else if !self.has_loop() {
            msg!(snail::NO_SHORTER)
        } else if shorter.len() > shown {
            msg!(snail::SHORTER_IS, spell(&shorter[..shown]) + "..")
        } else {
            msg!(snail::SHORTER_IS, spell(shorter))
        }
    }
}

/// The same for a text however it is turned or mirrored: its first step is R, and its first turn U.
pub fn turned_upright(text: &str) -> String {
    let steps = || text.chars().filter_map(Direction::from_letter);
    let Some(first) = steps().next() else { return text.to_owned() };
    let turn = steps().find(|&step| step != first && step != first.opposite());
    let upright = |c| match Direction::from_letter(c) {
        Some(step) if step == first => 'R',
        Some(step) if step == first.opposite() => 'L',
        Some(step) if Some(step) == turn => 'U',
        Some(_) => 'D',
        None => c,
    };
    text.chars().map(upright).collect()
}

/// A letter for every step: `LURR`.
pub fn spell(steps: &[Direction]) -> String {
    steps.iter().map(|step| step.letter()).collect()
}

/// With counts: `LUR2`.
pub fn abbreviate(steps: &[Direction]) -> String {
    let mut text = String::new();
    for run in steps.chunk_by(|a, b| a == b) {
        text.push(run[0].letter());
        text.extend((run.len() > 1).then(|| run.len().to_string()));
    }
    text
}
