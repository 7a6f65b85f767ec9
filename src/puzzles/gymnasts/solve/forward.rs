//! Solutions without a backward move, found without searching.
//!
//! Forward moves can never bring the gap back past `SS` to a Hungarian on their left, nor past `HH`
//! to a Swede on their right. Avoiding those two traps decides every move but the first.

use super::bound::lower_bound;
use super::line::{Line, Shift, Side};
use super::progress::POLL_INTERVAL;
use crate::puzzles::SolveControl;
use crate::puzzles::control::Cancelled;
use crate::puzzles::gymnasts::{Corridor, Move};

/// `None` proves that every solution has a backward move.
pub fn finish(corridor: &Corridor, control: &SolveControl) -> Result<Option<Vec<Move>>, Cancelled> {
    let length = lower_bound(corridor);
    // A caller may put one move in front.
    let mut moves = Vec::with_capacity(length + 1);
    for opening in Side::BOTH {
        let mut line = Line::of(corridor);
        moves.clear();
        while let Some(shift) = next_shift(&line, moves.is_empty().then_some(opening)) {
            control.poll_every(POLL_INTERVAL, moves.len(), length)?;
            moves.push(line.shift(shift));
        }
        // Each forward move lowers the bound by one, and only the aim has a bound of 0.
        if moves.len() == length {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

fn next_shift(line: &Line, opening: Option<Side>) -> Option<Shift> {
    // A step where a jump is possible closes a trap.
    if let Some(side) = Side::BOTH.into_iter().find(|&side| line.can_jump_forward(side)) {
        Some(Shift::Jump(side))
    } else if line.splits_meeting() {
        Some(Shift::Step(opening.unwrap_or_else(|| side_after_jump(line))))
    } else {
        Side::BOTH.into_iter().find(|&side| line.can_step_forward(side)).map(Shift::Step)
    }
}

/// Who steps at `H_S`, which only a jump leads to. Take `SH_S`: the Hungarian's step and the jump
/// after it make `SSH_`, a trap if another Hungarian is further left. If none is, they reach every
/// position that the Swede's step would.
fn side_after_jump(line: &Line) -> Side {
    let is_passed = |side: Side| line.neighbour(side, 2) == Some(side.other().leaver());
    match Side::BOTH.into_iter().find(|&side| is_passed(side) && line.has_meeting(side)) {
        Some(trapped) => trapped.other(),
        None if is_passed(Side::Left) => Side::Left,
        None => Side::Right,
    }
}
