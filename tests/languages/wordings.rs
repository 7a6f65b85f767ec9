//! The built-in wordings, and messages made of them.

use crate::common::lang;
use quadrille::gfx::Font;
use quadrille::msg;
use quadrille::text::{Arg, Lang, Languages, Message, all_phrases, input, ui};

fn is_drawable(c: char) -> bool {
    c == '\n' || Font::Normal.has_glyph(c) && Font::Small.has_glyph(c)
}

#[test]
fn every_wording_is_drawable_and_short_enough() {
    let languages = Languages::built_in();
    let mut faults = Vec::new();
    for (phrase, lang) in all_phrases().flat_map(|phrase| languages.iter().map(move |lang| (phrase, lang))) {
        let sample = Message::new(phrase, vec![Arg::Number(1005); 4]).render(lang);
        if !sample.chars().all(is_drawable) || sample.chars().count() > phrase.space.characters() {
            faults.push(format!("{} {lang:?}: {sample}", phrase.key));
        }
    }
    assert!(all_phrases().count() > 700 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_languages_of_the_assignments_are_complete() {
    for lang in ["hu", "sk", "sl"].map(lang) {
        let missing = all_phrases().filter(|phrase| phrase.translation(lang).is_none());
        assert_eq!(missing.map(|phrase| phrase.key).collect::<Vec<_>>(), [""; 0], "{lang:?}");
    }
}

#[test]
fn plurals_follow_each_language() {
    let last_words = |code| {
        [1u32, 2, 3, 5, 101, 102].map(|count| {
            msg!(ui::WENT_BACK, count).render(lang(code)).split(['.', ' ']).nth(3).unwrap().to_owned()
        })
    };
    assert_eq!(last_words("en"), ["move", "moves", "moves", "moves", "moves", "moves"]);
    assert_eq!(last_words("sk"), ["ťah", "ťahy", "ťahy", "ťahov", "ťahov", "ťahov"]);
    assert_eq!(last_words("sl"), ["potezo", "potezi", "poteze", "potez", "potezo", "potezi"]);
}

#[test]
fn locales_name_their_language() {
    let languages = Languages::built_in();
    let names = ["hu_HU.UTF-8", "sk-SK", "SL", "en_GB", "de_DE", "C", ""]
        .map(|locale| languages.find(locale).map_or("none", Lang::own_name));
    assert_eq!(names, ["Magyar", "Slovenčina", "Slovenščina", "English", "none", "none", "none"]);
    assert_eq!(languages.first_of(["cs", "sk", "en"]), lang("sk"));
    assert_eq!(languages.first_of(["cs", "en", "sk"]), Lang::ENGLISH);
    assert_eq!(languages.first_of(["POSIX"]), Lang::ENGLISH);
}

#[test]
fn the_font_has_the_neighbours_letters() {
    let letters = "áčďéěíňóřšťúůýžąćęłńśźżăâîșțđабвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓѕќѐѝ";
    for font in [Font::Small, Font::Normal] {
        for c in letters.chars().chain(letters.to_uppercase().chars()).chain("„“”’–…№«»".chars())
        {
            assert!(font.has_glyph(c) && font.glyph(c).iter().any(|&row| row != 0), "{c}");
        }
        assert_eq!(font.glyph('о'), font.glyph('o'), "Cyrillic is out of place in the table");
        assert_eq!([font.glyph('漢'), font.glyph('☃')], [font.glyph('H'), font.glyph('?')]);
    }
}

#[test]
fn a_message_travels_as_data() {
    let inner =
        msg!(input::AT_LINE, 3u32, msg!(ui::SOLVED_IN, 2u32)).then(ui::UNDO).then_line(Message::text("x"));
    for message in all_phrases().map(Message::from).chain([Message::labelled("a.txt", inner.clone())]) {
        let json = serde_json::to_string(&message).unwrap();
        assert_eq!(serde_json::from_str::<Message>(&json).unwrap(), message);
    }
    assert_eq!(inner.render(lang("sk")), "riadok 3: Vyriešené na 2 ťahy! Späť\nx");
    assert!(serde_json::from_str::<Message>(r#"["ui::GONE",[]]"#).is_err());
}
