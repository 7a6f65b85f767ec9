//! A pupil's way through homework: opening it, its tasks, handing it in and closing it.

use crate::common::driver::Driver;
use crate::common::memory_disk::{Call, MemoryDisk};
use crate::{MAZE, fresh_window, window};
use quadrille::homework::work::{Work, WorkId};
use quadrille::homework::{LevelTask, Task};
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::store::stored::Stored;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};
use std::io::ErrorKind;

pub const FILE: &str = "stick/Pupil A.qwork";
pub const F8: Key = Key::Function(8);

/// A level, and the keys that solve it.
pub type Solvable = (PuzzleKind, &'static str, fn(&mut Driver) -> &mut Driver);
pub const TASKS: [Solvable; 5] = [
    (Gymnasts, "1x2", |game| game.write("0120321321")),
    (Robot, MAZE, |game| game.arrows("R").rest().arrows("RD").rest().key(Key::Enter)),
    (Knight, "3x4", |game| game.write("a3c2a1b3d2b1c3d1b2d3c1a2")),
    (Snail, "title: t\nRURDLD", |game| game.arrows("RD").key(Key::Enter).arrows("RD")),
    (Snail, "rules: program\nx..o\n..oo\n.oo.\n+o.x\n", |game| game.write("(RU)3")),
];

pub fn handed_out(pupil: &str, id: u64) -> Work {
    let tasks = TASKS.map(|(kind, level, _)| Task::Level(LevelTask::new(kind, level).unwrap())).to_vec();
    Work {
        homework: WorkId(7),
        title: "Week 1".into(),
        pupil: pupil.into(),
        pupil_id: WorkId(id),
        tasks,
        open: 0,
    }
}

pub fn disk_with_homework() -> MemoryDisk {
    let disk = MemoryDisk::default();
    disk.put(FILE, handed_out("Pupil A", 1).to_text());
    disk
}

pub fn drop_file<'a>(game: &'a mut Driver, file: &str) -> &'a mut Driver {
    game.send(Input::Dropped(vec![MemoryDisk::path(file)]))
}

/// A window at the list of tasks.
pub fn opened(disk: &MemoryDisk) -> Driver {
    let mut game = window(disk);
    drop_file(&mut game, FILE);
    game
}

/// From the list, and back to it.
pub fn solve(game: &mut Driver, index: usize) -> &mut Driver {
    let (kind, _, keys) = TASKS[index];
    keys(game.press(&format!("{}. {}", index + 1, kind.name().get(Default::default()))))
        .sees("Solved in")
        .key(F8)
}

/// Which tasks a file has solved, from 1.
pub fn solved_in(disk: &MemoryDisk, file: &str) -> Vec<usize> {
    let work = Work::read(&disk.text(file).unwrap()).unwrap();
    work.tasks.iter().zip(1..).filter(|(task, _)| task.is_solved()).map(|(_, number)| number).collect()
}

pub fn files_in(disk: &MemoryDisk, folder: &str) -> Vec<String> {
    disk.files().into_iter().filter(|file| file.starts_with(folder)).collect()
}

fn with_hand_in_folder() -> MemoryDisk {
    let disk = disk_with_homework();
    disk.put("program/quadrille-lab.txt", format!("hand-in folder: {}\n", MemoryDisk::path("box").display()));
    disk.put("box/.keep", "");
    disk
}

#[test]
fn enter_leads_through_every_task_to_handing_in() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    game.sees("Pupil A").sees("Week 1").sees("0 of 5 done");
    for (index, (.., keys)) in TASKS.into_iter().enumerate() {
        keys(game.key(Key::Enter).sees(&format!("Task {} of 5", index + 1))).rest().wait(1000);
        assert_eq!(solved_in(&disk, FILE), Vec::from_iter(1..=index + 1));
    }
    game.sees("To hand in your homework")
        .key(Key::Enter)
        .key(Key::Enter)
        .sees("Give this file to your teacher")
        .sees(FILE);
    game.press("Save a copy").key(Key::Enter);
    assert_eq!(solved_in(&disk, "work/Pupil A.qwork").len(), 5);
    assert_eq!(files_in(&disk, "stick"), [FILE]);
}

#[test]
fn what_the_window_has_written_is_marked_by_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_quadrille"));
        let output =
            command.args(line.split(' ')).args(["--lang", "en"]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    std::fs::write(folder.path().join("class"), "Pupil A\n").unwrap();
    for (index, (kind, level, _)) in TASKS.into_iter().enumerate() {
        std::fs::write(folder.path().join(format!("{index}.txt")), format!("puzzle: {}\n{level}", kind.id()))
            .unwrap();
    }
    run("assign class --task 0.txt --task 1.txt --task 2.txt --task 3.txt --task 4.txt --key k.qkey -o out");
    let disk = MemoryDisk::default();
    let file = folder.path().join("out/Pupil-A.qwork");
    disk.put(FILE, std::fs::read(&file).unwrap());
    let marked = |game: &mut Driver| {
        game.wait(500);
        std::fs::write(&file, disk.text(FILE).unwrap()).unwrap();
        run("mark out --key k.qkey --csv").lines().nth(1).unwrap().to_owned()
    };
    let mut game = opened(&disk);
    game.press("5. Snail").write("RURURU").rest().sees("A win in par (5) earns one more point").key(F8);
    (0..4).for_each(|index| _ = solve(&mut game, index).key(Key::Escape).ctrl('r').key(F8));
    assert_eq!(marked(&mut game), "Pupil A,2,2,2,2,1,9,");
    game.press("5. Snail").ctrl('r').write("(RU)3").rest().ctrl('z').ctrl('r');
    assert_eq!(marked(&mut game), "Pupil A,2,2,2,2,2,10,");
}

#[test]
fn the_lab_asks_who_plays_first_and_then_shows_the_homework() {
    let disk = disk_with_homework();
    opened(&disk);
    disk.put("program/quadrille-lab.txt", "names: Desk 1, Desk 2\n");
    let mut game = crate::launch(&std::rc::Rc::new(crate::MemoryHost::new(&disk)), Options::default());
    game.press("Desk 2").sees("Pupil A").key(Key::Escape).sees("Task 1 of 5");
}

#[test]
fn tab_reaches_every_button() {
    let mut game = opened(&disk_with_homework());
    let mut tab_to = |opening: Key, tip: &str| {
        game.key(opening);
        assert!((0..40).any(|_| game.key(Key::Tab).words().contains(tip)), "{tip}");
    };
    tab_to(F8, "Put the homework away");
    tab_to(Key::Escape, "list of tasks");
    // Past the last button, the focus is on the board again.
    tab_to(Key::Home, "Click a gymnast");
    tab_to(Key::Ctrl('s'), "Save a copy of");
}

#[test]
fn a_task_stays_solved_after_a_restart_or_an_undo() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    solve(&mut game, 0).key(Key::Escape).ctrl('r').write("21").key(F8);
    solve(&mut game, 3).key(Key::Escape).ctrl('z').ctrl('z').arrows("RU").key(F8).sees("2 of 5 done");
    drop(game);
    assert_eq!(solved_in(&disk, FILE), [1, 4]);
}

#[test]
fn it_resumes_after_a_restart_and_at_another_desk_until_it_is_closed() {
    let disk = disk_with_homework();
    solve(&mut opened(&disk), 0).press("3. Knight").write("a3c2");
    let desk = MemoryDisk::default();
    desk.put(FILE, disk.text(FILE).unwrap());
    let mut same_desk = crate::launch(&std::rc::Rc::new(crate::MemoryHost::new(&disk)), Options::default());
    for game in [&mut same_desk, &mut opened(&desk)] {
        game.sees("Pupil A")
            .sees("1 of 5 done")
            .sees("Begun")
            .key(Key::Enter)
            .sees("Task 3 of 5")
            .sees("Moves 2 ");
    }
    same_desk.key(F8).press("Close homework").sees("The homework is closed");
    drop(same_desk);
    window(&disk).sees("Can still").lacks(phrases::homework::HOMEWORK);
}

#[test]
fn nothing_of_it_reaches_the_players_games_or_records() {
    for start in [window, fresh_window] {
        let disk = disk_with_homework();
        let mut game = start(&disk);
        game.open(Gymnasts, "3").write("23").wait(1000);
        let own = |game: &Driver| {
            let stored: Vec<_> = files_in(&disk, "data").iter().map(|file| disk.text(file)).collect();
            (PuzzleKind::ALL.map(|kind| game.app.save_of(kind)), stored, game.app.showing())
        };
        let before = own(&game);
        drop_file(&mut game, FILE);
        (0..5).for_each(|index| _ = solve(&mut game, index));
        game.press("Close homework").wait(1000).has_played("2-3", 1);
        assert_eq!((own(&game), solved_in(&disk, FILE).len()), (before, 5));
    }
}

#[test]
fn it_is_known_by_content_and_opens_from_the_chooser() {
    let disk = MemoryDisk::default();
    let windows_text = format!("\u{feff}{}", handed_out("Pupil B", 2).to_text().replace('\n', "\r\n"));
    disk.put("work/attachment (1).txt", windows_text.clone());
    let mut game = window(&disk);
    game.send(Input::Paste(windows_text)).sees("Open the file itself");
    solve(game.key(F8).enter("attachment (1).txt").sees("Pupil B"), 0).wait(500);
    assert_eq!(solved_in(&disk, "work/attachment (1).txt"), [1]);
}

#[test]
fn a_damaged_or_newer_file_is_explained_and_left_as_it_is() {
    let sound = handed_out("Pupil A", 1).to_text();
    for (broken, said) in [
        (sound[..sound.len() / 2].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (sound.replace("quadrille homework 2", "quadrille homework 9"), "A newer Quadrille"),
    ] {
        let disk = MemoryDisk::default();
        disk.put(FILE, broken.clone());
        opened(&disk).sees(said).wait(3000);
        // The same, if it happens while the homework is open.
        disk.put(FILE, sound.clone());
        let mut game = opened(&disk);
        disk.put(FILE, broken.clone());
        solve(&mut game, 0).wait(3000).sees("cannot be written");
        assert!(game.send(Input::Quit).has_quit);
        assert_eq!((files_in(&disk, "stick"), disk.text(FILE)), (vec![FILE.to_owned()], Some(broken)));
        assert_eq!(solved_in(&disk, &files_in(&disk, "data/homework")[0]), [1]);
    }
}

#[test]
fn another_pupils_stick_is_not_written_to() {
    let disk = disk_with_homework();
    let other = handed_out("Pupil B", 2).to_text();
    let mut game = opened(&disk);
    disk.put(FILE, other.clone());
    solve(&mut game, 0).wait(3000).sees("Another file has taken its place");
    drop_file(&mut game, FILE).sees("Pupil B").sees("0 of 5 done").wait(3000);
    assert_eq!(disk.text(FILE), Some(other));
}

#[test]
fn a_file_that_is_put_back_as_it_was_handed_out_gets_the_work_again() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    solve(&mut game, 0).wait(500);
    disk.put(FILE, handed_out("Pupil A", 1).to_text());
    solve(&mut game, 2).wait(500);
    assert_eq!(solved_in(&disk, FILE), [1, 3]);
}

#[test]
fn opening_the_same_file_again_at_once_loses_no_move() {
    let disk = disk_with_homework();
    let mut game = opened(&disk);
    drop_file(game.key(Key::Enter).write("0120321321"), FILE).sees("1 of 5 done").wait(500);
    assert_eq!(disk.text(FILE).unwrap().matches("moves: 0-1").count(), 1);
}

#[test]
fn an_attachment_in_a_temporary_folder_is_kept_in_the_data_folder_too() {
    let disk = MemoryDisk::default();
    let blank = handed_out("Pupil A", 1).to_text();
    let mut game = window(&disk);
    for (index, file) in
        ["AppData/Local/Temp/a.qwork", "AppData/Local/Temp/a (2).qwork"].into_iter().enumerate()
    {
        disk.put(file, blank.clone());
        solve(drop_file(&mut game, file), index).wait(500).sees("temporary folder");
        game.press("Hand in").sees(&format!("{} of 5 done", index + 1)).sees("data/homework/Pupil-A-");
        game.press("Close homework");
    }
    assert_eq!(solved_in(&disk, &files_in(&disk, "data/homework")[0]), [1, 2]);
}

#[test]
fn handing_in_again_renews_the_copy_and_leaves_a_namesakes_alone() {
    let disk = with_hand_in_folder();
    let mut game = opened(&disk);
    for index in [0, 2] {
        solve(&mut game, index).wait(500).press("Hand in").sees("is handed in").key(Key::Escape);
    }
    // A namesake, and then a copy of the first file with no work in it.
    for id in [2, 1] {
        disk.put("work/other.qwork", handed_out("Pupil A", id).to_text());
        drop_file(&mut game, "work/other.qwork").wait(500).press("Hand in").sees("is handed in");
    }
    let mut handed_in: Vec<_> = files_in(&disk, "box/P").iter().map(|file| solved_in(&disk, file)).collect();
    handed_in.sort();
    assert_eq!(handed_in, [vec![], vec![1, 3]]);
}

#[test]
fn closing_or_quitting_leaves_no_work_out_of_the_hand_in_folder_unasked() {
    let disk = with_hand_in_folder();
    let handed_in = || solved_in(&disk, &files_in(&disk, "box/P")[0]);
    let mut game = opened(&disk);
    solve(game.sees("Your work is not handed in"), 0)
        .press("Close homework")
        .sees("Leave without")
        .key(Key::Escape);
    assert!(!game.send(Input::Quit).has_quit);
    game.sees("Leave without").key(Key::Enter).key(Key::Escape).sees("so far is handed in");
    solve(&mut game, 2)
        .sees("latest work is not handed in")
        .wait(500)
        .press("Close homework")
        .sees("is closed");
    assert_eq!(handed_in(), [1, 3]);
    let mut game = opened(&disk);
    assert!(solve(game.sees("so far is handed in"), 3).send(Input::Quit).has_quit);
    assert_eq!(handed_in(), [1, 3, 4]);
    disk.fail(|_, _, path| path.starts_with(MemoryDisk::path("box")).then_some(ErrorKind::NotFound));
    solve(game.key(F8), 1)
        .press("Close homework")
        .sees("Leave without")
        .wait(500)
        .press("Yes")
        .sees("is closed");
}

#[test]
fn a_tab_opens_its_puzzles_task_or_says_that_it_has_none() {
    let disk = MemoryDisk::default();
    let mut work = handed_out("Pupil A", 1);
    let mut game = opened(&disk_with_homework());
    game.key(Key::Function(2)).sees("Task 2 of 5").key(Key::CtrlTab).sees("Task 3 of 5");
    solve(game.key(Key::Function(4)).sees("Task 4 of 5").key(F8), 3)
        .key(Key::Function(4))
        .sees("Task 5 of 5");
    game.key(Key::Escape).press("Homework").sees("1 of 5 done");
    work.tasks.truncate(1);
    disk.put(FILE, work.to_text());
    opened(&disk).key(Key::Function(2)).sees("no task of this puzzle").sees("This is not your homework");
}

#[test]
fn a_write_only_folder_takes_each_hand_in_and_one_out_of_reach_is_told() {
    let disk = with_hand_in_folder();
    disk.fail(|_, call, path| {
        (call != Call::Write && path.starts_with(MemoryDisk::path("box")))
            .then_some(ErrorKind::PermissionDenied)
    });
    let mut game = opened(&disk);
    for index in [0, 2] {
        solve(&mut game, index).wait(500).press("Hand in").sees("is handed in").key(Key::Escape);
    }
    assert_eq!(files_in(&disk, "box/P").len(), 2);
    disk.fail(|_, _, path| path.starts_with(MemoryDisk::path("box")).then_some(ErrorKind::NotFound));
    game.wait(500)
        .press("Hand in")
        .sees("could not be put into")
        .sees("Give this file")
        .lacks(phrases::homework::HANDED_IN);
}

#[test]
fn every_task_of_a_long_homework_can_be_reached() {
    let disk = MemoryDisk::default();
    let mut work = handed_out("Pupil A", 1);
    work.tasks = work.tasks.into_iter().cycle().take(18).collect();
    disk.put(FILE, work.to_text());
    opened(&disk).key(Key::PageUp).press("18. Knight").sees("Task 18 of 18");
}

#[test]
fn a_phone_shows_a_tasks_par() {
    let disk = MemoryDisk::default();
    let mut work = handed_out("Pupil A", 1);
    work.tasks = vec![Task::Level(LevelTask::new(Gymnasts, "par: 8\n2").unwrap())];
    disk.put(FILE, work.to_text());
    crate::touch::on_a_phone(opened(&disk).key(Key::Enter)).sees("Task 1 of 1 Par (fewest) 8");
}
