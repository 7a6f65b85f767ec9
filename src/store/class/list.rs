//! A class list with what each of its rows and columns is taken for, which the teacher can change.

use super::cell::{Column, Kind, cell, is_mostly, without_numbering};
use super::columns::{ColumnUse, Columns, column_letter};
use super::header::{self, Header};
use super::pupils::{Class, NAME_LIMIT, PUPIL_LIMIT, Pupil};
use super::rows::{self, RowUse, name_in};
use super::sheets::{self, Sheet};
use crate::host::{FileKind, Job, Worker};
use crate::msg;
use crate::puzzles::tokens::excerpt;
use crate::store::files;
use crate::store::table::Row;
use crate::text::accents::tidy;
use crate::text::{Message, class};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// How many rows one note names.
const ROWS_SHOWN: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassList {
    sheet: Sheet,
    header: Option<usize>,
    columns: Vec<ColumnUse>,
    /// One for each row of the sheet.
    pub row_uses: Vec<RowUse>,
    /// What the list's form leaves open. Choosing the columns settles it.
    pub doubt: Option<Message>,
    /// Which sheet this is, if others could hold a class too.
    pub sheet_note: Option<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadClass {
    pub path: PathBuf,
    /// Those of the name, or none to find them.
    pub columns: Vec<usize>,
}

impl Job for ReadClass {
    type Reply = Result<ClassList, Message>;

    fn run(self, Worker { storage, .. }: &Worker) -> Self::Reply {
        let bytes = match storage.stat(&self.path) {
            Ok(stat) if stat.kind == FileKind::Other => Err(files::ReadError::NotText),
            _ => files::read_bytes(*storage, &self.path, ClassList::BYTE_LIMIT),
        };
        let list = bytes.map_err(Message::from).and_then(|bytes| ClassList::read(bytes, &self.columns));
        list.map_err(|cause| files::in_file(&self.path, cause))
    }
}

fn on_one_line(row: &Row) -> String {
    excerpt(&tidy(&row.join(" ")))
}

impl ClassList {
    pub const BYTE_LIMIT: usize = 16 << 20;

    /// Of a workbook, the first sheet that has names. `columns` are those of the name, or none to find them.
    pub fn read(bytes: Vec<u8>, columns: &[usize]) -> Result<ClassList, Message> {
        let mut sheets = sheets::read(bytes)?;
        let width = sheets.iter().map(Sheet::width).max().unwrap_or(0);
        if let Some(&absent) = columns.iter().find(|&&column| column >= width && width > 0) {
            return Err(msg!(class::NO_SUCH_COLUMN, column_letter(absent), column_letter(width - 1)));
        }
        sheets.retain(|sheet| columns.iter().all(|&column| column < sheet.width()));
        let lists = sheets.into_iter().map(|sheet| ClassList::of(sheet, columns));
        let mut lists: Vec<ClassList> = lists.filter(|list| list.names().next().is_some()).collect();
        lists.sort_by_cached_key(ClassList::unlikeliness);
        let mut lists = lists.into_iter();
        let best = lists.next().ok_or_else(|| msg!(class::NO_NAMES))?;
        let others = lists.filter(|other| other.unlikeliness() == best.unlikeliness());
        let others = others.map(|other| other.sheet.name).collect::<Vec<_>>().join(", ");
        let sheet_note =
            (!others.is_empty()).then(|| msg!(class::OTHER_SHEETS, best.sheet.name.as_str(), others));
        Ok(ClassList { sheet_note, ..best })
    }

    /// A sheet of instructions or settings may come before the class's.
    fn unlikeliness(&self) -> (bool, bool) {
        let is_name = |name: String| name.contains(char::is_alphabetic) && name.split(' ').count() < 6;
        let is_list = self.names().nth(1).is_some() && is_mostly(self.names(), is_name);
        let has_name_heading = self.header.is_some_and(|row| header::heads_a_name(&self.sheet.rows[row]));
        (!is_list, !has_name_heading)
    }

    fn of(sheet: Sheet, chosen: &[usize]) -> ClassList {
        let found = header::find(&sheet);
        let header = found.map(|(Header::Certain(row) | Header::Doubtful(row))| row);
        let columns = Self::columns_of(&sheet, header);
        let (name, mut doubt) = match columns.of_name(sheet.is_typed) {
            _ if !chosen.is_empty() => (chosen.to_vec(), None),
            Ok(name) => {
                let repeat = columns.repeat_of(&name).map(column_letter);
                (name, repeat.map(|letter| msg!(class::REPEATED_HEADING, letter)))
            }
            Err(candidates) => {
                let letters: Vec<String> = candidates.iter().map(|&column| column_letter(column)).collect();
                (columns.likeliest(candidates), Some(msg!(class::WHICH_COLUMNS, letters.join(", "))))
            }
        };
        if let (Some(Header::Doubtful(row)), []) = (found, chosen) {
            doubt = Some(msg!(class::HEADER_OR_PUPIL, sheet.numbers[row], on_one_line(&sheet.rows[row])));
        }
        let columns = columns.uses(&name);
        let mut list = ClassList { sheet, header, columns, row_uses: Vec::new(), doubt, sheet_note: None };
        list.find_pupils();
        list
    }

    fn columns_of(sheet: &Sheet, header: Option<usize>) -> Columns<'_> {
        match header {
            Some(row) => Columns::new(&sheet.rows[row], &sheet.rows[row + 1..], sheet.width()),
            None => Columns::new(&[], &sheet.rows[rows::count_titles(sheet)..], sheet.width()),
        }
    }

    fn find_pupils(&mut self) {
        let first = self.header.map_or_else(|| rows::count_titles(&self.sheet), |row| row + 1);
        self.row_uses = vec![RowUse::LeftOut; first];
        self.row_uses.extend(rows::uses(&self.sheet, first, &self.columns));
        // An export of marks may have a row for each pupil and assignment.
        let mut seen = FxHashSet::default();
        for row in first..self.row_uses.len() {
            let ids = self.ids_in(row);
            if ids.iter().any(|id| !id.is_empty()) && !seen.insert((self.name_in(row), ids)) {
                self.row_uses[row] = RowUse::LeftOut;
            }
        }
    }

    pub fn rows(&self) -> &[Row] {
        &self.sheet.rows
    }

    pub fn columns(&self) -> &[ColumnUse] {
        &self.columns
    }

    /// The rows are judged anew.
    pub fn use_column(&mut self, column: usize, used: ColumnUse) {
        self.columns[column] = used;
        self.doubt = None;
        self.find_pupils();
    }

    pub fn name_in(&self, row: usize) -> String {
        name_in(&self.sheet.rows[row], &self.columns)
    }

    fn id_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&column| self.columns[column] == ColumnUse::Id)
    }

    fn ids_in(&self, row: usize) -> Vec<String> {
        self.id_columns().map(|column| cell(&self.sheet.rows[row], column).to_owned()).collect()
    }

    /// The rows that are taken for pupils.
    pub fn pupil_rows(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.row_uses.len())
            .filter(|&row| self.row_uses[row] != RowUse::LeftOut && !self.name_in(row).is_empty())
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        let is_numbered = is_mostly(self.pupil_rows(), |row| without_numbering(&self.name_in(row)).is_some());
        self.pupil_rows().map(move |row| {
            let name = self.name_in(row);
            if is_numbered { without_numbering(&name).unwrap_or(&name).to_owned() } else { name }
        })
    }

    fn id_heading(&self, column: usize) -> String {
        let holds_addresses = Column::of(&self.sheet.rows, column).holds(Kind::Address);
        match self.header.map_or("", |row| cell(&self.sheet.rows[row], column)) {
            "" => if holds_addresses { "e-mail" } else { "ID" }.to_owned(),
            heading => heading.to_owned(),
        }
    }

    /// The class as the rows and columns now stand, whatever the doubt.
    pub fn class(&self) -> Result<Class, Message> {
        let pupils: Vec<Pupil> = self
            .names()
            .zip(self.pupil_rows())
            .map(|(name, row)| Pupil { name, ids: self.ids_in(row) })
            .collect();
        match pupils.iter().find(|pupil| pupil.name.chars().count() > NAME_LIMIT) {
            Some(pupil) => Err(msg!(class::NAME_TOO_LONG, excerpt(&pupil.name), NAME_LIMIT)),
            None if pupils.is_empty() => Err(msg!(class::NO_NAMES)),
            None if pupils.len() > PUPIL_LIMIT => Err(msg!(class::TOO_MANY_PUPILS, PUPIL_LIMIT)),
            None => Ok(Class {
                id_headings: self.id_columns().map(|column| self.id_heading(column)).collect(),
                pupils,
            }),
        }
    }

    /// Names the rows that were left out, and those that were kept in doubt, so that none goes unseen.
    pub fn notes(&self) -> Vec<Message> {
        let note = |(wanted, phrase)| {
            let rows = (0..self.row_uses.len()).filter(|&row| self.row_uses[row] == wanted);
            let shown: Vec<String> =
                rows.clone().take(ROWS_SHOWN).map(|row| on_one_line(&self.sheet.rows[row])).collect();
            (!shown.is_empty()).then(|| msg!(phrase, rows.count(), shown.join(" / ")))
        };
        [(RowUse::LeftOut, class::LEFT_OUT_ROWS), (RowUse::Doubtful, class::DOUBTFUL_ROWS)]
            .into_iter()
            .filter_map(note)
            .chain(self.sheet_note.clone())
            .collect()
    }
}
