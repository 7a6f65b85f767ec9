//! The programming course: its steps, their checks, and recorded runs.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod commands;
mod files;
mod ladders;
mod runs;

use quadrille::course::{Step, built_in};
use quadrille::host::{Job, Limits, Worker};
use quadrille::judge::ProgramReport;
use quadrille::judge::steps::CheckCode;
use quadrille::native::{Disk, NativeRunner};
use quadrille::puzzles::{PuzzleKind, SolveControl};

fn run<J: Job>(job: J) -> J::Reply {
    let runner = NativeRunner::of_user(Limits::PROGRAM);
    job.run(&Worker { control: &SolveControl::default(), storage: &Disk, runner: &runner })
}

/// As `snail/end-point`.
fn step(name: &str) -> Step {
    let (puzzle, id) = name.split_once('/').unwrap();
    built_in::find(PuzzleKind::from_id(puzzle).unwrap(), id).unwrap().read()
}

fn check(step: &Step, code: &str) -> ProgramReport {
    run(CheckCode { step: step.files.clone(), gives_advice: true, code: code.to_owned() }).unwrap()
}

#[track_caller]
fn changed(code: &str, old: &str, new: &str) -> String {
    assert_eq!(code.matches(old).count(), 1, "{old} in\n{code}");
    code.replace(old, new)
}
