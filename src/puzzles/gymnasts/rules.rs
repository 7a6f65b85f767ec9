//! The corridor, a move and a game: the model answer to the assignment.

use crate::msg;
use crate::text::{Message, gymnasts};
use serde::{Deserialize, Serialize};

/// The most gymnasts in one team.
pub const TEAM_LIMIT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Team {
    Hungarian,
    Swedish,
}

/// A gymnast goes from one field to another. Fields are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub from: usize,
    pub to: usize,
}

impl Move {
    pub fn is_jump(self) -> bool {
        self.from.abs_diff(self.to) == 2
    }
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchField { field: usize, last: usize },
    NobodyThere,
    Occupied,
    TooFar,
    OwnTeam,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::NoSuchField { field, last } => msg!(gymnasts::NO_SUCH_FIELD, field, last),
            Refusal::NobodyThere => msg!(gymnasts::NOBODY_THERE),
            Refusal::Occupied => msg!(gymnasts::OCCUPIED),
            Refusal::TooFar => msg!(gymnasts::TOO_FAR),
            Refusal::OwnTeam => msg!(gymnasts::OWN_TEAM),
        }
    }
}

/// A row of fields, each with a gymnast on it except one: the gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Corridor {
    fields: Vec<Option<Team>>,
    gap: usize,
}

impl Corridor {
    /// The gymnasts from left to right, with the gap put in as field number `gap`.
    pub fn new(gymnasts: impl IntoIterator<Item = Team>, gap: usize) -> Corridor {
        let mut fields: Vec<_> = gymnasts.into_iter().map(Some).collect();
        let gap = gap.min(fields.len());
        fields.insert(gap, None);
        Corridor { fields, gap }
    }

    /// The usual start: Hungarians, the gap, Swedes.
    pub fn facing(hungarians: usize, swedes: usize) -> Corridor {
        let left = std::iter::repeat_n(Team::Hungarian, hungarians);
        Corridor::new(left.chain(std::iter::repeat_n(Team::Swedish, swedes)), hungarians)
    }

    pub fn fields(&self) -> &[Option<Team>] {
        &self.fields
    }

    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn count(&self, team: Team) -> usize {
        self.fields.iter().filter(|&&field| field == Some(team)).count()
    }

    /// The aim: Swedes, the gap, Hungarians.
    pub fn is_swapped(&self) -> bool {
        self.fields[..self.gap].iter().all(|&field| field == Some(Team::Swedish))
            && self.fields[self.gap + 1..].iter().all(|&field| field == Some(Team::Hungarian))
    }

    /// A gymnast may step into the gap, or jump into it over one member of the other team.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let field = mv.from.max(mv.to);
        let last = self.fields.len() - 1;
        if field > last {
            Err(Refusal::NoSuchField { field, last })
        } else if mv.from == self.gap {
            Err(Refusal::NobodyThere)
        } else if mv.to != self.gap {
            Err(Refusal::Occupied)
        } else if mv.from.abs_diff(mv.to) > 2 {
            Err(Refusal::TooFar)
        } else if mv.is_jump() && self.fields[mv.from.midpoint(mv.to)] == self.fields[mv.from] {
            Err(Refusal::OwnTeam)
        } else {
            Ok(())
        }
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        (self.gap.saturating_sub(2)..=self.gap + 2)
            .map(|from| Move { from, to: self.gap })
            .filter(|&mv| self.check(mv).is_ok())
    }

    pub fn make(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        self.shift(mv.from);
        Ok(())
    }

    /// Puts the gymnast of field `from` into the gap, whatever the rules say.
    pub(super) fn shift(&mut self, from: usize) {
        self.fields.swap(from, self.gap);
        self.gap = from;
    }
}

/// A corridor and the number of moves made in it.
#[derive(Clone, Debug)]
pub struct ConsoleGame {
    corridor: Corridor,
    moves_made: usize,
}

impl ConsoleGame {
    pub fn new(corridor: Corridor) -> ConsoleGame {
        ConsoleGame { corridor, moves_made: 0 }
    }

    pub fn corridor(&self) -> &Corridor {
        &self.corridor
    }

    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    pub fn is_over(&self) -> bool {
        self.corridor.is_swapped()
    }

    /// A refused move does not count.
    pub fn make(&mut self, mv: Move) -> Result<(), Refusal> {
        self.corridor.make(mv)?;
        self.moves_made += 1;
        Ok(())
    }
}
