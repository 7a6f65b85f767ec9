//! The lines of the lab's file, as people type them.

use crate::msg;
use crate::puzzles::tokens::{excerpt, is_invisible, lines};
use crate::text::{Message, lab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingName {
    Language,
    /// One of the names.
    Name,
    ClassList,
    /// Those of the name, in the class lists.
    Columns,
    DataFolder,
    HandInFolder,
    ToolsFolder,
    TestMode,
}

/// How each key may be spelled, in its letters alone.
const KEYS: [(SettingName, &[&str]); 8] = [
    (SettingName::Language, &["language", "lang", "nyelv", "jazyk", "jezik"]),
    (SettingName::Name, &["names", "name", "players", "pupils", "students", "nevek", "mená", "imena"]),
    (SettingName::ClassList, &["classlist", "class", "namesfile", "namelist"]),
    (SettingName::Columns, &["columns", "column"]),
    (SettingName::DataFolder, &["datafolder", "data", "datadir", "datadirectory"]),
    (SettingName::HandInFolder, &["handinfolder", "handin", "handindir", "handindirectory"]),
    (SettingName::ToolsFolder, &["toolsfolder", "toolfolder", "tools", "toolsdir", "toolsdirectory"]),
    (SettingName::TestMode, &["testmode", "test", "exammode", "exam"]),
];
const QUOTES: [char; 7] = ['"', '\'', '„', '“', '”', '‘', '’'];

#[derive(Debug)]
pub struct Setting {
    pub line: usize,
    pub key: SettingName,
    pub value: String,
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect()
}

fn key_of(written: &str) -> Option<SettingName> {
    let word = letters(written);
    KEYS.iter().find(|(_, spellings)| spellings.contains(&&*word)).map(|(key, _)| *key)
}

/// Without its quotes, and without a comment after it. `Room #3` has none.
fn bare(value: &str) -> &str {
    let value = trim(value);
    let starts_comment = |at: usize| {
        let is_mark = |mark| {
            value[at..].strip_prefix(mark).is_some_and(|rest: &str| !rest.starts_with(char::is_numeric))
        };
        (at == 0 || value[..at].ends_with(char::is_whitespace)) && (is_mark("#") || is_mark("// "))
    };
    let is_quoted = value.starts_with(QUOTES);
    let from = if is_quoted { value.rfind(QUOTES).unwrap_or(0) } else { 0 };
    let end = value.char_indices().map(|(at, _)| at).find(|&at| at >= from && starts_comment(at));
    let value = trim(&value[..end.unwrap_or(value.len())]);
    let inside = value.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inside.filter(|inside| !inside.contains('"')).map_or(value, trim)
}

/// On or off, in any of the four languages.
pub fn switch(value: &str) -> Option<bool> {
    match trim(value.split(';').next()?).trim_end_matches(['.', ',', '!']).to_lowercase().as_str() {
        "on" | "yes" | "y" | "true" | "1" | "enabled" | "igen" | "be" | "áno" | "ano" | "da" => Some(true),
        "off" | "no" | "n" | "false" | "0" | "disabled" | "nem" | "ki" | "nie" | "ne" => Some(false),
        _ => None,
    }
}

/// A line's key and value. A key of two words or more needs no `:` or `=`, since it is nobody's name.
fn split(line: &str, is_among_names: bool) -> Option<(&str, &str)> {
    let marked = line.split_once([':', '=', '：']);
    let unmarked = || {
        let ends = line.match_indices(char::is_whitespace).map(|(at, _)| at).chain([line.len()]).take(6);
        let is_key = |(key, value): &(&str, &str)| {
            let is_test = is_test_mode(key)
                && (switch(bare(value)).is_some() || key_of(key).is_some() && letters(key).len() > 4);
            is_test || key_of(key).is_some() && (!is_among_names || letters(key).len() > 7)
        };
        ends.map(|at| line.split_at(at)).filter(is_key).last()
    };
    marked.filter(|(key, _)| key_of(key).is_some()).or_else(unmarked).or(marked)
}

/// Whether `key` is test mode's, or a slip of the fingers away from it.
fn is_test_mode(key: &str) -> bool {
    let word: String = letters(key).chars().take(20).collect();
    key_of(key) == Some(SettingName::TestMode) || strsim::osa_distance(&word, "testmode") <= 2
}

/// The names on a line. Under `names:`, a line with one comma is one name: `Family, Given`.
fn names(value: &str, is_list: bool) -> impl Iterator<Item = &str> {
    let is_list = is_list || value.matches(',').count() > 1 || value.ends_with(',');
    let separator = if value.contains(';') || !is_list { ';' } else { ',' };
    let mut is_quoted = false;
    let pieces = value.trim_start_matches('[').trim_end_matches(']').split(move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    pieces.map(|name| bare(without_bullet(trim(name)))).filter(|name| !name.is_empty())
}

fn without_bullet(name: &str) -> &str {
    let numbered = name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    numbered
        .filter(|rest| rest.starts_with(char::is_whitespace))
        .or(name.strip_prefix(['-', '*', '•', '–']))
        .unwrap_or(name)
}

fn is_file_name(value: &str) -> bool {
    [".csv", ".txt", ".tsv", ".xlsx", ".xls", ".ods"].iter().any(|end| value.to_lowercase().ends_with(end))
}

/// The settings in the order of their lines, and the faults with their lines.
pub fn read(text: &str) -> (Vec<Setting>, Vec<(usize, Message)>) {
    let mut settings = Vec::new();
    let mut faults = Vec::new();
    // While lines without a key are names: whether the `names` line itself began a list.
    let mut names_list = None;
    for (content, line) in lines(text).map(trim).zip(1..) {
        if content.is_empty() || content.starts_with(['#', ';']) || content.starts_with("//") {
            continue;
        }
        if let Some(section) = content.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            names_list = (key_of(section) == Some(SettingName::Name)).then_some(false);
            continue;
        }
        let mut set = |key, value: &str| settings.push(Setting { line, key, value: value.to_owned() });
        let Some((written, value)) = split(content, names_list.is_some()) else {
            match names_list {
                Some(is_list) => names(bare(content), is_list).for_each(|name| set(SettingName::Name, name)),
                None => faults.push((line, msg!(lab::NO_SUCH_SETTING, excerpt(content)))),
            }
            continue;
        };
        let value = bare(value);
        match key_of(written) {
            Some(SettingName::Name) if is_file_name(value) => set(SettingName::ClassList, value),
            Some(SettingName::Name) => {
                names(value, true).for_each(|name| set(SettingName::Name, name));
                names_list = Some(value.contains(',') && !value.contains(';'));
                continue;
            }
            Some(SettingName::TestMode) => set(SettingName::TestMode, value),
            Some(_) if value.is_empty() => {}
            Some(key) => set(key, value),
            // The line that makes a level an exercise.
            None if letters(written) == "coach" => set(
                SettingName::TestMode,
                switch(value).map_or(value, |is_on| if is_on { "off" } else { "on" }),
            ),
            None => {
                if is_test_mode(written) {
                    set(SettingName::TestMode, value);
                }
                faults.push((
                    line,
                    msg!(lab::NO_SUCH_SETTING, excerpt(trim(written).trim_end_matches([':', '=', ' ']))),
                ));
                continue;
            }
        }
        names_list = None;
    }
    (settings, faults)
}
