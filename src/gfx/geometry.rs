//! Points and rectangles in pixels, with y growing downwards.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pt {
    pub x: i32,
    pub y: i32,
}

pub const fn pt(x: i32, y: i32) -> Pt {
    Pt { x, y }
}

impl Pt {
    /// The point that is `share` (0 to 1) of the way to `other`.
    pub fn towards(self, other: Pt, share: f32) -> Pt {
        let part = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        pt(part(self.x, other.x), part(self.y, other.y))
    }

    /// The point `distance` away, at `degrees` clockwise from up.
    pub fn polar(self, distance: f32, degrees: f32) -> Pt {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self + pt((distance * sin).round() as i32, -(distance * cos).round() as i32)
    }
}

impl Add for Pt {
    type Output = Pt;

    fn add(self, other: Pt) -> Pt {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pt {
    type Output = Pt;

    fn sub(self, other: Pt) -> Pt {
        pt(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub const fn at(corner: Pt, w: i32, h: i32) -> Rect {
        Rect::new(corner.x, corner.y, w, h)
    }

    pub fn around(centre: Pt, w: i32, h: i32) -> Rect {
        Rect::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    /// The smallest rectangle that has both pixels.
    pub fn spanning(a: Pt, b: Pt) -> Rect {
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    pub fn corner(self) -> Pt {
        pt(self.x, self.y)
    }

    pub fn centre(self) -> Pt {
        pt(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub fn contains(self, point: Pt) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersect(self, other: Rect) -> Rect {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Rect::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }

    pub fn union(self, other: Rect) -> Rect {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: i32) -> Rect {
        self.pad(margin, margin)
    }

    /// Smaller by `across` on the left and right, and by `down` at the top and bottom.
    pub fn pad(self, across: i32, down: i32) -> Rect {
        Rect::new(self.x + across, self.y + down, (self.w - 2 * across).max(0), (self.h - 2 * down).max(0))
    }

    pub fn shifted(self, by: Pt) -> Rect {
        Rect::at(self.corner() + by, self.w, self.h)
    }

    /// Takes a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = Rect { h: height.clamp(0, self.h.max(0)), ..*self };
        self.y = strip.bottom();
        self.h -= strip.h;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        let height = height.clamp(0, self.h.max(0));
        self.h -= height;
        Rect::new(self.x, self.bottom(), self.w, height)
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = Rect { w: width.clamp(0, self.w.max(0)), ..*self };
        self.x = strip.right();
        self.w -= strip.w;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        let width = width.clamp(0, self.w.max(0));
        self.w -= width;
        Rect::new(self.right(), self.y, width, self.h)
    }

    /// Cell number `index`, in reading order, of an even grid.
    pub fn cell(self, columns: usize, rows: usize, index: usize) -> Rect {
        let edge = |length: i32, parts: usize, part: usize| length * part as i32 / parts as i32;
        let column = index % columns;
        let row = index / columns;
        let left = edge(self.w, columns, column);
        let top = edge(self.h, rows, row);
        let right = edge(self.w, columns, column + 1);
        let bottom = edge(self.h, rows, row + 1);
        Rect::new(self.x + left, self.y + top, right - left, bottom - top)
    }

    /// Equal columns, side by side.
    pub fn columns<const N: usize>(self) -> [Rect; N] {
        std::array::from_fn(|index| self.cell(N, 1, index))
    }
}

/// The pixels of a horizontal or vertical line.
pub(super) fn straight_stroke(from: Pt, to: Pt, width: i32) -> Rect {
    let span = Rect::spanning(from, to);
    Rect::new(span.x - width / 2, span.y - width / 2, span.w + width - 1, span.h + width - 1)
}
