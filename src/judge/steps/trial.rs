//! Running and checking the code in the game's editor.

use super::checks::checks_of;
use super::goal::{Goal, Shown};
use crate::course::{Halt, Reading, Recording, Step, StepFiles};
use crate::host::{CODE_FILE, EMPTY_PROGRAM, Ending, Job, Limits, RunInput, RunOutput, Worker};
use crate::judge::case::Grade;
use crate::judge::class::judge_code;
use crate::judge::report::ProgramReport;
use crate::judge::run::{Overread, Run};
use crate::msg;
use crate::render::drawing;
use crate::text::{Message, course};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Room for the log, which holds more than what is printed.
const LOG_KIB: u32 = 20 << 10;
/// Recording each line is slow, and ends by itself before this.
const RECORDING_SECONDS: u32 = 15;

/// A run that goes the same way each time that it is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeRun {
    pub code: String,
    pub input: String,
    /// Whether the program stops for more at the end of the input, which the pupil then types.
    pub may_wait: bool,
    /// For `random`.
    pub seed: u64,
}

impl CodeRun {
    fn record(&self, has_each_line: bool, worker: &Worker) -> Result<RunOutput, Message> {
        let seconds = if has_each_line { RECORDING_SECONDS } else { Limits::PROGRAM.seconds };
        let limits = Limits { seconds, output_kib: LOG_KIB, ..Limits::PROGRAM };
        // A string of JSON is one of Python too.
        let literal = serde_json::Value::from(self.code.as_str());
        let main = format!("import quadrille_record\nquadrille_record.run({literal})\n");
        let arguments = vec![
            if has_each_line { "lines" } else { "prints" }.to_owned(),
            if self.may_wait { "wait" } else { "end" }.to_owned(),
            self.seed.to_string(),
            Limits::PROGRAM.output_bytes().to_string(),
        ];
        let input = RunInput { arguments, stdin: self.input.clone(), files: Vec::new() };
        worker.runner.prepare_code(&main, limits, worker.control)?.run(&input, worker.control)
    }
}

/// The advice for a usual mistake tells how to mend it, which a test must not.
fn read_step(files: StepFiles, gives_advice: bool) -> Result<Step, Message> {
    let mut step = Step::read(files)?;
    if !gives_advice {
        for check in &mut step.checks {
            check.advice = None;
            check.cases.iter_mut().for_each(|case| case.mistakes.clear());
        }
    }
    Ok(step)
}

/// Finds out whether there is a Python, and has it ready for the first run.
#[derive(Serialize, Deserialize)]
pub struct StartPython;

impl Job for StartPython {
    type Reply = Result<(), Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        require_python(worker)
    }
}

/// Fails with how to get one.
pub fn require_python(worker: &Worker) -> Result<(), Message> {
    let program = worker.runner.prepare_code(EMPTY_PROGRAM, Limits::PROGRAM, worker.control)?;
    program.run(&RunInput::default(), worker.control).map(|_| ())
}

/// Records each line, for stepping. It is slow, so the board first plays a [`TryCode`].
#[derive(Serialize, Deserialize)]
pub struct RecordLines(pub CodeRun);

impl Job for RecordLines {
    /// The log.
    type Reply = Result<String, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        Ok(String::from_utf8_lossy(&self.0.record(true, worker)?.stdout).into_owned())
    }
}

/// Runs the code on one input at nearly full speed, recording only the lines that print.
#[derive(Serialize, Deserialize)]
pub struct TryCode {
    pub step: StepFiles,
    pub gives_advice: bool,
    pub run: CodeRun,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// For a line to be typed.
    Waiting,
    /// It has ended well, on an input whose answer is not known.
    Ended,
    Right,
    /// With the line to look at.
    Wrong(Message, Option<usize>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub log: String,
    pub reading: Reading,
    pub outcome: Outcome,
}

/// The innermost of the pupil's lines in Python's report.
fn line_of_error(errors: &str) -> Option<usize> {
    let (_, after) = errors.rsplit_once(&format!("{CODE_FILE}\", line "))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The line that printed or drew the value or move with that index.
fn line_that_showed(
    index: usize,
    goal: &Goal,
    recording: &Recording,
    whole: Shown,
    reading: Reading,
) -> Option<usize> {
    let moments: Vec<usize> = (0..=recording.last()).collect();
    let first = moments.partition_point(|&moment| {
        let (_, drawing) = drawing::split_off(recording.errors(moment).to_owned());
        goal.count(Shown { output: recording.printed(moment), drawing: drawing.as_ref() }, whole, reading)
            <= index
    });
    recording.line(first.min(recording.last()))
}

fn outcome(goal: &Goal, recording: &Recording, mut run: Run, reading: Reading) -> Outcome {
    let grade = goal.grade(Shown { output: &run.output, drawing: run.drawing() }, reading);
    if run.overread == Overread::AtEnd && grade.as_ref().is_some_and(|grade| !grade.is_answer()) {
        run.overread = Overread::ForMore;
    }
    let shown = Shown { output: &run.output, drawing: run.drawing() };
    let is_judged = grade.is_some();
    let Some(cause) = grade.unwrap_or(Grade::Right).cause_of_failure(&run) else {
        return if is_judged { Outcome::Right } else { Outcome::Ended };
    };
    let bad = if run.has_ended_harmlessly() { goal.first_bad(shown, reading) } else { None };
    let printing_line =
        bad.as_ref().and_then(|(index, _)| line_that_showed(*index, goal, recording, shown, reading));
    let cause = match (bad, printing_line) {
        (Some((index, Some(why))), Some(line)) => {
            cause.then(msg!(course::LOST_AT_LINE, index + 1, line)).then(why)
        }
        (_, Some(line)) => cause.then(msg!(course::FROM_LINE, line)),
        _ => cause,
    };
    let words = match goal.advice(shown, &run.errors) {
        Some(advice) => cause.then_line(advice),
        None => cause,
    };
    Outcome::Wrong(words, printing_line.or_else(|| line_of_error(&run.errors)))
}

impl Job for TryCode {
    type Reply = Result<Trial, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let goal = Goal::of_any_input(&read_step(self.step, self.gives_advice)?, &self.run.input);
        let RunOutput { stdout, stderr, ending } = self.run.record(false, worker)?;
        let log = String::from_utf8_lossy(&stdout).into_owned();
        let recording = Recording::read(log.clone());
        let ending = match (recording.halt, ending) {
            (Some(Halt::Waiting), _) => {
                return Ok(Trial { log, reading: Reading::Whole, outcome: Outcome::Waiting });
            }
            (Some(Halt::Flood), _) | (_, Ending::OutputLimit(_)) => {
                Ending::OutputLimit(Limits::PROGRAM.output_kib)
            }
            (_, ending) => ending,
        };
        let printed = recording.printed(recording.last());
        let stderr = [recording.errors(recording.last()).as_bytes(), &stderr].concat();
        let run = Run::new(RunInput::default(), RunOutput { stdout: printed.into(), stderr, ending });
        let reading = match run.has_reached_limit() {
            true => Reading::Whole,
            false => goal.best_reading(Shown { output: &run.output, drawing: run.drawing() }),
        };
        Ok(Trial { outcome: outcome(&goal, &recording, run, reading), log, reading })
    }
}

/// Runs all the step's checks.
#[derive(Serialize, Deserialize)]
pub struct CheckCode {
    pub step: StepFiles,
    pub gives_advice: bool,
    pub code: String,
}

impl Job for CheckCode {
    type Reply = Result<ProgramReport, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let checks = checks_of(&read_step(self.step, self.gives_advice)?)?;
        let control = worker.control;
        let all = checks.inputs().len() as u64;
        let runs = AtomicU64::new(1);
        let on_run = || control.report(all.min(runs.fetch_add(1, Relaxed)), all);
        judge_code(&*checks, &self.code, worker.runner, control, &on_run)
    }
}
