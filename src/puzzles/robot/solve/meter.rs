//! Counting work and memory, so that a search stops at the same point on every machine.

use crate::puzzles::SolveControl;
use std::ops::Index;

/// A unit of work is about one look at a cell, or five nanoseconds.
pub const MILLISECOND: u64 = 200_000;
const POLL_INTERVAL: u64 = MILLISECOND / 2;

/// Why a search stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Memory,
    Work,
    Cancelled,
}

pub type Metered<T> = Result<T, Limit>;

/// Everything that grows with the maze or the search is allocated through a meter.
pub struct Meter<'a> {
    control: &'a SolveControl,
    total_work: u64,
    spent: u64,
    /// Where the current attempt ends.
    deadline: u64,
    next_poll: u64,
    spare_bytes: usize,
}

impl<'a> Meter<'a> {
    pub fn new(control: &'a SolveControl, work: u64) -> Self {
        // Keys, grips and the like are too small to count one by one.
        const SMALL_CHANGE: usize = 2048;
        let spare_bytes = control.memory().saturating_sub(SMALL_CHANGE);
        Meter { control, total_work: work, spent: 0, deadline: work, next_poll: 0, spare_bytes }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Metered<()> {
        self.spent += work as u64;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Metered<()> {
        self.control.report(self.spent, self.total_work);
        if self.control.is_cancelled() {
            return Err(Limit::Cancelled);
        }
        if self.spent >= self.deadline {
            return Err(Limit::Work);
        }
        self.next_poll = self.deadline.min(self.spent + POLL_INTERVAL);
        Ok(())
    }

    /// Gives `job` at most `work` units. What it allocates counts as freed when it returns.
    pub fn attempt<T>(&mut self, work: u64, job: impl FnOnce(&mut Self) -> Metered<T>) -> Metered<T> {
        let outer = (self.deadline, self.spare_bytes);
        self.deadline = self.deadline.min(self.spent.saturating_add(work));
        let result = self.poll().and_then(|()| job(self));
        (self.deadline, self.spare_bytes) = outer;
        result
    }

    pub fn spare_bytes(&self) -> usize {
        self.spare_bytes
    }

    /// Books room for `count` items that the caller is about to allocate.
    pub fn claim<T>(&mut self, count: usize) -> Metered<()> {
        let bytes = count.checked_mul(size_of::<T>());
        self.spare_bytes =
            bytes.and_then(|bytes| self.spare_bytes.checked_sub(bytes)).ok_or(Limit::Memory)?;
        Ok(())
    }

    pub fn free<T>(&mut self, items: Vec<T>) {
        self.spare_bytes += items.capacity() * size_of::<T>();
    }

    pub fn with_capacity<T>(&mut self, capacity: usize) -> Metered<Vec<T>> {
        self.claim::<T>(capacity)?;
        Ok(Vec::with_capacity(capacity))
    }

    pub fn filled<T: Clone>(&mut self, length: usize, value: T) -> Metered<Vec<T>> {
        const BATCH: usize = 1 << 16;
        let mut items = self.with_capacity(length)?;
        while items.len() < length {
            let batch = BATCH.min(length - items.len());
            self.spend(batch / 2)?;
            items.resize(items.len() + batch, value.clone());
        }
        Ok(items)
    }

    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Metered<()> {
        if items.len() == items.capacity() {
            self.grow(items)?;
        }
        items.push(item);
        Ok(())
    }

    /// The old and the new buffer exist side by side for a moment, and both count.
    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>) -> Metered<()> {
        let mut larger = self.with_capacity((2 * items.len()).max(8))?;
        larger.append(items);
        self.free(std::mem::replace(items, larger));
        Ok(())
    }
}

/// A list that grows by pages, so that it is never copied and has little unused room.
pub struct Pile<T> {
    pages: Vec<Vec<T>>,
    length: u32,
}

impl<T: Copy> Pile<T> {
    const PAGE: u32 = 256;

    pub fn new() -> Self {
        Pile { pages: Vec::new(), length: 0 }
    }

    pub fn len(&self) -> u32 {
        self.length
    }

    #[inline]
    pub fn push(&mut self, item: T, meter: &mut Meter) -> Metered<()> {
        let page = (self.length / Self::PAGE) as usize;
        if page == self.pages.len() {
            let fresh = meter.with_capacity(Self::PAGE as usize)?;
            meter.push(&mut self.pages, fresh)?;
        }
        self.length = self.length.checked_add(1).ok_or(Limit::Memory)?;
        self.pages[page].push(item);
        Ok(())
    }

    /// Keeps the emptied page for the next push.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        self.pages[(self.length / Self::PAGE) as usize].pop()
    }

    pub fn free(self, meter: &mut Meter) {
        let mut pages = self.pages;
        pages.drain(..).for_each(|page| meter.free(page));
        meter.free(pages);
    }
}

impl<T: Copy> Index<u32> for Pile<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.pages[(index / Self::PAGE) as usize][(index % Self::PAGE) as usize]
    }
}
