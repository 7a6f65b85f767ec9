//! The shortest walk over Pepe's own steps, by breadth-first search of his trail.

use super::trail::TileCursor;
use super::{Snail, Walk};
use crate::msg;
use crate::puzzles::control::{Cancelled, Effort};
use crate::puzzles::{Direction, SolveControl, Verdict};
use crate::text::{input, snail::solver, ui};
use std::collections::VecDeque;

/// Points between two looks at the control.
const POLL_INTERVAL: usize = 1 << 14;
/// The longest walk that a brief search takes on. Time and memory grow in step with its length.
const BRIEF_STEPS: usize = 2_000_000;

enum Failure {
    CutOff,
    Cancelled,
}

/// The shortest finish of the traced walk. Where the shorter walk is one, it is preferred.
pub fn solve(snail: &Snail, control: &SolveControl) -> Verdict<Direction> {
    let walk = snail.walk();
    if control.effort() == Effort::Brief && walk.steps().len() > BRIEF_STEPS {
        return Verdict::Unknown(ui::UNSETTLED.into());
    }
    match search(walk, snail.cursor(), |cursor| snail.has_visited_cursor(cursor), control) {
        Ok(found) => Verdict::Solved { moves: prefer_shorter(walk, snail.traced(), found), optimal: true },
        Err(Failure::Cancelled) => Verdict::Unknown(input::CANCELLED.into()),
        Err(Failure::CutOff) if snail.has_visited(walk.end()) => {
            Verdict::Impossible(msg!(solver::END_PASSED, walk.end().to_string()))
        }
        Err(Failure::CutOff) => Verdict::Impossible(msg!(solver::CUT_OFF, snail.at().to_string())),
    }
}

/// The shortest of all the walks that are accepted as an answer; the shorter walk if it is one.
pub fn shortest(walk: &Walk) -> Vec<Direction> {
    // Pepe himself got from home to the end, and nobody can cancel this search, so it cannot fail.
    let found = search(walk, TileCursor::HOME, |cursor| cursor == TileCursor::HOME, &SolveControl::default());
    prefer_shorter(walk, &[], found.unwrap_or_default())
}

fn prefer_shorter(walk: &Walk, traced: &[Direction], mut found: Vec<Direction>) -> Vec<Direction> {
    if let Some(rest) = walk.shorter().strip_prefix(traced)
        && rest.len() == found.len()
    {
        found.copy_from_slice(rest);
    }
    found
}

/// `start` must be one of the barred points: it then gets no arrival, which ends the way back.
fn search(
    walk: &Walk,
    start: TileCursor,
    is_barred: impl Fn(TileCursor) -> bool,
    control: &SolveControl,
) -> Result<Vec<Direction>, Failure> {
    let trail = walk.trail();
    let index = walk.trail().index();
    let end = index.find(walk.end()).ok_or(Failure::CutOff)?;
    let mut work = 0_usize;
    // Each point is handled at most twice: on the way out and on the way back.
    let mut poll = || {
        control
            .poll_every(POLL_INTERVAL, work, 2 * index.points())
            .map_err(|Cancelled| Failure::Cancelled)?;
        work += 1;
        Ok(())
    };

    let mut arrivals = vec![None; index.points()];
    let mut cursor = start;
    let mut queue = VecDeque::new();
    while cursor != end {
        poll()?;
        let exits = trail.exits(cursor);
        for step in Direction::ALL {
            if !exits.include(step) {
                continue;
            }
            let next = index.step(cursor, step);
            let arrival = &mut arrivals[index.number(next)];
            if arrival.is_none() && !is_barred(next) {
                *arrival = Some(step);
                queue.push_back(next);
            }
        }
        cursor = queue.pop_front().ok_or(Failure::CutOff)?;
    }

    let mut steps = Vec::new();
    for step in trail.steps_back(end, |number| arrivals[number]) {
        poll()?;
        steps.push(step);
    }
    steps.reverse();
    Ok(steps)
}
