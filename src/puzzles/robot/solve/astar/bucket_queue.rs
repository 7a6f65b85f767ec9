//! A priority queue for small whole ranks: one stack for each rank.

use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::paged_vec::PagedVec;

pub struct BucketQueue<T> {
    stacks: Vec<PagedVec<T>>,
    /// No stack before this one has an item.
    lowest: usize,
    length: usize,
}

impl<T: Copy> BucketQueue<T> {
    pub fn new() -> Self {
        BucketQueue { stacks: Vec::new(), lowest: usize::MAX, length: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// No item has a lower rank than this.
    pub fn lowest_rank(&self) -> usize {
        self.lowest
    }

    #[inline]
    pub fn push(&mut self, rank: usize, item: T, budget: &mut Budget) -> Budgeted<()> {
        if self.stacks.len() <= rank {
            self.extend_to(rank, budget)?;
        }
        self.lowest = self.lowest.min(rank);
        self.length += 1;
        self.stacks[rank].push(item, budget)
    }

    #[cold]
    fn extend_to(&mut self, rank: usize, budget: &mut Budget) -> Budgeted<()> {
        while self.stacks.len() <= rank {
            budget.spend(8)?;
            budget.push(&mut self.stacks, PagedVec::new())?;
        }
        Ok(())
    }

    /// The newest item of the lowest rank, unless that is above `last_rank`. The newest is the
    /// deepest, and tends to share an arrangement with the one before.
    #[inline]
    pub fn pop(&mut self, last_rank: usize, budget: &mut Budget) -> Option<(usize, T)> {
        while self.lowest <= last_rank {
            let stack = self.stacks.get_mut(self.lowest)?;
            if let Some(item) = stack.pop() {
                self.length -= 1;
                return Some((self.lowest, item));
            }
            // An exact search never comes back to this rank, so its pages can serve the later ones.
            std::mem::replace(stack, PagedVec::new()).free(budget);
            self.lowest += 1;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn queue_of(items: &[(usize, char)], budget: &mut Budget) -> BucketQueue<char> {
        let mut queue = BucketQueue::new();
        items.iter().for_each(|&(rank, item)| queue.push(rank, item, budget).unwrap());
        queue
    }

    #[test]
    fn the_lowest_rank_comes_first_and_within_it_the_newest() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut queue = queue_of(&[(5, 'a'), (2, 'b'), (40, 'c'), (2, 'd'), (5, 'e')], budget);
        assert_eq!(queue.lowest_rank(), 2);
        let popped: Vec<_> = std::iter::from_fn(|| queue.pop(99, budget)).collect();
        assert_eq!(popped, [(2, 'd'), (2, 'b'), (5, 'e'), (5, 'a'), (40, 'c')]);
        assert!(queue.is_empty());
    }

    #[test]
    fn higher_ranks_wait_and_a_passed_rank_can_fill_again() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut queue = queue_of(&[(1, 'a'), (4, 'b')], budget);
        assert_eq!([queue.pop(3, budget), queue.pop(3, budget)], [Some((1, 'a')), None]);
        assert!(!queue.is_empty());
        queue.push(1, 'c', budget).unwrap();
        assert_eq!([queue.pop(4, budget), queue.pop(4, budget)], [Some((1, 'c')), Some((4, 'b'))]);
    }

    #[test]
    fn a_passed_rank_gives_its_memory_back() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut queue = queue_of(&[(1, 'a')], budget);
        let spare = budget.memory.spare_bytes();
        queue.push(0, 'b', budget).unwrap();
        assert!(budget.memory.spare_bytes() < spare);
        assert_eq!([queue.pop(0, budget), queue.pop(0, budget)], [Some((0, 'b')), None]);
        assert_eq!(budget.memory.spare_bytes(), spare);
    }
}
