//! Which methods are tried, in what order and for how long.

use crate::puzzles::robot::Rules;
use crate::puzzles::{Aim, Effort};
use Method::{BoxByBox, CoarseSearch, Guided, PadByPad, Pairing, Proof, Search, Zones};

/// One way to look for a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A* over whole positions. A `weight` of 1 proves the fewest moves; more is quicker.
    Search { weight: u8 },
    /// The same search with the robot stopping on whole tiles only, where the position allows.
    CoarseSearch { weight: u8 },
    /// Glide rules only: one pad at a time.
    PadByPad,
    /// Glide rules only: whole hauls of a box, from both ends.
    Guided,
    /// Free rules only: one box at a time.
    BoxByBox,
    /// Finds no solution, but may prove that some pads cannot each get a box.
    Pairing,
    /// Glide rules only. Finds no solution, but may prove that one corner of the maze is lost.
    Zones,
    /// The exact search, with all the work that is left. It runs even if a solution has been found.
    Proof,
}

/// Each method with its share of work, in nominal milliseconds. Every list begins with an exact search,
/// so that an easy maze gets a proven answer whatever the aim.
pub fn schedule(rules: Rules, aim: Aim, effort: Effort) -> &'static [(Method, u64)] {
    const EXACT: Method = Search { weight: 1 };
    const LIGHT: Method = Search { weight: 3 };
    const HEAVY: Method = Search { weight: 12 };
    const COARSE: Method = CoarseSearch { weight: 6 };
    const FINE: Method = Search { weight: 6 };
    match (rules, aim, effort) {
        // The searches over single moves come first: what they find tends to be shorter.
        (Rules::Glide, Aim::Shortest, Effort::Full) => &[
            (EXACT, 11_000),
            (LIGHT, 2000),
            (PadByPad, 6000),
            (HEAVY, 3000),
            (Pairing, 200),
            (Zones, 600),
            (Guided, 8000),
        ],
        (Rules::Glide, Aim::FirstFound, Effort::Full) => {
            &[(EXACT, 250), (Pairing, 200), (Zones, 600), (Guided, 8000), (LIGHT, 1000), (PadByPad, 4000)]
        }
        // The hardest built-in level takes about 130 of the exact search, and at least that is left.
        (Rules::Glide, _, Effort::Brief) => {
            &[(EXACT, 30), (Pairing, 10), (Zones, 50), (Guided, 280), (PadByPad, 40), (Proof, 70)]
        }
        (Rules::Free, Aim::Shortest, Effort::Full) => {
            &[(EXACT, 20), (BoxByBox, 14_000), (COARSE, 2000), (FINE, 6000), (Pairing, 1000)]
        }
        (Rules::Free, Aim::FirstFound, Effort::Full) => {
            &[(EXACT, 20), (BoxByBox, 14_000), (Pairing, 1000), (COARSE, 2000), (FINE, 6000)]
        }
        (Rules::Free, _, Effort::Brief) => {
            &[(EXACT, 20), (BoxByBox, 250), (Pairing, 50), (COARSE, 120), (FINE, 120)]
        }
    }
}
