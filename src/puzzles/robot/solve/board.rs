//! The maze as the solvers see it: one byte for each place where a square can stand.

use super::region::Region;
use super::terrain::Terrain;
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::{HalfTilePos, Warehouse};

/// An index into the board. A border of walls keeps every neighbour of a floor cell in range.
pub type Cell = u32;

/// An index into [`Board::grips`].
pub type Grip = usize;

/// The grips that hold a box squarely come first, in the order of [`Direction::ALL`].
pub const SQUARE_GRIPS: usize = 4;

const WALL: u8 = 0x80;
/// A loose box stands exactly here. The bits below count the other boxes that overlap the cell.
const BOX: u8 = 0x40;

/// How far apart the cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitch {
    Tile = 1,
    HalfTile = 2,
}

impl Pitch {
    /// The coarsest pitch that can express the position.
    pub fn of(warehouse: &Warehouse) -> Pitch {
        let mut places = warehouse.boxes().iter().map(|load| load.at).chain([warehouse.robot().at]);
        if places.all(|place| place.x % 2 == 0 && place.y % 2 == 0) { Pitch::Tile } else { Pitch::HalfTile }
    }

    /// The half tiles from one cell to the next.
    pub fn half_tiles(self) -> i32 {
        2 / self as i32
    }
}

#[derive(Clone)]
pub struct Board {
    pitch: Pitch,
    stride: i32,
    /// The place of cell 0.
    origin: HalfTilePos,
    cells: Vec<u8>,
    grips: Vec<i32>,
    /// The offsets of [`Board::overlapping`]; none on whole tiles.
    overlaps: Vec<i32>,
    /// For each cell; empty if the maze has no features.
    terrain: Vec<Terrain>,
    /// The cells on which the doors need a box.
    plates: Vec<Cell>,
    has_flags: bool,
}

impl Board {
    /// The region's floor, with no box on it.
    pub fn new(region: &Region, pitch: Pitch, budget: &mut Budget) -> Budgeted<Board> {
        let per_tile = pitch as usize;
        // One column of walls serves as the left border and as the right one.
        let stride = (region.columns.len() + 1) * per_tile;
        let length = (region.rows.len() + 2) * per_tile * stride + per_tile;
        let corner = HalfTilePos::of_tile(region.columns.start, region.rows.start);
        let mut board = Board {
            pitch,
            stride: stride as i32,
            origin: HalfTilePos { x: corner.x - 2, y: corner.y - 2 },
            cells: budget.filled(length, WALL)?,
            grips: Direction::ALL.map(|side| offset(side, stride as i32) * pitch as i32).to_vec(),
            overlaps: Vec::new(),
            terrain: Vec::new(),
            plates: Vec::new(),
            has_flags: false,
        };
        if pitch == Pitch::HalfTile {
            for shift in [-1, 1] {
                let along = [1, board.stride, 1, board.stride];
                let shifted = [0, 1, 2, 3].map(|side| board.grips[side] + shift * along[side]);
                board.grips.extend(shifted);
            }
            let row = board.stride;
            board.overlaps = vec![-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
        }
        let step = pitch.half_tiles() as usize;
        for y in (2 * region.rows.start..2 * region.rows.end).step_by(step) {
            budget.spend(4 * stride)?;
            for x in (2 * region.columns.start..2 * region.columns.end).step_by(step) {
                // A square between tiles lies on two or four of them, and needs all.
                let fits_row = |row| region.has_tile(x / 2, row) && region.has_tile(x.div_ceil(2), row);
                if fits_row(y / 2) && fits_row(y.div_ceil(2)) {
                    let cell = board.cell(HalfTilePos { x: x as i32, y: y as i32 });
                    board.cells[cell as usize] = 0;
                }
            }
        }
        Ok(board)
    }

    /// Adds the maze's features, if it has any.
    pub fn add_features(
        &mut self,
        warehouse: &Warehouse,
        region: &Region,
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let features = warehouse.maze().features();
        if features.is_empty() {
            return Ok(());
        }
        self.terrain = budget.filled(self.len(), Terrain::default())?;
        for cell in 0..self.len() as Cell {
            if self.is_free(cell) {
                budget.spend(32)?;
                self.terrain[cell as usize] = Terrain::at(self.place(cell), features);
            }
        }
        for &plate in features.plates() {
            // A bare plate out of reach stays bare, and so does the wall at cell 0.
            let cell = match region.contains(plate) {
                true => self.cell(plate),
                false if warehouse.loose_box_at(plate).is_some() => continue,
                false => 0,
            };
            budget.push(&mut self.plates, cell)?;
        }
        self.has_flags = !features.flags().is_empty();
        Ok(())
    }

    pub fn copy(&self, budget: &mut Budget) -> Budgeted<Board> {
        budget.memory.claim::<u8>(self.len())?;
        budget.memory.claim::<i32>(self.grips.len() + self.overlaps.len())?;
        budget.memory.claim::<Terrain>(self.terrain.len())?;
        budget.memory.claim::<Cell>(self.plates.len())?;
        budget.spend(self.len() / 8)?;
        Ok(self.clone())
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn pitch(&self) -> Pitch {
        self.pitch
    }

    pub fn cell(&self, place: HalfTilePos) -> Cell {
        let step = self.pitch.half_tiles();
        ((place.y - self.origin.y) / step * self.stride + (place.x - self.origin.x) / step) as Cell
    }

    pub fn place(&self, cell: Cell) -> HalfTilePos {
        let step = self.pitch.half_tiles();
        let cell = cell as i32;
        HalfTilePos {
            x: self.origin.x + cell % self.stride * step,
            y: self.origin.y + cell / self.stride * step,
        }
    }

    /// What one step adds to a cell.
    #[inline]
    pub fn step(&self, direction: Direction) -> i32 {
        offset(direction, self.stride)
    }

    /// The direction and the number of steps from one cell to another in its row or column.
    pub fn line(&self, from: Cell, to: Cell) -> (Direction, u16) {
        let cells = from.abs_diff(to);
        let stride = self.stride as u32;
        match (cells < stride, from < to) {
            (true, true) => (Direction::Right, cells as u16),
            (true, false) => (Direction::Left, cells as u16),
            (false, true) => (Direction::Down, (cells / stride) as u16),
            (false, false) => (Direction::Up, (cells / stride) as u16),
        }
    }

    /// For each way to hold a box, the offset from the robot to that box. Grip `g` is on side
    /// `g % 4`; after the square ones come those shifted up or left, then down or right.
    #[inline]
    pub fn grips(&self) -> &[i32] {
        &self.grips
    }

    /// The other cells at which a square would overlap one at `cell`.
    pub fn overlapping(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.overlaps.iter().map(move |&offset| cell.wrapping_add_signed(offset))
    }

    /// Where a box is when the robot holds it.
    #[inline]
    pub fn load(&self, robot: Cell, grip: Grip) -> Cell {
        robot.wrapping_add_signed(self.grips[grip])
    }

    /// Where the robot is when it holds a box.
    #[inline]
    pub fn holder(&self, load: Cell, grip: Grip) -> Cell {
        load.wrapping_add_signed(-self.grips[grip])
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.cells[cell as usize] == 0
    }

    /// Whether there is room both for a box at `load` and for the robot that holds it.
    #[inline]
    pub fn fits(&self, load: Cell, grip: Grip) -> bool {
        self.is_free(load) && self.is_free(self.holder(load, grip))
    }

    #[inline]
    pub fn has_box(&self, cell: Cell) -> bool {
        self.cells[cell as usize] & BOX != 0
    }

    /// Whether there is room for the robot, and for whatever is `reach` cells away from it.
    #[inline]
    pub fn has_room(&self, robot: Cell, reach: i32) -> bool {
        self.is_free(robot) && self.is_free(robot.wrapping_add_signed(reach))
    }

    #[inline]
    pub fn has_features(&self) -> bool {
        !self.terrain.is_empty()
    }

    pub fn has_flags(&self) -> bool {
        self.has_flags
    }

    /// Whether the maze has flags, and this cell is none of them.
    #[inline]
    pub fn misses_flag(&self, robot: Cell) -> bool {
        self.has_flags && !self.terrain[robot as usize].is_flag
    }

    /// Whether the robot or its box is on sand, so that no slide goes through this place.
    #[inline]
    pub fn is_on_sand(&self, robot: Cell, reach: i32) -> bool {
        self.has_features() && self.terrain_under(robot, reach).iter().any(|terrain| terrain.is_sand)
    }

    /// Whether the next step of the robot or of its box is forbidden even while the doors are open.
    pub fn is_against_arrow(&self, robot: Cell, reach: i32, direction: Direction) -> bool {
        self.has_features()
            && self.terrain_under(robot, reach).iter().any(|terrain| terrain.bars(direction, true))
    }

    /// Whether an arrow or a shut door forbids the next step of the robot or of its box.
    #[inline]
    pub fn is_barred(&self, robot: Cell, reach: i32, direction: Direction) -> bool {
        let bars = |are_doors_open| {
            self.terrain_under(robot, reach).iter().any(|terrain| terrain.bars(direction, are_doors_open))
        };
        // The plates are looked at only in front of a door.
        self.has_features()
            && bars(false)
            && (bars(true) || !self.plates.iter().all(|&plate| self.has_box(plate)))
    }

    /// Whether a glide that gets to this place goes no further: it ends against something, or on sand.
    #[inline]
    pub fn ends_glide(&self, robot: Cell, reach: i32, direction: Direction) -> bool {
        !self.has_room(robot.wrapping_add_signed(self.step(direction)), reach)
            || self.is_barred(robot, reach, direction)
            || self.is_on_sand(robot, reach)
    }

    #[inline]
    fn terrain_under(&self, robot: Cell, reach: i32) -> [Terrain; 2] {
        [robot, robot.wrapping_add_signed(reach)].map(|cell| self.terrain[cell as usize])
    }

    /// How many steps one slide takes the robot, and whatever is `reach` cells away from it.
    #[inline]
    pub fn room(&self, robot: Cell, reach: i32, direction: Direction) -> u16 {
        if self.has_features() {
            return self.room_among_features(robot, reach, direction);
        }
        let step = self.step(direction);
        let mut next = robot.wrapping_add_signed(step);
        let mut steps = 0;
        while self.has_room(next, reach) {
            next = next.wrapping_add_signed(step);
            steps += 1;
        }
        steps
    }

    fn room_among_features(&self, mut robot: Cell, reach: i32, direction: Direction) -> u16 {
        let step = self.step(direction);
        let mut steps = 0;
        while self.has_room(robot.wrapping_add_signed(step), reach)
            && !self.is_barred(robot, reach, direction)
        {
            robot = robot.wrapping_add_signed(step);
            steps += 1;
            if self.is_on_sand(robot, reach) {
                break;
            }
        }
        steps
    }

    /// Adds a loose box. At most eight others overlap a cell, so the count never carries into `BOX`,
    /// and [`Board::lift`] undoes this exactly, even on a wall.
    #[inline]
    pub fn put(&mut self, cell: Cell) {
        self.cells[cell as usize] += BOX;
        for &offset in &self.overlaps {
            self.cells[cell.wrapping_add_signed(offset) as usize] += 1;
        }
    }

    #[inline]
    pub fn lift(&mut self, cell: Cell) {
        self.cells[cell as usize] -= BOX;
        for &offset in &self.overlaps {
            self.cells[cell.wrapping_add_signed(offset) as usize] -= 1;
        }
    }

    /// Turns a loose box into a wall. The cells that it overlaps keep their count, and so stay blocked.
    pub fn freeze(&mut self, cell: Cell) {
        self.cells[cell as usize] = WALL;
    }
}

#[inline]
fn offset(direction: Direction, stride: i32) -> i32 {
    [-stride, 1, stride, -1][direction as usize]
}
