//! Telling one program, or one pupil's project, from other files and folders.

use super::file_kinds::{self, executable, is_by_product, is_layout, is_left_over, is_our_feedback};
use super::languages::Language;
use super::program_files::needed_files;
use super::source::Source;
use crate::host::{Program, Storage};
use crate::store::download::platforms::MoodleName;
use crate::store::files::{self, has_extension, name_of};
use std::path::{Path, PathBuf};

/// A folder with more is a class's, and its files need not all be read to see that.
const PROJECT_ENTRIES: usize = 20;

/// Whether a file is a source, a script or an executable, or a folder is an editor's project.
/// It reads at most the file's first bytes, or the folder's list.
pub fn looks_like_program(storage: &dyn Storage, path: &Path) -> bool {
    if storage.is_folder(path) {
        let is_code = |entry: &PathBuf| {
            Language::of(entry).is_some() || file_kinds::is_project_file(entry) || name_of(entry) == "src"
        };
        return files::list(storage, path).is_ok_and(|entries| entries.iter().any(is_code));
    }
    Language::of(path).is_some() || executable(storage, path).is_some()
}

/// Whether the name alone leaves it likely, so that a long list of files need not all be read.
pub fn is_named_as_program(path: &Path) -> bool {
    Language::of(path).is_some()
        || path.extension().is_none()
        || ["exe", "jar", "sh", "out"].iter().any(|extension| has_extension(path, extension))
}

/// The one program that somebody means by opening this path. `None` if it is something else: a folder
/// with levels in it is a pack, whatever lies beside them.
pub fn own_program_at(storage: &dyn Storage, path: &Path) -> Option<Program> {
    let is_level = |file: &Path| {
        let is_text = has_extension(file, "txt") && !file_kinds::is_project_file(file);
        has_extension(file, "qsave") || is_text && Language::of(file).is_none()
    };
    if is_level(path) || storage.stat(path).is_err() || !looks_like_program(storage, path) {
        return None;
    }
    let mut path = storage.absolute(path);
    if storage.is_folder(&path) {
        let (hand_ins, left_over) = hand_ins_in(storage, &path);
        if hand_ins.iter().chain(&left_over).any(|entry| is_level(entry)) {
            return None;
        } else if !is_one_project(storage, &path, &hand_ins) {
            let [only] = &hand_ins[..] else { return None };
            path = only.clone();
        }
    }
    Some(Program { name: name_of(&path), path, entry: None, command: None, is_among_classmates: false })
}

/// A folder's entries that may be hand-ins, and the files that are not.
pub fn hand_ins_in(storage: &dyn Storage, folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let mut entries = files::list(storage, folder).unwrap_or_default();
    entries.retain(|entry| !file_kinds::is_tool_folder(entry) && !is_our_feedback(storage, entry));
    entries.iter().cloned().partition(|entry| {
        MoodleName::of(entry).is_some()
            || storage.is_folder(entry)
            || !is_left_over(entry) && !is_by_product(storage, entry, &entries)
    })
}

/// Whether the folder is one pupil's, and not a class's: its entries are laid out as an editor's project,
/// or one of them needs all the others.
pub fn is_one_project(storage: &dyn Storage, folder: &Path, entries: &[PathBuf]) -> bool {
    let own: Vec<&PathBuf> = entries.iter().filter(|entry| !is_layout(entry)).collect();
    let all = files::list(storage, folder).unwrap_or_default();
    let is_csharp_project = all.iter().any(|entry| has_extension(entry, "csproj"));
    if own.iter().all(|entry| is_csharp_project && has_extension(entry, "cs")) {
        return all.iter().any(|entry| is_layout(entry) || has_extension(entry, "cs"));
    }
    let needs_all = |main: &&PathBuf| {
        let Some(language) = Language::of(main) else { return false };
        let needed =
            needed_files(storage, folder, Path::new(&name_of(main)), language, false).unwrap_or_default();
        own.iter().all(|entry| needed.iter().any(|file| file.starts_with(name_of(entry))))
            && Source::read(storage, main, language).is_ok_and(|source| source.may_be_entry())
    };
    entries.len() > 1 && own.len() <= PROJECT_ENTRIES && own.iter().any(needs_all)
}
