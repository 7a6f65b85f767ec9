//! A solution being played, after the algorithm has ended.

use crate::gfx::{Picture, Rect};
use crate::puzzles::{PuzzleState, answer};
use crate::ui::move_queue::Moving;

pub trait Replay {
    /// How many moves the solution has.
    fn length(&self) -> usize;
    fn played(&self) -> usize;
    fn step(&mut self);
    fn step_back(&mut self);
    /// `share` of the latest move is done.
    fn draw(&mut self, picture: &mut Picture, area: Rect, share: f32);
}

/// A puzzle's picture of a position, perhaps part of the way through the move that led to it.
pub trait ReplayView<P: PuzzleState>: 'static {
    fn draw_replay(&mut self, picture: &mut Picture, area: Rect, position: &P, moving: Option<Moving<P>>);
}

struct MoveReplay<P: PuzzleState, V> {
    position: P,
    moves: Vec<P::Move>,
    undos: Vec<P::Undo>,
    view: V,
}

pub fn move_replay<P: PuzzleState>(
    start: P,
    moves: Vec<P::Move>,
    view: impl ReplayView<P>,
) -> Box<dyn Replay> {
    Box::new(MoveReplay { position: start, moves, undos: Vec::new(), view })
}

/// Gives none unless every written move is legal.
pub fn written_replay<P: PuzzleState>(
    start: &P,
    written: &str,
    view: impl ReplayView<P>,
) -> Option<Box<dyn Replay>> {
    let mut moves = Vec::new();
    answer::play_each(&mut start.clone(), written, |mv, _| moves.push(mv)).ok()?;
    Some(move_replay(start.clone(), moves, view))
}

impl<P: PuzzleState, V: ReplayView<P>> Replay for MoveReplay<P, V> {
    fn length(&self) -> usize {
        self.moves.len()
    }

    fn played(&self) -> usize {
        self.undos.len()
    }

    fn step(&mut self) {
        if let Some(&mv) = self.moves.get(self.undos.len()) {
            self.undos.extend(self.position.play(mv).ok());
        }
    }

    fn step_back(&mut self) {
        if let Some(undo) = self.undos.pop() {
            self.position.take_back(undo);
        }
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, share: f32) {
        let latest = if share < 1.0 { self.undos.last() } else { None };
        let moving = latest.map(|&undo| Moving { mv: self.moves[self.undos.len() - 1], undo, share });
        self.view.draw_replay(picture, area, &self.position, moving);
    }
}
