//! Where the game keeps what it remembers by itself.

use super::document::{self, Fault, QUOTED};
use super::save::{self, Snapshot};
use super::settings::Settings;
use super::writer::{self, Compose, Job, Writer};
use super::{files, records_file};
use crate::game::records::{Player, Records};
use crate::game::{History, Waker, fingerprint};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::Message;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

const SESSION: &str = "session.txt";
const DRAFT: &str = "draft.txt";

#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where `robot.txt` is looked for, and where the file chooser starts.
    pub working: PathBuf,
    /// The file chooser stays inside this folder, if there is one. Random tests need that.
    pub fence: Option<PathBuf>,
}

impl Folders {
    pub fn of_user() -> Folders {
        let own = |base: Option<PathBuf>| base.unwrap_or_else(std::env::temp_dir).join("quadrille");
        let working = std::env::current_dir().unwrap_or_else(|_| PathBuf::from("."));
        Folders { data: own(dirs::data_dir()), config: own(dirs::config_dir()), working, fence: None }
    }
}

/// What a player had on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub player: Player,
    pub showing: PuzzleKind,
    /// The fingerprint of each `robot.txt` that has been opened by itself, latest last.
    pub seen_mazes: Vec<String>,
}

impl Session {
    fn read(text: &str) -> Result<Session, Fault> {
        let mut session = Session::default();
        for entry in document::read(text, "session")? {
            match entry.key {
                "player" => session.player = Player::named(entry.value),
                "showing" => {
                    session.showing = PuzzleKind::from_id(entry.value).ok_or_else(|| entry.unexpected())?
                }
                "seen-maze" => session.seen_mazes.push(entry.value.to_owned()),
                _ => return Err(entry.unexpected()),
            }
        }
        Ok(session)
    }

    fn to_text(&self) -> String {
        let mut out = document::Writer::new("session");
        out.entry("player", self.player.name()).entry("showing", self.showing.id());
        self.seen_mazes.iter().fold(&mut out, |out, seen| out.entry("seen-maze", seen)).finish()
    }
}

#[derive(Debug)]
pub struct Vault {
    pub folders: Folders,
    /// While this is set, nobody's games or records are read or written.
    pub is_fresh: bool,
    writer: Writer,
    notices: RefCell<Vec<Message>>,
}

impl Vault {
    pub fn open(folders: Folders, is_fresh: bool, waker: Waker) -> Vault {
        Vault { folders, is_fresh, writer: Writer::start(waker), notices: RefCell::default() }
    }

    /// What the player should be told about the files, each thing once.
    pub fn take_notices(&self) -> Vec<Message> {
        self.notices.take().into_iter().chain(self.writer.notices.try_iter()).collect()
    }

    /// Whether what is stored now can be expected at the next start.
    pub fn can_keep(&self) -> bool {
        self.flush();
        !self.is_fresh && !self.writer.is_behind.load(Ordering::Relaxed)
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) {
        let (done, wait) = std::sync::mpsc::channel();
        self.writer.send(Job::Flush(done));
        let _ = wait.recv();
    }

    fn load<T>(&self, path: &Path, read: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        writer::load(path, read, &|notice| self.notices.borrow_mut().push(notice))
    }

    /// The name is never used as a path: its readable part is followed by a hash of all of it.
    fn player_file(&self, player: &Player, name: &str) -> Option<PathBuf> {
        let folder = match player.is_guest() {
            true => "guest".to_owned(),
            false => {
                format!("{}-{:08x}", files::slug(player.name()), fingerprint(player.name().bytes()) as u32)
            }
        };
        (!self.is_fresh).then(|| self.folders.data.join("players").join(folder).join(name))
    }

    fn store(&self, path: Option<PathBuf>, compose: Compose) {
        path.into_iter()
            .zip([compose])
            .for_each(|(path, compose)| self.writer.send(Job::Replace(path, compose)));
    }

    pub fn load_settings(&self) -> Settings {
        self.load(&self.folders.config.join("settings.txt"), Settings::read).unwrap_or_default()
    }

    pub fn store_settings(&self, settings: Settings) {
        self.store(Some(self.folders.config.join("settings.txt")), Box::new(move || settings.to_text()));
    }

    fn records_file(&self) -> Option<PathBuf> {
        (!self.is_fresh).then(|| self.folders.data.join("records.txt"))
    }

    pub fn load_records(&self) -> Records {
        self.records_file().and_then(|path| self.load(&path, records_file::read)).unwrap_or_default()
    }

    pub fn add_records(&self, news: Records) {
        if let Some(path) = self.records_file() {
            self.writer.send(Job::AddRecords(path, news));
        }
    }

    pub fn load_session(&self, player: &Player) -> Session {
        let stored = self.player_file(player, SESSION).and_then(|path| self.load(&path, Session::read));
        Session { player: player.clone(), ..stored.unwrap_or_default() }
    }

    pub fn store_session(&self, session: Session) {
        self.store(self.player_file(&session.player, SESSION), Box::new(move || session.to_text()));
    }

    /// Everybody who has played on this account, by name.
    pub fn players(&self) -> Vec<Player> {
        let folders = files::list(&self.folders.data.join("players")).unwrap_or_default();
        let read = |folder: &PathBuf| {
            Session::read(&files::read_plain_file(&folder.join(SESSION), 1 << 20).ok()?).ok()
        };
        folders
            .iter()
            .filter_map(read)
            .map(|session| session.player)
            .filter(|player| !player.is_guest())
            .collect()
    }

    fn history_file<P: PuzzleState>(&self, player: &Player) -> Option<PathBuf> {
        self.player_file(player, &format!("{}.{}", P::KIND.id(), save::EXTENSION))
    }

    pub fn load_history<P: PuzzleState>(&self, player: &Player) -> Option<History<P>> {
        self.load(&self.history_file::<P>(player)?, save::read).map(|saved| saved.history)
    }

    pub fn store_history<P: PuzzleState>(&self, player: &Player, history: &History<P>) {
        let snapshot = Snapshot::whole(history, player);
        self.store(self.history_file::<P>(player), Box::new(move || snapshot.to_text()));
    }

    /// The editor's unsaved maze, if there is one.
    pub fn load_draft(&self, player: &Player) -> Option<String> {
        let read = |text: &str| {
            let line = |entry: document::Entry| match entry.key {
                QUOTED => Ok(format!("{}\n", entry.value)),
                _ => Err(entry.unexpected()),
            };
            document::read(text, "draft")?.map(line).collect::<Result<String, Fault>>()
        };
        self.load(&self.player_file(player, DRAFT)?, read).filter(|draft| !draft.is_empty())
    }

    /// An empty `draft` says that nothing is unsaved.
    pub fn store_draft(&self, player: &Player, draft: String) {
        self.store(
            self.player_file(player, DRAFT),
            Box::new(move || document::Writer::new("draft").quote(&draft).finish()),
        );
    }
}
