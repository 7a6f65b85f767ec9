//! Two sizes of a fixed-width bitmap font, and fitting text into a width.

const GLYPH_BYTES: usize = 16;
static NORMAL: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/normal.font"));
static SMALL: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/small.font"));
/// The characters that both sizes have, in their order: runs of (first code point, length).
static RUNS: &[(usize, usize)] = include!(concat!(env!("OUT_DIR"), "/font_runs.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Small,
    Normal,
    /// The normal font, doubled.
    Large,
}

impl Font {
    pub fn width(self) -> i32 {
        [6, 8, 16][self as usize]
    }

    pub fn height(self) -> i32 {
        [12, 16, 32][self as usize]
    }

    /// From the top of a line to the foot of its capitals.
    pub fn baseline(self) -> i32 {
        [10, 13, 26][self as usize]
    }

    pub fn zoom(self) -> i32 {
        if self == Font::Large { 2 } else { 1 }
    }

    pub fn measure(self, text: &str) -> i32 {
        text.chars().count() as i32 * self.width()
    }

    /// How many characters fit into `width` pixels.
    pub fn columns(self, width: i32) -> usize {
        (width / self.width()).max(0) as usize
    }

    fn own_glyph(self, c: char) -> Option<&'static [u8]> {
        let table = if self == Font::Small { SMALL } else { NORMAL };
        let mut glyphs_before = 0;
        for &(first, length) in RUNS {
            if let Some(place) = (c as usize).checked_sub(first).filter(|&place| place < length) {
                return table.chunks_exact(GLYPH_BYTES).nth(glyphs_before + place);
            }
            glyphs_before += length;
        }
        None
    }

    pub fn has_glyph(self, c: char) -> bool {
        self.own_glyph(c).is_some()
    }

    /// Rows of pixels, the leftmost in the top bit. What the font lacks gets a look-alike.
    pub fn glyph(self, c: char) -> &'static [u8] {
        let look_alike = || match c {
            '−' | '‐' | '‑' => '-',
            '→' => '>',
            _ if c.is_whitespace() => ' ',
            _ => '?',
        };
        self.own_glyph(c).or_else(|| self.own_glyph(look_alike())).unwrap_or_default()
    }
}

/// The text, cut short with dots if it has more than `columns` characters.
pub fn shorten(text: &str, columns: usize) -> String {
    match text.chars().nth(columns) {
        None => text.to_owned(),
        Some(_) => text.chars().take(columns.saturating_sub(2)).chain("..".chars()).take(columns).collect(),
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
