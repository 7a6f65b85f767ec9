//! The gymnasts' rules, notation, solver and generator.

mod common;

use crate::common::says::Says;
use common::{after, case_rows, seeded, solve_and_replay};
use proptest::prelude::*;
use quadrille::puzzles::gymnasts::solve::{lower_bound, solve, solve_by_rule};
use quadrille::puzzles::gymnasts::{ConsoleGame, Corridor, Move, Refusal, Team};
use quadrille::puzzles::{Difficulty, MoveError, PuzzleState, SeededRng, SolveControl, Verdict, answer};
use quadrille::text::{gymnasts, input};
use std::collections::{HashMap, HashSet, VecDeque};

fn corridor(setup: &str) -> Corridor {
    Corridor::parse(setup).unwrap()
}

fn scrambled(hungarians: usize, swedes: usize, rng: &mut SeededRng) -> Corridor {
    let mut gymnasts = [vec![Team::Hungarian; hungarians], vec![Team::Swedish; swedes]].concat();
    rng.shuffle(&mut gymnasts);
    Corridor::new(gymnasts, rng.within(0..=hungarians + swedes))
}

/// The moves of a verdict, once they have been replayed from `start`, and whether they are proven.
fn replayed(start: &Corridor, verdict: Verdict<Move>) -> (Vec<Move>, bool) {
    let Verdict::Solved { moves, optimal } = verdict else { panic!("{start}: {verdict:?}") };
    let mut position = start.clone();
    moves.iter().for_each(|&mv| position.make(mv).unwrap());
    assert!(position.is_swapped(), "{start}");
    (moves, optimal)
}

fn solved(start: &Corridor) -> (Vec<Move>, bool) {
    replayed(start, solve(start, &SolveControl::default()))
}

/// Every position's distance, by a search on strings that shares nothing with the game.
fn brute_force(hungarians: usize, swedes: usize) -> HashMap<String, usize> {
    let aim = format!("{}_{}", "S".repeat(swedes), "H".repeat(hungarians));
    let mut distances = HashMap::from([(aim.clone(), 0)]);
    let mut queue = VecDeque::from([aim]);
    while let Some(position) = queue.pop_front() {
        let signs = position.as_bytes();
        let gap = position.find('_').unwrap();
        let distance = distances[&position];
        for from in gap.saturating_sub(2)..signs.len().min(gap + 3) {
            if from.abs_diff(gap) == 1 || signs[from] != signs[from.midpoint(gap)] {
                let mut next = signs.to_vec();
                next.swap(from, gap);
                distances.entry(String::from_utf8(next).unwrap()).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    distance + 1
                });
            }
        }
    }
    distances
}

#[test]
fn each_refusal_names_its_rule_and_changes_nothing() {
    let mut game = ConsoleGame::new(corridor("4"));
    for (from, to, refusal) in [
        (0, 12, Refusal::NoSuchField { field: 12, last: 8 }),
        (usize::MAX, 4, Refusal::NoSuchField { field: usize::MAX, last: 8 }),
        (4, 3, Refusal::NobodyThere),
        (4, 4, Refusal::NobodyThere),
        (3, 5, Refusal::Occupied),
        (1, 4, Refusal::TooFar),
        (2, 4, Refusal::OwnTeam),
        (6, 4, Refusal::OwnTeam),
    ] {
        assert_eq!(game.make(Move { from, to }), Err(refusal));
    }
    assert_eq!((game.corridor(), game.moves_made()), (&corridor("4"), 0));
}

#[test]
fn steps_and_jumps_go_both_ways() {
    assert_eq!(after::<Corridor>("4", "5-4 3-5").to_string(), "HHH_SHSSS");
    assert_eq!(after::<Corridor>("4", "5-4 3-5 5-3 4-5"), corridor("4"));
    assert!(corridor("SS_H").is_solved() && !corridor("S_SH").is_solved());
}

#[test]
fn setups_are_read_or_refused_with_a_cause() {
    for (setup, position) in [("4", "HHHH_SSSS"), ("3x5", "HHH_SSSSS"), ("1×2", "H_SS"), (" hs _S", "HS_S")]
    {
        assert_eq!(corridor(setup).to_string(), position);
    }
    for (setup, cause) in [
        ("", input::NO_SETUP),
        ("0", gymnasts::TEAM_SIZE),
        ("1001x1", gymnasts::TEAM_SIZE),
        ("HH_", gymnasts::TEAM_SIZE),
        ("HS", gymnasts::ONE_GAP),
        ("H__S", gymnasts::ONE_GAP),
        ("H_Q", gymnasts::BAD_SETUP),
        ("H_S\nH_S", gymnasts::ONE_LINE),
    ] {
        assert!(Corridor::parse(setup).unwrap_err().says(cause), "{setup}");
    }
}

#[test]
fn the_first_fault_of_an_answer_is_numbered() {
    let fault = |moves| answer::play_all(&mut corridor("4"), moves).unwrap_err();
    let wrong = fault("3-4 5-3 0-5");
    assert_eq!((wrong.number, wrong.written.as_deref()), (3, Some("0-5")));
    assert_eq!(wrong.cause, MoveError::Illegal(Refusal::TooFar.into()));
    for moves in ["3-4 5", "3-4 five-3"] {
        assert!(matches!(fault(moves), answer::BadMove { number: 2, cause: MoveError::Unreadable(_), .. }));
    }
}

#[test]
fn all_630_positions_take_the_listed_moves() {
    let rows = case_rows("gymnasts.tsv");
    assert_eq!(rows.len(), 630);
    for row in rows {
        let Verdict::Solved { moves, optimal } = solve_and_replay(&corridor(&row[0])) else {
            panic!("{row:?}")
        };
        assert_eq!((moves.len().to_string(), optimal), (row[1].clone(), true), "{row:?}");
    }
}

#[test]
fn auto_plays_as_in_the_assignment() {
    assert_eq!(solved(&corridor("HHHHS_SSS")).0[0], Move { from: 3, to: 5 });
}

#[test]
fn every_small_position_agrees_with_brute_force() {
    let lopsided = [(1, 40), (40, 1), (2, 17), (12, 3)];
    for (hungarians, swedes) in (1..=7).flat_map(|h| (1..=7).map(move |s| (h, s))).chain(lopsided) {
        for (position, distance) in brute_force(hungarians, swedes) {
            let start = corridor(&position);
            let (moves, optimal) = solved(&start);
            assert_eq!((moves.len(), optimal), (distance, true), "{position}");

            let (moves, optimal) = replayed(&start, solve_by_rule(&start, &SolveControl::default()));
            assert!(!optimal || moves.len() == distance, "a false proof for {position}");
            assert!(optimal || distance > lower_bound(&start), "a forward solution missed for {position}");
        }
    }
}

#[test]
fn the_largest_tables_give_proven_answers() {
    let mut rng = SeededRng::new(1);
    for (hungarians, swedes) in [(10, 10), (1, 1000), (195, 2), (5, 24)] {
        for _ in 0..20 {
            let start = scrambled(hungarians, swedes, &mut rng);
            let (moves, optimal) = solved(&start);
            assert!(optimal, "{start}");
            assert!(moves.len() <= replayed(&start, solve_by_rule(&start, &SolveControl::default())).0.len());
        }
    }
}

#[test]
fn the_usual_start_takes_the_formula() {
    for (h, s) in [(11, 11), (1000, 1000), (999, 1000), (1000, 1), (3, 1000), (500, 37)] {
        let (moves, optimal) = solved(&Corridor::facing(h, s));
        assert_eq!((moves.len(), optimal), (h * s + h + s, true));
    }
}

#[test]
fn large_teams_stay_exact_on_and_beside_both_shortest_ways() {
    for (h, s) in [(12, 12), (13, 20), (21, 12)] {
        for opening in Corridor::facing(h, s).legal_moves() {
            let mut position = Corridor::facing(h, s);
            position.make(opening).unwrap();
            for left in (1..h * s + h + s).rev() {
                for mv in position.legal_moves() {
                    let mut strayed = position.clone();
                    strayed.make(mv).unwrap();
                    let (moves, optimal) =
                        replayed(&strayed, solve_by_rule(&strayed, &SolveControl::default()));
                    assert!(optimal && moves.len() <= left + 1, "{strayed}");
                }
                let (moves, optimal) = solved(&position);
                assert_eq!((moves.len(), optimal), (left, true), "{position}");
                position.make(moves[0]).unwrap();
            }
        }
    }
}

#[test]
fn gymnasts_who_have_arrived_do_not_count_against_the_table() {
    for (position, distance) in brute_force(4, 3) {
        let (moves, optimal) = solved(&corridor(&format!("{}{position}{}", "S".repeat(50), "H".repeat(60))));
        assert_eq!((moves.len(), optimal), (distance, true), "{position}");
    }
}

#[test]
fn large_scrambles_are_solved_without_a_claim() {
    let (_, optimal) = solved(&scrambled(1000, 1000, &mut SeededRng::new(2)));
    assert!(!optimal);
}

#[test]
fn following_unproven_hints_never_circles() {
    let mut rng = SeededRng::new(3);
    for _ in 0..20 {
        let mut position = scrambled(15, 18, &mut rng);
        let mut left = usize::MAX;
        while !position.is_solved() {
            let (moves, _) = replayed(&position, solve_by_rule(&position, &SolveControl::default()));
            assert!(moves.len() < left, "{position}");
            left = moves.len();
            position.make(moves[0]).unwrap();
        }
    }
}

#[test]
fn a_cancelled_search_says_so() {
    let control = SolveControl::default();
    control.cancel();
    for setup in ["1000", "_HHHHHHHHHSSSSSSSSS", "_HHHHHHHHHHHHSSSSSSSSSSSS"] {
        assert_eq!(solve(&corridor(setup), &control), Verdict::Unknown(input::CANCELLED.into()));
    }
}

#[test]
fn generated_corridors_are_graded_proven_and_distinct() {
    let mut easier = (0, 0);
    for difficulty in Difficulty::ALL {
        let mut corridors = Vec::new();
        let mut hardest = easier;
        for seed in (0..60).chain([u64::MAX]) {
            let (level, start) = Corridor::read_level(&Corridor::generate(seed, difficulty)).unwrap();
            let (moves, optimal) = solved(&start);
            assert_eq!((level.par(), optimal), (Some(moves.len()), true));
            assert!(start.count(Team::Hungarian).max(start.count(Team::Swedish)) <= 7);
            let backward = (moves.len() - lower_bound(&start)) / 2;
            assert!(moves.len() > easier.0 && backward >= easier.1, "{start}");
            hardest = (hardest.0.max(moves.len()), hardest.1.max(backward + 1));
            corridors.push(start);
        }
        assert!(corridors[..60].windows(25).all(|run| run.iter().collect::<HashSet<_>>().len() == 25));
        easier = hardest;
    }
}

#[test]
fn a_seed_always_gives_the_same_corridor() {
    assert_eq!(
        Corridor::generate(7, Difficulty::ALL[0]),
        "puzzle: gymnasts\ntitle: Corridor 1-7\ntitle.hu: Folyosó 1-7\ntitle.sk: Chodba 1-7\ntitle.sl: Hodnik 1-7\npar: 6\nSHSHSH_\n"
    );
    let corridors =
        Difficulty::ALL.map(|difficulty| corridor(&Corridor::generate(2026, difficulty)).to_string());
    assert_eq!(corridors, ["_HSHSH", "HHSSHS_H", "H_HSSSHHHS", "HHSHHSHSSSH_", "HHHSHHSSSSHSH_"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn play_is_written_read_and_taken_back(h in 1..12usize, s in 1..12usize, seed: u64) {
        let mut rng = SeededRng::new(seed);
        let start = scrambled(h, s, &mut rng);
        let mut position = start.clone();
        let mut moves = Vec::new();
        for _ in 0..40 {
            let legal: Vec<Move> = position.legal_moves().collect();
            let bound = lower_bound(&position);
            moves.push(position.play(*rng.pick(&legal).unwrap()).unwrap());
            prop_assert_eq!(lower_bound(&position).abs_diff(bound), 1);
        }
        prop_assert_eq!(&after::<Corridor>(&start.to_string(), &Corridor::write_moves(&moves)), &position);
        moves.into_iter().rev().for_each(|undo| position.take_back(undo));
        prop_assert_eq!(position, start);
    }

    #[test]
    fn no_text_causes_a_panic(setup in "[HShs_x0-9 :é\n]{0,12}", moves in "[-0-9 ,>aé]{0,30}") {
        let _ = answer::judge(Corridor::parse(&setup).unwrap_or_else(|_| corridor("4")), &moves);
    }
}
