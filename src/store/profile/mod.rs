//! Who is playing, with their settings, records and files.

mod homework;

use super::draft::{DraftText, Drafts};
use super::files;
use super::lab::Lab;
use super::load::Load;
use super::open_homework::OpenHomework;
use super::pack::{Pack, PackFolder};
use super::player_state::{PlayerState, STATE_FILE};
use super::players::{NameChanges, PlayerChange, PlayerFolders, PlayerList};
use super::recent_packs::{OpenPack, RecentPacks};
use super::save;
use super::saver::{FileNews, Saver, StoredFile};
use super::settings::Settings;
use super::snapshot::Snapshot;
use super::stored::{self, Stored};
use super::teacher_file::{RecentHomework, TeacherFile};
use super::work::Work;
use crate::game::help::{HomeworkPaths, Unfinished};
use crate::game::records::{Player, Record, Records};
use crate::game::{History, LevelId};

use crate::host::{Host, JobVisitor, Millis, Platform};
use crate::msg;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{Message, lab as text};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Shows `visitor` the jobs that keeping and opening `P`'s games can start.
pub fn visit_jobs<P: PuzzleState>(visitor: &mut impl JobVisitor) {
    stored::visit::<Snapshot<P>>(visitor);
    stored::visit::<Settings>(visitor);
    stored::visit::<Records>(visitor);
    stored::visit::<PlayerState>(visitor);
    stored::visit::<DraftText>(visitor);
    stored::visit::<Unfinished>(visitor);
    stored::visit::<NameChanges>(visitor);
    stored::visit::<RecentPacks>(visitor);
    stored::visit::<TeacherFile>(visitor);
    visitor.visit::<PackFolder>();
    stored::visit::<Work>(visitor);
    visitor.visit::<Load>();
}

/// A value whose every change is stored.
struct Kept<S: Stored> {
    value: S,
    file: StoredFile<S>,
}

impl<S: Stored<Loaded = S> + Default> Kept<S> {
    fn open(saver: &mut Saver, path: Option<PathBuf>) -> Self {
        let file = path.map_or_else(StoredFile::nowhere, |path| saver.open(path, S::default()));
        Kept { value: file.take_loaded().unwrap_or_default(), file }
    }

    fn change(&mut self, change: impl FnOnce(&mut S)) {
        change(&mut self.value);
        self.file.store(self.value.clone());
    }

    fn take_late_read(&mut self) {
        if let Some(loaded) = self.file.take_loaded() {
            self.value = loaded;
        }
    }
}

pub struct Profile {
    host: Rc<dyn Host>,
    lab: Lab,
    folders: PlayerFolders,
    saver: Saver,
    /// What the player has yet to be told about the folders.
    alerts: Vec<Message>,
    /// While this is set, nobody's games or records are read or written.
    is_ephemeral: bool,
    player: Player,
    settings: Kept<Settings>,
    records: Kept<Records>,
    /// What has been added to them since this player was chosen.
    records_of_sitting: Records,
    state: Kept<PlayerState>,
    recent_packs: Kept<RecentPacks>,
    open_pack: OpenPack,
    teacher: Kept<TeacherFile>,
    unfinished: Kept<Unfinished>,
    /// It stays open whoever plays.
    homework: Option<OpenHomework>,
    /// What was closed while it could not be written. Opening its file again brings it back.
    unsaved_homework: Vec<Work>,
    /// Another pupil's homework, which waits for them and does not withhold help from this player.
    passed_over: Option<HomeworkPaths>,
    /// Where the file chooser was last.
    pub chooser_folder: PathBuf,
}

impl Profile {
    /// The profile of whoever played last; or the guest's, if the lab has names or nothing is to be kept.
    pub fn open(host: Rc<dyn Host>, lab: Lab, is_ephemeral: bool) -> Profile {
        let mut saver = Saver::new(host.clone());
        let settings = Kept::<Settings>::open(&mut saver, Some(host.folders().config.join("settings.txt")));
        // What a browser has opened is gone by the next start.
        let keeps_places = !is_ephemeral && host.platform() == Platform::Desktop;
        let list_of_places = |name| keeps_places.then(|| host.folders().config.join(name));
        let mut profile = Profile {
            player: Player::default(),
            folders: PlayerFolders::new(host.clone(), lab.data_folder.clone()),
            alerts: Vec::new(),
            records_of_sitting: Records::default(),
            records: Kept::open(&mut saver, None),
            state: Kept::open(&mut saver, None),
            unfinished: Kept::open(&mut saver, None),
            homework: None,
            unsaved_homework: Vec::new(),
            passed_over: None,
            recent_packs: Kept::open(&mut saver, list_of_places("packs.txt")),
            open_pack: OpenPack::default(),
            teacher: Kept::open(&mut saver, list_of_places("teacher.txt")),
            chooser_folder: host.folders().working.clone(),
            host,
            lab,
            saver,
            is_ephemeral,
            settings,
        };
        if !is_ephemeral {
            profile.connect();
            profile.send_waiting_hand_ins();
            if !profile.asks_for_name() {
                profile.player = profile.folders.current_name(&profile.settings().player);
            }
        }
        profile.load_player();
        profile
    }

    /// Whatever was opened for the player before is to be dropped, and opened anew.
    pub fn switch_to(&mut self, player: Player) {
        // The player may be coming back to games that are still on their way to the disk.
        self.saver.flush();
        self.connect();
        (self.records_of_sitting, self.passed_over) = (Records::default(), None);
        (self.is_ephemeral, self.player) = (false, player.clone());
        self.change_settings(|settings| settings.player = player);
        self.load_player();
        // The list of players is made from these files.
        self.change_state(|_| ());
    }

    fn connect(&mut self) {
        self.alerts.extend(self.folders.connect().err());
        self.saver.shared = self.folders.shared();
    }

    fn gather(&mut self, player: &Player) {
        self.alerts.extend(self.folders.gather(player).err().map(|cause| msg!(text::NOT_MOVED, cause)));
    }

    fn load_player(&mut self) {
        self.gather(&self.player.clone());
        let records = (!self.is_ephemeral).then(|| self.folders.records_file(&self.player));
        self.records = Kept::open(&mut self.saver, records);
        if !self.is_ephemeral && self.unfinished.file.is_nowhere() {
            let path = self.host.folders().config.join("unfinished.txt");
            let unstored =
                std::mem::replace(&mut self.unfinished, Kept::open(&mut self.saver, Some(path))).value;
            self.change_unfinished(|stored| {
                *stored = unstored.merge(&Unfinished::default(), stored.clone()).unwrap_or_default()
            });
        }
        let state = self.player_folder().map(|folder| folder.join(STATE_FILE));
        self.state = Kept::open(&mut self.saver, state);
    }

    fn player_folder(&self) -> Option<PathBuf> {
        (!self.is_ephemeral).then(|| self.folders.folder(&self.player))
    }

    pub fn lab(&self) -> &Lab {
        &self.lab
    }

    pub fn is_ephemeral(&self) -> bool {
        self.is_ephemeral
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Whether a start begins with the question of who is playing.
    pub fn asks_for_name(&self) -> bool {
        !self.is_ephemeral && self.lab.asks_for_name
    }

    /// Whether the player has a name, and the lab lists `name` as another's.
    pub fn is_somebody_else(&self, name: &str) -> bool {
        !self.player.is_guest() && self.lab.listed(name).is_some_and(|listed| *listed != self.player)
    }

    /// The lab's names, and everybody else who has played.
    pub fn players(&self) -> PlayerList {
        self.folders.list(&self.lab.names, &self.player)
    }

    /// If it concerns this player, their work must have been flushed, and a switch must follow.
    pub fn change_player(&mut self, change: &PlayerChange) -> Result<(), Message> {
        self.connect();
        self.folders.change(change)?;
        if let PlayerChange::Rename { to, .. } = change {
            self.gather(to);
        }
        Ok(())
    }

    /// Before the list of players is shown: the drive may have come back, or not been needed yet.
    pub fn look_for_data_folder(&mut self) {
        if self.folders.shared().is_none() {
            self.connect();
        }
    }

    pub fn records_of_sitting(&self) -> Records {
        self.records_of_sitting.clone()
    }

    pub fn stars_of_sitting(&self) -> usize {
        self.records_of_sitting.stars(&self.player)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    pub fn record(&self, level: LevelId) -> Record {
        self.records.value.get(&self.player, level)
    }

    /// The stars of all levels, in the campaign or not.
    pub fn stars(&self) -> usize {
        self.records.value.stars(&self.player)
    }

    pub fn add_record(&mut self, level: LevelId, news: Record) {
        self.records_of_sitting.add(&self.player, level, news);
        self.records.change(|records| records.add(&self.player, level, news));
    }

    fn change_state(&mut self, change: impl FnOnce(&mut PlayerState)) {
        self.state.value.player = self.player.clone();
        self.state.change(change);
    }

    /// The folders that were opened as packs, whoever was playing; the latest first.
    pub fn recent_packs(&self) -> &[PackFolder] {
        self.recent_packs.value.folders()
    }

    /// The latest of them, if it could be read.
    pub fn pack(&self) -> Option<&Rc<Pack>> {
        self.open_pack.pack.as_ref()
    }

    pub fn open_pack(&mut self, pack: Pack) {
        self.recent_packs.change(|recent| recent.add(pack.folder.clone()));
        self.open_pack = OpenPack::new(pack);
    }

    pub fn forget_pack(&mut self, path: &Path) {
        self.recent_packs.change(|recent| recent.forget(path));
    }

    /// Learns soon of what has changed in the pack's folder.
    pub fn reread_pack(&mut self) {
        self.open_pack.read_again(&*self.host);
    }

    /// What the teacher's page remembers, whoever plays.
    pub fn teacher(&self) -> &TeacherFile {
        &self.teacher.value
    }

    pub fn change_teacher(&mut self, change: impl FnOnce(&mut TeacherFile)) {
        self.teacher.change(change);
    }

    /// Puts homework on the teacher's page, unless pupils share the account and it is not there already.
    pub fn remember_homework(&mut self, homework: &RecentHomework) -> bool {
        let is_wanted = self.teacher().homework_of(&homework.key).is_some() || !self.is_shared();
        if is_wanted {
            self.change_teacher(|file| file.remember(homework.clone()));
        }
        is_wanted
    }

    /// Whether pupils seem to use this account: it is a lab's, or has several named players.
    fn is_shared(&self) -> bool {
        !self.lab.files.is_empty()
            || self.players().present.iter().filter(|player| !player.is_guest()).count() > 1
    }

    /// The puzzle that the player had open last.
    pub fn last_shown(&self) -> PuzzleKind {
        self.state.value.showing
    }

    pub fn note_shown(&mut self, kind: PuzzleKind) {
        self.change_state(|state| state.showing = kind);
    }

    /// Whether the level at `path` has been opened by itself before, with this very text.
    pub fn has_seen(&self, path: &Path, text: &str) -> bool {
        self.state.value.has_seen(path, text)
    }

    pub fn note_seen(&mut self, path: &Path, text: &str) {
        self.change_state(|state| state.note_seen(path, text));
    }

    /// The file of the player's games of one puzzle. Without one, they play `initial`.
    pub fn open_games<P: PuzzleState>(&mut self, initial: &History<P>) -> StoredFile<Snapshot<P>> {
        let Some(folder) = self.player_folder() else { return StoredFile::nowhere() };
        let path = folder.join(P::KIND.id()).with_extension(save::EXTENSION);
        self.saver.open(path, Snapshot::whole(initial, &self.player))
    }

    /// The player's drafts in `NAME.txt`, and in the numbered files that other windows put beside it.
    pub fn open_drafts(&mut self, name: &str) -> Drafts {
        let Some(folder) = self.player_folder() else { return Drafts::default() };
        let first = folder.join(format!("{name}.txt"));
        let mut paths = files::list(self.host.storage(), &folder).unwrap_or_default();
        paths.retain(|path| {
            files::name_of(path).starts_with(&format!("{name}-")) && files::has_extension(path, "txt")
        });
        paths.insert(0, first.clone());
        let waiting = paths.into_iter().map(|path| self.saver.open(path, DraftText::default())).collect();
        Drafts::new(waiting, self.saver.create(first, DraftText::default()))
    }

    /// Lets saving and reading go on, and returns what the player should be told about the files.
    pub fn update(&mut self, now: Millis) -> FileNews {
        let mut news = self.saver.update(now);
        news.alerts.append(&mut self.alerts);
        if let Some(homework) = &mut self.homework {
            homework.tend_spare(self.host.storage());
            homework.tell(&mut news);
        }
        self.settings.take_late_read();
        self.records.take_late_read();
        self.state.take_late_read();
        self.recent_packs.take_late_read();
        self.teacher.take_late_read();
        self.open_pack.update(&self.recent_packs.value, &*self.host);
        self.unfinished.take_late_read();
        news
    }

    /// When [`Profile::update`] next has something to start.
    pub fn deadline(&self) -> Option<Millis> {
        self.saver.deadline()
    }

    /// Tries once more to write everything, and waits for it.
    pub fn flush(&mut self) {
        self.saver.flush();
        if let Some(homework) = &mut self.homework {
            homework.tend_spare(self.host.storage());
            self.saver.flush();
        }
    }

    /// For the end of a sitting: what had to be kept on this computer goes to the lab's folder if it can.
    pub fn send_kept_work(&mut self) {
        if !self.is_ephemeral {
            self.saver.flush();
            self.connect();
        }
        self.send_waiting_hand_ins();
    }

    /// Why some of the player's work is not stored, if a write of it has failed.
    pub fn unsaved(&self) -> Option<Message> {
        self.saver.unsaved()
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        self.flush();
    }
}
