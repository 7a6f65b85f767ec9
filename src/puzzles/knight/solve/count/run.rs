//! Runs the turns of [`super::frontier`] within a memory budget.
//!
//! Each turn maps a list of states, each with the number of ways to reach it, to the next list.
//! If that would grow too long, the turn stops part-way. What it has made is counted to the end
//! first, and the rest of its input afterwards. Equal states from different parts are then not
//! merged, which costs time but not exactness.

use super::frontier::{self, State};
use super::ordering;
use crate::puzzles::SolveControl;
use crate::puzzles::budget::{Budgeted, Stop};
use crate::puzzles::knight::solve::graph::Graph;
use rustc_hash::FxHashMap;

/// What a state costs at worst: in a table that has just doubled.
const BYTES_PER_STATE: usize = 60;
/// With room for fewer states, hardly any would be merged.
const LEAST_ROOM: usize = 1000;
/// The states are spread over many tables, so that none takes long to grow.
const TABLES: usize = 251;
/// What a table costs besides its states: its header and its first few buckets.
const BYTES_PER_TABLE: usize = 150;

/// A state in two halves, which spares the padding of a `u128`.
type PackedState = [u64; 2];

fn key(state: State) -> PackedState {
    [state.0 as u64, (state.0 >> 64) as u64]
}

/// States, each with the number of ways to reach it.
type List = Vec<(PackedState, u64)>;

fn list_bytes(list: &List) -> usize {
    list.capacity() * size_of::<(PackedState, u64)>()
}

/// States that wait for a turn.
struct Batch {
    turn: usize,
    lists: Vec<List>,
    /// Its share of all work, for the progress report.
    share: f64,
}

impl Batch {
    fn len(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    /// With the lists' headers, which add up when many small batches wait.
    fn bytes(&self) -> usize {
        self.lists.capacity() * size_of::<List>() + self.lists.iter().map(list_bytes).sum::<usize>()
    }
}

/// The graph has at most 64 squares.
pub fn count_cycles(graph: &Graph, control: &SolveControl) -> Budgeted<u64> {
    let order = ordering::order(graph);
    let (first, turns) = frontier::plan(graph, &order).ok_or(Stop::OutOfMemory)?;
    let mut waiting = vec![Batch { turn: 0, lists: vec![vec![(key(first), 1)]], share: 1.0 }];
    let mut cycles = 0;
    let mut progress = 0.0;
    while let Some(mut batch) = waiting.pop() {
        let Some(turn) = turns.get(batch.turn) else { continue };
        let before = batch.len();
        let table_count = if before < LEAST_ROOM { 1 } else { TABLES };
        let mut held =
            table_count * BYTES_PER_TABLE + batch.bytes() + waiting.iter().map(Batch::bytes).sum::<usize>();
        let room = |held: usize| control.memory().saturating_sub(held) / BYTES_PER_STATE;
        if room(held) < LEAST_ROOM {
            return Err(Stop::OutOfMemory);
        }
        let mut tables = vec![FxHashMap::<PackedState, u64>::default(); table_count];
        let mut made = 0;
        while let Some(mut list) = batch.lists.pop() {
            if control.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            let room = room(held);
            let bytes = list_bytes(&list);
            while let Some(([low, high], ways)) = list.pop_if(|_| made < room) {
                cycles += ways
                    * turn.choose(State(u128::from(high) << 64 | u128::from(low)), &mut |state| {
                        let table = (turn.family(state) % tables.len() as u64) as usize;
                        let total = tables[table].entry(key(state)).or_default();
                        // Every state has at least one way to it, so a total of 0 is a new entry.
                        made += usize::from(*total == 0);
                        *total += ways;
                    });
            }
            if !list.is_empty() {
                list.shrink_to_fit();
                batch.lists.push(list);
                break;
            }
            held -= bytes;
        }
        let taken = batch.share * (1.0 - batch.len() as f64 / before.max(1) as f64);
        let spent = taken / (turns.len() - batch.turn) as f64;
        progress += spent;
        control.report((progress * 1000.0) as u64, 1000);
        let lists = tables.into_iter().map(Vec::from_iter).collect();
        let next = Batch { turn: batch.turn + 1, lists, share: taken - spent };
        batch.share -= taken;
        // The later turn goes on top, so at most one batch of each turn ever waits.
        waiting.extend([batch, next].into_iter().filter(|batch| batch.len() > 0));
    }
    Ok(cycles)
}
