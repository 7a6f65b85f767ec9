//! Seeded glide levels: draw a floor plan, scatter the pieces, and keep the first level that the
//! solver rates within the difficulty's bands.
//!
//! The solver counts work instead of time, so a seed gives the same level on every machine.

mod plan;

use super::solve::{Method, rate, solve_by};
use super::{HalfTilePos, Maze, Rules, Warehouse};
use crate::puzzles::variety::widened;
use crate::puzzles::{Difficulty, GeneratedTitle, PuzzleState, SeededRng, SolveControl, Verdict};
use plan::FloorPlan;
use std::ops::RangeInclusive;
use std::sync::Arc;

const TITLE: GeneratedTitle = GeneratedTitle(["Warehouse", "Raktár", "Sklad", "Skladišče"]);

/// Candidates that take more work than this, in nominal milliseconds, are too dear to throw away.
const DEAR_WORK: u64 = 100;

/// What a difficulty asks for. Sizes include the outer wall.
#[derive(Clone)]
struct Recipe {
    width: RangeInclusive<usize>,
    height: RangeInclusive<usize>,
    boxes: usize,
    par: RangeInclusive<usize>,
    /// The part of that which a class gets.
    class_par: RangeInclusive<usize>,
    /// How many positions the proof of par takes: long but forced solutions are not hard.
    positions: RangeInclusive<u64>,
    /// In nominal milliseconds. A candidate that needs more is dropped.
    work: u64,
}

const RECIPES: [Recipe; 5] = [
    Recipe {
        width: 7..=9,
        height: 6..=7,
        boxes: 1,
        par: 6..=11,
        class_par: 9..=11,
        positions: 10..=99,
        work: 1,
    },
    Recipe {
        width: 8..=10,
        height: 7..=8,
        boxes: 2,
        par: 13..=19,
        class_par: 17..=19,
        positions: 100..=999,
        work: 2,
    },
    Recipe {
        width: 10..=12,
        height: 8..=9,
        boxes: 2,
        par: 21..=28,
        class_par: 23..=26,
        positions: 1000..=5999,
        work: 10,
    },
    Recipe {
        width: 11..=13,
        height: 9..=10,
        boxes: 3,
        par: 30..=38,
        class_par: 31..=35,
        positions: 6000..=39_999,
        work: 50,
    },
    Recipe {
        width: 13..=15,
        height: 10..=12,
        boxes: 3,
        par: 42..=70,
        class_par: 42..=50,
        positions: 60_000..=300_000,
        work: 200,
    },
];

/// The text of a new level.
pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    by_recipe(&RECIPES[difficulty.index()], seed, difficulty)
}

/// The narrow band of pars turns most candidates away, so levels that take less proof will do.
pub fn for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
    let recipe = &RECIPES[difficulty.index()];
    let par = widened(&recipe.class_par, leeway, &recipe.par);
    if recipe.work <= DEAR_WORK {
        let positions = recipe.positions.start() / 2..=*recipe.positions.end();
        return by_recipe(&Recipe { par, positions, ..recipe.clone() }, seed, difficulty);
    }
    let mut rng = SeededRng::for_level(seed, difficulty);
    loop {
        if let Some((warehouse, par)) = shortened(candidate(recipe, &mut rng), &par) {
            return write_level(&TITLE.lines(), par, &warehouse);
        }
    }
}

/// The first position along the shortest solution that has a fit par, empty hands and at most one
/// box on a pad. What is left of a shortest solution is shortest too, so it needs no second proof.
fn shortened(mut warehouse: Warehouse, par: &RangeInclusive<usize>) -> Option<(Warehouse, usize)> {
    let exact = [(Method::Search { weight: 1 }, DEAR_WORK)];
    let control = SolveControl::with_memory(usize::MAX);
    let Verdict::Solved { moves, optimal: true } = solve_by(&warehouse, &exact, &control) else {
        return None;
    };
    for (&mv, left) in moves.iter().zip((*par.start()..=moves.len()).rev()) {
        if par.contains(&left)
            && warehouse.held().is_none()
            && warehouse.bare_pads() + 1 >= warehouse.maze().pads().len()
        {
            return Some((warehouse, left));
        }
        warehouse.play(mv).ok()?;
    }
    None
}

fn write_level(titles: &str, par: usize, warehouse: &Warehouse) -> String {
    format!("puzzle: robot\n{titles}rules: glide\npar: {par}\n{}", warehouse.to_grid())
}

fn by_recipe(recipe: &Recipe, seed: u64, difficulty: Difficulty) -> String {
    let mut rng = SeededRng::for_level(seed, difficulty);
    // The bands are wide enough that a fit takes tens of candidates.
    loop {
        let warehouse = candidate(recipe, &mut rng);
        if let Some(rating) = rate(&warehouse, recipe.work)
            && recipe.par.contains(&rating.par)
            && recipe.positions.contains(&rating.positions)
        {
            return write_level(&TITLE.numbered_lines(difficulty, seed), rating.par, &warehouse);
        }
    }
}

fn candidate(recipe: &Recipe, rng: &mut SeededRng) -> Warehouse {
    let width = rng.within(recipe.width.clone());
    let height = rng.within(recipe.height.clone());
    let plan = FloorPlan::draw(width, height, rng);
    let mut places: Vec<HalfTilePos> =
        plan.floor().map(|(column, row)| HalfTilePos::of_tile(column, row)).collect();
    rng.shuffle(&mut places);
    let (pads, rest) = places.split_at(recipe.boxes);
    let maze = Maze::new(width, height, plan.into_walls(), pads.to_vec(), Rules::Glide);
    Warehouse::new(Arc::new(maze), rest[0], &rest[1..=recipe.boxes])
}
