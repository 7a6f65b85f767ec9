//! Getting into the programming course, and storing what is written there.

use super::tabs::Tabs;
use crate::course::{Ladder, built_in, progress_of};
use crate::host::Jobs;
use crate::puzzles::PuzzleKind;
use crate::store::code::CodeChange;
use crate::ui::course::LadderPage;
use crate::ui::outbox::CodePlace;
use crate::ui::page::Shared;

pub fn show(ladder: Ladder, tabs: &mut Tabs, shared: &mut Shared) {
    if let Some(ban) = shared.frame.ban {
        return shared.outbox.refuse(ban.explanation());
    }
    tabs.show(ladder.steps[0].puzzle, shared);
    tabs.pages().close_all(shared);
    // A new player's map may be on its way.
    shared.stack_changes.clear();
    shared.profile.player.open_course(&mut shared.profile.saver);
    shared.open(LadderPage::new(ladder, &shared.profile.player, Jobs::of(&*shared.profile.host)));
}

/// With no puzzle, it is the first whose steps are not all passed.
pub fn show_built_in(puzzle: Option<PuzzleKind>, tabs: &mut Tabs, shared: &mut Shared) {
    let is_finished =
        |kind: &PuzzleKind| progress_of([*kind], |id| shared.profile.player.record(id)).is_complete();
    if let Some(ladder) = puzzle.or(built_in::puzzles().min_by_key(is_finished)).and_then(Ladder::built_in) {
        show(ladder, tabs, shared);
    }
}

pub fn change_code(place: CodePlace, change: CodeChange, shared: &mut Shared) {
    let profile = &mut shared.profile;
    match place {
        CodePlace::Course(key) => profile
            .player
            .open_course(&mut profile.saver)
            .change(|course| course.change(key.as_str(), change)),
        CodePlace::Task(index) => profile.homework.change_code(index, change),
    }
}
