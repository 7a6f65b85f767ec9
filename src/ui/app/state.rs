//! What the window holds, and what a front end can ask about it.

use super::finger::Finger;
use super::tabs::Tab;
use crate::gfx::{Picture, Pt};
use crate::host::{Host, Millis, Program, RunningJob};
use crate::puzzles::PuzzleKind;
use crate::store::Profile;
use crate::store::lab::Lab;
use crate::store::load::Loaded;
use crate::store::settings::{Settings, TextSize};
use crate::text::campaign;
use crate::text::{Lang, Languages, Message};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::layout::{Layout, USUAL_SIZE};
use crate::ui::outbox::{HostRequest, Outbox};
use crate::ui::page::{PageContext, StackChange};
use crate::ui::widgets::Controls;
use std::rc::Rc;

/// How the window is to start.
#[derive(Clone)]
pub struct Options {
    /// Nobody's games or records are read or written, until a player is chosen.
    pub is_ephemeral: bool,
    /// It goes before the lab's language, the settings and the system's language, in that order.
    pub lang: Option<Lang>,
    pub languages: Languages,
    /// What went wrong before there was a window to say it in.
    pub alerts: Vec<Message>,
}

impl Default for Options {
    fn default() -> Options {
        Options { is_ephemeral: false, lang: None, languages: Languages::built_in(), alerts: Vec::new() }
    }
}

/// The parts of the app that it lends to a page or a play view.
pub(super) struct Shared {
    pub host: Rc<dyn Host>,
    pub frame: FrameInfo,
    pub outbox: Outbox,
    pub profile: Profile,
    pub stack_changes: Vec<StackChange>,
}

impl Shared {
    pub fn context(&mut self) -> PageContext<'_> {
        let Shared { host, frame, outbox, profile, stack_changes } = self;
        PageContext { frame, outbox, profile, host: &**host, stack_changes }
    }
}

/// The question of who is playing, and what waits for its answer.
#[derive(Default)]
pub(super) struct Question {
    /// The page that asks holds a copy, so the count tells whether it is still open.
    pub page: Rc<()>,
    pub puzzle: Option<PuzzleKind>,
    pub loaded: Option<Loaded>,
    pub program: Option<Program>,
}

pub struct App {
    pub(super) shared: Shared,
    pub(super) tabs: Vec<Tab>,
    /// The homework's open task. While it is there, it is shown in place of the player's own tab.
    pub(super) task: Option<Tab>,
    pub(super) showing: PuzzleKind,
    pub(super) options: Options,
    pub(super) system_language: Lang,
    pub(super) question: Option<Question>,
    /// A large file on its way.
    pub(super) loading: Option<RunningJob<Result<Loaded, Message>>>,
    /// Whether a write of some work has failed, and not succeeded since.
    pub(super) has_unsaved: bool,
    pub(super) chrome: Controls<UiCommand>,
    /// Where the button is held on a control that repeats, and when it next does.
    pub(super) hold: Option<(Pt, Millis)>,
    pub(super) finger: Option<Finger>,
    /// The last click, if it opened or closed a page. The second half of a double click is not for what
    /// has come into view.
    pub(super) page_click: Option<(Pt, Millis)>,
    /// Controls know their places from the last drawing, so this is renewed before it is used.
    pub(super) picture: Option<Picture>,
}

impl App {
    pub fn new(host: Rc<dyn Host>, mut options: Options) -> App {
        let lab = Lab::load(&*host, &options.languages);
        if let Some(runner) = host.runner() {
            runner.use_tools_in(lab.tools_folder.as_deref());
        }
        let system_language = lab.language.unwrap_or_else(|| options.languages.first_of(host.locales()));
        options.lang = options.lang.or(lab.language);
        options.alerts.extend(lab.faults.iter().cloned());
        let layout = Layout::new(USUAL_SIZE.0, USUAL_SIZE.1, TextSize::Normal);
        let mut shared = Shared {
            frame: FrameInfo {
                now: 0,
                layout,
                pointer: None,
                lang: system_language,
                platform: host.platform(),
                input_is_repeat: false,
            },
            outbox: Outbox::default(),
            profile: Profile::open(host.clone(), lab, options.is_ephemeral),
            stack_changes: Vec::new(),
            host,
        };
        options.alerts.drain(..).for_each(|alert| shared.outbox.alert(alert));
        let mut app = App {
            tabs: Tab::open_all(&mut shared.context()),
            showing: shared.profile.last_shown(),
            shared,
            options,
            system_language,
            task: None,
            question: None,
            loading: None,
            has_unsaved: false,
            chrome: Controls::default(),
            hold: None,
            finger: None,
            page_click: None,
            picture: None,
        };
        app.welcome();
        app.ask_who_plays();
        app.resume_homework();
        app.update();
        app
    }

    pub fn showing(&self) -> PuzzleKind {
        self.showing
    }

    pub fn settings(&self) -> &Settings {
        self.shared.profile.settings()
    }

    /// For what the front end knows better, such as that it has left the full screen.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.shared.profile.change_settings(change);
        self.update();
        self.picture = None;
    }

    pub fn lang(&self) -> Lang {
        self.shared.frame.lang
    }

    pub fn title(&self) -> String {
        let name = if self.is_at_map() { campaign::MAP } else { self.showing.name() };
        format!("Quadrille - {}", name.get(self.shared.frame.lang))
    }

    /// Tells the player of a fault outside the window's own doing. It stays for a while.
    pub fn report(&mut self, message: Message) {
        self.shared.outbox.alert(message);
        self.picture = None;
    }

    /// A word from the front end, which goes at the player's next action.
    pub fn say(&mut self, message: Message) {
        self.shared.outbox.say(message);
        self.picture = None;
    }

    /// Says why what the player has just asked of the front end was not done.
    pub fn refuse(&mut self, message: Message) {
        self.shared.outbox.refuse(message);
        self.picture = None;
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        let mut requests = self.shared.outbox.take_requests();
        requests.retain(|request| self.settings().sound || !matches!(request, HostRequest::Sound(_)));
        requests
    }

    /// A puzzle's whole history, as it would be saved.
    pub fn save_of(&self, kind: PuzzleKind) -> String {
        self.tabs[kind as usize].view.to_save(&self.shared.profile)
    }

    /// When the picture next changes by itself.
    pub fn next_frame_at(&self) -> Option<Millis> {
        let (tab, frame) = (self.tab(), &self.shared.frame);
        let own = tab.pages.last().map_or_else(|| tab.view.deadline(frame), |page| page.deadline(frame));
        own.into_iter().chain(self.hold.map(|(_, due)| due)).min()
    }

    /// When a tick is next needed, for the picture or for saving. With none, the window can sleep.
    pub fn deadline(&self) -> Option<Millis> {
        self.next_frame_at().into_iter().chain(self.shared.profile.deadline()).min()
    }

    pub(super) fn tab(&self) -> &Tab {
        self.task.as_ref().unwrap_or(&self.tabs[self.showing as usize])
    }

    /// The shown tab, and what it may use.
    pub(super) fn tab_mut(&mut self) -> (&mut Tab, PageContext<'_>) {
        (self.task.as_mut().unwrap_or(&mut self.tabs[self.showing as usize]), self.shared.context())
    }
}
