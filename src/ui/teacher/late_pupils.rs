//! Adding pupils to a homework that has been handed out.

use super::class_check;
use super::form::TeacherAndDisk;
use super::waiting::Waiting;
use crate::gfx::art::Icon;
use crate::homework::key::{self, HomeworkKey};
use crate::homework::{AddPupils, Assigned, Class, Places, late_pupils};
use crate::host::Platform;
use crate::msg;
use crate::store::class::NAME_LIMIT;
use crate::store::table::first_few;
use crate::store::tidy;
use crate::text::{Message, gradebook, teacher};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use crate::ui::pages::{FileRequest, Question};
use crate::ui::reading::Lent;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const NAMES_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Add,
    File,
}

pub struct LatePupils {
    name: TextField,
    key: Arc<HomeworkKey>,
    places: Places,
}

impl LatePupils {
    /// Their files go where the others' went, if that is known, and otherwise beside the key.
    pub fn new(
        key: Arc<HomeworkKey>,
        key_path: PathBuf,
        (teacher, disk): Lent<TeacherAndDisk>,
        platform: Platform,
    ) -> LatePupils {
        let name = key_path.file_stem().unwrap_or_default();
        let handed_out = teacher.file.hand_out.as_ref().map(|place| place.join(name));
        let folder = match platform {
            Platform::Browser => disk.folders.working.join(name),
            Platform::Desktop => handed_out
                .filter(|folder| disk.storage.is_folder(folder))
                .unwrap_or(key_path.with_extension("")),
        };
        LatePupils {
            name: TextField::new(NAME_LIMIT),
            key,
            places: Places { key: key_path, folder, is_one_file: false },
        }
    }

    /// It may be another class's list, so the teacher first reads who would be added.
    fn offer(&mut self, class: Class, cx: &mut Context<Self>) {
        let late = late_pupils(&class, &mut HomeworkKey::clone(&self.key));
        if late.is_empty() {
            return cx.outbox.refuse(gradebook::NOBODY_TO_ADD);
        }
        let names = first_few(late.iter().map(|pupil| &pupil.name), late.len(), NAMES_SHOWN);
        cx.ask(Question::confirm(msg!(teacher::ADD_THEM, names), class), |page, class, cx| {
            let job = AddPupils { class, places: page.places.clone() };
            cx.ask(Waiting::start(teacher::ADD_PUPILS, job, cx.jobs), LatePupils::finish);
        });
    }

    fn finish(&mut self, added: Option<Assigned>, cx: &mut Context<Self>) {
        let Some(added) = added else { return cx.outbox.refuse(gradebook::NOBODY_TO_ADD) };
        if cx.frame.platform == Platform::Desktop {
            return cx.finish((added, self.places.clone()));
        }
        // The key that was changed is only the page's copy.
        let stem = self.places.key.file_stem().unwrap_or_default().to_string_lossy();
        let text = added.key.to_text();
        let request =
            FileRequest::save(&stem, &[key::EXTENSION]).writing(move |_| Ok(text.clone().into_bytes()));
        cx.ask(request, |page, key, cx| {
            cx.finish((added, Places { key, ..page.places.clone() }));
        });
    }
}

impl Page for LatePupils {
    type Action = Action;
    type Choice = (Assigned, Places);
    type Reads = ();

    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, Action> {
        let ways = [
            Button::new(Action::File, Icon::File, teacher::CLASS_LIST).tip(teacher::CLASS_LIST_TIP),
            Button::new(Action::Add, Icon::Plus, teacher::ADD_PUPILS),
        ];
        dialog(
            teacher::ADD_PUPILS,
            480,
            column![8 => paragraph(teacher::ABOUT_LATE_PUPILS), self.name.view(teacher::TYPE_NAME)],
            ways,
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let typed = tidy(&self.name.text());
        match action {
            Action::Add if !typed.is_empty() => self.offer(Class::of_names([typed]), cx),
            Action::Add | Action::File => class_check::ask_for_file(LatePupils::offer, cx),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        class_check::take_pasted(input, LatePupils::offer, cx) || self.name.input(input, cx.outbox)
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Add)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        class_check::read_file(path, LatePupils::offer, cx);
        true
    }

    fn status(&self) -> Message {
        teacher::LATE_STATUS.into()
    }
}
