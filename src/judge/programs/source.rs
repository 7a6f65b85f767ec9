//! What a glance at a source file tells: whether a program starts there, and what else it needs.

use super::languages::{Entry, Language, PYTHON};
use crate::host::Storage;
use crate::store::files::{self, name_of};
use crate::text::Message;
use std::path::Path;

const LARGEST: usize = 4 << 20;

pub struct Source {
    pub language: &'static Language,
    pub text: String,
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found.eq_ignore_ascii_case(word))
}

/// Whether a call stands outside all braces, as C# allows in place of `Main`.
fn has_top_level_call(tokens: &[&str]) -> bool {
    let mut depth = 0;
    tokens.windows(2).any(|pair| {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        depth == 0 && pair == [")", ";"]
    }) && !tokens.contains(&"namespace")
}

impl Source {
    pub fn read(storage: &dyn Storage, path: &Path, language: &'static Language) -> Result<Source, Message> {
        let text = files::read_plain_file(storage, path, LARGEST)
            .map_err(|error| files::in_file(Path::new(&name_of(path)), error))?;
        let before_end_mark = text.split('\x1a').next().unwrap_or_default();
        Ok(Source { language, text: before_end_mark.replace("\r\n", "\n").replace('\r', "\n") })
    }

    pub fn python(code: &str) -> Source {
        Source { language: PYTHON, text: code.to_owned() }
    }

    pub fn is_python(&self) -> bool {
        std::ptr::eq(self.language, PYTHON)
    }

    pub fn tokens(&self) -> Vec<&str> {
        self.language.syntax.tokens(&self.text)
    }

    /// Whether a program can start here, as far as this file alone shows.
    pub fn may_be_entry(&self) -> bool {
        match self.language.entry {
            Entry::Has(mark) => self.tokens().windows(mark.len()).any(|window| window == mark),
            Entry::MainOrStatements => {
                let tokens = self.tokens();
                tokens.windows(2).any(|pair| pair == ["Main", "("]) || has_top_level_call(&tokens)
            }
            Entry::Lacks(words) => !words.iter().all(|word| has_word(&self.text, word)),
            Entry::NotImported => !self.text.trim().is_empty(),
        }
    }

    /// Whether it seems to need the module, header or class whose file has this stem.
    pub fn refers_to(&self, stem: &str) -> bool {
        match self.language.entry {
            Entry::NotImported => self.text.lines().map(str::trim_start).any(|line| {
                let code = line.split('#').next().unwrap_or_default();
                match code.strip_prefix("from ").and_then(|rest| rest.split_once(" import ")) {
                    Some((module, names)) => has_word(module, stem) || module == "." && has_word(names, stem),
                    None => code.starts_with("import ") && has_word(code, stem),
                }
            }),
            _ => has_word(&self.text, stem) || self.text.contains(&format!("\"{stem}.")),
        }
    }

    pub fn uses_window(&self) -> bool {
        let words = self.language.window_words;
        !words.is_empty()
            && self.tokens().iter().any(|token| words.iter().any(|word| word.eq_ignore_ascii_case(token)))
    }

    /// Whether it takes in the whole text of that file, which is then not compiled by itself.
    pub fn includes(&self, file_name: &str) -> bool {
        self.text.lines().any(|line| {
            line.trim_start().starts_with("#include")
                && line.split(['"', '/']).skip(1).any(|part| part == file_name)
        })
    }

    /// The text with no line that tells Python its encoding, which would be untrue of a copy in UTF-8.
    pub fn without_declared_encoding(&self) -> String {
        let is_declaration =
            |line: &str| line.starts_with('#') && (line.contains("coding:") || line.contains("coding="));
        let lines = self.text.split_inclusive('\n').enumerate();
        lines.map(|(index, line)| if index < 2 && is_declaration(line) { "\n" } else { line }).collect()
    }

    pub fn java_names(&self) -> JavaNames {
        let tokens = self.tokens();
        let mut names = JavaNames::default();
        let mut package = String::new();
        let mut is_public = false;
        // The class that each open brace begins, if it begins one.
        let mut open = Vec::new();
        let mut declared = None;
        for (at, &token) in tokens.iter().enumerate() {
            let rest = &tokens[at + 1..];
            match token {
                "package" if at == 0 => {
                    package = rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
                }
                "public" => is_public = open.is_empty(),
                "class" | "interface" | "enum" | "record" if matches!(rest, [name, ..] if name.starts_with(char::is_alphabetic)) =>
                {
                    declared = Some(rest[0]);
                    if std::mem::take(&mut is_public) {
                        names.public_class.get_or_insert_with(|| rest[0].to_owned());
                    }
                }
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "void" if rest.starts_with(&["main", "("]) && open.iter().any(Option::is_some) => {
                    let classes: Vec<&str> = open.iter().flatten().copied().collect();
                    names.main_class.get_or_insert_with(|| package.clone() + &classes.join("$"));
                }
                _ => {}
            }
        }
        names
    }
}

#[derive(Default)]
pub struct JavaNames {
    pub public_class: Option<String>,
    /// With its package, as `java` wants it.
    pub main_class: Option<String>,
}
