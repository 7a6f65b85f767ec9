//! Finding the pupil that a file's or a folder's name means.

use super::cell::has_digit;
use super::pupils::Pupil;
use crate::text::accents::{plain_words, tidy};

/// How well a text names a pupil. A later one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The text is a part of the name, or has only its ASCII letters.
    Part,
    /// The text has the name, of so many words, among other words; or it has the pupil's ID.
    Within(usize),
    /// The same words, in any order, but for accents and for numbers such as a copy's.
    Plain,
    Exact,
}

struct Words {
    exact: Vec<String>,
    plain: Vec<String>,
    joined: String,
    /// The words with a ? for each letter beyond ASCII, which a ZIP from Windows may have garbled.
    outline: Vec<String>,
}

impl Words {
    fn of(text: &str) -> Words {
        let lower = tidy(text).to_lowercase();
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut exact: Vec<String> = words.map(str::to_owned).collect();
        exact.sort_unstable();
        let plain = plain_words(text);
        let outline = lower.replace(|c: char| !c.is_ascii(), "?");
        let words = outline.split([' ', '_', ',']).filter(|word| word.contains(char::is_alphabetic));
        let mut outline: Vec<String> = words.map(str::to_owned).collect();
        outline.sort_unstable();
        Words { exact, joined: plain.concat(), plain, outline }
    }
}

/// Whether an ID could not be among a text's words by chance, as a year or a given name could.
fn is_telling(id: &[String]) -> bool {
    id.iter().any(|word| has_digit(word) && word.len() > 4)
}

struct Entry {
    name: Words,
    /// The words of each ID, and of each address before its @.
    ids: Vec<Vec<String>>,
    /// The name as one word, beginning with each of its words.
    run_together: Vec<String>,
}

impl Entry {
    fn new(pupil: &Pupil) -> Entry {
        let name = Words::of(&pupil.name);
        let ids = pupil.ids.iter().map(|id| plain_words(id.split('@').next().unwrap_or_default()));
        let turned = |first: usize| [&name.plain[first..], &name.plain[..first]].concat().concat();
        let run_together = (0..name.plain.len()).map(turned).collect();
        Entry { ids: ids.filter(|id| !id.is_empty()).collect(), run_together, name }
    }

    fn likeness(&self, text: &Words) -> Option<Likeness> {
        let holds =
            |all: &[String], some: &[String]| !some.is_empty() && some.iter().all(|word| all.contains(word));
        let name = &self.name.plain;
        let is_run_together = |word: &String| text.plain.contains(word) || text.joined == *word;
        let is_id = |id: &Vec<String>| *id == text.plain || holds(&text.plain, id) && is_telling(id);
        if !text.exact.is_empty() && text.exact == self.name.exact {
            Some(Likeness::Exact)
        } else if holds(&text.plain, name)
            && text.plain.iter().all(|word| name.contains(word) || has_digit(word))
        {
            Some(Likeness::Plain)
        } else if holds(&text.plain, name) || self.run_together.iter().any(is_run_together) {
            Some(Likeness::Within(name.len()))
        } else if self.ids.iter().any(is_id) {
            Some(Likeness::Within(0))
        } else {
            (holds(name, &text.plain) || text.outline == self.name.outline && !text.outline.is_empty())
                .then_some(Likeness::Part)
        }
    }

    fn has_id_in(&self, words: &[String]) -> bool {
        self.ids.iter().filter_map(|id| id.last()).any(|last| words.contains(last))
    }
}

pub struct Roster(Vec<Entry>);

impl Roster {
    pub fn new<'a>(pupils: impl IntoIterator<Item = &'a Pupil>) -> Roster {
        Roster(pupils.into_iter().map(Entry::new).collect())
    }

    /// The places of the pupils whom `name` fits best. An ID in `whole_name` chooses among several.
    pub fn find(&self, name: &str, whole_name: &str) -> Option<(Likeness, Vec<usize>)> {
        let words = Words::of(name);
        let likenesses: Vec<_> = self.0.iter().map(|entry| entry.likeness(&words)).collect();
        let best = likenesses.iter().copied().max().flatten()?;
        let pupils: Vec<usize> = (0..self.0.len()).filter(|&pupil| likenesses[pupil] == Some(best)).collect();
        let all_words = plain_words(whole_name);
        let by_id: Vec<usize> =
            pupils.iter().copied().filter(|&pupil| self.0[pupil].has_id_in(&all_words)).collect();
        Some((best, if by_id.len() == 1 { by_id } else { pupils }))
    }
}
