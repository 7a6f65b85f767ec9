//! The states and steps of counting the cycles through all nodes of a small graph.
//!
//! The nodes choose their edges one after another. The *frontier* is the later nodes that are next
//! to an earlier one. All that matters of the choices so far is, for each frontier node, whether it
//! has no edge, both, or is the end of a chain, and then where that chain's other end is. Choices
//! that agree in this are counted together, as one [`State`].

use super::graph::{Graph, Node};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The most nodes on the frontier, and the bits for each.
const SLOTS: usize = 25;
const BITS: u32 = 5;
/// A slot holds one of these, or else 1 + the slot at the other end of its chain.
const BARE: u32 = 0;
const FULL: u32 = (1 << BITS) - 1;
/// The lowest bit of every slot.
const LOW_BITS: u128 = ((1 << (SLOTS as u32 * BITS)) - 1) / FULL as u128;

/// How many squares decide a state's family.
const QUIET_SQUARES: usize = 7;

type Slot = u32;

fn bit(slot: Slot) -> u128 {
    1 << (slot * BITS)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State(pub u128);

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

/// A later square that could run out of neighbours.
struct Watch {
    /// None before the frontier reaches it.
    slot: Option<Slot>,
    is_left: bool,
    /// Its later neighbours: the bits of those on the frontier, and the number of the others.
    near: u128,
    beyond: u32,
}

/// One node's turn to choose.
pub struct Step {
    slot: Slot,
    onward: Vec<Slot>,
    watches: Vec<Watch>,
    /// The hub, if any, for the right squares and for the left ones.
    hubs: [Option<Slot>; 2],
    /// The state in which every node has both edges, once the frontier has reached all nodes.
    finished: Option<State>,
    /// The bits of the frontier squares that are left alone for longest.
    quiet: u128,
}

impl Step {
    /// Hands `emit` each state that the node's choice can lead to. Returns how many choices finish
    /// the cycle.
    pub fn choose(&self, state: State, emit: &mut impl FnMut(State)) -> u64 {
        self.choose_among(&self.onward, state, emit)
    }

    /// States of different families stay different for several turns. Keeping a family together thus
    /// keeps merging states together, in the processor's cache and when a list is split.
    pub fn family(&self, state: State) -> u64 {
        let pairs = state.0 | (state.0 >> 1);
        let touched = (pairs | (pairs >> 2) | (state.0 >> 4)) & self.quiet;
        let degrees = touched + (state.full_slots() & self.quiet);
        FxBuildHasher.hash_one(degrees)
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
            shortage[usize::from(watch.is_left)] +=
                watch.slot.map_or(2, |slot| state.need(slot)).saturating_sub(supply);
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
pub fn plan(graph: &Graph, order: &[Node]) -> Option<(State, Vec<Step>)> {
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
    let mut steps = Vec::new();
    for (turn, &node) in order.iter().enumerate() {
        let later = &order[turn + 1..];
        let slot = slots.claim(node)?;
        let onward = neighbours(node).filter(|&next| !graph.is_square(next) || later.contains(&next));
        let onward = onward.map(|next| slots.claim(next)).collect::<Option<_>>()?;
        let watches = later.iter().filter_map(|&square| {
            let mut watch =
                Watch { slot: slots.of_node[square], is_left: graph.is_left(square), near: 0, beyond: 0 };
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
        let next_change = |&square: &Node| {
            later.iter().position(|&other| other == square || graph.edge_between(square, other).is_some())
        };
        let mut frontier: Vec<Node> =
            later.iter().copied().filter(|&square| slots.of_node[square].is_some()).collect();
        frontier.sort_by_cached_key(next_change);
        let quiet = frontier
            .iter()
            .rev()
            .take(QUIET_SQUARES)
            .filter_map(|&square| slots.of_node[square])
            .map(bit)
            .sum();
        steps.push(Step { slot, onward, watches, hubs, finished, quiet });
        slots.free.push(slot);
    }
    Some((first, steps))
}
