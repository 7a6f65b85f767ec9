//! A step of the course as homework. Its files travel in the key and with the pupil's code.

use crate::course::{Step, StepFiles};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::code::{Code, quoted, unquoted};
use crate::store::document::{DocumentBuilder, Entry, LoadError};
use crate::text::files;
use std::sync::Arc;

/// The entry that tells a step from a level.
pub const STEP_KEY: &str = "step";
pub const DESCRIPTION_KEY: &str = "description";
pub const STARTER_KEY: &str = "starter";

pub fn write_files(files: &StepFiles, out: &mut DocumentBuilder) {
    out.entry(STEP_KEY, &files.id);
    out.entry(DESCRIPTION_KEY, quoted(&files.description)).entry(STARTER_KEY, quoted(&files.starter));
}

/// From the three entries that [`write_files`] makes.
pub fn read_files<'a>(entries: &mut impl Iterator<Item = Entry<'a>>) -> Result<Step, LoadError> {
    let mut next = |key: &str, read: fn(&str) -> Option<String>| {
        let entry = entries.next().ok_or_else(|| msg!(files::CUT_SHORT))?;
        let value = if entry.key == key { read(entry.value) } else { None };
        value.ok_or_else(|| entry.unexpected())
    };
    let id = next(STEP_KEY, |id| Some(id.to_owned()))?;
    let description = next(DESCRIPTION_KEY, unquoted)?;
    let starter = next(STARTER_KEY, unquoted)?;
    Ok(Step::read(StepFiles { id, description, starter, model: String::new() })?)
}

/// Copies are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepTask {
    pub puzzle: PuzzleKind,
    pub files: Arc<StepFiles>,
    pub code: Arc<Code>,
}

impl StepTask {
    pub(super) fn read(entries: &[Entry]) -> Result<StepTask, LoadError> {
        let mut entries = entries.iter().copied();
        let step = read_files(&mut entries)?;
        let mut code = Code::default();
        for entry in entries {
            code.read_entry(entry).ok_or_else(|| entry.unexpected())?;
        }
        Ok(StepTask { puzzle: step.puzzle, files: Arc::new(step.files), code: Arc::new(code) })
    }

    pub(super) fn write(&self, out: &mut DocumentBuilder) {
        write_files(&self.files, out);
        self.code.write(out);
    }

    pub(super) fn with_code(&self, code: Code) -> StepTask {
        StepTask { code: Arc::new(code), ..self.clone() }
    }
}
