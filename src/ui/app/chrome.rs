//! Drawing the window: the tab bar and the status bar, around the shown tab.

use super::App;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, Theme, pt};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::render::scenery::Scenery;
use crate::text::campaign;
use crate::text::{saving, ui as text};
use crate::ui::browser_keys;
use crate::ui::command::UiCommand;
use crate::ui::outbox::Notice;
use crate::ui::widgets::{Button, draw_well};
use std::ops::RangeInclusive;

/// The room for a tab's key, such as F1, and for its edges.
const KEY_WIDTH: i32 = 19;
const TAB_EDGES: i32 = 8;
/// The most that a tab is widened by where there is room.
const TAB_SLACK: i32 = 28;
const TOOL_WIDTHS: RangeInclusive<i32> = 24..=34;

impl App {
    pub fn picture(&mut self) -> &Picture {
        let picture = self.picture.take().unwrap_or_else(|| self.draw());
        self.picture.insert(picture)
    }

    fn draw(&mut self) -> Picture {
        let (tab, frame, profile) = (
            self.task.as_mut().unwrap_or(&mut self.tabs[self.showing as usize]),
            &self.shared.frame,
            &self.shared.profile,
        );
        let Rect { w, h, .. } = frame.layout.pixels;
        let theme = if profile.settings().light_theme { Theme::Light } else { Theme::Dark };
        let mut picture = Picture::styled(w, h, NIGHT, frame.layout.scale, theme);
        let (count, backdrop) = (tab.pages.len(), tab.pages.iter().rposition(|page| page.is_opaque()));
        picture.clipped(frame.layout.body, |picture| {
            if backdrop.is_none() {
                tab.view.draw(picture, frame, profile, count == 0);
            }
            for (index, page) in tab.pages.iter_mut().enumerate().skip(backdrop.unwrap_or(0)) {
                page.draw(picture, frame, profile, index + 1 == count);
            }
        });
        self.draw_tabs(&mut picture);
        self.draw_status(&mut picture);
        picture
    }

    fn draw_tabs(&mut self, picture: &mut Picture) {
        let (mut bar, is_at_map) = (self.shared.frame.layout.tabs, self.is_at_map());
        let tools = [
            Button::icon(UiCommand::Map, Scenery::Map, campaign::MAP_TIP).on(is_at_map),
            Button::icon(UiCommand::Menu, Icon::Disk, text::MENU_TIP),
            Button::icon(UiCommand::Players, Icon::Player, text::PLAYERS_TIP),
            Button::icon(UiCommand::Settings, Icon::Settings, text::SETTINGS_TIP),
            Button::icon(UiCommand::Help, Icon::Help, text::HELP_TIP),
        ];
        let (tool_count, tab_count) = (tools.len() as i32, PuzzleKind::ALL.len() as i32);
        let widths = PuzzleKind::ALL.map(|kind| {
            TAB_EDGES + TILE + KEY_WIDTH + Font::Normal.measure(kind.name().get(self.shared.frame.lang))
        });
        let spare = bar.w - widths.iter().sum::<i32>() - 4;
        let tools_width = tool_count * (spare / tool_count).clamp(*TOOL_WIDTHS.start(), *TOOL_WIDTHS.end());
        // With too little room, the tabs do without their icons.
        let slack = (spare - tools_width).div_euclid(tab_count).min(TAB_SLACK);
        picture.fill(bar, INK);
        let tools_area = bar.cut_right(tools_width + 4).inset(2);
        let mut ui = self.chrome.ui(picture, &self.shared.frame, true);
        for (index, kind) in PuzzleKind::ALL.into_iter().enumerate() {
            let (mut tab, is_shown) =
                (bar.cut_left(widths[index] + slack), kind == self.showing && !is_at_map);
            let (key, name) = (format!("F{}", index + 1), kind.name().get(ui.lang));
            let button =
                Button::area(UiCommand::Tab(kind)).tip(msg!(text::TAB_TIP, kind.name(), key.as_str()));
            let icon = self.tabs[index].view.icon();
            ui.control(tab, button, |picture, is_lit| {
                tab.cut_top(if is_shown { 1 } else { 5 });
                tab.cut_left(2);
                let (face, light, ink) = match (is_shown, is_lit) {
                    (true, _) => (BLUE, SKY, WHITE),
                    (_, true) => (SLATE, STEEL, WHITE),
                    _ => (DUSK, SLATE, SILVER),
                };
                picture.fill(tab, face);
                picture.bevel(tab, 1, light, NIGHT);
                picture.fill(Rect { y: tab.bottom() - 3, h: if is_shown { 3 } else { 0 }, ..tab }, YELLOW);
                let margin = 3 + slack.max(0) / 4;
                let mut inside = tab.pad(margin, 0).shifted(pt(0, if is_shown { -1 } else { 0 }));
                if slack >= 0 {
                    picture.sprite_centred(inside.cut_left(TILE).centre(), icon, 1);
                }
                picture.label_centred(
                    inside.cut_left(KEY_WIDTH + slack.max(0) / 3),
                    &key,
                    Font::Normal,
                    YELLOW,
                );
                picture.label(inside, name, Font::Normal, ink);
            });
        }
        ui.buttons(tools_area, tools);
    }

    fn draw_status(&self, picture: &mut Picture) {
        let (tab, frame) = (self.tab(), &self.shared.frame);
        let Notice { message, is_warning } = self.shared.outbox.shown().unwrap_or_else(|| {
            let message = self.chrome.tip(frame.pointer).unwrap_or_else(|| match tab.pages.last() {
                _ if self.loading.is_some() => text::OPENING.into(),
                Some(page) => page.tip(frame).unwrap_or_else(|| page.status()),
                None => tab.view.tip(frame).unwrap_or_else(|| tab.view.status(frame, &self.shared.profile)),
            });
            Notice { message, is_warning: false }
        });
        let mut bar = frame.layout.status;
        // An alert goes after a while. This stays for as long as it is true.
        if self.has_unsaved {
            let label = saving::NOT_SAVED.get(frame.lang);
            let mut badge = bar.cut_right(Font::Small.measure(label) + 12);
            draw_well(picture, badge, WINE);
            picture.label_centred(badge.cut_bottom(Font::Small.height() + 4), label, Font::Small, WHITE);
            picture.sprite_centred(badge.centre() + pt(0, 1), Icon::Disk, 1);
        }
        draw_well(picture, bar, if is_warning { WINE } else { INK });
        let mut inside = bar.pad(6, 1);
        if is_warning {
            picture.sprite(inside.cut_left(TILE + 6).corner() + pt(0, 1), Icon::Warning);
        }
        let words = browser_keys::rename(message.render(frame.lang), frame.platform);
        picture.paragraph(inside.shifted(pt(0, 1)), &words, Font::Normal, PAPER);
    }
}
