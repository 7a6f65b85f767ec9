//! Counts the cycles through all nodes of a small graph by dynamic programming over a frontier.
//!
//! The nodes choose their edges one after another. The *frontier* is the later nodes that are next
//! to an earlier one. All that matters of the choices so far is, for each frontier node, whether it
//! has no edge, both, or is the end of a chain, and then where that chain's other end is. Choices
//! that agree in this are counted together, as one [`State`].

use super::graph::{Graph, Node};
use super::sweep;
use crate::msg;
use crate::puzzles::Effort;
use crate::text::{Message, input, knight_solver as text};
use rustc_hash::FxHashMap;

/// The most nodes on the frontier, and the bits for each.
const SLOTS: usize = 25;
const BITS: u32 = 5;
/// A slot holds one of these, or else 1 + the slot at the other end of its chain.
const BARE: u32 = 0;
const FULL: u32 = (1 << BITS) - 1;
/// The lowest bit of every slot.
const LOW_BITS: u128 = ((1 << (SLOTS as u32 * BITS)) - 1) / FULL as u128;

/// A table's entry with its share of the empty ones.
const BYTES_PER_STATE: usize = 38;
/// The most states that one can lead to: two edges out of eight moves and a hub.
const CHOICES: usize = 36;

type Slot = u32;

fn bit(slot: Slot) -> u128 {
    1 << (slot * BITS)
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct State(u128);

impl State {
    fn get(self, slot: Slot) -> u32 {
        (self.0 >> (slot * BITS)) as u32 & FULL
    }

    fn with(self, slot: Slot, value: u32) -> State {
        State(self.0 ^ (u128::from(self.get(slot) ^ value) << (slot * BITS)))
    }

    fn far_end(self, slot: Slot) -> Slot {
        self.get(slot).checked_sub(1).unwrap_or(slot)
    }

    /// How many more edges the node needs.
    fn need(self, slot: Slot) -> u32 {
        let value = self.get(slot);
        u32::from(value != FULL) + u32::from(value == BARE)
    }

    /// Adds an edge that closes no cycle.
    fn join(self, a: Slot, b: Slot) -> State {
        let (one_end, other_end) = (self.far_end(a), self.far_end(b));
        self.with(a, FULL).with(b, FULL).with(one_end, other_end + 1).with(other_end, one_end + 1)
    }

    /// The [`bit`] of each full slot.
    fn full_slots(self) -> u128 {
        let pairs = self.0 & (self.0 >> 1);
        pairs & (pairs >> 2) & (self.0 >> 4) & LOW_BITS
    }
}

/// A frontier square that could run out of neighbours.
struct Watch {
    slot: Slot,
    is_left: bool,
    /// Its later neighbours: the bits of those on the frontier, and the number of the others.
    near: u128,
    beyond: u32,
}

/// One node's turn to choose.
struct Step {
    slot: Slot,
    onward: Vec<Slot>,
    watches: Vec<Watch>,
    /// The hub, if any, for the right squares and for the left ones.
    hubs: [Option<Slot>; 2],
    /// The state in which every node has both edges, once the frontier has reached all nodes.
    finished: Option<State>,
}

impl Step {
    /// Hands `emit` each state that the node's choice can lead to. Returns how many choices finish
    /// the cycle.
    fn choose(&self, state: State, emit: &mut impl FnMut(State)) -> u64 {
        self.choose_among(&self.onward, state, emit)
    }

    fn choose_among(&self, onward: &[Slot], state: State, emit: &mut impl FnMut(State)) -> u64 {
        if state.get(self.slot) == FULL {
            if self.is_viable(state) {
                emit(state.with(self.slot, BARE));
            }
            return 0;
        }
        let mut cycles = 0;
        for (index, &next) in onward.iter().enumerate().filter(|&(_, &next)| state.get(next) != FULL) {
            cycles += match state.far_end(self.slot) == next {
                true => u64::from(Some(state.with(self.slot, FULL).with(next, FULL)) == self.finished),
                false => self.choose_among(&onward[index + 1..], state.join(self.slot, next), emit),
            };
        }
        cycles
    }

    /// Whether the squares that are short of neighbours are few enough to be ends of the tour.
    fn is_viable(&self, state: State) -> bool {
        let free = !state.full_slots();
        let mut shortage = [0; 2];
        for watch in &self.watches {
            let near = watch.near & free;
            let supply = watch.beyond + u32::from(near != 0) + u32::from(near & near.wrapping_sub(1) != 0);
            shortage[usize::from(watch.is_left)] += state.need(watch.slot).saturating_sub(supply);
        }
        (0..2).all(|side| shortage[side] <= self.hubs[side].map_or(0, |hub| state.need(hub)))
    }
}

/// Gives each frontier node a slot, and uses the slot again when the node has had its turn.
struct Slots {
    of_node: Vec<Option<Slot>>,
    free: Vec<Slot>,
}

impl Slots {
    fn claim(&mut self, node: Node) -> Option<Slot> {
        self.of_node[node] = self.of_node[node].or_else(|| self.free.pop());
        self.of_node[node]
    }
}

/// The first state and the steps, unless the frontier gets too wide.
fn plan(graph: &Graph) -> Option<(State, Vec<Step>)> {
    let mut slots =
        Slots { of_node: vec![None; graph.node_count()], free: (0..SLOTS as Slot).rev().collect() };
    let mut first = State(0);
    for &link in &graph.links {
        let [left, right] = graph.ends(link);
        first = first.join(slots.claim(left)?, slots.claim(right)?);
    }
    let neighbours =
        |node| graph.around(node).filter(|(_, edge)| !graph.links.contains(edge)).map(|(next, _)| next);
    let mut hubs = [None; 2];
    for hub in (graph.cells.len()..graph.node_count()).filter(|&node| neighbours(node).next().is_some()) {
        hubs[usize::from(!graph.is_left(hub))] = Some(slots.claim(hub)?);
    }
    let order = sweep::order(graph);
    let mut steps = Vec::new();
    for (turn, &node) in order.iter().enumerate() {
        let later = &order[turn + 1..];
        let slot = slots.claim(node)?;
        let onward = neighbours(node).filter(|&next| !graph.is_square(next) || later.contains(&next));
        let onward = onward.map(|next| slots.claim(next)).collect::<Option<_>>()?;
        let watches = later.iter().filter_map(|&square| {
            let mut watch =
                Watch { slot: slots.of_node[square]?, is_left: graph.is_left(square), near: 0, beyond: 0 };
            for next in neighbours(square).filter(|next| later.contains(next)) {
                match slots.of_node[next] {
                    Some(slot) => watch.near |= bit(slot),
                    None => watch.beyond += 1,
                }
            }
            (watch.beyond < 2).then_some(watch)
        });
        let watches = watches.collect();
        let mut unfinished = order[turn..].iter().copied().chain(graph.cells.len()..graph.node_count());
        let finished =
            unfinished.try_fold(State(0), |state, node| Some(state.with(slots.of_node[node]?, FULL)));
        steps.push(Step { slot, onward, watches, hubs, finished });
        slots.free.push(slot);
    }
    Some((first, steps))
}

/// The graph has at most 64 squares.
pub fn count_cycles(graph: &Graph, effort: &Effort) -> Result<u64, Message> {
    let out_of_memory = || msg!(text::MEMORY_LIMIT, effort.memory() >> 20);
    let (first, steps) = plan(graph).ok_or_else(out_of_memory)?;
    let mut states = FxHashMap::from_iter([(first.0, 1u64)]);
    let mut cycles = 0;
    for (turn, step) in steps.iter().enumerate() {
        effort.report(turn as u64, steps.len() as u64);
        let mut next: FxHashMap<u128, u64> = FxHashMap::default();
        let room = (effort.memory() / BYTES_PER_STATE).saturating_sub(states.capacity());
        for (state, ways) in states {
            if effort.is_cancelled() {
                return Err(msg!(input::CANCELLED));
            } else if 3 * (next.len() + CHOICES) > room {
                // A table that doubles needs room for both its sizes.
                return Err(out_of_memory());
            }
            cycles +=
                ways * step.choose(State(state), &mut |state| *next.entry(state.0).or_default() += ways);
        }
        states = next;
    }
    Ok(cycles)
}
