//! Every kind of floor has a look of its own, also without colour.

use crate::mazes::maze;
use quadrille::gfx::palette::WHITE;
use quadrille::gfx::{Colour, FrameBuffer, Picture};
use quadrille::render::{ColourMode, Illustrate};

/// Which pixels of the maze's picture are light.
fn light_pixels(rows: &str, side: i32, mode: ColourMode) -> Vec<bool> {
    let mut picture = Picture::new(side, side, WHITE);
    let area = picture.area();
    maze("glide", rows).draw_position(&mut picture, area, mode);
    let frame = FrameBuffer::of(&picture);
    let is_light = |&pixel: &u32| {
        let [red, green, blue] = Colour(pixel).rgb().map(u32::from);
        3 * red + 6 * green + blue > 1280
    };
    (0..side).flat_map(|y| frame.row(y).iter().map(is_light)).collect()
}

#[test]
fn no_feature_looks_like_another_tile_in_black_and_white() {
    // A thumbnail with tiles of eight pixels, a board, and a worksheet.
    for (side, mode) in [(24, ColourMode::Colour), (144, ColourMode::Colour), (96, ColourMode::Print)] {
        let looks: Vec<(char, Vec<bool>)> = ".xok!~_=^>v<"
            .chars()
            .map(|sign| (sign, light_pixels(&format!("+k_ .{sign}. ..."), side, mode)))
            .collect();
        for (index, (sign, look)) in looks.iter().enumerate().skip(".xok".len()) {
            for (other, other_look) in &looks[..index] {
                let differing = look.iter().zip(other_look).filter(|(one, other)| one != other).count();
                // A twentieth of a tile.
                assert!(differing * 180 >= look.len(), "{sign} and {other} at {side}: {differing}");
            }
        }
    }
}
