//! How Moodle and Teams name the files and folders of a download.

use crate::store::files::name_of;
use crate::text::accents::{plain_words, tidy};
use std::path::Path;

/// `NAME_ID_assignsubmission_KIND`, perhaps with a last `_`. In a flat download the file's name follows.
pub struct MoodleName {
    pub pupil: String,
    /// The same for all that one pupil has handed in.
    pub id: String,
    /// All but the file's name.
    pub folder: String,
    pub is_note: bool,
}

impl MoodleName {
    pub fn of(path: &Path) -> Option<MoodleName> {
        let name = path.file_name()?.to_str()?;
        let (start, rest) = name.split_once("_assignsubmission_")?;
        let (pupil, id) = start.rsplit_once('_').filter(|(_, id)| id.parse::<u64>().is_ok())?;
        let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
        Some(MoodleName {
            pupil: tidy(&pupil.replace('_', " ")),
            id: id.to_owned(),
            folder: name[..name.len() - file.len()].to_owned(),
            is_note: kind != "file",
        })
    }
}

/// The number of a folder such as `Version 2`, in which Teams keeps each turning in.
pub fn version(folder: &Path) -> Option<u32> {
    const WORDS: [&str; 9] =
        ["version", "verzio", "verzia", "verze", "razlicica", "verzija", "wersja", "versie", "versione"];
    match &plain_words(&name_of(folder))[..] {
        [word, number] | [number, word] if WORDS.contains(&word.as_str()) => number.parse().ok(),
        _ => None,
    }
}

/// Teams keeps there what has been turned in.
pub fn is_submitted_files(folder: &Path) -> bool {
    name_of(folder).eq_ignore_ascii_case("Submitted files")
}

/// Teams keeps there what pupils are still working on.
pub fn is_working_files(folder: &Path) -> bool {
    name_of(folder).eq_ignore_ascii_case("Working files")
}
