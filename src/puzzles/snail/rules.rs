//! Tracing a loop-free walk over the steps that Pepe took.

use super::trail::TileCursor;
use super::{Point, Walk};
use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, snail};
use fixedbitset::FixedBitSet;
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
            Refusal::NotTaken { from } => msg!(snail::NOT_TAKEN, from.to_string()),
            Refusal::Loop { at } => msg!(snail::LOOP, at.to_string()),
        }
    }
}

/// Pepe's walk, and the shorter walk as far as it has been traced.
#[derive(Clone, Debug)]
pub struct Snail {
    walk: Arc<Walk>,
    /// Whether the player is to find the answer, rather than be shown it.
    pub(super) is_challenge: bool,
    traced: Vec<Direction>,
    at: Point,
    /// `at`, as the trail knows it.
    cursor: TileCursor,
    /// The points that the traced steps lead to, by their numbers in the trail. It stays empty until
    /// the first step, so that an untraced snail needs no trail and is cloned at no cost.
    entered: FixedBitSet,
}

impl Snail {
    pub fn new(walk: Walk, is_challenge: bool) -> Snail {
        Snail {
            walk: Arc::new(walk),
            is_challenge,
            traced: Vec::new(),
            at: Point::HOME,
            cursor: TileCursor::HOME,
            entered: FixedBitSet::new(),
        }
    }

    pub fn walk(&self) -> &Arc<Walk> {
        &self.walk
    }

    pub fn traced(&self) -> &[Direction] {
        &self.traced
    }

    /// Where the traced walk stands.
    pub fn at(&self) -> Point {
        self.at
    }

    pub(super) fn cursor(&self) -> TileCursor {
        self.cursor
    }

    pub fn has_visited(&self, point: Point) -> bool {
        self.walk.trail().index().find(point).is_some_and(|cursor| self.has_visited_cursor(cursor))
    }

    #[inline]
    pub(super) fn has_visited_cursor(&self, cursor: TileCursor) -> bool {
        cursor == TileCursor::HOME
            || !self.traced.is_empty() && self.entered.contains(self.walk.trail().index().number(cursor))
    }

    pub fn check(&self, step: Direction) -> Result<(), Refusal> {
        self.cursor_after(step).map(|_| ())
    }

    fn cursor_after(&self, step: Direction) -> Result<TileCursor, Refusal> {
        let trail = self.walk.trail();
        if !trail.exits(self.cursor).include(step) {
            return Err(Refusal::NotTaken { from: self.at });
        }
        let next = trail.index().step(self.cursor, step);
        if self.has_visited_cursor(next) { Err(Refusal::Loop { at: self.at.step(step) }) } else { Ok(next) }
    }

    pub(super) fn advance(&mut self, step: Direction) -> Result<(), Refusal> {
        self.cursor = self.cursor_after(step)?;
        self.at = self.at.step(step);
        let index = self.walk.trail().index();
        self.entered.grow(index.points());
        self.entered.insert(index.number(self.cursor));
        self.traced.push(step);
        Ok(())
    }

    pub(super) fn retreat(&mut self) {
        if let Some(step) = self.traced.pop() {
            let index = self.walk.trail().index();
            self.entered.remove(index.number(self.cursor));
            self.cursor = index.step(self.cursor, step.opposite());
            self.at = self.at.step(step.opposite());
        }
    }
}
