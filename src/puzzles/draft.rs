//! A level being edited, of any puzzle. Unlike a level that is played, it may be unfinished.

use super::{Level, PuzzleKind};
use crate::msg;
use crate::text::{Lang, Languages, Message, editor};
use std::borrow::Cow;
use std::sync::Arc;

/// They are stored with every change of the draft.
const HEADER_BYTES_LIMIT: usize = 64 << 10;
/// The keys that are part of what is played.
const SETUP_KEYS: [&str; 2] = ["rules", "given"];

/// A line that the player reads, and that may have translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Title,
    Hint,
}

impl Caption {
    pub const ALL: [Caption; 2] = [Caption::Title, Caption::Hint];

    fn key(self) -> &'static str {
        ["title", "hint"][self as usize]
    }
}

/// The level that a draft was read from. Its par and its spelling hold while the setup is unchanged.
#[derive(Debug, Default, PartialEq, Eq)]
struct Origin {
    level: Level,
    setup: Arc<Level>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// What is played: the setup's lines, with no keys but `rules` and `given`.
    pub setup: Arc<Level>,
    /// Its level says `coach: off`.
    pub is_exercise: bool,
    /// What has been typed in place of the origin's, by [`Caption`].
    captions: [Option<String>; 2],
    origin: Arc<Origin>,
}

impl Draft {
    /// Refuses a level whose keys are too long to be edited.
    pub fn check_keys(level: &Level) -> Result<(), Message> {
        let bytes: usize = level.headers().iter().map(|header| header.key.len() + header.value.len()).sum();
        if bytes > HEADER_BYTES_LIMIT {
            Err(msg!(editor::KEYS_TOO_LONG, HEADER_BYTES_LIMIT >> 10))
        } else {
            Ok(())
        }
    }

    /// `setup` is the level's own, as its puzzle's editor writes it.
    pub fn new(level: Level, setup: Level) -> Draft {
        let is_exercise = !level.allows_coach();
        let setup = Arc::new(setup);
        Draft {
            is_exercise,
            captions: [None, None],
            origin: Arc::new(Origin { level, setup: setup.clone() }),
            setup,
        }
    }

    fn has_origins_setup(&self) -> bool {
        self.setup == self.origin.setup
    }

    /// Whether it came as an exercise, and still is one.
    pub fn is_given_exercise(&self) -> bool {
        self.is_exercise && !self.origin.level.allows_coach()
    }

    pub fn caption(&self, caption: Caption, lang: Lang) -> Cow<'_, str> {
        let typed = self.captions[caption as usize].as_deref().map(Cow::Borrowed);
        typed.or_else(|| self.origin.level.localised(caption.key(), lang)).unwrap_or_default()
    }

    /// Translations of the old words go with them, or they would hide the new ones.
    pub fn set_caption(&mut self, caption: Caption, words: String) {
        self.captions[caption as usize] = Some(words);
    }

    /// An unchanged level keeps its own par, until another is `proven`.
    pub fn par(&self, proven: Option<usize>) -> Option<usize> {
        if self.has_origins_setup() { proven.or(self.origin.level.par()) } else { proven }
    }

    /// A caption's line and its translations. A built-in level has those only while its setup is
    /// unchanged, so a changed one gets them as lines of its own.
    fn caption_lines(&self, caption: Caption) -> Vec<(String, String)> {
        let key = caption.key();
        let origin = &self.origin.level;
        if let Some(typed) = &self.captions[caption as usize] {
            return vec![(key.to_owned(), typed.trim().replace(char::is_whitespace, " "))];
        }
        let own = origin.headers().iter().filter(|header| is_caption_line(&header.key, caption));
        let mut lines: Vec<_> = own.map(|header| (header.key.clone(), header.value.clone())).collect();
        if !self.has_origins_setup() {
            for lang in Languages::built_in().iter() {
                let translated = format!("{key}.{}", lang.code());
                if let Some(words) = origin.localised(key, lang)
                    && origin.get(key) != Some(&words)
                    && origin.get(&translated).is_none()
                {
                    lines.push((translated, words.into_owned()));
                }
            }
        }
        lines
    }

    /// The level's file. It names its puzzle unless its setup `is_unmistakable` and never did.
    pub fn to_text(&self, kind: PuzzleKind, is_unmistakable: bool, proven: Option<usize>) -> String {
        let origin = &self.origin.level;
        // Records go by a level's text, so an unchanged setup is not respelled.
        let spelling = if self.has_origins_setup() { origin } else { &*self.setup };
        let mut keys: Vec<_> =
            Caption::ALL.into_iter().flat_map(|caption| self.caption_lines(caption)).collect();
        let mut add = |key: &str, value: Option<&str>| {
            keys.extend(value.map(|value| (key.to_owned(), value.to_owned())))
        };
        for key in SETUP_KEYS {
            add(key, self.setup.get(key).or(spelling.get(key)));
        }
        add("par", self.par(proven).map(|par| par.to_string()).as_deref());
        add("coach", self.is_exercise.then_some("off"));
        for header in origin.headers().iter().filter(|header| !is_edited(&header.key)) {
            add(&header.key, Some(&header.value));
        }
        // It comes last because an unknown key above an empty setup would be read as that setup.
        add("puzzle", (!is_unmistakable || origin.get("puzzle").is_some()).then_some(kind.id()));
        Level::new(keys, spelling.lines().iter().map(|line| line.text.clone())).to_text()
    }
}

fn is_caption_line(key: &str, caption: Caption) -> bool {
    key.split('.').next() == Some(caption.key())
}

/// Whether the editor writes this key itself. It keeps any other as it is.
fn is_edited(key: &str) -> bool {
    SETUP_KEYS.contains(&key)
        || ["par", "coach", "puzzle"].contains(&key)
        || Caption::ALL.into_iter().any(|caption| is_caption_line(key, caption))
}
