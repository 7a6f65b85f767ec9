//! Between which of a game's positions it was lost, as far as the coach has seen them.

use super::jobs::Rewind;
use super::memory::Standing;
use crate::text::Message;
use std::ops::Range;

/// Positions go by the number of moves before them.
#[derive(Default)]
pub struct TurningPoint {
    /// The latest position that is not proven lost, and whether a finish is known from it.
    last_open: Option<(usize, bool)>,
    first_lost: Option<(usize, Message)>,
}

impl TurningPoint {
    pub fn note(&mut self, played: usize, standing: &Standing) {
        match standing {
            Standing::Lost(loss) => {
                let reason = loss.earlier_reason.as_ref().unwrap_or(&loss.told);
                self.first_lost.get_or_insert_with(|| (played, reason.clone()));
                self.last_open.take_if(|(open, _)| *open >= played);
            }
            _ => self.last_open = Some((played, matches!(standing, Standing::Winnable(_)))),
        }
    }

    /// The moves after the first `played` are undone, and others may take their place.
    pub fn go_back_to(&mut self, played: usize) {
        self.first_lost.take_if(|(lost, _)| *lost > played);
        // Every position before a winnable one is winnable too.
        self.last_open = self
            .last_open
            .filter(|&(open, is_winnable)| is_winnable || open <= played)
            .map(|(open, is_winnable)| (open.min(played), is_winnable));
    }

    /// The positions in between, of which nothing is known, in a game that is lost after `played` moves.
    pub fn unsearched(&self, played: usize) -> Range<usize> {
        self.last_open.map_or(0, |(open, _)| open + 1)..self.first_lost.as_ref().map_or(played, |lost| lost.0)
    }

    /// Where to go back to, given what was `found` among the unsearched positions if there are any.
    pub fn rewind(&self, found: Option<Rewind>) -> Option<Rewind> {
        match (found, self.last_open) {
            (Some(Rewind::To { kept, is_winnable }), _) => {
                Some(Rewind::To { kept: self.unsearched(0).start + kept, is_winnable })
            }
            (_, Some((kept, is_winnable))) => Some(Rewind::To { kept, is_winnable }),
            (never, None) => never.or_else(|| Some(Rewind::Never(self.first_lost.clone()?.1))),
        }
    }
}
