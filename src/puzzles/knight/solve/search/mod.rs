//! The exact search for a cycle through all nodes. It branches on edges, not on moves.
//!
//! At every step it holds a [`Cover`] that obeys its [`Choices`], and patches the cover's cycles
//! together. If one cycle remains, that is the tour. Otherwise a tour has to leave each cycle, so
//! the search picks one with few exits and tries an exit: first taken, then dropped. The work thus
//! goes to the places that are in trouble, however large the rest of the board is.
//!
//! An early wrong choice can cost exponential time, so the search restarts, ever less often. It
//! keeps the cover, what it has proved, and a record of the nodes where it met conflicts.

mod choices;
mod cover;
mod cycles;
mod forced_edges;

use super::graph::{Edge, Graph, Node};
use crate::puzzles::SeededRng;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::Cell;
use choices::{Choices, Conflict};
use cover::Cover;
use cycles::Cycles;
use forced_edges::Components;

/// The conflicts allowed in the shortest run between restarts.
const RUN_LENGTH: u64 = 16;

/// A path through all squares of the graph that uses the `required` edges, if there is one.
pub fn find_path(graph: &Graph, required: &[Edge], budget: &mut WorkBudget) -> Budgeted<Option<Vec<Cell>>> {
    let mut choices = Choices::new(graph);
    if !graph.is_balanced() || graph.links.iter().chain(required).any(|&edge| choices.take(edge).is_err()) {
        return Ok(None);
    }
    let mut search = Search {
        graph,
        choices,
        cover: Cover::new(graph),
        cover_mark: 0,
        cycles: Cycles::new(graph),
        components: Components::default(),
        guesses: Vec::new(),
        weights: vec![1; graph.node_count()],
        exit_totals: Vec::new(),
        rng: SeededRng::new(0),
    };
    Ok(search.run(budget)?.then(|| graph.path(|node| search.cover.edges_at(node))))
}

enum Finding {
    Tour,
    Lost(Conflict),
    Try(Edge),
}

struct Search<'a> {
    graph: &'a Graph,
    choices: Choices<'a>,
    cover: Cover<'a>,
    /// The mark up to which the cover obeys the choices.
    cover_mark: usize,
    cycles: Cycles<'a>,
    components: Components,
    /// The edges that were taken on trial, each with the mark before it.
    guesses: Vec<(Edge, usize)>,
    /// For each node, a weight that grows with the conflicts there.
    weights: Vec<u64>,
    /// For each cycle, the number of its exits and their total weight.
    exit_totals: Vec<(u64, u64)>,
    rng: SeededRng,
}

impl Search<'_> {
    fn run(&mut self, budget: &mut WorkBudget) -> Budgeted<bool> {
        let mut runs = 1;
        let mut conflicts_left = RUN_LENGTH;
        let mut finding = self.examine(budget)?;
        loop {
            match finding {
                Finding::Tour => return Ok(true),
                Finding::Try(edge) if conflicts_left > 0 || self.guesses.is_empty() => {
                    if conflicts_left == 0 {
                        runs += 1;
                        conflicts_left = RUN_LENGTH * luby(runs);
                    }
                    self.guesses.push((edge, self.choices.mark()));
                    if let Err(conflict) = self.choices.take(edge) {
                        finding = Finding::Lost(conflict);
                        continue;
                    }
                }
                Finding::Try(_) => {
                    // A restart. What was decided before the first guess is proven, and stays.
                    self.rewind(self.guesses[0].1);
                    self.guesses.clear();
                }
                Finding::Lost(Conflict(node)) => {
                    // A conflict refutes the latest guess, given the earlier ones. With none, it
                    // refutes the tour.
                    let Some((edge, mark)) = self.guesses.pop() else { return Ok(false) };
                    let [left, right] = self.graph.ends(edge);
                    for involved in [node, left, right] {
                        self.weights[involved] += u64::from(self.graph.is_square(involved));
                    }
                    conflicts_left = conflicts_left.saturating_sub(1);
                    self.rewind(mark);
                    self.choices.discard(edge);
                }
            }
            finding = self.examine(budget)?;
        }
    }

    fn rewind(&mut self, mark: usize) {
        self.choices.rewind(mark);
        self.cover_mark = self.cover_mark.min(mark);
    }

    /// Draws conclusions until none is left, and says how to go on.
    fn examine(&mut self, budget: &mut WorkBudget) -> Budgeted<Finding> {
        loop {
            if let Err(conflict) = self.choices.propagate() {
                return Ok(Finding::Lost(conflict));
            }
            let starved = self.cover.repair(&self.choices, self.cover_mark, budget)?;
            self.cover_mark = self.choices.mark();
            if let Some(node) = starved {
                return Ok(Finding::Lost(Conflict(node)));
            }
            self.cycles.patch(&mut self.cover, &self.choices, budget)?;
            if self.cycles.count == 1 {
                return Ok(Finding::Tour);
            }
            self.components.find(self.graph, &self.cover, &self.choices, budget)?;
            if let Err(conflict) =
                self.components.decide_forced_edges(self.graph, &self.cover, &mut self.choices)
            {
                return Ok(Finding::Lost(conflict));
            }
            // Nothing was forced, so the cover and its exits still fit the choices.
            if self.choices.mark() == self.cover_mark {
                return Ok(self.choose_exit());
            }
        }
    }

    /// Prefers a cycle with few exits and many past conflicts, and a node with few edges to spare:
    /// where a wrong choice shows soonest. A little noise makes restarts differ.
    fn choose_exit(&mut self) -> Finding {
        let exits = std::mem::take(&mut self.cycles.exits);
        self.exit_totals.clear();
        self.exit_totals.resize(self.graph.node_count(), (0, 0));
        let sides: Vec<[Node; 2]> = exits.iter().map(|&exit| self.cycles.at_ends(exit)).collect();
        for (&exit, cycles) in exits.iter().zip(&sides) {
            let weight = self.weight_of(exit);
            for &cycle in cycles {
                self.exit_totals[cycle].0 += 1;
                self.exit_totals[cycle].1 += weight;
            }
            self.cycles.unite(exit);
        }
        let mut best = (0, None);
        for (&exit, cycles) in exits.iter().zip(&sides) {
            let [one, other] = cycles.map(|cycle| {
                let (exits, weight) = self.exit_totals[cycle];
                (weight << 16) / (exits * exits)
            });
            let [left, right] = self.graph.ends(exit);
            let spare = u64::from(self.choices.spare(left).min(self.choices.spare(right)));
            let urgency = one.max(other).saturating_mul(self.weight_of(exit)) / spare.max(1);
            best = best.max((urgency.saturating_mul(64 + self.rng.below(32) as u64), Some(exit)));
        }
        self.cycles.exits = exits;
        match best {
            (_, Some(exit)) if self.cycles.count == 1 => Finding::Try(exit),
            // Even all exits together leave the graph in pieces.
            _ => Finding::Lost(Conflict(self.graph.node_count() - 1)),
        }
    }

    fn weight_of(&self, edge: Edge) -> u64 {
        self.graph.ends(edge).into_iter().map(|node| self.weights[node]).sum()
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which wastes least when nothing is known of run times.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
