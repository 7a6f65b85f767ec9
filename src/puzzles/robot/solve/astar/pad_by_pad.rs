//! A method for glide rules: fill one pad at a time, with all but a few boxes as walls.
//!
//! Each stage is a small search however many boxes the maze has. A slide cannot always be undone,
//! so an early stage may spoil a later one; failure proves nothing.

use super::search::{EXACT, search};
use crate::puzzles::budget::{Budget, Budgeted, Stop};
use crate::puzzles::robot::Rules;
use crate::puzzles::robot::solve::board::Cell;
use crate::puzzles::robot::solve::limits::WORK_PER_NOMINAL_MS;
use crate::puzzles::robot::solve::problem::{BoardMove, Problem, Simulation};

const STAGE_WORK: u64 = 1000 * WORK_PER_NOMINAL_MS;
/// How many boxes a stage may move, and the weight of its search. More boxes are tried only when
/// fewer fill no pad.
const STAGE_SIZES: [(usize, usize); 4] = [(1, EXACT), (2, 3), (4, 3), (8, 6)];

pub fn solve_pad_by_pad(problem: &Problem, budget: &mut Budget) -> Budgeted<Option<Vec<BoardMove>>> {
    let mut simulation = Simulation::new(problem, budget)?;
    let mut moves = Vec::new();
    let mut bare = budget.with_capacity(problem.pads.len())?;
    loop {
        budget.spend(32 * problem.pads.len())?;
        bare.clear();
        bare.extend(problem.pads.iter().filter(|&&pad| !simulation.board.has_box(pad)));
        if bare.is_empty() {
            if simulation.grip.is_some() {
                budget.push(&mut moves, BoardMove::Drop)?;
            }
            return Ok(Some(moves));
        }
        bare.sort_unstable_by_key(|&pad| (distance(problem, pad, simulation.robot), pad));
        let Some(stage) = next_stage(problem, &simulation, &bare, budget)? else { return Ok(None) };
        // A stage covers one more pad and uncovers none, so the loop ends. Its moves outlive the
        // scope that found them.
        budget.memory.claim::<BoardMove>(stage.capacity())?;
        for &mv in &stage {
            simulation.play(mv);
            budget.push(&mut moves, mv)?;
        }
        budget.free(stage);
    }
}

fn distance(problem: &Problem, one: Cell, other: Cell) -> u32 {
    let one = problem.board.place(one);
    let other = problem.board.place(other);
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

fn next_stage(
    problem: &Problem,
    simulation: &Simulation,
    bare: &[Cell],
    budget: &mut Budget,
) -> Budgeted<Option<Vec<BoardMove>>> {
    for (size, weight) in STAGE_SIZES {
        for &pad in bare {
            let outcome = budget.with_limit(STAGE_WORK, |budget| {
                let stage = stage(problem, simulation, pad, size, budget)?;
                search(&stage, Rules::Glide, weight, budget)
            });
            match outcome.map(|outcome| outcome.moves) {
                Ok(Some(moves)) => return Ok(Some(moves)),
                Ok(None) | Err(Stop::OutOfMemory) => {}
                // Ends the whole run if it was more than the stage's share that ran out.
                Err(Stop::OutOfWork | Stop::Cancelled) => budget.spend(0)?,
            }
        }
    }
    Ok(None)
}

/// The problem of filling `pad` with the `size` boxes nearest to it, those on no pad first.
fn stage(
    problem: &Problem,
    simulation: &Simulation,
    pad: Cell,
    size: usize,
    budget: &mut Budget,
) -> Budgeted<Problem> {
    let mut board = simulation.board.copy(budget)?;
    let mut boxes = budget.with_capacity(problem.box_count())?;
    for cell in 0..board.len() as Cell {
        let has_box = board.has_box(cell);
        budget.spend(if has_box { 32 } else { 1 })?;
        if has_box {
            boxes.push((problem.is_pad(cell), distance(problem, cell, pad), cell));
        }
    }
    let size = size.min(boxes.len());
    if size < boxes.len() {
        boxes.select_nth_unstable(size);
    }
    let mut movable: Vec<Cell> = boxes[..size].iter().map(|&(.., cell)| cell).collect();
    movable.sort_unstable();
    movable.iter().for_each(|&cell| board.lift(cell));
    boxes[size..].iter().for_each(|&(.., cell)| board.freeze(cell));
    // A box may leave its pad to serve as a stopper, but the pad must be covered again.
    let mut pads: Vec<Cell> =
        movable.iter().copied().filter(|&cell| problem.is_pad(cell)).chain([pad]).collect();
    pads.sort_unstable();
    Ok(Problem { board, robot: simulation.robot, grip: simulation.grip, boxes: movable, pads })
}
