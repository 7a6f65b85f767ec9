//! Placing a board of square cells on the canvas.

use crate::gfx::{Pt, Rect, pt};
use std::ops::Range;

/// Square cells on the canvas, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardGeometry {
    pub origin: Pt,
    /// The side of a cell.
    pub size: i32,
    pub columns: i32,
    pub rows: i32,
    /// The part of the canvas in which it shows.
    pub view: Rect,
}

impl BoardGeometry {
    /// The largest cell size at which everything fits; it can be 0.
    pub fn fitting_size(area: Rect, columns: i32, rows: i32) -> i32 {
        (area.w / columns.max(1)).min(area.h / rows.max(1))
    }

    pub fn centred(view: Rect, size: i32, columns: i32, rows: i32) -> BoardGeometry {
        BoardGeometry {
            origin: Rect::around(view.centre(), columns * size, rows * size).corner(),
            size,
            columns,
            rows,
            view,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(self.origin, self.columns * self.size, self.rows * self.size)
    }

    pub fn rect(&self, cell: Pt) -> Rect {
        Rect::at(self.origin + pt(cell.x * self.size, cell.y * self.size), self.size, self.size)
    }

    pub fn cell_at(&self, point: Pt) -> Option<Pt> {
        let offset = point - self.origin;
        self.bounds()
            .intersect(self.view)
            .contains(point)
            .then(|| pt(offset.x / self.size, offset.y / self.size))
    }

    /// The columns and rows in view, and `margin` more around them.
    pub fn visible(&self, margin: i32) -> (Range<i32>, Range<i32>) {
        let span = |from: i32, length: i32, count: i32| {
            let size = self.size.max(1);
            (from / size - margin).max(0)..((from + length - 1) / size + 1 + margin).min(count)
        };
        let offset = self.view.corner() - self.origin;
        (span(offset.x, self.view.w, self.columns), span(offset.y, self.view.h, self.rows))
    }

    pub fn visible_cells(&self, margin: i32) -> impl Iterator<Item = Pt> + Clone + use<> {
        let (columns, rows) = self.visible(margin);
        rows.flat_map(move |y| columns.clone().map(move |x| pt(x, y)))
    }
}
