//! The separate cycles of a cover, and patching them together.

use super::choices::Choices;
use super::cover::Cover;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::solve::graph::{Edge, Graph, Node};

const UNSEEN: u32 = u32::MAX;

pub struct Cycles<'a> {
    graph: &'a Graph,
    /// A union-find forest with a tree for each cycle.
    parent: Vec<u32>,
    pub count: usize,
    /// The open edges that lead from one cycle to another.
    pub exits: Vec<Edge>,
}

impl<'a> Cycles<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Cycles { graph, parent: vec![UNSEEN; graph.node_count()], count: 0, exits: Vec::new() }
    }

    /// The node that stands for the cycle of `node`.
    pub fn of(&mut self, mut node: Node) -> Node {
        while self.parent[node] as Node != node {
            self.parent[node] = self.parent[self.parent[node] as Node];
            node = self.parent[node] as Node;
        }
        node
    }

    pub fn at_ends(&mut self, edge: Edge) -> [Node; 2] {
        self.graph.ends(edge).map(|node| self.of(node))
    }

    /// From now on counts the two cycles at an edge as one.
    pub fn unite(&mut self, edge: Edge) {
        let [one, other] = self.at_ends(edge);
        self.count -= usize::from(one != other);
        self.parent[one.max(other)] = one.min(other) as u32;
    }

    /// Finds the cycles of a complete cover, and joins those that exchanging two edges can join.
    pub fn patch(&mut self, cover: &mut Cover, choices: &Choices, budget: &mut WorkBudget) -> Budgeted<()> {
        budget.spend(self.graph.node_count() + self.graph.edge_count())?;
        self.trace(cover);
        let mut exits = std::mem::take(&mut self.exits);
        exits.clear();
        exits.extend((0..self.graph.edge_count()).filter(|&edge| {
            let [left, right] = self.graph.ends(edge);
            // Straight after `trace`, every parent is a root.
            self.parent[left] != self.parent[right] && choices.is_open(edge)
        }));
        loop {
            let before = self.count;
            for &exit in &exits {
                budget.spend(8)?;
                if self.is_exit(exit) && self.exchange(exit, cover, choices) {
                    self.unite(exit);
                }
            }
            exits.retain(|&exit| self.is_exit(exit));
            if self.count == before {
                self.exits = exits;
                return Ok(());
            }
        }
    }

    fn is_exit(&mut self, edge: Edge) -> bool {
        let [one, other] = self.at_ends(edge);
        one != other
    }

    fn trace(&mut self, cover: &Cover) {
        self.parent.fill(UNSEEN);
        self.count = 0;
        for first in 0..self.graph.node_count() {
            self.count += usize::from(self.parent[first] == UNSEEN);
            let mut node = first;
            let mut edge = cover.edges_at(first)[0];
            while self.parent[node] == UNSEEN {
                self.parent[node] = first as u32;
                let [one, other] = cover.edges_at(node);
                edge ^= one ^ other;
                node = self.graph.across(edge, node);
            }
        }
    }

    /// Looks for a way back beside `exit`, and uses the two in place of an edge of either cycle.
    fn exchange(&self, exit: Edge, cover: &mut Cover, choices: &Choices) -> bool {
        let graph = self.graph;
        let [left, right] = graph.ends(exit);
        // Only open edges change, so the cover still obeys the choices.
        for here in cover.edges_at(left).into_iter().filter(|&edge| choices.is_open(edge)) {
            for there in cover.edges_at(right).into_iter().filter(|&edge| choices.is_open(edge)) {
                let way_back = graph.edge_between(graph.across(here, left), graph.across(there, right));
                if let Some(way_back) = way_back.filter(|&edge| choices.is_open(edge)) {
                    cover.remove(here);
                    cover.remove(there);
                    cover.insert(exit);
                    cover.insert(way_back);
                    return true;
                }
            }
        }
        false
    }
}
