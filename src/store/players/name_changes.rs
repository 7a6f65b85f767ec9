//! Which names have been renamed or removed: the file `players/names.txt`.

use crate::game::records::Player;
use crate::store::document::{self, DocumentBuilder, LoadError};
use crate::store::stored::Stored;
use std::collections::BTreeMap;

const KIND: &str = "names";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameChange {
    Removed,
    RenamedTo(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameChanges(pub(super) BTreeMap<Player, NameChange>);

impl NameChanges {
    pub fn former_names<'a>(&'a self, player: &Player) -> impl Iterator<Item = &'a Player> {
        let change = NameChange::RenamedTo(player.clone());
        self.0.iter().filter(move |(_, other)| **other == change).map(|(former, _)| former)
    }

    /// The name that `player` has now. Somebody who was removed is the guest.
    pub fn current_name(&self, player: &Player) -> Player {
        match self.0.get(player) {
            None => player.clone(),
            Some(NameChange::RenamedTo(new)) if !self.0.contains_key(new) => new.clone(),
            Some(_) => Player::default(),
        }
    }

    /// Earlier names lead straight to the new one, so that there are no chains.
    pub(super) fn rename(&mut self, from: &Player, to: &Player) {
        for former in self.former_names(from).chain([from]).cloned().collect::<Vec<_>>() {
            self.0.insert(former, NameChange::RenamedTo(to.clone()));
        }
        self.0.remove(to);
    }
}

impl Stored for NameChanges {
    type Loaded = NameChanges;

    fn read(text: &str) -> Result<NameChanges, LoadError> {
        let mut changes = BTreeMap::new();
        let mut renamed = None;
        for entry in document::read(text, KIND)? {
            let player = Some(Player::named(entry.value)).filter(|player| !player.is_guest());
            match (entry.key, player, renamed.take()) {
                ("removed", Some(player), None) => _ = changes.insert(player, NameChange::Removed),
                ("renamed", Some(player), None) => renamed = Some(player),
                ("to", Some(new), Some(old)) if new != old => {
                    _ = changes.insert(old, NameChange::RenamedTo(new))
                }
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(NameChanges(changes))
    }

    fn of(loaded: &NameChanges) -> NameChanges {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        for (player, change) in &self.0 {
            match change {
                NameChange::Removed => out.entry("removed", player.name()),
                NameChange::RenamedTo(new) => out.entry("renamed", player.name()).entry("to", new.name()),
            };
        }
        out.finish()
    }

    fn merge(&self, base: &NameChanges, mut theirs: NameChanges) -> Option<NameChanges> {
        theirs.0.retain(|player, _| self.0.contains_key(player) || !base.0.contains_key(player));
        let news = self.0.iter().filter(|(player, change)| base.0.get(player) != Some(change));
        theirs.0.extend(news.map(|(player, change)| (player.clone(), change.clone())));
        Some(theirs)
    }
}
