//! How the screens differ in a browser.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::homework::{F8, FILE, disk_with_homework, drop_file, files_in, solve, solved_in};
use crate::{MAZE, window_on};
use quadrille::host::Platform;
use quadrille::puzzles::PuzzleKind::{Knight, Robot};
use quadrille::text as phrases;
use quadrille::text::{Languages, Space, all_phrases, ui};
use quadrille::ui::{HostRequest, Input, Key, Options, Selection, key_names};
use std::rc::Rc;

pub fn page(disk: &MemoryDisk) -> Driver {
    let mut host = MemoryHost::new(disk);
    host.platform = Platform::Browser;
    // A browser's folders need not be made.
    disk.put("data/downloaded/.made", "");
    window_on(&Rc::new(host), Options::default())
}

#[test]
fn what_a_browser_cannot_do_is_not_offered() {
    let disk = MemoryDisk::default();
    let mut game = page(&disk);
    game.key(Key::Escape).lacks(ui::QUIT).key(Key::Function(10));
    game.press("Set homework")
        .sees("downloaded first")
        .lacks(phrases::teacher::FILES_IN)
        .lacks(phrases::teacher::KEY_IN);
    game.key(Key::Function(1)).key(Key::Function(5)).sees("Alt+N").lacks_text("Ctrl+T");
    crate::window(&MemoryDisk::default())
        .key(Key::Escape)
        .sees("Quit")
        .push(ui::SAVE_AND_SHARE)
        .lacks(phrases::browser::COPY_LINK);
}

#[test]
fn no_wording_names_a_key_that_the_browser_keeps() {
    for (phrase, lang) in all_phrases()
        .flat_map(|phrase| Languages::built_in().iter().map(|lang| (phrase, lang)).collect::<Vec<_>>())
    {
        let words = phrase.get(lang);
        let is_renamed = key_names::for_browser(words.to_owned()) != words;
        // Only the status bar and the help's list of keys are renamed.
        let is_tip = phrase.space == Space::Status && phrase.key.ends_with("_TIP");
        assert!(!is_renamed || is_tip || phrase == ui::SHARED_KEYS, "{}", phrase.key);
        assert!(!words.contains("Ctrl+Q"), "{}", phrase.key);
    }
    let mut game = page(&MemoryDisk::default());
    let place = game.ctrl('l').place_of("New game").centre();
    game.send(Input::Hover(Some(place))).sees("(Alt+N)");
}

#[test]
fn saving_downloads_at_once() {
    let disk = MemoryDisk::default();
    let mut game = page(&disk);
    game.open(Knight, "title: Ring\n3x4")
        .ctrl('s')
        .sees("downloads for Ring.qsave")
        .ctrl('p')
        .ctrl('e')
        .ctrl('s');
    assert_eq!(files_in(&disk, "work/"), ["work/Ring.png", "work/Ring.qsave", "work/Ring.txt"]);
}

#[test]
fn opening_asks_the_browser_and_waits_for_a_file_that_opens() {
    let disk = MemoryDisk::default();
    let bad = disk.put("bad.txt", "what?");
    let good = disk.put("good.txt", format!("title: Good\n{MAZE}"));
    let mut game = page(&disk);
    assert_eq!(game.ctrl('o').requests, [HostRequest::Choose(Selection::File)]);
    game.send(Input::Dropped(vec![bad])).sees("bad.txt").press("Choose a file");
    assert_eq!(game.requests.len(), 2);
    game.send(Input::Dropped(vec![good])).sees("Good").lacks(phrases::browser::CHOOSE_FILE);
}

#[test]
fn a_link_carries_a_level_that_is_short_enough() {
    let mut game = page(&MemoryDisk::default());
    game.open(Robot, MAZE).menu(&[ui::SAVE_AND_SHARE, phrases::browser::COPY_LINK]);
    assert!(matches!(&game.requests[..], [HostRequest::CopyLink(level)] if level.trim() == MAZE.trim()));
    let large = format!("{}\n", ".".repeat(100)).repeat(100).replacen('.', "+", 1);
    game.open(Robot, &large)
        .wait(500)
        .menu(&[ui::SAVE_AND_SHARE, phrases::browser::COPY_LINK])
        .sees("too large for a link");
    assert_eq!(game.requests.len(), 1);
}

#[test]
fn homework_stays_in_the_browser_until_it_is_downloaded() {
    let disk = disk_with_homework();
    let handed_out = disk.text(FILE).unwrap();
    let mut game = page(&disk);
    solve(drop_file(&mut game, FILE).sees("kept in this browser"), 0);
    drop(game);
    assert_eq!(disk.text(FILE).unwrap(), handed_out);

    // The copy that was opened is gone after a reload.
    quadrille::host::Storage::remove(&disk, &MemoryDisk::path(FILE)).unwrap();
    let mut game = page(&disk);
    solve(game.key(F8).sees("1 of 5 done"), 2).press("Close homework").sees("without handing it in?");
    game.wait(500).press("Yes").sees("open its file in this browser");

    disk.put(FILE, handed_out);
    drop_file(&mut game, FILE)
        .sees("2 of 5 done")
        .wait(500)
        .press("Hand in")
        .sees("Pupil-A-Week-1-2-of-5-done.qwork");
    assert_eq!(solved_in(&disk, "work/Pupil-A-Week-1-2-of-5-done.qwork"), [1, 3]);
    drop(game);

    let mut game = page(&disk);
    solve(game.key(F8).sees("so far is downloaded"), 1).sees("latest work is not handed in");
    game.press("Close homework").sees("without handing it in?");
    assert_eq!(files_in(&disk, "work/").len(), 1);
}

#[test]
fn homework_that_cannot_be_stored_says_so_and_comes_back_after_it_is_closed() {
    let disk = disk_with_homework();
    let mut game = page(&disk);
    disk.fill();
    solve(drop_file(&mut game, FILE), 0).sees("cannot keep your work").press("Close homework");
    game.wait(500).press("Yes").lacks_text("1 of 5 done");
    drop_file(&mut game, FILE).sees("1 of 5 done");
}

#[test]
fn the_list_of_tasks_has_what_another_tab_has_solved() {
    let disk = disk_with_homework();
    let [mut first, mut second] = [(); 2].map(|()| page(&disk));
    drop_file(&mut second, FILE).wait(500);
    solve(drop_file(&mut first, FILE), 0).wait(500);
    solve(&mut second, 2).sees("2 of 5 done");
}
