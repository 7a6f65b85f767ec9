//! A lab's desks on one data folder. `QUADRILLE_LABS` sets how many lessons of thirty windows.
#![cfg(unix)]

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::common::{lang, project_path, rounds};
use crate::launch;
use crate::players::{players, totals, win};
use quadrille::game::History;
use quadrille::puzzles::PuzzleKind::Gymnasts;
use quadrille::puzzles::SeededRng;
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::store::save;
use quadrille::text as phrases;
use quadrille::text::{lab, ui};
use quadrille::ui::{Input, Key, Options};
use std::io::ErrorKind;
use std::rc::Rc;

const SHARED: &str = "data folder: /home/drive/quadrille\n";

pub fn lab_disk(settings: &str, pupils: usize) -> MemoryDisk {
    let disk = MemoryDisk::default();
    let names: String = (0..pupils).map(|number| format!("Pupil {number:03}\n")).collect();
    disk.put("drive/other.txt", "");
    disk.put("program/quadrille-lab.txt", format!("{settings}\nnames:\n{names}"));
    disk
}

fn desk(disk: &MemoryDisk, number: usize) -> Driver {
    launch(&Rc::new(MemoryHost::at_desk(disk, number)), Options::default())
}

fn sit(disk: &MemoryDisk, number: usize, name: &str) -> Driver {
    let mut game = desk(disk, number);
    game.enter(name).key(Key::Function(1));
    game
}

fn unplug(disk: &MemoryDisk) {
    disk.fail(|_, _, path| path.starts_with("/home/drive").then_some(ErrorKind::NotFound));
}

#[test]
fn every_start_asks_and_a_file_waits_for_the_answer() {
    let disk = lab_disk("", 30);
    desk(&disk, 0).sees("Who is playing?").press("Pupil 029").choose(Gymnasts, "4").write("34");
    let mut game = desk(&disk, 0);
    game.open(Gymnasts, "2")
        .sees("Who is playing?")
        .has_played("", 0)
        .enter("029")
        .write("12")
        .has_played("1-2", 1);
    game.choose(Gymnasts, "4").has_played("3-4", 1);
    desk(&disk, 0).open(Gymnasts, "2").key(Key::Escape).write("32").has_played("3-2", 1).sees("Guest");
    // What that guest left is not offered to the next pupil.
    desk(&disk, 0).enter("001").lacks(phrases::lab::KEEP).has_played("", 0);
    launch(&Rc::new(MemoryHost::new(&disk)), Options { is_ephemeral: true, ..Options::default() })
        .lacks(phrases::lab::WHO_IS_PLAYING);
}

#[test]
fn homework_answers_the_question_and_resumes_only_for_its_pupil() {
    let sample = std::fs::read(project_path("tests/cases/formats/1/homework/half-done.qwork")).unwrap();
    for (names, player) in [("names: pupil a", "pupil a"), ("names: Pupil A, Pupil A 2", ""), ("", "")] {
        let disk = lab_disk(names, 2);
        let file = disk.put("work/a.qwork", sample.clone());
        let mut game = desk(&disk, 0);
        game.send(Input::Dropped(vec![file])).lacks(phrases::lab::WHO_IS_PLAYING).sees("Hand in");
        assert_eq!(game.app.settings().player.name(), player);
        drop(game);
        if !player.is_empty() {
            desk(&disk, 0)
                .enter("001")
                .lacks(phrases::homework::HAND_IN)
                .key(Key::Function(1))
                .sees("Can still");
            desk(&disk, 0).enter(player).sees("Hand in");
        }
    }
}

#[test]
fn one_of_three_hundred_is_a_few_letters_or_a_scroll_away() {
    let disk = lab_disk("names: Žofia Öltő", 300);
    desk(&disk, 0).enter("olt z").key(Key::Function(1)).sees("Žofia Öltő");
    desk(&disk, 0).enter("pup").sees("Several names").enter("x").sees("pupx is not on the list");
    desk(&disk, 0).lacks_text("Pupil 299").press("Pupil 299").lacks(phrases::lab::WHO_IS_PLAYING);
    desk(&disk, 0).press("Remove").press("Pupil 000").lacks(phrases::ui::ARE_YOU_SURE);
}

#[test]
fn every_page_about_players_fits_the_smallest_layout() {
    for code in ["en", "hu", "sk", "sl"] {
        let disk = lab_disk(&format!("language: {code}"), 300);
        let lang = lang(code);
        let mut game = desk(&disk, 0);
        let under = game
            .send(Input::resize(512, 384))
            .key(Key::Function(1))
            .write("34")
            .rest()
            .app
            .picture()
            .shortened()
            .to_vec();
        let fits = |game: &mut Driver| {
            assert!(game.app.picture().shortened().iter().all(|cut| under.contains(cut)), "{code}")
        };
        fits(game.key(Key::Escape).press(ui::PLAYERS.get(lang)));
        fits(game.write("Visitor"));
        fits(game.key(Key::Enter));
        fits(game.press(ui::YES.get(lang)).sees(lab::KEEP.get(lang)));
        fits(game.key(Key::Enter).key(Key::Escape).press(ui::PLAYERS.get(lang)).press(lab::RENAME.get(lang)));
        fits(game.enter("V"));
    }
}

#[test]
fn each_start_is_in_the_labs_language_unless_the_command_line_names_another() {
    let disk = lab_disk("language: sk", 0);
    desk(&disk, 0)
        .key(Key::Function(1))
        .key(Key::Escape)
        .press("Nastavenia")
        .press("English")
        .sees("Settings");
    desk(&disk, 0).key(Key::Function(1)).place_of("Späť");
    let options = Options { lang: Some(lang("en")), ..Options::default() };
    launch(&Rc::new(MemoryHost::new(&disk)), options).key(Key::Function(1)).place_of("Undo");
}

#[test]
fn games_follow_a_name_to_another_desk_but_the_guest_and_the_settings_stay() {
    let disk = lab_disk(SHARED, 2);
    win(&mut sit(&disk, 0, "001")).key(Key::Function(11));
    desk(&disk, 0).key(Key::Function(1)).write("34");
    assert!(
        !sit(&disk, 1, "001").has_played("0-1 2-0 1-2", 3).sees("Your best 3 ").app.settings().full_screen
    );
    desk(&disk, 1).key(Key::Function(1)).has_played("", 0);
    let shared = disk.files().into_iter().filter(|file| file.starts_with("drive/quadrille"));
    assert!(shared.into_iter().all(|file| file.contains("players/Pupil-001")));
}

#[test]
fn work_stays_on_the_desk_while_the_drive_is_away_and_then_follows() {
    for is_away_at_start in [true, false] {
        let disk = lab_disk(SHARED, 2);
        sit(&disk, 1, "001").choose(Gymnasts, "4").write("54").ctrl('h').rest();
        if is_away_at_start {
            unplug(&disk);
        }
        let mut game = sit(&disk, 0, "001");
        unplug(&disk);
        win(&mut game)
            .choose(Gymnasts, "3")
            .write("23")
            .ctrl('h')
            .sees("out of reach")
            .rest()
            .lacks(phrases::saving::NOT_SAVED);
        assert!(game.send(Input::Quit).has_quit);
        drop(game);
        disk.mend();
        // Anybody's start at that desk brings it over, and only once.
        drop((desk(&disk, 0), desk(&disk, 0)));
        sit(&disk, 2, "001").has_played("2-3", 1).choose(Gymnasts, "4").has_played("5-4", 1);
        assert_eq!(
            [totals(&disk, "drive", "Pupil 001"), totals(&disk, "desk", "Pupil 001")],
            [(3, 2), (0, 0)]
        );
    }
}

#[test]
fn what_was_played_before_there_was_a_lab_comes_along_even_if_the_folder_is_the_same() {
    for data_folder in ["/home/drive/quadrille", "/home/desk-0/data"] {
        let disk = lab_disk("", 0);
        win(players(&mut desk(&disk, 0)).enter("A"));
        disk.put("program/quadrille-lab.txt", format!("data folder: {data_folder}"));
        for _ in 0..2 {
            desk(&disk, 0).has_played("0-1 2-0 1-2", 3).sees("Your best 3 ");
        }
        assert_eq!(totals(&disk, "", "A"), (3, 0));
    }
}

fn history(game: &Driver) -> History<Corridor> {
    save::read(&game.app.save_of(Gymnasts)).unwrap().history
}

/// Some pupils are at two desks, the drive comes and goes, and a teacher renames a pupil meanwhile.
#[test]
fn thirty_windows_lose_nothing() {
    let name = |desk: usize| format!("Visitor {:02}", desk % 24);
    for seed in 0..rounds("QUADRILLE_LABS", 3) {
        let disk = lab_disk(SHARED, 0);
        let mut rng = SeededRng::new(seed);
        let hosts: Vec<_> = (0..30).map(|number| Rc::new(MemoryHost::at_desk(&disk, number))).collect();
        let mut games: Vec<_> = hosts.iter().map(|host| launch(host, Options::default())).collect();
        for (number, game) in games.iter_mut().enumerate() {
            players(game).enter(&name(number)).key(Key::Function(1)).wait(200);
        }
        let renamed = name(rng.below(30));
        for step in 0..900 {
            let number = rng.below(30);
            let game = &mut games[number];
            match rng.below(20) {
                _ if step == 450 => {
                    disk.mend();
                    players(&mut desk(&disk, 30))
                        .press("Rename")
                        .enter(&renamed)
                        .enter("Renamed")
                        .sees("is now called");
                }
                0..=8 => {
                    let moves: Vec<_> = history(game).position().legal_moves().collect();
                    let mv = rng.pick(&moves).unwrap();
                    game.write(&format!("{}{}", mv.from, mv.to));
                }
                9 => _ = game.ctrl('h').finish_jobs(),
                10 => _ = game.open(Gymnasts, ["1x2", "2", "3"][rng.below(3)]),
                11 if rng.below(8) == 0 => unplug(&disk),
                12 => disk.mend(),
                13..=16 => _ = hosts[number].run_jobs_where(|| rng.below(2) == 0),
                _ => _ = game.wait(rng.below(300) as u64),
            }
        }
        assert!(games.iter_mut().all(|game| game.send(Input::Quit).has_quit), "seed {seed}");
        let shown: Vec<_> = games.into_iter().map(|game| history(&game)).collect();
        disk.mend();
        (0..30).for_each(|number| drop(desk(&disk, number)));
        for pupil in (0..24).map(name) {
            let now = if pupil == renamed { "Renamed" } else { &pupil };
            let stored = history(players(&mut desk(&disk, 31)).enter(now));
            let own =
                || shown.iter().enumerate().filter(|(number, _)| name(*number) == pupil).map(|(_, own)| own);
            for level in own().flat_map(History::levels) {
                let kept =
                    || stored.levels().filter(|kept| kept.key() == level.key()).flat_map(|kept| &kept.games);
                for game in level.games.iter().filter(|game| !game.moves.is_empty()) {
                    assert!(
                        kept().any(|kept| kept.moves.starts_with(&game.moves)),
                        "seed {seed}: {pupil} lost {game:?}"
                    );
                }
            }
            let hints: u32 = own().flat_map(|own| own.all_hints().values()).sum();
            assert_eq!(totals(&disk, "drive", now).1, hints, "seed {seed}: {pupil}");
        }
    }
}
