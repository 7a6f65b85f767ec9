//! Judging real programs: the model answers, the programs in `tests/programs`, and copies of them
//! with one thing changed.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod downloads;
mod endings;
mod gymnasts;
mod habits;
mod jobs;
mod marks;
mod solvers;
mod windows;

use crate::common::says::Says;
use quadrille::host::{Limits, Program};
use quadrille::judge::{CheckResult, ProgramReport, Search, checks_for, judge_programs};
use quadrille::native::{Disk, Mechanism, NativeRunner};
use quadrille::puzzles::{PuzzleKind, SolveControl};
use quadrille::text::Phrase;
use std::path::Path;

/// Pieces of a source, each with what replaces it.
type Changes<'a> = &'a [(&'a str, &'a str)];

fn program(path: &Path) -> Program {
    Search { puzzle: PuzzleKind::default(), path, command: None, class: None }
        .run(&Disk)
        .unwrap()
        .rows
        .remove(0)
        .programs
        .remove(0)
}

/// Writes a changed copy of one of the project's programs.
fn write_changed(original: &str, changes: Changes, copy: &Path) {
    let mut source = std::fs::read_to_string(common::project_path(original)).unwrap();
    for (old, new) in changes {
        assert!(source.contains(old), "{original} lacks {old}");
        source = source.replace(old, new);
    }
    std::fs::write(copy, source).unwrap();
}

fn judge_with(runner: &NativeRunner, puzzle: PuzzleKind, program: Program) -> ProgramReport {
    let control = SolveControl::default();
    let checks = checks_for(puzzle, Vec::new(), &control).unwrap();
    judge_programs(&*checks, &[program], runner, &control).unwrap().remove(0)
}

/// For programs that hang.
fn impatient_runner() -> NativeRunner {
    NativeRunner::new(Limits { seconds: 1, ..Limits::PROGRAM }, &Mechanism::ALL)
}

fn judge_changed_with(
    runner: &NativeRunner,
    puzzle: PuzzleKind,
    original: &str,
    changes: Changes,
) -> ProgramReport {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join(Path::new(original).file_name().unwrap());
    write_changed(original, changes, &copy);
    judge_with(runner, puzzle, program(&copy))
}

fn judge_changed(puzzle: PuzzleKind, original: &str, changes: Changes) -> ProgramReport {
    judge_changed_with(NativeRunner::shared(), puzzle, original, changes)
}

fn judge_source(puzzle: PuzzleKind, name: &str, source: &str) -> ProgramReport {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), source).unwrap();
    judge_with(NativeRunner::shared(), puzzle, program(&folder.path().join(name)))
}

fn judge(puzzle: PuzzleKind, path: &str) -> ProgramReport {
    judge_changed(puzzle, path, &[])
}

/// The required checks that a program has failed.
fn failures(report: &ProgramReport) -> Vec<&CheckResult> {
    report.checks.iter().filter(|check| check.is_required && !check.is_passed).collect()
}

fn described(checks: &[&CheckResult]) -> Vec<String> {
    checks.iter().map(|check| format!("{}: {}", check.name, check.detail)).collect()
}

#[track_caller]
fn assert_passes(report: &ProgramReport) {
    assert!(report.is_sound(), "{:#?}", described(&failures(report)));
}

#[track_caller]
fn assert_fails_for(report: &ProgramReport, cause: &Phrase) {
    let first = report.first_failure().expect("a failure");
    assert!(first.detail.says(cause), "not {}: {:#?}", cause.key, described(&failures(report)));
}

#[test]
fn the_model_answers_pass_every_check() {
    for puzzle in PuzzleKind::ALL {
        let report = judge(puzzle, &format!("examples/{}.py", puzzle.id()));
        assert_passes(&report);
        assert!(report.total() >= 5 && report.checks.iter().all(|check| check.is_passed));
    }
}
