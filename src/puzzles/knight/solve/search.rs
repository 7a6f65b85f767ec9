//! The exact search for a cycle through all nodes. It branches on edges, not on moves.
//!
//! At every step it holds a [`Cover`] that obeys its [`Choices`], and patches the cover's cycles
//! together. If one cycle remains, that is the tour. Otherwise a tour has to leave each cycle, so
//! the search picks one with few exits and tries an exit: first taken, then dropped. The work thus
//! goes to the places that are in trouble, however large the rest of the board is.
//!
//! An early wrong choice can cost exponential time, so the search restarts, ever less often. It
//! keeps the cover, what it has proved, and a record of the nodes where it met conflicts.

use super::choices::{Choices, Conflict};
use super::cover::Cover;
use super::cycles::Cycles;
use super::graph::{Edge, Graph, Node};
use super::meter::{Meter, Stop};
use super::rigid::Components;
use crate::puzzles::SeededRng;
use crate::puzzles::knight::Cell;

/// The conflicts allowed in the shortest run between restarts.
const RUN_LENGTH: u64 = 16;

/// A path through all squares of the graph that uses the `required` edges, if there is one.
pub fn find_path(graph: &Graph, required: &[Edge], meter: &mut Meter) -> Result<Option<Vec<Cell>>, Stop> {
    let mut choices = Choices::new(graph);
    if !graph.is_balanced() || graph.links.iter().chain(required).any(|&edge| choices.take(edge).is_err()) {
        return Ok(None);
    }
    let mut search = Search {
        graph,
        choices,
        cover: Cover::new(graph),
        obeyed: 0,
        cycles: Cycles::new(graph),
        components: Components::default(),
        guesses: Vec::new(),
        blame: vec![1; graph.node_count()],
        tally: Vec::new(),
        rng: SeededRng::new(0),
    };
    Ok(search.run(meter)?.then(|| graph.path(|node| search.cover.edges_at(node))))
}

enum Outlook {
    Tour,
    Lost(Conflict),
    Try(Edge),
}

struct Search<'a> {
    graph: &'a Graph,
    choices: Choices<'a>,
    cover: Cover<'a>,
    /// The mark up to which the cover obeys the choices.
    obeyed: usize,
    cycles: Cycles<'a>,
    components: Components,
    /// The edges that were taken on trial, each with the mark before it.
    guesses: Vec<(Edge, usize)>,
    /// For each node, a weight that grows with the conflicts there.
    blame: Vec<u64>,
    /// For each cycle, the number of its exits and the blame on them.
    tally: Vec<(u64, u64)>,
    rng: SeededRng,
}

impl Search<'_> {
    fn run(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let (mut runs, mut patience) = (1, RUN_LENGTH);
        let mut outlook = self.examine(meter)?;
        loop {
            match outlook {
                Outlook::Tour => return Ok(true),
                Outlook::Try(edge) if patience > 0 || self.guesses.is_empty() => {
                    if patience == 0 {
                        runs += 1;
                        patience = RUN_LENGTH * luby(runs);
                    }
                    self.guesses.push((edge, self.choices.mark()));
                    if let Err(conflict) = self.choices.take(edge) {
                        outlook = Outlook::Lost(conflict);
                        continue;
                    }
                }
                Outlook::Try(_) => {
                    self.rewind(self.guesses[0].1);
                    self.guesses.clear();
                }
                Outlook::Lost(Conflict(node)) => {
                    let Some((edge, mark)) = self.guesses.pop() else { return Ok(false) };
                    let [left, right] = self.graph.ends(edge);
                    for culprit in [node, left, right] {
                        self.blame[culprit] += u64::from(self.graph.is_square(culprit));
                    }
                    patience = patience.saturating_sub(1);
                    self.rewind(mark);
                    self.choices.discard(edge);
                }
            }
            outlook = self.examine(meter)?;
        }
    }

    fn rewind(&mut self, mark: usize) {
        self.choices.rewind(mark);
        self.obeyed = self.obeyed.min(mark);
    }

    /// Draws conclusions until none is left, and says how to go on.
    fn examine(&mut self, meter: &mut Meter) -> Result<Outlook, Stop> {
        loop {
            if let Err(conflict) = self.choices.propagate() {
                return Ok(Outlook::Lost(conflict));
            }
            let starved = self.cover.repair(&self.choices, self.obeyed, meter)?;
            self.obeyed = self.choices.mark();
            if let Some(node) = starved {
                return Ok(Outlook::Lost(Conflict(node)));
            }
            self.cycles.patch(&mut self.cover, &self.choices, meter)?;
            if self.cycles.count == 1 {
                return Ok(Outlook::Tour);
            }
            self.components.find(self.graph, &self.cover, &self.choices, meter)?;
            if let Err(conflict) = self.components.fix_rigid_edges(self.graph, &self.cover, &mut self.choices)
            {
                return Ok(Outlook::Lost(conflict));
            }
            if self.choices.mark() == self.obeyed {
                return Ok(self.choose_exit());
            }
        }
    }

    fn choose_exit(&mut self) -> Outlook {
        let exits = std::mem::take(&mut self.cycles.exits);
        self.tally.clear();
        self.tally.resize(self.graph.node_count(), (0, 0));
        let sides: Vec<[Node; 2]> = exits.iter().map(|&exit| self.cycles.at_ends(exit)).collect();
        for (&exit, cycles) in exits.iter().zip(&sides) {
            let blame = self.blame_on(exit);
            for &cycle in cycles {
                self.tally[cycle].0 += 1;
                self.tally[cycle].1 += blame;
            }
            self.cycles.unite(exit);
        }
        let mut best = (0, None);
        for (&exit, cycles) in exits.iter().zip(&sides) {
            let [one, other] = cycles.map(|cycle| {
                let (exits, blame) = self.tally[cycle];
                (blame << 16) / (exits * exits)
            });
            let [left, right] = self.graph.ends(exit);
            let spare = u64::from(self.choices.spare(left).min(self.choices.spare(right)));
            let urgency = one.max(other).saturating_mul(self.blame_on(exit)) / spare.max(1);
            best = best.max((urgency.saturating_mul(64 + self.rng.below(32) as u64), Some(exit)));
        }
        self.cycles.exits = exits;
        match best {
            (_, Some(exit)) if self.cycles.count == 1 => Outlook::Try(exit),
            // Even all exits together leave the graph in pieces.
            _ => Outlook::Lost(Conflict(self.graph.node_count() - 1)),
        }
    }

    fn blame_on(&self, edge: Edge) -> u64 {
        self.graph.ends(edge).into_iter().map(|node| self.blame[node]).sum()
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which wastes least when nothing is known of run times.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
