//! The length of a solution without backward moves.

use crate::puzzles::gymnasts::{Corridor, Team};

/// A jump for each Hungarian and Swede who have yet to pass each other, and a step for each
/// gymnast on the wrong side of the gap. Jumps do not change the number of the latter.
pub fn lower_bound(corridor: &Corridor) -> usize {
    let mut hungarians = 0;
    let mut bound = 0;
    for (field, &team) in corridor.fields().iter().enumerate() {
        match team {
            Some(Team::Hungarian) => hungarians += 1,
            Some(Team::Swedish) => bound += hungarians + usize::from(field > corridor.gap()),
            None => bound += hungarians,
        }
    }
    bound
}
