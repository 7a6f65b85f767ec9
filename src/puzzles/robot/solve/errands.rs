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
use crate::puzzles::Dice;

/// How many of the nearest boxes are tried for a pad before any is moved out of the way.
const CANDIDATES: usize = 3;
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
    dice: Dice,
    setbacks: usize,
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
        dice: Dice::new(0),
        setbacks: 0,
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
            return Ok(Plan::Stuck(pad));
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
        let held = task.grip.map(|grip| task.board.load(task.robot, grip));
        for cell in task.boxes.iter().copied().chain(held) {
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

    /// Fills the pad, or at least clears the way to it. False if neither can be done.
    fn fill(&mut self, pad: Cell) -> Metered<bool> {
        let mut tried = 0;
        loop {
            // Boxes that the walls alone keep from the pad are passed over, in ever larger batches.
            let strays = self.nearest_strays(pad, 2 * tried + CANDIDATES)?;
            if strays.len() == tried {
                return Ok(false);
            }
            for batch in strays[tried..].chunks(CANDIDATES) {
                if self.fill_from(batch, pad)? {
                    self.meter.free(strays);
                    return Ok(self.setbacks <= 40 + 8 * self.order.len());
                }
            }
            tried = strays.len();
            self.meter.free(strays);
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

    /// Up to `count` boxes that are on no pad, nearest first.
    fn nearest_strays(&mut self, pad: Cell, count: usize) -> Metered<Vec<Cell>> {
        let mut strays = self.meter.with_capacity(count)?;
        let note_stray = |cell| {
            strays.extend((self.scene.board.has_box(cell) && !self.task.is_pad(cell)).then_some(cell));
            strays.len() == count
        };
        self.hauler.walker.walk(&self.bare, &[pad], note_stray, self.meter)?;
        Ok(strays)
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
        let (on_route, blockers) = self.trace(&route, load)?;
        let mut disturbed = false;
        for &blocker in &blockers {
            self.meter.spend(self.next)?;
            let is_settled = self.order[..self.next].contains(&blocker);
            if !is_settled && self.deliver(blocker, pad)? {
                break;
            }
            disturbed |= self.park(blocker, &on_route)? && is_settled;
        }
        if disturbed {
            // This pad should have come before those that were in its way.
            self.order[..=self.next].rotate_right(1);
            self.next = 0;
        }
        self.meter.free(route);
        self.meter.free(on_route);
        self.meter.free(blockers);
        Ok(true)
    }

    /// The cells at which a box would obstruct the route, and the boxes that do, in order.
    fn trace(&mut self, route: &[Step], load: Cell) -> Metered<(Vec<bool>, Vec<Cell>)> {
        let board = &self.scene.board;
        let mut on_route = self.meter.filled(board.len(), false)?;
        let mut blockers = Vec::new();
        let (mut robot, mut reach) = (self.scene.robot, 0);
        for &step in route {
            let (offset, cells) = match step {
                Step::Slide(direction, cells) => (board.step(direction), cells),
                Step::Grab(grip) => {
                    reach = board.grips()[usize::from(grip)];
                    (0, 1)
                }
                Step::Drop => {
                    reach = 0;
                    continue;
                }
            };
            for _ in 0..cells {
                self.meter.spend(16)?;
                robot = robot.wrapping_add_signed(offset);
                let squares = [robot, robot.wrapping_add_signed(reach)];
                for cell in squares.into_iter().flat_map(|square| board.overlapping(square).chain([square])) {
                    let is_new = !std::mem::replace(&mut on_route[cell as usize], true);
                    if is_new && cell != load && board.has_box(cell) {
                        self.meter.push(&mut blockers, cell)?;
                    }
                }
            }
        }
        Ok((on_route, blockers))
    }

    /// Moves a box off the route, if possible with the robot ending up on it.
    fn park(&mut self, load: Cell, on_route: &[bool]) -> Metered<bool> {
        let mut places_to_pass = self.dice.below(self.setbacks.min(32) + 1);
        let is_chosen = |cell: Cell, robot: Cell| {
            let is_place = !on_route[cell as usize] && on_route[robot as usize];
            let is_chosen = is_place && places_to_pass == 0;
            places_to_pass = places_to_pass.saturating_sub(is_place.into());
            is_chosen
        };
        Ok(self.haul(load, is_chosen)? || self.haul(load, |cell, _| !on_route[cell as usize])?)
    }
}
