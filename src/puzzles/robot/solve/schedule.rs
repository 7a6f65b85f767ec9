//! Which methods are tried, in what order and for how long.

use super::Method::{self, BoxByBox, CoarseSearch, PadByPad, Search};
use crate::puzzles::robot::Rules;
use crate::puzzles::{Aim, Effort};

/// Each method with its share of work, in nominal milliseconds. Every list begins with an exact search,
/// so that an easy maze gets a proven answer whatever the aim.
pub fn schedule(rules: Rules, aim: Aim, effort: Effort) -> &'static [(Method, u64)] {
    const EXACT: Method = Search { weight: 1 };
    match (rules, aim, effort) {
        (Rules::Glide, Aim::Shortest, Effort::Full) => {
            &[(EXACT, 11_000), (Search { weight: 3 }, 2000), (PadByPad, 6000), (Search { weight: 12 }, 3000)]
        }
        (Rules::Glide, Aim::FirstFound, Effort::Full) => &[
            (EXACT, 250),
            (Search { weight: 3 }, 1000),
            (PadByPad, 3000),
            (Search { weight: 12 }, 2000),
            (EXACT, 11_000),
        ],
        (Rules::Glide, _, Effort::Brief) => &[(EXACT, 250), (Search { weight: 3 }, 70), (PadByPad, 70)],
        (Rules::Free, _, Effort::Full) => &[
            (EXACT, 20),
            (BoxByBox, 14_000),
            (CoarseSearch { weight: 6 }, 2000),
            (Search { weight: 6 }, 6000),
        ],
        (Rules::Free, _, Effort::Brief) => {
            &[(EXACT, 20), (BoxByBox, 200), (CoarseSearch { weight: 6 }, 80), (Search { weight: 6 }, 80)]
        }
    }
}
