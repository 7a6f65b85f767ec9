//! Bevelled buttons, and controls with a face of their own.

use super::boxes::row_of;
use super::text::{Align, Words, draw_label, fitting_font};
use super::ui::{Control, Press, Ui};
use super::view::{Content, Node, View, Widget};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Rect, Sprite, TILE, Theme, pt};
use crate::text::{Message, fit};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use std::marker::PhantomData;
use std::rc::Rc;

const MARGIN: i32 = 4;
const ICON_WIDTH: i32 = TILE + 3;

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

/// When a button shows its label.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labelling {
    Always,
    IfItFits,
    /// A user's text, of any length.
    Start,
    /// A path.
    End,
    Never,
}

struct Face {
    control: Control,
    /// It is also what a screen reader calls the button.
    label: Words,
    labelling: Labelling,
    icon: Option<Sprite>,
    shortcut: &'static str,
    emphasis: Emphasis,
    is_on: bool,
}

pub struct Button<A> {
    face: Face,
    action: PhantomData<A>,
}

impl<A: PartialEq + 'static> Button<A> {
    pub fn new(action: A, icon: impl Into<Sprite>, label: impl Into<Message>) -> Self {
        Button::of(Press::Own(Rc::new(action)), Some(icon.into()), label.into())
    }

    pub fn text(action: A, label: impl Into<Message>) -> Self {
        Button::of(Press::Own(Rc::new(action)), None, label.into())
    }

    /// A button with no label, which therefore has to say what it does when it is pointed at.
    pub fn icon(action: A, icon: impl Into<Sprite>, tip: impl Into<Message>) -> Self {
        Button::new(action, icon, tip).unlabelled()
    }
}

impl<A> Button<A> {
    fn of(press: Press, icon: Option<Sprite>, label: Message) -> Self {
        let face = Face {
            control: Control { press, tip: None, is_enabled: true, repeats: false },
            label: Words::line(label),
            labelling: Labelling::Always,
            icon,
            shortcut: "",
            emphasis: Emphasis::Plain,
            is_on: false,
        };
        Button { face, action: PhantomData }
    }

    /// It gives the app a command, and the page does not hear of it.
    pub fn command(
        command: impl Into<UiCommand>,
        icon: impl Into<Sprite>,
        label: impl Into<Message>,
    ) -> Self {
        Button::of(Press::Run(command.into()), Some(icon.into()), label.into())
    }

    /// It does what Escape does.
    pub fn close(icon: impl Into<Sprite>, label: impl Into<Message>) -> Self {
        Button::of(Press::Close, Some(icon.into()), label.into())
    }

    fn labelled(mut self, labelling: Labelling) -> Self {
        self.face.labelling = labelling;
        self
    }

    /// Its label becomes its tip.
    pub fn unlabelled(self) -> Self {
        let tip = self.face.label.message();
        self.tip(tip).labelled(Labelling::Never)
    }

    /// Its label is a user's text, which may be cut short.
    pub fn showing_start(self) -> Self {
        self.labelled(Labelling::Start)
    }

    /// Its label is a path, of which the end matters.
    pub fn showing_end(self) -> Self {
        self.labelled(Labelling::End)
    }

    pub fn tip(mut self, tip: impl Into<Message>) -> Self {
        self.face.control.tip = Some(tip.into());
        self
    }

    /// Shown at its right end, where there is a keyboard.
    pub fn shortcut(mut self, keys: &'static str) -> Self {
        self.face.shortcut = keys;
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.face.control.is_enabled = is_enabled;
        self
    }

    pub fn emphasis(mut self, emphasis: Emphasis) -> Self {
        self.face.emphasis = emphasis;
        self
    }

    /// It is the next thing to do if `is_next`.
    pub fn next_if(self, is_next: bool) -> Self {
        if is_next { self.emphasis(Emphasis::Next) } else { self }
    }

    pub fn quiet(self) -> Self {
        self.emphasis(Emphasis::Quiet)
    }

    /// Shown pressed in.
    pub fn on(mut self, is_on: bool) -> Self {
        self.face.is_on = is_on;
        self
    }

    /// Acts again and again while it is held down.
    pub fn repeating(mut self) -> Self {
        self.face.control.repeats = true;
        self
    }

    pub fn view<'a>(self) -> View<'a, A> {
        let is_wide = matches!(self.face.labelling, Labelling::Start | Labelling::End);
        View::of(self.face).growing(is_wide, false)
    }

    /// In place of its own face. `ground` is told whether it is pointed at or focused.
    pub fn around<'a>(
        self,
        ground: impl FnOnce(&mut Picture, Rect, bool) + 'a,
        content: View<'a, A>,
    ) -> View<'a, A> {
        View::of(Surface { face: self.face, ground: Box::new(ground), content: content.node }).wide()
    }

    /// With a picture in place of its label.
    pub fn with_picture<'a>(self, picture: View<'a, A>) -> View<'a, A> {
        let Face { emphasis, is_on, .. } = self.face;
        self.around(
            move |picture, rect, is_lit| _ = draw_ground(picture, rect, emphasis, is_on, is_lit),
            picture,
        )
    }
}

impl<'a, A> Content<'a, A> for Button<A> {
    fn add_to(self, views: &mut Vec<View<'a, A>>) {
        views.push(self.view());
    }
}

/// Side by side across the whole width, on as many lines as their labels need.
pub fn buttons<'a, A>(buttons: impl IntoIterator<Item = Button<A>>) -> View<'a, A> {
    row_of(0, buttons.into_iter().map(|button| button.view().wide()))
}

/// On one line. Those whose labels do not fit show only their icons.
pub fn toolbar<'a, A>(tools: impl IntoIterator<Item = Button<A>>) -> View<'a, A> {
    buttons(tools.into_iter().map(|tool| match tool.face.labelling {
        Labelling::Always if tool.face.icon.is_some() => tool.labelled(Labelling::IfItFits),
        _ => tool,
    }))
}

/// The edge is drawn over the bevel, so that both are even at every scale.
fn draw_bevelled(picture: &mut Picture, rect: Rect, [face, light, dark, edge]: [Colour; 4]) {
    picture.fill(rect.inset(1), face);
    picture.bevel(rect.inset(1), 2, light, dark);
    picture.outline(rect.inset(1), 1, edge);
}

/// Returns the colour to write in.
fn draw_ground(picture: &mut Picture, rect: Rect, emphasis: Emphasis, is_on: bool, is_lit: bool) -> Colour {
    let (colours, ink) = match (emphasis, is_lit, picture.theme()) {
        _ if is_on => ([YELLOW, BROWN, WHITE, INK], INK),
        (Emphasis::Next, ..) => ([LIME, WHITE, if is_lit { WHITE } else { FOREST }, INK], INK),
        (Emphasis::WayOut, false, _) => ([ORANGE, YELLOW, BROWN, INK], INK),
        (_, true, Theme::Dark) => ([WHITE, WHITE, STEEL, INK], INK),
        (_, true, Theme::Light) => ([SKY, WHITE, BLUE, INK], INK),
        (Emphasis::Quiet, _, Theme::Dark) => ([DUSK, SLATE, NIGHT, INK], PAPER),
        (Emphasis::Quiet, _, Theme::Light) => ([MIST, WHITE, SILVER, SLATE], INK),
        (Emphasis::Plain, _, Theme::Dark) => ([SILVER, WHITE, SLATE, INK], INK),
        (Emphasis::Plain, _, Theme::Light) => ([WHITE, WHITE, STEEL, INK], INK),
    };
    draw_bevelled(picture, rect, colours);
    ink
}

fn draw_disabled_ground(picture: &mut Picture, rect: Rect) -> Colour {
    let colours = match picture.theme() {
        Theme::Dark => [DUSK, DUSK, DUSK, NIGHT],
        Theme::Light => [MIST, MIST, MIST, STEEL],
    };
    draw_bevelled(picture, rect, colours);
    STEEL
}

impl Face {
    fn shortcut_width(&self, frame: &FrameInfo) -> i32 {
        let is_shown = !self.shortcut.is_empty() && !frame.layout.is_touched();
        if is_shown { Font::Small.measure(self.shortcut) + 2 * MARGIN } else { 0 }
    }

    /// The label goes beside the icon, or else under it, or else away.
    fn draw_contents(&self, ui: &mut Ui, rect: Rect, ink: Colour) {
        let mut inside = rect.pad(MARGIN, 1);
        let shortcut = inside.cut_right(self.shortcut_width(ui.frame));
        if !shortcut.is_empty() {
            ui.picture.label_centred(shortcut, self.shortcut, Font::Small, ink);
        }
        let icon = self.icon.clone().map(|icon| icon.ghostly(!self.control.is_enabled));
        let mut beside = inside;
        let icon_place = beside.cut_left(if icon.is_some() { ICON_WIDTH } else { 0 });
        let words = match self.labelling {
            Labelling::End => fit::ending(self.label.get(ui.frame), Font::Small.columns(beside.w)),
            Labelling::Start => fit::shorten(self.label.get(ui.frame), Font::Small.columns(beside.w)),
            _ => self.label.get(ui.frame).to_owned(),
        };
        let Some(icon) = icon else {
            return draw_label(ui.picture, inside, &words, Font::Normal, ink, Align::Centre);
        };
        let is_high = rect.h >= 2 * TILE + 6;
        let one_line = Rect { h: Font::Normal.height(), ..beside };
        match self.labelling {
            Labelling::IfItFits if is_high && Font::Normal.measure(&words) > beside.w => {
                if Font::Small.measure(&words) > rect.w - MARGIN {
                    return ui.picture.sprite_centred(rect.centre(), icon, 2);
                }
                ui.picture.sprite_centred(rect.centre() - pt(0, 7), icon, 1);
                ui.picture.text_centred(rect.centre() + pt(0, 10), &words, Font::Small, ink);
            }
            Labelling::IfItFits if fitting_font(&words, one_line, Font::Normal).is_none() => {
                ui.picture.sprite_centred(rect.centre(), icon, 1)
            }
            Labelling::Never => ui.picture.sprite_centred(rect.centre(), icon, if is_high { 2 } else { 1 }),
            _ => {
                ui.picture.sprite_centred(icon_place.centre(), icon, 1);
                draw_label(ui.picture, beside, &words, Font::Normal, ink, Align::Left);
            }
        }
    }
}

impl Widget for Face {
    fn width(&self, frame: &FrameInfo) -> i32 {
        let icon = if self.icon.is_some() { ICON_WIDTH } else { 0 };
        let wanted = match self.labelling {
            Labelling::Always => Font::Normal.measure(self.label.get(frame)) + icon + 2 * MARGIN + 2,
            Labelling::Start | Labelling::End => 120,
            Labelling::IfItFits | Labelling::Never => 0,
        };
        (wanted + self.shortcut_width(frame)).max(frame.layout.target)
    }

    fn height(&self, _: i32, frame: &FrameInfo) -> i32 {
        frame.layout.target
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        ui.control(rect, self.control.clone(), self.label.get(ui.frame), |ui, is_lit| {
            let ink = match self.control.is_enabled {
                true => draw_ground(ui.picture, rect, self.emphasis, self.is_on, is_lit),
                false => draw_disabled_ground(ui.picture, rect),
            };
            self.draw_contents(ui, rect, ink);
        });
    }
}

type DrawGround<'a> = Box<dyn FnOnce(&mut Picture, Rect, bool) + 'a>;

struct Surface<'a> {
    face: Face,
    ground: DrawGround<'a>,
    content: Node<'a>,
}

impl Widget for Surface<'_> {
    fn width(&self, frame: &FrameInfo) -> i32 {
        self.content.width(frame).max(frame.layout.target)
    }

    fn height(&self, width: i32, frame: &FrameInfo) -> i32 {
        self.content.height(width, frame).max(frame.layout.target)
    }

    fn draw(self: Box<Self>, ui: &mut Ui, rect: Rect) {
        let Surface { face, ground, content } = *self;
        ui.control(rect, face.control, face.label.get(ui.frame), |ui, is_lit| {
            ground(ui.picture, rect, is_lit);
            content.draw(ui, rect);
        });
    }
}
