//! Saving a table for a spreadsheet.

use crate::gfx::art::Icon;
use crate::store::files;
use crate::store::table::{Row, to_csv};
use crate::text::{Lang, teacher};
use crate::ui::kit::Button;
use crate::ui::pages::FileRequest;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct CsvExport {
    semicolons: bool,
}

impl CsvExport {
    /// Where numbers have a decimal comma, spreadsheets expect semicolons. Most languages have one.
    pub fn new(lang: Lang) -> CsvExport {
        CsvExport { semicolons: lang.base_code() != Lang::ENGLISH.code() }
    }

    pub fn switch(&mut self) {
        self.semicolons ^= true;
    }

    pub fn buttons<A: PartialEq + 'static>(self, export: A, switch: A) -> [Button<A>; 2] {
        let separator = if self.semicolons { teacher::SEMICOLONS } else { teacher::COMMAS };
        [
            Button::new(export, Icon::Disk, teacher::EXPORT).tip(teacher::EXPORT_TIP),
            Button::text(switch, separator).tip(teacher::SEPARATOR_TIP),
        ]
    }

    /// Asks where to, and suggests a place and a name like those of `beside`.
    pub fn request(self, rows: Vec<Row>, beside: &Path) -> FileRequest {
        let request = FileRequest::save(&beside.file_stem().unwrap_or_default().to_string_lossy(), &["csv"]);
        let contents = move |_: &Path| to_csv(&rows, self.semicolons).map_err(|error| files::explain(&error));
        request.starting_in(beside.parent()).writing(contents)
    }
}
