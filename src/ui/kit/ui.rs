//! One drawing of a page, and what it leaves behind for the input that follows.

use super::scroller::Scroller;
use crate::gfx::palette::{INK, ORANGE};
use crate::gfx::{Picture, Pt, Rect};
use crate::text::Message;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use std::any::Any;
use std::rc::Rc;

/// A page's action, of whatever type.
pub(super) trait OwnAction: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: PartialEq + 'static> OwnAction for A {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What a control does. It also tells the control from the others, between two drawings.
#[derive(Clone)]
pub(super) enum Press {
    Close,
    Run(UiCommand),
    Own(Rc<dyn OwnAction>),
}

impl PartialEq for Press {
    fn eq(&self, other: &Press) -> bool {
        match (self, other) {
            (Press::Close, Press::Close) => true,
            (Press::Run(a), Press::Run(b)) => a == b,
            (Press::Own(a), Press::Own(b)) => (**a).equals(&**b),
            _ => false,
        }
    }
}

#[derive(Clone)]
pub(super) struct Control {
    pub press: Press,
    pub tip: Option<Message>,
    pub is_enabled: bool,
    pub repeats: bool,
}

pub(super) struct PlacedControl {
    pub control: Control,
    pub rect: Rect,
    /// The part of it that is not scrolled away.
    pub shown: Rect,
    pub within: Within,
}

/// The indices of the scrolling area and of the list that something is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Within {
    pub area: Option<usize>,
    pub list: Option<usize>,
}

#[derive(Default)]
pub(super) struct ScrollArea {
    pub scroller: Scroller,
    /// What it shows. Another subject begins at the top.
    pub subject: usize,
    /// The item that was last brought into view. The player may scroll away from it.
    pub marked: Option<usize>,
}

#[derive(Default)]
pub(super) struct Drawn {
    pub controls: Vec<PlacedControl>,
    /// In the order of drawing.
    pub areas: Vec<ScrollArea>,
    pub focused: Option<Press>,
    pub must_reveal_focus: bool,
}

pub struct Ui<'a> {
    pub picture: &'a mut Picture,
    pub frame: &'a FrameInfo,
    /// None under another page.
    pub pointer: Option<Pt>,
    pub(super) drawn: &'a mut Drawn,
    pub(super) within: Within,
    pub(super) area_count: usize,
    pub(super) list_count: usize,
    /// Whether something has had to be scrolled into view, which makes this drawing out of date.
    pub(super) has_scrolled: bool,
}

impl Ui<'_> {
    /// Whether a control has the keys, and not the board or a text field.
    pub fn has_focus(&self) -> bool {
        self.drawn.focused.is_some()
    }

    pub(super) fn is_in_view(&self, rect: Rect) -> bool {
        !rect.intersect(self.picture.clip()).is_empty()
    }

    fn reveal(&mut self, rect: Rect) {
        if let Some(area) = self.within.area {
            self.has_scrolled |= self.drawn.areas[area].scroller.reveal(rect);
        }
    }

    /// Scrolls to an item of a list, unless it was the last to be marked.
    pub fn mark(&mut self, item: usize, rect: Rect) {
        if self.within.area.is_some_and(|area| self.drawn.areas[area].marked.replace(item) != Some(item)) {
            self.reveal(rect);
        }
    }

    /// Makes `rect` a control, and lets `draw` paint it, lit if it is pointed at or focused.
    pub(super) fn control(
        &mut self,
        rect: Rect,
        control: Control,
        name: &str,
        draw: impl FnOnce(&mut Self, bool),
    ) {
        let shown = rect.intersect(self.picture.clip());
        let is_focused = self.drawn.focused.as_ref() == Some(&control.press);
        // Once something has scrolled, this place is out of date, and the next drawing has the right one.
        if is_focused && self.drawn.must_reveal_focus && !self.has_scrolled {
            self.drawn.must_reveal_focus = false;
            self.reveal(rect);
        }
        let is_lit = control.is_enabled && (is_focused || self.pointer.is_some_and(|at| shown.contains(at)));
        self.drawn.controls.push(PlacedControl { control, rect, shown, within: self.within });
        if shown.is_empty() {
            return;
        }
        self.picture.note_target(rect, name);
        draw(self, is_lit);
        if is_focused {
            // The dark line keeps it apart from an orange ground.
            self.picture.bevel(rect.inset(-1), 1, INK, INK);
            self.picture.outline(rect, 2, ORANGE);
        }
    }
}
