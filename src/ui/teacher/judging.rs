//! Choosing a folder of programs to judge.

use super::class::{self, ClassPage};
use super::class_check::EXTENSIONS;
use super::form;
use super::paths::Chosen;
use super::results::Results;
use super::waiting::wait_for;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::gfx::palette::PAPER;
use crate::judge::JudgePath;
use crate::judge::programs::Language;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::{Profile, files};
use crate::text::{Message, judge, teacher as text};
use crate::ui::Input;
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::Confirm;
use crate::ui::widgets::{Button, Emphasis, ROW, Ui};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Puzzle(PuzzleKind),
    Folder,
    Class,
    UseClass,
    Starter,
    Judge,
}

pub struct JudgingForm {
    puzzle: PuzzleKind,
    path: Option<PathBuf>,
    chosen: Chosen,
    uses_class: bool,
    /// Code that the pupils were given.
    starters: Vec<PathBuf>,
    chosen_starter: Chosen,
}

impl JudgingForm {
    pub fn new(puzzle: PuzzleKind) -> JudgingForm {
        JudgingForm {
            puzzle,
            path: None,
            chosen: Chosen::default(),
            uses_class: false,
            starters: Vec::new(),
            chosen_starter: Chosen::default(),
        }
    }
}

/// Nothing runs before the teacher has read whether there is a sandbox.
fn ask_to_judge(job: JudgePath, cx: &mut PageContext) {
    let (puzzle, path) = (job.puzzle, job.path.clone());
    let is_sandboxed = cx.host.runner().is_some_and(|runner| runner.is_sandboxed());
    let question = msg!(text::RUN_THEM, files::name_of(&path)).then(if is_sandboxed {
        text::SANDBOXED
    } else {
        judge::NO_SANDBOX
    });
    let confirm = Confirm::new(question, move |cx| {
        wait_for(cx, text::JUDGE_PROGRAMS, job, move |results, cx| {
            cx.push(Results::new(puzzle, path, results, cx.frame.lang));
        });
    });
    cx.push(confirm.unhurried(cx.frame.now));
}

impl Page for JudgingForm {
    type Action = Action;

    const IS_OPAQUE: bool = true;
    /// A failed check shows a solution.
    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut inside = form::sheet(ui, text::JUDGE_PROGRAMS, Action::Close);
        let puzzles = form::row(ui, &mut inside, text::PUZZLE);
        ui.buttons(puzzles, form::puzzle_buttons(Action::Puzzle, Some(self.puzzle)));
        let [asking, judging] = match self.path {
            Some(_) => [Emphasis::Plain, Emphasis::Next],
            None => [Emphasis::Next, Emphasis::Plain],
        };
        let folder = form::row(ui, &mut inside, text::FOLDER);
        ui.button(folder, form::folder_button(Action::Folder, folder, self.path.as_deref()).emphasis(asking));
        let mut class = form::row(ui, &mut inside, text::CLASS);
        let switch = class.cut_left(170);
        let label = if self.uses_class { text::WITH_CLASS } else { text::WITHOUT_CLASS };
        ui.button(
            switch,
            Button::text(Action::UseClass, label).on(self.uses_class).tip(text::WITH_CLASS_TIP),
        );
        if self.uses_class {
            class::button(ui, class, Action::Class, profile);
        }
        let row = form::row(ui, &mut inside, text::STARTER);
        let names = self.starters.iter().map(|path| files::name_of(path)).collect::<Vec<_>>().join(", ");
        let starter = match names.is_empty() {
            true => Button::new(Action::Starter, Icon::File, text::CHOOSE_STARTER),
            false => Button::new(
                Action::Starter,
                Icon::Eraser,
                Message::text(shorten(&names, form::label_room(row, Font::Small))),
            ),
        };
        ui.button(row, starter.tip(text::STARTER_TIP));
        let judge = Button::new(Action::Judge, Icon::Play, text::JUDGE).emphasis(judging);
        ui.button(inside.cut_bottom(ROW).cut_right(160), judge);
        ui.paragraph(inside.pad(0, 10), text::ABOUT_JUDGING, PAPER);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match (action, &self.path) {
            (Action::Close, _) => cx.close(),
            (Action::Puzzle(puzzle), _) => self.puzzle = puzzle,
            (Action::UseClass, _) => self.uses_class ^= true,
            (Action::Class, _) => cx.push(ClassPage::new()),
            (Action::Starter, _) if self.starters.is_empty() => {
                self.chosen_starter.ask_for_folder(cx, text::CHOOSE_STARTER, None)
            }
            (Action::Starter, _) => self.starters.clear(),
            (Action::Judge, Some(_)) if self.uses_class && cx.profile.teacher().class.pupils.is_empty() => {
                cx.push(ClassPage::new())
            }
            (Action::Judge, Some(path)) => {
                let class = self.uses_class.then(|| cx.profile.teacher().class.clone());
                ask_to_judge(
                    JudgePath {
                        puzzle: self.puzzle,
                        path: path.clone(),
                        class,
                        handed_out: self.starters.clone(),
                    },
                    cx,
                )
            }
            (Action::Folder | Action::Judge, path) => {
                self.chosen.ask_for_folder(cx, text::PROGRAMS_FOLDER, path.as_deref())
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        input.confirms().then(|| self.act(Action::Judge, cx)).is_some()
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        if EXTENSIONS.iter().any(|extension| files::has_extension(path, extension))
            && Language::of(path).is_none()
        {
            self.uses_class = true;
            class::read_file(path, cx);
        } else {
            self.path = Some(cx.host.storage().absolute(path));
        }
        true
    }

    fn update(&mut self, _: &mut PageContext) {
        self.path = self.chosen.take().or(self.path.take());
        self.starters.extend(self.chosen_starter.take());
    }

    fn status(&self) -> Message {
        text::JUDGING_STATUS.into()
    }
}
