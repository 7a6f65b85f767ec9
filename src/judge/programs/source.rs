//! What a glance at a source file tells: whether a program starts there, and what else it needs.

use super::languages::{Entry, Language};

pub struct Source {
    pub language: &'static Language,
    pub text: String,
}

/// The words and signs of code in the manner of C, without its comments, strings and characters.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let past =
            |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
        let length = if rest.starts_with("//") {
            past(2, "\n")
        } else if rest.starts_with("/*") {
            past(2, "*/")
        } else if rest.starts_with("\"\"\"") {
            past(3, "\"\"\"")
        } else if let Some(length) = quoted_length(rest, first) {
            length
        } else {
            let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
            tokens.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the string or character that `text` begins with, if that ends on the same line.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    // A lone apostrophe, as in a lifetime of Rust, opens nothing.
    let longest = match quote {
        '"' => 1 << 12,
        '\'' => 8,
        _ => return None,
    };
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1).take(longest).take_while(|&(_, c)| c != '\n') {
        if c == quote && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found.eq_ignore_ascii_case(word))
}

impl Source {
    /// Whether a program can start here, as far as this file alone shows.
    pub fn may_be_entry(&self) -> bool {
        match self.language.entry {
            Entry::Has(mark) => tokens(&self.text).windows(mark.len()).any(|window| window == mark),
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
            && tokens(&self.text)
                .iter()
                .any(|token| words.iter().any(|word| word.eq_ignore_ascii_case(token)))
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
        let tokens = tokens(&self.text);
        let (mut names, mut package, mut is_public) = (JavaNames::default(), String::new(), false);
        // The class that each open brace begins, if it begins one.
        let (mut open, mut declared) = (Vec::new(), None);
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
