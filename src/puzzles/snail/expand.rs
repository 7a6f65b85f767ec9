//! The walk's language: letters, counts, and repeated groups that can nest, as in `((RU)2D)3`.
//!
//! A count copies steps that are written out already, so there is no recursion, and the work is
//! bounded by the length of the text plus the limit on steps.

use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, snail};

/// Where a walk's text goes wrong, in characters counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkError {
    WrongCharacter { position: usize },
    TooLong { position: usize, limit: usize },
    Unopened { position: usize },
    Unclosed { position: usize },
}

impl WalkError {
    pub fn position(self) -> usize {
        let (WalkError::WrongCharacter { position }
        | WalkError::TooLong { position, .. }
        | WalkError::Unopened { position }
        | WalkError::Unclosed { position }) = self;
        position
    }
}

impl From<WalkError> for Message {
    fn from(error: WalkError) -> Message {
        match error {
            WalkError::WrongCharacter { position } => msg!(snail::WRONG_CHARACTER, position),
            WalkError::TooLong { position, limit } => msg!(snail::TOO_LONG, position, limit),
            WalkError::Unopened { position } => msg!(snail::UNOPENED, position),
            WalkError::Unclosed { position } => msg!(snail::UNCLOSED, position),
        }
    }
}

/// What is kept of each step.
pub(super) trait Step: Copy {
    fn written(direction: Direction, position: usize) -> Self;

    /// The copy that the count at `position` makes.
    fn repeated(self, _position: usize) -> Self {
        self
    }
}

impl Step for Direction {
    fn written(direction: Direction, _: usize) -> Direction {
        direction
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct OpenGroup {
    /// How many steps come before it.
    pub start: usize,
    /// Counted from 0, among the lines that were read.
    pub line: usize,
    position: usize,
}

impl OpenGroup {
    pub fn error(self) -> WalkError {
        WalkError::Unclosed { position: self.position }
    }
}

/// The steps of the text so far. A group that is still open has been walked once.
#[derive(Debug)]
pub(super) struct Expansion<S> {
    pub steps: Vec<S>,
    /// The outermost first.
    pub open: Vec<OpenGroup>,
    lines: usize,
    limit: usize,
}

impl<S: Step> Expansion<S> {
    pub fn new(limit: usize) -> Self {
        Expansion { steps: Vec::new(), open: Vec::new(), lines: 0, limit }
    }

    /// Reads a line from whose start `indent` characters were trimmed.
    pub fn read(&mut self, line: &str, indent: usize) -> Result<(), WalkError> {
        let mut chars = line.chars().zip(indent + 1..).peekable();
        // Where the steps begin that a count would repeat.
        let mut countable = None;
        while let Some((c, position)) = chars.next() {
            if let Some(direction) = Direction::from_letter(c) {
                self.require_room(1, position)?;
                countable = Some(self.steps.len());
                self.steps.push(S::written(direction, position));
            } else if c == '(' {
                countable = None;
                self.open.push(OpenGroup { start: self.steps.len(), line: self.lines, position });
            } else if c == ')' {
                countable = Some(self.open.pop().ok_or(WalkError::Unopened { position })?.start);
            } else if !c.is_whitespace() {
                let wrong = WalkError::WrongCharacter { position };
                let (start, mut total) = countable.take().zip(c.to_digit(10)).ok_or(wrong)?;
                while let Some(digit) = chars.peek().and_then(|(c, _)| c.to_digit(10)) {
                    total = total.saturating_mul(10).saturating_add(digit);
                    chars.next();
                }
                // The first round has been written out already.
                self.repeat(start, total.checked_sub(1).ok_or(wrong)? as usize, position)?;
            }
        }
        self.lines += 1;
        Ok(())
    }

    fn require_room(&self, steps: usize, position: usize) -> Result<(), WalkError> {
        let limit = self.limit;
        if steps > limit - self.steps.len() { Err(WalkError::TooLong { position, limit }) } else { Ok(()) }
    }

    fn repeat(&mut self, start: usize, rounds: usize, position: usize) -> Result<(), WalkError> {
        let written = self.steps.len();
        let added = (written - start).saturating_mul(rounds);
        self.require_room(added, position)?;
        self.steps.reserve(added);
        // Each copy doubles what there is to copy from.
        while let missing @ 1.. = written + added - self.steps.len() {
            self.steps.extend_from_within(start..self.steps.len().min(start + missing));
        }
        self.steps[written..].iter_mut().for_each(|step| *step = step.repeated(position));
        Ok(())
    }
}

/// Reads a walk of at most `limit` steps.
pub fn read_walk(text: &str, limit: usize) -> Result<Vec<Direction>, WalkError> {
    let mut expansion = Expansion::new(limit);
    expansion.read(text, 0)?;
    expansion.open.last().map_or(Ok(expansion.steps), |group| Err(group.error()))
}

/// A walk's text in pieces that must not be broken over lines: each ends with its count.
pub fn unbreakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let gap = pairs.find(|&(before, (_, c))| before != '(' && (c == '(' || c.is_alphabetic()));
        let piece;
        (piece, rest) = rest.split_at(gap.map_or(rest.len(), |(_, (at, _))| at));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
