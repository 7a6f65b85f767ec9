//! A teacher's own steps, and finding the step that a user names.

use super::built_in;
use super::ladder::Ladder;
use super::step::{Step, StepFiles};
use crate::host::Storage;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::puzzles::tokens::{excerpt, lines};
use crate::store::files;
use crate::text::{Message, step_file};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const DESCRIPTION: &str = "step.txt";
/// The most bytes of each of a step's files.
const FILE_LIMIT: usize = 256 << 10;

fn description_in(storage: &dyn Storage, folder: &Path) -> Option<PathBuf> {
    files::find_ignoring_case(storage, folder, DESCRIPTION)
}

/// The steps at `path`, which is a step's folder, its description, or a folder of such folders.
pub fn folders_at(storage: &dyn Storage, path: &Path) -> Vec<PathBuf> {
    if files::name_of(path).eq_ignore_ascii_case(DESCRIPTION) {
        return Vec::from_iter(storage.absolute(path).parent().map(Path::to_owned));
    } else if !storage.is_folder(path) {
        return Vec::new();
    } else if description_in(storage, path).is_some() {
        return vec![storage.absolute(path)];
    }
    let mut folders = files::list(storage, path).unwrap_or_default();
    folders.retain(|folder| storage.is_folder(folder) && description_in(storage, folder).is_some());
    folders
}

/// The error names the file.
pub fn read(storage: &dyn Storage, folder: &Path) -> Result<Step, Message> {
    let text_of = |name: &str| {
        let Some(path) = files::find_ignoring_case(storage, folder, name) else { return Ok(String::new()) };
        let text = files::read_plain_file(storage, &path, FILE_LIMIT);
        let text = text.map_err(|cause| files::in_file(&path, cause))?;
        Ok::<_, Message>(lines(text.trim_end()).flat_map(|line| [line, "\n"]).collect())
    };
    let name = files::name_of(folder);
    // A number before the name only orders the folders.
    let id = files::slug(name.trim_start_matches(|c: char| !c.is_alphabetic()));
    let step = Step::read(StepFiles {
        id: if id.is_empty() { files::slug(&name) } else { id },
        description: text_of(DESCRIPTION)?,
        starter: text_of("starter.py")?,
        model: text_of("model.py")?,
    });
    step.map_err(|cause| files::in_file(&folder.join(DESCRIPTION), cause))
}

/// All the steps that [`folders_at`] finds.
pub fn ladder_at(storage: &dyn Storage, path: &Path) -> Result<Ladder, Message> {
    let folders = folders_at(storage, path);
    let named = if let [only] = &folders[..] { only } else { path };
    let steps = folders.iter().map(|folder| read(storage, folder)).collect::<Result<Arc<[Step]>, _>>()?;
    match steps.is_empty() {
        true => Err(files::in_file(path, msg!(step_file::NO_STEP, DESCRIPTION))),
        false => Ok(Ladder { steps, folder_name: Some(files::name_of(named)) }),
    }
}

/// The built-in step with that id, or else the one in that folder.
pub fn named(storage: &dyn Storage, puzzle: PuzzleKind, name: &Path) -> Result<Step, Message> {
    let written = name.to_string_lossy();
    if let Some(step) = built_in::find(puzzle, written.trim()) {
        return Ok(step.read());
    }
    let step = match &folders_at(storage, name)[..] {
        [folder] => read(storage, folder)?,
        _ if storage.is_folder(name) => {
            return Err(files::in_file(name, msg!(step_file::NO_STEP, DESCRIPTION)));
        }
        _ => {
            let ids: Vec<&str> = built_in::steps(puzzle).map(|step| step.id).collect();
            return Err(msg!(step_file::UNKNOWN_STEP, excerpt(&written), puzzle.id(), ids.join(", ")));
        }
    };
    match step.puzzle == puzzle {
        true => Ok(step),
        false => Err(files::in_file(name, msg!(step_file::OTHER_PUZZLE, step.puzzle.id()))),
    }
}
