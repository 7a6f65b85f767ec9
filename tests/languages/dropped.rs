//! Files that a teacher drops in, as real editors save them.

use crate::common::{rounds, seeded};
use crate::{entry, with_file};
use proptest::prelude::*;
use quadrille::msg;
use quadrille::text::gettext::plural::PluralRule;
use quadrille::text::{Arg, Lang, Languages, Message, all_phrases, console, gymnasts, ui};

const CZECH: &str = r#"msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1) ? 0 : "
"(n>=2 && n<=4) ? 1 : 2;\n"

msgctxt "ui::UNDO"
msgid ""
"Un"
"do"
msgstr "Zp"
"ět"

#, fuzzy, python-brace-format
#| msgid "Again"
msgid "Redo"
msgstr "a guess"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Pryč"

msgid "Solved in {0} move!"
msgid_plural "Solved in {0} moves!"
msgstr[0] "Jediný tah!"
msgstr[1] "{0} tahy!"
msgstr[2] "{0} tahů!"
"#;

fn solved_in(count: u32, lang: Lang) -> String {
    msg!(ui::SOLVED_IN, count).render(lang)
}

#[test]
fn a_file_adds_a_language_however_it_was_saved() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let legacy = |encoding: &'static encoding_rs::Encoding, label| {
        encoding.encode(&CZECH.replace("UTF-8", label)).0.to_vec()
    };
    let files: [Vec<u8>; 10] = [
        CZECH.into(),
        CZECH.replace(" in ", "\u{a0}in ").replace(" ? ", "\u{a0}? ").into(),
        format!("\u{feff}{}\x1a", CZECH.replace('\n', "\r\n")).into(),
        CZECH.replace('\n', "\r").into(),
        CZECH.replace("\n\n", "\n").replace("UTF-8", "CP1250").into(),
        wide(&format!("\u{feff}{CZECH}"), u16::to_le_bytes),
        wide(&format!("\u{feff}{CZECH}"), u16::to_be_bytes),
        legacy(encoding_rs::WINDOWS_1250, "CP1250"),
        legacy(encoding_rs::WINDOWS_1250, "CHARSET"),
        legacy(encoding_rs::ISO_8859_2, "ISO-8859-2"),
    ];
    for (index, file) in files.iter().enumerate() {
        let (languages, faults) = with_file("CS.PO", file);
        let czech = languages.first_of(["cs-CZ", "sk"]);
        assert_eq!(faults, [""; 0], "{index}");
        assert_eq!(
            [ui::UNDO.get(czech), ui::REDO.get(czech), czech.own_name()],
            ["Zpět", "Redo", "cs"],
            "{index}"
        );
        assert_eq!([1, 3, 5].map(|count| solved_in(count, czech)), ["Jediný tah!", "3 tahy!", "5 tahů!"]);
    }
    let (languages, faults) = with_file("cs.po", legacy(encoding_rs::WINDOWS_1250, "UTF-8"));
    assert_eq!(faults, [""; 0]);
    assert_eq!(ui::UNDO.get(languages.find("cs").unwrap()), "Zpět");
    let russian = entry("Undo", "Назад") + &entry("Restart", "Начать заново");
    let (languages, _) = with_file("ru.po", encoding_rs::WINDOWS_1251.encode(&russian).0);
    assert_eq!(ui::UNDO.get(languages.find("ru").unwrap()), "Назад");
}

#[test]
fn what_a_file_lacks_falls_back() {
    let (mut languages, _) = with_file("pt-br.po", entry("Undo", "brasileiro"));
    for (name, text) in [
        ("pt.po", entry("Undo", "português") + &entry("Redo", "Refazer")),
        ("en.po", entry("Hint", "Clue")),
        ("sk.po", entry("Undo", "first") + &entry("Redo", "kept")),
        ("folder/sk_SK.po.txt", entry("Undo", "second")),
        ("slovak.po", entry("", "Language: sk\\n") + &entry("Solve", "by header")),
    ] {
        assert_eq!(languages.add_file(name, text.as_bytes()), []);
    }
    let words =
        |code| [ui::UNDO, ui::REDO, ui::HINT, ui::SOLVE].map(|word| word.get(languages.find(code).unwrap()));
    assert_eq!(words("PT_br.UTF-8"), ["brasileiro", "Refazer", "Clue", "Solve"]);
    assert_eq!(words("pt_PT"), ["português", "Refazer", "Clue", "Solve"]);
    assert_eq!(words("sk"), ["second", "kept", "Rada", "by header"]);
    assert_eq!(words("en"), ["Undo", "Redo", "Clue", "Solve"]);
    assert_eq!(languages.iter().map(Lang::code).collect::<Vec<_>>(), ["en", "hu", "pt", "pt_BR", "sk", "sl"]);
    assert_eq!(solved_in(5, languages.find("sk").unwrap()), "Vyriešené na 5 ťahov!");
}

#[test]
fn an_entry_with_a_context_goes_before_one_without() {
    let text = format!(
        "msgctxt \"ui::KEYS\"\n{}msgctxt \"ui::YES\"\n{}{}",
        entry("Gymnasts", "moved"),
        entry("Yes", "a"),
        entry("Yes", "b")
    );
    let czech = with_file("cs.po", text).0.find("cs").unwrap();
    assert_eq!([gymnasts::NAME.get(czech), ui::YES.get(czech)], ["moved", "a"]);
}

#[test]
fn a_wording_keeps_its_line_end_and_loses_control_characters() {
    let text = entry(&console::INSTRUCTIONS.english.replace('\n', "\\n"), "a\x1b[2J\\tb");
    assert_eq!(console::INSTRUCTIONS.get(with_file("cs.po", text).0.find("cs").unwrap()), "a [2J b\n");
}

#[test]
fn a_fault_is_named_with_its_line_and_costs_only_its_entry() {
    let plural = "msgid \"Solved in {0} move!\"\nmsgid_plural \"\"\nmsgstr[0] \"a\"\nmsgstr[1] \"b\"\n";
    for (broken, expected) in [
        ("msgid \"Hint\"\nmsgstr \"open\n".to_owned(), "line 4: The text must stand between"),
        ("msgid \"Hint\"\nmsgstr „curly“\n".to_owned(), "line 4: The text must stand between"),
        (entry("Hint", "say \"so\" now"), "line 4: The text must stand between"),
        (entry("Hint", "C:\\x"), "line 4: After \\"),
        ("\nstray words\n".to_owned(), "line 4: This line does not fit"),
        ("msgid \"Hint\"\n".to_owned(), "line 3: This entry has no msgstr"),
        (entry("Hints of old", "x"), "line 3: The game has no such English text"),
        (entry("Hint", "{0}"), "line 4: The translation has {0},"),
        (entry("Saved: {0}", "{O"), "line 4: The translation has {O,"),
        (entry("Saved: {0}", "x"), "line 4: The translation lacks {0}"),
        (entry("Hint", "\u{fffd}"), "line 4: A letter is damaged"),
        (plural.to_owned(), "line 5: Translations (msgstr) needed here: 3. Found: 2."),
        (entry("", "Plural-Forms: nplurals=2; plural=1/(n-n);"), "line 4: The Plural-Forms rule"),
    ] {
        let (languages, faults) =
            with_file("sk.po", entry("Undo", "before") + &broken + &entry("Redo", "after"));
        assert!(
            matches!(&faults[..], [only] if only.starts_with(&format!("sk.po: {expected}"))),
            "{faults:?}"
        );
        let slovak = languages.find("sk").unwrap();
        assert_eq!([ui::UNDO, ui::HINT, ui::REDO].map(|word| word.get(slovak)), ["before", "Rada", "after"]);
        assert_eq!(solved_in(1, slovak), "Vyriešené na 1 ťah!");
    }
}

#[test]
fn a_file_that_is_no_translation_is_refused_briefly() {
    assert!(with_file("notes.po", "").1[0].contains("such as cs.po"));
    assert!(with_file("cs.po", b"\xde\x12\x04\x95\0\0\0\0").1[0].contains("not a text file"));
    let (languages, faults) = with_file("cs.po", vec![b'#'; Languages::FILE_LIMIT + 1]);
    assert!(faults[0].contains("too large"));
    assert_eq!(languages.first_of(["cs", "sk"]).code(), "sk");
    let (_, faults) = with_file("cs.po", "msgid \"x\"\n".repeat(100_000));
    assert_eq!((faults.len(), &*faults[10]), (11, "cs.po: Further faults in this file: 99990."));
    assert_eq!(["sk.mo", "quadrille.pot", "._sk.po", "sk.po~"].map(Languages::is_translation), [false; 4]);
}

#[test]
fn plural_rules_are_c_expressions() {
    let forms = |rule: &str| {
        PluralRule::parse(rule).map(|rule| [0, 1, 2, 5, 11, 21, 22, 112].map(|n| rule.form(n).unwrap()))
    };
    let russian = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    assert_eq!(forms(russian), Some([2, 0, 1, 2, 2, 0, 1, 2]));
    assert_eq!(forms("nplurals = 1 ; plural = 0"), Some([0; 8]));
    assert_eq!(forms("nplurals=2; plural=!(n && 4/n > 1 + 2*0 - 0);"), Some([1, 0, 0, 1, 1, 1, 1, 1]));
    let deep = format!("{}n>1{}", "(".repeat(100), ")".repeat(100));
    for broken in ["n", "n%0", "n >", "n ? 1", "0 0", "99999999999999999999999", &deep, &"!".repeat(100_000)]
    {
        assert_eq!(forms(&format!("nplurals=2; plural={broken};")), None, "{broken}");
    }
}

proptest! {
    #![proptest_config(seeded(rounds("QUADRILLE_FUZZ", 500) as u32))]

    #[test]
    fn a_damaged_file_leaves_every_phrase_with_a_wording(
        edits in prop::collection::vec((0..CZECH.len(), 0..6usize, prop_oneof![
            prop::collection::vec(any::<u8>(), 0..3),
            "[\"\\\\{}\n#()?:n%/0-3\\[\\]ě]{1,3}|msgid |msgstr |msgctxt ".prop_map(String::into_bytes),
        ]), 1..6),
        name in "cs\\.po|[a-zé_@.-]{0,9}\\.po",
        count: u64,
    ) {
        let mut bytes = CZECH.as_bytes().to_vec();
        for (start, removed, inserted) in edits {
            bytes.splice(start.min(bytes.len())..(start + removed).min(bytes.len()), inserted);
        }
        let (languages, faults) = with_file(&name, bytes);
        prop_assert!(faults.len() <= 11 && faults.iter().all(|fault| fault.starts_with(&name)));
        let lang = languages.find("cs").unwrap_or_default();
        for phrase in all_phrases() {
            let shown = Message::new(phrase, vec![Arg::Number(count); 4]).render(lang);
            prop_assert!(!shown.trim().is_empty() && !shown.contains(['{', '\0']), "{}", shown);
        }
    }
}
