//! Getting about among the levels: the map, the level chooser, the next level and a chapter's ending.

use super::tabs::Tabs;
use crate::game::campaign::{self, CampaignChapter, Progress};
use crate::profile::Catalogue;
use crate::puzzles::PuzzleKind;
use crate::ui::outbox::Sound;
use crate::ui::page::Shared;
use crate::ui::pages::{Ending, HomeMap, Levels, LevelsStart, SolvedPictures};

fn catalogue(kind: PuzzleKind, tabs: &Tabs, shared: &Shared) -> Catalogue {
    Catalogue::new(kind, shared.profile.packs.latest().cloned(), tabs.own[kind as usize].view.played_levels())
}

fn solved_pictures(tabs: &Tabs, shared: &Shared) -> SolvedPictures {
    let mut solved = SolvedPictures::new(shared.frame.ban.is_some());
    tabs.own.iter().for_each(|tab| tab.view.add_solutions(&mut solved));
    solved
}

pub fn show_map(tabs: &mut Tabs, shared: &mut Shared) {
    let figures = tabs.own.iter().map(|tab| tab.view.icon()).collect();
    let map = HomeMap::new(figures, tabs.showing(), tabs.shown().view.level().id);
    tabs.pages().close_dialogs_and_map(shared);
    shared.open(map);
}

/// Somebody who has never played begins at the map, which also leads back to the course.
pub fn welcome(tabs: &mut Tabs, shared: &mut Shared) {
    if tabs.own.iter().all(|tab| tab.view.is_first_visit()) {
        show_map(tabs, shared);
    }
}

pub fn show_levels(kind: PuzzleKind, start: LevelsStart, tabs: &Tabs, shared: &mut Shared) {
    let player = &shared.profile.player;
    let storage = shared.profile.host.storage();
    let levels =
        Levels::new(catalogue(kind, tabs, shared), solved_pictures(tabs, shared), start, player, storage);
    shared.open(levels);
}

/// Opens the chooser at a chapter, or else at the puzzle's current level.
pub fn choose_level(kind: PuzzleKind, chapter: Option<usize>, tabs: &Tabs, shared: &mut Shared) {
    shared.profile.packs.read_again(&*shared.profile.host);
    let start =
        chapter.map_or(LevelsStart::Level(tabs.own[kind as usize].view.level()), LevelsStart::Chapter);
    show_levels(kind, start, tabs, shared);
}

/// The chapter that the level on the screen ends: by being its last, or the last to be solved.
fn ended_chapter(tabs: &Tabs, shared: &Shared) -> Option<&'static CampaignChapter> {
    let view = &tabs.shown().view;
    // A copy in a pack is followed by that pack's next level.
    if view.level().source.is_some() {
        return None;
    }
    let (chapter, place) = campaign::locate(tabs.showing(), view.level().id)?;
    let is_last = place + 1 == chapter.levels.len() || view.is_fresh_win();
    (is_last && Progress::of([chapter], |id| shared.profile.player.record(id)).is_complete())
        .then_some(chapter)
}

pub fn next_level(tabs: &Tabs, shared: &mut Shared) {
    let view = &tabs.shown().view;
    if let Some(chapter) = ended_chapter(tabs, shared) {
        shared.outbox.sound(Sound::Win);
        return shared.open(Ending::new(
            chapter,
            view.icon(),
            &solved_pictures(tabs, shared),
            shared.frame.now,
        ));
    }
    let player = &shared.profile.player;
    let storage = shared.profile.host.storage();
    match catalogue(tabs.showing(), tabs, shared).next(view.level(), player, storage) {
        Some(next) => shared.outbox.open(next),
        None => choose_level(tabs.showing(), None, tabs, shared),
    }
}
