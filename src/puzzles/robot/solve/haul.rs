//! Taking one box somewhere under free rules, while all others stay put.
//!
//! The search is breadth-first over the box's cell and the robot's grip. Slides cost one move.
//! Stepping round the box to another grip costs a few more. A walk the long way round, through
//! other corridors, needs a search of its own, and is tried only when nothing else is left.

use super::board::{Board, Cell, Grip};
use super::meter::{Meter, Metered};
use super::sweep::Sweep;
use super::task::Step;
use crate::puzzles::Direction;
use std::collections::VecDeque;

/// A drop, two slides and a grab.
const REGRAB_MOVES: usize = 4;

pub struct Hauler {
    /// Over cells, for the robot alone.
    pub walker: Sweep,
    /// Over `grip * cells + load`.
    carrier: Sweep,
    cells: u32,
    grips: usize,
    /// The offsets from a box to the cells around it, in order, with the grip that each offers.
    ring: Vec<(i32, Option<Grip>)>,
    /// Each grip's place in the ring.
    places: Vec<usize>,
}

impl Hauler {
    /// A hauler that uses the first so many of the board's grips.
    pub fn new(board: &Board, grips: usize, meter: &mut Meter) -> Metered<Hauler> {
        let radius = board.pitch() as i32;
        let mut offset = radius * (board.step(Direction::Down) + board.step(Direction::Left));
        let (mut ring, mut places) = (Vec::new(), vec![0; grips]);
        for direction in Direction::ALL {
            for _ in 0..2 * radius {
                let grip = board.grips()[..grips].iter().position(|&reach| reach == -offset);
                if let Some(grip) = grip {
                    places[grip] = ring.len();
                }
                ring.push((offset, grip));
                offset += board.step(direction);
            }
        }
        let (walker, carrier) = (Sweep::new(board.len(), meter)?, Sweep::new(grips * board.len(), meter)?);
        Ok(Hauler { walker, carrier, cells: board.len() as u32, grips, ring, places })
    }

    fn node(&self, load: Cell, grip: Grip) -> u32 {
        grip as u32 * self.cells + load
    }

    fn stance(&self, node: u32) -> (Cell, Grip) {
        (node % self.cells, (node / self.cells) as Grip)
    }

    /// The steps by which an empty-handed robot takes the box at `load` to where
    /// `is_goal(box, robot)`, and drops it. The board is left as it was.
    pub fn haul(
        &mut self,
        board: &mut Board,
        (robot, load): (Cell, Cell),
        is_goal: impl FnMut(Cell, Cell) -> bool,
        meter: &mut Meter,
    ) -> Metered<Option<Vec<Step>>> {
        let Some(grip) = self.nearest_grip(board, (robot, load), meter)? else { return Ok(None) };
        self.carrier.clear(meter)?;
        self.carrier.add(self.node(load, grip), None, meter)?;
        if board.holder(load, grip) != robot {
            // The robot has to walk anyway, so it may as well come from the best side.
            self.step_round(board, 0, meter)?;
        }
        board.lift(load);
        let steps = match self.carry(board, is_goal, meter)? {
            Some(index) => Some(self.steps_to(board, robot, index, meter)?),
            None => None,
        };
        board.put(load);
        Ok(steps)
    }

    /// The first grip that a walking robot comes to.
    pub fn nearest_grip(
        &mut self,
        board: &Board,
        (robot, load): (Cell, Cell),
        meter: &mut Meter,
    ) -> Metered<Option<Grip>> {
        let grips = 0..self.grips;
        let grip_at = |cell: Cell| grips.clone().find(|&grip| board.holder(load, grip) == cell);
        let arrival = self.walker.walk(board, &[robot], |cell| grip_at(cell).is_some(), meter)?;
        Ok(arrival.and_then(|index| grip_at(self.walker.node(index))))
    }

    /// Finds every way to take a box from any of `starts`, with the robot on any side of it.
    pub fn explore(&mut self, board: &mut Board, starts: &[Cell], meter: &mut Meter) -> Metered<()> {
        self.carrier.clear(meter)?;
        for &load in starts {
            meter.spend(2 * self.grips)?;
            for grip in (0..self.grips).filter(|&grip| board.fits(load, grip)) {
                self.carrier.add(self.node(load, grip), None, meter)?;
            }
        }
        self.carry(board, |_, _| false, meter).map(|_| ())
    }

    /// Whether the latest search had the box at `load`, in this grip.
    pub fn has_reached(&self, load: Cell, grip: Grip) -> bool {
        self.carrier.has(self.node(load, grip))
    }

    /// Searches on from the carrier's nodes, and returns the index of the first goal.
    fn carry(
        &mut self,
        board: &mut Board,
        mut is_goal: impl FnMut(Cell, Cell) -> bool,
        meter: &mut Meter,
    ) -> Metered<Option<u32>> {
        // How many nodes have had their slides, their near regrabs and their far ones.
        let (mut slid, mut stepped, mut walked) = (0, 0, 0);
        let mut judged = 0;
        let mut recent_layer_ends = VecDeque::from([0; REGRAB_MOVES - 1]);
        while walked < self.carrier.len() {
            let layer_end = self.carrier.len();
            for index in slid..layer_end {
                while judged < self.carrier.len() {
                    let (load, grip) = self.stance(self.carrier.node(judged));
                    if is_goal(load, board.holder(load, grip)) {
                        return Ok(Some(judged));
                    }
                    judged += 1;
                }
                let (_, grip) = self.stance(self.carrier.node(index));
                let first = self.node(0, grip);
                self.carrier.slide(board, index, layer_end, |node| board.fits(node - first, grip), meter)?;
            }
            slid = layer_end;
            recent_layer_ends.push_back(layer_end);
            let due = recent_layer_ends.pop_front().unwrap_or(layer_end);
            (stepped..due).try_for_each(|index| self.step_round(board, index, meter))?;
            stepped = due;
            while stepped == self.carrier.len() && walked < stepped {
                self.walk_round(board, walked, meter)?;
                walked += 1;
            }
        }
        Ok(None)
    }

    /// Adds the grips that the robot reaches without leaving the box's side.
    fn step_round(&mut self, board: &Board, index: u32, meter: &mut Meter) -> Metered<()> {
        let (load, grip) = self.stance(self.carrier.node(index));
        let length = self.ring.len();
        for turn in [1, length - 1] {
            for count in 1..length {
                // The ring has 8 or 16 cells.
                let (offset, other) = self.ring[(self.places[grip] + count * turn) & (length - 1)];
                if !board.is_free(load.wrapping_add_signed(offset)) {
                    break;
                }
                if let Some(other) = other {
                    self.carrier.add(self.node(load, other), Some(index), meter)?;
                }
            }
        }
        meter.spend(2 * length)
    }

    /// Adds the grips that the robot reaches by any way at all.
    fn walk_round(&mut self, board: &mut Board, index: u32, meter: &mut Meter) -> Metered<()> {
        let (load, grip) = self.stance(self.carrier.node(index));
        meter.spend(2 * self.grips)?;
        let is_new = |&other: &Grip| board.fits(load, other) && !self.has_reached(load, other);
        let wanted: Vec<Grip> = (0..self.grips).filter(is_new).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let holders: Vec<Cell> = wanted.iter().map(|&other| board.holder(load, other)).collect();
        self.walk_to_all(board, load, board.holder(load, grip), &holders, meter)?;
        for (&other, &holder) in wanted.iter().zip(&holders) {
            if self.walker.has(holder) {
                self.carrier.add(self.node(load, other), Some(index), meter)?;
            }
        }
        Ok(())
    }

    /// Walks from `robot`, with one more box at `load`, until all `goals` are found or none is left
    /// to find. Ask the walker which they were.
    pub fn walk_to_all(
        &mut self,
        board: &mut Board,
        load: Cell,
        robot: Cell,
        goals: &[Cell],
        meter: &mut Meter,
    ) -> Metered<()> {
        let mut missing = goals.len();
        let is_last = |cell| {
            missing -= usize::from(goals.contains(&cell));
            missing == 0
        };
        board.put(load);
        self.walker.walk(board, &[robot], is_last, meter)?;
        board.lift(load);
        Ok(())
    }

    /// Spells out the way to the carrier's node at `index`. The box is off the board.
    fn steps_to(
        &mut self,
        board: &mut Board,
        mut robot: Cell,
        index: u32,
        meter: &mut Meter,
    ) -> Metered<Vec<Step>> {
        let path = self.carrier.path(index, meter)?;
        let mut steps = Vec::new();
        let mut held = None;
        for leg in path.windows(2) {
            let ((from, _), (to, grip)) = (self.stance(leg[0]), self.stance(leg[1]));
            if from == to {
                continue;
            }
            if held != Some(grip) {
                if held.replace(grip).is_some() {
                    meter.push(&mut steps, Step::Drop)?;
                }
                board.put(from);
                self.walker.route(board, (robot, board.holder(from, grip)), &mut steps, meter)?;
                board.lift(from);
                meter.push(&mut steps, Step::Grab(grip as u8))?;
            }
            let (direction, cells) = board.line(from, to);
            meter.push(&mut steps, Step::Slide(direction, cells))?;
            robot = board.holder(to, grip);
        }
        if held.is_some() {
            meter.push(&mut steps, Step::Drop)?;
        }
        // A last change of side, with nothing left to carry, is only a walk.
        let (load, grip) = self.stance(self.carrier.node(index));
        board.put(load);
        self.walker.route(board, (robot, board.holder(load, grip)), &mut steps, meter)?;
        board.lift(load);
        meter.free(path);
        Ok(steps)
    }
}
