//! A* over whole positions, under either rules. It is complete: if it runs dry, there is no solution.
//!
//! Positions wait in a [`Frontier`], ranked by the moves made plus the [`Estimate`] of those left,
//! and are ticked off in [`Sheets`]. A greed above 1 multiplies the estimate, which gives up the
//! proof of fewest moves for a much smaller search.

use super::board::{Board, Cell, Grip, Pitch};
use super::estimate::{Estimate, HOPELESS};
use super::frontier::Frontier;
use super::meter::{Meter, Metered};
use super::sheets::{Sheet, Sheets};
use super::task::{Step, Task};
use super::trail::{ALL_THE_WAY, Archive, Trail};
use crate::puzzles::Direction;
use crate::puzzles::robot::Rules;

/// The greed that finds the fewest moves.
pub const EXACT: usize = 1;

pub struct Outcome {
    /// `None` if there is no solution.
    pub steps: Option<Vec<Step>>,
    /// How many positions were expanded.
    pub positions: u64,
}

/// A waiting position. After a drop, `sheet` is still the one before it: most drops are never
/// expanded, and so need no sheet of their own.
#[derive(Clone, Copy)]
struct Node {
    sheet: Sheet,
    robot: Cell,
    trail: Trail,
}

struct Search<'a, 'e> {
    meter: &'a mut Meter<'e>,
    rules: Rules,
    greed: usize,
    estimate: Estimate,
    sheets: Sheets,
    frontier: Frontier<Node>,
    archive: Archive,
    /// The sheet whose boxes are on the board. The next three fields are its contents.
    open: Sheet,
    grip: Option<Grip>,
    boxes: Vec<Cell>,
    notes: Vec<u32>,
    board: Board,
    key: Vec<u32>,
}

pub fn search(task: &Task, rules: Rules, greed: usize, meter: &mut Meter) -> Metered<Outcome> {
    let estimate = Estimate::new(task, meter)?;
    let mut search = Search {
        rules,
        greed,
        sheets: Sheets::new(task.board.len(), task.box_count(), estimate.summary_length(), meter)?,
        estimate,
        frontier: Frontier::new(),
        archive: Archive::new(rules == Rules::Glide && task.board.pitch() == Pitch::Tile),
        open: Sheet::MAX,
        grip: None,
        boxes: meter.with_capacity(task.box_count())?,
        notes: Vec::new(),
        board: task.board.copy(meter)?,
        key: meter.with_capacity(task.box_count() + 1)?,
        meter,
    };
    search.start(task)?;
    search.run()
}

impl Search<'_, '_> {
    fn start(&mut self, task: &Task) -> Metered<()> {
        self.key.push(self.sheets.tag(task.robot, task.grip));
        self.key.extend(&task.boxes);
        self.meter.spend(self.estimate.summary_work(task.boxes.len()))?;
        let mut notes = Vec::new();
        self.estimate.summarise(&task.boxes, &mut notes);
        notes.truncate(if task.grip.is_some() { notes.len() } else { 1 });
        let sheet = self.sheets.find_or_add(&self.key, self.meter, noting(&notes))?;
        self.open(sheet)?;
        let node = Node { sheet, robot: task.robot, trail: Trail::default() };
        self.offer(0, node, self.bound(task.robot))
    }

    fn run(&mut self) -> Metered<Outcome> {
        let mut positions = 0;
        while let Some((rank, mut node)) = self.frontier.pop(self.meter) {
            self.meter.spend(4)?;
            let mut dropped = None;
            let is_drop = self.archive.ends_with(node.trail, Step::Drop);
            if is_drop {
                (node.sheet, dropped) = self.sheet_after_drop(node)?;
            }
            if is_drop || self.greed == EXACT {
                if self.sheets.is_marked(node.sheet, node.robot) {
                    continue;
                }
                self.sheets.mark(node.sheet, node.robot);
            }
            positions += 1;
            self.open(node.sheet)?;
            let bound = self.bound(node.robot);
            if bound == 0 {
                return Ok(Outcome { steps: Some(self.archive.steps(node.trail, self.meter)?), positions });
            }
            let moves = rank - self.greed * bound as usize + 1;
            let has_just_grabbed =
                self.grip.is_some_and(|grip| self.archive.ends_with(node.trail, Step::Grab(grip as u8)));
            node.trail = self.archive.make_room(node.trail, self.meter)?;
            match self.grip {
                None => self.offer_grabs(moves, node, dropped)?,
                Some(_) if has_just_grabbed => {}
                Some(grip) => self.offer_drop(moves, node, grip)?,
            }
            self.offer_slides(moves, node)?;
        }
        Ok(Outcome { steps: None, positions })
    }

    /// Puts a sheet's boxes on the board.
    #[inline]
    fn open(&mut self, sheet: Sheet) -> Metered<()> {
        if sheet == self.open {
            return Ok(());
        }
        let contents = self.sheets.contents(sheet);
        (self.open, self.grip) = (sheet, contents.grip);
        self.boxes.drain(..).for_each(|cell| self.board.lift(cell));
        for &cell in contents.boxes {
            self.board.put(cell);
            self.boxes.push(cell);
        }
        self.notes.clear();
        contents.notes.iter().for_each(|&note| self.notes.push(note));
        self.meter.spend(8 + self.boxes.len() * self.board.grips().len() / 2)
    }

    /// At least how many moves are left, with the robot at this cell of the open sheet.
    #[inline]
    fn bound(&self, robot: Cell) -> u32 {
        let board = &self.board;
        match self.grip {
            Some(grip) => self.estimate.holding(&self.notes, board.load(robot, grip), grip),
            None if self.notes[0] == 0 => 0,
            None => {
                let touch = |any, &offset| any | board.has_box(robot.wrapping_add_signed(offset));
                self.notes[0] + u32::from(!board.grips().iter().fold(false, touch))
            }
        }
    }

    /// Queues a position whose sheet is known, unless it is settled.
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
        self.frontier.push(moves + self.greed * bound as usize, node, self.meter)
    }

    #[inline]
    fn offer_slides(&mut self, moves: usize, node: Node) -> Metered<()> {
        let reach = self.grip.map_or(0, |grip| self.board.grips()[grip]);
        let mut work = 16;
        for direction in Direction::ALL {
            let step = self.board.step(direction);
            let room = self.board.room(node.robot, reach, step);
            let shortest = if self.rules == Rules::Glide { room.max(1) } else { 1 };
            work += usize::from(room) + 6 * usize::from(room + 1 - shortest);
            for cells in shortest..room + 1 {
                let robot = node.robot.wrapping_add_signed(step * i32::from(cells));
                let sheet = match self.sheets.share_strip(node.robot, robot) {
                    true => node.sheet,
                    false => self.sheet_of_strip(robot)?,
                };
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
    fn offer_grabs(&mut self, moves: usize, node: Node, just_dropped: Option<Grip>) -> Metered<()> {
        for grip in 0..self.board.grips().len() {
            let load = self.board.load(node.robot, grip);
            if !self.board.has_box(load) || just_dropped == Some(grip) {
                continue;
            }
            self.key.clear();
            self.key.push(self.sheets.tag(node.robot, Some(grip)));
            self.key.extend(self.boxes.iter().filter(|&&cell| cell != load));
            let sheet = self.sheets.find_or_add(&self.key, self.meter, |notes, meter| {
                self.estimate.summarise(&self.key[1..], notes);
                meter.spend(self.estimate.summary_work(self.boxes.len()))
            })?;
            if !self.sheets.is_marked(sheet, node.robot) {
                let bound = self.estimate.holding(self.sheets.contents(sheet).notes, load, grip);
                let trail = self.archive.extend(node.trail, Step::Grab(grip as u8));
                self.offer(moves, Node { sheet, trail, ..node }, bound)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn offer_drop(&mut self, moves: usize, node: Node, grip: Grip) -> Metered<()> {
        let bound = self.estimate.dropped(&self.notes, self.board.load(node.robot, grip));
        self.queue(moves, Node { trail: self.archive.extend(node.trail, Step::Drop), ..node }, bound)
    }

    /// Also returns the grip that was let go.
    #[inline]
    fn sheet_after_drop(&mut self, node: Node) -> Metered<(Sheet, Option<Grip>)> {
        let before = self.sheets.contents(node.sheet);
        let Some(grip) = before.grip else { return Ok((node.sheet, None)) };
        let load = self.board.load(node.robot, grip);
        let bound = self.estimate.dropped(before.notes, load);
        self.key.clear();
        self.key.push(self.sheets.tag(node.robot, None));
        // An insertion into the sorted boxes, without a branch to mispredict.
        let mut largest = load;
        for &cell in before.boxes {
            self.key.push(cell.min(largest));
            largest = cell.max(largest);
        }
        self.key.push(largest);
        Ok((self.sheets.find_or_add(&self.key, self.meter, noting(&[bound]))?, Some(grip)))
    }

    /// The sheet that differs from the open one only by covering `robot`.
    fn sheet_of_strip(&mut self, robot: Cell) -> Metered<Sheet> {
        self.key.clear();
        self.key.push(self.sheets.tag(robot, self.grip));
        self.key.extend(&self.boxes);
        self.sheets.find_or_add(&self.key, self.meter, noting(&self.notes))
    }
}

/// Gives a new sheet notes that are already known.
fn noting(known: &[u32]) -> impl FnOnce(&mut Vec<u32>, &mut Meter) -> Metered<()> {
    move |notes, _| {
        notes.extend_from_slice(known);
        Ok(())
    }
}
