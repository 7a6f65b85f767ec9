//! Nothing is lost: resuming, damaged and newer files, players and `robot.txt`.

use crate::common::driver::Driver;
use crate::common::memory_disk::{HOME, MemoryDisk};
use crate::common::project_path;
use crate::{MAZE, fresh_window, window, window_with};
use quadrille::game::records::Records;
use quadrille::puzzles::PuzzleKind;
use quadrille::store::stored::Stored;
use quadrille::text::Lang;
use quadrille::ui::{Input, Key, Options};
use std::fs;
use std::path::Path;

const GUEST_SAVE: &str = "data/players/guest/gymnasts.qsave";

fn saves(game: &Driver) -> [String; PuzzleKind::ALL.len()] {
    PuzzleKind::ALL.map(|kind| game.app.save_of(kind))
}

#[test]
fn all_four_games_resume_with_their_histories() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.write("3453")
        .ctrl('z')
        .open(PuzzleKind::Robot, MAZE)
        .arrows("R")
        .wait(160)
        .open(PuzzleKind::Snail, "LU2LDR3");
    let before = saves(
        game.open(PuzzleKind::Knight, "6x6")
            .ctrl('g')
            .until("at move 5", |game| game.moves().1 == 5)
            .send(Input::Quit),
    );
    drop(game);
    let mut game = window(&disk);
    assert_eq!((game.app.showing(), saves(&game)), (PuzzleKind::Knight, before));
    game.key(Key::Function(2)).has_played("R3", 1).key(Key::Function(1)).ctrl('y').has_played("3-4 5-3", 2);
}

/// A home with the sample files of each version up to that one.
fn samples(version: u32) -> MemoryDisk {
    fn copy(from: &Path, to: &str, disk: &MemoryDisk) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let target = format!("{to}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                copy(&entry.path(), &target, disk)
            } else {
                _ = disk.put(&target, fs::read(entry.path()).unwrap())
            }
        }
    }
    let disk = MemoryDisk::default();
    (1..=version)
        .for_each(|version| copy(&project_path(&format!("tests/cases/formats/{version}")), HOME, &disk));
    disk
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let disk = samples(2);
    let file = disk.files().into_iter().find(|file| file.ends_with("knight.qsave")).unwrap();
    let mut game = window_with(&disk, Options { lang: Some(Lang::ENGLISH), ..Options::default() });
    assert_eq!(game.app.save_of(PuzzleKind::Knight), disk.text(&file).unwrap().replace("save 2", "save 3"));
    game.has_played("a1 b3 c5", 2).sees("Corrections 1 ").sees("Helped");
}

#[test]
fn a_save_of_format_3_and_records_of_format_2_open_whole_and_are_written_back_the_same() {
    let disk = samples(3);
    let file =
        disk.files().into_iter().find(|file| file.ends_with("Lab-desk-7-bc49d158/snail.qsave")).unwrap();
    let mut game = window_with(&disk, Options { lang: Some(Lang::ENGLISH), ..Options::default() });
    assert_eq!(game.app.save_of(PuzzleKind::Snail), disk.text(&file).unwrap());
    game.key(Key::Function(4)).has_played("URU", 3).ctrl('z').has_played("RURU", 4);
    let text = fs::read_to_string(project_path("tests/cases/formats/2/data/records.txt")).unwrap();
    let records = Records::read(&text).unwrap();
    assert_eq!(records.iter().filter(|(.., record)| record.is_unrated).count(), 1);
    assert_eq!(records.to_text(), text);
}

/// Version 1 has one line of games through all levels, with the cursor anywhere in it.
#[test]
fn every_game_of_a_version_1_history_goes_to_its_level() {
    let games = [
        ("2", "1-2 3-1"),
        ("3", "2-3"),
        ("2", "3-2"),
        ("2", ""),
        ("4", "3-4 5-3\nat: 1"),
        ("3", "4-3"),
        ("4", "5-4"),
    ];
    let lines: String =
        games.map(|(level, moves)| format!("game: new\n| {level}\nmoves: {moves}\n")).concat();
    let disk = MemoryDisk::default();
    disk.put(GUEST_SAVE, format!("quadrille save 1\npuzzle: gymnasts\n{lines}end\n"));
    window(&disk).has_played("3-4 5-3", 1).ctrl('y').ctrl('y').has_played("5-4", 0);
    assert!(disk.text(GUEST_SAVE).unwrap().starts_with("quadrille save 3\n"));
    let mut game = window(&disk);
    game.choose(PuzzleKind::Gymnasts, "2").has_played("3-2", 1).ctrl('z').ctrl('z').has_played("1-2 3-1", 2);
    game.choose(PuzzleKind::Gymnasts, "3").has_played("4-3", 1).ctrl('z').ctrl('z').has_played("2-3", 1);
}

#[test]
fn a_huge_level_does_not_push_smaller_ones_out_of_the_save() {
    let mut game = fresh_window(&MemoryDisk::default());
    game.open(PuzzleKind::Gymnasts, "2").write("12");
    for teams in ["3", "5"] {
        game.open(PuzzleKind::Gymnasts, &format!("note: {}\n{teams}", "n".repeat(9 << 20)));
    }
    let save = game.open(PuzzleKind::Gymnasts, "1").app.save_of(PuzzleKind::Gymnasts);
    assert_eq!(["moves: 1-2\n", "| 5\n", "| 3\n"].map(|line| save.contains(line)), [true, true, false]);
}

#[test]
fn files_of_format_1_open_whole() {
    let disk = samples(1);
    window(&disk).sees("Jazdec");
    let mut game = window_with(&disk, Options { lang: Some(Lang::ENGLISH), ..Options::default() });
    assert_eq!((game.app.showing(), game.app.settings().speed.number()), (PuzzleKind::Knight, 4));
    game.sees("Lab desk 7").has_played("a1 b3 c5", 2);
    game.key(Key::Function(1))
        .has_played("", 0)
        .sees("Your best 24 ")
        .sees("Hints used 2 ")
        .ctrl('z')
        .has_played("3-4 5-3", 2);
    game.key(Key::Function(4))
        .has_played("LU", 2)
        .key(Key::Function(2))
        .has_played("R3Rr", 3)
        .ctrl('e')
        .sees("Unfinished")
        .sees("not saved yet");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_other_games_go_on() {
    let damages: [fn(String) -> String; 4] = [
        |_| String::new(),
        |text| text.replace("end\n", ""),
        |text| text.replace("3-4", "0-4"),
        |_| "\0".repeat(99),
    ];
    for damage in damages {
        let disk = MemoryDisk::default();
        window(&disk).open(PuzzleKind::Knight, "6x6").key(Key::Function(1)).write("34");

        let damaged = damage(disk.text(GUEST_SAVE).unwrap());
        disk.put(GUEST_SAVE, damaged.clone());
        let mut game = window(&disk);
        game.sees("set aside as gymnasts.qsave.damaged-1").write("54").has_played("5-4", 1);
        assert!(game.app.save_of(PuzzleKind::Knight).contains("6x6"));
        assert_eq!(disk.text(&format!("{GUEST_SAVE}.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn files_from_a_newer_version_are_never_overwritten_and_quitting_says_so() {
    let disk = MemoryDisk::default();
    let files = [(GUEST_SAVE, "save"), ("data/records.txt", "records"), ("config/settings.txt", "settings")];
    let newer = |kind| format!("quadrille {kind} 99\nanything");
    for (path, kind) in files {
        disk.put(path, newer(kind));
    }
    assert!(window(&disk).sees("newer Quadrille").send(Input::Quit).has_quit);
    let mut game = window(&disk);
    assert!(
        !game.ctrl('g').sees("Solved in").key(Key::Function(11)).sees("Not saved").send(Input::Quit).has_quit
    );
    assert_eq!(game.rest().app.deadline(), None, "trying again is no use");
    drop(game);
    for (path, kind) in files {
        assert_eq!(disk.text(path), Some(newer(kind)));
    }
}

#[test]
fn a_move_is_on_the_disk_within_a_fifth_of_a_second() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    for played in 1..=6 {
        game.write(["43", "34"][played % 2]).wait(if played % 3 == 0 { 200 } else { 20 });
        let after_a_kill = window(&disk.copy()).moves().1;
        assert!(after_a_kill == played || played % 3 != 0 && after_a_kill < played);
    }
    assert_eq!(game.rest().app.deadline(), None);
}

#[test]
fn stars_that_wait_for_par_are_given_out_of_sight_too() {
    let disk = MemoryDisk::default();
    window(&disk).open(PuzzleKind::Gymnasts, "1").write("012012").key(Key::Function(2)).rest();
    assert!(disk.text("data/records.txt").unwrap().contains("best 3 stars 3"));
}

#[test]
fn players_have_their_own_games_and_their_names_are_no_paths() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.write("34")
        .key(Key::Escape)
        .press("Players")
        .enter("../../Ľavý stôl")
        .press("No")
        .key(Key::Function(1));
    game.has_played("", 0).write("54");
    game.key(Key::Escape).press("Players").press("Guest").has_played("3-4", 1);
    game.key(Key::Escape).press("Players").press("../../Ľavý stôl").press("No").has_played("5-4", 1);
    drop(game);
    assert!(
        disk.files()
            .iter()
            .filter(|file| file.ends_with(".qsave"))
            .all(|file| file.starts_with("data/players/") && file.split('/').count() == 4)
    );
    window(&disk).sees("../../Ľavý").has_played("5-4", 1);
}

#[test]
fn a_fresh_start_neither_resumes_nor_harms() {
    let disk = MemoryDisk::default();
    window(&disk).write("34");
    fresh_window(&disk).has_played("", 0).write("54").key(Key::Function(3));
    window(&disk).has_played("3-4", 1);
}

#[test]
fn robot_txt_goes_before_the_saved_game_only_when_it_is_new_or_changed() {
    let disk = MemoryDisk::default();
    let own = "work/ROBOT.TXT";
    disk.put(own, MAZE);
    window(&disk).key(Key::Function(2)).arrows("R").rest();
    window(&disk).has_played("R", 1);
    disk.put(own, format!("title: Changed\n{MAZE}"));
    window(&disk).sees("Changed").has_played("", 0).arrows("D").rest();
    disk.put(own, "x+q\nxxx");
    window(&disk).sees("ROBOT.TXT: line 1: Unknown tile 'q'").has_played("D", 1);
}
