//! Setting homework: a file for each pupil, and the teacher's key.

use super::dealer::Dealer;
use super::{hand_out, level_file};
use crate::course::{Step, StepFiles};
use crate::hash::fingerprint;
use crate::homework::key::{self, HomeworkKey, KeyPupil, KeyTask, Levels, SetLevel};
use crate::homework::work::{self, TASK_LIMIT, WorkId};
use crate::host::{Job, Worker};
use crate::judge::steps::checks_of;
use crate::msg;
use crate::puzzles::{
    Difficulty, Level, LevelKind, PuzzleKind, PuzzleState, SeededRng, SolveControl, Verdict,
};
use crate::store::class::{Class, NAME_LIMIT, PUPIL_LIMIT, Pupil, told_apart};
use crate::store::{files, tidy};
use crate::text::{Message, class, gradebook, input};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskSource {
    /// Another level for each pupil.
    Generated(LevelKind, Difficulty),
    /// The same level for all.
    File(PathBuf),
    /// The same level for all, as text, with the title that it gets if it has none.
    Text {
        puzzle: PuzzleKind,
        level: String,
        title: String,
    },
    Step(StepFiles),
}

/// Writes all of the files or none, and replaces none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assign {
    pub class: Class,
    pub tasks: Vec<TaskSource>,
    /// It may be empty.
    pub title: String,
    pub seed: u64,
    pub places: hand_out::Places,
}

impl Job for Assign {
    type Reply = Result<hand_out::Assigned, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        if !files::has_extension(&self.places.key, key::EXTENSION) {
            return Err(files::in_file(&self.places.key, msg!(crate::text::files::WRONG_EXTENSION, ".qkey")));
        }
        self.places.write(worker.storage, self.deal(worker)?, &self.class.pupils)
    }
}

impl Assign {
    /// The key, from which the pupils' files follow. Nothing is written.
    pub fn deal(&self, Worker { storage, control, .. }: &Worker) -> Result<HomeworkKey, Message> {
        match (self.class.pupils.len(), self.tasks.len()) {
            (0, _) => return Err(msg!(class::NO_NAMES)),
            (_, 0) => return Err(msg!(gradebook::NO_TASKS)),
            (_, tasks) if tasks > TASK_LIMIT => return Err(msg!(gradebook::TOO_MANY_TASKS, TASK_LIMIT)),
            _ => {}
        }
        let mut dealer = Dealer::new(self.seed);
        let task = |source: &TaskSource| match source {
            &TaskSource::Generated(kind, difficulty) => {
                Ok(KeyTask { puzzle: kind.puzzle, levels: Levels::Own(kind, difficulty) })
            }
            TaskSource::File(path) => {
                let title = path.file_stem().unwrap_or_default().to_string_lossy();
                level_file::read(*storage, path, None)
                    .and_then(|level| shared_task(level, &title, &mut dealer, control))
                    .map_err(|cause| files::in_file(path, cause))
            }
            TaskSource::Text { puzzle, level, title } => level_file::parse(level, Some(*puzzle))
                .and_then(|level| shared_task(level, title, &mut dealer, control))
                .map_err(|cause| Message::labelled(title.as_str(), cause)),
            TaskSource::Step(files) => {
                let step = Step::read(StepFiles { model: String::new(), ..files.clone() })?;
                checks_of(&step).map_err(|cause| Message::labelled(step.title.clone(), cause))?;
                Ok(KeyTask { puzzle: step.puzzle, levels: Levels::Step(Arc::new(step.files)) })
            }
        };
        let tasks = self.tasks.iter().map(task).collect::<Result<Vec<_>, _>>()?;
        let mut key = HomeworkKey {
            homework: WorkId(0),
            title: tidy(&self.title),
            seed: self.seed,
            id_headings: self.class.id_headings.clone(),
            tasks,
            pupils: Vec::new(),
        };
        deal_to(&self.class.pupils, &mut key, &mut dealer, control)?;
        // The ids follow from all of the key, so another homework with the same seed has others.
        let mut ids = SeededRng::new(fingerprint(key.to_text().bytes()));
        key.homework = WorkId(ids.next_u64());
        key.pupils.iter_mut().for_each(|pupil| pupil.id = WorkId(ids.next_u64()));
        Ok(key)
    }
}

/// Adds the pupils to the key, each with levels, a name and a file of their own, but with no id yet.
pub(super) fn deal_to(
    pupils: &[Pupil],
    key: &mut HomeworkKey,
    dealer: &mut Dealer,
    control: &SolveControl,
) -> Result<(), Message> {
    if key.pupils.len() + pupils.len() > PUPIL_LIMIT {
        return Err(msg!(class::TOO_MANY_PUPILS, PUPIL_LIMIT));
    }
    let earlier = key.pupils.iter().map(|pupil| pupil.name.clone());
    let names: Vec<String> = earlier.chain(pupils.iter().map(|pupil| tidy(&pupil.name))).collect();
    let names = told_apart(&names, NAME_LIMIT).split_off(key.pupils.len());
    let stem = |pupil: &KeyPupil| pupil.file.rsplit_once('.').map_or("", |(stem, _)| stem).to_uppercase();
    let mut taken = key.pupils.iter().map(stem).collect();
    for ((pupil, name), done) in pupils.iter().zip(names).zip(0..) {
        let mut levels = Vec::new();
        for task in &key.tasks {
            control.poll(done, pupils.len() as u64).map_err(|_| input::CANCELLED)?;
            levels.push(match &task.levels {
                Levels::Own(kind, difficulty) => set_level(dealer.deal(*kind, *difficulty)?),
                Levels::Shared { level, .. } => level.clone(),
                Levels::Step(_) => Arc::default(),
            });
        }
        let file = files::unique_name(&name, work::EXTENSION, &mut taken);
        key.pupils.push(KeyPupil { name, ids: pupil.ids.clone(), id: WorkId(0), file, levels });
    }
    Ok(())
}

fn set_level(mut level: Level) -> Arc<SetLevel> {
    level.set("coach", "off");
    Arc::new(SetLevel { text: level.to_text(), par: level.par() })
}

/// Its par is the shortest solution that can be found, whatever the file states.
fn shared_task(
    (puzzle, mut level): (PuzzleKind, Level),
    title: &str,
    dealer: &mut Dealer,
    control: &SolveControl,
) -> Result<KeyTask, Message> {
    let has_many_solutions = with_puzzle!(puzzle, headless P => {
        let start = P::from_level(&level)?;
        if let Verdict::Solved { moves, .. } = level_file::solve(&start, control)? {
            level.set("par", &moves.len().to_string());
        }
        start.has_many_best_solutions(control)
    });
    if level.get("title").is_none() {
        level.set("title", &tidy(title));
    }
    let level = set_level(level);
    dealer.reserve(puzzle, &level.text)?;
    Ok(KeyTask { puzzle, levels: Levels::Shared { level, has_many_solutions } })
}
