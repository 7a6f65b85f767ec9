//! Tours as lists of squares, of coordinates or of the squares' numbers.

use super::grid;
use super::indices::{push_if_likely, push_indices};
use super::path::{Axes, Setting};
use crate::msg;
use crate::puzzles::knight::Cell;
use crate::puzzles::knight::notation::read_column;
use crate::puzzles::reading::{
    Form, Offer, Output, Reading, Run, Series, Span, Token, TokenKind, Unfit, Value, ValueKind, number_at,
    with_interleaved,
};
use crate::text::knight::printed;

/// Offers the lists of squares such as `b3`, and returns where they stand.
pub fn offer_squares(setting: &Setting, output: &Output, offer: Offer<Cell>) -> Vec<Span> {
    let longest_side = setting.board.rows().max(setting.board.columns());
    let lexer = |tokens: &[Token], at| square_at(output, longest_side, tokens, at);
    let mut taken = Vec::new();
    for series in Series::all_in(output, &lexer, ValueKind::Part) {
        let mut readings = Vec::new();
        for values in with_leads(&series.values, &series.lead, &[1, 2]) {
            // Counted from 1 they are our own notation, in which the letter is the column.
            let ways = setting.axes(Axes::CHESS).into_iter().flat_map(|axes| [(axes, 1), (axes, 0)]);
            for (axes, base) in ways.filter(|&(axes, base)| base == 0 || !axes.is_row_first) {
                let visit = |value: &Value| {
                    let digits = output.text(value.span).rsplit(|c: char| !c.is_ascii_digit()).next();
                    let row = digits.and_then(|digits| digits.parse().ok()).unwrap_or(i32::MAX);
                    (axes.cell(setting.board, value.number, row - base), value.span)
                };
                let form = if axes == Axes::CHESS && base == 1 {
                    Form::embedded()
                } else {
                    Form::new("squares", printed::SQUARES)
                };
                let reading = setting.read_list(form, values.iter().map(visit).collect());
                readings.extend(reading.fit.is_possible().then_some(reading));
            }
        }
        if series.values.len() > 2 && readings.iter().any(|reading| reading.fit.is_plain()) {
            taken.extend(series.values.iter().map(|value| value.span));
        }
        let is_long = series.values.len() > setting.board.squares().max(4);
        offer(Run {
            span: series.span(),
            readings,
            unfit: if is_long { Unfit::OtherSetup } else { Unfit::Noise },
        });
    }
    taken
}

/// The column of a square such as `b3`, `Nb3` or `('b', 3)`.
fn square_at(output: &Output, longest_side: u32, tokens: &[Token], at: usize) -> Option<(i32, usize)> {
    if tokens[at].kind != TokenKind::Word {
        return None;
    }
    let word = output.text(tokens[at].span);
    let signs = tokens[at + 1..].iter().take(3).take_while(|token| token.is_one_of(",'\"")).count();
    let number = tokens.get(at + 1 + signs).filter(|token| matches!(token.kind, TokenKind::Number(0..)))?;
    let is_narrow = longest_side <= 26;
    let letters = word.strip_prefix(['N', 'K']).filter(|rest| is_narrow && rest.len() == 1).unwrap_or(word);
    let column =
        read_column(letters).filter(|&column| column < if is_narrow { 26 } else { 26 * longest_side })?;
    let is_size = letters.eq_ignore_ascii_case("x") && longest_side < 24;
    let is_square = if tokens[at].span.touches(number.span) {
        !is_size
    } else {
        // A letter that labels a row of numbers is no square.
        column < longest_side
            && tokens.get(at + signs + 2).is_none_or(|next| number_at(&[*next], 0).is_none())
    };
    is_square.then_some((column as i32, signs + 2))
}

/// The values, and the same with each of these numbers of the values before them.
fn with_leads(values: &[Value], lead: &[Value], lengths: &[usize]) -> Vec<Vec<Value>> {
    let leads = lengths.iter().filter_map(|&length| Some(&lead[lead.len().checked_sub(length)?..]));
    [&lead[..0]].into_iter().chain(leads).map(|lead| [lead, values].concat()).collect()
}

pub fn offer_numbers(setting: &Setting, output: &Output, offer: Offer<Cell>) {
    let board = setting.board;
    let sizes = [board.rows() as usize, board.columns() as usize];
    for series in with_interleaved(Series::all_in(output, &number_at, ValueKind::Part)) {
        // One or two numbers are a statistic, even where they would be a whole tour.
        if series.values.len() < 3 && !(series.has_bare_line && output.lines().len() == 1) {
            continue;
        }
        let is_size = series.lead.iter().all(|value| sizes.contains(&(value.number as usize)));
        let mut readings = Vec::new();
        let mut unfit = Unfit::Noise;
        for values in series.number_lists(&sizes) {
            for values in with_leads(&values, if is_size { &[] } else { &series.lead }, &[2, 4]) {
                push_pairs(setting, &values, &mut readings);
            }
            if values.len().is_multiple_of(3) && values.len() >= board.squares() {
                push_pairs(setting, &by_move_number(&values), &mut readings);
            }
            if values.len() == board.area() {
                grid::push_readings(setting, &values, &setting.axes(Axes::MATRIX), &mut readings);
            }
            let resemblance = grid::resemblance(setting, &values);
            if resemblance != Unfit::OtherSetup {
                push_indices(setting, &values, &mut readings);
            }
            unfit = if unfit == Unfit::Noise { resemblance } else { unfit };
        }
        offer(Run { span: series.span(), readings, unfit });
    }
}

/// The coordinates of a table such as `(0, 2): 7`, if its third numbers put them in order.
fn by_move_number(values: &[Value]) -> Vec<Value> {
    let mut entries: Vec<&[Value]> = values.chunks(3).collect();
    entries.sort_by_key(|entry| entry[2].number);
    let is_order = entries.windows(2).all(|pair| pair[0][2].number.abs_diff(pair[1][2].number) == 1);
    if !is_order {
        return Vec::new();
    }
    entries.into_iter().flat_map(|entry| &entry[..2]).copied().collect()
}

fn push_pairs(setting: &Setting, values: &[Value], readings: &mut Vec<Reading<Cell>>) {
    if !values.len().is_multiple_of(2) {
        return;
    }
    for axes in setting.axes(Axes::MATRIX) {
        for base in [0, 1] {
            let visits = values.chunks(2).map(|pair| {
                let [first, second] = [0, 1].map(|index| pair[index].number.saturating_sub(base));
                (axes.cell(setting.board, first, second), pair[0].span.to(pair[1].span))
            });
            let phrase = if axes.is_row_first { printed::ROW_AND_COLUMN } else { printed::COLUMN_AND_ROW };
            let id = ["coordinates-from-0", "coordinates-from-1"][base as usize];
            push_if_likely(
                setting.read_list(Form::new(id, msg!(phrase, base as u32)), visits.collect()),
                readings,
            );
        }
    }
}
