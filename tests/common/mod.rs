//! What the test programs share.
#![allow(dead_code, reason = "each test program uses only some of this")]

pub mod desktop;
pub mod driver;
pub mod fake_runner;
pub mod memory_disk;
pub mod memory_host;
pub mod says;
pub mod zips;

use quadrille::puzzles::{PuzzleState, SolveControl, Verdict, answer};
use quadrille::text::{Lang, Languages};
use std::path::{Path, PathBuf};

/// A built-in language.
pub fn lang(code: &str) -> Lang {
    Languages::built_in().find(code).unwrap()
}

/// A path under the package's root.
pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The rows of a table in `tests/cases`, without its heading.
pub fn case_rows(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(project_path("tests/cases").join(name)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The position that `moves` lead to from `setup`.
pub fn after<P: PuzzleState>(setup: &str, moves: &str) -> P {
    let mut position = P::parse(setup).unwrap();
    answer::play_all(&mut position, moves).unwrap();
    position
}

/// Solves a position. A solution is replayed, as text, through the game's own rules.
pub fn solve_and_replay<P: PuzzleState>(position: &P) -> Verdict<P::Move> {
    let verdict = position.solve(&SolveControl::default());
    if let Verdict::Solved { moves, .. } = &verdict {
        let judgement = answer::judge(position.clone(), &P::write_moves(moves));
        assert_eq!(judgement, Ok(answer::Judgement::Right { length: moves.len() }));
    }
    verdict
}

/// A fixed seed, so that a failure can be repeated.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// How long a random test runs: `usual`, unless the environment variable asks for another number.
pub fn rounds(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}
