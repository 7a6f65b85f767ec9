//! Pages: menus, dialogs and whole views that stack up over a game.
//!
//! To add one, implement [`Page`] and give it to [`PageContext::push`]. Clicks, hovering, keyboard focus
//! and Escape then work by themselves.

use super::frame_info::FrameInfo;
use super::outbox::{HostRequest, Outbox};
use super::widgets::{Controls, Reaction, Ui};
use super::{Input, Key};
use crate::gfx::Picture;
use crate::host::{Host, Millis, Platform};
use crate::msg;
use crate::store::{Profile, files};
use crate::text::{self, Message};
use std::path::Path;

pub enum StackChange {
    Push(Box<dyn AnyPage>),
    /// Closes the top page.
    Close,
}

/// What a page may use while it takes an input.
pub struct PageContext<'a> {
    pub frame: &'a FrameInfo,
    pub outbox: &'a mut Outbox,
    pub profile: &'a mut Profile,
    pub host: &'a dyn Host,
    /// The app makes these changes afterwards, in order.
    pub(super) stack_changes: &'a mut Vec<StackChange>,
}

impl PageContext<'_> {
    pub fn push(&mut self, page: impl Page) {
        self.stack_changes.push(StackChange::Push(page.with_controls()));
    }

    pub fn close(&mut self) {
        self.stack_changes.push(StackChange::Close);
    }

    /// Writes a file that the player has named, and says how it went.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        let written = files::write_named(self.host.storage(), path, bytes);
        if self.profile.recent_packs().first().is_some_and(|pack| path.parent() == Some(&pack.path)) {
            self.profile.reread_pack();
        }
        match &written {
            Ok(()) => self.outbox.say(self.written(path)),
            Err(cause) => self.outbox.refuse(cause.clone()),
        }
        written.is_ok()
    }

    /// Says that such a file has been written.
    pub fn written(&self, path: &Path) -> Message {
        let is_download = self.host.platform() == Platform::Browser;
        msg!(if is_download { text::browser::DOWNLOADED } else { text::files::WRITTEN }, files::name_of(path))
    }
}

pub trait Page: Sized + 'static {
    type Action: Copy + PartialEq;

    /// A dialog floats over the dimmed game, and closes when another puzzle is shown.
    const IS_DIALOG: bool = true;
    /// Whether it hides everything under it, which then need not be drawn.
    const IS_OPAQUE: bool = !Self::IS_DIALOG;
    /// The home map stays under dialogs, and closes when any puzzle is shown.
    const IS_HOME: bool = false;
    /// Whether it can give an answer away. While [`Profile::help`] bans help everywhere, such a page
    /// does not open, and the player is told why; one that is open closes.
    const GIVES_HELP: bool = false;

    fn draw(&mut self, ui: &mut Ui<Self::Action>, profile: &Profile);

    fn act(&mut self, action: Self::Action, cx: &mut PageContext);

    /// What can be done next.
    fn status(&self) -> Message;

    /// Takes input that no control has taken, and says whether it meant anything.
    fn input(&mut self, _input: &Input, _cx: &mut PageContext) -> bool {
        false
    }

    /// Says whether it has a use for a file or folder that is dropped on it. If not, the app opens it.
    fn take_dropped(&mut self, _path: &Path, _cx: &mut PageContext) -> bool {
        false
    }

    /// Called after every event.
    fn update(&mut self, _cx: &mut PageContext) {}

    /// Called instead of `update` while its tab is not shown.
    fn update_hidden(&mut self) {}

    /// When the page next changes by itself.
    fn deadline(&self, _frame: &FrameInfo) -> Option<Millis> {
        None
    }

    /// Whether a text field has been opened, and needs the keys that a focused control would take.
    fn wants_keys(&self) -> bool {
        false
    }

    /// Where the keyboard focus is when the page opens.
    fn first_focus(&self) -> Option<Self::Action> {
        None
    }

    /// Where the keyboard focus is to go now.
    fn take_focus(&mut self) -> Option<Self::Action> {
        None
    }

    fn with_controls(self) -> Box<dyn AnyPage> {
        let mut controls = Controls::default();
        controls.focus(self.first_focus());
        Box::new(PageWithControls { page: self, controls })
    }
}

pub trait AnyPage {
    fn is_dialog(&self) -> bool;
    fn is_opaque(&self) -> bool;
    fn is_home(&self) -> bool;
    fn gives_help(&self) -> bool;
    fn draw(&mut self, picture: &mut Picture, frame: &FrameInfo, profile: &Profile, is_on_top: bool);
    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool;
    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool;
    fn update(&mut self, cx: &mut PageContext);
    fn update_hidden(&mut self);
    fn deadline(&self, frame: &FrameInfo) -> Option<Millis>;
    fn tip(&self, frame: &FrameInfo) -> Option<Message>;
    fn status(&self) -> Message;
}

/// A page with its controls.
struct PageWithControls<P: Page> {
    page: P,
    controls: Controls<P::Action>,
}

impl<P: Page> AnyPage for PageWithControls<P> {
    fn is_dialog(&self) -> bool {
        P::IS_DIALOG
    }

    fn is_home(&self) -> bool {
        P::IS_HOME
    }

    fn gives_help(&self) -> bool {
        P::GIVES_HELP
    }

    fn is_opaque(&self) -> bool {
        P::IS_OPAQUE
    }

    fn draw(&mut self, picture: &mut Picture, frame: &FrameInfo, profile: &Profile, is_on_top: bool) {
        if let Some(action) = self.page.take_focus() {
            self.controls.focus(Some(action));
        }
        self.page.draw(&mut self.controls.ui(picture, frame, is_on_top), profile);
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match self.controls.input(input, cx.outbox) {
            Reaction::Chosen(action) => {
                self.page.act(action, cx);
                if self.page.wants_keys() {
                    self.controls.focus(None);
                    cx.outbox.request(HostRequest::Keyboard);
                }
            }
            Reaction::Handled => {}
            Reaction::Ignored if self.page.input(input, cx) => {
                if input.is_deliberate() {
                    self.controls.focus(None);
                }
            }
            Reaction::Ignored => match input.key() {
                Some(Key::Escape) if !P::IS_DIALOG && self.controls.has_focus() => self.controls.focus(None),
                Some(Key::Escape) => cx.close(),
                Some(Key::Arrow(_)) => self.controls.focus_next(false),
                _ => return false,
            },
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        self.page.take_dropped(path, cx)
    }

    fn update(&mut self, cx: &mut PageContext) {
        self.page.update(cx);
    }

    fn update_hidden(&mut self) {
        self.page.update_hidden();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.page.deadline(frame)
    }

    fn tip(&self, frame: &FrameInfo) -> Option<Message> {
        self.controls.tip(frame.pointer)
    }

    fn status(&self) -> Message {
        self.page.status()
    }
}
