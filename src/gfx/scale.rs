//! How many pixels of the window a pixel of the layout takes.

use super::{Pt, Rect, pt};

/// Counted in halves. There is a font for each scale, so text is never stretched unevenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scale(i32);

impl Scale {
    pub const ONE: Scale = Scale(2);
    /// 1, 1½, 2, 2½, 3 and 4.
    pub const ALL: [Scale; 6] = [Scale(2), Scale(3), Scale(4), Scale(5), Scale(6), Scale(8)];

    pub(super) fn halves(self) -> i32 {
        self.0
    }

    /// A length, a zoom or the place of an edge, rounded down. Shapes that meet go on meeting.
    pub fn apply(self, length: i32) -> i32 {
        (length * self.0) >> 1
    }

    /// The width of a stroke. Rounding up keeps it even wherever it lies, and leaves no gap.
    pub(super) fn stroke(self, width: i32) -> i32 {
        -self.apply(-width)
    }

    /// The column or row of the layout that a column or row of the window shows.
    pub fn undo(self, place: i32) -> i32 {
        (2 * place + 1).div_euclid(self.0)
    }

    pub(super) fn corner(self, at: Pt) -> Pt {
        pt(self.apply(at.x), self.apply(at.y))
    }

    /// The middle of a pixel of the layout, in the window.
    pub fn point(self, at: Pt) -> Pt {
        self.corner(at) + pt(self.0 / 4, self.0 / 4)
    }

    pub fn rect(self, rect: Rect) -> Rect {
        let corner = self.corner(rect.corner());
        Rect::at(corner, self.apply(rect.right()) - corner.x, self.apply(rect.bottom()) - corner.y)
    }

    pub fn undo_point(self, at: Pt) -> Pt {
        pt(self.undo(at.x), self.undo(at.y))
    }

    /// The part of the layout that a part of the window shows.
    pub fn undo_rect(self, rect: Rect) -> Rect {
        let corner = self.undo_point(rect.corner());
        let end = self.undo_point(pt(rect.right() - 1, rect.bottom() - 1)) + pt(1, 1);
        Rect::at(corner, end.x - corner.x, end.y - corner.y)
    }
}
