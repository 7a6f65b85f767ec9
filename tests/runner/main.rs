//! Finding, compiling and running real programs, in each sandbox and without one.
#![cfg(target_os = "linux")]

mod commands;
mod consent;
mod finding;
mod languages;
mod limits;
mod sandbox;
#[path = "../common/says.rs"]
mod says;
mod tools;
#[path = "../common/zips.rs"]
mod zips;

use quadrille::host::{Ending, Limits, NotRunnable, RunInput, RunOutput, Runnable, Runner};
use quadrille::judge::Search;
use quadrille::native::{Disk, Mechanism, NativeRunner};
use quadrille::puzzles::PuzzleKind;
use quadrille::puzzles::SolveControl;
use std::path::Path;
use std::sync::LazyLock;
use tempfile::TempDir;

const SMALL: Limits = Limits { seconds: 1, memory_mib: 128, output_kib: 64, disk_mib: 4, processes: 8 };

/// Version 1 of Landlock is what Linux 5.13 has, and leaves the most to seccomp.
const MECHANISMS: [Mechanism; 3] = [Mechanism::ALL[0], Mechanism::Landlock(1), Mechanism::Bubblewrap];

/// Without a sandbox, and then in each. A developer's system may lack some, but not all; CI's lacks none.
fn runners_with(limits: Limits) -> Vec<NativeRunner> {
    let mut runners = vec![NativeRunner::new(limits, &[])];
    for mechanism in MECHANISMS {
        let runner = NativeRunner::new(limits, &[mechanism]);
        if runner.is_sandboxed() {
            runners.push(runner);
            continue;
        }
        let notice = format!("{mechanism:?} does not work here, so it is NOT tested\n");
        assert!(std::env::var_os("CI").is_none(), "{notice}");
        // The test harness would hide `eprintln!`.
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    assert!(runners.len() > 1, "no sandbox works here");
    runners
}

static USUAL: LazyLock<Vec<NativeRunner>> = LazyLock::new(|| runners_with(Limits::PROGRAM));
static STRICT: LazyLock<Vec<NativeRunner>> = LazyLock::new(|| runners_with(SMALL));

/// A name that ends in a slash is an empty folder.
fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            std::fs::create_dir_all(path).unwrap();
        } else {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
    }
    folder
}

/// The first program at `path`.
fn prepare(
    runner: &NativeRunner,
    path: &Path,
    command: Option<&str>,
) -> Result<Box<dyn Runnable>, NotRunnable> {
    let found = Search { puzzle: PuzzleKind::default(), path, command, class: None }.run(&Disk).unwrap();
    runner.prepare(&found.rows[0].programs[0], &SolveControl::default())
}

fn run(program: &dyn Runnable, input: &RunInput) -> RunOutput {
    program.run(input, &SolveControl::default()).unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What a run prints, which must end well.
#[track_caller]
fn printed(program: &dyn Runnable, input: &RunInput) -> String {
    let output = run(program, input);
    assert_eq!(output.ending, Ending::Exited(0), "{}{}", text(&output.stdout), text(&output.stderr));
    text(&output.stdout)
}

/// Runs one source file with each runner.
fn outputs(runners: &[NativeRunner], name: &str, source: &str, input: &RunInput) -> Vec<RunOutput> {
    let folder = folder_of(&[(name, source.as_bytes())]);
    runners
        .iter()
        .map(|runner| run(&*prepare(runner, &folder.path().join(name), None).unwrap(), input))
        .collect()
}
