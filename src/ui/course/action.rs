//! What the buttons of a step's page do.

use crate::ui::answers::Control;
use crate::ui::code::TouchKey;
use crate::ui::{Input, Key, KeyPress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Task,
    Board,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Run,
    Stop,
    Check,
    AllChecks,
    Next,
    Playback(Control),
    Show(Pane),
    Hint,
    More,
    /// The variable at that place in the list.
    Watch(usize),
    /// Switches between the step's input and what the pupil types.
    TypeInput,
    SendLine,
    EndInput,
    Key(TouchKey),
    StartAgain,
    Model,
    SaveFile,
    OpenFile,
    CopyAll,
    Paste,
}

impl Action {
    /// The letters, arrows and Enter are the editor's.
    pub fn of_shortcut(input: &Input) -> Option<Action> {
        let &Input::Key(KeyPress { key, shift, repeat }) = input else { return None };
        Some(match key {
            Key::Ctrl('b') => Action::Playback(Control::StepBack),
            Key::Ctrl('f') => Action::Playback(Control::Step),
            _ if repeat => return None,
            Key::Function(9) if shift => Action::Check,
            Key::Function(9) | Key::Ctrl('r') => Action::Run,
            Key::Ctrl('k') => Action::Check,
            Key::Ctrl('g') => Action::Playback(Control::Play),
            Key::Ctrl('e') => Action::Playback(Control::End),
            Key::Ctrl('h') => Action::Hint,
            Key::Ctrl('n') => Action::Next,
            Key::Ctrl('s') => Action::SaveFile,
            Key::Ctrl('o') => Action::OpenFile,
            Key::Function(7) => Action::Show(Pane::Task),
            _ => return None,
        })
    }
}
