//! What the teacher's page remembers, in the file `teacher.txt`. It names keys, and never holds one.
//!
//! Each `pupil` and `hand-out` has a JSON string, and each `homework` an object with `title`, `key` and `folder`.
//! Version 2 adds an `id-heading` for each ID column, and after each pupil `ids`, with a JSON list.

use super::class::{Class, PUPIL_LIMIT};
use super::document::{self, DocumentBuilder, LoadError};
use super::stored::Stored;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const KIND: &str = "teacher";
const REMEMBERED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentHomework {
    pub title: String,
    pub key: PathBuf,
    /// Where the work comes in.
    pub folder: PathBuf,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeacherFile {
    /// The last one that was used.
    pub class: Class,
    /// Where the last folder for pupils was made.
    pub hand_out: Option<PathBuf>,
    /// The latest first.
    recent: Vec<RecentHomework>,
}

impl TeacherFile {
    pub fn recent(&self) -> &[RecentHomework] {
        &self.recent
    }

    pub fn homework_of(&self, key: &Path) -> Option<&RecentHomework> {
        self.recent.iter().find(|homework| homework.key == key)
    }

    pub fn remember(&mut self, homework: RecentHomework) {
        self.forget(&homework.key);
        self.recent.insert(0, homework);
        self.recent.truncate(REMEMBERED);
    }

    pub fn forget(&mut self, key: &Path) {
        self.recent.retain(|homework| homework.key != key);
    }
}

impl Stored for TeacherFile {
    type Loaded = TeacherFile;

    const IS_WORK: bool = false;

    fn read(text: &str) -> Result<TeacherFile, LoadError> {
        let mut file = TeacherFile::default();
        for entry in document::read(text, KIND)? {
            let read = match entry.key {
                "id-heading" if file.class.pupils.is_empty() => {
                    serde_json::from_str(entry.value).map(|heading| file.class.id_headings.push(heading))
                }
                "pupil" if file.class.pupils.len() < PUPIL_LIMIT => {
                    serde_json::from_str(entry.value).map(|name| file.class.add(name))
                }
                "ids" => serde_json::from_str(entry.value).map(|ids: Vec<String>| {
                    let places = file.class.pupils.last_mut().into_iter().flat_map(|pupil| &mut pupil.ids);
                    places.zip(ids).for_each(|(place, id)| *place = id);
                }),
                "hand-out" => serde_json::from_str(entry.value).map(|path| file.hand_out = Some(path)),
                "homework" => serde_json::from_str(entry.value).map(|homework| file.recent.push(homework)),
                _ => return Err(entry.unexpected()),
            };
            read.map_err(|_| entry.unexpected())?;
        }
        file.recent.truncate(REMEMBERED);
        Ok(file)
    }

    fn of(loaded: &TeacherFile) -> TeacherFile {
        loaded.clone()
    }

    /// A path that is not Unicode is left out.
    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        let headings =
            self.class.id_headings.iter().map(|heading| ("id-heading", serde_json::to_string(heading)));
        let pupils = self.class.pupils.iter().flat_map(|pupil| {
            let ids = (!pupil.ids.is_empty()).then(|| ("ids", serde_json::to_string(&pupil.ids)));
            [("pupil", serde_json::to_string(&pupil.name))].into_iter().chain(ids)
        });
        let hand_out = self.hand_out.iter().map(|path| ("hand-out", serde_json::to_string(path)));
        let recent = self.recent.iter().map(|homework| ("homework", serde_json::to_string(homework)));
        for (key, value) in headings.chain(pupils).chain(hand_out).chain(recent) {
            if let Ok(value) = value {
                out.entry(key, value);
            }
        }
        out.finish()
    }

    fn merge(&self, base: &TeacherFile, mut theirs: TeacherFile) -> Option<TeacherFile> {
        if self.class != base.class {
            theirs.class.clone_from(&self.class);
        }
        if self.hand_out != base.hand_out {
            theirs.hand_out.clone_from(&self.hand_out);
        }
        for forgotten in base.recent.iter().filter(|homework| self.homework_of(&homework.key).is_none()) {
            theirs.forget(&forgotten.key);
        }
        for added in self.recent.iter().rev().filter(|homework| !base.recent.contains(homework)) {
            theirs.remember(added.clone());
        }
        Some(theirs)
    }
}
