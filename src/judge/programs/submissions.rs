//! Which entries of a folder or a download are whose.
//!
//! In doubt a folder is a class's and an entry is a pupil's, so that nobody is lost.

use super::file_kinds::{is_layout, stem_of};
use super::finding::{hand_ins_in, is_one_project, looks_like_program};
use crate::host::{FileKind, Storage};
use crate::msg;
use crate::store::class::{Likeness, Roster};
use crate::store::download::is_zip;
use crate::store::download::platforms::{self, MoodleName};
use crate::store::files::{self, in_file, name_of};
use crate::store::tidy;
use crate::text::{Message, running as text};
use std::path::{Path, PathBuf};

/// How many folders may lie around a class's.
const WRAPPER_LIMIT: usize = 6;

/// Where a row's name comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The path that was given is one program.
    Alone,
    /// A file or a folder, which anybody may have named.
    Entry,
    Teams,
    /// With the ID, and the name of the folder that feedback is uploaded in.
    Moodle(String, String),
}

/// All that one pupil has handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    pub name: String,
    /// Files and folders.
    pub places: Vec<PathBuf>,
    pub origin: Origin,
}

#[derive(Default)]
pub struct Submissions {
    pub rows: Vec<Submission>,
    /// What was taken for nobody's.
    pub left_over: Vec<PathBuf>,
    /// The pupils' folders among Teams' working files.
    pub working: Vec<PathBuf>,
}

fn named_after(place: &Path, origin: Origin) -> Submission {
    Submission { name: tidy(&name_of(place)), places: vec![place.to_owned()], origin }
}

impl Submissions {
    /// `storage` shows ZIPs as folders. A class list tells a class's folder from a pupil's, where nothing
    /// else does.
    pub fn find(storage: &dyn Storage, path: &Path, roster: Option<&Roster>) -> Result<Submissions, Message> {
        let whole = storage.absolute(path);
        let alone =
            || Submissions { rows: vec![named_after(&whole, Origin::Alone)], ..Submissions::default() };
        if storage.stat(path).map_err(|error| in_file(path, files::explain(&error)))?.kind != FileKind::Folder
        {
            return Ok(alone());
        }
        files::list(storage, path)?;
        let finder = Finder { storage, roster };
        if finder.is_one_pupils(&whole) {
            return Ok(alone());
        }
        let mut found = Submissions::default();
        finder.add_class(&whole, 0, &mut found);
        if found.rows.is_empty() { Err(in_file(path, msg!(text::NO_PROGRAM))) } else { Ok(found) }
    }
}

struct Finder<'a> {
    storage: &'a dyn Storage,
    roster: Option<&'a Roster>,
}

impl Finder<'_> {
    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut folders = files::list(self.storage, folder).unwrap_or_default();
        folders.retain(|entry| self.storage.is_folder(entry));
        folders
    }

    fn is_one_pupils(&self, folder: &Path) -> bool {
        let (hand_ins, _) = hand_ins_in(self.storage, folder);
        !hand_ins.iter().any(|entry| MoodleName::of(entry).is_some())
            && is_one_project(self.storage, folder, &hand_ins)
    }

    /// In another language, Teams' folder is known by the versions in it.
    fn is_submitted_files(&self, folder: &Path) -> bool {
        let inside = |folders: Vec<PathBuf>| {
            folders.iter().flat_map(|folder| self.folders_in(folder)).collect::<Vec<_>>()
        };
        platforms::is_submitted_files(folder)
            || inside(inside(self.folders_in(folder)))
                .iter()
                .any(|folder| platforms::version(folder).is_some())
    }

    /// The only folder among the entries, if no program lies beside it. Its own ZIP may.
    fn only_folder<'e>(&self, hand_ins: &'e [PathBuf]) -> Option<&'e PathBuf> {
        let mut likely = hand_ins.iter().filter(|entry| {
            !is_unpacked(entry, hand_ins)
                && (self.storage.is_folder(entry) || looks_like_program(self.storage, entry))
        });
        likely.next().filter(|only| likely.next().is_none() && self.storage.is_folder(only))
    }

    /// Whether a folder holds a class, perhaps inside more folders. `is_only` says that nothing like a
    /// hand-in lies beside it, so that any two in it make a class.
    fn holds_class(&self, folder: &Path, is_only: bool, depth: usize) -> bool {
        if depth == WRAPPER_LIMIT || !self.storage.is_folder(folder) {
            return false;
        }
        let (hand_ins, _) = hand_ins_in(self.storage, folder);
        let is_listed = |entry: &&PathBuf| {
            let found = self.roster.and_then(|roster| roster.find(&stem_of(entry), ""));
            found.is_some_and(|(likeness, _)| likeness > Likeness::Part)
        };
        let is_pupils = is_listed(&&folder.to_owned());
        if hand_ins
            .iter()
            .any(|entry| MoodleName::of(entry).is_some() || platforms::is_submitted_files(entry))
            || platforms::is_submitted_files(folder)
            || !is_pupils && hand_ins.iter().any(|entry| is_listed(&entry))
        {
            true
        } else if let Some(only) = self.only_folder(&hand_ins) {
            self.holds_class(only, is_only && !is_pupils, depth + 1)
        } else {
            let programs = hand_ins
                .iter()
                .filter(|entry| self.storage.is_folder(entry) || looks_like_program(self.storage, entry));
            let folders = self.folders_in(folder);
            let is_project = !folders.is_empty() && folders.iter().all(|folder| is_layout(folder));
            is_only && !is_pupils && !is_project && programs.count() > 1 && !self.is_one_pupils(folder)
        }
    }

    fn add_class(&self, folder: &Path, depth: usize, found: &mut Submissions) {
        let (hand_ins, left_over) = hand_ins_in(self.storage, folder);
        found.left_over.extend(left_over);
        if platforms::is_submitted_files(folder) {
            return found.rows.extend(hand_ins.iter().map(|entry| named_after(entry, Origin::Teams)));
        }
        let is_plain = |entry: &&PathBuf| MoodleName::of(entry).is_none();
        let submitted = hand_ins.iter().filter(is_plain).find(|entry| {
            platforms::is_submitted_files(entry) || hand_ins.len() <= 2 && self.is_submitted_files(entry)
        });
        let only = self.only_folder(&hand_ins);
        for entry in &hand_ins {
            if let Some(moodle) = MoodleName::of(entry) {
                add_moodle(moodle, folder, found);
            } else if Some(entry) == submitted {
                let (pupils, left_over) = hand_ins_in(self.storage, entry);
                found.rows.extend(pupils.iter().map(|pupil| named_after(pupil, Origin::Teams)));
                found.left_over.extend(left_over);
            } else if submitted.is_some()
                && self.storage.is_folder(entry)
                && (hand_ins.len() == 2 || platforms::is_working_files(entry))
            {
                found.working.extend(self.folders_in(entry));
            } else if is_unpacked(entry, &hand_ins) {
                // The listing has the folder before its ZIP.
                match found.rows.last_mut().filter(|row| row.places[0] == entry.with_extension("")) {
                    Some(row) => row.places.push(entry.clone()),
                    None => found.left_over.push(entry.clone()),
                }
            } else if self.holds_class(entry, Some(entry) == only, depth) {
                self.add_class(entry, depth + 1, found);
            } else {
                found.rows.push(named_after(entry, Origin::Entry));
            }
        }
    }
}

/// Whether it is a ZIP with a folder of its name beside it.
fn is_unpacked(entry: &Path, entries: &[PathBuf]) -> bool {
    is_zip(entry) && entries.contains(&entry.with_extension(""))
}

/// A note counts only while the pupil has no file.
fn add_moodle(name: MoodleName, folder: &Path, found: &mut Submissions) {
    let place = folder.join(&name.folder);
    let is_same = |row: &&mut Submission| {
        matches!(&row.origin, Origin::Moodle(id, _) if *id == name.id) && row.name == name.pupil
    };
    let origin = Origin::Moodle(name.id.clone(), name.folder.clone());
    match found.rows.iter_mut().rfind(is_same) {
        None => found.rows.push(Submission { name: name.pupil, places: vec![place], origin }),
        Some(row) if name.is_note || row.places.contains(&place) => {}
        Some(row) => {
            row.places.retain(|earlier| MoodleName::of(earlier).is_some_and(|earlier| !earlier.is_note));
            row.places.push(place);
            row.origin = origin;
        }
    }
}
