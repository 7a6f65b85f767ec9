//! What limits and the sandbox add to a run, beside starting the same Python program bare.

mod common;

use common::{medians, ratio, report};
use quadrille::host::{Ending, Limits, RunInput, Runner};
use quadrille::judge::own_program_at;
use quadrille::native::{Disk, Mechanism, NativeRunner};
use quadrille::puzzles::SolveControl;
use std::process::Command;

const RUNS: usize = 101;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let control = SolveControl::default();
    let path = folder.path().join("program.py");
    std::fs::write(&path, "print(1)").unwrap();
    let program = &own_program_at(&Disk, &path).unwrap();
    // A version manager's shim would flatter the ratios.
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(found.stdout).unwrap();
    let run_bare = || assert!(Command::new(python.trim()).arg(&path).output().unwrap().status.success());
    let runners = [&[], &Mechanism::ALL[..1], &Mechanism::ALL[1..]]
        .map(|mechanisms| NativeRunner::new(Limits::PROGRAM, mechanisms));
    let ready = runners.each_ref().map(|runner| runner.prepare(program, &control).unwrap());
    let run = |index: usize| {
        assert_eq!(ready[index].run(&RunInput::default(), &control).unwrap().ending, Ending::Exited(0));
    };
    let [bare, limited, confined @ ..] = medians(RUNS, [&run_bare, &|| run(0), &|| run(1), &|| run(2)]);
    report("a bare run of Python", format!("{bare:.1?}"));
    report("under limits alone", format!("{limited:.1?}, {:.2} times the bare run", ratio(limited, bare)));
    for ((name, runner), time) in ["Landlock", "bubblewrap"].iter().zip(&runners[1..]).zip(confined) {
        let figure =
            format!("{time:.1?}, {:.2} times the run under limits alone (target 1.1)", ratio(time, limited));
        report(
            &format!("confined by {name}"),
            if runner.is_sandboxed() { figure } else { "not available".to_owned() },
        );
    }
}
