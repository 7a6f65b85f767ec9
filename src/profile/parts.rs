//! The parts of a profile, and the saver that they share.

use super::packs::Packs;
use super::player::CurrentPlayer;
use super::teacher::Teacher;
use crate::game::HelpBan;
use crate::game::records::Player;
use crate::homework::HomeworkSlot;
use crate::host::{Host, Millis, Platform};
use crate::store::lab::Lab;
use crate::store::settings::Settings;
use crate::store::{AutoSaved, FileNews, Saver};
use std::path::PathBuf;
use std::rc::Rc;

pub struct Profile {
    pub host: Rc<dyn Host>,
    pub lab: Lab,
    pub saver: Saver,
    pub settings: AutoSaved<Settings>,
    pub player: CurrentPlayer,
    pub homework: HomeworkSlot,
    pub packs: Packs,
    pub teacher: Teacher,
    /// Where the file chooser was last.
    pub chooser_folder: PathBuf,
    /// Whether the player has agreed to run the course's code where nothing confines it.
    pub trusts_code: bool,
}

impl Profile {
    /// It is `wanted`'s, or else whoever played last; but the guest's if the lab asks for a name.
    pub fn open(host: Rc<dyn Host>, lab: Lab, is_ephemeral: bool, wanted: Option<Player>) -> Profile {
        let mut saver = Saver::new(host.clone());
        let config = &host.folders().config;
        let settings = AutoSaved::<Settings>::open(&mut saver, Some(config.join("settings.txt")));
        // What a browser has opened is gone by the next start.
        let keeps_places = !is_ephemeral && host.platform() == Platform::Desktop;
        let list_of_places = |name| keeps_places.then(|| config.join(name));
        let mut player = CurrentPlayer::ephemeral(host.clone(), &lab);
        let mut homework = HomeworkSlot::new(host.clone(), lab.hand_in_folder.clone());
        if !is_ephemeral {
            let last = wanted.unwrap_or_else(|| settings.player.clone());
            player.resume(if lab.asks_for_name { Player::default() } else { last }, &mut saver);
            homework.start_remembering(&mut saver);
            homework.send_waiting();
        }
        Profile {
            packs: Packs::new(AutoSaved::open(&mut saver, list_of_places("packs.txt"))),
            teacher: Teacher::new(AutoSaved::open(&mut saver, list_of_places("teacher.txt")), &lab),
            chooser_folder: host.folders().working.clone(),
            trusts_code: false,
            host,
            lab,
            saver,
            settings,
            player,
            homework,
        }
    }

    /// Whatever was opened for the player before is to be dropped, and opened anew.
    pub fn switch_to(&mut self, player: Player) {
        // The player may be coming back to games that are still on their way to the disk.
        self.saver.flush();
        if self.player.is_ephemeral() {
            self.homework.start_remembering(&mut self.saver);
        }
        self.settings.change(|settings| settings.player = player.clone());
        self.player.switch_to(player, &mut self.saver);
    }

    /// Why no level of this window gets help.
    pub fn help_ban(&self) -> Option<HelpBan> {
        if self.lab.is_test_mode {
            return Some(HelpBan::TestMode);
        }
        self.homework.get().map(|_| HelpBan::Homework)
    }

    /// Lets saving and reading go on, and returns what the player should be told about the files.
    pub fn update(&mut self, now: Millis) -> FileNews {
        let mut news = self.saver.update(now);
        self.settings.take_late_read();
        self.player.update(&mut news);
        self.homework.update(&mut news);
        self.packs.update(&*self.host);
        self.teacher.file.take_late_read();
        news
    }

    /// Tries once more to write everything, and waits for it.
    pub fn flush(&mut self) {
        self.homework.flush(&mut self.saver);
    }

    /// For the end of a sitting: what had to be kept on this computer goes to the lab's folder if it can.
    pub fn send_kept_work(&mut self) {
        if !self.player.is_ephemeral() {
            self.saver.flush();
            self.player.connect(&mut self.saver);
        }
        self.homework.send_waiting();
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.flush();
    }
}
