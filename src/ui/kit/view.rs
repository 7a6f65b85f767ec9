//! A part of a screen, which knows the room that it needs.

use super::ui::Ui;
use crate::gfx::palette::{INK, LIME, SLATE};
use crate::gfx::{Picture, Rect, Sprite, TILE};
use crate::ui::frame_info::FrameInfo;
use std::marker::PhantomData;

pub(super) trait Widget {
    /// The least at which it looks right. It may get less, where the whole line is narrower.
    fn width(&self, _frame: &FrameInfo) -> i32 {
        0
    }

    fn height(&self, _width: i32, _frame: &FrameInfo) -> i32 {
        0
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect);
}

/// A widget, with what its owner has said about its size.
pub(super) struct Node<'a> {
    widget: Box<dyn Widget + 'a>,
    width: Option<i32>,
    height: Option<i32>,
    most_height: i32,
    /// It takes a share of what is left in its row.
    pub is_wide: bool,
    /// It takes a share of what is left in its column, or gives up what is lacking.
    pub is_tall: bool,
}

impl Node<'_> {
    pub fn width(&self, frame: &FrameInfo) -> i32 {
        self.width.unwrap_or_else(|| self.widget.width(frame))
    }

    pub fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.height.unwrap_or_else(|| self.widget.height(width, frame)).min(self.most_height)
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        self.widget.draw(ui, rect);
    }
}

pub struct View<'a, A> {
    pub(super) node: Node<'a>,
    action: PhantomData<A>,
}

impl<'a, A> View<'a, A> {
    pub(super) fn of(widget: impl Widget + 'a) -> Self {
        let widget = Box::new(widget);
        let node =
            Node { widget, width: None, height: None, most_height: i32::MAX, is_wide: false, is_tall: false };
        View { node, action: PhantomData }
    }

    pub(super) fn growing(mut self, is_wide: bool, is_tall: bool) -> Self {
        self.node.is_wide = is_wide;
        self.node.is_tall = is_tall;
        self
    }

    /// For a board that shares its canvas with controls.
    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        self.node.draw(ui, rect);
    }

    /// Exactly so wide, unless [`View::wide`] follows.
    pub fn width(mut self, width: i32) -> Self {
        self.node.width = Some(width);
        self.node.is_wide = false;
        self
    }

    /// Exactly so high, unless [`View::tall`] follows.
    pub fn height(mut self, height: i32) -> Self {
        self.node.height = Some(height);
        self.node.is_tall = false;
        self
    }

    pub fn most_height(mut self, height: i32) -> Self {
        self.node.most_height = height;
        self.node.is_tall = false;
        self
    }

    /// It takes a share of what is left in its row.
    pub fn wide(mut self) -> Self {
        self.node.is_wide = true;
        self
    }

    /// It takes a share of what is left in its column.
    pub fn tall(mut self) -> Self {
        self.node.is_tall = true;
        self
    }
}

/// What a row or a column can hold: a view, a button, and any number of those.
pub trait Content<'a, A> {
    fn add_to(self, views: &mut Vec<View<'a, A>>);
}

impl<'a, A> Content<'a, A> for View<'a, A> {
    fn add_to(self, views: &mut Vec<View<'a, A>>) {
        views.push(self);
    }
}

impl<'a, A, C: Content<'a, A>> Content<'a, A> for Option<C> {
    fn add_to(self, views: &mut Vec<View<'a, A>>) {
        if let Some(content) = self {
            content.add_to(views);
        }
    }
}

impl<'a, A, C: Content<'a, A>> Content<'a, A> for Vec<C> {
    fn add_to(self, views: &mut Vec<View<'a, A>>) {
        self.into_iter().for_each(|content| content.add_to(views));
    }
}

type Painter<'a> = Box<dyn FnOnce(&mut Ui, Rect) + 'a>;

struct Canvas<'a>(Painter<'a>);

impl Widget for Canvas<'_> {
    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        if ui.is_in_view(rect) {
            self.0(ui, rect);
        }
    }
}

/// A board or a picture, which takes all the room that is left unless it is given a size.
pub fn canvas<'a, A>(draw: impl FnOnce(&mut Ui, Rect) + 'a) -> View<'a, A> {
    View::of(Canvas(Box::new(draw))).growing(true, true)
}

/// What depends on the room that is left for it.
pub fn with_area<'a, A>(view: impl FnOnce(Rect) -> View<'a, A> + 'a) -> View<'a, A> {
    canvas(|ui, area| view(area).node.draw(ui, area))
}

/// A board with something drawn over it.
pub fn overlaid<'a, A>(view: View<'a, A>, draw: impl FnOnce(&mut Picture, Rect) + 'a) -> View<'a, A> {
    let node = view.node;
    canvas(|ui, area| {
        node.draw(ui, area);
        ui.picture.clipped(area, |picture| draw(picture, area));
    })
}

/// Keeps its neighbours apart, by all the room that is left.
pub fn space<'a, A>() -> View<'a, A> {
    canvas(|_, _| ())
}

pub fn icon<'a, A>(sprite: impl Into<Sprite>, zoom: i32) -> View<'a, A> {
    let sprite = sprite.into();
    canvas(move |ui, rect| ui.picture.sprite_centred(rect.centre(), sprite, zoom))
        .width(TILE * zoom + 6)
        .height(TILE * zoom)
}

pub fn progress_bar<'a, A>(permille: u32) -> View<'a, A> {
    const HEIGHT: i32 = 14;
    let bar = canvas(move |ui, rect| {
        let well = Rect::around(rect.centre(), rect.w - 8, HEIGHT - 2);
        ui.picture.fill(well, INK);
        ui.picture.bevel(well, 1, INK, SLATE);
        let bar = well.inset(2);
        ui.picture.fill(Rect { w: (bar.w * permille as i32 / 1000).max(2), ..bar }, LIME);
    });
    bar.width(60).height(HEIGHT).wide()
}
