//! Judging a class, beside running its programs bare on the same inputs and cores.

mod common;

use common::{medians, ratio, report, timed};
use quadrille::host::{Limits, RunInput, Runner};
use quadrille::judge::{ProgramReport, Search, checks_for};
use quadrille::native::{Disk, Mechanism, NativeRunner};
use quadrille::puzzles::{PuzzleKind, SolveControl};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const CLASS: usize = 30;

fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The interpreter itself, so that a version manager's script does not slow the baseline.
fn python() -> String {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(asked.expect("Python is installed").stdout).unwrap().trim().to_owned()
}

fn run_bare(python: &str, source: &Path, input: &RunInput) {
    let mut command = Command::new(python);
    command.arg(source).args(&input.arguments).env("PYTHONUTF8", "1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // Every input fits in a pipe, and a program need not read it.
    let _ = child.stdin.take().unwrap().write_all(input.stdin.as_bytes());
    assert!(child.wait_with_output().unwrap().status.success());
}

fn judge(puzzle: PuzzleKind, path: &Path, runner: &NativeRunner) -> Vec<ProgramReport> {
    let control = SolveControl::default();
    let checks = checks_for(puzzle, Vec::new(), &control).unwrap();
    let entrants = Search { puzzle, path, command: None, class: None }.run(&Disk).unwrap();
    let results = entrants.judge(&*checks, &[], (&Disk, runner), &control).unwrap();
    results.pupils.into_iter().map(|pupil| pupil.report).collect()
}

fn sound_class(puzzle: PuzzleKind, python: &str) {
    let class = tempfile::tempdir().unwrap();
    let model = project_path(&format!("examples/{}.py", puzzle.id()));
    let source = |pupil: usize| class.path().join(format!("pupil-{pupil}.py"));
    (0..CLASS).for_each(|pupil| _ = fs::copy(&model, source(pupil)).unwrap());
    let inputs = checks_for(puzzle, Vec::new(), &SolveControl::default()).unwrap().inputs();
    let run_pupil = |pupil| inputs.iter().for_each(|input| run_bare(python, &source(pupil), input));
    let runners =
        [NativeRunner::new(Limits::PROGRAM, &Mechanism::ALL), NativeRunner::new(Limits::PROGRAM, &[])];
    let judge_with = |runner| {
        let reports = judge(puzzle, class.path(), runner);
        assert_eq!(reports.iter().filter(|report| report.is_sound()).count(), CLASS);
    };
    let run_all_bare = || NativeRunner::shared().for_each_in_parallel(CLASS, &run_pupil);
    let [bare, judged @ ..] =
        medians(3, [&run_all_bare, &|| judge_with(&runners[0]), &|| judge_with(&runners[1])]);
    for (runner, ours) in runners.iter().zip(judged) {
        let sandbox = if runner.is_sandboxed() { "in the sandbox" } else { "without a sandbox" };
        report(
            &format!("{}: {CLASS} programs, {} runs each, {sandbox}", puzzle.id(), inputs.len()),
            format!("{ours:.2?}, bare {bare:.2?}: {:.2} times (target 1.2)", ratio(ours, bare)),
        );
    }
}

fn main() {
    let python = python();
    let limit = Duration::from_secs(Limits::PROGRAM.seconds.into());
    for puzzle in PuzzleKind::ALL {
        sound_class(puzzle, &python);
    }
    let hang = project_path("tests/programs/any/hang.py");
    let (_, time) = timed(|| judge(PuzzleKind::Snail, &hang, NativeRunner::shared()));
    report("a program that hangs", format!("{time:.2?}: {:.2} time limits (target 3)", ratio(time, limit)));
}
