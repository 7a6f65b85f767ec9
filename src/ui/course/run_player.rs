//! A recorded run, played on the board or stepped through.

use crate::course::{Reading, Recording, places_in};
use crate::gfx::{Picture, Rect};
use crate::host::Millis;
use crate::judge::Scene;
use crate::judge::steps::{Goal, Outcome, Shown, Trial};
use crate::render::drawing::{self, Drawing};
use crate::render::sketch::{Progress, Watched};
use crate::store::settings::Speed;
use crate::ui::answers::Control;
use crate::ui::frame_info::LONGEST_GAP;

/// A long run is played faster, so that it takes about this long. A search is worth watching for longer.
const LONGEST_PLAY: f32 = 6_000.0;
const LONGEST_SEARCH: f32 = 60_000.0;
/// Of the time of one move, for a moment that makes none.
const PAUSE: f32 = 0.4;

pub struct RunPlayer {
    pub recording: Recording,
    /// Whether that has each line, and not only those that print.
    pub has_each_line: bool,
    pub outcome: Outcome,
    goal: Goal,
    reading: Reading,
    scene: Scene,
    /// How many moves or values the scene has.
    length: usize,
    pub at: usize,
    /// How many of them are due at that moment, and how many the board shows so far.
    due: usize,
    shown: f32,
    drawing: Option<Drawing>,
    /// The moments at which playing stops to show something, in order.
    stops: Vec<usize>,
    watched: Option<String>,
    is_playing: bool,
    /// While anything moves, the time of the last update.
    clock: Option<Millis>,
    /// What is left of the wait at a moment, in moves.
    pause: f32,
}

fn drawing_in(errors: &str) -> Option<Drawing> {
    drawing::split_off(errors.to_owned()).1
}

impl RunPlayer {
    /// It stands before the first line.
    pub fn new(Trial { log, reading, outcome }: Trial, goal: Goal, watched: Option<String>) -> RunPlayer {
        let recording = Recording::read(log);
        let drawing = drawing_in(recording.errors(recording.last()));
        let whole = Shown { output: recording.printed(recording.last()), drawing: drawing.as_ref() };
        let mut player = RunPlayer {
            scene: goal.scene(whole, reading),
            length: goal.count(whole, whole, reading),
            recording,
            has_each_line: false,
            outcome,
            goal,
            reading,
            at: 0,
            due: 0,
            shown: 0.0,
            drawing: None,
            stops: Vec::new(),
            watched: None,
            is_playing: false,
            clock: None,
            pause: 0.0,
        };
        player.watch(watched);
        player
    }

    /// Takes up the recording of each line, at the same place in the run.
    pub fn refine(&mut self, log: String) {
        self.has_each_line = true;
        if let Some(lines) = Recording::read(log).continued_by(&self.recording) {
            let was_at_end = self.at == self.recording.last() && (self.at > 0 || self.is_playing);
            self.at = if was_at_end { lines.last() } else { lines.moment_like(&self.recording, self.at) };
            self.recording = lines;
            self.watch(self.watched.clone());
        }
    }

    pub fn watched(&self) -> Option<&str> {
        self.watched.as_deref()
    }

    pub fn watch(&mut self, name: Option<String>) {
        let recording = &self.recording;
        self.stops = (1..=recording.last()).filter(|&moment| recording.shows_something(moment)).collect();
        self.stops.extend(name.iter().flat_map(|name| recording.changes_of(name)));
        self.stops.sort_unstable();
        self.stops.dedup();
        self.watched = name;
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_moving(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether all of the run has been shown.
    pub fn is_over(&self) -> bool {
        self.at == self.recording.last() && !self.is_moving()
    }

    fn go_to(&mut self, moment: usize) {
        let recording = &self.recording;
        let moment = moment.min(recording.last());
        let before = std::mem::replace(&mut self.at, moment);
        let has_drawn = recording.errors(moment).len() != recording.errors(before).len();
        if has_drawn {
            self.drawing = drawing_in(recording.errors(moment));
        }
        if has_drawn || recording.printed(moment).len() != recording.printed(before).len() {
            let beginning = Shown { output: recording.printed(moment), drawing: self.drawing.as_ref() };
            let whole = Shown::printed(recording.printed(recording.last()));
            self.due = self.goal.count(beginning, whole, self.reading).min(self.length);
        }
        self.shown = self.shown.min(self.due as f32);
    }

    pub fn act(&mut self, control: Control, now: Millis) {
        let was_playing = std::mem::take(&mut self.is_playing);
        let was_over = self.is_over();
        // Input is never dropped: the board catches up.
        self.shown = self.due as f32;
        self.pause = 0.0;
        match control {
            Control::Play if was_playing => {}
            Control::Play if !was_over => self.is_playing = true,
            Control::Play => {
                self.go_to(0);
                self.is_playing = true;
            }
            Control::Again => self.go_to(0),
            Control::Step => self.go_to(self.at + 1),
            Control::StepBack => self.go_to(self.at.saturating_sub(1)),
            Control::End => {
                self.go_to(usize::MAX);
                self.shown = self.due as f32;
            }
        }
        self.clock = (self.is_playing || self.shown < self.due as f32).then_some(now);
    }

    pub fn update(&mut self, speed: Speed, now: Millis) {
        let Some(before) = self.clock.replace(now) else { return self.clock = None };
        let longest = if self.watched.is_some() { LONGEST_SEARCH } else { LONGEST_PLAY };
        let usual = speed.pick([1000, 600, 350, 200, 80]) as f32;
        let move_time = usual.min(longest / self.length.max(self.stops.len()).max(1) as f32);
        let passed = (now - before).min(LONGEST_GAP) as f32 / move_time;
        self.shown = (self.shown + passed).min(self.due as f32);
        self.pause -= passed;
        if self.shown < self.due as f32 || self.pause > 0.0 {
            return;
        }
        if !self.is_playing || self.at == self.recording.last() {
            self.is_playing = false;
            self.clock = None;
            return;
        }
        let next = self.stops.partition_point(|&stop| stop <= self.at) + passed as usize;
        self.go_to(self.stops.get(next).copied().unwrap_or(usize::MAX));
        self.pause = PAUSE;
    }

    /// The watched variable's value, while it has one.
    pub fn watched_value(&self) -> Option<&str> {
        self.recording.value_of(self.watched.as_ref()?, self.at)
    }

    pub fn draw(&self, picture: &mut Picture, area: Rect) {
        let watched = self.watched_value().map_or_else(Watched::default, places_in);
        let drawing = self.drawing.as_ref().filter(|drawing| !drawing.is_empty());
        self.scene.draw(Progress { shown: self.shown, watched: &watched, drawing }, picture, area);
    }
}
