//! The controls of a long search, at the end of the coach's line or the editor's.

use super::{Button, Emphasis, Ui, draw_progress};
use crate::gfx::Rect;
use crate::gfx::art::Icon;
use crate::text::ui as text;

/// The button stands under the side panel, and is as wide as those there.
fn cut_button<A>(ui: &Ui<A>, line: &mut Rect) -> Rect {
    line.cut_right(ui.layout.panel.w - 7)
}

/// The search `is_for_proof` if a finish is known already, which matters less.
pub fn offer_long_search<A: Copy + PartialEq>(ui: &mut Ui<A>, line: &mut Rect, start: A, is_for_proof: bool) {
    let (tip, emphasis) = if is_for_proof {
        (text::PROVE_TIP, Emphasis::Quiet)
    } else {
        (text::THINK_HARDER_TIP, Emphasis::Plain)
    };
    let button = Button::new(start, Icon::Hourglass, text::THINK_HARDER).tip(tip).emphasis(emphasis);
    ui.button(cut_button(ui, line), button);
}

pub fn draw_long_search<A: Copy + PartialEq>(ui: &mut Ui<A>, line: &mut Rect, stop: A, permille: u32) {
    ui.button(cut_button(ui, line), Button::new(stop, Icon::Pause, text::STOP).tip(text::STOP_THINKING_TIP));
    draw_progress(ui.picture, line.cut_right(line.w / 3).pad(4, 6), permille);
}
