//! Columns, rows that wrap, and the grounds that they stand on.

use super::ui::Ui;
use super::view::{Node, View, Widget};
use crate::gfx::palette::{DUSK, INK, SLATE};
use crate::gfx::{Colour, Picture, Pt, Rect, pt};
use crate::ui::frame_info::FrameInfo;
use std::ops::Range;

/// Its contents from the top down. `column![4 => a, b]` leaves that gap between them.
macro_rules! column {
    ($gap:literal => $($content:expr),+ $(,)?) => {{
        let mut views = Vec::new();
        $($crate::ui::kit::Content::add_to($content, &mut views);)+
        $crate::ui::kit::column_of($gap, views)
    }};
    ($($content:expr),+ $(,)?) => { column![0 => $($content),+] };
}

/// Its contents side by side, on as many lines as they need. `row![4 => a, b]` leaves that gap.
macro_rules! row {
    ($gap:literal => $($content:expr),+ $(,)?) => {{
        let mut views = Vec::new();
        $($crate::ui::kit::Content::add_to($content, &mut views);)+
        $crate::ui::kit::row_of($gap, views)
    }};
    ($($content:expr),+ $(,)?) => { row![0 => $($content),+] };
}

/// Part `index` of `total`, shared out as evenly as whole numbers allow.
fn share(total: i32, parts: usize, index: usize) -> i32 {
    let edge = |part: usize| total * part as i32 / parts as i32;
    edge(index + 1) - edge(index)
}

struct Column<'a> {
    gap: i32,
    children: Vec<Node<'a>>,
}

impl Column<'_> {
    /// Each child's height, with the gap under it. What is empty has no gap.
    fn heights(&self, width: i32, frame: &FrameInfo) -> Vec<i32> {
        let with_gap = |child: &Node| match child.height(width, frame) {
            0 if !child.is_tall => 0,
            height => height + self.gap,
        };
        self.children.iter().map(with_gap).collect()
    }
}

impl Widget for Column<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.children.iter().map(|child| child.width(frame)).max().unwrap_or(0)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        (self.heights(width, frame).iter().sum::<i32>() - self.gap).max(0)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let mut heights = self.heights(rect.w, ui.frame);
        let spare = rect.h + self.gap - heights.iter().sum::<i32>();
        let tall: Vec<usize> = (0..heights.len()).filter(|&index| self.children[index].is_tall).collect();
        for (place, &index) in tall.iter().enumerate() {
            heights[index] = (heights[index] + share(spare, tall.len(), place)).max(0);
        }
        let mut y = rect.y;
        for (child, height) in self.children.into_iter().zip(heights) {
            child.draw(ui, Rect { y, h: (height - self.gap).max(0), ..rect });
            y += height;
        }
    }
}

struct Row<'a> {
    gap: i32,
    children: Vec<Node<'a>>,
}

impl Row<'_> {
    /// The children on each line, and the width of each child.
    fn lines(&self, room: i32, frame: &FrameInfo) -> (Vec<Range<usize>>, Vec<i32>) {
        let mut widths: Vec<i32> = self.children.iter().map(|child| child.width(frame).min(room)).collect();
        let mut lines = Vec::new();
        let mut first = 0;
        let mut used = 0;
        for (index, &width) in widths.iter().enumerate() {
            if used + width > room && index > first {
                lines.push(first..index);
                first = index;
                used = 0;
            }
            used += width + self.gap;
        }
        if first < widths.len() {
            lines.push(first..widths.len());
        }
        for line in &lines {
            self.widen(line.clone(), &mut widths, room);
        }
        (lines, widths)
    }

    /// The wide children of a line end up as nearly equal as their own needs allow.
    fn widen(&self, line: Range<usize>, widths: &mut [i32], room: i32) {
        let mut left = room - self.gap * (line.len() as i32 - 1);
        let (mut wide, fixed): (Vec<usize>, Vec<usize>) =
            line.partition(|&index| self.children[index].is_wide);
        left -= fixed.iter().map(|&index| widths[index]).sum::<i32>();
        wide.sort_by_key(|&index| -widths[index]);
        for (place, &index) in wide.iter().enumerate() {
            widths[index] = widths[index].max(left / (wide.len() - place) as i32);
            left -= widths[index];
        }
    }

    fn line_height(&self, line: &Range<usize>, widths: &[i32], frame: &FrameInfo) -> i32 {
        line.clone().map(|index| self.children[index].height(widths[index], frame)).max().unwrap_or(0)
    }
}

impl Widget for Row<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        (self.children.iter().map(|child| child.width(frame) + self.gap).sum::<i32>() - self.gap).max(0)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        let (lines, widths) = self.lines(width, frame);
        (lines.iter().map(|line| self.line_height(line, &widths, frame) + self.gap).sum::<i32>() - self.gap)
            .max(0)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let (lines, widths) = self.lines(rect.w, ui.frame);
        let mut heights: Vec<i32> =
            lines.iter().map(|line| self.line_height(line, &widths, ui.frame)).collect();
        let spare = rect.h + self.gap - heights.iter().map(|height| height + self.gap).sum::<i32>();
        if let Some(last) = heights.last_mut() {
            *last += spare;
        }
        let mut children = self.children.into_iter().zip(widths);
        let mut y = rect.y;
        for (line, height) in lines.into_iter().zip(heights) {
            let mut x = rect.x;
            for (child, width) in children.by_ref().take(line.len()) {
                child.draw(ui, Rect::new(x, y, width, height));
                x += width + self.gap;
            }
            y += height + self.gap;
        }
    }
}

/// The views' nodes, and whether any of them is wide, and tall.
fn nodes<'a, A>(views: impl IntoIterator<Item = View<'a, A>>) -> (Vec<Node<'a>>, bool, bool) {
    let nodes: Vec<Node> = views.into_iter().map(|view| view.node).collect();
    let is_wide = nodes.iter().any(|node| node.is_wide);
    let is_tall = nodes.iter().any(|node| node.is_tall);
    (nodes, is_wide, is_tall)
}

pub fn column_of<'a, A>(gap: i32, views: impl IntoIterator<Item = View<'a, A>>) -> View<'a, A> {
    let (children, is_wide, is_tall) = nodes(views);
    View::of(Column { gap, children }).growing(is_wide, is_tall)
}

pub fn row_of<'a, A>(gap: i32, views: impl IntoIterator<Item = View<'a, A>>) -> View<'a, A> {
    let (children, is_wide, is_tall) = nodes(views);
    View::of(Row { gap, children }).growing(is_wide, is_tall)
}

type DrawGround<'a> = Box<dyn FnOnce(&mut Picture, Rect) + 'a>;

struct Grounded<'a> {
    ground: DrawGround<'a>,
    margin: Pt,
    content: Node<'a>,
}

impl Widget for Grounded<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.content.width(frame) + 2 * self.margin.x
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.content.height(width - 2 * self.margin.x, frame) + 2 * self.margin.y
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        (self.ground)(ui.picture, rect);
        self.content.draw(ui, rect.pad(self.margin.x, self.margin.y));
    }
}

pub fn grounded<'a, A>(
    ground: impl FnOnce(&mut Picture, Rect) + 'a,
    margin: Pt,
    content: View<'a, A>,
) -> View<'a, A> {
    let Node { is_wide, is_tall, .. } = content.node;
    View::of(Grounded { ground: Box::new(ground), margin, content: content.node }).growing(is_wide, is_tall)
}

pub fn padded<'a, A>(across: i32, down: i32, content: View<'a, A>) -> View<'a, A> {
    grounded(|_, _| (), pt(across, down), content)
}

/// A raised surface.
pub fn panel<'a, A>(margin: Pt, content: View<'a, A>) -> View<'a, A> {
    let ground = |picture: &mut Picture, rect| {
        picture.fill(rect, DUSK);
        picture.bevel(rect, 1, SLATE, INK);
    };
    grounded(ground, margin, content)
}

/// A sunken surface.
pub fn well<'a, A>(colour: Colour, margin: Pt, content: View<'a, A>) -> View<'a, A> {
    let ground = move |picture: &mut Picture, rect| {
        picture.fill(rect, colour);
        picture.bevel(rect, 1, INK, SLATE);
    };
    grounded(ground, margin, content)
}
