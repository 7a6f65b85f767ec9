//! Telling programs from the other files that lie among them.

use super::languages::{LANGUAGES, Language, as_meant};
use crate::host::Storage;
use crate::msg;
use crate::store::files::{self, has_extension, name_of};
use crate::text::{Message, running};
use std::io::Read;
use std::path::{Path, PathBuf};

const ARCHIVES: &str = "rar 7z tar gz tgz bz2 xz";
/// What compilers, editors and systems leave behind, and a teacher's tables and keys.
const LEFT_OVERS: &str = "o obj a so dll dylib lib class pyc pyo ppu or rsj res pdb ilk d gch rlib rmeta \
    bak orig tmp swp log lock db ini suo user filters depend layout lps ctxt iml csv tsv xls xlsx ods qkey";
const DOCUMENTS: &str =
    "txt md rst text html htm pdf doc docx odt rtf ppt pptx odp pages png jpg jpeg gif heic webp";
/// The whole names of notes, without their endings, in the four languages.
const NOTES: &str =
    "readme read_me notes license licence makefile assignment olvassel feladat zadanie preberi navodila";
const TOOL_FOLDERS: &str = "__pycache__ __macosx node_modules venv site-packages cmakefiles nbproject \
    $recycle.bin lost+found";
const BUILD_FOLDERS: &str = "obj target build out dist debug release x64 backup";
/// Files that make a folder one project, by name or by extension.
const PROJECT_FILES: &str = "cargo.toml pom.xml build.gradle cmakelists.txt csproj sln vcxproj lpi";

/// What each page of feedback says of itself.
const GENERATOR: &str = r#"name="generator" content="Quadrille""#;

/// How a file that is no source is started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Executable {
    /// By this system itself.
    Native,
    /// By this command, as for a script with a `#!` line.
    Interpreted(String),
    /// It was built for the system of this name.
    Foreign(&'static str),
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn has_extension_among(list: &str, path: &Path) -> bool {
    path.extension().is_some_and(|extension| is_among(list, &extension.to_string_lossy()))
}

pub fn stem_of(path: &Path) -> String {
    as_meant(path).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The first bytes of a plain file, or none.
fn head_of(storage: &dyn Storage, path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if storage.is_file(path) {
        let _ = storage.open(path).and_then(|file| file.take(4096).read_to_end(&mut head));
    }
    head
}

pub fn executable(storage: &dyn Storage, path: &Path) -> Option<Executable> {
    if has_extension_among(LEFT_OVERS, path) {
        return None;
    }
    let head = head_of(storage, path);
    let built_for = |system, is_this| if is_this { Executable::Native } else { Executable::Foreign(system) };
    let interpreted = |command: &str| Executable::Interpreted(command.to_owned());
    Some(match head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&head) {
        [b'#', b'!', rest @ ..] => interpreted(String::from_utf8_lossy(rest).lines().next()?.trim()),
        [0x7f, b'E', b'L', b'F', ..] => built_for("Linux", cfg!(all(unix, not(target_os = "macos")))),
        [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => {
            built_for("macOS", cfg!(target_os = "macos"))
        }
        [b'M', b'Z', ..] if !cfg!(windows) && is_managed(&head) => interpreted("mono"),
        [b'M', b'Z', ..] if head.contains(&0) => built_for("Windows", cfg!(windows)),
        [b'P', b'K', ..] if has_extension_among("jar", path) => interpreted("java -jar"),
        _ if has_extension_among("sh", path) => interpreted("bash"),
        _ => return None,
    })
}

/// Whether a Windows program has the header of .NET, which is the fifteenth in its directory.
fn is_managed(head: &[u8]) -> bool {
    let number = |at: usize| Some(u32::from_le_bytes(*head.get(at..)?.first_chunk()?));
    let header = || {
        let optional = usize::from(number(0x3c)? as u16) + 24;
        number(optional + if number(optional)? as u16 == 0x20b { 112 } else { 96 } + 14 * 8)
    };
    header().is_some_and(|address| address != 0)
}

pub fn is_archive(path: &Path) -> bool {
    has_extension_among(ARCHIVES, path)
}

pub fn is_document(path: &Path) -> bool {
    has_extension_among(DOCUMENTS, path)
}

pub fn is_project_file(path: &Path) -> bool {
    is_among(PROJECT_FILES, &name_of(path)) || has_extension_among(PROJECT_FILES, path)
}

/// Nobody's own code lies in such a folder.
pub fn is_tool_folder(path: &Path) -> bool {
    let name = name_of(path);
    is_among(TOOL_FOLDERS, &name) || name == "System Volume Information" || has_extension_among("dsym", path)
}

/// Its sources are generated or old, but it may hold the only executable.
pub fn is_build_folder(path: &Path) -> bool {
    is_among(BUILD_FOLDERS, &name_of(path)) || name_of(path).starts_with("cmake-build-")
}

/// Whether an editor gives a project's folder this name.
pub fn is_layout(path: &Path) -> bool {
    is_build_folder(path)
        || ["src", "bin", "lib", "include", "test", "tests", "Properties"].contains(&&*name_of(path))
}

/// Whether a file's name alone shows that nobody meant to hand it in.
pub fn is_left_over(path: &Path) -> bool {
    let name = name_of(path);
    let is_editors_copy = name.starts_with("~$") || name.ends_with(['~', '#', '\r']);
    let is_note = is_among(NOTES, &stem_of(path)) && (is_document(path) || path.extension().is_none());
    let is_support = is_project_file(path) || LANGUAGES.iter().any(|language| language.is_header(path));
    is_editors_copy
        || Language::of(path).is_none() && (is_note || is_support || has_extension_among(LEFT_OVERS, path))
}

/// Whether it is built from a source beside it, or is a document that goes with one.
pub fn is_by_product(storage: &dyn Storage, file: &Path, entries: &[PathBuf]) -> bool {
    let is_built = || {
        has_extension_among("jar exe", file)
            || matches!(executable(storage, file), Some(Executable::Native | Executable::Foreign(_)))
    };
    let stem = stem_of(file).to_lowercase();
    let is_unnamed = ["a.out", "a.exe"].contains(&&*name_of(file));
    let is_its_source = |other: &PathBuf| {
        Language::of(other).is_some() && (is_unnamed || stem_of(other).to_lowercase() == stem)
    };
    Language::of(file).is_none() && (is_document(file) || is_built()) && entries.iter().any(is_its_source)
}

/// Whether it is a page of `judge --feedback`, or a folder with such pages and only tables besides.
pub fn is_our_feedback(storage: &dyn Storage, path: &Path) -> bool {
    let is_page = |file: &PathBuf| {
        has_extension(file, "html") && String::from_utf8_lossy(&head_of(storage, file)).contains(GENERATOR)
    };
    let inside = files::files_at(storage, path, 2);
    inside.iter().all(|file| is_page(file) || has_extension(file, "csv")) && inside.iter().any(is_page)
}

/// For a file that is in no known language.
pub fn why_not_source(file: &Path) -> Message {
    match file {
        _ if is_archive(file) => msg!(running::ARCHIVE),
        _ if is_document(file) => msg!(running::DOCUMENT, name_of(file)),
        _ => msg!(running::UNKNOWN_LANGUAGE, name_of(file)),
    }
}
