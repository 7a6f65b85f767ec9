//! The levels that a player can choose among, and which of them comes next.

use super::load::Load;
use super::player::CurrentPlayer;
use crate::game::campaign;
use crate::game::{CheckedLevel, LevelId};
use crate::host::Storage;
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::store::files;
use crate::store::levels::{self, Chapter, Source};
use crate::store::pack::{Contents, Pack, PackFile};
use crate::text::{self, Message};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

/// One puzzle's campaign, then the folder that is open. That folder's levels may be for any puzzle.
#[derive(Clone)]
pub struct Catalogue {
    pub kind: PuzzleKind,
    pub campaign: Vec<Chapter>,
    pub pack: Option<Rc<Pack>>,
    /// The levels that have games and are not built in, the latest first.
    pub others: Chapter,
}

fn read_id(kind: PuzzleKind, text: &str) -> Result<LevelId, Message> {
    with_puzzle!(kind, P => P::parse_level(text).map(|level| LevelId::of::<P>(&level)))
}

impl Catalogue {
    pub fn new(kind: PuzzleKind, pack: Option<Rc<Pack>>, mut played: Vec<Arc<CheckedLevel>>) -> Catalogue {
        let assignment = read_id(kind, levels::default_level(kind)).ok();
        played.retain(|level| {
            let is_built_in = level.allows_coach()
                && (Some(level.id) == assignment || campaign::locate(kind, level.id).is_some());
            !is_built_in
        });
        let others = Chapter {
            name: text::campaign::OTHER_GAMES.into(),
            levels: played.into_iter().map(Source::Played).collect(),
        };
        Catalogue { kind, campaign: levels::campaign(kind), pack, others }
    }

    /// Gives `take` a level's puzzle and text. `None` for a file that is too large to read in passing.
    pub fn read<T>(
        &self,
        source: &Source,
        storage: &dyn Storage,
        take: impl FnOnce(PuzzleKind, &str) -> Result<T, Message>,
    ) -> Option<Result<T, Message>> {
        let read = source.is_quick().then(|| match source {
            Source::File(PackFile { contents: Contents::Unusable(cause), .. }) => Err(cause.clone()),
            _ => source.text(storage).and_then(|text| take(self.kind_of(source), &text)),
        })?;
        Some(read.map_err(|cause| files::in_file(Path::new(&source.name()), cause)))
    }

    fn kind_of(&self, source: &Source) -> PuzzleKind {
        match (source, &self.pack) {
            (Source::File(file), Some(pack)) => file.kind().unwrap_or(pack.folder.usual),
            _ => self.kind,
        }
    }

    pub fn load(&self, source: &Source) -> Load {
        match source {
            Source::BuiltIn { text, .. } => Load::chosen(self.kind, *text),
            Source::Played(level) => {
                Load::Chosen { kind: self.kind, text: level.to_text(), source: level.source.clone() }
            }
            Source::File(file) => Load::Path { path: file.path.clone(), shown: Some(self.kind_of(source)) },
        }
    }

    fn id_of(&self, source: &Source, storage: &dyn Storage) -> Option<LevelId> {
        self.read(source, storage, read_id)?.ok()
    }

    pub fn is_source_of(&self, source: &Source, level: &CheckedLevel, storage: &dyn Storage) -> bool {
        source.path() == level.source
            && (level.source.is_some() || self.id_of(source, storage) == Some(level.id))
    }

    /// Whether it can be won, and has not been.
    pub fn is_unsolved(&self, source: &Source, player: &CurrentPlayer, storage: &dyn Storage) -> bool {
        if let Source::File(file) = source {
            return file.challenge().is_some_and(|id| !player.record(id).is_solved());
        }
        let has_goal = |kind, text: &str| with_puzzle!(kind, headless P => P::parse(text)?.require_goal());
        self.id_of(source, storage).is_some_and(|id| !player.record(id).is_solved())
            && matches!(self.read(source, storage, has_goal), Some(Ok(())))
    }

    /// The level after `current`; after a level from elsewhere, the first unsolved one.
    pub fn next(
        &self,
        current: &CheckedLevel,
        player: &CurrentPlayer,
        storage: &dyn Storage,
    ) -> Option<Load> {
        let pack = self.pack.as_deref().map(Chapter::from);
        let sources = || self.campaign.iter().chain(&pack).flat_map(|chapter| &chapter.levels);
        let is_level = |source: &&Source| !matches!(source, Source::File(file) if !file.is_level());
        let next = match sources().position(|source| self.is_source_of(source, current, storage)) {
            Some(index) => sources().skip(index + 1).find(is_level),
            None => sources().find(|source| self.is_unsolved(source, player, storage)),
        };
        next.map(|source| self.load(source))
    }
}
