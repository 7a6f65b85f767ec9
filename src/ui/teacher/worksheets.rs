//! Choosing worksheets to print.

use super::class::{self, ClassPage};
use super::form::{self, TITLE_LIMIT, USUAL_DIFFICULTY};
use super::paths::Chosen;
use super::tasks::is_level;
use super::waiting::wait_for;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::font::shorten;
use crate::homework::{Copies, SheetLevels, WriteWorksheets};
use crate::puzzles::{Difficulty, PuzzleKind};
use crate::store::{Profile, files};
use crate::text::{self as texts, Message, assignment, teacher as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::FileRequest;
use crate::ui::widgets::{Button, Emphasis, ROW, TextField, Ui};
use crate::ui::{Input, Key};
use std::path::{Path, PathBuf};

const PER_PAGE: [u8; 6] = [1, 2, 4, 6, 9, 12];
const GROUPS: [u8; 5] = [2, 3, 4, 5, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    All,
    Groups,
    Pupils,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Puzzle(PuzzleKind),
    Difficulty(Difficulty),
    AddFile,
    AddFolder,
    ClearOwn,
    Audience(Audience),
    Groups(u8),
    Class,
    PerPage(u8),
    Save,
}

pub struct WorksheetForm {
    puzzle: PuzzleKind,
    difficulty: Difficulty,
    /// Files and folders of levels. While there are none, levels are generated.
    own: Vec<PathBuf>,
    chosen: Chosen,
    audience: Audience,
    groups: u8,
    per_page: u8,
    title: TextField,
    /// What was filled in when it was last printed.
    printed: (String, Vec<PathBuf>),
}

impl WorksheetForm {
    pub fn new(puzzle: PuzzleKind, cx: &mut PageContext) -> WorksheetForm {
        class::assume_lab_names(cx);
        WorksheetForm {
            puzzle,
            difficulty: USUAL_DIFFICULTY,
            own: Vec::new(),
            chosen: Chosen::default(),
            audience: Audience::All,
            groups: GROUPS[0],
            per_page: 6,
            title: TextField::new(TITLE_LIMIT),
            printed: Default::default(),
        }
    }

    fn add(&mut self, path: PathBuf) {
        if !self.own.contains(&path) {
            self.own.push(path);
        }
    }

    fn filled_in(&self) -> (String, Vec<PathBuf>) {
        (self.title.text(), self.own.clone())
    }

    fn save(&mut self, cx: &mut PageContext) {
        let (puzzle, class, lang) = (self.puzzle, &cx.profile.teacher().class, cx.frame.lang);
        let copies = match self.audience {
            Audience::All => Copies::One,
            Audience::Groups => Copies::Groups(self.groups),
            Audience::Pupils if class.pupils.is_empty() => return cx.push(ClassPage::new()),
            Audience::Pupils => Copies::Pupils(class.names()),
        };
        let levels = match self.own.is_empty() {
            true => {
                SheetLevels::Generated { puzzle, difficulty: self.difficulty, seed: cx.host.short_seed() }
            }
            false => {
                SheetLevels::Own { paths: self.own.clone(), puzzle: Some(puzzle), help: cx.profile.help() }
            }
        };
        self.printed = self.filled_in();
        let title = Some(self.title.text().trim().to_owned()).filter(|title| !title.is_empty());
        let name = title.as_deref().map(files::slug).filter(|name| !name.is_empty());
        let job = WriteWorksheets {
            levels,
            copies,
            per_page: self.per_page.into(),
            title,
            lang,
            output: PathBuf::new(),
        };
        FileRequest::save(name.as_deref().unwrap_or(puzzle.id()), vec!["pdf"], move |path, cx| {
            let written = cx.written(path).then_line(text::KEYS_LAST);
            let job = WriteWorksheets { output: path.to_owned(), ..job.clone() };
            wait_for(cx, text::WORKSHEETS, job, |_, cx| cx.outbox.say(written));
            true
        })
        .ask(cx);
    }
}

impl Page for WorksheetForm {
    type Action = Action;

    const IS_OPAQUE: bool = true;
    /// A worksheet comes with its answers.
    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut inside = form::sheet(ui, text::WORKSHEETS, Action::Close);
        let row = form::row(ui, &mut inside, text::TITLE);
        form::field(ui, row, &mut self.title, text::TITLE_HINT);
        let row = form::row(ui, &mut inside, text::PUZZLE);
        ui.buttons(row, form::puzzle_buttons(Action::Puzzle, Some(self.puzzle)));
        if self.own.is_empty() {
            let row = form::row(ui, &mut inside, text::DIFFICULTY);
            ui.buttons(row, form::difficulty_buttons(Action::Difficulty, self.difficulty));
        } else {
            let row = form::row(ui, &mut inside, text::LEVELS);
            let names = self.own.iter().map(|path| files::name_of(path)).collect::<Vec<_>>().join(", ");
            let names = Message::text(shorten(&names, form::label_room(row, Font::Small)));
            ui.button(row, Button::new(Action::ClearOwn, Icon::Eraser, names).tip(text::CLEAR_OWN_TIP));
        }
        let own = [
            Button::new(Action::AddFile, Icon::File, text::LEVEL_FILE),
            Button::new(Action::AddFolder, Icon::Folder, text::FOLDER),
        ];
        let row = form::row(ui, &mut inside, text::OWN);
        ui.buttons(row, own.map(|button| button.tip(text::OWN_TIP)));
        let row = form::row(ui, &mut inside, text::PER_PAGE);
        ui.buttons(
            row,
            PER_PAGE.map(|count| form::number_button(Action::PerPage(count), count, self.per_page)),
        );
        let audiences = [
            (Audience::All, text::SAME_FOR_ALL),
            (Audience::Groups, text::GROUPS),
            (Audience::Pupils, text::EACH_PUPIL),
        ];
        let row = form::row(ui, &mut inside, text::SHEETS);
        ui.buttons(
            row,
            audiences
                .map(|(each, label)| Button::text(Action::Audience(each), label).on(each == self.audience)),
        );
        match self.audience {
            Audience::All => {}
            Audience::Groups => {
                let row = form::row(ui, &mut inside, text::GROUPS);
                ui.buttons(
                    row,
                    GROUPS.map(|count| form::number_button(Action::Groups(count), count, self.groups)),
                );
            }
            Audience::Pupils => {
                let row = form::row(ui, &mut inside, text::CLASS);
                class::button(ui, row, Action::Class, profile);
            }
        }
        let save = Button::new(Action::Save, Icon::Disk, assignment::SAVE_PDF).emphasis(Emphasis::Next);
        ui.button(inside.cut_bottom(ROW).cut_right(160), save);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => form::leave(self.filled_in() != self.printed, cx),
            Action::Puzzle(puzzle) => self.puzzle = puzzle,
            Action::Difficulty(difficulty) => self.difficulty = difficulty,
            Action::AddFile => self.chosen.ask_for_file(cx, text::LEVEL_FILE, &["txt"]),
            Action::AddFolder => self.chosen.ask_for_folder(cx, texts::ui::OPEN_PACK, None),
            Action::ClearOwn => self.own.clear(),
            Action::Audience(audience) => self.audience = audience,
            Action::Groups(count) => self.groups = count,
            Action::Class => cx.push(ClassPage::new()),
            Action::PerPage(count) => self.per_page = count,
            Action::Save => self.save(cx),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if input.key() == Some(Key::Escape) {
            self.act(Action::Close, cx);
            return true;
        } else if form::is_enter(input) {
            self.save(cx);
            return true;
        }
        if class::take_pasted(input, cx) {
            self.audience = Audience::Pupils;
            return true;
        }
        self.title.input(input, cx.outbox)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        if cx.host.storage().is_folder(path) || is_level(path, cx) {
            self.add(path.to_owned());
        } else {
            self.audience = Audience::Pupils;
            class::read_file(path, cx);
        }
        true
    }

    fn update(&mut self, _: &mut PageContext) {
        if let Some(path) = self.chosen.take() {
            self.add(path);
        }
    }

    fn status(&self) -> Message {
        text::WORKSHEETS_STATUS.into()
    }
}
