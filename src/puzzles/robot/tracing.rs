//! Breadth-first search, and a program that slides, to follow on paper.

use super::{Move, Warehouse};
use crate::puzzles::bfs_tracing::trace_search;
use crate::puzzles::tracing::{Tracing, row_count};
use crate::puzzles::{Difficulty, PuzzleState, SeededRng};
use crate::text::tracing;

/// Inside the outer wall.
const COLUMNS: usize = 6;
const ROWS: usize = 4;
const WALLS: usize = 5;

/// The maze has no box, so a position is only the robot's place.
pub fn algorithm(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let mut tiles = ['.'; COLUMNS * ROWS];
    tiles[..WALLS].fill('x');
    tiles[WALLS] = '+';
    rng.shuffle(&mut tiles);
    let wall = "x".repeat(COLUMNS + 2);
    let rows: String = tiles.chunks(COLUMNS).map(|row| format!("x{}x\n", String::from_iter(row))).collect();
    let level = format!("rules: glide\n{wall}\n{rows}{wall}");
    let name = |moves: &[Move]| if moves.is_empty() { "*".to_owned() } else { Warehouse::write_moves(moves) };
    trace_search::<Warehouse>(tracing::ROBOT, level, difficulty, name)
}

/// The robot slides along one row to a box, and back to the wall.
pub fn program(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let count = row_count(difficulty);
    let right = rng.within(1..=(count - 1) / 2);
    let start = 1 + count - 2 * right;
    let mut tiles = vec!['x'];
    tiles.extend((0..start + right).map(|_| ['.', '.', 'o'][rng.below(3)]));
    tiles[start] = '+';
    tiles.push('k');
    tiles.extend(vec!['.'; rng.below(3)]);
    tiles.push('x');
    let there = (start + 1..=start + right).map(|at| (1, at));
    let back = (1..start + right).rev().map(|at| (-1, at));
    let rows =
        there.chain(back).map(|(step, at)| vec![step.to_string(), at.to_string(), tiles[at].to_string()]);
    let code = format!(
        r#"row = "{}"
at = row.index("+")
for step in [1, -1]:
    while row[at + step] not in "xk":
        at = at + step
        print(row[at])"#,
        String::from_iter(&tiles)
    );
    Some(Tracing::of_program(code, &["step", "at"], rows.collect()))
}
