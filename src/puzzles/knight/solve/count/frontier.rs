//! The states and turns of counting the cycles through all nodes of a small graph.
//!
//! The nodes choose their edges one after another. The *frontier* is the later nodes that are next
//! to an earlier one. All that matters of the choices so far is, for each frontier node, whether it
//! has no edge, both, or is the end of a chain, and then where that chain's other end is. Choices
//! that agree in this are counted together, as one [`State`].

use crate::puzzles::knight::solve::graph::{Graph, Node};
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

/// [`SLOTS`] fields of [`BITS`] bits. A slot that no node has is `BARE`, so equal frontiers are equal
/// words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State(pub u128);

impl State {
    fn get(self, slot: Slot) -> u32 {
        (self.0 >> (slot * BITS)) as u32 & FULL
    }

    fn with(self, slot: Slot, value: u32) -> State {
        State(self.0 ^ (u128::from(self.get(slot) ^ value) << (slot * BITS)))
    }

    /// For a slot that is not full. A node without edges is both ends of its own chain.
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
        let one_end = self.far_end(a);
        let other_end = self.far_end(b);
        // The ends are written last: a bare node is its own far end, and so does not stay full.
        self.with(a, FULL).with(b, FULL).with(one_end, other_end + 1).with(other_end, one_end + 1)
    }

    /// The [`bit`] of each full slot.
    fn full_slots(self) -> u128 {
        // The lowest bit of each slot becomes the AND of its five.
        let pairs = self.0 & (self.0 >> 1);
        pairs & (pairs >> 2) & (self.0 >> 4) & LOW_BITS
    }
}

/// A later square that could run out of neighbours.
struct StarvationCheck {
    /// None before the frontier reaches it.
    slot: Option<Slot>,
    is_left: bool,
    /// Its later neighbours: the bits of those on the frontier, and the number of the others.
    near: u128,
    beyond: u32,
}

/// One node's turn to choose.
pub struct NodeTurn {
    slot: Slot,
    onward: Vec<Slot>,
    checks: Vec<StarvationCheck>,
    /// The hub, if any, for the right squares and for the left ones.
    hubs: [Option<Slot>; 2],
    /// The state in which every node has both edges, once the frontier has reached all nodes.
    finished: Option<State>,
    /// The bits of the frontier squares that are left alone for longest.
    quiet: u128,
}

impl NodeTurn {
    /// Hands `emit` each state that the node's choice can lead to. Returns how many choices finish
    /// the cycle.
    pub fn choose(&self, state: State, emit: &mut impl FnMut(State)) -> u64 {
        self.choose_among(&self.onward, state, emit)
    }

    /// States of different families stay different for several turns. Keeping a family together thus
    /// keeps merging states together, in the processor's cache and when a list is split.
    pub fn family(&self, state: State) -> u64 {
        // `touched` is the OR of the five bits of a slot, so the sum is the number of edges at each
        // quiet square.
        let pairs = state.0 | (state.0 >> 1);
        let touched = (pairs | (pairs >> 2) | (state.0 >> 4)) & self.quiet;
        let degrees = touched + (state.full_slots() & self.quiet);
        FxBuildHasher.hash_one(degrees)
    }

    fn choose_among(&self, onward: &[Slot], state: State, emit: &mut impl FnMut(State)) -> u64 {
        if state.get(self.slot) == FULL {
            if self.is_viable(state) {
                // The slot is cleared for the next node that gets it.
                emit(state.with(self.slot, BARE));
            }
            return 0;
        }
        let mut cycles = 0;
        for (index, &next) in onward.iter().enumerate().filter(|&(_, &next)| state.get(next) != FULL) {
            // An edge to the far end closes a cycle, which counts only if it leaves no node out.
            // Other edges are added in the order of `onward`, so that each pair comes once.
            cycles += if state.far_end(self.slot) == next {
                u64::from(Some(state.with(self.slot, FULL).with(next, FULL)) == self.finished)
            } else {
                self.choose_among(&onward[index + 1..], state.join(self.slot, next), emit)
            };
        }
        cycles
    }

    /// Whether the squares that are short of neighbours are few enough to be ends of the tour.
    fn is_viable(&self, state: State) -> bool {
        let free = !state.full_slots();
        let mut shortage = [0; 2];
        for check in &self.checks {
            let near = check.near & free;
            // The neighbours that can still take an edge, counted exactly up to two.
            let supply = check.beyond + u32::from(near != 0) + u32::from(near & near.wrapping_sub(1) != 0);
            shortage[usize::from(check.is_left)] +=
                check.slot.map_or(2, |slot| state.need(slot)).saturating_sub(supply);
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

/// The first state and the turns, unless the frontier gets too wide.
pub fn plan(graph: &Graph, order: &[Node]) -> Option<(State, Vec<NodeTurn>)> {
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
    let mut turns = Vec::new();
    for (turn, &node) in order.iter().enumerate() {
        let later = &order[turn + 1..];
        let slot = slots.claim(node)?;
        let onward = neighbours(node).filter(|&next| !graph.is_square(next) || later.contains(&next));
        let onward = onward.map(|next| slots.claim(next)).collect::<Option<_>>()?;
        let checks = later.iter().filter_map(|&square| {
            let mut check = StarvationCheck {
                slot: slots.of_node[square],
                is_left: graph.is_left(square),
                near: 0,
                beyond: 0,
            };
            for next in neighbours(square).filter(|next| later.contains(next)) {
                match slots.of_node[next] {
                    Some(slot) => check.near |= bit(slot),
                    None => check.beyond += 1,
                }
            }
            // With two neighbours beyond the frontier, a square cannot run short yet.
            (check.beyond < 2).then_some(check)
        });
        let checks = checks.collect();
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
        turns.push(NodeTurn { slot, onward, checks, hubs, finished, quiet });
        slots.free.push(slot);
    }
    Some((first, turns))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAST: Slot = SLOTS as Slot - 1;

    fn values<const N: usize>(state: State, slots: [Slot; N]) -> [u32; N] {
        slots.map(|slot| state.get(slot))
    }

    /// The turn of slot 0, in which the graph is slots 0 to 3.
    fn turn(onward: &[Slot]) -> NodeTurn {
        let finished = Some((0..4).fold(State(0), |state, slot| state.with(slot, FULL)));
        NodeTurn { slot: 0, onward: onward.to_vec(), checks: Vec::new(), hubs: [None; 2], finished, quiet: 0 }
    }

    /// The number of finished cycles, and slots 0 to 3 of each next state.
    fn outcomes(turn: &NodeTurn, state: State) -> (u64, Vec<[u32; 4]>) {
        let mut next = Vec::new();
        (turn.choose(state, &mut |state| next.push(values(state, [0, 1, 2, 3]))), next)
    }

    #[test]
    fn every_slot_holds_every_value_without_touching_the_others() {
        for background in [BARE, 0b10101, FULL] {
            let filled = (0..=LAST).fold(State(0), |state, slot| state.with(slot, background));
            for (slot, value) in (0..=LAST).flat_map(|slot| (0..=FULL).map(move |value| (slot, value))) {
                let state = filled.with(slot, value);
                let expected = |other| if other == slot { value } else { background };
                assert!((0..=LAST).all(|other| state.get(other) == expected(other)));
                assert_eq!(
                    state.full_slots(),
                    (0..=LAST).filter(|&other| expected(other) == FULL).map(bit).sum()
                );
            }
        }
    }

    #[test]
    fn joining_links_the_ends_of_chains_and_fills_the_middle() {
        let slots = [0, 12, 5, LAST];
        let two = State(0).join(0, 12).join(5, LAST);
        assert_eq!(slots.map(|slot| two.far_end(slot)), [12, 0, LAST, 5]);
        let one = two.join(12, 5);
        assert_eq!(values(one, slots), [LAST + 1, FULL, FULL, 1]);
        assert_eq!([0, 12, 7].map(|slot| one.need(slot)), [1, 0, 2]);
        assert_eq!(values(one.join(7, 0), [0, 7, LAST]), [FULL, LAST + 1, 8]);
    }

    #[test]
    fn a_bare_node_takes_each_pair_of_edges_once_and_frees_its_slot() {
        assert_eq!(
            outcomes(&turn(&[1, 2, 3]), State(0)),
            (0, vec![[0, 3, 2, 0], [0, 4, 0, 2], [0, 0, 4, 3]])
        );
    }

    #[test]
    fn only_a_cycle_through_all_nodes_counts() {
        let chain = State(0).join(0, 1).join(1, 2);
        assert_eq!(outcomes(&turn(&[2]), chain), (0, vec![]));
        assert_eq!(outcomes(&turn(&[3]), chain.join(2, 3)), (1, vec![]));
    }

    #[test]
    fn a_square_short_of_neighbours_needs_a_hub() {
        let check = StarvationCheck { slot: Some(1), is_left: true, near: bit(2) | bit(3), beyond: 0 };
        let mut turn = NodeTurn { checks: vec![check], ..turn(&[]) };
        let short = State(0).with(2, FULL);
        assert_eq!([State(0), short].map(|state| turn.is_viable(state)), [true, false]);
        turn.hubs = [None, Some(9)];
        assert_eq!([short, short.with(9, FULL)].map(|state| turn.is_viable(state)), [true, false]);
    }

    #[test]
    fn a_family_depends_only_on_the_edge_counts_of_quiet_squares() {
        let turn = NodeTurn { quiet: bit(3), ..turn(&[]) };
        let family = |value| turn.family(State(0).with(3, value));
        assert!((1..=SLOTS as u32).all(|value| family(value) == family(1)));
        assert!(family(BARE) != family(1) && family(1) != family(FULL) && family(FULL) != family(BARE));
        assert_eq!(turn.family(State(0).with(2, FULL).with(4, 7)), family(BARE));
    }
}
