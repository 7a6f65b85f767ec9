//! Textbook backtracking, one placement or retreat at a time, so that it can be watched.

use super::{Cell, TurtleTour};
use crate::puzzles::PuzzleState;

/// In which order the onward squares are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveOrdering {
    Clockwise,
    /// Warnsdorff's rule: the square with the fewest onward moves first.
    FewestOnward,
}

/// What the latest step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ready,
    Placed { cell: Cell, onward: usize },
    Retreated { from: Cell },
    Found,
    Exhausted,
}

#[derive(Debug)]
pub struct Backtracker {
    pub tour: TurtleTour,
    order: MoveOrdering,
    /// For each position on the way here, the squares still to try from it; the next one last.
    untried: Vec<Vec<Cell>>,
    pub progress: Progress,
    pub placements: u64,
    pub retreats: u64,
}

impl Backtracker {
    pub fn new(tour: TurtleTour, order: MoveOrdering) -> Backtracker {
        let mut search = Backtracker {
            tour,
            order,
            untried: Vec::new(),
            progress: Progress::Ready,
            placements: 0,
            retreats: 0,
        };
        search.untried.push(search.candidates());
        search
    }

    fn candidates(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = match self.tour.knight() {
            Some(knight) => self.tour.onward(knight).collect(),
            None => self.tour.board().cells().collect(),
        };
        if self.order == MoveOrdering::FewestOnward {
            cells.sort_by_cached_key(|&cell| self.tour.onward(cell).count());
        }
        cells.reverse();
        cells
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.progress, Progress::Found | Progress::Exhausted)
    }

    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        self.progress = match (self.untried.last_mut().and_then(Vec::pop), self.tour.knight()) {
            (Some(cell), _) if self.tour.play(cell).is_ok() => {
                self.placements += 1;
                self.untried.push(self.candidates());
                let onward = self.tour.onward(cell).count();
                if self.tour.is_solved() { Progress::Found } else { Progress::Placed { cell, onward } }
            }
            (_, Some(from)) if self.untried.len() > 1 => {
                self.retreats += 1;
                self.untried.pop();
                self.tour.take_back(());
                Progress::Retreated { from }
            }
            _ => Progress::Exhausted,
        };
    }
}
