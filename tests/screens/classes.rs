//! Checking a class list, late pupils, one file for a class, and what is dropped on the teacher's forms.

use crate::browser::page;
use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::zips::zip_of;
use crate::homework::{drop_file, files_in};
use crate::teacher::{F10, empty_form, key_in, press, solve_as, with_homework};
use crate::teacher_tools::{disk_with_programs, judging_window};
use crate::{MAZE, fresh_window, window};
use quadrille::text as phrases;
use quadrille::ui::{Input, Key};

fn drop_all<'a>(game: &'a mut Driver, files: &[&str]) -> &'a mut Driver {
    game.send(Input::Dropped(files.iter().map(|file| MemoryDisk::path(file)).collect()))
}

#[test]
fn the_teacher_sees_the_names_chooses_the_columns_and_unticks_a_row() {
    let disk = MemoryDisk::default();
    disk.put(
        "work/class.csv",
        "García López;Ana;a@example.org\nPérez Ruiz;Juan;j@example.org\nDamson Day;Dora;d@example.org\n",
    );
    let mut game = window(&disk);
    drop_file(game.key(F10).key(Key::Enter), "work/class.csv").sees("columns A, B could hold").sees("C: ID");
    game.key(Key::Escape).sees("Choose the class");
    press(drop_file(&mut game, "work/class.csv").sees("Pupils: 3"), "Dora").sees("Pupils: 2. Left out: 1.");
    press(&mut game, "B: unused").sees("García López Ana").sees("Left out: 1.");
    press(&mut game, "Use the names").sees("2 pupils").key(Key::Enter).sees("is ready");
    let key = key_in(&disk, "Homework.qkey");
    assert_eq!(
        (&*key.pupils[1].name, &*key.pupils[1].ids[0], key.pupils.len()),
        ("Pérez Ruiz Juan", "j@example.org", 2)
    );
}

#[test]
fn names_in_any_alphabet_are_told_apart() {
    let mut game = window(&MemoryDisk::default());
    game.key(F10)
        .key(Key::Enter)
        .send(Input::Paste("王伟\n王维\nΝίκος Ζέρβας\nNguyễn Hương\nZ\u{30c}iga".into()));
    game.sees("Wang Wei #2").sees("Nikos Zerbas").sees("Nguyen Huong").sees("Žiga").lacks_text("?");
}

#[test]
fn a_late_pupil_is_added_from_the_gradebook() {
    let disk = MemoryDisk::default();
    let mut game = with_homework(&disk);
    let before = disk.text("Week-1/Pupil-A.qwork");
    press(press(&mut game, "Gradebook").sees("0 of 3"), "Add pupils")
        .enter("pupil b")
        .sees("in the key already");
    game.send(Input::Paste("Pupil A\nPupil D".into()))
        .key(Key::Enter)
        .sees("Add these to the homework? Pupil D");
    press(press(&mut game, "Yes").sees("new files in this folder: Pupil D"), "Done").sees("0 of 4");
    solve_as(&disk, "Week-1/Pupil-D.qwork");
    game.sees("Begun: 1 of 4").sees("2/2");
    assert_eq!(disk.text("Week-1/Pupil-A.qwork"), before);
}

#[test]
fn one_file_asks_who_the_pupil_is_and_goes_on_with_their_own() {
    let disk = MemoryDisk::default();
    disk.put("work/maze.txt", MAZE);
    let mut teacher = window(&disk);
    empty_form(&mut teacher).send(Input::Paste("Ada Alder\nBen Birch".into())).key(Key::Enter);
    press(drop_file(&mut teacher, "work/maze.txt"), "A file each").enter("Week").sees("this one file to all");
    let handed_out = disk.text("Week/Week.qwork").unwrap();
    let mut pupil = fresh_window(&disk);
    drop_file(&mut pupil, "Week/Week.qwork")
        .sees("Who are you?")
        .key(Key::Enter)
        .sees("Ada Alder")
        .enter("bir");
    pupil
        .sees("0 of 1 done")
        .key(Key::Enter)
        .arrows("R")
        .rest()
        .arrows("RD")
        .rest()
        .key(Key::Enter)
        .sees("Solved in");
    drop(pupil);
    press(drop_file(&mut fresh_window(&disk), "Week/Week.qwork"), "Ben Birch").sees("1 of 1 done");
    assert_eq!((files_in(&disk, "Week/").len(), disk.text("Week/Week.qwork").unwrap()), (2, handed_out));
    press(&mut teacher, "Gradebook").sees("Begun: 1 of 2").sees("missing");

    let locked = disk.copy();
    locked.put("locked/Week.qwork", disk.text("Week/Week.qwork").unwrap());
    locked.fail(|_, call, path| {
        let is_refused = call == crate::common::memory_disk::Call::Write && path.starts_with("/home/locked");
        is_refused.then_some(std::io::ErrorKind::PermissionDenied)
    });
    drop_file(&mut fresh_window(&locked), "locked/Week.qwork")
        .enter("ada")
        .sees("saved in /home/data/homework/Ada");
}

#[test]
fn what_is_dropped_with_a_key_or_after_it_adds_up() {
    let disk = MemoryDisk::default();
    drop(with_homework(&disk));
    for pupil in ["A", "B"] {
        solve_as(&disk, &format!("Week-1/Pupil-{pupil}.qwork"));
    }
    let work = |pupil: &str| disk.text(&format!("Week-1/Pupil-{pupil}.qwork")).unwrap();
    disk.put("in.zip", zip_of(&[("Pupil A_1_assignsubmission_file_/w.qwork", work("A").as_bytes())]));
    disk.put("late/w.qwork", work("B"));
    for mut game in [window(&disk), page(&disk)] {
        drop_file(&mut game, "in.zip").sees("open the homework's key");
        drop_all(&mut game, &["Week-1/Pupil-A.qwork", "late/w.qwork"]).sees("drop the key with them");
        drop_all(&mut game, &["in.zip", "Week-1.qkey"])
            .sees("Begun: 1 of 3")
            .lacks(phrases::gradebook::UNTOUCHED);
        drop_file(&mut game, "late/w.qwork").sees("Begun: 2 of 3").sees("missing").sees("(+1)");
    }
}

#[test]
fn several_levels_are_several_tasks_and_a_filled_form_is_not_lost_unasked() {
    let disk = MemoryDisk::default();
    disk.put("a/maze.txt", MAZE);
    disk.put("b/maze.txt", "HH_SS");
    let mut game = window(&disk);
    drop_all(empty_form(&mut game), &["a/maze.txt", "b/maze.txt"]).sees("1. maze.txt").sees("2. maze.txt");
    press(game.key(Key::Escape).sees("lose what you have filled in"), "No").sees("2. maze.txt");
    press(game.key(Key::Escape), "Yes").sees("Print worksheets");
    press(&mut game, "Print worksheets")
        .send(Input::Paste("Pupil A\nPupil B".into()))
        .key(Key::Enter)
        .sees("2 pupils");
    game.sees("Type a title").write("Test").key(Key::Escape).sees("lose what you have filled in");
}

#[test]
fn the_teacher_judges_by_the_class_list_and_reads_a_program() {
    let disk = disk_with_programs();
    disk.put("class.csv", "Name,ID\nPupil A,701\nPupil B,702\nPupil C,703");
    let mut game = judging_window(&disk, true, None);
    drop_file(press(game.key(Key::Function(3)).key(F10), "Judge programs"), "class.csv")
        .sees("Pupils: 3")
        .key(Key::Enter);
    drop_file(&mut game, "work").key(Key::Enter).wait(1000).press("Yes").sees("0 of 3").sees("missing");
    press(press(&mut game, "Pupil B"), "The code").sees("The program: pupil-b.py").sees("a1 b3 b4");
    press(game.key(Key::Escape), "Export CSV").key(Key::Enter);
    assert!(disk.text("work.csv").unwrap().contains("\r\nPupil C,0,8,703,missing,"));
}
