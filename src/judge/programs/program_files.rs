//! One program as it was handed in: its files, and where it starts.

use super::file_kinds::stem_of;
use super::languages::{Entry, Language};
use super::project::{Project, Start};
use super::source::Source;
use crate::host::{FileKind, Program, Storage};
use crate::msg;
use crate::store::files;
use crate::text::{Message, running};
use std::path::{Path, PathBuf};

/// Every path but `folder` is relative to `folder`.
pub struct ProgramFiles {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
    pub start: Result<Start, Message>,
}

impl ProgramFiles {
    pub fn read(storage: &dyn Storage, program: &Program) -> Result<ProgramFiles, Message> {
        let path = storage.absolute(&program.path);
        if storage.stat(&path).map_err(|error| files::explain(&error))?.kind == FileKind::Folder {
            let Project { files, mut starts, mut unread } = Project::read(storage, &path);
            starts.retain(|start| program.entry.as_deref().is_none_or(|entry| start.file() == entry));
            let shown = |start: &Start| start.file().display().to_string();
            let start = match &starts[..] {
                [first, second, ..] => Err(msg!(running::SEVERAL_PROGRAMS, shown(first), shown(second))),
                _ => starts.pop().ok_or_else(|| unread.pop().unwrap_or(msg!(running::NO_PROGRAM))),
            };
            return Ok(ProgramFiles { folder: path, files, start });
        }
        let folder = path.parent().unwrap_or(&path).to_owned();
        let main = PathBuf::from(path.file_name().unwrap_or_default());
        let Some(language) = Language::of(&path) else {
            return Ok(ProgramFiles {
                start: Ok(Start::of_other(storage, &folder, &main)),
                files: vec![main],
                folder,
            });
        };
        let files = needed_files(storage, &folder, &main, language, program.is_among_classmates)?;
        let others = files[1..].iter().filter(|file| language.is_source(file)).cloned().collect();
        Ok(ProgramFiles { folder, files, start: Ok(Start::Source { language, main, others }) })
    }
}

/// `main`, and then what it needs of the files beside it. A classmate's source is never among them.
pub fn needed_files(
    storage: &dyn Storage,
    folder: &Path,
    main: &Path,
    language: &'static Language,
    is_among_classmates: bool,
) -> Result<Vec<PathBuf>, Message> {
    let imports = matches!(language.entry, Entry::NotImported);
    let mut neighbours = files::list(storage, folder).unwrap_or_default();
    neighbours.retain(|path| {
        let may_be_module = language.is_source(path) || imports && storage.is_folder(path);
        path.file_name() != main.file_name()
            && (language.is_header(path) || may_be_module && !is_among_classmates)
    });
    let mut needed = vec![main.to_owned()];
    let mut unread = vec![Source::read(storage, &folder.join(main), language)?];
    while let Some(source) = unread.pop() {
        for path in neighbours.extract_if(.., |path| source.refers_to(&stem_of(path))) {
            let name = PathBuf::from(path.file_name().unwrap_or_default());
            let mut found = Project::default();
            if storage.is_folder(&path) {
                found.collect(storage, folder, &name);
            } else {
                found.files.push(name);
            }
            for file in
                found.files.into_iter().filter(|file| language.is_source(file) || language.is_header(file))
            {
                let Ok(other) = Source::read(storage, &folder.join(&file), language) else { continue };
                if imports || language.is_header(&file) || !other.may_be_entry() {
                    needed.push(file);
                    unread.push(other);
                }
            }
        }
    }
    Ok(needed)
}
