//! The built-in chapters, and how far a player has come in them.

use super::LevelId;
use super::records::{MOST_STARS, Record};
use crate::puzzles::built_in::{self, BuiltInLevel};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::Phrase;
use std::sync::OnceLock;

#[derive(Debug)]
pub struct CampaignLevel {
    pub kind: PuzzleKind,
    pub text: &'static str,
    pub id: LevelId,
    pub par: Option<usize>,
    /// Found when it is first needed, since that takes the whole position.
    is_challenge: OnceLock<bool>,
}

impl CampaignLevel {
    fn read(kind: PuzzleKind, &BuiltInLevel { text, .. }: &BuiltInLevel) -> Option<CampaignLevel> {
        let (id, par) = with_puzzle!(kind, P => {
            let level = P::parse_level(text).ok()?;
            (LevelId::of::<P>(&level), level.par())
        });
        Some(CampaignLevel { kind, text, id, par, is_challenge: OnceLock::new() })
    }

    /// A level that is no challenge is a playground, and has no stars.
    pub fn is_challenge(&self) -> bool {
        let read =
            || with_puzzle!(self.kind, P => P::parse(self.text).is_ok_and(|start| start.is_challenge()));
        self.par.is_some() || *self.is_challenge.get_or_init(read)
    }
}

#[derive(Debug)]
pub struct CampaignChapter {
    pub kind: PuzzleKind,
    /// Among its puzzle's chapters, from 0.
    pub index: usize,
    pub title: &'static Phrase,
    pub levels: Vec<CampaignLevel>,
}

impl CampaignChapter {
    pub fn challenges(&self) -> impl Iterator<Item = &CampaignLevel> {
        self.levels.iter().filter(|level| level.is_challenge())
    }

    pub fn first_unsolved(&self, record: impl Fn(LevelId) -> Record) -> Option<&CampaignLevel> {
        self.challenges().find(|level| !record(level.id).is_solved())
    }

    pub fn following(&self) -> Option<&'static CampaignChapter> {
        chapters(self.kind).get(self.index + 1)
    }
}

pub fn chapters(kind: PuzzleKind) -> &'static [CampaignChapter] {
    static CHAPTERS: [OnceLock<Vec<CampaignChapter>>; PuzzleKind::ALL.len()] =
        [const { OnceLock::new() }; PuzzleKind::ALL.len()];
    CHAPTERS[kind as usize].get_or_init(|| {
        let chapters = built_in::chapters(kind).enumerate().map(|(index, chapter)| CampaignChapter {
            kind,
            index,
            title: chapter.title,
            levels: chapter.levels.iter().filter_map(|level| CampaignLevel::read(kind, level)).collect(),
        });
        chapters.collect()
    })
}

/// A level's chapter, and its place there.
pub fn locate(kind: PuzzleKind, id: LevelId) -> Option<(&'static CampaignChapter, usize)> {
    chapters(kind)
        .iter()
        .find_map(|chapter| Some((chapter, chapter.levels.iter().position(|level| level.id == id)?)))
}

/// What has been won of some chapters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub challenges: usize,
    pub solved: usize,
    pub stars: usize,
}

impl Progress {
    pub fn of<'a>(
        chapters: impl IntoIterator<Item = &'a CampaignChapter>,
        record: impl Fn(LevelId) -> Record,
    ) -> Progress {
        Progress::of_records(
            chapters.into_iter().flat_map(CampaignChapter::challenges).map(|level| record(level.id)),
        )
    }

    pub fn of_records(records: impl Iterator<Item = Record>) -> Progress {
        records.fold(Progress::default(), |sum, record| Progress {
            challenges: sum.challenges + 1,
            solved: sum.solved + usize::from(record.is_solved()),
            stars: sum.stars + usize::from(record.stars),
        })
    }

    pub fn most_stars(self) -> usize {
        self.challenges * usize::from(MOST_STARS)
    }

    pub fn is_complete(self) -> bool {
        self.challenges > 0 && self.solved == self.challenges
    }
}
