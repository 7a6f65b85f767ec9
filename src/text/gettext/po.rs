//! The syntax of `.po` files. An error costs only the entry that it is in.
//!
//! The crates for this stop at the first error, or do not tell on which line an entry stands.

use std::mem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Quotes,
    Escape,
    OutOfPlace,
    /// The entry has no `msgstr`.
    NoTranslation,
}

/// Lines are counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The line of its `msgid`.
    pub line: usize,
    pub context: String,
    pub english: String,
    pub english_plural: String,
    /// Each `msgstr`, with the line that it begins on.
    pub forms: Vec<(usize, String)>,
    pub is_fuzzy: bool,
}

impl Entry {
    /// As in gettext, a fuzzy entry is a guess that nobody has confirmed, and does not count.
    pub fn is_translated(&self) -> bool {
        !self.is_fuzzy && self.forms.iter().any(|(_, form)| !form.trim().is_empty())
    }
}

#[derive(Debug, Default)]
pub struct Po {
    /// The pieces of the header's `msgstr`, joined, and the line of each field in it.
    header: (String, Vec<usize>),
    pub entries: Vec<Entry>,
    pub errors: Vec<(usize, SyntaxError)>,
}

impl Po {
    /// The line and the value of a field of the header.
    pub fn header(&self, name: &str) -> Option<(usize, &str)> {
        let (fields, lines) = &self.header;
        fields.split('\n').zip(lines).find_map(|(field, &line)| {
            let (key, value) = field.split_once(':')?;
            key.trim().eq_ignore_ascii_case(name).then(|| (line, value.trim()))
        })
    }
}

/// The parts of an entry, in the order that they must have.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    Nothing,
    Context,
    English,
    EnglishPlural,
    Form,
}

#[derive(Default)]
struct Parser {
    po: Po,
    open: OpenEntry,
    /// A fuzzy flag stands before the entry that it is about.
    is_next_fuzzy: bool,
}

#[derive(Default)]
struct OpenEntry {
    entry: Entry,
    part: Part,
    is_broken: bool,
    /// The line on which each `\n`-ended piece of the `msgstr` begins.
    field_lines: Vec<usize>,
}

pub fn parse(text: &str) -> Po {
    let mut parser = Parser::default();
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (line, number) in lines.zip(1..) {
        // Joining files leaves a byte order mark inside, and DOS editors mark the end.
        let line = line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}\x1a".contains(c));
        if let Err(error) = parser.read_line(line, number)
            && !mem::replace(&mut parser.open.is_broken, true)
        {
            parser.po.errors.push((number, error));
        }
    }
    parser.close_entry();
    parser.po
}

impl Parser {
    fn read_line(&mut self, line: &str, number: usize) -> Result<(), SyntaxError> {
        if let Some(flags) = line.strip_prefix("#,") {
            self.is_next_fuzzy |= flags.split(',').any(|flag| flag.trim() == "fuzzy");
        } else if line.starts_with("#~") {
            // The flag was this obsolete entry's.
            self.is_next_fuzzy = false;
        } else if line.is_empty() {
            // Stray words after a gap are no fault of the finished entry above them.
            if self.open.part == Part::Form {
                self.close_entry();
            }
        } else if !line.starts_with('#') {
            let length = line.find(|c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c));
            let (keyword, quoted) = line.split_at(length.unwrap_or(line.len()));
            if !keyword.is_empty() {
                self.begin_part(keyword, number)?;
            }
            self.append(&unquote(quoted)?, number)?;
        }
        Ok(())
    }

    fn begin_part(&mut self, keyword: &str, number: usize) -> Result<(), SyntaxError> {
        let next_form = self.open.entry.forms.len();
        let index = keyword.strip_prefix("msgstr[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        let part = match keyword {
            "msgctxt" => Part::Context,
            "msgid" => Part::English,
            "msgid_plural" if self.open.part == Part::English => Part::EnglishPlural,
            "msgstr" if self.open.part >= Part::English && next_form == 0 => Part::Form,
            _ if self.open.part >= Part::English && index == Some(next_form) => Part::Form,
            _ => return Err(SyntaxError::OutOfPlace),
        };
        if part == Part::Context || part == Part::English && self.open.part != Part::Context {
            self.close_entry();
            self.open.entry.is_fuzzy = mem::take(&mut self.is_next_fuzzy);
        }
        match part {
            Part::Context | Part::English => self.open.entry.line = number,
            Part::Form => self.open.entry.forms.push((number, String::new())),
            _ => {}
        }
        self.open.part = part;
        Ok(())
    }

    fn append(&mut self, piece: &str, number: usize) -> Result<(), SyntaxError> {
        let OpenEntry { entry, part, field_lines, .. } = &mut self.open;
        match (part, entry.forms.last_mut()) {
            (Part::Context, _) => entry.context += piece,
            (Part::English, _) => entry.english += piece,
            (Part::EnglishPlural, _) => entry.english_plural += piece,
            (Part::Form, Some((_, form))) => {
                for field in piece.split_inclusive('\n') {
                    field_lines.extend((form.is_empty() || form.ends_with('\n')).then_some(number));
                    *form += field;
                }
            }
            _ => return Err(SyntaxError::OutOfPlace),
        }
        Ok(())
    }

    fn close_entry(&mut self) {
        let OpenEntry { mut entry, part, is_broken, field_lines } = mem::take(&mut self.open);
        match part {
            // The sound lines of a broken header still count: many entries depend on them.
            Part::Form if entry.english.is_empty() && entry.context.is_empty() => {
                if self.po.header.0.is_empty() {
                    self.po.header = (entry.forms.swap_remove(0).1, field_lines);
                }
            }
            Part::Nothing => {}
            _ if is_broken => {}
            Part::Form => self.po.entries.push(entry),
            _ => self.po.errors.push((entry.line, SyntaxError::NoTranslation)),
        }
    }
}

/// The text of the strings on one line, which a comment may follow.
fn unquote(quoted: &str) -> Result<String, SyntaxError> {
    let mut text = String::new();
    let mut rest = quoted.trim_start();
    loop {
        let mut chars = rest.strip_prefix('"').ok_or(SyntaxError::Quotes)?.chars();
        loop {
            text.push(match chars.next().ok_or(SyntaxError::Quotes)? {
                '"' => break,
                '\\' => match chars.next() {
                    Some('n') => '\n',
                    Some('t') => '\t',
                    Some('r') => continue,
                    Some(c @ ('"' | '\\')) => c,
                    _ => return Err(SyntaxError::Escape),
                },
                c => c,
            });
        }
        rest = chars.as_str().trim_start();
        if rest.is_empty() || rest.starts_with('#') {
            return Ok(text);
        }
    }
}
