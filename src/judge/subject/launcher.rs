//! Starting the program that is being judged.

use crate::host::{NotRunnable, RunInput, RunOutput, Runnable};
use crate::judge::run::{Run, why_not_runnable};
use crate::puzzles::SolveControl;
use crate::text::{Message, input};

/// A run, or why there was none.
pub type Attempt = Result<Run, Message>;

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub program: &'a Result<Box<dyn Runnable>, NotRunnable>,
    pub control: &'a SolveControl,
    /// Is told of each run.
    pub on_run: &'a (dyn Fn() + Sync),
}

impl Launcher<'_> {
    pub fn run(&self, input: &RunInput) -> Result<RunOutput, Message> {
        let program = self.program.as_ref().map_err(why_not_runnable)?;
        if self.control.is_cancelled() {
            return Err(input::CANCELLED.into());
        }
        let output = program.run(input, self.control)?;
        (self.on_run)();
        Ok(output)
    }
}

pub fn has_hung(attempt: &Attempt) -> bool {
    attempt.as_ref().is_ok_and(Run::has_hung)
}
