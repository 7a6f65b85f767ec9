//! One task of a pupil's homework: a level to play, or a step to program.

use super::level_task::LevelTask;
use super::step_task::{STEP_KEY, StepTask};
use crate::puzzles::PuzzleKind;
use crate::store::document::{DocumentBuilder, Entry, LoadError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Level(LevelTask),
    Step(StepTask),
}

impl Task {
    pub(super) fn read(puzzle: PuzzleKind, entries: &[Entry]) -> Result<Task, LoadError> {
        match entries.first() {
            Some(first) if first.key == STEP_KEY => StepTask::read(entries).map(Task::Step),
            _ => LevelTask::read(puzzle, entries).map(Task::Level),
        }
    }

    pub(super) fn write(&self, out: &mut DocumentBuilder) {
        match self {
            Task::Level(task) => task.write(out),
            Task::Step(task) => task.write(out),
        }
    }

    pub fn as_level(&self) -> Option<&LevelTask> {
        if let Task::Level(task) = self { Some(task) } else { None }
    }

    pub fn puzzle(&self) -> PuzzleKind {
        match self {
            Task::Level(task) => task.puzzle(),
            Task::Step(task) => task.puzzle,
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Task::Level(task) => task.best().is_some(),
            Task::Step(task) => task.code.is_passed(),
        }
    }

    pub fn is_begun(&self) -> bool {
        match self {
            Task::Level(task) => task.is_begun(),
            Task::Step(task) => task.code.text.is_some(),
        }
    }

    /// Whether it has work that another copy lacks.
    pub(super) fn has_more_than(&self, other: &Task) -> bool {
        match (self, other) {
            (Task::Level(mine), Task::Level(theirs)) => {
                mine.is_ahead_of(theirs) || mine.has_moves_beyond(theirs)
            }
            (Task::Step(mine), Task::Step(theirs)) => mine.code.has_more_than(&theirs.code),
            _ => self.is_begun(),
        }
    }

    /// With the work in another copy. Another task adds nothing.
    pub(super) fn join(&self, other: &Task) -> Task {
        match (self, other) {
            (Task::Level(mine), Task::Level(theirs)) => Task::Level(mine.join(theirs)),
            (Task::Step(mine), Task::Step(theirs)) if mine.files == theirs.files => {
                Task::Step(mine.with_code(mine.code.join(&theirs.code)))
            }
            _ => self.clone(),
        }
    }

    /// `None` if they are not the same task.
    pub(super) fn merge(&self, base: &Task, theirs: Task) -> Option<Task> {
        match (self, base, theirs) {
            (Task::Level(mine), Task::Level(base), Task::Level(theirs)) => {
                mine.merge(base, theirs).map(Task::Level)
            }
            (Task::Step(mine), Task::Step(base), Task::Step(theirs)) if mine.files == theirs.files => {
                Some(Task::Step(mine.with_code(mine.code.merge(&base.code, &theirs.code))))
            }
            _ => None,
        }
    }
}
