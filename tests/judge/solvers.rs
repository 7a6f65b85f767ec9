//! The assignments in which a program prints one answer.

use crate::common::says::Says;
use crate::{assert_fails_for, assert_passes, failures, judge, judge_changed};
use quadrille::puzzles::PuzzleKind::{Knight, Robot, Snail};
use quadrille::text::{cli, errors, input, judge as judge_text, knight, robot, snail};

const SNAIL: &str = "examples/snail.py";
const KNIGHT: &str = "examples/knight.py";
const ROBOT: &str = "examples/robot.py";

#[test]
fn sound_programs_of_another_style_pass() {
    assert_passes(&judge(Snail, "tests/programs/snail/sound_void_main.c"));
    assert_passes(&judge(Knight, "tests/programs/knight/sound_grid.py"));
    let from_file =
        [("in sys.stdin", "in open('robot.txt')"), ("print(solve())", "print('Moves:', *solve())")];
    assert_passes(&judge_changed(Robot, ROBOT, &from_file));
    let utf16 = [("\nmain()\n", "\nsys.stdout.reconfigure(encoding='utf-16', newline='\\r\\n')\nmain()\n")];
    assert_passes(&judge_changed(Snail, SNAIL, &utf16));
}

#[test]
fn the_published_fault_passes_the_assignments_walks_and_is_caught() {
    let report = judge(Snail, "tests/programs/snail/published_fault.py");
    assert!(report.checks[..5].iter().all(|check| check.is_passed));
    assert!(failures(&report).iter().any(|check| check.name.says(snail::judge::OVERLAPPING_LOOPS)));
    for check in failures(&report) {
        let walk = &check.evidence.as_ref().unwrap().input.arguments[0];
        assert!(walk.len() <= "RULDUR".len() && check.detail.to_string().contains(walk), "{walk}");
    }
}

#[test]
fn a_failing_walk_is_shrunk() {
    let shrunk = |changes| {
        let report = judge_changed(Snail, SNAIL, changes);
        report.checks[9].evidence.as_ref().expect("a random walk fails").input.arguments[0].clone()
    };
    assert_eq!(shrunk(&[("\"U\": (0, 1), \"D\": (0, -1)", "\"U\": (0, -1), \"D\": (0, 1)")]), "U");
    assert_eq!(&shrunk(&[("(int(sign) - 1)", "int(sign)")])[1..], "2");
}

#[test]
fn a_shrunk_walk_is_still_what_its_check_names() {
    let report = judge(Snail, "tests/cases/programs/snail/end-point-only.py");
    let simple = report.checks.iter().find(|check| check.name.says(snail::judge::SEPARATE_LOOPS)).unwrap();
    assert!(simple.detail.says(snail::judge::END_POINT_ONLY), "{}", simple.detail);
    let home = report.checks.iter().find(|check| check.name.to_string() == "LRUD").unwrap();
    assert!(home.detail.says(snail::judge::NEEDS_SHORTER_WALKS), "{}", home.detail);
}

#[test]
fn a_compile_error_is_quoted_from_its_cause() {
    for (name, source, quoted) in
        [("a.c", "int main() { mian(); }\n", "mian"), ("a.pas", "begin \u{a0} end.", "illegal character")]
    {
        let detail = crate::judge_source(Knight, name, source).first_failure().unwrap().detail.to_string();
        assert!(detail.contains(quoted), "{detail}");
    }
}

#[test]
fn the_snail_needs_the_right_verdict() {
    let never_shorter = judge_changed(Snail, SNAIL, &[("elif shorter == walk", "elif True")]);
    assert_eq!(failures(&never_shorter)[0].name.to_string(), "LU2LDR3");
    let never_home =
        judge_changed(Snail, SNAIL, &[("if shorter == \"\"", "if False"), ("== walk", "in (walk, '')")]);
    assert_eq!(failures(&never_home)[0].name.to_string(), "ULDRULDR");
}

#[test]
fn a_bare_end_point_and_walk_pass_all_but_the_optional_check() {
    let bare = "    print((x, y))\n    print(shorter)\n    return\n    print(f\"Pepe bo";
    let report = judge_changed(Snail, SNAIL, &[("    print(f\"Pepe bo", bare)]);
    assert_passes(&report);
    assert!(report.checks.last().unwrap().detail.says(snail::judge::VERDICT_UNSAID));
}

#[test]
fn neither_a_crash_nor_a_bogus_tour_is_no_tour() {
    let no_tour = "print(\"There is no tour.\")";
    for (instead, cause) in [
        ("print(tour[0])", errors::BAD_INDEX),
        ("raise SystemExit(3)", judge_text::EXIT_STATUS),
        ("print(*[chr(97 + c) + str(r + 1) for r, c in squares])", knight::judge::TOUR_CLAIMED),
        ("[print(*range(r * columns, (r + 1) * columns)) for r in range(rows)]", knight::judge::TOUR_CLAIMED),
        ("print(*squares)", knight::judge::TOUR_CLAIMED),
    ] {
        let report = judge_changed(Knight, KNIGHT, &[(no_tour, instead)]);
        assert_fails_for(&report, cause);
        assert_eq!(report.passed() + 2, report.total(), "{instead}");
    }
}

#[test]
fn a_solution_that_was_missed_is_named_so() {
    for words in ["There is no tour.", "Nincs ilyen út.", "Riesenie neexistuje", "Obhoda ni.", "None", "-1"]
    {
        let denial = format!("print('{words}')");
        let changes = [("if any(", "if False and any("), ("print(\"There is no tour.\")", &denial)];
        let report = judge_changed(Knight, KNIGHT, &changes);
        assert_fails_for(&report, knight::judge::TOUR_MISSED);
        assert!(
            report.passed() == 0 && report.checks[5].detail.says(judge_text::NEEDS_A_SOLUTION),
            "{words}"
        );
        assert_fails_for(
            &judge_changed(Robot, ROBOT, &[("print(solve())", &denial)]),
            robot::judge::MISSED_SOLUTION,
        );
    }
}

#[test]
fn saying_that_there_is_no_tour_is_a_check_that_is_not_required() {
    let sayings =
        [("Tour found!", false), ("", false), ("Dead end.", true), ("Tours found: 0", true), ("[]", true)];
    for (words, is_said) in sayings {
        let changes = [("input()", "input('Rows and columns: ')"), ("There is no tour.", words)];
        let report = judge_changed(Knight, KNIGHT, &changes);
        assert_passes(&report);
        assert_eq!(report.checks[8].is_passed, is_said, "{words}");
    }
}

#[test]
fn a_board_of_another_size_is_named_and_no_sentence_comes_twice() {
    let first_detail = |printed: &str| {
        let source = format!("print('Size: {printed}')\nraise SystemExit\nLEAPS = ");
        judge_changed(Knight, KNIGHT, &[("LEAPS = ", &source)]).checks[0].detail.to_string()
    };
    let five = r"1 6 15 10 21\n14 9 20 5 16\n19 2 7 22 11\n8 13 24 17 4\n25 18 3 12 23";
    assert!(first_detail(five).contains("a right tour of 5x5, but was asked for 3x4"));
    assert_eq!(first_detail(r"14710\n12925\n36118").matches("No answer was found").count(), 1);
}

#[test]
fn a_knight_must_tell_rows_from_columns_and_visit_every_square() {
    let square = judge_changed(Knight, KNIGHT, &[("squares = [", "columns = rows\nsquares = [")]);
    assert!(failures(&square).iter().all(|check| !["5x5", "4x4"].contains(&&*check.name.to_string())));
    assert!(failures(&square).len() >= 4);
    assert_fails_for(&judge_changed(Knight, KNIGHT, &[("in tour))", "in tour[:-1]))")]), cli::UNFINISHED);
}

#[test]
fn a_robot_must_keep_the_rules_and_finish() {
    assert_fails_for(&judge_changed(Robot, ROBOT, &[("solve())", "solve()[:-1])")]), cli::UNFINISHED);
    let report =
        judge_changed(Robot, ROBOT, &[("\"U\": (0, -1), \"D\": (0, 1)", "\"U\": (0, 1), \"D\": (0, -1)")]);
    assert!(failures(&report).iter().any(|check| check.detail.says(input::AT_MOVE)));
    assert!(report.checks[0].is_passed);
    let one_box = judge_changed(Robot, ROBOT, &[("frozenset(places(\"k*\"))", "frozenset(places(\"k\"))")]);
    assert_eq!(one_box.passed() + 1, one_box.total());
}
