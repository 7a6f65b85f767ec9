//! Tours of full rectangles, built from small `blocks` and handed out by `stream`.

mod blocks;
mod stream;

use super::limits::{WORK_LIMIT, unlimited_budget};
use super::partial_tour::PartialTour;
use super::rectangle;
use crate::puzzles::SolveControl;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::{Board, Cell, Refusal};
use crate::text::Message;
use stream::TourIter;

/// On larger rectangles, a core around the squares played is tried before the whole board.
const SPLICE_ABOVE: usize = 400;

/// A whole tour, one square at a time.
pub type Stream = Box<dyn Iterator<Item = Cell> + Send>;

/// The rest of a spliced tour that begins with the squares played, if one is found quickly. `None`
/// proves nothing.
pub fn constructed_finish(tour: &PartialTour, budget: &mut WorkBudget) -> Budgeted<Option<TourIter>> {
    let &PartialTour { board, played, closed, .. } = tour;
    if board.has_holes() || (played.len() > 1 && board.area() <= SPLICE_ABOVE) {
        return Ok(None);
    }
    let rest = |mut squares: TourIter| {
        squares.by_ref().take(played.len()).eq(played.iter().copied()).then_some(squares)
    };
    // Whoever follows the hints from the first square stays on one tour.
    if let Some(squares) = whole_tour(board, played.first().copied(), closed, budget)?.and_then(rest) {
        return Ok(Some(squares));
    }
    let spliced =
        budget.try_with_limit(WORK_LIMIT / 8, |budget| blocks::splice(board, played, closed, budget))?;
    Ok(spliced.flatten().and_then(rest))
}

fn whole_tour(
    board: &Board,
    start: Option<Cell>,
    closed: bool,
    budget: &mut WorkBudget,
) -> Budgeted<Option<TourIter>> {
    // A closed tour is an open one too, from any square, so it is built wherever there is one.
    let can_close = closed || rectangle::board_obstacle(board, true).is_none();
    blocks::splice(board, start.as_slice(), can_close, budget)
}

/// A whole tour of a rectangle, its first square included, in constant time and memory for each
/// square; or why there is none. `None` for a board with holes.
pub fn construct(board: &Board, start: Option<Cell>, closed: bool) -> Option<Result<Stream, Message>> {
    if board.has_holes() {
        return None;
    } else if start.is_some_and(|start| !board.spans(start)) {
        return Some(Err(Refusal::OffBoard.into()));
    } else if let Some(reason) = rectangle::obstacle(board, start.as_slice(), closed) {
        return Some(Err(reason));
    } else if board.area() == 1 {
        return Some(Ok(Box::new(std::iter::once(board.cell(0)))));
    }
    let squares =
        whole_tour(board, start, closed, &mut unlimited_budget(&SolveControl::default())).ok()??;
    Some(Ok(Box::new(squares)))
}
