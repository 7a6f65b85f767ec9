//! Solutions as the numbers of fields: two for each move, or only the one that is left.

use crate::msg;
use crate::puzzles::MoveError;
use crate::puzzles::gymnasts::{Corridor, Move, Team};
use crate::puzzles::reading::{
    Fit, Form, Offer, Output, Reading, Run, Series, Span, Unfit, Value, ValueKind, join_kinds, number_at,
};
use crate::text::gymnasts::printed;

pub fn offer_fields(start: &Corridor, output: &Output, offer: Offer<Move>) {
    let fields = start.fields().len();
    let sizes = [start.count(Team::Hungarian), start.count(Team::Swedish), fields];
    for series in join_kinds(Series::all_in(output, &number_at, ValueKind::Part)) {
        let mut readings = Vec::new();
        let lists = series.number_lists(&sizes);
        let lead = series.lead.last_chunk::<2>().filter(|lead| lead[0].number != lead[1].number);
        for (values, base) in lists.iter().flat_map(|values| [(values, 0), (values, 1)]) {
            if values.len().is_multiple_of(2) {
                let pairs = read_pairs(start, values, base, false);
                let is_own = base == 0 && values.len() == series.values.len();
                readings.push(if is_own { Reading { form: Form::embedded(), ..pairs } } else { pairs });
                readings.push(read_pairs(start, values, base, true));
                readings
                    .extend(lead.map(|lead| read_pairs(start, &[&lead[..], values].concat(), base, false)));
            }
            if series.record_width().is_some() && values.len() > series.widths.len() {
                continue;
            }
            readings.push(read_singles(start, values, base));
            // A list of where the gap is may begin with where it starts.
            if field(&values[0], base) == start.gap() {
                readings.push(read_singles(start, &values[1..], base));
            }
        }
        if lists.iter().any(|values| solves_other_teams(values, fields)) {
            offer(Run { span: series.span(), readings: Vec::new(), unfit: Unfit::OtherSetup });
            continue;
        }
        readings.retain(|reading| reading.fit.is_plain() || reading.fit.misfits == 0);
        // Bare numbers that are as many as a solution has may be one in a form that is not known.
        let is_bare_list = series.has_bare_line
            && series.values.len() >= (sizes[0] * sizes[1]).max(8)
            && series.values.windows(2).any(|pair| pair[0].number != pair[1].number)
            && !lists.is_empty()
            && !output.text(series.values[0].span.to(series.values[1].span)).contains(['-', '>', '→']);
        let unfit = if is_bare_list { Unfit::Doubtful } else { Unfit::Noise };
        offer(Run { span: series.span(), readings, unfit });
    }
}

/// Whether the values solve the puzzle for equal teams in a corridor that does not have `fields`.
fn solves_other_teams(values: &[Value], fields: usize) -> bool {
    [(1, 0), (1, 1), (2, 0), (2, 1)].into_iter().any(|(width, base)| {
        let length = values.len() / width;
        let team = (values.len() / width + 1).isqrt() - 1;
        if team < 2 || length != team * (team + 2) || 2 * team + 1 == fields {
            return false;
        }
        let mut corridor = Corridor::facing(team, team);
        let mut leaving = values.iter().step_by(width).map(|value| field(value, base));
        leaving.all(|from| corridor.make(Move { from, to: corridor.gap() }).is_ok()) && corridor.is_swapped()
    })
}

/// A number below the first field's is past the last.
fn field(value: &Value, base: u32) -> usize {
    (value.number as u32).wrapping_sub(base) as usize
}

fn read_pairs(start: &Corridor, values: &[Value], base: u32, is_gap_first: bool) -> Reading<Move> {
    let moves = values.chunks(2).map(|pair| {
        let [from, to] = [is_gap_first, !is_gap_first].map(|index| field(&pair[usize::from(index)], base));
        (Move { from, to }, pair[0].span.to(pair[1].span))
    });
    let form = match (is_gap_first, base) {
        (false, _) => Form::new(["pairs-from-0", "pairs-from-1"][base as usize], msg!(printed::PAIRS, base)),
        (true, _) => {
            Form::new(["swaps-from-0", "swaps-from-1"][base as usize], msg!(printed::GAP_FIRST, base))
        }
    };
    reading(start, form, moves.collect(), base, 3)
}

fn read_singles(start: &Corridor, values: &[Value], base: u32) -> Reading<Move> {
    let mut corridor = start.clone();
    let moves = values.iter().map(|value| {
        let mv = Move { from: field(value, base), to: corridor.gap() };
        if mv.from < corridor.fields().len() {
            corridor.shift(mv.from);
        }
        // Another answer may follow a whole one.
        if corridor.is_swapped() {
            corridor.clone_from(start);
        }
        (mv, value.span)
    });
    let form = Form::new(["fields-from-0", "fields-from-1"][base as usize], msg!(printed::SINGLES, base));
    reading(start, form, moves.collect(), base, 5)
}

/// Fewer fitting moves than `least` may be chance.
fn reading(
    start: &Corridor,
    form: Form,
    mut moves: Vec<(Move, Span)>,
    base: u32,
    least: usize,
) -> Reading<Move> {
    let fields = start.fields().len();
    let goal_gap = start.count(Team::Swedish);
    let gaps = [start.gap()].into_iter().chain(moves.iter().map(|(mv, _)| mv.from));
    let mut fit = Fit::of(moves.iter().zip(gaps).map(|((mv, _), gap)| {
        (mv.to == gap || mv.to == start.gap() && gap == goal_gap)
            && mv.from < fields
            && (1..=2).contains(&mv.from.abs_diff(mv.to))
    }));
    // Any numbers that rise or fall by one are steps, but the teams pass each other only by jumps.
    let has_jumps = moves.iter().any(|(mv, _)| mv.is_jump());
    fit.fitting = if fit.fitting < least || !has_jumps { 0 } else { fit.fitting };
    // The rules would name the field in their own numbering.
    let outside = moves.iter().position(|(mv, _)| mv.from.max(mv.to) >= fields);
    let fault = outside.map(|index| {
        (MoveError::Illegal(msg!(printed::OUTSIDE, base, fields - 1 + base as usize)), moves[index].1)
    });
    moves.truncate(outside.unwrap_or(moves.len()));
    Reading { form, moves, fault, fit }
}
