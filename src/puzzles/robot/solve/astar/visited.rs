//! The positions that a search has seen, at one bit each.
//!
//! Most moves are slides, which leave the loose boxes where they are. So positions are grouped by
//! *arrangement*: the loose boxes and the grip, with a bit for each cell of the robot. A slide then
//! tests a bit of the arrangement at hand, and only grabs and drops look up another. On a large
//! board, the cells are cut into *strips*, and an arrangement has a record for each strip in use.

use crate::puzzles::budget::{Budget, Budgeted, Stop};
use crate::puzzles::robot::solve::board::{Cell, Grip};

/// Where an arrangement's record starts among the words of all pages. Records never move.
pub type ArrangementId = u32;

const VACANT: ArrangementId = ArrangementId::MAX;
/// Boards of up to this many cells are one strip.
pub const WIDEST_STRIP: usize = 1024;
/// Stops are far apart on larger boards, and wide strips would stay empty.
const NARROW_STRIP: usize = 64;
/// A tag's low bits: 0 for empty hands, or 1 plus one of at most 12 grips.
const GRIP_BITS: u32 = 4;

/// A record is these words: the robot's bits, a tag for strip and grip, the sorted loose boxes, and the
/// bounds that the search caches for them. The tag and the boxes are its *key*.
pub struct VisitedSet {
    /// Records lie end to end, and none spans two pages.
    pages: Vec<Vec<u32>>,
    page_bits: u32,
    /// Open addressing by the hash of the key, with linear probing. The length is a power of two, and
    /// at most half are in use, so every probe ends at a vacant slot.
    slots: Vec<ArrangementId>,
    count: usize,
    bit_words: usize,
    strip_bits: u32,
    /// With the held one.
    boxes: usize,
    /// How many cached bounds a record has with empty hands, and with full ones.
    bound_words: [usize; 2],
}

/// A record, without its bits and its strip.
pub struct Contents<'a> {
    pub grip: Option<Grip>,
    pub boxes: &'a [Cell],
    pub cached_bounds: &'a [u32],
}

impl VisitedSet {
    pub fn new(
        cells: usize,
        boxes: usize,
        bound_words: [usize; 2],
        budget: &mut Budget,
    ) -> Budgeted<VisitedSet> {
        let strip = if cells <= WIDEST_STRIP { cells } else { NARROW_STRIP };
        let bit_words = strip.div_ceil(32);
        let longest = bit_words + 1 + boxes + bound_words[1];
        Ok(VisitedSet {
            pages: Vec::new(),
            // With four records or more to a page, little of it stays unused.
            page_bits: (4 * longest).max(1024).next_power_of_two().ilog2(),
            slots: budget.filled(64, VACANT)?,
            count: 0,
            bit_words,
            strip_bits: strip.next_power_of_two().ilog2(),
            boxes,
            bound_words,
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
    fn locate(&self, id: ArrangementId) -> (usize, usize) {
        ((id >> self.page_bits) as usize, (id & ((1 << self.page_bits) - 1)) as usize)
    }

    /// The words from a record's key on.
    #[inline]
    fn keyed(&self, id: ArrangementId) -> &[u32] {
        let (page, start) = self.locate(id);
        &self.pages[page][start + self.bit_words..]
    }

    #[inline]
    pub fn contents(&self, id: ArrangementId) -> Contents<'_> {
        let words = self.keyed(id);
        let grip = (words[0] as usize % (1 << GRIP_BITS)).checked_sub(1);
        let (boxes, rest) = words[1..].split_at(self.boxes - usize::from(grip.is_some()));
        Contents { grip, boxes, cached_bounds: &rest[..self.bound_words[usize::from(grip.is_some())]] }
    }

    /// The page, the word and the mask for a robot, which must be in the strip of the record.
    #[inline]
    fn bit(&self, id: ArrangementId, robot: Cell) -> (usize, usize, u32) {
        let (page, start) = self.locate(id);
        (page, start + (robot & ((1 << self.strip_bits) - 1)) as usize / 32, 1 << (robot % 32))
    }

    #[inline]
    pub fn is_marked(&self, id: ArrangementId, robot: Cell) -> bool {
        let (page, word, bit) = self.bit(id, robot);
        self.pages[page][word] & bit != 0
    }

    #[inline]
    pub fn mark(&mut self, id: ArrangementId, robot: Cell) {
        let (page, word, bit) = self.bit(id, robot);
        self.pages[page][word] |= bit;
    }

    #[inline]
    pub fn key(&self, id: ArrangementId) -> &[u32] {
        &self.keyed(id)[..1 + self.contents(id).boxes.len()]
    }

    /// The record with this key, or else the slot where it belongs.
    #[inline]
    pub fn find(&self, key: &[u32]) -> Result<ArrangementId, usize> {
        let mut slot = self.home(key[0], &key[1..]);
        while self.slots[slot] != VACANT {
            // The tag comes first and decides the length, so a key never matches a longer one.
            if self.keyed(self.slots[slot]).iter().zip(key).all(|(stored, wanted)| stored == wanted) {
                return Ok(self.slots[slot]);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err(slot)
    }

    /// The record with this key. If it is new, `append_bounds` must append exactly as many
    /// words as its grip calls for, or [`VisitedSet::grow`] would lose its place. After an error the set
    /// must not be used.
    #[inline]
    pub fn find_or_add(
        &mut self,
        key: &[u32],
        budget: &mut Budget,
        append_bounds: impl FnOnce(&mut Vec<u32>, &mut Budget) -> Budgeted<()>,
    ) -> Budgeted<ArrangementId> {
        budget.spend(40 + 2 * key.len())?;
        let slot = match self.find(key) {
            Ok(id) => return Ok(id),
            Err(slot) => slot,
        };
        let length = self.bit_words + key.len() + self.bound_words[1];
        // A page is never filled to its last word, so no record's id is `VACANT`.
        if self.pages.last().is_none_or(|page| page.len() + length >= 1 << self.page_bits) {
            let page = budget.with_capacity(1 << self.page_bits)?;
            budget.push(&mut self.pages, page)?;
        }
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        let start = (last as u64) << self.page_bits | page.len() as u64;
        let id = ArrangementId::try_from(start).map_err(|_| Stop::OutOfMemory)?;
        page.resize(page.len() + self.bit_words, 0);
        page.extend_from_slice(key);
        append_bounds(page, budget)?;
        self.slots[slot] = id;
        self.count += 1;
        if 2 * self.count > self.slots.len() {
            self.grow(budget)?;
        }
        Ok(id)
    }

    #[inline]
    fn home(&self, tag: u32, boxes: &[Cell]) -> usize {
        let mix = |hash: u64, word: u32| {
            (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = boxes.iter().copied().fold(mix(0, tag), mix);
        // The high bits of a product depend on all bits of its factors.
        (hash >> (64 - self.slots.len().ilog2())) as usize
    }

    /// Rebuilds the slots from the pages, so that the old ones can be freed first.
    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Budgeted<()> {
        let length = 2 * self.slots.len();
        budget.free(std::mem::take(&mut self.slots));
        self.slots = budget.filled(length, VACANT)?;
        for page in 0..self.pages.len() {
            budget.spend(2 * self.pages[page].len())?;
            let mut start = 0;
            while start < self.pages[page].len() {
                let id = (page << self.page_bits | start) as ArrangementId;
                let Contents { boxes, cached_bounds, .. } = self.contents(id);
                start += self.bit_words + 1 + boxes.len() + cached_bounds.len();
                let mut slot = self.home(self.keyed(id)[0], boxes);
                while self.slots[slot] != VACANT {
                    slot = (slot + 1) & (length - 1);
                }
                self.slots[slot] = id;
            }
        }
        Ok(())
    }
}

/// Gives a new record bounds that are already known.
pub fn known_bounds(known: &[u32]) -> impl FnOnce(&mut Vec<u32>, &mut Budget) -> Budgeted<()> {
    move |cached_bounds, _| {
        cached_bounds.extend_from_slice(known);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For two boxes, with one cached bound for empty hands and three for full ones.
    fn set_for(cells: usize, budget: &mut Budget) -> VisitedSet {
        VisitedSet::new(cells, 2, [1, 3], budget).unwrap()
    }

    #[test]
    fn a_record_keeps_its_first_bounds() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut set = set_for(100, budget);
        let loose = [set.tag(5, None), 20, 30];
        let held = [set.tag(5, Some(11)), 20];
        let loose_id = set.find_or_add(&loose, budget, known_bounds(&[7])).unwrap();
        assert_eq!(set.find(&held).ok(), None);
        let held_id = set.find_or_add(&held, budget, known_bounds(&[4, 5, 6])).unwrap();
        assert_eq!(set.find_or_add(&loose, budget, known_bounds(&[99])), Ok(loose_id));
        let parts = |id| {
            let Contents { grip, boxes, cached_bounds } = set.contents(id);
            (grip, boxes.to_vec(), cached_bounds.to_vec())
        };
        assert_eq!(parts(loose_id), (None, vec![20, 30], vec![7]));
        assert_eq!(parts(held_id), (Some(11), vec![20], vec![4, 5, 6]));
    }

    #[test]
    fn growth_keeps_every_id_mark_and_bound() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut set = set_for(100, budget);
        let mut records = Vec::new();
        for number in 0..3000 {
            // Records of two lengths, mixed on every page.
            let (key, bounds) = match number % 3 {
                0 => (vec![set.tag(0, Some(2)), number], vec![number, 1, 2]),
                _ => (vec![set.tag(0, None), number / 50, 100 + number % 50], vec![number]),
            };
            let id = set.find_or_add(&key, budget, known_bounds(&bounds)).unwrap();
            set.mark(id, number % 100);
            records.push((id, key, bounds));
        }
        assert_eq!((set.count, set.slots.len()), (3000, 8192));
        assert_eq!(set.slots.iter().filter(|&&id| id != VACANT).count(), 3000);
        for (id, key, bounds) in records {
            assert_eq!(
                (set.find(&key), set.key(id), set.contents(id).cached_bounds),
                (Ok(id), &key[..], &bounds[..])
            );
            assert!((0..100).filter(|&robot| set.is_marked(id, robot)).eq([bounds[0] % 100]));
        }
        let words = set.slots.len() + set.pages.iter().map(Vec::capacity).sum::<usize>();
        // A vector counts as 24 bytes on every machine.
        let bytes = 4 * words + set.pages.capacity() * 24;
        assert_eq!(budget.memory.spare_bytes(), (1 << 20) - bytes);
    }

    #[test]
    fn only_a_large_board_is_cut_into_strips() {
        let budget = &mut Budget::of_bytes(1 << 20);
        assert!(set_for(WIDEST_STRIP, budget).share_strip(0, WIDEST_STRIP as Cell - 1));
        let mut set = set_for(WIDEST_STRIP + 1, budget);
        assert_eq!([63, 64, 127, 128].map(|cell| set.share_strip(100, cell)), [false, true, true, false]);
        let [first, same, next] = [64, 127, 128]
            .map(|robot| set.find_or_add(&[set.tag(robot, None), 8, 9], budget, known_bounds(&[0])).unwrap());
        assert!(first == same && first != next);
        set.mark(first, 127);
        assert!((64..128).filter(|&robot| set.is_marked(first, robot)).eq([127]));
        assert!((128..192).all(|robot| !set.is_marked(next, robot)));
    }

    #[test]
    fn a_page_that_does_not_fit_is_an_error() {
        let budget = &mut Budget::of_bytes(1000);
        let result = set_for(100, budget).find_or_add(&[0, 1, 2], budget, known_bounds(&[0]));
        assert_eq!(result, Err(Stop::OutOfMemory));
    }
}
