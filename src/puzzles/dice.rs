//! Seeded randomness that is the same on every platform.

use crate::text::{Lang, Phrase};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::ops::RangeInclusive;

/// `rand` promises that this generator is portable, but not its range sampling or shuffling, so
/// those are done here.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Each grade draws its own numbers from a seed.
    pub fn for_level(seed: u64, grade: Grade) -> Self {
        Dice::new(Dice::new(seed).roll() ^ u64::from(grade.0))
    }

    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A difficulty from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const ALL: [Grade; 5] = [Grade(1), Grade(2), Grade(3), Grade(4), Grade(5)];

    pub fn new(number: u8) -> Option<Grade> {
        Grade::ALL.into_iter().find(|grade| grade.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The `title` lines of a generated level, which say how to make it again.
    pub fn titles(self, name: &Phrase, seed: u64) -> String {
        let line = |lang: Lang| {
            let suffix = if lang == Lang::English { String::new() } else { format!(".{}", lang.code()) };
            format!("title{suffix}: {} {}-{seed}\n", name.get(lang), self.0)
        };
        Lang::ALL.map(line).concat()
    }

    /// From 0 to 4, for a table with a row per grade.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}
