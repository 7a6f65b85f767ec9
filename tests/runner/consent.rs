//! `judge` on computers that lack a sandbox, and when it is interrupted.

use crate::{folder_of, text};
use std::path::Path;
use std::process::{Command, Output, Stdio};

const QUADRILLE: &str = env!("CARGO_BIN_EXE_quadrille");

/// The program leaves a file beside itself if it can.
fn class() -> tempfile::TempDir {
    let class = folder_of(&[]);
    let source = format!("#!/bin/sh\n: > '{}/ran'", class.path().display());
    std::fs::write(class.path().join("a.sh"), source).unwrap();
    class
}

/// With a `PATH` that has a shell and no bubblewrap.
fn judge_without_bubblewrap(class: &Path, command: &mut Command) -> Output {
    let tools = folder_of(&[]);
    std::os::unix::fs::symlink("/bin/sh", tools.path().join("sh")).unwrap();
    command.env("PATH", tools.path()).env_remove("QUADRILLE_SANDBOX").current_dir(class).output().unwrap()
}

fn judge() -> Command {
    let mut command = Command::new(QUADRILLE);
    command.args(["judge", "robot", "a.sh", "-o", "marks.csv"]);
    command
}

/// Runs `work` on a thread whose children find no Landlock in the kernel.
#[cfg(has_landlock)]
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, absent, processor).unwrap();
    let work = || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(work).join().unwrap())
}

#[cfg(not(has_landlock))]
fn without_landlock<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(has_landlock)]
#[test]
fn nothing_need_be_installed_to_confine_a_program() {
    let class = class();
    let output = judge_without_bubblewrap(class.path(), &mut judge());
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), String::new()));
    assert!(!class.path().join("ran").exists() && text(&output.stdout).contains("Permission denied"));
}

#[test]
fn where_nothing_confines_them_no_program_runs_unasked() {
    let class = class();
    let output = without_landlock(|| judge_without_bubblewrap(class.path(), &mut judge()));
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("No program was run"));
    assert_eq!(std::fs::read_dir(class.path()).unwrap().count(), 1);
}

#[test]
fn only_a_yes_at_a_terminal_runs_them() {
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let at_terminal = "import os, subprocess, sys
keyboard, terminal = os.openpty()
os.write(keyboard, sys.argv[1].encode() + b'\\n')
sys.exit(subprocess.call(sys.argv[2:], stdin=terminal, stderr=terminal))";
    for (typed, lang, runs) in [("", "en", false), ("no", "en", false), ("Y", "en", true), ("i", "hu", true)]
    {
        let class = class();
        let mut command = Command::new(text(&python.stdout).trim());
        command.args(["-c", at_terminal, typed, QUADRILLE]).args(judge().get_args()).args(["--lang", lang]);
        let output = without_landlock(|| judge_without_bubblewrap(class.path(), &mut command));
        assert_eq!(
            (output.status.code(), class.path().join("ran").exists()),
            (Some(if runs { 1 } else { 2 }), runs)
        );
    }
}

#[test]
fn an_interrupted_judge_leaves_no_scratch_folder() {
    use std::os::unix::process::ExitStatusExt;
    let class = folder_of(&[("a.sh", b": > started; sleep 60"), ("b.sh", b"sleep 60")]);
    let temporary = folder_of(&[]);
    let folders = || std::fs::read_dir(temporary.path()).unwrap().flatten().map(|entry| entry.path());
    let mut command = Command::new(QUADRILLE);
    command.args(["judge", "robot"]).arg(class.path()).env("TMPDIR", temporary.path());
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    assert!(crate::limits::eventually(|| folders().any(|folder| folder.join("started").exists())));
    assert!(
        Command::new("sh").arg("-c").arg(format!("kill -INT {}", judge.id())).status().unwrap().success()
    );
    assert_eq!((judge.wait().unwrap().signal(), folders().count()), (Some(libc::SIGINT), 0));
}
