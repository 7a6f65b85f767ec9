//! Seeded levels: scrambled corridors, graded by length and by the backward moves that they need.

use super::solve::{lower_bound, solve};
use super::{Corridor, Team};
use crate::puzzles::{Difficulty, GeneratedTitle, SeededRng, SolveControl, Verdict};
use std::ops::RangeInclusive;

const TITLE: GeneratedTitle = GeneratedTitle(["Corridor", "Folyosó", "Chodba", "Hodnik"]);

struct Recipe {
    /// Hungarians and Swedes.
    teams: &'static [(usize, usize)],
    par: RangeInclusive<usize>,
    backward_moves: RangeInclusive<usize>,
}

/// Every pairing of teams and par must have a corridor; the tests generate them all.
const RECIPES: [Recipe; 5] = [
    Recipe { teams: &[(2, 3), (3, 2), (3, 3), (2, 4), (4, 2)], par: 5..=9, backward_moves: 0..=0 },
    Recipe { teams: &[(3, 4), (4, 3), (4, 4), (3, 5), (5, 3)], par: 12..=16, backward_moves: 1..=1 },
    Recipe { teams: &[(4, 5), (5, 4), (5, 5), (4, 6), (6, 4)], par: 20..=24, backward_moves: 2..=2 },
    Recipe { teams: &[(5, 6), (6, 5), (6, 6), (5, 7), (7, 5)], par: 30..=35, backward_moves: 3..=3 },
    Recipe { teams: &[(6, 7), (7, 6), (7, 7)], par: 44..=52, backward_moves: 4..=7 },
];

/// Seeds take the pairings of teams and par in turn, so 25 consecutive seeds never repeat a corridor.
pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    let Recipe { teams, par, backward_moves } = &RECIPES[difficulty.index()];
    let pairing = (seed % (teams.len() * par.clone().count()) as u64) as usize;
    let ((hungarians, swedes), par) = (teams[pairing % teams.len()], par.start() + pairing / teams.len());

    let mut rng = SeededRng::for_level(seed, difficulty);
    let mut gymnasts = [vec![Team::Hungarian; hungarians], vec![Team::Swedish; swedes]].concat();
    loop {
        rng.shuffle(&mut gymnasts);
        let corridor = Corridor::new(gymnasts.iter().copied(), rng.within(0..=gymnasts.len()));
        let bound = lower_bound(&corridor);
        if backward_moves.clone().any(|backward| bound + 2 * backward == par)
            && let Verdict::Solved { moves, optimal: true } = solve(&corridor, &SolveControl::default())
            && moves.len() == par
        {
            return format!(
                "puzzle: gymnasts\n{}par: {par}\n{corridor}\n",
                TITLE.numbered_lines(difficulty, seed)
            );
        }
    }
}
