//! The solver when it is asked for any solution, or to be brief.

use crate::common::says::Says;
use crate::mazes::*;
use quadrille::puzzles::robot::solve::{Method, solve_by};
use quadrille::puzzles::robot::{Move, Warehouse};
use quadrille::puzzles::{Aim, Effort, PuzzleKind, PuzzleState, SeededRng, SolveControl, Verdict, built_in};
use quadrille::text::robot::solver;

fn first_found(warehouse: &Warehouse, effort: Effort) -> Verdict<Move> {
    let verdict = warehouse.solve(&SolveControl::default().asking(Aim::FirstFound, effort));
    replay(warehouse, &verdict);
    verdict
}

#[test]
fn a_brief_search_gives_every_built_in_level_its_full_verdict() {
    let rng = &mut SeededRng::new(1);
    for level in built_in::chapters(PuzzleKind::Robot).flat_map(|chapter| chapter.levels) {
        let mut on_course = Warehouse::parse(level.text).unwrap();
        let mut positions = vec![on_course.clone(), wander(on_course.clone(), 60, rng)];
        // A player also strays from the middle of a solution.
        if let Verdict::Solved { moves, .. } = first_found(&on_course, Effort::Brief) {
            for part in moves.chunks(moves.len().div_ceil(4)) {
                positions.push(wander(on_course.clone(), 8, rng));
                part.iter().for_each(|&mv| _ = on_course.play(mv).unwrap());
            }
        }
        for position in positions {
            let verdict = first_found(&position, Effort::Brief);
            assert!(!matches!(verdict, Verdict::Unknown(_)), "{}", position.to_grid());
            assert_eq!(verdict, position.solve(&SolveControl::default()), "{}", position.to_grid());
        }
    }
}

#[test]
fn every_hard_maze_is_settled_and_no_solution_is_very_long() {
    let numbered = (1..=16).map(|number| format!("glide-{number:02}"));
    let mut impossible = Vec::new();
    let mut lengths = Vec::new();
    for name in numbered.chain(["unknown-free4", "unknown-glide4", "unknown-glide5"].map(String::from)) {
        match first_found(&case(&format!("hard/{name}.txt"), "glide"), Effort::Full) {
            Verdict::Solved { moves, optimal: false } => lengths.push(moves.len()),
            Verdict::Impossible(_) => impossible.push(name),
            verdict => panic!("{name}: {verdict:?}"),
        }
    }
    assert_eq!(
        impossible,
        ["glide-01", "glide-02", "glide-15", "unknown-free4", "unknown-glide4", "unknown-glide5"]
    );
    // As first found, they have about 170 moves.
    assert!(lengths.iter().sum::<usize>() <= 105 * lengths.len(), "{lengths:?}");
}

#[test]
fn a_search_for_the_shortest_falls_back_on_the_quick_methods() {
    // So little memory ends the other searches early.
    let solve = |name| case(name, "glide").solve(&SolveControl::with_memory(1 << 20));
    assert!(
        matches!(solve("hard/unknown-free4.txt"), Verdict::Impossible(why) if why.says(solver::TOO_FEW_IN_REACH))
    );
    assert!(
        matches!(solve("hard/unknown-glide4.txt"), Verdict::Impossible(why) if why.says(solver::NO_SOLUTION))
    );
}

#[test]
fn boxes_are_passed_on_until_each_pad_has_its_own() {
    let verdict = |rows| solve_with(Method::Pairing, &maze("free", rows));
    // Either box could serve the left pad, but only the right box the other.
    assert!(matches!(verdict(".ko+ko"), Verdict::Unknown(_)));
    for (rows, reason) in [
        ("k.x.... x..oo.. .....k. +......", solver::TOO_FEW_IN_REACH),
        ("+k.k. .o... xxxx. o....", solver::PAD_OUT_OF_REACH),
    ] {
        assert!(matches!(verdict(rows), Verdict::Impossible(why) if why.says(reason)), "{rows}");
    }
}

#[test]
fn a_disproof_is_never_given_for_a_maze_that_has_a_solution() {
    let rng = &mut SeededRng::new(2);
    let mut proofs = [0, 0];
    for round in 0..crate::common::rounds("QUADRILLE_MAZES", 300) {
        let features = ["", "", "~~>^", "_=~", "!<_=="][round as usize % 5];
        let boxes = rng.within(2..=3);
        let pieces = pieces(rng.within(6..=14), boxes, boxes - rng.below(4) / 3) + features;
        let position = wander(maze("glide", &scatter((7, 6), &pieces, rng)), 6, rng);
        let exact = solve_with(Method::Search { weight: 1 }, &position);
        assert!(is_proof(&exact));
        for (method, count) in [Method::Pairing, Method::Zones].into_iter().zip(&mut proofs) {
            let verdict = solve_by(&position, &[(method, 500)], &SolveControl::default());
            if let Verdict::Impossible(why) = verdict {
                assert!(matches!(exact, Verdict::Impossible(_)), "{method:?}:\n{}", position.to_grid());
                *count += usize::from(why.says(solver::NO_SOLUTION) || why.says(solver::PAD_OUT_OF_REACH));
            }
        }
    }
    assert!(proofs.iter().all(|&count| count >= 20), "{proofs:?}");
}

#[test]
fn a_brief_search_spends_what_is_left_on_the_proof() {
    let maze = "rules: glide\n\
                xxxxxxxxxxxxxxx\n\
                x....x..x..x..x\n\
                x.k..x...oo.x.x\n\
                x...x.......x.x\n\
                x.x..xkxk..xx.x\n\
                xxx.....x+...xx\n\
                x......x....x.x\n\
                x.k.x.......x.x\n\
                xo....x.x.x...x\n\
                x.............x\n\
                x.xo....xx....x\n\
                xxxxxxxxxxxxxxx";
    let verdict = first_found(&Warehouse::parse(maze).unwrap(), Effort::Brief);
    assert!(matches!(verdict, Verdict::Solved { moves, optimal: true } if moves.len() == 63));
}
