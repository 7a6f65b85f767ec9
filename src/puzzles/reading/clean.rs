//! Taking out of a line what terminals and loggers put there.

use crate::puzzles::tokens::is_invisible;

const LOG_LEVELS: [&str; 6] = ["INFO", "DEBUG", "TRACE", "WARNING", "WARN", "LOG"];

/// Appends `line` as a terminal shows it. A cursor code that leaves the row becomes a line break.
pub fn push_visible(line: &str, out: &mut String) {
    let mut chars = line.chars().peekable();
    let mut cursor_row = None;
    let start = out.len();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                let arguments: String =
                    std::iter::from_fn(|| chars.next_if(|c| (' '..='?').contains(c))).collect();
                match chars.next() {
                    Some('H' | 'f') => {
                        let row = arguments.split(';').next().map(str::to_owned);
                        out.push(if row == cursor_row { ' ' } else { '\n' });
                        cursor_row = row;
                    }
                    Some('A' | 'B' | 'E' | 'F' | 'J' | 'd') => out.push('\n'),
                    Some('C' | 'G') => out.push(' '),
                    _ => {}
                }
            }
            // A window title, up to its end mark.
            '\x1b' if chars.next_if_eq(&']').is_some() => {
                if chars.find(|c| matches!(c, '\x07' | '\x1b')) == Some('\x1b') {
                    chars.next();
                }
            }
            '\x1b' => {
                chars.find(|c| !(' '..='/').contains(c));
            }
            '\x08' if out.len() > start => drop(out.pop()),
            '−' => out.push('-'),
            _ if c.is_whitespace() => out.push(' '),
            _ if c.is_control() || is_invisible(c) || matches!(c, '\u{fe0e}' | '\u{fe0f}') => {}
            _ => out.push(c),
        }
    }
}

/// The line after its dates, times and log levels.
pub fn without_log_prefix(line: &str) -> &str {
    let mut rest = line;
    while let Some(after) = after_stamp(rest.trim_start_matches([' ', '[', '-', '|'])) {
        rest = after.strip_prefix([']', ':']).unwrap_or(after);
    }
    // R and some loggers number their lines so.
    let numbered = rest.trim_start().strip_prefix('[').and_then(|rest| after_pattern(rest, "9] "));
    numbered.filter(|after| !after.contains('[')).unwrap_or(rest)
}

fn after_stamp(text: &str) -> Option<&str> {
    const STAMPS: [&str; 9] = [
        "####-##-##T",
        "####-##-##",
        "####/##/##",
        "9:##:##.9",
        "9:##:##,###",
        "9:##:##",
        "9.9s]",
        "9.###9]",
        "9.###]",
    ];
    let level = || {
        let after = LOG_LEVELS.iter().find_map(|level| text.strip_prefix(level))?;
        (!after.starts_with(char::is_alphanumeric)).then(|| after.trim_start())
    };
    let stamp = STAMPS.iter().find_map(|pattern| after_pattern(text, pattern));
    stamp.map(|after| after.strip_prefix('Z').unwrap_or(after)).or_else(level)
}

/// In a pattern, `#` is one digit and `9` is one or more.
fn after_pattern<'a>(text: &'a str, pattern: &str) -> Option<&'a str> {
    let is_digit = |c: char| c.is_ascii_digit();
    pattern.chars().try_fold(text, |rest, wanted| match wanted {
        '#' => rest.strip_prefix(is_digit),
        '9' => Some(rest.strip_prefix(is_digit)?.trim_start_matches(is_digit)),
        _ => rest.strip_prefix(wanted),
    })
}
