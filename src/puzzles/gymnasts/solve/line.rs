//! The corridor as the gap sees it: a line of gymnasts that it travels along.
//!
//! A step takes the gap past one gymnast. A jump takes it past two, who change places.

use crate::puzzles::gymnasts::{Corridor, Move, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    pub fn other(self) -> Side {
        if self == Side::Left { Side::Right } else { Side::Left }
    }

    /// The team whose moves from this side into the gap are forward.
    pub fn leaver(self) -> Team {
        if self == Side::Left { Team::Hungarian } else { Team::Swedish }
    }
}

/// Where the gap goes.
#[derive(Clone, Copy, Debug)]
pub enum Shift {
    Step(Side),
    Jump(Side),
}

/// Empty places beyond each end, so that looking around needs no special cases.
const MARGIN: usize = 2;

/// A *meeting* is a Hungarian with a Swede next on the right: two who can pass each other.
#[derive(Clone, Debug)]
pub struct Line {
    gymnasts: Vec<Option<Team>>,
    /// The gap lies just before this index.
    gap: usize,
    /// The meetings that lie wholly on each side of the gap.
    meetings: [usize; 2],
}

impl Line {
    pub fn of(corridor: &Corridor) -> Line {
        let inside = corridor.fields().iter().copied().filter(Option::is_some);
        let gymnasts = [None; MARGIN].into_iter().chain(inside).chain([None; MARGIN]).collect();
        let mut line = Line { gymnasts, gap: corridor.gap() + MARGIN, meetings: [0; 2] };
        let count = |seams: std::ops::Range<usize>| seams.filter(|&seam| line.meet_at(seam)).count();
        line.meetings = [count(1..line.gap), count(line.gap + 1..line.gymnasts.len())];
        line
    }

    fn meet_at(&self, seam: usize) -> bool {
        self.gymnasts[seam - 1..=seam] == [Some(Team::Hungarian), Some(Team::Swedish)]
    }

    /// The gymnast one or two fields from the gap.
    pub fn neighbour(&self, side: Side, distance: usize) -> Option<Team> {
        self.gymnasts[if side == Side::Left { self.gap - distance } else { self.gap + distance - 1 }]
    }

    pub fn has_meeting(&self, side: Side) -> bool {
        self.meetings[side as usize] > 0
    }

    /// Whether the gap is in the middle of a meeting: `H_S`.
    pub fn splits_meeting(&self) -> bool {
        self.meet_at(self.gap)
    }

    pub fn can_jump_forward(&self, side: Side) -> bool {
        self.meet_at(if side == Side::Left { self.gap - 1 } else { self.gap + 1 })
    }

    pub fn can_step_forward(&self, side: Side) -> bool {
        self.neighbour(side, 1) == Some(side.leaver())
    }

    pub fn shift(&mut self, shift: Shift) -> Move {
        let to = self.gap - MARGIN;
        match shift {
            Shift::Step(side) => self.pass(side),
            Shift::Jump(side) => {
                self.pass(side);
                self.swap_around_gap();
                self.pass(side);
            }
        }
        Move { from: self.gap - MARGIN, to }
    }

    fn pass(&mut self, side: Side) {
        self.meetings[side.other() as usize] += usize::from(self.splits_meeting());
        self.gap = if side == Side::Left { self.gap - 1 } else { self.gap + 1 };
        self.meetings[side as usize] -= usize::from(self.splits_meeting());
    }

    /// Only ever called inside a meeting, whose two members belong to no other.
    fn swap_around_gap(&mut self) {
        self.gymnasts.swap(self.gap - 1, self.gap);
        for side in Side::BOTH {
            self.meetings[side as usize] += usize::from(self.can_jump_forward(side));
        }
    }
}
