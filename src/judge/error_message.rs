//! Finding the error and its line in what a language prints when a program crashes.

use super::programs::Language;
use std::path::Path;

/// What stands before the error's name.
const PREAMBLES: [&str; 5] = [
    "Exception in thread \"main\" ",
    "Caused by: ",
    "[ERROR] FATAL UNHANDLED EXCEPTION: ",
    "Unhandled exception. ",
    "terminate called after throwing an instance of ",
];
/// Text with none of these, and with no place in a source, may be the program's own.
const CRASH_MARKS: [&str; 5] = ["Error", "Exception", "exception", "Runtime error", "terminate called"];
/// Of stack frames that are not the pupil's, in small letters.
const LIBRARY_MARKS: [&str; 7] =
    ["stand-ins", "/lib/python", "\\lib\\", "java.base/", "/rustc/", "library/", "/rtl/"];

/// Such as `IndexError: list index out of range (robot.py:12)`, if `errors` is a language's report.
pub fn gist(errors: &str) -> Option<String> {
    let lines: Vec<&str> = errors.lines().filter(|line| !line.trim().is_empty()).collect();
    // Stack frames are indented. Python's come before the error, and the innermost is the last.
    let is_statement = |line: &&str| !line.starts_with(' ') && !line.starts_with("note: ");
    let python_frame = lines.iter().rposition(|line| line.starts_with("  File \""));
    let at = match python_frame {
        Some(frame) => frame + lines[frame..].iter().position(is_statement)?,
        None => lines.iter().rposition(is_statement)?,
    };
    let place = match python_frame {
        Some(_) => lines[..at].iter().rev().find_map(|line| place_in(line)),
        // Rust names the place just above the error.
        None => lines[at.saturating_sub(1)..].iter().find_map(|line| place_in(line)),
    };
    let is_marked = |line: &&str| CRASH_MARKS.iter().any(|mark| line.contains(mark));
    if place.is_none() && !lines[at.saturating_sub(1)..=at].iter().any(is_marked) {
        return None;
    }
    let error = PREAMBLES.iter().find_map(|preamble| lines[at].strip_prefix(preamble)).unwrap_or(lines[at]);
    // Pascal adds an address.
    let mut gist = error.split(" at $").next().unwrap_or(error).trim().to_owned();
    if let Some(what) = lines.get(at + 1).and_then(|line| line.trim().strip_prefix("what():")) {
        gist = format!("{gist}: {}", what.trim());
    }
    Some(match place.filter(|place| !gist.contains(place)) {
        Some(place) => format!("{gist} ({place})"),
        None => gist,
    })
}

/// As `robot.py:12`, if the line names a line of one of the pupil's sources.
fn place_in(line: &str) -> Option<String> {
    let small = line.to_lowercase();
    if LIBRARY_MARKS.iter().any(|mark| small.contains(mark)) {
        return None;
    }
    let is_gap = |c: char| c.is_whitespace() || "\"(),:/\\".contains(c);
    let words: Vec<&str> = line.split(is_gap).filter(|word| !["", "line"].contains(word)).collect();
    let is_source = |word: &str| Language::of(Path::new(word)).is_some();
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    (0..words.len()).find_map(|at| match words[at..] {
        [file, number, ..] | [number, "of", file, ..] if is_source(file) && is_number(number) => {
            Some(format!("{file}:{number}"))
        }
        _ => None,
    })
}
