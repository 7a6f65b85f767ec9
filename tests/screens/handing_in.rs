//! "Handed in" is true: for drives that are not mounted, and for a browser's downloads.

use crate::browser::page;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::homework::{
    F8, FILE, disk_with_homework, drop_file, files_in, handed_out, opened, solve, solved_in,
};
use crate::players::win;
use crate::teacher::press;
use crate::{launch, window};
use quadrille::host::Storage;
use quadrille::store::stored::Stored;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key, Options};
use std::rc::Rc;

#[test]
fn nothing_is_made_where_a_drive_should_be_mounted_and_all_is_joined_later() {
    let disk = disk_with_homework();
    disk.prepare_folder(&MemoryDisk::path("school")).unwrap();
    disk.put(
        "program/quadrille-lab.txt",
        "data folder: ~/school/quadrille\nhand-in folder: ~/school/in\nnames: Pupil A",
    );
    let start = || launch(&Rc::new(MemoryHost::new(&disk)), Options::default());
    let mut game = start();
    win(game.enter("Pupil A").sees("out of reach").key(Key::Function(1)));
    press(solve(drop_file(&mut game, FILE), 0), "Hand in").sees("could not be put").sees("will try again");
    drop(game);
    assert!(disk.list(&MemoryDisk::path("school"), 1).unwrap().is_empty());

    disk.put("school/in/.keep", "");
    start().rest();
    assert_eq!(solved_in(&disk, &files_in(&disk, "school/in/P")[0]), [1]);
    assert!(
        files_in(&disk, "school/quadrille/players/Pupil-A").iter().any(|file| file.ends_with("records.txt"))
    );
    assert_eq!(files_in(&disk, "data/to-hand-in"), [""; 0]);
}

#[test]
fn any_new_move_is_not_handed_in_yet_and_only_the_browser_has_it() {
    let mut game = page(&disk_with_homework());
    press(drop_file(&mut game, FILE), "1. Gymnasts").write("01").key(F8).sees("Only this browser has");
    press(press(&mut game, "Hand in").sees("Pupil-A-Week-1-0-of-5-done.qwork"), "Tasks")
        .sees("so far is downloaded");
    press(&mut game, "1. Gymnasts")
        .ctrl('z')
        .key(F8)
        .sees("so far is downloaded")
        .lacks(phrases::browser::ONLY_COPY);
    press(&mut game, "1. Gymnasts")
        .ctrl('y')
        .write("20")
        .key(F8)
        .sees("latest work is not handed in")
        .sees("may forget it");
}

#[test]
fn work_leaves_a_frame_that_blocks_downloads_by_the_clipboard() {
    let mut framed = page(&disk_with_homework());
    press(solve(drop_file(&mut framed, FILE), 0), "Hand in").sees("If no download came");
    let copied = press(&mut framed, "Copy my work").clipboard.clone();
    page(&MemoryDisk::default()).send(Input::Paste(copied.clone())).sees("1 of 5 done");
    window(&MemoryDisk::default()).send(Input::Paste(copied)).sees("Open the file itself");
}

#[test]
fn the_original_and_a_download_that_are_dropped_together_are_joined() {
    let disk = disk_with_homework();
    solve(&mut opened(&disk), 0);
    let solved = disk.text(FILE).unwrap();
    for order in [[0, 1], [1, 0]] {
        let other = MemoryDisk::default();
        let files =
            [other.put("a.qwork", solved.clone()), other.put("b.qwork", handed_out("Pupil A", 1).to_text())];
        page(&other).send(Input::Dropped(order.map(|index| files[index].clone()).into())).sees("1 of 5 done");
    }
}

#[cfg(unix)]
#[test]
fn a_hand_in_can_be_read_by_the_teacher_whatever_the_pupils_umask() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let host = quadrille::native::NativeHost::of_user();
    let work = handed_out("Pupil A", 1);
    let path = folder.path().join("a.qwork");
    // An earlier copy with the mode that a umask of 077 gives.
    std::fs::write(&path, work.to_text()).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o600)).unwrap();
    quadrille::homework::hand_in_folder::copy(&work, path.clone(), &host).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o644);
}
