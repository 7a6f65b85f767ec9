//! The commands that a puzzle may answer in a way of its own.

use super::args::{PositionArgs, Solve};
use super::context::{CommandResult, Terminal};
use super::options::only_for_others;
use super::report::Report;
use crate::native::progress::with_bar;
use crate::puzzles::{Aim, Effort, PuzzleState, Verdict};

/// It is implemented for each puzzle's headless rules, in `cli/NAME.rs`.
pub trait PuzzleCommands: PuzzleState {
    fn solve_command(args: &Solve, out: &mut Terminal) -> CommandResult {
        let (_, position) = args.position_args.read::<Self>(out.host)?;
        position.require_goal()?;
        Report::new(args.json).verdict::<Self>(solve_as_asked(&position, args), out)
    }

    /// Only for a puzzle that names `count` among its options.
    fn count_command(_args: &PositionArgs, _out: &mut Terminal) -> CommandResult {
        Err(only_for_others("count").into())
    }
}

/// The verdict that `solve` wants, with a progress bar if it takes long.
pub fn solve_as_asked<P: PuzzleState>(position: &P, args: &Solve) -> Verdict<P::Move> {
    let aim = if args.quick { Aim::FirstFound } else { Aim::Shortest };
    with_bar(|control| position.solve(&control.asking(aim, Effort::Full)))
}
