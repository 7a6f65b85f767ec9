//! Which levels' titles and hints are translated, and from where.

use crate::common::lang;
use crate::{entry, with_file};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::{Difficulty, PuzzleKind, PuzzleState, built_in};
use quadrille::text::Lang;
use quadrille::with_puzzle;

fn title(text: &str, lang: Lang) -> String {
    Corridor::read_level(text).unwrap().0.localised("title", lang).unwrap().into_owned()
}

#[test]
fn built_in_levels_are_translated_even_from_a_save() {
    for kind in PuzzleKind::ALL {
        let read = |text: &str| with_puzzle!(kind, P => P::read_level(text).unwrap().0);
        for source in built_in::chapters(kind).flat_map(|chapter| chapter.levels) {
            let saved = read(&read(source.text).to_text());
            for key in ["title", "hint"] {
                let expected = source.phrase(key).map(|phrase| phrase.get(lang("sk")));
                assert_eq!(saved.localised(key, lang("sk")).as_deref(), expected, "{}", source.path);
            }
        }
    }
    let fifth = built_in::chapters(PuzzleKind::Robot).nth(4).unwrap();
    assert_eq!(fifth.title.get(lang("sk")), "Kamene v brode");
}

#[test]
fn a_users_level_has_only_its_own_translations() {
    assert_eq!(title("title: Four and four\nHHHH_SSSS", lang("hu")), "Négy a négy ellen");
    assert_eq!(title("title: Four and four\nHHSH_HSSS", lang("hu")), "Four and four");
    assert_eq!(title("title: Corridor 1-1\n4", lang("hu")), "Corridor 1-1");
    assert_eq!(title("title: Four and four\ntitle.hu: Enyém\nHHHH_SSSS", lang("hu")), "Enyém");
    let brazilian = with_file("pt_BR.po", entry("Mine", "x")).0.find("pt").unwrap();
    assert_eq!(title("title: Mine\ntitle.pt: Meu\n4", brazilian), "Meu");
    assert_eq!(title("title: Mine\ntitle.pt: Meu\ntitle.pt_BR: Nosso\n4", brazilian), "Nosso");
}

#[test]
fn a_correction_reaches_older_saves_and_generated_levels() {
    let corrected = with_file("sk.po", entry("Four and four", "Osem") + &entry("Corridor", "Ulička"))
        .0
        .find("sk")
        .unwrap();
    assert_eq!(title("title: Four and four\ntitle.sk: Štyria a štyria\nHHHH_SSSS", corrected), "Osem");
    assert_eq!(title(&Corridor::generate(7, Difficulty::ALL[0]), corrected), "Ulička 1-7");
}

#[test]
fn every_generated_title_can_be_shown_in_an_added_language() {
    let titles = quadrille::text::all_phrases().filter(|phrase| phrase.key.contains("GENERATED_"));
    let czech = with_file("cs.po", titles.map(|phrase| entry(phrase.english, "Česky")).collect::<String>())
        .0
        .find("cs")
        .unwrap();
    for (kind, difficulty) in
        PuzzleKind::ALL.into_iter().flat_map(|kind| Difficulty::ALL.map(|difficulty| (kind, difficulty)))
    {
        // Only the knight's titles differ by difficulty, and hard levels are slow to make.
        if kind == PuzzleKind::Knight || difficulty.number() == 1 {
            let level = with_puzzle!(kind, P => P::read_level(&P::generate(1, difficulty)).unwrap().0);
            assert!(level.localised("title", czech).unwrap().starts_with("Česky"), "{level:?}");
        }
    }
}
