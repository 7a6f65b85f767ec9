//! A priority queue for small whole ranks: one stack for each rank.

use super::meter::{Meter, Metered, Pile};

pub struct Frontier<T> {
    stacks: Vec<Pile<T>>,
    /// No stack before this one has an item.
    lowest: usize,
    length: usize,
}

impl<T: Copy> Frontier<T> {
    pub fn new() -> Self {
        Frontier { stacks: Vec::new(), lowest: usize::MAX, length: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// No item has a lower rank than this.
    pub fn lowest_rank(&self) -> usize {
        self.lowest
    }

    #[inline]
    pub fn push(&mut self, rank: usize, item: T, meter: &mut Meter) -> Metered<()> {
        if self.stacks.len() <= rank {
            self.extend_to(rank, meter)?;
        }
        self.lowest = self.lowest.min(rank);
        self.length += 1;
        self.stacks[rank].push(item, meter)
    }

    #[cold]
    fn extend_to(&mut self, rank: usize, meter: &mut Meter) -> Metered<()> {
        while self.stacks.len() <= rank {
            meter.spend(8)?;
            meter.push(&mut self.stacks, Pile::new())?;
        }
        Ok(())
    }

    /// The newest item of the lowest rank, unless that is above `last_rank`. The newest is the
    /// deepest, and tends to share a sheet with the one before.
    #[inline]
    pub fn pop(&mut self, last_rank: usize, meter: &mut Meter) -> Option<(usize, T)> {
        while self.lowest <= last_rank {
            let stack = self.stacks.get_mut(self.lowest)?;
            if let Some(item) = stack.pop() {
                self.length -= 1;
                return Some((self.lowest, item));
            }
            std::mem::replace(stack, Pile::new()).free(meter);
            self.lowest += 1;
        }
        None
    }
}
