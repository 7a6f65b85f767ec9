//! The step of the guided search: the robot goes to a box, grabs it, glides, and drops it.

use super::glides::{Glides, Time, Visit};
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::astar::ALL_THE_WAY;
use crate::puzzles::robot::solve::board::{Board, Cell};
use crate::puzzles::robot::solve::problem::{BoardMove, Problem};

/// A box goes `from` one cell `to` another in one grip, and leaves the robot at `robot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Haul {
    pub from: Cell,
    pub to: Cell,
    pub robot: Cell,
}

impl Haul {
    /// Moves no box, because cell 0 is a wall.
    pub fn none(robot: Cell) -> Haul {
        Haul { from: 0, to: 0, robot }
    }

    /// Where the robot grabs the box.
    pub fn holder(self) -> Cell {
        self.robot.wrapping_add(self.from).wrapping_sub(self.to)
    }

    pub fn reversed(self) -> Haul {
        Haul { from: self.to, to: self.from, robot: self.holder() }
    }
}

/// A board with one arrangement of the boxes on it, all of them loose.
pub struct Yard<'a> {
    pub problem: &'a Problem,
    pub board: Board,
    /// Sorted.
    boxes: Vec<Cell>,
    /// Where the robot gets with empty hands, as of the latest [`Yard::walk`].
    pub walks: Glides,
    carries: Glides,
}

impl<'a> Yard<'a> {
    pub fn new(problem: &'a Problem, budget: &mut Budget) -> Budgeted<Yard<'a>> {
        Ok(Yard {
            problem,
            board: problem.board.copy(budget)?,
            boxes: budget.with_capacity(problem.box_count())?,
            walks: Glides::new(&problem.board, budget)?,
            carries: Glides::new(&problem.board, budget)?,
        })
    }

    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    /// Replaces the boxes by these, which are sorted.
    pub fn arrange(&mut self, boxes: &[Cell]) {
        self.boxes.drain(..).for_each(|cell| self.board.lift(cell));
        boxes.iter().for_each(|&cell| self.board.put(cell));
        self.boxes.extend_from_slice(boxes);
    }

    /// Puts the boxes as they are at the start. A held one is dropped, which a grab can always undo.
    pub fn arrange_start(&mut self) {
        self.arrange(&self.problem.boxes);
        self.problem.held().into_iter().for_each(|cell| self.add_box(cell));
    }

    fn add_box(&mut self, cell: Cell) {
        self.board.put(cell);
        self.boxes.insert(self.boxes.partition_point(|&other| other < cell), cell);
    }

    pub fn play(&mut self, haul: Haul) {
        if let Ok(index) = self.boxes.binary_search(&haul.from) {
            self.board.lift(self.boxes.remove(index));
            self.add_box(haul.to);
        }
    }

    pub fn walk(&mut self, robot: Cell, time: Time, budget: &mut Budget) -> Budgeted<()> {
        budget.spend(self.walks.explore(&self.board, robot, 0, time))
    }

    /// Where the latest walk, which went forwards, ends the game.
    pub fn finish(&self) -> Option<Visit> {
        let is_covered = self.problem.pads.iter().all(|&pad| self.board.has_box(pad));
        let mut visits = self.walks.visits().iter().copied();
        is_covered.then(|| visits.find(|visit| !self.board.misses_flag(visit.robot))).flatten()
    }

    /// Offers each haul of the box at `from` that can follow the latest walk, with its number of moves.
    /// Those in the grip of the `previous` haul are left out: they were offered together with it.
    #[inline]
    pub fn offer_hauls(
        &mut self,
        (from, previous): (Cell, Haul),
        time: Time,
        budget: &mut Budget,
        mut offer: impl FnMut(Haul, u32, &[Cell], &mut Budget) -> Budgeted<()>,
    ) -> Budgeted<()> {
        for grip in 0..self.board.grips().len() {
            let holder = self.board.holder(from, grip);
            let Some(walk) = self.walks.visit_to(holder) else { continue };
            if (from, holder) == (previous.to, previous.robot) {
                continue;
            }
            self.board.lift(from);
            let work = self.carries.explore(&self.board, holder, self.board.grips()[grip], time);
            self.board.put(from);
            budget.spend(work)?;
            for carry in &self.carries.visits()[1..] {
                let haul = Haul { from, to: self.board.load(carry.robot, grip), robot: carry.robot };
                offer(haul, walk.glides + carry.glides + 2, &self.boxes, budget)?;
            }
        }
        Ok(())
    }

    /// The moves of a solution, by the shortest ways.
    pub fn spell(&mut self, hauls: &[Haul], budget: &mut Budget) -> Budgeted<Vec<BoardMove>> {
        const PLAYABLE: &str = "the search has made these hauls";
        let Problem { mut robot, grip: held, .. } = *self.problem;
        let mut moves = Vec::new();
        self.arrange_start();
        if held.is_some() {
            budget.push(&mut moves, BoardMove::Drop)?;
        }
        for &haul in hauls {
            let holder = haul.holder();
            let grips = self.board.grips();
            let grip =
                (0..grips.len()).find(|&grip| self.board.load(holder, grip) == haul.from).expect(PLAYABLE);
            let reach = grips[grip];
            self.walk(robot, Time::Forwards, budget)?;
            self.push_glides(&self.walks, self.walks.visit_to(holder).expect(PLAYABLE), &mut moves, budget)?;
            if held == Some(grip) && moves.len() == 1 {
                moves.clear();
            } else {
                budget.push(&mut moves, BoardMove::Grab(grip as u8))?;
            }
            self.board.lift(haul.from);
            self.carries.explore(&self.board, holder, reach, Time::Forwards);
            self.board.put(haul.from);
            let carry = self.carries.visit_to(haul.robot).expect(PLAYABLE);
            self.push_glides(&self.carries, carry, &mut moves, budget)?;
            budget.push(&mut moves, BoardMove::Drop)?;
            self.play(haul);
            robot = haul.robot;
        }
        self.walk(robot, Time::Forwards, budget)?;
        self.push_glides(&self.walks, self.finish().expect(PLAYABLE), &mut moves, budget)?;
        Ok(moves)
    }

    fn push_glides(
        &self,
        glides: &Glides,
        to: Visit,
        moves: &mut Vec<BoardMove>,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let first = moves.len();
        for direction in glides.way_back(&self.board, to) {
            budget.push(moves, BoardMove::Slide(direction, ALL_THE_WAY))?;
        }
        moves[first..].reverse();
        Ok(())
    }
}
