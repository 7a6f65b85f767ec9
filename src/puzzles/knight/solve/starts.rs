//! Which squares begin a tour.

use super::graph::is_dark;
use super::meter::{Meter, Stop, WORK_LIMIT};
use super::{finish, rectangle, work_limit};
use crate::msg;
use crate::puzzles::knight::{Board, Cell};
use crate::puzzles::{SeededRng, SolveControl, Verdict};
use crate::text::{Message, knight as rules, knight::solver as text};

/// A tour is turned until at least so many turns in a row have shown no new first square.
const PATIENCE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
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
        let _ = search_starts(board, closed, &mut starts, &mut Meter::new(control, work_limit(board)));
    }
    starts
}

fn search_starts(
    board: &Board,
    closed: bool,
    starts: &mut [StartVerdict],
    meter: &mut Meter,
) -> Result<(), Stop> {
    // A closed tour begins anywhere, so it answers for open tours too.
    let allowance = if closed { u64::MAX } else { WORK_LIMIT / 8 };
    let for_all = match meter.ration(allowance, |meter| finish(board, &[], true, meter))? {
        Some(Verdict::Solved { .. }) => StartVerdict::Yes,
        Some(Verdict::Impossible(reason)) if closed => StartVerdict::No(reason),
        _ if closed => return Ok(()),
        _ => match meter.ration(allowance, |meter| finish(board, &[], false, meter))? {
            Some(Verdict::Impossible(reason)) => StartVerdict::No(reason),
            Some(Verdict::Unknown(_)) => return Ok(()),
            _ => return search_each(board, starts, meter),
        },
    };
    board.cells().for_each(|cell| starts[board.index(cell)] = for_all.clone());
    Ok(())
}

fn search_each(board: &Board, starts: &mut [StartVerdict], meter: &mut Meter) -> Result<(), Stop> {
    let mut rng = SeededRng::new(0);
    for cell in board.cells() {
        if starts[board.index(cell)] != StartVerdict::Unknown {
            continue;
        }
        match finish(board, &[cell], false, meter)? {
            Verdict::Solved { mut moves, .. } => {
                moves.insert(0, cell);
                starts[board.index(cell)] = StartVerdict::Yes;
                mark_ends(board, moves, starts, &mut rng, meter)?;
            }
            Verdict::Impossible(reason) if reason.says(text::WRONG_COLOUR) => {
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
/// from the last square to an earlier one, and walk the part after that one backwards.
fn mark_ends(
    board: &Board,
    mut tour: Vec<Cell>,
    starts: &mut [StartVerdict],
    rng: &mut SeededRng,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let patience = PATIENCE.max(tour.len() / 4);
    let mut idle_turns = 0;
    while let Some(&last) = tour.last().filter(|_| idle_turns < patience) {
        meter.spend(16 + tour.len() / 4)?;
        let mut tails: Vec<usize> =
            (1..tour.len()).filter(|&tail| tour[tail - 1].is_leap_from(last)).collect();
        rng.shuffle(&mut tails);
        let mut chosen = tails.first().copied().unwrap_or(0);
        idle_turns += 1;
        for tail in tails {
            if std::mem::replace(&mut starts[board.index(tour[tail])], StartVerdict::Yes) != StartVerdict::Yes
            {
                (chosen, idle_turns) = (tail, 0);
            }
        }
        tour[chosen..].reverse();
    }
    Ok(())
}
