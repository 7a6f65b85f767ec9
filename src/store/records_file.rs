//! Everybody's records as one document.

use super::document::{self, DocumentBuilder, LoadError};
use super::stored::Stored;
use crate::game::LevelId;
use crate::game::records::{MOST_STARS, Player, Record, Records};

const KIND: &str = "records";
const UNRATED: &str = "?";

impl Stored for Records {
    type Loaded = Records;

    fn read(text: &str) -> Result<Records, LoadError> {
        let mut records = Records::default();
        let mut player = Player::default();
        for entry in document::read(text, KIND)? {
            match entry.key {
                "player" => player = Player::named(entry.value),
                key => {
                    let (level, record) = LevelId::parse(key)
                        .zip(read_record(entry.value))
                        .ok_or_else(|| entry.unexpected())?;
                    records.add(&player, level, record);
                }
            }
        }
        Ok(records)
    }

    fn of(loaded: &Records) -> Records {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        let mut out = DocumentBuilder::new(KIND);
        let mut named = None;
        for (player, level, Record { best, stars, is_unrated, hints }) in self.iter() {
            if named.replace(player) != Some(player) {
                out.entry("player", player.name());
            }
            let best = best.map_or("-".to_owned(), |best| best.to_string());
            let stars = if is_unrated { UNRATED.to_owned() } else { stars.to_string() };
            out.entry(&level.to_string(), format_args!("best {best} stars {stars} hints {hints}"));
        }
        out.finish()
    }

    fn merge(&self, base: &Records, mut theirs: Records) -> Option<Records> {
        for (player, level, record) in self.iter() {
            let new_hints = record.hints.saturating_sub(base.get(player, level).hints);
            if record != base.get(player, level) {
                theirs.add(player, level, Record { hints: new_hints, ..record });
            }
        }
        // What has been moved away goes, but for what another window has added to it.
        for (player, level, moved) in base.iter().filter(|(player, ..)| !self.has(player)) {
            let stored = theirs.remove(player, level);
            if stored != moved && stored != Record::default() {
                theirs.add(
                    player,
                    level,
                    Record { hints: stored.hints.saturating_sub(moved.hints), ..stored },
                );
            }
        }
        Some(theirs)
    }

    fn news_since(&self, base: &Records) -> Records {
        self.merge(base, Records::default()).unwrap_or_default()
    }
}

fn read_record(text: &str) -> Option<Record> {
    let ["best", best, "stars", stars, "hints", hints] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let best = if best == "-" { None } else { Some(best.parse().ok()?) };
    let is_unrated = stars == UNRATED;
    Some(Record {
        best,
        stars: if is_unrated { 0 } else { stars.parse().ok().filter(|&stars| stars <= MOST_STARS)? },
        is_unrated,
        hints: hints.parse().ok()?,
    })
}
