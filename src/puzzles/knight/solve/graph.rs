//! Every kind of tour as one question: is there a cycle through all nodes of a bipartite graph?
//!
//! The nodes are the squares, and the edges are the knight's moves. A path becomes a cycle through
//! a *link* between its ends. An end that is free to choose is a *hub*: an extra node next to every
//! square where the path may end. A link between two nodes of one colour runs through one more
//! extra node, so that every edge joins the two sides.

use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::{Board, Cell};
use rustc_hash::FxHashMap;

pub type Node = usize;
pub type Edge = usize;

/// Where a path through the squares has to begin and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// A knight's move apart.
    Joined,
    Free,
    From(Cell),
    Between(Cell, Cell),
}

/// Whether the square has the colour of `a1`.
pub fn is_dark(cell: Cell) -> bool {
    (cell.row ^ cell.column) & 1 == 0
}

pub struct Graph {
    /// The squares of the first nodes. The extra nodes follow them.
    pub cells: Vec<Cell>,
    /// Edges that every cycle has to use.
    pub links: Vec<Edge>,
    nodes: FxHashMap<Cell, u32>,
    is_left: Vec<bool>,
    /// The left node, then the right one.
    edges: Vec<[u32; 2]>,
    /// Each node's neighbours and the edges to them, in one list that `offsets` divides.
    around: Vec<(u32, u32)>,
    offsets: Vec<u32>,
    /// Where reading a cycle as a path begins.
    origin: Node,
}

impl Graph {
    /// Needs two squares or more, the `ends` among them.
    pub fn new(board: &Board, cells: Vec<Cell>, ends: Ends, budget: &mut WorkBudget) -> Budgeted<Graph> {
        let squares = cells.len();
        // The last square's colour goes left. Searches fan out from there, so they pass the hub cheaply.
        let left_is_dark = match ends {
            Ends::From(first) => is_dark(first) == (squares % 2 == 1),
            _ => 2 * cells.iter().filter(|&&cell| is_dark(cell)).count() >= squares,
        };
        let mut graph = Graph {
            is_left: cells.iter().map(|&cell| is_dark(cell) == left_is_dark).collect(),
            nodes: FxHashMap::with_capacity_and_hasher(squares, Default::default()),
            edges: Vec::with_capacity(5 * squares),
            cells,
            links: Vec::new(),
            around: Vec::new(),
            offsets: Vec::new(),
            origin: 0,
        };
        for node in 0..squares {
            budget.spend(4)?;
            graph.nodes.insert(graph.cells[node], node as u32);
        }
        for node in 0..squares {
            budget.spend(16)?;
            let from = graph.cells[node];
            if graph.is_left[node] {
                // The link takes the place of a move between the two ends.
                let is_link = |to| ends == Ends::Between(from, to) || ends == Ends::Between(to, from);
                let landings = board.leaps(from).filter(|&to| !is_link(to));
                let first_edge = graph.edges.len();
                graph.edges.extend(landings.filter_map(|to| Some([node as u32, *graph.nodes.get(&to)?])));
                // Earlier squares first, so that filling a cover leaves no gaps far behind.
                graph.edges[first_edge..].sort_unstable();
            }
        }
        graph.connect_ends(ends);
        graph.index_edges(budget)?;
        Ok(graph)
    }

    fn connect_ends(&mut self, ends: Ends) {
        match ends {
            Ends::Joined => {}
            Ends::Free => {
                self.origin = self.add_hub(true, None);
                // A path through an odd number of squares has both ends on the left, and one hub
                // serves both. Otherwise it has an end of each colour.
                if self.cells.len().is_multiple_of(2) {
                    let other_hub = self.add_hub(false, None);
                    self.link(self.origin, other_hub);
                }
            }
            Ends::From(first) => {
                self.origin = self.nodes[&first] as Node;
                let hub = self.add_hub(true, Some(self.origin));
                self.link(self.origin, hub);
            }
            Ends::Between(first, last) => {
                self.origin = self.nodes[&first] as Node;
                self.link(self.origin, self.nodes[&last] as Node);
            }
        }
    }

    fn add_node(&mut self, is_left: bool) -> Node {
        self.is_left.push(is_left);
        self.is_left.len() - 1
    }

    fn add_edge(&mut self, a: Node, b: Node) {
        self.edges.push(if self.is_left[a] { [a as u32, b as u32] } else { [b as u32, a as u32] });
    }

    fn add_hub(&mut self, serves_left: bool, except: Option<Node>) -> Node {
        let hub = self.add_node(!serves_left);
        for node in 0..self.cells.len() {
            if self.is_left[node] == serves_left && Some(node) != except {
                self.add_edge(node, hub);
            }
        }
        hub
    }

    fn link(&mut self, a: Node, b: Node) {
        if self.is_left[a] == self.is_left[b] {
            let middle = self.add_node(!self.is_left[a]);
            self.link(a, middle);
            self.link(middle, b);
        } else {
            self.links.push(self.edges.len());
            self.add_edge(a, b);
        }
    }

    fn index_edges(&mut self, budget: &mut WorkBudget) -> Budgeted<()> {
        self.offsets = vec![0; self.node_count() + 1];
        for &node in self.edges.as_flattened() {
            self.offsets[node as Node] += 1;
        }
        // A counting sort: each offset is first the end of its node's part, and is counted down to
        // the start.
        for node in 0..self.node_count() {
            self.offsets[node + 1] += self.offsets[node];
        }
        self.around = vec![(0, 0); 2 * self.edges.len()];
        for (edge, &[left, right]) in self.edges.iter().enumerate().rev() {
            budget.spend(1)?;
            for (from, to) in [(left, right), (right, left)] {
                self.offsets[from as Node] -= 1;
                self.around[self.offsets[from as Node] as usize] = (to, edge as u32);
            }
        }
        Ok(())
    }

    pub fn node_count(&self) -> usize {
        self.is_left.len()
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        self.nodes.get(&cell).map(|&node| node as Node)
    }

    pub fn is_square(&self, node: Node) -> bool {
        node < self.cells.len()
    }

    pub fn is_left(&self, node: Node) -> bool {
        self.is_left[node]
    }

    /// A cycle alternates between the sides, so they have to be equally large.
    pub fn is_balanced(&self) -> bool {
        2 * self.is_left.iter().filter(|&&is_left| is_left).count() == self.node_count()
    }

    /// The left node, then the right one.
    pub fn ends(&self, edge: Edge) -> [Node; 2] {
        self.edges[edge].map(|node| node as Node)
    }

    pub fn across(&self, edge: Edge, from: Node) -> Node {
        let [left, right] = self.ends(edge);
        left ^ right ^ from
    }

    pub fn around(&self, node: Node) -> impl ExactSizeIterator<Item = (Node, Edge)> {
        self.around_from(node, 0)
    }

    /// Without the first `skipped`, in constant time even at a hub.
    pub fn around_from(&self, node: Node, skipped: usize) -> impl ExactSizeIterator<Item = (Node, Edge)> {
        let range = self.offsets[node] as usize + skipped..self.offsets[node + 1] as usize;
        self.around[range].iter().map(|&(next, edge)| (next as Node, edge as Edge))
    }

    pub fn edge_between(&self, a: Node, b: Node) -> Option<Edge> {
        // Extra nodes come last, and only they can have many edges.
        self.around(a.min(b)).find(|&(next, _)| next == a.max(b)).map(|(_, edge)| edge)
    }

    /// The squares in the order of a cycle, which is given by the two edges at each node.
    pub fn path(&self, edges_at: impl Fn(Node) -> [Edge; 2]) -> Vec<Cell> {
        let mut path = Vec::with_capacity(self.cells.len());
        let mut node = self.origin;
        // Arriving by the link, the path leaves through the squares.
        let mut edge = self.links.first().copied().unwrap_or(edges_at(node)[0]);
        while path.len() < self.cells.len() {
            path.extend(self.cells.get(node));
            let [one, other] = edges_at(node);
            // The node's other edge.
            edge ^= one ^ other;
            node = self.across(edge, node);
        }
        path
    }
}
