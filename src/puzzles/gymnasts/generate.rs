//! Seeded levels.

pub fn generate(_seed: u64, _grade: crate::puzzles::Grade) -> String {
    String::new()
}
