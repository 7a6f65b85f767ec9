//! Every way to misbehave is a result, and leaves no process behind.

use crate::says::Says;
use crate::{STRICT, USUAL, folder_of, outputs, prepare, printed, text};
use quadrille::host::{Ending, RunInput, Runner};
use quadrille::puzzles::SolveControl;
use quadrille::text::{Phrase, running};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

/// Only Linux tells whether a program has computed.
const ASLEEP: Ending = if cfg!(target_os = "linux") { Ending::Waited(1) } else { Ending::TimeLimit(1) };

#[track_caller]
fn assert_ends(name: &str, source: &str, is_expected: impl Fn(&Ending) -> bool) {
    for output in outputs(&STRICT, name, source, &RunInput::default()) {
        assert!(is_expected(&output.ending), "{:?} {}", output.ending, text(&output.stderr));
        assert!(
            output.stdout.starts_with(b"before") && output.stdout.len().max(output.stderr.len()) <= 64 << 10
        );
    }
}

#[track_caller]
fn assert_python_ends(code: &str, is_expected: impl Fn(&Ending) -> bool) {
    assert_ends("a.py", &format!("import os, sys, time\nprint('before')\n{code}"), is_expected);
}

fn crash(cause: &'static Phrase) -> impl Fn(&Ending) -> bool {
    move |ending| matches!(ending, Ending::Crashed(message) if message.says(cause))
}

#[test]
fn a_loop_or_a_sleeper_meets_the_time_limit() {
    assert_python_ends("while True: pass", |ending| *ending == Ending::TimeLimit(1));
    for code in ["time.sleep(60)", "os.close(0); os.close(1); os.close(2); time.sleep(60)"] {
        assert_python_ends(code, |ending| *ending == ASLEEP);
    }
}

#[test]
fn a_flood_meets_the_output_limit() {
    for code in
        ["while True: print('x' * 99)", "while True: print('x' * 99, file=sys.stderr)", "print('x' * 66000)"]
    {
        assert_python_ends(code, |ending| *ending == Ending::OutputLimit(64));
    }
}

#[test]
fn a_hog_meets_the_memory_limit() {
    for code in ["a = [b'x' * 2**20 for _ in range(200)]; time.sleep(60)", "a = b'x' * 2**30"] {
        assert_python_ends(code, |ending| *ending == Ending::MemoryLimit(128));
    }
}

#[test]
fn files_and_processes_are_limited() {
    assert_python_ends("open('a', 'w').write('x' * 2**23)", crash(running::DISK_LIMIT));
    assert_python_ends(
        "for n in range(8): open(str(n), 'w').write('x' * 2**20)\ntime.sleep(60)",
        crash(running::DISK_LIMIT),
    );
    assert_ends(
        "a.sh",
        "echo before; for n in 1 2 3 4 5 6 7 8 9; do sleep 60 & done; wait",
        crash(running::PROCESS_LIMIT),
    );
}

#[test]
fn a_crash_has_its_cause_and_keeps_what_was_printed() {
    let c = |code: &str| {
        format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{ printf(\"before\"); {code}; }}")
    };
    assert_ends("a.c", &c("*(volatile int *)0 = 1"), crash(running::BAD_ADDRESS));
    assert_ends("a.c", &c("abort()"), crash(running::ABORTED));
    assert_python_ends("sys.exit(3)", |ending| *ending == Ending::Exited(3));
}

#[test]
fn input_may_be_long_and_need_not_be_read() {
    let input = RunInput { stdin: "x".repeat(1 << 20), ..RunInput::default() };
    for (code, expected) in [("print(1)", "1\n"), ("print(len(input()))", "1048576\n")] {
        for output in outputs(&USUAL, "a.py", code, &input) {
            assert_eq!((text(&output.stdout), output.ending), (expected.to_owned(), Ending::Exited(0)));
        }
    }
}

#[test]
fn each_run_has_a_fresh_folder_and_a_clean_environment() {
    let code = b"import os\nprint(os.listdir(), open('robot.txt').read(), any('CARGO' in name for name in os.environ))\nos.mkdir('a', 0)\nprint(os.getcwd())";
    let folder = folder_of(&[("a.py", code)]);
    let input = RunInput { files: vec![("robot.txt".to_owned(), "x+k".to_owned())], ..RunInput::default() };
    for runner in &*USUAL {
        let program = prepare(runner, folder.path(), None).unwrap();
        for _ in 0..2 {
            let printed = printed(&*program, &input);
            let (seen, scratch) = printed.trim_end().split_once('\n').unwrap();
            assert_eq!(seen, "['robot.txt'] x+k False");
            assert!(!std::path::Path::new(scratch).exists());
        }
    }
}

/// It leaves a grandchild in a session of its own, which holds the pipes and has the argument in its name.
const ESCAPER: &str = "import os, sys, time
ready, tell = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.execvp('sh', ['sh', '-c', 'sleep 60; :', 'escaped-' + sys.argv[1]])
    os._exit(0)
os.close(tell)
os.read(ready, 1)
time.sleep(int(sys.argv[2]))
";

fn escaper_input(mark: &str, seconds: u32) -> RunInput {
    RunInput { arguments: vec![mark.to_owned(), seconds.to_string()], ..RunInput::default() }
}

fn new_mark(test: &str) -> String {
    format!("{test}-{}", std::process::id())
}

fn is_alive(mark: &str) -> bool {
    let mut lines = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| std::fs::read(entry.path().join("cmdline")).ok());
    lines.any(|line| text(&line).contains(&format!("escaped-{mark}")))
}

pub fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| is_so() || (std::thread::sleep(Duration::from_millis(20)), false).1)
}

#[test]
fn no_child_outlives_the_end_or_the_limit() {
    let mark = new_mark("end");
    for (seconds, ending) in [(0, Ending::Exited(0)), (60, ASLEEP)] {
        for output in outputs(&STRICT, "a.py", ESCAPER, &escaper_input(&mark, seconds)) {
            assert_eq!(output.ending, ending);
        }
        assert!(!is_alive(&mark));
    }
}

#[test]
fn no_child_outlives_a_cancellation() {
    let folder = folder_of(&[("a.py", ESCAPER.as_bytes())]);
    let mark = new_mark("cancel");
    for runner in &*USUAL {
        let program = prepare(runner, folder.path(), None).unwrap();
        let control = SolveControl::default();
        std::thread::scope(|scope| {
            let running = scope.spawn(|| program.run(&escaper_input(&mark, 60), &control));
            assert!(eventually(|| is_alive(&mark)));
            control.cancel();
            assert!(running.join().unwrap().unwrap_err().says(running::CANCELLED));
        });
        assert!(!is_alive(&mark));
    }
}

/// The test starts itself again, as the Quadrille that is killed.
#[test]
fn no_child_outlives_quadrille() {
    if let Ok(orders) = std::env::var("QUADRILLE_TEST_VICTIM") {
        let (index, mark) = orders.split_once(' ').unwrap();
        outputs(&USUAL[index.parse().unwrap()..][..1], "a.py", ESCAPER, &escaper_input(mark, 60));
        return;
    }
    for index in 0..USUAL.len() {
        let mark = new_mark("kill");
        let temporary = folder_of(&[]);
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.arg("no_child_outlives_quadrille").env("QUADRILLE_TEST_VICTIM", format!("{index} {mark}"));
        let mut victim = command.env("TMPDIR", temporary.path()).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| is_alive(&mark)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        assert!(eventually(|| !is_alive(&mark)));
    }
}

#[test]
fn waiting_for_a_core_does_not_count() {
    // All share one core, so each takes over twice its limit by the clock.
    let code = b"import os, time\nos.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\nwhile time.process_time() < 0.4: pass";
    let folder = folder_of(&[("a.py", code)]);
    let program = prepare(STRICT.last().unwrap(), folder.path(), None).unwrap();
    std::thread::scope(|scope| {
        (0..6).for_each(|_| _ = scope.spawn(|| printed(&*program, &RunInput::default())))
    });
}

#[test]
fn parallel_work_is_done_once_each() {
    for count in [0, 1, 100] {
        let done = Mutex::new(Vec::new());
        USUAL[0].for_each_in_parallel(count, &|index| done.lock().unwrap().push(index));
        let mut done = done.into_inner().unwrap();
        done.sort();
        assert_eq!(done, Vec::from_iter(0..count));
    }
}
