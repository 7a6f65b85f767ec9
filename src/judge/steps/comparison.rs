//! Comparing printed values with the expected ones.

use crate::course::ValueKind;
use crate::judge::case::Grade;
use crate::msg;
use crate::render::sketch::Value;
use crate::text::fit::shorten;
use crate::text::{Phrase, step_checks};
use rustc_hash::FxHashSet;

const SHOWN_CHARACTERS: usize = 60;

fn shown(value: &Value) -> String {
    shorten(&value.to_string(), SHOWN_CHARACTERS)
}

fn none_found(kind: ValueKind) -> &'static Phrase {
    match kind {
        ValueKind::Number => step_checks::NO_NUMBER,
        ValueKind::Point => step_checks::NO_POINT,
        ValueKind::Square => step_checks::NO_SQUARE,
        ValueKind::Letter => step_checks::NO_LETTER,
        ValueKind::Line => step_checks::NO_LINE,
    }
}

/// The grade, and the index of the first printed value that is wrong.
pub fn compare(
    kind: ValueKind,
    is_any_order: bool,
    expected: &[Value],
    printed: &[Value],
) -> (Grade, Option<usize>) {
    if printed.is_empty() && !expected.is_empty() {
        (Grade::Unanswered(none_found(kind).into()), None)
    } else if is_any_order {
        compare_sets(expected, printed)
    } else {
        compare_lists(kind, expected, printed)
    }
}

fn compare_sets(expected: &[Value], printed: &[Value]) -> (Grade, Option<usize>) {
    let mut left: FxHashSet<&Value> = expected.iter().collect();
    if let Some(index) = printed.iter().position(|value| !left.remove(value)) {
        let value = &printed[index];
        let fault = if expected.contains(value) { step_checks::TWICE } else { step_checks::NOT_WANTED };
        return (Grade::Wrong(msg!(fault, shown(value))), Some(index));
    }
    match expected.iter().find(|value| left.contains(value)) {
        Some(missing) => (Grade::Wrong(msg!(step_checks::MISSING, shown(missing))), None),
        None => (Grade::Right, None),
    }
}

fn compare_lists(kind: ValueKind, expected: &[Value], printed: &[Value]) -> (Grade, Option<usize>) {
    let same = expected.iter().zip(printed).take_while(|(wanted, found)| wanted == found).count();
    let fault = match (expected.get(same), printed.get(same)) {
        (None, None) => return (Grade::Right, None),
        (Some(wanted), Some(found)) if expected.len() == 1 && printed.len() == 1 => {
            msg!(step_checks::WRONG_ANSWER, shown(found), shown(wanted))
        }
        (Some(wanted), Some(found)) => {
            let fault = match kind {
                ValueKind::Letter => step_checks::WRONG_STEP,
                ValueKind::Line => step_checks::WRONG_LINE,
                _ => step_checks::WRONG_PART,
            };
            msg!(fault, same + 1, shown(found), shown(wanted))
        }
        (Some(wanted), None) => msg!(step_checks::TOO_SHORT, same, expected.len(), shown(wanted)),
        (None, Some(found)) => msg!(step_checks::TOO_LONG, shown(found)),
    };
    (Grade::Wrong(fault), (same < printed.len()).then_some(same))
}
