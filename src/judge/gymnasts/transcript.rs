//! Splits a program's output into the parts of the dialogue, whatever its spacing and encoding.

use super::script::LAST_FIELD;
use crate::msg;
use crate::puzzles::gymnasts::Move;
use crate::text::accents::without_accent;
use crate::text::{Lang, Languages, console};
use std::sync::LazyLock;

/// The most characters that one accented letter turns into, if it is encoded twice or so.
const GARBLED_LENGTH: usize = 6;

/// The assignment fixes the dialogue in Hungarian, whatever the language of the feedback.
static HUNGARIAN: LazyLock<Lang> =
    LazyLock::new(|| Languages::built_in().find("hu").unwrap_or(Lang::ENGLISH));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sentence {
    From,
    To,
    Illegal,
    Congratulations,
}

impl Sentence {
    const ALL: [Sentence; 4] = [Sentence::From, Sentence::To, Sentence::Illegal, Sentence::Congratulations];

    pub fn text(self) -> String {
        let phrase = [console::FROM, console::TO, console::ILLEGAL, console::CONGRATULATIONS][self as usize];
        msg!(phrase, LAST_FIELD).render(*HUNGARIAN)
    }
}

pub fn counter_line(moves: impl ToString) -> String {
    msg!(console::MOVE_COUNT, moves.to_string()).render(*HUNGARIAN)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Said(Sentence),
    Counter(usize),
    /// A line of so many dashes.
    Dashes(usize),
    /// The fields as in `HHHH_SSSS`, and whether the gap was left blank.
    Board(String, bool),
    /// A field that auto has chosen.
    AutoField(usize),
    /// The rest of a line, or as much of it as comes before a sentence.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

/// A character that is no space.
#[derive(Clone, Copy)]
struct Sign {
    c: char,
    offset: usize,
    begins_line: bool,
}

fn signs(text: &str) -> Vec<Sign> {
    let mut signs = Vec::new();
    let mut begins_line = true;
    for (offset, c) in text.char_indices() {
        if c.is_whitespace() {
            begins_line |= c == '\n';
        } else {
            signs.push(Sign { c, offset, begins_line: std::mem::take(&mut begins_line) });
        }
    }
    signs
}

/// How many signs at the start spell `words`. An accented letter may have lost its accent, or have
/// become question marks, anything outside ASCII, or nothing.
fn spelled(signs: &[Sign], words: &[char]) -> Option<usize> {
    let mut at = 0;
    for &wanted in words {
        let plain = Some(without_accent(wanted)).filter(|&plain| plain != wanted);
        let is_next = |c: char| signs.get(at).is_some_and(|sign| sign.c == c);
        match plain {
            None if is_next(wanted) => at += 1,
            None => return None,
            Some(plain) => {
                at += usize::from(is_next(plain));
                let garbled = signs[at..].iter().take_while(|sign| !sign.c.is_ascii() || sign.c == '?');
                at += garbled.take(GARBLED_LENGTH).count();
            }
        }
    }
    Some(at)
}

/// The signs at the start that are on one line and that `belongs` accepts.
fn leading(signs: &[Sign], belongs: impl Fn(char) -> bool) -> String {
    let fits = |(index, sign): &(usize, &Sign)| belongs(sign.c) && (*index == 0 || !sign.begins_line);
    signs.iter().enumerate().take_while(fits).map(|(_, sign)| sign.c).collect()
}

fn number(signs: &[Sign]) -> Option<(usize, usize)> {
    let digits = leading(signs, |c| c.is_ascii_digit());
    Some((digits.parse().ok()?, digits.len()))
}

/// Cells of at most one sign, between bars.
fn board(signs: &[Sign]) -> Option<(Kind, usize)> {
    let line = leading(&signs[..signs.len().min(8 * LAST_FIELD)], |_| true);
    let (cells, _) = line.strip_prefix('|')?.rsplit_once('|')?;
    let cells: Vec<&str> = cells.split('|').take_while(|cell| cell.chars().count() <= 1).collect();
    let is_gymnast = |cell: &str| cell == "H" || cell == "S";
    let fields = cells.iter().map(|&cell| if is_gymnast(cell) { cell } else { "_" }).collect();
    let is_blank = cells.iter().all(|cell| is_gymnast(cell) || cell.is_empty());
    let length = 1 + cells.iter().map(|cell| cell.chars().count() + 1).sum::<usize>();
    (cells.len() > 2).then_some((Kind::Board(fields, is_blank), length))
}

struct Vocabulary {
    sentences: [Vec<char>; 4],
    counter: Vec<char>,
}

impl Vocabulary {
    fn new() -> Vocabulary {
        let letters = |text: String| text.split_whitespace().flat_map(str::chars).collect();
        Vocabulary {
            sentences: Sentence::ALL.map(|said| letters(said.text())),
            counter: letters(counter_line("")),
        }
    }

    /// The part that begins here and its length, if it is in words. These can begin anywhere.
    fn words(&self, signs: &[Sign]) -> Option<(Kind, usize)> {
        for (sentence, words) in Sentence::ALL.into_iter().zip(&self.sentences) {
            let Some(length) = spelled(signs, words) else { continue };
            // A prompt may mark the place where the player types.
            let is_prompt = matches!(sentence, Sentence::From | Sentence::To);
            let marks = signs[length..].iter().take_while(|sign| is_prompt && ":>»".contains(sign.c));
            return Some((Kind::Said(sentence), length + marks.count()));
        }
        let length = spelled(signs, &self.counter)?;
        number(&signs[length..]).map(|(moves, digits)| (Kind::Counter(moves), length + digits))
    }

    fn part(&self, signs: &[Sign]) -> (Kind, usize) {
        let known = self.words(signs).or_else(|| match signs[0].c {
            '-' => Some(leading(signs, |c| c == '-').len()).filter(|&n| n > 2).map(|n| (Kind::Dashes(n), n)),
            '|' => board(signs),
            'a' => number(&signs[1..]).map(|(field, digits)| (Kind::AutoField(field), 1 + digits)),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let is_end = |at: &usize| signs[*at].begins_line || self.words(&signs[*at..]).is_some();
            (Kind::Other, (1..signs.len()).find(is_end).unwrap_or(signs.len()))
        })
    }
}

/// The parts of an output, as far as any script can have asked for.
pub fn parts(output: &str) -> Vec<Part<'_>> {
    const MOST_PARTS: usize = 20_000;
    let signs = signs(output);
    let vocabulary = Vocabulary::new();
    let mut parts = Vec::new();
    let mut rest = &signs[..];
    while !rest.is_empty() && parts.len() < MOST_PARTS {
        let (kind, length) = vocabulary.part(rest);
        let last = rest[length - 1];
        parts.push(Part { kind, text: &output[rest[0].offset..last.offset + last.c.len_utf8()] });
        rest = &rest[length..];
    }
    parts
}

/// The moves that auto has printed.
pub fn auto_moves(output: &str) -> Vec<Move> {
    let parts = parts(output);
    // An example in the instructions comes before the game's own count of 0.
    let begin = parts.iter().rposition(|part| part.kind == Kind::Counter(0)).unwrap_or(0);
    let printed = |three: &[Part]| match (&three[0].kind, &three[2].kind) {
        _ if matches!(three[1].kind, Kind::AutoField(_)) => None,
        (&Kind::AutoField(from), &Kind::AutoField(to)) => Some(Move { from, to }),
        _ => None,
    };
    parts[begin..].windows(3).filter_map(printed).collect()
}
