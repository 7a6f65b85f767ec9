//! A program's output as clean lines of numbers, words and signs.

use super::clean::{push_visible, without_log_prefix};
use crate::puzzles::tokens;

/// The most bytes, and the most lines, that are searched for an answer.
const BYTE_LIMIT: usize = 16 << 20;
const LINE_LIMIT: usize = 1 << 20;

/// A stretch of an [`Output`], in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.end) }
    }

    /// Whether `next` follows with not even a space between.
    pub fn touches(self, next: Span) -> bool {
        self.end == next.start
    }

    pub fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A whole number, even if it is written `7.0e+00`.
    Number(i32),
    Fraction,
    Word,
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

impl Token {
    pub fn is_one_of(&self, signs: &str) -> bool {
        matches!(self.kind, TokenKind::Sign(sign) if signs.contains(sign))
    }
}

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub span: Span,
    pub follows_blank: bool,
}

#[derive(Clone, Debug)]
pub struct Output {
    text: String,
    lines: Vec<Line>,
    ends_with_blank: bool,
}

impl Output {
    /// Nothing, if the text is too long to search.
    pub fn new(printed: &str) -> Option<Output> {
        if printed.len() > BYTE_LIMIT {
            return None;
        }
        let mut text = String::new();
        let mut lines = Vec::new();
        let mut visible = String::new();
        let mut blanks = 0;
        for (line, number) in tokens::lines(printed).zip(1..) {
            visible.clear();
            push_visible(line, &mut visible);
            for piece in visible.split('\n').map(without_log_prefix) {
                let is_blank = piece.trim().is_empty();
                if !is_blank {
                    let span = Span { start: text.len() as u32, end: (text.len() + piece.len()) as u32 };
                    lines.push(Line { number, span, follows_blank: blanks > 0 });
                    text.extend([piece, "\n"]);
                }
                if lines.len() > LINE_LIMIT {
                    return None;
                }
                blanks = if is_blank { blanks + 1 } else { 0 };
            }
        }
        // The last line's own end leaves an empty piece after it.
        Some(Output { text, lines, ends_with_blank: blanks > 1 })
    }

    pub fn ends_with_blank(&self) -> bool {
        self.ends_with_blank
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// The line on which `span` starts.
    pub fn line_of(&self, span: Span) -> Line {
        self.lines[self.lines.partition_point(|line| line.span.start <= span.start).saturating_sub(1)]
    }

    /// What stands before `span` on its line.
    pub fn before(&self, span: Span) -> &str {
        self.text(Span { end: span.start, ..self.line_of(span).span })
    }

    /// The same output with spaces in place of what has been read already.
    pub fn without(&self, taken: &[Span]) -> Output {
        let mut bytes = self.text.clone().into_bytes();
        taken.iter().for_each(|span| bytes[span.range()].fill(b' '));
        Output {
            text: String::from_utf8(bytes).expect("spans hold whole characters"),
            ends_with_blank: self.ends_with_blank,
            lines: self.lines.clone(),
        }
    }

    /// What stands at `span`, with its brackets, short enough for a message.
    pub fn quote(&self, span: Span) -> String {
        let before = &self.text[..span.start as usize];
        let after = &self.text[span.end as usize..];
        let margin = u32::from(before.ends_with(['(', '[', '{']) && after.starts_with([')', ']', '}']));
        let whole = self.text(Span { start: span.start - margin, end: span.end + margin });
        tokens::shortened(&whole.split_whitespace().take(40).collect::<Vec<_>>().join(" "), 40)
    }

    pub fn tokens(&self, line: Line) -> Vec<Token> {
        let text = self.text(line.span);
        let mut tokens = Vec::new();
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            let rest = &text[at..];
            // In `3-4` and `(1,2)-3` the dash joins.
            let is_minus = c == '-'
                && rest[1..].starts_with(|c: char| c.is_ascii_digit())
                && !text[..at].ends_with(|c: char| c.is_alphanumeric() || "-)]<".contains(c));
            let (kind, length) = if c.is_ascii_digit() || is_minus {
                number(rest)
            } else if c.is_alphabetic() {
                (TokenKind::Word, rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()))
            } else {
                (TokenKind::Sign(c), c.len_utf8())
            };
            let start = line.span.start + at as u32;
            tokens.extend(
                (c != ' ').then_some(Token { kind, span: Span { start, end: start + length as u32 } }),
            );
            at += length;
        }
        tokens
    }
}

/// The number with which `text` starts, and its length.
fn number(text: &str) -> (TokenKind, usize) {
    let digits_from = |at: usize| at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let extended = |end: usize, marks: &[&str]| {
        let after = end + marks.iter().find(|mark| text[end..].starts_with(**mark))?.len();
        Some(digits_from(after)).filter(|&longer| longer > after)
    };
    let whole = digits_from(1);
    let end =
        extended(whole, &["."]).map_or(whole, |end| extended(end, &["e+", "e-", "E+", "E-"]).unwrap_or(end));
    let value: f64 = text[..end].parse().unwrap_or(f64::MAX);
    (if value.fract() == 0.0 { TokenKind::Number(value as i32) } else { TokenKind::Fraction }, end)
}
