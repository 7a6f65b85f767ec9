//! The distance of every position of two small teams, by breadth-first search from the aim.
//!
//! Every move can be reversed, so neighbours differ by one move, and a distance modulo 3 is enough
//! to tell the nearer from the farther. That takes two bits a position.

use super::progress::POLL_INTERVAL;
use crate::puzzles::SolveControl;
use crate::puzzles::control::Cancelled;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

/// The most positions in a table: those of ten a side.
pub const TABLE_LIMIT: usize = 184_756 * 21;
/// The most gymnasts that the smaller team can have within that limit.
const SMALLER_TEAM_LIMIT: usize = 10;
/// What the cached tables may take: two of the largest, or many small ones.
const CACHE_BYTES: usize = 2 << 20;
const UNSEEN: u8 = 0;
const NOBODY: u16 = u16::MAX;

/// The most recently used table is last.
static CACHE: Mutex<Vec<Arc<DistanceTable>>> = Mutex::new(Vec::new());

/// What it takes to look a position up.
#[derive(Clone, Copy)]
struct TableKey {
    /// The number of the smaller team's places in the combinatorial number system.
    rank: u32,
    gap: u16,
}

/// Where the smaller team stands in the line of gymnasts, from the left, then `NOBODY`.
type Places = [u16; SMALLER_TEAM_LIMIT + 1];

pub struct DistanceTable {
    teams: (usize, usize),
    /// `binomials[n][k]` is n choose k, up to the size of the smaller team.
    binomials: Vec<[u32; SMALLER_TEAM_LIMIT + 1]>,
    /// Four to a byte: 1 plus the distance modulo 3.
    marks: Vec<u8>,
}

impl DistanceTable {
    /// The table, from the cache if possible; `None` if the teams are too large.
    pub fn for_teams_of(
        corridor: &Corridor,
        control: &SolveControl,
    ) -> Result<Option<Arc<DistanceTable>>, Cancelled> {
        let teams = (corridor.count(Team::Hungarian), corridor.count(Team::Swedish));
        let Some(positions) = count_positions(teams) else { return Ok(None) };
        // The lock is not held while building, which would make other callers deaf to cancellation.
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = cache().iter().find(|table| table.teams == teams).cloned();
        let table = match cached {
            Some(table) => table,
            None => Arc::new(DistanceTable::build(teams, positions, control)?),
        };
        let mut kept = cache();
        kept.retain(|other| other.teams != teams);
        kept.push(Arc::clone(&table));
        while kept.iter().map(|table| table.bytes()).sum::<usize>() > CACHE_BYTES {
            kept.remove(0);
        }
        Ok(Some(table))
    }

    fn build(
        teams: (usize, usize),
        positions: usize,
        control: &SolveControl,
    ) -> Result<DistanceTable, Cancelled> {
        let mut table =
            DistanceTable { teams, binomials: binomials(teams), marks: vec![0; positions.div_ceil(4)] };
        let line_ups = table.line_ups(positions / table.fields());
        let (hungarians, swedes) = teams;
        let team = |place| if place < swedes { Team::Swedish } else { Team::Hungarian };
        let (aim, _) = table.locate(&Corridor::new((0..hungarians + swedes).map(team), swedes));
        table.set_mark(aim, 1);
        let mut queue = VecDeque::from([aim]);
        let mut done = 0;
        while let Some(key) = queue.pop_front() {
            control.poll_every(POLL_INTERVAL, done, positions)?;
            done += 1;
            let farther = table.mark(key) % 3 + 1;
            for next in table.neighbours(key, &line_ups[key.rank as usize]) {
                if table.mark(next) == UNSEEN {
                    table.set_mark(next, farther);
                    queue.push_back(next);
                }
            }
        }
        Ok(table)
    }

    /// The places of each rank, in order.
    fn line_ups(&self, count: usize) -> Vec<Places> {
        let members = self.teams.0.min(self.teams.1);
        let mut places: Places =
            std::array::from_fn(|member| if member < members { member as u16 } else { NOBODY });
        let next_line_up = |_| {
            let current = places;
            // The first who has room moves up, and those behind start again from the left.
            for member in 0..members {
                if places[member] + 1 < places[member + 1] {
                    places[member] += 1;
                    break;
                }
                places[member] = member as u16;
            }
            current
        };
        (0..count).map(next_line_up).collect()
    }

    /// A shortest solution of a corridor with this table's teams.
    pub fn finish(&self, corridor: &Corridor) -> Vec<Move> {
        let (mut at, mut places) = self.locate(corridor);
        let step_nearer = || {
            // Marks run 1, 2, 3, 1 away from the aim, which alone has no neighbour with the mark before.
            let nearer = (self.mark(at) + 1) % 3 + 1;
            let next = self.neighbours(at, &places).into_iter().find(|&next| self.mark(next) == nearer)?;
            let mv = Move { from: next.gap.into(), to: at.gap.into() };
            if mv.is_jump() {
                let left = at.gap.min(next.gap);
                let place = &mut places[members_before(&places, left)];
                *place = if *place == left { left + 1 } else { left };
            }
            at = next;
            Some(mv)
        };
        std::iter::from_fn(step_nearer).collect()
    }

    fn locate(&self, corridor: &Corridor) -> (TableKey, Places) {
        let smaller = if self.teams.0 <= self.teams.1 { Team::Hungarian } else { Team::Swedish };
        let members = corridor.fields().iter().flatten().enumerate().filter(|&(_, &team)| team == smaller);
        let mut places = [NOBODY; SMALLER_TEAM_LIMIT + 1];
        let mut rank = 0;
        for (member, (place, _)) in members.enumerate() {
            places[member] = place as u16;
            rank += self.binomials[place][member + 1];
        }
        (TableKey { rank, gap: corridor.gap() as u16 }, places)
    }

    fn bytes(&self) -> usize {
        self.marks.len() + size_of_val(&self.binomials[..])
    }

    fn fields(&self) -> usize {
        self.teams.0 + self.teams.1 + 1
    }

    /// An illegal move leads to `key` itself. Jumps come first, so that they win ties.
    #[inline(always)]
    fn neighbours(&self, key: TableKey, places: &Places) -> [TableKey; 4] {
        let last = self.fields() as u16 - 1;
        [
            if key.gap >= 2 { self.jump(key, places, key.gap - 2) } else { key },
            if key.gap + 2 <= last { self.jump(key, places, key.gap + 2) } else { key },
            TableKey { gap: key.gap.saturating_sub(1), ..key },
            TableKey { gap: last.min(key.gap + 1), ..key },
        ]
    }

    /// The two gymnasts between the old gap and the new change places, if they are opponents.
    #[inline(always)]
    fn jump(&self, key: TableKey, places: &Places, gap: u16) -> TableKey {
        let left = gap.min(key.gap);
        let member = members_before(places, left);
        let on_left = places[member] == left;
        let on_right = places[member + usize::from(on_left)] == left + 1;
        // Moving a member one place changes its term of the rank by this much (Pascal's rule).
        let change = self.binomials[usize::from(left)][member];
        let rank = key.rank + change * u32::from(on_left) - change * u32::from(on_right);
        TableKey { rank, gap: if on_left == on_right { key.gap } else { gap } }
    }

    /// The byte and the bit at which a position's mark starts.
    fn slot(&self, key: TableKey) -> (usize, usize) {
        let index = key.rank as usize * self.fields() + usize::from(key.gap);
        (index / 4, index % 4 * 2)
    }

    fn mark(&self, key: TableKey) -> u8 {
        let (byte, bit) = self.slot(key);
        (self.marks[byte] >> bit) & 3
    }

    /// For a position that is still `UNSEEN`.
    fn set_mark(&mut self, key: TableKey, mark: u8) {
        let (byte, bit) = self.slot(key);
        self.marks[byte] |= mark << bit;
    }
}

fn members_before(places: &Places, place: u16) -> usize {
    places.iter().map(|&member| u16::from(member < place)).sum::<u16>().into()
}

/// `None` if there are more than a table may hold.
fn count_positions((hungarians, swedes): (usize, usize)) -> Option<usize> {
    let smaller = hungarians.min(swedes);
    let larger = hungarians.max(swedes);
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, HashSet};

    #[test]
    fn positions_are_counted_up_to_the_limit() {
        let counts = [(1, 1), (2, 3), (10, 10), (10, 11), (1000, 1000)].map(count_positions);
        assert_eq!(counts, [Some(6), Some(60), Some(TABLE_LIMIT), None, None]);
    }

    #[test]
    fn every_position_has_its_own_two_bits_with_its_distance_modulo_3() {
        for teams in [(1, 1), (2, 3), (4, 2), (4, 4)] {
            let positions = count_positions(teams).unwrap();
            let table = DistanceTable::build(teams, positions, &SolveControl::default()).unwrap();
            let aim = Corridor::new(
                [vec![Team::Swedish; teams.1], vec![Team::Hungarian; teams.0]].concat(),
                teams.1,
            );
            let mut distances = HashMap::from([(aim.fields().to_vec(), 0)]);
            let mut queue = VecDeque::from([aim]);
            let mut slots = HashSet::new();
            while let Some(corridor) = queue.pop_front() {
                let distance = distances[corridor.fields()];
                let (key, _) = table.locate(&corridor);
                assert_eq!(usize::from(table.mark(key)), distance % 3 + 1);
                assert_eq!(table.finish(&corridor).len(), distance);
                slots.insert(table.slot(key));
                for mv in corridor.legal_moves() {
                    let mut next = corridor.clone();
                    next.shift(mv.from);
                    distances.entry(next.fields().to_vec()).or_insert_with(|| {
                        queue.push_back(next);
                        distance + 1
                    });
                }
            }
            assert_eq!((slots.len(), table.marks.len()), (positions, positions.div_ceil(4)));
        }
    }
}
