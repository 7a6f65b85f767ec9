//! Generated levels, and the challenges that promise a single ending.

use crate::common::solve_and_replay;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::knight::generate::generate;
use quadrille::puzzles::knight::solve::count;
use quadrille::puzzles::{Difficulty, PuzzleKind, PuzzleState, SolveControl, Verdict, built_in};
use std::collections::HashSet;

fn endings(tour: &TurtleTour) -> u64 {
    count(tour.board(), &tour.path(), tour.must_close(), &SolveControl::default()).unwrap()
}

#[test]
fn generated_levels_are_solvable_varied_and_graded() {
    let mut longest_so_far = 0;
    for difficulty in Difficulty::ALL {
        let texts: HashSet<String> =
            (0..40).chain([u64::MAX]).map(|seed| generate(seed, difficulty)).collect();
        assert!(texts.len() >= 30, "{difficulty:?} has only {} levels", texts.len());
        let pars = texts.iter().map(|text| {
            let (level, tour) = TurtleTour::read_level(text).unwrap();
            let Verdict::Solved { moves, .. } = solve_and_replay(&tour) else { panic!("{text}") };
            assert_eq!(level.par(), Some(moves.len()));
            assert!(moves.len() > longest_so_far, "{text}");
            assert!(tour.knight().is_none() || endings(&tour) == 1, "{text}");
            moves.len()
        });
        longest_so_far = pars.max().unwrap();
    }
}

#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let levels = Difficulty::ALL.map(|difficulty| generate(1, difficulty)).join("\n");
    assert_eq!(levels, include_str!("seed-1.txt"));
}

#[test]
fn finish_challenges_have_exactly_one_ending() {
    let levels = built_in::chapters(PuzzleKind::Knight).flat_map(|chapter| chapter.levels);
    let levels: Vec<_> = levels.filter(|level| level.path.contains("finish")).collect();
    assert!(levels.len() >= 5);
    for level in levels {
        let tour = TurtleTour::parse(level.text).unwrap();
        assert!(tour.knight().is_some() && endings(&tour) == 1, "{}", level.path);
    }
}
