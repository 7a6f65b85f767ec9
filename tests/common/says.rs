//! Telling which phrase a message is, whatever its wording.

use quadrille::text::{Message, Phrase};

pub trait Says {
    /// Whether it, or a message inside it, is that phrase.
    fn says(&self, phrase: &Phrase) -> bool;
}

impl Says for Message {
    fn says(&self, phrase: &Phrase) -> bool {
        serde_json::to_string(self).unwrap().contains(&format!("[\"{}\",", phrase.key))
    }
}
