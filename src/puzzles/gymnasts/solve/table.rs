//! The distance of every position of two small teams, by breadth-first search from the aim.
//!
//! Every move can be reversed, so neighbours differ by one move, and a distance modulo 3 is enough
//! to tell the nearer from the farther. That takes two bits a position.

use super::{Cancelled, poll};
use crate::puzzles::Effort;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

/// The most positions in a table: those of ten a side.
pub const TABLE_LIMIT: usize = 184_756 * 21;
/// The most gymnasts that the smaller team can have within that limit.
const SMALLER_TEAM_LIMIT: usize = 10;
/// Each takes less than 1 MiB.
const TABLES_KEPT: usize = 6;
const UNSEEN: u8 = 0;
const NOBODY: u16 = u16::MAX;

/// The most recently used table is last.
static CACHE: Mutex<Vec<Arc<Table>>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
struct Position {
    /// Where the smaller team stands in the line of gymnasts, from the left, then `NOBODY`.
    places: [u16; SMALLER_TEAM_LIMIT + 1],
    gap: u16,
    /// The number of `places` in the combinatorial number system.
    rank: u32,
}

pub struct Table {
    teams: (usize, usize),
    /// `binomials[n][k]` is n choose k, up to the size of the smaller team.
    binomials: Vec<[u32; SMALLER_TEAM_LIMIT + 1]>,
    /// Four to a byte: 1 plus the distance modulo 3.
    marks: Vec<u8>,
}

impl Table {
    /// The table, from the cache if possible; `None` if the teams are too large.
    pub fn for_teams_of(corridor: &Corridor, effort: &Effort) -> Result<Option<Arc<Table>>, Cancelled> {
        let teams = (corridor.count(Team::Hungarian), corridor.count(Team::Swedish));
        let Some(positions) = count_positions(teams) else { return Ok(None) };
        // The lock is not held while building, which would make other callers deaf to cancellation.
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = cache().iter().find(|table| table.teams == teams).cloned();
        let table = match cached {
            Some(table) => table,
            None => Arc::new(Table::build(teams, positions, effort)?),
        };
        let mut kept = cache();
        kept.retain(|other| other.teams != teams);
        if kept.len() == TABLES_KEPT {
            kept.remove(0);
        }
        kept.push(Arc::clone(&table));
        Ok(Some(table))
    }

    fn build(teams: (usize, usize), positions: usize, effort: &Effort) -> Result<Table, Cancelled> {
        let mut table = Table { teams, binomials: binomials(teams), marks: vec![0; positions.div_ceil(4)] };
        let aim = table.aim();
        table.set_mark(&aim, 1);
        let (mut queue, mut done) = (VecDeque::from([aim]), 0);
        while let Some(position) = queue.pop_front() {
            poll(effort, done, positions)?;
            done += 1;
            let farther = table.mark(&position) % 3 + 1;
            for next in table.neighbours(&position).into_iter().flatten() {
                if table.mark(&next) == UNSEEN {
                    table.set_mark(&next, farther);
                    queue.push_back(next);
                }
            }
        }
        Ok(table)
    }

    /// A shortest solution of a corridor with this table's teams.
    pub fn finish(&self, corridor: &Corridor) -> Vec<Move> {
        let mut at = self.position(corridor);
        let step_nearer = || {
            let nearer = (self.mark(&at) + 1) % 3 + 1;
            let next = self.neighbours(&at).into_iter().flatten().find(|next| self.mark(next) == nearer)?;
            let mv = Move { from: next.gap.into(), to: at.gap.into() };
            at = next;
            Some(mv)
        };
        std::iter::from_fn(step_nearer).collect()
    }

    fn aim(&self) -> Position {
        let (hungarians, swedes) = self.teams;
        let team = |place| if place < swedes { Team::Swedish } else { Team::Hungarian };
        self.position(&Corridor::new((0..hungarians + swedes).map(team), swedes))
    }

    fn position(&self, corridor: &Corridor) -> Position {
        let smaller = if self.teams.0 <= self.teams.1 { Team::Hungarian } else { Team::Swedish };
        let members = corridor.fields().iter().flatten().enumerate().filter(|&(_, &team)| team == smaller);
        let mut position =
            Position { places: [NOBODY; SMALLER_TEAM_LIMIT + 1], gap: corridor.gap() as u16, rank: 0 };
        for (member, (place, _)) in members.enumerate() {
            position.places[member] = place as u16;
            position.rank += self.binomials[place][member + 1];
        }
        position
    }

    fn fields(&self) -> usize {
        self.teams.0 + self.teams.1 + 1
    }

    /// Jumps come first, so that they win ties.
    #[inline]
    fn neighbours(&self, position: &Position) -> [Option<Position>; 4] {
        let on_board = |gap: u16| Some(gap).filter(|&gap| usize::from(gap) < self.fields());
        let step =
            |by| on_board(position.gap.wrapping_add_signed(by)).map(|gap| Position { gap, ..*position });
        let jump =
            |by| on_board(position.gap.wrapping_add_signed(by)).and_then(|gap| self.jump(position, gap));
        [jump(-2), jump(2), step(-1), step(1)]
    }

    /// The two gymnasts between the old gap and the new change places, if they are opponents.
    #[inline]
    fn jump(&self, position: &Position, gap: u16) -> Option<Position> {
        let left = gap.min(position.gap);
        let member = position.places.iter().filter(|&&place| place < left).count();
        let change = self.binomials[usize::from(left)][member];
        let mut next = Position { gap, ..*position };
        if position.places[member] == left + 1 {
            (next.places[member], next.rank) = (left, position.rank - change);
        } else if position.places[member] == left && position.places[member + 1] != left + 1 {
            (next.places[member], next.rank) = (left + 1, position.rank + change);
        } else {
            return None;
        }
        Some(next)
    }

    /// The byte and the bit at which a position's mark starts.
    fn slot(&self, position: &Position) -> (usize, usize) {
        let index = position.rank as usize * self.fields() + usize::from(position.gap);
        (index / 4, index % 4 * 2)
    }

    fn mark(&self, position: &Position) -> u8 {
        let (byte, bit) = self.slot(position);
        (self.marks[byte] >> bit) & 3
    }

    fn set_mark(&mut self, position: &Position, mark: u8) {
        let (byte, bit) = self.slot(position);
        self.marks[byte] |= mark << bit;
    }
}

/// `None` if there are more than a table may hold.
fn count_positions((hungarians, swedes): (usize, usize)) -> Option<usize> {
    let (smaller, larger) = (hungarians.min(swedes), hungarians.max(swedes));
    (1..=smaller).try_fold(hungarians + swedes + 1, |count, member| {
        Some(count.checked_mul(larger + member)? / member).filter(|&count| count <= TABLE_LIMIT)
    })
}

fn binomials((hungarians, swedes): (usize, usize)) -> Vec<[u32; SMALLER_TEAM_LIMIT + 1]> {
    let mut row = [0; SMALLER_TEAM_LIMIT + 1];
    row[0] = 1;
    let mut rows = Vec::new();
    for _ in 0..hungarians + swedes {
        rows.push(row);
        for k in (1..=hungarians.min(swedes)).rev() {
            row[k] += row[k - 1];
        }
    }
    rows
}
