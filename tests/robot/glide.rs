use crate::common::says::Says;
use crate::common::{case_rows, solve_and_replay};
use crate::mazes::*;
use quadrille::puzzles::robot::solve::{Method, rate};
use quadrille::puzzles::robot::{HalfTilePos, Warehouse};
use quadrille::puzzles::{PuzzleState, SeededRng, Verdict};
use quadrille::text::{robot, robot::solver};

const COMPLETE: [Method; 2] = [Method::Search { weight: 3 }, Method::Guided];
const INCOMPLETE: [Method; 3] = [Method::PadByPad, Method::Pairing, Method::Zones];

/// Holds every method to brute force, and returns the fewest moves.
fn check(warehouse: &Warehouse) -> Option<usize> {
    let fewest = brute_force(warehouse);
    let verdict = solve_and_replay(warehouse);
    assert!(is_answer(&verdict, fewest, warehouse) && is_proof(&verdict));
    for method in COMPLETE.into_iter().chain(INCOMPLETE) {
        let has_answered = is_answer(&solve_with(method, warehouse), fewest, warehouse);
        assert!(has_answered || INCOMPLETE.contains(&method));
    }
    fewest
}

#[test]
fn the_reference_levels_get_their_known_answers() {
    for row in case_rows("robot/answers.tsv") {
        let warehouse = case(&row[0], "glide");
        let verdict = solve_and_replay(&warehouse);
        assert!(is_answer(&verdict, row[1].parse().ok(), &warehouse) && is_proof(&verdict), "{}", row[0]);
    }
}

#[test]
fn each_move_of_a_shortest_solution_leaves_one_move_fewer() {
    for name in ["04.txt", "10.txt", "12.txt", "15.txt"] {
        let mut warehouse = case(name, "glide");
        let Verdict::Solved { moves, .. } = solve_and_replay(&warehouse) else { panic!("{name}") };
        for (played, &mv) in moves.iter().enumerate() {
            assert!(is_answer(&solve_and_replay(&warehouse), Some(moves.len() - played), &warehouse));
            warehouse.play(mv).unwrap();
        }
        assert_eq!(solve_and_replay(&warehouse), Verdict::Solved { moves: Vec::new(), optimal: true });
    }
}

#[test]
fn small_positions_agree_with_brute_force() {
    let rng = &mut SeededRng::new(1);
    let solvable = (0..1500).filter_map(|_| {
        let size = (rng.within(3..=5), rng.within(4..=5));
        let boxes = rng.within(1..=3);
        let pieces = pieces(rng.below(5), boxes, rng.within(1..=boxes));
        check(&wander(maze("glide", &scatter(size, &pieces, rng)), 12, rng))
    });
    assert!((500..1400).contains(&solvable.count()));
}

#[test]
fn searches_from_both_ends_agree_with_brute_force() {
    let rng = &mut SeededRng::new(2);
    let mut two_sided = 0;
    for round in 0..240 {
        let (size, boxes, pads) = [((8, 7), 2, 2), ((9, 8), 2, 1), ((6, 5), 3, 2), ((6, 5), 3, 3)][round % 4];
        let pieces = pieces(size.0 * size.1 / 6, boxes, pads);
        let warehouse = wander(maze("glide", &scatter(size, &pieces, rng)), 8, rng);
        check(&warehouse);
        two_sided += usize::from(rate(&warehouse, 5000).is_some_and(|rating| rating.positions > 1000));
    }
    assert!(two_sided >= 20, "{two_sided}");
}

#[test]
fn boards_of_several_strips_agree_with_brute_force() {
    let rng = &mut SeededRng::new(3);
    let solvable = (0..30).filter_map(|_| check(&maze("glide", &scatter((40, 30), &pieces(260, 1, 1), rng))));
    assert!(solvable.count() >= 3);
}

#[test]
fn more_pads_than_can_be_paired_agree_with_brute_force() {
    let rng = &mut SeededRng::new(4);
    let solvable = (0..40).filter_map(|round| {
        let pieces = ["******ko", "*******kko"][round % 2];
        check(&wander(maze("glide", &scatter((4, 3), pieces, rng)), 6, rng))
    });
    assert!(solvable.count() >= 10);
}

#[test]
fn gliding_from_half_tiles_agrees_with_brute_force() {
    let rng = &mut SeededRng::new(5);
    for _ in 0..100 {
        let rows = scatter((4, 4), &pieces(2, 2, 1), rng);
        let shifted = wander(maze("free", &rows), 20, rng);
        let boxes: Vec<HalfTilePos> = shifted.boxes().iter().map(|load| load.at).collect();
        check(&Warehouse::new(maze("glide", &rows).maze().clone(), shifted.robot().at, &boxes));
    }
}

#[test]
fn each_inexact_method_answers_a_maze_that_the_others_cannot() {
    let methods @ [light, pad_by_pad, heavy] =
        [Method::Search { weight: 3 }, Method::PadByPad, Method::Search { weight: 12 }];
    for (method, kibibytes, rows) in [
        (light, 256, ".ok...x o...xxx ....... ..o.k.. .xok..o ...k+.. .xok.k."),
        (pad_by_pad, 64, ".....+. .ko.... ......k k..k.xk ..o...o .xx.xo."),
        (heavy, 256, ".o..k.. x..o.x. ...k... ....x.. +...xko ....... ...k... .o....x ....... ..x...."),
    ] {
        let verdict = answered_only_by(method, &methods, kibibytes << 10, &maze("glide", rows));
        assert!(matches!(verdict, Verdict::Solved { optimal: false, .. }), "{verdict:?}");
    }
}

#[test]
fn many_pads_are_filled_one_at_a_time() {
    let rows = format!("+...... {}", "k.....o ".repeat(20));
    assert!(matches!(
        solve_with(Method::PadByPad, &maze("glide", &rows)),
        Verdict::Solved { optimal: false, .. }
    ));
}

#[test]
fn an_impossible_maze_is_explained() {
    for (rows, reason) in [
        ("+k.xo", solver::PAD_WALLED_OFF),
        ("+o.xk", solver::TOO_FEW_BOXES),
        ("+k.o.", solver::NO_SOLUTION),
        ("+k...", robot::NO_GOAL),
    ] {
        let verdict = maze("glide", rows).solve(&Default::default());
        assert!(matches!(&verdict, Verdict::Impossible(message) if message.says(reason)), "{verdict:?}");
    }
}

#[test]
fn a_covered_pad_may_be_walled_off() {
    assert_eq!(check(&maze("glide", "+k.ox*")), Some(3));
}
