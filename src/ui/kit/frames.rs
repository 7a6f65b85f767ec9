//! The shapes that pages share: dialogs, the stage around a board, forms, cards and notes.

use super::boxes::{column_of, grounded, padded, panel, row_of, well};
use super::button::{Button, buttons};
use super::list::scroll;
use super::text::{label, text};
use super::ui::Ui;
use super::view::{Node, View, Widget, icon};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Rect, pt};
use crate::text::{Message, Phrase, ui};
use crate::ui::layout::Layout;

const MARGIN: i32 = 6;
const PANEL_WIDTH: i32 = 156;
/// In a form, a name stands above its control where both do not fit on one line.
const NAME_WIDTH: i32 = 128;
const LEAST_CONTROL_WIDTH: i32 = 260;
/// A dialog that would leave less beside it takes the whole width.
const LEAST_SIDES: i32 = 24;

/// A page that fills the body: a title with a close button, contents that scroll unless they have a part
/// that does, and buttons that stay in view.
pub fn sheet<'a, A>(
    title: impl Into<Message>,
    contents: View<'a, A>,
    foot: impl IntoIterator<Item = Button<A>>,
) -> View<'a, A> {
    let ground = |picture: &mut Picture, rect| {
        picture.fill(rect, NAVY);
        picture.bevel(rect, 1, BLUE, INK);
    };
    let title = padded(MARGIN, 0, label(title, Font::Normal, WHITE).width(0).wide());
    let close = Button::close(Icon::Cross, ui::CLOSE_TIP).unlabelled().view();
    let contents = if contents.node.is_tall { contents } else { scroll(contents) };
    let inside = padded(MARGIN, MARGIN - 2, column_of(MARGIN - 2, [contents, buttons(foot)]));
    panel(pt(0, 0), column_of(0, [grounded(ground, pt(1, 1), row_of(0, [title, close])), inside]))
}

struct Floating<'a> {
    width: i32,
    window: Node<'a>,
}

impl Widget for Floating<'_> {
    fn draw(self: Box<Self>, ui: &mut Ui, body: Rect) {
        let width = if self.width + LEAST_SIDES > body.w { body.w } else { self.width };
        let place = Rect::around(body.centre(), width, self.window.height(width, ui.frame).min(body.h));
        ui.picture.shade(body);
        ui.picture.outline(place.inset(-1).intersect(body), 1, INK);
        self.window.draw(ui, place);
    }
}

/// A sheet that floats over the dimmed game, no higher than it needs to be.
pub fn dialog<'a, A>(
    title: impl Into<Message>,
    width: i32,
    contents: View<'a, A>,
    foot: impl IntoIterator<Item = Button<A>>,
) -> View<'a, A> {
    View::of(Floating { width: width + 2 * MARGIN, window: sheet(title, contents, foot).node })
}

/// A board, with a line under it and a panel beside it. On an upright screen the panel is at the bottom.
pub fn stage<'a, A>(
    layout: &Layout,
    board: View<'a, A>,
    line: View<'a, A>,
    controls: View<'a, A>,
) -> View<'a, A> {
    if layout.is_upright() {
        return wide_stage(layout, board, line, controls);
    }
    let controls = panel(pt(2, 2), scroll(controls)).width(PANEL_WIDTH);
    column_of(0, [row_of(0, [board.width(0).height(0).wide().tall(), controls]), line])
}

/// The board has the whole width, and the panel is at the bottom.
pub fn wide_stage<'a, A>(
    layout: &Layout,
    board: View<'a, A>,
    line: View<'a, A>,
    controls: View<'a, A>,
) -> View<'a, A> {
    let controls = panel(pt(2, 2), scroll(controls)).most_height(layout.body.h * 2 / 5);
    column_of(0, [board.width(0).height(0).wide().tall(), line, controls])
}

pub fn framed_board<'a, A>(upper: Colour, lower: Colour, board: View<'a, A>) -> View<'a, A> {
    grounded(move |picture, rect| picture.bevel(rect, 2, upper, lower), pt(2, 2), board)
}

/// The line under a board: a few words on how things stand, and what can be done about that.
pub fn coach_line<'a, A>(
    layout: &Layout,
    (badge, colour): (Icon, Colour),
    words: impl Into<Message>,
    extras: Vec<View<'a, A>>,
) -> View<'a, A> {
    let words = label(words, Font::Normal, colour).width(0).wide();
    panel(pt(2, 0), row_of(0, [icon(badge, 1), words].into_iter().chain(extras))).height(layout.target)
}

pub fn form_row<'a, A>(name: &'static Phrase, control: View<'a, A>) -> View<'a, A> {
    row_of(0, [label(name, Font::Normal, PAPER).width(NAME_WIDTH), control.width(LEAST_CONTROL_WIDTH).wide()])
}

/// A message in a box of its own.
pub fn note<'a, A>(badge: Icon, ground: Colour, message: impl Into<Message>) -> View<'a, A> {
    well(ground, pt(4, 4), row_of(0, [icon(badge, 1), text(message, Font::Normal, WHITE)]))
}

pub fn card<'a, A>(button: Button<A>, is_next: bool, contents: View<'a, A>) -> View<'a, A> {
    let ground = move |picture: &mut Picture, rect: Rect, is_lit| {
        let (light, dark) = if is_next { (YELLOW, YELLOW) } else { (STEEL, INK) };
        picture.fill(rect.inset(2), if is_lit { SLATE } else { NIGHT });
        picture.bevel(rect.inset(2), 1, light, dark);
    };
    button.around(ground, padded(4, 4, contents))
}

pub fn list_item<'a, A>(button: Button<A>, is_selected: bool, contents: View<'a, A>) -> View<'a, A> {
    let ground = move |picture: &mut Picture, rect, is_lit| {
        if is_selected {
            picture.fill(rect, NAVY);
        }
        if is_selected || is_lit {
            picture.outline(rect, 1, SKY);
        }
    };
    button.around(ground, padded(2, 2, contents))
}
