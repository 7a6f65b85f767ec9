//! What scrolls, and the lists and grids in it.

use super::scroller::BAR;
use super::ui::{ScrollArea, Ui};
use super::view::{Node, View, Widget};
use crate::gfx::{Pt, Rect, pt};
use crate::ui::frame_info::FrameInfo;

struct Scroll<'a> {
    subject: usize,
    content: Node<'a>,
}

impl Widget for Scroll<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.content.width(frame)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.content.height(width, frame)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let size = match self.content.height(rect.w, ui.frame) <= rect.h {
            true => pt(rect.w, rect.h),
            false => pt(rect.w - BAR, self.content.height(rect.w - BAR, ui.frame)),
        };
        let index = ui.area_count;
        ui.area_count += 1;
        if index == ui.drawn.areas.len() {
            ui.drawn.areas.push(ScrollArea::default());
        }
        let area = &mut ui.drawn.areas[index];
        if area.subject != self.subject {
            *area = ScrollArea { subject: self.subject, ..ScrollArea::default() };
        }
        let width_before = area.scroller.view().w;
        let (origin, view) = area.scroller.fit(rect, size);
        // A phone that is turned puts every item elsewhere.
        if view.w != width_before {
            area.marked = None;
        }
        area.scroller.draw_bars(ui.picture);
        let outer_area = ui.within.area.replace(index);
        let outer_clip = ui.picture.narrow_clip(view);
        self.content.draw(ui, Rect::at(origin, size.x, size.y));
        ui.picture.restore_clip(outer_clip);
        ui.within.area = outer_area;
    }
}

/// It takes the height that is left in its column, and scrolls if that is too little.
pub fn scroll<'a, A>(content: View<'a, A>) -> View<'a, A> {
    scroll_of(0, content)
}

/// The same, for a place that shows several things in turn. Each `subject` begins at its top.
pub fn scroll_of<'a, A>(subject: usize, content: View<'a, A>) -> View<'a, A> {
    View::of(Scroll { subject, content: content.node }).growing(true, true)
}

struct Marked<'a>(Node<'a>, usize);

impl Widget for Marked<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.0.width(frame)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.0.height(width, frame)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        ui.mark(self.1, rect);
        self.0.draw(ui, rect);
    }
}

/// What scrolls around it opens with it in view.
pub fn marked<'a, A>(content: View<'a, A>) -> View<'a, A> {
    mark_of(0, content)
}

/// The same, and again whenever its `version` is another.
pub fn mark_of<'a, A>(version: usize, content: View<'a, A>) -> View<'a, A> {
    let Node { is_wide, is_tall, .. } = content.node;
    View::of(Marked(content.node, version)).growing(is_wide, is_tall)
}

struct Grid<'a> {
    count: usize,
    least_cell: Pt,
    marked: Option<usize>,
    item: Box<dyn FnMut(usize) -> Node<'a> + 'a>,
}

impl Grid<'_> {
    fn columns(&self, width: i32) -> usize {
        (width / self.least_cell.x).max(1) as usize
    }

    fn cell_height(&self, frame: &FrameInfo) -> i32 {
        self.least_cell.y.max(frame.layout.target)
    }
}

impl Widget for Grid<'_> {
    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.count.div_ceil(self.columns(width)) as i32 * self.cell_height(frame)
    }

    fn draw(mut self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let columns = self.columns(rect.w);
        let height = self.cell_height(ui.frame);
        let place = |index: usize| {
            let line = Rect { y: rect.y + (index / columns) as i32 * height, h: height, ..rect };
            line.cell(columns, 1, index % columns)
        };
        if let Some(index) = self.marked {
            ui.mark(index, place(index));
        }
        // The focus can reach a page beyond what is in view.
        let view = ui.picture.clip();
        let reach = view.h.max(2 * height);
        let first_at = |y: i32| (((y - rect.y) / height).max(0) as usize * columns).min(self.count);
        let outer = ui.within.list.replace(ui.list_count);
        ui.list_count += 1;
        for index in first_at(view.y - reach)..first_at(view.bottom() + reach + height) {
            (self.item)(index).draw(ui, place(index));
        }
        ui.within.list = outer;
    }
}

/// As many columns as the width allows. Only the items near the view are made, so they can be very many.
/// The `marked` one is scrolled to whenever it is another. Arrows move within it, and Tab leaves it.
pub fn grid<'a, A>(
    count: usize,
    least_cell: Pt,
    marked: Option<usize>,
    mut item: impl FnMut(usize) -> View<'a, A> + 'a,
) -> View<'a, A> {
    let marked = marked.filter(|&index| index < count);
    View::of(Grid { count, least_cell, marked, item: Box::new(move |index| item(index).node) }).wide()
}

/// A grid of one column, with items as high as a button.
pub fn list<'a, A>(
    count: usize,
    marked: Option<usize>,
    item: impl FnMut(usize) -> View<'a, A> + 'a,
) -> View<'a, A> {
    grid(count, pt(i32::MAX, 0), marked, item)
}
