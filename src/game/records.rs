//! Each player's best result, stars and hints for each challenge.

use super::LevelId;
use crate::text::{Lang, ui};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const MOST_STARS: u8 = 3;

/// Three stars at par, two within half as much again, one for any finish.
pub fn stars(moves: usize, par: usize) -> u8 {
    if moves <= par {
        MOST_STARS
    } else if moves <= par.saturating_add(par / 2) {
        2
    } else {
        1
    }
}

/// The most corrections that still earn two stars.
pub const FEW_CORRECTIONS: u32 = 3;

/// Three stars for no correction, two for a few, one for any finish.
pub fn stars_by_corrections(corrections: u32) -> u8 {
    match corrections {
        0 => MOST_STARS,
        1..=FEW_CORRECTIONS => 2,
        _ => 1,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The fewest moves of a win. A helped win counts only until there is an unaided one.
    pub best: Option<usize>,
    /// None, if every win was helped or is not rated yet.
    pub stars: u8,
    /// An unaided win has no stars, because its par is not known.
    pub is_unrated: bool,
    pub hints: u32,
}

impl Record {
    /// `stars` is 0 for a helped win, and `None` for one that is not rated yet.
    pub fn of_win(moves: usize, stars: Option<u8>) -> Record {
        Record { best: Some(moves), stars: stars.unwrap_or(0), is_unrated: stars.is_none(), hints: 0 }
    }

    pub fn is_solved(self) -> bool {
        self.best.is_some()
    }

    /// Solved, but only with help.
    pub fn is_ticked(self) -> bool {
        self.is_solved() && self.unaided_best().is_none()
    }

    pub fn unaided_best(self) -> Option<usize> {
        if self.stars > 0 || self.is_unrated { self.best } else { None }
    }
}

/// A name without control characters or spare spaces. The empty name is the guest, who plays
/// until somebody chooses to be named.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player(String);

impl Player {
    pub const NAME_LIMIT: usize = 40;

    pub fn named(name: &str) -> Player {
        let words: Vec<&str> =
            name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|w| !w.is_empty()).collect();
        let name: String = words.join(" ").chars().take(Player::NAME_LIMIT).collect();
        Player(name.trim_end().to_owned())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// The guest has a name in each language.
    pub fn shown(&self, lang: Lang) -> &str {
        if self.is_guest() { ui::GUEST.get(lang) } else { self.name() }
    }

    pub fn is_guest(&self) -> bool {
        self.0.is_empty()
    }
}

/// Everybody's records. A copy is cheap, so that saving can work on one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<Player, Arc<BTreeMap<LevelId, Record>>>);

impl Records {
    pub fn get(&self, player: &Player, level: LevelId) -> Record {
        self.0.get(player).and_then(|records| records.get(&level)).copied().unwrap_or_default()
    }

    /// Keeps the better result and adds up the hints, so news from two windows merges in any order.
    pub fn add(&mut self, player: &Player, level: LevelId, news: Record) {
        let record = Arc::make_mut(self.0.entry(player.clone()).or_default()).entry(level).or_default();
        let least = |first: Option<usize>, second| first.into_iter().chain(second).min();
        record.best = least(record.unaided_best(), news.unaided_best()).or(least(record.best, news.best));
        record.stars = record.stars.max(news.stars);
        record.is_unrated = record.stars == 0 && (record.is_unrated || news.is_unrated);
        record.hints = record.hints.saturating_add(news.hints);
    }

    pub fn has(&self, player: &Player) -> bool {
        self.0.get(player).is_some_and(|records| !records.is_empty())
    }

    pub fn forget(&mut self, player: &Player) {
        self.0.remove(player);
    }

    pub fn remove(&mut self, player: &Player, level: LevelId) -> Record {
        self.0.get_mut(player).and_then(|records| Arc::make_mut(records).remove(&level)).unwrap_or_default()
    }

    /// In all levels together.
    pub fn stars(&self, player: &Player) -> usize {
        self.0.get(player).map_or(0, |records| records.values().map(|record| usize::from(record.stars)).sum())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Player, LevelId, Record)> {
        self.0.iter().flat_map(|(player, records)| {
            records.iter().map(move |(level, record)| (player, *level, *record))
        })
    }
}
