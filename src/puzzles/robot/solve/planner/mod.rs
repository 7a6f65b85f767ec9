//! A plan under free rules: fill one pad after another, and clear away whatever blocks the way.
//!
//! Pads far from the boxes come first, so that a dead end fills from the back. If no box can get to
//! a pad, the route is planned as if the other boxes were not there, and those that lie on it are
//! parked beside it. Every free move can be undone, so no choice made here spoils the position; but
//! the plan may fail where a solution exists.

mod haul;
mod shortage;
mod slide_bfs;

pub use haul::Hauler;
pub use shortage::find_shortage;

use super::board::{Board, Cell, SQUARE_GRIPS};
use super::problem::{BoardMove, Problem, Simulation};
use crate::puzzles::SeededRng;
use crate::puzzles::budget::{Budget, Budgeted};

/// How many of the nearest boxes are tried for a pad before any is moved out of the way.
const CANDIDATES: usize = 3;
/// After this many setbacks the plan may be going in circles, and the nearest box is not always first.
const SETBACKS_BEFORE_SHUFFLING: usize = 20;
/// Where boxes are too few, borrowing would go round all the pads.
const MOST_BORROWERS: usize = 6;
/// Above this many cells, grips at half-tile offsets would triple the work for little gain.
const MOST_CELLS_FOR_ALL_GRIPS: usize = 20_000;

pub enum Plan {
    Done(Vec<BoardMove>),
    /// No way was found to fill this pad.
    Stuck(Cell),
}

struct Planner<'a, 'e> {
    problem: &'a Problem,
    budget: &'a mut Budget<'e>,
    simulation: Simulation,
    /// The board without boxes.
    bare: Board,
    hauler: Hauler,
    /// The pads in the order of filling. Those before `next` are covered.
    order: Vec<Cell>,
    next: usize,
    moves: Vec<BoardMove>,
    /// If the last move was a drop, the grab that would undo it.
    let_go: Option<BoardMove>,
    /// Varies the parking places, so that a failed attempt is not repeated.
    rng: SeededRng,
    /// How often boxes had to be cleared away. Its limit is what ends a plan that goes in circles.
    setbacks: usize,
    /// The pads that took a box from another pad.
    borrowers: Vec<Cell>,
}

pub fn plan(problem: &Problem, budget: &mut Budget) -> Budgeted<Plan> {
    let board = &problem.board;
    let grips = if board.len() <= MOST_CELLS_FOR_ALL_GRIPS { board.grips().len() } else { SQUARE_GRIPS };
    let mut planner = Planner {
        problem,
        simulation: Simulation::new(problem, budget)?,
        bare: board.copy(budget)?,
        order: budget.with_capacity(problem.pads.len())?,
        hauler: Hauler::new(board, grips, budget)?,
        next: 0,
        moves: Vec::new(),
        let_go: None,
        rng: SeededRng::new(0),
        setbacks: 0,
        borrowers: Vec::new(),
        budget,
    };
    if problem.grip.is_some() {
        planner.play(BoardMove::Drop)?;
    }
    planner.order_pads()?;
    while let Some(&pad) = planner.order.get(planner.next) {
        planner.budget.spend(2)?;
        if planner.simulation.board.has_box(pad) {
            planner.next += 1;
        } else if !planner.fill(pad)? {
            return Ok(Plan::Stuck(planner.borrowers.first().copied().unwrap_or(pad)));
        }
    }
    Ok(Plan::Done(planner.moves))
}

impl Planner<'_, '_> {
    fn play(&mut self, mv: BoardMove) -> Budgeted<()> {
        let held = self.simulation.grip.map(|grip| BoardMove::Grab(grip as u8));
        self.simulation.play(mv);
        // A drop and a grab of the same box cancel out.
        if self.let_go.take() == Some(mv) {
            self.moves.pop();
            return Ok(());
        }
        self.let_go = if mv == BoardMove::Drop { held } else { None };
        self.budget.push(&mut self.moves, mv)
    }

    fn order_pads(&mut self) -> Budgeted<()> {
        let problem = self.problem;
        let mut off_pads = self.budget.with_capacity(problem.box_count() + 1)?;
        for cell in problem.boxes.iter().copied().chain(problem.held()) {
            self.budget.spend(16)?;
            off_pads.extend((!problem.is_pad(cell)).then_some(cell));
        }
        // The search meets the pads nearest first, and all of them: the region is connected.
        let note_pad = |cell| {
            self.order.extend(problem.is_pad(cell).then_some(cell));
            self.order.len() == problem.pads.len()
        };
        self.hauler.robot_bfs.search(&self.bare, &off_pads, note_pad, self.budget)?;
        self.order.reverse();
        self.budget.free(off_pads);
        Ok(())
    }

    /// Fills the pad, or at least works on the way to it. False if neither can be done.
    fn fill(&mut self, pad: Cell) -> Budgeted<bool> {
        let problem = self.problem;
        if self.setbacks > 40 + 8 * self.order.len() {
            return Ok(false);
        }
        if self.fill_with(pad, |cell| !problem.is_pad(cell))? {
            return Ok(true);
        }
        // The only box that could serve this pad may have gone to one that others could serve.
        if self.borrowers.len() == MOST_BORROWERS {
            return Ok(false);
        }
        self.borrowers.push(pad);
        let borrowers = self.borrowers.clone();
        self.promote();
        self.fill_with(pad, |cell| problem.is_pad(cell) && !borrowers.contains(&cell))
    }

    /// Puts the present pad first in the order, and starts over from it.
    fn promote(&mut self) {
        self.order[..=self.next].rotate_right(1);
        self.next = 0;
    }

    /// Tries the available boxes, a few at a time, passing over those that walls keep from the pad.
    fn fill_with(&mut self, pad: Cell, is_available: impl Fn(Cell) -> bool) -> Budgeted<bool> {
        let mut tried = 0;
        loop {
            let mut loads = self.nearest_boxes(pad, 2 * tried + CANDIDATES, &is_available)?;
            // No box has moved since the last round, so the list begins with those already tried.
            let mut has_worked = false;
            for batch in loads[tried..].chunks_mut(CANDIDATES) {
                if self.setbacks > SETBACKS_BEFORE_SHUFFLING {
                    self.rng.shuffle(batch);
                }
                has_worked = has_worked || self.fill_from(batch, pad)?;
            }
            let was_last = loads.len() < 2 * tried + CANDIDATES;
            tried = loads.len();
            self.budget.free(loads);
            if has_worked || was_last {
                return Ok(has_worked);
            }
        }
    }

    fn fill_from(&mut self, loads: &[Cell], pad: Cell) -> Budgeted<bool> {
        for &load in loads {
            if self.deliver(load, pad)? {
                return Ok(true);
            }
        }
        for &load in loads {
            if self.clear_way(load, pad)? {
                self.setbacks += 1;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Up to `count` boxes, nearest first.
    fn nearest_boxes(
        &mut self,
        from: Cell,
        count: usize,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Budgeted<Vec<Cell>> {
        let mut boxes = self.budget.with_capacity(count)?;
        let note_box = |cell| {
            boxes.extend((self.simulation.board.has_box(cell) && is_wanted(cell)).then_some(cell));
            boxes.len() == count
        };
        self.hauler.robot_bfs.search(&self.bare, &[from], note_box, self.budget)?;
        Ok(boxes)
    }

    fn haul(&mut self, load: Cell, is_goal: impl FnMut(Cell, Cell) -> bool) -> Budgeted<bool> {
        let start = (self.simulation.robot, load);
        let Some(moves) = self.hauler.haul(&mut self.simulation.board, start, is_goal, self.budget)? else {
            return Ok(false);
        };
        moves.iter().try_for_each(|&mv| self.play(mv))?;
        self.budget.free(moves);
        Ok(true)
    }

    /// Takes a box to the pad, if possible so that the robot is not shut in behind it.
    fn deliver(&mut self, load: Cell, pad: Cell) -> Budgeted<bool> {
        let exits = self.exits(load, pad)?;
        if !exits.is_empty() && self.haul(load, |cell, robot| cell == pad && exits.contains(&robot))? {
            return Ok(true);
        }
        self.haul(load, |cell, _| cell == pad)
    }

    /// The cells beside the filled pad from which the robot gets to the next bare one; none if the
    /// side makes no difference.
    fn exits(&mut self, load: Cell, pad: Cell) -> Budgeted<Vec<Cell>> {
        let board = &mut self.simulation.board;
        board.lift(load);
        let grips = (0..board.grips().len()).filter(|&grip| board.fits(pad, grip));
        let sides: Vec<Cell> = grips.map(|grip| board.holder(pad, grip)).collect();
        let later = &self.order[self.next + 1..];
        let following = later.iter().position(|&other| board.is_free(other));
        self.budget.spend(following.unwrap_or(later.len()))?;
        let mut exits = Vec::new();
        if let Some(following) = following {
            self.hauler.reach_all(board, pad, later[following], &sides, self.budget)?;
            exits.extend(sides.iter().filter(|&&side| self.hauler.robot_bfs.has(side)));
        }
        board.put(load);
        exits.truncate(if exits.len() == sides.len() { 0 } else { exits.len() });
        Ok(exits)
    }

    /// Parks the boxes that keep `load` from the pad. False if it is the walls that do.
    fn clear_way(&mut self, load: Cell, pad: Cell) -> Budgeted<bool> {
        self.bare.put(load);
        let route = self.hauler.haul(
            &mut self.bare,
            (self.simulation.robot, load),
            |cell, _| cell == pad,
            self.budget,
        )?;
        self.bare.lift(load);
        let Some(route) = route else { return Ok(false) };
        let (on_route, blockers) = self.simulation.trace(&route, load, self.budget)?;
        for &blocker in &blockers {
            self.budget.spend(self.next)?;
            let is_settled = self.order[..self.next].contains(&blocker);
            if !is_settled && self.deliver(blocker, pad)? {
                break;
            }
            if !self.park(blocker, &on_route)? {
                self.loosen(blocker, &on_route)?;
                break;
            }
        }
        self.budget.spend(self.next)?;
        if !self.order[..self.next].iter().all(|&settled| self.simulation.board.has_box(settled)) {
            // This pad should have come before those that were in its way.
            self.promote();
        }
        self.budget.free(route);
        self.budget.free(on_route);
        self.budget.free(blockers);
        Ok(true)
    }

    /// Moves some box near one that is wedged in: off the route, or failing that, anywhere.
    fn loosen(&mut self, wedged: Cell, on_route: &[bool]) -> Budgeted<()> {
        let count = CANDIDATES + self.setbacks.min(16);
        let mut neighbours = self.nearest_boxes(wedged, count, |cell| cell != wedged)?;
        self.rng.shuffle(&mut neighbours);
        for &neighbour in &neighbours {
            let elsewhere = skipping(self.rng.below(3), |cell, _| cell != neighbour);
            if self.park(neighbour, on_route)? || self.haul(neighbour, elsewhere)? {
                break;
            }
        }
        self.budget.free(neighbours);
        Ok(())
    }

    /// Moves a box off the route, if possible with the robot ending up on it.
    fn park(&mut self, load: Cell, on_route: &[bool]) -> Budgeted<bool> {
        let is_clear = |cell: Cell| cell != load && !on_route[cell as usize];
        let skipped = self.rng.below(self.setbacks.min(32) + 1);
        let beside_route = skipping(skipped, |cell, robot| is_clear(cell) && on_route[robot as usize]);
        Ok(self.haul(load, beside_route)? || self.haul(load, |cell, _| is_clear(cell))?)
    }
}

/// The same goal, except that it turns down the first `count` places that meet it.
fn skipping(mut count: usize, is_goal: impl Fn(Cell, Cell) -> bool) -> impl FnMut(Cell, Cell) -> bool {
    move |load, robot| {
        let is_met = is_goal(load, robot);
        let is_taken = is_met && count == 0;
        count = count.saturating_sub(is_met.into());
        is_taken
    }
}
