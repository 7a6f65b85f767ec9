//! Language, speed, coach, sound, and how the window looks.

use crate::gfx::Rect;
use crate::gfx::palette::PAPER;
use crate::store::Profile;
use crate::store::settings::{Speed, TextSize};
use crate::text::campaign;
use crate::text::{Lang, Languages, Message, Phrase, ui as text};
use crate::ui::outbox::{AppAction, Sound};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};

const WIDTH: i32 = 548;
const NAME_WIDTH: i32 = 140;
const LANGUAGE_WIDTH: i32 = 96;
/// One for each setting. The languages' own buttons take more.
const ROWS: i32 = 7;
const GAP: i32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Close,
    /// `None` follows the locale.
    Language(Option<Lang>),
    Speed(Speed),
    Coach {
        is_on: bool,
        keeps_reason: bool,
    },
    Sound(bool),
    FullScreen(bool),
    TextSize(TextSize),
    LightTheme(bool),
}

pub struct SettingsPage {
    languages: Languages,
    system_language: Lang,
}

impl SettingsPage {
    pub fn new(languages: Languages, system_language: Lang) -> SettingsPage {
        SettingsPage { languages, system_language }
    }
}

impl Page for SettingsPage {
    type Action = Choice;

    fn draw(&mut self, ui: &mut Ui<Choice>, profile: &Profile) {
        let (settings, shown) = (profile.settings(), ui.lang);
        let langs: Vec<Lang> = self.languages.iter().collect();
        // With very many languages the buttons narrow, since the page cannot grow further.
        let (most_width, most_height) = ui.dialog_room();
        let most_rows = (most_height / ROW - ROWS).max(1) as usize;
        let across = ((WIDTH.min(most_width) - NAME_WIDTH) / LANGUAGE_WIDTH) as usize;
        let rows = langs.len().div_ceil(across).min(most_rows);
        let (columns, buttons_height) = (langs.len().div_ceil(rows), (ROWS + rows as i32) * ROW);
        let mut inside = ui.dialog((WIDTH, buttons_height + (ROWS - 1) * GAP), text::SETTINGS, Choice::Close);
        let gap = (inside.h - buttons_height) / (ROWS - 1);
        let mut row = |ui: &mut Ui<Choice>, name: &'static Phrase, height: i32| -> Rect {
            let mut row = inside.cut_top(height);
            inside.cut_top(gap);
            ui.label(row.cut_left(NAME_WIDTH).cut_top(ROW), name, PAPER);
            row
        };
        let mut languages = row(ui, text::LANGUAGE, (1 + rows as i32) * ROW);
        let language = |lang: Lang| {
            Button::text(Choice::Language(Some(lang)), Message::text(lang.own_name())).on(shown == lang)
        };
        let grid = languages.cut_top(rows as i32 * ROW);
        for (place, &lang) in langs.iter().enumerate() {
            ui.button(grid.cell(columns, rows, place), language(lang));
        }
        let follows = settings.language.as_deref().and_then(|code| self.languages.find(code)).is_none()
            && shown == self.system_language;
        ui.button(languages, Button::text(Choice::Language(None), text::SYSTEM_LANGUAGE).on(follows));
        let speed = |speed: Speed| {
            let label = Message::text(u32::from(speed.number()));
            Button::text(Choice::Speed(speed), label).on(settings.speed == speed).tip(text::SPEED_TIP)
        };
        let speeds = row(ui, text::SPEED, ROW);
        ui.buttons(speeds, Speed::ALL.map(speed));
        let coach = |is_on, keeps_reason, label| {
            let is_chosen = is_on == settings.coach && keeps_reason == (is_on && settings.keeps_reason);
            Button::text(Choice::Coach { is_on, keeps_reason }, label).on(is_chosen)
        };
        let (asks, coaches) = (
            coach(true, true, campaign::COACH_ASKS).tip(campaign::COACH_ASKS_TIP),
            row(ui, text::COACH, ROW),
        );
        ui.buttons(coaches, [coach(true, false, text::ON), asks, coach(false, false, text::OFF)]);
        let mut switch = |name, choice: fn(bool) -> Choice, is_on: bool| {
            let places = row(ui, name, ROW);
            ui.buttons(
                places,
                [(true, text::ON), (false, text::OFF)]
                    .map(|(on, label)| Button::text(choice(on), label).on(on == is_on)),
            );
        };

        switch(text::SOUND, Choice::Sound, settings.sound);
        switch(text::FULL_SCREEN, Choice::FullScreen, settings.full_screen);
        let size = |size, label| Button::text(Choice::TextSize(size), label).on(settings.text_size == size);
        let sizes = row(ui, text::TEXT_SIZE, ROW);
        ui.buttons(
            sizes,
            [
                size(TextSize::Normal, text::NORMAL_TEXT),
                size(TextSize::Large, text::LARGE_TEXT).tip(text::LARGE_TEXT_TIP),
            ],
        );
        let theme = |on, label| Button::text(Choice::LightTheme(on), label).on(settings.light_theme == on);
        let themes = row(ui, text::THEME, ROW);
        ui.buttons(
            themes,
            [theme(false, text::DARK_THEME), theme(true, text::LIGHT_THEME).tip(text::LIGHT_THEME_TIP)],
        );
    }

    fn act(&mut self, choice: Choice, cx: &mut PageContext) {
        match choice {
            Choice::Close => cx.close(),
            Choice::Language(language) => cx.outbox.ask(AppAction::SetLanguage(language)),
            Choice::Speed(speed) => cx.profile.change_settings(|settings| settings.speed = speed),
            Choice::Coach { is_on, keeps_reason } => cx
                .profile
                .change_settings(|settings| (settings.coach, settings.keeps_reason) = (is_on, keeps_reason)),
            Choice::Sound(on) => cx.profile.change_settings(|settings| settings.sound = on),
            Choice::FullScreen(on) => cx.profile.change_settings(|settings| settings.full_screen = on),
            Choice::TextSize(size) => {
                // On a screen 768 high, the title bar alone takes the room that large text needs.
                let scale = |size| cx.frame.layout.with_text_size(size).scale;
                let lacks_room = size == TextSize::Large && scale(size) == scale(TextSize::Normal);
                cx.profile.change_settings(|settings| {
                    settings.text_size = size;
                    settings.full_screen |= lacks_room;
                });
            }
            Choice::LightTheme(on) => cx.profile.change_settings(|settings| settings.light_theme = on),
        }
        cx.outbox.sound(Sound::Move);
    }

    fn status(&self) -> Message {
        text::CHOOSE.into()
    }

    fn first_focus(&self) -> Option<Choice> {
        Some(Choice::Close)
    }
}
