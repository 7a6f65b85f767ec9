//! Compiles `locales/*.po` into static catalogues.

use crate::catalogue::{entry_id, pack};
use crate::plural::PluralRule;
use crate::{BuildResult, deflate, files_in, po};
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Source for a slice of `Catalogue`, by code. The tests check the entries against the phrases.
pub fn catalogues(folder: &Path) -> BuildResult<String> {
    let mut source = String::from("&[\n");
    for (name, path) in files_in(folder)? {
        let Some(code) = name.strip_suffix(".po") else { continue };
        let file = po::parse(&fs::read_to_string(path)?);
        if let Some((line, error)) = file.errors.first() {
            return Err(format!("locales/{name}, line {line}: syntax error: {error:?}").into());
        }
        let rule = file.header("Plural-Forms").and_then(|(_, rule)| PluralRule::parse(rule));
        let rule = rule.ok_or_else(|| format!("locales/{name} has no sound Plural-Forms"))?;
        let translations = file.entries.iter().filter(|entry| entry.is_translated()).map(|entry| {
            (
                entry_id(&entry.context, &entry.english),
                entry.forms.iter().map(|(_, form)| form.clone()).collect(),
            )
        });
        let (entries, wordings) = pack(&translations.collect());
        let wordings = format!(
            "{{ use super::gettext::catalogue::{{Wordings, inflate}}; use std::sync::LazyLock; \
             static TEXT: LazyLock<String> = LazyLock::new(|| inflate(b\"{}\")); Wordings::BuiltIn(&TEXT) }}",
            deflate(wordings.as_bytes()).escape_ascii()
        );
        writeln!(
            source,
            "Catalogue {{ code: {code:?}, is_built_in: true, plural_rule: super::gettext::plural::{rule:?}, \
             entries: &{entries:?}, wordings: {wordings} }},"
        )?;
    }
    Ok(source + "]\n")
}
