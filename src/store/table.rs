//! Rows of text as a table for a terminal, and as CSV for a spreadsheet. Cells stay text in both.

use std::io;

pub type Row = Vec<String>;

fn on_one_line(cell: &str) -> String {
    cell.replace(char::is_control, " ")
}

pub fn to_text(rows: &[Row]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[column] = cell.chars().count().max(widths[column]);
    }
    let line = |row: &Row| {
        let padded = |(cell, width): (&String, &usize)| {
            on_one_line(cell) + &" ".repeat(width + 2 - cell.chars().count())
        };
        row.iter().zip(&widths).map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// With a byte order mark, without which Excel garbles accents.
pub fn to_csv(rows: &[Row], semicolons: bool) -> io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .delimiter(if semicolons { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    rows.iter().try_for_each(|row| csv.write_record(row.iter().map(|cell| defuse(&on_one_line(cell)))))?;
    csv.into_inner().map_err(|error| error.into_error())
}

/// Puts an apostrophe before whatever could begin a formula: at the cell's start, and after any
/// separator that a spreadsheet set to another one would split the cell at.
fn defuse(cell: &str) -> String {
    let mut safe = String::new();
    let mut may_begin = true;
    for c in cell.chars() {
        if may_begin && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        may_begin = ",;".contains(c) || may_begin && (c.is_whitespace() || c == '"');
        safe.push(c);
    }
    safe
}

/// The first few of `count` names, and how many more there are.
pub fn first_few(names: impl Iterator<Item = impl AsRef<str>>, count: usize, most: usize) -> String {
    let shown: Vec<String> =
        names.take(most).map(|name| name.as_ref().replace(char::is_control, "?")).collect();
    let more = if count > shown.len() { format!(" (+{})", count - shown.len()) } else { String::new() };
    shown.join(", ") + &more
}
