//! Finding programs that are the same but for names, comments and spacing.

use super::programs::Source;
use crate::hash::fingerprint;
use rustc_hash::{FxHashMap, FxHashSet};

/// The model answers, which come with Quadrille.
const EXAMPLES: [&str; 4] = [
    include_str!("../../examples/gymnasts.py"),
    include_str!("../../examples/robot.py"),
    include_str!("../../examples/knight.py"),
    include_str!("../../examples/snail.py"),
];
/// So many tokens in a row that are also in code that was handed out have come from there.
const RUN: usize = 24;
/// With fewer tokens of their own, two programs are often the same by chance.
const LEAST_OWN: usize = 50;

/// The tokens, with all words alike.
fn shape(source: &Source) -> Vec<u64> {
    let is_word = |token: &str| token.starts_with(|c: char| c.is_alphabetic() || c == '_');
    source
        .tokens()
        .into_iter()
        .map(|token| if is_word(token) { 0 } else { fingerprint(token.bytes()) })
        .collect()
}

/// The places of the programs that are alike, in groups. Each program is given as its sources.
pub fn find(programs: &[Vec<Source>], handed_out: &[Source]) -> Vec<Vec<usize>> {
    let examples = EXAMPLES.map(Source::python);
    let known: Vec<Vec<u64>> = examples.iter().chain(handed_out).map(shape).collect();
    let known_runs: FxHashSet<&[u64]> = known.iter().flat_map(|shape| shape.windows(RUN)).collect();
    let own_tokens = |shape: &Vec<u64>| {
        let mut is_own = vec![true; shape.len()];
        for (start, _) in shape.windows(RUN).enumerate().filter(|(_, run)| known_runs.contains(run)) {
            is_own[start..start + RUN].fill(false);
        }
        is_own.into_iter().filter(|&is_own| is_own).count()
    };
    let mut alike = FxHashMap::<Vec<Vec<u64>>, Vec<usize>>::default();
    for (index, sources) in programs.iter().enumerate() {
        let mut shapes: Vec<Vec<u64>> = sources.iter().map(shape).filter(|shape| !shape.is_empty()).collect();
        if shapes.iter().map(own_tokens).sum::<usize>() >= LEAST_OWN {
            shapes.sort_unstable();
            alike.entry(shapes).or_default().push(index);
        }
    }
    alike.into_values().filter(|group| group.len() > 1).collect()
}
