//! Getting back to a known solution, by a short breadth-first search.

use super::{HalfTilePos, Move, Robot, Rules, Warehouse};
use crate::hash::mix;
use crate::puzzles::{Direction, KnownPositions, PuzzleState, Rejoining};
use rustc_hash::FxHashSet;

/// In units of a half tile slid or a box looked at: a tenth of a brief search, and a few MiB.
const WORK_LIMIT: usize = 3_000_000;
/// What a move costs besides those.
const WORK_PER_MOVE: usize = 16;
/// The nearest known position is often the one just left. A slightly longer way may join further on.
const EXTRA_MOVES: usize = 3;

/// The boxes are all alike, and the way that the robot faces makes no difference.
pub fn position_key(warehouse: &Warehouse) -> u64 {
    let term = |role: u64, at: HalfTilePos| mix(role << 60 ^ (at.x as u64) << 30 ^ at.y as u64);
    let robot = term(1, warehouse.robot().at);
    let held = warehouse.held().map_or(0, |held| term(2, held.at));
    warehouse.boxes().iter().fold(robot ^ held, |key, each| key ^ term(3, each.at))
}

/// A position, by the one before it and the move from there. The start has none.
type Arrival = Option<(usize, Move)>;

/// Of the ways that are found, the one that leaves the shortest finish. A won position counts as known.
pub fn rejoin(start: &Warehouse, known: &KnownPositions) -> Option<Rejoining<Move>> {
    let mut warehouse = start.clone();
    let mut arrivals = Vec::<Arrival>::from([None]);
    let mut seen = FxHashSet::from_iter([position_key(start)]);
    let mut best = None::<Rejoining<Move>>;
    let mut longest = usize::MAX;
    let mut work = 0;
    // Only one warehouse is kept, since it can be large. It goes to each position and back.
    for index in 0.. {
        let Some(way) = way_to(&arrivals, index).filter(|way| way.len() < longest) else { break };
        let undos: Vec<Robot> = way.iter().filter_map(|&mv| play(&mut warehouse, mv, &mut work)).collect();
        for mv in moves_to_try(&warehouse) {
            let Some(undo) = play(&mut warehouse, mv, &mut work) else { continue };
            let key = position_key(&warehouse);
            work += warehouse.boxes().len();
            if seen.insert(key) {
                arrivals.push(Some((index, mv)));
                let left = if warehouse.is_solved() { Some(0) } else { known.moves_left(key) };
                let to_beat = best.as_ref().map_or(usize::MAX, |best| best.moves.len() + best.left);
                if let Some(left) = left.filter(|left| way.len() + 1 + left < to_beat) {
                    best = Some(Rejoining { moves: [&way[..], &[mv]].concat(), key, left });
                    longest = longest.min(way.len() + 1 + EXTRA_MOVES);
                }
            }
            if work > WORK_LIMIT {
                return best;
            }
            warehouse.take_back(undo);
        }
        undos.into_iter().rev().for_each(|undo| warehouse.take_back(undo));
    }
    best
}

fn way_to(arrivals: &[Arrival], index: usize) -> Option<Vec<Move>> {
    let back = std::iter::successors(*arrivals.get(index)?, |&(before, _)| arrivals[before]);
    let mut moves: Vec<Move> = back.map(|(_, mv)| mv).collect();
    moves.reverse();
    Some(moves)
}

fn play(warehouse: &mut Warehouse, mv: Move, work: &mut usize) -> Option<Robot> {
    let before = warehouse.play(mv).ok()?;
    let after = warehouse.robot().at;
    *work += WORK_PER_MOVE + (after.x.abs_diff(before.at.x) + after.y.abs_diff(before.at.y)) as usize;
    Some(before)
}

fn moves_to_try(warehouse: &Warehouse) -> Vec<Move> {
    let mut moves: Vec<Move> = warehouse.legal_moves().collect();
    if warehouse.maze().rules() == Rules::Free {
        for direction in Direction::ALL {
            let stops = 1..warehouse.room(direction, u16::MAX);
            moves.extend(stops.map(|steps| Move::Slide { direction, steps: Some(steps) }));
        }
    }
    moves
}
