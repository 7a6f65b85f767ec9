//! Whether every pad can have a box of its own, if each box moves as if it were alone.
//!
//! Other boxes and the maze's features only forbid steps or cut slides short, and a robot that may stop
//! anywhere needs neither. So a box that cannot get to a pad here never can, under either rules.

use crate::msg;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::planner::Hauler;
use crate::puzzles::robot::solve::problem::Problem;
use crate::puzzles::robot::solve::region::tile_of;
use crate::text::{Message, robot::solver};

/// Why there is no such pairing. The problem's pitch must be fine enough for every move of its rules.
pub fn find_unpaired_pads(problem: &Problem, budget: &mut Budget) -> Budgeted<Option<Message>> {
    let boxes = problem.box_count();
    let serves = service_table(problem, budget)?;
    let mut pad_of_box: Vec<Option<usize>> = budget.filled(boxes, None)?;
    let mut is_asked = budget.filled(boxes, false)?;
    // A pad that wants a box, and unless it is the first, the box that it gives to an earlier entry.
    let mut claims: Vec<(usize, Option<(usize, usize)>)> = budget.with_capacity(boxes + 1)?;
    for pad in 0..problem.pads.len() {
        is_asked.fill(false);
        claims.clear();
        claims.push((pad, None));
        // A breadth-first search for a chain of pads that pass their boxes on, and ends at an unused box.
        let mut next = 0;
        let mut gift = None;
        while gift.is_none() && next < claims.len() {
            budget.spend(boxes)?;
            for load in 0..boxes {
                if serves[claims[next].0 * boxes + load] && !std::mem::replace(&mut is_asked[load], true) {
                    match pad_of_box[load] {
                        Some(owner) => claims.push((owner, Some((load, next)))),
                        None => gift = Some((load, next)),
                    }
                }
            }
            next += 1;
        }
        if gift.is_none() {
            // The pads of the search have only the boxes that were asked, which is one too few.
            let (column, row) = tile_of(problem.board.place(problem.pads[pad]));
            return Ok(Some(match claims.len() {
                1 => msg!(solver::PAD_OUT_OF_REACH, row + 1, column + 1),
                pads => msg!(solver::TOO_FEW_IN_REACH, pads - 1, pads),
            }));
        }
        while let Some((load, claim)) = gift {
            pad_of_box[load] = Some(claims[claim].0);
            gift = claims[claim].1;
        }
    }
    Ok(None)
}

/// For each pad and then each box, whether the box can be brought there.
fn service_table(problem: &Problem, budget: &mut Budget) -> Budgeted<Vec<bool>> {
    let boxes = problem.box_count();
    let mut serves = budget.filled(problem.pads.len().saturating_mul(boxes), false)?;
    let mut board = problem.board.copy(budget)?;
    let mut hauler = Hauler::new(&board, board.grips().len(), budget)?;
    for (number, load) in problem.boxes.iter().copied().chain(problem.held()).enumerate() {
        let mut note_pad = |cell, _| {
            if let Ok(pad) = problem.pads.binary_search(&cell) {
                serves[pad * boxes + number] = true;
            }
            false
        };
        note_pad(load, problem.robot);
        board.put(load);
        hauler.haul(&mut board, (problem.robot, load), note_pad, budget)?;
        board.lift(load);
    }
    Ok(serves)
}
