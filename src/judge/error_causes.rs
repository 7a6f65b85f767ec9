//! What the languages' usual errors mean, for a beginner.

use crate::text::{Phrase, errors};

/// Parts of what a language prints, in the order in which they are looked for.
const CAUSES: &[(&[&str], &Phrase)] = &[
    (&["partially initialized module", "consider renaming"], errors::NAMED_AS_MODULE),
    (
        &[
            "invalid literal for int",
            "could not convert string",
            "NumberFormatException",
            "InputMismatchException",
            "System.FormatException",
            "Runtime error 106",
            "EConvertError",
            "'std::invalid_argument'",
            "ParseIntError",
        ],
        errors::NOT_A_NUMBER,
    ),
    (&["values to unpack"], errors::OTHER_COUNT),
    (
        &[
            "IndexError",
            "IndexOutOf",
            "ArgumentOutOfRange",
            "out_of_range",
            "out of bounds",
            "Runtime error 201",
        ],
        errors::BAD_INDEX,
    ),
    (&["KeyError", "KeyNotFound"], errors::NO_SUCH_KEY),
    (
        &["RecursionError", "StackOverflow", "Stack overflow", "overflowed its stack", "Runtime error 202"],
        errors::TOO_DEEP,
    ),
    (&["ZeroDivision", "DivideByZero", "by zero", "Runtime error 200"], errors::DIVISION),
    (&["NoneType", "NullPointer", "NullReference", "ArgumentNull", "Runtime error 216"], errors::NO_VALUE),
    (&["expected an indented block"], errors::NO_BLOCK),
    (&["unexpected indent"], errors::STRAY_INDENT),
    (&["expected ':'"], errors::NO_COLON),
    (&["unterminated string", "EOL while scanning", "unterminated f-string"], errors::OPEN_QUOTE),
    (
        &["was never closed", "unexpected EOF while", "unmatched '", "closing parenthesis"],
        errors::OPEN_BRACKET,
    ),
    (&["invalid character", "invalid non-printable"], errors::STRANGE_SIGN),
    (&["Missing parentheses in call"], errors::BARE_PRINT),
    (&["Maybe you meant '=='"], errors::ONE_EQUALS),
    (&["'builtin_function_or_method'", "'function'", "'method'"], errors::NOT_CALLED),
    (&["UnboundLocalError"], errors::NOT_YET_LOCAL),
    (
        &[
            "only concatenate str",
            "'int' and 'str'",
            "'str' and 'int'",
            "by non-int of type",
            "'str' object cannot be interpreted",
        ],
        errors::TEXT_AND_NUMBER,
    ),
    (&["'int' object is not iterable"], errors::LOOP_OVER_NUMBER),
    (&["does not support item assignment"], errors::UNCHANGEABLE),
    (&["unhashable type"], errors::LIST_AS_KEY),
    (&["is not callable"], errors::NOT_A_FUNCTION),
    (&["positional argument"], errors::ARGUMENT_COUNT),
    (&["IndentationError", "TabError"], errors::INDENTATION),
    (&["SyntaxError"], errors::SYNTAX),
    (&["NameError", "AttributeError"], errors::UNKNOWN_NAME),
    (&["TypeError"], errors::WRONG_KIND),
    (&["ValueError"], errors::WRONG_VALUE),
    (&["ModuleNotFoundError", "ImportError"], errors::NO_MODULE),
    (
        &[
            "FileNotFound",
            "PermissionError",
            "Permission denied",
            "UnauthorizedAccess",
            "Read-only file",
            "Runtime error 2 (",
        ],
        errors::OUT_OF_REACH,
    ),
];

const NO_DISPLAY: [&str; 5] = [
    "HeadlessException",
    "no $DISPLAY",
    "annot open display",
    "connect to display",
    "No available video device",
];

/// `error` is the gist of a crash.
pub fn explanation(error: &str) -> Option<&'static Phrase> {
    CAUSES.iter().find(|(marks, _)| marks.iter().any(|mark| error.contains(mark))).map(|&(_, cause)| cause)
}

/// Python's own words for a slip with `else` mislead, but it quotes the line. `report` is its whole error output.
pub fn explanation_by_line(report: &str) -> Option<&'static Phrase> {
    let (quoted, error) = report.trim_end().rsplit_once('\n')?;
    let line = quoted.rsplit_once("  File \"")?.1.lines().nth(1)?.trim();
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphanumeric()).unwrap_or(line.len()));
    let rest = rest.trim_start();
    match word {
        _ if !error.starts_with("SyntaxError") => None,
        "else" if !rest.is_empty() && !rest.starts_with([':', '#']) => Some(errors::ELSE_ASKS),
        "else" | "elif" if error.ends_with("invalid syntax") && points_at_start(quoted) => {
            Some(errors::STRAY_ELSE)
        }
        _ => None,
    }
}

/// Whether the marks in the last line stand under the first word of the line above them.
fn points_at_start(quoted: &str) -> bool {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut lines = quoted.lines().rev().map(indentation);
    lines.next() == lines.next()
}

/// Whether the input's lines are not what the program has taken them for.
pub fn is_misreading(error: &str) -> bool {
    explanation(error).is_some_and(|cause| cause == errors::NOT_A_NUMBER || cause == errors::OTHER_COUNT)
}

/// Only these say outright that the program wanted a line or a key. `errors` is its whole error output.
pub fn says_input_ended(errors: &str) -> bool {
    errors.contains("EOFError: EOF when reading")
        || errors.contains("java.util.NoSuchElementException") && errors.contains("java.util.Scanner")
        || errors.contains("Cannot read keys")
}

pub fn says_no_display(errors: &str) -> bool {
    NO_DISPLAY.iter().any(|mark| errors.contains(mark))
}
