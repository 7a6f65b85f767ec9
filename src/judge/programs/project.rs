//! One pupil's folder: its files, and each place where a program starts.

use super::file_kinds::{self, Executable, is_left_over, stem_of};
use super::languages::{Entry, Language};
use super::source::Source;
use crate::host::{FileKind, Storage};
use crate::msg;
use crate::store::download::platforms;
use crate::store::files;
use crate::text::{Message, running};
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 2000;
pub const DEEPEST: usize = 12;
/// Of the sources in which a start is looked for. Each is compared with all the others.
const MOST_SOURCES: usize = 200;
const MOST_SOURCE_BYTES: usize = 4 << 20;

pub enum Start {
    Source {
        language: &'static Language,
        main: PathBuf,
        /// The other sources that belong to it.
        others: Vec<PathBuf>,
    },
    Executable(PathBuf, Executable),
    /// Only a command of the user's can run it.
    Unknown(PathBuf),
}

impl Start {
    /// For a file that is no source.
    pub fn of_other(storage: &dyn Storage, folder: &Path, file: &Path) -> Start {
        match file_kinds::executable(storage, &folder.join(file)) {
            Some(executable) => Start::Executable(file.to_owned(), executable),
            None => Start::Unknown(file.to_owned()),
        }
    }

    pub fn file(&self) -> &Path {
        let (Start::Source { main: file, .. } | Start::Executable(file, _) | Start::Unknown(file)) = self;
        file
    }
}

/// Every path is relative to the folder.
#[derive(Default)]
pub struct Project {
    pub files: Vec<PathBuf>,
    pub starts: Vec<Start>,
    /// What could not be read, such as a damaged ZIP, with the cause.
    pub unread: Vec<Message>,
}

impl Project {
    pub fn read(storage: &dyn Storage, folder: &Path) -> Project {
        let mut project = Project::default();
        project.collect(storage, folder, Path::new(""));
        let mut meant: Vec<PathBuf> =
            project.files.iter().filter(|file| !is_left_over(file)).cloned().collect();
        meant.sort_by_key(|file| file.iter().count());
        let is_built = |file: &Path| file.ancestors().skip(1).any(file_kinds::is_build_folder);
        let written = meant.iter().filter(|file| !is_built(file));
        let mut sources = Vec::new();
        let mut bytes = 0;
        for (file, language) in
            written.filter_map(|file| Some((file, Language::of(file)?))).take(MOST_SOURCES)
        {
            match Source::read(storage, &folder.join(file), language) {
                Ok(_) if bytes > MOST_SOURCE_BYTES => break,
                Ok(source) => {
                    bytes += source.text.len();
                    sources.push((file.as_path(), source));
                }
                Err(cause) => {
                    project.files.retain(|other| other != file);
                    project.unread.push(cause);
                }
            }
        }
        sources.sort_by_key(|(file, _)| *file);
        if sources.is_empty() {
            project.starts = other_starts(storage, folder, &meant);
        } else {
            project.starts = source_starts(&sources);
            let packed = meant.iter().filter(|file| file_kinds::is_archive(file));
            project.unread.extend(packed.map(|file| files::in_file(file, msg!(running::ARCHIVE))));
        }
        project
    }

    /// Adds the files at and under `root.join(folder)`. Links are left out, since they could lead to another
    /// pupil's work; and so are all versions but the latest.
    pub fn collect(&mut self, storage: &dyn Storage, root: &Path, folder: &Path) {
        let whole: PathBuf = root.iter().chain(folder).collect();
        let entries = match files::list(storage, &whole) {
            Ok(entries) => entries,
            Err(cause) => return self.unread.push(cause),
        };
        let mut subfolders = Vec::new();
        for path in entries {
            let relative = folder.join(path.file_name().unwrap_or_default());
            match storage.stat(&path).ok().filter(|stat| !stat.is_link).map(|stat| stat.kind) {
                Some(FileKind::File) if self.files.len() < MOST_FILES => self.files.push(relative),
                Some(FileKind::Folder) if !file_kinds::is_tool_folder(&path) => subfolders.push(relative),
                _ => {}
            }
        }
        let latest = subfolders.iter().filter_map(|folder| platforms::version(folder)).max();
        subfolders.retain(|folder| platforms::version(folder).is_none_or(|number| Some(number) == latest));
        subfolders.sort_by_key(|folder| file_kinds::is_build_folder(folder));
        for folder in subfolders {
            let has_room = self.files.len() < MOST_FILES && folder.iter().count() <= DEEPEST;
            if has_room && !storage.is_file(&root.join(&folder).join("pyvenv.cfg")) {
                self.collect(storage, root, &folder);
            }
        }
    }
}

/// Without sources: the files that are most like programs.
fn other_starts(storage: &dyn Storage, folder: &Path, files: &[PathBuf]) -> Vec<Start> {
    let unlikeness = |start: &Start| match start {
        Start::Executable(_, Executable::Foreign(_)) => 1,
        Start::Executable(..) => 0,
        _ => 2 + u8::from(file_kinds::is_document(start.file())),
    };
    let others = files.iter().filter(|file| Language::of(file).is_none());
    let mut starts: Vec<Start> = others.map(|file| Start::of_other(storage, folder, file)).collect();
    let least = starts.iter().map(unlikeness).min();
    starts.retain(|start| Some(unlikeness(start)) == least);
    starts
}

fn source_starts(sources: &[(&Path, Source)]) -> Vec<Start> {
    let is_imported = |file: &Path| {
        sources.iter().any(|(other, source)| {
            let Ok(module) = file.strip_prefix(other.parent().unwrap_or(other)) else { return false };
            *other != file && module.iter().any(|part| source.refers_to(&stem_of(Path::new(part))))
        })
    };
    let is_entry = |(file, source): &&(&Path, Source)| {
        let may_be_module =
            matches!(source.language.entry, Entry::NotImported) && !source.text.contains("__main__");
        source.may_be_entry() && !(may_be_module && is_imported(file))
    };
    let mut entries: Vec<&(&Path, Source)> = sources.iter().filter(is_entry).collect();
    if entries.is_empty() {
        // Its compiler says best what is missing.
        entries.extend(sources.iter().max_by_key(|(_, source)| source.text.len()));
    }
    let nearness = |one: &Path, other: &Path| {
        let folders = one.parent().into_iter().flatten().zip(other.parent().into_iter().flatten());
        folders.take_while(|(one, other)| one == other).count()
    };
    // Such as "Tour - Copy.java" or "old/Tour.java", which would define everything a second time.
    let is_copy = |file: &Path, main: &Path| {
        let stem = stem_of(file);
        let original = stem.split([' ', '(']).next().unwrap_or_default();
        sources.iter().any(|(other, _)| {
            other.file_stem().is_some_and(|other| other == original)
                && other.extension() == file.extension()
                && nearness(main, other) + usize::from(original != stem) > nearness(main, file)
        })
    };
    let start_at = |(main, source): &&(&Path, Source)| {
        let language = source.language;
        // Another task's folder, or an older copy's, may have a module of the same name.
        let belongs = |file: &&Path| {
            let is_test = file.iter().any(|part| part == "test" || part == "tests")
                && !main.starts_with(file.parent().unwrap_or(file));
            let is_not_nearer = |(other, _): &&(&Path, Source)| {
                other != file && (!language.is_source(other) || nearness(other, file) <= nearness(main, file))
            };
            language.is_source(file) && !is_test && entries.iter().all(is_not_nearer) && !is_copy(file, main)
        };
        let others = sources.iter().map(|(file, _)| *file).filter(belongs).map(Path::to_owned).collect();
        Start::Source { language, main: main.to_path_buf(), others }
    };
    entries.iter().map(start_at).collect()
}
