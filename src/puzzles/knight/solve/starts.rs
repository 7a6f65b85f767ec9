//! Which squares begin a tour.

use super::finish::finish;
use super::graph::is_dark;
use super::limits::{WORK_LIMIT, budget_for};
use super::rectangle;
use crate::msg;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::{Board, Cell};
use crate::puzzles::{SeededRng, SolveControl, Verdict};
use crate::text::{Message, knight as rules};
use serde::{Deserialize, Serialize};

/// A tour is rotated until at least so many rotations in a row have shown no new first square.
const LEAST_IDLE_ROTATIONS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StartVerdict {
    Yes,
    No(Message),
    /// The solver stopped at a limit, or was cancelled.
    Unknown,
}

/// For each cell, by [`Board::index`], whether a tour begins there.
pub fn starts(board: &Board, closed: bool, control: &SolveControl) -> Vec<StartVerdict> {
    let known = |cell| match (board.has_square(cell), board.has_holes()) {
        (false, _) => StartVerdict::No(msg!(rules::HOLE)),
        (true, true) => StartVerdict::Unknown,
        (true, false) => {
            rectangle::obstacle(board, &[cell], closed).map_or(StartVerdict::Yes, StartVerdict::No)
        }
    };
    let mut starts: Vec<StartVerdict> = (0..board.area()).map(|index| known(board.cell(index))).collect();
    if board.has_holes() {
        // What is undecided at a stop stays unknown.
        let _ = search_starts(board, closed, &mut starts, &mut budget_for(board, control));
    }
    starts
}

fn search_starts(
    board: &Board,
    closed: bool,
    starts: &mut [StartVerdict],
    budget: &mut WorkBudget,
) -> Budgeted<()> {
    // A closed tour begins anywhere, so it answers for open tours too.
    let allowance = if closed { u64::MAX } else { WORK_LIMIT / 8 };
    let for_all = match budget.try_with_limit(allowance, |budget| finish(board, &[], true, budget))? {
        Some(Verdict::Solved { .. }) => StartVerdict::Yes,
        Some(Verdict::Impossible(reason)) if closed => StartVerdict::No(reason),
        _ if closed => return Ok(()),
        _ => match budget.try_with_limit(allowance, |budget| finish(board, &[], false, budget))? {
            Some(Verdict::Impossible(reason)) => StartVerdict::No(reason),
            Some(Verdict::Unknown(_)) => return Ok(()),
            _ => return search_each(board, starts, budget),
        },
    };
    board.cells().for_each(|cell| starts[board.index(cell)] = for_all.clone());
    Ok(())
}

/// For a board that has no plain obstacle as a whole, such as being in two pieces.
fn search_each(board: &Board, starts: &mut [StartVerdict], budget: &mut WorkBudget) -> Budgeted<()> {
    let mut rng = SeededRng::new(0);
    let dark = board.cells().filter(|&cell| is_dark(cell)).count();
    let is_rarer_colour =
        |cell| 2 * (if is_dark(cell) { dark } else { board.squares() - dark }) < board.squares();
    for cell in board.cells() {
        if starts[board.index(cell)] != StartVerdict::Unknown {
            continue;
        }
        match finish(board, &[cell], false, budget)? {
            Verdict::Solved { mut moves, .. } => {
                moves.insert(0, cell);
                starts[board.index(cell)] = StartVerdict::Yes;
                mark_ends(board, moves, starts, &mut rng, budget)?;
            }
            // The reason is then the count of the colours, which holds for all squares of this one.
            Verdict::Impossible(reason) if is_rarer_colour(cell) => {
                let alike = board.cells().filter(|&other| is_dark(other) == is_dark(cell));
                alike.for_each(|other| starts[board.index(other)] = StartVerdict::No(reason.clone()));
            }
            Verdict::Impossible(reason) => starts[board.index(cell)] = StartVerdict::No(reason),
            Verdict::Unknown(_) => {}
        }
    }
    Ok(())
}

/// A tour read backwards is a tour, so its last square is a start. Pósa's rotation gives more: leap
/// from the last square to an earlier one, and play the part after that one backwards.
fn mark_ends(
    board: &Board,
    mut tour: Vec<Cell>,
    starts: &mut [StartVerdict],
    rng: &mut SeededRng,
    budget: &mut WorkBudget,
) -> Budgeted<()> {
    let most_idle = LEAST_IDLE_ROTATIONS.max(tour.len() / 4);
    let mut idle = 0;
    while idle < most_idle
        && let Some(&last) = tour.last()
    {
        budget.spend(16 + tour.len() / 4)?;
        let mut tails: Vec<usize> =
            (1..tour.len()).filter(|&tail| tour[tail - 1].is_leap_from(last)).collect();
        rng.shuffle(&mut tails);
        // Every tail can become the last square, so each is a start. A new one is the best to go on from.
        let mut chosen = tails.first().copied().unwrap_or(0);
        idle += 1;
        for tail in tails {
            if std::mem::replace(&mut starts[board.index(tour[tail])], StartVerdict::Yes) != StartVerdict::Yes
            {
                chosen = tail;
                idle = 0;
            }
        }
        tour[chosen..].reverse();
    }
    Ok(())
}
