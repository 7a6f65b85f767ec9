//! Whether an auto that chooses by chance can reach the end.
//!
//! A blind one takes tens of thousands of moves, which no run has the time for. But its choices depend
//! only on the position. So it is brought back to the best position that it has found, until it gets there.

use super::follow::follow;
use super::follower::Findings;
use super::script::{Script, route_to, solution};
use crate::judge::run::Run;
use crate::judge::subject::Subject;
use crate::puzzles::gymnasts::Corridor;
use rustc_hash::FxHashSet;

const MOST_RUNS: usize = 60;

/// The later run that decides, by reaching the end or by another fault.
pub fn pursue(
    script: &Script,
    wandered: &[Corridor],
    boards_in_instructions: usize,
    subject: &Subject,
) -> Option<(Script, Run, Findings)> {
    // It may have strayed into positions that it can never leave, so its earlier ones prove nothing.
    let mut fresh = wandered[wandered.len() / 2..].to_vec();
    let mut seen = FxHashSet::default();
    let mut untried = Vec::new();
    for _ in 0..MOST_RUNS {
        fresh.retain(|position| seen.insert(position.clone()));
        untried.extend(fresh.into_iter().map(|position| (solution(&position).len(), position)));
        untried.sort_by_key(|&(distance, _)| std::cmp::Reverse(distance));
        let next = Script::auto(script.purpose, &route_to(&untried.pop()?.1).ok()?);
        let run = subject.run(&next).ok()?;
        let findings = follow(&next, &run, boards_in_instructions);
        if findings.wandered.is_empty() {
            return Some((next, run, findings));
        }
        fresh = findings.wandered;
    }
    None
}
