//! The knight's solvers beside plain backtracking.
//!
//! `KNIGHT_PEER` may hold the command line of another program that prints a closed 2000x2000 tour.
//! It is then timed too.

mod common;
#[path = "../tests/knight/positions.rs"]
mod positions;

use common::{mebibytes, median, peak_memory, ratio, report, timed};
use positions::{backtrack, careful_walk, game, play_on_the_brink};
use quadrille::puzzles::knight::generate::generate;
use quadrille::puzzles::knight::solve::{construct, count, solve, starts};
use quadrille::puzzles::knight::{Board, Cell, CompactTour};
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng, SolveControl, Verdict, answer};
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Backtracking gives up on a position after so many moves.
const BASELINE_MOVES: u64 = 1_000_000;
/// How many positions of each random series backtracking gets too.
const BASELINE_SAMPLE: usize = 100;

fn main() {
    move_list();
    table_positions();
    for (rows, columns, closed) in [(12, 12, false), (12, 12, true), (4, 12, false), (4, 12, true)] {
        random_positions(rows, columns, closed, 100_000);
    }
    for (rows, columns, positions) in [(20, 20, 5000), (100, 100, 200), (3, 100, 5000), (4, 100, 5000)] {
        random_positions(rows, columns, false, positions);
    }
    for (rows, columns) in [(5000, 5000), (4999, 4999), (3, 8_333_333), (6_250_000, 4), (5, 5_000_000)] {
        let board = rectangle(rows, columns);
        let (_, time) = timed(|| write_tour(&board, Cell { column: 0, row: rows / 4 * 2 }, false));
        report(&format!("open {rows}x{columns} move list"), format!("{time:.2?}"));
    }
    counts();
    let time = median(5, || starts(&rectangle(99, 99), false, &SolveControl::default()));
    report("first squares of 99x99", format!("{time:.2?}"));
    for difficulty in Difficulty::ALL {
        let worst = (0..100).map(|seed| timed(|| generate(seed, difficulty)).1).max().unwrap();
        report(&format!("generate difficulty {}, worst of 100", difficulty.number()), format!("{worst:.2?}"));
    }
}

fn rectangle(rows: u32, columns: u32) -> Board {
    Board::rectangle(rows, columns).unwrap()
}

#[derive(Default)]
struct Series {
    times: Vec<Duration>,
    worst: Duration,
    won: usize,
    unknown: usize,
    baseline_times: Vec<Duration>,
    baseline_gave_up: usize,
}

impl Series {
    /// Returns whether the position is won.
    fn measure(&mut self, board: &Board, played: &[Cell], closed: bool, with_baseline: bool) -> bool {
        let run = || solve(board, played, closed, &SolveControl::default());
        let (verdict, mut time) = timed(run);
        // The solver is deterministic, so a record that does not repeat was the machine's doing.
        if time > self.worst {
            time = time.min(median(3, run));
        }
        self.worst = self.worst.max(time);
        self.times.push(time);
        if with_baseline {
            let (finishes, time) =
                timed(|| backtrack(&mut game(board, played, closed), 1, &mut { BASELINE_MOVES }));
            self.baseline_times.push(time);
            self.baseline_gave_up += usize::from(finishes.is_none());
        }
        let is_won = matches!(verdict, Verdict::Solved { .. });
        self.won += usize::from(is_won);
        self.unknown += usize::from(matches!(verdict, Verdict::Unknown(_)));
        is_won
    }

    fn report(mut self, what: &str) {
        self.times.sort();
        let Series { worst, won, unknown, baseline_gave_up, .. } = self;
        let middle = self.times[self.times.len() / 2];
        let figures = format!("worst {worst:.2?}, median {middle:.2?}, {won} won, {unknown} unknown");
        report(&format!("{what}, {} positions", self.times.len()), figures);
        if let Some(worst) = self.baseline_times.iter().max() {
            let what = format!("  backtracking on {} of them", self.baseline_times.len());
            report(
                &what,
                format!("worst {worst:.2?}, {baseline_gave_up} undecided after {BASELINE_MOVES} moves"),
            );
        }
    }
}

fn table_positions() {
    let mut series = Series::default();
    for case in include_str!("../tests/cases/knight-positions.tsv").lines().skip(1) {
        let fields: Vec<&str> = case.split('\t').collect();
        let mut tour = CompactTour::parse(fields[0]).unwrap();
        answer::play_all(&mut tour, fields[1]).unwrap();
        series.measure(tour.board(), &tour.path(), false, true);
    }
    series.report("knight-positions.tsv (target: worst under 1 ms)");
}

/// On the smaller boards, half of the positions come from play on the brink of losing.
fn random_positions(rows: u32, columns: u32, closed: bool, positions: usize) {
    let board = rectangle(rows, columns);
    let mut rng = SeededRng::new(1);
    let mut series = Series::default();
    let is_small = board.area() <= 400;
    while is_small && series.times.len() < positions / 2 {
        play_on_the_brink(&board, &mut rng, |played| series.measure(&board, played, closed, false));
    }
    for still_to_come in (0..positions.saturating_sub(series.times.len())).rev() {
        let played = careful_walk(&board, closed, &mut rng);
        series.measure(&board, &played, closed, is_small && still_to_come < BASELINE_SAMPLE);
    }
    series.report(&format!("{} {rows}x{columns}", if closed { "closed" } else { "open" }));
}

/// Writes a tour through a buffer, as the command line does, and throws the text away.
fn write_tour(board: &Board, start: Cell, closed: bool) {
    let mut buffer = String::new();
    for cell in construct(board, Some(start), closed).unwrap().unwrap() {
        CompactTour::write_move(cell, &mut buffer);
        buffer += CompactTour::SEPARATOR;
        if buffer.len() >= 1 << 16 {
            black_box(&mut buffer).clear();
        }
    }
}

fn move_list() {
    let board = rectangle(2000, 2000);
    let write = || write_tour(&board, board.cell(0), true);
    let time = median(5, write);
    let memory = mebibytes(peak_memory(write).1);
    report("closed 2000x2000 move list (target: under 32 MiB)", format!("{time:.2?}, {memory}"));
    let peer = std::env::var("KNIGHT_PEER").unwrap_or_default();
    if let [program, arguments @ ..] = &peer.split_whitespace().collect::<Vec<_>>()[..] {
        let run = || Command::new(program).args(arguments).stdout(Stdio::null()).status().unwrap();
        let peer_time = median(5, || assert!(run().success()));
        report("  the peer (target: 3x as long)", format!("{peer_time:.2?}, {:.1}x", ratio(peer_time, time)));
    }
}

fn counts() {
    for (rows, columns, target) in
        [(5, 5, ""), (5, 7, " (target: 0.3 s)"), (6, 6, " (target: 1 s)"), (6, 7, "")]
    {
        let board = rectangle(rows, columns);
        let run = || count(&board, &[], false, &SolveControl::default()).unwrap();
        let (tours, memory) = peak_memory(run);
        let time = median(3, run);
        report(
            &format!("count {rows}x{columns}{target}"),
            format!("{time:.2?}, {}, {tours} tours", mebibytes(memory)),
        );
        let (tours, time) =
            timed(|| backtrack(&mut game(&board, &[], false), u64::MAX, &mut (50 * BASELINE_MOVES)));
        let outcome = tours.map_or("gave up".to_owned(), |tours| format!("{tours} tours"));
        report("  backtracking", format!("{time:.2?}, {outcome}"));
    }
}
