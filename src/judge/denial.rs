//! Whether a program says that there is no solution, in any of the four languages.

use crate::puzzles::reading::letters::fold;

/// Without accents, like the next.
const DENIALS: &str = "no not none null nil never nothing impossible cannot t unable unsolvable false \
                       fail failed failure nincs nincsen nem sem lehetetlen megoldhatatlan sikertelen \
                       nie neexistuje nema nemozno nemozne neda nenasiel nenasla nenaslo nenajdene \
                       neriesitelne ziadna ziadne ne ni nisem nima nemogoce neresljivo";
const CLAIMS: &str = "found success solved exists yes true van megvan talaltam siker sikerult letezik igen \
                      nasiel nasla najdena najdene existuje ano nasel najden obstaja";

fn has_word_of(list: &str, text: &str) -> bool {
    let words: Vec<&str> = list.split(' ').collect();
    fold(text).split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word))
}

pub fn has_denying_word(output: &str) -> bool {
    has_word_of(DENIALS, output)
}

/// In words, or by ending in -1.
pub fn denies(output: &str) -> bool {
    has_denying_word(output) || output.split_whitespace().next_back() == Some("-1")
}

/// Whether the output for a level with no solution fails to say so: it adds nothing to what the program
/// prints around a solution, in `usual`, or it claims one. Words that are in neither list pass.
pub fn leaves_unsaid(output: &str, usual: &str) -> bool {
    let is_zero = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric()) == "0";
    if denies(output) || output.split_whitespace().any(is_zero) {
        return false;
    }
    let usual: rustc_hash::FxHashSet<&str> = usual.split_whitespace().collect();
    let added: Vec<&str> = output.split_whitespace().filter(|word| !usual.contains(word)).collect();
    added.is_empty() || has_word_of(CLAIMS, &added.join(" "))
}
