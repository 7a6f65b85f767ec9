//! Fixed-width bitmap fonts.

use super::Scale;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One size's glyphs, each a run of rows with the leftmost pixel in the top bit.
struct Face {
    glyphs: &'static [u8],
    rows: usize,
    row_bytes: usize,
    baseline: i32,
}

macro_rules! glyphs {
    ($size:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $size, ".font"))
    };
}

static SMALL: Face = Face { glyphs: glyphs!("small"), rows: 16, row_bytes: 1, baseline: 10 };
static NORMAL: Face = Face { glyphs: glyphs!("normal"), rows: 16, row_bytes: 1, baseline: 13 };
static SIZE_18: Face = Face { glyphs: glyphs!("18"), rows: 18, row_bytes: 2, baseline: 15 };
static SIZE_24: Face = Face { glyphs: glyphs!("24"), rows: 24, row_bytes: 2, baseline: 19 };
/// The characters that every size has, in their order: runs of (first code point, length).
static RUNS: &[(usize, usize)] = include!(concat!(env!("OUT_DIR"), "/font_runs.rs"));

impl Face {
    fn own_glyph(&self, c: char) -> Option<&'static [u8]> {
        let mut glyphs_before = 0;
        for &(first, length) in RUNS {
            if let Some(place) = (c as usize).checked_sub(first).filter(|&place| place < length) {
                return self.glyphs.chunks_exact(self.rows * self.row_bytes).nth(glyphs_before + place);
            }
            glyphs_before += length;
        }
        None
    }

    /// What the font lacks gets a look-alike.
    fn glyph(&self, c: char) -> &'static [u8] {
        let look_alike = || match c {
            '−' | '‐' | '‑' => '-',
            '→' => '>',
            _ if c.is_whitespace() => ' ',
            _ => spelling(c).chars().next().unwrap_or('?'),
        };
        self.own_glyph(c).or_else(|| self.own_glyph(look_alike())).unwrap_or_default()
    }
}

/// In Latin letters, for a letter of another alphabet.
fn spelling(c: char) -> &'static str {
    if c.is_alphabetic() { deunicode::deunicode_char(c).unwrap_or("?") } else { "?" }
}

/// The text with accents joined to their letters, and with the letters that the font lacks spelled in Latin.
pub fn legible(text: &str) -> Cow<'_, str> {
    let is_lacking = |c: char| !Font::Normal.has_glyph(c) && (c.is_alphabetic() || is_combining_mark(c));
    if text.is_ascii() || !text.contains(is_lacking) {
        return text.into();
    }
    let mut spelled = String::new();
    for c in text.nfc().filter(|&c| !is_combining_mark(c) || c.is_alphabetic()) {
        if is_lacking(c) { spelled.push_str(spelling(c)) } else { spelled.push(c) }
    }
    // A Chinese syllable ends in a space.
    spelled.trim_end().replace("  ", " ").into()
}

/// Names that differ only in letters which the font lacks get a number from the second on.
pub fn legible_names(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut originals = FxHashMap::<String, Vec<String>>::default();
    let tell_apart = |name: String| {
        let shown = legible(&name).into_owned();
        let alike = originals.entry(shown.clone()).or_default();
        let place = alike.iter().position(|other| *other == name).unwrap_or(alike.len());
        if place == alike.len() {
            alike.push(name);
        }
        if place == 0 { shown } else { format!("{shown} #{}", place + 1) }
    };
    names.map(tell_apart).collect()
}

/// The glyphs that stand for a font at some scale, at a whole zoom.
pub(super) struct ScaledFont {
    face: &'static Face,
    pub zoom: i32,
    /// From the top of the line to the top of the glyphs.
    pub top: i32,
}

impl ScaledFont {
    /// A glyph's rows from the top, the leftmost pixel in the top bit.
    pub fn rows(&self, c: char) -> impl Iterator<Item = u16> {
        let rows = self.face.glyph(c).chunks_exact(self.face.row_bytes);
        rows.map(|row| u16::from_be_bytes([row[0], row.get(1).copied().unwrap_or(0)]))
    }
}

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

    pub fn has_glyph(self, c: char) -> bool {
        NORMAL.own_glyph(c).is_some()
    }

    /// Rows of pixels, the leftmost in the top bit.
    pub fn glyph(self, c: char) -> &'static [u8] {
        self.scaled(Scale::ONE).face.glyph(c)
    }

    pub(super) fn scaled(self, scale: Scale) -> ScaledFont {
        let (face, zoom) = match (self, scale.halves()) {
            (Font::Small, 3) => (&SIZE_18, 1),
            (Font::Small, 5) => (&NORMAL, 2),
            (Font::Small, halves) => (&SMALL, halves / 2),
            (_, 3) => (&SIZE_24, self.zoom()),
            (_, 5) => (&SIZE_18, 2 * self.zoom()),
            (_, halves) => (&NORMAL, halves / 2 * self.zoom()),
        };
        ScaledFont { face, zoom, top: (scale.apply(self.baseline()) - face.baseline * zoom).max(0) }
    }
}
