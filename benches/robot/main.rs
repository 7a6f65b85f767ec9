//! The robot's solvers and generator, with the glide solver beside a plain breadth-first search.
//!
//! Arguments choose among `glide`, `free`, `generate` and `quick`; without any, all run. If
//! `ROBOT_BASELINE` names a program, it is also timed on each glide level, with the level's file as its
//! argument. `quick.rs` names its own variables.

mod baseline;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/cpu.rs"]
mod cpu;
mod mazes;
mod quick;

use common::{mebibytes, median, peak_memory, ratio, report, timed};
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng, SolveControl, Verdict};
use std::process::Command;
use std::time::Duration;

const SEEDS: u64 = 50;

fn level_path(number: u32) -> String {
    format!("{}/tests/cases/robot/{number:02}.txt", env!("CARGO_MANIFEST_DIR"))
}

fn level(number: u32, rules: &str) -> Warehouse {
    let text = std::fs::read_to_string(level_path(number)).expect("the level is readable");
    Warehouse::parse(&text.replace("glide", rules)).expect("the level is valid")
}

/// The length of the solution, or `None` if it is proven that there is none.
fn solve(warehouse: &Warehouse) -> Option<usize> {
    match warehouse.solve(&SolveControl::default()) {
        Verdict::Solved { moves, .. } => Some(moves.len()),
        Verdict::Impossible(_) => None,
        Verdict::Unknown(limit) => panic!("{limit}"),
    }
}

fn slowest_level(numbers: impl Iterator<Item = u32>, rules: &str) -> Duration {
    let levels = numbers.map(|number| level(number, rules));
    levels.map(|warehouse| median(5, || solve(&warehouse))).max().unwrap_or_default()
}

fn glide() {
    report("glide, slowest of levels 1 to 8", format!("{:.2?}", slowest_level(1..=8, "glide")));
    for number in 15..=21 {
        let warehouse = level(number, "glide");
        let time = median(5, || solve(&warehouse));
        let (moves, bytes) = peak_memory(|| solve(&warehouse));
        let ((plain_moves, plain_time), plain_bytes) =
            peak_memory(|| timed(|| baseline::fewest_moves(&warehouse)));
        assert_eq!(moves, plain_moves);
        let what = format!("glide, level {number}");
        report(
            &format!("{what}: time"),
            format!("{time:.1?} against {plain_time:.1?}, {:.0}x", ratio(plain_time, time)),
        );
        let memory =
            format!("{} against {}, 1/{}", mebibytes(bytes), mebibytes(plain_bytes), plain_bytes / bytes);
        report(&format!("{what}: peak heap"), memory);
        if let Some(program) = std::env::var_os("ROBOT_BASELINE") {
            let (output, other) = timed(|| Command::new(program).arg(level_path(number)).output());
            assert!(output.expect("ROBOT_BASELINE runs").status.success());
            report(&format!("{what}: ROBOT_BASELINE"), format!("{other:.1?}, {:.0}x", ratio(other, time)));
        }
    }
}

/// Rooms of 9x9 tiles with doors, and boxes and pads scattered over them.
fn rooms(width: usize, height: usize, boxes: usize) -> Warehouse {
    let is_wall = |along: usize, across: usize| across.is_multiple_of(10) && !(4..6).contains(&(along % 10));
    let tile = |x, y| if is_wall(x, y) || is_wall(y, x) { 'x' } else { '.' };
    let mut rows: Vec<Vec<char>> = (0..height).map(|y| (0..width).map(|x| tile(x, y)).collect()).collect();
    let mut floor: Vec<&mut char> = rows.iter_mut().flatten().filter(|tile| **tile == '.').collect();
    SeededRng::new(1).shuffle(&mut floor);
    floor.into_iter().zip(format!("+{}", "ko".repeat(boxes)).chars()).for_each(|(tile, piece)| *tile = piece);
    let text: String = rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect();
    Warehouse::parse(&text).expect("the maze is valid")
}

fn free() {
    report("free, slowest of levels 1 to 12", format!("{:.1?}", slowest_level(1..=12, "free")));
    for (width, height, boxes) in [(44, 30, 12), (400, 300, 20)] {
        let warehouse = rooms(width, height, boxes);
        let ((moves, time), bytes) = peak_memory(|| timed(|| solve(&warehouse)));
        let figure =
            format!("{time:.1?}, {}, {} moves", mebibytes(bytes), moves.expect("the maze is solvable"));
        report(&format!("free, {width}x{height} rooms with {boxes} boxes"), figure);
    }
}

fn generate() {
    for difficulty in Difficulty::ALL {
        let mut times: Vec<Duration> =
            (0..SEEDS).map(|seed| timed(|| Warehouse::generate(seed, difficulty)).1).collect();
        times.sort();
        let figure = format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1]);
        report(&format!("generate, difficulty {}, {SEEDS} seeds", difficulty.number()), figure);
    }
}

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in
        [("glide", glide as fn()), ("free", free), ("generate", generate), ("quick", quick::quick)]
    {
        if chosen.is_empty() || chosen.iter().any(|arg| arg == name) {
            run();
        }
    }
}
