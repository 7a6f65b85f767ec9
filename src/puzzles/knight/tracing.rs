//! Warnsdorff's rule, and a program that leaps, to follow on paper.

use super::board::LEAPS;
use super::{Cell, TurtleTour};
use crate::puzzles::tracing::{Given, Tracing, listed, row_count};
use crate::puzzles::{Difficulty, PuzzleState, SeededRng};
use crate::text::tracing;

/// Of the program's board.
const SIDE: i32 = 5;

/// Ties are broken as in the course's step on the rule.
pub fn algorithm(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let size = format!("{}x{}", rng.within(4..=5), rng.within(5..=7));
    let mut tour = TurtleTour::parse(&size).ok()?;
    let start = tour.board().cell(rng.below(tour.board().area()));
    let mut knight = start;
    let mut rows = Vec::new();
    while rows.len() < row_count(difficulty) {
        tour.play(knight).ok()?;
        let mut choices: Vec<(Cell, usize)> =
            tour.onward(knight).map(|cell| (cell, tour.onward(cell).count())).collect();
        choices.sort_unstable();
        let next = choices.iter().min_by_key(|(cell, ways)| (ways, cell.row, cell.column))?.0;
        let counts = listed(choices.iter().map(|(cell, ways)| format!("{cell}:{ways}")));
        rows.push(vec![knight.to_string(), counts, next.to_string()]);
        knight = next;
    }
    let path = TurtleTour::write_moves(&tour.path());
    Some(Tracing {
        instructions: tracing::KNIGHT,
        given: Given::Level {
            task: format!("given: {start}\n{size}"),
            key: format!("given: {path} {knight}\n{size}"),
        },
        headings: [tracing::FROM, tracing::WAYS_ON, tracing::TO].map(Into::into).to_vec(),
        rows,
    })
}

/// Some of its leaps would leave the board, and at least half do not.
pub fn program(rng: &mut SeededRng, difficulty: Difficulty) -> Option<Tracing> {
    let count = row_count(difficulty);
    let (rights, ups): (Vec<i32>, Vec<i32>) = (0..count).map(|_| LEAPS[rng.below(LEAPS.len())]).unzip();
    let [first_row, first_column] = [(); 2].map(|()| rng.below(SIDE as usize) as i32);
    let mut row = first_row;
    let mut column = first_column;
    let mut refused = 0;
    let mut rows = Vec::new();
    for index in 0..count {
        let tried_row = row + ups[index];
        let tried_column = column + rights[index];
        if (0..SIDE).contains(&tried_row) && (0..SIDE).contains(&tried_column) {
            row = tried_row;
            column = tried_column;
        } else {
            refused += 1;
        }
        let printed = format!("{row} {column}");
        rows.push(vec![index.to_string(), tried_row.to_string(), tried_column.to_string(), printed]);
    }
    let code = format!(
        "ups = {ups:?}
rights = {rights:?}
row, column = {first_row}, {first_column}
for i in range({count}):
    r = row + ups[i]
    c = column + rights[i]
    if 0 <= r < {SIDE} and 0 <= c < {SIDE}:
        row, column = r, c
    print(row, column)"
    );
    (1..=count / 2).contains(&refused).then(|| Tracing::of_program(code, &["i", "r", "c"], rows))
}
