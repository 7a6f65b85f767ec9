//! The words and signs of a source, without its comments, strings and characters.

pub struct Syntax {
    /// How each kind of comment, and a string of several lines, begins and ends.
    pub comments: &'static [(&'static str, &'static str)],
    /// Whether apostrophes enclose strings, and not only one character.
    pub has_apostrophe_strings: bool,
}

pub const LIKE_C: Syntax =
    Syntax { comments: &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")], has_apostrophe_strings: false };
pub const PYTHON: Syntax =
    Syntax { comments: &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")], has_apostrophe_strings: true };
pub const PASCAL: Syntax =
    Syntax { comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")], has_apostrophe_strings: true };

impl Syntax {
    pub fn tokens<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_in_word = |c: char| c.is_alphanumeric() || "_$".contains(c);
        let mut tokens = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let length =
                if let Some((start, end)) = self.comments.iter().find(|(start, _)| rest.starts_with(start)) {
                    rest[start.len()..].find(end).map_or(rest.len(), |at| start.len() + at + end.len())
                } else if let Some(length) = self.quoted_length(rest, first) {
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
    fn quoted_length(&self, text: &str, quote: char) -> Option<usize> {
        // A lone apostrophe, as in a lifetime of Rust, opens nothing.
        let longest = match quote {
            '\'' if !self.has_apostrophe_strings => 8,
            '"' | '\'' => 1 << 12,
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
}
