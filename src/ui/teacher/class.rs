//! The class: its names from a file, the lab, the clipboard or the keyboard.

use super::class_check;
use super::form::{TeacherAndDisk, change_file};
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::gfx::palette::{NIGHT, PAPER, SILVER};
use crate::gfx::{Font, pt};
use crate::homework::{Class, ClassList};
use crate::msg;
use crate::profile::Teacher;
use crate::store::class::{NAME_LIMIT, PUPIL_LIMIT};
use crate::store::tidy;
use crate::text::{Message, class, teacher, ui};
use crate::ui::Input;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::reading::Lent;
use std::path::Path;

const COLUMN_WIDTH: i32 = 200;
/// More than a button has room for.
const NAMES_SUMMED_UP: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    File,
    Lab,
    Clear,
    Add,
    Remove(usize),
    Done,
}

/// It changes the class that the profile remembers, which every form uses.
pub struct ClassPage {
    name: TextField,
    /// The class as it was last seen, and how its names are written.
    class: Class,
    labels: Vec<String>,
    /// The one that was typed last.
    newest: Option<usize>,
}

/// For a list that the teacher has checked.
pub fn replace<P: Page<Reads = TeacherAndDisk>>(_: &mut P, class: Class, cx: &mut Context<P>) {
    cx.outbox.say(msg!(teacher::CLASS_READ, class.pupils.len()));
    change_file(cx.reads.0, cx.outbox, |file| file.class = class);
}

/// Shows the count and the first names, and is to open the page.
pub fn button<A: PartialEq + 'static>(action: A, teacher: &Teacher) -> Button<A> {
    let pupils = &teacher.file.class.pupils;
    let names = pupils.iter().take(NAMES_SUMMED_UP).map(|pupil| &*pupil.name).collect::<Vec<_>>().join(", ");
    let button = match pupils.len() {
        0 => Button::new(action, Icon::Player, teacher::CHOOSE_CLASS).emphasis(Emphasis::Next),
        count => Button::new(action, Icon::Player, Message::labelled(msg!(teacher::PUPILS, count), names)),
    };
    button.showing_start().tip(teacher::CLASS_TIP)
}

impl ClassPage {
    pub fn new() -> ClassPage {
        ClassPage {
            name: TextField::new(50 * NAME_LIMIT),
            class: Class::default(),
            labels: Vec::new(),
            newest: None,
        }
    }

    /// A line of several names gives them all.
    fn add_typed(&mut self, cx: &mut Context<Self>) -> Result<(), Message> {
        let typed = tidy(&self.name.text());
        let names = match ClassList::read(typed.clone().into_bytes(), &[]).and_then(|list| list.class()) {
            _ if typed.is_empty() => return Ok(()),
            Ok(class) if class.pupils.len() > 1 => class.names(),
            Err(cause) if typed.chars().count() > NAME_LIMIT => return Err(cause),
            _ => vec![typed],
        };
        let count = self.class.pupils.len() + names.len();
        if count > PUPIL_LIMIT {
            return Err(msg!(class::TOO_MANY_PUPILS, PUPIL_LIMIT));
        }
        change_file(cx.reads.0, cx.outbox, |file| names.into_iter().for_each(|name| file.class.add(name)));
        self.newest = Some(count - 1);
        self.name.set("");
        Ok(())
    }
}

impl Page for ClassPage {
    type Action = Action;
    type Choice = ();
    type Reads = TeacherAndDisk;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, (teacher, _): Lent<'a, Self::Reads>, _: &FrameInfo) -> View<'a, Action> {
        let labels = &self.labels;
        let lab = Button::new(Action::Lab, Icon::Player, teacher::LAB_NAMES).tip(teacher::LAB_NAMES_TIP);
        let sources = [
            Some(Button::new(Action::File, Icon::File, teacher::CLASS_LIST).tip(teacher::CLASS_LIST_TIP)),
            (!teacher.labs_class.pupils.is_empty()).then_some(lab),
            Some(Button::command(UiCommand::Paste, Icon::Paste, teacher::PASTE).tip(teacher::PASTE_TIP)),
            Some(Button::new(Action::Clear, Icon::Eraser, teacher::CLEAR).enabled(!labels.is_empty())),
        ];
        let names = grid(labels.len(), pt(COLUMN_WIDTH, 0), self.newest, |index| {
            row![
                padded(3, 0, label(Message::text(index + 1), Font::Small, SILVER)).width(32),
                label(Message::text(&*labels[index]), Font::Normal, PAPER).width(0).wide(),
                Button::icon(Action::Remove(index), Icon::Minus, teacher::REMOVE_TIP).quiet(),
            ]
        });
        let entry = row![
            self.name.view(teacher::TYPE_NAME),
            Button::icon(Action::Add, Icon::Plus, teacher::ADD_NAME_TIP),
            Button::new(Action::Done, Icon::Tick, ui::DONE).next_if(!labels.is_empty()),
        ];
        let contents =
            column![4 => toolbar(sources.into_iter().flatten()), well(NIGHT, pt(1, 1), scroll(names)), entry];
        sheet(Message::labelled(teacher::CLASS, msg!(teacher::PUPILS, labels.len())), contents, [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let teacher = cx.reads.0;
        match action {
            Action::File => class_check::ask_for_file(replace, cx),
            Action::Lab => change_file(teacher, cx.outbox, |file| file.class = teacher.labs_class.clone()),
            Action::Clear => change_file(teacher, cx.outbox, |file| file.class = Class::default()),
            Action::Remove(index) => {
                change_file(teacher, cx.outbox, |file| _ = file.class.pupils.remove(index))
            }
            Action::Add | Action::Done => match self.add_typed(cx) {
                Ok(()) if action == Action::Done => cx.close(),
                Ok(()) => {}
                Err(cause) => cx.outbox.refuse(cause),
            },
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        class_check::take_pasted(input, replace, cx) || self.name.input(input, cx.outbox)
    }

    fn default_action(&self) -> Option<Action> {
        Some(if self.name.text().trim().is_empty() { Action::Done } else { Action::Add })
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        class_check::read_file(path, replace, cx);
        true
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if self.class != cx.reads.0.file.class {
            self.class = cx.reads.0.file.class.clone();
            self.labels = legible_names(self.class.names().into_iter());
        }
    }

    fn status(&self) -> Message {
        teacher::CLASS_STATUS.into()
    }
}
