//! Which puzzle.

use crate::text::{self, Phrase};
use serde::{Deserialize, Serialize};

macro_rules! puzzle_kind {
    (() $($variant:ident $name:ident $about:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum PuzzleKind {
            $($variant),*
        }

        impl PuzzleKind {
            pub const ALL: [PuzzleKind; [$($about),*].len()] = [$(PuzzleKind::$variant),*];

            /// The name in commands, folders and saves.
            pub fn id(self) -> &'static str {
                match self {
                    $(PuzzleKind::$variant => stringify!($name)),*
                }
            }

            pub fn name(self) -> &'static Phrase {
                match self {
                    $(PuzzleKind::$variant => text::$name::NAME),*
                }
            }
        }
    };
}

puzzle_list!(puzzle_kind, ());

impl PuzzleKind {
    pub fn from_id(id: &str) -> Option<PuzzleKind> {
        PuzzleKind::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }
}

impl Default for PuzzleKind {
    fn default() -> Self {
        PuzzleKind::ALL[0]
    }
}
