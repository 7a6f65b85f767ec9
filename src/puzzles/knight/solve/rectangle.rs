//! What is known of full rectangles without any search.
//!
//! Schwenk's theorem says which have a closed tour. An open tour starts on every square that the
//! colours and Sainte-Marie's rule allow, but for a few small boards.

use super::graph::is_dark;
use crate::msg;
use crate::puzzles::knight::{Board, Cell};
use crate::text::{Message, knight::solver};

/// The shorter side, then the longer.
fn sides(board: &Board) -> (u32, u32) {
    (board.rows().min(board.columns()), board.rows().max(board.columns()))
}

/// The cell's line across the shorter side, then its place along the longer.
fn place(board: &Board, cell: Cell) -> (u32, u32) {
    if board.rows() <= board.columns() { (cell.row, cell.column) } else { (cell.column, cell.row) }
}

/// Why the board has no tour, if it has none.
pub fn board_obstacle(board: &Board, closed: bool) -> Option<Message> {
    let rows = board.rows();
    let columns = board.columns();
    match sides(board) {
        (1, 1) if !closed => None,
        (1 | 2, _) => Some(msg!(solver::TOO_NARROW)),
        (3, 3 | 5 | 6) | (4, 4) => Some(msg!(solver::NO_TOUR, rows, columns)),
        _ if !closed => None,
        _ if board.area() % 2 == 1 => Some(msg!(solver::ODD_BOARD)),
        (4, _) | (3, 4) => Some(msg!(solver::FOUR_WIDE_CLOSED)),
        (3, 8) => Some(msg!(solver::NO_CLOSED_TOUR, rows, columns)),
        _ => None,
    }
}

/// Why no tour begins with `played`, if the board or a rule for whole boards says so. For at most
/// one square played, a tour exists otherwise.
pub fn obstacle(board: &Board, played: &[Cell], closed: bool) -> Option<Message> {
    board_obstacle(board, closed)
        .or_else(|| start_obstacle(board, *played.first()?))
        .or_else(|| early_crossing(board, played))
}

fn start_obstacle(board: &Board, start: Cell) -> Option<Message> {
    if board.area() % 2 == 1 && !is_dark(start) {
        let fewer = board.area() / 2;
        return Some(msg!(solver::WRONG_COLOUR, fewer + 1, fewer));
    }
    match (sides(board), place(board, start)) {
        ((4, _), (1 | 2, _)) | ((3, 4), (_, 1 | 2)) => Some(msg!(solver::FOUR_WIDE_START)),
        ((3, 7), (1, 3)) | ((3, 8), (1, 2 | 5)) => Some(msg!(solver::NO_TOUR_FROM, start.to_string())),
        _ => None,
    }
}

/// Sainte-Marie's rule. Outer squares of a board four wide lead only to inner ones, and are as
/// many. So a tour has just one move between inner squares, and by the colours it comes half-way.
fn early_crossing(board: &Board, played: &[Cell]) -> Option<Message> {
    if sides(board).0 != 4 {
        return None;
    }
    let half = board.area() / 2;
    let is_inner = |cell| matches!(place(board, cell).0, 1 | 2);
    let mut moves = played.windows(2).zip(1..);
    let is_mistimed = moves.any(|(pair, visited)| visited != half && is_inner(pair[0]) && is_inner(pair[1]));
    is_mistimed.then(|| msg!(solver::FOUR_WIDE_CROSSING, half))
}
