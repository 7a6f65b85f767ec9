//! The tab bar and the status bar, around the shown tab.

use super::tabs::Tabs;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::render::scenery::Scenery;
use crate::text::{Message, campaign, saving, ui};
use crate::ui::Input;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::Notice;
use crate::ui::page::Shared;

const KEY_WIDTH: i32 = 19;
const TAB_EDGES: i32 = 10;

/// What a tab has room for. Each has all that those after it have.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    IconAndName,
    Name,
    Icon,
}

#[derive(Default)]
pub struct Chrome {
    controls: Controls<()>,
}

fn tab<'a>(
    kind: PuzzleKind,
    figure: Sprite,
    is_shown: bool,
    detail: Detail,
    frame: &FrameInfo,
) -> View<'a, ()> {
    let key = format!("F{}", kind as usize + 1);
    let button = Button::command(UiCommand::Tab(kind), figure.clone(), kind.name());
    let ground = move |picture: &mut Picture, rect: Rect, is_lit| {
        let drop = if is_shown { 1 } else { 4 };
        let tab = Rect::new(rect.x + 2, rect.y + drop, rect.w - 2, rect.h - drop);
        let (face, light) = match (is_shown, is_lit) {
            (true, _) => (BLUE, SKY),
            (_, true) => (SLATE, STEEL),
            _ => (DUSK, SLATE),
        };
        picture.fill(tab, face);
        picture.bevel(tab, 1, light, NIGHT);
        if is_shown {
            picture.fill(Rect { y: tab.bottom() - 3, h: 3, ..tab }, YELLOW);
        }
    };
    let contents = match detail {
        Detail::Icon => icon(figure, if frame.layout.target >= 2 * TILE + 8 { 2 } else { 1 }).width(0).wide(),
        _ => row![
            space(),
            (detail == Detail::IconAndName).then(|| icon(figure, 1).width(TILE + 2)),
            (!frame.layout.is_touched())
                .then(|| label(Message::text(&*key), Font::Normal, YELLOW).width(KEY_WIDTH)),
            label(kind.name(), Font::Normal, if is_shown { WHITE } else { SILVER }),
            space(),
        ],
    };
    let margin = if detail == Detail::Icon { 0 } else { TAB_EDGES / 2 };
    button.tip(msg!(ui::TAB_TIP, kind.name(), key)).around(ground, padded(margin, 0, contents))
}

/// The menu has the last three tools too, so they make way first.
fn tab_bar<'a>(tabs: &Tabs, frame: &FrameInfo) -> View<'a, ()> {
    let bar = frame.layout.tabs;
    let target = frame.layout.target;
    let mut tools = vec![
        Button::command(UiCommand::Map, Scenery::Map, campaign::MAP)
            .unlabelled()
            .tip(campaign::MAP_TIP)
            .on(tabs.is_at_map()),
        Button::command(UiCommand::Menu, Icon::Menu, ui::MENU).unlabelled().tip(ui::MENU_TIP),
        Button::command(UiCommand::Players, Icon::Player, ui::PLAYERS).unlabelled().tip(ui::PLAYERS_TIP),
        Button::command(UiCommand::Settings, Icon::Settings, ui::SETTINGS).unlabelled().tip(ui::SETTINGS_TIP),
        Button::command(UiCommand::Help, Icon::Help, ui::HELP).unlabelled().tip(ui::HELP_TIP),
    ];
    let key_width = if frame.layout.is_touched() { 0 } else { KEY_WIDTH };
    let names =
        PuzzleKind::ALL.map(|kind| TAB_EDGES + key_width + Font::Normal.measure(kind.name().get(frame.lang)));
    let names: i32 = names.iter().sum();
    let with_icons = names + PuzzleKind::ALL.len() as i32 * (TILE + 2);
    let tool_width = target + 2;
    let (detail, tool_count) = match bar.w {
        room if room >= with_icons + 5 * tool_width => (Detail::IconAndName, 5),
        room if room >= with_icons + 2 * tool_width => (Detail::IconAndName, 2),
        room if room >= names + 2 * tool_width => (Detail::Name, 2),
        _ => (Detail::Icon, 2),
    };
    tools.truncate(tool_count);
    let tabs = PuzzleKind::ALL.into_iter().zip(&tabs.own).map(|(kind, own)| {
        tab(kind, own.view.icon(), kind == tabs.showing() && !tabs.is_at_map(), detail, frame)
    });
    let tools = tools.into_iter().map(|tool| match detail {
        Detail::Icon => tool.view().wide(),
        _ => tool.view().width(tool_width),
    });
    let all = tabs.chain(tools);
    let all = if bar.h > bar.w { column_of(0, all.map(View::tall)) } else { row_of(0, all) };
    grounded(|picture, rect| picture.fill(rect, INK), pt(0, 0), all)
}

fn status_bar<'a>(Notice { message, is_warning }: Notice, has_unsaved: bool) -> View<'a, ()> {
    let words = canvas(move |ui, area| {
        _ = ui.picture.paragraph(area, &ui.frame.words(&message), Font::Normal, PAPER)
    });
    let line = row![is_warning.then(|| icon(Icon::Warning, 1)), words];
    // An alert goes after a while. This stays for as long as it is true.
    let badge = has_unsaved.then(|| {
        well(WINE, pt(4, 2), column![icon(Icon::Disk, 1), label(saving::NOT_SAVED, Font::Small, WHITE)])
    });
    row![well(if is_warning { WINE } else { INK }, pt(5, 1), line), badge]
}

impl Chrome {
    /// `status` is shown unless there is a notice, or a tab or tool is pointed at.
    pub fn draw(
        &mut self,
        picture: &mut Picture,
        tabs: &Tabs,
        status: Message,
        Shared { frame, outbox, profile, .. }: &Shared,
    ) {
        self.controls.draw(tab_bar(tabs, frame), picture, frame, frame.layout.tabs, true);
        let usual =
            || Notice { message: self.controls.tip(frame.pointer).unwrap_or(status), is_warning: false };
        let bar = status_bar(outbox.shown().unwrap_or_else(usual), profile.saver.unsaved().is_some());
        Controls::default().draw(bar, picture, frame, frame.layout.status, true);
    }

    /// Says whether the input was a click on a tab or a tool.
    pub fn input(&mut self, input: &Input, shared: &mut Shared) -> bool {
        matches!(input, Input::Click(_))
            && !matches!(self.controls.input(input, &shared.frame, &mut shared.outbox), Reaction::Ignored)
    }
}
