//! A browser's tab, without the browser: it does what the page's script would.

use quadrille::gfx::{Rect, pt};
use quadrille::web::{
    BrowserRunner, Effect, Event, FileMap, Game, JobId, KeyEvent, Setup, WriteFailure, answer_job,
};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

type Contents = RefCell<BTreeMap<String, Vec<u8>>>;

/// What all tabs share, and what lasts.
#[derive(Default)]
pub struct LocalStorage {
    pub contents: Contents,
    pub failure: Cell<Option<WriteFailure>>,
}

#[derive(Default)]
pub struct Files {
    kept: Rc<LocalStorage>,
    in_memory: Contents,
}

impl Files {
    fn contents(&self, path: &str) -> &Contents {
        if path.starts_with("/quadrille/") { &self.kept.contents } else { &self.in_memory }
    }
}

impl FileMap for Files {
    fn paths(&self) -> Vec<String> {
        self.kept.contents.borrow().keys().chain(self.in_memory.borrow().keys()).cloned().collect()
    }

    fn size(&self, path: &str) -> Option<usize> {
        self.contents(path).borrow().get(path).map(Vec::len)
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.contents(path).borrow().get(path).cloned()
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), WriteFailure> {
        self.kept.failure.get().filter(|_| path.starts_with("/quadrille/")).map_or(Ok(()), Err)?;
        self.contents(path).borrow_mut().insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, path: &str) {
        self.contents(path).borrow_mut().remove(path);
    }
}

pub struct Tab {
    pub game: Game,
    pub files: Rc<Files>,
    pub now: u64,
    /// All but those about jobs and texts.
    pub effects: Vec<Effect>,
    pub jobs: Vec<(JobId, usize, String)>,
    pub deadline: Option<u64>,
    texts: Vec<(String, [i32; 4])>,
}

pub fn key_event(key: &str) -> KeyEvent {
    KeyEvent { key: key.into(), ..KeyEvent::default() }
}

impl Tab {
    pub fn open(kept: &Rc<LocalStorage>) -> Tab {
        Tab::with(kept, &Setup::default())
    }

    pub fn with(kept: &Rc<LocalStorage>, setup: &Setup) -> Tab {
        let files = Rc::new(Files { kept: kept.clone(), ..Files::default() });
        let game = Game::new(setup, files.clone());
        let mut tab =
            Tab { game, files, now: 0, effects: vec![], jobs: vec![], deadline: None, texts: vec![] };
        tab.send(Event::Resize { width: 640, height: 480, fingertip: None });
        tab
    }

    pub fn send(&mut self, event: Event) -> &mut Tab {
        let answer = self.game.handle(event, self.now);
        self.deadline = answer.deadline;
        for effect in answer.effects {
            match effect {
                Effect::StartJob { id, codec, request } => self.jobs.push((id, codec, request)),
                Effect::CancelJob(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Screen { texts, controls } => self.texts = [texts, controls].concat(),
                effect => self.effects.push(effect),
            }
        }
        self
    }

    /// As a worker would: with a copy of the files in memory, and without the local storage.
    pub fn run_job(&mut self) -> &mut Tab {
        let (id, codec, request) = self.jobs.remove(0);
        let own = Rc::new(Files { in_memory: self.files.in_memory.clone(), ..Files::default() });
        let reply = answer_job(codec, &request, own.clone(), &BrowserRunner::IDLE, |_| ());
        let mut written = own.in_memory.take();
        written.retain(|path, bytes| self.files.read(path).as_ref() != Some(bytes));
        self.files.in_memory.borrow_mut().extend(written.clone());
        self.send(Event::JobEnded { id, reply, written: written.into_keys().collect() })
    }

    /// Jobs take no time.
    pub fn wait(&mut self, millis: u64) -> &mut Tab {
        let end = self.now + millis;
        while self.now < end || !self.jobs.is_empty() {
            if self.jobs.is_empty() {
                self.now = self.deadline.unwrap_or(end).clamp(self.now + 1, end);
                self.send(Event::Tick);
            } else {
                self.run_job();
            }
        }
        self
    }

    pub fn key(&mut self, key: &str) -> &mut Tab {
        self.send(Event::Key(key_event(key)))
    }

    pub fn ctrl(&mut self, key: &str) -> &mut Tab {
        self.send(Event::Key(KeyEvent { ctrl: true, ..key_event(key) }))
    }

    pub fn write(&mut self, text: &str) -> &mut Tab {
        self.send(Event::Text { text: text.into(), repeat: false })
    }

    pub fn follow_link(&mut self, level: &str) -> &mut Tab {
        self.send(Event::Link { level: level.into(), puzzle: Some("knight".into()) })
    }

    pub fn open_file(&mut self, path: &str, bytes: &[u8]) -> &mut Tab {
        self.files.write(path, bytes).unwrap();
        self.send(Event::Opened(vec![path.into()]))
    }

    pub fn words(&mut self) -> String {
        self.send(Event::Describe).texts.iter().map(|(text, _)| &**text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Tab {
        assert!(self.words().contains(text), "no {text:?} in: {}", self.words());
        self
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Tab {
        let &(_, [x, y, w, h]) =
            self.wait(500).shows(label).texts.iter().rfind(|(text, _)| text == label).unwrap();
        let at = Rect::at(pt(x, y), w, h).centre();
        self.send(Event::Press(at.x, at.y)).send(Event::Release).send(Event::Leave)
    }

    /// The names and contents of all downloads so far.
    pub fn downloads(&self) -> Vec<(String, Vec<u8>)> {
        let download = |effect: &Effect| match effect {
            Effect::Download(path) => Some((path.rsplit('/').next()?.to_owned(), self.files.read(path)?)),
            _ => None,
        };
        self.effects.iter().filter_map(download).collect()
    }
}
