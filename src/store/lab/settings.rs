//! Finding the lab's files, and what they set together.

use super::folder;
use super::folder::SettingFault;
use super::reader::{self, Setting, SettingName};
use crate::game::records::Player;
use crate::host::Host;
use crate::msg;
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::excerpt;
use crate::store::class::{ReadClass, column_index, told_apart};
use crate::store::{files, plain_words, tidy};
use crate::text::{Lang, Languages, Message, class, lab};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub const FILE_NAME: &str = "quadrille-lab.txt";
/// Notepad adds `.txt` unasked. Asking for each spelling is quicker than listing `/usr/bin`.
const SPELLINGS: [&str; 5] =
    [FILE_NAME, "quadrille-lab.txt.txt", "quadrille-lab", "Quadrille-lab.txt", "QUADRILLE-LAB.TXT"];
const FILE_LIMIT: usize = 1 << 20;
/// A file of another kind would have a fault on every line.
const FAULT_LIMIT: usize = 5;

/// The default is a computer with no such file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lab {
    /// What every start begins in, unless the command line names another.
    pub language: Option<Lang>,
    pub names: Vec<Player>,
    /// There are names, or a class list that could not be read. Either way the last player must not resume.
    pub asks_for_name: bool,
    /// Where the named players' games and records are kept.
    pub data_folder: Option<PathBuf>,
    /// Where homework is handed in. It may be out of reach.
    pub hand_in_folder: Option<PathBuf>,
    /// Where compilers and interpreters are looked for first.
    pub tools_folder: Option<PathBuf>,
    /// No coach at all, whatever the level or the player's settings say.
    pub is_test_mode: bool,
    /// The files that were found, the one that goes first in front.
    pub files: Vec<PathBuf>,
    /// What is wrong in them. Each names its file, and its line if it has one.
    pub faults: Vec<Message>,
    /// What the class lists have besides pupils.
    pub notes: Vec<Message>,
}

impl Lab {
    /// Each setting comes from the first file that has it, and the one beside the program is first.
    /// Any file can turn test mode on, so that a copy of the program with its own file gains nothing.
    pub fn load(host: &dyn Host, languages: &Languages) -> Lab {
        let storage = host.storage();
        let mut lab = Lab::default();
        for folder in Lab::folders(host).filter(|path| storage.is_folder(path)) {
            let found = SPELLINGS.iter().map(|name| folder.join(name)).find(|path| storage.may_exist(path));
            let Some(path) = found.filter(|path| !lab.files.contains(path)) else { continue };
            let other = match Lab::read_file(&path, host, languages) {
                Ok(other) => other,
                Err(cause) => {
                    let fault = files::in_file(&path, cause.then(lab::TEST_MODE_ASSUMED));
                    Lab { is_test_mode: true, faults: vec![fault], ..Lab::default() }
                }
            };
            lab.language = lab.language.or(other.language);
            lab.data_folder = lab.data_folder.or(other.data_folder);
            lab.hand_in_folder = lab.hand_in_folder.or(other.hand_in_folder);
            lab.tools_folder = lab.tools_folder.or(other.tools_folder);
            lab.is_test_mode |= other.is_test_mode;
            lab.asks_for_name |= other.asks_for_name;
            if lab.names.is_empty() {
                lab.names = other.names;
                lab.notes = other.notes;
            }
            lab.faults.extend(other.faults);
            lab.files.push(path);
        }
        lab
    }

    /// The listed player of that name, unless it could be a namesake who was given a number.
    pub fn listed(&self, name: &str) -> Option<&Player> {
        let find = |name: &str| {
            let named = Player::named(name);
            let words = plain_words(named.name());
            let found: Vec<_> =
                self.names.iter().filter(|player| plain_words(player.name()) == words).collect();
            let only = if found.len() == 1 { Some(found[0]) } else { None };
            self.names.iter().find(|player| **player == named).or(only)
        };
        if find(&format!("{name} 2")).is_none() { find(name) } else { None }
    }

    /// Where files are looked for, in order.
    pub fn folders(host: &dyn Host) -> impl Iterator<Item = &PathBuf> {
        host.folders().program.iter().chain(&host.folders().system)
    }

    pub fn read_file(path: &Path, host: &dyn Host, languages: &Languages) -> Result<Lab, Message> {
        Ok(Lab::read(&files::read_plain_file(host.storage(), path, FILE_LIMIT)?, path, host, languages))
    }

    /// The settings in the `text` of the file at `path`. A mistake costs only its own line.
    pub fn read(text: &str, path: &Path, host: &dyn Host, languages: &Languages) -> Lab {
        let (settings, mut faults) = reader::read(text);
        let beside = path.parent().unwrap_or(Path::new(""));
        let of = |key| settings.iter().filter(move |setting| setting.key == key);
        let mut lab = Lab::default();
        for Setting { line, value, .. } in of(SettingName::TestMode) {
            let is_on = reader::switch(value).unwrap_or_else(|| {
                faults.push((*line, msg!(lab::NOT_A_SWITCH, excerpt(value)).then(lab::TEST_MODE_ASSUMED)));
                true
            });
            lab.is_test_mode |= is_on;
        }
        if lab.is_test_mode {
            let overruled =
                of(SettingName::TestMode).filter(|setting| reader::switch(&setting.value) == Some(false));
            faults.extend(overruled.map(|off| (off.line, msg!(lab::REPEATED).then(lab::TEST_MODE_ASSUMED))));
        }
        lab.language =
            first_usable(of(SettingName::Language), &mut faults, &|value| Ok(language(value, languages)?));
        let place = |value: &str| folder::resolve(value, beside, host);
        lab.data_folder = first_usable(of(SettingName::DataFolder), &mut faults, &place);
        lab.hand_in_folder = first_usable(of(SettingName::HandInFolder), &mut faults, &place);
        lab.tools_folder = first_usable(of(SettingName::ToolsFolder), &mut faults, &place);
        let mut seen = BTreeSet::new();
        for Setting { line, value, .. } in of(SettingName::Name) {
            let player = Player::named(&tidy(value));
            if !seen.insert(player.name().to_lowercase()) {
                faults.push((*line, msg!(lab::SAME_NAME, player.name())));
            } else if !player.is_guest() {
                lab.names.push(player);
            }
        }
        let columns = first_usable(of(SettingName::Columns), &mut faults, &|value| Ok(columns(value)?))
            .unwrap_or_default();
        for Setting { line, value, .. } in of(SettingName::ClassList) {
            let read = |path: PathBuf| {
                let list = host.run_now(ReadClass { path: path.clone(), columns: columns.clone() })?;
                // A lesson goes on with the likeliest names.
                let doubt = list.doubt.clone().map(|doubt| doubt.then(class::NAME_THE_LABS_COLUMNS));
                lab.notes.extend(list.notes().into_iter().map(|note| files::in_file(&path, note)));
                Ok((list.class().map_err(|cause| files::in_file(&path, cause))?, doubt))
            };
            match place(value).and_then(read) {
                Ok((class, doubt)) => {
                    let players = players_of(&class.names());
                    lab.names.extend(players.filter(|player| seen.insert(player.name().to_lowercase())));
                    faults.extend(doubt.map(|doubt| (*line, doubt)));
                }
                Err(fault) => {
                    let has_usable_line = of(SettingName::ClassList).any(|other| place(&other.value).is_ok());
                    faults.extend(fault.cause(has_usable_line).map(|cause| (*line, cause)));
                }
            }
        }
        lab.asks_for_name = !lab.names.is_empty() || of(SettingName::ClassList).next().is_some();
        faults.sort_by_key(|(line, _)| *line);
        let located = faults.into_iter().map(|(line, cause)| files::in_file(path, at_line(line, cause)));
        Lab { faults: located.take(FAULT_LIMIT).collect(), ..lab }
    }
}

/// Pupils of one name are told apart, so that they do not share their games.
fn players_of(names: &[String]) -> impl Iterator<Item = Player> + use<> {
    let players = names.iter().map(|name| Player::named(name)).filter(|player| !player.is_guest());
    let names: Vec<_> = players.map(|player| player.name().to_owned()).collect();
    told_apart(&names, Player::NAME_LIMIT).into_iter().map(|name| Player::named(&name))
}

fn first_usable<'a, T: PartialEq>(
    settings: impl Iterator<Item = &'a Setting>,
    faults: &mut Vec<(usize, Message)>,
    understand: &dyn Fn(&str) -> Result<T, SettingFault>,
) -> Option<T> {
    let mut first = None;
    let mut own = Vec::new();
    for setting in settings {
        match understand(&setting.value) {
            Ok(value) if first.as_ref().is_none_or(|first| *first == value) => first = Some(value),
            Ok(_) => own.push((setting.line, msg!(lab::REPEATED).into())),
            Err(cause) => own.push((setting.line, cause)),
        }
    }
    faults.extend(
        own.into_iter()
            .filter_map(|(line, fault): (_, SettingFault)| Some((line, fault.cause(first.is_some())?))),
    );
    first
}

fn columns(value: &str) -> Result<Vec<usize>, Message> {
    let letters = value.split([',', ';', ' ']).filter(|letters| !letters.is_empty());
    letters.map(|letters| column_index(letters).ok_or_else(|| msg!(class::BAD_COLUMN))).collect()
}

/// By its code, by its own name, or by its English one.
fn language(value: &str, languages: &Languages) -> Result<Lang, Message> {
    let word = value.to_lowercase();
    let code = match &*word {
        "hungarian" => "hu",
        "slovak" | "slovakian" | "slovensky" | "slovencina" => "sk",
        "slovenian" | "slovene" | "slovensko" | "slovenscina" => "sl",
        code => code,
    };
    let named = || languages.iter().find(|lang| lang.own_name().to_lowercase() == word);
    languages.find(code).or_else(named).ok_or_else(|| {
        let codes: Vec<&str> = languages.iter().map(Lang::code).collect();
        msg!(lab::NO_SUCH_LANGUAGE, excerpt(value), codes.join(", "))
    })
}
