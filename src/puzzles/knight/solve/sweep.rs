//! The order in which counting visits the squares. Its cost is exponential in the frontier's width.

use super::graph::{Graph, Node};

/// The cheapest of several orders: line by line either way, or greedily from each square. The graph
/// has at most 64 squares.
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
    let greedy_orders: Vec<Vec<Node>> = squares.map(|first| greedy(&neighbours, first, &by_rows)).collect();
    let orders = [by_columns, by_rows].into_iter().chain(greedy_orders);
    orders.min_by_key(|order| cost(&neighbours, order)).unwrap_or_default()
}

/// Always takes the square that brings the fewest new ones to the frontier.
fn greedy(neighbours: &[u64], first: Node, squares: &[Node]) -> Vec<Node> {
    let mut rest = squares.to_vec();
    let (mut order, mut seen) = (Vec::with_capacity(rest.len()), 0u64);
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

/// An estimate of the states: a frontier square with one earlier neighbour has fewer possibilities
/// than one with several.
fn cost(neighbours: &[u64], order: &[Node]) -> u128 {
    let (mut done, mut touched, mut touched_twice) = (0u64, 0, 0);
    let costs = order.iter().map(|&node| {
        done |= 1 << node;
        touched_twice |= touched & neighbours[node];
        touched |= neighbours[node];
        1u128 << ((touched & !done).count_ones() + (touched_twice & !done).count_ones()).min(100)
    });
    costs.sum()
}
