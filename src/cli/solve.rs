//! `solve` and `count`.

use super::args::{Situation, Solve};
use super::progress::with_bar;
use super::{Failure, Outcome, Output, Status};
use crate::msg;
use crate::puzzles::knight::{self, Board, Cell, CompactTour};
use crate::puzzles::snail::{self, Snail};
use crate::puzzles::{PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::text::{self as texts, Message, cli as text};
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Write};

pub fn solve(args: &Solve, out: &mut Output) -> Outcome {
    let kind = args.situation.problem.puzzle;
    for (is_given, flag, owner) in
        [(args.grid, "--grid", PuzzleKind::Knight), (args.shortest, "--shortest", PuzzleKind::Snail)]
    {
        if is_given && kind != owner {
            return Err(msg!(text::ONLY_FOR, flag, owner.id()).into());
        }
    }
    match kind {
        PuzzleKind::Knight => solve_tour(args, out),
        PuzzleKind::Snail => solve_walk(args, out),
        _ => with_puzzle!(kind, P => {
            let (_, position) = args.situation.read::<P>()?;
            position.require_goal()?;
            report::<P>(with_bar(|control| position.solve(control)), args.json, "", out)
        }),
    }
}

/// `extra` holds further JSON members, each after a comma.
fn report<P: PuzzleState>(verdict: Verdict<P::Move>, json: bool, extra: &str, out: &mut Output) -> Outcome {
    let (status, name, heading, reason) = match verdict {
        Verdict::Solved { moves, optimal } => {
            let heading = Heading { length: moves.len(), optimal, json, extra };
            return heading.print::<P>(moves.into_iter(), &SolveControl::default(), out);
        }
        Verdict::Impossible(reason) => (Status::No, "impossible", text::IMPOSSIBLE, reason),
        Verdict::Unknown(reason) => (Status::GaveUp, "unknown", text::UNKNOWN, reason),
    };
    if json {
        let reason = Value::from(reason.render(out.lang));
        writeln!(
            out.stream,
            r#"{{"status":"{name}","moves":"","length":0,"optimal":false,"reason":{reason}{extra}}}"#
        )?;
    } else {
        out.say(msg!(texts::input::LABELLED, heading, reason))?;
    }
    Ok(status)
}

/// What is said around a solution's moves.
struct Heading<'a> {
    length: usize,
    optimal: bool,
    json: bool,
    extra: &'a str,
}

impl Heading<'_> {
    /// It ends in a colon, so that `check` skips it.
    fn sentence(&self) -> Message {
        msg!(if self.optimal { text::SOLVED_OPTIMALLY } else { text::SOLVED }, self.length)
    }

    /// Writes the moves as they come, since a tour can have millions. No notation needs escaping.
    fn print<P: PuzzleState>(
        &self,
        moves: impl Iterator<Item = P::Move>,
        control: &SolveControl,
        out: &mut Output,
    ) -> Outcome {
        const CHUNK: usize = 1 << 16;
        let Heading { length, optimal, json, extra } = *self;
        let mut chunk = if json {
            r#"{"status":"solved","moves":""#.to_owned()
        } else {
            self.sentence().render(out.lang) + "\n"
        };
        for (index, mv) in moves.enumerate() {
            if index > 0 {
                chunk += P::SEPARATOR;
            }
            P::write_move(mv, &mut chunk);
            if chunk.len() >= CHUNK {
                out.stream.write_all(chunk.as_bytes())?;
                control.report(index as u64, length as u64);
                chunk.clear();
            }
        }
        if json {
            chunk += &format!(r#"","length":{length},"optimal":{optimal}{extra}}}"#);
        }
        writeln!(out.stream, "{chunk}")?;
        Ok(Status::Yes)
    }
}

fn solve_tour(args: &Solve, out: &mut Output) -> Outcome {
    let (_, tour) = args.situation.read::<CompactTour>()?;
    let (board, played) = (tour.board(), tour.path());
    let built = (played.len() < 2)
        .then(|| knight::solve::construct(board, tour.first(), tour.must_close()))
        .flatten();
    let rest: Box<dyn Iterator<Item = Cell>> = match built {
        Some(Ok(whole)) => Box::new(whole.skip(played.len())),
        Some(Err(reason)) => return report::<CompactTour>(Verdict::Impossible(reason), args.json, "", out),
        None => match with_bar(|control| tour.solve(control)) {
            Verdict::Solved { moves, .. } => Box::new(moves.into_iter()),
            unsolved => return report::<CompactTour>(unsolved, args.json, "", out),
        },
    };
    let heading = Heading { length: tour.squares_left(), optimal: true, json: args.json, extra: "" };
    if args.grid {
        out.say(heading.sentence())?;
        print_grid(board, played.into_iter().chain(rest), &mut out.stream)?;
        Ok(Status::Yes)
    } else if io::stdout().is_terminal() {
        heading.print::<CompactTour>(rest, &SolveControl::default(), out)
    } else {
        with_bar(|control| heading.print::<CompactTour>(rest, control, out))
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

/// The answer is the walk by first arrivals, as the assignment has it, even where a shorter exists.
fn solve_walk(args: &Solve, out: &mut Output) -> Outcome {
    let (_, snail) = args.situation.read::<Snail>()?;
    let (walk, end) = (snail.walk(), snail.walk().end());
    let extra = format!(r#","end":{}"#, json!([end.x, end.y]));
    let shortest = || with_bar(|control| snail.solve(control));
    if !args.json {
        out.say(msg!(texts::snail::ENDS_AT, end.to_string()))?;
    }
    let Some(rest) = walk.shorter().strip_prefix(snail.traced()).filter(|_| !(args.json && args.shortest))
    else {
        return report::<Snail>(shortest(), args.json, &extra, out);
    };
    if args.json {
        let distance = (end.x.abs_diff(snail.at().x) + end.y.abs_diff(snail.at().y)) as usize;
        let is_plain = rest.len() == distance || walk.shorter().len() == walk.steps().len();
        let optimal =
            is_plain || matches!(shortest(), Verdict::Solved { moves, .. } if moves.len() == rest.len());
        return Heading { length: rest.len(), optimal, json: true, extra: &extra }.print::<Snail>(
            rest.iter().copied(),
            &SolveControl::default(),
            out,
        );
    }
    out.say(walk.verdict(usize::MAX))?;
    if !snail.traced().is_empty() {
        out.say(msg!(text::STILL_TO_WALK, snail::spell(rest)))?;
    }
    if let Some(Verdict::Solved { moves, .. }) = args.shortest.then(shortest) {
        out.say(msg!(
            text::SHORTEST_IS,
            snail::spell(snail.traced()) + &snail::spell(&moves),
            snail.traced().len() + moves.len()
        ))?;
    }
    Ok(Status::Yes)
}

pub fn count(situation: &Situation, out: &mut Output) -> Outcome {
    if situation.problem.puzzle != PuzzleKind::Knight {
        return Err(msg!(text::ONLY_FOR, "count", PuzzleKind::Knight.id()).into());
    }
    let (_, tour) = situation.read::<CompactTour>()?;
    let counted =
        with_bar(|control| knight::solve::count(tour.board(), &tour.path(), tour.must_close(), control));
    writeln!(out.stream, "{}", counted.map_err(|limit| Failure::Said(Status::GaveUp, limit))?)?;
    Ok(Status::Yes)
}
