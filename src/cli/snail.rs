//! The snail on the command line: the assignment's sentences, and the shortest walk.

use super::args::Solve;
use super::context::{CommandResult, Status, Terminal};
use super::hooks::{PuzzleCommands, solve_as_asked};
use super::options::PuzzleOptions;
use super::report::Report;
use crate::msg;
use crate::puzzles::snail::{Snail, SnailGame, spell};
use crate::puzzles::{SolveControl, Verdict};
use crate::text::{self as texts, cli};

impl PuzzleOptions for SnailGame {
    const OWN_OPTIONS: &'static [&'static str] = &["--shortest", "--program"];
}

impl PuzzleCommands for SnailGame {
    /// The answer is the walk by first arrivals, as the assignment has it, even where a shorter exists.
    fn solve_command(args: &Solve, out: &mut Terminal) -> CommandResult {
        let (_, game) = args.position_args.read::<Self>(out.host)?;
        let Some(snail) = game.as_walk() else {
            return Report::new(args.json).verdict::<Self>(solve_as_asked(&game, args), out);
        };
        let walk = snail.walk();
        let end = snail.walk().end();
        let report = Report::new(args.json).with_member("end", [end.x, end.y]);
        let shortest = || solve_as_asked(snail, args);
        if !args.json {
            out.say(msg!(texts::snail::ENDS_AT, end.to_string()))?;
        }
        if args.json && args.shortest {
            return report.verdict::<Snail>(shortest(), out);
        }
        let Some(rest) = walk.shorter().strip_prefix(snail.traced()) else {
            return report.verdict::<Snail>(shortest(), out);
        };
        if args.json {
            let distance = (end.x.abs_diff(snail.at().x) + end.y.abs_diff(snail.at().y)) as usize;
            let is_plain = rest.len() == distance || !walk.has_loop();
            let optimal = is_plain
                || !args.quick
                    && matches!(shortest(), Verdict::Solved { moves, .. } if moves.len() == rest.len());
            return report.solution::<Snail>(
                rest.len(),
                optimal,
                rest.iter().copied(),
                &SolveControl::default(),
                out,
            );
        }
        out.say(walk.verdict(usize::MAX))?;
        if !snail.traced().is_empty() {
            out.say(msg!(cli::STILL_TO_WALK, spell(rest)))?;
        }
        if let Some(Verdict::Solved { moves, .. }) = args.shortest.then(shortest) {
            out.say(msg!(
                cli::SHORTEST_IS,
                spell(snail.traced()) + &spell(&moves),
                snail.traced().len() + moves.len()
            ))?;
        }
        Ok(Status::Yes)
    }
}
