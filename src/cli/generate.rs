//! `generate`.

use super::args::GeneratorArgs;
use super::context::{CommandResult, Status, Terminal};
use super::options::require_option;
use crate::host::Host;
use crate::puzzles::LevelKind;
use std::io::Write;
use std::path::Path;

/// A seed that was not given is short enough to be typed again.
pub fn seed_or_random(given: Option<u64>, host: &dyn Host) -> u64 {
    given.unwrap_or_else(|| host.short_seed())
}

pub fn generate(
    args: &GeneratorArgs,
    is_program: bool,
    output: Option<&Path>,
    out: &mut Terminal,
) -> CommandResult {
    let seed = seed_or_random(args.seed, out.host);
    let difficulty = args.difficulty;
    if is_program {
        require_option(args.puzzle, "--program")?;
    }
    let level = LevelKind { puzzle: args.puzzle, is_program }.generate(seed, difficulty);
    match output {
        Some(path) => out.save(path, level.as_bytes())?,
        None => out.stream.write_all(level.as_bytes())?,
    }
    Ok(Status::Yes)
}
