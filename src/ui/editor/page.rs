//! The editor's page, and its input.

use super::jobs::ReadDraft;
use super::painter::Painter;
use super::panel::{self, Action};
use super::{Marks, SharedEditorState};
use crate::game::CheckedLevel;
use crate::gfx::palette::{INK, SLATE};
use crate::host::{Millis, RunningJob};
use crate::profile::Packs;
use crate::profile::load::Load;
use crate::puzzles::draft::Caption;
use crate::store::files;
use crate::text::{Message, editor, ui};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::kit::*;
use crate::ui::outbox::Outbox;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::{FileRequest, Prompt, Question};
use crate::ui::{Input, Key};
use std::path::Path;
use std::sync::Arc;

const TITLE_LIMIT: usize = 80;
const HINT_LIMIT: usize = 300;

pub struct Editor {
    state: SharedEditorState,
    /// The level under the page.
    playing: Arc<CheckedLevel>,
    painter: Painter,
}

impl Editor {
    /// Opens on unsaved work if there is any, or else on the level being played.
    pub fn new(shared: SharedEditorState, playing: Arc<CheckedLevel>, outbox: &mut Outbox) -> Editor {
        let mut state = shared.borrow_mut();
        if state.resume() {
            outbox.say(editor::RESUMED);
        } else if let Err(cause) = state.load(&playing, playing.source.clone()) {
            outbox.refuse(cause);
            state.begin_new();
        }
        Editor {
            state: shared.clone(),
            playing,
            painter: Painter { cursor: state.board.first_cursor(), ..Painter::default() },
        }
    }

    /// It suggests the draft's own file, unless the title has changed, and else a place in the open pack.
    fn save(&self, cx: &mut Context<Self>) {
        let state = self.state.borrow();
        let lang = cx.frame.lang;
        let titled = files::slug(&state.draft().caption(Caption::Title, lang));
        let name = match state.file.as_deref().and_then(Path::file_stem) {
            Some(stem) if titled.is_empty() || state.has_kept_title(lang) => {
                stem.to_string_lossy().into_owned()
            }
            _ if titled.is_empty() => state.board.toolbox().file_stem.to_owned(),
            _ => titled,
        };
        let folder =
            state.file.as_deref().and_then(Path::parent).or(cx.reads.latest().map(|pack| &*pack.folder.path));
        let shared = self.state.clone();
        let request = FileRequest::save(&name, &["txt"]).starting_in(folder).writing(move |_| {
            let mut state = shared.borrow_mut();
            // The par may have been found while the name was being typed.
            state.take_verdict();
            Ok(state.to_text().into_bytes())
        });
        cx.ask(request, |editor, path, _| editor.state.borrow_mut().mark_saved(&path));
    }

    /// Does something that replaces the draft, after asking if that is unsaved.
    fn replace_draft(&mut self, cx: &mut Context<Self>, replace: fn(&mut Editor, &mut Context<Self>)) {
        if self.state.borrow().is_unsaved() {
            cx.ask(Question::confirm(editor::DISCARD, ()), move |editor, (), cx| replace(editor, cx));
        } else {
            replace(self, cx);
        }
    }

    fn choose_file(&mut self, cx: &mut Context<Self>) {
        cx.ask(FileRequest::file(ui::OPEN_FILE, &["txt"]), |editor, path, cx| {
            let mut state = editor.state.borrow_mut();
            state.reading = Some(cx.jobs.start(ReadDraft { kind: state.kind, path }));
        });
    }

    fn open_played(&mut self, cx: &mut Context<Self>) {
        if let Err(cause) = self.state.borrow_mut().load(&self.playing, self.playing.source.clone()) {
            cx.outbox.refuse(cause);
        }
    }

    fn ask_for_caption(&self, caption: Caption, cx: &mut Context<Self>) {
        let words = self.state.borrow().draft().caption(caption, cx.frame.lang).into_owned();
        let prompt = match caption {
            Caption::Title => Prompt::new(editor::TITLE, editor::TITLING, &words, TITLE_LIMIT),
            Caption::Hint => Prompt::new(editor::HINT, editor::HINTING, &words, HINT_LIMIT),
        };
        cx.ask(prompt.always_kept(), move |editor, typed, _| {
            if typed != words {
                editor.state.borrow_mut().edit(|draft| draft.set_caption(caption, typed));
            }
        });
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

impl Page for Editor {
    type Action = Action;
    type Choice = ();
    type Reads = Packs;

    const LAYER: Layer = Layer::Workspace;
    /// A task could be redrawn in it.
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: &Packs, frame: &FrameInfo) -> View<'a, Action> {
        let Painter { brush, cursor, is_painting } = self.painter;
        let tools = panel::tools(&self.state.borrow(), brush, &frame.layout, frame.lang);
        let line = panel::verdict_line(&self.state.borrow(), &frame.layout);
        let board = canvas(move |ui, area| {
            let mut state = self.state.borrow_mut();
            // The pointer is placed by the last drawing, and the board may have shrunk since.
            let size = state.board.size();
            let pointed = ui
                .pointer
                .and_then(|at| state.board.cell_at(at))
                .filter(|cell| cell.x < size.x && cell.y < size.y);
            let marks = Marks { cursor, pointed, brush, is_painting, may_show_answer: !state.is_withheld() };
            let outer = ui.picture.narrow_clip(area);
            state.board.draw(ui, area, &marks);
            ui.picture.restore_clip(outer);
        });
        stage(&frame.layout, framed_board(INK, SLATE, board), line, tools)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        self.painter.is_painting = false;
        let shared = self.state.clone();
        let state = || shared.borrow_mut();
        state().end_step();
        match action {
            Action::Type(caption) => self.ask_for_caption(caption, cx),
            Action::Choose(brush) => self.painter.brush = brush,
            Action::Apply(tool) => state().apply(tool).unwrap_or_else(|cause| cx.outbox.refuse(cause)),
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
                state().think_harder(cx.jobs).unwrap_or_else(|cause| cx.outbox.refuse(cause))
            }
            Action::Save => self.save(cx),
            Action::Open => self.replace_draft(cx, Editor::choose_file),
            Action::OpenPlayed => self.replace_draft(cx, Editor::open_played),
            Action::New => self.replace_draft(cx, |editor, _| editor.state.borrow_mut().begin_new()),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        if let Some(action) = shortcut(input) {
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
        let is_taken = board.input(input, cx.outbox) || self.painter.input(input, board, cx.outbox);
        if is_taken {
            state.take_setup();
        } else if input.key() == Some(Key::Ctrl('c')) {
            cx.outbox.run(UiCommand::Copy);
        }
        is_taken
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        let mut state = self.state.borrow_mut();
        match RunningJob::take(&mut state.reading) {
            Some(Ok((path, level))) => {
                if let Err(cause) = level.and_then(|level| state.load(&level, Some(path.clone()))) {
                    cx.outbox.refuse(files::in_file(&path, cause));
                }
            }
            Some(Err(failure)) => cx.outbox.refuse(failure),
            None => {}
        }
        self.painter.keep_within(&*state.board);
        state.update_verdict(cx.jobs);
    }

    fn update_hidden(&mut self) {
        self.state.borrow_mut().stop_thinking_hard();
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.state.borrow().solving.as_ref().map(|_| frame.next_beat(PROGRESS_TIME))
    }

    fn status(&self) -> Message {
        let state = self.state.borrow();
        if state.reading.is_some() { ui::OPENING } else { state.board.toolbox().status }.into()
    }

    fn shown_level(&self) -> Option<String> {
        Some(self.state.borrow().to_text())
    }
}
