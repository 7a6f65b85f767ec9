//! Moving one folder's work into another.
//!
//! A file is written at its new place before it is given up at the old one, so a failure half-way
//! loses nothing, and the move can be made again.

use crate::game::records::{Player, Records};
use crate::host::Host;
use crate::puzzles::PuzzleState;
use crate::store::course_file::{COURSE_FILE, CourseFile};
use crate::store::document::LoadError;
use crate::store::draft::DraftText;
use crate::store::player_state::{PlayerState, STATE_FILE};
use crate::store::stored::{ReadFile, STORED_LIMIT, SharedFolder, Stored, WriteFile, lock_path, set_aside};
use crate::store::{Snapshot, files, save};
use crate::text::Message;
use std::path::{Path, PathBuf};

pub const RECORDS_FILE: &str = "records.txt";

/// Reads and writes stored files at once, for what the player has to wait for anyway.
pub struct Mover<'a> {
    pub host: &'a dyn Host,
    pub shared: Option<SharedFolder>,
}

/// The games, code and drafts in a player's folder.
pub fn work_in(host: &dyn Host, folder: &Path) -> Vec<PathBuf> {
    let is_draft = |path: &Path| {
        // One that cannot be read just now is left for the next time.
        let text = files::has_extension(path, "txt")
            .then(|| files::read_plain_file(host.storage(), path, STORED_LIMIT));
        text.is_some_and(|text| text.is_ok_and(|text| DraftText::is_one(&text)))
    };
    let mut paths = files::list(host.storage(), folder).unwrap_or_default();
    paths.retain(|path| {
        files::has_extension(path, save::EXTENSION) || path.ends_with(COURSE_FILE) || is_draft(path)
    });
    paths
}

impl Mover<'_> {
    pub fn read<S: Stored>(&self, path: &Path) -> Result<Option<S>, Message> {
        let loaded = self.host.run_now(ReadFile::<S>::new(path.to_owned())).result?;
        Ok(loaded.as_ref().map(S::of))
    }

    /// Stores the changes that lead from `base` to `mine`.
    pub fn write<S: Stored>(&self, path: &Path, base: S, mine: S) -> Result<(), Message> {
        let shared = self.shared.clone().filter(|shared| path.starts_with(&shared.path));
        self.host.run_now(WriteFile { path: path.to_owned(), base, mine, shared, users_lock: None }).result?;
        Ok(())
    }

    /// With `renamed`, the work becomes that player's. One file's fault does not hold up the others.
    pub fn move_folder(&self, from: &Path, to: &Path, renamed: Option<&Player>) -> Result<(), Message> {
        let owner = |player: &Player| Some(renamed.unwrap_or(player).clone());
        let mut outcome = self.move_records(&from.join(RECORDS_FILE), &to.join(RECORDS_FILE), &owner);
        outcome = outcome.and(self.move_state(&from.join(STATE_FILE), &to.join(STATE_FILE), renamed));
        for path in work_in(self.host, from) {
            let moved = self.move_work(&path, &to.join(files::name_of(&path)), renamed);
            outcome = outcome.and(moved.map_err(|cause| files::in_file(&path, cause)));
        }
        outcome
    }

    /// Moves the records of those for whom `owner` names a new owner.
    pub fn move_records(
        &self,
        from: &Path,
        to: &Path,
        owner: &dyn Fn(&Player) -> Option<Player>,
    ) -> Result<(), Message> {
        let read = || Ok::<_, Message>(self.read::<Records>(from)?.unwrap_or_default());
        if read()?.iter().all(|(player, ..)| owner(player).is_none()) {
            return Ok(());
        }
        // Hints add up, so two windows must not both move them.
        let turn = self.host.storage().lock(&from.with_file_name("moving.lock"));
        let _turn = turn.map_err(|error| files::explain(&error))?;
        let all = read()?;
        let mut moved = Records::default();
        let mut left = Records::default();
        for (player, level, record) in all.iter() {
            match owner(player) {
                Some(owner) if from == to => left.add(&owner, level, record),
                Some(owner) => moved.add(&owner, level, record),
                None => left.add(player, level, record),
            }
        }
        if from != to {
            // Nor may they be added at every start from a file that cannot be changed.
            self.write(from, all.clone(), all.clone())?;
            self.write(to, Records::default(), moved)?;
        }
        self.write(from, all, left)
    }

    /// What was on the screen goes along only to a player who has nothing there yet.
    fn move_state(&self, from: &Path, to: &Path, renamed: Option<&Player>) -> Result<(), Message> {
        let Some(mut state) = self.read::<PlayerState>(from)? else { return Ok(()) };
        if !self.host.storage().may_exist(to) {
            state.player = renamed.cloned().unwrap_or(state.player);
            self.write(to, PlayerState::default(), state)?;
        }
        if renamed.is_some() { self.give_up(from) } else { Ok(()) }
    }

    fn move_work(&self, from: &Path, to: &Path, renamed: Option<&Player>) -> Result<(), Message> {
        let storage = self.host.storage();
        let _lock = storage.lock(&lock_path(from)).map_err(|error| files::explain(&error))?;
        if !storage.may_exist(from) {
            // Another window was quicker.
            return Ok(());
        }
        let text = files::read_plain_file(storage, from, STORED_LIMIT)?;
        let written = if files::has_extension(from, save::EXTENSION) {
            save::kind_of(&text)
                .and_then(|kind| with_puzzle!(kind, P => self.join_games::<P>(&text, to, renamed)))
        } else if from.ends_with(COURSE_FILE) {
            CourseFile::read(&text).map(|moved| {
                let own = self.read::<CourseFile>(to)?.unwrap_or_default();
                let mut joined = own.clone();
                joined.join(&moved);
                self.write(to, own, joined)
            })
        } else {
            DraftText::read(&text).map(|draft| self.write(to, DraftText::default(), draft))
        };
        match written {
            Ok(written) => written.and_then(|()| self.give_up(from)),
            Err(error) => Err(set_aside(storage, from, error)?),
        }
    }

    /// The outer error is a fault in `text`.
    fn join_games<P: PuzzleState>(
        &self,
        text: &str,
        to: &Path,
        renamed: Option<&Player>,
    ) -> Result<Result<(), Message>, LoadError> {
        let saved = save::read::<P>(text)?;
        let moved = Snapshot::whole(&saved.history, renamed.unwrap_or(&saved.player));
        Ok(self.read::<Snapshot<P>>(to).and_then(|own| {
            let own = own.unwrap_or_else(|| moved.unplayed());
            self.write(to, own.clone(), own.joined_by(&moved))
        }))
    }

    fn give_up(&self, path: &Path) -> Result<(), Message> {
        let aside = path.with_file_name(format!("{}.moved", files::name_of(path)));
        self.host.storage().rename(path, &aside).map_err(|error| files::explain(&error))
    }
}
