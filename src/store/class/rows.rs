//! Which rows below the header are pupils'.

use super::cell::{Column, Kind, cell, filled, has_digit, is_mostly, kind, without_numbering};
use super::columns::ColumnUse;
use super::headings::is_summary;
use super::sheets::Sheet;
use crate::store::table::Row;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowUse {
    Pupil,
    /// It is unlike the others, but not enough to be left out.
    Doubtful,
    LeftOut,
}

fn is_label(text: &str) -> bool {
    text.ends_with(':') || text.contains(": ")
}

/// Whether a text has the form of a title or a remark: it is a label, or has a year, a date or a class
/// such as 7.b. What stands in brackets is none.
pub fn is_caption(text: &str) -> bool {
    let is_figure = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) && (word.len() == 4 || word.parse::<u32>().is_err())
    };
    is_label(text) || without_numbering(text).unwrap_or(text).split(' ').any(is_figure)
}

/// Whether a whole name stands before a remark, as in "Dan Wu: new".
fn is_remarked_name(text: &str) -> bool {
    let start = text.split(|c: char| c == ':' || c.is_ascii_digit()).next().unwrap_or_default();
    start.split(' ').take_while(|word| word.starts_with(char::is_uppercase)).count() > 1 && !is_summary(start)
}

/// How many rows at the top are a block of titles: a few, with a caption among them and an empty row below.
pub fn count_titles(sheet: &Sheet) -> usize {
    const MOST: usize = 4;
    let has_caption =
        |row: &Row| row.iter().find(|cell| !cell.is_empty()).is_some_and(|first| is_caption(first));
    let Some(last) = (0..MOST).find(|&row| sheet.has_gap_after(row)) else { return 0 };
    let (block, rest) = sheet.rows.split_at(last + 1);
    let is_titles = block.iter().all(|row| filled(row) == 1) && block.iter().any(has_caption);
    if is_titles && !is_mostly(rest, |row| filled(row) == 1 && has_caption(row)) { block.len() } else { 0 }
}

fn is_number(text: &str) -> bool {
    has_digit(text) && text.chars().all(|c| c.is_ascii_digit() || " .,%/".contains(c))
}

/// The parts of the name, in the order of their columns.
pub fn name_in(row: &Row, uses: &[ColumnUse]) -> String {
    let parts = row.iter().zip(uses).filter(|(cell, used)| **used == ColumnUse::Name && !cell.is_empty());
    parts.map(|(cell, _)| cell.as_str()).collect::<Vec<_>>().join(" ")
}

/// The columns that have something of each pupil's own: a row number, an ID or an address.
fn own_columns(body: &[Row], uses: &[ColumnUse]) -> Vec<usize> {
    let is_own = |&index: &usize| {
        let column = Column::of(body, index);
        let is_before_name = !uses[..=index].contains(&ColumnUse::Name);
        let counts_rows = is_before_name && column.holds(Kind::Figure) && !column.is_category();
        (uses[index] == ColumnUse::Id || counts_rows) && 3 * column.0.len() >= body.len()
    };
    (0..uses.len()).filter(is_own).collect()
}

/// How one row differs from a pupil's.
struct Signs {
    is_caption: bool,
    /// Its name lacks a part, or the comma, that the pupils' names have; or it has a figure.
    has_odd_name: bool,
    is_summary: bool,
    /// It has none of the numbers and addresses that the pupils have.
    lacks_own: bool,
    /// It has more than a name.
    has_more: bool,
    is_apart: bool,
}

impl Signs {
    fn is_plain(&self) -> bool {
        !(self.is_caption || self.has_odd_name || self.is_summary || self.lacks_own)
    }

    fn rule_out_a_pupil(&self) -> bool {
        self.is_caption
            || self.is_summary && (self.has_odd_name || self.lacks_own || self.is_apart)
            || self.has_odd_name && self.lacks_own && self.has_more
    }
}

/// A use for each row from `first` on. What has a name is left out only above or below all pupils.
pub fn uses(sheet: &Sheet, first: usize, columns: &[ColumnUse]) -> Vec<RowUse> {
    let body = &sheet.rows[first..];
    let names: Vec<String> = body.iter().map(|row| name_in(row, columns)).collect();
    let own = own_columns(body, columns);
    let is_own = |row: &Row, column: usize| match kind(cell(row, column)) {
        Some(Kind::Words) => columns[column] == ColumnUse::Id,
        found => found.is_some(),
    };
    let has_own: Vec<bool> = body.iter().map(|row| own.iter().any(|&column| is_own(row, column))).collect();
    // What most pupils have in common is how this list writes them.
    let pupils = names.iter().zip(&has_own).filter(|(_, has_own)| **has_own || own.is_empty());
    let is_usual = |test: fn(&str) -> bool| is_mostly(pupils.clone(), |(name, _)| test(name));
    let are_numbers = is_usual(is_number);
    let are_captions = is_usual(|name| has_digit(name) || is_label(name));
    let have_spaces = is_usual(|name| name.contains(' '));
    let have_commas = is_usual(|name| name.contains(','));
    let parts = |row: &Row| {
        row.iter().zip(columns).filter(|(cell, used)| **used == ColumnUse::Name && !cell.is_empty()).count()
    };
    let have_parts = is_mostly(body, |row| parts(row) > 1);
    let is_nameless = |index: usize| {
        let name = &names[index];
        let repeats_header = first > 0 && body[index] == sheet.rows[first - 1];
        name.is_empty()
            || !are_numbers && is_number(name)
            || !are_captions && name.ends_with(':')
            || repeats_header
    };
    let signs_of = |index: usize| {
        let row = &body[index];
        let name = &names[index];
        let lacks_own = !own.is_empty() && !has_own[index];
        Signs {
            is_caption: !are_captions && is_caption(name),
            has_odd_name: have_parts && parts(row) == 1
                || have_spaces && !name.contains(' ')
                || have_commas && !name.contains(',')
                || !are_captions && has_digit(name),
            is_summary: is_summary(name),
            lacks_own,
            has_more: filled(row) > parts(row),
            is_apart: sheet.has_gap_after(first + index)
                || index > 0 && sheet.has_gap_after(first + index - 1),
        }
    };
    let is_pupil = |&index: &usize| !is_nameless(index) && (has_own[index] || signs_of(index).is_plain());
    let pupils = (0..body.len()).find(is_pupil).zip((0..body.len()).rfind(is_pupil));
    // A pupil who came late is typed directly below the others, perhaps with a remark and no number.
    let may_be_late = |index: usize| {
        let has_gap = |bottom: usize| (bottom..index).any(|row| sheet.has_gap_after(first + row));
        pupils.is_some_and(|(_, bottom)| index > bottom && !has_gap(bottom))
            && is_remarked_name(&names[index])
            && (own.is_empty() || !is_label(&names[index]))
    };
    let use_of = |index: usize| {
        let signs = signs_of(index);
        if is_nameless(index) {
            RowUse::LeftOut
        } else if pupils.is_none_or(|(top, bottom)| (top..=bottom).contains(&index)) {
            let is_odd = signs.is_caption && !has_own[index] || have_parts && parts(&body[index]) == 1;
            if is_odd { RowUse::Doubtful } else { RowUse::Pupil }
        } else if signs.rule_out_a_pupil() && !(signs.is_caption && may_be_late(index)) {
            RowUse::LeftOut
        } else {
            RowUse::Doubtful
        }
    };
    (0..body.len()).map(use_of).collect()
}
