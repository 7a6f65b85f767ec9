//! Whole tours of rectangles, and their first squares.

use crate::common::case_rows;
use crate::common::says::Says;
use crate::{assert_tour, can_finish, rectangle};
use quadrille::puzzles::knight::solve::{StartVerdict, construct, starts};
use quadrille::puzzles::knight::{Board, Cell, CompactTour};
use quadrille::puzzles::{PuzzleState, SolveControl};
use quadrille::text::knight::solver;

/// Whether a tour is built. It is replayed.
fn builds(board: &Board, start: Option<Cell>, closed: bool) -> bool {
    let built = construct(board, start, closed);
    let built = built.unwrap_or_else(|| panic!("{}x{} from {start:?}", board.rows(), board.columns()));
    let Ok(mut tour) = built.map(Iterator::peekable) else { return false };
    assert!(start.is_none() || tour.peek() == start.as_ref());
    assert_tour(board, closed, tour);
    true
}

fn assert_every_start(board: &Board) {
    for (cell, start) in board.cells().zip(starts(board, false, &SolveControl::default())) {
        assert_eq!(builds(board, Some(cell), false), start == StartVerdict::Yes);
    }
}

#[test]
fn first_squares_match_the_table_in_both_orientations() {
    for case in case_rows("knight-starts.tsv") {
        let rows = case[0].parse().unwrap();
        let columns = case[1].parse().unwrap();
        let board = rectangle(rows, columns);
        let turned = rectangle(columns, rows);
        let [known, known_turned] =
            [&board, &turned].map(|board| starts(board, false, &SolveControl::default()));
        for (cell, sign) in board.cells().zip(case[2].split('/').rev().flat_map(str::chars)) {
            let mirrored = Cell { column: cell.row, row: cell.column };
            assert_eq!(known[board.index(cell)] == StartVerdict::Yes, sign == 'o', "{case:?} {cell}");
            assert_eq!(known_turned[turned.index(mirrored)] == StartVerdict::Yes, sign == 'o');
            assert_eq!(can_finish(&board, &[cell], false), sign == 'o');
        }
    }
}

#[test]
fn every_start_of_every_small_board_is_built() {
    for rows in 1..=24 {
        (1..=24).for_each(|columns| assert_every_start(&rectangle(rows, columns)));
    }
}

#[test]
fn every_start_of_long_thin_boards_is_built() {
    for breadth in 3..=7 {
        for length in (25..=36).chain(84..=95) {
            assert_every_start(&rectangle(breadth, length));
            assert_every_start(&rectangle(length, breadth));
        }
    }
}

#[test]
fn closed_tours_follow_schwenks_theorem() {
    for (rows, columns) in (1..=50).flat_map(|rows| (1..=50).map(move |columns| (rows, columns))) {
        let short = u32::min(rows, columns);
        let long = u32::max(rows, columns);
        let is_excluded = [1, 2, 4].contains(&short) || (short == 3 && [4, 6, 8].contains(&long));
        let board = rectangle(rows, columns);
        for start in [None, Some(board.cell(board.area() * 2 / 3))] {
            assert_eq!(builds(&board, start, true), rows * columns % 2 == 0 && !is_excluded);
        }
        assert_eq!(
            builds(&board, None, false),
            starts(&board, false, &SolveControl::default()).contains(&StartVerdict::Yes)
        );
    }
}

#[test]
fn the_largest_boards_are_built() {
    let middle = |board: &Board| Some(Cell { column: board.columns() / 4 * 2, row: board.rows() / 5 * 2 });
    for (rows, columns) in [(3, 8_333_333), (4, 6_250_000), (4999, 4999), (211, 307), (100_001, 5)] {
        let board = rectangle(rows, columns);
        assert!(builds(&board, middle(&board), false));
    }
    assert!(builds(&rectangle(5_000_000, 5), None, true));
}

#[test]
fn the_assignments_board_explains_its_lost_first_squares() {
    let known = starts(&rectangle(5, 7), false, &SolveControl::default());
    let is_explained = |start: &&StartVerdict| matches!(start, StartVerdict::No(reason) if reason.says(solver::WRONG_COLOUR));
    assert_eq!(known.iter().filter(is_explained).count(), 17);
}

#[test]
fn holes_and_squares_off_the_board_are_not_built() {
    let corner = Cell { column: 7, row: 7 };
    assert!(construct(&Board::with_holes(8, 8, [corner]).unwrap(), None, false).is_none());
    assert!(!builds(&rectangle(6, 6), Some(corner), false));
}

#[test]
fn squares_of_any_size_are_read_back_as_written() {
    let reader = CompactTour::parse("1x1").unwrap();
    let lines = (0..20_000).chain((20_000..25_000_000).step_by(997)).chain([u32::MAX - 1]);
    let cells: Vec<Cell> = lines.map(|line| Cell { column: line, row: line }).collect();
    assert!(reader.read_moves(&CompactTour::write_moves(&cells)).eq(cells.iter().map(|&cell| Ok(cell))));
}
