//! One handed-in file, held against the key: whose it is, what it earns, and what is odd about it.
//!
//! The file is read line by line and not as a whole, so that a damaged one still gives what it has.
//! Its levels are only compared with the key's, and never played.

use super::replay::{Attempt, Replayed, replay};
use super::step_task::{DESCRIPTION_KEY, STARTER_KEY, STEP_KEY};
use crate::game::LevelId;
use crate::homework::key::{HomeworkKey, KeyTask, LEVEL_BYTES, Levels};
use crate::homework::work::{self, TASK_LIMIT, WorkId};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::store::code::{Code, unquoted};
use crate::store::document::{self, QUOTED};
use crate::text::Message;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const LINE_LIMIT: usize = 500_000;

#[derive(Default)]
struct WrittenTask<'a> {
    puzzle: Option<PuzzleKind>,
    level: String,
    games: Vec<&'a str>,
    /// A step's description, and the pupil's code for it.
    step: Option<String>,
    code: Code,
}

/// What a file says of itself.
#[derive(Default)]
struct Written<'a> {
    name: Option<&'a str>,
    homework: Option<WorkId>,
    pupil_id: Option<WorkId>,
    tasks: Vec<WrittenTask<'a>>,
    is_damaged: bool,
}

impl<'a> Written<'a> {
    fn read(text: &'a str) -> Written<'a> {
        let mut file =
            Written { is_damaged: document::read(text, work::KIND).is_err(), ..Written::default() };
        for entry in document::entries(text).take(LINE_LIMIT) {
            let has_room = file.tasks.len() < 2 * TASK_LIMIT;
            match (entry.key, file.tasks.last_mut()) {
                ("pupil", None) => file.name = Some(entry.value),
                ("homework", None) => file.homework = WorkId::parse(entry.value),
                ("pupil-id", None) => file.pupil_id = WorkId::parse(entry.value),
                ("task", _) if has_room => {
                    file.tasks.push(WrittenTask {
                        puzzle: PuzzleKind::from_id(entry.value),
                        ..WrittenTask::default()
                    });
                }
                (QUOTED, Some(task)) if task.level.len() + entry.value.len() <= 2 * LEVEL_BYTES => {
                    task.level.extend([entry.value, "\n"]);
                }
                ("moves" | "solution", Some(task)) => {
                    task.games.extend(Some(entry.value).filter(|moves| !moves.is_empty()))
                }
                (DESCRIPTION_KEY, Some(task)) => task.step = unquoted(entry.value),
                (STEP_KEY | STARTER_KEY, Some(_)) => {}
                ("title" | "open-task", None)
                | ("game" | "at" | "helped" | "corrections" | "end", Some(_)) => {}
                (first, None) if first.starts_with("quadrille") => {}
                (_, task) => file.is_damaged |= task.and_then(|task| task.code.read_entry(entry)).is_none(),
            }
        }
        file.is_damaged |= file.name.is_none() || file.homework.is_none() || file.pupil_id.is_none();
        file
    }
}

/// All of a level that bears on its task. A title does not.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Terms {
    id: LevelId,
    par: Option<usize>,
    allows_coach: bool,
}

impl Terms {
    fn of_step(description: &str) -> Terms {
        Terms { id: LevelId::of_name(description), par: None, allows_coach: false }
    }

    fn of(puzzle: PuzzleKind, text: &str) -> Option<Terms> {
        with_puzzle!(puzzle, headless P => {
            let level = P::parse_level(text).ok()?;
            Some(Terms { id: LevelId::of::<P>(&level), par: level.par(), allows_coach: level.allows_coach() })
        })
    }
}

/// A program that has yet to be run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnmarkedCode {
    /// Its index.
    pub task: usize,
    pub code: String,
    pub hints: usize,
}

/// A file that is known to be a certain pupil's. Pupils are counted as in the key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub pupil: usize,
    /// One for each task of the key.
    pub attempts: Vec<Option<Attempt>>,
    pub programs: Vec<UnmarkedCode>,
    pub is_damaged: bool,
    pub has_edited_name: bool,
    /// The indices of the tasks.
    pub edited_levels: Vec<usize>,
    /// The indices of the tasks that have moves which cannot be played, though the file is whole.
    pub misfits: Vec<usize>,
    /// The other pupils whose tasks it holds.
    pub taken_from: Vec<usize>,
}

impl HandIn {
    pub fn is_begun(&self) -> bool {
        self.attempts.iter().any(Option::is_some)
    }

    /// Whether it is as anybody might have left a copy of the pupil's file.
    pub fn is_spoilt(&self) -> bool {
        self.is_damaged || self.has_edited_name || !self.misfits.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    HandIn(Arc<HandIn>),
    OtherHomework,
    /// Homework too damaged to tell whose it is.
    Nobodys,
    /// This homework, of a pupil who was added to a later copy of the key.
    NotInKey(String),
    /// With the cause.
    Unreadable(Message),
    Stray,
    /// The one file that was handed out to a whole class.
    ClassFile,
    /// A key, which may well lie in the teacher's folder.
    Ignored,
}

/// The key, arranged for looking pupils up.
pub struct Register<'a> {
    key: &'a HomeworkKey,
    /// For each pupil and task.
    terms: Vec<Vec<Option<Terms>>>,
    by_level: FxHashMap<LevelId, usize>,
    by_id: FxHashMap<WorkId, usize>,
    by_name: FxHashMap<String, Vec<usize>>,
    by_file: FxHashMap<String, usize>,
}

/// Capitals, spaces and the order of its words do not make a name another.
fn plain_name(name: &str) -> String {
    let mut words: Vec<String> = name.split_whitespace().map(str::to_lowercase).collect();
    words.sort_unstable();
    words.join(" ")
}

impl<'a> Register<'a> {
    pub fn new(key: &'a HomeworkKey) -> Register<'a> {
        let (by_level, by_id, by_name, by_file) = Default::default();
        let mut register = Register { key, terms: Vec::new(), by_level, by_id, by_name, by_file };
        for (index, pupil) in key.pupils.iter().enumerate() {
            let mut own = Vec::new();
            for (column, (task, level)) in key.tasks.iter().zip(&pupil.levels).enumerate() {
                let is_shared = !matches!(task.levels, Levels::Own(..));
                let known = if is_shared { register.terms.first().map(|first| first[column]) } else { None };
                let terms = known.unwrap_or_else(|| match &task.levels {
                    Levels::Step(files) => Some(Terms::of_step(&files.description)),
                    _ => Terms::of(task.puzzle, &level.text),
                });
                if !is_shared {
                    register.by_level.extend(terms.map(|terms| (terms.id, index)));
                }
                own.push(terms);
            }
            register.terms.push(own);
            register.by_id.insert(pupil.id, index);
            register.by_name.entry(plain_name(&pupil.name)).or_default().push(index);
            register.by_file.insert(pupil.file.to_lowercase(), index);
        }
        register
    }

    /// `text` is all that could be read of a homework file. Its name counts only if nothing else tells.
    pub fn examine(&self, text: &str, file_name: &str) -> Finding {
        let file = Written::read(text);
        let by_id = file.pupil_id.and_then(|id| self.by_id.get(&id).copied());
        if by_id.is_none()
            && file.homework.is_some_and(|homework| homework != self.key.homework)
            && file.pupil_id.is_some()
        {
            return Finding::OtherHomework;
        }
        let terms_of = |task: &WrittenTask| match &task.step {
            Some(description) => Some(Terms::of_step(description)),
            None => Terms::of(task.puzzle?, &task.level),
        };
        let terms: Vec<_> = file.tasks.iter().map(terms_of).collect();
        let owners: Vec<_> = terms.iter().map(|terms| self.by_level.get(&(*terms)?.id).copied()).collect();
        let by_level = owners.iter().flatten().next().copied();
        let named =
            file.name.and_then(|name| self.by_name.get(&plain_name(name))).map_or(&[][..], Vec::as_slice);
        // The name says who hands the file in. Ids and levels choose among namesakes, or stand in for it.
        let mut signs = [by_id, by_level].into_iter().flatten();
        let by_name = signs.clone().find(|pupil| named.contains(pupil)).or(named.first().copied());
        let Some(pupil) = by_name.or(signs.next()).or(self.by_file.get(&file_name.to_lowercase()).copied())
        else {
            let late = if file.is_damaged { None } else { file.name };
            return late.map_or(Finding::Nobodys, |name| Finding::NotInKey(name.to_owned()));
        };
        let mut hand_in = HandIn {
            pupil,
            attempts: vec![None; self.key.tasks.len()],
            programs: Vec::new(),
            is_damaged: file.is_damaged,
            has_edited_name: by_name.is_none() && !file.is_damaged,
            edited_levels: Vec::new(),
            misfits: Vec::new(),
            taken_from: owners.iter().flatten().copied().filter(|&owner| owner != pupil).collect(),
        };
        // A file with nothing of the pupil's own earns nothing, not even in tasks that all have alike.
        if !owners.contains(&Some(pupil)) {
            hand_in.taken_from.extend(by_id.filter(|&owner| owner != pupil));
            if !hand_in.taken_from.is_empty() {
                return Finding::HandIn(Arc::new(HandIn { has_edited_name: false, ..hand_in }));
            }
        }
        hand_in.is_damaged |= file.tasks.len() < self.key.tasks.len();
        let mut is_marked = vec![false; self.key.tasks.len()];
        for (place, task) in file
            .tasks
            .iter()
            .enumerate()
            .filter(|(place, _)| owners[*place].is_none_or(|owner| owner == pupil))
        {
            let set = &self.terms[pupil];
            let is_same = |&column: &usize| {
                set.get(column).is_some_and(|set| set.map(|set| set.id) == terms[place].map(|found| found.id))
            };
            let column = [place].into_iter().chain(0..set.len()).find(is_same).unwrap_or(place);
            if is_marked.get_mut(column).is_none_or(|is_marked| std::mem::replace(is_marked, true)) {
                continue;
            }
            let KeyTask { puzzle, levels } = &self.key.tasks[column];
            let replayed = match levels {
                Levels::Step(_) => {
                    let unmarked = |code: &str| UnmarkedCode {
                        task: column,
                        code: code.to_owned(),
                        hints: task.code.hints,
                    };
                    hand_in.programs.extend(task.code.to_mark().map(unmarked));
                    Replayed::default()
                }
                _ => replay(*puzzle, &self.key.pupils[pupil].levels[column], &task.games),
            };
            if !file.is_damaged && terms[place] != set[column] {
                hand_in.edited_levels.push(column);
            } else if !file.is_damaged && replayed.has_fault {
                hand_in.misfits.push(column);
            }
            hand_in.attempts[column] = replayed.best;
        }
        Finding::HandIn(Arc::new(hand_in))
    }
}
