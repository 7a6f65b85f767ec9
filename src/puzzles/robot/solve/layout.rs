//! The boxes of one sheet, laid out on a board, and the keys of the sheets next to it.

use super::board::{Board, Cell, Grip};
use super::meter::{Meter, Metered};
use super::sheets::{Contents, Sheet, Sheets, noting};
use super::task::Task;
use super::trail::Node;

/// A sheet's tag and its sorted loose boxes. The buffer is reused.
pub struct Key(Vec<u32>);

impl Key {
    pub fn new(task: &Task, meter: &mut Meter) -> Metered<Key> {
        meter.with_capacity(task.box_count() + 1).map(Key)
    }

    #[inline]
    pub fn of(&mut self, tag: u32, boxes: &[Cell]) -> &[u32] {
        self.without(tag, boxes, Cell::MAX)
    }

    #[inline]
    pub fn without(&mut self, tag: u32, boxes: &[Cell], grabbed: Cell) -> &[u32] {
        self.0.clear();
        self.0.push(tag);
        self.0.extend(boxes.iter().filter(|&&cell| cell != grabbed));
        &self.0
    }

    #[inline]
    pub fn with(&mut self, tag: u32, boxes: &[Cell], dropped: Cell) -> &[u32] {
        self.0.clear();
        self.0.push(tag);
        // An insertion in order, without a branch to mispredict.
        let mut largest = dropped;
        for &cell in boxes {
            self.0.push(cell.min(largest));
            largest = cell.max(largest);
        }
        self.0.push(largest);
        &self.0
    }
}

/// A copy of the open sheet's contents.
pub struct Layout {
    sheet: Option<Sheet>,
    pub grip: Option<Grip>,
    pub boxes: Vec<Cell>,
    pub notes: Vec<u32>,
    /// With the loose boxes on it.
    pub board: Board,
}

impl Layout {
    pub fn new(task: &Task, meter: &mut Meter) -> Metered<Layout> {
        let (boxes, board) = (meter.with_capacity(task.box_count())?, task.board.copy(meter)?);
        Ok(Layout { sheet: None, grip: None, boxes, notes: Vec::new(), board })
    }

    #[inline]
    pub fn open(&mut self, sheets: &Sheets, sheet: Sheet, meter: &mut Meter) -> Metered<()> {
        if self.sheet.replace(sheet) == Some(sheet) {
            return Ok(());
        }
        let Contents { grip, boxes, notes } = sheets.contents(sheet);
        self.grip = grip;
        self.boxes.iter().for_each(|&cell| self.board.lift(cell));
        self.boxes.clear();
        for &cell in boxes {
            self.board.put(cell);
            self.boxes.push(cell);
        }
        self.notes.clear();
        self.notes.extend(notes);
        meter.spend(32 + self.boxes.len() * self.board.grips().len() / 2)
    }

    /// The sheet that the robot is on after sliding from a cell of the open one to `robot`.
    #[inline]
    pub fn sheet_after_slide(
        &self,
        from: Node,
        robot: Cell,
        sheets: &mut Sheets,
        key: &mut Key,
        meter: &mut Meter,
    ) -> Metered<Sheet> {
        if sheets.share_strip(from.robot, robot) {
            return Ok(from.sheet);
        }
        sheets.find_or_add(key.of(sheets.tag(robot, self.grip), &self.boxes), meter, noting(&self.notes))
    }

    /// The offset from the robot to its box, or 0.
    #[inline]
    pub fn reach(&self) -> i32 {
        self.grip.map_or(0, |grip| self.board.grips()[grip])
    }
}
