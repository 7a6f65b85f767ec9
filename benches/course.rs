//! From Run to the first move beside a bare run of Python, and what a long recording costs.

mod common;

use common::{mebibytes, median, medians, peak_memory, ratio, report, timed};
use quadrille::course::{Recording, Step, built_in};
use quadrille::host::{Job, Worker};
use quadrille::judge::steps::{CodeRun, Outcome, RecordLines, TryCode};
use quadrille::native::{Disk, NativeRunner};
use quadrille::puzzles::SolveControl;
use std::io::Write;
use std::process::{Command, Stdio};

const RUNS: usize = 21;

fn run<J: Job>(job: J) -> J::Reply {
    job.run(&Worker { control: &SolveControl::default(), storage: &Disk, runner: NativeRunner::shared() })
}

fn model_on(step: &Step, input: &str) -> CodeRun {
    CodeRun { code: step.files.model.clone(), input: input.to_owned(), may_wait: false, seed: 1 }
}

/// The window's share is reading the log.
fn first_move_ratio(step: &Step, python: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("program.py");
    std::fs::write(&path, &step.files.model).unwrap();
    let input = &step.example().input;
    let bare = || {
        let mut child =
            Command::new(python).arg(&path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert!(child.wait_with_output().unwrap().status.success());
    };
    let ours = || {
        let trial = run(TryCode { step: step.files.clone(), gives_advice: true, run: model_on(step, input) })
            .unwrap();
        assert!(trial.outcome == Outcome::Right && Recording::read(trial.log).last() > 0);
    };
    let [bare, ours] = medians(RUNS, [&bare, &ours]);
    ratio(ours, bare)
}

fn main() {
    // A version manager's shim would flatter the ratios.
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(found.stdout).unwrap();
    let steps: Vec<Step> = built_in::puzzles().flat_map(built_in::steps).map(|step| step.read()).collect();
    // A game waits for its player, and a bare turtle needs a display.
    let is_comparable = |step: &&Step| !quadrille::judge::steps::is_played(step) && step.files.id != "turtle";
    let mut ratios: Vec<f64> =
        steps.iter().filter(is_comparable).map(|step| first_move_ratio(step, python.trim())).collect();
    ratios.sort_by(f64::total_cmp);
    let figure =
        format!("median {:.2}, worst {:.2} (target 1.5)", ratios[ratios.len() / 2], ratios[ratios.len() - 1]);
    report(&format!("Run to the first move, times the bare run, {} steps", ratios.len()), figure);

    let search = steps.iter().find(|step| step.files.id == "backtracking").unwrap();
    let record = || Recording::read(run(RecordLines(model_on(search, "7 7\n"))).unwrap());
    let ((recording, time), bytes) = peak_memory(|| timed(record));
    let figure = format!("{time:.1?}, {} (target 64 MiB)", mebibytes(bytes));
    report(&format!("recording {} lines of backtracking", recording.last()), figure);
    let look = |moment| (recording.variables(moment).len(), recording.value_of("tour", moment));
    report("finding one moment's variables", format!("{:.1?}", median(101, || look(recording.last() / 2))));
}
