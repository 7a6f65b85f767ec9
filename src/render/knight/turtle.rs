//! One turtle, at any size.

use super::art;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Pt, TILE, pt};
use crate::puzzles::knight::turtle::{self, Shape, Turtle};
use crate::render::ColourMode;

/// The least squares for the two sizes of pixel art. A smaller one holds a bare shell.
const SMALL: i32 = 20;
const MEDIUM: i32 = 28;
/// From this size on a turtle is drawn to scale, and faces its heading.
pub const LARGE: i32 = 48;

/// The right side's limbs, in hundredths of a square to the right and ahead.
const LIMBS: [&[(i32, i32)]; 2] = [
    &[(14, 22), (24, 33), (35, 33), (43, 24), (44, 13), (26, 10)],
    &[(12, -24), (21, -41), (31, -41), (35, -33), (26, -14)],
];
const TAIL: [(i32, i32); 3] = [(-6, -28), (6, -28), (2, -47)];
const SHELL_RADIUS: f32 = 0.36;

/// The dark, the plain and the light shade.
fn shades(colour: turtle::Colour) -> [Colour; 3] {
    match colour {
        turtle::Colour::Grey => [DARK_GREY, GREY, LIGHT_GREY],
        turtle::Colour::Red => [WINE, RED, PINK],
        turtle::Colour::Green => [FOREST, GREEN, LIME],
    }
}

/// The corners of a shell with a side towards `heading`.
fn shell(corners: u8, centre: Pt, radius: f32, heading: f32) -> impl Iterator<Item = Pt> {
    let turn = 360.0 / f32::from(corners);
    (0..corners).map(move |corner| centre.polar(radius, heading + turn * (f32::from(corner) + 0.5)))
}

/// Draws `turtle` in a square of `size` pixels around `centre`.
pub fn draw_turtle(picture: &mut Picture, turtle: &Turtle, centre: Pt, size: i32, mode: ColourMode) {
    let Shape::Polygon { corners } = turtle.shape else { return };
    let [dark, plain, _] = shades(turtle.colour);
    let radius = size as f32 / 2.0;
    let mut bare_shell = |radius: f32, colour| picture.polygon(shell(corners, centre, radius, 0.0), colour);
    if mode == ColourMode::Print {
        bare_shell(radius, BLACK);
        bare_shell(radius - 2.0, WHITE);
    } else if size < 12 {
        bare_shell(radius, plain);
    } else if size >= LARGE {
        draw_to_scale(picture, turtle, corners, centre, size);
    } else if size < SMALL {
        bare_shell(radius, dark);
        bare_shell(radius - 1.0, plain);
    } else {
        // The horse hides most of a small shell, so the knight's turtle lies on a larger one.
        if turtle.colour == turtle::Colour::Red {
            bare_shell(radius + 1.0, plain);
        }
        draw_pixel_art(picture, turtle, centre, size);
    }
}

fn draw_pixel_art(picture: &mut Picture, turtle: &Turtle, centre: Pt, size: i32) {
    if !(MEDIUM..2 * SMALL).contains(&size) {
        picture.sprite_centred(centre, art::small_turtle(turtle.colour), size / SMALL);
    } else {
        for (half, side) in art::medium_turtle(turtle.colour).into_iter().zip([-1, 1]) {
            picture.sprite_centred(centre + pt(side * TILE / 2, 0), half, 1);
        }
    }
}

fn draw_to_scale(picture: &mut Picture, turtle: &Turtle, corners: u8, centre: Pt, size: i32) {
    let [dark, plain, light] = shades(turtle.colour);
    let heading = f32::from(turtle.heading);
    let (sin, cos) = heading.to_radians().sin_cos();
    let place = |(right, ahead): (i32, i32)| {
        let [right, ahead] = [right, ahead].map(|length| (length * size) as f32 / 100.0);
        centre + pt((right * cos + ahead * sin).round() as i32, (right * sin - ahead * cos).round() as i32)
    };
    picture.polygon(TAIL.map(place), TAN);
    picture.disc(place((0, 37)), size / 8, TAN);
    for side in [-1, 1] {
        for limb in LIMBS {
            picture.polygon(limb.iter().map(|&(right, ahead)| place((side * right, ahead))), TAN);
        }
        picture.disc(place((side * 6, 41)), size / 40, INK);
    }
    let radius = size as f32 * SHELL_RADIUS;
    let seam = 1 + size / 56;
    let ring = |radius: f32| shell(corners, centre, radius, heading);
    picture.polygon(ring(radius + 1.0), INK);
    picture.polygon(ring(radius - 1.0), light);
    picture.polygon(shell(corners, centre + pt(0, 1), radius - 2.0, heading), plain);
    for (outer, inner) in ring(radius - 2.0).zip(ring(radius / 2.0)) {
        picture.line(outer, inner, seam, dark);
    }
    picture.polygon(ring(radius / 2.0 + seam as f32), dark);
    picture.polygon(ring(radius / 2.0), plain);
}
