//! Floor plans that look built: cut corners, a partition with doors, and a few pillars and short
//! walls that keep clear of each other, all repeated by a symmetry.

use crate::puzzles::SeededRng;
use fixedbitset::FixedBitSet;

/// Column and row.
type Tile = (usize, usize);

/// Shapes of wall, as tiles from their upper left corner.
const ORNAMENTS: [&[Tile]; 10] = [
    &[(0, 0)],
    &[(0, 0)],
    &[(0, 0)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0), (2, 0)],
    &[(0, 0), (1, 0), (0, 1)],
    &[(0, 0), (1, 0), (1, 1)],
    &[(0, 0), (0, 1), (1, 1)],
    &[(1, 0), (0, 1), (1, 1)],
];
const CORNER_CUTS: [&[Tile]; 4] =
    [&[], &[(1, 1)], &[(1, 1), (2, 1), (1, 2)], &[(1, 1), (2, 1), (1, 2), (2, 2)]];
const ORNAMENT_TRIES: usize = 40;

#[derive(Clone, Copy)]
enum Symmetry {
    Mirror,
    DoubleMirror,
    HalfTurn,
}

#[derive(Clone)]
pub struct FloorPlan {
    width: usize,
    height: usize,
    symmetry: Symmetry,
    walls: FixedBitSet,
}

impl FloorPlan {
    /// Both sides, outer wall included, must be at least 6 tiles.
    pub fn draw(width: usize, height: usize, rng: &mut SeededRng) -> FloorPlan {
        use Symmetry::{DoubleMirror, HalfTurn, Mirror};
        let symmetry = [Mirror, Mirror, HalfTurn, HalfTurn, DoubleMirror][rng.below(5)];
        let mut plan =
            FloorPlan { width, height, symmetry, walls: FixedBitSet::with_capacity(width * height) };
        let is_rim = |(column, row): Tile| column % (width - 1) == 0 || row % (height - 1) == 0;
        plan.walls.extend((0..width * height).filter(|index| is_rim((index % width, index / width))));
        let inner_area = (width - 2) * (height - 2);
        let cuts = if height < 9 { 2 } else { CORNER_CUTS.len() };
        plan.build(CORNER_CUTS[rng.below(cuts)]);
        if height >= 9 && rng.below(3) == 0 {
            plan.partition(rng);
        }
        let floor_wanted = plan.floor().count() - inner_area * rng.within(9..=15) / 100;
        for _ in 0..ORNAMENT_TRIES {
            if plan.floor().count() > floor_wanted {
                plan.add_ornament(rng);
            }
        }
        plan
    }

    pub fn floor(&self) -> impl Iterator<Item = Tile> {
        self.walls.zeroes().map(|index| (index % self.width, index / self.width))
    }

    pub fn into_walls(self) -> FixedBitSet {
        self.walls
    }

    fn is_wall(&self, (column, row): Tile) -> bool {
        self.walls[row * self.width + column]
    }

    /// Splits the hall into rooms by a wall with a door two tiles wide.
    fn partition(&mut self, rng: &mut SeededRng) {
        let column = rng.within(4..=self.width / 2);
        let door = rng.within(2..=self.height - 4);
        let rows = (1..self.height - 1).filter(|row| !(door..door + 2).contains(row));
        self.build(&rows.map(|row| (column, row)).collect::<Vec<_>>());
    }

    /// Tries one ornament in one place. It may lean on the outer wall, but on nothing else.
    fn add_ornament(&mut self, rng: &mut SeededRng) {
        let shape = ORNAMENTS[rng.below(ORNAMENTS.len())];
        let left = rng.within(1..=self.width - 2);
        let top = rng.within(1..=self.height - 2);
        let tiles: Vec<Tile> = shape.iter().map(|(dx, dy)| (left + dx, top + dy)).collect();
        let is_inner = |(column, row): Tile| {
            (1..self.width - 1).contains(&column) && (1..self.height - 1).contains(&row)
        };
        let is_clear = |&(column, row): &Tile| {
            let mut around = (0..9).map(|place| (column + place % 3 - 1, row + place / 3 - 1));
            is_inner((column, row)) && !around.any(|tile| is_inner(tile) && self.is_wall(tile))
        };
        if tiles.iter().all(is_clear) {
            self.build(&tiles);
        }
    }

    /// Builds these walls and their images, unless that would spoil the plan.
    fn build(&mut self, tiles: &[Tile]) {
        let mut built = self.clone();
        for &(column, row) in tiles {
            let far_column = self.width - 1 - column;
            let far_row = self.height - 1 - row;
            let images: &[Tile] = match self.symmetry {
                Symmetry::Mirror => &[(far_column, row)],
                Symmetry::DoubleMirror => &[(far_column, row), (column, far_row), (far_column, far_row)],
                Symmetry::HalfTurn => &[(far_column, far_row)],
            };
            built.walls.extend(images.iter().chain([&(column, row)]).map(|(x, y)| y * self.width + x));
        }
        if built.is_tidy() && built.is_connected() {
            *self = built;
        }
    }

    /// No dead end, and no walls that meet only at a corner.
    fn is_tidy(&self) -> bool {
        self.floor().all(|(column, row)| {
            let sides = neighbours((column, row)).into_iter().filter(|&tile| self.is_wall(tile)).count();
            let is_pinched = |other_column| {
                self.is_wall((other_column, row))
                    && self.is_wall((column, row + 1))
                    && !self.is_wall((other_column, row + 1))
            };
            sides < 3 && !is_pinched(column - 1) && !is_pinched(column + 1)
        })
    }

    fn is_connected(&self) -> bool {
        let mut flooded = self.walls.clone();
        let mut pending: Vec<Tile> = self.floor().take(1).collect();
        while let Some((column, row)) = pending.pop() {
            if !flooded.put(row * self.width + column) {
                pending.extend(neighbours((column, row)));
            }
        }
        flooded.is_full()
    }
}

fn neighbours((column, row): Tile) -> [Tile; 4] {
    [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)]
}
