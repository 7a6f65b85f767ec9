//! The first-arrival method, one step at a time, so that it can be watched.

use super::Point;
use crate::puzzles::Direction;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// What the latest step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ready,
    /// Pepe has come to a point for the first time, and its arrow is noted.
    Arrived,
    /// He has been here before, and the old arrow stays.
    Returned,
    /// On the way back: one step along an arrow, with no loop at the point that it left.
    SteppedBack,
    /// On the way back: a loop of that many steps is cut out.
    Cut {
        steps: usize,
    },
    Done,
}

#[derive(Debug)]
pub struct LoopCutter {
    pub steps: Vec<Direction>,
    /// Home, and the point after each step.
    pub points: Vec<Point>,
    /// How many steps Pepe has taken.
    pub walked: usize,
    /// After how many steps each point was first reached.
    first_arrivals: FxHashMap<Point, usize>,
    /// On the way back: how many steps of the walk are still to be decided.
    undecided: usize,
    /// The numbers of the steps that stay, last first.
    pub kept: Vec<usize>,
    /// The stretches of steps that were cut out, last first.
    pub loops: Vec<Range<usize>>,
    pub progress: Progress,
}

impl LoopCutter {
    pub fn new(steps: Vec<Direction>) -> LoopCutter {
        LoopCutter {
            points: Point::along(&steps).collect(),
            walked: 0,
            first_arrivals: [(Point::HOME, 0)].into_iter().collect(),
            undecided: steps.len(),
            kept: Vec::new(),
            loops: Vec::new(),
            progress: Progress::Ready,
            steps,
        }
    }

    /// The point being looked at.
    pub fn at(&self) -> Point {
        self.points[self.walked.min(self.undecided)]
    }

    pub fn points_seen(&self) -> usize {
        self.first_arrivals.len()
    }

    /// Whether step number `index`, counted from 0, was the first to reach its point.
    pub fn is_first_arrival(&self, index: usize) -> bool {
        self.first_arrivals.get(&self.points[index + 1]) == Some(&(index + 1))
    }

    pub fn shorter(&self) -> Vec<Direction> {
        self.kept.iter().rev().map(|&index| self.steps[index]).collect()
    }

    /// A walk that can be watched is short, so it is simply done again up to the step before.
    pub fn step_back(&mut self) {
        let taken =
            self.walked + self.kept.len() + self.loops.len() + usize::from(self.progress == Progress::Done);
        *self = LoopCutter::new(std::mem::take(&mut self.steps));
        for _ in 1..taken {
            self.step();
        }
    }

    pub fn step(&mut self) {
        if self.walked < self.steps.len() {
            self.walked += 1;
            let first = *self.first_arrivals.entry(self.points[self.walked]).or_insert(self.walked);
            self.progress = if first == self.walked { Progress::Arrived } else { Progress::Returned };
            return;
        }
        let first = self.first_arrivals[&self.at()];
        self.progress = if first < self.undecided {
            self.loops.push(first..self.undecided);
            Progress::Cut { steps: std::mem::replace(&mut self.undecided, first) - first }
        } else if first > 0 {
            self.undecided -= 1;
            self.kept.push(self.undecided);
            Progress::SteppedBack
        } else {
            Progress::Done
        };
    }
}
