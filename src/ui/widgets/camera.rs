//! Scrolling a board that is larger than its view.

use super::draw_well;
use crate::gfx::palette::*;
use crate::gfx::{Picture, Pt, Rect, pt};
use crate::render::BoardGeometry;
use crate::ui::Input;

const BAR: i32 = 12;
const WHEEL_STEP: i32 = 48;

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

    /// Like [`Camera::frame`], for cells. `focus` is in pixels from the geometry's corner.
    pub fn geometry(
        &mut self,
        area: Rect,
        size: i32,
        (columns, rows): (i32, i32),
        focus: Pt,
    ) -> BoardGeometry {
        let (origin, view) = self.frame(area, pt(columns * size, rows * size), Rect::at(focus, size, size));
        BoardGeometry { origin, size, columns, rows, view }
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

    pub fn can_scroll(&self) -> bool {
        self.track(true).or(self.track(false)).is_some()
    }

    /// Says whether the input scrolled.
    pub fn input(&mut self, input: &Input) -> bool {
        if let Input::Click(at) | Input::Swipe { from: at, .. } = input {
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
            (Input::Swipe { .. }, Some(_)) => {}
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
