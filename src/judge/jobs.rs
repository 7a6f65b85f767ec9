//! Judging in the background, for the window.

use super::assignment::Assignment;
use super::case::{Case, Grade};
use super::class::checks_for;
use super::entrants::Search;
use super::feedback;
use super::level_checks::LevelCase;
use super::results::{ClassResults, read_handed_out};
use super::run::{abridge, why_not_runnable};
use super::steps;
use super::subject::Subject;
use crate::course::{Step, StepFiles};
use crate::host::{Job, JobVisitor, Program, RunInput, Worker};
use crate::puzzles::reading::Answer;
use crate::puzzles::{Level, PuzzleKind, SolveControl, Verdict};
use crate::render::drawing::Drawing;
use crate::store::class::Class;
use crate::text::{Lang, Message, input};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use std::path::PathBuf;

pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    visitor.visit::<steps::StartPython>();
    visitor.visit::<steps::TryCode>();
    visitor.visit::<steps::RecordLines>();
    visitor.visit::<steps::CheckCode>();
    visitor.visit::<JudgePath>();
    visitor.visit::<WriteFeedback>();
    for kind in PuzzleKind::ALL {
        with_puzzle!(kind, P => visitor.visit::<RunOnLevel<P>>());
    }
}

/// Runs the built-in checks on one program, or on each in a folder or a ZIP.
#[derive(Clone, Serialize, Deserialize)]
pub struct JudgePath {
    pub puzzle: PuzzleKind,
    /// In place of the whole assignment.
    pub step: Option<StepFiles>,
    pub path: PathBuf,
    pub class: Option<Class>,
    /// Files and folders of code that pupils were given.
    pub handed_out: Vec<PathBuf>,
}

impl Job for JudgePath {
    type Reply = Result<ClassResults, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let runner = worker.runner;
        let storage = worker.storage;
        let search =
            Search { puzzle: self.puzzle, path: &self.path, command: None, class: self.class.as_ref() };
        let entrants = search.run(storage)?;
        let step = self.step.map(Step::read).transpose()?;
        let handed_out = read_handed_out(storage, &self.handed_out, step.as_ref())?;
        let checks = match &step {
            Some(step) => steps::checks_of(step)?,
            // Solving the built-in levels is quick, and is no part of the progress.
            None => checks_for(self.puzzle, Vec::new(), &SolveControl::default())?,
        };
        entrants.judge(&*checks, &handed_out, (storage, runner), worker.control)
    }
}

/// Writes a page for each pupil into a folder, which it makes.
#[derive(Serialize, Deserialize)]
pub struct WriteFeedback {
    pub puzzle: PuzzleKind,
    pub results: ClassResults,
    pub lang: Lang,
    pub folder: PathBuf,
}

impl Job for WriteFeedback {
    type Reply = Result<(), Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        feedback::write_pages(worker.storage, &self.folder, (&self.results, self.puzzle), self.lang)
    }
}

/// Runs one program on one level, from the level's start.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct RunOnLevel<P> {
    program: Program,
    level: Level,
    puzzle: PhantomData<P>,
}

impl<P: Assignment> RunOnLevel<P> {
    pub fn new(program: Program, level: Level) -> Self {
        RunOnLevel { program, level, puzzle: PhantomData }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRun<M> {
    pub input: RunInput,
    /// The answer in its output, or why none was found.
    pub answer: Result<Answer<M>, Message>,
    /// What it printed, without the middle of a long text.
    pub output: String,
    /// The same for its standard error, or for the compiler's output.
    pub errors: String,
    pub drawing: Option<Drawing>,
    /// What is wrong, unless the answer itself shows it. The answer may then be only as far as it got.
    pub failure: Option<Message>,
    /// False if it did not compile, or could not be started for another cause.
    pub has_started: bool,
    /// Whether the right answer is that there is no solution. To claim one is then a `failure`.
    pub is_impossible: bool,
}

/// Why there is no [`LevelRun`]. Neither is the program's fault.
#[derive(Debug, Serialize, Deserialize)]
pub enum Unrun {
    /// No program can be given this level.
    Unfit(Message),
    Failed(Message),
}

impl From<Message> for Unrun {
    fn from(cause: Message) -> Unrun {
        Unrun::Failed(cause)
    }
}

impl<P: Assignment> Job for RunOnLevel<P> {
    type Reply = Result<LevelRun<P::Move>, Unrun>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let start = P::from_level(&self.level)?;
        let input = start.input(&self.level).map_err(Unrun::Unfit)?;
        start.require_goal().and_then(|()| start.require_stated()).map_err(Unrun::Unfit)?;
        let program = worker.runner.prepare(&self.program, worker.control);
        if let Err(refusal) = &program {
            return Ok(LevelRun {
                input,
                answer: Err(refusal.cause.clone()),
                output: String::new(),
                errors: abridge(&refusal.compiler_output),
                drawing: None,
                failure: Some(why_not_runnable(refusal)),
                has_started: false,
                is_impossible: false,
            });
        }
        let is_impossible = P::expected_if_impossible().is_some()
            && matches!(start.solve(worker.control), Verdict::Impossible(_));
        let case = [LevelCase::new(start, input, is_impossible)];
        let scouts: &[usize] = if case[0].needs_no_work() { &[] } else { &[0] };
        let attempts = Subject::new(&program, worker.control, None, &|| ()).run_all(&[&case], scouts);
        let run = attempts.into_iter().flatten().next().unwrap_or_else(|| Err(input::CANCELLED.into()))?;
        let answer = case[0].start.answer(&run.output);
        let shown_fault = answer.is_ok().then(|| Grade::of(&answer).fault()).flatten();
        Ok(LevelRun {
            answer,
            output: abridge(&run.printed),
            errors: abridge(&run.errors),
            drawing: run.drawing().cloned(),
            failure: case[0].cause_of_failure(&run).filter(|cause| Some(cause) != shown_fault.as_ref()),
            input: run.input,
            has_started: true,
            is_impossible,
        })
    }
}
