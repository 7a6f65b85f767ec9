//! Programs that hang, flood, crash or do not compile.

use crate::{assert_fails_for, common, judge, program};
use quadrille::host::{Ending, NotRunnable, Program, RunInput, RunOutput, Runnable, Runner};
use quadrille::judge::{checks_for, judge_programs};
use quadrille::native::NativeRunner;
use quadrille::puzzles::{PuzzleKind, SolveControl};
use quadrille::text::{Message, errors, judge as judge_text, running};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[test]
fn a_crash_or_a_flood_is_a_failure_with_its_cause() {
    for (file, cause, quoted) in [
        ("exception.py", errors::BAD_INDEX, "IndexError"),
        ("crash.c", judge_text::CRASHED, "memory"),
        ("flood.py", judge_text::OUTPUT_LIMIT, "KiB"),
        ("compile_error.c", running::COMPILE_ERROR, "undeclared_name"),
    ] {
        // The gymnasts have many runs, and each flood is a megabyte to read.
        for puzzle in
            [PuzzleKind::Knight].into_iter().chain((file != "flood.py").then_some(PuzzleKind::Gymnasts))
        {
            let report = judge(puzzle, &format!("tests/programs/any/{file}"));
            assert_fails_for(&report, cause);
            assert!(report.first_failure().unwrap().detail.to_string().contains(quoted), "{file}");
            assert_eq!(report.passed(), 0, "{file}");
        }
    }
}

#[test]
fn a_crash_is_told_by_its_error_and_line_first() {
    let crashes = [
        (
            "a.py",
            "import json\njson.loads('x')",
            "json.decoder.JSONDecodeError: Expecting value",
            " (a.py:2)",
        ),
        ("a.py", "x = 1\nif x\n  pass", "SyntaxError", " (a.py:2)"),
        (
            "a.cs",
            "class A { static void Main() {\nint.Parse(\"x\"); } }",
            "System.FormatException",
            " (a.cs:2)",
        ),
        (
            "A.java",
            "public class A { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }",
            "java.lang.NumberFormatException",
            " (A.java:2)",
        ),
        (
            "a.pas",
            "var a: integer; begin a := 0;\nwriteln(5 div a);\nend.",
            "Runtime error 200",
            " (a.pas:2)",
        ),
        ("a.rs", "fn main() {\npanic!(\"no tour\") }", "no tour", " (a.rs:2)"),
        ("a.cpp", "#include <string>\nint main() { std::stoi(\"x\"); }", "'std::invalid_argument'", "stoi"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let control = SolveControl::default();
    let checks = checks_for(PuzzleKind::Robot, Vec::new(), &control).unwrap();
    for (name, source, error, place) in crashes {
        let path = folder.path().join(name);
        std::fs::write(&path, source).unwrap();
        let reports = judge_programs(&*checks, &[program(&path)], NativeRunner::shared(), &control).unwrap();
        let failure = reports[0].first_failure().unwrap();
        let detail = failure.detail.to_string();
        assert!(detail.starts_with(error) && detail.lines().next().unwrap().ends_with(place), "{detail}");
    }
}

/// A program named `hang` prints its text, and reaches the time limit at once. No other can be run.
#[derive(Clone)]
struct CountingRunner(Arc<AtomicUsize>, &'static str);

impl Runnable for CountingRunner {
    fn run(&self, _: &RunInput, _: &SolveControl) -> Result<RunOutput, Message> {
        self.0.fetch_add(1, Relaxed);
        Ok(RunOutput { stdout: self.1.into(), stderr: Vec::new(), ending: Ending::TimeLimit(5) })
    }
}

impl Runner for CountingRunner {
    fn is_sandboxed(&self) -> bool {
        true
    }

    fn prepare(&self, program: &Program, _: &SolveControl) -> Result<Box<dyn Runnable>, NotRunnable> {
        if program.name == "hang" { Ok(Box::new(self.clone())) } else { Err(Message::text("broken").into()) }
    }

    fn prepare_code(
        &self,
        _: &str,
        _: quadrille::host::Limits,
        _: &SolveControl,
    ) -> Result<Box<dyn Runnable>, Message> {
        unreachable!("only files are judged")
    }

    fn for_each_in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}

#[test]
fn a_program_that_always_hangs_costs_three_runs_and_every_program_has_the_same_checks() {
    let any = program(&common::project_path("examples/snail.py"));
    let programs = ["hang", "broken"].map(|name| Program { name: name.to_owned(), ..any.clone() });
    let all = PuzzleKind::ALL.map(|puzzle| (puzzle, "Hello"));
    for (puzzle, printed) in all.into_iter().chain([(PuzzleKind::Robot, "rR.")]) {
        let control = SolveControl::default();
        let runner = CountingRunner(Arc::default(), printed);
        let checks = checks_for(puzzle, Vec::new(), &control).unwrap();
        let reports = judge_programs(&*checks, &programs, &runner, &control).unwrap();
        assert_eq!((runner.0.load(Relaxed), control.permille()), (3, 1000));
        let [hang, broken] = [0, 1].map(|index| reports[index].checks.iter().map(|check| &check.name));
        assert!(hang.eq(broken) && reports.iter().all(|report| report.passed() == 0));
        control.cancel();
        assert!(judge_programs(&*checks, &programs, &runner, &control).is_err());
        assert_eq!(runner.0.load(Relaxed), 3);
    }
}
