//! The teacher's page: homework from the class list to the gradebook.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::homework::{drop_file, files_in};
use crate::{MAZE, window, window_with};
use quadrille::gfx::pt;
use quadrille::homework::key;
use quadrille::puzzles::Difficulty;
use quadrille::puzzles::PuzzleKind::{self, Robot};
use quadrille::text as phrases;
use quadrille::text::Languages;
use quadrille::ui::{Input, Key, Options};
use std::io::ErrorKind;

pub const F10: Key = Key::Function(10);
pub const CLASS: &str = "Surname;First name;Class\r\nPupil;A;7b\r\nPupil;B;7b\r\nPupil;C;7b\r\n";

/// An opened page takes no click where the one that opened it was.
pub fn press<'a>(game: &'a mut Driver, label: &str) -> &'a mut Driver {
    game.wait(500).press(label)
}

/// The tabs have the same names as the buttons in this row.
fn press_first_puzzle<'a>(game: &'a mut Driver, row: &str) -> &'a mut Driver {
    let row = game.wait(500).place_of(row);
    let button = game
        .app
        .picture()
        .targets()
        .iter()
        .find(|target| target.whole.bottom() > row.y - 20 && target.name == "Gymnasts");
    let place = button.unwrap().whole.centre();
    game.click(place)
}

pub fn key_in(disk: &MemoryDisk, file: &str) -> key::HomeworkKey {
    key::HomeworkKey::read(&disk.text(file).unwrap()).unwrap()
}

/// The form, with no tasks.
pub fn empty_form(game: &mut Driver) -> &mut Driver {
    game.key(F10).key(Key::Enter);
    for _ in PuzzleKind::ALL {
        game.push(phrases::teacher::REMOVE_TIP);
    }
    game
}

/// `Week-1` has the maze as its only task for pupils A to C. The window is at the page that says so.
pub fn with_homework(disk: &MemoryDisk) -> Driver {
    disk.put("work/class.csv", CLASS);
    disk.put("work/maze.txt", MAZE);
    let mut game = window(disk);
    drop_file(empty_form(&mut game), "work/class.csv").sees("Pupils: 3. Left out: 1.").key(Key::Enter);
    game.sees("3 pupils: Pupil A, Pupil B");
    drop_file(&mut game, "work/maze.txt").sees("1. maze.txt").enter("Week 1").sees("The homework is ready");
    game
}

/// At another desk.
pub fn solve_as(disk: &MemoryDisk, file: &str) {
    let mut pupil = crate::fresh_window(disk);
    drop_file(&mut pupil, file)
        .key(Key::Enter)
        .arrows("R")
        .rest()
        .arrows("RD")
        .rest()
        .key(Key::Enter)
        .sees("Solved in");
}

#[test]
fn by_keys_alone_the_defaults_give_every_pupil_one_task_of_each_puzzle() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.key(F10).key(Key::Enter).sees("Choose the class").key(Key::Enter);
    game.enter("Pupil, A").enter("Bb Bb, Cc Cc, Dd Dd").sees("4 pupils").key(Key::Enter).key(Key::Enter);
    game.sees("Hand out this folder").sees("(4)").sees("Homework.qkey");
    assert_eq!(files_in(&disk, "Homework/").len(), 4);
    let key = key_in(&disk, "Homework.qkey");
    assert_eq!((key.tasks.len(), &*key.pupils[0].name, &*key.pupils[3].name), (4, "Pupil, A", "Dd Dd"));

    game.key(Key::Escape).key(Key::Enter).key(Key::Enter).sees("Homework-2.qkey");
    assert_eq!(key_in(&disk, "Homework.qkey"), key);
    assert_ne!(key_in(&disk, "Homework-2.qkey").seed, key.seed);
}

#[test]
fn by_clicks_a_pasted_class_gets_the_shown_level_in_chosen_folders() {
    let disk = MemoryDisk::default();
    disk.put("share/.keep", "");
    let mut game = window(&disk);
    game.clipboard = "Name\tMark\nPupil A\t5\nPupil B\t4\n".into();
    game.open(Robot, &format!("title: Corner\n{MAZE}"))
        .key(Key::Escape)
        .press("The teacher's page")
        .key(Key::Escape);
    press(empty_form(&mut game), "Choose the class");
    press(&mut game, "Paste");
    press(press(&mut game, "Use the names").sees("Names read: 2"), "Done");
    press(press(&mut game, "Make the files").sees("Choose at least one task"), "This level")
        .sees("1. Corner");
    press(press_first_puzzle(&mut game, "Add a task"), "1");
    let row = game.place_of("Files in");
    press(press(game.click(row.centre() + pt(120, 0)), "share"), "This folder");
    press(&mut game, "Make the files").sees("The homework is ready");
    assert_eq!(files_in(&disk, "share/H"), ["share/Homework/Pupil-A.qwork", "share/Homework/Pupil-B.qwork"]);
    let key = key_in(&disk, "Homework.qkey");
    assert!(key.pupils[1].levels[0].text.contains("title: Corner"));
    assert_eq!(key.tasks[1].levels, key::Levels::Own(PuzzleKind::default().into(), Difficulty::ALL[0]));
}

#[test]
fn stopping_or_a_full_disk_leaves_the_form_and_no_file() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    game.key(F10)
        .key(Key::Enter)
        .send(Input::Paste("Pupil A\nPupil B".into()))
        .key(Key::Enter)
        .enter("Week 1");
    game.press("Stop").finish_jobs().sees("Make the files");
    disk.fail(|_, _, path| path.ends_with("Pupil-B.qwork").then_some(ErrorKind::StorageFull));
    game.key(Key::Enter).sees("Pupil-B.qwork").sees("Week 1").lacks(phrases::teacher::READY);
    disk.mend();
    assert_eq!(files_in(&disk, "Week"), [""; 0]);
    game.key(Key::Enter).sees("Week-1").sees("is ready");
}

#[test]
fn a_week_later_one_click_marks_and_the_table_follows_the_folder() {
    let disk = MemoryDisk::default();
    drop(with_homework(&disk));
    let mut game = window(&disk);
    game.key(F10)
        .press("Week 1 (Week-1.qkey)")
        .sees("Begun: 0 of 3")
        .key(Key::Enter)
        .sees("No move has been");
    solve_as(&disk, "Week-1/Pupil-B.qwork");
    disk.put(
        "Week-1/Pupil-C.qwork",
        disk.text("Week-1/Pupil-C.qwork").unwrap().replace("x....o.x", "x...o..x"),
    );
    disk.put("Week-1/photo.jpg", "?");
    game.arrows("D")
        .sees("Begun: 1 of 3")
        .sees("edited level")
        .sees("Stray files, which are not homework: 1");
    game.sees("Pupil B, 1. maze: solved; moves: 4, fewest: 4");
    let before = game.app.save_of(Robot);
    game.key(Key::Enter).rest().sees("4 of 4");
    let calls = disk.calls();
    game.wait(20_000);
    assert_eq!((disk.calls(), game.app.save_of(Robot)), (calls, before), "it marks while it is hidden");

    press(game.key(Key::Escape), "Export CSV").key(Key::Enter).sees("Week-1.csv");
    let csv = "\u{feff}pupil,1. maze,total,flags\r\nPupil A,,0,untouched file\r\nPupil B,2,2,\r\nPupil C,,0,edited level in task 1\r\n";
    assert_eq!(disk.text("Week-1.csv").unwrap(), csv);
    press(press(&mut game, "with commas"), "Export CSV").enter("other");
    assert_eq!(disk.text("other.csv").unwrap(), csv.replace(',', ";"));

    disk.fail(|_, _, path| path.ends_with("Week-1").then_some(ErrorKind::PermissionDenied));
    game.arrows("U").sees("out of date").sees("Pupil B");
    disk.mend();
    game.until("up to date", |game| !game.words().contains("out of date"));
    game.key(Key::Escape).key(Key::Escape).rest().wait(5000);
    assert_eq!(game.app.deadline(), None);
}

#[test]
fn a_dropped_key_opens_its_gradebook_and_asks_for_a_folder_that_it_cannot_guess() {
    let disk = MemoryDisk::default();
    drop(with_homework(&disk));
    disk.put("stick/renamed.qkey", disk.text("Week-1.qkey").unwrap());
    disk.put("stick/cut.qkey", &disk.text("Week-1.qkey").unwrap()[..80]);
    disk.put("mail/from A", disk.text("Week-1/Pupil-A.qwork").unwrap());
    let lang = Languages::built_in().find("hu");
    let mut game = window_with(&disk, Options { is_ephemeral: true, lang, ..Options::default() });
    drop_file(&mut game, "Week-1.qkey").sees("Pupil C").sees("pontosvesszővel");
    let mut game = window(&disk);
    drop_file(&mut game, "stick/cut.qkey").sees("cut.qkey: ").lacks(phrases::teacher::GRADEBOOK);
    drop_file(&mut game, "stick/renamed.qkey").sees("Choose the folder or the ZIP").key(Key::Enter);
    drop_file(&mut game, "mail").sees("missing").key(F10).sees("(renamed.qkey)").sees("(Week-1.qkey)");
}

#[test]
fn a_lab_gives_its_names_and_folder_and_remembers_a_key_only_on_request() {
    let disk = MemoryDisk::default();
    disk.put("box/.keep", "");
    let lab = format!("hand-in folder: {}\nnames:\nPupil A\nPupil B\n", MemoryDisk::path("box").display());
    disk.put("program/quadrille-lab.txt", lab);
    let mut game = window(&disk);
    game.key(Key::Escape).key(F10).key(Key::Enter).sees("2 pupils").enter("Test").sees("is not remembered");
    press(&mut game, "Gradebook").sees("missing").wait(10_000).key(F10).lacks_text("Test.qkey");
    assert!(!disk.text("config/teacher.txt").unwrap().contains("qkey"));
    press(drop_file(&mut game, "Test.qkey").sees("missing"), "Remember it").key(F10).sees("Test.qkey");
}

#[test]
fn a_pupil_at_the_teachers_computer_gets_no_answer() {
    let disk = MemoryDisk::default();
    let mut game = with_homework(&disk);
    solve_as(&disk, "Week-1/Pupil-B.qwork");
    drop_file(game.key(Key::Escape), "Week-1/Pupil-A.qwork")
        .sees("0 of 1 done")
        .key(F10)
        .lacks_text("Week-1.qkey");
    for page in ["Set homework", "Print worksheets"] {
        press(&mut game, page).sees("There is no help while homework is open").lacks(phrases::teacher::TITLE);
    }
    drop_file(&mut game, "Week-1.qkey")
        .sees("Begun: 1 of 3")
        .arrows("D")
        .key(Key::Enter)
        .sees("There is no help");
}

/// `pupils` with the maze as each of their `tasks`, and a title as long as can be.
pub fn large_class(game: &mut Driver, disk: &MemoryDisk, pupils: usize, tasks: usize) {
    let names: String =
        (1..=pupils).map(|number| format!("Pupil {number} With A Long Family Name\n")).collect();
    disk.put("work/maze.txt", MAZE);
    empty_form(game).send(Input::Paste(names)).key(Key::Enter);
    (0..tasks).for_each(|_| _ = drop_file(game, "work/maze.txt"));
    game.enter(&"W".repeat(60)).sees("is ready");
}

#[test]
fn three_hundred_pupils_and_twenty_tasks_are_all_in_reach() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    large_class(&mut game, &disk, 300, 20);
    press(&mut game, "Gradebook")
        .sees("Begun: 0 of 300")
        .lacks_text("Pupil 300")
        .key(Key::End)
        .arrows(&"R".repeat(25));
    game.sees("Pupil 300 With A Long Family Name, 20. maze").place_of("20");
    let first = game.key(Key::Home).place_of("20").centre();
    game.send(Input::Wheel(pt(-100, 100)))
        .send(Input::Wheel(pt(0, 100)))
        .sees("Pupil 300")
        .click(first + pt(-100, 20));
    game.lacks_text(", 20. maze").lacks_text("Pupil 1 ");
}
