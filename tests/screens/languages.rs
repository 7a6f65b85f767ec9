//! Every screen has room for its text in every language.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::{MAZE, window_on, window_with};
use quadrille::text::ui;
use quadrille::ui::{MIN_HEIGHT, MIN_WIDTH};

use quadrille::puzzles::PuzzleKind;
use quadrille::store::settings::Settings;
use quadrille::store::stored::Stored;
use quadrille::store::{languages, levels};
use quadrille::text::Languages;
use quadrille::ui::{Input, Key, Options};
use std::collections::BTreeSet;
use std::rc::Rc;

#[test]
fn an_unknown_language_in_the_settings_is_kept() {
    let text = Settings::default().to_text().replace("auto", "cs");
    let settings = Settings::read(&text).unwrap();
    assert_eq!((settings.language.as_deref(), settings.to_text()), (Some("cs"), text));
}

#[test]
fn no_text_is_cut_short_on_any_screen() {
    let mut cut = BTreeSet::new();
    let sizes = [(640, 480), (MIN_WIDTH, MIN_HEIGHT)];
    for (lang, (width, height)) in
        Languages::built_in().iter().flat_map(|lang| sizes.map(|size| (lang, size)))
    {
        let disk = MemoryDisk::default();
        let mut game =
            window_with(&disk, Options { is_ephemeral: true, lang: Some(lang), ..Options::default() });
        game.send(Input::Resize(width, height));
        let mut look = |game: &mut Driver| cut.extend(game.app.picture().shortened().iter().cloned());
        // Tab goes over every control, which brings up its tip.
        let mut tour = |game: &mut Driver| (0..24).for_each(|_| look(game.key(Key::Tab)));
        for kind in PuzzleKind::ALL {
            tour(game.key(Key::Function(kind as u8 + 1)).rest());
            for opening in [
                Key::Function(5),
                Key::Function(7),
                Key::Ctrl('l'),
                Key::Ctrl('n'),
                Key::Ctrl('t'),
                Key::Ctrl('s'),
                Key::Ctrl('o'),
                Key::Ctrl('e'),
            ] {
                tour(game.key(Key::Function(kind as u8 + 1)).key(opening).rest());
                game.open(kind, levels::default_level(kind));
            }
            for level in levels::campaign(kind).iter().flat_map(|chapter| &chapter.levels) {
                tour(game.open(kind, &level.text(&disk).unwrap()).send(Input::Tick));
            }
        }
        tour(game.open(PuzzleKind::Snail, "rules: program\n+o").ctrl('e').rest());
        disk.put("work/1.txt", MAZE);
        disk.put("work/2.qsave", game.app.save_of(PuzzleKind::Robot));
        disk.put("work/notes.docx", "");
        tour(game.send(Input::Dropped(vec![MemoryDisk::path("work")])));
        tour(game.press(ui::OWN_LEVELS.get(lang)));
        tour(game.key(Key::Function(6)));
        tour(game.key(Key::Escape));
        for item in [ui::PLAYERS, ui::SETTINGS] {
            tour(game.key(Key::Function(6)).key(Key::Escape).press(item.get(lang)));
        }
        for (kind, level) in [
            (PuzzleKind::Robot, MAZE),
            (PuzzleKind::Gymnasts, "1"),
            (PuzzleKind::Knight, "3x4"),
            (PuzzleKind::Snail, "par: 1\nUDU"),
        ] {
            tour(game.open(kind, level).ctrl('g').rest());
        }
        for (board, first) in
            [("5x7", "b1"), ("4x8", "a2"), ("3x8", "c2"), ("4x4", "a1"), ("8x8", "b3 d4 c2 a1")]
        {
            tour(game.open(PuzzleKind::Knight, &format!("given: {first}\n{board}")).rest());
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn the_window_takes_the_first_system_language_that_it_has_and_names_a_broken_file() {
    let disk = MemoryDisk::default();
    let start = || {
        let mut host = MemoryHost::new(&disk);
        host.locales = ["cs", "sk", "en"].map(str::to_owned).to_vec();
        let (languages, alerts) = languages::load(&host);
        window_on(&Rc::new(host), Options { languages, alerts, ..Options::default() })
    };
    start().place_of("Späť");
    disk.put("config/locales/cs.po", "msgid \"Undo\"\nmsgstr \"Zpět\"\n\nmsgid \"Redo\"\nmsgstr Znovu\n");
    start().sees("cs.po: line 5").sees("Redo").place_of("Zpět");
}
