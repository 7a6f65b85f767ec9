//! Where each player's files are, and who there is.

use super::moving::{Mover, RECORDS_FILE, work_in};
use super::name_changes::{NameChange, NameChanges};
use crate::game::records::{Player, Records};
use crate::hash::fingerprint;
use crate::host::Host;
use crate::msg;
use crate::store::files;
use crate::store::player_state::{PlayerState, STATE_FILE};
use crate::store::stored::{SharedFolder, Stored};
use crate::text::{Message, lab};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const PLAYERS: &str = "players";
const GUEST: &str = "guest";
const CHANGES_FILE: &str = "names.txt";
/// Holds a random number, by which a folder is known under another path.
const IDENTITY_FILE: &str = ".identity";
const SMALL_FILE_LIMIT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerChange {
    /// If somebody has the new name already, the two become one player.
    Rename {
        from: Player,
        to: Player,
    },
    Remove(Player),
    Restore(Player),
}

impl PlayerChange {
    /// Who `player` is afterwards, if their files are touched.
    pub fn outcome_for(&self, player: &Player) -> Option<Player> {
        match self {
            PlayerChange::Rename { from, to } => [from, to].contains(&player).then(|| to.clone()),
            PlayerChange::Remove(removed) => (removed == player).then(Player::default),
            PlayerChange::Restore(_) => None,
        }
    }
}

/// Without the guest.
#[derive(Clone, Debug, Default)]
pub struct PlayerList {
    pub present: Vec<Player>,
    pub removed: Vec<Player>,
}

pub struct PlayerFolders {
    host: Rc<dyn Host>,
    /// The lab's data folder.
    data_folder: Option<PathBuf>,
    is_connected: bool,
}

/// The name is never used as a path: its readable part is followed by a hash of all of it.
fn folder_name(player: &Player) -> String {
    format!("{}-{:08x}", files::slug(player.name()), fingerprint(player.name().bytes()) as u32)
}

impl PlayerFolders {
    pub fn new(host: Rc<dyn Host>, data_folder: Option<PathBuf>) -> PlayerFolders {
        PlayerFolders { host, data_folder, is_connected: false }
    }

    /// Turns to the lab's data folder if it can be reached, and brings it what was kept here meanwhile.
    pub fn connect(&mut self) -> Result<(), Message> {
        let Some(data) = &self.data_folder else { return Ok(()) };
        let storage = self.host.storage();
        let players = data.join(PLAYERS);
        let create = |folder: &Path| -> io::Result<()> {
            if !storage.is_folder(folder) {
                storage.prepare_folder(folder)?;
                storage.share(folder);
            }
            Ok(())
        };
        let reached = files::require_makeable(storage, data)
            .and_then(|()| create(data))
            .and_then(|()| create(&players));
        self.is_connected = reached.is_ok();
        reached.map_err(|error| msg!(lab::KEPT_HERE, files::in_file(data, files::explain(&error))))?;
        self.send_kept_work().map_err(|cause| msg!(lab::NOT_MOVED, cause))
    }

    fn send_kept_work(&self) -> Result<(), Message> {
        let storage = self.host.storage();
        let local = self.local_players();
        let shared = self.players();
        let mut kept = files::list(storage, &local).unwrap_or_default();
        let has_records = |folder: &Path| {
            let records = self.mover().read::<Records>(&folder.join(RECORDS_FILE));
            records.ok().flatten().is_some_and(|records| records.iter().next().is_some())
        };
        kept.retain(|folder| {
            !folder.ends_with(GUEST) && (!work_in(&*self.host, folder).is_empty() || has_records(folder))
        });
        if kept.is_empty() || self.is_local(&shared)? {
            return Ok(());
        }
        let send =
            |folder: &PathBuf| self.mover().move_folder(folder, &shared.join(files::name_of(folder)), None);
        kept.iter().map(send).fold(Ok(()), Result::and)
    }

    /// Whether `folder` is this account's own under another path. Nothing may be moved onto itself.
    fn is_local(&self, folder: &Path) -> Result<bool, Message> {
        let storage = self.host.storage();
        let own = self.local_players().join(IDENTITY_FILE);
        if !storage.may_exist(&own) {
            files::write_named(storage, &own, self.host.seed().to_string().as_bytes())?;
        }
        let other = folder.join(IDENTITY_FILE);
        let read = |path| files::read_bytes(storage, path, SMALL_FILE_LIMIT);
        Ok(storage.may_exist(&other) && read(&other)? == read(&own)?)
    }

    fn local_players(&self) -> PathBuf {
        self.host.folders().data.join(PLAYERS)
    }

    fn connected(&self) -> Option<&PathBuf> {
        if self.is_connected { self.data_folder.as_ref() } else { None }
    }

    fn players(&self) -> PathBuf {
        self.connected().map_or_else(|| self.local_players(), |data| data.join(PLAYERS))
    }

    /// The named players' place, if it is the lab's, with this account's own to fall back on.
    pub fn shared(&self) -> Option<SharedFolder> {
        self.connected().map(|_| SharedFolder { path: self.players(), fallback: Some(self.local_players()) })
    }

    fn mover(&self) -> Mover<'_> {
        Mover {
            host: &*self.host,
            shared: self.shared().map(|shared| SharedFolder { fallback: None, ..shared }),
        }
    }

    /// Each desk has its own guest.
    pub fn folder(&self, player: &Player) -> PathBuf {
        if player.is_guest() {
            self.local_players().join(GUEST)
        } else {
            self.players().join(folder_name(player))
        }
    }

    /// In a lab each player has a file, so that no two desks need take turns at one.
    pub fn records_file(&self, player: &Player) -> PathBuf {
        match self.data_folder {
            Some(_) if !player.is_guest() => self.folder(player).join(RECORDS_FILE),
            _ => self.host.folders().data.join(RECORDS_FILE),
        }
    }

    fn changes(&self) -> Result<NameChanges, Message> {
        Ok(self.mover().read(&self.players().join(CHANGES_FILE))?.unwrap_or_default())
    }

    fn store_changes(&self, base: NameChanges, change: &dyn Fn(&mut NameChanges)) -> Result<(), Message> {
        let mut changed = base.clone();
        change(&mut changed);
        self.mover().write(&self.players().join(CHANGES_FILE), base, changed)
    }

    /// The name that `player` has now, which another window may have changed.
    pub fn current_name(&self, player: &Player) -> Player {
        if player.is_guest() {
            player.clone()
        } else {
            self.changes().unwrap_or_default().current_name(player)
        }
    }

    /// Those who are `listed` by the lab, and everybody else who has played.
    pub fn list(&self, listed: &[Player], playing: &Player) -> PlayerList {
        let storage = self.host.storage();
        let changes = self.changes().unwrap_or_default();
        // On a network each file takes its time, so those whose names are known are not read.
        let known: BTreeSet<String> = listed.iter().map(folder_name).collect();
        let owner = |folder: &PathBuf| {
            let text = files::read_plain_file(storage, &folder.join(STATE_FILE), SMALL_FILE_LIMIT).ok()?;
            Some(PlayerState::read(&text).ok()?.player)
        };
        let folders = files::list(storage, &self.players()).unwrap_or_default();
        let found =
            folders.iter().filter(|folder| !known.contains(&files::name_of(folder))).filter_map(owner);
        let mut present: BTreeSet<Player> = found.chain([playing.clone()]).collect();
        present.retain(|player| !player.is_guest() && !changes.0.contains_key(player));
        present.extend(listed.iter().cloned());
        let mut removed = Vec::new();
        for (player, change) in &changes.0 {
            match change {
                NameChange::Removed if present.contains(player) => {}
                NameChange::Removed => removed.push(player.clone()),
                NameChange::RenamedTo(new) if changes.0.get(new) == Some(&NameChange::Removed) => {}
                NameChange::RenamedTo(new) => _ = present.insert(new.clone()),
            }
        }
        PlayerList { present: present.into_iter().collect(), removed }
    }

    /// Makes `player` a name in use, and gives it the work that waits under its former names.
    pub fn gather(&self, player: &Player) -> Result<(), Message> {
        // If the file cannot be read just now, the work waits for the next time.
        let Some(changes) = (!player.is_guest()).then(|| self.changes().ok()).flatten() else {
            return Ok(());
        };
        if let Some(change) = changes.0.get(player) {
            if let NameChange::RenamedTo(new) = change {
                self.move_player(player, new)?;
            }
            self.store_changes(changes.clone(), &|changes| _ = changes.0.remove(player))?;
        }
        for former in changes.former_names(player) {
            self.move_player(former, player)?;
        }
        self.move_common_records(player, player)
    }

    fn move_player(&self, from: &Player, to: &Player) -> Result<(), Message> {
        self.move_common_records(from, to)?;
        self.mover().move_folder(&self.folder(from), &self.folder(to), Some(to))
    }

    /// From the files that hold everybody's records: this account's, and one that came with the data folder.
    fn move_common_records(&self, from: &Player, to: &Player) -> Result<(), Message> {
        let target = self.records_file(to);
        [&self.host.folders().data].into_iter().chain(self.connected()).try_for_each(|data| {
            match data.join(RECORDS_FILE) {
                source if source == target && from == to => Ok(()),
                source => self
                    .mover()
                    .move_records(&source, &target, &|player| (player == from).then(|| to.clone())),
            }
        })
    }

    /// A renamed player's work follows with [`PlayerFolders::gather`].
    pub fn change(&self, change: &PlayerChange) -> Result<(), Message> {
        if self.data_folder.is_some() && !self.is_connected {
            return Err(lab::NEEDS_DATA_FOLDER.into());
        }
        let changes = self.changes()?;
        let (PlayerChange::Rename { from: player, .. }
        | PlayerChange::Remove(player)
        | PlayerChange::Restore(player)) = change;
        if let Some(NameChange::RenamedTo(new)) = changes.0.get(player) {
            return Err(msg!(lab::RENAMED, player.name(), new.name()));
        }
        if let PlayerChange::Rename { to, .. } = change
            && let Some(NameChange::RenamedTo(heir)) = changes.0.get(to)
        {
            self.move_player(to, heir)?;
        }
        self.store_changes(changes, &|changes| match change {
            PlayerChange::Rename { from, to } => changes.rename(from, to),
            PlayerChange::Remove(_) => _ = changes.0.insert(player.clone(), NameChange::Removed),
            PlayerChange::Restore(_) => _ = changes.0.remove(player),
        })
    }
}
