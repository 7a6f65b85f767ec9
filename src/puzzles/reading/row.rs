//! One line as the values that a puzzle sees in it, and the words around them.

use super::output::{Line, Output, Span, Token, TokenKind};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::ops::Range;

/// This many values in a line are a list. Fewer describe one move.
pub const LIST_LENGTH: usize = 5;

/// A number, or whatever else a puzzle's moves are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub number: i32,
    pub span: Span,
}

/// Looks at a line's tokens at an index. It gives the value that starts there and its number of tokens.
pub type Lexer<'a> = &'a dyn Fn(&[Token], usize) -> Option<(i32, usize)>;

/// The [`Lexer`] of whole numbers.
pub fn number_at(tokens: &[Token], at: usize) -> Option<(i32, usize)> {
    if let TokenKind::Number(number) = tokens[at].kind { Some((number, 1)) } else { None }
}

#[derive(Debug)]
pub struct Row {
    pub line: Line,
    pub values: Vec<Value>,
    /// The values that are not part of a label or a remark.
    pub list: Range<usize>,
    /// Each other word, hashed, with the number of values before it.
    pub(super) words: Vec<(u64, usize)>,
    /// The signs between the values, hashed.
    pub(super) skeleton: u64,
    pub(super) has_arrow: bool,
    /// Whether a colon or the like stands right before the first value.
    pub(super) is_introduced: bool,
}

impl Row {
    pub fn read(output: &Output, line: Line, lexer: Lexer) -> Row {
        let tokens = output.tokens(line);
        let mut values = Vec::new();
        let mut words = Vec::new();
        let mut colons = Vec::new();
        // What stands before each value, and after the last.
        let mut gaps = vec![0u64];
        let mut at = 0;
        let mut arrow = None;
        let mut is_introduced = false;
        let mut counts_a_word = false;
        while let Some(token) = tokens.get(at) {
            if let Some((number, length)) = lexer(&tokens, at) {
                at += length;
                values.push(Value { number, span: token.span.to(tokens[at - 1].span) });
                gaps.push(0);
                counts_a_word = matches!(token.kind, TokenKind::Number(_))
                    && tokens.get(at).is_some_and(|next| next.kind == TokenKind::Word);
                continue;
            }
            let gap = &mut gaps[values.len()];
            match token.kind {
                TokenKind::Word | TokenKind::Fraction => {
                    let word = if token.kind == TokenKind::Word { output.text(token.span) } else { "" };
                    words.push((FxBuildHasher.hash_one(word.to_lowercase()), values.len()));
                    *gap |= 1;
                    is_introduced &= !values.is_empty();
                }
                TokenKind::Sign(sign) => {
                    *gap = FxBuildHasher.hash_one((*gap >> 1, sign)) << 1 | *gap & 1;
                    colons.extend((sign == ':').then_some(values.len()));
                    arrow = arrow.or((">→".contains(sign) && !values.is_empty()).then_some(values.len()));
                    is_introduced |= values.is_empty() && ":=>?".contains(sign);
                }
                TokenKind::Number(_) => {}
            }
            at += 1;
        }
        let count = values.len();
        let between = gaps.get(1..count).unwrap_or_default();
        // In `2 4 5 (3 moves)` the last number is set apart from the list.
        let is_set_apart = between
            .split_last()
            .is_none_or(|(last, others)| others.len() > 1 && !others[others.len() - 2..].contains(last));
        let listed = count - usize::from(counts_a_word && is_set_apart);
        Row {
            line,
            list: find_list(listed, &words, &colons),
            skeleton: FxBuildHasher.hash_one(between),
            has_arrow: arrow.is_some_and(|before| before < count),
            is_introduced,
            values,
            words,
        }
    }

    pub fn listed(&self) -> &[Value] {
        &self.values[self.list.clone()]
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether the line is values alone, but for a word or two at its end.
    pub fn is_bare(&self) -> bool {
        !self.list.is_empty()
            && self.words.len() <= 2
            && self.words.iter().all(|&(_, before)| before == self.values.len())
    }

    /// The words up to the last value, which tell what kind of line this is.
    pub(super) fn label(&self) -> impl Iterator<Item = u64> {
        let end = self.values.len().max(1);
        self.words.iter().filter(move |&&(_, before)| before < end).map(|&(word, _)| word)
    }
}

/// Words cut a line into stretches, unless they recur as `to` does in `1 to 2, 3 to 1, ...`. So does a
/// label's colon. The list is the long stretches, or else the last of the longest.
fn find_list(count: usize, words: &[(u64, usize)], colons: &[usize]) -> Range<usize> {
    if words.is_empty() {
        return 0..count;
    }
    let mut uses = FxHashMap::<u64, usize>::default();
    words.iter().for_each(|(word, _)| *uses.entry(*word).or_default() += 1);
    let mut cuts: Vec<usize> = words.iter().filter(|(word, _)| uses[word] < 3).map(|&(_, at)| at).collect();
    let inner: Vec<usize> = colons.iter().copied().filter(|at| (1..count).contains(at)).collect();
    cuts.extend(inner.iter().filter(|&&at| inner.len() < 3 && words[0].1 <= at));
    cuts.retain(|&at| at < count);
    cuts.extend([0, count]);
    cuts.sort_unstable();
    let stretches = || cuts.windows(2).map(|pair| pair[0]..pair[1]);
    let long = || stretches().filter(|stretch| stretch.len() >= LIST_LENGTH);
    match (long().next(), long().next_back()) {
        (Some(first), Some(last)) => first.start..last.end,
        _ => stretches().max_by_key(Range::len).unwrap_or_default(),
    }
}
