//! The gradebook: each pupil's best attempts from all of their files, with points and flags.

use super::hand_in::{Finding, HandIn};
use super::owners::{self, Found};
use super::replay::{Attempt, FULL_POINTS};
use crate::course::Step;
use crate::homework::key::{HomeworkKey, Levels};
use crate::judge::programs::Source;
use crate::judge::{Replay, copies};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::files;
use crate::store::table::{Row, first_few};
use crate::text::fit::shorten;
use crate::text::{Lang, Message, Phrase, download, gradebook};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

/// Shorter solutions are often the same by chance.
const LONG_SOLUTION: usize = 12;
/// How many other pupils, or files, one remark names.
const NAMES_SHOWN: usize = 3;
const FILE_NAME_WIDTH: usize = 40;

/// Something for the teacher to look at. Pupils and tasks are indices into the key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Flag {
    /// Nothing of the pupil's was found. It is the only flag then.
    Missing,
    /// The index of the file among the gradebook's `unread`.
    Unreadable(usize),
    /// Only what is not this homework lies under the pupil's name. With such a file's name.
    WrongFile(String),
    /// The pupil's only work lies among Teams' working files.
    NotTurnedIn,
    Untouched,
    Damaged,
    TasksOf(usize),
    EditedName,
    EditedLevels(BTreeSet<usize>),
    /// Moves that cannot be played in these tasks, such as those made for another pupil's.
    Misfits(BTreeSet<usize>),
    /// `others` holds the first few of `count`.
    SameSolution {
        task: usize,
        others: Vec<usize>,
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilRow {
    /// The best attempt at each task; `None` where no move was made.
    pub cells: Vec<Option<Attempt>>,
    pub flags: Vec<Flag>,
}

impl PupilRow {
    fn of(hand_ins: &[&HandIn], tasks: usize) -> PupilRow {
        let mut row = PupilRow { cells: vec![None; tasks], flags: Vec::new() };
        let points = |attempt: &Option<Attempt>| attempt.as_ref().map(|attempt| attempt.points);
        let is_sound = |file: &&&HandIn| !file.is_spoilt() && file.taken_from.is_empty();
        let begun: Vec<_> = hand_ins.iter().filter(is_sound).filter(|file| file.is_begun()).collect();
        let sound_best: Vec<_> = (0..tasks)
            .map(|task| begun.iter().map(|file| points(&file.attempts[task])).max().flatten())
            .collect();
        let mut edited = BTreeSet::new();
        let mut misfits = BTreeSet::new();
        for file in hand_ins {
            for (cell, attempt) in row.cells.iter_mut().zip(&file.attempts) {
                if attempt.as_ref().is_some_and(|attempt| attempt.is_better_than(cell.as_ref())) {
                    cell.clone_from(attempt);
                }
            }
            row.flags.extend(file.taken_from.iter().copied().map(Flag::TasksOf));
            // A broken or renamed copy, which anybody may have made, is no mark against a pupil
            // whose own file has as much.
            let is_spare = !begun.is_empty()
                && file.attempts.iter().map(points).zip(&sound_best).all(|(own, best)| own <= *best);
            if !(is_spare && file.is_spoilt()) {
                row.flags.extend(file.is_damaged.then_some(Flag::Damaged));
                row.flags.extend(file.has_edited_name.then_some(Flag::EditedName));
                edited.extend(&file.edited_levels);
                misfits.extend(&file.misfits);
            }
        }
        row.flags.extend((!edited.is_empty()).then_some(Flag::EditedLevels(edited)));
        row.flags.extend((!misfits.is_empty()).then_some(Flag::Misfits(misfits)));
        if !hand_ins.is_empty() && row.is_blank() {
            row.flags.push(Flag::Untouched);
        }
        row
    }

    pub fn is_begun(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }

    fn is_blank(&self) -> bool {
        self.flags.is_empty() && !self.is_begun()
    }

    pub fn total(&self) -> u32 {
        self.cells.iter().flatten().map(|attempt| attempt.points).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gradebook {
    pub key: Arc<HomeworkKey>,
    /// One for each pupil of the key, in its order.
    pub rows: Vec<PupilRow>,
    /// How many files are no homework at all.
    pub strays: usize,
    /// How many belong to another key.
    pub other_homework: usize,
    /// The homework files that are too damaged to tell whose they are.
    pub nobodys: Vec<String>,
    /// The pupils whose files are of this homework, but whom the key does not know.
    pub not_in_key: Vec<String>,
    /// Each file that cannot be read, with the cause.
    pub unread: Vec<Message>,
}

impl Gradebook {
    pub(super) fn new(key: Arc<HomeworkKey>, found: &[Found]) -> Gradebook {
        let mut book = Gradebook {
            key: key.clone(),
            rows: Vec::new(),
            strays: 0,
            other_homework: 0,
            nobodys: Vec::new(),
            not_in_key: Vec::new(),
            unread: Vec::new(),
        };
        for counted in owners::counted(&book.key, found) {
            let mut row = PupilRow::of(&counted.hand_ins, book.key.tasks.len());
            row.flags.extend(counted.is_working.then_some(Flag::NotTurnedIn));
            book.rows.push(row);
        }
        let owners = LazyCell::new(|| owners::Owners::new(&key));
        let lacks_file: Vec<bool> = book.rows.iter().map(PupilRow::is_blank).collect();
        let is_anybody_lacking = lacks_file.contains(&true);
        for Found { path, finding } in found {
            let Some(flag) = book.count(path, finding) else { continue };
            // A file that cannot be read may hold better work than the pupil's others.
            let is_unreadable = matches!(flag, Flag::Unreadable(_));
            if !is_anybody_lacking && !is_unreadable {
                continue;
            }
            let mut namesakes = owners.of(path, is_unreadable);
            if matches!(flag, Flag::TasksOf(pupil) if namesakes.contains(&pupil)) {
                continue;
            } else if namesakes.iter().any(|&pupil| lacks_file[pupil]) {
                namesakes.retain(|&pupil| lacks_file[pupil]);
            }
            for pupil in namesakes {
                let row = &mut book.rows[pupil];
                let is_told = matches!(row.flags.last(), Some(Flag::Unreadable(_)));
                if is_unreadable && !is_told || lacks_file[pupil] && row.flags.is_empty() {
                    row.flags.push(flag.clone());
                }
            }
        }
        for row in &mut book.rows {
            if row.is_blank() {
                row.flags.push(Flag::Missing);
            }
            row.flags.sort_unstable();
            row.flags.dedup();
        }
        (0..book.key.tasks.len()).for_each(|task| book.flag_same_solutions(task));
        book
    }

    /// Counts a file for the notes. Gives the flag that it earns a pupil under whose name it lies.
    fn count(&mut self, path: &Path, finding: &Finding) -> Option<Flag> {
        let wrong_file = || Flag::WrongFile(shorten(&owners::own_name(path), FILE_NAME_WIDTH));
        Some(match finding {
            Finding::HandIn(hand_in) => Flag::TasksOf(hand_in.pupil),
            Finding::Unreadable(cause) => {
                self.unread.push(files::in_file(Path::new(&owners::own_name(path)), cause.clone()));
                Flag::Unreadable(self.unread.len() - 1)
            }
            Finding::OtherHomework => {
                self.other_homework += 1;
                wrong_file()
            }
            Finding::Stray => {
                self.strays += 1;
                wrong_file()
            }
            Finding::Nobodys => {
                self.nobodys.push(path.to_string_lossy().into_owned());
                Flag::Damaged
            }
            Finding::NotInKey(name) => {
                self.not_in_key.push(name.clone());
                wrong_file()
            }
            Finding::ClassFile => wrong_file(),
            Finding::Ignored => return None,
        })
    }

    /// Groups of pupils whose solutions of a task are worth comparing.
    fn alike_in(&self, task: usize) -> Vec<Vec<usize>> {
        let (level, has_many_solutions) = match &self.key.tasks[task].levels {
            Levels::Own(..) => return Vec::new(),
            Levels::Shared { level, has_many_solutions } => (level, has_many_solutions),
            Levels::Step(files) => {
                let code = |row: &PupilRow| {
                    row.cells[task].iter().map(|attempt| Source::python(&attempt.moves)).collect()
                };
                return copies::find(
                    &Vec::from_iter(self.rows.iter().map(code)),
                    &[Source::python(&files.starter)],
                );
            }
        };
        let is_telling = |attempt: &&Attempt| {
            let is_detour = level.par.is_none_or(|par| attempt.length > par);
            attempt.points > 0 && attempt.length >= LONG_SOLUTION && (*has_many_solutions || is_detour)
        };
        let mut alike = FxHashMap::<&str, Vec<usize>>::default();
        for (pupil, row) in self.rows.iter().enumerate() {
            if let Some(attempt) = row.cells[task].as_ref().filter(is_telling) {
                alike.entry(&attempt.moves).or_default().push(pupil);
            }
        }
        alike.into_values().filter(|group| group.len() > 1).collect()
    }

    fn flag_same_solutions(&mut self, task: usize) {
        for group in self.alike_in(task) {
            for &pupil in &group {
                let others =
                    group.iter().copied().filter(|&other| other != pupil).take(NAMES_SHOWN).collect();
                self.rows[pupil].flags.push(Flag::SameSolution { task, others, count: group.len() - 1 });
            }
        }
    }

    pub fn most_points(&self) -> u32 {
        FULL_POINTS * self.key.tasks.len() as u32
    }

    /// The task's number, with its puzzle and difficulty or else its level's title.
    pub fn task_heading(&self, task: usize, lang: Lang) -> String {
        let set = &self.key.tasks[task];
        let name = match &set.levels {
            Levels::Own(kind, difficulty) => {
                msg!(gradebook::COLUMN_TASK, kind.name(), u32::from(difficulty.number())).render(lang)
            }
            Levels::Shared { level, .. } => {
                let level =
                    with_puzzle!(set.puzzle, headless P => P::parse_level(&level.text)).unwrap_or_default();
                shorten(level.localised("title", lang).as_deref().unwrap_or(set.puzzle.name().get(lang)), 24)
            }
            Levels::Step(files) => {
                let title = Step::read(files.as_ref().clone()).map(|step| step.title.render(lang));
                shorten(title.as_ref().unwrap_or(&files.id), 24)
            }
        };
        format!("{}. {name}", task + 1)
    }

    pub fn explain(&self, flag: &Flag) -> Message {
        let name = |&pupil: &usize| self.key.pupils[pupil].name.as_str();
        match flag {
            Flag::Missing => msg!(gradebook::MISSING),
            Flag::Unreadable(file) => msg!(gradebook::UNREADABLE, self.unread[*file].clone()),
            Flag::WrongFile(name) => msg!(gradebook::WRONG_FILE, name.as_str()),
            Flag::NotTurnedIn => msg!(download::NOT_TURNED_IN),
            Flag::Untouched => msg!(gradebook::UNTOUCHED),
            Flag::Damaged => msg!(gradebook::DAMAGED),
            Flag::TasksOf(owner) => msg!(gradebook::TASKS_OF, name(owner)),
            Flag::EditedName => msg!(gradebook::EDITED_NAME),
            Flag::EditedLevels(tasks) => {
                about_tasks(tasks, gradebook::EDITED_LEVEL, gradebook::EDITED_LEVELS)
            }
            Flag::Misfits(tasks) => about_tasks(tasks, gradebook::MISFIT, gradebook::MISFITS),
            Flag::SameSolution { task, others, count } => {
                msg!(
                    gradebook::SAME_SOLUTION,
                    task + 1,
                    first_few(others.iter().map(name), *count, NAMES_SHOWN)
                )
            }
        }
    }

    /// All of a row's flags.
    pub fn remarks(&self, row: &PupilRow, lang: Lang) -> String {
        row.flags.iter().map(|flag| self.explain(flag).render(lang)).collect::<Vec<_>>().join(" / ")
    }

    /// A header, and a row for each pupil: the name, each task's points, the total, the IDs and the flags.
    pub fn table(&self, lang: Lang) -> Vec<Row> {
        let tasks = (0..self.key.tasks.len()).map(|task| self.task_heading(task, lang));
        let [first, total, last] =
            [gradebook::COLUMN_PUPIL, gradebook::COLUMN_TOTAL, gradebook::COLUMN_FLAGS]
                .map(|heading| heading.get(lang).to_owned());
        let ids = self.key.id_headings.iter().cloned();
        let mut table =
            vec![[first].into_iter().chain(tasks).chain([total]).chain(ids).chain([last]).collect()];
        for (pupil, row) in self.key.pupils.iter().zip(&self.rows) {
            let points = row
                .cells
                .iter()
                .map(|cell| cell.as_ref().map(|attempt| attempt.points.to_string()).unwrap_or_default());
            table.push(
                [pupil.name.clone()]
                    .into_iter()
                    .chain(points)
                    .chain([row.total().to_string()])
                    .chain(pupil.ids.iter().cloned())
                    .chain([self.remarks(row, lang)])
                    .collect(),
            );
        }
        table
    }

    /// What else was in the folder.
    pub fn notes(&self) -> Vec<Message> {
        let few = |names: &[String]| first_few(names.iter(), names.len(), NAMES_SHOWN);
        let first_unread = self.unread.first().cloned().unwrap_or_else(|| Message::text(""));
        let notes = [
            (self.unread.len(), msg!(gradebook::UNREAD, first_unread, self.unread.len())),
            (self.not_in_key.len(), msg!(gradebook::NOT_IN_KEY, few(&self.not_in_key))),
            (self.strays, msg!(gradebook::STRAYS, self.strays)),
            (self.other_homework, msg!(gradebook::OTHER_HOMEWORK, self.other_homework)),
            (self.nobodys.len(), msg!(gradebook::NOBODYS, few(&self.nobodys))),
        ];
        notes.into_iter().filter(|(count, _)| *count > 0).map(|(_, note)| note).collect()
    }

    /// A cell's attempt, on the key's level.
    pub fn replay(&self, pupil: usize, task: usize) -> Option<Replay> {
        let moves = self.rows.get(pupil)?.cells.get(task)?.as_ref()?.moves.clone();
        Some(Replay {
            puzzle: self.key.tasks[task].puzzle,
            level: self.key.pupils[pupil].levels[task].text.clone(),
            moves,
        })
    }
}

fn about_tasks(tasks: &BTreeSet<usize>, one: &'static Phrase, several: &'static Phrase) -> Message {
    let numbers: Vec<_> = tasks.iter().map(|task| (task + 1).to_string()).collect();
    msg!(if tasks.len() == 1 { one } else { several }, numbers.join(", "))
}
