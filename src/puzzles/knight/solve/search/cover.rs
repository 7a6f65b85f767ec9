//! A cycle cover: two edges at every node, in as many separate cycles as it happens to have.
//!
//! A tour is a cover with one cycle. In a bipartite graph a cover is a matching problem, so it is
//! cheap to find and to repair, and where there is none, there is no tour. That one test does all
//! counting arguments at once: about colours, about the lines of a narrow board, about any corner.

use super::choices::{Choice, Choices};
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::solve::graph::{Edge, Graph, Node};

const NONE: u32 = u32::MAX;

pub struct Cover<'a> {
    graph: &'a Graph,
    is_used: Vec<bool>,
    /// A missing edge is `NONE`, and comes second.
    edges_at: Vec<[u32; 2]>,
    /// The edge by which the running search reached each node.
    reached_by: Vec<u32>,
    reached: Vec<Node>,
}

impl<'a> Cover<'a> {
    /// An empty one, which [`Cover::repair`] fills.
    pub fn new(graph: &'a Graph) -> Self {
        Cover {
            graph,
            is_used: vec![false; graph.edge_count()],
            edges_at: vec![[NONE; 2]; graph.node_count()],
            reached_by: vec![NONE; graph.node_count()],
            reached: Vec::new(),
        }
    }

    pub fn uses(&self, edge: Edge) -> bool {
        self.is_used[edge]
    }

    /// For a node that has both its edges.
    pub fn edges_at(&self, node: Node) -> [Edge; 2] {
        self.edges_at[node].map(|edge| edge as Edge)
    }

    fn is_full(&self, node: Node) -> bool {
        self.edges_at[node][1] != NONE
    }

    pub fn insert(&mut self, edge: Edge) {
        self.is_used[edge] = true;
        for node in self.graph.ends(edge) {
            self.edges_at[node] = [edge as u32, self.edges_at[node][0]];
        }
    }

    pub fn remove(&mut self, edge: Edge) {
        self.is_used[edge] = false;
        for node in self.graph.ends(edge) {
            let [one, other] = self.edges_at[node];
            self.edges_at[node] = [one ^ other ^ edge as u32, NONE];
        }
    }

    /// Obeys the choices made since `mark`, changing little else. Returns a node that cannot get
    /// two edges, if there is no cover.
    pub fn repair(
        &mut self,
        choices: &Choices,
        mark: usize,
        budget: &mut WorkBudget,
    ) -> Budgeted<Option<Node>> {
        for edge in choices.since(mark) {
            if choices.of(edge) == Choice::Dropped && self.uses(edge) {
                self.remove(edge);
            }
        }
        for edge in choices.since(mark) {
            if choices.of(edge) == Choice::Taken && !self.uses(edge) {
                for node in self.graph.ends(edge) {
                    if self.is_full(node) {
                        let [one, other] = self.edges_at(node);
                        // A node takes at most two edges, and this is one, so one of the two in use
                        // is open.
                        self.remove(if choices.is_open(one) { one } else { other });
                    }
                }
                self.insert(edge);
            }
        }
        budget.spend(choices.mark() - mark + self.graph.node_count() / 4)?;
        for node in 0..self.graph.node_count() {
            // The sides are equally large, so once the left nodes are full, the right ones are too.
            while !self.is_full(node) && self.graph.is_left(node) {
                let gap = self.find_gap(node, choices);
                if let Some(gap) = gap {
                    self.augment(node, gap);
                }
                budget.spend(4 * self.reached.len())?;
                self.reached.drain(..).for_each(|node| self.reached_by[node] = NONE);
                // Without an augmenting path from this node, no cover gives it two edges (Berge's lemma).
                if gap.is_none() {
                    return Ok(Some(node));
                }
            }
        }
        Ok(None)
    }

    /// The nearest right node that lacks an edge, along edges that are unused and used in turn.
    fn find_gap(&mut self, start: Node, choices: &Choices) -> Option<Node> {
        let graph = self.graph;
        self.reach(start, 0);
        let mut visited = 0;
        while let Some(&node) = self.reached.get(visited) {
            visited += 1;
            if graph.is_left(node) {
                for (next, edge) in graph.around(node) {
                    if choices.is_open(edge)
                        && !self.uses(edge)
                        && self.reach(next, edge)
                        && !self.is_full(next)
                    {
                        return Some(next);
                    }
                }
            } else {
                for edge in self.edges_at(node).into_iter().filter(|&edge| choices.is_open(edge)) {
                    self.reach(graph.across(edge, node), edge);
                }
            }
        }
        None
    }

    /// Whether the node is new to the search.
    fn reach(&mut self, node: Node, by: Edge) -> bool {
        let is_new = self.reached_by[node] == NONE;
        if is_new {
            self.reached_by[node] = by as u32;
            self.reached.push(node);
        }
        is_new
    }

    /// Swaps used and unused edges on the way that the search found, so both its ends gain an edge.
    fn augment(&mut self, start: Node, mut gap: Node) {
        loop {
            let gained = self.reached_by[gap] as Edge;
            let left = self.graph.across(gained, gap);
            if left == start {
                return self.insert(gained);
            }
            let lost = self.reached_by[left] as Edge;
            self.remove(lost);
            self.insert(gained);
            gap = self.graph.across(lost, left);
        }
    }
}
