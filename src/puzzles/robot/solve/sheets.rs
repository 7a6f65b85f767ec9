//! The positions that a search has seen, at one bit each.
//!
//! Most moves are slides, which leave the loose boxes where they are. So positions are grouped
//! into sheets: one sheet for each arrangement of loose boxes and grip, with a bit for each cell of
//! the robot. A slide then tests a bit in the sheet at hand, and only grabs and drops look up
//! another. On a large board, a sheet covers just one strip of cells.

use super::board::{Cell, Grip};
use super::meter::{Limit, Meter, Metered};

/// Where a sheet starts among the words of all sheets.
pub type Sheet = u32;

const VACANT: Sheet = Sheet::MAX;
/// Boards of up to this many cells are one strip.
pub const WIDEST_STRIP: usize = 1024;
/// Stops are far apart on larger boards, and wide strips would stay empty.
const NARROW_STRIP: usize = 64;
const GRIP_BITS: u32 = 4;

/// A sheet is these words: the bits, a tag for strip and grip, the sorted loose boxes, and notes.
pub struct Sheets {
    pages: Vec<Vec<u32>>,
    page_bits: u32,
    /// Open addressing by the hash of tag and boxes.
    slots: Vec<Sheet>,
    count: usize,
    bit_words: usize,
    strip_bits: u32,
    boxes: usize,
    /// How many words of notes a sheet has with empty hands, and with full ones.
    note_words: [usize; 2],
}

/// A sheet's contents.
pub struct Contents<'a> {
    pub grip: Option<Grip>,
    pub boxes: &'a [Cell],
    pub notes: &'a [u32],
}

impl Sheets {
    pub fn new(cells: usize, boxes: usize, note_words: [usize; 2], meter: &mut Meter) -> Metered<Sheets> {
        let strip = if cells <= WIDEST_STRIP { cells } else { NARROW_STRIP };
        let bit_words = strip.div_ceil(32);
        let longest = bit_words + 1 + boxes + note_words[1];
        Ok(Sheets {
            pages: Vec::new(),
            page_bits: (4 * longest).max(1024).next_power_of_two().ilog2(),
            slots: meter.filled(64, VACANT)?,
            count: 0,
            bit_words,
            strip_bits: strip.next_power_of_two().ilog2(),
            boxes,
            note_words,
        })
    }

    /// The first word of a key, which the sorted loose boxes follow.
    #[inline]
    pub fn tag(&self, robot: Cell, grip: Option<Grip>) -> u32 {
        (robot >> self.strip_bits) << GRIP_BITS | grip.map_or(0, |grip| grip as u32 + 1)
    }

    #[inline]
    pub fn share_strip(&self, one: Cell, other: Cell) -> bool {
        (one ^ other) >> self.strip_bits == 0
    }

    #[inline]
    fn locate(&self, sheet: Sheet) -> (usize, usize) {
        ((sheet >> self.page_bits) as usize, (sheet & ((1 << self.page_bits) - 1)) as usize)
    }

    /// The words from a sheet's key on.
    #[inline]
    fn keyed(&self, sheet: Sheet) -> &[u32] {
        let (page, start) = self.locate(sheet);
        &self.pages[page][start + self.bit_words..]
    }

    #[inline]
    pub fn contents(&self, sheet: Sheet) -> Contents<'_> {
        let words = self.keyed(sheet);
        let grip = (words[0] as usize % (1 << GRIP_BITS)).checked_sub(1);
        let (boxes, rest) = words[1..].split_at(self.boxes - usize::from(grip.is_some()));
        Contents { grip, boxes, notes: &rest[..self.note_words[usize::from(grip.is_some())]] }
    }

    #[inline]
    fn bit(&self, sheet: Sheet, robot: Cell) -> (usize, usize, u32) {
        let (page, start) = self.locate(sheet);
        (page, start + (robot & ((1 << self.strip_bits) - 1)) as usize / 32, 1 << (robot % 32))
    }

    #[inline]
    pub fn is_marked(&self, sheet: Sheet, robot: Cell) -> bool {
        let (page, word, bit) = self.bit(sheet, robot);
        self.pages[page][word] & bit != 0
    }

    #[inline]
    pub fn mark(&mut self, sheet: Sheet, robot: Cell) {
        let (page, word, bit) = self.bit(sheet, robot);
        self.pages[page][word] |= bit;
    }

    #[inline]
    pub fn key(&self, sheet: Sheet) -> &[u32] {
        &self.keyed(sheet)[..1 + self.contents(sheet).boxes.len()]
    }

    /// The sheet with this key, or else the slot where it belongs.
    #[inline]
    pub fn find(&self, key: &[u32]) -> Result<Sheet, usize> {
        let mut slot = self.home(key[0], &key[1..]);
        while self.slots[slot] != VACANT {
            if self.keyed(self.slots[slot]).iter().zip(key).all(|(stored, wanted)| stored == wanted) {
                return Ok(self.slots[slot]);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err(slot)
    }

    /// The sheet with this key. If it is new, `annotate` appends its notes.
    #[inline]
    pub fn find_or_add(
        &mut self,
        key: &[u32],
        meter: &mut Meter,
        annotate: impl FnOnce(&mut Vec<u32>, &mut Meter) -> Metered<()>,
    ) -> Metered<Sheet> {
        meter.spend(40 + 2 * key.len())?;
        let slot = match self.find(key) {
            Ok(sheet) => return Ok(sheet),
            Err(slot) => slot,
        };
        let length = self.bit_words + key.len() + self.note_words[1];
        if self.pages.last().is_none_or(|page| page.len() + length >= 1 << self.page_bits) {
            let page = meter.with_capacity(1 << self.page_bits)?;
            meter.push(&mut self.pages, page)?;
        }
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        let start = (last as u64) << self.page_bits | page.len() as u64;
        let sheet = Sheet::try_from(start).map_err(|_| Limit::Memory)?;
        page.resize(page.len() + self.bit_words, 0);
        page.extend_from_slice(key);
        annotate(page, meter)?;
        self.slots[slot] = sheet;
        self.count += 1;
        if 2 * self.count > self.slots.len() {
            self.grow(meter)?;
        }
        Ok(sheet)
    }

    #[inline]
    fn home(&self, tag: u32, boxes: &[Cell]) -> usize {
        let mix = |hash: u64, word: u32| {
            (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = boxes.iter().copied().fold(mix(0, tag), mix);
        (hash >> (64 - self.slots.len().ilog2())) as usize
    }

    /// Rebuilds the slots from the pages, so that the old ones can be freed first.
    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Metered<()> {
        let length = 2 * self.slots.len();
        meter.free(std::mem::take(&mut self.slots));
        self.slots = meter.filled(length, VACANT)?;
        for page in 0..self.pages.len() {
            meter.spend(2 * self.pages[page].len())?;
            let mut start = 0;
            while start < self.pages[page].len() {
                let sheet = (page << self.page_bits | start) as Sheet;
                let Contents { boxes, notes, .. } = self.contents(sheet);
                start += self.bit_words + 1 + boxes.len() + notes.len();
                let mut slot = self.home(self.keyed(sheet)[0], boxes);
                while self.slots[slot] != VACANT {
                    slot = (slot + 1) & (length - 1);
                }
                self.slots[slot] = sheet;
            }
        }
        Ok(())
    }
}

/// Gives a new sheet notes that are already known.
pub fn noting(known: &[u32]) -> impl FnOnce(&mut Vec<u32>, &mut Meter) -> Metered<()> {
    move |notes, _| {
        notes.extend_from_slice(known);
        Ok(())
    }
}
