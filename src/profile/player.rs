//! Who is playing, with their records and files.

use crate::game::records::{Player, Record, Records};
use crate::game::{History, LevelId};
use crate::host::Host;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::code::Code;
use crate::store::course_file::{COURSE_FILE, CourseFile};
use crate::store::lab::Lab;
use crate::store::{AutoSaved, Drafts, FileNews, Saver, Snapshot, StoredFile, save};
use crate::store::{PlayerChange, PlayerFolders, PlayerList, PlayerState, STATE_FILE};
use crate::text::{Message, lab};
use std::path::PathBuf;
use std::rc::Rc;

pub struct CurrentPlayer {
    host: Rc<dyn Host>,
    folders: PlayerFolders,
    /// The lab's names.
    listed: Vec<Player>,
    /// What the player has yet to be told about the folders.
    alerts: Vec<Message>,
    name: Player,
    /// Until there is one, nobody's games or records are read or written.
    folder: Option<PathBuf>,
    pub records: AutoSaved<Records>,
    pub state: AutoSaved<PlayerState>,
    /// It is read when it is first needed.
    pub course: Option<AutoSaved<CourseFile>>,
}

impl CurrentPlayer {
    /// A guest of whom nothing is stored.
    pub(super) fn ephemeral(host: Rc<dyn Host>, lab: &Lab) -> CurrentPlayer {
        CurrentPlayer {
            folders: PlayerFolders::new(host.clone(), lab.data_folder.clone()),
            host,
            listed: lab.names.clone(),
            alerts: Vec::new(),
            name: Player::default(),
            folder: None,
            records: AutoSaved::default(),
            state: AutoSaved::default(),
            course: None,
        }
    }

    /// They may have been renamed since they last played.
    pub(super) fn resume(&mut self, last: Player, saver: &mut Saver) {
        self.connect(saver);
        self.load(self.folders.current_name(&last), saver);
    }

    pub(super) fn switch_to(&mut self, player: Player, saver: &mut Saver) {
        self.connect(saver);
        self.load(player, saver);
        // The list of players is made from these files.
        self.state.change(|state| state.player = self.name.clone());
    }

    pub(super) fn connect(&mut self, saver: &mut Saver) {
        self.alerts.extend(self.folders.connect().err());
        saver.shared = self.folders.shared();
    }

    fn gather(&mut self, player: &Player) {
        if let Err(cause) = self.folders.gather(player) {
            self.alerts.push(msg!(lab::NOT_MOVED, cause));
        }
    }

    fn load(&mut self, player: Player, saver: &mut Saver) {
        self.gather(&player);
        let folder = self.folders.folder(&player);
        self.records = AutoSaved::open(saver, Some(self.folders.records_file(&player)));
        self.state = AutoSaved::open(saver, Some(folder.join(STATE_FILE)));
        self.course = None;
        self.folder = Some(folder);
        self.name = player;
    }

    pub(super) fn update(&mut self, news: &mut FileNews) {
        news.alerts.append(&mut self.alerts);
        self.records.take_late_read();
        self.state.take_late_read();
        self.course.iter_mut().for_each(AutoSaved::take_late_read);
    }

    pub fn is_ephemeral(&self) -> bool {
        self.folder.is_none()
    }

    pub fn name(&self) -> &Player {
        &self.name
    }

    /// The lab's names, and everybody else who has played.
    pub fn everybody(&self) -> PlayerList {
        self.folders.list(&self.listed, &self.name)
    }

    /// Before the list of players is shown: the drive may have come back, or not been needed yet.
    pub fn look_for_data_folder(&mut self, saver: &mut Saver) {
        if self.folders.shared().is_none() {
            self.connect(saver);
        }
    }

    /// If it concerns this player, their work must have been flushed, and a switch must follow.
    pub fn change_players(&mut self, change: &PlayerChange, saver: &mut Saver) -> Result<(), Message> {
        self.connect(saver);
        self.folders.change(change)?;
        if let PlayerChange::Rename { to, .. } = change {
            self.gather(to);
        }
        Ok(())
    }

    pub fn record(&self, level: LevelId) -> Record {
        self.records.get(&self.name, level)
    }

    /// The stars of all levels, in the campaign or not.
    pub fn stars(&self) -> usize {
        self.records.stars(&self.name)
    }

    pub fn add_record(&mut self, level: LevelId, news: Record) {
        self.records.change(|records| records.add(&self.name, level, news));
    }

    pub fn change_state(&mut self, change: impl FnOnce(&mut PlayerState)) {
        self.state.change(|state| {
            state.player = self.name.clone();
            change(state);
        });
    }

    /// The file of the player's games of one puzzle. Without one, they play `initial`.
    pub fn open_games<P: PuzzleState>(
        &self,
        initial: &History<P>,
        saver: &mut Saver,
    ) -> StoredFile<Snapshot<P>> {
        let Some(folder) = &self.folder else { return StoredFile::nowhere() };
        let path = folder.join(P::KIND.id()).with_extension(save::EXTENSION);
        saver.open(path, Snapshot::whole(initial, &self.name))
    }

    pub fn open_course(&mut self, saver: &mut Saver) -> &mut AutoSaved<CourseFile> {
        let path = self.folder.as_ref().map(|folder| folder.join(COURSE_FILE));
        self.course.get_or_insert_with(|| AutoSaved::open(saver, path))
    }

    /// The course must have been opened.
    pub fn code(&self, step: &str) -> Option<&Code> {
        self.course.as_ref()?.get(step)
    }

    pub fn open_drafts(&self, name: &str, saver: &mut Saver) -> Drafts {
        let Some(folder) = &self.folder else { return Drafts::default() };
        Drafts::open(folder, name, saver, self.host.storage())
    }
}
