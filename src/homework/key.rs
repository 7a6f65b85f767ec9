//! The teacher's key to a homework, the `.qkey` file: every pupil's levels, with their pars.
//!
//! It is all that marking trusts, and all that it needs: marking never solves or generates.
//!
//! The one file for a whole class has the same lines under another heading, without the seed and the IDs.
//!
//! After `title`, `homework` and `seed` come these lines, in this order:
//!
//! | Line | Followed by |
//! |---|---|
//! | `id-heading`, for each ID column | |
//! | `task`, with a puzzle or `garden` | `difficulty`; or `best-solutions` (`few` or `many`) and the quoted level; or a step |
//! | `pupil`, with a name | `pupil-id`, `file`, an `id` for each column, and `level` with a task's number for each own level |

use super::level_task::LevelTask;
use super::step_task::{self, STEP_KEY, StepTask};
use super::task::Task;
use super::work::{self, TASK_LIMIT, Work, WorkId};
use crate::course::StepFiles;
use crate::host::Storage;
use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::{Difficulty, LevelKind, PuzzleKind, PuzzleState};
use crate::store::class::{PUPIL_LIMIT, Pupil};
use crate::store::document::{self, DocumentBuilder, Entry, LoadError, QUOTED};
use crate::store::files;
use crate::store::stored::STORED_LIMIT;
use crate::text::{Message, class, files as files_text, gradebook};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::iter::Peekable;
use std::path::Path;
use std::sync::Arc;

pub const EXTENSION: &str = "qkey";
const KIND: &str = "key";
const CLASS_KIND: &str = "class-homework";
/// The most bytes of a task's level.
pub const LEVEL_BYTES: usize = 64 << 10;

/// A level as it was handed out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetLevel {
    pub text: String,
    /// What its `par` line says.
    pub par: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Levels {
    /// Each pupil has another.
    Own(LevelKind, Difficulty),
    Shared {
        level: Arc<SetLevel>,
        /// Whether equal solutions in par are worth a look.
        has_many_solutions: bool,
    },
    /// The same step of the course for all, without its model answer.
    Step(Arc<StepFiles>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyTask {
    pub puzzle: PuzzleKind,
    pub levels: Levels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyPupil {
    pub name: String,
    /// From the class list, one for each of the key's `id_headings`.
    pub ids: Vec<String>,
    pub id: WorkId,
    /// The name of the file that was handed out, by which one that cannot be read is still known.
    pub file: String,
    /// One for each task. A step's is empty.
    pub levels: Vec<Arc<SetLevel>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkKey {
    pub homework: WorkId,
    pub title: String,
    pub seed: u64,
    pub id_headings: Vec<String>,
    pub tasks: Vec<KeyTask>,
    pub pupils: Vec<KeyPupil>,
}

pub fn is_key(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == KIND)
}

pub fn is_class_file(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == CLASS_KIND)
}

/// The entries of a key, each of which has its fixed place.
struct Reader<'a>(Peekable<Box<dyn Iterator<Item = Entry<'a>> + 'a>>);

impl<'a> Reader<'a> {
    fn optional(&mut self, key: &str) -> Option<Entry<'a>> {
        self.0.next_if(|entry| entry.key == key)
    }

    fn value<T>(&mut self, key: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T, LoadError> {
        let entry = self.0.next().ok_or_else(|| msg!(files_text::CUT_SHORT))?;
        if entry.key != key {
            return Err(entry.unexpected());
        }
        read(entry.value).ok_or_else(|| entry.unexpected())
    }

    fn level(&mut self, puzzle: PuzzleKind) -> Result<Arc<SetLevel>, LoadError> {
        let line = self.0.peek().map_or(0, |entry| entry.line);
        let mut text = self.value(QUOTED, |first| Some(format!("{first}\n")))?;
        while let Some(entry) = self.optional(QUOTED) {
            text.extend([entry.value, "\n"]);
        }
        if text.len() > 2 * LEVEL_BYTES {
            return Err(at_line(line, msg!(gradebook::LEVEL_TOO_LARGE, LEVEL_BYTES >> 10)).into());
        }
        let par = with_puzzle!(puzzle, headless P => P::read_level(&text).map(|(level, _)| level.par()));
        Ok(Arc::new(SetLevel { text, par: par.map_err(|cause| at_line(line, cause))? }))
    }

    fn task(&mut self, entry: Entry) -> Result<KeyTask, LoadError> {
        let kind = LevelKind::from_id(entry.value).ok_or_else(|| entry.unexpected())?;
        let puzzle = kind.puzzle;
        let levels = if self.0.peek().is_some_and(|next| next.key == STEP_KEY) {
            Levels::Step(Arc::new(step_task::read_files(&mut self.0)?.files))
        } else if self.0.peek().is_some_and(|next| next.key == "difficulty") {
            Levels::Own(kind, self.value("difficulty", |number| Difficulty::new(number.parse().ok()?))?)
        } else {
            let has_many_solutions = self
                .value("best-solutions", |word| ["few", "many"].contains(&word).then_some(word == "many"))?;
            Levels::Shared { has_many_solutions, level: self.level(puzzle)? }
        };
        Ok(KeyTask { puzzle, levels })
    }

    fn pupil(&mut self, name: &str, id_count: usize, tasks: &[KeyTask]) -> Result<KeyPupil, LoadError> {
        let id = self.value("pupil-id", WorkId::parse)?;
        let file = self.value("file", Some)?.to_owned();
        let ids =
            (0..id_count).map(|_| self.value("id", |id| Some(id.to_owned()))).collect::<Result<_, _>>()?;
        let mut levels = Vec::new();
        for (task, number) in tasks.iter().zip(1..) {
            levels.push(match &task.levels {
                Levels::Shared { level, .. } => level.clone(),
                Levels::Step(_) => Arc::default(),
                Levels::Own(..) => {
                    self.value("level", |found| (found.parse() == Ok(number)).then_some(()))?;
                    self.level(task.puzzle)?
                }
            });
        }
        Ok(KeyPupil { name: name.to_owned(), ids, id, file, levels })
    }
}

impl HomeworkKey {
    /// The error names the file.
    pub fn open(storage: &dyn Storage, path: &Path) -> Result<HomeworkKey, Message> {
        let text = files::read_plain_file(storage, path, STORED_LIMIT)
            .map_err(|cause| files::in_file(path, cause))?;
        if work::is_work(&text) || is_class_file(&text) {
            return Err(files::in_file(path, gradebook::WORK_AS_KEY));
        }
        HomeworkKey::read(&text).map_err(|cause| files::in_file(path, cause))
    }

    /// Reads a key only if all of it is sound.
    pub fn read(text: &str) -> Result<HomeworkKey, LoadError> {
        HomeworkKey::read_kind(text, KIND)
    }

    pub fn read_class_file(text: &str) -> Result<HomeworkKey, LoadError> {
        HomeworkKey::read_kind(text, CLASS_KIND)
    }

    fn read_kind(text: &str, kind: &str) -> Result<HomeworkKey, LoadError> {
        let entries: Box<dyn Iterator<Item = Entry>> = Box::new(document::read(text, kind)?);
        let mut reader = Reader(entries.peekable());
        let title = reader.value("title", Some)?.to_owned();
        let homework = reader.value("homework", WorkId::parse)?;
        let seed = reader.value("seed", |number| number.parse().ok())?;
        let headings = std::iter::from_fn(|| reader.optional("id-heading"));
        let id_headings: Vec<String> = headings.map(|entry| entry.value.to_owned()).collect();
        let mut tasks = Vec::new();
        let mut pupils = Vec::new();
        while let Some(entry) = reader.0.next() {
            match entry.key {
                "task" if tasks.len() == TASK_LIMIT => {
                    return Err(msg!(gradebook::TOO_MANY_TASKS, TASK_LIMIT).into());
                }
                "task" if pupils.is_empty() => tasks.push(reader.task(entry)?),
                "pupil" if pupils.len() == PUPIL_LIMIT => {
                    return Err(msg!(class::TOO_MANY_PUPILS, PUPIL_LIMIT).into());
                }
                "pupil" if !tasks.is_empty() => {
                    pupils.push(reader.pupil(entry.value, id_headings.len(), &tasks)?)
                }
                _ => return Err(entry.unexpected()),
            }
        }
        if pupils.is_empty() {
            return Err(msg!(files_text::CUT_SHORT).into());
        }
        Ok(HomeworkKey { homework, title, seed, id_headings, tasks, pupils })
    }

    /// The pupils without the numbers that namesakes were given.
    pub fn as_listed(&self) -> Vec<Pupil> {
        let names: FxHashSet<String> = self.pupils.iter().map(|pupil| pupil.name.to_lowercase()).collect();
        let listed = |KeyPupil { name, ids, .. }: &KeyPupil| {
            let is_numbered = |(first, number): &(&str, &str)| {
                number.parse::<u32>().is_ok() && names.contains(&first.to_lowercase())
            };
            let name = name.rsplit_once(' ').filter(is_numbered).map_or(name.as_str(), |(first, _)| first);
            Pupil { name: name.to_owned(), ids: ids.clone() }
        };
        self.pupils.iter().map(listed).collect()
    }

    /// A pupil's file as it is handed out.
    pub fn work_of(&self, pupil: &KeyPupil) -> Result<Work, Message> {
        let tasks =
            self.tasks.iter().zip(&pupil.levels).map(|(KeyTask { puzzle, levels }, level)| match levels {
                Levels::Step(files) => {
                    Ok(Task::Step(StepTask { puzzle: *puzzle, files: files.clone(), code: Arc::default() }))
                }
                _ => LevelTask::new(*puzzle, &level.text).map(Task::Level),
            });
        Ok(Work {
            homework: self.homework,
            title: self.title.clone(),
            pupil: pupil.name.clone(),
            pupil_id: pupil.id,
            tasks: tasks.collect::<Result<_, _>>()?,
            open: 0,
        })
    }

    pub fn has_steps(&self) -> bool {
        self.tasks.iter().any(|task| matches!(task.levels, Levels::Step(_)))
    }

    /// The lowest version that holds it, since the pupils' ids follow from this text.
    pub fn to_text(&self) -> String {
        let has_programs =
            self.tasks.iter().any(|task| matches!(task.levels, Levels::Own(kind, _) if kind.is_program));
        let version = match has_programs || !self.id_headings.is_empty() {
            _ if self.has_steps() => 3,
            true => 2,
            false => 1,
        };
        self.write(DocumentBuilder::of_version(KIND, version))
    }

    /// The caller has taken out what pupils must not see.
    pub fn to_class_file(&self) -> String {
        self.write(DocumentBuilder::of_version(CLASS_KIND, if self.has_steps() { 2 } else { 1 }))
    }

    fn write(&self, mut out: DocumentBuilder) -> String {
        out.entry("title", &self.title).entry("homework", self.homework).entry("seed", self.seed);
        for heading in &self.id_headings {
            out.entry("id-heading", heading);
        }
        for task in &self.tasks {
            match &task.levels {
                Levels::Own(kind, difficulty) => {
                    out.entry("task", kind.id()).entry("difficulty", difficulty.number());
                }
                Levels::Shared { level, has_many_solutions } => {
                    let solutions = if *has_many_solutions { "many" } else { "few" };
                    out.entry("task", task.puzzle.id()).entry("best-solutions", solutions).quote(&level.text);
                }
                Levels::Step(files) => step_task::write_files(files, out.entry("task", task.puzzle.id())),
            }
        }
        for pupil in &self.pupils {
            out.entry("pupil", &pupil.name).entry("pupil-id", pupil.id).entry("file", &pupil.file);
            for id in &pupil.ids {
                out.entry("id", id);
            }
            for ((task, level), number) in self.tasks.iter().zip(&pupil.levels).zip(1..) {
                if let Levels::Own(..) = task.levels {
                    out.entry("level", number).quote(&level.text);
                }
            }
        }
        out.finish()
    }
}
