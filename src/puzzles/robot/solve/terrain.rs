//! The maze's features as the solvers see them: what each cell of a board allows.
//!
//! Features only forbid steps, cut slides short and add to the goal. So whatever is a lower bound
//! for the bare walls is one here too. But a move can no longer be undone, even under free rules.

use crate::puzzles::Direction;
use crate::puzzles::robot::{Feature, Features, HalfTilePos};

/// The features' rules for a square on one cell.
///
/// A step of a whole tile is two half steps over the same two tiles, so it is allowed exactly if the
/// first of them is. The same rules therefore serve both pitches.
#[derive(Clone, Copy, Default)]
pub struct Terrain {
    /// A bit for each direction in which it cannot step: with the doors shut, and with them open.
    barred: [u8; 2],
    pub is_sand: bool,
    pub is_flag: bool,
}

impl Terrain {
    pub fn at(place: HalfTilePos, features: &Features) -> Terrain {
        let bits = |is_barred: fn(&Features, HalfTilePos, Direction) -> bool| -> u8 {
            Direction::ALL.into_iter().map(|way| u8::from(is_barred(features, place, way)) << way as u8).sum()
        };
        let arrows = bits(Features::is_against_arrow);
        let feature = features.at(place);
        Terrain {
            barred: [arrows | bits(Features::enters_door), arrows],
            is_sand: feature == Some(Feature::Sand),
            is_flag: feature == Some(Feature::Flag),
        }
    }

    #[inline]
    pub fn bars(self, direction: Direction, are_doors_open: bool) -> bool {
        self.barred[usize::from(are_doors_open)] & 1 << direction as u8 != 0
    }
}
