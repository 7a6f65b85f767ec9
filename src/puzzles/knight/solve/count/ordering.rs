//! The order in which counting visits the squares. Its cost is exponential in the frontier's width.

use crate::puzzles::knight::solve::graph::{Graph, Node};
use crate::puzzles::{SeededRng, SolveControl};

/// Roughly the factor by which a square multiplies the states, by how many of its neighbours have
/// had their turn (rows) and how many have not (columns).
const POSSIBILITIES: [[f64; 4]; 4] =
    [[1.0, 1.0, 1.0, 1.0], [1.0, 1.6, 2.2, 2.3], [1.3, 2.3, 3.1, 3.3], [1.3, 2.5, 3.4, 3.6]];
const COST_PER_TRIAL: f64 = 1500.0;
const TRIAL_LIMIT: usize = 10_000;
/// How many of the cheapest first orders are annealed.
const ANNEALED: usize = 8;

/// The cheapest order found from these candidates: line by line either way, and greedily from each
/// square. The graph has at most 64 squares. Cancelling may leave no order.
pub fn order(graph: &Graph, control: &SolveControl) -> Option<Vec<Node>> {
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
    let mut candidates: Vec<Vec<Node>> = [by_columns, by_rows].into_iter().chain(greedy_orders).collect();
    candidates.sort_by_cached_key(|order| cost(&neighbours, order) as u64);
    let candidates = candidates.into_iter().take(ANNEALED).take_while(|_| !control.is_cancelled());
    candidates
        .map(|candidate| anneal(&neighbours, candidate))
        .min_by_key(|order| cost(&neighbours, order) as u64)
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

/// Simulated annealing: moves single squares to other turns, for a small share of the time that
/// counting in the order would take.
fn anneal(neighbours: &[u64], mut order: Vec<Node>) -> Vec<Node> {
    let mut rng = SeededRng::new(0);
    let mut current = cost(neighbours, &order);
    let mut best = (current, order.clone());
    let trials = ((current / COST_PER_TRIAL) as usize).min(TRIAL_LIMIT);
    for trials_left in (0..trials).rev() {
        let (from, to) = (rng.below(order.len()), rng.below(order.len()));
        let node = order.remove(from);
        order.insert(to, node);
        let changed = cost(neighbours, &order);
        let tolerance = rng.below(trials_left) as f64 / trials as f64 / 4.0;
        if changed <= current * (1.0 + tolerance) {
            current = changed;
        } else {
            order.remove(to);
            order.insert(from, node);
        }
        if current < best.0 {
            best = (current, order.clone());
        }
    }
    best.1
}

/// An estimate of the states of all turns: in each, the product of the squares' possibilities.
fn cost(neighbours: &[u64], order: &[Node]) -> f64 {
    let (mut earlier, mut later) = ([0; 64], [0; 64]);
    order.iter().for_each(|&node| later[node] = neighbours[node].count_ones() as usize);
    let (mut done, mut states, mut total) = (0u64, 1.0, 0.0);
    for &node in order {
        let possibilities = |earlier: usize, later: usize| POSSIBILITIES[earlier.min(3)][later.min(3)];
        let (mut gained, mut lost) = (1.0, possibilities(earlier[node], later[node]));
        done |= 1 << node;
        let mut onward = neighbours[node] & !done;
        while onward != 0 {
            let next = onward.trailing_zeros() as Node;
            onward &= onward - 1;
            lost *= possibilities(earlier[next], later[next]);
            (earlier[next], later[next]) = (earlier[next] + 1, later[next] - 1);
            gained *= possibilities(earlier[next], later[next]);
        }
        // A turn changes the factors only of its own square and of its later neighbours.
        states *= gained / lost;
        total += states;
    }
    total
}
