//! A* over whole positions, under either rules. It is complete: if it runs dry, there is no solution.
//!
//! Positions wait in a [`Frontier`], ranked by the moves made plus the [`Estimate`] of those left,
//! and are ticked off in [`Sheets`]. A greed above 1 multiplies the estimate, which gives up the
//! proof of fewest moves for a much smaller search.
//!
//! An exact glide search that grows large also works from the other end. The depth of a
//! [`Perimeter`] around the goal is then a floor under every estimate. Within one rank, the
//! positions at that floor have all made the same number of moves, and they are set aside. Unless
//! one is on the perimeter's rim, no solution has the length of this rank, and the next rank is
//! reached by the cheaper of two ways: expanding them, or growing the perimeter towards them.

use super::board::{Cell, Grip, Pitch};
use super::estimate::{Estimate, HOPELESS};
use super::frontier::Frontier;
use super::layout::{Key, Layout};
use super::meter::{Meter, Metered, Pile};
use super::perimeter::Perimeter;
use super::sheets::{Sheet, Sheets, noting};
use super::task::{Step, Task};
use super::trail::{ALL_THE_WAY, Archive, Node, Trail};
use crate::puzzles::Direction;
use crate::puzzles::robot::Rules;

/// The greed that finds the fewest moves.
pub const EXACT: usize = 1;
/// Smaller searches are over before a perimeter would pay.
const POSITIONS_BEFORE_PERIMETER: u64 = 500;

pub struct Outcome {
    /// `None` if there is no solution.
    pub steps: Option<Vec<Step>>,
    /// How many positions were expanded, from either end.
    pub positions: u64,
}

struct Search<'a, 'e> {
    meter: &'a mut Meter<'e>,
    task: &'a Task,
    rules: Rules,
    greed: usize,
    estimate: Estimate,
    sheets: Sheets,
    /// After a drop, a node's sheet is still the one before it: many drops are never expanded, and
    /// so need no sheet of their own.
    frontier: Frontier<Node>,
    archive: Archive,
    layout: Layout,
    key: Key,
    perimeter: Option<Perimeter>,
    /// The perimeter's depth.
    floor: u32,
    set_aside: Pile<Node>,
    positions: u64,
}

pub fn search(task: &Task, rules: Rules, greed: usize, meter: &mut Meter) -> Metered<Outcome> {
    let estimate = Estimate::new(task, meter)?;
    let mut search = Search {
        task,
        rules,
        greed,
        sheets: Sheets::new(task.board.len(), task.box_count(), [1, estimate.summary_length()], meter)?,
        estimate,
        frontier: Frontier::new(),
        archive: Archive::new(rules == Rules::Glide && task.board.pitch() == Pitch::Tile),
        layout: Layout::new(task, meter)?,
        key: Key::new(task, meter)?,
        perimeter: None,
        floor: 0,
        set_aside: Pile::new(),
        positions: 0,
        meter,
    };
    search.start()?;
    Ok(Outcome { steps: search.run()?, positions: search.positions })
}

impl Search<'_, '_> {
    fn start(&mut self) -> Metered<()> {
        let Task { robot, grip, ref boxes, .. } = *self.task;
        self.meter.spend(self.estimate.summary_work(boxes.len()))?;
        let mut notes = Vec::new();
        self.estimate.summarise(boxes, &mut notes);
        notes.truncate(if grip.is_some() { notes.len() } else { 1 });
        let key = self.key.of(self.sheets.tag(robot, grip), boxes);
        let sheet = self.sheets.find_or_add(key, self.meter, noting(&notes))?;
        self.layout.open(&self.sheets, sheet, self.meter)?;
        self.offer(0, Node { sheet, robot, trail: Trail::default() }, self.bound(robot))
    }

    fn run(&mut self) -> Metered<Option<Vec<Step>>> {
        let is_two_sided = self.rules == Rules::Glide && self.greed == EXACT && Perimeter::suits(self.task);
        let mut rank = self.frontier.lowest_rank();
        while !self.frontier.is_empty() || self.set_aside.len() > 0 {
            let positions_before = self.positions;
            if let Some(steps) = self.drain(rank)? {
                return Ok(Some(steps));
            }
            if is_two_sided && self.perimeter.is_none() && self.positions >= POSITIONS_BEFORE_PERIMETER {
                self.perimeter = Some(Perimeter::new(self.task, self.meter)?);
            }
            let breadth = self.positions - positions_before + u64::from(self.set_aside.len());
            match &mut self.perimeter {
                Some(perimeter) if perimeter.rim_size() == 0 => return Ok(None),
                Some(perimeter) if u64::from(perimeter.rim_size()) < breadth => {
                    self.positions += u64::from(perimeter.rim_size());
                    perimeter.grow(self.meter)?;
                    self.floor = perimeter.depth();
                    for index in 0..self.set_aside.len() {
                        if let Some(steps) = self.finish(self.set_aside[index])? {
                            return Ok(Some(steps));
                        }
                    }
                }
                _ => {
                    while let Some(node) = self.set_aside.pop() {
                        self.layout.open(&self.sheets, node.sheet, self.meter)?;
                        self.expand(rank - self.floor as usize, node, None)?;
                    }
                }
            }
            rank += 1;
        }
        Ok(None)
    }

    /// Expands or sets aside every position up to this rank.
    fn drain(&mut self, last_rank: usize) -> Metered<Option<Vec<Step>>> {
        while let Some((rank, mut node)) = self.frontier.pop(last_rank, self.meter) {
            self.meter.spend(16)?;
            let mut let_go = None;
            if self.archive.ends_with(node.trail, Step::Drop) {
                (node.sheet, let_go) = self.sheet_after_drop(node)?;
            }
            if let_go.is_some() || self.greed == EXACT {
                if self.sheets.is_marked(node.sheet, node.robot) {
                    continue;
                }
                self.sheets.mark(node.sheet, node.robot);
            }
            self.layout.open(&self.sheets, node.sheet, self.meter)?;
            let bound = self.bound(node.robot);
            if bound == 0 {
                return self.archive.steps(node.trail, self.meter).map(Some);
            } else if bound > self.floor {
                self.expand(rank - self.greed * bound as usize, node, let_go)?;
            } else if let Some(steps) = self.finish(node)? {
                return Ok(Some(steps));
            } else {
                self.set_aside.push(node, self.meter)?;
            }
        }
        Ok(None)
    }

    /// The whole solution, if the node is on the perimeter's rim.
    #[inline]
    fn finish(&mut self, node: Node) -> Metered<Option<Vec<Step>>> {
        let Some(perimeter) = &self.perimeter else { return Ok(None) };
        let Some(rest) = perimeter.finish(self.sheets.key(node.sheet), node.robot, self.meter)? else {
            return Ok(None);
        };
        let mut steps = self.archive.steps(node.trail, self.meter)?;
        rest.into_iter().try_for_each(|step| self.meter.push(&mut steps, step))?;
        Ok(Some(steps))
    }

    /// Offers the positions one move on from a node of the open sheet, which took `moves` to reach.
    fn expand(&mut self, moves: usize, mut node: Node, let_go: Option<Grip>) -> Metered<()> {
        self.positions += 1;
        let arrival = node.trail;
        node.trail = self.archive.make_room(node.trail, self.meter)?;
        match self.layout.grip {
            None => self.offer_grabs(moves + 1, node, let_go)?,
            Some(grip) if self.archive.ends_with(arrival, Step::Grab(grip as u8)) => {}
            Some(grip) => {
                let bound =
                    self.estimate.dropped(&self.layout.notes, self.layout.board.load(node.robot, grip));
                self.queue(
                    moves + 1,
                    Node { trail: self.archive.extend(node.trail, Step::Drop), ..node },
                    bound,
                )?;
            }
        }
        self.offer_slides(moves + 1, node)
    }

    /// At least how many moves are left, with the robot at this cell of the open sheet.
    #[inline]
    fn bound(&self, robot: Cell) -> u32 {
        let Layout { board, notes, grip, .. } = &self.layout;
        match *grip {
            Some(grip) => self.estimate.holding(notes, board.load(robot, grip), grip),
            None if notes[0] == 0 => 0,
            None => {
                let touch = |any, &offset| any | board.has_box(robot.wrapping_add_signed(offset));
                notes[0] + u32::from(!board.grips().iter().fold(false, touch))
            }
        }
    }

    /// Queues a position whose sheet is known.
    #[inline]
    fn offer(&mut self, moves: usize, node: Node, bound: u32) -> Metered<()> {
        if self.greed != EXACT {
            // Without a proof to keep, the first way to a position is good enough.
            self.sheets.mark(node.sheet, node.robot);
        }
        self.queue(moves, node, bound)
    }

    #[inline]
    fn queue(&mut self, moves: usize, node: Node, bound: u32) -> Metered<()> {
        if bound >= HOPELESS {
            return Ok(());
        }
        self.frontier.push(moves + self.greed * bound.max(self.floor) as usize, node, self.meter)
    }

    #[inline]
    fn offer_slides(&mut self, moves: usize, node: Node) -> Metered<()> {
        let reach = self.layout.reach();
        let mut work = 16;
        for direction in Direction::ALL {
            let step = self.layout.board.step(direction);
            let room = self.layout.board.room(node.robot, reach, step);
            let shortest = if self.rules == Rules::Glide { room.max(1) } else { 1 };
            work += usize::from(room) + 12 * usize::from(room + 1 - shortest);
            for cells in shortest..room + 1 {
                let robot = node.robot.wrapping_add_signed(step * i32::from(cells));
                let sheet = self.layout.sheet_after_slide(
                    node,
                    robot,
                    &mut self.sheets,
                    &mut self.key,
                    self.meter,
                )?;
                if !self.sheets.is_marked(sheet, robot) {
                    let slide = Step::Slide(direction, if cells == room { ALL_THE_WAY } else { cells });
                    let trail = self.archive.extend(node.trail, slide);
                    self.offer(moves, Node { sheet, robot, trail }, self.bound(robot))?;
                }
            }
        }
        self.meter.spend(work)
    }

    #[inline]
    fn offer_grabs(&mut self, moves: usize, node: Node, let_go: Option<Grip>) -> Metered<()> {
        for grip in 0..self.layout.board.grips().len() {
            let load = self.layout.board.load(node.robot, grip);
            if !self.layout.board.has_box(load) || let_go == Some(grip) {
                continue;
            }
            let key = self.key.without(self.sheets.tag(node.robot, Some(grip)), &self.layout.boxes, load);
            let sheet = self.sheets.find_or_add(key, self.meter, |notes, meter| {
                self.estimate.summarise(&key[1..], notes);
                meter.spend(self.estimate.summary_work(key.len()))
            })?;
            if !self.sheets.is_marked(sheet, node.robot) {
                let bound = self.estimate.holding(self.sheets.contents(sheet).notes, load, grip);
                let trail = self.archive.extend(node.trail, Step::Grab(grip as u8));
                self.offer(moves, Node { sheet, trail, ..node }, bound)?;
            }
        }
        Ok(())
    }

    /// Also returns the grip that was let go.
    #[inline]
    fn sheet_after_drop(&mut self, node: Node) -> Metered<(Sheet, Option<Grip>)> {
        let before = self.sheets.contents(node.sheet);
        let Some(grip) = before.grip else { return Ok((node.sheet, None)) };
        let load = self.layout.board.load(node.robot, grip);
        let bound = self.estimate.dropped(before.notes, load);
        let key = self.key.with(self.sheets.tag(node.robot, None), before.boxes, load);
        Ok((self.sheets.find_or_add(key, self.meter, noting(&[bound]))?, Some(grip)))
    }
}
