//! Turning SETUP and MOVES into positions and text, wherever they come from.

use super::args::{Problem, Situation};
use crate::msg;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::{Level, PuzzleKind, PuzzleState, answer};
use crate::screens::Opening;
use crate::store::{files, save};
use crate::text::{Message, cli as text, input};
use std::ffi::OsStr;
use std::path::Path;

fn read_stdin(limit: usize) -> Result<String, Message> {
    let read = files::read_limited(std::io::stdin().lock(), limit).and_then(files::decode);
    read.map_err(|cause| msg!(input::LABELLED, text::STANDARD_INPUT, cause))
}

fn looks_like_path(argument: &OsStr) -> bool {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    !text.contains('\n') && (text.contains(['/', '\\']) || files::has_extension(path, "txt"))
}

/// Gives `read` the text of a setup, and its file if it has one. An argument that is a setup
/// itself is never taken for a file, whatever the folder holds.
fn with_setup<T>(
    kind: PuzzleKind,
    argument: &OsStr,
    read: impl Fn(String, Option<&Path>) -> Result<T, Message>,
) -> Result<T, Message> {
    if argument == "-" {
        return read(read_stdin(LEVEL_LIMIT)?, None);
    }
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    let must_be_file = looks_like_path(argument) || kind == PuzzleKind::Robot && !text.contains('\n');
    match read(text.into_owned(), None) {
        Err(_) if must_be_file || path.exists() => {
            let read_level = |text: String| {
                if save::is_save(&text) { Err(msg!(text::SAVE_AS_SETUP)) } else { read(text, Some(path)) }
            };
            files::read_text(path, LEVEL_LIMIT)
                .and_then(read_level)
                .map_err(|cause| files::in_file(path, cause))
        }
        direct => direct,
    }
}

pub fn level<P: PuzzleState>(argument: &OsStr) -> Result<(Level, P), Message> {
    with_setup(P::KIND, argument, |text, _| P::read_level(&text))
}

pub fn opening(kind: PuzzleKind, argument: &OsStr) -> Result<Opening, Message> {
    with_setup(kind, argument, |text, path| {
        Opening::level(kind, text, path.and_then(|path| std::path::absolute(path).ok()))
    })
}

impl Problem {
    pub fn read<P: PuzzleState>(&self) -> Result<(Level, P), Message> {
        let (level, mut position) = level::<P>(&self.setup)?;
        if self.closed && !position.require_closed() {
            return Err(msg!(text::ONLY_FOR, "--closed", PuzzleKind::Knight.id()));
        }
        Ok((level, position))
    }

    /// The text of an answer to this problem.
    pub fn moves(&self, argument: &OsStr, limit: usize) -> Result<String, Message> {
        let path = Path::new(argument);
        if argument == "-" {
            if self.setup == "-" { Err(msg!(text::STDIN_TWICE)) } else { read_stdin(limit) }
        } else if looks_like_path(argument) || path.extension().is_some() && path.is_file() {
            files::read_text(path, limit).map_err(|cause| files::in_file(path, cause))
        } else {
            Ok(argument.to_string_lossy().into_owned())
        }
    }
}

impl Situation {
    pub fn read<P: PuzzleState>(&self) -> Result<(Level, P), Message> {
        let (level, mut position) = self.problem.read::<P>()?;
        if let Some(after) = &self.after {
            let moves = self.problem.moves(after, position.answer_limit())?;
            answer::play_all(&mut position, &moves)
                .map_err(|fault| msg!(input::LABELLED, "--after", Message::from(fault)))?;
        }
        Ok((level, position))
    }
}
