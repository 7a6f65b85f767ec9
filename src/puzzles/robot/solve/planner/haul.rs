//! Taking one box somewhere under free rules, while all others stay put.
//!
//! The search is breadth-first over the box's cell and the robot's grip. Slides cost one move.
//! A *near* regrab, along the box's side, costs a few more. A *far* one, the long way round through
//! other corridors, needs a search of its own, and is tried only when nothing else is left.

use super::slide_bfs::SlideBfs;
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Board, Cell, Grip};
use crate::puzzles::robot::solve::problem::BoardMove;
use std::collections::VecDeque;

/// A drop, two slides and a grab.
const REGRAB_MOVES: usize = 4;

pub struct Hauler {
    /// Over cells, for the robot alone.
    pub robot_bfs: SlideBfs,
    /// Over `grip * cells + load`.
    box_bfs: SlideBfs,
    cells: u32,
    grips: usize,
    /// The offsets from a box to the cells around it, in order, with the grip that each offers.
    ring: Vec<(i32, Option<Grip>)>,
    /// Each grip's index in the ring.
    ring_indices: Vec<usize>,
}

impl Hauler {
    /// A hauler that uses the first so many of the board's grips.
    pub fn new(board: &Board, grips: usize, budget: &mut Budget) -> Budgeted<Hauler> {
        let radius = board.pitch() as i32;
        let mut offset = radius * (board.step(Direction::Down) + board.step(Direction::Left));
        let mut ring = Vec::new();
        let mut ring_indices = vec![0; grips];
        for direction in Direction::ALL {
            for _ in 0..2 * radius {
                let grip = board.grips()[..grips].iter().position(|&reach| reach == -offset);
                if let Some(grip) = grip {
                    ring_indices[grip] = ring.len();
                }
                ring.push((offset, grip));
                offset += board.step(direction);
            }
        }
        let robot_bfs = SlideBfs::new(board.len(), budget)?;
        let box_bfs = SlideBfs::new(grips * board.len(), budget)?;
        Ok(Hauler { robot_bfs, box_bfs, cells: board.len() as u32, grips, ring, ring_indices })
    }

    fn node(&self, load: Cell, grip: Grip) -> u32 {
        grip as u32 * self.cells + load
    }

    fn stance(&self, node: u32) -> (Cell, Grip) {
        (node % self.cells, (node / self.cells) as Grip)
    }

    /// The moves by which an empty-handed robot takes the box at `load` to where
    /// `is_goal(box, robot)`, and drops it. The board is left as it was.
    pub fn haul(
        &mut self,
        board: &mut Board,
        (robot, load): (Cell, Cell),
        is_goal: impl FnMut(Cell, Cell) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<BoardMove>>> {
        let Some(grip) = self.nearest_grip(board, (robot, load), budget)? else { return Ok(None) };
        self.box_bfs.clear(budget)?;
        self.box_bfs.add(self.node(load, grip), None, budget)?;
        if board.holder(load, grip) != robot {
            // The robot has to move anyway, so it may as well come from the best side.
            self.regrab_near(board, 0, budget)?;
        }
        board.lift(load);
        let moves = match self.carry(board, is_goal, budget)? {
            Some(index) => Some(self.moves_to(board, robot, index, budget)?),
            None => None,
        };
        board.put(load);
        Ok(moves)
    }

    /// The first grip that an empty-handed robot comes to.
    pub fn nearest_grip(
        &mut self,
        board: &Board,
        (robot, load): (Cell, Cell),
        budget: &mut Budget,
    ) -> Budgeted<Option<Grip>> {
        let grips = 0..self.grips;
        let grip_at = |cell: Cell| grips.clone().find(|&grip| board.holder(load, grip) == cell);
        let arrival = self.robot_bfs.search(board, &[robot], |cell| grip_at(cell).is_some(), budget)?;
        Ok(arrival.and_then(|index| grip_at(self.robot_bfs.node(index))))
    }

    /// Finds every way to take a box from any of `starts`, with the robot on any side of it.
    pub fn explore(&mut self, board: &mut Board, starts: &[Cell], budget: &mut Budget) -> Budgeted<()> {
        self.box_bfs.clear(budget)?;
        for &load in starts {
            budget.spend(2 * self.grips)?;
            for grip in (0..self.grips).filter(|&grip| board.fits(load, grip)) {
                self.box_bfs.add(self.node(load, grip), None, budget)?;
            }
        }
        self.carry(board, |_, _| false, budget).map(|_| ())
    }

    /// Whether the latest search had the box at `load`, in this grip.
    pub fn has_reached(&self, load: Cell, grip: Grip) -> bool {
        self.box_bfs.has(self.node(load, grip))
    }

    /// Searches on from the nodes of `box_bfs`, and returns the index of the first goal.
    fn carry(
        &mut self,
        board: &mut Board,
        mut is_goal: impl FnMut(Cell, Cell) -> bool,
        budget: &mut Budget,
    ) -> Budgeted<Option<u32>> {
        // How many nodes have had their slides, their near regrabs and their far ones.
        let mut slid = 0;
        let mut near = 0;
        let mut far = 0;
        let mut judged = 0;
        let mut recent_layer_ends = VecDeque::from([0; REGRAB_MOVES - 1]);
        while far < self.box_bfs.len() {
            let layer_end = self.box_bfs.len();
            for index in slid..layer_end {
                while judged < self.box_bfs.len() {
                    let (load, grip) = self.stance(self.box_bfs.node(judged));
                    if is_goal(load, board.holder(load, grip)) {
                        return Ok(Some(judged));
                    }
                    judged += 1;
                }
                let (_, grip) = self.stance(self.box_bfs.node(index));
                // The nodes of one grip are numbered like the cells, and walls keep a slide among them.
                let first = self.node(0, grip);
                self.box_bfs.slide(board, index, layer_end, |node| board.fits(node - first, grip), budget)?;
            }
            slid = layer_end;
            // Near regrabs wait for as many layers as they cost moves, which keeps the search
            // roughly in order of cost without a priority queue.
            recent_layer_ends.push_back(layer_end);
            let due = recent_layer_ends.pop_front().unwrap_or(layer_end);
            (near..due).try_for_each(|index| self.regrab_near(board, index, budget))?;
            near = due;
            // Far regrabs stop as soon as one finds a new node, so that the cheap moves go on from it.
            while near == self.box_bfs.len() && far < near {
                self.regrab_far(board, far, budget)?;
                far += 1;
            }
        }
        Ok(None)
    }

    /// Adds the grips that the robot reaches without leaving the box's side.
    fn regrab_near(&mut self, board: &Board, index: u32, budget: &mut Budget) -> Budgeted<()> {
        let (load, grip) = self.stance(self.box_bfs.node(index));
        let length = self.ring.len();
        for turn in [1, length - 1] {
            for count in 1..length {
                // The ring has 8 or 16 cells.
                let (offset, other) = self.ring[(self.ring_indices[grip] + count * turn) & (length - 1)];
                if !board.is_free(load.wrapping_add_signed(offset)) {
                    break;
                }
                if let Some(other) = other {
                    self.box_bfs.add(self.node(load, other), Some(index), budget)?;
                }
            }
        }
        budget.spend(2 * length)
    }

    /// Adds the grips that the robot reaches by any way at all.
    fn regrab_far(&mut self, board: &mut Board, index: u32, budget: &mut Budget) -> Budgeted<()> {
        let (load, grip) = self.stance(self.box_bfs.node(index));
        budget.spend(2 * self.grips)?;
        let is_new = |&other: &Grip| board.fits(load, other) && !self.has_reached(load, other);
        let wanted: Vec<Grip> = (0..self.grips).filter(is_new).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let holders: Vec<Cell> = wanted.iter().map(|&other| board.holder(load, other)).collect();
        self.reach_all(board, load, board.holder(load, grip), &holders, budget)?;
        for (&other, &holder) in wanted.iter().zip(&holders) {
            if self.robot_bfs.has(holder) {
                self.box_bfs.add(self.node(load, other), Some(index), budget)?;
            }
        }
        Ok(())
    }

    /// Searches from `robot`, with one more box at `load`, until all `goals` are found or none is left
    /// to find. Ask `robot_bfs` which they were.
    pub fn reach_all(
        &mut self,
        board: &mut Board,
        load: Cell,
        robot: Cell,
        goals: &[Cell],
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let mut missing = goals.len();
        let is_last = |cell| {
            missing -= usize::from(goals.contains(&cell));
            missing == 0
        };
        board.put(load);
        self.robot_bfs.search(board, &[robot], is_last, budget)?;
        board.lift(load);
        Ok(())
    }

    /// Spells out the way to the node of `box_bfs` at `index`. The box is off the board.
    fn moves_to(
        &mut self,
        board: &mut Board,
        mut robot: Cell,
        index: u32,
        budget: &mut Budget,
    ) -> Budgeted<Vec<BoardMove>> {
        let path = self.box_bfs.path(index, budget)?;
        let mut moves = Vec::new();
        let mut held = None;
        for leg in path.windows(2) {
            let (from, _) = self.stance(leg[0]);
            let (to, grip) = self.stance(leg[1]);
            // A regrab. Only the grip of the next slide is spelt out, however many came between.
            if from == to {
                continue;
            }
            if held != Some(grip) {
                if held.replace(grip).is_some() {
                    budget.push(&mut moves, BoardMove::Drop)?;
                }
                board.put(from);
                self.robot_bfs.route(board, (robot, board.holder(from, grip)), &mut moves, budget)?;
                board.lift(from);
                budget.push(&mut moves, BoardMove::Grab(grip as u8))?;
            }
            let (direction, cells) = board.line(from, to);
            budget.push(&mut moves, BoardMove::Slide(direction, cells))?;
            robot = board.holder(to, grip);
        }
        if held.is_some() {
            budget.push(&mut moves, BoardMove::Drop)?;
        }
        // A last change of side, with nothing left to carry, needs no grab.
        let (load, grip) = self.stance(self.box_bfs.node(index));
        board.put(load);
        self.robot_bfs.route(board, (robot, board.holder(load, grip)), &mut moves, budget)?;
        board.lift(load);
        budget.free(path);
        Ok(moves)
    }
}
