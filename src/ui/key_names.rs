//! The shortcuts that a device lacks: those that a browser keeps for itself, and all of them on a phone.

use super::Key;

/// Each key, its name in the phrases, and the letter that gives it with Alt. Of two names that begin
/// alike, the longer comes first.
const STAND_INS: [(Key, &str, char); 4] = [
    (Key::CtrlTab, "Ctrl+Tab", 'p'),
    (Key::Ctrl('t'), "Ctrl+T", 't'),
    (Key::Ctrl('n'), "Ctrl+N", 'n'),
    (Key::Ctrl('w'), "Ctrl+W", 'w'),
];

/// The key that Alt gives with this lower-case letter.
pub fn with_alt(letter: char) -> Option<Key> {
    STAND_INS.into_iter().find(|&(.., own)| own == letter).map(|(key, ..)| key)
}

/// A tip or a list of keys, naming those that work in a browser.
pub fn for_browser(text: String) -> String {
    let renamed = |text: String, (_, name, letter): (Key, &str, char)| {
        text.replace(name, &format!("Alt+{}", letter.to_ascii_uppercase()))
    };
    if text.contains("Ctrl+") { STAND_INS.into_iter().fold(text, renamed) } else { text }
}

/// The text without its remarks in brackets that begin with a key, such as ` (Ctrl+Z)`.
pub fn without_shortcuts(text: &str) -> String {
    let is_key = |remark: &str| {
        let is_function_key = remark.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        is_function_key || ["Ctrl+", "Esc", "Enter", "Home", "End"].iter().any(|key| remark.starts_with(key))
    };
    let mut parts = text.split(" (");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(')') {
            Some((remark, rest)) if is_key(remark) => kept += rest,
            _ => kept += &format!(" ({part}"),
        }
    }
    kept
}
