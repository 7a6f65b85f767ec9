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

/// The squares that can follow one position, in the order of trying.
#[derive(Debug)]
struct Choice {
    cells: Vec<Cell>,
    tried: usize,
}

impl Choice {
    fn latest(&self) -> Option<Cell> {
        self.cells[..self.tried].last().copied()
    }
}

#[derive(Debug)]
pub struct Backtracker {
    pub tour: TurtleTour,
    order: MoveOrdering,
    /// One for each position on the way here, this one included.
    choices: Vec<Choice>,
    pub progress: Progress,
    pub placements: u64,
    pub retreats: u64,
}

impl Backtracker {
    pub fn new(tour: TurtleTour, order: MoveOrdering) -> Backtracker {
        let mut search = Backtracker {
            tour,
            order,
            choices: Vec::new(),
            progress: Progress::Ready,
            placements: 0,
            retreats: 0,
        };
        search.choices.push(search.choice());
        search
    }

    fn choice(&self) -> Choice {
        let mut cells: Vec<Cell> = match self.tour.knight() {
            Some(knight) => self.tour.onward(knight).collect(),
            None => self.tour.board().cells().collect(),
        };
        if self.order == MoveOrdering::FewestOnward {
            cells.sort_by_cached_key(|&cell| self.tour.onward(cell).count());
        }
        Choice { cells, tried: 0 }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.progress, Progress::Found | Progress::Exhausted)
    }

    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let depth = self.choices.len() - 1;
        let choice = &mut self.choices[depth];
        match choice.cells.get(choice.tried) {
            Some(&cell) if self.tour.play(cell).is_ok() => {
                choice.tried += 1;
                self.placements += 1;
                self.choices.push(self.choice());
            }
            _ if depth > 0 => {
                self.retreats += 1;
                self.leave();
            }
            _ => return self.progress = Progress::Exhausted,
        }
        self.progress = self.latest_progress();
    }

    /// Reverses the latest step. The choices tell what it was, so no log is needed.
    pub fn step_back(&mut self) {
        match self.progress {
            Progress::Ready | Progress::Exhausted => {}
            Progress::Placed { .. } | Progress::Found => {
                self.placements -= 1;
                self.leave();
                self.choices.last_mut().into_iter().for_each(|choice| choice.tried -= 1);
            }
            Progress::Retreated { from } => {
                self.retreats -= 1;
                _ = self.tour.play(from);
                let Choice { cells, .. } = self.choice();
                self.choices.push(Choice { tried: cells.len(), cells });
            }
        }
        self.progress = self.latest_progress();
    }

    fn leave(&mut self) {
        self.choices.pop();
        self.tour.take_back(());
    }

    /// A position whose choice has been tried from was reached by a retreat, and any other by a leap.
    fn latest_progress(&self) -> Progress {
        match (self.choices.last().and_then(Choice::latest), self.tour.knight()) {
            (Some(from), _) => Progress::Retreated { from },
            (None, Some(_)) if self.tour.is_solved() => Progress::Found,
            (None, Some(cell)) if self.choices.len() > 1 => {
                Progress::Placed { cell, onward: self.tour.onward(cell).count() }
            }
            (None, _) => Progress::Ready,
        }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.placements + self.retreats + u64::from(self.progress == Progress::Exhausted)
    }

    /// The leaps from its first position to this one.
    pub fn route(&self) -> Vec<Cell> {
        self.choices[..self.choices.len() - 1].iter().filter_map(Choice::latest).collect()
    }
}
