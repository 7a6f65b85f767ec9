//! Finds the edges on which all cycle covers agree (Régin's filter for matchings).
//!
//! Two covers differ by loops whose edges are used and unused in turn. Point the unused edges to
//! the right and the used ones to the left: an edge lies on such a loop only if its nodes are in one
//! strongly connected component. Every other edge stays as it is in every cover, so in every tour.

use super::choices::{Choices, Conflict};
use super::cover::Cover;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::solve::graph::{Graph, Node};

const UNSEEN: u32 = 0;

/// Tarjan's algorithm, in Pearce's form with one number per node, and without recursion.
#[derive(Default)]
pub struct Components {
    /// The earliest visit that a node leads back to; once its component is complete, a number for
    /// that component, higher than any visit.
    rank: Vec<u32>,
    /// The nodes being visited: each with its own visit, and how many of its edges are done.
    descent: Vec<(Node, u32, usize)>,
    waiting: Vec<Node>,
}

impl Components {
    /// Decides each open edge that no cover can change, by the components last found.
    pub fn decide_forced_edges(
        &self,
        graph: &Graph,
        cover: &Cover,
        choices: &mut Choices,
    ) -> Result<(), Conflict> {
        for edge in 0..graph.edge_count() {
            let [left, right] = graph.ends(edge);
            if choices.is_open(edge) && self.rank[left] != self.rank[right] {
                if cover.uses(edge) { choices.take(edge)? } else { choices.discard(edge) }
            }
        }
        Ok(())
    }

    pub fn find(
        &mut self,
        graph: &Graph,
        cover: &Cover,
        choices: &Choices,
        budget: &mut WorkBudget,
    ) -> Budgeted<()> {
        self.rank.clear();
        self.rank.resize(graph.node_count(), UNSEEN);
        let mut visits = 0;
        for root in 0..graph.node_count() {
            let mut unseen = (self.rank[root] == UNSEEN).then_some(root);
            loop {
                if let Some(node) = unseen.take() {
                    budget.spend(3 * graph.around(node).len())?;
                    visits += 1;
                    self.rank[node] = visits;
                    self.descent.push((node, visits, 0));
                }
                let Some((node, visit, done)) = self.descent.pop() else { break };
                let is_left = graph.is_left(node);
                for (index, (next, edge)) in (done..).zip(graph.around_from(node, done)) {
                    if choices.is_open(edge) && cover.uses(edge) != is_left {
                        if self.rank[next] == UNSEEN {
                            // The same edge is looked at again on return, which takes over the rank
                            // of `next`.
                            self.descent.push((node, visit, index));
                            unseen = Some(next);
                            break;
                        }
                        self.rank[node] = self.rank[node].min(self.rank[next]);
                    }
                }
                if unseen.is_none() {
                    self.leave(node, visit);
                }
            }
        }
        Ok(())
    }

    fn leave(&mut self, node: Node, visit: u32) {
        self.waiting.push(node);
        // A node that leads back to no earlier one is the root of a component.
        if self.rank[node] == visit {
            while let Some(member) = self.waiting.pop_if(|member| self.rank[*member] >= visit) {
                self.rank[member] = u32::MAX - visit;
            }
        }
    }
}
