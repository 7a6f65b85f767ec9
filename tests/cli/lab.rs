//! The commands on a computer with a lab's settings.
#![cfg(unix)]

use crate::command;
use std::io::Write;

/// The status, and all that is printed.
fn run_with(settings: &str, line: &str, input: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("quadrille")).unwrap();
    std::fs::write(folder.path().join("quadrille/quadrille-lab.txt"), settings).unwrap();
    let arguments: Vec<&str> = line.split(' ').collect();
    let mut child = command(folder.path(), &arguments).env("XDG_CONFIG_DIRS", folder.path()).spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn test_mode_gives_no_answers() {
    for line in [
        "solve gymnasts 1",
        "count knight 3x4",
        "draw gymnasts 1 --solution -o a.svg",
        "draw snail L3U2RD3L2 -o a.svg",
        "draw gymnasts 1 --after 0-1 -o a.svg",
        "worksheet gymnasts -n 1 -o a.svg",
    ] {
        let (status, said) = run_with("test mode: on", line, "");
        assert!(status == 2 && said.contains("test mode"), "{line}: {said}");
        assert_eq!(run_with("test mode: off", line, "").0, 0, "{line}");
    }
    for line in ["check gymnasts 1 0-1,2-0,1-2", "draw gymnasts 1 -o a.svg"] {
        assert_eq!(run_with("test mode: on", line, "").0, 0, "{line}");
    }
    assert!(run_with("test mode: on", "judge snail a.py --setup LU", "").1.contains("test mode"));
    assert!(
        run_with("test mode: on", "assign - --task robot:1 --key k.qkey -o w", "A").1.contains("test mode")
    );
    for (line, verdict) in [
        ("check snail L3U2RD3L2 L", (1, "Wrong, or unfinished. In test mode no more is said.\n")),
        ("check snail L3U2RD3L2 L --json", (1, "{\"status\":\"wrong\"}\n")),
        ("check gymnasts 1 0-1,1-0,0-1,2-0,1-2", (0, "Right. In test mode no more is said.\n")),
    ] {
        assert_eq!(run_with("test mode: on", line, ""), (verdict.0, verdict.1.to_owned()));
    }
    let console = |settings| run_with(settings, "console 1", "a\na\na\n").1;
    assert!(console("test mode: off").contains("a0") && !console("test mode: on").contains("a0"));
}

#[test]
fn the_console_game_speaks_the_labs_language_unless_another_is_asked_for() {
    assert_eq!(run_with("language: sk", "console", ""), run_with("", "console --lang sk", ""));
    assert_eq!(run_with("language: sk", "console --lang hu", ""), run_with("", "console", ""));
    assert_eq!(run_with("language: sk", "solve gymnasts 1", ""), run_with("", "solve gymnasts 1", ""));
}

#[test]
fn lab_shows_what_is_in_force_and_what_is_wrong() {
    let (status, said) = run_with("LANG = Magyar\nnames: A; B", "lab", "");
    assert!(
        status == 0
            && said
                .ends_with("language: hu\ndata folder:\nhand-in folder:\ntools folder:\ntest mode: off\nnames:\n  A\n  B\n"),
        "{said}"
    );
    let (status, said) = run_with("hand-in folder: gone\ntest mode: maybe", "lab", "");
    assert!(
        status == 2 && said.contains("quadrille-lab.txt: line 2") && said.contains("gone: There is no"),
        "{said}"
    );
}

#[test]
fn lab_reports_what_a_class_list_left_out_and_its_columns_can_be_named() {
    let list = crate::common::project_path("tests/cases/classes/classroom.csv");
    let settings = format!("class list: {}\n", list.display());
    let (status, said) = run_with(&settings, "lab", "");
    assert!(status == 0 && said.contains("  Alder Ada\n") && said.contains("/ Points 100 10"), "{said}");
    assert!(run_with(&(settings + "columns: B"), "lab", "").1.contains("  Ada\n"));
}
