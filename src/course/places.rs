//! The places of the board that a variable holds, read from its value as Python writes it.

use crate::render::sketch::{Value, Watched};
use std::iter::Peekable;
use std::str::Chars;

const DEEPEST: usize = 8;
/// No more of a dictionary's value is written on its place.
const LONGEST_LABEL: usize = 3;

enum Literal {
    Text(String),
    /// A number, `True`, or anything else.
    Word(String),
    /// With its opening bracket. In a dictionary each key has a value.
    Items(char, Vec<(Literal, Option<Literal>)>),
}

/// `None` for a value that is cut short, or is nested too deeply.
fn literal(chars: &mut Peekable<Chars>, depth: usize) -> Option<Literal> {
    while chars.next_if_eq(&' ').is_some() {}
    let word: String = std::iter::from_fn(|| chars.next_if(|c| !"[]{}(),:'\"".contains(*c))).collect();
    match chars.next_if(|c| "[{('\"".contains(*c)) {
        None => Some(Literal::Word(word)),
        Some(quote @ ('\'' | '"')) => {
            Some(Literal::Text(chars.by_ref().take_while(|&c| c != quote).collect()))
        }
        Some(_) if depth == DEEPEST => None,
        Some(bracket) => {
            let mut items = Vec::new();
            while chars.next_if(|c| "]})".contains(*c)).is_none() {
                chars.peek()?;
                let item = literal(chars, depth + 1)?;
                let value = chars.next_if_eq(&':').and_then(|_| literal(chars, depth + 1));
                items.push((item, value));
                chars.next_if_eq(&',');
            }
            // As in deque([...]) and frozenset({...}).
            let is_wrapper = !word.is_empty() && matches!(items.last(), Some((Literal::Items(..), None)));
            Some(if is_wrapper { items.pop()?.0 } else { Literal::Items(bracket, items) })
        }
    }
}

impl Literal {
    fn text(&self) -> Option<&str> {
        if let Literal::Text(text) | Literal::Word(text) = self { Some(text) } else { None }
    }

    fn number(&self) -> Option<i64> {
        if let Literal::Word(word) = self { word.parse().ok() } else { None }
    }

    fn items(&self) -> impl ExactSizeIterator<Item = &Literal> + Clone {
        let items = if let Literal::Items(_, items) = self { &items[..] } else { &[] };
        items.iter().map(|(item, _)| item)
    }

    /// A square's name or a pair of numbers. In a search's queue, more may follow it in a tuple.
    fn place(&self) -> Option<Value> {
        match self {
            Literal::Text(name) => {
                let row = name.trim_start_matches(|c: char| c.is_ascii_lowercase());
                let is_square = (1..=2).contains(&(name.len() - row.len())) && row.parse::<u32>().is_ok();
                is_square.then(|| Value::Square(name.clone()))
            }
            Literal::Items('(' | '[', items) => match &items[..] {
                [(first, _), (second, _)] if first.number().is_some() => {
                    Some(Value::Point(first.number()?, second.number()?))
                }
                [(first, _), _, ..] if matches!(self, Literal::Items('(', _)) => {
                    first.place().or_else(|| Some(Value::Point(first.number()?, items[1].0.number()?)))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The cells that are not blank, if it is a list of equally long rows.
    fn table(&self) -> Option<Vec<(Value, String)>> {
        let columns = self.items().next()?.items().len();
        let is_row = |row: &Literal| matches!(row, Literal::Items('[', cells) if cells.len() == columns);
        if columns <= 2 || !self.items().all(is_row) {
            return None;
        }
        let mut cells = Vec::new();
        for (row, row_number) in self.items().zip(0..) {
            for (cell, column) in row.items().zip(0..) {
                cells.push((Value::Point(row_number, column), cell.text()?));
            }
        }
        let nothing = if cells.iter().any(|(_, text)| *text == "-1") { "-1" } else { "0" };
        cells.retain(|(_, text)| ![nothing, "False", "None", ".", " ", ""].contains(text));
        Some(cells.into_iter().map(|(place, text)| (place, label(text))).collect())
    }
}

fn label(text: &str) -> String {
    if text.chars().count() <= LONGEST_LABEL { text.to_owned() } else { String::new() }
}

/// It is empty if the value names no place.
pub fn places_in(value: &str) -> Watched {
    let alone = |place| Watched { places: vec![(place, String::new())], is_path: false };
    let Some(whole) = literal(&mut value.chars().peekable(), 0) else { return Watched::default() };
    if let Some(places) = whole.table() {
        return Watched { places, is_path: false };
    } else if let Some(place) = whole.place().or(whole.number().map(Value::Number)) {
        return alone(place);
    }
    let Literal::Items(bracket, items) = &whole else {
        return whole.text().map_or_else(Watched::default, |text| alone(Value::Line(text.to_owned())));
    };
    let sign = |item: &Literal| if let Literal::Text(sign) = item { sign.parse::<char>().ok() } else { None };
    if let Some(line) = whole.items().map(sign).collect::<Option<String>>().filter(|line| !line.is_empty()) {
        return alone(Value::Line(line));
    }
    let is_list = *bracket != '{';
    let marked = |((item, value), number): (&(Literal, Option<Literal>), usize)| {
        let place = item.place().or(item.number().map(Value::Number))?;
        let own = value.as_ref().and_then(Literal::text).map(label);
        Some((place, own.unwrap_or_else(|| if is_list { number.to_string() } else { String::new() })))
    };
    let places = items.iter().zip(1..).map(marked).collect::<Option<_>>().unwrap_or_default();
    Watched { places, is_path: is_list && value.starts_with('[') }
}
