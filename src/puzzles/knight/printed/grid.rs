//! Tours as boards of move numbers.

use super::indices::push_indices;
use super::path::{Axes, Setting};
use crate::msg;
use crate::puzzles::MoveError;
use crate::puzzles::knight::Cell;
use crate::puzzles::reading::letters::fold;
use crate::puzzles::reading::{
    Fit, Form, Offer, Output, Reading, Row, Run, Span, Token, TokenKind, Unfit, Value, is_counter, number_at,
};
use crate::text::knight::{self as rules_text, printed};
use rustc_hash::FxHashSet;

/// In place of a move's number: a hole, or a square that was not visited.
const BLANK: i32 = -1;
/// In place of the first or the last move's number: the knight itself, or a word.
const MARK: i32 = i32::MIN;
/// The same, for a word that says it is the last.
const END_MARK: i32 = MARK + 1;
const END_WORDS: [&str; 5] = ["end", "vege", "koniec", "konec", "finish"];
const KNIGHT_MARKS: [&str; 5] = ["♞", "♘", "K", "N", "S"];
const BARS: &str = "|│║┃";

struct GridRow {
    entries: Vec<Value>,
    line: Span,
    /// Whether a blank line or a line of text stands above it.
    follows_blank: bool,
    follows_text: bool,
}

/// Offers each board of this size, and returns the lines that they fill.
pub fn offer_grids(setting: &Setting, output: &Output, offer: Offer<Cell>) -> Vec<Span> {
    let (rows, mut taken) = grid_rows(output);
    let mut has_grid = false;
    for block in rows.chunk_by(|above, row| above.entries.len() == row.entries.len() && !row.follows_text) {
        let mut read = |block: &[GridRow]| offer_block(setting, block, &mut taken, offer);
        // Blank lines may stand between the rows of a board, or between boards.
        let pieces = block.chunk_by(|_, row| !row.follows_blank);
        has_grid |=
            read(block) || pieces.filter(|piece| piece.len() < block.len() && read(piece)).count() > 0;
    }
    if has_grid { taken } else { Vec::new() }
}

/// The lines that may be rows of a board, and those that number its columns.
fn grid_rows(output: &Output) -> (Vec<GridRow>, Vec<Span>) {
    let mut rows = Vec::new();
    let mut rulers = Vec::new();
    let mut follows_blank = false;
    let mut follows_text = false;
    for &line in output.lines() {
        let row = Row::read(output, line, &|tokens, at| entry_at(output, tokens, at));
        let entries = row.listed();
        let printed = output.text(line.span);
        let is_rule = !printed.contains(|c: char| c.is_ascii_digit() || "._·xX".contains(c))
            && (entries.len() < 3 || entries.iter().filter(|entry| entry.number == MARK).count() != 1);
        follows_blank |= line.follows_blank;
        if entries.len() > 2 && entries.windows(2).all(|pair| pair[0].number.abs_diff(pair[1].number) == 1) {
            rulers.push(line.span);
        } else if entries.is_empty() || is_rule {
            follows_text |= row.has_words();
        } else {
            rows.push(GridRow { entries: entries.to_vec(), line: line.span, follows_blank, follows_text });
            follows_blank = false;
            follows_text = false;
        }
    }
    (rows, rulers)
}

/// A number, a mark such as `.` that stands alone, or a box with no number in it.
fn entry_at(output: &Output, tokens: &[Token], at: usize) -> Option<(i32, usize)> {
    let token = tokens[at];
    if token.is_one_of(BARS) {
        let length = tokens[at + 1..].iter().take(4).position(|next| next.is_one_of(BARS))?;
        let content = &tokens[at + 1..][..length];
        if content.is_empty() {
            return (!token.span.touches(tokens[at + 1].span)).then_some((BLANK, 1));
        }
        let is_plain = content.iter().any(|token| matches!(token.kind, TokenKind::Number(0..)))
            || content
                .iter()
                .all(|token| is_blank_mark(output, token) || token.kind == TokenKind::Number(BLANK))
                && content.iter().all(|token| token.kind == content[0].kind);
        let is_end = END_WORDS.contains(&fold(output.text(content[0].span)).as_str());
        return (!is_plain).then_some((if is_end { END_MARK } else { MARK }, 1 + length));
    }
    let is_edge = |left: usize| match (tokens.get(left), tokens.get(left.wrapping_add(1))) {
        (Some(left), Some(right)) => {
            !left.span.touches(right.span) || [left, right].iter().any(|token| token.is_one_of("|│║┃,[]'\""))
        }
        _ => true,
    };
    let is_knight = KNIGHT_MARKS.contains(&output.text(token.span));
    if is_knight || is_blank_mark(output, &token) {
        let repeats = |pair: &&[Token]| pair[0].kind == pair[1].kind && pair[0].span.touches(pair[1].span);
        let length = 1 + tokens[at..].windows(2).take(2).take_while(repeats).count();
        let entry = if is_knight { MARK } else { BLANK };
        return (is_edge(at.wrapping_sub(1)) && is_edge(at + length - 1)).then_some((entry, length));
    }
    number_at(tokens, at)
}

fn is_blank_mark(output: &Output, token: &Token) -> bool {
    token.is_one_of(".·-_*#") || ["x", "X", "xx", "XX", "None"].contains(&output.text(token.span))
}

/// Offers the rows as one board or as several, if they have the shape for that.
fn offer_block(setting: &Setting, block: &[GridRow], taken: &mut Vec<Span>, offer: Offer<Cell>) -> bool {
    let sides = |axes: Axes| {
        let rows = setting.board.rows() as usize;
        let columns = setting.board.columns() as usize;
        if axes.is_row_first { (rows, columns) } else { (columns, rows) }
    };
    let all_axes = setting.axes(Axes::MATRIX);
    all_axes.iter().any(|&axes| {
        let (height, width) = sides(axes);
        // A blank line inside a board, but not between all its rows, is the border between two others.
        let is_whole = |rows: &[GridRow]| {
            rows.len() == height
                && rows[1..].windows(2).all(|pair| pair[0].follows_blank == pair[1].follows_blank)
        };
        let boards =
            block.chunks(height).map(|rows| if is_whole(rows) { without_labels(rows, width) } else { None });
        let boards: Option<Vec<Vec<Value>>> =
            boards.map(|values| values.filter(|values| are_distinct(values))).collect();
        let Some(boards) = boards else { return false };
        if height <= 1 || width <= 1 {
            return false;
        }
        let alike: Vec<Axes> =
            all_axes.iter().copied().filter(|&other| sides(other) == (height, width)).collect();
        let runs: Option<Vec<Run<Cell>>> =
            boards.iter().map(|values| board_run(setting, values, &alike)).collect();
        let Some(runs) = runs else { return false };
        runs.into_iter().for_each(&mut *offer);
        taken.extend(block.iter().map(|row| row.line));
        true
    })
}

/// Nothing, if the numbers are rather those of the squares, in lines that happen to be this long.
fn board_run(setting: &Setting, values: &[Value], all_axes: &[Axes]) -> Option<Run<Cell>> {
    let mut readings = Vec::new();
    let mut as_indices = Vec::new();
    for numbered in with_marks_numbered(values) {
        push_readings(setting, &numbered, all_axes, &mut readings);
    }
    if !readings.iter().any(|reading| reading.fit.is_plain()) {
        push_indices(setting, values, &mut as_indices);
        if as_indices.iter().any(|reading| reading.fit.is_plain()) {
            return None;
        }
        // A board that is filled with move numbers is an answer, however few leaps it has.
        if resemblance(setting, values) == Unfit::Doubtful {
            readings.iter_mut().for_each(|reading| reading.fit = Fit::CERTAIN);
        }
    }
    Some(Run { span: values[0].span, readings, unfit: Unfit::Noise })
}

/// The ways to number the marks: as the move before the lowest number, or after the highest.
fn with_marks_numbered(values: &[Value]) -> Vec<Vec<Value>> {
    let numbers = || values.iter().map(|value| value.number).filter(|&number| number > 0);
    let first = numbers().min().unwrap_or(2) - 1;
    let last = numbers().max().unwrap_or(0).saturating_add(1);
    let count = |mark: i32| values.iter().filter(|value| value.number == mark).count();
    let numbered = |marked: i32| {
        let is_start_marked = marked == first && count(MARK) == 1;
        let number = |value: &Value| match value.number {
            // No move comes before the start.
            0 if is_start_marked => BLANK,
            MARK => marked,
            END_MARK => last,
            number => number,
        };
        values.iter().map(|value| Value { number: number(value), ..*value }).collect()
    };
    match (count(MARK), count(END_MARK)) {
        (1, 0) => vec![numbered(first), numbered(last)],
        (0 | 1, 1) => vec![numbered(first)],
        _ => vec![values.to_vec()],
    }
}

/// The entries of rows that are `width` long, once their own numbers at either end are left out.
fn without_labels(rows: &[GridRow], width: usize) -> Option<Vec<Value>> {
    let is_label = |column: usize| {
        let labels = rows.iter().map(move |row| &row.entries[column]);
        labels.clone().all(|label| label.number == MARK)
            || is_counter(labels.clone())
            || is_counter(labels.rev())
    };
    let skipped = match rows[0].entries.len().checked_sub(width)? {
        0 => 0,
        1 if is_label(0) => 1,
        1 if is_label(width) => 0,
        2 if is_label(0) && is_label(width + 1) => 1,
        _ => return None,
    };
    Some(rows.iter().flat_map(|row| &row.entries[skipped..skipped + width]).copied().collect())
}

fn distinct_numbers(values: &[Value]) -> usize {
    values.iter().map(|value| value.number).filter(|&number| number > 0).collect::<FxHashSet<_>>().len()
}

/// Whether the numbers mostly differ, as those of moves do.
fn are_distinct(values: &[Value]) -> bool {
    distinct_numbers(values) * 4 >= values.iter().filter(|value| value.number > 0).count() * 3
}

/// What numbers are that cannot be read as a tour of this board.
pub fn resemblance(setting: &Setting, values: &[Value]) -> Unfit {
    let area = setting.board.area();
    let count = values.len();
    let highest = values.iter().map(|value| value.number).max().unwrap_or(0) as usize;
    let distinct = distinct_numbers(values);
    if count < 9 || !are_distinct(values) {
        Unfit::Noise
    } else if count.abs_diff(area) > 1
        && count != setting.board.squares()
        && distinct == highest
        && count - distinct <= 1
    {
        Unfit::OtherSetup
    } else if (area / 2..area * 3 / 2).contains(&distinct)
        && values.iter().filter(|value| value.number as usize > area).count() * 4 < count
    {
        Unfit::Doubtful
    } else {
        Unfit::Noise
    }
}

/// Reads one value for each square, in the order of printing, as the number of the move that visits it.
pub fn push_readings(
    setting: &Setting,
    values: &[Value],
    all_axes: &[Axes],
    readings: &mut Vec<Reading<Cell>>,
) {
    let board = setting.board;
    for &axes in all_axes {
        let width = if axes.is_row_first { board.columns() } else { board.rows() } as i32;
        let placed = values
            .iter()
            .zip(0..)
            .map(|(value, index)| (*value, axes.cell(board, index / width, index % width)));
        let mut visits: Vec<(Value, Cell)> = placed
            .filter(|&(value, cell)| value.number > 0 || value.number == 0 && board.has_square(cell))
            .collect();
        visits.sort_by_key(|(value, _)| value.number);
        // One 0 is the first move, or else the one square that a program counting from 1 has missed.
        let zeros = visits.partition_point(|(value, _)| value.number == 0);
        for base in if zeros == 1 { 0..2 } else { 1..2 } {
            let visits = &visits[if base == 0 { 0 } else { zeros }..];
            let form = Form::new(["grid-from-0", "grid-from-1"][base], msg!(printed::MOVE_NUMBERS, base));
            let mut reading =
                setting.read_tour(form, visits.iter().map(|&(value, cell)| (cell, value.span)).collect());
            let fault = visits.iter().enumerate().find_map(|(index, (value, _))| {
                let is_twice = visits.get(index + 1).is_some_and(|(next, _)| next.number == value.number);
                let phrase = match value.number as usize == base + index {
                    true => is_twice.then_some(rules_text::NUMBER_TWICE)?,
                    false => rules_text::NUMBER_MISSING,
                };
                Some((index, msg!(phrase, base + index), value.span))
            });
            if let Some((index, reason, span)) = fault {
                reading.moves.truncate(index.saturating_sub(visits.len() - reading.moves.len()));
                reading.fault = Some((MoveError::Illegal(reason), span));
            }
            readings.push(reading);
        }
    }
}
