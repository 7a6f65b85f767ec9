//! Which columns hold the name, and which an ID.

use super::cell::{Column, Kind, cell, filled};
use super::headings::{Heading, is_id_heading, name_headings};
use crate::store::table::Row;
use serde::{Deserialize, Serialize};

/// A column of numbers without a telling heading holds IDs if they are this long, as no mark, year or
/// spreadsheet's date is.
const ID_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnUse {
    Name,
    /// An ID or an e-mail address.
    Id,
    Unused,
}

/// As a spreadsheet names it: A to Z, then AA.
pub fn column_letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", column_letter(index / 26 - 1)) }
}

pub fn column_index(letters: &str) -> Option<usize> {
    (0..26 * 27).find(|&index| column_letter(index).eq_ignore_ascii_case(letters.trim()))
}

/// The columns of the name, or else those that could be.
pub type NameColumns = Result<Vec<usize>, Vec<usize>>;

pub struct Columns<'a> {
    header: &'a [String],
    columns: Vec<Column<'a>>,
    rows: usize,
}

impl<'a> Columns<'a> {
    /// `header` is empty if there is none. Titles and sums fill few cells, and are not looked at.
    pub fn new(header: &'a [String], body: &'a [Row], width: usize) -> Columns<'a> {
        let mut widths: Vec<usize> = body.iter().map(filled).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
        let rows: Vec<&Row> = body.iter().filter(|row| 2 * filled(row) > usual).collect();
        let columns = (0..width).map(|column| Column::of(rows.iter().copied(), column)).collect();
        Columns { header, columns, rows: rows.len() }
    }

    fn matching(&self, test: impl Fn(usize, &Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&index| test(index, &self.columns[index])).collect()
    }

    /// Words in small letters beside words with capitals are user names.
    fn word_columns(&self) -> Vec<usize> {
        let has_capitals = |column: &Column| column.is_mostly(|cell| cell.contains(char::is_uppercase));
        let capitalised = self.matching(|_, column| column.holds(Kind::Words) && has_capitals(column));
        if capitalised.is_empty() {
            self.matching(|_, column| column.holds(Kind::Words))
        } else {
            capitalised
        }
    }

    /// `is_typed` says that the commas between the cells have spaces after them, as in "Family, Given".
    pub fn of_name(&self, is_typed: bool) -> NameColumns {
        let headed = self.by_headings();
        let mut varying = self.word_columns();
        varying.retain(|&index| !self.columns[index].is_category());
        match headed[..] {
            [] => self.by_contents(varying, is_typed),
            // The other part may stand under a heading that is not known.
            [only]
                if !self.columns[only].holds_whole_names() && varying.iter().any(|&other| other != only) =>
            {
                Err(varying)
            }
            _ => Ok(headed),
        }
    }

    fn by_headings(&self) -> Vec<usize> {
        let (headings, _) = name_headings(self.header);
        let find = |wanted: Heading| {
            self.matching(|index, column| {
                // "Student" may head numbers.
                headings.get(index) == Some(&Some(wanted))
                    && column.is_mostly(|cell| cell.contains(char::is_alphabetic))
                    && (wanted != Heading::Pupil || column.holds(Kind::Words))
                    && !self.header[..index].contains(&self.header[index])
            })
        };
        let first = |wanted: Heading| Vec::from_iter(find(wanted).first().copied());
        let [family, given] = [Heading::Family, Heading::Given].map(find);
        let [name, pupil, full] = [Heading::Name, Heading::Pupil, Heading::Full].map(first);
        let is_full = |index: &usize| 2 * self.columns[*index].0.len() > self.rows;
        let mut columns = match (family.iter().any(is_full), given.iter().any(is_full)) {
            (true, true) => [family, given].concat(),
            _ if !full.is_empty() => full,
            (false, false) if name.is_empty() => pupil,
            _ => [family, given, name].concat(),
        };
        columns.sort_unstable();
        columns
    }

    fn by_contents(&self, mut varying: Vec<usize>, is_typed: bool) -> NameColumns {
        let words = self.word_columns();
        let is_whole = |index: usize| self.columns[index].holds_whole_names();
        if let Some(&first) = varying.first().filter(|&&first| is_whole(first)) {
            // A remark on a few pupils is no part of a name that is whole already.
            varying.retain(|&index| index == first || 2 * self.columns[index].0.len() > self.rows);
        }
        match varying[..] {
            [only] if is_whole(only) => Ok(varying),
            // Many may share a family name, or a given one.
            [only] => {
                let beside = words.iter().copied().find(|&other| other.abs_diff(only) == 1);
                Ok(words.into_iter().filter(|&index| index == only || Some(index) == beside).collect())
            }
            // Under headings that are not known, a third column may be a family name that many share.
            [_, _] if words.len() > 2 && !self.header.is_empty() => Err(words),
            [first, second] => {
                // Two family names and a given one look just like a whole name and a town.
                let column = &self.columns[first];
                let is_part =
                    column.0.iter().any(|cell| !cell.contains(' ')) || column.distinct() < column.0.len();
                let is_other = is_whole(first) && (is_whole(second) || !self.header.is_empty());
                if is_part && !is_other || is_typed { Ok(varying) } else { Err(varying) }
            }
            [_, _, ..] => Err(varying),
            [] if !words.is_empty() => Ok(words.into_iter().take(2).collect()),
            // A list of codes, such as desk numbers, names its pupils too.
            [] => Ok(self.matching(|_, column| !column.0.is_empty()).into_iter().take(1).collect()),
        }
    }

    /// A later column under the heading of one of these. It may hold parents, or more pupils.
    pub fn repeat_of(&self, name: &[usize]) -> Option<usize> {
        let is_repeat = |index: usize, column: &Column| {
            let heading = cell(self.header, index);
            let is_same = |&earlier: &usize| earlier < index && cell(self.header, earlier) == heading;
            !heading.is_empty()
                && !name.contains(&index)
                && column.holds(Kind::Words)
                && name.iter().any(is_same)
        };
        self.matching(is_repeat).first().copied()
    }

    /// Of the columns that could hold the name, those to begin with.
    pub fn likeliest(&self, mut candidates: Vec<usize>) -> Vec<usize> {
        let is_whole = candidates.first().is_some_and(|&first| self.columns[first].holds_whole_names());
        candidates.truncate(if is_whole { 1 } else { 2 });
        candidates
    }

    pub fn uses(&self, name: &[usize]) -> Vec<ColumnUse> {
        let is_long_number =
            |cell: &str| cell.len() >= ID_DIGITS && cell.bytes().all(|byte| byte.is_ascii_digit());
        let holds_ids = |index: usize, column: &Column| {
            let is_headed = is_id_heading(cell(self.header, index));
            // A telephone's number begins with a 0.
            let is_numbers = column.is_mostly(|cell| is_long_number(cell) && !cell.starts_with('0'));
            column.holds(Kind::Address) || (is_headed || is_numbers) && !column.is_category()
        };
        let mut uses = vec![ColumnUse::Unused; self.columns.len()];
        self.matching(holds_ids).into_iter().for_each(|index| uses[index] = ColumnUse::Id);
        name.iter().for_each(|&index| uses[index] = ColumnUse::Name);
        uses
    }
}
