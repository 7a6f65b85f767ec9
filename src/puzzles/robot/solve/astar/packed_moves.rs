//! How a search reached a position, without a parent link for every position.
//!
//! A waiting position carries its latest few moves in one word. Only when that word is full is it
//! copied to a shared archive, which under glide rules happens at every eighth move.

use super::visited::ArrangementId;
use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::board::Cell;
use crate::puzzles::robot::solve::paged_vec::PagedVec;
use crate::puzzles::robot::solve::problem::BoardMove;

/// The cells of a slide that runs to its end.
pub const ALL_THE_WAY: u16 = u16::MAX;

// No code is 0, so that unused bits of a word are no move.
const DROP: u32 = 1;
const FULL_SLIDES: u32 = 2;
const GRABS: u32 = 6;
const COUNTED_SLIDES: u32 = 20;

#[derive(Clone, Copy, Default)]
pub struct PackedMoves {
    /// One more than the archive's index of the moves before, or 0.
    earlier: u32,
    /// The latest move is in the lowest bits.
    recent: u32,
}

/// A position, and the way to it.
#[derive(Clone, Copy)]
pub struct Node {
    pub arrangement: ArrangementId,
    pub robot: Cell,
    pub moves: PackedMoves,
}

pub struct MoveArchive {
    full_words: PagedVec<PackedMoves>,
    move_bits: u32,
}

impl MoveArchive {
    /// Moves are `brief` if all slides run to their end and all grips are square. Their codes are then
    /// below 10, and fit 4 bits. Any other fits 16, for slides of up to 16,378 cells.
    pub fn new(brief: bool) -> MoveArchive {
        MoveArchive { full_words: PagedVec::new(), move_bits: if brief { 4 } else { 16 } }
    }

    /// The same moves, with room for another move.
    #[inline]
    pub fn make_room(&mut self, packed: PackedMoves, budget: &mut Budget) -> Budgeted<PackedMoves> {
        // No code is 0, so the word is full exactly if its highest code is set.
        if packed.recent >> (32 - self.move_bits) == 0 {
            return Ok(packed);
        }
        self.full_words.push(packed, budget)?;
        Ok(PackedMoves { earlier: self.full_words.len(), recent: 0 })
    }

    /// Needs [`MoveArchive::make_room`] first. One call of that serves all successors of a node.
    #[inline]
    pub fn extend(&self, packed: PackedMoves, mv: BoardMove) -> PackedMoves {
        PackedMoves { recent: packed.recent << self.move_bits | encode(mv), ..packed }
    }

    #[inline]
    pub fn ends_with(&self, packed: PackedMoves, mv: BoardMove) -> bool {
        self.latest_code(packed) == encode(mv)
    }

    #[inline]
    fn latest_code(&self, packed: PackedMoves) -> u32 {
        packed.recent & ((1 << self.move_bits) - 1)
    }

    /// All the moves, oldest first. `make_room` must have been followed by an `extend`.
    pub fn unpack(&self, mut packed: PackedMoves, budget: &mut Budget) -> Budgeted<Vec<BoardMove>> {
        let mut moves = Vec::new();
        while packed.recent != 0 {
            budget.push(&mut moves, decode(self.latest_code(packed)))?;
            packed.recent >>= self.move_bits;
            if packed.recent == 0 && packed.earlier != 0 {
                packed = self.full_words[packed.earlier - 1];
            }
        }
        moves.reverse();
        Ok(moves)
    }
}

#[inline]
fn encode(mv: BoardMove) -> u32 {
    match mv {
        BoardMove::Drop => DROP,
        BoardMove::Slide(direction, ALL_THE_WAY) => FULL_SLIDES + direction as u32,
        BoardMove::Grab(grip) => GRABS + u32::from(grip),
        BoardMove::Slide(direction, cells) => COUNTED_SLIDES + 4 * u32::from(cells) + direction as u32,
    }
}

fn decode(code: u32) -> BoardMove {
    let direction = |first: u32| Direction::ALL[(code - first) as usize % 4];
    match code {
        ..FULL_SLIDES => BoardMove::Drop,
        FULL_SLIDES..GRABS => BoardMove::Slide(direction(FULL_SLIDES), ALL_THE_WAY),
        GRABS..COUNTED_SLIDES => BoardMove::Grab((code - GRABS) as u8),
        COUNTED_SLIDES.. => BoardMove::Slide(direction(COUNTED_SLIDES), ((code - COUNTED_SLIDES) / 4) as u16),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_move(grips: u8, counts: &[u16]) -> Vec<BoardMove> {
        let slides = counts
            .iter()
            .flat_map(|&cells| Direction::ALL.map(|direction| BoardMove::Slide(direction, cells)));
        slides.chain((0..grips).map(BoardMove::Grab)).chain([BoardMove::Drop]).collect()
    }

    fn pack(archive: &mut MoveArchive, moves: &[BoardMove], budget: &mut Budget) -> PackedMoves {
        moves.iter().fold(PackedMoves::default(), |packed, &mv| {
            let packed = archive.make_room(packed, budget).unwrap();
            archive.extend(packed, mv)
        })
    }

    #[test]
    fn every_move_has_a_code_that_fits_its_bits() {
        for (moves, bits) in
            [(every_move(4, &[ALL_THE_WAY]), 4), (every_move(12, &[1, 2, 16_378, ALL_THE_WAY]), 16)]
        {
            for mv in moves {
                assert!((1..1 << bits).contains(&encode(mv)), "{mv:?}");
                assert_eq!(decode(encode(mv)), mv);
            }
        }
    }

    #[test]
    fn moves_come_back_in_order_and_only_full_words_are_archived() {
        let budget = &mut Budget::of_bytes(1 << 20);
        for (brief, per_word, all) in
            [(true, 8, every_move(4, &[ALL_THE_WAY])), (false, 2, every_move(12, &[1, 2000]))]
        {
            for length in 0..40 {
                let moves: Vec<_> = all.iter().rev().copied().cycle().take(length).collect();
                let mut archive = MoveArchive::new(brief);
                let packed = pack(&mut archive, &moves, budget);
                assert_eq!(archive.full_words.len() as usize, length.saturating_sub(1) / per_word);
                assert!(all.iter().all(|mv| archive.ends_with(packed, *mv) == (moves.last() == Some(mv))));
                assert_eq!(archive.unpack(packed, budget), Ok(moves));
            }
        }
    }

    #[test]
    fn successors_share_the_word_before_them() {
        let budget = &mut Budget::of_bytes(1 << 20);
        let mut archive = MoveArchive::new(false);
        let start = [BoardMove::Grab(11), BoardMove::Slide(Direction::Left, 7)];
        let parent = pack(&mut archive, &start, budget);
        let parent = archive.make_room(parent, budget).unwrap();
        for last in [BoardMove::Drop, BoardMove::Slide(Direction::Up, 1)] {
            assert_eq!(
                archive.unpack(archive.extend(parent, last), budget),
                Ok(vec![start[0], start[1], last])
            );
        }
        assert_eq!(archive.full_words.len(), 1);
    }
}
