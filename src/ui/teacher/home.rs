//! The teacher's first page: what can be done, and the homework that was set or marked last.

use super::form;
use super::gradebook::GradebookPage;
use super::homework::HomeworkForm;
use super::judging::JudgingForm;
use super::scroll::Scroll;
use super::worksheets::WorksheetForm;
use crate::game::help::HelpBan;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::gfx::palette::{PAPER, SILVER};
use crate::homework::TaskSource;
use crate::puzzles::PuzzleKind;
use crate::store::teacher_file::RecentHomework;
use crate::store::{Profile, files, key};
use crate::text::{Message, homework, teacher as text, ui as ui_text};
use crate::ui::command::UiCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::FileRequest;
use crate::ui::widgets::{Button, Emphasis, ROW, Ui};
use crate::ui::{Input, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    SetHomework,
    Mark,
    Judge,
    Worksheets,
    /// A homework, by its place among the recent ones.
    Open(usize),
    Forget(usize),
    Scroll(bool),
    Run(UiCommand),
}

pub struct TeacherPage {
    puzzle: PuzzleKind,
    shown: TaskSource,
    can_run_programs: bool,
    first_focus: Action,
    scroll: Scroll,
}

/// None are shown while help is withheld, since a pupil is at work then.
fn recent(profile: &Profile) -> &[RecentHomework] {
    if profile.help().ban().is_some() { &[] } else { profile.teacher().recent() }
}

/// The button that leads to the end of a ban.
fn way_out(ban: &HelpBan) -> Option<Button<Action>> {
    let (command, icon, label, tip) = match ban {
        HelpBan::PendingExercise(_) => {
            (UiCommand::GiveUp, Icon::Coach, homework::GIVE_UP, homework::GIVE_UP_TIP)
        }
        HelpBan::Homework => (UiCommand::Homework, Icon::File, homework::HOMEWORK_KEY, homework::TASKS_TIP),
        _ => return None,
    };
    Some(Button::new(Action::Run(command), icon, label).tip(tip))
}

impl TeacherPage {
    /// `shown` is the level in play, which is one of `puzzle`.
    pub fn new(puzzle: PuzzleKind, shown: TaskSource, cx: &PageContext) -> TeacherPage {
        // Marking is all that can be done while help is withheld.
        let first_focus = if cx.profile.help().ban().is_some() { Action::Mark } else { Action::SetHomework };
        TeacherPage {
            puzzle,
            shown,
            first_focus,
            can_run_programs: cx.host.runner().is_some(),
            scroll: Scroll::default(),
        }
    }
}

impl Page for TeacherPage {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut inside = form::sheet(ui, text::TEACHERS_PAGE, Action::Close);
        let ban = profile.help().ban();
        let is_free = ban.is_none();
        let homework = [
            Button::new(Action::SetHomework, Icon::Pencil, text::SET_HOMEWORK)
                .tip(text::SET_HOMEWORK_TIP)
                .enabled(is_free),
            Button::new(Action::Mark, Icon::Trophy, text::MARK_HOMEWORK).tip(text::MARK_HOMEWORK_TIP),
        ];
        ui.buttons(inside.cut_top(2 * ROW), homework);
        let judge =
            Button::new(Action::Judge, Icon::Tick, text::JUDGE_PROGRAMS).tip(text::JUDGE_PROGRAMS_TIP);
        let print = Button::new(Action::Worksheets, Icon::File, text::WORKSHEETS).tip(text::WORKSHEETS_TIP);
        ui.buttons(
            inside.cut_top(2 * ROW),
            [print.enabled(is_free)]
                .into_iter()
                .chain(self.can_run_programs.then_some(judge.enabled(is_free))),
        );
        let recent = recent(profile);
        if recent.is_empty() {
            let mut rest = inside.pad(4, 12);
            let Some(ban) = ban else {
                ui.paragraph(rest, text::THREE_STEPS, PAPER);
                return;
            };
            ui.paragraph(rest.cut_top(3 * Font::Normal.height()), ban.explanation(), PAPER);
            ui.buttons(rest.cut_top(ROW), way_out(&ban));
            return;
        }
        ui.label(inside.cut_top(ROW), text::RECENT, SILVER);
        for (index, mut row) in self.scroll.rows(ui, inside, (recent.len(), ROW), Action::Scroll) {
            let (RecentHomework { title, key, .. }, forget) = (&recent[index], row.cut_right(ROW + 4));
            let file = files::name_of(key);
            let name = if title.is_empty() { file } else { format!("{title} ({file})") };
            let label = Message::text(shorten(&name, form::label_room(row, Font::Normal)));
            ui.button(row, Button::new(Action::Open(index), Icon::Trophy, label).tip(text::OPEN_TIP));
            let button = Button::icon(Action::Forget(index), Icon::Minus, text::FORGET_TIP);
            ui.button(forget, button.emphasis(Emphasis::Quiet));
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        let key_of = |index: usize| recent(cx.profile).get(index).map(|homework| homework.key.clone());
        match action {
            Action::Close => cx.close(),
            Action::SetHomework => {
                let form = HomeworkForm::new(self.shown.clone(), cx);
                cx.push(form);
            }
            Action::Mark => {
                let request = FileRequest::about(text::CHOOSE_KEY, Some(&[key::EXTENSION]), |path, cx| {
                    cx.push(GradebookPage::of_key(path.to_owned(), Vec::new(), cx));
                    true
                });
                request.starting_in(cx.host.folders().home.as_deref()).ask(cx);
            }
            Action::Judge => cx.push(JudgingForm::new(self.puzzle)),
            Action::Worksheets => {
                let form = WorksheetForm::new(self.puzzle, cx);
                cx.push(form);
            }
            Action::Open(index) => {
                if let Some(key) = key_of(index) {
                    cx.push(GradebookPage::of_key(key, Vec::new(), cx));
                }
            }
            Action::Forget(index) => {
                if let Some(key) = key_of(index) {
                    cx.profile.change_teacher(|file| file.forget(&key));
                }
            }
            Action::Run(command) => cx.outbox.run(command),
            Action::Scroll(down) => self.scroll.bar.step(down),
        }
    }

    fn input(&mut self, input: &Input, _: &mut PageContext) -> bool {
        !matches!(input.key(), Some(Key::Arrow(_))) && self.scroll.bar.input(input)
    }

    fn status(&self) -> Message {
        ui_text::CHOOSE.into()
    }

    fn first_focus(&self) -> Option<Action> {
        Some(self.first_focus)
    }
}
