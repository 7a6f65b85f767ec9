//! Phrases, their arguments, and putting the two together.

use super::Lang;
use std::fmt;

/// Where a phrase is shown, and so how long it may be. The tests hold every wording to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// The name on a tab.
    Tab,
    /// Half a row of the side panel, beside an icon.
    Button,
    /// One row of a menu, or a heading.
    Label,
    /// The coach's single line.
    Coach,
    /// The two lines of the status bar.
    Status,
    /// Wrapped over a page, or printed on a terminal.
    Page,
}

impl Space {
    pub fn characters(self) -> usize {
        match self {
            Space::Tab => 10,
            Space::Button => 15,
            Space::Label => 32,
            Space::Coach => 58,
            Space::Status => 140,
            Space::Page => 700,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub space: Space,
    pub wordings: [&'static str; 4],
}

impl Phrase {
    /// The wording as it stands: for phrases without arguments.
    pub fn get(&self, lang: Lang) -> &'static str {
        self.wordings[lang as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    phrase: &'static Phrase,
    args: Vec<Arg>,
}

impl Message {
    pub fn new(phrase: &'static Phrase, args: Vec<Arg>) -> Self {
        Message { phrase, args }
    }

    /// Whether this message, or one that it wraps, is `phrase`.
    pub fn says(&self, phrase: &Phrase) -> bool {
        let wraps = |arg: &Arg| matches!(arg, Arg::Message(inner) if inner.says(phrase));
        self.phrase == phrase || self.args.iter().any(wraps)
    }

    /// Without the message that says where it happened, if it is wrapped in one.
    pub fn into_cause(self) -> Message {
        match self.args.last() {
            Some(Arg::Message(cause)) => cause.clone(),
            _ => self,
        }
    }

    pub fn render(&self, lang: Lang) -> String {
        let mut pieces = self.phrase.get(lang).split('{');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (slot, rest) = piece.split_once('}').unwrap_or(("", piece));
            let (index, forms) = slot.split_once(':').unwrap_or((slot, ""));
            match index.parse().ok().and_then(|index: usize| self.args.get(index)) {
                Some(Arg::Number(number)) if forms.is_empty() => out += &number.to_string(),
                Some(Arg::Number(number)) => {
                    out += forms.split('|').nth(lang.plural_form(*number)).unwrap_or(forms);
                }
                Some(Arg::Text(text)) => out += text,
                Some(Arg::Message(message)) => out += &message.render(lang),
                None => out.push('?'),
            }
            out += rest;
        }
        out
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Lang::English))
    }
}

impl From<&'static Phrase> for Message {
    fn from(phrase: &'static Phrase) -> Self {
        Message::new(phrase, Vec::new())
    }
}

macro_rules! arg_from {
    ($($source:ty => |$value:ident| $arg:expr,)*) => {
        $(impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        })*
    };
}

arg_from! {
    u32 => |number| Arg::Number(number.into()),
    u64 => |number| Arg::Number(number),
    usize => |number| Arg::Number(number as u64),
    &str => |text| Arg::Text(text.to_owned()),
    String => |text| Arg::Text(text),
    Message => |message| Arg::Message(message),
    &'static Phrase => |phrase| Arg::Message(phrase.into()),
}

impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, s: S) -> Result<S::Ok, S::Error> {
        (self.phrase.key, self.phrase.wordings[0], &self.args).serialize(s)
    }
}
impl<'de> serde::Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(d: D) -> Result<Self, D::Error> {
        let (key, english, args): (String, String, Vec<Arg>) = serde::Deserialize::deserialize(d)?;
        let phrase = super::all_phrases()
            .find(|p| p.key == key && p.wordings[0] == english)
            .ok_or_else(|| serde::de::Error::custom("unknown phrase"))?;
        Ok(Message { phrase, args })
    }
}
