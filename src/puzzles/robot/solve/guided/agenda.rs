//! The positions that wait to be expanded, in groups that take turns.
//!
//! Always taking the position that looks best would spend all the time on one set of covered pads that
//! cannot be completed. So each such set is a group, and a group that has had twice the turns ranks as
//! low as one that is a little worse. Within a group, the oldest position is first.

use super::tree::Step;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::astar::BucketQueue;
use crate::puzzles::robot::solve::paged_vec::PagedVec;

/// What it adds to a group's rank that its turns have doubled.
pub const DOUBLING: u32 = 8;

const SLOT_BITS: u32 = 14;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Group {
    hash: u64,
    rank: u32,
    turns: u32,
    /// The ends of its list in `steps`. `first` is `NONE` if it is empty.
    first: u32,
    last: u32,
}

pub struct Agenda {
    /// Each with the index of the next one in its group.
    steps: PagedVec<(Step, u32)>,
    groups: PagedVec<Group>,
    /// The latest group for each hash. A collision starts a group afresh, which only gives it more turns.
    slots: Vec<u32>,
    /// The groups that are not empty.
    queue: BucketQueue<u32>,
}

impl Agenda {
    pub fn new(budget: &mut Budget) -> Budgeted<Agenda> {
        let slots = budget.filled(1 << SLOT_BITS, NONE)?;
        Ok(Agenda { steps: PagedVec::new(), groups: PagedVec::new(), slots, queue: BucketQueue::new() })
    }

    /// Adds a step to the group of this hash, which must depend on the rank. Low ranks come first.
    pub fn push(&mut self, hash: u64, rank: u32, step: Step, budget: &mut Budget) -> Budgeted<()> {
        let slot = &mut self.slots[(hash >> (64 - SLOT_BITS)) as usize];
        if *slot == NONE || self.groups[*slot].hash != hash {
            *slot = self.groups.len();
            self.groups.push(Group { hash, rank, turns: 0, first: NONE, last: NONE }, budget)?;
        }
        let number = *slot;
        let index = self.steps.len();
        self.steps.push((step, NONE), budget)?;
        let group = &mut self.groups[number];
        let last = std::mem::replace(&mut group.last, index);
        if group.first == NONE {
            group.first = index;
            self.enqueue(number, budget)?;
        } else {
            self.steps[last].1 = index;
        }
        budget.spend(12)
    }

    pub fn pop(&mut self, budget: &mut Budget) -> Budgeted<Option<Step>> {
        let Some((_, number)) = self.queue.pop(usize::MAX, budget) else { return Ok(None) };
        let group = &mut self.groups[number];
        let (step, next) = self.steps[group.first];
        group.first = next;
        group.turns += 1;
        if next != NONE {
            self.enqueue(number, budget)?;
        }
        Ok(Some(step))
    }

    fn enqueue(&mut self, number: u32, budget: &mut Budget) -> Budgeted<()> {
        let Group { rank, turns, .. } = self.groups[number];
        self.queue.push((rank + DOUBLING * (turns + 1).ilog2()) as usize, number, budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_group_gets_more_turns_but_not_all_and_keeps_its_order() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut agenda = Agenda::new(budget).unwrap();
        for robot in 0..100 {
            agenda.push(1 << 63, 2 * DOUBLING + 1, Step::root(100 + robot), budget).unwrap();
            agenda.push(1 << 62, 0, Step::root(robot), budget).unwrap();
        }
        let order: Vec<_> =
            std::iter::from_fn(|| agenda.pop(budget).unwrap()).map(|step| step.haul.robot).collect();
        assert_eq!(order[..9], [0, 1, 2, 3, 4, 5, 6, 100, 7]);
        assert!(order.iter().copied().filter(|&robot| robot >= 100).eq(100..200));
        assert_eq!(order.len(), 200);
    }
}
