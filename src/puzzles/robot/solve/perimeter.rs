//! Every glide position within some number of moves of the goal, found by playing backwards.
//!
//! The estimate knows nothing of where a glide can stop, so in long levels it is far too low. The
//! perimeter makes up for that: a position outside it needs more moves than its depth, and one on
//! its rim needs exactly that many. If it stops growing before it is met, the level is lost.

use super::board::{Cell, Pitch, SQUARE_GRIPS};
use super::layout::{Key, Layout};
use super::meter::{Meter, Metered, Pile};
use super::sheets::{Sheets, WIDEST_STRIP, noting};
use super::task::{Step, Task};
use super::trail::{ALL_THE_WAY, Archive, Node, Trail};
use crate::puzzles::Direction;

pub struct Perimeter {
    sheets: Sheets,
    archive: Archive,
    layout: Layout,
    key: Key,
    /// The positions that need exactly `depth` moves. Their trails run from the goal backwards.
    rim: Pile<Node>,
    depth: u32,
}

impl Perimeter {
    /// A spare box may end anywhere, which soon makes too many goals to list.
    pub fn suits(task: &Task) -> bool {
        let board = &task.board;
        let spares = usize::from(board.len() <= WIDEST_STRIP);
        board.pitch() == Pitch::Tile && task.box_count() <= task.pads.len() + spares
    }

    /// The perimeter of depth 0.
    pub fn new(task: &Task, meter: &mut Meter) -> Metered<Perimeter> {
        let board = &task.board;
        let mut perimeter = Perimeter {
            sheets: Sheets::new(board.len(), task.box_count(), [0, 0], meter)?,
            archive: Archive::new(true),
            layout: Layout::new(task, meter)?,
            key: Key::new(task, meter)?,
            rim: Pile::new(),
            depth: 0,
        };
        if task.box_count() == task.pads.len() {
            perimeter.add_goals(task, None, meter)?;
            return Ok(perimeter);
        }
        for spare in (0..board.len() as Cell).filter(|&cell| board.is_free(cell) && !task.is_pad(cell)) {
            perimeter.add_goals(task, Some(spare), meter)?;
        }
        Ok(perimeter)
    }

    /// A solution ends with a drop, so the robot is then next to a box.
    fn add_goals(&mut self, task: &Task, spare: Option<Cell>, meter: &mut Meter) -> Metered<()> {
        for load in task.pads.iter().copied().chain(spare) {
            for robot in (0..SQUARE_GRIPS).map(|grip| task.board.holder(load, grip)) {
                if !task.board.is_free(robot) || task.is_pad(robot) || spare == Some(robot) {
                    continue;
                }
                let tag = self.sheets.tag(robot, None);
                let key = match spare {
                    Some(spare) => self.key.with(tag, &task.pads, spare),
                    None => self.key.of(tag, &task.pads),
                };
                let sheet = self.sheets.find_or_add(key, meter, noting(&[]))?;
                self.add(Node { sheet, robot, trail: Trail::default() }, meter)?;
            }
        }
        Ok(())
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn rim_size(&self) -> u32 {
        self.rim.len()
    }

    #[inline]
    fn add(&mut self, node: Node, meter: &mut Meter) -> Metered<()> {
        if self.sheets.is_marked(node.sheet, node.robot) {
            return Ok(());
        }
        self.sheets.mark(node.sheet, node.robot);
        self.rim.push(node, meter)
    }

    /// Adds the positions that need one move more.
    pub fn grow(&mut self, meter: &mut Meter) -> Metered<()> {
        let mut inner = std::mem::replace(&mut self.rim, Pile::new());
        while let Some(mut node) = inner.pop() {
            self.layout.open(&self.sheets, node.sheet, meter)?;
            node.trail = self.archive.make_room(node.trail, meter)?;
            self.undo_slides(node, meter)?;
            self.undo_grab_or_drop(node, meter)?;
        }
        inner.free(meter);
        self.depth += 1;
        Ok(())
    }

    #[inline]
    fn undo_slides(&mut self, node: Node, meter: &mut Meter) -> Metered<()> {
        let reach = self.layout.reach();
        let steps = Direction::ALL.map(|direction| self.layout.board.step(direction));
        let mut work = 32;
        for (direction, step) in Direction::ALL.into_iter().zip(steps) {
            if self.layout.board.has_room(node.robot.wrapping_add_signed(step), reach) {
                continue;
            }
            let trail = self.archive.extend(node.trail, Step::Slide(direction, ALL_THE_WAY));
            let mut robot = node.robot.wrapping_add_signed(-step);
            while self.layout.board.has_room(robot, reach) {
                // No move leaves an empty-handed robot in the open.
                let is_free = |all, &step| all & self.layout.board.is_free(robot.wrapping_add_signed(step));
                if reach != 0 || !steps.iter().fold(true, is_free) {
                    let sheet =
                        self.layout.sheet_after_slide(node, robot, &mut self.sheets, &mut self.key, meter)?;
                    self.add(Node { sheet, robot, trail }, meter)?;
                }
                robot = robot.wrapping_add_signed(-step);
                work += 8;
            }
        }
        meter.spend(work)
    }

    #[inline]
    fn undo_grab_or_drop(&mut self, node: Node, meter: &mut Meter) -> Metered<()> {
        for grip in 0..SQUARE_GRIPS {
            let Layout { board, boxes, .. } = &self.layout;
            let load = board.load(node.robot, grip);
            let (key, step) = if self.layout.grip == Some(grip) {
                (self.key.with(self.sheets.tag(node.robot, None), boxes, load), Step::Grab(grip as u8))
            } else if self.layout.grip.is_none() && board.has_box(load) {
                (self.key.without(self.sheets.tag(node.robot, Some(grip)), boxes, load), Step::Drop)
            } else {
                continue;
            };
            let sheet = self.sheets.find_or_add(key, meter, noting(&[]))?;
            self.add(Node { sheet, trail: self.archive.extend(node.trail, step), ..node }, meter)?;
        }
        Ok(())
    }

    /// The steps from a position to the goal, if it is on the rim.
    #[inline]
    pub fn finish(&self, key: &[u32], robot: Cell, meter: &mut Meter) -> Metered<Option<Vec<Step>>> {
        meter.spend(32)?;
        let Ok(sheet) = self.sheets.find(key) else { return Ok(None) };
        if !self.sheets.is_marked(sheet, robot) {
            return Ok(None);
        }
        for index in 0..self.rim.len() {
            meter.spend(1)?;
            let node = self.rim[index];
            if (node.sheet, node.robot) == (sheet, robot) {
                let mut steps = self.archive.steps(node.trail, meter)?;
                steps.reverse();
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }
}
