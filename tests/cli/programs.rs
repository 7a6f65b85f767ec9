//! The snail's program levels on the command line.

use crate::{run, run_in};
use serde_json::{Value, json};

const STAIRS: &str = "rules: program\n...o\n..oo\n.oo.\n+o.x\n";

fn json_of(line: &str, level: &str) -> (i32, Value) {
    let ran = run(line, level);
    (ran.status, serde_json::from_str(&ran.out).unwrap())
}

#[test]
fn solve_and_check_count_the_same_symbols() {
    let solved = |moves: &str| {
        (0, json!({"status": "solved", "moves": moves, "length": moves.len(), "optimal": true}))
    };
    assert_eq!(json_of("solve snail - --json", STAIRS), solved("(RU)3"));
    assert_eq!(json_of("solve snail - --after (R --json", STAIRS), solved("U)3"));
    assert_eq!(json_of("solve snail - --after R3 --json", STAIRS).0, 1);
    let (status, right) = json_of("check snail - RURURU --json", STAIRS);
    assert_eq!((status, &right["length"], &right["best"]), (0, &json!(6), &json!(5)));
    let (status, wrong) = json_of("check snail - (RU)4 --json", STAIRS);
    assert_eq!((status, &wrong["wrong_move"]), (1, &json!({"number": 5, "move": "4"})));
}

#[test]
fn a_generated_garden_is_solved_at_its_par_and_drawn() {
    let level = run("generate snail --program --seed 7 --difficulty 3", "").out;
    let (_, solution) = json_of("solve snail - --json", &level);
    assert!(level.contains(&format!("rules: program\npar: {}\n", solution["length"])), "{level}");
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments: &[&str]| {
        let ran =
            run_in(folder.path(), &[&["draw", "snail", "-", "-o", "a.svg"], arguments].concat(), &level);
        assert_eq!(ran.status, 0, "{}", ran.err);
        std::fs::read_to_string(folder.path().join("a.svg")).unwrap()
    };
    assert_eq!(draw(&["--solution"]), draw(&["--after", solution["moves"].as_str().unwrap()]));
    assert_ne!(draw(&["--solution"]), draw(&[]));
    let refused = run("generate robot --program", "");
    assert!(refused.status == 2 && refused.err.contains("snail"), "{}", refused.err);
}
