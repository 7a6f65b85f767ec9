//! Drawing the window: the tab bar and the status bar, around the shown tab.

use super::App;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::render::scenery::Scenery;
use crate::text::campaign;
use crate::text::{saving, ui as text};
use crate::ui::command::UiCommand;
use crate::ui::outbox::Notice;
use crate::ui::widgets::{Button, draw_well};

const TAB_WIDTH: i32 = 124;
const TOOLS_WIDTH: i32 = 140;

impl App {
    pub fn picture(&mut self) -> &Picture {
        let picture = self.picture.take().unwrap_or_else(|| self.draw());
        self.picture.insert(picture)
    }

    fn draw(&mut self) -> Picture {
        let (tab, frame, profile) =
            (&mut self.tabs[self.showing as usize], &self.shared.frame, &self.shared.profile);
        let canvas = frame.layout.canvas();
        let mut picture = Picture::new(canvas.w, canvas.h, NIGHT);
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
        let tab_width = TAB_WIDTH.min((bar.w - TOOLS_WIDTH) / PuzzleKind::ALL.len() as i32);
        picture.fill(bar, INK);
        let mut ui = self.chrome.ui(picture, &self.shared.frame, true);
        for (index, kind) in PuzzleKind::ALL.into_iter().enumerate() {
            let (mut tab, is_shown) = (bar.cut_left(tab_width), kind == self.showing && !is_at_map);
            let (key, name) = (format!("F{}", index + 1), kind.name().get(ui.lang));
            let button =
                Button::area(UiCommand::Show(kind)).tip(msg!(text::TAB_TIP, kind.name(), key.as_str()));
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
                let mut inside = tab.pad(4, 0).shifted(pt(0, if is_shown { -1 } else { 0 }));
                picture.sprite_centred(inside.cut_left(TILE).centre(), icon, 1);
                picture.label_centred(inside.cut_left(22), &key, Font::Normal, YELLOW);
                picture.label(inside, name, Font::Normal, ink);
            });
        }
        let tools = [
            Button::icon(UiCommand::Map, Scenery::Map, campaign::MAP_TIP).on(is_at_map),
            Button::icon(UiCommand::Menu, Icon::Disk, text::MENU_TIP),
            Button::icon(UiCommand::Players, Icon::Player, text::PLAYERS_TIP),
            Button::icon(UiCommand::Settings, Icon::Settings, text::SETTINGS_TIP),
            Button::icon(UiCommand::Help, Icon::Help, text::HELP_TIP),
        ];
        ui.buttons(bar.cut_right(TOOLS_WIDTH).inset(2), tools);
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
        picture.paragraph(inside.shifted(pt(0, 1)), &message.render(frame.lang), Font::Normal, PAPER);
    }
}
