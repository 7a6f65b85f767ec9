//! Reading files within a limit, in whatever encoding they have, and listing folders.

use crate::host::{FileKind, Storage};
use crate::msg;
use crate::text::{Message, files, input, lab, saving};
use rustc_hash::FxHashSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most entries read from one folder.
pub const FOLDER_LIMIT: usize = 10_000;

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    TooLarge { limit: usize },
    NotText,
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

/// The message does not name the file.
impl From<ReadError> for Message {
    fn from(error: ReadError) -> Message {
        match error {
            ReadError::Io(error) => explain(&error),
            ReadError::TooLarge { limit } => msg!(files::TOO_LARGE, limit.div_ceil(1 << 20)),
            ReadError::NotText => msg!(input::NOT_TEXT),
        }
    }
}

/// Puts the file's name before the cause of a fault in it.
pub fn in_file(path: &Path, cause: impl Into<Message>) -> Message {
    const SHOWN: usize = 60;
    let whole = path.to_string_lossy();
    let name = if whole.len() > SHOWN {
        path.file_name().map_or(whole, |name| name.to_string_lossy())
    } else {
        whole
    };
    Message::labelled(name.replace(char::is_control, "?"), cause.into())
}

/// A storage that knows the cause better than its kind can tell puts a [`Message`] into the error.
pub fn explain(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    if let Some(own) = error.get_ref().and_then(|cause| cause.downcast_ref::<Message>()) {
        return own.clone();
    }
    match error.kind() {
        NotFound => msg!(files::NOT_FOUND),
        PermissionDenied | ReadOnlyFilesystem => msg!(files::NOT_PERMITTED),
        StorageFull | QuotaExceeded => msg!(files::DISK_FULL),
        IsADirectory => msg!(files::IS_FOLDER),
        NotADirectory => msg!(files::NOT_A_FOLDER),
        ResourceBusy => msg!(saving::BUSY),
        OutOfMemory => msg!(saving::OUT_OF_MEMORY),
        _ => Message::text(error.to_string()),
    }
}

/// Reads to the end, but refuses a source with more than `limit` bytes, such as an endless one.
pub fn read_limited(mut source: impl Read, limit: usize) -> Result<Vec<u8>, ReadError> {
    const PIECE: usize = 1 << 16;
    let mut bytes = Vec::new();
    loop {
        // Growing by a quarter, not doubling, keeps the peak close to the text's own size.
        if bytes.capacity() - bytes.len() < PIECE {
            bytes.try_reserve_exact(PIECE + bytes.len() / 4).map_err(io::Error::from)?;
        }
        let read = (&mut source).take(PIECE as u64).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(ReadError::TooLarge { limit });
        } else if read < PIECE {
            return Ok(bytes);
        } else if bytes.len() == PIECE && bytes.iter().all(|&byte| byte == 0) {
            return Err(ReadError::NotText);
        }
    }
}

/// The bytes of a file, or of a pipe or a device.
pub fn read_bytes(storage: &dyn Storage, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
    if storage.stat(path)?.bytes > limit as u64 {
        return Err(ReadError::TooLarge { limit });
    }
    read_limited(storage.open(path)?, limit)
}

pub fn read_text(storage: &dyn Storage, path: &Path, limit: usize) -> Result<String, ReadError> {
    decode(read_bytes(storage, path, limit)?)
}

/// Like [`read_text`], but never waits for a pipe or a device: for the window, and for folders.
pub fn read_plain_file(storage: &dyn Storage, path: &Path, limit: usize) -> Result<String, ReadError> {
    match storage.stat(path)?.kind {
        FileKind::Other => Err(ReadError::NotText),
        _ => read_text(storage, path, limit),
    }
}

/// Text in any encoding, but no document of a word processor.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    let text = crate::text::decode(bytes);
    let before_end_mark = text.split('\x1a').next().unwrap_or_default();
    let is_binary =
        before_end_mark.contains('\0') || ["{\\rtf", "%PDF"].iter().any(|mark| text.starts_with(mark));
    if is_binary { Err(ReadError::NotText) } else { Ok(text) }
}

/// Writes a file that the user has named.
pub fn write_named(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Result<(), Message> {
    storage.write(path, bytes).map_err(|error| in_file(path, explain(&error)))
}

/// The file of that name in `folder`, in whatever case it is spelled.
pub fn find_ignoring_case(storage: &dyn Storage, folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    let other = || {
        let entries = storage.list(folder, FOLDER_LIMIT).ok()?.into_iter();
        entries.filter(|path| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name))).min()
    };
    if storage.stat(&exact).is_ok() { Some(exact) } else { other() }
}

/// What a folder shows, with `2` before `10`.
pub fn list(storage: &dyn Storage, folder: &Path) -> Result<Vec<PathBuf>, Message> {
    // The rest leaves room for hidden files, which do not count.
    let mut paths =
        storage.list(folder, 4 * FOLDER_LIMIT).map_err(|error| in_file(folder, explain(&error)))?;
    paths.retain(|path| !name_of(path).starts_with('.') && !path.ends_with("__MACOSX"));
    if paths.len() > FOLDER_LIMIT {
        return Err(in_file(folder, msg!(files::CROWDED_FOLDER, FOLDER_LIMIT)));
    }
    paths.sort_by_cached_key(|path| {
        let name: Vec<char> = name_of(path).to_lowercase().chars().collect();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        (
            runs.map(|run| (!run[0].is_ascii_digit(), run.len(), run.to_vec())).collect::<Vec<_>>(),
            path.clone(),
        )
    });
    Ok(paths)
}

/// The file itself, or everything in the folder and in those within it, `depth` deep. A folder that
/// cannot be searched, or is a link, stands for itself.
pub fn files_at(storage: &dyn Storage, path: &Path, depth: usize) -> Vec<PathBuf> {
    let is_searched =
        depth > 0 && storage.stat(path).is_ok_and(|stat| stat.kind == FileKind::Folder && !stat.is_link);
    match is_searched.then(|| list(storage, path)) {
        Some(Ok(inner)) => inner.iter().flat_map(|path| files_at(storage, path, depth - 1)).collect(),
        _ => vec![path.to_owned()],
    }
}

/// What is written in the place of an absent drive would vanish under it later.
pub fn require_mounted(storage: &dyn Storage, folder: &Path) -> io::Result<()> {
    if storage.is_unmounted(folder) { Err(io::Error::other(msg!(lab::NOT_MOUNTED))) } else { Ok(()) }
}

/// Whether a folder of the lab's is there.
pub fn require_reachable(storage: &dyn Storage, folder: &Path) -> io::Result<()> {
    require_mounted(storage, folder)?;
    match storage.stat(folder)?.kind {
        FileKind::Folder => Ok(()),
        _ => Err(io::ErrorKind::NotADirectory.into()),
    }
}

/// The same for a folder that the game may make. An empty folder around it is where a drive belongs.
pub fn require_makeable(storage: &dyn Storage, folder: &Path) -> io::Result<()> {
    match (require_reachable(storage, folder), folder.parent()) {
        (Err(error), Some(parent)) if error.kind() == io::ErrorKind::NotFound => {
            let is_empty = storage.list(parent, 1)?.is_empty();
            if is_empty { Err(io::Error::other(msg!(lab::NOT_MOUNTED))) } else { Ok(()) }
        }
        (reached, _) => reached,
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// What a browser downloads several files as.
pub fn archive_of(first: &Path) -> PathBuf {
    first.with_extension("zip")
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A user's text as part of a file name: letters and digits, joined by dashes.
pub fn slug(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(40).collect()
}

/// A name for a pupil's file that is none of those `taken`, also on a disk that ignores case, and
/// no device on Windows.
pub fn unique_name(pupil: &str, extension: &str, taken: &mut FxHashSet<String>) -> String {
    let slug = slug(&pupil.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), ""));
    let upper = slug.to_uppercase();
    let is_port = ["COM", "LPT"].iter().any(|port| {
        upper
            .strip_prefix(port)
            .is_some_and(|rest| rest.chars().count() == 1 && rest.starts_with(char::is_numeric))
    });
    let is_usable = !is_port && !["", "CON", "PRN", "AUX", "NUL"].contains(&upper.as_str());
    let numbered = |number: usize| match number {
        1 if is_usable => slug.clone(),
        _ => format!("{slug}-{number}").trim_start_matches('-').to_owned(),
    };
    let stem = (1..).map(numbered).find(|stem| taken.insert(stem.to_uppercase())).unwrap_or_default();
    format!("{stem}.{extension}")
}
