//! Scrolling a board or a list that is larger than its view.

use crate::gfx::palette::*;
use crate::gfx::{Picture, Pt, Rect, pt};
use crate::render::BoardGeometry;
use crate::ui::Input;

pub(super) const BAR: i32 = 12;
/// How far a notch of the wheel or an arrow key scrolls, unless that would skip a line of a low view.
pub(super) const STEP: i32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    Across,
    Down,
}

/// What the mouse or a finger is dragging.
#[derive(Clone, Copy, Debug)]
enum Grip {
    Bar(Axis),
    /// With the place where the finger was last.
    Content(Pt),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroller {
    offset: Pt,
    content: Pt,
    view: Rect,
    /// What was last brought into view. The player may scroll away from it until it moves.
    followed: Rect,
    grip: Option<Grip>,
}

impl Scroller {
    pub const BAR: i32 = BAR;

    /// Fits `content` pixels into `area`. Returns where its corner goes, and the view that is left beside
    /// the scroll bars.
    pub(super) fn fit(&mut self, area: Rect, content: Pt) -> (Pt, Rect) {
        self.content = content;
        self.view = area;
        self.view.h -= if content.x > area.w { BAR } else { 0 };
        self.view.w -= if content.y > self.view.h { BAR } else { 0 };
        self.scroll_by(Pt::default());
        (self.view.corner() - self.offset, self.view)
    }

    /// The same with `focus` in sight, which is counted from the content's corner.
    pub fn follow(&mut self, area: Rect, content: Pt, focus: Rect) -> (Pt, Rect) {
        let before = (self.followed, self.view);
        self.fit(area, content);
        self.followed = focus;
        if before != (focus, self.view) {
            self.approach(focus);
        }
        (self.view.corner() - self.offset, self.view)
    }

    /// Like [`Scroller::follow`], for text: it begins at the corner, and moves no further than it must to
    /// bring `wanted` into view.
    pub fn of_text(&mut self, area: Rect, content: Pt, wanted: Option<Rect>) -> (Pt, Rect) {
        let before = self.offset;
        let (_, view) = self.fit(area, content);
        self.content = pt(content.x.max(view.w), content.y.max(view.h));
        self.offset = before;
        let nearest = |offset: i32, at: i32, length: i32, room: i32| offset.max(at + length - room).min(at);
        let to = wanted.map_or(before, |part| {
            pt(nearest(before.x, part.x, part.w, view.w), nearest(before.y, part.y, part.h, view.h))
        });
        self.scroll_by(to - before);
        (view.corner() - self.offset, view)
    }

    /// Like [`Scroller::follow`], for cells. `focus` is in pixels from the geometry's corner.
    pub fn geometry(
        &mut self,
        area: Rect,
        size: i32,
        (columns, rows): (i32, i32),
        focus: Pt,
    ) -> BoardGeometry {
        let (origin, view) = self.follow(area, pt(columns * size, rows * size), Rect::at(focus, size, size));
        BoardGeometry { origin, size, columns, rows, view }
    }

    /// The `focus` that leaves the view where it is.
    pub fn followed(&self) -> Pt {
        self.followed.corner()
    }

    /// Brings a part of the content into the middle third of the view.
    fn approach(&mut self, part: Rect) {
        let approach = |offset: i32, at: i32, length: i32, room: i32| {
            let margin = ((room - length) / 3).max(0);
            offset.max(at + length + margin - room).min(at - margin)
        };
        let across = approach(self.offset.x, part.x, part.w, self.view.w);
        self.scroll_by(pt(across, approach(self.offset.y, part.y, part.h, self.view.h)) - self.offset);
    }

    /// Brings a place of the last drawing into view. Says whether that has moved anything.
    pub(super) fn reveal(&mut self, rect: Rect) -> bool {
        let before = self.offset;
        if rect.intersect(self.view) != rect {
            self.approach(rect.shifted(self.offset - self.view.corner()));
        }
        self.offset != before
    }

    /// Content that is smaller than the view lies in its middle. Returns how far it has moved.
    pub(super) fn scroll_by(&mut self, by: Pt) -> Pt {
        let settle = |offset: i32, spare: i32| if spare > 0 { offset.clamp(0, spare) } else { spare / 2 };
        let before = self.offset;
        self.offset.x = settle(before.x.saturating_add(by.x), self.content.x - self.view.w);
        self.offset.y = settle(before.y.saturating_add(by.y), self.content.y - self.view.h);
        self.offset - before
    }

    pub(super) fn view(&self) -> Rect {
        self.view
    }

    /// The scroll bar, if there is anything to scroll that way.
    fn track(&self, axis: Axis) -> Option<Rect> {
        let view = self.view;
        match axis {
            Axis::Across => (self.content.x > view.w).then(|| Rect::new(view.x, view.bottom(), view.w, BAR)),
            Axis::Down => (self.content.y > view.h).then(|| Rect::new(view.right(), view.y, BAR, view.h)),
        }
    }

    pub fn can_scroll(&self) -> bool {
        self.track(Axis::Across).or(self.track(Axis::Down)).is_some()
    }

    fn bar_at(&self, at: Pt) -> Option<Grip> {
        let is_hit = |axis: &Axis| self.track(*axis).is_some_and(|track| track.contains(at));
        [Axis::Across, Axis::Down].into_iter().find(is_hit).map(Grip::Bar)
    }

    fn drag(&mut self, at: Pt) {
        let centred = |at: i32, room: i32, content: i32| {
            (i64::from(at.clamp(0, room)) * i64::from(content) / i64::from(room.max(1))) as i32 - room / 2
        };
        let within = at - self.view.corner();
        let by = match &mut self.grip {
            Some(Grip::Bar(Axis::Across)) => {
                pt(centred(within.x, self.view.w, self.content.x) - self.offset.x, 0)
            }
            Some(Grip::Bar(Axis::Down)) => {
                pt(0, centred(within.y, self.view.h, self.content.y) - self.offset.y)
            }
            Some(Grip::Content(last)) => std::mem::replace(last, at) - at,
            None => return,
        };
        self.scroll_by(by);
    }

    /// Says whether the input scrolled.
    pub fn input(&mut self, input: &Input) -> bool {
        match *input {
            Input::Wheel(by) if self.track(Axis::Down).is_none() => {
                _ = self.scroll_by(pt((by.x + by.y) * STEP, 0))
            }
            Input::Wheel(by) => _ = self.scroll_by(pt(by.x * STEP, by.y * STEP.min(self.view.h * 2 / 3))),
            Input::Click(at) => {
                self.grip = self.bar_at(at);
                self.drag(at);
                return self.grip.is_some();
            }
            Input::Swipe { from, .. } => {
                let is_on_content = self.can_scroll() && self.view.contains(from);
                self.grip = self.bar_at(from).or(is_on_content.then_some(Grip::Content(from)));
                return self.grip.is_some();
            }
            Input::Drag(at) if self.grip.is_some() => self.drag(at),
            Input::Release => return self.grip.take().is_some(),
            _ => return false,
        }
        true
    }

    pub fn draw_bars(&self, picture: &mut Picture) {
        let slide = |offset: i32, room: i32, content: i32| {
            let length = (room * room / content).max(2 * BAR).min(room);
            ((i64::from(offset) * i64::from(room - length) / i64::from(content - room)) as i32, length)
        };
        for axis in [Axis::Across, Axis::Down] {
            let Some(track) = self.track(axis).filter(|track| !track.is_empty()) else { continue };
            let thumb = if axis == Axis::Across {
                let (start, w) = slide(self.offset.x, track.w, self.content.x);
                Rect { x: track.x + start, w, ..track }
            } else {
                let (start, h) = slide(self.offset.y, track.h, self.content.y);
                Rect { y: track.y + start, h, ..track }
            };
            picture.fill(track, INK);
            picture.bevel(track, 1, INK, SLATE);
            picture.fill(thumb.inset(1), SILVER);
            picture.bevel(thumb.inset(1), 1, WHITE, SLATE);
        }
    }
}
