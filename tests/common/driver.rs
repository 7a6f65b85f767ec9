//! Drives the real screens without a display, on a clock of its own.

use quadrille::gfx::{Pt, Rect};
use quadrille::puzzles::{Direction, PuzzleKind};
use quadrille::screens::{App, Input, Key, Opening, Request};
use quadrille::store::Folders;
use quadrille::text::{Lang, Languages};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub struct Driver {
    pub app: App,
    pub now: u64,
    pub clipboard: String,
    pub has_quit: bool,
}

pub fn working_folder(home: &Path) -> PathBuf {
    let folder = home.join("work");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

impl Driver {
    /// Everything that the app reads and writes is under `home`.
    pub fn start(home: &Path, is_fresh: bool, lang: Lang) -> Driver {
        let working = working_folder(home);
        let folders = Folders {
            data: home.join("data"),
            config: home.join("config"),
            fence: Some(working.clone()),
            working,
        };
        let mut driver = Driver {
            app: App::new(
                folders,
                is_fresh,
                Some(lang),
                (Languages::built_in(), Lang::ENGLISH),
                1,
                Arc::new(|| ()),
            ),
            now: 0,
            clipboard: String::new(),
            has_quit: false,
        };
        driver.send(Input::Tick);
        driver
    }

    pub fn new(home: &Path) -> Driver {
        Driver::start(home, false, Lang::ENGLISH)
    }

    pub fn send(&mut self, input: Input) -> &mut Driver {
        self.app.handle(input, self.now);
        for request in self.app.take_requests() {
            match request {
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => _ = self.send(Input::Paste(self.clipboard.clone())),
                Request::Quit => self.has_quit = true,
                Request::Sound(_) => {}
            }
        }
        self
    }

    pub fn open(&mut self, kind: PuzzleKind, level: &str) -> &mut Driver {
        self.app.start_with(Opening::level(kind, level.to_owned(), None).unwrap());
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Driver {
        self.send(Input::press(key))
    }

    pub fn ctrl(&mut self, letter: char) -> &mut Driver {
        self.key(Key::Ctrl(letter))
    }

    /// Presses an arrow key for each of the letters `UDLR`.
    pub fn arrows(&mut self, letters: &str) -> &mut Driver {
        letters
            .chars()
            .fold(self, |driver, letter| driver.key(Key::Arrow(Direction::from_letter(letter).unwrap())))
    }

    pub fn write(&mut self, text: &str) -> &mut Driver {
        text.chars().fold(self, |driver, c| driver.send(Input::Text(c)))
    }

    /// Types a line and presses Enter.
    pub fn enter(&mut self, text: &str) -> &mut Driver {
        self.write(text).key(Key::Enter)
    }

    pub fn click(&mut self, at: Pt) -> &mut Driver {
        self.send(Input::Click(at)).send(Input::Release).send(Input::Hover(None))
    }

    /// Where a text was drawn last.
    pub fn place_of(&mut self, text: &str) -> Rect {
        let found =
            self.app.picture().texts().filter(|(_, drawn)| *drawn == text).last().map(|(place, _)| place);
        found.unwrap_or_else(|| panic!("no {text:?} in: {}", self.words()))
    }

    pub fn press(&mut self, label: &str) -> &mut Driver {
        let place = self.place_of(label);
        self.click(place.centre())
    }

    /// Lets time pass, with a tick at every deadline.
    pub fn wait(&mut self, millis: u64) -> &mut Driver {
        let end = self.now + millis;
        while self.now < end {
            self.now = self.app.deadline().unwrap_or(end).clamp(self.now + 1, end);
            self.send(Input::Tick);
        }
        self
    }

    /// Goes on until `is_done`, giving other threads real time too.
    pub fn until(&mut self, what: &str, is_done: impl Fn(&mut Driver) -> bool) -> &mut Driver {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < Duration::from_secs(120), "never {what}: {}", self.words());
            std::thread::sleep(Duration::from_micros(200));
            self.wait(50);
        }
        self
    }

    /// Goes on until nothing moves and nothing is being worked out.
    pub fn rest(&mut self) -> &mut Driver {
        self.until("at rest", |driver| driver.app.deadline().is_none())
    }

    /// Everything that is written on the screen.
    pub fn words(&mut self) -> String {
        self.app.picture().texts().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }

    pub fn sees(&mut self, text: &str) -> &mut Driver {
        self.until(&format!("shows {text:?}"), |driver| driver.words().contains(text))
    }

    /// The shown game's moves, and how many of them are before the cursor.
    pub fn moves(&self) -> (String, usize) {
        let save = self.app.save_of(self.app.showing());
        let lines: Vec<&str> = save.lines().collect();
        let at = lines.iter().position(|line| line.starts_with("at: ")).unwrap();
        (lines[at - 1]["moves:".len()..].trim().to_owned(), lines[at]["at: ".len()..].parse().unwrap())
    }

    #[track_caller]
    pub fn has_played(&mut self, moves: &str, cursor: usize) -> &mut Driver {
        assert_eq!(self.moves(), (moves.to_owned(), cursor));
        self
    }
}
