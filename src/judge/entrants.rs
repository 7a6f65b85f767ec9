//! The rows of a class's table before anything is run: who, with which programs.

use super::programs::{Origin, Project, Start, Submission, Submissions, stem_of};
use crate::host::{Program, Storage};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::class::{Class, Likeness, Roster};
use crate::store::download::Unpacked;
use crate::store::files::{in_file, name_of};
use crate::store::table::first_few;
use crate::store::tidy;
use crate::text::{Message, download, running};
use std::path::{Path, PathBuf};

/// The most programs of one pupil that are judged.
const PROGRAM_LIMIT: usize = 20;
const NAMES_SHOWN: usize = 20;

pub struct Entrant {
    pub name: String,
    /// One for each of the class list's ID columns.
    pub ids: Vec<String>,
    /// None if nothing was handed in. Each is named by its file.
    pub programs: Vec<Program>,
    pub flags: Vec<Message>,
    /// The folder in which Moodle expects the feedback.
    pub feedback_folder: Option<String>,
}

pub struct Entrants {
    pub id_headings: Vec<String>,
    pub rows: Vec<Entrant>,
    /// What else was there.
    pub notes: Vec<Message>,
}

/// What to look for.
pub struct Search<'a> {
    pub puzzle: PuzzleKind,
    /// A program, or a folder or a ZIP of them.
    pub path: &'a Path,
    pub command: Option<&'a str>,
    pub class: Option<&'a Class>,
}

impl Search<'_> {
    /// A hand-in that cannot be run has a program too: `Runner::prepare` gives the cause.
    pub fn run(&self, storage: &dyn Storage) -> Result<Entrants, Message> {
        let storage: &dyn Storage = &Unpacked::new(storage);
        let roster = self.class.map(|class| Roster::new(&class.pupils));
        let mut found = Submissions::find(storage, self.path, roster.as_ref())?;
        found.working.retain(|folder| found.rows.iter().all(|row| row.name != tidy(&name_of(folder))));
        let rows = match self.class.zip(roster.as_ref()) {
            Some((class, roster)) => self.listed(storage, class, roster, &mut found),
            None => found.rows.iter().map(|row| self.unlisted(storage, row, &found.rows)).collect(),
        };
        let note = |phrase, paths: &[PathBuf]| {
            let names = first_few(paths.iter().map(|path| name_of(path)), paths.len(), NAMES_SHOWN);
            (!paths.is_empty()).then(|| msg!(phrase, names))
        };
        let only_working = note(download::ONLY_WORKING, &found.working);
        if found.rows.is_empty() {
            return Err(in_file(self.path, only_working.unwrap_or(msg!(running::NO_PROGRAM))));
        }
        let notes = [note(download::NOT_JUDGED, &found.left_over), only_working];
        let id_headings = self.class.map(|class| class.id_headings.clone()).unwrap_or_default();
        Ok(Entrants { id_headings, rows, notes: notes.into_iter().flatten().collect() })
    }

    fn unlisted(&self, storage: &dyn Storage, row: &Submission, all: &[Submission]) -> Entrant {
        let ids = vec![String::new(); self.class.map_or(0, |class| class.id_headings.len())];
        Entrant { name: distinct_name(row, all), ids, ..self.entrant(storage, &[row]) }
    }

    /// A row for each pupil on the list, and then one for each hand-in that is nobody's.
    fn listed(
        &self,
        storage: &dyn Storage,
        class: &Class,
        roster: &Roster,
        found: &mut Submissions,
    ) -> Vec<Entrant> {
        let find = |row: &Submission| {
            let is_file = storage.is_file(&row.places[0]) || row.name.to_lowercase().ends_with(".zip");
            let is_named_by_file = is_file && !matches!(row.origin, Origin::Moodle(..));
            let name = if is_named_by_file { stem_of(Path::new(&row.name)) } else { row.name.clone() };
            roster.find(&name, &name_of(&row.places[0]))
        };
        let mut fits: Vec<_> = found.rows.iter().map(find).collect();
        // What seemed left over is a hand-in after all, if it has the name of a pupil who has no other.
        for file in std::mem::take(&mut found.left_over) {
            let row = Submission { name: tidy(&name_of(&file)), places: vec![file], origin: Origin::Entry };
            let is_lacking = |pupils: &Vec<usize>| fits.iter().flatten().all(|(_, others)| others != pupils);
            match find(&row).filter(|(likeness, pupils)| *likeness > Likeness::Part && is_lacking(pupils)) {
                Some(fit) => {
                    fits.push(Some(fit));
                    found.rows.push(row);
                }
                None => found.left_over.extend(row.places),
            }
        }
        let (owned, is_doubtful) = share_out(&found.rows, &fits, class.pupils.len());
        // Files have more words than the name, but a platform has none.
        let is_other_name = |&row: &usize| {
            let least =
                if found.rows[row].origin == Origin::Entry { Likeness::Within(0) } else { Likeness::Plain };
            fits[row].as_ref().is_some_and(|(likeness, _)| *likeness < least)
        };
        let mut rows = Vec::new();
        for (index, (pupil, own)) in class.pupils.iter().zip(&owned).enumerate() {
            let submissions: Vec<&Submission> = own.iter().map(|&row| &found.rows[row]).collect();
            let mut entrant = Entrant {
                name: pupil.name.clone(),
                ids: pupil.ids.clone(),
                ..self.entrant(storage, &submissions)
            };
            let is_own = |folder: &PathBuf| {
                roster.find(&name_of(folder), "").is_some_and(|(_, pupils)| pupils == [index])
            };
            if is_doubtful[index] {
                // An import must not give the mark to the wrong one.
                entrant.ids.fill(String::new());
                entrant.flags.push(msg!(download::WHICH_NAMESAKE));
                if let [row] = submissions[..] {
                    entrant.name = distinct_name(row, &found.rows);
                }
            } else if own.is_empty() && found.working.iter().any(is_own) {
                entrant.flags.push(msg!(download::NOT_TURNED_IN));
            } else if let Some(&row) = own.iter().find(|row| is_other_name(row)) {
                entrant.flags.push(msg!(download::HANDED_IN_AS, found.rows[row].name.as_str()));
            }
            rows.push(entrant);
        }
        let taken = owned.concat();
        for (index, row) in found.rows.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
            let mut entrant = self.unlisted(storage, row, &found.rows);
            entrant.flags.push(msg!(if fits[index].is_some() {
                download::WHICH_NAMESAKE
            } else {
                download::NOT_ON_LIST
            }));
            rows.push(entrant);
        }
        rows
    }

    /// With no name and no IDs yet.
    fn entrant(&self, storage: &dyn Storage, submissions: &[&Submission]) -> Entrant {
        let mut programs = Vec::new();
        let mut flags = Vec::new();
        let mut feedback_folder = None;
        for submission in submissions {
            if let Origin::Moodle(_, folder) = &submission.origin {
                feedback_folder = Some(folder.clone());
            }
            for place in &submission.places {
                let program = |entry: Option<&Path>| Program {
                    name: tidy(&entry.map_or_else(|| name_of(place), |entry| entry.display().to_string())),
                    path: place.clone(),
                    entry: entry.map(Path::to_owned),
                    command: self.command.map(str::to_owned),
                    is_among_classmates: submission.origin != Origin::Alone,
                };
                let mut project =
                    if storage.is_folder(place) { Project::read(storage, place) } else { Project::default() };
                if project.starts.is_empty() {
                    programs.push(program(None));
                    continue;
                } else if self.command.is_none() && matches!(project.starts[0], Start::Unknown(_)) {
                    project.starts.truncate(1);
                }
                programs.extend(project.starts.iter().map(|start| program(Some(start.file()))));
                flags.extend(project.unread.into_iter().take(1));
            }
        }
        // Of programs that do equally well, the first is the one that the feedback speaks of.
        programs.sort_by_key(|program| !program.name.to_lowercase().contains(self.puzzle.id()));
        if programs.len() > PROGRAM_LIMIT {
            flags.push(msg!(download::MORE_PROGRAMS, programs.len() - PROGRAM_LIMIT));
            programs.truncate(PROGRAM_LIMIT);
        }
        Entrant { name: String::new(), ids: Vec::new(), programs, flags, feedback_folder }
    }
}

/// Moodle's ID tells namesakes apart.
fn distinct_name(row: &Submission, all: &[Submission]) -> String {
    match &row.origin {
        Origin::Moodle(id, _) if all.iter().filter(|other| other.name == row.name).count() > 1 => {
            format!("{} ({id})", row.name)
        }
        _ => row.name.clone(),
    }
}

/// The hand-ins of each pupil, and whether they could as well be a namesake's. The best fits choose first.
fn share_out(
    rows: &[Submission],
    fits: &[Option<(Likeness, Vec<usize>)>],
    pupils: usize,
) -> (Vec<Vec<usize>>, Vec<bool>) {
    let mut owned = vec![Vec::new(); pupils];
    let mut is_doubtful = vec![false; pupils];
    let mut fitting: Vec<_> =
        fits.iter().enumerate().filter_map(|(row, fit)| Some((row, fit.as_ref()?))).collect();
    fitting.sort_by_key(|(_, (likeness, pupils))| (std::cmp::Reverse(*likeness), pupils.len()));
    for (row, (likeness, candidates)) in fitting {
        let is_open = |pupil: &&usize| owned[**pupil].is_empty() || is_doubtful[**pupil];
        let open: Vec<usize> = candidates.iter().filter(is_open).copied().collect();
        if let Some(&pupil) = open.iter().find(|&&pupil| owned[pupil].is_empty()) {
            owned[pupil].push(row);
            open.iter().for_each(|&pupil| is_doubtful[pupil] |= open.len() > 1);
        } else if let [pupil] = candidates[..] {
            let is_as_good = fits[owned[pupil][0]].as_ref().is_some_and(|(best, _)| best == likeness);
            // Two names on a platform are two people.
            let is_on_platform = |row: &usize| rows[*row].origin != Origin::Entry;
            if is_on_platform(&row) && owned[pupil].iter().any(is_on_platform) || *likeness == Likeness::Part
            {
                is_doubtful[pupil] |= is_as_good;
            } else if is_as_good || *likeness >= Likeness::Plain {
                owned[pupil].push(row);
            }
        }
    }
    (owned, is_doubtful)
}
