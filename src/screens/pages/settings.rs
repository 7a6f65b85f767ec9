//! Language, speed, coach, sound and full screen.

use crate::gfx::Rect;
use crate::gfx::palette::PAPER;
use crate::msg;
use crate::screens::desk::{Desk, Effect};
use crate::screens::page::Page;
use crate::screens::widgets::{Button, ROW, Ui};
use crate::store::settings::Speed;
use crate::text::{Lang, Message, Phrase, input, ui as text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Close,
    /// `None` follows the locale.
    Language(Option<Lang>),
    Speed(Speed),
    Coach(bool),
    Sound(bool),
    FullScreen(bool),
}

#[derive(Default)]
pub struct SettingsPage {
    has_focused: bool,
}

impl Page for SettingsPage {
    type Action = Choice;

    fn draw(&mut self, ui: &mut Ui<Choice>, desk: &Desk) {
        const GAP: i32 = 8;
        let mut inside = ui.dialog(desk.layout.body, (548, 6 * ROW + 4 * GAP), text::SETTINGS, Choice::Close);
        let mut row = |ui: &mut Ui<Choice>, name: &'static Phrase, height: i32| -> Rect {
            let mut row = inside.cut_top(height);
            inside.cut_top(GAP);
            ui.label(row.cut_left(140).cut_top(ROW), name, PAPER);
            row
        };
        let mut languages = row(ui, text::LANGUAGE, 2 * ROW);
        let language = |lang: Lang| {
            Button::text(Choice::Language(Some(lang)), msg!(input::VERBATIM, lang.own_name()))
                .on(desk.lang == lang)
        };
        ui.buttons(languages.cut_top(ROW), desk.languages.iter().map(language));
        let chosen = desk.settings.language.as_deref().and_then(|code| desk.languages.find(code));
        let follows = chosen.is_none() && desk.lang == desk.system_lang;
        ui.button(languages, Button::text(Choice::Language(None), text::SYSTEM_LANGUAGE).on(follows));
        let speed = |speed: Speed| {
            let label = msg!(input::VERBATIM, u32::from(speed.number()));
            Button::text(Choice::Speed(speed), label).on(desk.settings.speed == speed).tip(text::SPEED_TIP)
        };
        let speeds = row(ui, text::SPEED, ROW);
        ui.buttons(speeds, Speed::ALL.map(speed));
        let mut switch = |name, choice: fn(bool) -> Choice, is_on: bool| {
            let places = row(ui, name, ROW);
            ui.buttons(
                places,
                [(true, text::ON), (false, text::OFF)]
                    .map(|(on, label)| Button::text(choice(on), label).on(on == is_on)),
            );
        };
        switch(text::COACH, Choice::Coach, desk.settings.coach);
        switch(text::SOUND, Choice::Sound, desk.settings.sound);
        switch(text::FULL_SCREEN, Choice::FullScreen, desk.settings.full_screen);
    }

    fn act(&mut self, choice: Choice, desk: &mut Desk) {
        match choice {
            Choice::Close => desk.close(),
            Choice::Language(language) => {
                desk.lang = language.unwrap_or(desk.system_lang);
                desk.change_settings(|settings| {
                    settings.language = language.map(|lang| lang.code().to_owned())
                });
            }
            Choice::Speed(speed) => desk.change_settings(|settings| settings.speed = speed),
            Choice::Coach(on) => desk.change_settings(|settings| settings.coach = on),
            Choice::Sound(on) => desk.change_settings(|settings| settings.sound = on),
            Choice::FullScreen(on) => desk.change_settings(|settings| settings.full_screen = on),
        }
        desk.sound(Effect::Move);
    }

    fn status(&self, _: &Desk) -> Message {
        text::CHOOSE.into()
    }

    fn take_focus(&mut self) -> Option<Choice> {
        (!std::mem::replace(&mut self.has_focused, true)).then_some(Choice::Close)
    }
}
