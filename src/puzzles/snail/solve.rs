//! The shortest walk over Pepe's own steps, by breadth-first search of his trail.

use super::trail::Spot;
use super::{Snail, Walk};
use crate::msg;
use crate::puzzles::{Direction, Effort, Verdict};
use crate::text::{input, snail_solver as text};
use std::collections::VecDeque;

/// Points between two looks at the effort.
const POLL_INTERVAL: usize = 1 << 14;

enum Failure {
    CutOff,
    Cancelled,
}

/// The shortest finish of the traced walk. Where the shorter walk is one, it is preferred.
pub fn solve(snail: &Snail, effort: &Effort) -> Verdict<Direction> {
    let walk = snail.walk();
    match search(walk, snail.spot(), |spot| snail.has_visited_spot(spot), effort) {
        Ok(found) => Verdict::Solved { moves: prefer_shorter(walk, snail.traced(), found), optimal: true },
        Err(Failure::Cancelled) => Verdict::Unknown(input::CANCELLED.into()),
        Err(Failure::CutOff) if snail.has_visited(walk.end()) => {
            Verdict::Impossible(msg!(text::END_PASSED, walk.end().to_string()))
        }
        Err(Failure::CutOff) => Verdict::Impossible(msg!(text::CUT_OFF, snail.at().to_string())),
    }
}

/// The shortest of all the walks that are accepted as an answer; the shorter walk if it is one.
pub fn shortest(walk: &Walk) -> Vec<Direction> {
    // Pepe himself got from home to the end, and nobody can cancel this search, so it cannot fail.
    let found = search(walk, Spot::HOME, |spot| spot == Spot::HOME, &Effort::default());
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

/// `start` must be one of the barred points.
fn search(
    walk: &Walk,
    start: Spot,
    is_barred: impl Fn(Spot) -> bool,
    effort: &Effort,
) -> Result<Vec<Direction>, Failure> {
    let (trail, atlas) = (walk.trail(), walk.trail().atlas());
    let end = atlas.find(walk.end()).ok_or(Failure::CutOff)?;
    let mut work = 0_usize;
    // Each point is handled at most twice: on the way out and on the way back.
    let mut poll = || {
        if work.is_multiple_of(POLL_INTERVAL) {
            effort.report(work as u64, 2 * atlas.points() as u64);
            if effort.is_cancelled() {
                return Err(Failure::Cancelled);
            }
        }
        work += 1;
        Ok(())
    };

    let mut arrivals = vec![None; atlas.points()];
    let (mut spot, mut queue) = (start, VecDeque::new());
    while spot != end {
        poll()?;
        let exits = trail.exits(spot);
        for step in Direction::ALL {
            if !exits.include(step) {
                continue;
            }
            let next = atlas.step(spot, step);
            let arrival = &mut arrivals[atlas.number(next)];
            if arrival.is_none() && !is_barred(next) {
                *arrival = Some(step);
                queue.push_back(next);
            }
        }
        spot = queue.pop_front().ok_or(Failure::CutOff)?;
    }

    let mut steps = Vec::new();
    for step in trail.steps_back(end, |number| arrivals[number]) {
        poll()?;
        steps.push(step);
    }
    steps.reverse();
    Ok(steps)
}
