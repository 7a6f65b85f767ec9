//! The teacher's first page: what can be done, and the homework that was set or marked last.

use super::form::{TeacherAndDisk, change_file};
use super::gradebook::GradebookPage;
use super::hand_out::{HandOut, OpenGradebook};
use super::homework::HomeworkForm;
use super::judging::JudgingForm;
use super::worksheets::WorksheetForm;
use crate::game::HelpBan;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::SILVER;
use crate::homework::{Assigned, Places, TaskSource, key};
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::store::teacher_file::RecentHomework;
use crate::text::{Message, homework, teacher};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::AppAction;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Lent;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    SetHomework,
    Mark,
    Judge,
    Worksheets,
    /// A homework, by its place among the recent ones.
    Open(usize),
    Forget(usize),
}

pub struct TeacherPage {
    puzzle: PuzzleKind,
    shown: TaskSource,
    is_sandboxed: bool,
    first_focus: Action,
}

fn recent_list<'a>(recent: &[RecentHomework]) -> View<'a, Action> {
    let lines = recent.iter().enumerate().map(|(index, RecentHomework { title, key, .. })| {
        let file = files::name_of(key);
        let name = Message::text(if title.is_empty() { file } else { format!("{title} ({file})") });
        row![
            Button::new(Action::Open(index), Icon::Trophy, name).showing_start().tip(teacher::OPEN_TIP),
            Button::icon(Action::Forget(index), Icon::Minus, teacher::FORGET_TIP).quiet(),
        ]
    });
    column![4 => label(teacher::RECENT, Font::Normal, SILVER), column_of(0, lines)]
}

impl TeacherPage {
    /// `shown` is the level in play, which is one of `puzzle`.
    pub fn new(
        puzzle: PuzzleKind,
        shown: TaskSource,
        is_sandboxed: bool,
        ban: Option<HelpBan>,
    ) -> TeacherPage {
        // Marking is all that can be done while help is withheld.
        let first_focus = if ban.is_some() { Action::Mark } else { Action::SetHomework };
        TeacherPage { puzzle, shown, is_sandboxed, first_focus }
    }

    fn open_gradebook(&mut self, key: PathBuf, cx: &mut Context<Self>) {
        cx.open(GradebookPage::of_key(key, Vec::new(), cx.reads, cx.frame.lang));
    }

    fn hand_out(&mut self, (assigned, places): (Assigned, Places), cx: &mut Context<Self>) {
        let teacher = cx.reads.0;
        // Work is expected in the lab's folder, or else in the very files that are handed out.
        let folder = teacher.hand_in_folder.clone().unwrap_or_else(|| places.folder.clone());
        let homework = RecentHomework { title: assigned.key.title.clone(), key: places.key.clone(), folder };
        change_file(teacher, cx.outbox, |file| file.hand_out = places.folder.parent().map(PathBuf::from));
        cx.outbox.ask(AppAction::RememberHomework(homework.clone()));
        cx.ask(HandOut::new(assigned, places, cx.frame.platform), |_, OpenGradebook, cx| {
            cx.open(GradebookPage::new(homework.key, vec![homework.folder], cx.frame.lang))
        });
    }
}

impl Page for TeacherPage {
    type Action = Action;
    type Choice = ();
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, frame: &FrameInfo) -> View<'a, Action> {
        let is_free = frame.ban.is_none();
        let judge =
            Button::new(Action::Judge, Icon::Tick, teacher::JUDGE_PROGRAMS).tip(teacher::JUDGE_PROGRAMS_TIP);
        let ways = [
            Button::new(Action::SetHomework, Icon::Pencil, teacher::SET_HOMEWORK)
                .tip(teacher::SET_HOMEWORK_TIP)
                .enabled(is_free),
            Button::new(Action::Mark, Icon::Trophy, teacher::MARK_HOMEWORK).tip(teacher::MARK_HOMEWORK_TIP),
            Button::new(Action::Worksheets, Icon::File, teacher::WORKSHEETS)
                .tip(teacher::WORKSHEETS_TIP)
                .enabled(is_free),
        ];
        let ways = ways.into_iter().chain([judge.enabled(is_free)]);
        let ways =
            row_of(0, ways.map(|way| way.view().width(220).height(frame.layout.target.max(48)).wide()));
        // A pupil is at work while help is withheld, so no homework is listed.
        let rest = match (frame.ban, teacher.file.recent()) {
            (Some(ban), _) => {
                let tasks = Button::command(UiCommand::Homework, Icon::File, homework::HOMEWORK)
                    .tip(homework::TASKS_TIP);
                column![8 => paragraph(ban.explanation()), (ban == HelpBan::Homework).then_some(tasks)]
            }
            (None, []) => paragraph(teacher::THREE_STEPS),
            (None, recent) => recent_list(recent),
        };
        sheet(teacher::TEACHERS_PAGE, column![10 => ways, rest], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let (teacher, disk) = cx.reads;
        // Until there is a class, the lab's names are one.
        if teacher.file.class.pupils.is_empty() && !teacher.labs_class.pupils.is_empty() {
            change_file(teacher, cx.outbox, |file| file.class = teacher.labs_class.clone());
        }
        let key_of = |index: usize| teacher.file.recent()[index].key.clone();
        match action {
            Action::SetHomework => cx.ask(
                HomeworkForm::new(self.shown.clone(), cx.reads, cx.frame.platform),
                TeacherPage::hand_out,
            ),
            Action::Mark => {
                let request = FileRequest::file(teacher::CHOOSE_KEY, &[key::EXTENSION]);
                cx.ask(request.starting_in(disk.folders.home.as_deref()), TeacherPage::open_gradebook);
            }
            Action::Judge => cx.open(JudgingForm::new(self.puzzle, self.is_sandboxed)),
            Action::Worksheets => cx.open(WorksheetForm::new(self.puzzle)),
            Action::Open(index) => self.open_gradebook(key_of(index), cx),
            Action::Forget(index) => change_file(teacher, cx.outbox, |file| file.forget(&key_of(index))),
        }
    }

    fn first_focus(&self) -> Option<Action> {
        Some(self.first_focus)
    }
}
