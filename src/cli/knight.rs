//! The knight on the command line: tours of any size, grids of move numbers, and `count`.

use super::args::{PositionArgs, Solve};
use super::context::{CommandResult, Failure, Status, Terminal};
use super::hooks::{PuzzleCommands, solve_as_asked};
use super::options::PuzzleOptions;
use super::report::{Report, solved_heading};
use crate::native::progress::with_bar;
use crate::puzzles::knight::{Board, Cell, CompactTour, solve};
use crate::puzzles::{SolveControl, Verdict};
use std::io::{self, IsTerminal, Write};

impl PuzzleOptions for CompactTour {
    const OWN_OPTIONS: &'static [&'static str] = &["--closed", "--grid", "count"];
}

impl PuzzleCommands for CompactTour {
    fn solve_command(args: &Solve, out: &mut Terminal) -> CommandResult {
        let (_, tour) = args.position_args.read::<Self>(out.host)?;
        let report = Report::new(args.json);
        let board = tour.board();
        let length = tour.squares_left();
        let played = board.squares() - length;
        let built = (played < 2).then(|| solve::construct(board, tour.first(), tour.must_close())).flatten();
        let rest: Box<dyn Iterator<Item = Cell>> = match built {
            Some(Ok(whole)) => Box::new(whole.skip(played)),
            Some(Err(reason)) => return report.verdict::<Self>(Verdict::Impossible(reason), out),
            None => match solve_as_asked(&tour, args) {
                Verdict::Solved { moves, .. } => Box::new(moves.into_iter()),
                unsolved => return report.verdict::<Self>(unsolved, out),
            },
        };
        if args.grid {
            out.say(solved_heading(length, true))?;
            print_grid(board, tour.path().into_iter().chain(rest), &mut out.stream)?;
            Ok(Status::Yes)
        } else if io::stdout().is_terminal() {
            report.solution::<Self>(length, true, rest, &SolveControl::default(), out)
        } else {
            with_bar(|control| report.solution::<Self>(length, true, rest, control, out))
        }
    }

    fn count_command(args: &PositionArgs, out: &mut Terminal) -> CommandResult {
        let (_, tour) = args.read::<Self>(out.host)?;
        let counted =
            with_bar(|control| solve::count(tour.board(), &tour.path(), tour.must_close(), control));
        writeln!(out.stream, "{}", counted.map_err(|limit| Failure::Said(Status::GaveUp, limit))?)?;
        Ok(Status::Yes)
    }
}

fn print_grid(board: &Board, tour: impl Iterator<Item = Cell>, out: &mut impl Write) -> io::Result<()> {
    let mut numbers = vec![0u32; board.area()];
    tour.zip(1..).for_each(|(cell, number)| numbers[board.index(cell)] = number);
    let width = board.squares().to_string().len();
    for row in numbers.chunks(board.columns() as usize).rev() {
        for (column, &number) in row.iter().enumerate() {
            let width = width + usize::from(column > 0);
            if number == 0 { write!(out, "{:>width$}", 'x') } else { write!(out, "{number:>width$}") }?;
        }
        writeln!(out)?;
    }
    Ok(())
}
