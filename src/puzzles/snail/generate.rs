//! Seeded levels: walks of straight runs, graded by their loops and by the choices on the way.

use super::solve::shortest;
use super::{Point, Walk, abbreviate};
use crate::puzzles::variety::widened;
use crate::puzzles::{Difficulty, Direction, GeneratedTitle, SeededRng};
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

const TITLE: GeneratedTitle = GeneratedTitle(["Walk", "Séta", "Cesta", "Pot"]);

#[derive(Clone)]
struct Recipe {
    /// The columns and rows of points that the walk keeps within.
    room: (usize, usize),
    /// A run takes at most two characters.
    runs: RangeInclusive<usize>,
    longest_run: usize,
    loops: RangeInclusive<usize>,
    /// The fewest points of the shorter walk that Pepe left in more than one direction.
    forks: usize,
    par: RangeInclusive<usize>,
    /// The part of that which a class gets.
    class_par: RangeInclusive<usize>,
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { room: (6, 5), runs: 5..=6, longest_run: 3, loops: 1..=1, forks: 1,
             par: 3..=6, class_par: 4..=5 },
    Recipe { room: (8, 6), runs: 8..=10, longest_run: 4, loops: 2..=3, forks: 2,
             par: 7..=9, class_par: 8..=9 },
    Recipe { room: (10, 8), runs: 13..=15, longest_run: 5, loops: 4..=6, forks: 3,
             par: 10..=13, class_par: 11..=12 },
    Recipe { room: (12, 9), runs: 19..=22, longest_run: 6, loops: 7..=11, forks: 4,
             par: 14..=17, class_par: 15..=16 },
    Recipe { room: (14, 10), runs: 26..=30, longest_run: 7, loops: 12..=24, forks: 6,
             par: 18..=28, class_par: 20..=22 },
];

pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    by_recipe(&RECIPES[difficulty.index()], seed, difficulty)
}

/// Leeway first adds runs, and only then pars.
pub fn for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
    const MOST_ADDED: usize = 2;
    let recipe = &RECIPES[difficulty.index()];
    let runs = *recipe.runs.start()..=recipe.runs.end() + leeway.min(MOST_ADDED);
    let par = widened(&recipe.class_par, leeway.saturating_sub(MOST_ADDED), &recipe.par);
    by_recipe(&Recipe { runs, par, ..recipe.clone() }, seed, difficulty)
}

fn by_recipe(recipe: &Recipe, seed: u64, difficulty: Difficulty) -> String {
    let mut rng = SeededRng::for_level(seed, difficulty);
    loop {
        let walk = recipe.wander(&mut rng);
        if recipe.accepts(&walk) {
            let par = walk.shorter().len();
            let text = abbreviate(walk.steps());
            return format!("puzzle: snail\n{}par: {par}\n{text}\n", TITLE.numbered_lines(difficulty, seed));
        }
    }
}

/// How many areas the drawn walk encloses, by Euler's formula. Going there and back encloses none.
pub fn count_loops(walk: &Walk) -> usize {
    let points: FxHashSet<Point> = Point::along(walk.steps()).collect();
    // A line's doubled midpoint is the same in both directions.
    let line = |(from, &step): (Point, &Direction)| (from.x + from.step(step).x, from.y + from.step(step).y);
    let lines: FxHashSet<_> = Point::along(walk.steps()).zip(walk.steps()).map(line).collect();
    lines.len() + 1 - points.len()
}

fn count_forks(walk: &Walk) -> usize {
    let exits = |point| Direction::ALL.into_iter().filter(|&step| walk.trail().took(point, step)).count();
    Point::along(walk.shorter()).take(walk.shorter().len()).filter(|&point| exits(point) > 1).count()
}

impl Recipe {
    /// Level and upright runs alternate, so Pepe never turns straight back.
    fn wander(&self, rng: &mut SeededRng) -> Walk {
        let sizes = [self.room.0, self.room.1];
        let mut at = sizes.map(|size| rng.below(size));
        let first_axis = rng.below(2);
        let mut steps = Vec::new();
        for run in 0..rng.within(self.runs.clone()) {
            let axis = (first_axis + run) % 2;
            let from = at[axis];
            let low = from.saturating_sub(self.longest_run);
            let high = (from + self.longest_run).min(sizes[axis] - 1);
            // Any place in reach but the present one.
            let drawn = rng.within(low..=high - 1);
            at[axis] = drawn + usize::from(drawn >= from);
            let ways = [[Direction::Left, Direction::Right], [Direction::Down, Direction::Up]][axis];
            steps.extend(std::iter::repeat_n(ways[usize::from(at[axis] > from)], at[axis].abs_diff(from)));
        }
        Walk::new(steps)
    }

    /// The shorter walk must be a shortest one, so that the taught method earns par.
    fn accepts(&self, walk: &Walk) -> bool {
        self.par.contains(&walk.shorter().len())
            && count_forks(walk) >= self.forks
            && shortest(walk) == walk.shorter()
            && self.loops.contains(&count_loops(walk))
    }
}
