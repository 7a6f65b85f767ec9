//! Giving pupils who come late the homework that the others have.

use super::assign::deal_to;
use super::dealer::Dealer;
use super::hand_out::{Assigned, Places};
use crate::hash::fingerprint;
use crate::homework::key::{HomeworkKey, Levels};
use crate::homework::work::WorkId;
use crate::host::{Job, Worker};
use crate::puzzles::SeededRng;
use crate::store::class::{Class, Pupil};
use crate::store::plain_words;
use crate::text::Message;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Adds those of the class who are not in the key. No file that was handed out changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddPupils {
    pub class: Class,
    pub places: Places,
}

impl Job for AddPupils {
    /// `None` if there is nobody to add.
    type Reply = Result<Option<Assigned>, Message>;

    fn run(self, &Worker { storage, control, .. }: &Worker) -> Self::Reply {
        let mut key = HomeworkKey::open(storage, &self.places.key)?;
        let late = late_pupils(&self.class, &mut key);
        if late.is_empty() {
            return Ok(None);
        }
        let mut dealer = Dealer::new(fingerprint(key.to_text().bytes()));
        for pupil in &key.pupils {
            for (task, level) in key
                .tasks
                .iter()
                .zip(&pupil.levels)
                .filter(|(task, _)| !matches!(task.levels, Levels::Step(_)))
            {
                dealer.reserve(task.puzzle, &level.text)?;
            }
        }
        let earlier = key.pupils.len();
        deal_to(&late, &mut key, &mut dealer, control)?;
        let mut ids = SeededRng::new(fingerprint(key.to_text().bytes()));
        key.pupils[earlier..].iter_mut().for_each(|pupil| pupil.id = WorkId(ids.next_u64()));
        self.places.write(storage, key, &late).map(Some)
    }
}

/// A shorter one is a row's number, which changes when somebody joins the class.
const SHORTEST_ID: usize = 3;

/// What shows that a pupil on the list is one in the key. An earlier one is surer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    NameAndId,
    Name,
    /// The name was corrected. An address does not show that, since twins may have a parent's.
    IdAndPartOfName,
}

type NameWords = BTreeSet<String>;

/// `spellings` are of the known pupil's name, without and with a namesake's number.
fn evidence(pupil: &Pupil, words: &NameWords, known: &Pupil, spellings: &[NameWords; 2]) -> Option<Evidence> {
    let pairs =
        pupil.ids.iter().zip(&known.ids).filter(|(one, other)| one.len().min(other.len()) >= SHORTEST_ID);
    let (equal, unequal): (Vec<_>, Vec<_>) = pairs.partition(|(one, other)| one.eq_ignore_ascii_case(other));
    if !spellings.contains(words) {
        let has_id = unequal.is_empty() && equal.iter().any(|(id, _)| !id.contains('@'));
        (has_id && !words.is_disjoint(&spellings[0])).then_some(Evidence::IdAndPartOfName)
    } else if equal.is_empty() {
        unequal.is_empty().then_some(Evidence::Name)
    } else {
        Some(Evidence::NameAndId)
    }
}

/// Those who are not in the key, with their IDs under its headings. The key gains the IDs that it lacks.
pub fn late_pupils(class: &Class, key: &mut HomeworkKey) -> Vec<Pupil> {
    let pupils = under_headings_of(key, class);
    let known = key.as_listed();
    let words_of = |name: &String| NameWords::from_iter(plain_words(name));
    let spellings: Vec<_> =
        known.iter().zip(&key.pupils).map(|(listed, own)| [&listed.name, &own.name].map(words_of)).collect();
    let mut matches = Vec::new();
    for (index, pupil) in pupils.iter().enumerate() {
        let words = words_of(&pupil.name);
        for (place, other) in known.iter().enumerate() {
            let differences = (pupil.ids != other.ids, pupil.name != key.pupils[place].name);
            let found = evidence(pupil, &words, other, &spellings[place]);
            matches.extend(found.map(|evidence| (evidence, differences, index, place)));
        }
    }
    matches.sort_unstable();
    let mut pupils = Vec::from_iter(pupils.into_iter().map(Some));
    let mut is_taken = vec![false; known.len()];
    for (.., index, place) in matches {
        if !is_taken[place]
            && let Some(pupil) = pupils[index].take()
        {
            is_taken[place] = true;
            let lacking = key.pupils[place].ids.iter_mut().zip(pupil.ids).filter(|(own, _)| own.is_empty());
            lacking.for_each(|(own, id)| *own = id);
        }
    }
    pupils.into_iter().flatten().collect()
}

/// The key gains the headings that it lacks.
fn under_headings_of(key: &mut HomeworkKey, class: &Class) -> Vec<Pupil> {
    for heading in &class.id_headings {
        if !key.id_headings.contains(heading) {
            key.id_headings.push(heading.clone());
            key.pupils.iter_mut().for_each(|pupil| pupil.ids.push(String::new()));
        }
    }
    let id = |pupil: &Pupil, heading: &String| {
        let column = class.id_headings.iter().position(|other| other == heading);
        column.map(|column| pupil.ids[column].clone()).unwrap_or_default()
    };
    let moved = |pupil: &Pupil| Pupil {
        name: pupil.name.clone(),
        ids: key.id_headings.iter().map(|heading| id(pupil, heading)).collect(),
    };
    class.pupils.iter().map(moved).collect()
}
