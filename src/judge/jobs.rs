//! Judging in the background, for the window.

use super::assignment::{Assignment, checks_for};
use super::case::{cause_of_failure, fault_in};
use super::class::judge_programs;
use super::feedback;
use super::programs::find_programs;
use super::report::ProgramReport;
use super::run::abridge;
use super::subject::{Subject, why_not_runnable};
use crate::host::{Job, JobVisitor, Program, RunInput, Runner, Worker};
use crate::puzzles::reading::Answer;
use crate::puzzles::{Level, PuzzleKind, SolveControl, Verdict};
use crate::store::files;
use crate::text::{Lang, Message, input, judge as text};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use std::path::PathBuf;

/// A browser has no runner. Knowing that in advance, the compiler leaves the judge out of the web page.
const IS_NEEDED: bool = !cfg!(target_family = "wasm");

pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    if !IS_NEEDED {
        return;
    }
    visitor.visit::<JudgePath>();
    visitor.visit::<WriteFeedback>();
    for kind in PuzzleKind::ALL {
        with_puzzle!(kind, P => visitor.visit::<RunOnLevel<P>>());
    }
}

fn runner<'a>(worker: &Worker<'a>) -> Result<&'a dyn Runner, Message> {
    worker.runner.filter(|_| IS_NEEDED).ok_or_else(|| text::CANNOT_RUN_HERE.into())
}

/// Runs the built-in checks on one program, or on each in a folder.
#[derive(Serialize, Deserialize)]
pub struct JudgePath {
    pub puzzle: PuzzleKind,
    pub path: PathBuf,
}

impl Job for JudgePath {
    type Reply = Result<Vec<ProgramReport>, Message>;

    fn run(self, worker: &Worker) -> Self::Reply {
        let (runner, programs) = (runner(worker)?, find_programs(worker.storage, &self.path, None)?);
        // Solving the built-in levels is quick, and is no part of the progress.
        let checks = checks_for(self.puzzle, Vec::new(), &SolveControl::default())?;
        judge_programs(&*checks, &programs, runner, worker.control)
    }
}

/// Writes a page for each report into a folder, which it makes.
#[derive(Serialize, Deserialize)]
pub struct WriteFeedback {
    pub puzzle: PuzzleKind,
    pub reports: Vec<ProgramReport>,
    pub lang: Lang,
    pub folder: PathBuf,
}

impl Job for WriteFeedback {
    type Reply = Result<(), Message>;

    fn run(self, &Worker { storage, control, .. }: &Worker) -> Self::Reply {
        let WriteFeedback { puzzle, reports, lang, folder } = self;
        storage.prepare_folder(&folder).map_err(|error| files::in_file(&folder, files::explain(&error)))?;
        let paths = feedback::page_paths(&folder, reports.iter().map(|report| report.program.as_str()));
        for ((report, path), done) in reports.iter().zip(&paths).zip(0..) {
            control.poll(done, paths.len() as u64).map_err(|_| input::CANCELLED)?;
            files::write_named(storage, path, feedback::to_html(report, puzzle, lang).as_bytes())?;
        }
        Ok(())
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
    /// A compile error, a crash, a limit or a false claim. The answer is then only as far as it got.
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
        start.require_goal().map_err(Unrun::Unfit)?;
        let program = runner(worker)?.prepare(&self.program, worker.control);
        if let Err(refusal) = &program {
            return Ok(LevelRun {
                input,
                answer: Err(refusal.cause.clone()),
                output: String::new(),
                errors: abridge(&refusal.compiler_output),
                failure: Some(why_not_runnable(refusal)),
                has_started: false,
                is_impossible: false,
            });
        }
        let subject = Subject { program: &program, control: worker.control, parallel: None, on_run: &|| () };
        let run = subject.run(&input)?;
        let answer = start.answer(&run.output);
        let unanswered = answer.is_err().then(|| start.why_unanswered(&run.output)).flatten();
        let may_be_impossible = P::expected_if_impossible().is_some() && fault_in(&answer).is_some();
        let verdict = (may_be_impossible || unanswered.is_some()).then(|| start.solve(worker.control));
        let is_impossible = matches!(verdict, Some(Verdict::Impossible(_)));
        let fault = match verdict {
            Some(Verdict::Impossible(_)) => start.fault_if_impossible(&run.output),
            Some(Verdict::Solved { .. }) => unanswered,
            _ => None,
        };
        Ok(LevelRun {
            input,
            answer,
            output: abridge(&run.output),
            errors: abridge(&run.errors),
            failure: cause_of_failure(&run, fault),
            has_started: true,
            is_impossible,
        })
    }
}
