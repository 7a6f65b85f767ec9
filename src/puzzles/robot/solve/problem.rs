//! A position on a [`Board`], the moves that change it, and their translation into the game's moves.

use super::board::{Board, Cell, Grip, Pitch, SQUARE_GRIPS};
use super::region::Region;
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::{HalfTilePos, Move, Warehouse};

/// A move in the board's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMove {
    /// For so many cells, or until something is in the way.
    Slide(Direction, u16),
    Grab(u8),
    Drop,
}

/// What a solver is asked to do.
pub struct Problem {
    /// Without the boxes.
    pub board: Board,
    pub robot: Cell,
    pub grip: Option<Grip>,
    /// The loose boxes, sorted.
    pub boxes: Vec<Cell>,
    /// Sorted.
    pub pads: Vec<Cell>,
}

impl Problem {
    pub fn new(
        warehouse: &Warehouse,
        region: &Region,
        pitch: Pitch,
        budget: &mut Budget,
    ) -> Budgeted<Problem> {
        let mut board = Board::new(region, pitch, budget)?;
        board.add_features(warehouse, region, budget)?;
        let robot = board.cell(warehouse.robot().at);
        let held = warehouse.held().map(|load| load.at);
        let grip =
            held.and_then(|at| (0..board.grips().len()).find(|&g| board.load(robot, g) == board.cell(at)));
        let mut cells_of = |places: &mut dyn ExactSizeIterator<Item = HalfTilePos>| -> Budgeted<_> {
            let mut cells = budget.with_capacity(places.len())?;
            for place in places.filter(|&place| region.contains(place)) {
                budget.spend(16)?;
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
        Ok(Problem { board, robot, grip, boxes, pads })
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

    /// The game's form of `board_moves`, which are played from the start of this problem.
    pub fn transcribe(&self, board_moves: Vec<BoardMove>, budget: &mut Budget) -> Budgeted<Vec<Move>> {
        // The scope in which they were found has ended, and its memory is no longer counted.
        budget.memory.claim::<BoardMove>(board_moves.capacity())?;
        let mut simulation = Simulation::new(self, budget)?;
        let mut moves = budget.with_capacity(board_moves.len())?;
        moves.extend(board_moves.into_iter().map(|mv| simulation.play(mv)));
        Ok(moves)
    }
}

/// A problem with some moves played.
pub struct Simulation {
    /// With the loose boxes.
    pub board: Board,
    pub robot: Cell,
    pub grip: Option<Grip>,
}

impl Simulation {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Budgeted<Simulation> {
        let mut board = problem.board.copy(budget)?;
        problem.boxes.iter().for_each(|&cell| board.put(cell));
        Ok(Simulation { board, robot: problem.robot, grip: problem.grip })
    }

    /// The cells at which a box would obstruct the moves that haul `load`, and the other boxes that
    /// do, in order.
    pub fn trace(
        &self,
        route: &[BoardMove],
        load: Cell,
        budget: &mut Budget,
    ) -> Budgeted<(Vec<bool>, Vec<Cell>)> {
        let board = &self.board;
        let mut on_route = budget.filled(board.len(), false)?;
        let mut blockers = Vec::new();
        let mut robot = self.robot;
        let mut reach = 0;
        for &mv in route {
            let (offset, cells) = match mv {
                BoardMove::Slide(direction, cells) => (board.step(direction), cells),
                BoardMove::Grab(grip) => {
                    reach = board.grips()[usize::from(grip)];
                    // One step of no length, which puts the grabbed box on the route.
                    (0, 1)
                }
                BoardMove::Drop => {
                    reach = 0;
                    continue;
                }
            };
            for _ in 0..cells {
                budget.spend(16)?;
                robot = robot.wrapping_add_signed(offset);
                let squares = [robot, robot.wrapping_add_signed(reach)];
                for cell in squares.into_iter().flat_map(|square| board.overlapping(square).chain([square])) {
                    let is_new = !std::mem::replace(&mut on_route[cell as usize], true);
                    if is_new && cell != load && board.has_box(cell) {
                        budget.push(&mut blockers, cell)?;
                    }
                }
            }
        }
        Ok((on_route, blockers))
    }

    /// Makes a legal move, and returns it as the game writes it.
    pub fn play(&mut self, mv: BoardMove) -> Move {
        let board = &mut self.board;
        match mv {
            BoardMove::Slide(direction, cells) => {
                let reach = self.grip.map_or(0, |grip| board.grips()[grip]);
                let room = board.room(self.robot, reach, direction);
                self.robot =
                    self.robot.wrapping_add_signed(board.step(direction) * i32::from(cells.min(room)));
                // The game counts in half tiles, and writes no count for a slide that runs to its end.
                let count = (cells < room).then(|| cells * board.pitch().half_tiles() as u16);
                Move::Slide { direction, steps: count }
            }
            BoardMove::Grab(grip) => {
                let grip = Grip::from(grip);
                // Only a box shifted down or right leaves room for another on the same side.
                let second =
                    grip >= 2 * SQUARE_GRIPS && board.has_box(board.load(self.robot, grip - SQUARE_GRIPS));
                board.lift(board.load(self.robot, grip));
                self.grip = Some(grip);
                Move::Grab { side: Direction::ALL[grip % SQUARE_GRIPS], second }
            }
            BoardMove::Drop => {
                if let Some(grip) = self.grip.take() {
                    board.put(board.load(self.robot, grip));
                }
                Move::Drop
            }
        }
    }
}
