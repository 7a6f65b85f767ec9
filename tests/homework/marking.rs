//! The gradebook of a class in which things go wrong.

use crate::{Set, generated, run_on};
use quadrille::homework::MarkHandIns;
use quadrille::native::Disk;
use quadrille::puzzles::PuzzleKind::{self, Knight, Robot};
use quadrille::puzzles::PuzzleState;
use quadrille::puzzles::gymnasts::Corridor;
use std::fs;
use std::time::{Duration, SystemTime};

/// Two tasks of each pupil's own, and one for all.
fn class_of(pupils: &[&str]) -> Set {
    Set::new(pupils, &[generated(Robot, 1), generated(Knight, 1)], &["par: 99\nHH_SS"])
}

fn line<'a>(text: &'a str, key: &str) -> &'a str {
    text.lines().find(|line| line.starts_with(key)).unwrap()
}

#[test]
fn every_puzzle_is_marked() {
    let set = Set::new(
        &["A"],
        &PuzzleKind::ALL.map(|puzzle| generated(puzzle, 2)),
        &["rules: program\n+.o.o", "LU2LDR3"],
    );
    set.solve("A");
    assert_eq!(set.rows(), ["A,2,2,2,2,2,2,12,"]);
}

#[test]
fn the_best_attempt_counts_and_can_be_replayed() {
    let set = class_of(&["A", "B", "C", "D", "E"]);
    set.solve("A");
    set.play("A", 2, "1-2", false);
    set.play("B", 2, "1-2 2-1", true);
    set.play("C", 2, "1-2", false);
    fs::remove_file(set.path("E")).unwrap();
    assert_eq!(set.rows(), ["A,2,2,2,6,", "B,,,1,1,", "C,,,0,0,", "D,,,,0,untouched file", "E,,,,0,missing"]);
    let replay = set.gradebook().replay(1, 2).unwrap();
    assert_eq!(replay.answer(&Corridor::parse(&replay.level).unwrap()).unwrap().moves.len(), 10);
}

#[test]
fn files_are_known_by_content_and_the_rest_is_counted() {
    let set = class_of(&["A", "B"]);
    let untouched = set.text("A");
    set.play("A", 0, "", true);
    set.write("late/from mail/B", set.text("A").replace('\n', " \r\n"));
    set.write("A", untouched);
    set.play("A", 1, "", true);
    let wide: Vec<u8> =
        [0xfeff].into_iter().chain(set.solve("B").encode_utf16()).flat_map(u16::to_le_bytes).collect();
    fs::write(set.path("attachment").with_extension("txt"), wide).unwrap();
    set.write("B", class_of(&["A", "C"]).solve("A"));
    fs::write(set.path("photo").with_extension("jpg"), [0xff, 0xd8, 0, 0]).unwrap();
    fs::File::create(set.path("film").with_extension("mp4")).unwrap().set_len(1 << 26).unwrap();
    set.write("unknown", "");
    let book = set.gradebook();
    assert_eq!(set.rows(), ["A,2,2,,4,", "B,2,2,2,6,"]);
    assert_eq!(
        (book.strays, book.other_homework, &book.nobodys[..]),
        (2, 1, &["unknown.qwork".to_owned()][..])
    );
}

#[test]
fn a_copy_earns_nothing_and_does_not_harm_its_owner() {
    let set = class_of(&["A", "B"]);
    let solved = set.solve("A");
    let own = set.text("B");
    let renamed = solved.replace("pupil: A", "pupil: B");
    let with_id = |text: &str| text.replace(line(&solved, "pupil-id"), line(&own, "pupil-id"));
    let flagged = "B,,,,0,another pupil's tasks (A)";
    for (copy, row) in [
        (renamed.clone(), flagged),
        (with_id(&renamed), flagged),
        (with_id(&solved).replace("pupil: A", "pupil: b."), flagged),
        (with_id(&solved), "B,,,,0,missing"),
        (solved.replace("pupil: A", "pupil: Somebody"), "B,,,,0,missing"),
        (solved.clone(), "B,,,,0,missing"),
    ] {
        set.write("B", copy);
        assert_eq!(set.rows(), ["A,2,2,2,6,", row]);
    }
}

#[test]
fn namesakes_are_told_apart_also_where_all_levels_are_the_same() {
    let set = Set::new(&["A", "A", "B"], &[], &["HH_SS"]);
    set.write("B", set.solve("A-2").replace("pupil: A 2", "pupil: B"));
    assert_eq!(set.rows(), ["A,,0,untouched file", "A 2,2,2,", "B,,0,another pupil's tasks (A 2)"]);
}

#[test]
fn an_edited_level_par_or_name_gains_nothing() {
    let set = class_of(&["A", "B", "C", "D"]);
    set.write("A", set.text("A").replace("| HH_SS", "| H_S"));
    set.play("A", 2, "", true);
    set.play("B", 2, "1-2 2-1", true);
    set.write("B", set.text("B").replace("| par: 8\n| title: level0", "| par: 10\n| title: level0"));
    set.write("C", set.solve("C").replace("pupil: C", "pupil: Nickname"));
    set.write("D", set.solve("D").replace("rules: glide", "rules: free"));
    let rows = set.rows();
    assert!(rows[0].ends_with(",0,edited level in task 3"), "{}", rows[0]);
    assert_eq!(
        rows[1..],
        ["B,,,1,1,edited level in task 3", "C,2,2,2,6,edited name", "D,2,2,2,6,edited level in task 1"]
    );
}

#[test]
fn pasted_moves_and_edited_levels_are_flagged_once_with_their_tasks() {
    let set = Set::new(&["A", "B", "C"], &[generated(Knight, 1), generated(Knight, 2)], &[]);
    let solved = set.solve("A");
    let moves = solved.lines().filter(|line| line.starts_with("moves: "));
    set.write("B", moves.fold(set.text("B"), |own, line| own.replacen("moves:\n", &format!("{line}\n"), 1)));
    set.write("C", set.solve("C").replace("| coach: off\n", ""));
    let rows = set.rows();
    assert!(rows[1].ends_with(",0,moves that do not fit tasks 1, 2"), "{rows:?}");
    assert!(rows[2].ends_with(",4,edited level in tasks 1, 2"), "{rows:?}");
}

#[test]
fn a_damaged_file_gives_what_it_still_has() {
    let set = class_of(&["A", "B", "C", "D", "E"]);
    let [a, b, c, e] = ["A", "B", "C", "E"].map(|stem| set.solve(stem));
    set.write("A", &a[..a.find("task: gymnasts").unwrap() + 20]);
    set.write("B", [&[0; 40], &b.as_bytes()[40..]].concat());
    set.write("C", c.replacen("moves: ", "moves: ?", 1));
    set.write("D", "");
    set.write("E (1)", &e[..200]);
    assert_eq!(
        set.rows(),
        [
            "A,2,2,,4,damaged file",
            "B,2,2,2,6,damaged file",
            "C,,2,2,4,moves that do not fit task 1",
            "D,,,,0,damaged file",
            "E,2,2,2,6,"
        ]
    );
}

#[test]
fn a_file_made_to_take_long_is_cut_short() {
    let set = Set::new(&["A"], &[], &["LU2LDR3"]);
    set.write("A", set.text("A").replace("moves:\n", &"moves: ((RL)999)999\ngame: again\n".repeat(100_000)));
    assert_eq!(set.rows(), ["A,,0,moves that do not fit task 1"]);
}

#[test]
fn identical_solutions_are_flagged_only_where_there_is_a_choice() {
    let corridor = "rules: glide\n+.xxxxxx\nx..xxxxx\nxx..xxxx\nxxx..xxx\nxxxx..xx\nxxxxx.xx\nxxxxx.xx\nxxxxxkxx\nxxxxx.xx\nxxxxxoxx";
    let set = Set::new(
        &["A", "B", "C"],
        &[],
        &["puzzle: knight\n5x5", "HHHH_SSSS", "puzzle: knight\n3x4", corridor, "HHH_SSS"],
    );
    for stem in ["A", "B"] {
        (0..4).for_each(|task| set.play(stem, task, "", true));
    }
    set.play("C", 0, "c3", true);
    ["B", "C"].into_iter().for_each(|stem| set.play(stem, 4, "2-3 3-2", true));
    assert_eq!(
        set.rows(),
        [
            "A,2,2,2,2,,8,identical solution in task 1 (B)",
            "B,2,2,2,2,1,9,identical solution in task 1 (A) / identical solution in task 5 (C)",
            "C,2,,,,1,3,identical solution in task 5 (B)"
        ]
    );
}

#[test]
fn marking_again_reads_only_what_has_changed() {
    let set = class_of(&["A", "B"]);
    let long_ago = SystemTime::now() - Duration::from_secs(600);
    let age =
        |stem| fs::File::options().write(true).open(set.path(stem)).unwrap().set_modified(long_ago).unwrap();
    let solved = set.solve("A");
    ["A", "B"].into_iter().for_each(age);
    let first = run_on(&Disk, set.job()).unwrap();
    // With its size and time kept, this change can only be seen by reading the file.
    set.write("A", "?".repeat(solved.len()));
    age("A");
    set.solve("B");
    let remembered = serde_json::from_str(&serde_json::to_string(&first.remembered).unwrap()).unwrap();
    let second = run_on(&Disk, MarkHandIns { remembered, ..set.job() }).unwrap();
    assert_eq!(
        [first, second].map(|marked| [0, 1].map(|pupil| marked.gradebook.rows[pupil].total())),
        [[6, 0], [6, 6]]
    );
}
