//! The point at which an output says that Pepe ends.

use super::wording::Wording;
use crate::puzzles::reading::{Line, Output, Row, Span, Token, TokenKind, Value, number_at};
use crate::puzzles::snail::Point;

/// What may stand between the two numbers of a point.
const SEPARATORS: [&str; 8] = ["", ",", ";", "|", "/", "and", "in", "és"];
/// The most tokens between a coordinate's name and its number, as in `x coordinate is: 3`.
const NAME_DISTANCE: usize = 4;

pub struct EndPoints {
    /// Those that are called the end, or else the last point of all.
    pub stated: Vec<(Point, Span)>,
    pub are_named: bool,
    /// If there are none: a line that gives the end in numbers that cannot be read.
    pub unread: Option<Span>,
}

impl EndPoints {
    pub fn of(output: &Output, true_end: Point) -> EndPoints {
        let mut stated = Vec::new();
        let mut last_point = None;
        let mut unread = None;
        let lines = output.lines();
        let glued = format!("{}{}", true_end.x, true_end.y);
        for (index, &line) in lines.iter().enumerate() {
            let text = output.text(line.span);
            let wording = Wording::of(text);
            let on_two_lines = || by_names(output, &[line, *lines.get(index + 1)?]);
            // A heading that stands alone speaks for the line under it.
            let above = index.checked_sub(1).map(|above| output.text(lines[above].span));
            let says_start = wording.says_start()
                || above
                    .is_some_and(|above| above.trim_end().ends_with(':') && Wording::of(above).says_start());
            let says_end = wording.says_end();
            match point_in(output, line, says_end).or_else(on_two_lines) {
                Some(point) if says_end => stated.push(point),
                Some(point) if !says_start => last_point = Some(point),
                None if says_end && (wording.says_place() || ends_in_bracket(text)) => {
                    let digits = text.replace(|c: char| !c.is_ascii_digit() && c != '-', "");
                    let is_unread = digits.contains(|c: char| c.is_ascii_digit()) && digits != glued;
                    unread = unread.or(is_unread.then_some(line.span));
                }
                _ => {}
            }
        }
        let are_named = !stated.is_empty();
        if !are_named {
            stated.extend(last_point);
        }
        EndPoints { unread: if stated.is_empty() { unread } else { None }, stated, are_named }
    }
}

/// Whether a number and a closing bracket end the text, as they do a point and no time or count.
fn ends_in_bracket(text: &str) -> bool {
    let before = text.trim_end_matches([' ', '.']).strip_suffix([')', ']', '>', '}']);
    before.is_some_and(|before| before.trim_end().ends_with(|c: char| c.is_ascii_digit()))
}

/// The point that a line states: its last two numbers, if they look like one.
pub fn point_in(output: &Output, line: Line, is_announced: bool) -> Option<(Point, Span)> {
    let lexer = |tokens: &[Token], at: usize| {
        let is_count =
            at > 0 && tokens[at - 1].kind == TokenKind::Word && tokens[at - 1].span.touches(tokens[at].span);
        if is_count { None } else { number_at(tokens, at) }
    };
    let row = Row::read(output, line, &lexer);
    // Many points are a path.
    if row.values.len() > 4 {
        return None;
    }
    let is_point = |pair: &&[Value]| {
        let between = output.text(Span { start: pair[0].span.end, end: pair[1].span.start }).trim();
        let is_bracketed = output.before(pair[0].span).trim_end().ends_with(['(', '[']);
        SEPARATORS.contains(&between) && (is_bracketed || is_announced || row.is_bare())
    };
    let pair = row.values.windows(2).rfind(is_point);
    let plain =
        pair.map(|pair| (Point { x: pair[0].number, y: pair[1].number }, pair[0].span.to(pair[1].span)));
    plain.into_iter().chain(by_names(output, &[line])).max_by_key(|(_, span)| span.end)
}

/// A point as in `x = 1, y = 2`, in either order. Each of the lines has a part of it.
fn by_names(output: &Output, lines: &[Line]) -> Option<(Point, Span)> {
    let mut x = None;
    let mut y = None;
    for &line in lines {
        let tokens = output.tokens(line);
        let mut found = 0;
        for (at, name) in tokens.iter().enumerate() {
            let coordinate = match output.text(name.span) {
                "x" | "X" => &mut x,
                "y" | "Y" => &mut y,
                _ => continue,
            };
            let is_name = |index: &usize| ["x", "X", "y", "Y"].contains(&output.text(tokens[*index].span));
            let after = (at + 1..tokens.len()).take(NAME_DISTANCE + 1).take_while(|index| !is_name(index));
            let mut numbers =
                after.filter_map(|index| Some((number_at(&tokens, index)?.0, tokens[index].span)));
            if let Some((number, span)) = numbers.next() {
                *coordinate = Some((number, name.span.to(span)));
                found += 1;
            }
        }
        if lines.len() > 1 && found != 1 {
            return None;
        }
    }
    let (x, x_span) = x?;
    let (y, y_span) = y?;
    let span = x_span.min(y_span).to(x_span.max(y_span));
    // With other words between them they may be anything, as in `min x = -2, max y = 2`.
    let wording = Wording::of(output.text(lines[0].span));
    let is_bare = output.text(span).matches(char::is_alphabetic).count() == 2;
    (is_bare || wording.says_end() || wording.says_place()).then_some((Point { x, y }, span))
}
