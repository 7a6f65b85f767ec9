//! Every screen has room for its text in every language.

use crate::common::driver::Driver;
use crate::{MAZE, home};
use quadrille::gfx::pt;
use quadrille::puzzles::PuzzleKind;
use quadrille::screens::{Input, Key};
use quadrille::store::levels;
use quadrille::store::settings::Settings;
use quadrille::text::Languages;
use std::collections::BTreeSet;

#[test]
fn an_unknown_language_in_the_settings_is_kept() {
    let text = Settings::default().to_text().replace("auto", "cs");
    let settings = Settings::read(&text).unwrap();
    assert_eq!((settings.language.as_deref(), settings.to_text()), (Some("cs"), text));
}

#[test]
fn no_text_is_cut_short_on_any_screen() {
    let mut cut = BTreeSet::new();
    for lang in Languages::built_in().iter() {
        let home = home();
        let mut game = Driver::start(home.path(), true, lang);
        let mut look = |game: &mut Driver| cut.extend(game.app.picture().shortened().iter().cloned());
        // Tab goes over every control, which brings up its tip.
        let mut tour = |game: &mut Driver| (0..24).for_each(|_| look(game.key(Key::Tab)));
        for kind in PuzzleKind::ALL {
            tour(game.key(Key::Function(kind as u8 + 1)).rest());
            for opening in [
                Key::Function(5),
                Key::Ctrl('l'),
                Key::Ctrl('n'),
                Key::Ctrl('t'),
                Key::Ctrl('s'),
                Key::Ctrl('o'),
                Key::Ctrl('e'),
            ] {
                tour(game.key(Key::Function(kind as u8 + 1)).key(opening).rest());
                game.open(kind, levels::assignment(kind));
            }
            for level in levels::campaign(kind).iter().flat_map(|chapter| &chapter.levels) {
                tour(game.open(kind, &level.text().unwrap()).send(Input::Tick));
            }
        }
        for tool in 0..3 {
            tour(game.click(pt(520 + 34 * tool, 15)));
        }
        tour(game.open(PuzzleKind::Robot, MAZE).ctrl('g').rest());
        for (board, first) in
            [("5x7", "b1"), ("4x8", "a2"), ("3x8", "c2"), ("4x4", "a1"), ("8x8", "b3 d4 c2 a1")]
        {
            tour(game.open(PuzzleKind::Knight, &format!("given: {first}\n{board}")).rest());
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
