//! The thread that writes, so that a slow disk never holds up the window.

use super::document::{self, Fault};
use super::files::{self, UNFINISHED};
use super::records_file;
use super::save::SAVE_LIMIT;
use crate::game::Waker;
use crate::game::records::Records;
use crate::msg;
use crate::text::{Message, files as text};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// After a write, further changes gather for this long. It leaves most of a second for the disk.
const BREATH: Duration = Duration::from_millis(150);
/// An unfinished file this old belongs to no living window.
const ABANDONED: Duration = Duration::from_secs(60);

/// Composes a file's text, on the writer's thread.
pub type Compose = Box<dyn FnOnce() -> String + Send>;

pub enum Job {
    Replace(PathBuf, Compose),
    AddRecords(PathBuf, Records),
    /// Writes all that waits, then answers.
    Flush(Sender<()>),
}

/// Dropping it waits until everything is written.
#[derive(Debug)]
pub struct Writer {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    pub notices: Receiver<Message>,
    /// Whether the last write left something unwritten.
    pub is_behind: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(waker: Waker) -> Writer {
        let ((jobs, inbox), (outbox, notices)) = (mpsc::channel(), mpsc::channel());
        let notify = Box::new(move |notice| outbox.send(notice).map(|()| waker()).unwrap_or(()));
        let is_behind = Arc::<AtomicBool>::default();
        let backlog = Backlog {
            files: BTreeMap::new(),
            records: None,
            is_behind: is_behind.clone(),
            has_complained: false,
            notify,
        };
        let thread =
            std::thread::Builder::new().name("saver".to_owned()).spawn(move || backlog.serve(&inbox));
        Writer { jobs: Some(jobs), thread: thread.ok(), notices, is_behind }
    }

    pub fn send(&self, job: Job) {
        self.jobs.iter().next().and_then(|jobs| jobs.send(job).ok());
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

/// What is not on disk yet. What fails stays here, and is tried again with the next change.
struct Backlog {
    files: BTreeMap<PathBuf, Compose>,
    records: Option<(PathBuf, Records)>,
    is_behind: Arc<AtomicBool>,
    has_complained: bool,
    notify: Box<dyn Fn(Message) + Send>,
}

impl Backlog {
    fn serve(mut self, inbox: &Receiver<Job>) {
        let mut rested = Instant::now();
        while let Ok(first) = inbox.recv() {
            let mut next = Some(first);
            while let Some(job) = next {
                self.accept(job);
                next = rested
                    .checked_duration_since(Instant::now())
                    .and_then(|wait| inbox.recv_timeout(wait).ok());
            }
            inbox.try_iter().for_each(|job| self.accept(job));
            self.write();
            rested = Instant::now() + BREATH;
        }
        self.write();
    }

    fn accept(&mut self, job: Job) {
        match job {
            Job::Replace(path, compose) => drop(self.files.insert(path, compose)),
            Job::AddRecords(path, news) => {
                self.records.get_or_insert((path, Records::default())).1.merge(&news)
            }
            Job::Flush(done) => {
                self.write();
                let _ = done.send(());
            }
        }
    }

    fn write(&mut self) {
        for (path, compose) in std::mem::take(&mut self.files) {
            let text = compose();
            if let Err(error) = replace(&path, &text) {
                self.complain(&error);
                self.files.insert(path, Box::new(move || text));
            }
        }
        if let Some((path, news)) = self.records.take()
            && let Err(error) = self.add_records(&path, &news)
        {
            self.complain(&error);
            self.records = Some((path, news));
        }
        self.is_behind.store(!self.files.is_empty(), Ordering::Relaxed);
    }

    /// Reads, merges and writes under a lock, so that two windows keep each other's records.
    fn add_records(&self, path: &Path, news: &Records) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(path.with_extension("lock"))?;
        // Some network drives cannot lock. Merging still makes a clash unlikely there.
        let _ = lock.lock();
        let mut records = load(path, records_file::read, &self.notify).unwrap_or_default();
        records.merge(news);
        replace(path, &records_file::to_text(&records))
    }

    fn complain(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_complained, true) {
            (self.notify)(msg!(text::CANNOT_SAVE, files::explain(error)));
        }
    }
}

/// Writes one of the game's own files, unless a later release has written it.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
    let head = files::decode(head).unwrap_or_default();
    if document::heading(&head).is_some_and(|(_, version)| version > document::VERSION) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)?
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(UNFINISHED))
    {
        let age = entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
    files::write_atomically(path, text.as_bytes())
}

/// Reads one of the game's own files. A damaged one is set aside, so that play can go on and
/// nothing of it is lost.
pub fn load<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, Fault>,
    notify: &dyn Fn(Message),
) -> Option<T> {
    if !path.exists() {
        return None;
    }
    let name = files::name_of(path);
    match files::read_plain_file(path, SAVE_LIMIT).map_err(Fault::from).and_then(|text| read(&text)) {
        Ok(value) => return Some(value),
        Err(Fault::Newer(_)) => notify(msg!(text::LEFT_NEWER, name)),
        Err(Fault::Damaged(cause)) => {
            let aside = (1..)
                .map(|number| path.with_file_name(format!("{name}.damaged-{number}")))
                .find(|aside| !aside.exists())?;
            match fs::rename(path, &aside) {
                Ok(()) => notify(msg!(text::SET_ASIDE, files::name_of(&aside), cause)),
                Err(_) => notify(files::in_file(path, cause)),
            }
        }
    }
    None
}
