use crate::common::says::Says;
use crate::common::{after, case_rows, solve_and_replay};
use crate::mazes::*;
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::robot::solve::Method;
use quadrille::puzzles::{PuzzleState, SeededRng, Verdict};
use quadrille::text::robot::solver;

fn planned_length(warehouse: &Warehouse) -> usize {
    match solve_with(Method::BoxByBox, warehouse) {
        Verdict::Solved { moves, .. } => moves.len(),
        verdict => panic!("{verdict:?}:\n{}", warehouse.to_grid()),
    }
}

#[test]
fn the_reference_levels_are_settled_under_free_rules() {
    for row in case_rows("robot/answers.tsv") {
        match solve_and_replay(&case(&row[0], "free")) {
            Verdict::Solved { moves, .. } => {
                assert!(moves.len() <= row[1].parse().unwrap_or(30), "{}", row[0])
            }
            verdict => assert!(is_proof(&verdict) && row[0] == "05.txt", "{}", row[0]),
        }
    }
}

#[test]
fn small_positions_agree_with_brute_force() {
    let rng = &mut SeededRng::new(6);
    let mut solvable = 0;
    let mut planned = 0;
    let mut coarse = 0;
    for _ in 0..400 {
        let size = (rng.within(3..=4), 3);
        let boxes = rng.within(1..=2);
        let pieces = pieces(rng.below(4), boxes, rng.within(1..=boxes));
        let warehouse = wander(maze("free", &scatter(size, &pieces, rng)), 25, rng);
        let fewest = brute_force(&warehouse);
        let answers = |method| is_answer(&solve_with(method, &warehouse), fewest, &warehouse);
        assert!(is_answer(&solve_and_replay(&warehouse), fewest, &warehouse));
        assert!(answers(Method::Search { weight: 1 }) && answers(Method::Search { weight: 6 }));
        answers(Method::Pairing);
        coarse += usize::from(answers(Method::CoarseSearch { weight: 6 }) && fewest.is_some());
        planned += usize::from(answers(Method::BoxByBox) && fewest.is_some());
        solvable += usize::from(fewest.is_some());
    }
    assert!(solvable >= 150 && planned * 10 >= solvable * 9, "{planned} of {solvable}");
    assert!(coarse * 10 >= solvable * 9, "{coarse} of {solvable}");
}

#[test]
fn a_tiny_maze_gets_the_fewest_moves() {
    let verdict = solve_and_replay(&maze("free", "+k.o."));
    assert!(matches!(&verdict, Verdict::Solved { moves, optimal: true } if moves.len() == 3), "{verdict:?}");
}

#[test]
fn each_inexact_method_answers_a_maze_that_the_others_cannot() {
    let methods @ [planner, coarse, fine] =
        [Method::BoxByBox, Method::CoarseSearch { weight: 6 }, Method::Search { weight: 6 }];
    let hall = scatter((12, 9), &pieces(0, 24, 16), &mut SeededRng::new(1));
    for (method, rows) in [(planner, &hall[..]), (coarse, ".xo+.o o..k.k koxo.x xkkok.")] {
        let verdict = answered_only_by(method, &methods, 256 << 10, &maze("free", rows));
        assert!(matches!(verdict, Verdict::Solved { optimal: false, .. }), "{verdict:?}");
    }
    let verdict = answered_only_by(fine, &methods, 16 << 20, &maze("free", "o.k. kox. oxk. k.o+"));
    assert!(matches!(&verdict, Verdict::Impossible(why) if why.says(solver::NO_SOLUTION)), "{verdict:?}");
}

#[test]
fn crowded_halls_are_planned_from_any_position() {
    let rng = &mut SeededRng::new(7);
    for _ in 0..60 {
        planned_length(&wander(maze("free", &scatter((12, 9), &pieces(0, 24, 16), rng)), 200, rng));
    }
}

#[test]
fn a_box_held_at_an_offset_is_delivered() {
    let warehouse: Warehouse = after("+k...\n.....\n....o", "D1rR1");
    assert!(planned_length(&warehouse) <= 8);
}

#[test]
fn a_held_box_is_not_dropped_just_to_be_grabbed_again() {
    let warehouse: Warehouse = after("+k...o.", "rR1");
    let Verdict::Solved { moves, .. } = solve_with(Method::BoxByBox, &warehouse) else { panic!() };
    assert_eq!(Warehouse::write_moves(&moves), "R7.");
}

#[test]
fn a_dead_end_is_filled_from_the_back() {
    planned_length(&maze("free", ".....xxxx .kk..xxxx .+...oooo .kk..xxxx .....xxxx"));
    planned_length(&maze("free", ".....xxxx .k...xxxx .+...**oo .k...xxxx .....xxxx"));
}

#[test]
fn a_box_in_the_doorway_is_moved_aside() {
    planned_length(&maze("free", "....x.... .+..*..k. .o..x.... ....x...."));
}

#[test]
fn the_robot_walks_round_a_block_to_change_sides() {
    planned_length(&maze("free", "x.xxx +k..x .xx.x .xxox ....x"));
    planned_length(&maze("free", "xxx... +k..x. xx.... xxx.xx xxxoxx"));
}

#[test]
fn a_corner_that_no_box_can_turn_is_proof_enough_in_a_large_maze() {
    let hall = format!("{} ", ".".repeat(60)).repeat(40);
    let wall = "x".repeat(57);
    let rows = format!("+kkkk{} {hall}.xx{wall} ..o{wall}", ".".repeat(55));
    let verdict = solve_and_replay(&maze("free", &rows));
    assert!(
        matches!(&verdict, Verdict::Impossible(why) if why.says(solver::PAD_OUT_OF_REACH)),
        "{verdict:?}"
    );
}

#[test]
fn a_box_stuck_in_a_corner_leaves_too_few() {
    let verdict = solve_with(Method::BoxByBox, &maze("free", "k.x.... x..oo.. .....k. +......"));
    assert!(
        matches!(&verdict, Verdict::Impossible(why) if why.says(solver::TOO_FEW_IN_REACH)),
        "{verdict:?}"
    );
}

#[test]
fn a_large_maze_is_crossed_in_long_slides() {
    let rng = &mut SeededRng::new(8);
    let warehouse = wander(maze("free", &scatter((400, 300), &pieces(1200, 6, 5), rng)), 5, rng);
    let verdict = solve_and_replay(&warehouse);
    assert!(matches!(&verdict, Verdict::Solved { moves, .. } if moves.len() <= 80), "{verdict:?}");
}
