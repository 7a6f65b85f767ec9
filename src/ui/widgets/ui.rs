//! Drawing bevelled buttons and panels.

use super::controls::{Control, Controls};

use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, TILE, Theme, pt};
use crate::host::{Millis, Platform};
use crate::text::{Lang, Message, ui as text};
use crate::ui::frame_info::FrameInfo;
use crate::ui::layout::Layout;

/// The height of a row of buttons.
pub const ROW: i32 = 26;
/// What a dialog's title and margins add to its width and height.
const DIALOG_FRAME: Pt = pt(16, ROW + 18);

/// How much a button draws the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Quiet,
    Plain,
    /// The next thing to do, when all is well.
    Next,
    /// The next thing to do, in a dead end.
    WayOut,
}

pub struct Button<A> {
    action: A,
    icon: Option<Sprite>,
    emphasis: Emphasis,
    label: Option<Message>,
    tip: Option<Message>,
    is_enabled: bool,
    is_on: bool,
    repeats: bool,
}

impl<A> Button<A> {
    fn bare(action: A) -> Self {
        Button {
            action,
            icon: None,
            emphasis: Emphasis::Plain,
            label: None,
            tip: None,
            is_enabled: true,
            is_on: false,
            repeats: false,
        }
    }

    pub fn new(action: A, icon: impl Into<Sprite>, label: impl Into<Message>) -> Self {
        Button { icon: Some(icon.into()), ..Button::text(action, label) }
    }

    pub fn text(action: A, label: impl Into<Message>) -> Self {
        Button { label: Some(label.into()), ..Button::bare(action) }
    }

    /// A button with no label, which therefore has to say what it does when it is pointed at.
    pub fn icon(action: A, icon: impl Into<Sprite>, tip: impl Into<Message>) -> Self {
        Button { icon: Some(icon.into()), ..Button::bare(action) }.tip(tip)
    }

    /// The arrows back and on, each enabled only if there is more that way. `turn` is told whether it leads on.
    pub fn turns(turn: impl Fn(bool) -> A, has_before: bool, has_after: bool) -> [Self; 2] {
        [
            Button::icon(turn(false), Icon::Left, text::PREVIOUS_PAGE).enabled(has_before),
            Button::icon(turn(true), Icon::Right, text::NEXT_PAGE).enabled(has_after),
        ]
    }

    /// A control that its owner draws.
    pub fn area(action: A) -> Self {
        Button::bare(action)
    }

    pub fn tip(self, tip: impl Into<Message>) -> Self {
        Button { tip: Some(tip.into()), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Button { is_enabled, ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Button { emphasis, ..self }
    }

    /// Its tip alone then says what it does.
    pub fn unlabelled(self) -> Self {
        Button { label: None, ..self }
    }

    /// Shown pressed in.
    pub fn on(self, is_on: bool) -> Self {
        Button { is_on, ..self }
    }

    /// Acts again and again while it is held down.
    pub fn repeating(self) -> Self {
        Button { repeats: true, ..self }
    }
}

pub struct Ui<'a, A> {
    pub picture: &'a mut Picture,
    pub now: Millis,
    pub lang: Lang,
    pub platform: Platform,
    pub layout: Layout,
    pub pointer: Option<Pt>,
    controls: &'a mut Controls<A>,
}

impl<A> Controls<A> {
    /// Begins a new drawing. What is under another page does not light up.
    pub fn ui<'a>(&'a mut self, picture: &'a mut Picture, frame: &FrameInfo, is_on_top: bool) -> Ui<'a, A> {
        self.drawn.clear();
        Ui {
            picture,
            now: frame.now,
            lang: frame.lang,
            platform: frame.platform,
            layout: frame.layout,
            pointer: frame.pointer.filter(|_| is_on_top),
            controls: self,
        }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// The control that has the keyboard's focus.
    pub fn focused(&self) -> Option<A> {
        self.controls.focused
    }

    pub fn words(&self, message: impl Into<Message>) -> String {
        message.into().render(self.lang)
    }

    pub fn label(&mut self, area: Rect, message: impl Into<Message>, colour: Colour) {
        self.picture.label(area, &self.words(message), Font::Normal, colour);
    }

    pub fn paragraph(&mut self, area: Rect, message: impl Into<Message>, colour: Colour) -> i32 {
        self.picture.paragraph(area, &self.words(message), Font::Normal, colour)
    }

    /// Makes `rect` a control, and lets `draw` paint it, lit if it is pointed at or focused.
    pub fn control(&mut self, rect: Rect, button: Button<A>, draw: impl FnOnce(&mut Picture, bool)) {
        let Button { action, tip, is_enabled, repeats, .. } = button;
        let is_focused = self.controls.focused == Some(action);
        draw(self.picture, is_enabled && (is_focused || self.pointer.is_some_and(|at| rect.contains(at))));
        if is_focused {
            // The dark line keeps it apart from an orange ground.
            self.picture.bevel(rect.inset(-1), 1, INK, INK);
            self.picture.outline(rect, 2, ORANGE);
        }
        self.controls.drawn.push(Control { rect, action, tip, is_enabled, repeats });
    }

    pub fn button(&mut self, rect: Rect, mut button: Button<A>) {
        let label = button.label.as_ref().map(|label| label.render(self.lang));
        let (icon, Button { emphasis, is_enabled, is_on, .. }) = (button.icon.take(), &button);
        let (emphasis, is_enabled, is_on) = (*emphasis, *is_enabled, *is_on);
        self.control(rect, button, |picture, is_lit| {
            let (face, light, dark, edge, ink) = match (emphasis, is_lit, picture.theme()) {
                (.., Theme::Light) if !is_enabled => (MIST, MIST, MIST, STEEL, STEEL),
                (Emphasis::Quiet, ..) if !is_enabled => (DUSK, DUSK, DUSK, NIGHT, STEEL),
                _ if !is_enabled => (SLATE, STEEL, NIGHT, INK, STEEL),
                _ if is_on => (YELLOW, BROWN, WHITE, INK, INK),
                (Emphasis::Next, ..) => (LIME, WHITE, if is_lit { WHITE } else { FOREST }, INK, INK),
                (Emphasis::WayOut, false, _) => (ORANGE, YELLOW, BROWN, INK, INK),
                (_, true, Theme::Dark) => (WHITE, WHITE, STEEL, INK, INK),
                (_, true, Theme::Light) => (SKY, WHITE, BLUE, INK, INK),
                (Emphasis::Quiet, _, Theme::Dark) => (DUSK, SLATE, NIGHT, INK, PAPER),
                (Emphasis::Quiet, _, Theme::Light) => (MIST, WHITE, SILVER, SLATE, INK),
                (Emphasis::Plain, _, Theme::Dark) => (SILVER, WHITE, SLATE, INK, INK),
                (Emphasis::Plain, _, Theme::Light) => (WHITE, WHITE, STEEL, INK, INK),
            };
            // The edge is drawn over the bevel, so that both are even at every scale.
            picture.fill(rect.inset(1), face);
            picture.bevel(rect.inset(1), 2, light, dark);
            picture.outline(rect.inset(1), 1, edge);
            let (mut inside, zoom) = (rect.pad(4, 0), if rect.h >= 2 * TILE + 4 { 2 } else { 1 });
            if let Some(icon) = &icon {
                let place = if label.is_some() { inside.cut_left((TILE + 2) * zoom) } else { inside };
                picture.sprite_centred(place.centre(), icon.clone().ghostly(!is_enabled), zoom);
            }
            let label = label.unwrap_or_default();
            let font = if Font::Normal.measure(&label) <= inside.w { Font::Normal } else { Font::Small };
            match icon {
                Some(_) => picture.label(inside.shifted(pt(1, 0)), &label, font, ink),
                None => picture.label_centred(inside, &label, font, ink),
            }
        });
    }

    /// Buttons of equal width, side by side.
    pub fn buttons(&mut self, row: Rect, buttons: impl IntoIterator<Item = Button<A>>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let count = buttons.len();
        buttons
            .into_iter()
            .enumerate()
            .for_each(|(index, button)| self.button(row.cell(count, 1, index), button));
    }

    /// A raised surface.
    pub fn panel(&mut self, rect: Rect) {
        self.picture.fill(rect, DUSK);
        self.picture.bevel(rect, 1, SLATE, INK);
    }

    /// The largest inside that a dialog can have.
    pub fn dialog_room(&self) -> (i32, i32) {
        (self.layout.body.w - DIALOG_FRAME.x, self.layout.body.h - DIALOG_FRAME.y)
    }

    /// Dims the game, puts a window with a title and a close button on it, and returns its inside.
    pub fn dialog(&mut self, (width, height): (i32, i32), title: impl Into<Message>, close: A) -> Rect {
        let body = self.layout.body;
        let mut window = Rect::around(
            body.centre(),
            (width + DIALOG_FRAME.x).min(body.w),
            (height + DIALOG_FRAME.y).min(body.h),
        );
        if window != body {
            self.picture.shade(body);
        }
        self.picture.outline(window.inset(-1).intersect(body), 1, INK);
        self.panel(window);
        let mut bar = window.cut_top(ROW + 2).inset(1);
        self.picture.fill(bar, NAVY);
        self.picture.bevel(bar, 1, BLUE, INK);
        self.button(bar.cut_right(ROW + 2), Button::icon(close, Icon::Cross, text::CLOSE_TIP));
        self.label(bar.pad(8, 0), title, WHITE);
        window.inset(8)
    }
}

/// A sunken surface.
pub fn draw_well(picture: &mut Picture, rect: Rect, colour: Colour) {
    picture.fill(rect, colour);
    picture.bevel(rect, 1, INK, SLATE);
}

pub fn draw_progress(picture: &mut Picture, rect: Rect, permille: u32) {
    draw_well(picture, rect, INK);
    let bar = rect.inset(2);
    picture.fill(Rect { w: (bar.w * permille as i32 / 1000).max(2), ..bar }, LIME);
}
