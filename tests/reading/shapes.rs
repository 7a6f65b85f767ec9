//! Trying a way to print moves: a right answer is right in it, and a spoilt one never is.
//! `QUADRILLE_SPOILS` sets how many spoilt answers each shape gets.

use crate::common::rounds;
use quadrille::puzzles::answer::Judgement;
use quadrille::puzzles::{PuzzleState, SeededRng, SolveControl, Verdict, reading};
use std::fmt::Display;

/// A name, and what a program of that kind prints for these moves.
pub type Shape<'a, M> = (&'static str, &'a dyn Fn(&[M]) -> String);

pub fn verdict<P: PuzzleState>(start: &P, text: &str) -> String {
    match reading::read(start, text).map(|answer| answer.judgement) {
        Ok(Judgement::Right { .. }) => "right".to_owned(),
        Ok(Judgement::Unfinished { .. }) => "unfinished".to_owned(),
        Ok(Judgement::Wrong(fault)) => format!("wrong at move {}", fault.number),
        Err(cause) => format!("unread: {cause}"),
    }
}

pub fn solution<P: PuzzleState>(start: &P) -> Vec<P::Move> {
    match start.solve(&SolveControl::default()) {
        Verdict::Solved { moves, .. } => moves,
        other => panic!("{other:?}"),
    }
}

/// Each item as `write` has it, with its number from 1, and `separator` between them.
pub fn each<T, S: Display>(items: &[T], separator: &str, write: impl Fn(usize, &T) -> S) -> String {
    let written = items.iter().enumerate().map(|(index, item)| write(index + 1, item).to_string());
    written.collect::<Vec<_>>().join(separator)
}

/// Whether the rules accept the moves.
pub fn solves<P: PuzzleState>(start: &P, moves: &[P::Move]) -> bool {
    let mut position = start.clone();
    moves.iter().all(|&mv| position.play(mv).is_ok()) && position.is_solved()
}

/// The answer with a move replaced, dropped, swapped or appended. The ends are the likeliest to be missed.
fn spoil<M: Copy>(right: &[M], others: &[M], rng: &mut SeededRng) -> Vec<M> {
    let mut moves = right.to_vec();
    let other = *rng.pick(others).unwrap();
    let at = [0, moves.len() - 1, rng.below(moves.len()), rng.below(moves.len())][rng.below(4)];
    match rng.below(4) {
        0 => moves[at] = other,
        1 => drop(moves.remove(at)),
        2 => moves.swap(at, rng.below(right.len())),
        _ => moves.push(other),
    }
    moves
}

/// Tries every shape, alone and as one of two answers. A spoilt answer takes its moves from `others`.
/// It counts only if it prints differently from all that `is_right` accepts.
pub fn try_shapes<P: PuzzleState>(
    start: &P,
    others: &[P::Move],
    is_right: &dyn Fn(&[P::Move]) -> bool,
    shapes: &[Shape<P::Move>],
) {
    let right = solution(start);
    let mut rng = SeededRng::new(13);
    let mut failures = Vec::new();
    let mut tried = 0;
    let mut named = 0;
    for (name, print) in shapes {
        let good = print(&right);
        for (how, text) in
            [("alone", good.clone()), ("twice", format!("First:\n{good}\n\nSecond:\n{good}\n"))]
        {
            let found = verdict(start, &text);
            failures.extend((found != "right").then(|| format!("REFUSED {name}, {how}: {found}\n{good}")));
        }
        let passed = (0..rounds("QUADRILLE_SPOILS", 24)).find_map(|round| {
            let spoilt = spoil(&right, others, &mut rng);
            let bad = Some(print(&spoilt)).filter(|bad| !is_right(&spoilt) && *bad != good)?;
            let text = match round % 4 {
                0 => format!("First:\n{good}\n\nSecond:\n{bad}\n"),
                1 => format!("First:\n{bad}\n\nSecond:\n{good}\n"),
                _ => bad,
            };
            let found = verdict(start, &text);
            (tried, named) = (tried + 1, named + usize::from(!found.starts_with("unread")));
            (found == "right").then_some(text)
        });
        failures.extend(passed.map(|text| format!("PASSED {name}\n{text}")));
    }
    assert!(
        failures.is_empty(),
        "{} failures in {} shapes:\n{}",
        failures.len(),
        shapes.len(),
        failures.join("\n\n")
    );
    assert!(named * 4 >= tried * 3, "only {named} of {tried} spoilt answers got a verdict");
}
