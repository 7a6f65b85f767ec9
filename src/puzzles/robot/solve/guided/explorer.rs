//! One search over hauls, which prefers cheap cells for its boxes and positions that show something new.
//!
//! Setting up a stopper brings no box nearer to its pad, so no measure of progress rewards it. But it
//! does make a pair of cells hold boxes for the first time. A position is *novel* if its latest haul makes
//! such a pair, or a new pair of box and robot, among the positions that cover the same landmarks. There
//! are few novel positions, and they are tried long before the others.

use super::agenda::{Agenda, DOUBLING};
use super::glides::Time;
use super::hauls::{Haul, Yard};
use super::tree::{NodeId, Step, Tree};
use crate::puzzles::SeededRng;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::Cell;
use crate::puzzles::robot::solve::problem::Problem;

/// The rank of a unit of cost, and that of not being novel.
const COST_RANK: u32 = 2 * DOUBLING;
const STALE_RANK: u32 = 8 * DOUBLING;
/// Positions that are not novel matter in a search that is small enough to end. Any more are passed over.
const MOST_STALE: u32 = 100_000;
/// The pairs seen are bits of a hash table. A collision only makes a position wait.
const PAIR_BITS: u32 = 23;

/// What a box on a cell means to a search.
#[derive(Clone, Copy, Default)]
struct Meaning {
    cost: u8,
    is_landmark: bool,
}

/// A meaning for each cell.
pub struct Guide(Vec<Meaning>);

impl Guide {
    /// The targets are the landmarks, and a box costs one unless it is on one.
    pub fn towards(targets: &[Cell], problem: &Problem, budget: &mut Budget) -> Budgeted<Guide> {
        let mut cells = budget.filled(problem.board.len(), Meaning { cost: 1, is_landmark: false })?;
        targets.iter().for_each(|&cell| cells[cell as usize] = Meaning { cost: 0, is_landmark: true });
        Ok(Guide(cells))
    }

    /// The pads are the landmarks, and a cell costs one more than one with four times the arrivals.
    pub fn towards_frequent(arrivals: &[u32], problem: &Problem, budget: &mut Budget) -> Budgeted<Guide> {
        let magnitude = |count: u32| count.saturating_add(1).ilog2();
        let top = magnitude(arrivals.iter().copied().max().unwrap_or(0));
        let mut guide = Guide::towards(&problem.pads, problem, budget)?;
        for (meaning, &count) in guide.0.iter_mut().zip(arrivals) {
            meaning.cost = ((top - magnitude(count)) / 2) as u8;
        }
        Ok(guide)
    }
}

/// Why a search has stopped.
pub enum Ending {
    Solved(Vec<Haul>),
    /// It has seen every position that it could get to.
    Impossible,
    /// It has no position left, but has passed some over.
    Spent,
    /// It has done its share of work.
    Paused,
}

pub struct Explorer {
    tree: Tree,
    agenda: Agenda,
    guide: Guide,
    seen_pairs: Vec<u32>,
    stale_count: u32,
    /// For each cell, how many hauls have led there.
    arrivals: Vec<u32>,
    /// The lowest cost so far, and the first node that had it.
    best: Option<(u32, NodeId)>,
    /// Varies the order of the boxes, so that a round does not repeat the one before.
    rng: SeededRng,
}

impl Explorer {
    /// To go backwards, there must be as many boxes as pads.
    pub fn new(
        yard: &mut Yard,
        time: Time,
        guide: Guide,
        seed: u64,
        budget: &mut Budget,
    ) -> Budgeted<Explorer> {
        let mut agenda = Agenda::new(budget)?;
        if time == Time::Forwards {
            yard.arrange_start();
            agenda.push(0, 0, Step::root(yard.problem.robot), budget)?;
        } else {
            // A solution ends on a flag if there are any, and else with a drop, so next to a box.
            yard.arrange(&yard.problem.pads);
            let board = &yard.board;
            budget.spend(board.len())?;
            for robot in (0..board.len() as Cell).filter(|&cell| board.is_free(cell)) {
                let is_by_box =
                    || (0..board.grips().len()).any(|grip| board.has_box(board.load(robot, grip)));
                if if board.has_flags() { !board.misses_flag(robot) } else { is_by_box() } {
                    agenda.push(0, 0, Step::root(robot), budget)?;
                }
            }
        }
        Ok(Explorer {
            tree: Tree::new(yard, time, budget)?,
            agenda,
            guide,
            seen_pairs: budget.filled(1 << (PAIR_BITS - 5), 0)?,
            stale_count: 0,
            arrivals: budget.filled(yard.board.len(), 0)?,
            best: None,
            rng: SeededRng::new(seed),
        })
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn arrivals(&self) -> &[u32] {
        &self.arrivals
    }

    /// The cheapest arrangement so far.
    pub fn best_boxes(&self) -> Option<&[Cell]> {
        self.best.map(|(_, node)| self.tree.boxes(node))
    }

    /// Searches on for about so much work. A search backwards ends only by meeting the `other` tree,
    /// which must hold the start.
    pub fn run(
        &mut self,
        yard: &mut Yard,
        other: Option<&Tree>,
        work: u64,
        budget: &mut Budget,
    ) -> Budgeted<Ending> {
        let pause_at = budget.work_left().saturating_sub(work);
        while budget.work_left() >= pause_at {
            let Some(step) = self.agenda.pop(budget)? else {
                return Ok(if self.stale_count <= MOST_STALE { Ending::Impossible } else { Ending::Spent });
            };
            let Some(node) = self.tree.open(step, yard, budget)? else { continue };
            if let Some(hauls) = self.solution(node, yard, other, budget)? {
                return Ok(Ending::Solved(hauls));
            }
            self.tree.mark_walk(node, yard, budget)?;
            self.expand(node, step.haul, yard, budget)?;
        }
        Ok(Ending::Paused)
    }

    /// The solution through the open node, if it is the goal or in the other tree.
    fn solution(
        &mut self,
        node: NodeId,
        yard: &mut Yard,
        other: Option<&Tree>,
        budget: &mut Budget,
    ) -> Budgeted<Option<Vec<Haul>>> {
        let mut hauls = Vec::new();
        if self.tree.time == Time::Forwards && yard.finish().is_some() {
            self.tree.push_hauls(node, &mut hauls, budget)?;
            return Ok(Some(hauls));
        }
        let Some(other) = other else { return Ok(None) };
        let Some(met) = self.tree.meet(other, yard, budget)? else { return Ok(None) };
        let mut halves = [(&self.tree, node), (other, met)];
        if self.tree.time == Time::Backwards {
            halves.reverse();
        }
        halves.into_iter().try_for_each(|(tree, node)| tree.push_hauls(node, &mut hauls, budget))?;
        Ok(Some(hauls))
    }

    fn expand(&mut self, node: NodeId, arrival: Haul, yard: &mut Yard, budget: &mut Budget) -> Budgeted<()> {
        let Explorer { agenda, guide: Guide(guide), seen_pairs, stale_count, arrivals, .. } = self;
        let cost_of = |cell: Cell| u32::from(guide[cell as usize].cost);
        let is_landmark = |cell: Cell| guide[cell as usize].is_landmark;
        // A set of landmarks is hashed to the exclusive or of its members' hashes.
        let landmark_of = |cell| if is_landmark(cell) { mix(0, cell) } else { 0 };
        let cost: u32 = yard.boxes().iter().map(|&cell| cost_of(cell)).sum();
        let landmarks = yard.boxes().iter().fold(0, |set, &cell| set ^ landmark_of(cell));
        if self.best.is_none_or(|(lowest, _)| cost < lowest) {
            self.best = Some((cost, node));
        }
        let count = yard.boxes().len();
        let first = self.rng.below(count);
        for index in (first..count).chain(0..first) {
            let from = yard.boxes()[index];
            yard.offer_hauls((from, arrival), self.tree.time, budget, |haul, _, boxes, budget| {
                budget.spend(8 + 2 * count)?;
                arrivals[haul.to as usize] = arrivals[haul.to as usize].saturating_add(1);
                let landmarks = landmarks ^ landmark_of(from) ^ landmark_of(haul.to);
                let mut is_novel = add_pair(seen_pairs, mix(mix(!landmarks, haul.to), haul.robot));
                for &other in boxes.iter().filter(|&&other| other != from && !is_landmark(other)) {
                    is_novel |=
                        add_pair(seen_pairs, mix(mix(landmarks, other.min(haul.to)), other.max(haul.to)));
                }
                *stale_count = stale_count.saturating_add((!is_novel).into());
                if !is_novel && *stale_count > MOST_STALE {
                    return Ok(());
                }
                let cost = cost - cost_of(from) + cost_of(haul.to);
                let rank = COST_RANK * cost + if is_novel { 0 } else { STALE_RANK };
                agenda.push(mix(landmarks, rank), rank, Step { parent: node, haul }, budget)
            })?;
        }
        Ok(())
    }
}

/// Tells whether the pair is new.
#[inline]
fn add_pair(seen: &mut [u32], hash: u64) -> bool {
    let index = (hash >> (64 - PAIR_BITS)) as usize;
    let word = &mut seen[index / 32];
    let bit = 1 << (index % 32);
    let is_new = *word & bit == 0;
    *word |= bit;
    is_new
}

/// Its high bits are the best mixed.
#[inline]
fn mix(hash: u64, word: u32) -> u64 {
    (hash.rotate_left(26) ^ (u64::from(word) + 1)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
