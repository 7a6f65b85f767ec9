//! A proof that a free maze has no solution: some pads can be reached by too few boxes.
//!
//! Other boxes only ever get in the way, so it is enough to look at one box among the bare walls.
//! Free moves can be undone, so the boxes that could get to some pads are those at the cells that a
//! box can reach from them.

use super::haul::Hauler;
use crate::msg;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::{Board, Cell};
use crate::puzzles::robot::solve::problem::Problem;
use crate::puzzles::robot::solve::region::tile_of;
use crate::text::{Message, robot::solver};

/// Tries `pad` alone, then with the pads that compete with it for boxes. The problem must be on half
/// tiles, or ways would be missed.
pub fn find_shortage(problem: &Problem, pad: Cell, budget: &mut Budget) -> Budgeted<Option<Message>> {
    let mut board = problem.board.copy(budget)?;
    let mut hauler = Hauler::new(&board, board.grips().len(), budget)?;
    if supply(problem, &[pad], &mut board, &mut hauler, budget)? == 0 {
        let (column, row) = tile_of(board.place(pad));
        return Ok(Some(msg!(solver::PAD_OUT_OF_REACH, row + 1, column + 1)));
    }
    let mut competing = budget.with_capacity(problem.pads.len())?;
    competing.extend(
        problem
            .pads
            .iter()
            .filter(|&&other| (0..board.grips().len()).any(|grip| hauler.has_reached(other, grip))),
    );
    let boxes = supply(problem, &competing, &mut board, &mut hauler, budget)?;
    Ok((boxes < competing.len()).then(|| msg!(solver::TOO_FEW_IN_REACH, boxes, competing.len())))
}

/// How many boxes could get to at least one of the pads.
fn supply(
    problem: &Problem,
    pads: &[Cell],
    board: &mut Board,
    hauler: &mut Hauler,
    budget: &mut Budget,
) -> Budgeted<usize> {
    hauler.explore(board, pads, budget)?;
    let mut count = 0;
    for load in problem.boxes.iter().copied().chain(problem.held()) {
        budget.spend(4 * board.grips().len())?;
        let grips = || (0..board.grips().len()).filter(|&grip| board.fits(load, grip));
        let reached = grips().filter(|&grip| hauler.has_reached(load, grip)).count();
        if reached == 0 || reached == grips().count() {
            count += usize::from(reached > 0);
            continue;
        }
        // The box splits the floor, and it matters on which side the robot is.
        board.put(load);
        let grip = hauler.nearest_grip(board, (problem.robot, load), budget)?;
        board.lift(load);
        // In doubt the box counts: too high a supply loses a proof, but never gives a false one.
        count += usize::from(grip.is_none_or(|grip| hauler.has_reached(load, grip)));
    }
    Ok(count)
}
