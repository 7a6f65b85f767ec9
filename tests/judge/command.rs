//! `quadrille judge`, run as the real program.

use crate::{common, write_changed};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::Command;

const QUADRILLE: &str = env!("CARGO_BIN_EXE_quadrille");

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn judge_in(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    outcome(Command::new(QUADRILLE).arg("judge").args(arguments).current_dir(folder))
}

fn judge(line: &str) -> (i32, String, String) {
    judge_in(&common::project_path(""), &line.split(' ').collect::<Vec<_>>())
}

#[test]
fn our_own_console_game_passes() {
    let (status, out, _) = judge_in(Path::new("."), &["gymnasts", QUADRILLE, "--run", "{} console"]);
    assert_eq!((status, out.contains("[-]")), (0, false), "{out}");
}

#[test]
fn setups_replace_the_built_in_cases() {
    let (status, out, _) = judge("knight examples/knight.py --setup 5x6 --setup 3x3 --json");
    let check = |name| json!({"name": name, "required": true, "ok": true, "detail": ""});
    let program =
        json!({"program": "knight.py", "passed": 2, "total": 2, "checks": [check("5x6"), check("3x3")]});
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (0, json!({"programs": [program]})));
    assert_eq!(judge("gymnasts examples/gymnasts.py --setup HHSH_SSHS --setup 4").0, 0);
    assert_eq!(judge("robot examples/robot.py --setup tests/cases/robot/01.txt").0, 0);
    let (status, out, _) = judge("snail tests/programs/snail/published_fault.py --setup RULDUR --lang sl");
    assert!(status == 1 && out.contains("Krajša pot je: RU.") && out.contains("Krajša pot je: U."), "{out}");
}

#[test]
fn bad_input_is_refused_before_any_run() {
    for (line, cause) in [
        ("gymnasts examples/gymnasts.py --setup 3x5", "3x5: A program always begins"),
        ("gymnasts examples/gymnasts.py --setup SSSS_HHHH", "unsolved"),
        ("knight examples/knight.py --setup ...\n.x.\n...", "no holes"),
        ("robot examples/robot.py --setup +k.o\n....", "rules: glide"),
        ("robot examples/robot.py --setup tests/cases/robot/05.txt", "Impossible"),
        ("snail examples/snail.py --setup LUX", "position 3"),
        ("snail examples/snail.py --setup U999999", "too long"),
        ("snail examples/snail.py --time-limit 0", "--time-limit"),
        ("snail nothing.py", "no such file"),
        ("snail tests/programs/any/hang.py -o marks.txt", ".csv"),
        ("snail tests/programs/any/hang.py -o nowhere/marks.csv", "no such file"),
        ("snail tests/programs/any/hang.py --feedback Cargo.toml", "Cargo.toml"),
    ] {
        let (status, out, err) = judge(line);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{line}: {err}");
    }
}

#[test]
fn the_sandbox_can_be_turned_off_and_that_is_said() {
    let mut command = Command::new(QUADRILLE);
    command.args(["judge", "snail", "--setup", "U"]).arg(common::project_path("examples/snail.py"));
    let (status, _, err) = outcome(command.env("QUADRILLE_SANDBOX", "off"));
    assert!(status == 0 && err.contains("run with your rights"), "{err}");
}

#[cfg(unix)]
#[test]
fn a_class_gets_a_table_and_pages_in_which_all_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path();
    write_changed("examples/snail.py", &[], &class.join("=A1.py"));
    write_changed("tests/programs/any/flood.py", &[], &class.join("<b>.py"));
    write_changed("tests/programs/any/compile_error.c", &[], &class.join("B.c"));
    write_changed("tests/programs/any/silent.py", &[], &class.join("B.py"));
    // The second time, the first one's results lie among the programs.
    for _ in 0..2 {
        let arguments =
            ["snail", ".", "--setup", "RUL", "-o", "marks.csv", "--semicolons", "--feedback", "pages"];
        let (status, out, _) = judge_in(class, &arguments);
        assert_eq!((status, out.lines().count()), (1, 1 + 4 + 2), "{out}");
    }
    let csv = fs::read_to_string(class.join("marks.csv")).unwrap();
    assert!(
        csv.contains("program;passed;total;problem;RUL\r\n") && csv.contains("\n'=A1.py;1;1;;yes\r\n"),
        "{csv}"
    );
    let page = |name: &str| fs::read_to_string(class.join("pages").join(name)).unwrap();
    let flood = page("b-py.html");
    assert!(flood.contains("&lt;script&gt;") && flood.contains("<svg") && flood.len() < 100_000);
    assert!(!flood.contains("<script") && !flood.contains("<b>") && !flood.contains(['\x1b', '\x07']));
    assert!(page("B-c.html").contains("undeclared_name") && page("B-py-2.html").contains("(nothing)"));
    assert!(page("A1-py.html").contains("Well done"));
}

#[test]
fn a_case_that_silence_passes_counts_only_beside_work() {
    for (line, status) in [
        ("knight tests/programs/any/silent.py --setup 4x4", 1),
        ("knight examples/knight.py --setup 4x4", 0),
        ("snail tests/cases/programs/snail/end-point-only.py --setup UD", 1),
        ("snail examples/snail.py --setup UD", 0),
    ] {
        let (found, out, _) = judge(&format!("{line} --json"));
        assert!(found == status && out.contains("\"total\":1,"), "{line}: {out}");
    }
}

#[test]
fn the_time_limit_can_be_set() {
    let (status, out, _) = judge("knight tests/programs/any/hang.py --setup 3x4 --time-limit 1");
    assert!(status == 1 && out.contains("time limit of 1 s"), "{out}");
}

#[test]
fn a_program_with_a_window_has_a_row_but_no_score() {
    let class = tempfile::tempdir().unwrap();
    write_changed("tests/cases/programs/knight/window.py", &[], &class.path().join("a.py"));
    write_changed("examples/knight.py", &[], &class.path().join("b.py"));
    let arguments = ["knight", ".", "--setup", "3x4", "--json", "-o", "marks.csv", "--feedback", "pages"];
    let (status, out, _) = judge_in(class.path(), &arguments);
    let row = json!({"program": "a.py", "passed": null, "total": null, "by_hand": true, "checks": []});
    assert_eq!((status, &serde_json::from_str::<Value>(&out).unwrap()["programs"][0]), (1, &row));
    let read = |name: &str| fs::read_to_string(class.path().join(name)).unwrap();
    let rows = "problem,3x4\r\na.py,,,Mark by hand: it opens a window.,\r\nb.py,1,1,,yes\r\n";
    assert!(read("marks.csv").ends_with(rows), "{}", read("marks.csv"));
    assert!(
        read("pages/a-py.html").contains("Mark by hand") && !read("pages/a-py.html").contains("Well done")
    );
}
