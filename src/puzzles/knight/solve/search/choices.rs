//! Which edges are decided, and what follows from them.
//!
//! A node with only two edges left takes both; a node that has taken two drops the rest; and an
//! edge that would close a cycle too early is dropped.

use crate::puzzles::knight::solve::graph::{Edge, Graph, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Open,
    Taken,
    Dropped,
}

/// The choices contradict each other at this node.
#[derive(Clone, Copy, Debug)]
pub struct Conflict(pub Node);

pub struct Choices<'a> {
    graph: &'a Graph,
    choices: Vec<Choice>,
    /// For each node, how many of its edges are open, and how many are taken.
    open: Vec<u32>,
    taken: Vec<u8>,
    taken_in_all: usize,
    /// For a node at the end of a chain of taken edges, the chain's other end.
    far_end: Vec<u32>,
    /// The decided edges in order, each with the far ends that its nodes had before.
    undo_log: Vec<(u32, [u32; 2])>,
    /// Every node whose counts changed since [`Choices::propagate`] last looked at it.
    unchecked: Vec<Node>,
}

impl<'a> Choices<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let nodes = 0..graph.node_count();
        Choices {
            graph,
            choices: vec![Choice::Open; graph.edge_count()],
            open: nodes.clone().map(|node| graph.around(node).len() as u32).collect(),
            taken: vec![0; nodes.len()],
            taken_in_all: 0,
            far_end: (0..nodes.len() as u32).collect(),
            undo_log: Vec::with_capacity(graph.edge_count()),
            unchecked: nodes.collect(),
        }
    }

    pub fn of(&self, edge: Edge) -> Choice {
        self.choices[edge]
    }

    pub fn is_open(&self, edge: Edge) -> bool {
        self.choices[edge] == Choice::Open
    }

    /// How many of a node's open edges it can do without.
    pub fn spare(&self, node: Node) -> u32 {
        (self.open[node] + u32::from(self.taken[node])).saturating_sub(2)
    }

    /// How many edges are decided: a mark to come back to.
    pub fn mark(&self) -> usize {
        self.undo_log.len()
    }

    pub fn since(&self, mark: usize) -> impl Iterator<Item = Edge> {
        self.undo_log[mark..].iter().map(|&(edge, _)| edge as Edge)
    }

    fn record(&mut self, edge: Edge, choice: Choice) {
        let ends = self.graph.ends(edge);
        self.choices[edge] = choice;
        self.undo_log.push((edge as u32, ends.map(|node| self.far_end[node])));
        for node in ends {
            self.open[node] -= 1;
            self.unchecked.push(node);
        }
    }

    /// Drops an open edge.
    pub fn discard(&mut self, edge: Edge) {
        self.record(edge, Choice::Dropped);
    }

    pub fn take(&mut self, edge: Edge) -> Result<(), Conflict> {
        let [left, right] = self.graph.ends(edge);
        let one_end = self.far_end[left] as Node;
        let other_end = self.far_end[right] as Node;
        let missing = self.graph.node_count() - self.taken_in_all;
        match self.choices[edge] {
            Choice::Taken => return Ok(()),
            _ if self.taken[right] == 2 => return Err(Conflict(right)),
            // An edge between the two ends of one chain closes a cycle, which only the last edge may.
            Choice::Open if self.taken[left] < 2 && (one_end != right || missing == 1) => {}
            _ => return Err(Conflict(left)),
        }
        self.record(edge, Choice::Taken);
        self.taken[left] += 1;
        self.taken[right] += 1;
        self.taken_in_all += 1;
        self.far_end[one_end] = other_end as u32;
        self.far_end[other_end] = one_end as u32;
        // With one edge missing after this, the edge between the ends is the one that finishes the tour.
        if missing > 2
            && let Some(shortcut) = self.graph.edge_between(one_end, other_end)
            && self.is_open(shortcut)
        {
            self.discard(shortcut);
        }
        Ok(())
    }

    /// Draws every conclusion from the choices so far.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        let graph = self.graph;
        while let Some(node) = self.unchecked.pop() {
            let open = self.open[node];
            let needed = 2 - u32::from(self.taken[node]);
            if open < needed {
                return Err(Conflict(node));
            }
            if open > 0 && (needed == 0 || needed == open) {
                for (_, edge) in graph.around(node) {
                    match self.choices[edge] {
                        Choice::Open if needed == 0 => self.discard(edge),
                        Choice::Open => self.take(edge)?,
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// Goes back to a mark at which everything had been propagated.
    pub fn rewind(&mut self, mark: usize) {
        self.unchecked.clear();
        for (edge, far_ends) in self.undo_log.drain(mark..).rev() {
            let was_taken = std::mem::replace(&mut self.choices[edge as Edge], Choice::Open) == Choice::Taken;
            self.taken_in_all -= usize::from(was_taken);
            for (node, far_end) in self.graph.ends(edge as Edge).into_iter().zip(far_ends) {
                self.open[node] += 1;
                if was_taken {
                    self.taken[node] -= 1;
                    // Only the outer ends of the joined chain were changed, and each pointed to this
                    // edge's node.
                    self.far_end[far_end as Node] = node as u32;
                }
            }
        }
    }
}
