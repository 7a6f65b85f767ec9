//! Finding the header among a sheet's first rows.

use super::cell::{Column, Kind, cell, filled, has_digit, is_mostly, kind};
use super::headings::{is_id_heading, name_headings};
use super::rows::{count_titles, is_caption};
use super::sheets::Sheet;
use crate::store::table::Row;

/// How far down a header is looked for.
const HEADER_ROWS: usize = 20;
/// How many rows below it show what its columns hold.
const SAMPLE_ROWS: usize = 50;
/// One sign can be chance: a pupil may be called Child, or have "absent" in place of a mark.
const ENOUGH_SIGNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    Certain(usize),
    /// The row has a word where all others have a figure, and there is no other sign.
    Doubtful(usize),
}

/// The signs that a row is the header of those below it.
#[derive(Default)]
struct Signs {
    /// Words that head a name.
    name_words: usize,
    /// Columns in which it has a word above figures or addresses.
    contrasts: usize,
    others: usize,
}

impl Signs {
    fn of(row: &Row, below: &[Row]) -> Signs {
        let (headings, name_words) = name_headings(row);
        let mut signs = Signs { name_words, ..Signs::default() };
        let mut has_figure = false;
        for (index, text) in row.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let column = Column::of(below, index);
            let is_figure =
                |text: &str| kind(text) != Some(Kind::Words) && (has_digit(text) || text.contains('@'));
            if column.is_mostly(|other| other == text) {
                return Signs::default();
            } else if headings[index].is_some() && (filled(row) == 1 || column.holds_whole_names()) {
                signs.others += 1;
            } else if column.is_mostly(is_figure) && is_figure(text) {
                has_figure = true;
            } else if column.is_mostly(is_figure) && row.iter().filter(|other| *other == text).count() == 1 {
                let counts_rows = index == 0 && cell(&below[0], 0).trim_end_matches('.') == "1";
                signs.contrasts += 1;
                signs.others += usize::from(counts_rows || is_id_heading(text));
            }
        }
        if has_figure && name_words == 0 { Signs::default() } else { signs }
    }

    fn count(&self) -> usize {
        self.name_words + self.contrasts + self.others
    }
}

pub fn find(sheet: &Sheet) -> Option<Header> {
    let rows = &sheet.rows;
    let mut best: Option<(usize, usize)> = None;
    for (index, row) in rows.iter().enumerate().take(HEADER_ROWS) {
        let below = &rows[index + 1..rows.len().min(index + 1 + SAMPLE_ROWS)];
        let signs = Signs::of(row, below);
        // A header comes before the first pupil. Only several headings outweigh a line or two above them.
        let is_title = |above: usize| {
            filled(&rows[above]) < filled(row)
                || is_caption(&rows[above].join(" "))
                || sheet.has_gap_after(above)
        };
        let unexplained = (count_titles(sheet).min(index)..index).filter(|&above| !is_title(above)).count();
        let is_first = unexplained <= if signs.name_words >= ENOUGH_SIGNS { 2 } else { 0 };
        let is_wide = !is_mostly(below, |other| filled(other) > 2 * filled(row));
        let is_sign = signs.count() >= ENOUGH_SIGNS || signs.contrasts > 0 && filled(row) > 1;
        if is_first
            && is_sign
            && (is_wide || signs.name_words > 0)
            && best.is_none_or(|(most, _)| signs.count() > most)
        {
            best = Some((signs.count(), index));
        }
    }
    best.map(
        |(signs, index)| if signs >= ENOUGH_SIGNS { Header::Certain(index) } else { Header::Doubtful(index) },
    )
}

pub fn heads_a_name(row: &Row) -> bool {
    name_headings(row).1 > 0
}
