//! `assign`: a homework file for each pupil of a class, and the teacher's key.

use super::args;
use super::context::{CommandResult, Status, Terminal};
use crate::course::{Step, folder};
use crate::homework::{AddPupils, Assign, Assigned, Class, ClassList, Places, TaskSource};
use crate::msg;
use crate::puzzles::tokens::excerpt;
use crate::puzzles::{Difficulty, LevelKind, PuzzleKind};
use crate::store::files;
use crate::text::{Message, class, cli, gradebook};
use std::path::Path;

pub fn assign(args: args::Assign, out: &mut Terminal) -> CommandResult {
    let tasks = args.tasks.iter().map(|task| task_source(task, out)).collect::<Result<_, _>>()?;
    let class = read_class(&args.class, &args.class_columns, out)?;
    let [key_path, folder] = [&args.key, &args.output].map(|path| path.display().to_string());
    let places = Places { key: args.key, folder: args.output, is_one_file: args.one_file };
    let warnings = if args.add {
        let Some(added) = out.run(AddPupils { class, places })? else {
            out.say(gradebook::NOBODY_TO_ADD)?;
            return Ok(Status::Yes);
        };
        out.say(msg!(gradebook::ADDED, added.new_names().collect::<Vec<_>>().join(", "), folder))?;
        added.warnings
    } else {
        let title = args.title.unwrap_or_default();
        let seed = args.seed.unwrap_or_else(|| out.host.seed());
        let Assigned { key, class_file, warnings, .. } =
            out.run(Assign { class, tasks, title, seed, places })?;
        let pupils = key.pupils.len();
        let tasks = key.tasks.len();
        out.say(match class_file {
            Some(file) => msg!(gradebook::ASSIGNED_IN_ONE, pupils, tasks, file.display().to_string()),
            None => msg!(gradebook::ASSIGNED, pupils, tasks, folder),
        })?;
        warnings
    };
    out.say(msg!(gradebook::KEEP_KEY, key_path))?;
    warnings.into_iter().for_each(|warning| out.note(warning));
    Ok(Status::Yes)
}

/// The step that `PUZZLE/ID` or a folder names, if the argument is either.
fn step_source(argument: &Path, out: &Terminal) -> Option<Result<Step, Message>> {
    let storage = out.storage();
    if let [only] = &folder::folders_at(storage, argument)[..] {
        return Some(folder::read(storage, only));
    } else if storage.is_file(argument) {
        return None;
    }
    let written = argument.to_string_lossy();
    let (puzzle, id) = written.split_once(['/', '\\'])?;
    Some(folder::named(storage, PuzzleKind::from_id(puzzle.trim())?, Path::new(id)))
}

/// `PUZZLE:DIFFICULTY` is never taken for a file, whatever the folder holds.
fn task_source(argument: &Path, out: &Terminal) -> Result<TaskSource, Message> {
    if let Some(step) = step_source(argument, out) {
        return step.map(|step| TaskSource::Step(step.files));
    }
    let written = argument.to_string_lossy();
    match written.split_once(':').and_then(|(id, number)| Some((LevelKind::from_id(id.trim())?, number))) {
        Some((kind, number)) => match number.trim().parse().ok().and_then(Difficulty::new) {
            Some(difficulty) => Ok(TaskSource::Generated(kind, difficulty)),
            None => Err(Message::labelled(excerpt(&written), cli::BAD_DIFFICULTY)),
        },
        None if argument.extension().is_some() || out.storage().may_exist(argument) => {
            Ok(TaskSource::File(argument.to_owned()))
        }
        None => Err(files::in_file(
            argument,
            msg!(gradebook::NOT_A_TASK, LevelKind::all().map(LevelKind::id).collect::<Vec<_>>().join(", ")),
        )),
    }
}

/// The class in a file, a pipe, or standard input for `-`. Rows that were left out are told.
pub fn read_class(path: &Path, columns: &args::ClassColumns, out: &Terminal) -> Result<Class, Message> {
    let read = || {
        let bytes = match path.to_str() {
            Some("-") => files::read_limited(std::io::stdin().lock(), ClassList::BYTE_LIMIT),
            _ => files::read_bytes(out.storage(), path, ClassList::BYTE_LIMIT),
        };
        let list = ClassList::read(bytes?, &columns.columns)?;
        if let Some(doubt) = list.doubt {
            return Err(doubt.then(class::NAME_THE_COLUMNS));
        }
        let class = list.class()?;
        list.notes().into_iter().for_each(|note| out.note(note));
        Ok(class)
    };
    read().map_err(|cause| files::in_file(path, cause))
}
