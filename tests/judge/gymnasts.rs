//! Each fault in the console dialogue fails its own checks, and no others.

use crate::common::says::Says;
use crate::{Changes, assert_passes, described, failures, judge, judge_changed};
use quadrille::judge::ProgramReport;
use quadrille::puzzles::PuzzleKind::Gymnasts;
use quadrille::text::Phrase;
use quadrille::text::gymnasts::judge::*;

fn changed(changes: Changes) -> ProgramReport {
    judge_changed(Gymnasts, "examples/gymnasts.py", changes)
}

/// A run shows a fault against each of `rules` and against no other. Others may stay unchecked.
#[track_caller]
fn breaks(changes: Changes, rules: &[&'static Phrase]) -> ProgramReport {
    let report = changed(changes);
    let mut shown = failures(&report);
    shown.retain(|check| !check.detail.says(NOT_REACHED));
    let names: Vec<_> = shown.iter().map(|check| check.name.clone()).collect();
    assert!(names.iter().cloned().eq(rules.iter().map(|&rule| rule.into())), "{:#?}", described(&shown));
    report
}

/// It passes every other check.
#[track_caller]
fn breaks_only(changes: Changes, rules: &[&'static Phrase]) -> ProgramReport {
    let report = breaks(changes, rules);
    assert_eq!(report.passed() + rules.len(), report.total(), "{:#?}", described(&failures(&report)));
    report
}

const MOVE_CHECK: &str = "        if is_legal(board, source, target):";
const SECOND_PROMPT: &str = "            second = ask(";
const REFUSAL: &str = "print(\"Érvénytelen lépés!\")";
const AUTO: &str = "source, target = best[board]";

/// Lets the player's moves also pass on this condition.
fn also_allowing(condition: &str) -> String {
    format!("        if is_legal(board, source, target) or {condition}:")
}

#[test]
fn each_kind_of_illegal_move_has_its_check() {
    let onto_gap = "0 <= source < 9 and target == board.index(' ')";
    for (condition, rule) in [
        (format!("{onto_gap} and abs(source - target) == 2"), OVER_TEAM_MATE),
        (format!("{onto_gap} and abs(source - target) == 3"), TOO_FAR),
        (format!("{onto_gap} and source == target"), FROM_GAP),
        (
            "max(source, target) < 9 and board[source] != ' ' and source + 1 == target".to_owned(),
            ONTO_GYMNAST,
        ),
    ] {
        let report = breaks_only(&[(MOVE_CHECK, &also_allowing(&condition))], &[rule]);
        assert!(report.first_failure().unwrap().detail.says(ILLEGAL_ALLOWED));
    }
}

#[test]
fn a_crash_is_blamed_on_the_field_that_caused_it() {
    let report = breaks_only(
        &[("if answer.isdecimal() else 9", "if answer.isdecimal() else 99"), ("source <= 8", "source <= 9")],
        &[OUT_OF_RANGE],
    );
    assert!(report.first_failure().unwrap().detail.to_string().contains("IndexError"));
}

#[test]
fn negative_fields_neither_wrap_round_nor_quit() {
    breaks_only(
        &[("if answer.isdecimal() else 9", "if answer.isdecimal() else int(answer) % 9")],
        &[NEGATIVE],
    );
    breaks_only(&[("answer == \"-1\"", "answer[0] == \"-\"")], &[NEGATIVE]);
}

#[test]
fn backward_moves_are_legal() {
    let forward_only = "        if is_legal(board, source, target) and (first == 'a' or (board[source] == 'H') == (source < target)):";
    let report = breaks(&[(MOVE_CHECK, forward_only)], &[STEP_BACK, JUMP_BACK]);
    assert!(report.passed() + 3 >= report.total());
    // The feedback has the shortest input that shows it, not the long run that found it.
    assert!(report.first_failure().unwrap().evidence.as_ref().unwrap().input.stdin.lines().count() <= 6);
}

#[test]
fn both_fields_come_before_the_check() {
    let early = format!(
        "            if number(first) > 8:\n                {REFUSAL}\n                continue\n{SECOND_PROMPT}"
    );
    breaks_only(&[(SECOND_PROMPT, &early)], &[BOTH_FIELDS]);
}

#[test]
fn the_counter_counts_legal_moves_from_zero() {
    breaks_only(&[(REFUSAL, &format!("{REFUSAL}; count += 1"))], &[COUNTER]);
    breaks_only(&[("START, 0,", "START, 1,")], &[COUNTER]);
}

#[test]
fn an_illegal_move_gets_the_message_and_no_board() {
    breaks_only(&[(REFUSAL, &format!("{REFUSAL}; show(board, count)"))], &[AFTER_ILLEGAL]);
    breaks_only(&[(REFUSAL, "pass")], &[AFTER_ILLEGAL]);
}

#[test]
fn minus_one_quits_at_once_at_each_prompt() {
    breaks_only(&[("sys.exit(0)", "print('Viszlát!'); sys.exit(0)")], &[QUIT_AT_FIRST, QUIT_AT_SECOND]);
    breaks_only(&[("sys.exit(0)", "sys.exit(1)")], &[QUIT_AT_FIRST, QUIT_AT_SECOND]);
    breaks_only(&[("answer == \"-1\"", "answer == \"-1\" and 'vel' in question")], &[QUIT_AT_SECOND]);
    breaks_only(&[("answer == \"-1\"", "answer == \"-1\" and 'vel' not in question")], &[QUIT_AT_FIRST]);
}

#[test]
fn the_game_ends_at_the_aim_with_its_line() {
    breaks_only(&[("print(\"Gratulálok, vége a játéknak!\")", "pass")], &[ENDING]);
    breaks(&[("while board != AIM:", "while board.replace(' ', '') != 'SSSSHHHH':")], &[NO_EARLY_END]);
}

#[test]
fn a_wrong_word_or_line_fails_only_that() {
    breaks_only(&[("Érvénytelen", "Hibás")], &[WORDING]);
    breaks_only(&[("Lépésszám", "Lépések"), ("mezővel", "bábuval"), ("Gratulálok", "Nyertél")], &[WORDING]);
    breaks_only(&[("* 18", "* 19")], &[BOARD_LINES]);
    breaks_only(&[("join(board)", "join(board.replace(' ', '_'))")], &[BOARD_LINES]);
    breaks(&[("START = \"HHHH SSSS\"", "START = \"HHH HSSSS\"")], &[START]);
}

#[test]
fn auto_is_printed_legal_and_does_not_circle() {
    breaks_only(&[("f\"a{", "f\"{")], &[AUTO_PRINTED]);
    breaks(&[(AUTO, "source, target = 0, board.index(' ')")], &[AUTO_LEGAL]);
    let first_legal =
        "target = board.index(' '); source = [f for f in range(9) if is_legal(board, f, target)][0]";
    let report = breaks_only(&[(AUTO, first_legal)], &[AUTO_FROM_START, AUTO_FROM_ANYWHERE]);
    assert!(report.first_failure().unwrap().detail.says(AUTO_CIRCLES));
    let stuck = format!(
        "{AUTO} if board[0] != ' ' or 'HHHH' not in board else (1, 0)\n            if board == 'H HHHSSSS': source, target = 0, 1"
    );
    breaks_only(&[(AUTO, &stuck)], &[AUTO_FROM_ANYWHERE]);
}

#[test]
fn encodings_do_not_matter() {
    let encoded = |how: &str| format!("sys.stdout.reconfigure({how})\nmain()\n");
    for how in
        ["encoding='utf-16'", "encoding='cp1250'", "encoding='cp852'", "encoding='ascii', errors='replace'"]
    {
        assert_passes(&changed(&[("\nmain()\n", &encoded(how))]));
    }
    assert_passes(&changed(&[("é", "e\u{301}"), ("ő", "õ"), ("á", "a")]));
}

#[test]
fn style_does_not_matter_and_auto_need_not_be_the_shortest() {
    let report = judge(Gymnasts, "tests/programs/gymnasts/sound_printf.c");
    assert_passes(&report);
    let optional = report.checks.last().unwrap();
    assert!(!optional.is_required && optional.detail.says(AUTO_LONG));
    assert_passes(&changed(&[("    print(question)\n", ""), ("input()", "input(question + ': ')")]));
}
