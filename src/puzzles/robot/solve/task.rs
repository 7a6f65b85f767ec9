//! A position on a [`Board`], the steps that change it, and their translation into moves.

use super::board::{Board, Cell, Grip, Pitch, SQUARE_GRIPS};
use super::meter::{Meter, Metered};
use super::region::Region;
use crate::puzzles::Direction;
use crate::puzzles::robot::{HalfTilePos, Move, Warehouse};

/// A move in the board's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// For so many cells, or until something is in the way.
    Slide(Direction, u16),
    Grab(u8),
    Drop,
}

/// What a solver is asked to do.
pub struct Task {
    /// Without the boxes.
    pub board: Board,
    pub robot: Cell,
    pub grip: Option<Grip>,
    /// The loose boxes, sorted.
    pub boxes: Vec<Cell>,
    /// Sorted.
    pub pads: Vec<Cell>,
}

impl Task {
    pub fn new(warehouse: &Warehouse, region: &Region, pitch: Pitch, meter: &mut Meter) -> Metered<Task> {
        let board = Board::new(region, pitch, meter)?;
        let robot = board.cell(warehouse.robot().at);
        let held = warehouse.held().map(|load| load.at);
        let grip =
            held.and_then(|at| (0..board.grips().len()).find(|&g| board.load(robot, g) == board.cell(at)));
        let mut cells_of = |places: &mut dyn ExactSizeIterator<Item = HalfTilePos>| {
            let mut cells = meter.with_capacity(places.len())?;
            for place in places.filter(|&place| region.contains(place)) {
                meter.spend(16)?;
                cells.push(board.cell(place));
            }
            cells.sort_unstable();
            Ok(cells)
        };
        let mut boxes = cells_of(&mut warehouse.boxes().iter().map(|load| load.at))?;
        let pads = cells_of(&mut warehouse.maze().pads().iter().copied())?;
        if let Some(grip) = grip {
            boxes.retain(|&cell| cell != board.load(robot, grip));
        }
        Ok(Task { board, robot, grip, boxes, pads })
    }

    /// Where the held box is.
    pub fn held(&self) -> Option<Cell> {
        self.grip.map(|grip| self.board.load(self.robot, grip))
    }

    /// With the held one.
    pub fn box_count(&self) -> usize {
        self.boxes.len() + usize::from(self.grip.is_some())
    }

    pub fn is_pad(&self, cell: Cell) -> bool {
        self.pads.binary_search(&cell).is_ok()
    }

    /// The game's moves for `steps`, which are played from the start of this task.
    pub fn transcribe(&self, steps: Vec<Step>, meter: &mut Meter) -> Metered<Vec<Move>> {
        // The attempt that found them has ended, and its memory is no longer counted.
        meter.claim::<Step>(steps.capacity())?;
        let mut scene = Scene::new(self, meter)?;
        let mut moves = meter.with_capacity(steps.len())?;
        moves.extend(steps.into_iter().map(|step| scene.play(step)));
        Ok(moves)
    }
}

/// A task in progress.
pub struct Scene {
    /// With the loose boxes.
    pub board: Board,
    pub robot: Cell,
    pub grip: Option<Grip>,
}

impl Scene {
    pub fn new(task: &Task, meter: &mut Meter) -> Metered<Scene> {
        let mut board = task.board.copy(meter)?;
        task.boxes.iter().for_each(|&cell| board.put(cell));
        Ok(Scene { board, robot: task.robot, grip: task.grip })
    }

    /// The cells at which a box would obstruct the steps that haul `load`, and the other boxes that
    /// do, in order.
    pub fn trace(&self, route: &[Step], load: Cell, meter: &mut Meter) -> Metered<(Vec<bool>, Vec<Cell>)> {
        let board = &self.board;
        let mut on_route = meter.filled(board.len(), false)?;
        let mut blockers = Vec::new();
        let (mut robot, mut reach) = (self.robot, 0);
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
                meter.spend(16)?;
                robot = robot.wrapping_add_signed(offset);
                let squares = [robot, robot.wrapping_add_signed(reach)];
                for cell in squares.into_iter().flat_map(|square| board.overlapping(square).chain([square])) {
                    let is_new = !std::mem::replace(&mut on_route[cell as usize], true);
                    if is_new && cell != load && board.has_box(cell) {
                        meter.push(&mut blockers, cell)?;
                    }
                }
            }
        }
        Ok((on_route, blockers))
    }

    /// Makes a legal step, and returns it as the game writes it.
    pub fn play(&mut self, step: Step) -> Move {
        let board = &mut self.board;
        match step {
            Step::Slide(direction, cells) => {
                let reach = self.grip.map_or(0, |grip| board.grips()[grip]);
                let room = board.room(self.robot, reach, board.step(direction));
                self.robot =
                    self.robot.wrapping_add_signed(board.step(direction) * i32::from(cells.min(room)));
                let steps = (cells < room).then(|| cells * board.pitch().half_tiles() as u16);
                Move::Slide { direction, steps }
            }
            Step::Grab(grip) => {
                let grip = Grip::from(grip);
                // Only a box shifted down or right leaves room for another on the same side.
                let second =
                    grip >= 2 * SQUARE_GRIPS && board.has_box(board.load(self.robot, grip - SQUARE_GRIPS));
                board.lift(board.load(self.robot, grip));
                self.grip = Some(grip);
                Move::Grab { side: Direction::ALL[grip % SQUARE_GRIPS], second }
            }
            Step::Drop => {
                if let Some(grip) = self.grip.take() {
                    board.put(board.load(self.robot, grip));
                }
                Move::Drop
            }
        }
    }
}
