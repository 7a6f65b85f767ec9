//! `lab`, which shows the lab's settings; and what test mode forbids on the command line.

use super::args::Command;
use super::context::{CommandResult, Failure, Status, Terminal};
use crate::msg;
use crate::store::files;
use crate::store::lab::{FILE_NAME, Lab};
use crate::text::{Languages, Message, lab};
use std::io::Write;
use std::path::{Path, PathBuf};

impl Command {
    /// Whether its output can show how a level is solved, or whether it still can be.
    pub fn gives_answers(&self) -> bool {
        match self {
            Command::Solve(_) | Command::Count(_) | Command::Worksheet(_) => true,
            // It solves the teacher's own levels, and writes their par into the files.
            Command::Assign(_) => true,
            // A wrong answer is drawn with what is wrong.
            Command::Draw { solution, position_args, .. } => *solution || position_args.after.is_some(),
            // Its feedback says what was expected.
            Command::Judge(args) => !args.setups.is_empty(),
            Command::Assignment(args) => args.model,
            _ => false,
        }
    }

    /// Whether test mode refuses it, or has it say less; or it needs the lab's tools.
    pub fn heeds_lab(&self) -> bool {
        self.gives_answers()
            || matches!(
                self,
                Command::Check { .. } | Command::Draw { .. } | Command::Mark(_) | Command::Judge(_)
            )
    }
}

pub fn refuse_in_test_mode(lab: &Lab) -> Result<(), Message> {
    if lab.is_test_mode { Err(msg!(lab::NO_ANSWERS, FILE_NAME)) } else { Ok(()) }
}

/// Prints what is in force, or what `file` would set, in the file's own notation.
pub fn show(file: Option<&Path>, languages: &Languages, out: &mut Terminal) -> CommandResult {
    let lab = match file {
        Some(path) => {
            Lab::read_file(path, out.host, languages).map_err(|cause| files::in_file(path, cause))?
        }
        None => Lab::load(out.host, languages),
    };
    if file.is_none() && lab.files.is_empty() {
        out.say(lab::NO_LAB_FILE)?;
        for folder in Lab::folders(out.host) {
            writeln!(out.stream, "  {}", folder.join(FILE_NAME).display())?;
        }
        return Ok(Status::No);
    }
    for path in &lab.files {
        writeln!(out.stream, "# {}", path.display())?;
    }
    let shown = |folder: &Option<PathBuf>| folder.as_ref().map(|path| path.display().to_string());
    let settings = [
        ("language", lab.language.map(|lang| lang.code().to_owned())),
        ("data folder", shown(&lab.data_folder)),
        ("hand-in folder", shown(&lab.hand_in_folder)),
        ("tools folder", shown(&lab.tools_folder)),
        ("test mode", Some(if lab.is_test_mode { "on" } else { "off" }.to_owned())),
        ("names", Some(String::new())),
    ];
    for (key, value) in settings {
        writeln!(out.stream, "{}", format!("{key}: {}", value.unwrap_or_default()).trim_end())?;
    }
    for player in &lab.names {
        writeln!(out.stream, "  {}", player.name())?;
    }
    for note in &lab.notes {
        writeln!(out.stream, "# {}", note.render(out.lang))?;
    }
    let storage = out.storage();
    let data = lab
        .data_folder
        .iter()
        .map(|folder| (folder, files::require_makeable(storage, &storage.absolute(folder))));
    let others = lab.hand_in_folder.iter().chain(&lab.tools_folder);
    let others = others.map(|folder| (folder, files::require_reachable(storage, &storage.absolute(folder))));
    let unreached = data
        .chain(others)
        .filter_map(|(folder, reached)| Some(files::in_file(folder, files::explain(&reached.err()?))));
    match lab.faults.iter().cloned().chain(unreached).reduce(Message::then_line) {
        Some(faults) => out.stream.flush().map_err(Failure::from).and(Err(faults.into())),
        None => Ok(Status::Yes),
    }
}
