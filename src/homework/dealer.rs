//! Dealing out generated levels, of which no two are alike.

use crate::msg;
use crate::puzzles::{Difficulty, Level, LevelKind, PuzzleKind, PuzzleState, SeededRng};
use crate::text::{Message, gradebook};
use rustc_hash::{FxHashMap, FxHashSet};

/// So many repeats in a row show that the levels of one leeway are nearly used up.
const PATIENCE: usize = 40;
const MOST_LEEWAY: usize = 8;

pub struct Dealer {
    rng: SeededRng,
    dealt: FxHashSet<(PuzzleKind, String)>,
    leeways: FxHashMap<(LevelKind, u8), usize>,
}

impl Dealer {
    /// Neighbouring seeds deal unrelated levels.
    pub fn new(seed: u64) -> Dealer {
        Dealer { rng: SeededRng::new(seed), dealt: FxHashSet::default(), leeways: FxHashMap::default() }
    }

    /// Keeps a level and its images from being dealt. `None` if it is taken already.
    pub fn reserve(&mut self, puzzle: PuzzleKind, text: &str) -> Result<Option<Level>, Message> {
        let (shape, level) = with_puzzle!(puzzle, headless P => {
            P::read_level(text).map(|(level, start)| (start.shape(&level), level))
        })?;
        Ok(self.dealt.insert((puzzle, shape)).then_some(level))
    }

    /// A new level, whose title tells nothing of the seed.
    pub fn deal(&mut self, kind: LevelKind, difficulty: Difficulty) -> Result<Level, Message> {
        let puzzle = kind.puzzle;
        let pool = (kind, difficulty.number());
        for leeway in self.leeways.get(&pool).copied().unwrap_or(0)..=MOST_LEEWAY {
            self.leeways.insert(pool, leeway);
            for _ in 0..PATIENCE {
                let seed = self.rng.next_u64();
                let text = match kind.programs() {
                    Some(programs) => (programs.generate)(seed, difficulty),
                    None => {
                        with_puzzle!(puzzle, headless P => P::generate_for_class(seed, difficulty, leeway))
                    }
                };
                if let Some(mut level) = self.reserve(puzzle, &text)? {
                    level.hide_seed();
                    return Ok(level);
                }
            }
        }
        let dealt = self.dealt.iter().filter(|(other, _)| *other == puzzle).count();
        Err(msg!(gradebook::LEVELS_USED_UP, format!("{}:{}", kind.id(), difficulty.number()), dealt))
    }
}
