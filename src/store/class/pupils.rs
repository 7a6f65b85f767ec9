//! The pupils of a class.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

pub const NAME_LIMIT: usize = 100;
/// The most pupils of one class.
pub const PUPIL_LIMIT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// One for each of the class's `id_headings`. Any may be empty.
    pub ids: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Of the list's columns of IDs and e-mail addresses, by which a school's platform imports marks.
    pub id_headings: Vec<String>,
    /// In the list's order. Two may have the same name.
    pub pupils: Vec<Pupil>,
}

impl Class {
    pub fn of_names(names: impl IntoIterator<Item = impl Into<String>>) -> Class {
        let mut class = Class::default();
        names.into_iter().for_each(|name| class.add(name.into()));
        class
    }

    pub fn add(&mut self, name: String) {
        self.pupils.push(Pupil { name, ids: vec![String::new(); self.id_headings.len()] });
    }

    pub fn names(&self) -> Vec<String> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }
}

/// The second pupil of one name gets a 2 after it, or the next number that gives nobody else's name.
/// Such a name is cut to stay within `limit` characters.
pub fn told_apart(names: &[String], limit: usize) -> Vec<String> {
    let mut taken: FxHashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let mut counts = FxHashMap::<String, usize>::default();
    let own_name = |name: &String| {
        let count = counts.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
        let start: String = name.chars().take(limit - 5).collect();
        let mut own = name.clone();
        while *count > 1 {
            own = format!("{} {count}", start.trim_end());
            if taken.insert(own.to_lowercase()) {
                break;
            }
            *count += 1;
        }
        own
    };
    names.iter().map(own_name).collect()
}
