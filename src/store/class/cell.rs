//! What a cell holds, going by its form alone.

use crate::store::table::Row;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// As a name has them.
    Words,
    Address,
    /// A number, a date, a code, or a class such as 7.b or III.A.
    Figure,
}

pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

pub fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

pub fn is_mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The name in `3. Name` or `- Name`.
pub fn without_numbering(name: &str) -> Option<&str> {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if rest.len() < name.len() { &['.', ')', ' '] } else { &['-', '*', '•'] };
    Some(rest.strip_prefix(marks)?.trim_start()).filter(|rest| is_words(rest))
}

fn is_words(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    let is_code = has_digit(first_word) && first_word.chars().take_while(|c| c.is_alphabetic()).count() < 4;
    let is_roman_class = cell.split_once('.').is_some_and(|(year, letter)| {
        year.chars().all(|c| "IVX".contains(c)) && letter.trim().chars().count() == 1
    });
    // One letter is a mark or a sex, but one Chinese character is a name.
    let letter_bytes: usize = cell.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    letter_bytes >= if cell.chars().count() == 1 { 3 } else { 2 } && !is_code && !is_roman_class
}

/// `None` for an empty cell.
pub fn kind(cell: &str) -> Option<Kind> {
    if cell.is_empty() {
        None
    } else if cell.contains('@') && !cell.contains(' ') {
        Some(Kind::Address)
    } else if is_words(cell) || without_numbering(cell).is_some() {
        Some(Kind::Words)
    } else {
        Some(Kind::Figure)
    }
}

/// The cells of one column that are not empty.
pub struct Column<'a>(pub Vec<&'a str>);

impl<'a> Column<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>, column: usize) -> Column<'a> {
        Column(rows.into_iter().map(|row| cell(row, column)).filter(|cell| !cell.is_empty()).collect())
    }

    pub fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        is_mostly(self.0.iter().copied(), test)
    }

    pub fn holds(&self, wanted: Kind) -> bool {
        self.is_mostly(|cell| kind(cell) == Some(wanted))
    }

    /// Whether most have several words, as a whole name has.
    pub fn holds_whole_names(&self) -> bool {
        self.holds(Kind::Words)
            && self.is_mostly(|cell| without_numbering(cell).unwrap_or(cell).contains(' '))
    }

    pub fn distinct(&self) -> usize {
        self.0.iter().collect::<FxHashSet<_>>().len()
    }

    /// Whether it has few values that many share, as a class, a group or a role has.
    pub fn is_category(&self) -> bool {
        2 * self.distinct() <= self.0.len()
    }
}
