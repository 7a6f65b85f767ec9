//! `solve`, `check`, `count` and `generate`.

use crate::{command, run};
use serde_json::{Value, json};
use std::io::Read;

fn json_of(line: &str) -> (i32, Value) {
    let ran = run(line, "");
    (ran.status, serde_json::from_str(&ran.out).unwrap())
}

#[test]
fn solve_prints_the_promised_json() {
    assert_eq!(
        json_of("solve gymnasts 1 --after 0-1 --json"),
        (0, json!({"status": "solved", "moves": "2-0 1-2", "length": 2, "optimal": true}))
    );
    assert_eq!(
        json_of("solve snail LU2LDR3 --json"),
        (0, json!({"status": "solved", "moves": "LURR", "length": 4, "optimal": true, "end": [1, 1]}))
    );
    let (status, impossible) = json_of("solve knight 5x7 --closed --json");
    assert_eq!((status, &impossible["status"]), (1, &json!("impossible")));
    assert_eq!(json_of("solve robot robot/04.txt --json").1["length"], 32);
    assert_eq!(json_of("solve knight 5x7 --after a1 --json").1["length"], 34);
}

#[test]
fn a_quick_solution_is_called_optimal_only_if_that_is_proven() {
    for problem in ["gymnasts 3x5", "robot robot/04.txt", "knight 5x5 --after a1,c2", "snail LU2LDR3"] {
        assert_eq!(json_of(&format!("solve {problem} --json --quick")).1["status"], "solved", "{problem}");
    }
    assert_eq!(
        json_of("solve robot robot/04.txt --quick --json"),
        json_of("solve robot robot/04.txt --json")
    );
    let (status, hard) = json_of("solve robot robot/hard/glide-11.txt --quick --json");
    assert_eq!((status, &hard["optimal"]), (0, &json!(false)));
    assert_eq!(json_of("solve robot robot/hard/unknown-glide5.txt --quick --json").0, 1);
    assert_eq!(json_of("solve snail URDLR --json --quick").1["optimal"], false);
    assert_eq!(run("solve snail URDLR --quick --shortest", "").status, 2);
}

#[test]
fn the_snails_shorter_walk_is_not_called_optimal_when_it_is_not() {
    assert_eq!(
        json_of("solve snail URDLR --json").1,
        json!({"status": "solved", "moves": "URD", "length": 3, "optimal": false, "end": [1, 0]})
    );
    assert_eq!(json_of("solve snail URDLR --json --shortest").1["moves"], "R");
    assert_eq!(
        run("solve snail LU2LDR3 --lang sl", "").out,
        "Pepe bo prišel v točko: (1,1)\nKrajša pot je: LURR.\n"
    );
}

#[test]
fn what_solve_prints_passes_check() {
    for (problem, options) in [
        ("gymnasts 3x5", ""),
        ("robot robot/03.txt", ""),
        ("knight 30x31 --closed", ""),
        ("knight 5x7", " --grid"),
        ("snail R3U2L2D4R2U5", ""),
    ] {
        let checked = run(&format!("check {problem} -"), &run(&format!("solve {problem}{options}"), "").out);
        assert!(
            checked.status == 0 && checked.out.contains("the fewest possible"),
            "{problem}: {}{}",
            checked.out,
            checked.err
        );
    }
}

#[test]
fn check_compares_with_the_best_and_reports_as_json() {
    assert_eq!(
        run("check gymnasts 1 0-1,1-0,0-1,2-0,1-2", "").out,
        "Right: 5 moves. The best possible is 3.\n"
    );
    let (status, wrong) = json_of("check knight 5x7 a1,b3,b4 --json");
    assert_eq!(
        (status, &wrong["status"], &wrong["wrong_move"]),
        (1, &json!("wrong"), &json!({"number": 3, "move": "b4"}))
    );
}

#[test]
fn each_outcome_has_its_exit_status_and_its_cause() {
    let cases = [
        ("count knight 5x6 --closed", "", 0, "8\n"),
        ("solve robot robot/05.txt", "", 1, "Impossible"),
        ("check gymnasts 4 3-4", "", 1, "unfinished"),
        ("count knight 8x8", "", 3, "42"),
        ("solve robot -", "+k.", 2, "no pads"),
        ("solve robot missing.txt", "", 2, "missing.txt: There is no such file"),
        ("solve robot robot-files/refuse-short-row.txt", "", 2, "refuse-short-row.txt: line 4"),
        ("solve snail LUx", "", 2, "position 3"),
        ("solve snail U20000001", "", 2, "20000000"),
        ("solve knight 5001x5000", "", 2, "25000000"),
        ("solve gymnasts 1001", "", 2, "1000"),
        ("solve gymnasts 4 --closed", "", 2, "--closed is only for"),
        ("solve gymnasts 4 --after 0-4", "", 2, "--after: move 1"),
        ("check snail - -", "U", 2, "not both"),
        ("count snail U", "", 2, "only for"),
        ("generate robot --difficulty 6", "", 2, "from 1 to 5"),
        ("slove", "", 2, "a similar subcommand exists: 'solve'"),
    ];
    for (line, input, status, words) in cases {
        let ran = run(line, input);
        assert_eq!(ran.status, status, "{line}");
        assert!(
            if status < 2 { &ran.out } else { &ran.err }.contains(words),
            "{line}: {}{}",
            ran.out,
            ran.err
        );
    }
}

#[test]
fn a_generated_level_is_solved_in_its_par() {
    for puzzle in ["gymnasts", "robot", "knight", "snail"] {
        let level = run(&format!("generate {puzzle} --seed 5 --difficulty 3"), "").out;
        let solution: Value =
            serde_json::from_str(&run(&format!("solve {puzzle} - --json"), &level).out).unwrap();
        assert!(level.contains(&format!("par: {}\n", solution["length"])), "{level}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(".".as_ref(), &["solve", "knight", "2000x2000"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
