//! The steps of the algorithm view in one line, to be walked either way: the algorithm's own, and
//! then the moves of the solution.

use super::schedule::{self, Rate};
use super::{Demo, Replay};
use crate::text::Message;
use crate::text::watch;

pub struct Timeline {
    pub demo: Box<dyn Demo>,
    /// How many steps the demo has taken.
    steps: u64,
    top_rate: Rate,
    /// What follows the demo's last step. It is kept when stepping back, since the end stays the same.
    solution: Option<Box<dyn Replay>>,
    pub is_solvers_solution: bool,
    is_replaying: bool,
}

impl Timeline {
    pub fn new(demo: Box<dyn Demo>) -> Timeline {
        let top_rate = schedule::top_rate(demo.steps_per_frame());
        Timeline { demo, steps: 0, top_rate, solution: None, is_solvers_solution: false, is_replaying: false }
    }

    fn has_search_ended(&self) -> bool {
        self.demo.is_finished() || self.steps >= schedule::step_limit(self.top_rate)
    }

    /// Whether the algorithm's last step is being shown.
    pub fn is_at_search_end(&self) -> bool {
        self.has_search_ended() && !self.is_replaying
    }

    pub fn needs_solver(&self) -> bool {
        self.has_search_ended() && self.solution.is_none()
    }

    pub fn use_solvers_solution(&mut self, moves: &str) {
        self.solution = self.demo.replay_written(moves);
        self.is_solvers_solution = true;
    }

    /// The replay, once it has begun.
    pub fn replay(&self) -> Option<&dyn Replay> {
        if self.is_replaying { self.solution.as_deref() } else { None }
    }

    pub fn replay_mut(&mut self) -> Option<&mut Box<dyn Replay>> {
        if self.is_replaying { self.solution.as_mut() } else { None }
    }

    pub fn can_step(&self) -> bool {
        self.replay().map_or(!self.needs_solver(), |replay| replay.played() < replay.length())
    }

    pub fn can_step_back(&self) -> bool {
        self.steps > 0
    }

    pub fn step(&mut self) {
        if let Some(replay) = self.replay_mut() {
            replay.step();
        } else if self.has_search_ended() {
            self.is_replaying = self.solution.is_some();
        } else {
            self.demo.step();
            self.steps += 1;
            if self.needs_solver() {
                self.solution = self.demo.replay();
            }
        }
    }

    pub fn step_back(&mut self) {
        if let Some(replay) = self.replay_mut().filter(|replay| replay.played() > 0) {
            replay.step_back();
        } else if !std::mem::take(&mut self.is_replaying) && self.can_step_back() {
            self.demo.step_back();
            self.steps -= 1;
        }
    }

    /// The default speed from here.
    pub fn scheduled_rate(&self) -> Rate {
        match self.replay() {
            Some(replay) => schedule::replay_rate(replay.length()),
            None => schedule::search_rate(self.steps, self.top_rate),
        }
    }

    /// The speed at which a frame's steps still fit into the frame.
    pub fn top_rate(&self) -> Rate {
        self.top_rate
    }

    /// The algorithm's last sentence stays during the replay of its own solution.
    pub fn explanation(&self) -> Message {
        if self.replay().is_some() && self.is_solvers_solution {
            watch::FOUND_BY_SOLVER.into()
        } else if self.has_search_ended() && !self.demo.is_finished() {
            self.demo.stop_explanation(self.steps)
        } else {
            self.demo.explanation()
        }
    }
}
