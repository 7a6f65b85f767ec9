//! `worksheet`: pages of puzzles to print, and their answer keys.

use super::args::Worksheet;
use super::assign::read_class;
use super::context::{CommandResult, Status, Terminal};
use super::generate::seed_or_random;
use crate::homework::{Copies, SheetLevels, Side, WriteWorksheets};
use crate::msg;
use crate::text::files::WRITTEN;

pub fn write(args: Worksheet, out: &mut Terminal) -> CommandResult {
    let levels = match args.puzzle {
        Some(kind) if args.levels.is_empty() => SheetLevels::Generated {
            kind,
            traced: args.trace,
            difficulty: args.difficulty,
            seed: seed_or_random(args.seed, out.host),
        },
        kind => SheetLevels::Own { paths: args.levels, puzzle: kind.map(|kind| kind.puzzle) },
    };
    let copies = match (&args.class, args.groups) {
        (Some(class), _) => Copies::Pupils(read_class(class, &args.class_columns, out)?.names()),
        (None, groups) => groups.map_or(Copies::One, Copies::Groups),
    };
    let per_page = args.count.into();
    let job = WriteWorksheets {
        levels,
        copies,
        per_page,
        side: Side::Both,
        title: args.title,
        lang: out.lang,
        output: args.output,
    };
    for path in out.run(job)? {
        out.say(msg!(WRITTEN, path.display().to_string()))?;
    }
    Ok(Status::Yes)
}
