//! Tours with one number for each square that is visited.

use super::path::{Axes, Setting};
use crate::msg;
use crate::puzzles::knight::Cell;
use crate::puzzles::reading::{Form, Reading, Value};
use crate::text::knight::printed;

/// Reads each value as a square's number, or as its two coordinates in two digits.
pub fn push_indices(setting: &Setting, values: &[Value], readings: &mut Vec<Reading<Cell>>) {
    let board = setting.board;
    for (axes, base) in setting.axes(Axes::MATRIX).into_iter().flat_map(|axes| [(axes, 0), (axes, 1)]) {
        let width = if axes.is_row_first { board.columns() } else { board.rows() } as i32;
        let indices = (["indices-from-0", "indices-from-1"], printed::INDICES, width, base);
        let digits = (["digits-from-0", "digits-from-1"], printed::TWO_DIGITS, 10, 11 * base);
        for (ids, phrase, width, first) in [indices, digits] {
            let visits = values.iter().map(|value| {
                let index = value.number.saturating_sub(first);
                (axes.cell(board, index.div_euclid(width), index.rem_euclid(width)), value.span)
            });
            let form = Form::new(ids[base as usize], msg!(phrase, base as u32));
            push_if_likely(setting.read_list(form, visits.collect()), readings);
        }
    }
}

/// Numbers fit by chance more easily than squares do, so it takes more of them.
pub fn push_if_likely(reading: Reading<Cell>, readings: &mut Vec<Reading<Cell>>) {
    if reading.fit.is_possible() && (reading.fit.fitting >= 5 || reading.fit.misfits == 0) {
        readings.push(reading);
    }
}
