//! Putting a player's four games on the tables.

use super::{App, Tab};
use crate::game::fingerprint;
use crate::game::records::Player;
use crate::puzzles::PuzzleKind;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::screens::open_table;
use crate::screens::robot::Workshop;
use crate::store::files;
use crate::text::Message;
use std::path::Path;

const OWN_MAZE: &str = "robot.txt";
/// In how many folders a `robot.txt` is remembered.
const REMEMBERED_MAZES: usize = 100;

impl App {
    pub(super) fn switch_to(&mut self, player: Player) {
        self.tabs[self.session.showing as usize].table.suspend(&mut self.desk);
        // The player may be coming back to games that are still on their way to the disk.
        self.desk.vault.flush();
        self.desk.vault.is_fresh = false;
        self.desk.player = player.clone();
        self.desk.change_settings(|settings| settings.player = player);
        self.seat_player();
        self.desk.vault.store_session(self.session.clone());
    }

    pub(super) fn seat_player(&mut self) {
        let desk = &mut self.desk;
        self.session = desk.vault.load_session(&desk.player);
        desk.records = desk.vault.load_records();
        desk.workshop = Workshop::resume(desk);
        self.tabs = PuzzleKind::ALL
            .into_iter()
            .map(|kind| Tab { table: open_table(kind, desk), pages: Vec::new() })
            .collect();
        if let Some(path) = files::find_ignoring_case(&desk.vault.folders.working, OWN_MAZE) {
            self.open_own_maze(&path).unwrap_or_else(|cause| {
                self.desk.alert(files::in_file(Path::new(&files::name_of(&path)), cause))
            });
        }
    }

    /// A `robot.txt` in the working directory goes before the saved game only if it is new or changed.
    fn open_own_maze(&mut self, path: &Path) -> Result<(), Message> {
        let text = files::read_plain_file(path, LEVEL_LIMIT)?;
        let place = format!("{:016x}", fingerprint(path.as_os_str().as_encoded_bytes().iter().copied()));
        let version = format!("{place} {:016x}", fingerprint(text.bytes()));
        let (table, seen) = (&mut self.tabs[PuzzleKind::Robot as usize].table, &mut self.session.seen_mazes);
        if !seen.contains(&version) || !table.has_past() {
            table.begin(&text, Some(path.to_owned()), &mut self.desk)?;
            seen.retain(|other| !other.starts_with(&place));
            seen.drain(..seen.len().saturating_sub(REMEMBERED_MAZES));
            seen.push(version);
            self.desk.vault.store_session(self.session.clone());
        }
        Ok(())
    }
}
