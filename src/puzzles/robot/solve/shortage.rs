//! A proof that a free maze has no solution: some pads can be reached by too few boxes.
//!
//! Other boxes only ever get in the way, so it is enough to look at one box among the bare walls.
//! Free moves can be undone, so the boxes that could get to some pads are those on the trail of a
//! box that starts from them.

use super::board::{Board, Cell};
use super::haul::Hauler;
use super::meter::{Meter, Metered};
use super::region::tile_of;
use super::task::Task;
use crate::msg;
use crate::text::{Message, robot::solver as text};

/// Tries `pad` alone, then with the pads that compete with it for boxes. The task must be on half
/// tiles, or ways would be missed.
pub fn find_shortage(task: &Task, pad: Cell, meter: &mut Meter) -> Metered<Option<Message>> {
    let mut board = task.board.copy(meter)?;
    let mut hauler = Hauler::new(&board, board.grips().len(), meter)?;
    if supply(task, &[pad], &mut board, &mut hauler, meter)? == 0 {
        let (column, row) = tile_of(board.place(pad));
        return Ok(Some(msg!(text::PAD_OUT_OF_REACH, row + 1, column + 1)));
    }
    let mut rivals = meter.with_capacity(task.pads.len())?;
    rivals.extend(
        task.pads
            .iter()
            .filter(|&&other| (0..board.grips().len()).any(|grip| hauler.has_reached(other, grip))),
    );
    let boxes = supply(task, &rivals, &mut board, &mut hauler, meter)?;
    Ok((boxes < rivals.len()).then(|| msg!(text::TOO_FEW_IN_REACH, boxes, rivals.len())))
}

/// How many boxes could get to at least one of the pads.
fn supply(
    task: &Task,
    pads: &[Cell],
    board: &mut Board,
    hauler: &mut Hauler,
    meter: &mut Meter,
) -> Metered<usize> {
    hauler.explore(board, pads, meter)?;
    let mut count = 0;
    for load in task.boxes.iter().copied().chain(task.held()) {
        meter.spend(4 * board.grips().len())?;
        let grips = || (0..board.grips().len()).filter(|&grip| board.fits(load, grip));
        let reached = grips().filter(|&grip| hauler.has_reached(load, grip)).count();
        if reached == 0 || reached == grips().count() {
            count += usize::from(reached > 0);
            continue;
        }
        // The box splits the floor, and it matters on which side the robot is.
        board.put(load);
        let grip = hauler.nearest_grip(board, (task.robot, load), meter)?;
        board.lift(load);
        count += usize::from(grip.is_none_or(|grip| hauler.has_reached(load, grip)));
    }
    Ok(count)
}
