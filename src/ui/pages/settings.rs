//! Language, speed, coach, sound and full screen.

use crate::gfx::Rect;
use crate::gfx::palette::PAPER;
use crate::store::Profile;
use crate::store::settings::Speed;
use crate::text::campaign;
use crate::text::{Lang, Languages, Message, Phrase, ui as text};
use crate::ui::outbox::{AppAction, Sound};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};

const MOST_LANGUAGE_ROWS: usize = 7;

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
}

pub struct SettingsPage {
    languages: Languages,
    system_language: Lang,
    has_focused: bool,
}

impl SettingsPage {
    pub fn new(languages: Languages, system_language: Lang) -> SettingsPage {
        SettingsPage { languages, system_language, has_focused: false }
    }
}

impl Page for SettingsPage {
    type Action = Choice;

    fn draw(&mut self, ui: &mut Ui<Choice>, profile: &Profile) {
        const GAP: i32 = 8;
        let (settings, shown) = (profile.settings(), ui.lang);
        let langs: Vec<Lang> = self.languages.iter().collect();
        // With very many languages the buttons narrow, since the page cannot grow further.
        let columns = langs.len().div_ceil(MOST_LANGUAGE_ROWS).max(4);
        let rows = langs.len().div_ceil(columns);
        let mut inside = ui.dialog((548, (5 + rows as i32) * ROW + 4 * GAP), text::SETTINGS, Choice::Close);
        let mut row = |ui: &mut Ui<Choice>, name: &'static Phrase, height: i32| -> Rect {
            let mut row = inside.cut_top(height);
            inside.cut_top(GAP);
            ui.label(row.cut_left(140).cut_top(ROW), name, PAPER);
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
        }
        cx.outbox.sound(Sound::Move);
    }

    fn status(&self) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Choice> {
        (!std::mem::replace(&mut self.has_focused, true)).then_some(Choice::Close)
    }
}
