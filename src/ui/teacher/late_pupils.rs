//! Adding pupils to a homework that has been handed out.

use super::class_check::{self, EXTENSIONS, OnChecked};
use super::form;
use super::hand_out::HandOut;
use super::paths::Chosen;
use super::waiting::wait_for;
use crate::gfx::art::Icon;
use crate::gfx::palette::PAPER;
use crate::homework::{AddPupils, Assigned, Class, Places, late_pupils};
use crate::host::Platform;
use crate::msg;
use crate::store::class::NAME_LIMIT;
use crate::store::key::Key;
use crate::store::table::first_few;
use crate::store::{Profile, files, tidy};
use crate::text::{Message, gradebook, teacher as text};
use crate::ui::Input;
use crate::ui::page::{Page, PageContext};
use crate::ui::pages::Confirm;
use crate::ui::widgets::{Button, ROW, TextField, Ui};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

const NAMES_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Add,
    File,
}

pub struct LatePupils {
    name: TextField,
    file: Chosen,
    offer: OnChecked,
}

impl LatePupils {
    /// Their files go where the others' went, if that is known, and otherwise beside the key.
    pub fn new(key: Arc<Key>, key_path: PathBuf, cx: &PageContext) -> LatePupils {
        let name = key_path.file_stem().unwrap_or_default();
        let handed_out = cx.profile.teacher().hand_out.as_ref().map(|place| place.join(name));
        let folder = match cx.host.platform() {
            Platform::Browser => cx.host.folders().working.join(name),
            Platform::Desktop => handed_out
                .filter(|folder| cx.host.storage().is_folder(folder))
                .unwrap_or(key_path.with_extension("")),
        };
        let places = Places { key: key_path, folder, is_one_file: false };
        let offer = Rc::new(move |class, cx: &mut PageContext| offer(class, &key, places.clone(), cx));
        LatePupils { name: TextField::new(NAME_LIMIT), file: Chosen::default(), offer }
    }
}

/// It may be another class's list, so the teacher first reads who would be added.
fn offer(class: Class, key: &Key, places: Places, cx: &mut PageContext) {
    let late = late_pupils(&class, &mut key.clone());
    if late.is_empty() {
        return cx.outbox.refuse(gradebook::NOBODY_TO_ADD);
    }
    let names = first_few(late.iter().map(|pupil| &pupil.name), late.len(), NAMES_SHOWN);
    cx.push(Confirm::new(msg!(text::ADD_THEM, names), move |cx| {
        let job = AddPupils { class, places: places.clone() };
        wait_for(cx, text::ADD_PUPILS, job, |added, cx| match added {
            Some(added) => show_added(added, places, cx),
            None => cx.outbox.refuse(gradebook::NOBODY_TO_ADD),
        });
    }));
}

fn show_added(added: Assigned, mut places: Places, cx: &mut PageContext) {
    if cx.host.platform() == Platform::Browser {
        // The key that was changed is only the page's copy.
        places.key = cx.host.folders().working.join(files::name_of(&places.key));
        cx.write(&places.key, added.key.to_text().as_bytes());
    }
    cx.close();
    let page = HandOut::new(added, places, None, cx);
    cx.push(page);
}

impl Page for LatePupils {
    type Action = Action;

    const GIVES_HELP: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let mut inside = ui.dialog((480, 5 * ROW), text::ADD_PUPILS, Action::Close);
        let buttons = [
            Button::new(Action::File, Icon::File, text::CLASS_LIST).tip(text::CLASS_LIST_TIP),
            Button::new(Action::Add, Icon::Plus, text::ADD_PUPILS),
        ];
        ui.buttons(inside.cut_bottom(ROW), buttons);
        form::field(ui, inside.cut_bottom(ROW + 8).pad(0, 4), &mut self.name, text::TYPE_NAME);
        ui.paragraph(inside, text::ABOUT_LATE_PUPILS, PAPER);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        let typed = tidy(&self.name.text());
        match action {
            Action::Close => cx.close(),
            Action::Add if !typed.is_empty() => (self.offer)(Class::of_names([typed]), cx),
            Action::Add | Action::File => self.file.ask_for_file(cx, text::CLASS_LIST, &EXTENSIONS),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if form::is_enter(input) {
            self.act(Action::Add, cx);
            return true;
        }
        class_check::take_pasted(input, self.offer.clone(), cx) || self.name.input(input, cx.outbox)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        class_check::read_file(path, self.offer.clone(), cx);
        true
    }

    fn update(&mut self, cx: &mut PageContext) {
        if let Some(path) = self.file.take() {
            class_check::read_file(&path, self.offer.clone(), cx);
        }
    }

    fn status(&self) -> Message {
        text::LATE_STATUS.into()
    }
}
