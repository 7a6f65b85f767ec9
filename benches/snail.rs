//! The snail's trail beside a hash map of first arrivals, on walks of every shape.

mod common;

use common::{mebibytes, median, peak_memory, ratio, report, timed};
use quadrille::puzzles::Direction::{self, Down, Right, Up};
use quadrille::puzzles::snail::solve::shortest;
use quadrille::puzzles::snail::{Point, Snail, WALK_LIMIT, Walk};
use quadrille::puzzles::{Difficulty, PuzzleState, SeededRng, SolveControl, Verdict};
use std::collections::HashMap;
use std::iter::{repeat, repeat_n, repeat_with};

const STEPS: usize = 10_000_000;

type Steps = Box<dyn Iterator<Item = Direction>>;

fn shapes() -> [(&'static str, Steps); 6] {
    let mut rng = SeededRng::new(1);
    let mut penned_dice = SeededRng::new(2);
    let mut at = Point::HOME;
    let stays_in_pen = move |&step: &Direction| {
        let is_inside = at.step(step).x.abs().max(at.step(step).y.abs()) <= 300;
        at = if is_inside { at.step(step) } else { at };
        is_inside
    };
    // Along the border between two rows of tiles: the most tiles that any walk can enter.
    let weave = [Up, Down].into_iter().cycle().flat_map(|side| repeat_n(Right, 16).chain([side]));
    [
        ("straight", Box::new(repeat(Right))),
        ("staircase", Box::new([Right, Up].into_iter().cycle())),
        ("spiral", Box::new((0..).flat_map(|side| repeat_n(Direction::ALL[side % 4], side / 2 + 1)))),
        ("random", Box::new(repeat_with(move || Direction::ALL[rng.below(4)]))),
        ("dense", Box::new(repeat_with(move || Direction::ALL[penned_dice.below(4)]).filter(stays_in_pen))),
        ("weave", Box::new(repeat_n(Up, 7).chain(weave))),
    ]
}

fn baseline(steps: &[Direction]) -> Vec<Direction> {
    let mut at = Point::HOME;
    let mut arrivals = HashMap::from([(Point::HOME, None)]);
    for &step in steps {
        at = at.step(step);
        arrivals.entry(at).or_insert(Some(step));
    }
    let mut shorter = Vec::new();
    while let Some(step) = arrivals[&at] {
        shorter.push(step);
        at = at.step(step.opposite());
    }
    shorter.reverse();
    shorter
}

fn solve_and_check(steps: &[Direction]) {
    let mut snail = Snail::new(Walk::new(steps.to_vec()), false);
    let Verdict::Solved { moves, .. } = snail.solve(&SolveControl::default()) else {
        panic!("every walk has an answer")
    };
    assert!(moves.into_iter().all(|step| snail.play(step).is_ok()) && snail.is_solved());
}

fn main() {
    for (name, shape) in shapes() {
        let longest: Vec<Direction> = shape.take(WALK_LIMIT).collect();
        let steps = &longest[..STEPS];
        let walk = || Walk::new(steps.to_vec());
        let ((expected, plain_time), plain_bytes) = peak_memory(|| timed(|| baseline(steps)));
        let ((), bytes) = peak_memory(|| assert!(walk().shorter() == expected));
        let time = median(3, || walk().shorter().len());
        let line = |what: &str, figure: String| report(&format!("{name}: {what}"), figure);
        line("shorter walk of 10 million steps (target 1 s)", format!("{time:.2?}, {}", mebibytes(bytes)));
        line("hash-map baseline", format!("{plain_time:.2?}, {}", mebibytes(plain_bytes)));
        line(
            "ratio",
            format!(
                "{:.1}x the speed, {:.2} of the memory",
                ratio(plain_time, time),
                bytes as f64 / plain_bytes as f64
            ),
        );
        line("shorter and shortest walk (target 1 s)", format!("{:.2?}", median(3, || shortest(&walk()))));
        let (((), time), bytes) = peak_memory(|| timed(|| solve_and_check(&longest)));
        line(
            "20 million steps solved and checked (limit 448 MiB)",
            format!("{time:.1?}, {}", mebibytes(bytes)),
        );
    }
    let slowest = |difficulty| {
        (0..200).map(|seed| timed(|| Snail::generate(seed, difficulty)).1).max().unwrap_or_default()
    };
    report(
        "generating difficulties 1 to 5, worst of 200 seeds",
        format!("{:.1?}", Difficulty::ALL.map(slowest)),
    );
}
