//! The light theme. Screens name the dark theme's colours, and these rules replace them.

use super::palette::*;

/// What text aims for. The usual bar for strong contrast is 7, and [`luminance`] is approximate.
const STRONG: f32 = 7.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    /// For projectors that wash dark colours out.
    Light,
}

impl Theme {
    /// The colour of a panel, a well or a board's surround.
    pub(super) fn surface(self, colour: Colour) -> Colour {
        match (self, colour) {
            (Theme::Light, INK) => PAPER,
            (Theme::Light, NIGHT) => WHITE,
            (Theme::Light, DUSK) => MIST,
            (Theme::Light, SLATE) => SILVER,
            // No text has strong contrast on plain blue.
            (Theme::Light, BLUE) => NAVY,
            _ => colour,
        }
    }
}

/// Gamma 2.25, since `powf` would need a newer glibc.
fn luminance(colour: Colour) -> f32 {
    let [red, green, blue] =
        colour.rgb().map(|level| f32::from(level) / 255.0).map(|x| x * x * x.sqrt().sqrt());
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(a: Colour, b: Colour) -> f32 {
    let a = luminance(a) + 0.05;
    let b = luminance(b) + 0.05;
    a.max(b) / a.min(b)
}

/// The dark colour that says on a light ground what a pale one says on a dark ground.
pub(super) fn dark_counterpart(colour: Colour) -> Option<Colour> {
    match colour {
        WHITE | PAPER => Some(INK),
        SILVER => Some(DUSK),
        YELLOW => Some(BROWN),
        LIME => Some(FOREST),
        SKY => Some(NAVY),
        PINK => Some(WINE),
        _ => None,
    }
}

pub(super) fn is_light(ground: Colour) -> bool {
    contrast(ground, BLACK) > contrast(ground, WHITE)
}

/// `colour`, taken as far towards black or white as it must go to be read on `ground`.
pub(super) fn legible(colour: Colour, ground: Colour) -> Colour {
    const STEPS: u32 = 16;
    let (start, end) =
        if is_light(ground) { (dark_counterpart(colour).unwrap_or(colour), BLACK) } else { (colour, WHITE) };
    let mixed = |step: u32| {
        let level =
            |from: u8, to: u8| ((u32::from(from) * (STEPS - step) + u32::from(to) * step) / STEPS) as u8;
        Colour::from_rgb(std::array::from_fn(|at| level(start.rgb()[at], end.rgb()[at])))
    };
    (0..STEPS).map(mixed).find(|&mixed| contrast(mixed, ground) >= STRONG).unwrap_or(end)
}
