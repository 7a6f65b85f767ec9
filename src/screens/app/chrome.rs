//! The tab bar and the status bar.

use super::App;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::screens::command::Command;
use crate::screens::desk::Notice;
use crate::screens::widgets::{Button, draw_well};
use crate::text::ui as text;

const TAB_WIDTH: i32 = 124;
const TOOL_WIDTH: i32 = 34;

impl App {
    pub(super) fn draw_tabs(&mut self, picture: &mut Picture) {
        let mut bar = self.desk.layout.tabs;
        picture.fill(bar, INK);
        let mut ui = self.chrome.ui(picture, &self.desk, true);
        for (index, kind) in PuzzleKind::ALL.into_iter().enumerate() {
            let (mut tab, is_shown) = (bar.cut_left(TAB_WIDTH), kind == self.session.showing);
            let (key, name) = (format!("F{}", index + 1), kind.name().get(ui.lang));
            let button =
                Button::area(Command::Show(kind)).tip(msg!(text::TAB_TIP, kind.name(), key.as_str()));
            let icon = self.tabs[index].table.icon();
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
                let mut inside = tab.pad(4, 0).shifted(pt(0, if is_shown { -1 } else { 0 }));
                picture.sprite_centred(inside.cut_left(TILE).centre(), icon, 1);
                picture.label_centred(inside.cut_left(22), &key, Font::Normal, YELLOW);
                picture.label(inside, name, Font::Normal, ink);
            });
        }
        let tools = [
            Button::icon(Command::Menu, Icon::Disk, text::MENU_TIP),
            Button::icon(Command::Players, Icon::Player, text::PLAYERS_TIP),
            Button::icon(Command::Settings, Icon::Settings, text::SETTINGS_TIP),
            Button::icon(Command::Help, Icon::Help, text::HELP_TIP),
        ];
        ui.buttons(bar.cut_right(4 * TOOL_WIDTH + 4).inset(2), tools);
    }

    pub(super) fn draw_status(&self, picture: &mut Picture) {
        let (desk, tab) = (&self.desk, &self.tabs[self.showing() as usize]);
        let alert =
            desk.alerts.0.front().map(|message| Notice { message: message.clone(), is_warning: true });
        let Notice { message, is_warning } = desk.notice.clone().or(alert).unwrap_or_else(|| {
            let message = self.chrome.tip(desk.pointer).unwrap_or_else(|| match tab.pages.last() {
                Some(page) => page.tip(desk).unwrap_or_else(|| page.status(desk)),
                None => tab.table.tip(desk).unwrap_or_else(|| tab.table.status(desk)),
            });
            Notice { message, is_warning: false }
        });
        draw_well(picture, desk.layout.status, if is_warning { WINE } else { INK });
        let mut inside = desk.layout.status.pad(6, 1);
        if is_warning {
            picture.sprite(inside.cut_left(TILE + 6).corner() + pt(0, 1), Icon::Warning);
        }
        picture.paragraph(inside.shifted(pt(0, 1)), &message.render(desk.lang), Font::Normal, PAPER);
    }
}
