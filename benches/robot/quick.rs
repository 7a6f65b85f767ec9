//! The search for any solution, full and brief, beside the search for the shortest on the same mazes.
//!
//! `ROBOT_MAZES` names a folder of mazes in place of the hard test cases, and `ROBOT_SEEDS`, such as
//! `0..200`, the random ones. The baseline takes several seconds for each maze.

use crate::common::report;
use crate::cpu::cpu_seconds;
use crate::mazes::scribbled;
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::{Aim, Effort, PuzzleState, SolveControl, Verdict};
use std::path::PathBuf;

/// The search was tuned on seeds below 1000.
const SEEDS: &str = "1000..1040";
/// The first is the baseline.
const SEARCHES: [(&str, Aim, Effort); 3] = [
    ("solve", Aim::Shortest, Effort::Full),
    ("solve --quick", Aim::FirstFound, Effort::Full),
    ("unasked", Aim::FirstFound, Effort::Brief),
];

#[derive(Clone, Copy, Default)]
struct Tally {
    settled: usize,
    seconds: f64,
    worst_seconds: f64,
    /// In the mazes that the baseline solves too: its moves, and the baseline's.
    moves: [usize; 2],
}

/// The searches take turns, so that a change in the machine's speed meets all.
fn compare(what: &str, mazes: &[String]) {
    let mut tallies = [Tally::default(); SEARCHES.len()];
    for maze in mazes {
        let start = Warehouse::parse(maze).expect("the maze is valid");
        let mut baseline = None;
        for ((_, aim, effort), tally) in SEARCHES.into_iter().zip(&mut tallies) {
            let before = cpu_seconds();
            let verdict = start.solve(&SolveControl::default().asking(aim, effort));
            let seconds = cpu_seconds() - before;
            tally.seconds += seconds;
            tally.worst_seconds = tally.worst_seconds.max(seconds);
            tally.settled += usize::from(!matches!(verdict, Verdict::Unknown(_)));
            match (&verdict, baseline.get_or_insert_with(|| verdict.clone())) {
                (Verdict::Solved { moves, .. }, Verdict::Solved { moves: others, .. }) => {
                    let mut position = start.clone();
                    assert!(
                        moves.iter().all(|&mv| position.play(mv).is_ok()) && position.is_solved(),
                        "{maze}"
                    );
                    tally.moves = [tally.moves[0] + moves.len(), tally.moves[1] + others.len()];
                }
                (Verdict::Solved { .. }, Verdict::Impossible(_))
                | (Verdict::Impossible(_), Verdict::Solved { .. }) => {
                    panic!("the verdicts disagree on\n{maze}")
                }
                _ => {}
            }
        }
    }
    for ((name, ..), Tally { settled, seconds, worst_seconds, moves }) in SEARCHES.into_iter().zip(tallies) {
        let share = seconds / tallies[0].seconds;
        let length = moves[0] as f64 / moves[1] as f64;
        let time = format!("{seconds:.1} s ({share:.3} of the baseline), worst {worst_seconds:.2} s");
        let figure = format!("{settled} of {} settled, {time}, {length:.2}x the moves", mazes.len());
        report(&format!("{what}: {name}"), figure);
    }
}

pub fn quick() {
    let hard_cases = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases/robot/hard");
    let folder = std::env::var_os("ROBOT_MAZES").map_or_else(hard_cases, PathBuf::from);
    let files = std::fs::read_dir(folder).expect("ROBOT_MAZES is a folder");
    let mazes: std::io::Result<Vec<String>> =
        files.map(|file| std::fs::read_to_string(file?.path())).collect();
    compare("folder of mazes", &mazes.expect("the mazes are readable"));

    let seeds = std::env::var("ROBOT_SEEDS").unwrap_or_else(|_| SEEDS.to_owned());
    let range = seeds.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    let mazes: Vec<String> = range.expect("ROBOT_SEEDS is a range such as 0..200").map(scribbled).collect();
    compare(&format!("random mazes {seeds}"), &mazes);
}
