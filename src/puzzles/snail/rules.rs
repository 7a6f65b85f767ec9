//! Tracing a loop-free walk over the steps that Pepe took.

use super::{Point, Walk};
use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, snail as text};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// The rule that a step breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotTaken { from: Point },
    Loop { at: Point },
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::NotTaken { from } => msg!(text::NOT_TAKEN, from.to_string()),
            Refusal::Loop { at } => msg!(text::LOOP, at.to_string()),
        }
    }
}

/// Pepe's walk, and the shorter walk as far as it has been traced.
#[derive(Clone, Debug)]
pub struct Snail {
    walk: Arc<Walk>,
    is_challenge: bool,
    traced: Vec<Direction>,
    at: Point,
    visited: FxHashSet<Point>,
}

impl Snail {
    pub fn new(walk: Walk, is_challenge: bool) -> Snail {
        let visited = [Point::HOME].into_iter().collect();
        Snail { walk: Arc::new(walk), is_challenge, traced: Vec::new(), at: Point::HOME, visited }
    }

    pub fn walk(&self) -> &Arc<Walk> {
        &self.walk
    }

    /// Whether the player is to find the answer, rather than be shown it.
    pub fn is_challenge(&self) -> bool {
        self.is_challenge
    }

    pub fn traced(&self) -> &[Direction] {
        &self.traced
    }

    /// Where the traced walk stands.
    pub fn at(&self) -> Point {
        self.at
    }

    pub fn has_visited(&self, point: Point) -> bool {
        self.visited.contains(&point)
    }

    pub fn check(&self, step: Direction) -> Result<(), Refusal> {
        if !self.walk.trail().took(self.at, step) {
            Err(Refusal::NotTaken { from: self.at })
        } else if self.has_visited(self.at.step(step)) {
            Err(Refusal::Loop { at: self.at.step(step) })
        } else {
            Ok(())
        }
    }

    pub(super) fn advance(&mut self, step: Direction) -> Result<(), Refusal> {
        self.check(step)?;
        self.at = self.at.step(step);
        self.visited.insert(self.at);
        self.traced.push(step);
        Ok(())
    }

    pub(super) fn retreat(&mut self) {
        if let Some(step) = self.traced.pop() {
            self.visited.remove(&self.at);
            self.at = self.at.step(step.opposite());
        }
    }
}
