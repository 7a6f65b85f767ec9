//! A mark follows the work: nothing earns nothing, and a part earns its part.

use crate::common::says::Says;
use crate::{
    assert_fails_for, assert_passes, common, described, failures, impatient_runner, judge_changed,
    judge_changed_with, judge_source, judge_with, program,
};
use quadrille::host::Program;
use quadrille::judge::{ProgramReport, table};
use quadrille::native::NativeRunner;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::text::{Lang, gymnasts, judge, knight, snail};

const SNAIL: &str = "examples/snail.py";
const KNIGHT: &str = "examples/knight.py";

fn passed(report: &ProgramReport) -> Vec<String> {
    let passed = report.checks.iter().filter(|check| check.is_required && check.is_passed);
    passed.map(|check| check.name.to_string()).collect()
}

#[test]
fn each_sample_has_the_mark_and_the_feedback_in_its_index() {
    let folder = common::project_path("tests/cases/programs");
    let impatient = impatient_runner();
    for line in std::fs::read_to_string(folder.join("index.tsv")).unwrap().lines().skip(1) {
        let [puzzle, file, mark, problem] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let runner = if file.contains("hangs") { &impatient } else { NativeRunner::shared() };
        let sample = Program {
            name: file.to_owned(),
            path: folder.join(file),
            command: None,
            entry: None,
            is_among_classmates: true,
        };
        let report = judge_with(runner, PuzzleKind::from_id(puzzle).unwrap(), sample);
        let found = match report.passed() {
            _ if report.is_by_hand() => "by-hand",
            0 => "none",
            passed if passed < report.total() => "some",
            _ => "all",
        };
        let first = table::first_problem(&report, Lang::ENGLISH);
        assert!(found == mark && first.contains(problem), "{file}: {found}, {first}");
    }
}

#[test]
fn silence_and_fixed_sentences_earn_nothing() {
    let sources = [
        "",
        "print('Hello')",
        "print('There is no tour.')",
        "input(); print('Nincs megoldás')",
        "print('Pepe bo prišel v točko: (0,0)\\nKrajša pot je, če se Pepe na pot ne odpravi.')",
        "print(input()); print('Pepe bo prišel v točko: (1,1)\\nKrajša pot je: LURR.')",
        "print('RrR.')",
        "print('rR.')",
        "print('Ez egy játék a tornászokról, jó szórakozást!')",
    ];
    for (puzzle, source) in
        PuzzleKind::ALL.into_iter().flat_map(|puzzle| sources.map(|source| (puzzle, source)))
    {
        let report = judge_source(puzzle, "a.py", source);
        assert!(
            !report.is_by_hand() && passed(&report).is_empty(),
            "{puzzle:?} {source}: {:?}",
            passed(&report)
        );
    }
}

#[test]
fn a_game_that_refuses_everything_earns_only_what_it_prints() {
    let report = judge_changed(
        Gymnasts,
        "examples/gymnasts.py",
        &[("if is_legal(board, source, target):", "if False:")],
    );
    use gymnasts::judge::{BOARD_LINES, INSTRUCTIONS, START};
    assert_eq!(passed(&report), [START, INSTRUCTIONS, BOARD_LINES].map(|name| name.english));
}

#[test]
fn a_name_or_a_list_of_gymnasts_is_no_instructions() {
    for instead in [
        "print(list(START))",
        "print('Press any key to continue . . .')",
        "print('Készítette: a tanuló, 10.B')",
    ] {
        let line = format!("{instead}  # ");
        let report = judge_changed(Gymnasts, "examples/gymnasts.py", &[("print(\"A magyarok", &line)]);
        assert_fails_for(&report, gymnasts::judge::NO_INSTRUCTIONS);
    }
}

#[test]
fn squares_off_a_board_without_a_tour_claim_one() {
    let report = judge_changed(Knight, "tests/programs/knight/sound.c", &[("No tour.", "z9 y7 x5")]);
    assert_fails_for(&report, knight::judge::TOUR_CLAIMED);
    assert_eq!(report.passed(), 6);
}

#[test]
fn a_tour_of_the_programs_own_board_earns_that_part() {
    for (board, cause) in [
        ("5, 7", knight::judge::OTHER_SIZE),
        ("8, 8", knight::judge::OTHER_SIZE),
        ("3, 4", judge::SAME_OUTPUT),
    ] {
        let report = judge_changed(Knight, KNIGHT, &[("map(int, input().split())", board)]);
        assert_eq!(passed(&report), [knight::judge::SOME_TOUR.english]);
        assert!(report.checks[0].detail.says(cause), "{}", report.checks[0].detail);
    }
    let broken =
        [("map(int, input().split())", "6, 6"), ("in tour))", "in tour[1:] + tour[:1] + tour[:1]))")];
    assert_eq!(judge_changed(Knight, KNIGHT, &broken).passed(), 0);
}

#[test]
fn squares_off_the_board_are_wrong_after_a_prompt_too() {
    let changes = [
        ("rows, columns = map(int, input()", "columns, rows = map(int, input('Size: ')"),
        ("ord(\"a\")", "ord(\"A\")"),
    ];
    let report = judge_changed(Knight, KNIGHT, &changes);
    assert_fails_for(&report, knight::judge::SWAPPED);
    assert_eq!(failures(&report).len(), 4);
}

#[test]
fn each_half_of_the_snails_answer_earns_its_part() {
    use snail::judge::{END_OF_COUNTED_WALKS, END_OF_PLAIN_WALKS, SHORTER_WALK_ALONE};
    let ends = [END_OF_PLAIN_WALKS.english, END_OF_COUNTED_WALKS.english];
    for instead in
        ["return", "raise KeyError", "print('Krajša pot ne obstaja.'); return", "input('Enter'); return"]
    {
        let report = judge_changed(
            Snail,
            SNAIL,
            &[("    if shorter == ", &format!("    {instead}\n    if shorter == "))],
        );
        assert_eq!(passed(&report), ends, "{instead}");
    }
    for (old, new) in [("print(f\"Pepe bo", "(f\"Pepe bo"), ("({x},{y})", "({x + 1},{y})")] {
        assert_eq!(passed(&judge_changed(Snail, SNAIL, &[(old, new)])), [SHORTER_WALK_ALONE.english]);
    }
}

#[test]
fn a_robot_that_never_drops_its_last_box_earns_its_legal_moves() {
    let report = judge_changed(Robot, "examples/robot.py", &[("print(solve())", "print(solve()[:-1])")]);
    assert_eq!((report.passed(), report.checks[6].is_passed), (1, true));
}

#[test]
fn a_hang_costs_what_a_crash_in_its_place_does() {
    let runner = impatient_runner();
    for (puzzle, original, place, condition) in [
        (Snail, SNAIL, "    if shorter == ", "    if (x, y) == (0, 0): "),
        (Snail, SNAIL, "    print(f\"Pepe bo", "    if len(walk) == 8: "),
        (Knight, KNIGHT, "squares = [", "if rows != columns: "),
    ] {
        let [hang, crash] = ["exec('while True: pass')", "raise KeyError"].map(|slip| {
            judge_changed_with(&runner, puzzle, original, &[(place, &format!("{condition}{slip}\n{place}"))])
        });
        assert_eq!(passed(&hang), passed(&crash), "{condition}");
        assert!((1..hang.total()).contains(&hang.passed()), "{condition}");
    }
}

#[test]
fn a_hang_in_the_dialogue_fails_only_its_own_check() {
    let auto = "            source, target = best";
    let hang = format!("            while board == ' HHHHSSSS': pass\n{auto}");
    let report = judge_changed_with(&impatient_runner(), Gymnasts, "examples/gymnasts.py", &[(auto, &hang)]);
    assert_fails_for(&report, judge::TIME_LIMIT);
    assert_eq!(failures(&report).len(), 1);
}

#[test]
fn an_auto_that_chooses_by_chance_passes_only_if_it_can_reach_the_end() {
    let sample = "tests/cases/programs/gymnasts/random-auto.py";
    assert_passes(&judge_changed(Gymnasts, sample, &[("n=0", "n=0; random.seed(1)")]));
    // It only steps, so nobody gets past anybody.
    let never_ends = [("if jo(i,b)]", "if jo(i,b) and abs(i-b)==1]")];
    let report = judge_changed(Gymnasts, sample, &never_ends);
    assert_fails_for(&report, gymnasts::judge::AUTO_WANDERS);
    assert_eq!(failures(&report).len(), 2, "{:#?}", described(&failures(&report)));
}

#[test]
fn a_slow_program_is_told_what_would_help() {
    use quadrille::judge::{Setup, checks_for, judge_programs};
    use quadrille::puzzles::{PuzzleState, SolveControl, knight::State};
    let control = SolveControl::default();
    let setup =
        Setup { name: quadrille::text::Message::text("9x9"), level: State::parse_level("9x9").unwrap() };
    let checks = checks_for(Knight, vec![setup], &control).unwrap();
    let plain = program(&common::project_path("tests/cases/programs/knight/press-enter.py"));
    let report = judge_programs(&*checks, &[plain], &impatient_runner(), &control).unwrap().remove(0);
    assert_fails_for(&report, knight::judge::WHAT_IS_FASTER);
}
