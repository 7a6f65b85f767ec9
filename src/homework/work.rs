//! A pupil's homework, the `.qwork` file: whose it is, and each task with the work done in it.
//!
//! Nothing in it is trusted when it is marked, so it needs no protection from being edited.
//!
//! `homework` is the same in all files of one key, `pupil-id` tells pupils apart, and `open-task` resumes. Each `task`
//! is followed by one level's games, in the lines of a save. A step has `step`, with its id, then its `description`
//! and `starter` as JSON strings, and the lines of its code. Version 2 adds a save's `edited`, and version 3 steps.

use super::task::Task;
use crate::hash::fingerprint;
use crate::host::Storage;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::document::{self, DocumentBuilder, LoadError};
use crate::store::files;
use crate::store::stored::Stored;
use crate::text::{Lang, Message, files as files_text, gradebook, homework};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::Path;

pub const EXTENSION: &str = "qwork";
pub const KIND: &str = "homework";
/// The most tasks of one homework.
pub const TASK_LIMIT: usize = 50;
/// The most bytes of a file. No homework that a person has played comes near it.
pub const WORK_LIMIT: usize = 16 << 20;

/// Tells homeworks, or the pupils of one, apart. Nothing can be made again from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WorkId(pub u64);

impl WorkId {
    pub fn parse(text: &str) -> Option<WorkId> {
        u64::from_str_radix(text, 16).ok().map(WorkId)
    }
}

impl fmt::Display for WorkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// The same in all files of one `assign`, and in their key.
    pub homework: WorkId,
    /// It may be empty.
    pub title: String,
    pub pupil: String,
    /// Tells two pupils of one name apart.
    pub pupil_id: WorkId,
    /// Never empty.
    pub tasks: Vec<Task>,
    /// The index of the task that resumes.
    pub open: usize,
}

pub fn is_work(text: &str) -> bool {
    document::heading(text).is_some_and(|(kind, _)| kind == KIND)
}

/// The same for all copies of one pupil's homework, and for no other.
pub fn own_file_name(pupil: &str, homework: WorkId, pupil_id: WorkId) -> String {
    let ids = [homework.0, pupil_id.0].map(u64::to_le_bytes).concat();
    format!("{}-{:08x}.{EXTENSION}", files::slug(pupil), fingerprint(ids) as u32)
}

impl Work {
    pub fn open(storage: &dyn Storage, path: &Path) -> Result<Work, Message> {
        Ok(Work::read(&files::read_plain_file(storage, path, WORK_LIMIT)?)?)
    }

    pub fn own_file_name(&self) -> String {
        own_file_name(&self.pupil, self.homework, self.pupil_id)
    }

    /// Without its ending. The file that was handed out may be among the downloads too, so this one is
    /// called otherwise. Homework without a title is told from another week's by the start of its id.
    pub fn download_name(&self, lang: Lang) -> String {
        let done = msg!(homework::DONE_OF, self.solved(), self.tasks.len()).render(lang);
        let title = match files::slug(&self.title) {
            title if title.is_empty() => self.homework.to_string()[..4].to_owned(),
            title => title,
        };
        format!("{}-{title}-{}", files::slug(&self.pupil), files::slug(&done))
    }

    /// Whether both began as the same handed-out file.
    pub fn is_copy_of(&self, other: &Work) -> bool {
        (self.homework, self.pupil_id, self.tasks.len())
            == (other.homework, other.pupil_id, other.tasks.len())
    }

    /// With all that was done in another copy, where it is not known what the two once had in common.
    /// `None` if it is not a copy.
    pub fn join(&self, other: &Work) -> Option<Work> {
        let tasks = || self.tasks.iter().zip(&other.tasks).map(|(mine, theirs)| mine.join(theirs)).collect();
        self.is_copy_of(other).then(|| Work { tasks: tasks(), ..self.clone() })
    }

    /// The first unsolved task from that index on, and then from the start.
    pub fn unsolved_from(&self, first: usize) -> Option<usize> {
        (first..self.tasks.len()).chain(0..first).find(|&index| !self.tasks[index].is_solved())
    }

    /// That puzzle's first unsolved task, or else its first. The open task goes before its equals.
    pub fn task_of(&self, puzzle: PuzzleKind) -> Option<usize> {
        let own = (0..self.tasks.len()).filter(|&index| self.tasks[index].puzzle() == puzzle);
        own.min_by_key(|&index| (self.tasks[index].is_solved(), index != self.open))
    }

    /// Whether it has work that another copy lacks.
    pub fn has_more_than(&self, other: &Work) -> bool {
        self.tasks.iter().zip(&other.tasks).any(|(mine, theirs)| mine.has_more_than(theirs))
    }

    pub fn is_begun(&self) -> bool {
        self.tasks.iter().any(Task::is_begun)
    }

    pub fn solved(&self) -> usize {
        self.tasks.iter().filter(|task| task.is_solved()).count()
    }
}

impl Stored for Work {
    type Loaded = Work;

    /// Reads a file only if all of it is sound, and replays every move.
    fn read(text: &str) -> Result<Work, LoadError> {
        if text.len() > WORK_LIMIT {
            return Err(msg!(files_text::TOO_LARGE, WORK_LIMIT >> 20).into());
        }
        let mut entries = document::read(text, KIND)?.peekable();
        let mut homework = None;
        let mut title = "";
        let mut pupil = None;
        let mut pupil_id = None;
        let mut open = 0;
        let mut tasks = Vec::new();
        while let Some(entry) = entries.next() {
            let odd = || entry.unexpected();
            match entry.key {
                "homework" => homework = Some(WorkId::parse(entry.value).ok_or_else(odd)?),
                "title" => title = entry.value,
                "pupil" => pupil = Some(entry.value),
                "pupil-id" => pupil_id = Some(WorkId::parse(entry.value).ok_or_else(odd)?),
                "open-task" => open = entry.value.parse::<usize>().map_err(|_| odd())?.saturating_sub(1),
                "task" if tasks.len() == TASK_LIMIT => {
                    return Err(msg!(gradebook::TOO_MANY_TASKS, TASK_LIMIT).into());
                }
                "task" => {
                    let own: Vec<_> =
                        std::iter::from_fn(|| entries.next_if(|next| next.key != "task")).collect();
                    tasks.push(Task::read(PuzzleKind::from_id(entry.value).ok_or_else(odd)?, &own)?);
                }
                _ => return Err(odd()),
            }
        }
        let (Some(homework), Some(pupil), Some(pupil_id), Some(last)) =
            (homework, pupil, pupil_id, tasks.len().checked_sub(1))
        else {
            return Err(msg!(files_text::CUT_SHORT).into());
        };
        Ok(Work { homework, title: title.into(), pupil: pupil.into(), pupil_id, tasks, open: open.min(last) })
    }

    fn of(loaded: &Work) -> Work {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        // A lab that has not been updated can still open homework without steps.
        let has_steps = self.tasks.iter().any(|task| task.as_level().is_none());
        let mut out = DocumentBuilder::of_version(KIND, if has_steps { 3 } else { 2 });
        out.entry("pupil", &self.pupil).entry("title", &self.title);
        out.entry("homework", self.homework).entry("pupil-id", self.pupil_id);
        out.entry("open-task", self.open + 1);
        for task in &self.tasks {
            task.write(out.entry("task", task.puzzle().id()));
        }
        out.finish()
    }

    /// No game and no win of either copy is dropped. Another homework or pupil's file does not merge.
    fn merge(&self, base: &Work, theirs: Work) -> Option<Work> {
        if !self.is_copy_of(&theirs) || !self.is_copy_of(base) {
            return None;
        }
        let open = if self.open == base.open { theirs.open } else { self.open };
        let triples = self.tasks.iter().zip(&base.tasks).zip(theirs.tasks);
        let tasks = triples.map(|((mine, base), theirs)| mine.merge(base, theirs)).collect::<Option<_>>()?;
        Some(Work { tasks, open, ..self.clone() })
    }
}
