//! Comparing words whatever their case, accents and alphabet.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

/// The text on one line, with single spaces, and with each accent joined to its letter.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The runs of letters and digits, in small ASCII letters.
pub fn plain_words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub fn without_accent(letter: char) -> char {
    let mut base = None;
    decompose_canonical(letter, |part| _ = base.get_or_insert(part));
    base.unwrap_or(letter)
}
