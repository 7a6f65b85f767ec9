//! A path as a teacher writes or pastes it.

use crate::host::Host;
use crate::msg;
use crate::puzzles::tokens::excerpt;
use crate::text::{Message, lab};
use std::path::{Path, PathBuf};

/// Why a setting cannot be used.
pub enum SettingFault {
    /// It is a path of another kind of system, for which the setting may have a line.
    ForeignPath(Message),
    Other(Message),
}

impl From<Message> for SettingFault {
    fn from(cause: Message) -> SettingFault {
        SettingFault::Other(cause)
    }
}

impl SettingFault {
    /// What to report, if anything.
    pub fn cause(self, has_usable_line: bool) -> Option<Message> {
        match self {
            SettingFault::ForeignPath(_) if has_usable_line => None,
            SettingFault::ForeignPath(cause) | SettingFault::Other(cause) => Some(cause),
        }
    }
}

/// A relative path starts from `beside`, and `~` from the home folder.
pub fn resolve(written: &str, beside: &Path, host: &dyn Host) -> Result<PathBuf, SettingFault> {
    let foreign = || SettingFault::ForeignPath(msg!(lab::FOREIGN_PATH, excerpt(written)));
    if written.contains("://") {
        return Err(msg!(lab::WEB_ADDRESS, excerpt(written)).into());
    }
    let path = expand(written, host).ok_or_else(foreign)?;
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let is_for_unix = path.starts_with('/') && !path.starts_with("//");
    if if cfg!(windows) { is_for_unix } else { has_drive || path.starts_with('\\') } {
        return Err(foreign());
    }
    // `S:` alone would be that drive's working folder.
    let path = if has_drive {
        format!("{}\\{}", &path[..2], path[2..].trim_start_matches(['/', '\\']))
    } else {
        path
    };
    let path = if cfg!(windows) { path } else { path.replace('\\', "/") };
    match path.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with(['/', '\\'])) {
        Some(rest) => {
            Ok(host.folders().home.as_ref().ok_or_else(foreign)?.join(rest.trim_start_matches(['/', '\\'])))
        }
        None => Ok(beside.join(path)),
    }
}

/// Fills in each part that is `%NAME%`, `$NAME` or `${NAME}`. `None` if the system has no such variable.
fn expand(written: &str, host: &dyn Host) -> Option<String> {
    let fill = |piece: &str| {
        let part = piece.trim_end_matches(['/', '\\']);
        let between = |start, end| part.strip_prefix(start)?.strip_suffix(end);
        let is_name =
            |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        match between("%", "%").or(between("${", "}")).or(between("$", "")).filter(is_name) {
            Some(name) => Some(host.variable(name)? + &piece[part.len()..]),
            None => Some(piece.to_owned()),
        }
    };
    written.split_inclusive(['/', '\\']).map(fill).collect()
}
