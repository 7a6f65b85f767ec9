//! Headings, text, listings and figures in a column that scrolls.

use super::ui::{Button, ROW, Ui, draw_well};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Pt, Rect};
use crate::puzzles::Direction;
use crate::render::ColourMode;
use crate::render::statement::Block;
use crate::text::ui as text;
use crate::ui::{Input, Key};
use std::ops::Range;

/// How far an arrow key or a notch of the wheel scrolls.
const STEP: i32 = 54;

/// Which part of something long is in view, and the bar that shows and changes it.
#[derive(Default)]
pub struct ScrollBar {
    /// How much is above the view.
    top: i32,
    /// The heights of all of it and of what shows, and the bar's track, when it was last drawn.
    whole: i32,
    shown: i32,
    track: Rect,
    is_dragging: bool,
}

impl ScrollBar {
    pub fn top(&self) -> i32 {
        self.top
    }

    fn scroll_to(&mut self, top: i32) {
        self.top = top.min(self.whole - self.shown).max(0);
    }

    pub fn step(&mut self, down: bool) {
        self.scroll_to(self.top + if down { STEP } else { -STEP });
    }

    /// Scrolls just far enough for a view that is `shown` high to have this part in it.
    pub fn reveal(&mut self, part: Range<i32>, shown: i32) {
        self.top = self.top.max(part.end - shown).min(part.start);
    }

    /// Puts the middle of the slider at the pointer.
    fn drag_to(&mut self, pointer: Pt) {
        self.is_dragging = true;
        let share = (pointer.y - self.track.y) as f32 / self.track.h.max(1) as f32;
        self.scroll_to((share * self.whole as f32) as i32 - self.shown / 2);
    }

    /// `arrow` gives the action of the button that scrolls down, or else up.
    pub fn draw<A: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui<A>,
        mut bar: Rect,
        (whole, shown): (i32, i32),
        arrow: fn(bool) -> A,
    ) {
        (self.whole, self.shown) = (whole.max(1), shown);
        self.scroll_to(self.top);
        ui.button(bar.cut_top(ROW), Button::icon(arrow(false), Icon::Up, text::PREVIOUS_PAGE).repeating());
        ui.button(bar.cut_bottom(ROW), Button::icon(arrow(true), Icon::Down, text::NEXT_PAGE).repeating());
        self.track = bar;
        draw_well(ui.picture, bar.inset(1), INK);
        let share = |height: i32| (height.min(self.whole) as f32 / self.whole as f32 * bar.h as f32) as i32;
        let height = share(self.shown).max(12);
        let slider = Rect { y: bar.y + share(self.top).min(bar.h - height), h: height, ..bar };
        ui.picture.fill(slider.inset(3), STEEL);
    }

    /// Takes a click on the track, and the drag that follows it.
    pub fn drag(&mut self, input: &Input) -> bool {
        match input {
            Input::Click(at) | Input::Swipe { from: at, .. } if self.track.contains(*at) => self.drag_to(*at),
            Input::Drag(at) if self.is_dragging => self.drag_to(*at),
            Input::Release => return std::mem::take(&mut self.is_dragging),
            _ => return false,
        }
        true
    }

    /// Takes those, the wheel, and the keys that scroll.
    pub fn input(&mut self, input: &Input) -> bool {
        let page = (self.shown - STEP).max(STEP);
        match (input, input.key()) {
            (Input::Wheel(by), _) => self.scroll_to(self.top + by.y.clamp(-100, 100) * STEP),
            (_, Some(Key::Arrow(way @ (Direction::Up | Direction::Down)))) => {
                self.step(way == Direction::Down)
            }
            (Input::Text(' '), _) | (_, Some(Key::PageDown)) => self.scroll_to(self.top + page),
            (_, Some(Key::PageUp)) => self.scroll_to(self.top - page),
            (_, Some(Key::Home)) => self.scroll_to(0),
            (_, Some(Key::End)) => self.scroll_to(self.whole),
            _ => return self.drag(input),
        }
        true
    }
}

#[derive(Default)]
pub struct Document {
    blocks: Vec<Block>,
    pub bar: ScrollBar,
}

impl Document {
    pub fn new(blocks: Vec<Block>) -> Document {
        Document { blocks, bar: ScrollBar::default() }
    }

    /// See [`ScrollBar::draw`].
    pub fn draw<A: Copy + PartialEq>(&mut self, ui: &mut Ui<A>, mut area: Rect, arrow: fn(bool) -> A) {
        let bar = area.cut_right(ROW);
        draw_well(ui.picture, area, NIGHT);
        let (view, column, lang) = (area.inset(1), area.inset(8), ui.lang);
        let heights: Vec<i32> = self.blocks.iter().map(|block| block.height(column.w, lang)).collect();
        let whole = heights.iter().sum();
        self.bar.draw(ui, bar, (whole, column.h), arrow);
        let mut rest = Rect { y: column.y - self.bar.top, h: whole, ..column };
        for (block, height) in self.blocks.iter().zip(heights) {
            let area = rest.cut_top(height);
            if !area.intersect(view).is_empty() {
                ui.picture.clipped(view, |picture| block.draw(picture, area, ColourMode::Colour, lang));
            }
        }
    }
}
