//! Checks a dropped-in `.po` file against the phrases, and keeps the entries that are sound.

use super::decoding::decode;
use super::gettext::catalogue::{Catalogue, Wordings, pack};
use super::gettext::plural::PluralRule;
use super::gettext::po::{self, Entry, Po, SyntaxError};
use super::index::all_phrases;
use super::message::Message;
use super::phrase::Phrase;
use super::{files, input, locale_files};
use std::collections::BTreeMap;

/// How many of a file's faults are named. The rest are counted.
const NAMED_FAULTS: usize = 10;

#[derive(Default)]
pub struct TranslationFile {
    po: Po,
    /// Each with its line, or with 0 if it is about the whole file.
    faults: Vec<(usize, Message)>,
}

impl TranslationFile {
    pub const LIMIT: usize = 4 << 20;

    pub fn read(bytes: &[u8]) -> TranslationFile {
        let refused = |fault| TranslationFile { faults: vec![(0, fault)], ..Default::default() };
        if bytes.len() > Self::LIMIT {
            return refused(Message::new(files::TOO_LARGE, vec![(Self::LIMIT >> 20).into()]));
        }
        let source = decode(bytes.to_vec());
        if source.contains('\0') {
            return refused(input::NOT_TEXT.into());
        }
        TranslationFile { po: po::parse(&source), faults: Vec::new() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.po.header(name).map(|(_, value)| value)
    }

    /// A file with no plural rule takes `earlier_rule`, or else that of English.
    pub fn into_catalogue(
        self,
        code: &str,
        earlier_rule: Option<PluralRule<'static>>,
    ) -> (Catalogue, Vec<Message>) {
        let TranslationFile { po, mut faults } = self;
        // gettext's templates have a blank to fill in.
        let rule = match po.header("Plural-Forms").filter(|(_, rule)| !rule.contains("INTEGER")) {
            Some((line, rule)) => PluralRule::parse(String::leak(rule.to_owned())).or_else(|| {
                faults.push((line, locale_files::BAD_PLURAL_RULE.into()));
                None
            }),
            None => earlier_rule.or(Some(PluralRule::ENGLISH)),
        };
        let mut phrases: Vec<&Phrase> = all_phrases().collect();
        phrases.sort_by_key(|phrase| phrase.english);
        let mut by_key = BTreeMap::new();
        let mut by_english = BTreeMap::new();
        for entry in po.entries.iter().filter(|entry| entry.is_translated()) {
            // Copying from a web page turns spaces into no-break ones.
            let english = entry.english.replace('\u{a0}', " ");
            let alike = &phrases[phrases.partition_point(|phrase| phrase.english < &*english)..];
            let alike = &alike[..alike.partition_point(|phrase| phrase.english == english)];
            let (meant, found) = match alike.iter().position(|phrase| phrase.key == entry.context) {
                Some(index) => (&alike[index..=index], &mut by_key),
                None => (alike, &mut by_english),
            };
            if meant.is_empty() {
                faults.push((entry.line, locale_files::UNKNOWN_TEXT.into()));
            }
            for phrase in meant {
                let Some(needed) = phrase.plural.map_or(Some(1), |_| Some(rule?.forms)) else { continue };
                match checked_forms(entry, phrase, needed) {
                    Ok(forms) => _ = found.insert(phrase.id(), forms),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        by_english.append(&mut by_key);
        let (entries, wordings) = pack(&by_english);
        let catalogue = Catalogue {
            code: String::leak(code.to_owned()),
            is_built_in: false,
            plural_rule: rule.unwrap_or(PluralRule::ENGLISH),
            entries: entries.leak(),
            wordings: Wordings::Loaded(wordings.leak()),
        };
        let unnamed = po.errors.len().saturating_sub(NAMED_FAULTS);
        faults
            .extend(po.errors.iter().take(NAMED_FAULTS).map(|&(line, error)| (line, explain(error).into())));
        (catalogue, report(faults, unnamed))
    }
}

fn explain(error: SyntaxError) -> &'static Phrase {
    match error {
        SyntaxError::Quotes => locale_files::BAD_QUOTES,
        SyntaxError::Escape => locale_files::BAD_ESCAPE,
        SyntaxError::OutOfPlace => locale_files::OUT_OF_PLACE,
        SyntaxError::NoTranslation => locale_files::UNFINISHED,
    }
}

/// The first faults in the order of their lines, and how many more there are.
fn report(mut faults: Vec<(usize, Message)>, already_unnamed: usize) -> Vec<Message> {
    faults.sort_by_key(|&(line, _)| line);
    faults.dedup();
    let unnamed = already_unnamed + faults.len().saturating_sub(NAMED_FAULTS);
    let locate = |(line, fault): (usize, Message)| match line {
        0 => fault,
        _ => Message::new(input::AT_LINE, vec![line.into(), fault.into()]),
    };
    let more = (unnamed > 0).then(|| Message::new(locale_files::MORE_FAULTS, vec![unnamed.into()]));
    faults.into_iter().take(NAMED_FAULTS).map(locate).chain(more).collect()
}

fn checked_forms(entry: &Entry, phrase: &Phrase, needed: usize) -> Result<Vec<String>, (usize, Message)> {
    let filled = || entry.forms.iter().filter(|(_, form)| !form.trim().is_empty());
    if filled().count() != needed {
        let line = entry.forms.first().map_or(entry.line, |&(line, _)| line);
        return Err((
            line,
            Message::new(locale_files::FORM_COUNT, vec![needed.into(), filled().count().into()]),
        ));
    }
    let check = |(line, form): &(usize, String)| match fault_in(form, phrase) {
        Some(fault) => Err((*line, fault)),
        None => Ok(tidy(form, phrase)),
    };
    filled().map(check).collect()
}

fn fault_in(form: &str, phrase: &Phrase) -> Option<Message> {
    let english = phrase.plural.map_or(phrase.english, |(_, plural)| plural);
    // A form may spell its number out: "one move".
    let count = phrase.plural.map(|(index, _)| format!("{{{index}}}"));
    let about = |phrase, placeholder: &str| {
        Message::new(phrase, vec![placeholder.replace(char::is_control, " ").into()])
    };
    if form.contains(char::REPLACEMENT_CHARACTER) {
        Some(locale_files::DAMAGED_LETTER.into())
    } else if let Some(extra) =
        placeholders(form).find(|found| !placeholders(english).any(|own| own == *found))
    {
        Some(about(locale_files::UNKNOWN_PLACEHOLDER, extra))
    } else {
        let missing = placeholders(english).find(|&own| !form.contains(own) && Some(own) != count.as_deref());
        missing.map(|missing| about(locale_files::MISSING_PLACEHOLDER, missing))
    }
}

/// From each `{` to its `}`, or as far as a mistyped placeholder is likely to go.
fn placeholders(wording: &str) -> impl Iterator<Item = &str> {
    wording.match_indices('{').map(|(start, _)| {
        let rest = &wording[start..];
        let end = rest.char_indices().find(|&(at, c)| c == '}' || at >= 12);
        end.map_or(rest, |(at, c)| &rest[..at + c.len_utf8()])
    })
}

/// Without control characters, which a terminal would obey, and ending its line as the English does.
fn tidy(form: &str, phrase: &Phrase) -> String {
    let ending = if phrase.english.ends_with('\n') { "\n" } else { "" };
    form.trim_matches(['\r', '\n']).replace(|c: char| c.is_control() && c != '\n', " ") + ending
}
