//! Finding a step's answer among whatever else a program prints.
//!
//! Pupils put words around it, repeat their input and print as they go. So there are several ways to read
//! an output, and the checks take the one that suits a program on most of its cases.

use crate::puzzles::Direction;
use crate::render::sketch::Value;
use serde::{Deserialize, Serialize};

/// What stands before a square's row if its column is off the board, as `chr(96)` is.
const STRAY_COLUMNS: &str = "^_`{|}~";
/// Only so many of a label's last letters are compared, since a prompt may stand before the first.
const LABEL_LETTERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Number,
    /// Two numbers.
    Point,
    Square,
    /// L, R, U or D.
    Letter,
    Line,
}

/// A value, and where it ends in the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub value: Value,
    pub end: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Whole,
    /// A group is the values with no word, colon or arrow between them.
    LastGroup,
    FirstGroup,
    AfterLastColon,
    LastLine,
    FirstOfEachLine,
    LastOfEachLine,
    /// The lines that hold values and no words.
    BareLines,
    /// The last line, and those before it that open as it does.
    LastSeries,
}

/// A number, a square, a letter or a line. A point takes two.
#[derive(Clone)]
struct Token {
    value: Value,
    start: usize,
    end: usize,
}

/// The runs of characters that `is_inside` accepts, each with where it starts.
fn runs(text: &str, is_inside: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let found = text.split(move |c| !is_inside(c)).filter(|run| !run.is_empty());
    found.map(|run| (run.as_ptr().addr() - text.as_ptr().addr(), run))
}

fn numbers(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for (start, word) in runs(text, char::is_alphanumeric) {
        let Ok(number) = word.parse::<i64>() else { continue };
        let before = &text[..start];
        let end = start + word.len();
        if let Some(whole) = tokens.last_mut().filter(|last| &text[last.end..start] == "." && number == 0) {
            // As in 2.0, which a division leaves.
            whole.end = end;
            continue;
        }
        let sign = before.strip_suffix(['-', '\u{2212}']);
        let is_negative = sign.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
        tokens.push(Token { value: Value::Number(if is_negative { -number } else { number }), start, end });
    }
    tokens
}

/// Those off the board too, such as `a-1`, which are wrong and must not be overlooked.
fn squares(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (start, word) in runs(text, |c| c.is_alphanumeric() || c == '-' || STRAY_COLUMNS.contains(c)) {
        // A dash after a digit joins two squares.
        let mut rest = word;
        while let Some(digits) = rest.find(|c: char| c.is_ascii_digit()) {
            let length =
                rest[digits..].find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |n| digits + n);
            let (name, after) = rest.split_at(length);
            let column = name[..digits].trim_end_matches('-');
            if (1..=2).contains(&column.len()) && !after.starts_with(char::is_alphabetic) {
                let end = start + word.len() - after.len();
                tokens.push(Token {
                    value: Value::Square(name.to_lowercase()),
                    start: end - name.len(),
                    end,
                });
            }
            let Some(next) = after.strip_prefix(['-', '|']) else { break };
            rest = next;
        }
    }
    tokens
}

fn letters(text: &str) -> Vec<Token> {
    let of_word = |(start, word): (usize, &str)| {
        let token = |(at, letter)| {
            let value = Value::Letter(Direction::from_letter(letter)?);
            Some(Token { value, start: start + at, end: start + at + 1 })
        };
        word.char_indices().map(token).collect::<Option<Vec<Token>>>()
    };
    runs(text, char::is_alphanumeric).filter_map(of_word).flatten().collect()
}

/// Without `has_labels`, a line is taken whole. With them, it begins after its last word of prose.
fn lines(text: &str, has_labels: bool) -> Vec<Token> {
    let token = |(start, line): (usize, &str)| {
        let label_end = if has_labels { line.rfind(char::is_lowercase) } else { None };
        let after_label =
            label_end.map(|last| line[last..].find(' ').map_or("", |space| &line[last + space..]));
        let shown = after_label.unwrap_or(line).trim();
        let end = start + line.trim_end().len();
        (!shown.is_empty()).then(|| Token { value: Value::Line(shown.to_owned()), start, end })
    };
    runs(text, |c| c != '\n').filter_map(token).collect()
}

fn is_same_group(text: &str, before: &Token, after: &Token) -> bool {
    !text[before.end..after.start].contains(|c: char| c.is_alphabetic() || ":>\u{2192}".contains(c))
}

/// Where the line that holds the token begins.
fn line_start(text: &str, token: &Token) -> usize {
    text[..token.start].rfind('\n').map_or(0, |end| end + 1)
}

/// The letters before a group, in its line.
fn label(text: &str, group: &[Token]) -> Vec<char> {
    let before = &text[line_start(text, &group[0])..group[0].start];
    before.chars().rev().filter(|c| c.is_alphabetic()).take(LABEL_LETTERS).collect()
}

/// What stands before the first of the tokens in the line of the one at `index`, and that first one's index.
fn line_opening<'a>(text: &'a str, tokens: &[Token], index: usize) -> (&'a str, usize) {
    let start = line_start(text, &tokens[index]);
    let first = tokens.partition_point(|token| token.start < start);
    (text[start..tokens[first].start].trim_end_matches([' ', '-']), first)
}

/// Whether the token that ends `at` is in a line that opens as the line with a token before it does.
fn is_in_series(text: &str, tokens: &[Token], at: usize) -> bool {
    let index = tokens.partition_point(|token| token.end < at);
    if index == tokens.len() {
        return false;
    }
    let (opening, first) = line_opening(text, tokens, index);
    first > 0 && line_opening(text, tokens, first - 1).0 == opening
}

/// Whether the line of these tokens has no letters but theirs.
fn is_bare(text: &str, line: &[Token]) -> bool {
    let letters = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count();
    let start = line_start(text, &line[0]);
    let own: usize = line.iter().map(|token| letters(&text[token.start..token.end])).sum();
    letters(text[start..].lines().next().unwrap_or_default()) == own
}

impl ValueKind {
    fn tokens(self, text: &str, reading: Reading) -> Vec<Token> {
        match self {
            ValueKind::Number | ValueKind::Point => numbers(text),
            ValueKind::Square => squares(text),
            ValueKind::Letter => letters(text),
            ValueKind::Line => lines(text, reading == Reading::LastOfEachLine),
        }
    }

    fn tokens_per_value(self) -> usize {
        if self == ValueKind::Point { 2 } else { 1 }
    }

    /// A value, or a whole word of letters.
    fn first_item(self, line: &[Token]) -> Option<&[Token]> {
        match self {
            ValueKind::Letter => line.chunk_by(|before, after| before.end == after.start).next(),
            _ => line.chunks(self.tokens_per_value()).next(),
        }
    }

    fn last_item(self, line: &[Token]) -> Option<&[Token]> {
        match self {
            ValueKind::Letter => line.chunk_by(|before, after| before.end == after.start).next_back(),
            _ => line.rchunks(self.tokens_per_value()).next(),
        }
    }

    /// The values of a text that holds nothing else.
    pub fn values(self, text: &str) -> Vec<Value> {
        Reading::Whole.read(self, text, &[]).into_iter().map(|printed| printed.value).collect()
    }
}

impl Reading {
    /// The plainest comes first.
    pub const ALL: [Reading; 9] = [
        Reading::Whole,
        Reading::LastGroup,
        Reading::FirstGroup,
        Reading::AfterLastColon,
        Reading::LastLine,
        Reading::FirstOfEachLine,
        Reading::LastOfEachLine,
        Reading::BareLines,
        Reading::LastSeries,
    ];

    /// Whether it keeps only a part of a list that stands by itself.
    pub fn splits_lists(self) -> bool {
        matches!(self, Reading::LastLine | Reading::FirstOfEachLine | Reading::LastOfEachLine)
    }

    /// `echoes` are values of the input, which do not count where they stand alone among words.
    pub fn read(self, kind: ValueKind, text: &str, echoes: &[Value]) -> Vec<Printed> {
        let part = self.part(kind, text, echoes);
        let is_an_end = matches!(self, Reading::LastGroup | Reading::AfterLastColon | Reading::LastLine);
        // A print inside a loop gives many answers, and the last is not set apart from them.
        let is_one_of_many = |first: &Printed| is_in_series(text, &kind.tokens(text, self), first.end);
        match is_an_end && kind != ValueKind::Line && part.first().is_some_and(is_one_of_many) {
            true => Reading::Whole.part(kind, text, echoes),
            false => part,
        }
    }

    fn part(self, kind: ValueKind, text: &str, echoes: &[Value]) -> Vec<Printed> {
        let skipped =
            if self == Reading::AfterLastColon { text.rfind(':').map_or(0, |at| at + 1) } else { 0 };
        let text = &text[skipped..];
        let all = kind.tokens(text, self);
        let has_words = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
        let is_echo = |group: &&[Token]| has_words && matches!(group, [only] if echoes.contains(&only.value));
        let groups = all.chunk_by(|before, after| is_same_group(text, before, after));
        let groups: Vec<&[Token]> = groups.filter(|group| !is_echo(group)).collect();
        let tokens = groups.concat();
        let mut by_line = tokens.chunk_by(|before, after| !text[before.end..after.start].contains('\n'));
        let size = kind.tokens_per_value();
        let chosen: Vec<&[Token]> = match self {
            Reading::Whole | Reading::AfterLastColon => groups,
            Reading::LastGroup => Vec::from_iter(groups.last().copied()),
            // Under the same words, the next group is more of the answer.
            Reading::FirstGroup if matches!(groups[..], [one, two, ..] if label(text, one) == label(text, two)) => {
                groups
            }
            Reading::FirstGroup => Vec::from_iter(groups.first().copied()),
            Reading::LastLine => Vec::from_iter(by_line.next_back()),
            Reading::FirstOfEachLine => by_line.filter_map(|line| kind.first_item(line)).collect(),
            Reading::LastOfEachLine => by_line.filter_map(|line| kind.last_item(line)).collect(),
            Reading::BareLines => by_line.filter(|line| is_bare(text, line)).collect(),
            Reading::LastSeries => {
                let lines: Vec<&[Token]> = by_line.collect();
                let opening = |line: &[Token]| line_opening(text, line, 0).0;
                lines
                    .chunk_by(|before, after| opening(before) == opening(after))
                    .next_back()
                    .unwrap_or_default()
                    .to_vec()
            }
        };
        let printed = |tokens: &[Token]| {
            let value = match tokens {
                [Token { value: Value::Number(x), .. }, Token { value: Value::Number(y), .. }] => {
                    Value::Point(*x, *y)
                }
                _ => tokens[0].value.clone(),
            };
            Printed { value, end: skipped + tokens[tokens.len() - 1].end }
        };
        chosen.concat().chunks(size).map(printed).collect()
    }
}
