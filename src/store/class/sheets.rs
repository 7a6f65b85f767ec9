//! The cells of a workbook, or of a text with or without separators.

use super::cell::{Kind, filled, kind};
use super::headings::name_headings;
use super::pupils::PUPIL_LIMIT;
use super::recipients;
use crate::msg;
use crate::puzzles::tokens::{is_invisible, lines};
use crate::store::table::Row;
use crate::store::{document, files};
use crate::text::accents::tidy;
use crate::text::{Message, class, files as file_text, input};
use calamine::{Data, Reader, SheetVisible, Sheets};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Cursor;

const ROW_LIMIT: usize = 10 * PUPIL_LIMIT;
const COLUMN_LIMIT: usize = 100;
/// The most that a workbook may unpack to.
const UNPACKED_LIMIT: u128 = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty for a text.
    pub name: String,
    /// Without the empty ones.
    pub rows: Vec<Row>,
    /// Each row's number, as a spreadsheet shows it.
    pub numbers: Vec<usize>,
    /// Whether each comma has a space after it, as in "Family, Given".
    pub is_typed: bool,
}

impl Sheet {
    fn of(numbered: impl IntoIterator<Item = (usize, Row)>) -> Sheet {
        let mut sheet = Sheet::default();
        for (number, row) in numbered {
            let row: Row = row.iter().map(|cell| bare(cell)).collect();
            if filled(&row) > 0 {
                sheet.rows.push(row);
                sheet.numbers.push(number);
            }
        }
        let mut sheet = sheet.unfolded();
        sheet.rows.iter_mut().for_each(|row| row.truncate(COLUMN_LIMIT));
        sheet
    }

    /// Names in one line, and "Name <address>" as a mail program copies it, get a row for each pupil.
    fn unfolded(self) -> Sheet {
        let cells = || self.rows.iter().flatten().filter(|cell| !cell.is_empty());
        let is_one_line = matches!(&self.rows[..], [row] if filled(row) > 2 && name_headings(row).1 == 0)
            && cells().all(|cell| kind(cell) == Some(Kind::Words));
        let one_each = || is_one_line.then(|| cells().map(|cell| vec![cell.clone()]).collect());
        let Some(rows) = recipients::read(&self.rows).or_else(one_each) else { return self };
        Sheet { numbers: (1..=rows.len()).collect(), rows, ..Sheet::default() }
    }

    pub fn has_gap_after(&self, row: usize) -> bool {
        self.numbers.get(row + 1).is_some_and(|next| *next > self.numbers[row] + 1)
    }

    pub fn width(&self) -> usize {
        let width_of = |row: &Row| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        self.rows.iter().map(width_of).max().unwrap_or(0)
    }
}

/// Without what a spreadsheet or a hand puts around it.
fn bare(cell: &str) -> String {
    let cell = tidy(&cell.replace(is_invisible, ""));
    let quoted = cell.trim_start_matches('=').strip_prefix('"');
    let inside = quoted.map(|rest| rest.strip_suffix('"').unwrap_or(rest)).filter(|rest| !rest.contains('"'));
    inside.unwrap_or(&cell).trim_matches([',', ';', ' ']).to_owned()
}

/// A text has one, and a workbook one for each sheet that is not hidden.
pub fn read(bytes: Vec<u8>) -> Result<Vec<Sheet>, Message> {
    if [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"].iter().any(|mark| bytes.starts_with(*mark)) {
        let unpacked = zip::ZipArchive::new(Cursor::new(&bytes)).ok().and_then(|zip| zip.decompressed_size());
        if unpacked > Some(UNPACKED_LIMIT) {
            return Err(msg!(file_text::TOO_LARGE, (UNPACKED_LIMIT >> 20) as usize));
        }
        return read_workbook(&bytes).map_err(|_| msg!(class::NO_WORKBOOK));
    }
    let text = files::decode(bytes)?;
    // Some registers export a web page and call it a spreadsheet.
    if text.trim_start().starts_with("<") && text.contains("</") {
        Err(msg!(class::NO_WORKBOOK))
    } else if document::heading(&text).is_some() {
        Err(msg!(class::NO_NAMES))
    } else {
        Ok(vec![read_text(&text)?])
    }
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::Error> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec().iter().filter(|about| about.visible == SheetVisible::Visible)
    {
        let mut rows = BTreeMap::<usize, Row>::new();
        let mut put = |row: usize, column: usize, value: &Data| {
            if column < COLUMN_LIMIT && rows.len() < ROW_LIMIT && *value != Data::Empty {
                let cells = rows.entry(row + 1).or_default();
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = shown(value);
            }
        };
        if let Sheets::Xlsx(book) = &mut book {
            // As a range, one cell far down would take memory for all the empty ones above it.
            let mut cells = book.worksheet_cells_reader(&about.name)?;
            while let Some(cell) = cells.next_cell()? {
                let (row, column) = cell.get_position();
                put(row as usize, column as usize, &cell.get_value().clone().into());
            }
        } else {
            let range = book.worksheet_range(&about.name)?;
            let (top, left) = range.start().unwrap_or_default();
            range
                .used_cells()
                .for_each(|(row, column, value)| put(row + top as usize, column + left as usize, value));
        }
        sheets.push(Sheet { name: tidy(&about.name), ..Sheet::of(rows) });
    }
    Ok(sheets)
}

fn shown(value: &Data) -> String {
    match value {
        // Its serial number would look like an ID.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}

fn read_text(text: &str) -> Result<Sheet, Message> {
    let text = text.replace(is_invisible, "");
    let mut lines: Vec<&str> = lines(&text).collect();
    if lines.iter().filter(|line| line.contains(char::is_alphanumeric)).count() > ROW_LIMIT {
        return Err(msg!(input::TOO_MANY_LINES, ROW_LIMIT));
    }
    let mut stated = None;
    for line in &mut lines {
        let is_rule =
            line.chars().all(|c| c.is_whitespace() || ",;|-=".contains(c)) || line.starts_with("```");
        let is_comment = line.starts_with("# ") && !line.contains([';', '\t']);
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] =
            line.trim_start_matches('"').as_bytes()
        {
            stated = Some(*separator);
            *line = "";
        } else if is_rule || is_comment {
            *line = "";
        }
    }
    // The reader of CSV passes over empty lines without counting them.
    let text =
        lines.iter().map(|line| if line.is_empty() { " " } else { line }).collect::<Vec<_>>().join("\n");
    // One line may hold a whole class.
    let widest = if lines.len() < COLUMN_LIMIT { ROW_LIMIT } else { COLUMN_LIMIT };
    let split = |separator: u8| -> Vec<Row> {
        let mut builder = csv::ReaderBuilder::new();
        // A quotation mark that is never closed would swallow all later names.
        let has_pairs = text.matches('"').count().is_multiple_of(2);
        builder.has_headers(false).flexible(true).delimiter(separator).quoting(has_pairs);
        let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
        records.map(|record| record.iter().take(widest).map(str::to_owned).collect()).collect()
    };
    let split_count = |rows: &[Row]| rows.iter().filter(|row| row.len() > 1).count();
    let is_table = |rows: &Vec<Row>| {
        let is_header = |row: &Row| row.len() > 1 && name_headings(row).1 > 0;
        let filled = rows.iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        2 * split_count(rows) >= filled.clone().count() || filled.take(1).any(is_header)
    };
    // Of separators that split equally many rows the last wins, since names may hold commas.
    let tables =
        [b',', b'|', b';', b'\t'].into_iter().filter(|mark| text.as_bytes().contains(mark)).map(split);
    let table = tables.max_by_key(|rows| split_count(rows)).filter(is_table);
    let rows = stated.map(split).or(table).unwrap_or_else(|| split(0));
    let is_typed = !text.contains([';', '\t'])
        && rows.iter().all(|row| row[1..].iter().all(|cell| cell.starts_with(' ')));
    Ok(Sheet { is_typed, ..Sheet::of((1..).zip(rows)) })
}
