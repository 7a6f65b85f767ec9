//! Showing moves one after another. The history has them at once, so only the picture can fall
//! behind the player, and it hurries to catch up.

use super::frame_info::{FRAME_TIME, FrameInfo};
use crate::game::History;
use crate::host::Millis;
use crate::puzzles::PuzzleState;
use std::collections::VecDeque;

/// When a move is made, each earlier one gets this long on average to finish,
const HURRIED_MOVE: Millis = 120;
/// and all of them together get this long.
const LONGEST_LAG: Millis = 500;

/// The move being shown, and how much of it is done, from 0 to 1.
pub struct Moving<P: PuzzleState> {
    pub mv: P::Move,
    pub undo: P::Undo,
    pub share: f32,
}

struct Queued<P: PuzzleState> {
    mv: P::Move,
    undo: P::Undo,
    ends_at: Millis,
}

pub struct MoveQueue<P: PuzzleState> {
    /// The history's last moves, beginning with the one being shown.
    moves: VecDeque<Queued<P>>,
    /// Where the first of them leads, while others wait behind it.
    lagging: Option<P>,
    /// When the first move began or last changed its pace, and how much of it was done then.
    since: (Millis, f32),
}

impl<P: PuzzleState> Default for MoveQueue<P> {
    fn default() -> Self {
        MoveQueue { moves: VecDeque::new(), lagging: None, since: (0, 0.0) }
    }
}

impl<P: PuzzleState> MoveQueue<P> {
    /// Adds the history's latest move, which takes `length` unless another one follows it.
    pub fn push(&mut self, history: &History<P>, length: Millis, now: Millis) {
        let Some((mv, undo)) = history.latest() else { return };
        self.advance(now);
        self.since = (now, self.moving(now).map_or(0.0, |moving| moving.share));
        let backlog = self.moves.back().map_or(0, |last| last.ends_at - now);
        let allowed = backlog.min(HURRIED_MOVE * self.moves.len() as Millis).min(LONGEST_LAG);
        for queued in &mut self.moves {
            queued.ends_at = now + (queued.ends_at - now) * allowed / backlog;
        }
        if self.moves.len() == 1 {
            self.lagging.insert(history.position().clone()).take_back(undo);
        }
        self.moves.push_back(Queued { mv, undo, ends_at: now + allowed + length });
        self.advance(now);
    }

    pub fn advance(&mut self, now: Millis) {
        while let Some(ended_at) = self.moves.front().map(|first| first.ends_at).filter(|&end| end <= now) {
            self.moves.pop_front();
            self.since = (ended_at, 0.0);
            match &mut self.lagging {
                Some(position) if self.moves.len() > 1 => _ = position.play(self.moves[0].mv),
                _ => self.lagging = None,
            }
        }
    }

    pub fn clear(&mut self) {
        *self = MoveQueue::default();
    }

    /// How many moves are being shown or waiting to be.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Where the move being shown leads.
    pub fn position<'a>(&'a self, history: &'a History<P>) -> &'a P {
        self.lagging.as_ref().unwrap_or(history.position())
    }

    pub fn moving(&self, now: Millis) -> Option<Moving<P>> {
        let &Queued { mv, undo, ends_at } = self.moves.front()?;
        let (since, done) = self.since;
        let since_then = (now.min(ends_at) - since) as f32 / (ends_at - since).max(1) as f32;
        Some(Moving { mv, undo, share: done + (1.0 - done) * since_then })
    }

    /// When the picture next changes, if an unhurried move changes it once in every `period`.
    pub fn deadline(&self, frame: &FrameInfo, period: Millis) -> Option<Millis> {
        let first = self.moves.front()?;
        let since = self.since.0;
        Some(match self.moves.len() {
            1 => first.ends_at.min(since + ((frame.now - since) / period + 1) * period),
            _ => frame.next_beat(FRAME_TIME),
        })
    }
}
