//! A corridor being edited. Unlike a level's, it may lack a team.

use super::{Corridor, TEAM_LIMIT, Team, notation};
use crate::puzzles::Level;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CorridorDraft(Corridor);

impl Default for CorridorDraft {
    fn default() -> CorridorDraft {
        CorridorDraft(Corridor::facing(3, 3))
    }
}

impl CorridorDraft {
    pub fn from_level(level: &Level) -> Result<CorridorDraft, Message> {
        let unfinished = |cause| match level.lines() {
            [line] if line.text.len() <= 2 * TEAM_LIMIT + 1 => {
                notation::read_fields(&line.text).or(Err(cause))
            }
            _ => Err(cause),
        };
        notation::read_corridor(level).or_else(unfinished).map(CorridorDraft)
    }

    /// The usual start is written by its teams' sizes.
    pub fn to_level(&self) -> Level {
        let line = match (self.0.count(Team::Hungarian), self.0.count(Team::Swedish)) {
            (left, right) if left * right == 0 || self.0 != Corridor::facing(left, right) => {
                self.0.to_string()
            }
            (left, right) if left == right => left.to_string(),
            (left, right) => format!("{left}x{right}"),
        };
        Level::new([], [line])
    }

    pub fn corridor(&self) -> &Corridor {
        &self.0
    }

    fn gymnasts(&self) -> Vec<Team> {
        self.0.fields().iter().flatten().copied().collect()
    }

    /// The gymnasts keep their order.
    pub fn move_gap(&mut self, field: usize) {
        self.0 = Corridor::new(self.gymnasts(), field);
    }

    /// A gymnast who is put on the gap pushes it to the right, so that a corridor can be typed from the left.
    pub fn put(&mut self, field: usize, team: Team) {
        let mut gymnasts = self.gymnasts();
        let gap = self.0.gap();
        let index = field - usize::from(field > gap);
        if index < gymnasts.len() {
            gymnasts[index] = team;
        } else if index < 2 * TEAM_LIMIT {
            gymnasts.push(team);
        }
        self.0 = Corridor::new(gymnasts, gap + usize::from(field == gap));
    }

    /// A team grows and shrinks at the end where it usually starts.
    pub fn resize(&mut self, team: Team, grows: bool) {
        let mut fields = self.0.fields().to_vec();
        let count = self.0.count(team);
        let is_left = team == Team::Hungarian;
        let mut members = (0..fields.len()).filter(|&field| fields[field] == Some(team));
        match if is_left { members.next() } else { members.next_back() } {
            _ if grows && count < TEAM_LIMIT && fields.len() <= 2 * TEAM_LIMIT => {
                fields.insert(if is_left { 0 } else { fields.len() }, Some(team))
            }
            Some(outermost) if !grows && count > 1 => _ = fields.remove(outermost),
            _ => {}
        }
        let gap = fields.iter().take_while(|field| field.is_some()).count();
        self.0 = Corridor::new(fields.into_iter().flatten(), gap);
    }
}
