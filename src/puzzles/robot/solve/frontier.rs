//! A priority queue for small whole ranks: one stack for each rank.

use super::meter::{Meter, Metered, Pile};

pub struct Frontier<T> {
    stacks: Vec<Pile<T>>,
    /// No stack before this one has an item.
    lowest: usize,
}

impl<T: Copy> Frontier<T> {
    pub fn new() -> Self {
        Frontier { stacks: Vec::new(), lowest: 0 }
    }

    #[inline]
    pub fn push(&mut self, rank: usize, item: T, meter: &mut Meter) -> Metered<()> {
        while self.stacks.len() <= rank {
            meter.spend(4)?;
            meter.push(&mut self.stacks, Pile::new())?;
        }
        self.lowest = self.lowest.min(rank);
        self.stacks[rank].push(item, meter)
    }

    /// The newest item of the lowest rank. That is the deepest, and tends to share a sheet with
    /// the one before.
    #[inline]
    pub fn pop(&mut self, meter: &mut Meter) -> Option<(usize, T)> {
        loop {
            let stack = self.stacks.get_mut(self.lowest)?;
            if let Some(item) = stack.pop() {
                return Some((self.lowest, item));
            }
            std::mem::replace(stack, Pile::new()).free(meter);
            self.lowest += 1;
        }
    }
}
