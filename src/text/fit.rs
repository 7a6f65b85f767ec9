//! Fitting text into a number of characters.

/// The text, cut short with dots if it has more than `columns` characters.
pub fn shorten(text: &str, columns: usize) -> String {
    match text.chars().nth(columns) {
        None => text.to_owned(),
        Some(_) => text.chars().take(columns.saturating_sub(2)).chain("..".chars()).take(columns).collect(),
    }
}

/// The end of a text, in at most so many characters.
pub fn ending(text: &str, most: usize) -> String {
    let shown = text.replace(char::is_control, "?");
    match shown.chars().count().checked_sub(most) {
        Some(excess @ 1..) => "..".chars().chain(shown.chars().skip(excess + 2)).collect(),
        _ => shown,
    }
}

/// Lines of at most `columns` characters, broken between words where that is possible.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some((overflow, c)) = text.char_indices().nth(columns.max(1)) else { return Some(text) };
            let end =
                text[..overflow + c.len_utf8()].rfind(' ').filter(|&space| space > 0).unwrap_or(overflow);
            rest = Some(text[end..].trim_start()).filter(|rest| !rest.is_empty());
            Some(&text[..end])
        })
    })
}
