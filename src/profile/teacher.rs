//! What the teacher's pages know, whoever plays.

use super::player::CurrentPlayer;
use crate::store::AutoSaved;
use crate::store::class::Class;
use crate::store::lab::Lab;
use crate::store::teacher_file::{RecentHomework, TeacherFile};
use std::path::PathBuf;

pub struct Teacher {
    pub file: AutoSaved<TeacherFile>,
    /// The lab's names, which may be none.
    pub labs_class: Class,
    pub hand_in_folder: Option<PathBuf>,
    /// Whether the computer has a lab's file, so that pupils probably use this account too.
    is_in_lab: bool,
}

impl Teacher {
    pub(super) fn new(file: AutoSaved<TeacherFile>, lab: &Lab) -> Teacher {
        Teacher {
            file,
            labs_class: Class::of_names(lab.names.iter().map(|player| player.name())),
            hand_in_folder: lab.hand_in_folder.clone(),
            is_in_lab: !lab.files.is_empty(),
        }
    }

    /// Puts homework on the teacher's page, unless pupils share the account and it is not there already.
    pub fn remember_unless_shared(&mut self, homework: RecentHomework, player: &CurrentPlayer) {
        let has_several_players =
            || player.everybody().present.iter().filter(|name| !name.is_guest()).count() > 1;
        if self.file.homework_of(&homework.key).is_some() || !self.is_in_lab && !has_several_players() {
            self.file.change(|file| file.remember(homework));
        }
    }
}
