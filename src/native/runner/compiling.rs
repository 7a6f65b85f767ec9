//! Running a compiler, in each of its dialects until one accepts the program.

use super::command_line::{Workspace, without_folder};
use super::launch::Launch;
use super::sandbox::Sandbox;
use super::watch;
use crate::host::{Ending, Limits, NotRunnable};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::running;

/// A beginner is helped by the first errors only.
const MOST_CHARACTERS: usize = 4000;

/// How many errors at a line of a source a C compiler has reported.
fn count_errors(printed: &str) -> usize {
    let ends_in_number = |place: &str| place.ends_with(|c: char| c.is_ascii_digit());
    printed
        .lines()
        .filter_map(|line| line.split_once(": error:"))
        .filter(|(place, _)| ends_in_number(place))
        .count()
}

pub fn compile(
    attempts: &[Launch],
    workspace: &Workspace,
    sandbox: Option<&Sandbox>,
    control: &SolveControl,
) -> Result<(), NotRunnable> {
    let mut refusals = Vec::new();
    for launch in attempts {
        let command = launch.command(sandbox, workspace.folder, &workspace.sources())?;
        let output = watch::run(command, "", workspace.folder, &Limits::COMPILER, control)?;
        match output.ending {
            Ending::Exited(0) => return Ok(()),
            Ending::Exited(_) | Ending::OutputLimit(_) => {}
            _ => return Err(msg!(running::COMPILER_STOPPED).into()),
        }
        let printed = without_folder([output.stdout, output.stderr].concat(), workspace.folder);
        refusals.push(String::from_utf8_lossy(&printed).into_owned());
    }
    // The dialect with the fewest errors is the pupil's. An old compiler that lacks a dialect shows none.
    let tried = refusals.iter().filter(|printed| !printed.contains("command line option"));
    let Some(printed) = tried.min_by_key(|printed| count_errors(printed)).or(refusals.first()) else {
        return Ok(());
    };
    let compiler_output = printed.trim().chars().take(MOST_CHARACTERS).collect();
    Err(NotRunnable { compiler_output, ..msg!(running::COMPILE_ERROR).into() })
}
