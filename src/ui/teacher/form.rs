//! The parts that the teacher's forms share.

use crate::gfx::art::Icon;
use crate::profile::Teacher;
use crate::puzzles::{Difficulty, PuzzleKind};
use crate::store::files;
use crate::store::teacher_file::TeacherFile;
use crate::text::{Message, teacher};
use crate::ui::kit::*;
use crate::ui::outbox::{AppAction, Outbox};
use crate::ui::page::{Context, Page};
use crate::ui::pages::Question;
use crate::ui::reading::Disk;
use std::path::{Path, PathBuf};

pub const TITLE_LIMIT: usize = 60;
/// The second, as in the commands.
pub const USUAL_DIFFICULTY: Difficulty = Difficulty::ALL[1];

/// What most of these pages read.
pub type TeacherAndDisk = (Teacher, Disk<'static>);

pub fn change_file(teacher: &Teacher, outbox: &mut Outbox, change: impl FnOnce(&mut TeacherFile)) {
    let mut file = teacher.file.clone();
    change(&mut file);
    outbox.ask(AppAction::SetTeacherFile(file));
}

/// Closes a form, after a question if that would lose what has been filled in.
pub fn leave<P: Page>(is_filled: bool, cx: &mut Context<P>) {
    if is_filled {
        cx.ask(Question::confirm(teacher::LEAVE_FORM, ()), |_, (), cx| cx.close())
    } else {
        cx.close()
    }
}

/// A button that shows the end of a path, or asks for one.
pub fn folder_button<A: PartialEq + 'static>(action: A, folder: Option<&Path>) -> Button<A> {
    let shown = folder.map_or(teacher::CHOOSE_FOLDER.into(), |path| Message::text(&*path.to_string_lossy()));
    Button::new(action, Icon::Folder, shown).showing_end()
}

/// A button that names the chosen files, and takes them away.
pub fn files_button<A: PartialEq + 'static>(action: A, paths: &[PathBuf]) -> Button<A> {
    let names = paths.iter().map(|path| files::name_of(path)).collect::<Vec<_>>().join(", ");
    Button::new(action, Icon::Eraser, Message::text(names)).showing_start()
}

pub fn puzzle_buttons<'a, A: PartialEq + 'static>(
    action: fn(PuzzleKind) -> A,
    on: PuzzleKind,
) -> View<'a, A> {
    buttons(PuzzleKind::ALL.map(|kind| Button::text(action(kind), kind.name()).on(on == kind)))
}

pub fn number_button<A: PartialEq + 'static>(action: A, number: u8, on: u8) -> Button<A> {
    Button::text(action, Message::text(u32::from(number))).on(number == on)
}

pub fn difficulty_buttons<A: PartialEq + 'static>(
    action: impl Fn(Difficulty) -> A,
    on: Difficulty,
) -> [Button<A>; 5] {
    Difficulty::ALL
        .map(|each| number_button(action(each), each.number(), on.number()).tip(teacher::DIFFICULTY_TIP))
}
