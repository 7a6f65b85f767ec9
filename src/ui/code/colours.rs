//! The colours of Python's words.

use crate::gfx::Colour;
use crate::gfx::palette::*;

const KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from \
    global if import in is lambda None nonlocal not or pass raise return True try while with yield";
const FUNCTIONS: &str = "abs all any chr dict enumerate frozenset input int len list map max min ord print \
    range reversed set sorted str sum tuple zip";

/// With its quotation marks. One that is left open ends with its line.
fn text_length(rest: &[char]) -> usize {
    let marks = if rest.starts_with(&[rest[0]; 3]) { &rest[..3] } else { &rest[..1] };
    let mut length = marks.len();
    while length < rest.len() && (rest[length] != '\n' || marks.len() == 3) {
        if rest[length..].starts_with(marks) {
            return length + marks.len();
        }
        length += if rest[length] == '\\' { 2 } else { 1 };
    }
    length.min(rest.len())
}

/// One for each character.
pub fn colours_of(code: &[char]) -> Vec<Colour> {
    let mut colours = Vec::with_capacity(code.len());
    while let rest @ [first, ..] = &code[colours.len()..] {
        let word_length = rest.iter().take_while(|c| c.is_alphanumeric() || **c == '_').count();
        let is_among =
            |words: &str| words.split(' ').any(|word| word.chars().eq(rest[..word_length].iter().copied()));
        let (length, colour) = match first {
            '#' => (rest.iter().take_while(|&&c| c != '\n').count(), STEEL),
            '"' | '\'' => (text_length(rest), LIME),
            '0'..='9' => (word_length, PINK),
            _ if word_length == 0 => (1, PAPER),
            _ if is_among(KEYWORDS) => (word_length, YELLOW),
            _ if is_among(FUNCTIONS) => (word_length, SKY),
            _ => (word_length, PAPER),
        };
        colours.resize(colours.len() + length, colour);
    }
    colours
}
