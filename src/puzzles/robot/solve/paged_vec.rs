//! A list that grows by pages, so that it is never copied and has little unused room.

use crate::puzzles::budget::{Budget, Budgeted, Stop};
use std::ops::{Index, IndexMut};

pub struct PagedVec<T> {
    /// Item `i` is in page `i / PAGE`. Pages past the last item are empty, but still allocated.
    pages: Vec<Vec<T>>,
    length: u32,
}

impl<T: Copy> PagedVec<T> {
    const PAGE: u32 = 256;

    pub fn new() -> Self {
        PagedVec { pages: Vec::new(), length: 0 }
    }

    pub fn len(&self) -> u32 {
        self.length
    }

    #[inline]
    pub fn push(&mut self, item: T, budget: &mut Budget) -> Budgeted<()> {
        let page = (self.length / Self::PAGE) as usize;
        if page == self.pages.len() {
            let new_page = budget.with_capacity(Self::PAGE as usize)?;
            budget.push(&mut self.pages, new_page)?;
        }
        self.length = self.length.checked_add(1).ok_or(Stop::OutOfMemory)?;
        self.pages[page].push(item);
        Ok(())
    }

    /// Keeps the emptied page for the next push.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        self.pages[(self.length / Self::PAGE) as usize].pop()
    }

    pub fn free(self, budget: &mut Budget) {
        let mut pages = self.pages;
        pages.drain(..).for_each(|page| budget.free(page));
        budget.free(pages);
    }
}

impl<T: Copy> Index<u32> for PagedVec<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.pages[(index / Self::PAGE) as usize][(index % Self::PAGE) as usize]
    }
}

impl<T: Copy> IndexMut<u32> for PagedVec<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.pages[(index / Self::PAGE) as usize][(index % Self::PAGE) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_keep_their_order_across_pages() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut items = PagedVec::new();
        (0..600).for_each(|item| items.push(3 * item, budget).unwrap());
        assert_eq!((items.len(), items.pages.len()), (600, 3));
        assert_eq!([0, 255, 256, 599].map(|index| items[index]), [0, 765, 768, 1797]);
        assert!(std::iter::from_fn(|| items.pop()).eq((0..600).rev().map(|item| 3 * item)));
        assert_eq!((items.len(), items.pop()), (0, None));
    }

    #[test]
    fn pages_are_counted_reused_and_given_back() {
        // A vector counts as 24 bytes on every machine.
        let bytes = 2 * 256 * size_of::<u32>() + 8 * 24;
        let budget = &mut Budget::of_bytes(bytes);
        let mut items = PagedVec::new();
        for item in [1_u32, 2] {
            while items.pop().is_some() {}
            for _ in 0..512 {
                items.push(item, budget).unwrap();
            }
            assert_eq!(items.push(9, budget), Err(Stop::OutOfMemory));
            assert_eq!((items.len(), items[511], budget.memory.spare_bytes()), (512, item, 0));
        }
        items.free(budget);
        assert_eq!(budget.memory.spare_bytes(), bytes);
    }
}
