//! Flags, sand, arrows, plates and doors: as bitmaps, as small plain shapes, and as line art.

use super::art::MazeTile;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Pt, Rect, Sprite, pt};
use crate::puzzles::Direction;
use crate::puzzles::robot::Feature;

pub fn sprite(feature: Feature, are_doors_open: bool) -> Sprite {
    match feature {
        Feature::Flag => MazeTile::Flag.into(),
        Feature::Sand => MazeTile::Sand.into(),
        Feature::Arrow(direction) => Sprite::from(MazeTile::Arrow).turned(direction as u8),
        Feature::Plate => MazeTile::Plate.into(),
        Feature::Door if are_doors_open => MazeTile::OpenDoor.into(),
        Feature::Door => MazeTile::ShutDoor.into(),
    }
}

/// For a tile too small for its bitmap.
pub fn draw_small(picture: &mut Picture, square: Rect, feature: Feature, are_doors_open: bool) {
    match feature {
        Feature::Flag => draw_flag(picture, square, LIME),
        Feature::Sand => {
            picture.fill(square, TAN);
            draw_grains(picture, square, BROWN);
        }
        Feature::Arrow(direction) => draw_arrow(picture, square, direction, SKY),
        Feature::Plate => picture.disc(square.centre(), (square.w / 3).max(1), PINK),
        Feature::Door => draw_door(picture, square, are_doors_open, PINK),
    }
}

pub fn draw_printed(picture: &mut Picture, square: Rect, feature: Feature, are_doors_open: bool) {
    match feature {
        Feature::Flag => draw_flag(picture, square.inset(2), BLACK),
        Feature::Sand => draw_grains(picture, square, BLACK),
        Feature::Arrow(direction) => draw_arrow(picture, square.inset(2), direction, BLACK),
        Feature::Plate => picture.disc(square.centre(), (square.w / 4).max(1), BLACK),
        Feature::Door => draw_door(picture, square, are_doors_open, BLACK),
    }
}

/// The point so many eighths across the square and down it.
fn eighths(square: Rect, (across, down): (i32, i32)) -> Pt {
    square.corner() + pt(square.w * across / 8, square.h * down / 8)
}

fn draw_flag(picture: &mut Picture, square: Rect, colour: Colour) {
    picture.fill(Rect::at(eighths(square, (2, 0)), (square.w / 10).max(1), square.h), colour);
    picture.polygon([(2, 0), (8, 3), (2, 5)].map(|corner| eighths(square, corner)), colour);
}

fn draw_grains(picture: &mut Picture, square: Rect, colour: Colour) {
    let size = (square.w / 10).max(1);
    for grain in [(1, 2), (5, 1), (3, 4), (6, 4), (1, 6), (5, 6)] {
        picture.fill(Rect::at(eighths(square, grain), size, size), colour);
    }
}

fn draw_arrow(picture: &mut Picture, square: Rect, direction: Direction, colour: Colour) {
    let (dx, dy) = direction.offset();
    let corners = [(3, 0), (-2, 3), (-2, -3)]
        .map(|(ahead, aside)| (4 + ahead * dx + aside * dy, 4 + ahead * dy + aside * dx));
    picture.polygon(corners.map(|corner| eighths(square, corner)), colour);
}

/// A frame, with bars while it is shut.
fn draw_door(picture: &mut Picture, square: Rect, is_open: bool, colour: Colour) {
    let width = (square.w / 10).max(1);
    picture.outline(square, width, colour);
    if !is_open {
        for third in 1..3 {
            picture
                .fill(Rect { x: square.x + (square.w - width + 1) * third / 3, w: width, ..square }, colour);
        }
    }
}
