//! `worksheet`: pages of puzzles to print, and their answer keys.

use super::args::Worksheet;
use super::assign::read_class;
use super::context::{CommandResult, Status, Terminal};
use super::generate::seed_or_random;
use crate::homework::{Copies, SheetLevels, WriteWorksheets};
use crate::msg;
use crate::text::files::WRITTEN;

pub fn write(args: Worksheet, out: &mut Terminal) -> CommandResult {
    let levels = match args.puzzle {
        Some(puzzle) if args.levels.is_empty() => SheetLevels::Generated {
            puzzle,
            difficulty: args.difficulty,
            seed: seed_or_random(args.seed, out.host),
        },
        puzzle => SheetLevels::Own { paths: args.levels, puzzle },
    };
    let copies = match (&args.class, args.groups) {
        (Some(class), _) => Copies::Pupils(read_class(class, &args.class_columns, out)?.names()),
        (None, groups) => groups.map_or(Copies::One, Copies::Groups),
    };
    let per_page = args.count.into();
    let lang = out.lang;
    for path in
        out.run(WriteWorksheets { levels, copies, per_page, title: args.title, lang, output: args.output })?
    {
        out.say(msg!(WRITTEN, path.display().to_string()))?;
    }
    Ok(Status::Yes)
}
