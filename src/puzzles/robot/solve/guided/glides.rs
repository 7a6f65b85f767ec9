//! Breadth-first search over the robot's glides while the loose boxes stay where they are.

use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Board, Cell};

/// Whether moves are played or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Forwards,
    Backwards,
}

/// A cell of the robot that the search has found.
#[derive(Clone, Copy)]
pub struct Visit {
    pub robot: Cell,
    /// How many glides lie between it and a source.
    pub glides: u32,
    /// The index of the visit that led here.
    parent: u32,
}

const UNSEEN: u32 = u32::MAX;

/// It is reused, and clears in time proportional to what it found.
pub struct Glides {
    /// For each cell, its index in `visits`.
    indices: Vec<u32>,
    visits: Vec<Visit>,
}

impl Glides {
    pub fn new(board: &Board, budget: &mut Budget) -> Budgeted<Glides> {
        Ok(Glides {
            indices: budget.filled(board.len(), UNSEEN)?,
            visits: budget.with_capacity(board.len())?,
        })
    }

    /// Nearest first.
    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    #[inline]
    pub fn visit_to(&self, robot: Cell) -> Option<Visit> {
        self.visits.get(self.indices[robot as usize] as usize).copied()
    }

    /// Makes [`Glides::visit_to`] find nothing at this cell.
    pub fn forget(&mut self, robot: Cell) {
        self.indices[robot as usize] = UNSEEN;
    }

    /// Finds where the robot gets from `source`, or backwards from where it gets there, with its box
    /// `reach` cells away from it. Returns the work done.
    pub fn explore(&mut self, board: &Board, source: Cell, reach: i32, time: Time) -> usize {
        self.visits.drain(..).for_each(|visit| self.indices[visit.robot as usize] = UNSEEN);
        self.add(Visit { robot: source, glides: 0, parent: 0 });
        let mut index = 0;
        let mut work = 0;
        while let Some(&Visit { robot, glides, .. }) = self.visits.get(index) {
            let next = |robot| Visit { robot, glides: glides + 1, parent: index as u32 };
            for direction in Direction::ALL {
                let step = board.step(direction);
                if time == Time::Forwards {
                    let room = board.room(robot, reach, direction);
                    self.add(next(robot.wrapping_add_signed(step * i32::from(room))));
                    work += 4 + usize::from(room) / 2;
                } else if board.ends_glide(robot, reach, direction) {
                    // The glide may have begun anywhere on the line behind, as far back as the nearest sand.
                    let mut origin = robot.wrapping_add_signed(-step);
                    while board.has_room(origin, reach) && !board.is_barred(origin, reach, direction) {
                        self.add(next(origin));
                        work += 2;
                        if board.is_on_sand(origin, reach) {
                            break;
                        }
                        origin = origin.wrapping_add_signed(-step);
                    }
                }
            }
            index += 1;
        }
        work + 4 * index
    }

    #[inline]
    fn add(&mut self, visit: Visit) {
        let index = &mut self.indices[visit.robot as usize];
        if *index == UNSEEN {
            *index = self.visits.len() as u32;
            self.visits.push(visit);
        }
    }

    /// The directions of the glides to a visit of a forward search, the last one first.
    pub fn way_back(&self, board: &Board, mut visit: Visit) -> impl Iterator<Item = Direction> {
        (0..visit.glides).map(move |_| {
            let to = visit.robot;
            visit = self.visits[visit.parent as usize];
            board.line(visit.robot, to).0
        })
    }
}
