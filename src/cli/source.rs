//! Turning SETUP and MOVES into positions and text, wherever they come from.

use super::args::{PositionArgs, PuzzleArgs};
use super::options::{PuzzleOptions, require_option};
use crate::host::{FileKind, Host};
use crate::msg;
use crate::profile::load::Loaded;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::tokens::excerpt;
use crate::puzzles::{Level, PuzzleKind, PuzzleState, answer};
use crate::store::{files, save};
use crate::text::{Message, cli};
use std::ffi::OsStr;
use std::path::Path;

fn read_stdin(limit: usize) -> Result<String, Message> {
    let read = files::read_limited(std::io::stdin().lock(), limit).and_then(files::decode);
    read.map_err(|cause| Message::labelled(cli::STANDARD_INPUT, Message::from(cause)))
}

fn looks_like_path(argument: &OsStr) -> bool {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    !text.contains('\n') && (text.contains(['/', '\\']) || files::has_extension(path, "txt"))
}

/// Gives `read` the text of a setup, and its file if it has one. An argument that is a setup
/// itself is never taken for a file, whatever the folder holds.
fn with_setup<T>(
    kind: PuzzleKind,
    argument: &OsStr,
    host: &dyn Host,
    read: impl Fn(String, Option<&Path>) -> Result<T, Message>,
) -> Result<T, Message> {
    if argument == "-" {
        return read(read_stdin(LEVEL_LIMIT)?, None);
    }
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let must_be_file = looks_like_path(argument)
        || with_puzzle!(kind, headless P => P::SETUP_IS_FILE) && !text.contains('\n');
    match read(text.into_owned(), None) {
        Err(_) if must_be_file || host.storage().stat(path).is_ok() => {
            let read_level = |text: String| {
                if save::is_save(&text) { Err(msg!(cli::SAVE_AS_SETUP)) } else { read(text, Some(path)) }
            };
            files::read_text(host.storage(), path, LEVEL_LIMIT)
                .map_err(Message::from)
                .and_then(read_level)
                .map_err(|cause| files::in_file(path, cause))
        }
        direct => direct,
    }
}

pub fn level<P: PuzzleState>(argument: &OsStr, host: &dyn Host) -> Result<(Level, P), Message> {
    with_setup(P::KIND, argument, host, |text, _| P::read_level(&text))
}

pub fn loaded(kind: PuzzleKind, argument: &OsStr, host: &dyn Host) -> Result<Loaded, Message> {
    with_setup(kind, argument, host, |text, path| {
        let loaded = Loaded::level(kind, &text, path.map(|path| host.storage().absolute(path)))?;
        Ok(if path.is_some() { loaded.resuming() } else { loaded })
    })
}

impl PuzzleArgs {
    pub fn read<P: PuzzleState>(&self, host: &dyn Host) -> Result<(Level, P), Message> {
        let (mut level, position) = level::<P>(&self.setup, host)?;
        if !self.closed {
            return Ok((level, position));
        }
        require_option(P::KIND, "--closed")?;
        level.set("rules", "closed");
        P::from_level(&level).map(|position| (level, position))
    }

    /// Gives `read` the text of an answer from `position`. An argument that reads as moves is never
    /// taken for a file, whatever the folder holds, unless it has an extension.
    pub fn with_moves<P: PuzzleState, T>(
        &self,
        argument: &OsStr,
        position: &P,
        host: &dyn Host,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let path = Path::new(argument);
        let text = argument.to_string_lossy();
        let limit = position.answer_limit();
        let exists = || host.storage().stat(path).is_ok_and(|stat| stat.kind != FileKind::Folder);
        if argument == "-" {
            if self.setup == "-" { Err(msg!(cli::STDIN_TWICE)) } else { read(&read_stdin(limit)?) }
        } else if looks_like_path(argument) && !text.contains(' ')
            || exists() && (path.extension().is_some() || !is_notation(position, &text))
            || has_file_ending(&text)
        {
            read(
                &files::read_text(host.storage(), path, limit)
                    .map_err(|cause| files::in_file(path, cause))?,
            )
        } else if text.is_empty() {
            // No bytes from a program are no answer, but a person who types "" means no moves.
            read("\n")
        } else {
            let is_word = text.starts_with(char::is_alphabetic)
                && text.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
            let may_be_file = is_word || looks_like_path(argument);
            read(&text).map_err(|cause| {
                match may_be_file && position.read_moves(&text).take(text.len()).any(|mv| mv.is_err()) {
                    true => msg!(cli::NEITHER_FILE_NOR_MOVES, excerpt(&text)).then_line(cause),
                    false => cause,
                }
            })
        }
    }
}

/// Whether a line ends as the name of a file with a program's output does.
fn has_file_ending(text: &str) -> bool {
    let endings = ["txt", "out", "log", "csv", "ans"];
    !text.contains('\n') && endings.iter().any(|ending| files::has_extension(Path::new(text), ending))
}

/// Whether a text is moves of which at least the first is legal. A file's name can read as moves
/// by chance, as `test1` does as a square, but hardly as one that can be played.
fn is_notation<P: PuzzleState>(position: &P, text: &str) -> bool {
    let first = position.read_moves(text).next();
    first.is_some_and(|first| first.is_ok_and(|mv| position.clone().play(mv).is_ok()))
        && position.read_moves(text).take(text.len()).all(|mv| mv.is_ok())
}

/// The position that the moves of `--after` lead to.
pub fn played<P: PuzzleState>(start: &P, moves: &str) -> Result<P, Message> {
    let mut position = start.clone();
    answer::play_all(&mut position, moves)
        .map_err(|fault| Message::labelled("--after", Message::from(fault)))?;
    Ok(position)
}

impl PositionArgs {
    pub fn read<P: PuzzleState>(&self, host: &dyn Host) -> Result<(Level, P), Message> {
        let (level, mut position) = self.puzzle_args.read::<P>(host)?;
        if let Some(after) = &self.after {
            position =
                self.puzzle_args.with_moves(after, &position, host, |moves| played(&position, moves))?;
        }
        Ok((level, position))
    }
}
