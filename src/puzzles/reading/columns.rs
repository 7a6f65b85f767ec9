//! Telling the numbers that are moves from those that count them.

use super::row::{LIST_LENGTH, Value};
use super::series::Series;

/// The most numbers that describe one move, with its counter and the like.
const MOST_COLUMNS: usize = 7;

/// Whether the numbers mostly go up by one.
pub fn is_counter<'a>(values: impl Iterator<Item = &'a Value> + Clone) -> bool {
    let links = values.clone().zip(values.skip(1));
    let count = links.clone().count();
    let rising = links.filter(|(a, b)| a.number.wrapping_add(1) == b.number).count();
    count >= 2 && rising * 4 >= count * 3
}

/// Joins two series that tell of two kinds of move, such as `Slide 2` and `Jump 4`: their lines are mixed,
/// but do not simply take turns.
pub fn join_kinds(mut all: Vec<Series>) -> Vec<Series> {
    let is_kind = |series: &Series| {
        let lasts = series.values.iter().skip(series.widths[0] - 1).step_by(series.widths[0]);
        series.record_width().is_some()
            && !is_counter(lasts.clone())
            && lasts.clone().zip(lasts.skip(1)).any(|(a, b)| a.number != b.number)
    };
    let kinds: Vec<usize> = (0..all.len()).filter(|&index| is_kind(&all[index])).collect();
    for pair in kinds.windows(2) {
        if let Some(both) = joined(&all[pair[0]], &all[pair[1]]) {
            all[pair[0]] = both;
            all[pair[1]] = Series::default();
        }
    }
    all.retain(|series| !series.values.is_empty());
    all
}

fn joined(a: &Series, b: &Series) -> Option<Series> {
    let a_width = a.record_width()?;
    let b_width = b.record_width()?;
    let width = a_width.min(b_width);
    let mut lines: Vec<(&[Value], bool)> = a.values.chunks(a_width).map(|line| (line, false)).collect();
    lines.extend(b.values.chunks(b_width).map(|line| (line, true)));
    lines.sort_by_key(|(line, _)| line[0].span);
    let turns = lines.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
    // The longer kind may name one more field before its last: the one that is jumped over.
    let are_alike = a_width.abs_diff(b_width) <= usize::from(width > 1);
    (are_alike && (2..lines.len() - 1).contains(&turns)).then(|| {
        let values = lines.iter().flat_map(|(line, _)| line[..width - 1].iter().chain(line.last())).copied();
        Series { values: values.collect(), widths: vec![width; lines.len()], ..Series::default() }
    })
}

/// Adds a series for each two whose lines take turns with one number each, as `x` and `y` do in JSON.
pub fn with_interleaved(mut all: Vec<Series>) -> Vec<Series> {
    let interleaved = |pair: &[Series]| {
        let a = &pair[0];
        let b = &pair[1];
        if a.record_width() != Some(1) || a.widths != b.widths {
            return None;
        }
        let turns = a.values.iter().zip(&b.values);
        let values: Vec<Value> = turns.flat_map(|(&first, &second)| [first, second]).collect();
        values.is_sorted_by_key(|value| value.span).then(|| Series {
            values,
            widths: vec![2; a.widths.len()],
            ..Series::default()
        })
    };
    let more: Vec<Series> = all.windows(2).filter_map(interleaved).collect();
    all.extend(more);
    all
}

impl Series {
    /// How many values each line has, if the lines are sentences about one move each.
    pub fn record_width(&self) -> Option<usize> {
        let width = *self.widths.first()?;
        let is_even = self.widths.len() > 1 && self.widths.iter().all(|&other| other == width);
        (is_even && !self.has_bare_line && width < LIST_LENGTH).then_some(width)
    }

    /// The lists of numbers that the series may mean. Only numbers that cannot be moves are left out:
    /// counters, constants, and a line that gives the number of moves, the setup's `sizes` or the start.
    pub fn number_lists(&self, sizes: &[usize]) -> Vec<Vec<Value>> {
        let mut values = &self.values[..];
        let mut widths = &self.widths[..];
        let mut lists = Vec::new();
        let is_count = |value: &Value, others: usize| {
            [1, 2].iter().any(|width| (others / width).abs_diff(value.number as usize) <= 1)
        };
        // A last line that is shaped like those before it may be a move too many.
        if let ([moves @ .., 1], [others @ .., last]) = (widths, values)
            && (matches!(moves, [width] if *width > 2)
                || !moves.is_empty() && moves.iter().all(|&width| width == 2))
            && (is_count(last, others.len()) || moves[0] == 2 && last.number as usize > others.len())
        {
            values = others;
            widths = moves;
        }
        for _ in 0..3 {
            push_lists(values, widths, &mut lists);
            let [width @ ..=2, _, ..] = *widths else { break };
            let (head, rest) = values.split_at(width);
            let is_start =
                width < widths[1] && head.iter().zip(rest).all(|(echo, first)| echo.number == first.number);
            if !is_start
                && !head
                    .iter()
                    .all(|value| sizes.contains(&(value.number as usize)) || is_count(value, rest.len()))
            {
                break;
            }
            values = rest;
            widths = &widths[1..];
        }
        lists
    }
}

fn push_lists(values: &[Value], widths: &[usize], lists: &mut Vec<Vec<Value>>) {
    if is_counter(values.iter()) {
        return;
    }
    lists.push(values.to_vec());
    for period in
        (2..=MOST_COLUMNS).filter(|period| values.len().is_multiple_of(*period) && values.len() >= 3 * period)
    {
        let column = |index: usize| values[index..].iter().step_by(period);
        let is_constant = |index: usize| column(index).all(|value| value.number == values[index].number);
        let is_line = widths.iter().all(|&width| width == period);
        if !is_line && !is_counter(column(0)) {
            continue;
        }
        let mut keep = |columns: &[usize]| {
            let records = values.chunks(period);
            lists.push(records.flat_map(|record| columns.iter().map(|&index| record[index])).collect());
        };
        let varying: Vec<usize> =
            (0..period).filter(|&index| !is_counter(column(index)) && !is_constant(index)).collect();
        if (1..period).contains(&varying.len()) {
            keep(&varying);
        }
        // No move has three numbers, so one is a remark, such as which piece has moved.
        if let [first, second, third] = varying[..] {
            [[first, second], [second, third], [first, third]].iter().for_each(|pair| keep(pair));
        }
    }
}
