//! A plan under free rules: fill one pad after another, and clear away whatever blocks the way.
//!
//! Pads far from the boxes come first, so that a dead end fills from the back. If no box can get to
//! a pad, the route is planned as if the other boxes were not there, and those that lie on it are
//! parked beside it. Every free move can be undone, so no choice made here spoils the position; but
//! the plan may fail where a solution exists.

use super::board::{Board, Cell, SQUARE_GRIPS};
use super::haul::Hauler;
use super::meter::{Meter, Metered};
use super::task::{Scene, Step, Task};
use crate::puzzles::SeededRng;

/// How many of the nearest boxes are tried for a pad before any is moved out of the way.
const CANDIDATES: usize = 3;
/// After this many setbacks the plan may be going in circles, and the nearest box is not always first.
const PATIENCE: usize = 20;
/// Where boxes are too few, borrowing would go round all the pads.
const MOST_BORROWERS: usize = 6;
/// Above this many cells, grips at half-tile offsets would triple the work for little gain.
const MOST_CELLS_FOR_ALL_GRIPS: usize = 20_000;

pub enum Plan {
    Done(Vec<Step>),
    /// No way was found to fill this pad.
    Stuck(Cell),
}

struct Planner<'a, 'e> {
    task: &'a Task,
    meter: &'a mut Meter<'e>,
    scene: Scene,
    /// The board without boxes.
    bare: Board,
    hauler: Hauler,
    /// The pads in the order of filling. Those before `next` are covered.
    order: Vec<Cell>,
    next: usize,
    steps: Vec<Step>,
    /// The grip that the last step let go.
    let_go: Option<Step>,
    /// Varies the parking places, so that a failed attempt is not repeated.
    rng: SeededRng,
    setbacks: usize,
    /// The pads that took a box from another pad.
    borrowers: Vec<Cell>,
}

pub fn plan(task: &Task, meter: &mut Meter) -> Metered<Plan> {
    let board = &task.board;
    let grips = if board.len() <= MOST_CELLS_FOR_ALL_GRIPS { board.grips().len() } else { SQUARE_GRIPS };
    let mut planner = Planner {
        task,
        scene: Scene::new(task, meter)?,
        bare: board.copy(meter)?,
        order: meter.with_capacity(task.pads.len())?,
        hauler: Hauler::new(board, grips, meter)?,
        next: 0,
        steps: Vec::new(),
        let_go: None,
        rng: SeededRng::new(0),
        setbacks: 0,
        borrowers: Vec::new(),
        meter,
    };
    if task.grip.is_some() {
        planner.play(Step::Drop)?;
    }
    planner.order_pads()?;
    while let Some(&pad) = planner.order.get(planner.next) {
        planner.meter.spend(2)?;
        if planner.scene.board.has_box(pad) {
            planner.next += 1;
        } else if !planner.fill(pad)? {
            return Ok(Plan::Stuck(planner.borrowers.first().copied().unwrap_or(pad)));
        }
    }
    Ok(Plan::Done(planner.steps))
}

impl Planner<'_, '_> {
    fn play(&mut self, step: Step) -> Metered<()> {
        let held = self.scene.grip.map(|grip| Step::Grab(grip as u8));
        self.scene.play(step);
        if self.let_go.take() == Some(step) {
            self.steps.pop();
            return Ok(());
        }
        self.let_go = held.filter(|_| step == Step::Drop);
        self.meter.push(&mut self.steps, step)
    }

    fn order_pads(&mut self) -> Metered<()> {
        let task = self.task;
        let mut strays = self.meter.with_capacity(task.box_count() + 1)?;

        for cell in task.boxes.iter().copied().chain(task.held()) {
            self.meter.spend(16)?;
            strays.extend((!task.is_pad(cell)).then_some(cell));
        }
        let note_pad = |cell| {
            self.order.extend(task.is_pad(cell).then_some(cell));
            self.order.len() == task.pads.len()
        };
        self.hauler.walker.walk(&self.bare, &strays, note_pad, self.meter)?;
        self.order.reverse();
        self.meter.free(strays);
        Ok(())
    }

    /// Fills the pad, or at least works on the way to it. False if neither can be done.
    fn fill(&mut self, pad: Cell) -> Metered<bool> {
        let task = self.task;
        if self.setbacks > 40 + 8 * self.order.len() {
            return Ok(false);
        }
        if self.fill_with(pad, |cell| !task.is_pad(cell))? {
            return Ok(true);
        }
        // The only box that could serve this pad may have gone to one that others could serve.
        if self.borrowers.len() == MOST_BORROWERS {
            return Ok(false);
        }
        self.borrowers.push(pad);
        let borrowers = self.borrowers.clone();
        self.promote();
        self.fill_with(pad, |cell| task.is_pad(cell) && !borrowers.contains(&cell))
    }

    /// Puts the pad in hand before all others.
    fn promote(&mut self) {
        self.order[..=self.next].rotate_right(1);
        self.next = 0;
    }

    /// Tries the available boxes, a few at a time, passing over those that walls keep from the pad.
    fn fill_with(&mut self, pad: Cell, is_available: impl Fn(Cell) -> bool) -> Metered<bool> {
        let mut tried = 0;
        loop {
            let mut loads = self.nearest_boxes(pad, 2 * tried + CANDIDATES, &is_available)?;
            let mut has_worked = false;
            for batch in loads[tried..].chunks_mut(CANDIDATES) {
                if self.setbacks > PATIENCE {
                    self.rng.shuffle(batch);
                }
                has_worked = has_worked || self.fill_from(batch, pad)?;
            }
            let was_last = loads.len() < 2 * tried + CANDIDATES;
            tried = loads.len();
            self.meter.free(loads);
            if has_worked || was_last {
                return Ok(has_worked);
            }
        }
    }

    fn fill_from(&mut self, loads: &[Cell], pad: Cell) -> Metered<bool> {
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
    ) -> Metered<Vec<Cell>> {
        let mut boxes = self.meter.with_capacity(count)?;
        let note_box = |cell| {
            boxes.extend((self.scene.board.has_box(cell) && is_wanted(cell)).then_some(cell));
            boxes.len() == count
        };
        self.hauler.walker.walk(&self.bare, &[from], note_box, self.meter)?;
        Ok(boxes)
    }

    fn haul(&mut self, load: Cell, is_goal: impl FnMut(Cell, Cell) -> bool) -> Metered<bool> {
        let start = (self.scene.robot, load);
        let Some(steps) = self.hauler.haul(&mut self.scene.board, start, is_goal, self.meter)? else {
            return Ok(false);
        };
        steps.iter().try_for_each(|&step| self.play(step))?;
        self.meter.free(steps);
        Ok(true)
    }

    /// Takes a box to the pad, if possible so that the robot is not shut in behind it.
    fn deliver(&mut self, load: Cell, pad: Cell) -> Metered<bool> {
        let exits = self.exits(load, pad)?;
        if !exits.is_empty() && self.haul(load, |cell, robot| cell == pad && exits.contains(&robot))? {
            return Ok(true);
        }
        self.haul(load, |cell, _| cell == pad)
    }

    /// The cells beside the filled pad from which the robot gets to the next bare one; none if the
    /// side makes no difference.
    fn exits(&mut self, load: Cell, pad: Cell) -> Metered<Vec<Cell>> {
        let board = &mut self.scene.board;
        board.lift(load);
        let grips = (0..board.grips().len()).filter(|&grip| board.fits(pad, grip));
        let sides: Vec<Cell> = grips.map(|grip| board.holder(pad, grip)).collect();
        let later = &self.order[self.next + 1..];
        let following = later.iter().position(|&other| board.is_free(other));
        self.meter.spend(following.unwrap_or(later.len()))?;
        let mut exits = Vec::new();
        if let Some(following) = following {
            self.hauler.walk_to_all(board, pad, later[following], &sides, self.meter)?;
            exits.extend(sides.iter().filter(|&&side| self.hauler.walker.has(side)));
        }
        board.put(load);
        exits.truncate(if exits.len() == sides.len() { 0 } else { exits.len() });
        Ok(exits)
    }

    /// Parks the boxes that keep `load` from the pad. False if it is the walls that do.
    fn clear_way(&mut self, load: Cell, pad: Cell) -> Metered<bool> {
        self.bare.put(load);
        let route =
            self.hauler.haul(&mut self.bare, (self.scene.robot, load), |cell, _| cell == pad, self.meter)?;
        self.bare.lift(load);
        let Some(route) = route else { return Ok(false) };
        let (on_route, blockers) = self.scene.trace(&route, load, self.meter)?;
        for &blocker in &blockers {
            self.meter.spend(self.next)?;
            let is_settled = self.order[..self.next].contains(&blocker);
            if !is_settled && self.deliver(blocker, pad)? {
                break;
            }
            if !self.park(blocker, &on_route)? {
                self.loosen(blocker, &on_route)?;
                break;
            }
        }
        self.meter.spend(self.next)?;
        if !self.order[..self.next].iter().all(|&settled| self.scene.board.has_box(settled)) {
            // This pad should have come before those that were in its way.
            self.promote();
        }
        self.meter.free(route);
        self.meter.free(on_route);
        self.meter.free(blockers);
        Ok(true)
    }

    /// Moves some box near one that is wedged in: off the route, or failing that, anywhere.
    fn loosen(&mut self, wedged: Cell, on_route: &[bool]) -> Metered<()> {
        let count = CANDIDATES + self.setbacks.min(16);
        let mut neighbours = self.nearest_boxes(wedged, count, |cell| cell != wedged)?;
        self.rng.shuffle(&mut neighbours);
        for &neighbour in &neighbours {
            let elsewhere = passing_over(self.rng.below(3), |cell, _| cell != neighbour);
            if self.park(neighbour, on_route)? || self.haul(neighbour, elsewhere)? {
                break;
            }
        }
        self.meter.free(neighbours);
        Ok(())
    }

    /// Moves a box off the route, if possible with the robot ending up on it.
    fn park(&mut self, load: Cell, on_route: &[bool]) -> Metered<bool> {
        let is_clear = |cell: Cell| cell != load && !on_route[cell as usize];
        let passed = self.rng.below(self.setbacks.min(32) + 1);
        let beside_route = passing_over(passed, |cell, robot| is_clear(cell) && on_route[robot as usize]);
        Ok(self.haul(load, beside_route)? || self.haul(load, |cell, _| is_clear(cell))?)
    }
}

/// The same goal, except that it turns down the first `count` places that meet it.
fn passing_over(mut count: usize, is_goal: impl Fn(Cell, Cell) -> bool) -> impl FnMut(Cell, Cell) -> bool {
    move |load, robot| {
        let is_met = is_goal(load, robot);
        let is_taken = is_met && count == 0;
        count = count.saturating_sub(is_met.into());
        is_taken
    }
}
