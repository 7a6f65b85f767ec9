//! The buttons and keys of a step's page.

use super::action::{Action, Pane};
use super::model_page::{ModelPage, UseModel};
use super::step_files::EXTENSION;
use super::step_menu::StepMenu;
use super::workbench::{Advice, Tone, Workbench};
use crate::course::FREE_HINTS;
use crate::game::HelpBan;
use crate::host::Millis;
use crate::msg;
use crate::store::code::CodeChange;
use crate::store::files::has_extension;
use crate::store::settings::Settings;
use crate::text::{Message, course, own_program, ui};
use crate::ui::answers::{ChecksPage, Control};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, PROGRESS_TIME};
use crate::ui::kit::View;
use crate::ui::outbox::{AppAction, CodePlace, HostRequest, Sound};
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::{FileRequest, Question};
use crate::ui::reading::{Disk, Lent, MayRunCode};
use crate::ui::{Input, Key};
use std::path::Path;

/// The pupil wants to go on.
pub struct NextStep;

impl Workbench {
    /// Does what runs the code, once the pupil has agreed to that where nothing confines it.
    fn run_code(&mut self, action: Action, cx: &mut Context<Self>) {
        let (_, (disk, may_run_code)) = cx.reads;
        if may_run_code {
            self.follow_file(disk.storage, cx.outbox);
            return self.start(action, cx);
        }
        let question =
            Question::confirm(Message::from(own_program::NOT_SANDBOXED).then(course::RUN_ANYWAY), action);
        cx.ask(question.unhurried(cx.frame.now), |bench, action, cx| {
            cx.outbox.ask(AppAction::TrustCode);
            bench.start(action, cx);
        });
    }

    fn start(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Playback(control) => self.control(control, cx.frame.now, cx.jobs),
            Action::Check => {
                self.stop();
                self.run = None;
                self.player = None;
                self.advice = None;
                self.pane = Pane::Board;
                self.start_check(cx.jobs);
            }
            _ => self.start_run(Control::Play, cx.jobs),
        }
    }

    fn give_hint(&mut self, cx: &mut Context<Self>) {
        let count = self.step.hints.len();
        if self.is_test {
            return cx.outbox.refuse(HelpBan::TestMode.explanation());
        } else if count == 0 {
            return cx.outbox.refuse(course::NO_HINTS);
        }
        let costs_star = self.code.hints == FREE_HINTS && count > FREE_HINTS && self.is_at_stake();
        match costs_star {
            true => {
                cx.ask(Question::confirm(course::HINT_COSTS_STAR, ()), |bench, (), cx| bench.show_hint(cx))
            }
            false => self.show_hint(cx),
        }
    }

    /// Whether help would cost stars.
    fn is_at_stake(&self) -> bool {
        matches!(self.place, CodePlace::Course(_)) && self.stars == 0 && !self.code.has_seen_model
    }

    fn show_hint(&mut self, cx: &mut Context<Self>) {
        let count = self.step.hints.len();
        let index = self.code.hints.min(count - 1);
        self.change(CodeChange::Hints(index + 1), cx.outbox);
        self.renew_statement();
        let hint = msg!(course::HINT_OF, index + 1, count, self.step.hints[index].clone());
        self.advice = Some(Advice::new(Tone::Plain, hint));
        cx.outbox.sound(Sound::Hint);
    }

    fn show_model(&mut self, cx: &mut Context<Self>) {
        self.change(CodeChange::SawModel, cx.outbox);
        cx.ask(ModelPage::new(&self.step.files.model), |bench, UseModel, cx| {
            bench.replace_code(&bench.step.files.model.clone(), cx.outbox);
        });
    }

    fn toggle_watch(&mut self, index: usize) {
        let Some(player) = &mut self.player else { return };
        let name = player.recording.variables(player.at).get(index).map(|binding| binding.name.to_owned());
        player.watch(name.filter(|name| Some(name.as_str()) != player.watched()));
    }

    /// The editor has the keys, unless the program waits for a line.
    fn edit(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let is_taken = self.editor.input(input, cx.frame, cx.outbox);
        if is_taken && input.is_deliberate() {
            self.is_editing = true;
        }
        self.note_edit(cx.outbox);
        is_taken
    }
}

impl Page for Workbench {
    type Action = Action;
    type Choice = NextStep;
    type Reads = (Settings, (Disk<'static>, MayRunCode));

    const LAYER: Layer = Layer::Workspace;

    /// A program could solve a level that is set, but a step that is set has to be open.
    fn gives_help(&self) -> bool {
        matches!(self.place, CodePlace::Course(_))
    }

    fn view<'a>(&'a mut self, _: Lent<'a, Self::Reads>, frame: &'a FrameInfo) -> View<'a, Action> {
        self.whole_view(frame)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        self.is_editing &= matches!(action, Action::Key(_));
        match action {
            Action::Run | Action::Check | Action::Playback(_) => self.run_code(action, cx),
            Action::Stop => {
                self.stop();
                self.advice = Some(Advice::new(Tone::Plain, own_program::STOPPED));
            }
            Action::AllChecks => {
                if let Some(report) = &self.report {
                    cx.open(ChecksPage::new(report.clone(), cx.frame.lang).of_step(self.step.title.clone()));
                }
            }
            Action::Next if matches!(self.place, CodePlace::Task(_)) => cx.outbox.run(UiCommand::NextLevel),
            Action::Next => cx.finish(NextStep),
            Action::Show(pane) => self.pane = pane,
            Action::Hint => self.give_hint(cx),
            Action::More => {
                let has_model = !self.step.files.model.is_empty() && cx.frame.ban.is_none();
                cx.ask(StepMenu { has_model }, Workbench::act);
            }
            Action::Watch(index) => self.toggle_watch(index),
            Action::TypeInput => {
                self.types_input ^= true;
                self.run_code(Action::Run, cx);
            }
            Action::SendLine => self.answer(true, cx.jobs),
            Action::EndInput => self.answer(false, cx.jobs),
            Action::Key(key) => {
                self.edit(&key.input(), cx);
                cx.outbox.request(HostRequest::Keyboard);
            }
            Action::StartAgain => _ = self.replace_code(&self.step.files.starter.clone(), cx.outbox),
            Action::Model if self.is_at_stake() => {
                cx.ask(Question::confirm(course::MODEL_COSTS_STARS, ()), |bench, (), cx| bench.show_model(cx))
            }
            Action::Model => self.show_model(cx),
            Action::SaveFile => cx.ask(self.save_request(), |bench, path, cx| {
                bench.link(path, bench.editor.text(), cx.frame.platform, cx.outbox)
            }),
            Action::OpenFile => cx
                .ask(FileRequest::file(course::OPEN_FILE, &[EXTENSION]), |bench, path, cx| {
                    _ = bench.take_dropped(&path, cx)
                }),
            Action::CopyAll => {
                if cx.outbox.copy(self.editor.text()) {
                    cx.outbox.say(ui::COPIED);
                }
            }
            Action::Paste => cx.outbox.request(HostRequest::Paste),
        }
    }

    fn takes_tab(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        if let Some(action) = Action::of_shortcut(input) {
            self.act(action, cx);
            return true;
        } else if self.editor.scroll(input, cx.frame) {
            return true;
        }
        let is_click = matches!(input, Input::Click(_));
        if self.is_asking() && (!self.is_editing || is_click) {
            if input.key() == Some(Key::Enter) {
                self.answer(true, cx.jobs);
                return true;
            } else if self.typed_line.input(input, cx.outbox) {
                self.is_editing = false;
                return true;
            } else if !is_click {
                return false;
            }
        }
        let is_taken = self.edit(input, cx);
        if is_taken && is_click {
            cx.outbox.request(HostRequest::Keyboard);
        }
        is_taken
    }

    fn cancel(&mut self, cx: &mut Context<Self>) {
        match self.place {
            _ if self.is_running() || self.check.is_some() => self.act(Action::Stop, cx),
            CodePlace::Course(_) => cx.close(),
            CodePlace::Task(_) => cx.outbox.run(UiCommand::Homework),
        }
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        let is_python = has_extension(path, EXTENSION);
        if is_python {
            self.open_file(path, cx.reads.1.0.storage, cx.frame.platform, cx.outbox);
        }
        is_python
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        self.catch_up(cx.reads.0.speed, cx.frame.now, cx.jobs, cx.outbox);
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        let moving =
            self.player.iter().find(|player| player.is_moving()).map(|_| frame.next_beat(FRAME_TIME));
        let checking = self.check.as_ref().map(|_| frame.next_beat(PROGRESS_TIME));
        moving.or(self.celebration.deadline(frame)).or(checking)
    }

    fn status(&self) -> Message {
        course::STEP_KEYS.into()
    }
}
