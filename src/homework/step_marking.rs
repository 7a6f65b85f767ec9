//! Running a pupil's code again on the key's step, and the points that it earns.

use super::hand_in::{HandIn, UnmarkedCode};
use super::key::{HomeworkKey, Levels};
use super::replay::{Attempt, FULL_POINTS};
use crate::course::Step;
use crate::host::{Runner, Worker};
use crate::judge::steps::{checks_of, require_python};
use crate::judge::{Checks, judge_code};
use crate::puzzles::SolveControl;
use crate::text::{Message, gradebook, judge};
use std::sync::Arc;

/// Why marking has run no code. The teacher may allow it all the same.
pub fn unconfined() -> Message {
    Message::from(judge::NO_SANDBOX).then(gradebook::MARK_IN_PAGE)
}

pub struct StepMarker<'a> {
    /// For each task that is a step.
    checks: Vec<Option<Box<dyn Checks>>>,
    runner: &'a dyn Runner,
    control: &'a SolveControl,
}

impl<'a> StepMarker<'a> {
    /// `None` if the homework has no step. Without a Python it fails, so that nobody gets no points for that.
    pub fn new(
        key: &HomeworkKey,
        may_run_unconfined: bool,
        worker: &Worker<'a>,
    ) -> Result<Option<Self>, Message> {
        if !key.has_steps() {
            return Ok(None);
        }
        let runner = worker.runner;
        if !may_run_unconfined && !runner.is_sandboxed() {
            return Err(unconfined());
        }
        require_python(worker)?;
        let mut checks = Vec::new();
        for task in &key.tasks {
            checks.push(match &task.levels {
                Levels::Step(files) => Some(checks_of(&Step::read(files.as_ref().clone())?)?),
                _ => None,
            });
        }
        Ok(Some(StepMarker { checks, runner, control: worker.control }))
    }

    /// Makes attempts of the file's programs. Half of the checks earn one point.
    pub fn mark(&self, hand_in: &mut HandIn) -> Result<(), Message> {
        for UnmarkedCode { task, code, hints } in std::mem::take(&mut hand_in.programs) {
            let best = &mut hand_in.attempts[task];
            let Some(checks) = &self.checks[task] else { continue };
            if best.as_ref().is_some_and(|best| best.points == FULL_POINTS) {
                continue;
            }
            let report = judge_code(&**checks, &code, self.runner, self.control, &|| ())?;
            let points = match report.passed() {
                _ if report.is_sound() => FULL_POINTS,
                passed @ 1.. if 2 * passed >= report.total() => FULL_POINTS - 1,
                _ => 0,
            };
            let attempt = Attempt {
                moves: code,
                length: report.passed(),
                points,
                report: Some(Arc::new(report)),
                hints,
            };
            if attempt.is_better_than(best.as_ref()) {
                *best = Some(attempt);
            }
        }
        Ok(())
    }
}
