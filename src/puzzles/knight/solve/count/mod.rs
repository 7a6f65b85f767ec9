//! Counting tours: `ordering` lines the squares up, `frontier` gives each its turn, and `run` plays
//! the turns within the memory limit.

mod frontier;
mod ordering;
mod run;

use super::limits::{BYTES_PER_SQUARE, SEARCH_LIMIT, WORK_LIMIT, stop_message, unlimited_budget};
use super::partial_tour::PartialTour;
use super::search;
use crate::msg;
use crate::puzzles::SolveControl;
use crate::puzzles::knight::{Board, Cell};
use crate::text::{Message, knight::solver};

/// The most unvisited squares for which tours are counted.
pub const COUNT_LIMIT: usize = 42;

/// The number of ways to finish. Open tours count in both directions. A closed tour counts once,
/// whichever its first square and, until a second square is played, whichever its direction.
pub fn count(board: &Board, played: &[Cell], closed: bool, control: &SolveControl) -> Result<u64, Message> {
    let budget = &mut unlimited_budget(control);
    let stopped = |stop| stop_message(stop, control);
    let Ok(tour) = PartialTour::new(board, played, closed, budget).map_err(stopped)? else { return Ok(0) };
    let left = tour.squares_left();
    let too_many = || Err(msg!(solver::COUNT_LIMIT, COUNT_LIMIT, left));
    if left == 0 || board.squares() == 1 {
        return Ok(1);
    } else if left > SEARCH_LIMIT.min(control.memory() / BYTES_PER_SQUARE).max(COUNT_LIMIT) {
        return too_many();
    }
    let graph = tour.graph(budget).map_err(stopped)?;
    // The search is far quicker than counting at showing that there is nothing to count.
    if tour.obstacle(&graph).is_some()
        || budget
            .try_with_limit(WORK_LIMIT / 16, |budget| search::find_path(&graph, &[], budget))
            .map_err(stopped)?
            == Some(None)
    {
        return Ok(0);
    } else if left > COUNT_LIMIT {
        return too_many();
    }
    // A cycle has no direction, and with both ends free it stands for a path either way.
    let directions = if played.is_empty() && !closed { 2 } else { 1 };
    Ok(directions * run::count_cycles(&graph, control).map_err(stopped)?)
}
