//! Drives the real screens without a display, on a clock of its own.

use quadrille::gfx::{Pt, Rect, pt};
use quadrille::host::Host;
use quadrille::profile::load::Loaded;
use quadrille::puzzles::{Direction, PuzzleKind};
use quadrille::text::{Lang, Phrase};
use quadrille::ui::{App, HostRequest, Input, Key, Options};
use std::rc::Rc;

pub struct Driver {
    pub app: App,
    pub now: u64,
    pub clipboard: String,
    pub has_quit: bool,
    /// Those that only a browser answers.
    pub requests: Vec<HostRequest>,
    /// Lets jobs get on, and says whether any has ended.
    run_jobs: Box<dyn Fn() -> bool>,
}

/// `until` gives up after this long, by the driver's clock.
const TIME_LIMIT: u64 = 3_600_000;

/// Of what stands between the arguments.
fn longest_part(phrase: &Phrase, lang: Lang) -> &'static str {
    phrase.get(lang).split(['{', '}', '\n']).max_by_key(|part| part.len()).unwrap().trim()
}

impl Driver {
    pub fn on(host: Rc<dyn Host>, options: Options, run_jobs: impl Fn() -> bool + 'static) -> Driver {
        Driver {
            app: App::new(host, options),
            now: 0,
            clipboard: String::new(),
            has_quit: false,
            requests: Vec::new(),
            run_jobs: Box::new(run_jobs),
        }
    }

    pub fn send(&mut self, input: Input) -> &mut Driver {
        self.app.handle(input, self.now);
        for request in self.app.take_requests() {
            match request {
                HostRequest::Copy(text) => self.clipboard = text,
                HostRequest::Paste => _ = self.send(Input::Paste(self.clipboard.clone())),
                HostRequest::Quit => self.has_quit = true,
                HostRequest::Sound(_) => {}
                other => self.requests.push(other),
            }
        }
        self
    }

    pub fn open(&mut self, kind: PuzzleKind, level: &str) -> &mut Driver {
        self.app.start_with(Loaded::level(kind, level, None).unwrap());
        self
    }

    /// As from the level chooser, so that a level which has been played resumes.
    pub fn choose(&mut self, kind: PuzzleKind, level: &str) -> &mut Driver {
        self.app.start_with(Loaded::level(kind, level, None).unwrap().resuming());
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

    /// Where the last control of that name is, or else where that text was drawn last.
    fn find(&mut self, name: &str) -> Option<Rect> {
        let picture = self.app.picture();
        let control = picture.targets().iter().rfind(|target| target.name == name).map(|target| target.shown);
        control.or_else(|| picture.texts().filter(|(_, text)| *text == name).last().map(|(place, _)| place))
    }

    /// Whether a control of that name is wholly in view.
    pub fn shows_whole(&mut self, name: &str) -> bool {
        self.app.picture().targets().iter().any(|target| target.name == name && target.shown == target.whole)
    }

    /// Turns the wheel, over a control if it does nothing elsewhere. Says whether that has moved anything.
    pub fn scroll(&mut self, notches: i32) -> bool {
        let look = |driver: &mut Driver| -> Vec<(Rect, String)> {
            let picture = driver.app.picture();
            let controls = picture.targets().iter().map(|target| (target.whole, &*target.name));
            picture.texts().chain(controls).map(|(place, text)| (place, text.to_owned())).collect()
        };
        let controls = self.app.picture().targets().iter().map(|target| Some(target.shown.centre()));
        let places: Vec<_> = [None].into_iter().chain(controls.step_by(3)).collect();
        let has_moved = places.into_iter().any(|place| {
            let before = look(self.send(Input::Hover(place)));
            look(self.send(Input::Wheel(pt(0, notches)))) != before
        });
        self.send(Input::Hover(None));
        has_moved
    }

    /// It scrolls there if need be.
    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Rect {
        for notches in [1, -1] {
            while self.find(name).is_none() && self.scroll(notches) {}
        }
        self.find(name).unwrap_or_else(|| panic!("no {name:?} in: {}", self.words()))
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Driver {
        let place = self.place_of(name);
        self.click(place.centre())
    }

    /// Scrolls until the phrase is in view.
    #[track_caller]
    pub fn find_phrase(&mut self, phrase: &Phrase) {
        let words = longest_part(phrase, self.app.lang());
        for notches in [1, -1] {
            while !self.shows(words) && self.scroll(notches) {}
        }
        assert!(self.shows(words), "no {}, {words:?}, in: {}", phrase.key, self.words());
    }

    /// A control counts even if it shows only its icon.
    fn shows(&mut self, text: &str) -> bool {
        self.app.picture().targets().iter().any(|target| target.name.contains(text))
            || self.words().contains(text)
    }

    /// The button with that phrase, in the window's language.
    #[track_caller]
    pub fn push(&mut self, phrase: &Phrase) -> &mut Driver {
        self.press(phrase.get(self.app.lang()))
    }

    /// Opens the menu, and presses one button after the other, with time for each page to be seen.
    #[track_caller]
    pub fn menu(&mut self, path: &[&Phrase]) -> &mut Driver {
        self.key(Key::Escape);
        for (index, phrase) in path.iter().enumerate() {
            self.wait(if index == 0 { 0 } else { 500 }).push(phrase);
        }
        self
    }

    /// Runs the jobs that wait, and those that come of them, with no time passing.
    pub fn finish_jobs(&mut self) -> &mut Driver {
        while (self.run_jobs)() {
            self.send(Input::Tick);
        }
        self
    }

    /// Lets time pass, with a tick at every deadline. Jobs take no time.
    pub fn wait(&mut self, millis: u64) -> &mut Driver {
        let end = self.now + millis;
        while self.finish_jobs().now < end {
            self.now = self.app.deadline().unwrap_or(end).clamp(self.now + 1, end);
            self.send(Input::Tick);
        }
        self
    }

    pub fn until(&mut self, what: &str, is_done: impl Fn(&mut Driver) -> bool) -> &mut Driver {
        let start = self.now;
        while !is_done(self) {
            assert!(self.now < start + TIME_LIMIT, "never {what}: {}", self.words());
            // With nothing due, only a job on another thread can still change anything.
            self.wait(if self.app.deadline().is_none() && self.now > start + 60_000 { 5000 } else { 50 });
        }
        self
    }

    /// Goes on until nothing moves and nothing is being worked out.
    pub fn rest(&mut self) -> &mut Driver {
        self.until("at rest", |driver| driver.finish_jobs().app.next_frame_at().is_none())
    }

    /// Everything that is written on the screen.
    pub fn words(&mut self) -> String {
        self.app.picture().texts().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn lacks(&mut self, phrase: &Phrase) -> &mut Driver {
        self.lacks_text(longest_part(phrase, self.app.lang()))
    }

    /// For what is no phrase, such as a name.
    #[track_caller]
    pub fn lacks_text(&mut self, text: &str) -> &mut Driver {
        assert!(!self.shows(text), "shows {text:?}: {}", self.words());
        self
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
