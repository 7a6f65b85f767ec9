//! Opening files, folders and pasted text.

use super::App;
use crate::msg;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::screens::Input;
use crate::screens::pages::Levels;
use crate::store::files;
use crate::store::levels::{self, Chapter};
use crate::store::save::{self, SAVE_LIMIT};
use crate::text::{self, Message};
use std::path::{Path, PathBuf};

/// The most bytes of pasted text.
pub const PASTE_LIMIT: usize = 4 << 20;

/// Something that has been read and found sound, and that the window can now turn to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Puzzle(PuzzleKind),
    Level { kind: PuzzleKind, text: String, source: Option<PathBuf> },
    Save { kind: PuzzleKind, text: String },
    Pack(Chapter),
}

impl Opening {
    pub fn level(kind: PuzzleKind, text: String, source: Option<PathBuf>) -> Result<Opening, Message> {
        if text.len() > LEVEL_LIMIT {
            return Err(msg!(text::files::TOO_LARGE, LEVEL_LIMIT >> 20));
        }
        with_puzzle!(kind, P => P::parse(&text).map(drop))?;
        Ok(Opening::Level { kind, text, source })
    }

    /// A saved game, or a level for any puzzle; where it could be for several, for the `shown` one.
    pub fn text(text: String, source: Option<PathBuf>, shown: PuzzleKind) -> Result<Opening, Message> {
        if !save::is_save(&text) {
            return Opening::level(levels::recognise(&text, shown)?, text, source);
        }
        let kind = save::kind_of(&text)?;
        with_puzzle!(kind, P => save::read::<P>(&text).map(drop))?;
        Ok(Opening::Save { kind, text })
    }

    /// A level, a saved game or a folder of levels.
    pub fn file(path: &Path, shown: PuzzleKind) -> Result<Opening, Message> {
        if path.is_dir() {
            return levels::pack(path).map(Opening::Pack);
        }
        let opened = files::read_plain_file(path, SAVE_LIMIT)
            .and_then(|text| Opening::text(text, std::path::absolute(path).ok(), shown));
        opened.map_err(|cause| files::in_file(path, cause))
    }
}

/// A level's text, with its puzzle named if it could be taken for another's.
pub fn shareable_text(kind: PuzzleKind, level: &Level) -> String {
    let text = level.to_text();
    let is_clear = levels::recognise(&text, PuzzleKind::Robot) == Ok(kind);
    if is_clear { text } else { format!("puzzle: {}\n{text}", kind.id()) }
}

impl App {
    /// Turns to what the command line has named.
    pub fn start_with(&mut self, opening: Opening) {
        self.desk.open(Ok(opening));
        self.handle(Input::Tick, self.desk.now);
    }

    pub(super) fn open(&mut self, opening: Opening) {
        self.show(match &opening {
            Opening::Puzzle(kind) | Opening::Level { kind, .. } | Opening::Save { kind, .. } => *kind,
            Opening::Pack(pack) => {
                let kind_of =
                    |source: &levels::Source| levels::recognise(&source.text().ok()?, self.showing()).ok();
                pack.levels.iter().find_map(kind_of).unwrap_or(self.showing())
            }
        });
        let (tab, desk) = (&mut self.tabs[self.session.showing as usize], &mut self.desk);
        tab.pages.clear();
        let opened = match opening {
            Opening::Puzzle(_) => Ok(()),
            Opening::Level { text, source, .. } => tab.table.begin(&text, source, desk),
            Opening::Save { text, .. } => tab.table.adopt(&text, desk),
            Opening::Pack(pack) => {
                desk.pack = Some(pack);
                desk.push(Levels::at_pack(self.session.showing, desk));
                Ok(())
            }
        };
        opened.unwrap_or_else(|cause| desk.refuse(cause));
    }
}
