//! The editor's page, and its input.

use super::drawing::{Action, EditorView};
use super::jobs::ReadDraft;
use super::{EditorState, SharedEditorState};
use crate::game::CheckedLevel;
use crate::host::{Job, Millis, RunningJob};
use crate::puzzles::draft::Caption;
use crate::store::levels::QUICK_BYTES;
use crate::store::load::Load;
use crate::store::{Profile, files};
use crate::text::{Message, editor as text, ui};
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::outbox::Outbox;
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::{Confirm, FileRequest};
use crate::ui::widgets::Ui;
use crate::ui::{Input, Key};
use std::path::Path;
use std::sync::Arc;

pub struct Editor {
    state: SharedEditorState,
    /// The level under the page.
    playing: Arc<CheckedLevel>,
    view: EditorView,
}

impl Editor {
    /// Opens on unsaved work if there is any, or else on the level being played.
    pub fn new(shared: SharedEditorState, playing: Arc<CheckedLevel>, outbox: &mut Outbox) -> Editor {
        let mut state = shared.borrow_mut();
        if state.resume() {
            outbox.say(text::RESUMED);
        } else if let Err(cause) = state.load(&playing, playing.source.clone()) {
            outbox.refuse(cause);
            state.begin_new();
        }
        Editor { state: shared.clone(), playing, view: EditorView::new(state.board.first_cursor()) }
    }

    fn save(&self, cx: &mut PageContext) {
        let (state, shared) = (self.state.borrow(), self.state.clone());
        let mut name = files::slug(&state.draft().caption(Caption::Title, cx.frame.lang));
        if let Some((folder, stem)) = state.file.as_ref().and_then(|file| file.parent().zip(file.file_stem()))
        {
            (cx.profile.chooser_folder, name) = (folder.to_owned(), stem.to_string_lossy().into_owned());
        } else if let Some(pack) =
            cx.profile.pack().filter(|_| cx.profile.chooser_folder == cx.host.folders().working)
        {
            cx.profile.chooser_folder = pack.folder.path.clone();
        }
        let on_chosen = move |path: &Path, cx: &mut PageContext| {
            let mut state = shared.borrow_mut();
            // The par may have been found while the name was being typed.
            state.update_verdict(cx.host, cx.profile.help());
            let is_written = cx.write(path, state.to_text().as_bytes());
            if is_written {
                state.mark_saved(path);
            }
            is_written
        };
        let name = if name.is_empty() { state.board.toolbox().file_stem } else { &name };
        let request = FileRequest::save(name, vec!["txt"], on_chosen);
        // A browser answers at once.
        drop(state);
        request.ask(cx);
    }

    /// Does something that replaces the draft, after asking if that is unsaved.
    fn replace_draft(
        &self,
        cx: &mut PageContext,
        replace: impl Fn(SharedEditorState, &mut PageContext) + 'static,
    ) {
        let shared = self.state.clone();
        if self.state.borrow().is_unsaved() {
            cx.push(Confirm::new(text::DISCARD, move |cx| replace(shared, cx)));
        } else {
            replace(shared, cx);
        }
    }

    /// Says whether the input was for the title or the hint. A click elsewhere ends the typing.
    fn caption_input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if let (Input::Text(_) | Input::Paste(_), Some(caption)) = (input, self.view.focused_caption) {
            self.act(Action::Type(caption), cx);
        }
        let Some(caption) = self.view.typing else { return false };
        let (field, mut state) = (&mut self.view.fields[caption as usize], self.state.borrow_mut());
        if field.input(input, cx.outbox) {
            if field.text() != state.draft().caption(caption, cx.frame.lang) {
                state.edit(|draft| draft.set_caption(caption, field.text()));
            }
            return true;
        }
        let is_done = matches!(input.key(), Some(Key::Enter | Key::Escape));
        if is_done || matches!(input, Input::Click(_) | Input::Swipe { .. }) {
            self.view.typing = None;
        }
        is_done || matches!(input.key(), Some(Key::Arrow(_)))
    }
}

/// The draft outlives the page, but nobody could see or stop its search.
impl Drop for Editor {
    fn drop(&mut self) {
        if let Ok(mut state) = self.state.try_borrow_mut() {
            state.stop_thinking_hard();
        }
    }
}

fn shortcut(input: &Input) -> Option<Action> {
    let Input::Key(press) = input else { return None };
    Some(match press.key {
        Key::Ctrl('z') if !press.shift => Action::Undo,
        Key::Ctrl('y' | 'z') => Action::Redo,
        _ if press.repeat => return None,
        Key::Ctrl('s') => Action::Save,
        Key::Ctrl('o') => Action::Open,
        Key::Ctrl('n') => Action::New,
        Key::Ctrl('p') => Action::Play,
        Key::Ctrl('f') => Action::ThinkHarder,
        _ => return None,
    })
}

fn choose_file(shared: SharedEditorState, cx: &mut PageContext) {
    FileRequest::open(false, move |path, cx| {
        let mut state = shared.borrow_mut();
        let job = ReadDraft { kind: state.kind, path: path.to_owned() };
        if cx.host.storage().stat(path).is_ok_and(|stat| stat.bytes > QUICK_BYTES) {
            state.reading = Some(cx.host.start(job));
            return true;
        }
        open_file(&mut state, cx.host.run_now(job), cx.outbox)
    })
    .ask(cx);
}

fn open_file(state: &mut EditorState, (path, level): <ReadDraft as Job>::Reply, outbox: &mut Outbox) -> bool {
    let loaded = level.and_then(|level| state.load(&level, Some(path.clone())));
    loaded.map_err(|cause| outbox.refuse(files::in_file(&path, cause))).is_ok()
}

impl Page for Editor {
    type Action = Action;

    const IS_DIALOG: bool = false;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        self.view.draw(ui, &mut self.state.borrow_mut());
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        (self.view.typing, self.view.painter.is_painting) = (None, false);
        let state = || self.state.borrow_mut();
        state().end_step();
        match action {
            Action::Type(caption) => {
                self.view.typing = Some(caption);
                self.view.fields[caption as usize].select_all();
            }
            Action::Choose(brush) => self.view.painter.brush = brush,
            Action::Apply(tool) => {
                let mut state = state();
                state.board.apply(tool).unwrap_or_else(|cause| cx.outbox.refuse(cause));
                state.take_setup();
            }
            Action::SwitchExercise => state().edit(|draft| draft.is_exercise ^= true),
            Action::Undo => state().undo(),
            Action::Redo => state().redo(),
            Action::Play => {
                let state = state();
                cx.outbox.open(Load::Level {
                    kind: state.kind,
                    text: state.to_text(),
                    source: state.file.clone(),
                });
            }
            Action::ThinkHarder if state().is_thinking_hard() => state().stop_thinking_hard(),
            Action::ThinkHarder => {
                state().think_harder(cx.host).unwrap_or_else(|cause| cx.outbox.refuse(cause))
            }
            Action::Save => self.save(cx),
            Action::Open => self.replace_draft(cx, choose_file),
            Action::OpenPlayed => {
                let level = self.playing.clone();
                self.replace_draft(cx, move |state, cx| {
                    state
                        .borrow_mut()
                        .load(&level, level.source.clone())
                        .unwrap_or_else(|cause| cx.outbox.refuse(cause))
                });
            }
            Action::New => self.replace_draft(cx, |state, _| state.borrow_mut().begin_new()),
            Action::Close => cx.close(),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if self.caption_input(input, cx) {
            return true;
        } else if let Some(action) = shortcut(input) {
            self.act(action, cx);
            return true;
        }
        let mut state = self.state.borrow_mut();
        if input.key() == Some(Key::Escape) && state.is_thinking_hard() {
            state.stop_thinking_hard();
            return true;
        } else if input.is_deliberate() {
            state.end_step();
        }
        let board = &mut *state.board;
        let is_taken = board.input(input, cx.outbox) || self.view.painter.input(input, board, cx.outbox);
        if is_taken {
            state.take_setup();
        }
        is_taken
    }

    fn update(&mut self, cx: &mut PageContext) {
        // It may have been left open in its tab before the ban began. The draft waits.
        if let Some(ban) = cx.profile.help().ban_on_editing() {
            cx.outbox.refuse(ban.explanation());
            return cx.close();
        }
        let mut state = self.state.borrow_mut();
        match RunningJob::take(&mut state.reading) {
            Some(Ok(read)) => _ = open_file(&mut state, read, cx.outbox),
            Some(Err(failure)) => cx.outbox.refuse(failure),
            None => {}
        }
        self.view.painter.keep_within(&*state.board);
        for (caption, field) in Caption::ALL.into_iter().zip(&mut self.view.fields) {
            let words = state.draft().caption(caption, cx.frame.lang);
            if field.text() != words {
                field.set(&words);
            }
        }
        state.update_verdict(cx.host, cx.profile.help());
    }

    fn update_hidden(&mut self) {
        self.state.borrow_mut().stop_thinking_hard();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.state.borrow().solving.as_ref().map(|_| frame.next_beat(PROGRESS_TIME))
    }

    fn status(&self) -> Message {
        let state = self.state.borrow();
        Message::from(match self.view.typing {
            _ if state.reading.is_some() => ui::OPENING,
            Some(Caption::Title) => text::TITLING,
            Some(Caption::Hint) => text::HINTING,
            None => state.board.toolbox().status,
        })
    }

    fn wants_keys(&self) -> bool {
        self.view.typing.is_some()
    }
}
