//! A phrase with its arguments, and putting the two together.

use super::index::all_phrases;
use super::joints;
use super::lang::Lang;
use super::phrase::Phrase;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
    /// The same words in several languages, each with its code. The first serves all other languages.
    Translated(Vec<(String, String)>),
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

    /// A name or a number, which is the same in every language.
    pub fn text(text: impl Into<Arg>) -> Self {
        Message::new(joints::VERBATIM, vec![text.into()])
    }

    /// Words that come with their translations, as a step's do. See [`Arg::Translated`].
    pub fn translated(wordings: Vec<(String, String)>) -> Self {
        Message::text(Arg::Translated(wordings))
    }

    /// `label: body`
    pub fn labelled(label: impl Into<Arg>, body: impl Into<Arg>) -> Self {
        Message::new(joints::LABELLED, vec![label.into(), body.into()])
    }

    /// This sentence, a space, and the next.
    pub fn then(self, next: impl Into<Arg>) -> Self {
        Message::new(joints::TWO_SENTENCES, vec![self.into(), next.into()])
    }

    /// This line, and the next under it.
    pub fn then_line(self, next: impl Into<Arg>) -> Self {
        Message::new(joints::TWO_LINES, vec![self.into(), next.into()])
    }

    /// The message that this one ends with, if this one is `phrase`.
    pub fn wrapped_by(&self, phrase: &Phrase) -> Option<&Message> {
        match self.args.last() {
            Some(Arg::Message(inner)) if self.phrase == phrase => Some(inner),
            _ => None,
        }
    }

    pub fn render(&self, lang: Lang) -> String {
        let count = match self.phrase.plural.and_then(|(index, _)| self.args.get(usize::from(index))) {
            Some(Arg::Number(count)) => Some(*count),
            _ => None,
        };
        let mut pieces = self.phrase.for_count(lang, count).split('{');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (index, rest) = piece.split_once('}').unwrap_or(("", piece));
            match index.parse().ok().and_then(|index: usize| self.args.get(index)) {
                Some(Arg::Number(number)) => out += &number.to_string(),
                Some(Arg::Text(text)) => out += text,
                Some(Arg::Message(message)) => out += &message.render(lang),
                Some(Arg::Translated(wordings)) => {
                    let under =
                        |wanted: &str| wordings.iter().find(|(code, _)| code.eq_ignore_ascii_case(wanted));
                    let chosen = under(lang.code()).or(under(lang.base_code())).or(wordings.first());
                    out += chosen.map_or("", |(_, words)| words);
                }
                None => out.push('?'),
            }
            out += rest;
        }
        out
    }
}

/// As the phrase's key and the arguments, so that the receiver chooses the language.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.phrase.key, &self.args).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (key, args) = <(String, Vec<Arg>)>::deserialize(deserializer)?;
        match all_phrases().chain(joints::ALL).find(|phrase| phrase.key == key) {
            Some(phrase) => Ok(Message { phrase, args }),
            None => Err(de::Error::custom(format_args!("no phrase has the key {key}"))),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Lang::ENGLISH))
    }
}

impl std::error::Error for Message {}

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
