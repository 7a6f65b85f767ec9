//! Runs the steps of [`super::frontier`] within a memory budget.
//!
//! Each step turns a list of states, each with the number of ways to reach it, into the next list.
//! If that would grow too long, the step stops part-way. What it has made is counted to the end
//! first, and the rest of its input afterwards. Equal states from different parts are then not
//! merged, which costs time but not exactness.

use super::frontier::{self, State};
use super::graph::Graph;
use super::sweep;
use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::{Message, input, knight::solver as text};
use rustc_hash::FxHashMap;

/// What a state costs at worst: in a table that has just doubled.
const BYTES_PER_STATE: usize = 60;
/// With room for fewer states, hardly any would be merged.
const LEAST_ROOM: usize = 1000;
/// The states are spread over many tables, so that none takes long to grow.
const TABLES: usize = 251;

/// A state in two halves, which spares the padding of a `u128`.
type Key = [u64; 2];

fn key(state: State) -> Key {
    [state.0 as u64, (state.0 >> 64) as u64]
}

/// States that wait for a step.
struct Batch {
    turn: usize,
    lists: Vec<Vec<(Key, u64)>>,
    /// Its share of all work, for the progress report.
    share: f64,
}

impl Batch {
    fn len(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }
}

/// The graph has at most 64 squares.
pub fn count_cycles(graph: &Graph, control: &SolveControl) -> Result<u64, Message> {
    let (cancelled, out_of_memory) =
        (|| msg!(input::CANCELLED), || msg!(text::MEMORY_LIMIT, control.memory() >> 20));
    let order = sweep::order(graph, control).ok_or_else(cancelled)?;
    let (first, steps) = frontier::plan(graph, &order).ok_or_else(out_of_memory)?;
    let mut waiting = vec![Batch { turn: 0, lists: vec![vec![(key(first), 1)]], share: 1.0 }];
    let (mut cycles, mut progress) = (0, 0.0);
    while let Some(mut batch) = waiting.pop() {
        let Some(step) = steps.get(batch.turn) else { continue };
        let before = batch.len();
        let mut held = before + waiting.iter().map(Batch::len).sum::<usize>();
        let room =
            |held: usize| control.memory().saturating_sub(held * size_of::<(Key, u64)>()) / BYTES_PER_STATE;
        if room(held) < LEAST_ROOM {
            return Err(out_of_memory());
        }
        let mut tables = vec![FxHashMap::<Key, u64>::default(); if before < LEAST_ROOM { 1 } else { TABLES }];
        let mut made = 0;
        while let Some(mut list) = batch.lists.pop() {
            if control.is_cancelled() {
                return Err(cancelled());
            }
            let (room, length) = (room(held), list.len());
            while let Some(([low, high], ways)) = list.pop_if(|_| made < room) {
                cycles += ways
                    * step.choose(State(u128::from(high) << 64 | u128::from(low)), &mut |state| {
                        let table = (step.family(state) % tables.len() as u64) as usize;
                        let total = tables[table].entry(key(state)).or_default();
                        made += usize::from(*total == 0);
                        *total += ways;
                    });
            }
            if !list.is_empty() {
                list.shrink_to_fit();
                batch.lists.push(list);
                break;
            }
            held -= length;
        }
        let taken = batch.share * (1.0 - batch.len() as f64 / before.max(1) as f64);
        let spent = taken / (steps.len() - batch.turn) as f64;
        progress += spent;
        control.report((progress * 1000.0) as u64, 1000);
        let lists = tables.into_iter().map(Vec::from_iter).collect();
        let next = Batch { turn: batch.turn + 1, lists, share: taken - spent };
        batch.share -= taken;
        waiting.extend([batch, next].into_iter().filter(|batch| batch.len() > 0));
    }
    Ok(cycles)
}
