//! Language, speed, coach, sound, and how the window looks.

use crate::store::settings::{Settings, Speed, TextSize};
use crate::text::{Lang, Languages, Message, campaign, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::layout::Display;
use crate::ui::outbox::{AppAction, Sound};
use crate::ui::page::{Context, Page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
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
    pub fn new(languages: &Languages, system_language: Lang) -> SettingsPage {
        SettingsPage { languages: languages.clone(), system_language }
    }
}

impl Page for SettingsPage {
    type Action = Action;
    type Choice = ();
    type Reads = Settings;

    fn view<'a>(&'a mut self, settings: &Settings, frame: &FrameInfo) -> View<'a, Action> {
        let language = |lang: Lang| {
            Button::text(Action::Language(Some(lang)), Message::text(lang.own_name())).on(frame.lang == lang)
        };
        let is_set = settings.language.as_deref().is_some_and(|code| self.languages.find(code).is_some());
        let system = Button::text(Action::Language(None), ui::SYSTEM_LANGUAGE)
            .on(!is_set && frame.lang == self.system_language);
        let speed = |speed: Speed| {
            let label = Message::text(u32::from(speed.number()));
            Button::text(Action::Speed(speed), label).on(settings.speed == speed).tip(ui::SPEED_TIP)
        };
        let coach = |is_on, keeps_reason, label| {
            let is_chosen = is_on == settings.coach && keeps_reason == (is_on && settings.keeps_reason);
            Button::text(Action::Coach { is_on, keeps_reason }, label).on(is_chosen)
        };
        let asks = coach(true, true, campaign::COACH_ASKS).tip(campaign::COACH_ASKS_TIP);
        let switch = |action: fn(bool) -> Action, is_on: bool| {
            buttons([
                Button::text(action(true), ui::ON).on(is_on),
                Button::text(action(false), ui::OFF).on(!is_on),
            ])
        };
        let size = |size, label| Button::text(Action::TextSize(size), label).on(settings.text_size == size);
        let sizes = [
            size(TextSize::Normal, ui::NORMAL_TEXT),
            size(TextSize::Large, ui::LARGE_TEXT).tip(ui::LARGE_TEXT_TIP),
        ];
        let theme = |on, label| Button::text(Action::LightTheme(on), label).on(settings.light_theme == on);
        let themes = [theme(false, ui::DARK_THEME), theme(true, ui::LIGHT_THEME).tip(ui::LIGHT_THEME_TIP)];
        let form = column![6 =>
            form_row(ui::LANGUAGE, buttons(self.languages.iter().map(language).chain([system]))),
            form_row(ui::SPEED, buttons(Speed::ALL.map(speed))),
            form_row(ui::COACH, buttons([coach(true, false, ui::ON), asks, coach(false, false, ui::OFF)])),
            form_row(ui::SOUND, switch(Action::Sound, settings.sound)),
            form_row(ui::FULL_SCREEN, switch(Action::FullScreen, settings.full_screen)),
            form_row(ui::TEXT_SIZE, buttons(sizes)),
            form_row(ui::THEME, buttons(themes)),
        ];
        dialog(ui::SETTINGS, 548, form, [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        cx.outbox.sound(Sound::Move);
        let mut settings = cx.reads.clone();
        match action {
            Action::Language(language) => return cx.outbox.ask(AppAction::SetLanguage(language)),
            Action::Speed(speed) => settings.speed = speed,
            Action::Coach { is_on, keeps_reason } => {
                settings.coach = is_on;
                settings.keeps_reason = keeps_reason;
            }
            Action::Sound(on) => settings.sound = on,
            Action::FullScreen(on) => settings.full_screen = on,
            Action::TextSize(size) => {
                // On a screen 768 high, the title bar alone takes the room that large text needs.
                let scale = |text_size| Display { text_size, ..cx.frame.layout.display }.scale();
                settings.full_screen |= size == TextSize::Large && scale(size) == scale(TextSize::Normal);
                settings.text_size = size;
            }
            Action::LightTheme(on) => settings.light_theme = on,
        }
        cx.outbox.ask(AppAction::SetSettings(settings));
    }

    fn input(&mut self, input: &crate::ui::Input, cx: &mut Context<Self>) -> bool {
        if input.confirms() {
            cx.close();
        }
        input.confirms()
    }
}
