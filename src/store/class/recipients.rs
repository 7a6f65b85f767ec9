//! Names with their addresses, as a mail program copies them.

use super::cell::{Kind, is_mostly, kind};
use crate::store::table::Row;

/// A row for each recipient, with the name and the address. `None` if the rows are no such list.
pub fn read(rows: &[Row]) -> Option<Vec<Row>> {
    // With whether the name and its address stood in one cell, as they do not in a table.
    let mut found: Vec<(Row, bool)> = Vec::new();
    for row in rows {
        let line = row.join(",").replace('"', "");
        let line =
            line.split_once(':').filter(|(label, _)| !label.contains('@')).map_or(&*line, |(_, rest)| rest);
        // "Family, Given <address>" is two pieces.
        let mut pieces = Vec::new();
        for piece in line.split([',', ';', '\t']).map(str::trim).filter(|piece| !piece.is_empty()) {
            let (name, address) = piece.rsplit_once(['<', ' ']).unwrap_or(("", piece));
            if !address.contains('@') {
                pieces.push(piece);
                continue;
            }
            let name = name.trim();
            let address = address.trim_matches(['>', '(', ')']);
            pieces.push(if name.is_empty() { address } else { name });
            let is_name = pieces.len() <= 2 && pieces.iter().all(|piece| kind(piece) == Some(Kind::Words));
            found.push((vec![std::mem::take(&mut pieces).join(", "), address.to_owned()], is_name));
        }
        found.extend((!pieces.is_empty()).then(|| (vec![pieces.join(", ")], false)));
    }
    is_mostly(&found, |(_, is_name)| *is_name).then(|| found.into_iter().map(|(row, _)| row).collect())
}
