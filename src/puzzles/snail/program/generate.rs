//! Seeded gardens: a random program lays out the lettuces, and the search grades the result.

use super::garden::Garden;
use super::search::{Completion, Groups, Limits, shortest_finish};
use crate::puzzles::grid::Grid;
use crate::puzzles::snail::{Point, Walk, read_walk};
use crate::puzzles::{Difficulty, GeneratedTitle, SeededRng, SolveControl};
use std::ops::RangeInclusive;

const TITLE: GeneratedTitle = GeneratedTitle(["Garden", "Kert", "Záhrada", "Vrt"]);
/// The most columns and rows.
const ROOM: (usize, usize) = (14, 10);
/// Far below the coach's limit, so that its hints stay exact. It decides which gardens are
/// accepted, so a change here or in the search's count of work changes what a seed gives.
const WORK: usize = 150_000;

struct Recipe {
    /// A program with `s` for a letter and perhaps a count, and `n` for a count.
    pattern: &'static str,
    /// Out of ten squares that the program does not touch.
    salt: usize,
    par: RangeInclusive<usize>,
    /// Groups with which par must be out of reach.
    too_simple: Option<Groups>,
}

const RECIPES: [Recipe; 5] = [
    Recipe { pattern: "sss", salt: 3, par: 4..=5, too_simple: None },
    Recipe { pattern: "(ss)n", salt: 3, par: 6..=7, too_simple: Some(Groups::None) },
    Recipe { pattern: "(ssss)n", salt: 5, par: 8..=10, too_simple: Some(Groups::None) },
    Recipe { pattern: "(ss)n(sss)n", salt: 7, par: 11..=12, too_simple: Some(Groups::None) },
    Recipe { pattern: "((ss)nsss)n", salt: 8, par: 13..=15, too_simple: Some(Groups::Flat) },
];

pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    let recipe = &RECIPES[difficulty.index()];
    let mut rng = SeededRng::for_level(seed, difficulty);
    loop {
        let Some(grid) = recipe.walk(&mut rng).and_then(|walk| recipe.plant(&walk, &mut rng)) else {
            continue;
        };
        if let Some(par) = Garden::from_grid(&grid).ok().and_then(|garden| recipe.par_of(&garden)) {
            let rows = grid.tiles.chunks(grid.width).map(|row| String::from_utf8_lossy(row) + "\n");
            let title = TITLE.numbered_lines(difficulty, seed);
            let rows = rows.collect::<String>();
            return format!("puzzle: snail\n{title}rules: program\npar: {par}\n{rows}");
        }
    }
}

impl Recipe {
    /// Level and upright runs alternate, so Pepe seldom turns straight back.
    fn walk(&self, rng: &mut SeededRng) -> Option<Walk> {
        let mut program = String::new();
        let mut axis = rng.below(2);
        for c in self.pattern.chars() {
            match c {
                's' => {
                    axis = 1 - axis;
                    program +=
                        &format!("{}{}", [['L', 'R'], ['U', 'D']][axis][rng.below(2)], rng.within(1..=3));
                }
                'n' => program += &rng.within(2..=4).to_string(),
                _ => program.push(c),
            }
        }
        read_walk(&program, usize::MAX).ok().map(Walk::new)
    }

    /// A lettuce grows wherever the walk turns, and at its end.
    fn plant(&self, walk: &Walk, rng: &mut SeededRng) -> Option<Grid> {
        let bounds = walk.bounds();
        let steps = walk.steps();
        let width = (bounds.max.x - bounds.min.x + 1) as usize;
        let height = (bounds.max.y - bounds.min.y + 1) as usize;
        if !(3..=ROOM.0).contains(&width) || !(3..=ROOM.1).contains(&height) {
            return None;
        }
        let index =
            |point: Point| (bounds.max.y - point.y) as usize * width + (point.x - bounds.min.x) as usize;
        let mut tiles: Vec<u8> =
            (0..width * height).map(|_| if rng.below(10) < self.salt { b'x' } else { b'.' }).collect();
        Point::along(steps).for_each(|point| tiles[index(point)] = b'.');
        for (before, point) in Point::along(steps).skip(1).enumerate() {
            if steps.get(before + 1) != Some(&steps[before]) {
                tiles[index(point)] = b'o';
            }
        }
        tiles[index(Point::HOME)] = b'+';
        Some(Grid { width, height, tiles })
    }

    fn par_of(&self, garden: &Garden) -> Option<usize> {
        let search = |groups, symbols| {
            shortest_finish(garden, "", Limits { groups, symbols, work: WORK }, &SolveControl::default())
        };
        let Completion::Shortest(best) = search(Groups::Nested, *self.par.end()) else { return None };
        let needs_its_idea =
            || self.too_simple.is_none_or(|groups| search(groups, best.len()) == Completion::NoFinish);
        (self.par.contains(&best.len()) && needs_its_idea()).then_some(best.len())
    }
}
