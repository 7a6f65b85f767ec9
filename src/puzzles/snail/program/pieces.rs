//! The pieces of program that a search keeps, stored so tightly that a million fit in a brief search.
//!
//! Most are an earlier piece followed by an item. Those take eight bytes, and their effect is worked
//! out again when it is needed.

use super::cells::{Cell, Cells};
use crate::hash::mix;
use crate::puzzles::Direction;
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    /// With the first square and the last.
    pub touched: Cells,
    pub end: Cell,
}

impl Effect {
    pub fn along(cells: &[Cell]) -> Effect {
        Effect { touched: cells.iter().copied().collect(), end: cells[cells.len() - 1] }
    }

    pub fn then(self, next: Effect) -> Effect {
        Effect { touched: self.touched | next.touched, end: next.end }
    }

    /// The chance that a search takes any two effects for one by this is below one in a million.
    pub fn fingerprint(self) -> u64 {
        self.touched.fingerprint() ^ mix(self.end.index() as u64)
    }

    /// The effects of those of these counts that are safe, for a body that begins at `start`.
    pub fn repeated(
        self,
        start: Cell,
        counts: RangeInclusive<u8>,
        safe: Cells,
    ) -> impl Iterator<Item = (u8, Effect)> {
        let shift = start.shift_to(self.end);
        let mut round = self;
        let mut whole = self;
        let rounds = (2..=*counts.end()).map_while(move |count| {
            round = Effect { touched: round.touched.shifted(shift), end: round.end.shifted(shift) };
            whole = whole.then(round);
            (shift != 0 && safe.includes(round.touched)).then_some((count, whole))
        });
        rounds.filter(move |(count, _)| counts.contains(count))
    }
}

/// An index into [`Pieces::whole`], or with [`JOINED`] set, into [`Pieces::joined`].
pub type PieceId = u32;

const JOINED: PieceId = 1 << 31;

/// How a piece is written. A count of 1 is left out.
#[derive(Clone, Copy)]
pub enum Text {
    /// The digits of a number, so many of them.
    Digits {
        number: u8,
        width: u8,
    },
    Letter(Direction, u8),
    Group(PieceId, u8),
    /// The rest of a group whose bracket was open already.
    Closed(PieceId, u8),
}

impl Text {
    pub const EMPTY: Text = Text::Digits { number: 0, width: 0 };
}

/// The pieces of one length. Most of them have consecutive numbers.
#[derive(Default)]
pub struct Layer(Vec<Range<PieceId>>);

impl Layer {
    pub fn push(&mut self, piece: PieceId) {
        match self.0.last_mut() {
            Some(last) if last.end == piece => last.end += 1,
            _ => self.0.push(piece..piece + 1),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = PieceId> {
        self.0.iter().cloned().flatten()
    }
}

#[derive(Default)]
pub struct Pieces {
    whole: Vec<(Effect, Text)>,
    /// A piece, and the item after it.
    joined: Vec<(PieceId, PieceId)>,
}

impl Pieces {
    pub fn add(&mut self, effect: Effect, text: Text) -> PieceId {
        self.whole.push((effect, text));
        self.whole.len() as PieceId - 1
    }

    pub fn join(&mut self, first: PieceId, item: PieceId) -> PieceId {
        self.joined.push((first, item));
        JOINED | (self.joined.len() as PieceId - 1)
    }

    fn parts(&self, piece: PieceId) -> Option<(PieceId, PieceId)> {
        piece.checked_sub(JOINED).map(|index| self.joined[index as usize])
    }

    #[inline]
    pub fn effect(&self, mut piece: PieceId) -> Effect {
        let whole = |piece: PieceId| self.whole[piece as usize].0;
        let mut effect = whole(self.parts(piece).map_or(piece, |(_, item)| item));
        while let Some((first, _)) = self.parts(piece) {
            effect = whole(self.parts(first).map_or(first, |(_, item)| item)).then(effect);
            piece = first;
        }
        effect
    }

    pub fn spell(&self, piece: PieceId) -> String {
        if let Some((first, item)) = self.parts(piece) {
            return self.spell(first) + &self.spell(item);
        }
        let (text, count) = match self.whole[piece as usize].1 {
            Text::Digits { width: 0, .. } => (String::new(), 1),
            Text::Digits { number, width } => (format!("{number:0width$}", width = width.into()), 1),
            Text::Letter(direction, count) => (direction.letter().to_string(), count),
            Text::Group(body, count) => (format!("({})", self.spell(body)), count),
            Text::Closed(body, count) => (format!("{})", self.spell(body)), count),
        };
        if count == 1 { text } else { format!("{text}{count}") }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.whole[..]) + size_of_val(&self.joined[..])
    }
}
