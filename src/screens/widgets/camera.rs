//! Placing a board of cells in a view, and scrolling it when it is larger.

use super::draw_well;
use crate::gfx::palette::*;
use crate::gfx::{Picture, Pt, Rect, pt};
use crate::screens::Input;
use std::ops::Range;

const BAR: i32 = 12;
const WHEEL_STEP: i32 = 48;

/// Square cells on the canvas, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lattice {
    pub origin: Pt,
    /// The side of a cell.
    pub size: i32,
    pub columns: i32,
    pub rows: i32,
    /// The part of the canvas in which it shows.
    pub view: Rect,
}

impl Lattice {
    /// The largest cell size at which everything fits; it can be 0.
    pub fn fitting_size(area: Rect, columns: i32, rows: i32) -> i32 {
        (area.w / columns.max(1)).min(area.h / rows.max(1))
    }

    pub fn centred(view: Rect, size: i32, columns: i32, rows: i32) -> Lattice {
        Lattice {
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    offset: Pt,
    content: Pt,
    view: Rect,
    /// What was last brought into view. The player may scroll away from it until it moves.
    followed: Rect,
    /// Whether the scroll bar being dragged is the horizontal one.
    dragged: Option<bool>,
}

impl Camera {
    /// Fits `content` pixels into `area` with `focus` in sight. Returns where its corner goes,
    /// and the view that is left beside the scroll bars.
    pub fn frame(&mut self, area: Rect, content: Pt, focus: Rect) -> (Pt, Rect) {
        let mut view = area;
        view.cut_bottom(if content.x > area.w { BAR } else { 0 });
        view.cut_right(if content.y > view.h { BAR } else { 0 });
        if (focus, view) != (self.followed, self.view) {
            let follow = |offset: i32, at: i32, length: i32, room: i32| {
                let margin = ((room - length) / 3).max(0);
                offset.min(at - margin).max(at + length + margin - room)
            };
            self.offset = pt(
                follow(self.offset.x, focus.x, focus.w, view.w),
                follow(self.offset.y, focus.y, focus.h, view.h),
            );
        }
        (self.content, self.view, self.followed) = (content, view, focus);
        let settle = |offset: i32, spare: i32| if spare > 0 { offset.clamp(0, spare) } else { spare / 2 };
        self.offset =
            pt(settle(self.offset.x, content.x - view.w), settle(self.offset.y, content.y - view.h));
        (view.corner() - self.offset, view)
    }

    /// Like [`Camera::frame`], for cells. `focus` is in pixels from the lattice's corner.
    pub fn lattice(&mut self, area: Rect, size: i32, (columns, rows): (i32, i32), focus: Pt) -> Lattice {
        let (origin, view) = self.frame(area, pt(columns * size, rows * size), Rect::at(focus, size, size));
        Lattice { origin, size, columns, rows, view }
    }

    /// The `focus` that leaves the view where it is.
    pub fn followed(&self) -> Pt {
        self.followed.corner()
    }

    /// The horizontal or the vertical scroll bar, if there is anything to scroll.
    fn track(&self, horizontal: bool) -> Option<Rect> {
        let view = self.view;
        match horizontal {
            true => (self.content.x > view.w).then(|| Rect::new(view.x, view.bottom(), view.w, BAR)),
            false => (self.content.y > view.h).then(|| Rect::new(view.right(), view.y, BAR, view.h)),
        }
    }

    /// Says whether the input scrolled.
    pub fn input(&mut self, input: &Input) -> bool {
        if let Input::Click(at) = input {
            self.dragged = [true, false]
                .into_iter()
                .find(|&bar| self.track(bar).is_some_and(|track| track.contains(*at)));
        }
        let centred = |at: i32, room: i32, content: i32| at.clamp(0, room) * content / room.max(1) - room / 2;
        match (input, self.dragged) {
            (Input::Wheel(by), _) if self.track(false).is_none() => {
                self.offset.x += (by.x + by.y) * WHEEL_STEP
            }
            (Input::Wheel(by), _) => self.offset = self.offset + pt(by.x * WHEEL_STEP, by.y * WHEEL_STEP),
            (Input::Click(at) | Input::Drag(at), Some(true)) => {
                self.offset.x = centred(at.x - self.view.x, self.view.w, self.content.x);
            }
            (Input::Click(at) | Input::Drag(at), Some(false)) => {
                self.offset.y = centred(at.y - self.view.y, self.view.h, self.content.y);
            }
            (Input::Release, Some(_)) => self.dragged = None,
            _ => return false,
        }
        true
    }

    pub fn draw_bars(&self, picture: &mut Picture) {
        for horizontal in [true, false] {
            let Some(track) = self.track(horizontal) else { continue };
            let slide = |offset: i32, room: i32, content: i32| {
                let length = (room * room / content).max(BAR);
                (offset * (room - length) / (content - room), length)
            };
            let thumb = if horizontal {
                let (start, w) = slide(self.offset.x, track.w, self.content.x);
                Rect { x: track.x + start, w, ..track }
            } else {
                let (start, h) = slide(self.offset.y, track.h, self.content.y);
                Rect { y: track.y + start, h, ..track }
            };
            draw_well(picture, track, INK);
            picture.fill(thumb.inset(1), SILVER);
            picture.bevel(thumb.inset(1), 1, WHITE, SLATE);
        }
    }
}
