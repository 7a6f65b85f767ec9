//! Giving pupils who come late the homework that the others have.

use super::assign::deal_to;
use super::dealer::Dealer;
use super::hand_out::{Assigned, Places};
use crate::hash::fingerprint;
use crate::host::{Job, Worker};
use crate::puzzles::SeededRng;
use crate::store::class::{Class, Likeness, Pupil, Roster};
use crate::store::key::{Key, KeyPupil};
use crate::store::work::WorkId;
use crate::text::Message;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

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
        let mut key = Key::open(storage, &self.places.key)?;
        let late = late_pupils(&self.class, &mut key);
        if late.is_empty() {
            return Ok(None);
        }
        let mut dealer = Dealer::new(fingerprint(key.to_text().bytes()));
        for pupil in &key.pupils {
            for (task, level) in key.tasks.iter().zip(&pupil.levels) {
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

/// The name without the number that a namesake was given.
fn listed_name<'a>(pupil: &'a KeyPupil, key: &Key) -> &'a str {
    let numbered = pupil.name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    let base = numbered.map(|(base, _)| base);
    base.filter(|base| key.pupils.iter().any(|other| other.name.to_lowercase() == base.to_lowercase()))
        .unwrap_or(&pupil.name)
}

/// Those who are not in the key, with their IDs under its headings. The key gains the IDs that it lacks.
pub fn late_pupils(class: &Class, key: &mut Key) -> Vec<Pupil> {
    let mut pupils = under_headings_of(key, class);
    // Whether the two have the same ID or different ones, if they have any under one heading.
    let same_id = |pupil: &Pupil, known: &KeyPupil| {
        let pairs =
            pupil.ids.iter().zip(&known.ids).filter(|(one, other)| !one.is_empty() && !other.is_empty());
        pairs.map(|(one, other)| one.eq_ignore_ascii_case(other)).max()
    };
    // Twins may have their parent's address, which is then on the list twice.
    let mut counts = FxHashMap::<(usize, String), usize>::default();
    pupils
        .iter()
        .flat_map(|pupil| pupil.ids.iter().cloned().enumerate())
        .for_each(|id| *counts.entry(id).or_default() += 1);
    let is_same = |pupil: &Pupil, known: &KeyPupil| {
        let is_own = |column: usize, id: &String| !id.is_empty() && counts[&(column, id.clone())] == 1;
        pupil
            .ids
            .iter()
            .enumerate()
            .any(|(column, id)| id.eq_ignore_ascii_case(&known.ids[column]) && is_own(column, id))
    };
    let mut is_taken = vec![false; key.pupils.len()];
    let mut take = |places: Vec<usize>, pupil: &Pupil, key: &mut Key| {
        let Some(place) = places.into_iter().find(|&place| !is_taken[place]) else { return false };
        is_taken[place] = true;
        let lacking = key.pupils[place].ids.iter_mut().zip(&pupil.ids).filter(|(known, _)| known.is_empty());
        lacking.for_each(|(known, id)| known.clone_from(id));
        true
    };
    // An ID goes before a name, which may have been corrected, or be a namesake's.
    pupils.retain(|pupil| {
        !take((0..key.pupils.len()).filter(|&place| is_same(pupil, &key.pupils[place])).collect(), pupil, key)
    });
    for as_listed in [false, true] {
        let named = |known: &KeyPupil| {
            let name = if as_listed { listed_name(known, key) } else { &known.name };
            Pupil { name: name.to_owned(), ids: Vec::new() }
        };
        let roster = Roster::new(&key.pupils.iter().map(named).collect::<Vec<_>>());
        pupils.retain(|pupil| {
            let found = roster.find(&pupil.name, "").filter(|(likeness, _)| *likeness >= Likeness::Plain);
            let mut namesakes = found.map(|(_, places)| places).unwrap_or_default();
            namesakes.retain(|&place| same_id(pupil, &key.pupils[place]) != Some(false));
            !take(namesakes, pupil, key)
        });
    }
    pupils
}

/// The key gains the headings that it lacks.
fn under_headings_of(key: &mut Key, class: &Class) -> Vec<Pupil> {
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
