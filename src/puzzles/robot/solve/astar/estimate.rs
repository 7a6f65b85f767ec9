//! A lower bound on the moves that are left.
//!
//! Imagine that the robot can stop anywhere, that boxes pass through each other, that the floor is
//! plain, and that moving with empty hands is free. A box then needs a number of grabs, slides and
//! drops to reach a pad that depends on the walls alone, and is looked up in a table. No move serves
//! two boxes, so the cheapest pairing of boxes with pads bounds the real game. One move lowers the
//! bound by at most one, which lets the search settle each position once.

use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Cell, Grip};
use crate::puzzles::robot::solve::paged_vec::PagedVec;
use crate::puzzles::robot::solve::problem::Problem;

/// A bound of this or more means that the position is lost. Two of them add up without overflow.
pub const UNSOLVABLE: u32 = 1 << 30;
/// Pairing takes time exponential in the pads, so more than these share one table: the nearest pad's.
const MOST_PAIRED: usize = 6;
const UNREACHED: u8 = u8::MAX;

pub struct Estimate {
    /// The moves that a box needs, by cell, then stance (each grip, then loose), then target.
    costs: Vec<u8>,
    stances: usize,
    /// Each pad is a target, or else all of them together are one.
    targets: usize,
    pads: usize,
}

impl Estimate {
    pub fn new(problem: &Problem, budget: &mut Budget) -> Budgeted<Estimate> {
        let stances = problem.board.grips().len() + 1;
        let pads = problem.pads.len();
        let table = problem.board.len() * stances;
        let is_paired = pads <= MOST_PAIRED && table * pads <= budget.memory.spare_bytes() / 4;
        let targets = if is_paired { pads } else { 1 };
        let mut estimate =
            Estimate { costs: budget.filled(table * targets, UNREACHED)?, stances, targets, pads };
        for (target, pads) in problem.pads.chunks(pads.checked_div(targets).unwrap_or(1)).enumerate() {
            budget.scope(|budget| estimate.fill_table(problem, target, pads, budget))?;
        }
        Ok(estimate)
    }

    /// Fills one target's table by a breadth-first search backwards from its pads.
    fn fill_table(
        &mut self,
        problem: &Problem,
        target: usize,
        pads: &[Cell],
        budget: &mut Budget,
    ) -> Budgeted<()> {
        let board = &problem.board;
        let loose = self.stances - 1;
        let mut layer = PagedVec::new();
        let mut next = PagedVec::new();
        for &pad in pads {
            let index = self.index(pad, loose) + target;
            self.costs[index] = 0;
            layer.push((pad, loose as u8), budget)?;
        }
        let mut cost: u8 = 0;
        while layer.len() > 0 {
            // A cost that is capped to fit a byte is still a lower bound.
            cost = (cost + 1).min(UNREACHED - 1);
            while let Some((cell, stance)) = layer.pop() {
                // Tells whether a slide needs to look beyond this cell. One from an earlier
                // layer has slides of its own, which cover the rest of the line.
                let mut reach = |cell: Cell, stance: usize| -> Budgeted<bool> {
                    budget.spend(4)?;
                    let index = self.index(cell, stance) + target;
                    let known = self.costs[index];
                    if known == UNREACHED {
                        self.costs[index] = cost;
                        next.push((cell, stance as u8), budget)?;
                    }
                    Ok(known == UNREACHED || (known == cost && cost < UNREACHED - 1))
                };
                let grip = Grip::from(stance);
                if grip == loose {
                    for grip in (0..loose).filter(|&grip| board.fits(cell, grip)) {
                        reach(cell, grip)?;
                    }
                    continue;
                }
                reach(cell, loose)?;
                for step in Direction::ALL.map(|direction| board.step(direction)) {
                    let mut along = cell.wrapping_add_signed(step);
                    while board.fits(along, grip) && reach(along, grip)? {
                        along = along.wrapping_add_signed(step);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(())
    }

    #[inline]
    fn index(&self, cell: Cell, stance: usize) -> usize {
        (cell as usize * self.stances + stance) * self.targets
    }

    #[inline]
    fn costs(&self, cell: Cell, stance: usize) -> impl Iterator<Item = u32> {
        let costs = self.costs[self.index(cell, stance)..][..self.targets].iter();
        costs.map(|&cost| if cost == UNREACHED { UNSOLVABLE } else { cost.into() })
    }

    pub fn summary_length(&self) -> usize {
        self.targets + 1
    }

    /// The work of [`Estimate::summarise`].
    pub fn summary_work(&self, boxes: usize) -> usize {
        boxes * (self.targets << self.targets) / 2 + 2 * boxes
    }

    /// Appends what the loose `boxes` need to cover every pad, and then for each target what they
    /// need if one more box takes care of that target.
    pub fn summarise(&self, boxes: &[Cell], summary: &mut Vec<u32>) {
        let loose = self.stances - 1;
        if self.targets < self.pads {
            // Boxes may share their nearest pad here, which only lowers the bound.
            let mut boxes_by_cost = [0; UNREACHED as usize + 1];
            boxes
                .iter()
                .for_each(|&cell| boxes_by_cost[usize::from(self.costs[self.index(cell, loose)])] += 1);
            return summary.extend([self.pads, self.pads - 1].map(|count| cheapest(&boxes_by_cost, count)));
        }
        let all = (1 << self.targets) - 1;
        // For each set of pads, the least cost of covering it with the boxes so far.
        let mut by_pads = [UNSOLVABLE; 1 << MOST_PAIRED];
        by_pads[0] = 0;
        for &cell in boxes {
            // Downwards, so that a box is not used twice.
            for covered in (0..all).rev() {
                let so_far = by_pads[covered];
                if so_far < UNSOLVABLE {
                    for (pad, cost) in self.costs(cell, loose).enumerate() {
                        let more = &mut by_pads[covered | 1 << pad];
                        *more = (*more).min(so_far + cost);
                    }
                }
            }
        }
        summary.push(by_pads[all]);
        summary.extend((0..self.targets).map(|pad| by_pads[all ^ 1 << pad]));
    }

    /// The bound while a box is held at `load`, given the summary of the others.
    #[inline]
    pub fn holding(&self, summary: &[u32], load: Cell, grip: Grip) -> u32 {
        // Either the held box goes to a pad, or it is a spare and is only dropped.
        self.with_box(summary, load, grip).min(summary[0] + 1)
    }

    /// The bound once that box is dropped.
    #[inline]
    pub fn dropped(&self, summary: &[u32], load: Cell) -> u32 {
        self.with_box(summary, load, self.stances - 1).min(summary[0])
    }

    #[inline]
    fn with_box(&self, summary: &[u32], cell: Cell, stance: usize) -> u32 {
        self.costs(cell, stance)
            .zip(&summary[1..])
            .fold(UNSOLVABLE, |best, (cost, rest)| best.min(cost + rest))
    }
}

/// The total cost of the `count` cheapest boxes.
fn cheapest(boxes_by_cost: &[usize], mut count: usize) -> u32 {
    let mut total = 0;
    for (cost, &boxes) in boxes_by_cost[..UNREACHED.into()].iter().enumerate() {
        total += cost * boxes.min(count);
        count -= boxes.min(count);
        if count == 0 {
            return total as u32;
        }
    }
    UNSOLVABLE
}
