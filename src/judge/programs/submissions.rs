//! Which entries of a folder or a download are whose.
//!
//! In doubt a folder is a class's and an entry is a pupil's, so that nobody is lost.

use super::file_kinds::{is_layout, stem_of};
use super::finding::{hand_ins_in, is_one_project, looks_like_program};
use super::project::DEEPEST;
use crate::hash::fingerprint;
use crate::host::{FileKind, Storage};
use crate::store::class::{Likeness, Roster};
use crate::store::download::is_zip;
use crate::store::download::platforms::{self, MoodleName};
use crate::store::files::{self, in_file, name_of};
use crate::store::tidy;
use crate::text::Message;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};

/// How many folders may lie around a class's.
const WRAPPER_LIMIT: usize = 6;
/// Larger files are compared by their names.
const COMPARED_BYTES: usize = 1 << 20;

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
        found.rows.iter_mut().for_each(|row| finder.drop_repeats(&mut row.places));
        Ok(found)
    }

    /// A ZIP and the folder that was unpacked from it give one row.
    fn add(&mut self, row: Submission) {
        let zips = |row: &Submission| row.places[0].ancestors().filter(|place| is_zip(place)).count();
        let is_same = |other: &&mut Submission| {
            (other.name == row.name || Some(&*other.name) == row.name.strip_suffix(".zip"))
                && zips(other) != zips(&row)
        };
        match self.rows.iter_mut().rfind(is_same) {
            Some(other) => other.places.extend(row.places),
            None => self.rows.push(row),
        }
    }

    /// A note counts only while the pupil has no file.
    fn add_moodle(&mut self, name: MoodleName, folder: &Path) {
        let place = folder.join(&name.folder);
        let is_same = |row: &&mut Submission| {
            matches!(&row.origin, Origin::Moodle(id, _) if *id == name.id) && row.name == name.pupil
        };
        let origin = Origin::Moodle(name.id.clone(), name.folder.clone());
        match self.rows.iter_mut().rfind(is_same) {
            None => self.rows.push(Submission { name: name.pupil, places: vec![place], origin }),
            Some(row) if name.is_note || row.places.contains(&place) => {}
            Some(row) => {
                row.places.retain(|earlier| MoodleName::of(earlier).is_some_and(|earlier| !earlier.is_note));
                row.places.push(place);
                row.origin = origin;
            }
        }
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

    /// In another language, Teams' folder of what was turned in is known by the versions in it.
    fn has_versions(&self, folder: &Path) -> bool {
        let inside = |folders: Vec<PathBuf>| {
            folders.iter().flat_map(|folder| self.folders_in(folder)).collect::<Vec<_>>()
        };
        inside(inside(self.folders_in(folder))).iter().any(|folder| platforms::version(folder).is_some())
    }

    fn has_only_folders(&self, folder: &Path) -> bool {
        let (entries, _) = hand_ins_in(self.storage, folder);
        !entries.is_empty() && entries.iter().all(|entry| self.storage.is_folder(entry))
    }

    /// The only folder among the entries, unless the programs beside it could be its classmates'. Its own
    /// ZIP may lie beside it.
    fn only_folder<'e>(&self, hand_ins: &'e [PathBuf]) -> Option<&'e PathBuf> {
        let entries = hand_ins.iter().filter(|entry| !is_unpacked(entry, hand_ins));
        let (folders, files): (Vec<_>, Vec<_>) = entries.partition(|entry| self.storage.is_folder(entry));
        let [only] = folders[..] else { return None };
        let count_programs = |entries: &mut dyn Iterator<Item = &PathBuf>| {
            entries.filter(|entry| looks_like_program(self.storage, entry)).count()
        };
        let beside = count_programs(&mut files.into_iter());
        (beside == 0 || count_programs(&mut self.folders_in(only).iter()) > beside.max(2)).then_some(only)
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
        let is_teams =
            |entry: &Path| platforms::is_submitted_files(entry) || platforms::is_working_files(entry);
        // One file may be named after a friend.
        let has_listed = || hand_ins.iter().filter(is_listed).count() > usize::from(!is_only);
        let people = hand_ins.iter().filter(|entry| self.storage.is_folder(entry) && is_whole_name(entry));
        if hand_ins.iter().any(|entry| MoodleName::of(entry).is_some() || is_teams(entry))
            || is_teams(folder)
            || !is_pupils && (has_listed() || people.count() > 2 && !is_whole_name(folder))
        {
            true
        } else if let Some(only) = self.only_folder(&hand_ins) {
            self.holds_class(only, is_only && !is_pupils, depth + 1)
        } else {
            let programs = hand_ins
                .iter()
                .filter(|entry| self.storage.is_folder(entry) || looks_like_program(self.storage, entry));
            let is_project = || {
                let folders = self.folders_in(folder);
                !folders.is_empty() && folders.iter().all(|folder| is_layout(folder))
            };
            is_only && !is_pupils && !is_project() && programs.count() > 1 && !self.is_one_pupils(folder)
        }
    }

    fn add_class(&self, folder: &Path, depth: usize, found: &mut Submissions) {
        if platforms::is_submitted_files(folder) {
            return self.add_turned_in(folder, found);
        }
        let (hand_ins, left_over) = hand_ins_in(self.storage, folder);
        found.left_over.extend(left_over);
        let is_english = hand_ins.iter().any(|entry| platforms::is_submitted_files(entry));
        let translated = hand_ins.iter().find(|entry| {
            !is_english && hand_ins.len() <= 2 && MoodleName::of(entry).is_none() && self.has_versions(entry)
        });
        let only = self.only_folder(&hand_ins);
        for entry in &hand_ins {
            let is_only = only.is_some_and(|only| only == entry || *only == entry.with_extension(""));
            if let Some(moodle) = MoodleName::of(entry) {
                found.add_moodle(moodle, folder);
            } else if Some(entry) == translated {
                self.add_turned_in(entry, found);
            } else if platforms::is_working_files(entry)
                || translated.is_some() && self.has_only_folders(entry)
            {
                found.working.extend(hand_ins_in(self.storage, entry).0);
            } else if self.holds_class(entry, is_only, depth) {
                self.add_class(entry, depth + 1, found);
            } else {
                found.add(named_after(entry, Origin::Entry));
            }
        }
    }

    /// Each entry of Teams' folder is one pupil's, whatever it holds.
    fn add_turned_in(&self, folder: &Path, found: &mut Submissions) {
        let (pupils, left_over) = hand_ins_in(self.storage, folder);
        pupils.iter().for_each(|pupil| found.add(named_after(pupil, Origin::Teams)));
        found.left_over.extend(left_over);
    }

    /// Drops each place whose files all lie in another, as those of a ZIP do in its unpacked folder.
    fn drop_repeats(&self, places: &mut Vec<PathBuf>) {
        if places.len() < 2 {
            return;
        }
        let contents = |place: &PathBuf| {
            let mut counts = FxHashMap::<_, usize>::default();
            for file in files::files_at(self.storage, place, DEEPEST) {
                let bytes = files::read_bytes(self.storage, &file, COMPARED_BYTES).map(fingerprint);
                *counts.entry((name_of(&file), bytes.ok())).or_default() += 1;
            }
            counts
        };
        let mut kept: Vec<_> = places.drain(..).map(|place| (contents(&place), place)).collect();
        for index in (0..kept.len()).rev() {
            let (files, place) = kept.remove(index);
            let is_within =
                |others: &FxHashMap<_, _>| files.iter().all(|(file, count)| others.get(file) >= Some(count));
            if !kept.iter().any(|(others, _)| is_within(others)) {
                kept.insert(index, (files, place));
            }
        }
        places.extend(kept.into_iter().map(|(_, place)| place));
    }
}

/// Whether it is named in the form of a person: by several words, each with a capital and no figure.
fn is_whole_name(entry: &Path) -> bool {
    let name = stem_of(entry);
    name.contains([' ', '_'])
        && !name.contains(char::is_numeric)
        && name.split([' ', '_']).all(|word| word.starts_with(char::is_uppercase))
}

/// Whether it is a ZIP with a folder of its name beside it.
fn is_unpacked(entry: &Path, entries: &[PathBuf]) -> bool {
    is_zip(entry) && entries.contains(&entry.with_extension(""))
}
