//! Everybody's records as one document.

use super::document::{self, Fault, Writer};
use crate::game::LevelId;
use crate::game::records::{MOST_STARS, Player, Record, Records};

const KIND: &str = "records";

pub fn read(text: &str) -> Result<Records, Fault> {
    let (mut records, mut player) = (Records::default(), Player::default());
    for entry in document::read(text, KIND)? {
        match entry.key {
            "player" => player = Player::named(entry.value),
            key => {
                let (level, record) =
                    LevelId::parse(key).zip(read_record(entry.value)).ok_or_else(|| entry.unexpected())?;
                records.add(&player, level, record);
            }
        }
    }
    Ok(records)
}

fn read_record(text: &str) -> Option<Record> {
    let ["best", best, "stars", stars, "hints", hints] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let best = if best == "-" { None } else { Some(best.parse().ok()?) };
    Some(Record {
        best,
        stars: stars.parse().ok().filter(|&stars| stars <= MOST_STARS)?,
        hints: hints.parse().ok()?,
    })
}

pub fn to_text(records: &Records) -> String {
    let (mut out, mut named) = (Writer::new(KIND), None);
    for (player, level, Record { best, stars, hints }) in records.iter() {
        if named.replace(player) != Some(player) {
            out.entry("player", player.name());
        }
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        out.entry(&level.to_string(), format_args!("best {best} stars {stars} hints {hints}"));
    }
    out.finish()
}
