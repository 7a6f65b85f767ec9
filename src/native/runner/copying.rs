//! Copying a hand-in to where it is compiled and run, in the form that its tools expect.

use super::launch::machine_fault;
use super::watch::FORKING;
use crate::host::Storage;
use crate::judge::programs::{
    Executable, Language, ProgramFiles, Source, StandIn, Start, as_meant, rewritten, stem_of,
};
use crate::store::files::{explain, in_file, name_of, read_bytes};
use crate::text::Message;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The files that are not code are copied until they come to this much.
const MOST_DATA_BYTES: usize = 16 << 20;

/// The folders of a workspace: for the copy, for the stand-ins, and for a compiler's results.
pub const SOURCES: &str = "sources";
pub const STAND_INS: &str = "stand-ins";
pub const OUT: &str = "out";

/// Paths are relative to the copy's folder.
#[derive(Default)]
pub struct Copied {
    pub main: PathBuf,
    /// All that is to be compiled, `main` too.
    pub sources: Vec<PathBuf>,
    pub main_class: String,
    /// Whether a source uses a library that opens windows.
    pub needs_window: bool,
    pub python_code: Option<String>,
}

/// A name that no compiler or shell takes for anything else.
fn plain_name(file: &Path) -> PathBuf {
    let name = name_of(file).replace(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c), "_");
    file.with_file_name(if name.starts_with('-') { format!("_{name}") } else { name })
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let _no_forks = FORKING.write();
    io::Write::write_all(&mut options.write(true).create(true).truncate(true).open(path)?, bytes)
}

/// A script with a byte order mark or with Windows's line ends would not start.
fn plain_script(bytes: Vec<u8>) -> Vec<u8> {
    let script = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
    if script.contains(&0) {
        return bytes;
    }
    script
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .collect::<Vec<_>>()
        .join(&b'\n')
}

fn write_stand_ins(language: &Language, sources: &[Source], folder: &Path) -> io::Result<()> {
    let texts: Vec<String> = sources.iter().map(|source| source.text.to_lowercase()).collect();
    for StandIn { name, text, .. } in
        language.stand_ins.iter().filter(|stand_in| stand_in.is_needed_by(&texts))
    {
        write(&folder.join(name), text.as_bytes())?;
    }
    Ok(())
}

/// Fills the workspace in `folder`. Rewritten sources suit only the language's own toolchains.
pub fn copy(
    storage: &dyn Storage,
    program_files: &ProgramFiles,
    folder: &Path,
    may_rewrite: bool,
) -> Result<Copied, Message> {
    let (main, language, others) = match &program_files.start {
        Ok(Start::Source { language, main, others }) => (Some(main), Some(*language), &others[..]),
        Ok(Start::Executable(main, _) | Start::Unknown(main)) => (Some(main), None, &[][..]),
        Err(_) => (None, None, &[][..]),
    };
    let mut copied = Copied::default();
    let mut data_bytes = 0;
    let mut compiled = Vec::new();
    let mut texts = Vec::new();
    // The main file comes last, so that no other takes its new name.
    for file in program_files.files.iter().filter(|file| Some(*file) != main).chain(main) {
        let original = program_files.folder.join(file);
        let is_main = Some(file) == main;
        let failed = |error: io::Error| in_file(file, explain(&error));
        let read = || read_bytes(storage, &original, usize::MAX).map_err(|cause| in_file(file, cause));
        let is_compiled = is_main || others.contains(file);
        let mut name = if is_main { plain_name(file) } else { file.clone() };
        let bytes = match language.filter(|language| language.is_source(file) || language.is_header(file)) {
            // Another program in the same folder would be compiled in by tools that take every file.
            Some(language) if language.is_source(file) && !is_compiled && is_compiled_language(language) => {
                continue;
            }
            Some(language) => {
                let source = Source::read(storage, &original, language)?;
                let bytes = read()?;
                let is_code_page = str::from_utf8(&bytes).is_err() && !bytes.contains(&0);
                if language.is_source(file) {
                    name = name.with_file_name(as_meant(&name));
                    name.set_extension(as_meant(file).extension().unwrap_or_default().to_ascii_lowercase());
                }
                if language.needs_lower_case_names {
                    name.set_file_name(name_of(&name).to_ascii_lowercase());
                }
                if language.names_files_by_class {
                    let names = source.java_names();
                    name = names.public_class.map_or(name, |class| file.with_file_name(class + ".java"));
                    // The main file's comes last, and stands.
                    copied.main_class = names.main_class.unwrap_or_else(|| stem_of(&name));
                }
                let is_kept = is_code_page && language.keeps_code_page;
                let bytes = if is_kept { bytes } else { source.without_declared_encoding().into_bytes() };
                compiled.extend(is_compiled.then(|| name.clone()));
                texts.push(source);
                if may_rewrite { rewritten(bytes, language.rewrites) } else { bytes }
            }
            None if is_main => {
                let bytes = read()?;
                let is_script =
                    matches!(program_files.start, Ok(Start::Executable(_, Executable::Interpreted(_))));
                if is_script { plain_script(bytes) } else { bytes }
            }
            None => {
                let Ok(bytes) = read_bytes(storage, &original, MOST_DATA_BYTES - data_bytes) else {
                    continue;
                };
                data_bytes += bytes.len();
                bytes
            }
        };
        write(&folder.join(SOURCES).join(&name), &bytes).map_err(failed)?;
        if is_main {
            copied.main = name;
        }
    }
    compiled
        .retain(|file| *file == copied.main || !texts.iter().any(|source| source.includes(&name_of(file))));
    compiled.sort();
    compiled.dedup();
    if let Some(language) = language {
        write_stand_ins(language, &texts, &folder.join(STAND_INS)).map_err(machine_fault)?;
    }
    fs::create_dir(folder.join(OUT)).map_err(machine_fault)?;
    let python: Vec<&str> =
        texts.iter().filter(|source| source.is_python()).map(|source| &*source.text).collect();
    copied.python_code = (!python.is_empty()).then(|| python.join("\n"));
    Ok(Copied { sources: compiled, needs_window: texts.iter().any(Source::uses_window), ..copied })
}

fn is_compiled_language(language: &Language) -> bool {
    language.toolchains.iter().any(|toolchain| toolchain.compile.is_some())
}
