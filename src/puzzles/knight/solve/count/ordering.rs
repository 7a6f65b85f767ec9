//! The order in which counting visits the squares. Its cost is exponential in the frontier's width.

use crate::puzzles::knight::solve::graph::{Graph, Node};

/// Roughly the factor by which a square multiplies the states, by how many of its neighbours have
/// had their turn (rows) and how many have not (columns).
const POSSIBILITIES: [[f64; 4]; 4] =
    [[1.0, 1.0, 1.0, 1.0], [1.0, 1.6, 2.2, 2.3], [1.3, 2.3, 3.1, 3.3], [1.3, 2.5, 3.4, 3.6]];

/// The order of least estimated cost among these: line by line either way, and greedily from each
/// square. The graph has at most 64 squares.
pub fn order(graph: &Graph) -> Vec<Node> {
    let squares = 0..graph.cells.len();
    let neighbours: Vec<u64> = (squares.clone())
        .map(|node| graph.around(node).filter(|&(next, _)| graph.is_square(next)))
        .map(|around| around.fold(0, |set, (next, _)| set | 1 << next))
        .collect();
    let mut by_columns: Vec<Node> = squares.clone().collect();
    by_columns.sort_by_key(|&node| graph.cells[node]);
    let mut by_rows = by_columns.clone();
    by_rows.sort_by_key(|&node| graph.cells[node].row);
    let greedy_orders = squares.map(|first| greedy(&neighbours, first, &by_rows));
    let candidates = [by_columns, by_rows.clone()].into_iter().chain(greedy_orders);
    candidates.min_by_key(|order| cost(&neighbours, order) as u64).unwrap_or_default()
}

/// Always takes the square that brings the fewest new ones to the frontier.
fn greedy(neighbours: &[u64], first: Node, squares: &[Node]) -> Vec<Node> {
    let mut rest = squares.to_vec();
    let mut order = Vec::with_capacity(rest.len());
    let mut seen = 0u64;
    let mut next = Some(first);
    while let Some(node) = next {
        order.push(node);
        rest.retain(|&other| other != node);
        seen |= neighbours[node] | 1 << node;
        next =
            rest.iter().copied().min_by_key(|&other| ((neighbours[other] | 1 << other) & !seen).count_ones());
    }
    order
}

/// An estimate of the states of all turns: in each, the product of the squares' possibilities.
fn cost(neighbours: &[u64], order: &[Node]) -> f64 {
    let mut earlier = [0; 64];
    let mut later = [0; 64];
    order.iter().for_each(|&node| later[node] = neighbours[node].count_ones() as usize);
    let mut done = 0u64;
    let mut states = 1.0;
    let mut total = 0.0;
    for &node in order {
        let possibilities = |earlier: usize, later: usize| POSSIBILITIES[earlier.min(3)][later.min(3)];
        let mut gained = 1.0;
        let mut lost = possibilities(earlier[node], later[node]);
        done |= 1 << node;
        let mut onward = neighbours[node] & !done;
        while onward != 0 {
            let next = onward.trailing_zeros() as Node;
            onward &= onward - 1;
            lost *= possibilities(earlier[next], later[next]);
            earlier[next] += 1;
            later[next] -= 1;
            gained *= possibilities(earlier[next], later[next]);
        }
        // A turn changes the factors only of its own square and of its later neighbours.
        states *= gained / lost;
        total += states;
    }
    total
}
