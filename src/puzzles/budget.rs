//! Limits on a solver's work and memory. Both are counted, not measured, so that where a solver
//! stops does not depend on the speed or the load of the machine.

use super::control::{Cancelled, SolveControl};

/// Why a solver stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    OutOfWork,
    OutOfMemory,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Stop {
        Stop::Cancelled
    }
}

pub type Budgeted<T> = Result<T, Stop>;

/// When a [`WorkBudget`] looks at its limit and its control. Generators drop the candidates that run
/// out of work, so a change to a solver's polling, or to its units, can change seeded levels.
#[derive(Clone, Copy, Debug)]
pub struct Polling {
    /// The work between two polls.
    pub interval: u64,
    /// Whether work stops as soon as it reaches the limit, rather than at the first poll past it.
    pub stops_at_limit: bool,
    /// The work that is reported as all of it.
    pub full_progress: u64,
}

/// Counts work, in units that each solver chooses.
pub struct WorkBudget<'a> {
    control: &'a SolveControl,
    polling: Polling,
    spent: u64,
    /// The value of `spent` at which the innermost `with_limit` ends.
    limit: u64,
    next_poll: u64,
}

impl<'a> WorkBudget<'a> {
    pub fn new(control: &'a SolveControl, limit: u64, polling: Polling) -> Self {
        WorkBudget { control, polling, spent: 0, limit, next_poll: 0 }
    }

    pub fn control(&self) -> &'a SolveControl {
        self.control
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Budgeted<()> {
        self.spent += work as u64;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    /// A poll that fails stays due, so the next `spend` checks again, against the limit of that time.
    #[cold]
    fn poll(&mut self) -> Budgeted<()> {
        self.control.poll(self.spent, self.polling.full_progress)?;
        if self.is_used_up() {
            return Err(Stop::OutOfWork);
        }
        self.next_poll = self.spent + self.polling.interval;
        if self.polling.stops_at_limit {
            self.next_poll = self.next_poll.min(self.limit);
        }
        Ok(())
    }

    fn is_used_up(&self) -> bool {
        if self.polling.stops_at_limit { self.spent >= self.limit } else { self.spent > self.limit }
    }

    /// Allows at most `work` more, and returns the limit to go back to.
    fn lower_limit(&mut self, work: u64) -> u64 {
        let outer = self.limit;
        self.limit = outer.min(self.spent.saturating_add(work));
        outer
    }

    /// Lets `job` do at most `work` units. `None` if that was too little, but the budget has more.
    pub fn try_with_limit<T>(
        &mut self,
        work: u64,
        job: impl FnOnce(&mut Self) -> Budgeted<T>,
    ) -> Budgeted<Option<T>> {
        let outer = self.lower_limit(work);
        let result = job(self);
        self.limit = outer;
        match result {
            Err(Stop::OutOfWork) if !self.is_used_up() => Ok(None),
            result => result.map(Some),
        }
    }
}

/// Counts the bytes that a solver may still allocate.
#[derive(Clone, Copy)]
pub struct MemoryBudget {
    spare_bytes: usize,
}

impl MemoryBudget {
    /// Kept back for allocations that are too small to count one by one.
    const UNCOUNTED_BYTES: usize = 2048;

    pub fn new(bytes: usize) -> Self {
        MemoryBudget { spare_bytes: bytes.saturating_sub(Self::UNCOUNTED_BYTES) }
    }

    pub fn spare_bytes(&self) -> usize {
        self.spare_bytes
    }

    /// An item that owns memory, such as a vector, is made of words. They count as eight bytes on
    /// every machine, so that a search stops at the same place on 32 bits as on 64.
    const fn bytes_of<T>() -> usize {
        if std::mem::needs_drop::<T>() { size_of::<T>() / size_of::<usize>() * 8 } else { size_of::<T>() }
    }

    /// Counts `count` items that the caller is about to allocate.
    pub fn claim<T>(&mut self, count: usize) -> Budgeted<()> {
        let bytes = count.checked_mul(Self::bytes_of::<T>());
        self.spare_bytes =
            bytes.and_then(|bytes| self.spare_bytes.checked_sub(bytes)).ok_or(Stop::OutOfMemory)?;
        Ok(())
    }

    fn release<T>(&mut self, count: usize) {
        self.spare_bytes += count * Self::bytes_of::<T>();
    }
}

/// Both budgets, for a solver whose memory grows with its search. It allocates through these methods.
pub struct Budget<'a> {
    work: WorkBudget<'a>,
    pub memory: MemoryBudget,
}

impl<'a> Budget<'a> {
    /// The memory is that of the work's control.
    pub fn new(work: WorkBudget<'a>) -> Self {
        Budget { memory: MemoryBudget::new(work.control.memory()), work }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Budgeted<()> {
        self.work.spend(work)
    }

    /// The work up to the innermost limit.
    pub fn work_left(&self) -> u64 {
        self.work.limit.saturating_sub(self.work.spent)
    }

    /// Like [`Budget::scope`], but lets `job` do at most `work` units.
    pub fn with_limit<T>(&mut self, work: u64, job: impl FnOnce(&mut Self) -> Budgeted<T>) -> Budgeted<T> {
        let outer = (self.work.lower_limit(work), self.memory);
        // The poll brings the next one forward to the lower limit.
        let result = self.work.poll().and_then(|()| job(self));
        (self.work.limit, self.memory) = outer;
        result
    }

    /// What `job` allocates counts as freed when it returns. Whoever keeps some of it claims it again.
    pub fn scope<T>(&mut self, job: impl FnOnce(&mut Self) -> Budgeted<T>) -> Budgeted<T> {
        self.with_limit(u64::MAX, job)
    }

    /// The whole capacity of `items` must have been claimed.
    pub fn free<T>(&mut self, items: Vec<T>) {
        self.memory.release::<T>(items.capacity());
    }

    pub fn with_capacity<T>(&mut self, capacity: usize) -> Budgeted<Vec<T>> {
        self.memory.claim::<T>(capacity)?;
        Ok(Vec::with_capacity(capacity))
    }

    /// Fills in batches, so that even a huge table can be cancelled.
    pub fn filled<T: Clone>(&mut self, length: usize, value: T) -> Budgeted<Vec<T>> {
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
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Budgeted<()> {
        if items.len() == items.capacity() {
            self.grow(items)?;
        }
        items.push(item);
        Ok(())
    }

    /// The old and the new buffer exist side by side for a moment, and both count.
    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>) -> Budgeted<()> {
        let mut larger = self.with_capacity((2 * items.len()).max(8))?;
        larger.append(items);
        self.free(std::mem::replace(items, larger));
        Ok(())
    }
}

#[cfg(test)]
impl Budget<'static> {
    /// Unlimited work, and exactly so many spare bytes.
    pub fn of_bytes(spare_bytes: usize) -> Self {
        static CONTROL: std::sync::LazyLock<SolveControl> = std::sync::LazyLock::new(SolveControl::default);
        let polling = Polling { interval: 1000, stops_at_limit: true, full_progress: 1 };
        Budget { work: WorkBudget::new(&CONTROL, u64::MAX, polling), memory: MemoryBudget { spare_bytes } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(control: &SolveControl, limit: u64, stops_at_limit: bool) -> WorkBudget<'_> {
        WorkBudget::new(control, limit, Polling { interval: 10, stops_at_limit, full_progress: 100 })
    }

    fn use_up(budget: &mut WorkBudget) -> Budgeted<()> {
        loop {
            budget.spend(1)?;
        }
    }

    #[test]
    fn work_stops_at_the_limit_or_at_the_first_poll_past_it() {
        // Polls fall at 1, 11, 21 and so on.
        for (limit, stops_at_limit, spent) in
            [(25, true, 25), (25, false, 31), (21, true, 21), (21, false, 31)]
        {
            let control = SolveControl::default();
            let mut budget = work(&control, limit, stops_at_limit);
            assert_eq!(use_up(&mut budget), Err(Stop::OutOfWork));
            assert_eq!((budget.spent, u64::from(control.permille())), (spent, 10 * spent));
            assert_eq!(budget.spend(0), Err(Stop::OutOfWork));
        }
    }

    #[test]
    fn cancelling_shows_at_the_next_poll() {
        let control = SolveControl::default();
        let mut budget = work(&control, 100, true);
        assert_eq!(budget.spend(1), Ok(()));
        control.cancel();
        assert_eq!(budget.try_with_limit(50, use_up), Err(Stop::Cancelled));
        assert_eq!(budget.spent, 11);
    }

    #[test]
    fn running_out_of_a_share_is_no_error_while_the_whole_lasts() {
        let control = SolveControl::default();
        let mut budget = work(&control, 50, false);
        assert_eq!((budget.try_with_limit(15, use_up), budget.spent), (Ok(None), 21));
        assert_eq!(budget.try_with_limit(15, |budget| budget.spend(5)), Ok(Some(())));
        assert_eq!((budget.try_with_limit(1000, use_up), budget.spent), (Err(Stop::OutOfWork), 56));
    }

    #[test]
    fn a_limited_job_keeps_its_work_spent_and_gives_its_memory_back() {
        let control = SolveControl::with_memory(MemoryBudget::UNCOUNTED_BYTES + 100);
        let mut budget = Budget::new(work(&control, 50, true));
        assert_eq!(budget.spend(2), Ok(()));
        let result = budget.with_limit(3, |budget| {
            budget.memory.claim::<u32>(20)?;
            assert_eq!(budget.memory.spare_bytes(), 20);
            use_up(&mut budget.work)
        });
        assert_eq!((result, budget.work.spent, budget.memory.spare_bytes()), (Err(Stop::OutOfWork), 5, 100));
        assert_eq!(budget.scope(|budget| use_up(&mut budget.work)), Err(Stop::OutOfWork));
        assert_eq!(budget.work.spent, 50);
    }

    #[test]
    fn a_refused_claim_takes_nothing() {
        let memory = &mut MemoryBudget { spare_bytes: 40 };
        assert_eq!(memory.claim::<u32>(11), Err(Stop::OutOfMemory));
        assert_eq!(memory.claim::<u32>(usize::MAX / 4 + 2), Err(Stop::OutOfMemory));
        assert_eq!((memory.claim::<u32>(10), memory.spare_bytes()), (Ok(()), 0));
        assert_eq!(MemoryBudget::new(5).spare_bytes(), 0);
    }

    #[test]
    fn growing_needs_room_for_both_buffers() {
        for (bytes, length, spare) in [(8 + 16, 16, 8), (8 + 15, 8, 15)] {
            let mut budget = Budget::of_bytes(bytes);
            let mut items = Vec::new();
            while budget.push(&mut items, 7_u8).is_ok() {}
            assert_eq!((&items, budget.memory.spare_bytes()), (&vec![7; length], spare));
            budget.free(items);
            assert_eq!(budget.memory.spare_bytes(), bytes);
        }
    }

    #[test]
    fn filling_costs_work_and_memory() {
        let mut budget = Budget::of_bytes(300_000);
        assert_eq!(budget.filled(100_000, 9_u16), Ok(vec![9; 100_000]));
        assert_eq!((budget.work.spent, budget.memory.spare_bytes()), (50_000, 100_000));
    }
}
