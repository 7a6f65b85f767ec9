//! The gymnasts' solver beside a breadth-first search with a hash map.

mod common;

use common::{mebibytes, median, peak_memory, ratio, report, timed};
use quadrille::puzzles::gymnasts::solve::{solve, solve_by_rule};
use quadrille::puzzles::gymnasts::{Corridor, Move, Team};
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng, SolveControl, Verdict};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

const SAMPLES: usize = 1000;

/// The distance of every position, each a bit for every Hungarian's field and the gap's number.
fn baseline(size: u32) -> HashMap<(u32, u32), u16> {
    let aim = (((1 << size) - 1) << (size + 1), size);
    let mut distances = HashMap::from([(aim, 0)]);
    let mut queue = VecDeque::from([(aim, 0)]);
    while let Some(((hungarians, gap), distance)) = queue.pop_front() {
        let team = |field: u32| (hungarians >> field) & 1_u32;
        for from in (gap.saturating_sub(2)..=(gap + 2).min(2 * size)).filter(|&from| from != gap) {
            let next = (hungarians ^ (team(from) * ((1 << from) | (1 << gap))), from);
            if (from.abs_diff(gap) == 1 || team(from) != team(from.midpoint(gap)))
                && let Entry::Vacant(entry) = distances.entry(next)
            {
                entry.insert(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

fn scrambles(hungarians: usize, swedes: usize) -> impl Iterator<Item = Corridor> {
    let mut rng = SeededRng::new(1);
    let mut line: Vec<Team> =
        Corridor::facing(hungarians, swedes).fields().iter().flatten().copied().collect();
    std::iter::repeat_with(move || {
        rng.shuffle(&mut line);
        Corridor::new(line.clone(), rng.below(line.len() + 1))
    })
}

fn length(verdict: Verdict<Move>) -> usize {
    let Verdict::Solved { moves, .. } = verdict else { panic!("every corridor can be solved") };
    moves.len()
}

fn hint_time(corridor: &Corridor) -> Duration {
    median(5, || solve(corridor, &SolveControl::default()))
}

/// Returns the time and memory of the preparation.
fn measure_table(hungarians: usize, swedes: usize) -> (Duration, u64) {
    let corridors: Vec<Corridor> = scrambles(hungarians, swedes).take(SAMPLES).collect();
    // The slowest first answer is the one that built the table.
    let first_answers =
        corridors.iter().map(|corridor| timed(|| solve(corridor, &SolveControl::default())).1);
    let (time, bytes) = peak_memory(|| first_answers.max().unwrap_or_default());
    let worst = corridors.iter().map(hint_time).max().unwrap_or_default();
    let teams = format!("{hungarians}x{swedes}");
    report(&format!("{teams}: preparation (target 1 s)"), format!("{time:.1?}, {}", mebibytes(bytes)));
    report(&format!("{teams}: worst hint of {SAMPLES} positions (target 16 ms)"), format!("{worst:.1?}"));
    (time, bytes)
}

fn measure_sweeps() {
    let mut exact = 0;
    let mut swept = 0;
    let mut equal = 0;
    for corridor in scrambles(10, 10).take(SAMPLES) {
        let [best, found] =
            [solve, solve_by_rule].map(|method| length(method(&corridor, &SolveControl::default())));
        (exact, swept, equal) = (exact + best, swept + found, equal + usize::from(best == found));
    }
    let excess = 100.0 * (swept - exact) as f64 / exact as f64;
    report("10x10 without the table", format!("{excess:.1}% more moves; shortest in {equal} of {SAMPLES}"));
}

fn main() {
    let (time, bytes) = measure_table(10, 10);
    let ((_, plain_time), plain_bytes) = peak_memory(|| timed(|| baseline(10).len()));
    report("10x10: hash-map baseline", format!("{plain_time:.1?}, {}", mebibytes(plain_bytes)));
    report(
        "10x10: ratio",
        format!("{:.1}x the speed, 1/{} of the memory", ratio(plain_time, time), plain_bytes / bytes),
    );
    measure_sweeps();
    for (hungarians, swedes) in [(4, 4), (2, 195), (1000, 1)] {
        measure_table(hungarians, swedes);
    }

    let large = [("usual start", Corridor::facing(1000, 1000))];
    for (name, corridor) in large.into_iter().chain(scrambles(1000, 1000).take(1).map(|it| ("scrambled", it)))
    {
        let (moves, bytes) = peak_memory(|| length(solve(&corridor, &SolveControl::default())));
        let figure = format!("{:.1?}, {}, {moves} moves", hint_time(&corridor), mebibytes(bytes));
        report(&format!("1000x1000, {name}"), figure);
    }
    for difficulty in Difficulty::ALL {
        let worst =
            (0..200).map(|seed| timed(|| Corridor::generate(seed, difficulty)).1).max().unwrap_or_default();
        report(
            &format!("generating difficulty {}, worst of 200 seeds", difficulty.number()),
            format!("{worst:.1?}"),
        );
    }
}
