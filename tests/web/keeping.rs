//! What is stored, opened and downloaded.

use crate::tab::{LocalStorage, Tab};
use quadrille::web::{Effect, Event, FileMap, Setup, WriteFailure};
use std::process::Command;
use std::rc::Rc;

#[test]
fn a_move_just_before_the_page_is_closed_is_there_after_a_reload() {
    let kept = Rc::default();
    Tab::open(&kept).follow_link("5x5").write("a1b3c5").send(Event::Hide).game.paint(|_, _| ());
    Tab::open(&kept).shows("Moves 3 ");
}

#[test]
fn two_tabs_keep_each_others_games() {
    let kept = Rc::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&kept));
    first.follow_link("5x5").write("a1b3").wait(500);
    second.follow_link("6x6").write("a1b3c5").wait(500);
    first.write("c5e4").wait(500);
    Tab::open(&kept).follow_link("5x5").shows("Moves 4 ").follow_link("6x6").shows("Moves 3 ");
}

#[test]
fn a_full_storage_is_reported_and_nothing_is_lost_once_it_has_room() {
    let kept = Rc::<LocalStorage>::default();
    let mut tab = Tab::open(&kept);
    tab.follow_link("5x5").wait(500);
    kept.failure.set(Some(WriteFailure::Full));
    tab.write("a1b3").wait(500).shows("The browser's storage is full.").shows("Not saved");
    assert!(tab.send(Event::Hide).effects.contains(&Effect::Unsaved));
    kept.failure.set(None);
    tab.wait(3000).shows("Saving works again");
    Tab::open(&kept).shows("Moves 2 ");
}

#[test]
fn a_blocked_storage_is_reported_before_the_first_move() {
    let kept = Rc::<LocalStorage>::default();
    kept.failure.set(Some(WriteFailure::Blocked));
    let mut tab = Tab::with(&kept, &Setup { is_storage_blocked: true, ..Setup::default() });
    tab.shows("does not let the page store anything");
    tab.follow_link("5x5").write("a1b3").wait(5000).shows("Moves 2 ").shows("Not saved");
}

#[test]
fn a_damaged_game_is_set_aside_whole() {
    let kept = Rc::<LocalStorage>::default();
    Tab::open(&kept).follow_link("5x5").write("a1").wait(500);
    let path = kept.contents.borrow().keys().find(|path| path.ends_with("knight.qsave")).unwrap().clone();
    kept.contents.borrow_mut().insert(path.clone(), b"scribble".to_vec());
    Tab::open(&kept).shows("set aside");
    assert_eq!(kept.contents.borrow()[&format!("{path}.damaged-1")], b"scribble");
}

#[test]
fn a_folder_opens_as_a_pack_and_a_player_can_be_renamed() {
    let kept = Rc::default();
    let mut tab = Tab::open(&kept);
    tab.files.write("Week 1/a.txt", b"title: First\n5x5").unwrap();
    tab.files.write("Week 10/b.txt", b"title: Other\n6x6").unwrap();
    assert!(
        !tab.send(Event::Opened(vec!["Week 1".into()])).wait(100).shows("First").words().contains("Other")
    );
    tab.follow_link("5x5").key("Escape").press("Players").write("Őz").key("Enter").wait(500);
    tab.follow_link("5x5").write("a1b3").wait(500);
    Tab::open(&kept).shows("Őz").shows("Moves 2 ").key("Escape").press("Players").shows("Őz");
}

#[test]
fn homework_is_downloaded_apart_from_its_key_and_marked_from_the_downloads() {
    let mut teacher = Tab::open(&Rc::default());
    teacher.follow_link("3x4").key("F10").press("Set homework").write("Week 1");
    teacher
        .send(Event::Paste("Pupil Á\nPupil B\n".into()))
        .wait(100)
        .key("Enter")
        .wait(500)
        .press("Make the files")
        .wait(500);
    teacher.shows("Week-1.zip").press("Download the pupils' files").wait(500).press("The key again");
    let [key, (name, archive), key_again] = &teacher.downloads()[..] else { panic!() };
    assert!(key.0 == "Week-1.qkey" && name == "Week-1.zip" && key == key_again);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), archive).unwrap();
    let unzip =
        Command::new("python3").args(["-m", "zipfile", "-e", name, "."]).current_dir(&folder).status();
    assert!(unzip.unwrap().success() && !folder.path().join(&key.0).exists());
    let read = |path: &str| std::fs::read(folder.path().join(path)).unwrap();

    let mut pupil = Tab::open(&Rc::default());
    pupil.open_file("Pupil-Á.qwork", &read("Week-1/Pupil-Á.qwork")).shows("Pupil Á").press("Hand in");
    let [(name, handed_in)] = &pupil.downloads()[..] else { panic!() };
    assert_eq!(name, "Pupil-Á-Week-1-0-of-4-done.qwork");
    pupil.press("Tasks").shows("so far is downloaded");

    let mut marker = Tab::open(&Rc::default());
    marker.files.write("files/Pupil-Á (1).qwork", handed_in).unwrap();
    marker.open_file(&key.0, &key.1).send(Event::Opened(vec!["files".into()])).wait(100);
    marker.shows("Pupil B").press("Export CSV");
    assert!(String::from_utf8_lossy(&marker.downloads()[0].1).contains("Pupil Á"));
}
