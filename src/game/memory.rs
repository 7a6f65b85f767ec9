//! What the coach has found out about positions, in bounded memory. It is the same code for all puzzles.

use super::{Depth, LevelId};
use crate::msg;
use crate::puzzles::KnownPositions;
use crate::text::{Message, ui};
use std::any::Any;
use std::collections::VecDeque;

/// The most positions whose findings are kept. The one that was seen longest ago makes way.
const FINDINGS_KEPT: usize = 4096;
/// What all solutions may take, apart from the one in use.
const SOLUTION_BYTES: usize = 4 << 20;
/// How many of a level's latest solutions a search tries to rejoin.
const REJOINED_SOLUTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionKey {
    pub level: LevelId,
    pub position: u64,
}

/// The last `left` moves of a kept solution.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    solution: u64,
    pub left: usize,
    pub optimal: bool,
}

impl Finish {
    /// Of a position that is won. No solution has its number.
    pub const WON: Finish = Finish { solution: 0, left: 0, optimal: true };
}

#[derive(Clone, Debug)]
pub struct Loss {
    /// What the coach says of this position.
    pub told: Message,
    /// Why an earlier position was lost, if that is all that is known.
    pub earlier_reason: Option<Message>,
}

#[derive(Clone, Debug)]
pub enum Standing {
    Winnable(Finish),
    Lost(Loss),
    Unknown(Message),
}

/// What is known of one position.
#[derive(Clone, Debug)]
pub struct Finding {
    pub standing: Standing,
    /// The deepest search that would tell no more.
    pub depth: Depth,
}

impl Finding {
    pub fn finish(&self) -> Option<Finish> {
        if let Standing::Winnable(finish) = self.standing { Some(finish) } else { None }
    }

    /// The search that could tell more.
    pub fn deeper(&self, may_prove_more: bool) -> Option<Depth> {
        match self.standing {
            Standing::Unknown(_) => self.depth.after_unknown(),
            Standing::Winnable(Finish { optimal: false, .. }) => self.depth.after_unproven(may_prove_more),
            _ => None,
        }
    }

    /// What follows for the position after a move, which `is_planned` if it begins the known finish.
    pub fn after_move(self, is_planned: bool) -> Option<Finding> {
        let standing = match self.standing {
            Standing::Winnable(finish) if is_planned => {
                Standing::Winnable(Finish { left: finish.left - 1, ..finish })
            }
            // The reason may name a square or a count that has changed since.
            Standing::Lost(Loss { told, earlier_reason }) => {
                let reason = earlier_reason.unwrap_or(told);
                Standing::Lost(Loss {
                    told: msg!(ui::LOST_EARLIER, reason.clone()),
                    earlier_reason: Some(reason),
                })
            }
            _ => return None,
        };
        Some(Finding { standing, depth: Depth::Brief })
    }

    /// The more telling of the two, and `self` in a tie. A finish never gives way to a longer one, so
    /// each hint that is followed leaves fewer moves, and hints cannot lead in a circle.
    pub fn or_better(self, other: Option<Finding>) -> Finding {
        let Some(other) = other else { return self };
        let rank = |finding: &Finding| match &finding.standing {
            Standing::Winnable(finish) => (0, finish.left, !finish.optimal),
            Standing::Lost(loss) => (1, 0, loss.earlier_reason.is_some()),
            Standing::Unknown(_) => (2, 0, false),
        };
        let depth = self.depth.max(other.depth);
        Finding { depth, ..if rank(&other) < rank(&self) { other } else { self } }
    }
}

/// A solution, apart from its moves.
pub struct Route {
    pub level: LevelId,
    /// Of its first positions, from the one before its first move.
    pub keys: Vec<u64>,
    pub optimal: bool,
    /// Whether a brief search was too little to find it.
    pub is_hard: bool,
}

struct Solution {
    number: u64,
    route: Route,
    /// A vector of the puzzle's moves.
    moves: Box<dyn Any>,
    length: usize,
    bytes: usize,
}

#[derive(Default)]
pub struct Memory {
    /// The latest of each is last.
    findings: VecDeque<(PositionKey, Finding)>,
    solutions: VecDeque<Solution>,
    solutions_added: u64,
}

impl Memory {
    /// What was noted for the position, or else what follows from a solution that passes through it.
    pub fn recall(&self, key: PositionKey) -> Option<Finding> {
        let noted = self.findings.iter().rfind(|(known, _)| *known == key).map(|(_, finding)| finding);
        let noted = noted
            .filter(|noted| noted.finish().is_none_or(|finish| self.solution(finish).is_some()))
            .cloned();
        let passing = self.solutions_of(key.level).filter_map(|solution| {
            let played = solution.route.keys.iter().rposition(|&known| known == key.position)?;
            let left = solution.length - played;
            let optimal = solution.route.optimal;
            let standing = Standing::Winnable(Finish { solution: solution.number, left, optimal });
            Some(Finding { standing, depth: Depth::Brief })
        });
        noted.into_iter().chain(passing).reduce(|best, other| best.or_better(Some(other)))
    }

    pub fn note(&mut self, key: PositionKey, finding: Finding) {
        self.findings.retain(|(known, _)| *known != key);
        if self.findings.len() == FINDINGS_KEPT {
            self.findings.pop_front();
        }
        self.findings.push_back((key, finding));
    }

    pub fn add<M: 'static>(&mut self, moves: Vec<M>, route: Route) -> Finish {
        self.add_any(moves.len(), moves.capacity() * size_of::<M>(), Box::new(moves), route)
    }

    fn add_any(&mut self, length: usize, bytes: usize, moves: Box<dyn Any>, route: Route) -> Finish {
        self.solutions_added += 1;
        let number = self.solutions_added;
        let optimal = route.optimal;
        let bytes = bytes + route.keys.capacity() * size_of::<u64>() + size_of::<Solution>();
        self.solutions.push_back(Solution { number, route, moves, length, bytes });
        Finish { solution: number, left: length, optimal }
    }

    /// Forgets the oldest solutions until the rest fit. One that cannot fit by itself goes first.
    pub fn trim(&mut self, in_use: Option<Finish>) {
        let mut bytes = 0;
        let mut is_kept = |solution: &Solution| {
            let is_in_use = in_use.is_some_and(|finish| finish.solution == solution.number);
            is_in_use
                || solution.bytes <= SOLUTION_BYTES && {
                    bytes += solution.bytes;
                    bytes <= SOLUTION_BYTES
                }
        };
        for index in (0..self.solutions.len()).rev() {
            if !is_kept(&self.solutions[index]) {
                self.solutions.remove(index);
            }
        }
    }

    pub fn moves<M: 'static>(&self, finish: Finish) -> &[M] {
        let moves = self.solution(finish).and_then(|solution| solution.moves.downcast_ref::<Vec<M>>());
        moves.map_or(&[], |moves| &moves[moves.len() - finish.left..])
    }

    /// Of the positions along a finish, as far as they are known.
    pub fn keys(&self, finish: Finish) -> &[u64] {
        let solution = self.solution(finish);
        solution.and_then(|it| it.route.keys.get(it.length - finish.left..)).unwrap_or_default()
    }

    /// The positions along a level's latest solutions.
    pub fn known_positions(&self, level: LevelId) -> KnownPositions {
        let along = self.solutions_of(level).take(REJOINED_SOLUTIONS).flat_map(|solution| {
            solution.route.keys.iter().enumerate().map(|(played, &key)| (key, solution.length - played))
        });
        KnownPositions::new(along.collect())
    }

    /// Whether a brief search was too little for the level's latest solution.
    pub fn is_hard(&self, level: LevelId) -> bool {
        self.solutions_of(level).next().is_some_and(|solution| solution.route.is_hard)
    }

    /// The latest first.
    fn solutions_of(&self, level: LevelId) -> impl Iterator<Item = &Solution> {
        self.solutions.iter().rev().filter(move |solution| solution.route.level == level)
    }

    fn solution(&self, finish: Finish) -> Option<&Solution> {
        self.solutions.iter().rfind(|solution| solution.number == finish.solution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(position: u64) -> PositionKey {
        PositionKey { level: LevelId::parse("1").unwrap(), position }
    }

    fn add(memory: &mut Memory, position: u64, bytes: usize) -> Finish {
        let route = Route { level: key(0).level, keys: vec![position], optimal: false, is_hard: false };
        memory.add(vec![0_u8; bytes], route)
    }

    #[test]
    fn the_finding_that_was_seen_longest_ago_makes_way() {
        let mut memory = Memory::default();
        let unknown = Finding { standing: Standing::Unknown(Message::text("")), depth: Depth::Brief };
        for position in (0..FINDINGS_KEPT as u64).chain([0, u64::MAX]) {
            memory.note(key(position), unknown.clone());
        }
        assert_eq!([0, 1, 2, u64::MAX].map(|at| memory.recall(key(at)).is_some()), [true, false, true, true]);
    }

    #[test]
    fn old_and_huge_solutions_are_forgotten_unless_they_are_in_use() {
        let mut memory = Memory::default();
        let sizes = [3, 3, 3, 3, 20].map(|eighths| eighths * SOLUTION_BYTES / 8);
        let finishes: Vec<Finish> =
            sizes.iter().zip(0..).map(|(&size, at)| add(&mut memory, at, size)).collect();
        memory.note(key(1), Finding { standing: Standing::Winnable(finishes[1]), depth: Depth::Brief });
        memory.trim(Some(finishes[0]));
        assert_eq!(
            [0, 1, 2, 3, 4].map(|at| memory.recall(key(at)).is_some()),
            [true, false, true, true, false]
        );
    }
}
