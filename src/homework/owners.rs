//! What the place of a file says: whose it is, and whether a later one has replaced it.

use super::hand_in::{Finding, HandIn};
use super::work;
use crate::homework::key::HomeworkKey;
use crate::store::class::{Likeness, Roster};
use crate::store::download::platforms::{self, MoodleName};
use crate::store::files;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};

pub struct Found {
    /// From the folder that is marked.
    pub path: PathBuf,
    pub finding: Finding,
}

/// The files that count for one pupil.
pub struct Counted<'a> {
    pub hand_ins: Vec<&'a HandIn>,
    /// Work lies among Teams' working files, and none was turned in.
    pub is_working: bool,
}

/// The folder of a file's versions, and the number of its own.
fn version_of(path: &Path) -> Option<(&Path, u32)> {
    path.ancestors().skip(1).find_map(|folder| Some((folder.parent()?, platforms::version(folder)?)))
}

/// For each pupil of the key. Of the versions that hold a file of theirs, only the latest counts.
pub fn counted<'a>(key: &HomeworkKey, found: &'a [Found]) -> Vec<Counted<'a>> {
    let mut files = vec![Vec::new(); key.pupils.len()];
    for Found { path, finding } in found {
        if let Finding::HandIn(hand_in) = finding {
            files[hand_in.pupil].push((path.as_path(), &**hand_in));
        }
    }
    let of_pupil = |own: &Vec<(&Path, &'a HandIn)>| {
        let is_working = |path: &Path| path.ancestors().any(platforms::is_working_files);
        let is_all_working = !own.is_empty() && own.iter().all(|(path, _)| is_working(path));
        let is_replaced = |(folder, number): (&Path, u32)| {
            own.iter()
                .filter_map(|(path, _)| version_of(path))
                .any(|other| other.0 == folder && other.1 > number)
        };
        let counts =
            |path: &Path| is_working(path) == is_all_working && !version_of(path).is_some_and(is_replaced);
        let hand_ins: Vec<_> = own.iter().filter(|(path, _)| counts(path)).map(|(_, file)| *file).collect();
        let is_only_begun_there = !hand_ins.iter().any(|file| file.is_begun())
            && own.iter().any(|(path, file)| is_working(path) && file.is_begun());
        Counted { hand_ins, is_working: is_all_working || is_only_begun_there }
    };
    files.iter().map(of_pupil).collect()
}

/// The name that the pupil gave the file.
pub fn own_name(path: &Path) -> String {
    let name = files::name_of(path);
    let flat = MoodleName::of(path).and_then(|moodle| name.strip_prefix(&moodle.folder).map(str::to_owned));
    flat.filter(|own| !own.is_empty()).unwrap_or(name)
}

/// Tells whose a file is where its contents do not.
pub struct Owners {
    roster: Roster,
    /// By the name under which it was handed out or handed in, in small letters.
    by_file: FxHashMap<String, usize>,
}

impl Owners {
    pub fn new(key: &HomeworkKey) -> Owners {
        let mut by_file = FxHashMap::default();
        for (index, pupil) in key.pupils.iter().enumerate() {
            for name in [pupil.file.clone(), work::own_file_name(&pupil.name, key.homework, pupil.id)] {
                by_file.insert(name.to_lowercase(), index);
            }
        }
        Owners { roster: Roster::new(&key.as_listed()), by_file }
    }

    /// The pupils whom a platform or a folder names for it. Anybody may have named the file itself, so its
    /// own name counts only if `is_unread`.
    pub fn of(&self, path: &Path, is_unread: bool) -> Vec<usize> {
        let named = |name: &str, least: Likeness| {
            self.roster.find(name, "").filter(|(likeness, _)| *likeness >= least).map(|(_, pupils)| pupils)
        };
        let by_place = path.ancestors().find_map(|place| match MoodleName::of(place) {
            Some(moodle) => named(&moodle.pupil, Likeness::Part),
            None if place == path => None,
            None => named(files::name_of(place).trim_end_matches(".zip"), Likeness::Plain),
        });
        let by_name = || {
            let exact = self.by_file.get(&files::name_of(path).to_lowercase()).map(|&pupil| vec![pupil]);
            exact.or_else(|| named(&path.file_stem()?.to_string_lossy(), Likeness::Within(0)))
        };
        by_place.or_else(|| if is_unread { by_name() } else { None }).unwrap_or_default()
    }
}
