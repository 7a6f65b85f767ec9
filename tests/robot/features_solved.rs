//! The solvers against brute force, in mazes with flags, sand, arrows, plates and doors.

use crate::common::says::Says;
use crate::common::solve_and_replay;
use crate::mazes::*;
use quadrille::puzzles::robot::solve::{Method, rate};
use quadrille::puzzles::robot::{HalfTilePos, Warehouse};
use quadrille::puzzles::{PuzzleState, SeededRng, Verdict};
use quadrille::text::robot::solver;

/// Pads or flags or both, and up to `most` other groups of features.
fn featured(walls: usize, boxes: usize, most: usize, rng: &mut SeededRng) -> String {
    let pads = rng.within(0..=boxes);
    let flags = if pads == 0 { rng.within(1..=2) } else { rng.below(3) / 2 };
    let groups = ["~", "~", "~", "^", ">", "v", "<", "_=", "_=", "_=="];
    let others: String = (0..rng.within(1..=most)).map(|_| *rng.pick(&groups).unwrap()).collect();
    pieces(walls, boxes, pads) + &"!".repeat(flags) + &others
}

/// Holds every method to brute force, and tells whether there is a solution.
fn check(warehouse: &Warehouse) -> bool {
    let fewest = brute_force(warehouse);
    let exact = solve_with(Method::Search { weight: 1 }, warehouse);
    assert!(is_answer(&exact, fewest, warehouse) && is_proof(&exact));
    assert!(is_answer(&solve_and_replay(warehouse), fewest, warehouse));
    assert!(is_answer(&solve_with(Method::Search { weight: 6 }, warehouse), fewest, warehouse));
    for method in [
        Method::CoarseSearch { weight: 6 },
        Method::PadByPad,
        Method::BoxByBox,
        Method::Guided,
        Method::Pairing,
        Method::Zones,
    ] {
        is_answer(&solve_with(method, warehouse), fewest, warehouse);
    }
    fewest.is_some()
}

#[test]
fn small_glide_positions_agree_with_brute_force() {
    let rng = &mut SeededRng::new(11);
    let solvable = (0..3000).filter(|_| {
        let pieces = featured(rng.below(4), rng.within(0..=2), 3, rng);
        check(&wander(maze("glide", &scatter((rng.within(4..=5), 5), &pieces, rng)), 10, rng))
    });
    assert!((1000..2700).contains(&solvable.count()));
}

#[test]
fn small_free_positions_agree_with_brute_force() {
    let rng = &mut SeededRng::new(12);
    let solvable = (0..2000).filter(|round| {
        let pieces = featured(rng.below(4), [1, 1, 0, 1, 2][round % 5], 3, rng);
        check(&wander(maze("free", &scatter((4, 3), &pieces, rng)), 15, rng))
    });
    let solvable = solvable.count();
    assert!((600..1800).contains(&solvable), "{solvable}");
}

#[test]
fn searches_from_both_ends_agree_with_brute_force() {
    let rng = &mut SeededRng::new(13);
    let mut two_sided = 0;
    for round in 0..400 {
        let (size, boxes) = [((7, 6), 2), ((8, 7), 2), ((5, 5), 3)][round % 3];
        let pieces = featured(size.0 * size.1 / 7, boxes, 4, rng);
        let warehouse = wander(maze("glide", &scatter(size, &pieces, rng)), 6, rng);
        check(&warehouse);
        two_sided += usize::from(rate(&warehouse, 5000).is_some_and(|rating| rating.positions > 700));
    }
    assert!(two_sided >= 40, "{two_sided}");
}

#[test]
fn gliding_from_half_tiles_agrees_with_brute_force() {
    let rng = &mut SeededRng::new(14);
    for _ in 0..300 {
        let rows = scatter((4, 4), &featured(1, 2, 2, rng), rng);
        let shifted = wander(maze("free", &rows), 20, rng);
        let boxes: Vec<HalfTilePos> = shifted.boxes().iter().map(|load| load.at).collect();
        check(&Warehouse::new(maze("glide", &rows).maze().clone(), shifted.robot().at, &boxes));
    }
}

#[test]
fn an_impossible_maze_is_explained() {
    for rules in ["free", "glide"] {
        for (rows, reason) in [
            ("+.x!", solver::FLAG_WALLED_OFF),
            ("+.<!", solver::NO_WAY_TO_FLAG),
            ("!=+kx_", solver::NO_WAY_TO_FLAG),
            ("+k<o", solver::NO_SOLUTION),
        ] {
            let verdict = maze(rules, rows).solve(&Default::default());
            assert!(matches!(&verdict, Verdict::Impossible(why) if why.says(reason)), "{rows}: {verdict:?}");
        }
    }
}

#[test]
fn a_free_room_of_the_editors_size_is_solved_without_the_planner() {
    let rows = "+.....x..o .k.k..x... ......=..! .k.~..x... ......x..o .k....>... _.....x..o";
    assert!(matches!(solve_and_replay(&maze("free", rows)), Verdict::Solved { .. }));
}
