//! Every message exists in every language, has its glyphs and fits its space.

use crate::common::driver::Driver;
use crate::common::memory_disk::MemoryDisk;
use crate::{MAZE, window_with};
use quadrille::gfx::{Font, pt};
use quadrille::msg;
use quadrille::puzzles::PuzzleKind;
use quadrille::store::levels;
use quadrille::text::{Arg, Lang, Message, all_phrases, ui};
use quadrille::ui::{Input, Key, Options};
use std::collections::BTreeSet;

fn slots(wording: &str) -> impl Iterator<Item = (&str, &str)> {
    wording
        .split('{')
        .skip(1)
        .map(|piece| piece.split_once('}').unwrap().0)
        .map(|slot| slot.split_once(':').unwrap_or((slot, "")))
}

#[test]
fn every_wording_is_complete_drawable_and_short_enough() {
    let mut faults = Vec::new();
    for (phrase, lang) in all_phrases().flat_map(|phrase| Lang::ALL.map(|lang| (phrase, lang))) {
        let arguments = |lang| slots(phrase.get(lang)).map(|(index, _)| index).collect::<BTreeSet<_>>();
        let sample = Message::new(phrase, vec![Arg::Number(1005); 4]).render(lang);
        let checks = [
            ("is empty", !sample.trim().is_empty()),
            ("has other arguments", arguments(lang) == arguments(Lang::English)),
            (
                "has the wrong number of plurals",
                slots(phrase.get(lang))
                    .all(|(_, forms)| forms.is_empty() || forms.split('|').count() == lang.plural_forms()),
            ),
            (
                "lacks a glyph",
                sample.chars().all(|c| c == '\n' || Font::Normal.has_glyph(c) && Font::Small.has_glyph(c)),
            ),
            ("is too long", sample.chars().count() <= phrase.space.characters()),
        ];
        faults.extend(
            checks
                .iter()
                .filter(|(_, holds)| !holds)
                .map(|(fault, _)| format!("{} {lang:?} {fault}", phrase.key)),
        );
    }
    assert!(all_phrases().count() > 300 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn plurals_follow_each_language() {
    let last_words = |lang| {
        [1u32, 2, 3, 5, 101, 102]
            .map(|count| msg!(ui::WENT_BACK, count).render(lang).split(['.', ' ']).nth(3).unwrap().to_owned())
    };
    assert_eq!(last_words(Lang::English), ["move", "moves", "moves", "moves", "moves", "moves"]);
    assert_eq!(last_words(Lang::Slovak), ["ťah", "ťahy", "ťahy", "ťahov", "ťahov", "ťahov"]);
    assert_eq!(last_words(Lang::Slovenian), ["potezo", "potezi", "poteze", "potez", "potezo", "potezi"]);
}

#[test]
fn locales_name_their_language() {
    let found = ["hu_HU.UTF-8", "sk-SK", "SL", "en_GB", "de_DE", "C"].map(Lang::from_locale);
    assert_eq!(
        found,
        [Some(Lang::Hungarian), Some(Lang::Slovak), Some(Lang::Slovenian), Some(Lang::English), None, None]
    );
}

#[test]
fn no_text_is_cut_short_on_any_screen() {
    let mut cut = BTreeSet::new();
    for lang in Lang::ALL {
        let disk = MemoryDisk::default();
        let mut game =
            window_with(&disk, Options { is_ephemeral: true, lang: Some(lang), ..Options::default() });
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
                game.open(kind, levels::default_level(kind));
            }
            for level in levels::campaign(kind).iter().flat_map(|chapter| &chapter.levels) {
                tour(game.open(kind, &level.text(&disk).unwrap()).send(Input::Tick));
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
