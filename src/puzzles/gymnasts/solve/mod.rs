//! The fewest moves, where they can be proven, and otherwise a good solution.
//!
//! A move is *forward* if a Hungarian goes right or a Swede left. Each forward move lowers
//! [`lower_bound`] by one and each backward move raises it by one, so a solution's length is the
//! bound plus twice its backward moves. Three methods are tried in turn:
//!
//! 1. `forward` finds a solution without backward moves whenever there is one, as from the usual start.
//! 2. `table` knows the distance of every position of small teams.
//! 3. `sweep` solves anything; its answer is proven shortest if it has just one backward move.
//!
//! The largest table and the longest sweep both fit in a brief search, so the effort changes nothing.

mod bound;
mod forward;
mod line;
mod progress;
mod sweep;
mod table;

pub use bound::lower_bound;
pub use table::TABLE_LIMIT;

use super::{Corridor, Move, Team};
use crate::puzzles::control::Cancelled;
use crate::puzzles::{SolveControl, Verdict};
use crate::text::input;
use table::DistanceTable;

pub fn solve(corridor: &Corridor, control: &SolveControl) -> Verdict<Move> {
    best_finish(corridor, control).unwrap_or_else(|Cancelled| Verdict::Unknown(input::CANCELLED.into()))
}

/// Solves without a table, as is done for large teams.
pub fn solve_by_rule(corridor: &Corridor, control: &SolveControl) -> Verdict<Move> {
    let verdict = forward::finish(corridor, control).and_then(|found| match found {
        Some(moves) => Ok(Verdict::Solved { moves, optimal: true }),
        None => finish_with_detour(corridor, control),
    });
    verdict.unwrap_or_else(|Cancelled| Verdict::Unknown(input::CANCELLED.into()))
}

fn best_finish(corridor: &Corridor, control: &SolveControl) -> Result<Verdict<Move>, Cancelled> {
    if let Some(moves) = forward::finish(corridor, control)? {
        return Ok(Verdict::Solved { moves, optimal: true });
    }
    // The whole corridor comes first, so that one table serves a whole game.
    for (offset, part) in [(0, corridor.clone()), unsettled_part(corridor)] {
        if let Some(table) = DistanceTable::for_teams_of(&part, control)? {
            let shifted = |mv: Move| Move { from: mv.from + offset, to: mv.to + offset };
            let moves = table.finish(&part).into_iter().map(shifted).collect();
            return Ok(Verdict::Solved { moves, optimal: true });
        }
    }
    finish_with_detour(corridor, control)
}

/// For a corridor that is known to need a backward move, so that one is the fewest.
fn finish_with_detour(corridor: &Corridor, control: &SolveControl) -> Result<Verdict<Move>, Cancelled> {
    // A single slip is best taken back at once, which a sweep may fail to do.
    for first in corridor.legal_moves() {
        let mut next = corridor.clone();
        next.shift(first.from);
        if let Some(mut moves) = forward::finish(&next, control)? {
            moves.insert(0, first);
            return Ok(Verdict::Solved { moves, optimal: true });
        }
    }
    let moves = sweep::finish(corridor, control)?;
    Ok(Verdict::Solved { optimal: moves.len() == lower_bound(corridor) + 2, moves })
}

/// The corridor without those who have arrived at its ends, and the number of its first field.
/// They cannot help: striking a gymnast out of a solution leaves a solution that is no longer.
fn unsettled_part(corridor: &Corridor) -> (usize, Corridor) {
    let fields = corridor.fields();
    let swedes = fields.iter().take_while(|&&field| field == Some(Team::Swedish)).count();
    let hungarians = fields.iter().rev().take_while(|&&field| field == Some(Team::Hungarian)).count();
    let gymnasts = fields[swedes..fields.len() - hungarians].iter().flatten().copied();
    (swedes, Corridor::new(gymnasts, corridor.gap() - swedes))
}
