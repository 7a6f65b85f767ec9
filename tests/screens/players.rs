//! Choosing, renaming and removing players, and what becomes of the guest's games.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{fresh_window, window};
use quadrille::game::records::{Record, Records};
use quadrille::gfx::pt;
use quadrille::puzzles::PuzzleKind::Gymnasts;
use quadrille::store::stored::Stored;
use quadrille::text as phrases;
use quadrille::ui::{Input, Key};

pub fn players(game: &mut Driver) -> &mut Driver {
    game.key(Key::Function(1)).key(Key::Escape).press("Players")
}

fn play_as<'a>(game: &'a mut Driver, name: &str) -> &'a mut Driver {
    players(game).enter(name).key(Key::Function(1))
}

/// Three stars in a level of its own.
pub fn win(game: &mut Driver) -> &mut Driver {
    game.open(Gymnasts, "1").write("012012").rest()
}

/// A player's stars and hints in all files of records under `folder`.
pub fn totals(disk: &MemoryDisk, folder: &str, name: &str) -> (u32, u32) {
    let files =
        disk.files().into_iter().filter(|file| file.starts_with(folder) && file.ends_with("records.txt"));
    let all: Vec<Records> = files.map(|file| Records::read(&disk.text(&file).unwrap()).unwrap()).collect();
    let own = all.iter().flat_map(Records::iter).filter(|(player, ..)| player.name() == name);
    own.fold((0, 0), |sum, (.., Record { stars, hints, .. })| (sum.0 + u32::from(stars), sum.1 + hints))
}

fn rename<'a>(game: &'a mut Driver, from: &str, to: &str) -> &'a mut Driver {
    players(game).press("Rename").enter(from).enter(to)
}

#[test]
fn all_the_guests_games_and_stars_join_the_players_own() {
    let disk = MemoryDisk::default();
    let mut earlier = window(&disk);
    play_as(&mut earlier, "Pupil A").choose(Gymnasts, "4").write("54");
    players(&mut earlier)
        .press("Guest")
        .open(Gymnasts, "1x2")
        .write("0120322012")
        .rest()
        .choose(Gymnasts, "4");
    drop(earlier);
    let mut game = window(&disk);
    win(&mut game).choose(Gymnasts, "4").write("3453");
    players(&mut game).enter("pupil a").sees("3 stars come along").key(Key::Enter);
    game.has_played("3-4 5-3", 2).wait(500);
    assert_eq!(totals(&disk, "data", "Pupil A"), (3, 0));
    let mut later = window(&disk.copy());
    later.has_played("3-4 5-3", 2).ctrl('z').ctrl('z').ctrl('z').has_played("5-4", 1);
    later
        .choose(Gymnasts, "1")
        .has_played("0-1 2-0 1-2", 3)
        .choose(Gymnasts, "1x2")
        .has_played("0-1 2-0 3-2", 3);
}

#[test]
fn the_offer_can_be_declined_and_is_made_to_a_guest_of_whom_nothing_is_stored() {
    let disk = MemoryDisk::default();
    players(fresh_window(&disk).write("34")).enter("A").press("No").has_played("", 0);
    players(fresh_window(&disk).write("54")).enter("B").press("Keep them").has_played("5-4", 1);
    window(&disk).has_played("5-4", 1);
}

#[test]
fn a_level_that_the_guest_has_only_opened_stays_on_the_screen() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    players(game.open(Gymnasts, "title: From a link\n3")).enter("A").sees("From a link");
    assert_eq!(game.app.player().name(), "A");
    players(game.open(Gymnasts, "title: Private\n4")).enter("B").lacks_text("Private");
}

#[test]
fn a_new_name_takes_everything_along_even_from_a_window_that_stays_open() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    win(play_as(&mut game, "Old")).choose(Gymnasts, "4").write("34").ctrl('h').rest().wait(500);
    let mut other = window(&disk);
    rename(&mut game, "Old", "New").sees("Old is now called New").has_played("3-4", 1).wait(500);
    assert_eq!([totals(&disk, "data", "Old"), totals(&disk, "data", "New")], [(0, 0), (3, 1)]);
    other.write("53").ctrl('h').rest();
    drop((game, other));
    let mut later = window(&disk);
    players(later.has_played("3-4 5-3", 2)).sees("New").lacks_text("Old");
    assert_eq!([totals(&disk, "data", "Old"), totals(&disk, "data", "New")], [(0, 0), (3, 2)]);
    // The old name is free for somebody else.
    play_as(&mut later, "Old").has_played("", 0);
}

#[test]
fn renaming_onto_a_name_in_use_asks_and_joins_the_two() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    win(play_as(&mut game, "A")).choose(Gymnasts, "4").write("34");
    win(play_as(&mut game, "B")).choose(Gymnasts, "4").write("54").key(Key::Function(2)).ctrl('e').write("k");
    game.key(Key::Function(3)).ctrl('e').press("Five by seven").enter("Half done");
    rename(&mut game, "B", "a").sees("cannot be parted").wait(1000).press("Yes").key(Key::Function(1));
    game.has_played("5-4", 1).ctrl('z').ctrl('z').has_played("3-4", 1);
    game.key(Key::Function(2))
        .ctrl('e')
        .sees("not saved yet")
        .key(Key::Function(3))
        .ctrl('e')
        .sees("Half done");
    assert_eq!([totals(&disk, "data", "A"), totals(&disk, "data", "B")], [(3, 0), (0, 0)]);
}

#[test]
fn a_rename_loses_nothing_whichever_call_fails() {
    let start = MemoryDisk::default();
    win(play_as(&mut window(&start), "Old")).choose(Gymnasts, "4").write("34");
    for failing in 0.. {
        let disk = start.copy();
        let mut game = window(&disk);
        players(&mut game).press("Rename").enter("Old").write("New");
        let first = disk.calls() + failing;
        disk.fail(move |call, _, _| (call >= first).then_some(std::io::ErrorKind::TimedOut));
        game.key(Key::Enter);
        let is_past_the_end = disk.calls() <= first;
        drop(game);
        disk.mend();
        window(&disk).has_played("3-4", 1);
        assert_eq!(totals(&disk, "data", "Old").0 + totals(&disk, "data", "New").0, 3, "call {failing}");
        if is_past_the_end {
            break;
        }
    }
}

#[test]
fn removing_takes_a_deliberate_yes_and_can_be_undone() {
    let disk = MemoryDisk::default();
    let mut game = window(&disk);
    win(play_as(&mut game, "Pupil A")).wait(500);
    let mut other = window(&disk);
    players(&mut game)
        .press("Remove")
        .enter("Pupil")
        .sees("Remove Pupil A")
        .key(Key::Enter)
        .lacks(phrases::lab::WAS_REMOVED);
    let yes = game.key(Key::Enter).place_of("Yes").centre();
    game.wait(200).click(yes + pt(1, 0)).sees("Remove Pupil A").wait(1000).click(yes).sees("off the list");
    other.choose(Gymnasts, "4").write("34").send(Input::Quit);
    drop((game, other));
    let mut later = window(&disk);
    players(later.has_played("", 0))
        .lacks_text("Pupil A")
        .press("Bring back")
        .press("Pupil A")
        .sees("is back");
    later.wait(1000).press("Pupil A").has_played("3-4", 1);
    assert_eq!(totals(&disk, "data", "Pupil A"), (3, 0));
}

#[test]
fn a_save_past_a_limit_is_not_called_damaged() {
    let disk = MemoryDisk::default();
    let save = "data/players/guest/gymnasts.qsave";
    disk.put(save, vec![b' '; quadrille::store::stored::STORED_LIMIT + 1]);
    window(&disk).sees("set aside whole as gymnasts.qsave.too-large-1").lacks_text("damaged");
    assert!(disk.files().contains(&format!("{save}.too-large-1")));
}
