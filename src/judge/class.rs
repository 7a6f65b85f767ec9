//! Judging many programs at once.

use super::assignment::Assignment;
use super::case::Setup;
use super::checks::Checks;
use super::level_checks::LevelChecks;
use super::report::{CheckResult, ProgramReport};
use super::run::abridge;
use super::subject::{Notes, Subject};
use crate::host::{CODE_FILE, Limits, NotRunnable, Program, Runner};
use crate::puzzles::{PuzzleKind, SolveControl};
use crate::text::{Message, input};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The checks on these setups, or the built-in ones if there are none.
pub fn checks_for(
    puzzle: PuzzleKind,
    setups: Vec<Setup>,
    control: &SolveControl,
) -> Result<Box<dyn Checks>, Message> {
    with_puzzle!(puzzle, P => match P::own_checks(&setups) {
        Some(checks) => checks,
        None => Ok(Box::new(LevelChecks::<P>::new(setups, control)?)),
    })
}

/// A report for each program, in their order. It fails only if it is cancelled.
///
/// The cores share the programs of a class, so that a hang holds up one of them once. They share
/// the runs of a single program.
pub fn judge_programs(
    checks: &dyn Checks,
    programs: &[Program],
    runner: &dyn Runner,
    control: &SolveControl,
) -> Result<Vec<ProgramReport>, Message> {
    let reports: Vec<OnceLock<ProgramReport>> = programs.iter().map(|_| OnceLock::new()).collect();
    let share = checks.inputs().len();
    let done = AtomicUsize::new(0);
    let advance = |runs: usize| {
        control.report((done.fetch_add(runs, Relaxed) + runs) as u64, (share * programs.len()) as u64);
    };
    let judge = |index: usize, parallel: Option<&dyn Runner>| {
        if control.is_cancelled() {
            return;
        }
        // A faulty program has fewer runs than its share of the progress, or more.
        let runs = AtomicUsize::new(0);
        let on_run = || advance(usize::from(runs.fetch_add(1, Relaxed) < share));
        let program = runner.prepare(&programs[index], control);
        let mut subject = Subject::new(&program, control, parallel, &on_run);
        let checks = checks.results(&mut subject);
        advance(share.saturating_sub(runs.load(Relaxed)));
        let _ =
            reports[index].set(report(&programs[index].name, checks, subject.notes, program.as_ref().err()));
    };
    match programs {
        [_] => judge(0, Some(runner)),
        _ => runner.for_each_in_parallel(programs.len(), &|index| judge(index, None)),
    }
    match control.is_cancelled() {
        true => Err(input::CANCELLED.into()),
        false => Ok(reports.into_iter().filter_map(OnceLock::into_inner).collect()),
    }
}

/// The report on a Python program that lies in no file. An error is not the program's fault.
pub fn judge_code(
    checks: &dyn Checks,
    code: &str,
    runner: &dyn Runner,
    control: &SolveControl,
    on_run: &(dyn Fn() + Sync),
) -> Result<ProgramReport, Message> {
    let program = Ok(runner.prepare_code(code, Limits::PROGRAM, control)?);
    let mut subject = Subject::new(&program, control, Some(runner), on_run);
    let results = checks.results(&mut subject);
    match control.is_cancelled() {
        true => Err(input::CANCELLED.into()),
        false => Ok(report(CODE_FILE, results, subject.notes, None)),
    }
}

/// Every check fails for this cause.
pub fn report_on_nothing(checks: &dyn Checks, cause: Message) -> ProgramReport {
    let nothing = Err(cause.into());
    let control = SolveControl::default();
    let mut subject = Subject::new(&nothing, &control, None, &|| ());
    report("", checks.results(&mut subject), subject.notes, None)
}

/// A program that has shown nothing but in its window gets no score.
fn report(
    name: &str,
    checks: Vec<CheckResult>,
    notes: Notes,
    refusal: Option<&NotRunnable>,
) -> ProgramReport {
    let needs_teacher =
        notes.has_window || refusal.is_some_and(|refusal| refusal.needs_window || refusal.is_foreign);
    let is_by_hand = needs_teacher && !notes.has_answer && checks.iter().all(|check| !check.is_passed);
    ProgramReport {
        program: name.to_owned(),
        checks: if is_by_hand { Vec::new() } else { checks },
        compiler_output: refusal.map(|refusal| abridge(&refusal.compiler_output)).unwrap_or_default(),
        drawing: notes.drawing,
        not_run: refusal.filter(|refusal| refusal.is_foreign).map(|refusal| refusal.cause.clone()),
    }
}
