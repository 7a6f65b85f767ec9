//! Finishing a tour: by a construction where one applies, else by the search.

use super::construct::constructed_finish;
use super::limits::{BYTES_PER_SQUARE, SEARCH_LIMIT, budget_for, stop_message};
use super::partial_tour::PartialTour;
use super::search;
use crate::msg;
use crate::puzzles::budget::{Budgeted, Stop, WorkBudget};
use crate::puzzles::knight::{Board, Cell};
use crate::puzzles::{SolveControl, Verdict};
use crate::text::knight::solver;

/// The moves that finish the tour. A full search has no work limit on boards up to 12x12 or 64 squares.
pub fn solve(board: &Board, played: &[Cell], closed: bool, control: &SolveControl) -> Verdict<Cell> {
    finish(board, played, closed, &mut budget_for(board, control))
        .unwrap_or_else(|stop| Verdict::Unknown(stop_message(stop, control)))
}

/// [`solve`], on a budget that several calls can share. Only the lack of memory is a verdict rather than
/// an error, because it does not stop the next call.
pub fn finish(
    board: &Board,
    played: &[Cell],
    closed: bool,
    budget: &mut WorkBudget,
) -> Budgeted<Verdict<Cell>> {
    // Every finish has one move for each square left, so any is a shortest one.
    let solved = |moves| Verdict::Solved { moves, optimal: true };
    let tour = match PartialTour::new(board, played, closed, budget)? {
        Ok(tour) => tour,
        Err(reason) => return Ok(Verdict::Impossible(reason)),
    };
    let left = tour.squares_left();
    let control = budget.control();
    let out_of_memory = || Ok(Verdict::Unknown(stop_message(Stop::OutOfMemory, control)));
    if left == 0 || board.squares() == 1 {
        return Ok(solved(board.cells().take(left).collect()));
    } else if left * size_of::<Cell>() > control.memory() {
        return out_of_memory();
    }
    if let Some(rest) = constructed_finish(&tour, budget)? {
        let mut moves = Vec::with_capacity(left);
        for cell in rest {
            budget.spend(1)?;
            moves.push(cell);
        }
        return Ok(solved(moves));
    }
    if left > SEARCH_LIMIT {
        return Ok(Verdict::Unknown(msg!(solver::SEARCH_LIMIT, SEARCH_LIMIT)));
    } else if left * BYTES_PER_SQUARE > control.memory() {
        return out_of_memory();
    }
    let graph = tour.graph(budget)?;
    if let Some(reason) = tour.obstacle(&graph) {
        return Ok(Verdict::Impossible(reason));
    }
    Ok(match (search::find_path(&graph, &[], budget)?, played) {
        (Some(path), _) => solved(tour.moves(path)),
        (None, [first]) if !closed => Verdict::Impossible(msg!(solver::NO_TOUR_FROM, first.to_string())),
        (None, [] | [_]) if closed => Verdict::Impossible(msg!(solver::NO_CLOSED_TOUR_ON_SHAPE)),
        (None, []) => Verdict::Impossible(msg!(solver::NO_TOUR_ON_SHAPE)),
        (None, _) => Verdict::Impossible(msg!(solver::ALL_TRIED)),
    })
}
