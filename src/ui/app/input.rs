//! The way from an input to whatever takes it.

use super::App;
use super::finger::{self, Finger};
use crate::gfx::Pt;
use crate::host::Millis;
use crate::msg;
use crate::store::load::Load;
use crate::text::{files, ui};
use crate::ui::command::UiCommand;
use crate::ui::layout::Layout;
use crate::ui::outbox::CLIPBOARD_LIMIT;
use crate::ui::widgets::Reaction;
use crate::ui::{Input, KeyPress, Touch};

/// How long a button is held before it repeats, and then between repeats.
const HOLD_TIMES: (Millis, Millis) = (400, 60);
const DOUBLE_CLICK: Millis = 350;

impl App {
    /// Places are in the canvas's pixels, as those of [`App::picture`] are.
    pub fn handle(&mut self, input: Input, now: Millis) {
        let scale = self.shared.frame.layout.scale;
        match input.map_place(|at| scale.undo_point(at)) {
            Input::Touch(touch, at) => self.touch(touch, at, now),
            input => _ = self.take(input, now),
        }
    }

    fn touch(&mut self, touch: Touch, at: Pt, now: Millis) {
        match (touch, self.finger) {
            (Touch::Down, _) => {
                self.take(Input::Hover(Some(at)), now);
                (self.finger, self.hold) = (Some(Finger::Resting(at, now)), Some((at, now + HOLD_TIMES.0)));
            }
            (Touch::Move, Some(Finger::Resting(from, _))) => {
                let Some(towards) = finger::swipe_direction(at - from) else { return };
                self.hold = None;
                let is_taken = self.take(Input::Swipe { from, towards }, now);
                self.finger = Some(if is_taken { Finger::Pressing } else { Finger::Scrolling(from) });
                self.touch(touch, at, now);
            }
            (Touch::Move, Some(Finger::Pressing)) => _ = self.take(Input::Drag(at), now),
            (Touch::Move, Some(Finger::Scrolling(from))) => {
                let (notches, rest) = finger::notches(from, at);
                self.finger = Some(Finger::Scrolling(rest));
                if rest != from {
                    self.take(Input::Wheel(notches), now);
                }
            }
            (Touch::Up | Touch::Cancel, Some(finger)) => {
                (self.finger, self.hold) = (None, None);
                if let (Touch::Up, Finger::Resting(from, since)) = (touch, finger)
                    && now <= since + finger::LONGEST_TAP
                {
                    // No two taps land on the same pixel, yet a double tap is a double click.
                    let is_near = |place: &Pt| finger::swipe_direction(from - *place).is_none();
                    let earlier = self.page_click.filter(|(_, time)| now < time + DOUBLE_CLICK);
                    self.take(
                        Input::Click(earlier.map(|(place, _)| place).filter(is_near).unwrap_or(from)),
                        now,
                    );
                }
                self.take(Input::Release, now);
                self.take(Input::Hover(None), now);
            }
            (_, None) => {}
        }
    }

    /// Says whether a page or a screen has taken it, where it was offered to one.
    fn take(&mut self, input: Input, now: Millis) -> bool {
        self.shared.frame.now = self.shared.frame.now.max(now);
        self.update();
        if input.is_deliberate() {
            self.shared.outbox.clear_notices(self.shared.frame.now);
            self.picture();
        }
        let frame = &mut self.shared.frame;
        frame.input_is_repeat = matches!(input, Input::Tick | Input::Key(KeyPress { repeat: true, .. }));
        if matches!(input, Input::Key(_) | Input::Text(_)) {
            // A resting pointer's tip would hide the status line from someone at the keys.
            frame.pointer = None;
        }
        let pages = self.tab().pages.len();
        let is_echo = |(place, time): (Pt, Millis)| input == Input::Click(place) && now < time + DOUBLE_CLICK;
        let mut is_taken = false;
        match input {
            _ if self.page_click.is_some_and(is_echo) => self.page_click = None,
            Input::Resize(width, height) => {
                self.shared.frame.layout = Layout::new(width, height, self.settings().text_size)
            }
            Input::Hover(pointer) => self.shared.frame.pointer = pointer,
            Input::Focus => self.shared.profile.reread_unfinished(),
            Input::Quit => self.shared.outbox.run(UiCommand::Quit),
            Input::Dropped(ref paths) => self.take_dropped(paths.clone()),
            Input::Paste(ref text) if text.is_empty() => self.shared.outbox.refuse(ui::NOTHING_PASTED),
            Input::Paste(ref text) if text.len() > CLIPBOARD_LIMIT => {
                self.shared.outbox.refuse(msg!(files::TOO_LARGE, CLIPBOARD_LIMIT >> 20))
            }
            Input::Tick => {
                if let Some((at, _)) = self.hold.take_if(|(_, due)| *due <= now) {
                    self.picture();
                    self.press(&Input::Held(at), at, HOLD_TIMES.1);
                    self.finger =
                        self.finger.map(|finger| if self.hold.is_some() { Finger::Pressing } else { finger });
                }
            }
            Input::Click(at) => self.press(&input, at, HOLD_TIMES.0),
            Input::Drag(at) => {
                self.shared.frame.pointer = Some(at);
                self.hold = self.hold.map(|(_, due)| (at, due));
                self.dispatch(&input);
            }
            _ => {
                self.hold = self.hold.filter(|_| input != Input::Release);
                is_taken = self.dispatch(&input);
            }
        }
        self.update();
        if let Input::Click(at) = input {
            self.page_click = (self.tab().pages.len() != pages).then_some((at, now));
        }
        self.picture = None;
        is_taken
    }

    fn press(&mut self, input: &Input, at: Pt, delay: Millis) {
        self.shared.frame.pointer = Some(at);
        self.shared.outbox.set_auto_repeat(false);
        match self.chrome.input(input, &mut self.shared.outbox) {
            Reaction::Chosen(command) => {
                self.shared.frame.pointer = None;
                self.shared.outbox.run(command);
            }
            _ => _ = self.dispatch(input),
        }
        self.hold = self.shared.outbox.take_auto_repeat().then_some((at, self.shared.frame.now + delay));
    }

    fn dispatch(&mut self, input: &Input) -> bool {
        let (shown, (tab, mut cx)) = (Some(self.showing), self.tab_mut());
        let is_taken = match tab.pages.last_mut() {
            Some(page) => page.input(input, &mut cx),
            None => tab.view.input(input, &mut cx),
        };
        let shortcut =
            UiCommand::anywhere(input).or_else(|| UiCommand::in_play(input).filter(|_| tab.pages.is_empty()));
        match (input, shortcut) {
            _ if is_taken => {}
            (_, Some(command)) => cx.outbox.run(command),
            (Input::Paste(text), _) => cx.outbox.open(Load::Text { text: text.clone(), shown }),
            _ => {}
        }
        is_taken
    }
}
