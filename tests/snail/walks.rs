//! The snail's rules, notation, solver and generator.

use crate::common::says::Says;
use crate::common::{self, after, case_rows, seeded, solve_and_replay};
use proptest::prelude::*;
use quadrille::puzzles::Direction::{self, Down, Left, Right, Up};
use quadrille::puzzles::answer::{self, Judgement};
use quadrille::puzzles::snail::generate::count_loops;
use quadrille::puzzles::snail::solve::{shortest, solve};
use quadrille::puzzles::snail::{
    Point, Refusal, Snail, WALK_LIMIT, Walk, WalkError, abbreviate, read_walk, spell,
};
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng, SolveControl, Verdict};
use quadrille::text::{input, snail::solver as snail_solver};
use std::collections::HashSet;

fn snail(walk: &str) -> Snail {
    Snail::parse(walk).unwrap()
}

fn walks(longest: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(Direction::ALL.to_vec()), 0..longest)
}

fn edges(steps: &[Direction]) -> HashSet<(Point, Direction)> {
    Point::along(steps).zip(steps.iter().copied()).collect()
}

/// The definition of the shorter walk, word for word.
fn first_arrivals(steps: &[Direction]) -> Vec<Direction> {
    let points: Vec<Point> = Point::along(steps).collect();
    let first_visit = |time: usize| points.iter().position(|&point| point == points[time]).unwrap();
    let mut time = first_visit(steps.len());
    let mut shorter = Vec::new();
    while time > 0 {
        shorter.insert(0, steps[time - 1]);
        time = first_visit(time - 1);
    }
    shorter
}

/// The length of the shortest finish of `path`, by trying every loop-free one.
fn brute_force(taken: &HashSet<(Point, Direction)>, path: &mut Vec<Point>, end: Point) -> Option<usize> {
    let at = *path.last().unwrap();
    if at == end {
        return Some(0);
    }
    let finish = |step| {
        if !taken.contains(&(at, step)) || path.contains(&at.step(step)) {
            return None;
        }
        path.push(at.step(step));
        let rest = brute_force(taken, path, end);
        path.pop();
        rest.map(|length| length + 1)
    };
    Direction::ALL.into_iter().filter_map(finish).min()
}

/// Traces up to `most` random legal steps.
fn wander(snail: &mut Snail, most: usize, rng: &mut SeededRng) {
    for _ in 0..most {
        let legal: Vec<_> = Direction::ALL.into_iter().filter(|&step| snail.check(step).is_ok()).collect();
        let Some(&step) = rng.pick(&legal) else { return };
        snail.play(step).unwrap();
    }
}

#[test]
fn listed_walks_have_their_ends_and_shorter_walks() {
    for row in case_rows("snail.tsv") {
        let snail = snail(&row[0]);
        assert_eq!([snail.walk().end().to_string(), spell(snail.walk().shorter())], row[1..]);
        assert!(matches!(answer::judge(snail.clone(), &row[2]), Ok(Judgement::Right { .. })), "{row:?}");
        assert!(matches!(solve_and_replay(&snail), Verdict::Solved { optimal: true, .. }), "{row:?}");
    }
}

#[test]
fn the_three_verdicts_read_as_in_the_assignment() {
    let verdict = |walk| snail(walk).walk().verdict(80).render(common::lang("sl"));
    assert_eq!(verdict("LU2LDR3"), "Krajša pot je: LURR.");
    assert_eq!(verdict("L2U4"), "Krajša pot ne obstaja.");
    assert_eq!(verdict("LRUD"), "Krajša pot je, če se Pepe na pot ne odpravi.");
}

#[test]
fn errors_point_at_their_character() {
    assert_eq!(read_walk(" u 2l10", 12).map(|steps| abbreviate(&steps)).as_deref(), Ok("U2L10"));
    for (walk, position) in
        [("LUX", 3), ("2U", 1), ("U0", 2), ("R U00", 4), ("U2 3", 4), ("Lč", 2), ("U-1", 2)]
    {
        assert_eq!(read_walk(walk, WALK_LIMIT), Err(WalkError::WrongCharacter { position }), "{walk}");
    }
    for (walk, position) in [("U5R", 3), ("U6", 2), ("U99999999999999999999", 2)] {
        assert_eq!(read_walk(walk, 5), Err(WalkError::TooLong { position, limit: 5 }), "{walk}");
    }
    let message = Snail::parse("LUX").unwrap_err().render(common::lang("sl"));
    assert_eq!(message, "Napačen znak na 3-tem mestu. Dovoljeni so znaki: U, D, L in R.");
}

#[test]
fn each_refusal_names_its_rule_and_changes_nothing() {
    let mut snail: Snail = after("RULDR2", "RUL");
    assert_eq!(snail.play(Right), Err(Refusal::NotTaken { from: Point { x: 0, y: 1 } }));
    assert_eq!(snail.play(Down), Err(Refusal::Loop { at: Point::HOME }));
    assert_eq!((snail.traced(), snail.at()), (&[Right, Up, Left][..], Point { x: 0, y: 1 }));
    assert!(matches!(answer::judge(snail, ""), Ok(Judgement::Unfinished { .. })));
}

#[test]
fn points_far_from_the_walk_are_unknown_to_it() {
    let snail = snail("RU");
    for point in [Point { x: i32::MAX, y: 0 }, Point { x: 0, y: i32::MIN }, Point { x: 0, y: 1 }] {
        assert!(!snail.has_visited(point) && !snail.walk().trail().took(point, Up));
    }
}

#[test]
fn the_shortest_walk_can_beat_the_shorter_walk_but_yields_in_a_tie() {
    assert_eq!(spell(snail("LURDU").walk().shorter()), "LUR");
    assert_eq!(spell(&shortest(snail("LURDU").walk())), "U");
    assert_eq!(spell(&shortest(snail("RULDUR").walk())), "RU");
    assert_eq!(spell(&shortest(snail("URDLRU").walk())), "UR");
}

#[test]
fn dead_ends_are_explained() {
    for (walk, traced, reason) in [
        ("R2L", "RR", snail_solver::END_PASSED),
        ("RL", "R", snail_solver::END_PASSED),
        ("RULDR2", "RU", snail_solver::CUT_OFF),
    ] {
        let verdict = solve_and_replay(&after::<Snail>(walk, traced));
        assert!(matches!(verdict, Verdict::Impossible(message) if message.says(reason)), "{walk}");
    }
}

#[test]
fn a_cancelled_search_says_so() {
    let control = SolveControl::default();
    control.cancel();
    assert_eq!(solve(&snail("R100"), &control), Verdict::Unknown(input::CANCELLED.into()));
}

/// Weaving along the border between two rows of tiles is the trail's worst case.
#[test]
fn the_longest_walk_is_solved_and_checked_in_384_mebibytes() {
    let text = format!("U7{}", "R16UR16D".repeat(WALK_LIMIT / 34 - 1));
    let usage = allocation_counter::measure(|| {
        let mut snail = snail(&text);
        let Verdict::Solved { moves, .. } = snail.solve(&SolveControl::default()) else { panic!("unsolved") };
        moves.into_iter().for_each(|step| snail.play(step).unwrap());
        assert!(snail.is_solved());
    });
    assert!(usage.bytes_max < 384 << 20, "{} bytes", usage.bytes_max);
}

#[test]
fn only_enclosed_areas_count_as_loops() {
    for (walk, loops) in [("R3L5", 0), ("RULD", 1), ("RULDRULD", 1), ("R2U2L2D2UR3", 2)] {
        assert_eq!(count_loops(snail(walk).walk()), loops, "{walk}");
    }
}

#[test]
fn generated_walks_are_graded_and_fit_the_screen() {
    let mut easier_par = 0;
    let mut easier_loops = 0;
    for difficulty in Difficulty::ALL {
        let mut pars = Vec::new();
        let mut loops = Vec::new();
        for seed in (0..100).chain([u64::MAX]) {
            let (level, snail) = Snail::read_level(&Snail::generate(seed, difficulty)).unwrap();
            let walk = snail.walk();
            let bounds = snail.walk().bounds();
            assert!(snail.is_challenge() && !snail.is_solved() && level.lines()[0].text.len() <= 60);
            assert!(bounds.max.x - bounds.min.x < 14 && bounds.max.y - bounds.min.y < 10);
            assert_eq!(
                solve_and_replay(&snail),
                Verdict::Solved { moves: walk.shorter().to_vec(), optimal: true }
            );
            assert_eq!(level.par(), Some(walk.shorter().len()));
            pars.extend(level.par());
            loops.push(count_loops(walk));
        }
        assert!(pars.iter().all(|&par| par > easier_par) && loops.iter().all(|&count| count > easier_loops));
        (easier_par, easier_loops) = (pars.into_iter().max().unwrap(), loops.into_iter().max().unwrap());
    }
}

#[test]
fn a_seed_always_gives_the_same_walk() {
    assert_eq!(
        Snail::generate(7, Difficulty::ALL[0]),
        "puzzle: snail\ntitle: Walk 1-7\ntitle.hu: Séta 1-7\ntitle.sk: Cesta 1-7\ntitle.sl: Pot 1-7\npar: 5\nU2LD2R2DR3\n"
    );
    let walks = Difficulty::ALL
        .map(|difficulty| abbreviate(snail(&Snail::generate(2026, difficulty)).walk().steps()));
    assert_eq!(
        walks,
        [
            "R2D2LU3R2D",
            "ULDR2DL4U2R2U3L2",
            "D3L3U4L2D4L2D2R3U3R2D2L3U4R3",
            "L2U4LD2R6DRU4L3D5R6UL6ULU3R5D2RDL2D4",
            "D5R2DL6U6R6D6R4U6L2DR3D3L2U5L2D2L3D5R7U7LDRD5L2U5"
        ]
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_trail_agrees_with_the_definitions(runs in walks(60), seed: u64) {
        // Long runs cross and recross the borders of tiles.
        let mut rng = SeededRng::new(seed);
        let steps: Vec<_> = runs.into_iter().flat_map(|step| vec![step; 1 << rng.below(5)]).collect();
        let walk = Walk::new(steps.clone());
        let taken = edges(&steps);
        prop_assert_eq!(walk.shorter(), first_arrivals(&steps));
        for point in Point::along(&steps).flat_map(|point| [point, point.step(Up)]) {
            for step in Direction::ALL {
                prop_assert_eq!(walk.trail().took(point, step), taken.contains(&(point, step)));
            }
        }
    }

    #[test]
    fn finishes_agree_with_brute_force(mut steps in walks(50), lead in 0..10usize, traced in 0..8usize, seed: u64) {
        // The lead brings the walk to where four tiles meet.
        steps.splice(..0, [Right, Up].repeat(lead));
        let mut snail = Snail::new(Walk::new(steps.clone()), true);
        let from_home = shortest(snail.walk());
        prop_assert_eq!(solve_and_replay(&snail), Verdict::Solved { moves: from_home, optimal: true });

        wander(&mut snail, 2 * lead + traced, &mut SeededRng::new(seed));
        let best = brute_force(&edges(&steps), &mut Point::along(snail.traced()).collect(), snail.walk().end());
        match solve_and_replay(&snail) {
            Verdict::Solved { moves, optimal } => {
                prop_assert_eq!((Some(moves.len()), optimal), (best, true));
                let rest = snail.walk().shorter().strip_prefix(snail.traced());
                prop_assert!(rest.is_none_or(|rest| rest == moves || rest.len() > moves.len()));
            }
            verdict => prop_assert!(best.is_none() && matches!(verdict, Verdict::Impossible(_))),
        }
    }

    #[test]
    fn take_back_frees_the_point(steps in walks(300), seed: u64) {
        let mut snail = Snail::new(Walk::new(steps.clone()), true);
        wander(&mut snail, 30, &mut SeededRng::new(seed));
        for _ in 0..=snail.traced().len() {
            snail.take_back(());
            let path: Vec<Point> = Point::along(snail.traced()).collect();
            prop_assert_eq!(path.last(), Some(&snail.at()));
            prop_assert!(Point::along(&steps).all(|point| snail.has_visited(point) == path.contains(&point)));
        }
    }

    #[test]
    fn written_walks_read_back(steps in walks(80)) {
        for text in [spell(&steps), abbreviate(&steps), abbreviate(&steps).to_lowercase()] {
            prop_assert_eq!(read_walk(&text, WALK_LIMIT), Ok(steps.clone()));
        }
    }

    #[test]
    fn no_text_causes_a_panic(setup in "([UDLRu :é\n][0-9]{0,2}){0,9}", moves in "[UDLRu0-9 ,.é]{0,20}") {
        let _ = answer::judge(Snail::parse(&setup).unwrap_or_else(|_| snail("RU")), &moves);
    }
}
