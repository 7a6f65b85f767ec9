//! One file's translations, packed into one table and one text.

use super::plural::PluralRule;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Stands between an entry's plural forms. No wording contains it.
const SEPARATOR: char = '\0';

/// An [`entry_id`], and the bytes at which its wording starts and ends.
pub type PackedEntry = (u64, u32, u32);

#[derive(Clone, Copy, Debug)]
pub struct Catalogue {
    pub code: &'static str,
    pub is_built_in: bool,
    pub plural_rule: PluralRule<'static>,
    /// Sorted.
    pub entries: &'static [PackedEntry],
    pub wordings: Wordings,
}

#[derive(Clone, Copy, Debug)]
pub enum Wordings {
    Loaded(&'static str),
    /// Compressed in the program, and inflated when the language is first used.
    BuiltIn(&'static LazyLock<String>),
}

/// The build script has compressed the text, so a fault in it is a fault of the build.
pub fn inflate(deflated: &[u8]) -> String {
    let mut bytes = miniz_oxide::inflate::decompress_to_vec(deflated).expect("deflated wordings");
    bytes.shrink_to_fit();
    String::from_utf8(bytes).expect("wordings in UTF-8")
}

impl Catalogue {
    /// The form that goes with `count`, or the first if there is no count.
    pub fn get(&self, id: u64, count: Option<u64>) -> Option<&'static str> {
        let (_, start, end) = self.entries[self.entries.binary_search_by_key(&id, |entry| entry.0).ok()?];
        let form = count.map_or(Some(0), |count| self.plural_rule.form(count))?;
        let wordings: &'static str = match self.wordings {
            Wordings::Loaded(text) => text,
            Wordings::BuiltIn(text) => text,
        };
        wordings[start as usize..end as usize].split(SEPARATOR).nth(form)
    }
}

/// A catalogue's `entries` and `wordings`, from the forms of each id.
pub fn pack(translations: &BTreeMap<u64, Vec<String>>) -> (Vec<PackedEntry>, String) {
    let mut entries = Vec::new();
    let mut wordings = String::new();
    for (&id, forms) in translations {
        let start = wordings.len() as u32;
        wordings += &forms.join(&SEPARATOR.to_string());
        entries.push((id, start, wordings.len() as u32));
    }
    (entries, wordings)
}

/// A hash of `msgctxt` and `msgid`, so that a translation lapses when its English changes.
pub const fn entry_id(context: &str, english: &str) -> u64 {
    const fn mix(mut hash: u64, mut bytes: &[u8]) -> u64 {
        while let [byte, rest @ ..] = bytes {
            hash = (hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
            bytes = rest;
        }
        hash
    }
    mix(mix(context.len() as u64, context.as_bytes()), english.as_bytes())
}
