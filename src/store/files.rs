//! Reading files within a limit, in whatever encoding they have, and writing them atomically.

use crate::msg;
use crate::text::{Message, files as text, input};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Files being written have this prefix until they are whole.
pub(super) const UNFINISHED: &str = ".unfinished-";
/// The most entries read from one folder.
pub const FOLDER_LIMIT: usize = 10_000;

/// Puts the file's name before the cause of a fault in it.
pub fn in_file(path: &Path, cause: impl Into<Message>) -> Message {
    const SHOWN: usize = 60;
    let whole = path.to_string_lossy();
    let name = if whole.len() > SHOWN {
        path.file_name().map_or(whole, |name| name.to_string_lossy())
    } else {
        whole
    };
    msg!(input::LABELLED, name.replace(char::is_control, "?"), cause.into())
}

pub fn explain(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => msg!(text::NOT_FOUND),
        PermissionDenied | ReadOnlyFilesystem => msg!(text::NOT_PERMITTED),
        StorageFull | QuotaExceeded => msg!(text::DISK_FULL),
        IsADirectory => msg!(text::IS_FOLDER),
        NotADirectory => msg!(text::NOT_A_FOLDER),
        _ => msg!(input::VERBATIM, error.to_string()),
    }
}

fn too_large(limit: usize) -> Message {
    msg!(text::TOO_LARGE, limit.div_ceil(1 << 20))
}

/// Reads to the end, but refuses a source with more than `limit` bytes, such as an endless one.
pub fn read_limited(mut source: impl Read, limit: usize) -> Result<Vec<u8>, Message> {
    const PIECE: usize = 1 << 16;
    let mut bytes = Vec::new();
    loop {
        // Growing by a quarter, not doubling, keeps the peak close to the text's own size.
        if bytes.capacity() - bytes.len() < PIECE {
            bytes.try_reserve_exact(PIECE + bytes.len() / 4).map_err(|_| too_large(bytes.len()))?;
        }
        let read =
            (&mut source).take(PIECE as u64).read_to_end(&mut bytes).map_err(|error| explain(&error))?;
        if bytes.len() > limit {
            return Err(too_large(limit));
        } else if read < PIECE {
            return Ok(bytes);
        } else if bytes.len() == PIECE && bytes.iter().all(|&byte| byte == 0) {
            return Err(msg!(input::NOT_TEXT));
        }
    }
}

/// The bytes of a file. Errors do not name it.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Message> {
    let file = File::open(path).map_err(|error| explain(&error))?;
    match file.metadata() {
        Ok(metadata) if metadata.len() > limit as u64 => Err(too_large(limit)),
        _ => read_limited(file, limit),
    }
}

/// The text of a file. Errors do not name it.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Message> {
    decode(read_bytes(path, limit)?)
}

/// Like [`read_text`], but never waits for a pipe or a device: for the window, and for folders.
pub fn read_plain_file(path: &Path, limit: usize) -> Result<String, Message> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => Err(msg!(input::NOT_TEXT)),
        _ => read_text(path, limit),
    }
}

/// UTF-8, UTF-16 with or without its mark, or else Windows-1250, the code page of all three countries.
pub fn decode(bytes: Vec<u8>) -> Result<String, Message> {
    let zeros =
        |parity: usize| bytes.iter().take(512).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_wide = |parity: usize| zeros(parity) * 4 > bytes.len().min(512);
    let unmarked = [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(parity, _)| is_wide(*parity));
    let text = match Encoding::for_bom(&bytes).map(|(marked, _)| marked).or(unmarked.map(|(_, wide)| wide)) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1250.decode(error.as_bytes()).0.into_owned()),
    };
    let before_end_mark = text.split('\x1a').next().unwrap_or_default();
    let is_binary = before_end_mark.contains('\0')
        || ["{\\rtf", "%PDF", "‰PNG"].iter().any(|mark| text.starts_with(mark));
    if is_binary { Err(msg!(input::NOT_TEXT)) } else { Ok(text) }
}

/// Replaces a file so that a kill or a power cut leaves either the old one or the new one, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would destroy it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut unfinished = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
    unfinished.as_file_mut().write_all(bytes)?;
    if let Some(existing) = existing {
        // Some file systems have no permissions to keep.
        let _ = unfinished.as_file().set_permissions(existing.permissions());
    }
    unfinished.as_file().sync_all()?;
    unfinished.persist(path)?;
    // This makes the rename last. Windows cannot open a folder, and does not need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file that the user has named.
pub fn write_named(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    write_atomically(path, bytes).map_err(|error| in_file(path, explain(&error)))
}

/// The file of that name in `folder`, in whatever case it is spelled.
pub fn find_ignoring_case(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = folder.join(name);
    let other = || {
        let entries = fs::read_dir(folder).ok()?.flatten().take(FOLDER_LIMIT);
        entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
    };
    if exact.exists() { Some(exact) } else { other() }
}

/// What a folder shows, with `2` before `10`.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let entries = fs::read_dir(folder).map_err(|error| in_file(folder, explain(&error)))?;
    let shown = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.take(FOLDER_LIMIT + 1).map(|entry| entry.path()).collect();
    if paths.len() > FOLDER_LIMIT {
        return Err(in_file(folder, msg!(text::CROWDED_FOLDER, FOLDER_LIMIT)));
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

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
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
