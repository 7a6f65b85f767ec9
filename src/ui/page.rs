//! Pages: menus, dialogs and whole views that stack up over a game.
//!
//! A page says what it holds, reads only the parts of the profile that it names, and ends by returning what
//! was chosen. Anything else it asks of the app, through the outbox. Layout, scrolling, keyboard focus and
//! Escape come with the kit.

use super::frame_info::FrameInfo;
use super::kit::{Controls, Reaction, View};
use super::outbox::{AppAction, Outbox};
use super::reading::{Lent, Part};
use super::{Input, Key};
use crate::gfx::Picture;
use crate::host::{Jobs, Millis};
use crate::profile::Profile;
use crate::text::{Message, ui};
use std::any::Any;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It floats over what is under it, and closes when another puzzle is shown.
    Dialog,
    /// The same, but it hides all that is under it.
    Sheet,
    /// It stays in its puzzle's tab until it is closed.
    Workspace,
    /// It stays under dialogs, and closes when any puzzle is shown.
    Map,
}

pub trait Page: Sized + 'static {
    /// What its buttons do.
    type Action: Copy + PartialEq;
    /// What it returns.
    type Choice;
    /// The parts of the profile that it looks at.
    type Reads: Part;

    const LAYER: Layer = Layer::Dialog;
    /// Whether it can give an answer away. While the window bans help, such a page does not open, and the
    /// player is told why; one that is open closes.
    const GIVES_HELP: bool = false;

    /// For a page of which that is true only sometimes.
    fn gives_help(&self) -> bool {
        Self::GIVES_HELP
    }

    /// Whether Tab is its own key while no control has the focus.
    fn takes_tab(&self) -> bool {
        false
    }

    fn view<'a>(&'a mut self, reads: Lent<'a, Self::Reads>, frame: &'a FrameInfo) -> View<'a, Self::Action>;

    fn act(&mut self, _action: Self::Action, _cx: &mut Context<Self>) {}

    /// What can be done next.
    fn status(&self) -> Message {
        ui::CHOOSE.into()
    }

    /// Takes input that no control has taken, and says whether it meant anything.
    fn input(&mut self, _input: &Input, _cx: &mut Context<Self>) -> bool {
        false
    }

    /// What Enter does while no control has the focus.
    fn default_action(&self) -> Option<Self::Action> {
        None
    }

    /// Where the keyboard focus is when the page opens.
    fn first_focus(&self) -> Option<Self::Action> {
        None
    }

    /// Escape or the close button was pressed.
    fn cancel(&mut self, cx: &mut Context<Self>) {
        cx.close();
    }

    /// What it returns if it is closed without a choice, if anything.
    fn default_choice(&self) -> Option<Self::Choice> {
        None
    }

    /// Says whether it has a use for a file or folder that is dropped on it. If not, the app opens it.
    fn take_dropped(&mut self, _path: &Path, _cx: &mut Context<Self>) -> bool {
        false
    }

    /// Called after every event, while it is on top.
    fn update(&mut self, _cx: &mut Context<Self>) {}

    /// Called instead while its tab is not shown.
    fn update_hidden(&mut self) {}

    /// When the page next changes by itself.
    fn deadline(&self, _frame: &FrameInfo) -> Option<Millis> {
        None
    }

    /// The text of a level that it shows in place of the one in play.
    fn shown_level(&self) -> Option<String> {
        None
    }
}

/// A page, or a request that one page or another can answer.
pub trait IntoPage {
    type Choice: 'static;

    fn into_page(self, profile: &Profile) -> Box<dyn AnyPage>;
}

impl<P: Page> IntoPage for P {
    type Choice = P::Choice;

    fn into_page(self, _: &Profile) -> Box<dyn AnyPage> {
        let mut controls = Controls::default();
        controls.focus(self.first_focus());
        Box::new(OpenPage { page: self, controls })
    }
}

pub type AnyChoice = Box<dyn Any>;
type TellPage = Box<dyn FnOnce(&mut dyn AnyPage, AnyChoice, &mut Shared)>;

/// Who hears what a page returns.
pub enum Asker {
    Nobody,
    /// The one under it.
    Page(TellPage),
    App(Box<dyn FnOnce(AnyChoice) -> Option<AppAction>>),
}

pub enum StackChange {
    Open(Box<dyn AnyPage>, Asker),
    /// Closes the top page.
    Close(Option<AnyChoice>),
}

/// The parts of the app that it lends to its play views and its stacks of pages.
pub struct Shared {
    pub frame: FrameInfo,
    pub outbox: Outbox,
    pub profile: Profile,
    /// The app makes these changes afterwards, in order.
    pub stack_changes: Vec<StackChange>,
}

impl Shared {
    pub fn open(&mut self, page: impl IntoPage) {
        self.stack_changes.push(StackChange::Open(page.into_page(&self.profile), Asker::Nobody));
    }

    /// Opens a page, and has the app do what `then` makes of its choice.
    pub fn ask<C: IntoPage>(&mut self, page: C, then: impl FnOnce(C::Choice) -> AppAction + 'static) {
        let asker = Asker::App(Box::new(|choice| choice.downcast().ok().map(|choice| then(*choice))));
        self.stack_changes.push(StackChange::Open(page.into_page(&self.profile), asker));
    }
}

/// What a page may use while it takes an input.
pub struct Context<'a, P: Page> {
    pub frame: &'a FrameInfo,
    pub outbox: &'a mut Outbox,
    pub reads: Lent<'a, P::Reads>,
    pub jobs: Jobs<'a>,
    profile: &'a Profile,
    stack_changes: &'a mut Vec<StackChange>,
}

impl<'a, P: Page> Context<'a, P> {
    fn new(Shared { frame, outbox, profile, stack_changes }: &'a mut Shared) -> Self {
        Context {
            frame,
            outbox,
            reads: P::Reads::lend(profile),
            jobs: Jobs::of(&*profile.host),
            profile,
            stack_changes,
        }
    }

    pub fn open(&mut self, page: impl IntoPage) {
        self.stack_changes.push(StackChange::Open(page.into_page(self.profile), Asker::Nobody));
    }

    /// Opens a page over this one. If that returns a choice, `then` is given this page and the choice.
    pub fn ask<C: IntoPage>(
        &mut self,
        page: C,
        then: impl FnOnce(&mut P, C::Choice, &mut Context<P>) + 'static,
    ) {
        let tell: TellPage = Box::new(|asker, choice, shared| {
            if let (Some(asker), Ok(choice)) =
                ((asker as &mut dyn Any).downcast_mut::<OpenPage<P>>(), choice.downcast())
            {
                then(&mut asker.page, *choice, &mut Context::new(shared));
            }
        });
        self.stack_changes.push(StackChange::Open(page.into_page(self.profile), Asker::Page(tell)));
    }

    /// Closes the page, and returns what was chosen to whoever asked.
    pub fn finish(&mut self, choice: P::Choice) {
        self.stack_changes.push(StackChange::Close(Some(Box::new(choice))));
    }

    pub fn close(&mut self) {
        self.stack_changes.push(StackChange::Close(None));
    }
}

pub trait AnyPage: Any {
    fn layer(&self) -> Layer;
    fn gives_help(&self) -> bool;
    /// See [`Controls::draw`].
    fn draw(&mut self, picture: &mut Picture, shared: &Shared, is_on_top: bool) -> bool;
    fn input(&mut self, input: &Input, shared: &mut Shared) -> bool;
    fn take_dropped(&mut self, path: &Path, shared: &mut Shared) -> bool;
    fn update(&mut self, shared: &mut Shared);
    fn update_hidden(&mut self);
    fn deadline(&self, frame: &FrameInfo) -> Option<Millis>;
    fn status(&self, frame: &FrameInfo) -> Message;
    fn default_choice(&self) -> Option<AnyChoice>;
    fn shown_level(&self) -> Option<String>;
}

struct OpenPage<P: Page> {
    page: P,
    controls: Controls<P::Action>,
}

impl<P: Page> OpenPage<P> {
    /// Input that no control has taken.
    fn other_input(&mut self, input: &Input, cx: &mut Context<P>) -> bool {
        if self.page.input(input, cx) {
            if input.is_deliberate() {
                self.controls.focus(None);
            }
            return true;
        }
        match (input.key(), self.page.default_action()) {
            (Some(Key::Escape), _) if P::LAYER == Layer::Workspace && self.controls.has_focus() => {
                self.controls.focus(None)
            }
            (Some(Key::Escape), _) => self.page.cancel(cx),
            (Some(Key::Enter), Some(action)) if input.confirms() => self.page.act(action, cx),
            _ => return self.controls.spare_input(input),
        }
        true
    }
}

impl<P: Page> AnyPage for OpenPage<P> {
    fn layer(&self) -> Layer {
        P::LAYER
    }

    fn gives_help(&self) -> bool {
        self.page.gives_help()
    }

    fn draw(
        &mut self,
        picture: &mut Picture,
        Shared { frame, profile, .. }: &Shared,
        is_on_top: bool,
    ) -> bool {
        let view = self.page.view(P::Reads::lend(profile), frame);
        self.controls.draw(view, picture, frame, frame.layout.body, is_on_top)
    }

    fn input(&mut self, input: &Input, shared: &mut Shared) -> bool {
        let cx = &mut Context::new(shared);
        if input.key() == Some(Key::Tab) && self.page.takes_tab() && !self.controls.has_focus() {
            return self.page.input(input, cx);
        }
        match self.controls.input(input, cx.frame, cx.outbox) {
            Reaction::Chosen(action) => self.page.act(action, cx),
            Reaction::Close => self.page.cancel(cx),
            Reaction::Handled => {}
            Reaction::Ignored => return self.other_input(input, cx),
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, shared: &mut Shared) -> bool {
        self.page.take_dropped(path, &mut Context::new(shared))
    }

    fn update(&mut self, shared: &mut Shared) {
        self.page.update(&mut Context::new(shared));
    }

    fn update_hidden(&mut self) {
        self.page.update_hidden();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.page.deadline(frame)
    }

    fn status(&self, frame: &FrameInfo) -> Message {
        self.controls.tip(frame.pointer).unwrap_or_else(|| self.page.status())
    }

    fn default_choice(&self) -> Option<AnyChoice> {
        Some(Box::new(self.page.default_choice()?))
    }

    fn shown_level(&self) -> Option<String> {
        self.page.shown_level()
    }
}
