//! The controls that were last drawn, and which of them the mouse or the keyboard chooses.

use super::scroller::STEP;
use super::ui::{Drawn, PlacedControl, Press, Ui, Within};
use super::view::{Node, View};
use crate::gfx::{Picture, Pt, Rect, pt};
use crate::puzzles::Direction;
use crate::text::Message;
use crate::ui::frame_info::FrameInfo;
use crate::ui::outbox::Outbox;
use crate::ui::{Input, Key};
use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

pub enum Reaction<A> {
    Ignored,
    Handled,
    Close,
    Chosen(A),
}

pub struct Controls<A> {
    drawn: Drawn,
    action: PhantomData<A>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Controls { drawn: Drawn::default(), action: PhantomData }
    }
}

impl<A: Copy + PartialEq + 'static> Controls<A> {
    /// Says whether it has scrolled something into view, so that all has to be drawn again.
    /// What is under another page does not light up.
    pub fn draw(
        &mut self,
        view: View<A>,
        picture: &mut Picture,
        frame: &FrameInfo,
        rect: Rect,
        is_on_top: bool,
    ) -> bool {
        self.drawn.draw(view.node, picture, frame, rect, is_on_top)
    }

    pub fn focus(&mut self, action: Option<A>) {
        self.drawn.focus(action.map(|action| Press::Own(Rc::new(action))));
    }

    pub fn has_focus(&self) -> bool {
        self.drawn.focused().is_some()
    }

    /// What the control under the pointer, or else the focused one, would do.
    pub fn tip(&self, pointer: Option<Pt>) -> Option<Message> {
        let placed = pointer.and_then(|pointer| self.drawn.at(pointer)).or(self.drawn.focused())?;
        if placed.control.is_enabled { placed.control.tip.clone() } else { None }
    }

    /// Takes what is meant for a control, or for a list under the pointer.
    pub fn input(&mut self, input: &Input, frame: &FrameInfo, outbox: &mut Outbox) -> Reaction<A> {
        // A finger that rests on a control reads its tip, and means no later key for it.
        if frame.layout.is_touched() && matches!(input, Input::Hover(_)) {
            return Reaction::Ignored;
        }
        match self.drawn.input(input, frame.pointer, outbox) {
            Reaction::Ignored => Reaction::Ignored,
            Reaction::Handled => Reaction::Handled,
            Reaction::Close | Reaction::Chosen(Press::Close) => Reaction::Close,
            Reaction::Chosen(Press::Run(command)) => {
                outbox.run(command);
                Reaction::Handled
            }
            Reaction::Chosen(Press::Own(action)) => (&*action as &dyn Any)
                .downcast_ref()
                .map_or(Reaction::Handled, |&action| Reaction::Chosen(action)),
        }
    }

    /// For what the page has had no use for: keys that scroll, and arrows that lead to the controls.
    pub fn spare_input(&mut self, input: &Input) -> bool {
        self.drawn.spare_input(input)
    }
}

impl Drawn {
    fn draw(
        &mut self,
        node: Node,
        picture: &mut Picture,
        frame: &FrameInfo,
        rect: Rect,
        is_on_top: bool,
    ) -> bool {
        self.controls.clear();
        let pointer = if is_on_top { frame.pointer } else { None };
        let within = Within::default();
        let mut ui = Ui {
            picture,
            frame,
            pointer,
            drawn: self,
            within,
            area_count: 0,
            list_count: 0,
            has_scrolled: false,
        };
        node.draw(&mut ui, rect);
        let Ui { area_count, has_scrolled, .. } = ui;
        self.areas.truncate(area_count);
        has_scrolled
    }

    fn focus(&mut self, press: Option<Press>) {
        self.must_reveal_focus = press.is_some();
        self.focused = press;
    }

    fn focused_index(&self) -> Option<usize> {
        self.controls.iter().position(|placed| Some(&placed.control.press) == self.focused.as_ref())
    }

    fn focused(&self) -> Option<&PlacedControl> {
        self.focused_index().map(|index| &self.controls[index])
    }

    fn at(&self, point: Pt) -> Option<&PlacedControl> {
        self.controls.iter().rfind(|placed| placed.shown.contains(point))
    }

    /// Past either end the focus leaves the controls, for the board or a text field. A list is one stop.
    fn focus_next(&mut self, backwards: bool) {
        let left = self.focused().and_then(|placed| placed.within.list);
        let is_stop = |placed: &&PlacedControl| match placed.within.list {
            Some(list) => Some(list) != left && !placed.shown.is_empty(),
            None => true,
        };
        let next = match backwards {
            true => {
                self.controls[..self.focused_index().unwrap_or(self.controls.len())].iter().rfind(is_stop)
            }
            false => self.controls[self.focused_index().map_or(0, |index| index + 1)..].iter().find(is_stop),
        };
        self.focus(next.map(|placed| placed.control.press.clone()));
    }

    /// What scrolls with the focused control comes first. With nothing that way, its area scrolls on.
    fn focus_towards(&mut self, index: usize, direction: Direction) {
        let PlacedControl { rect: from, within, .. } = self.controls[index];
        let (dx, dy) = direction.offset();
        let distance = |placed: &PlacedControl| {
            let is_elsewhere = placed.within.area != within.area;
            let rect = if is_elsewhere { placed.shown } else { placed.rect };
            let offset = rect.centre() - from.centre();
            let ahead = offset.x * dx + offset.y * dy;
            let aside = (offset.x * dy + offset.y * dx).abs();
            let (length, breadth) =
                if dx == 0 { (rect.h + from.h, rect.w + from.w) } else { (rect.w + from.w, rect.h + from.h) };
            let is_that_way = !rect.is_empty() && 2 * ahead >= length - 2 && (2 * aside < breadth || dx == 0);
            is_that_way.then_some((is_elsewhere && within.area.is_some(), ahead, aside))
        };
        let candidates = self.controls.iter().filter_map(|placed| Some((distance(placed)?, placed)));
        match candidates.min_by_key(|(distance, _)| *distance) {
            Some((_, nearest)) => self.focus(Some(nearest.control.press.clone())),
            None => self.scroll(pt(0, dy * STEP)),
        }
    }

    /// The area that the keys scroll: the focused control's, or else the last that has more to show.
    fn main_area(&self) -> Option<usize> {
        let can_scroll = |area: &usize| self.areas[*area].scroller.can_scroll();
        let own = self.focused().and_then(|placed| placed.within.area).filter(can_scroll);
        own.or_else(|| (0..self.areas.len()).rfind(can_scroll))
    }

    /// A focus in that area goes to what comes to lie in its place.
    fn scroll(&mut self, by: Pt) {
        let Some(area) = self.main_area() else { return };
        let moved = self.areas[area].scroller.scroll_by(by);
        if let Some(focused) = self.focused().filter(|placed| placed.within.area == Some(area)) {
            let place = focused.rect.centre() + moved;
            let distance = |placed: &&PlacedControl| {
                let offset = placed.rect.centre() - place;
                offset.x.abs() + offset.y.abs()
            };
            let nearest =
                self.controls.iter().filter(|placed| placed.within.area == Some(area)).min_by_key(distance);
            self.focused = nearest.map(|placed| placed.control.press.clone());
        }
    }

    fn spare_input(&mut self, input: &Input) -> bool {
        let area = self.main_area();
        let page = area.map_or(0, |area| (self.areas[area].scroller.view().h - STEP).max(STEP));
        let is_text = area.is_some() && self.controls.iter().all(|placed| placed.within.area != area);
        let down = match (input, input.key()) {
            (Input::Wheel(by), _) => by.y * STEP,
            (_, Some(Key::Arrow(way @ (Direction::Up | Direction::Down)))) if is_text => {
                way.offset().1 * STEP
            }
            (_, Some(Key::Arrow(_))) => {
                self.focus_next(false);
                return true;
            }
            (Input::Text(' '), _) | (_, Some(Key::PageDown)) => page,
            (_, Some(Key::PageUp)) => -page,
            (_, Some(Key::Home)) => i32::MIN,
            (_, Some(Key::End)) => i32::MAX,
            _ => return false,
        };
        self.scroll(pt(0, down));
        area.is_some()
    }

    fn scroll_by_pointer(&mut self, input: &Input, pointer: Option<Pt>) -> bool {
        self.areas.iter_mut().map(|area| &mut area.scroller).filter(|scroller| scroller.can_scroll()).any(
            |scroller| {
                let is_elsewhere = matches!(input, Input::Wheel(_))
                    && !pointer.is_some_and(|at| scroller.view().contains(at));
                !is_elsewhere && scroller.input(input)
            },
        )
    }

    fn input(&mut self, input: &Input, pointer: Option<Pt>, outbox: &mut Outbox) -> Reaction<Press> {
        if self.scroll_by_pointer(input, pointer) {
            return Reaction::Handled;
        }
        let chosen = match (input, self.focused_index()) {
            (Input::Click(at), _) => {
                self.focused = None;
                self.at(*at)
            }
            // Otherwise two controls would be lit, and Enter would not choose the one pointed at.
            (Input::Hover(Some(at)), Some(index)) => {
                self.focused = Some(self.at(*at).unwrap_or(&self.controls[index]).control.press.clone());
                None
            }
            (Input::Held(at), _) => self.at(*at).filter(|placed| placed.control.repeats),
            (Input::Key(press), _) if press.key == Key::Tab => {
                self.focus_next(press.shift);
                return Reaction::Handled;
            }
            (Input::Key(press), Some(index)) => match press.key {
                Key::Arrow(direction) => {
                    self.focus_towards(index, direction);
                    return Reaction::Handled;
                }
                Key::Enter if press.repeat && !self.controls[index].control.repeats => {
                    return Reaction::Handled;
                }
                Key::Enter => self.controls.get(index),
                _ => None,
            },
            (Input::Text(' '), Some(index)) => self.controls.get(index),
            _ => None,
        };
        match chosen.map(|placed| &placed.control) {
            Some(control) if control.is_enabled => {
                outbox.set_auto_repeat(control.repeats);
                Reaction::Chosen(control.press.clone())
            }
            Some(_) => Reaction::Handled,
            None => Reaction::Ignored,
        }
    }
}
