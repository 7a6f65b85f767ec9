//! The class: its names from a file, the lab, the clipboard or the keyboard.

use super::class_check::{self, EXTENSIONS};
use super::form;
use super::paths::Chosen;
use super::scroll::Scroll;
use crate::gfx::art::Icon;
use crate::gfx::font::{legible, legible_names, shorten};
use crate::gfx::palette::{PAPER, SILVER};
use crate::gfx::{Font, Rect};
use crate::homework::{Class, ClassList};
use crate::msg;
use crate::store::class::{NAME_LIMIT, PUPIL_LIMIT};
use crate::store::{Profile, tidy};
use crate::text::{Message, class, teacher as text};
use crate::ui::Input;
use crate::ui::command::UiCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, ROW, TextField, Ui};
use std::path::Path;
use std::rc::Rc;

const COLUMN_WIDTH: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    File,
    Lab,
    Paste,
    Clear,
    Add,
    Remove(usize),
    Scroll(bool),
    Done,
}

/// It changes the class that the profile remembers, which every form uses.
pub struct ClassPage {
    name: TextField,
    scroll: Scroll,
    columns: usize,
    file: Chosen,
}

fn take_lab_names(cx: &mut PageContext) {
    let class = Class::of_names(cx.profile.lab().names.iter().map(|player| player.name()));
    cx.profile.change_teacher(|file| file.class = class);
}

/// Until there is a class, the lab's names are one.
pub fn assume_lab_names(cx: &mut PageContext) {
    if cx.profile.teacher().class.pupils.is_empty() && !cx.profile.lab().names.is_empty() {
        take_lab_names(cx);
    }
}

fn replace(class: Class, cx: &mut PageContext) {
    cx.outbox.say(msg!(text::CLASS_READ, class.pupils.len()));
    cx.profile.change_teacher(|file| file.class = class);
}

/// The list becomes the class once the teacher has checked it.
pub fn read_file(path: &Path, cx: &mut PageContext) {
    class_check::read_file(path, Rc::new(replace), cx);
}

/// The same for a pasted text of several lines. Says whether it is one.
pub fn take_pasted(input: &Input, cx: &mut PageContext) -> bool {
    class_check::take_pasted(input, Rc::new(replace), cx)
}

/// Shows the count and the first names, and opens the page.
pub fn button<A: Copy + PartialEq>(ui: &mut Ui<A>, rect: Rect, action: A, profile: &Profile) {
    let (class, room) = (&profile.teacher().class.pupils, form::label_room(rect, Font::Normal));
    let names = class.iter().take(room).map(|pupil| legible(&pupil.name)).collect::<Vec<_>>().join(", ");
    let summary = shorten(&ui.words(Message::labelled(msg!(text::PUPILS, class.len()), names)), room);
    let button = match class.is_empty() {
        true => Button::new(action, Icon::Player, text::CHOOSE_CLASS).emphasis(Emphasis::Next),
        false => Button::new(action, Icon::Player, Message::text(summary)),
    };
    ui.button(rect, button.tip(text::CLASS_TIP));
}

impl ClassPage {
    pub fn new() -> ClassPage {
        ClassPage {
            name: TextField::new(50 * NAME_LIMIT),
            scroll: Scroll::default(),
            columns: 1,
            file: Chosen::default(),
        }
    }

    /// A line of several names gives them all. Says whether nothing is left in the field.
    fn add_typed(&mut self, cx: &mut PageContext) -> bool {
        let typed = tidy(&self.name.text());
        let names = match ClassList::read(typed.clone().into_bytes(), &[]).and_then(|list| list.class()) {
            _ if typed.is_empty() => Vec::new(),
            Ok(class) if class.pupils.len() > 1 => class.names(),
            Err(cause) if typed.chars().count() > NAME_LIMIT => {
                cx.outbox.refuse(cause);
                return false;
            }
            _ => vec![typed],
        };
        let count = cx.profile.teacher().class.pupils.len() + names.len();
        if count > PUPIL_LIMIT {
            cx.outbox.refuse(msg!(class::TOO_MANY_PUPILS, PUPIL_LIMIT));
            return false;
        }
        cx.profile.change_teacher(|file| names.into_iter().for_each(|name| file.class.add(name)));
        self.scroll.reveal(count.saturating_sub(1) / self.columns);
        self.name.set("");
        true
    }
}

impl Page for ClassPage {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let class = &profile.teacher().class.pupils;
        let mut inside =
            form::sheet(ui, Message::labelled(text::CLASS, msg!(text::PUPILS, class.len())), Action::Close);
        let lab = Button::new(Action::Lab, Icon::Player, text::LAB_NAMES).tip(text::LAB_NAMES_TIP);
        let sources = [
            Some(Button::new(Action::File, Icon::File, text::CLASS_LIST).tip(text::CLASS_LIST_TIP)),
            Some(lab).filter(|_| !profile.lab().names.is_empty()),
            Some(Button::new(Action::Paste, Icon::Paste, text::PASTE).tip(text::PASTE_TIP)),
            Some(Button::new(Action::Clear, Icon::Eraser, text::CLEAR).enabled(!class.is_empty())),
        ];
        ui.buttons(inside.cut_top(ROW), sources.into_iter().flatten());
        let mut foot = inside.cut_bottom(ROW);
        let emphasis = if class.is_empty() { Emphasis::Plain } else { Emphasis::Next };
        let done = foot.cut_right(120);
        ui.button(foot.cut_right(ROW + 4), Button::icon(Action::Add, Icon::Plus, text::ADD_NAME_TIP));
        ui.button(done, Button::new(Action::Done, Icon::Tick, text::DONE).emphasis(emphasis));
        form::field(ui, foot, &mut self.name, text::TYPE_NAME);
        self.columns = (inside.w / COLUMN_WIDTH).max(1) as usize;
        let names = legible_names(class.iter().map(|pupil| pupil.name.clone()));
        let lines = (class.len().div_ceil(self.columns), ROW - 6);
        for (line, rect) in self.scroll.rows(ui, inside.pad(0, 4), lines, Action::Scroll) {
            for (index, name) in names.iter().enumerate().skip(line * self.columns).take(self.columns) {
                let mut cell = rect.cell(self.columns, 1, index % self.columns).pad(3, 0);
                ui.picture.label(cell.cut_left(26), &(index + 1).to_string(), Font::Small, SILVER);
                let remove = Button::icon(Action::Remove(index), Icon::Minus, text::REMOVE_TIP);
                ui.button(cell.cut_right(ROW), remove.emphasis(Emphasis::Quiet));
                let font = if Font::Normal.measure(name) <= cell.w { Font::Normal } else { Font::Small };
                form::user_text(ui, cell, name, font, PAPER);
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::File => self.file.ask_for_file(cx, text::CLASS_LIST, &EXTENSIONS),
            Action::Lab => take_lab_names(cx),
            Action::Paste => cx.outbox.run(UiCommand::Paste),
            Action::Clear => cx.profile.change_teacher(|file| file.class = Class::default()),
            Action::Add => _ = self.add_typed(cx),
            Action::Remove(index) if index < cx.profile.teacher().class.pupils.len() => {
                cx.profile.change_teacher(|file| _ = file.class.pupils.remove(index));
            }
            Action::Remove(_) => {}
            Action::Scroll(down) => self.scroll.bar.step(down),
            Action::Done => {
                if self.add_typed(cx) {
                    cx.close();
                }
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if form::is_enter(input) {
            self.act(if self.name.text().trim().is_empty() { Action::Done } else { Action::Add }, cx);
            return true;
        }
        take_pasted(input, cx) || self.name.input(input, cx.outbox) || self.scroll.bar.input(input)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        read_file(path, cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let Some(path) = self.file.take() {
            read_file(&path, cx);
        }
    }

    fn status(&self) -> Message {
        text::CLASS_STATUS.into()
    }
}
