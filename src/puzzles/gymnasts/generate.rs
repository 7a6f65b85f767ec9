//! Seeded levels: scrambled corridors, graded by length and by the backward moves that they need.

use super::solve::{lower_bound, solve};
use super::{Corridor, Team};
use crate::puzzles::variety::widened;
use crate::puzzles::{Difficulty, GeneratedTitle, SeededRng, SolveControl, Verdict};
use std::ops::RangeInclusive;

const TITLE: GeneratedTitle = GeneratedTitle(["Corridor", "Folyosó", "Chodba", "Hodnik"]);

struct Recipe {
    /// Hungarians and Swedes.
    teams: &'static [(usize, usize)],
    par: RangeInclusive<usize>,
    /// The part of that which a class gets.
    class_par: RangeInclusive<usize>,
    backward_moves: RangeInclusive<usize>,
}

/// Every pairing of teams and par must have a corridor; the tests generate them all.
#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe { teams: &[(2, 3), (3, 2), (3, 3), (2, 4), (4, 2)],
             par: 5..=9, class_par: 7..=9, backward_moves: 0..=0 },
    Recipe { teams: &[(3, 4), (4, 3), (4, 4), (3, 5), (5, 3)],
             par: 12..=16, class_par: 13..=15, backward_moves: 1..=1 },
    Recipe { teams: &[(4, 5), (5, 4), (5, 5), (4, 6), (6, 4)],
             par: 20..=24, class_par: 21..=23, backward_moves: 2..=2 },
    Recipe { teams: &[(5, 6), (6, 5), (6, 6), (5, 7), (7, 5)],
             par: 30..=35, class_par: 31..=33, backward_moves: 3..=3 },
    Recipe { teams: &[(6, 7), (7, 6), (7, 7)],
             par: 44..=52, class_par: 46..=49, backward_moves: 4..=7 },
];

/// Seeds take the pairings of teams and par in turn, so 25 consecutive seeds never repeat a corridor.
pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    let recipe @ Recipe { teams, par, .. } = &RECIPES[difficulty.index()];
    let pairing = (seed % (teams.len() * par.clone().count()) as u64) as usize;
    let par = par.start() + pairing / teams.len();
    let teams = teams[pairing % teams.len()];
    let mut rng = SeededRng::for_level(seed, difficulty);
    let mut gymnasts = line_up(teams);
    loop {
        if let Some(level) = recipe.attempt(&mut gymnasts, par..=par, &mut rng) {
            return format!("puzzle: gymnasts\n{}{level}", TITLE.numbered_lines(difficulty, seed));
        }
    }
}

/// Small teams have few corridors, 63 at difficulty 1. So leeway first adds gymnasts, and only then pars.
pub fn for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
    const MOST_ADDED: usize = 6;
    let recipe = &RECIPES[difficulty.index()];
    let mut rng = SeededRng::for_level(seed, difficulty);
    let par = widened(&recipe.class_par, leeway.saturating_sub(MOST_ADDED), &recipe.par);
    loop {
        let (hungarians, swedes) = recipe.teams[rng.below(recipe.teams.len())];
        let added = rng.within(0..=leeway.min(MOST_ADDED));
        let more_hungarians = rng.within(0..=added);
        let mut gymnasts = line_up((hungarians + more_hungarians, swedes + added - more_hungarians));
        // Other teams need another table of distances, so these get several tries.
        if let Some(level) = (0..100).find_map(|_| recipe.attempt(&mut gymnasts, par.clone(), &mut rng)) {
            return format!("puzzle: gymnasts\n{}{level}", TITLE.lines());
        }
    }
}

fn line_up((hungarians, swedes): (usize, usize)) -> Vec<Team> {
    [vec![Team::Hungarian; hungarians], vec![Team::Swedish; swedes]].concat()
}

impl Recipe {
    /// The lines of par and setup, if a shuffle gives a fit corridor.
    fn attempt(
        &self,
        gymnasts: &mut [Team],
        par: RangeInclusive<usize>,
        rng: &mut SeededRng,
    ) -> Option<String> {
        rng.shuffle(gymnasts);
        let corridor = Corridor::new(gymnasts.iter().copied(), rng.within(0..=gymnasts.len()));
        let bound = lower_bound(&corridor);
        let lengths = || {
            self.backward_moves
                .clone()
                .map(|backward| bound + 2 * backward)
                .filter(|length| par.contains(length))
        };
        lengths().next()?;
        let Verdict::Solved { moves, optimal: true } = solve(&corridor, &SolveControl::default()) else {
            return None;
        };
        lengths().find(|&length| length == moves.len()).map(|par| format!("par: {par}\n{corridor}\n"))
    }
}
