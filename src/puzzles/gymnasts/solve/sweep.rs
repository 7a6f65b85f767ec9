//! Good solutions for any corridor: the gap sweeps to and fro, and lets every meeting pass.
//!
//! A sweep's next move depends only on the position, its style and its heading, and all styles and
//! headings are tried. So each hint that is followed shortens the next answer, and hints never circle.

use super::bound::lower_bound;
use super::line::{Line, Shift, Side};
use super::progress::POLL_INTERVAL;
use crate::puzzles::SolveControl;
use crate::puzzles::control::Cancelled;
use crate::puzzles::gymnasts::{Corridor, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Goes on to the last meeting before it turns.
    Thorough,
    /// Like `Thorough`, but steps back for a meeting that it has split, which costs no more steps.
    Carrying,
    /// Turns as soon as the nearest jump is behind it.
    Nearest,
}

const STYLES: [Style; 3] = [Style::Thorough, Style::Carrying, Style::Nearest];

struct Sweep {
    line: Line,
    style: Style,
    heading: Side,
}

impl Sweep {
    fn next_shift(&mut self) -> Option<Shift> {
        let (line, ahead, behind) = (&self.line, self.heading, self.heading.other());
        if line.can_jump_forward(ahead) {
            Some(Shift::Jump(ahead))
        } else if line.splits_meeting() {
            let carries = self.style == Style::Carrying && line.has_meeting(ahead);
            Some(Shift::Step(if carries { behind } else { ahead }))
        } else if line.can_jump_forward(behind) && (self.style == Style::Nearest || !line.has_meeting(ahead))
        {
            self.heading = behind;
            Some(Shift::Jump(behind))
        } else if line.has_meeting(ahead) {
            Some(Shift::Step(ahead))
        } else if line.has_meeting(behind) {
            self.heading = behind;
            Some(Shift::Step(behind))
        } else {
            // The teams have passed each other; only the gap is out of place.
            Side::BOTH.into_iter().find(|&side| line.can_step_forward(side)).map(Shift::Step)
        }
    }
}

impl Iterator for Sweep {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.next_shift().map(|shift| self.line.shift(shift))
    }
}

/// The shortest of the sweeps.
pub fn finish(corridor: &Corridor, control: &SolveControl) -> Result<Vec<Move>, Cancelled> {
    let plans = STYLES.into_iter().flat_map(|style| Side::BOTH.map(|heading| (style, heading)));
    let expected_work = lower_bound(corridor) * STYLES.len() * Side::BOTH.len();
    let (mut best, mut moves, mut work) = (None::<Vec<Move>>, Vec::new(), 0);
    for (style, heading) in plans {
        let to_beat = best.as_ref().map_or(usize::MAX, Vec::len);
        moves.clear();
        for mv in (Sweep { line: Line::of(corridor), style, heading }).take(to_beat) {
            control.poll_every(POLL_INTERVAL, work, expected_work)?;
            work += 1;
            moves.push(mv);
        }
        if moves.len() < to_beat {
            moves = best.replace(moves).unwrap_or_default();
        }
    }
    Ok(best.unwrap_or_default())
}
