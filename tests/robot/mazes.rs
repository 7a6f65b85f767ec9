//! Mazes to test with, and an oracle that knows only the game's own rules.

use crate::common::project_path;
use quadrille::puzzles::robot::solve::{Method, solve_by};
use quadrille::puzzles::robot::{HalfTilePos, Move, Rules, Warehouse};
use quadrille::puzzles::{PuzzleState, SeededRng, SolveControl, Verdict};
use std::collections::{HashSet, VecDeque};

/// A maze from its rows, separated by spaces.
pub fn maze(rules: &str, rows: &str) -> Warehouse {
    Warehouse::parse(&format!("rules: {rules}\n{}", rows.replace(' ', "\n"))).unwrap()
}

pub fn case(name: &str, rules: &str) -> Warehouse {
    let text = std::fs::read_to_string(project_path("tests/cases/robot").join(name)).unwrap();
    Warehouse::parse(&text.replace("glide", rules)).unwrap()
}

/// The rows of a maze without an outer wall: the robot and `pieces` on random tiles.
pub fn scatter((width, height): (usize, usize), pieces: &str, rng: &mut SeededRng) -> String {
    let mut tiles = format!("+{pieces}").into_bytes();
    tiles.resize(width * height, b'.');
    rng.shuffle(&mut tiles);
    String::from_utf8(tiles.chunks(width).collect::<Vec<_>>().join(&b' ')).unwrap()
}

pub fn pieces(walls: usize, boxes: usize, pads: usize) -> String {
    "x".repeat(walls) + &"k".repeat(boxes) + &"o".repeat(pads)
}

/// Every legal move, with the slides that stop early under free rules.
pub fn all_moves(warehouse: &Warehouse) -> Vec<Move> {
    let mut moves: Vec<Move> = warehouse.legal_moves().collect();
    for index in 0..moves.len() {
        if let (Move::Slide { direction, .. }, Rules::Free) = (moves[index], warehouse.maze().rules()) {
            let counts = 1..warehouse.room(direction, u16::MAX);
            moves.extend(counts.map(|steps| Move::Slide { direction, steps: Some(steps) }));
        }
    }
    moves
}

/// The position after up to `most` random moves.
pub fn wander(mut warehouse: Warehouse, most: usize, rng: &mut SeededRng) -> Warehouse {
    for _ in 0..rng.within(0..=most) {
        if let Some(&mv) = rng.pick(&all_moves(&warehouse)) {
            warehouse.play(mv).unwrap();
        }
    }
    warehouse
}

/// The fewest moves, by breadth-first search.
pub fn brute_force(start: &Warehouse) -> Option<usize> {
    fewest_moves(start, |marks, _, _| Some(marks))
}

/// The same, with only the moves that `allow` lets through. It is given a bit of its own for each
/// box, the position after a move, and that move, and returns the new bits.
pub fn fewest_moves(
    start: &Warehouse,
    allow: impl Fn(u32, &Warehouse, Move) -> Option<u32>,
) -> Option<usize> {
    let identity = |warehouse: &Warehouse, marks: u32| {
        let mut boxes: Vec<(HalfTilePos, u32)> =
            warehouse.boxes().iter().map(|load| (load.at, marks >> load.number & 1)).collect();
        boxes.sort();
        (warehouse.robot().at, warehouse.held().map(|load| load.at), boxes)
    };
    let mut seen = HashSet::from([identity(start, 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0, 0)]);
    while let Some((mut warehouse, marks, length)) = queue.pop_front() {
        if warehouse.is_solved() {
            return Some(length);
        }
        for mv in all_moves(&warehouse) {
            let undo = warehouse.play(mv).unwrap();
            if let Some(marks) = allow(marks, &warehouse, mv)
                && seen.insert(identity(&warehouse, marks))
            {
                queue.push_back((warehouse.clone(), marks, length + 1));
            }
            warehouse.take_back(undo);
        }
    }
    None
}

/// Replays a solution. A slide may have a count only if it stops early.
pub fn replay(start: &Warehouse, verdict: &Verdict<Move>) {
    let Verdict::Solved { moves, .. } = verdict else { return };
    let mut warehouse = start.clone();
    for &mv in moves {
        if let Move::Slide { direction, steps: Some(steps) } = mv {
            assert!(steps < warehouse.room(direction, u16::MAX), "{mv:?} runs to its end");
        }
        assert!(warehouse.play(mv).is_ok(), "{mv:?} is refused in\n{}", start.to_grid());
    }
    assert!(warehouse.is_solved(), "unfinished:\n{}", start.to_grid());
}

/// One method's verdict, replayed.
pub fn solve_with(method: Method, warehouse: &Warehouse) -> Verdict<Move> {
    let verdict = solve_by(warehouse, &[(method, 5000)], &SolveControl::default());
    replay(warehouse, &verdict);
    verdict
}

/// The solver's verdict within `memory`, on a maze that exactly one of `methods` can answer there.
pub fn answered_only_by(
    method: Method,
    methods: &[Method],
    memory: usize,
    warehouse: &Warehouse,
) -> Verdict<Move> {
    let control = SolveControl::with_memory(memory);
    let verdict = warehouse.solve(&control);
    replay(warehouse, &verdict);
    for &other in methods {
        match solve_by(warehouse, &[(other, 5000)], &control) {
            Verdict::Unknown(_) => assert_ne!(other, method, "it gives up"),
            answer => assert_eq!((other, &answer), (method, &verdict)),
        }
    }
    verdict
}

/// Holds a verdict to the truth, and tells whether it is an answer at all.
pub fn is_answer(verdict: &Verdict<Move>, fewest: Option<usize>, warehouse: &Warehouse) -> bool {
    let is_true = match verdict {
        Verdict::Solved { moves, optimal: true } => fewest == Some(moves.len()),
        Verdict::Solved { moves, optimal: false } => fewest.is_some_and(|fewest| fewest <= moves.len()),
        Verdict::Impossible(_) => fewest.is_none(),
        Verdict::Unknown(_) => return false,
    };
    assert!(
        is_true,
        "{verdict:?}, but the fewest moves are {fewest:?}:\n{}{:?}",
        warehouse.to_grid(),
        warehouse.robot()
    );
    true
}

/// Whether the verdict is a proof of the fewest moves, or of there being no solution.
pub fn is_proof(verdict: &Verdict<Move>) -> bool {
    matches!(verdict, Verdict::Solved { optimal: true, .. } | Verdict::Impossible(_))
}
