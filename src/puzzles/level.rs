//! A level's text: an optional title line, `key: value` lines, then the setup.
//!
//! Everything that editors and word processors do to such text is undone here, once for all puzzles.

use super::built_in::{self, BuiltInLevel};
use super::generated_title;
use super::kind::PuzzleKind;
use super::tokens::{excerpt, is_invisible, lines};
use crate::msg;
use crate::text::{Lang, Message, Phrase, input};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Room for the longest walk, spelled out, with line breaks.
pub const LEVEL_LIMIT: usize = 32 << 20;
const LINE_LIMIT: usize = 1_000_000;
const HEADER_LIMIT: usize = 1000;

/// Keys that mean something. Any other is kept and ignored.
const KNOWN_KEYS: [&str; 8] = ["title", "author", "hint", "rules", "par", "coach", "puzzle", "given"];
const YES: [&str; 4] = ["on", "yes", "true", "1"];
const NO: [&str; 4] = ["off", "no", "false", "0"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub line: usize,
    /// In lower case.
    pub key: String,
    pub value: String,
}

/// One line of a setup, without the space around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// How many characters were trimmed from its start.
    pub indent: usize,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    headers: Vec<Header>,
    setup: Vec<Line>,
}

impl Level {
    /// A level that is in no file. A key with no value counts as absent.
    pub fn new(
        keys: impl IntoIterator<Item = (String, String)>,
        setup: impl IntoIterator<Item = String>,
    ) -> Level {
        Level {
            headers: keys.into_iter().map(|(key, value)| Header { line: 1, key, value }).collect(),
            setup: setup
                .into_iter()
                .zip(1..)
                .map(|(text, number)| Line { number, indent: 0, text })
                .collect(),
        }
    }

    /// Like [`Level::new`], from ASCII tiles row by row.
    pub fn of_tiles(rules: &str, tiles: &[u8], width: usize) -> Level {
        let rows = tiles.chunks(width).map(|row| String::from_utf8_lossy(row).into_owned());
        Level::new([("rules".to_owned(), rules.to_owned())], rows)
    }

    pub fn parse(text: &str, kind: PuzzleKind, is_setup_char: fn(char) -> bool) -> Result<Level, Message> {
        let mut rest = clean_lines(text)?.into_iter().peekable();
        let mut level = Level::default();
        while let Some(line) = rest.next() {
            let next = rest.peek().map(|next| next.text.as_str());
            match (split_header(&line.text, is_setup_char), level.setup.is_empty()) {
                (Some((key, value)), true) if next.is_some() || KNOWN_KEYS.contains(&key.as_str()) => {
                    level.add_header(line.number, key, value)?;
                }
                (Some((key, _)), false) if KNOWN_KEYS.contains(&key.as_str()) => {
                    return Err(at_line(line.number, msg!(input::KEY_BELOW, key)));
                }
                (_, true) if next.is_some_and(|next| is_prose(&line.text, next, is_setup_char)) => {
                    level.add_header(line.number, String::new(), &line.text)?;
                }
                _ => level.setup.push(line),
            }
        }
        level.name_prose();
        level.validate(kind)?;
        Ok(level)
    }

    fn add_header(&mut self, line: usize, key: String, value: &str) -> Result<(), Message> {
        if self.headers.len() == HEADER_LIMIT {
            return Err(at_line(line, msg!(input::TOO_MANY_KEYS, HEADER_LIMIT)));
        }
        let conflicts = self.get(&key).is_some_and(|first| !first.eq_ignore_ascii_case(value));
        if conflicts && KNOWN_KEYS.contains(&key.as_str()) {
            return Err(at_line(line, msg!(input::KEY_TWICE, key)));
        }
        self.headers.push(Header { line, key, value: value.to_owned() });
        Ok(())
    }

    /// The first line of prose is the title unless a `title` says otherwise; the rest are notes.
    fn name_prose(&mut self) {
        let mut titled = self.get("title").is_some();
        for header in self.headers.iter_mut().filter(|header| header.key.is_empty()) {
            header.key = if titled { "note" } else { "title" }.to_owned();
            titled = true;
        }
    }

    fn validate(&self, kind: PuzzleKind) -> Result<(), Message> {
        if let Some(header) = self.header("puzzle")
            && PuzzleKind::from_id(&header.value) != Some(kind)
        {
            let cause = msg!(input::OTHER_PUZZLE, excerpt(&header.value), kind.id());
            return Err(at_line(header.line, cause));
        }
        if let Some(header) = self.header("par")
            && self.par().is_none()
        {
            return Err(at_line(header.line, msg!(input::NOT_A_COUNT, "par", excerpt(&header.value))));
        }
        if !self.is_one_of("coach", &YES) && !self.is_one_of("coach", &NO) {
            self.choice("coach", &["on", "off"])?;
        }
        Ok(())
    }

    fn is_one_of(&self, key: &str, values: &[&str]) -> bool {
        self.get(key).is_some_and(|value| values.iter().any(|known| known.eq_ignore_ascii_case(value)))
    }

    /// The first line for `key` that has a value.
    pub fn header(&self, key: &str) -> Option<&Header> {
        self.headers.iter().find(|header| header.key == key && !header.value.is_empty())
    }

    /// Gives a key this value, in place of any that it has.
    pub fn set(&mut self, key: &str, value: &str) {
        self.headers.retain(|header| header.key != key);
        self.headers.push(Header { line: 1, key: key.to_owned(), value: value.to_owned() });
    }

    /// Takes the difficulty and the seed out of a generated level's titles.
    pub fn hide_seed(&mut self) {
        let recognised = self.get("title").and_then(generated_title::recognise);
        let Some(numbers) =
            recognised.map(|(_, numbers)| numbers.to_owned()).filter(|numbers| numbers.contains('-'))
        else {
            return;
        };
        for header in
            self.headers.iter_mut().filter(|header| generated_title::KEYS.contains(&header.key.as_str()))
        {
            header.value.truncate(header.value.strip_suffix(&numbers).unwrap_or(&header.value).len());
        }
    }

    pub fn headers(&self) -> &[Header] {
        &self.headers
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.header(key).map(|header| header.value.as_str())
    }

    /// The value of `key.hu` for Hungarian, and so on; or else its translation, if the level is
    /// built in or generated; or else the value of `key`.
    ///
    /// A teacher's correction goes before `key.hu`, because generated levels and older saves carry
    /// such lines with the wording that is being corrected.
    pub fn localised(&self, key: &str, lang: Lang) -> Option<Cow<'_, str>> {
        let line_for = |code: &str| self.get(&format!("{key}.{}", code.to_ascii_lowercase()));
        let own = line_for(lang.code()).or_else(|| line_for(lang.base_code()));
        match self.phrase(key).filter(|(phrase, _)| own.is_none() || phrase.is_corrected(lang)) {
            Some((phrase, "")) => Some(phrase.get(lang).into()),
            Some((phrase, numbers)) => Some([phrase.get(lang), numbers].concat().into()),
            None => own.or_else(|| self.get(key)).map(Cow::Borrowed),
        }
    }

    /// The phrase that the value of `key` was made from, and the numbers that follow it.
    fn phrase(&self, key: &str) -> Option<(&'static Phrase, &str)> {
        let value = self.get(key)?;
        let built_in = built_in::all_levels().find_map(|level| {
            level.phrase(key).filter(|phrase| phrase.english == value && self.plays_like(level))
        });
        let is_generated = || {
            key == "title"
                && self.get("puzzle").is_some()
                && generated_title::KEYS.iter().all(|key| self.get(key).is_some())
        };
        built_in.map(|phrase| (phrase, "")).or_else(|| match generated_title::recognise(value) {
            Some(title) if is_generated() => Some(title),
            _ => None,
        })
    }

    /// Levels are compared by content, since one that comes from a save has no other mark.
    fn plays_like(&self, built_in: &BuiltInLevel) -> bool {
        let value = |key| built_in.text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
        let setup = built_in.text.lines().filter(|line| !line.is_empty() && !line.contains(':'));
        setup.eq(self.setup.iter().map(|line| &line.text))
            && ["rules", "given"].into_iter().all(|key| value(key) == self.get(key))
    }

    /// Which of `values` the key has; the first if the key is absent.
    pub fn choice(&self, key: &str, values: &[&str]) -> Result<usize, Message> {
        let Some(header) = self.header(key) else { return Ok(0) };
        values.iter().position(|value| value.eq_ignore_ascii_case(&header.value)).ok_or_else(|| {
            at_line(header.line, msg!(input::UNKNOWN_VALUE, key, excerpt(&header.value), values.join(" / ")))
        })
    }

    pub fn par(&self) -> Option<usize> {
        self.get("par")?.parse().ok()
    }

    pub fn allows_coach(&self) -> bool {
        !self.is_one_of("coach", &NO)
    }

    /// The lines of the setup, which may be none.
    pub fn lines(&self) -> &[Line] {
        &self.setup
    }

    /// The lines of a setup that must be there.
    pub fn setup(&self) -> Result<(&Line, &[Line]), Message> {
        self.setup.split_first().ok_or_else(|| msg!(input::NO_SETUP))
    }

    /// Names the line of a fault, unless the text is a lone line such as a command's argument.
    pub fn locate(&self, line: &Line, cause: Message) -> Message {
        let is_lone = self.headers.is_empty() && self.setup.len() == 1 && line.number == 1;
        if is_lone { cause } else { at_line(line.number, cause) }
    }

    /// The level as a clean file, which parses to the same headers and setup.
    pub fn to_text(&self) -> String {
        let headers = self.headers.iter().filter(|header| !header.value.is_empty());
        let mut text: String = headers.map(|header| format!("{}: {}\n", header.key, header.value)).collect();
        text.reserve_exact(self.setup.iter().map(|line| line.text.len() + 1).sum());
        for line in &self.setup {
            text += &line.text;
            text.push('\n');
        }
        text
    }
}

pub fn at_line(number: usize, cause: Message) -> Message {
    msg!(input::AT_LINE, number, cause)
}

/// Undoes [`at_line`], for a level that is in no file.
pub fn without_line(message: Message) -> Message {
    message.wrapped_by(input::AT_LINE).cloned().unwrap_or(message)
}

/// The lines that are not blank, trimmed.
fn clean_lines(text: &str) -> Result<Vec<Line>, Message> {
    let mut cleaned = Vec::new();
    for (index, raw) in lines(text).enumerate() {
        if index == LINE_LIMIT {
            return Err(msg!(input::TOO_MANY_LINES, LINE_LIMIT));
        }
        let is_blank = |c: char| c.is_whitespace() || is_invisible(c);
        let text = raw.trim_matches(is_blank);
        if !text.is_empty() {
            let indent = raw.chars().take_while(|&c| is_blank(c)).count();
            let text = if text.is_ascii() { text.to_owned() } else { text.replace(is_invisible, "") };
            cleaned.push(Line { number: index + 1, indent, text });
        }
    }
    Ok(cleaned)
}

fn split_header(line: &str, is_setup_char: fn(char) -> bool) -> Option<(String, &str)> {
    // `coach = off` or `rules glide` must not pass for a title, and silently do nothing.
    let loose = line
        .split_once(['=', ' ', '\t'])
        .map(|(key, value)| (key.to_lowercase(), value.trim_start_matches(['=', ' ', '\t'])));
    let is_setting = |(key, value): &(String, &str)| {
        ["rules", "coach", "par"].contains(&key.as_str()) && !value.contains([' ', ':'])
    };
    if let Some(setting) = loose.filter(is_setting) {
        return Some(setting);
    }
    let (key, value) = line.split_once(':')?;
    let key = key.trim_end();
    let is_word =
        key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    let key = is_word.then(|| key.to_lowercase())?;
    // `xx:xxxx` is a row with a slip of the finger, not a header.
    let is_header = KNOWN_KEYS.contains(&key.as_str())
        || value.starts_with(char::is_whitespace)
        || !key.chars().chain(value.chars()).all(is_setup_char);
    is_header.then(|| (key, value.trim()))
}

/// Tells a title from a first row with a mistake in it, which must be reported, not skipped.
fn is_prose(line: &str, next: &str, is_setup_char: fn(char) -> bool) -> bool {
    let visible = || line.chars().filter(|c| !c.is_whitespace());
    let length = visible().count();
    let fitting = visible().filter(|&c| is_setup_char(c)).count();
    let is_aligned = line.chars().count() == next.chars().count() && next.chars().all(is_setup_char);
    let is_one_sign = visible().all(|c| line.starts_with(c));
    if is_aligned { fitting * 2 < length && !is_one_sign } else { fitting * 4 < length * 3 }
}
