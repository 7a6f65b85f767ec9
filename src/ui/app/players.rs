//! Ending a player's turn: for another player, with or without the guest's games, or to quit.

use super::tabs::Tabs;
use super::{campaign, homework};
use crate::game::records::Player;
use crate::gfx::art::Icon;
use crate::msg;
use crate::profile::load::Load;
use crate::store::PlayerChange;
use crate::store::course_file::CourseFile;
use crate::text::{Message, course, lab, saving, ui};
use crate::ui::outbox::{AppAction, Leaving};
use crate::ui::page::Shared;
use crate::ui::pages::{Players, PlayersChoice, Question};

/// It `is_first_question` at a lab's start.
pub fn show(is_first_question: bool, tabs: &mut Tabs, shared: &mut Shared) {
    shared.profile.player.look_for_data_folder(&mut shared.profile.saver);
    tabs.pages().close_dialogs(shared);
    let page = Players::new(&shared.profile.player, shared.profile.lab.names.clone(), is_first_question);
    shared.ask(page, |choice| match choice {
        PlayersChoice::Play(player) => AppAction::ChoosePlayer(player),
        PlayersChoice::Change(change) => AppAction::ChangePlayer(change),
        PlayersChoice::NoAnswer => AppAction::BeginSitting,
    });
}

/// A guest who has played is first offered to take it all along.
pub fn choose(player: Player, tabs: &Tabs, shared: &mut Shared) {
    let has_code = shared.profile.player.open_course(&mut shared.profile.saver).has_code();
    let guest = &shared.profile.player;
    let has_played =
        has_code || guest.records.has(guest.name()) || tabs.own.iter().any(|tab| tab.view.has_games());
    if player.is_guest() || !guest.name().is_guest() || !has_played {
        return shared.outbox.ask(AppAction::Leave(Leaving::SwitchTo(player)));
    }
    let mut words = msg!(lab::KEEP_QUESTION, player.name());
    if guest.stars() > 0 {
        words = words.then(msg!(lab::STARS_COME_ALONG, guest.stars()));
    }
    let question = Question::new(lab::GUEST_GAMES, words)
        .offering(Leaving::SwitchTo(player.clone()), Icon::Cross, ui::NO)
        .offering(Leaving::SwitchWithGuestGames(player), Icon::Tick, lab::KEEP);
    shared.ask(question, AppAction::Leave);
}

/// Waits for the disk. Returns the question to ask if leaving now would lose work.
pub fn save_everything(tabs: &mut Tabs, shared: &mut Shared) -> Option<Message> {
    tabs.shown_mut().view.suspend(shared);
    let drafts: Vec<_> = tabs.own.iter_mut().filter_map(|tab| tab.view.store_drafts()).collect();
    shared.profile.flush();
    let has_code = shared.profile.player.course.as_ref().is_some_and(|course| course.has_code());
    match drafts.first().copied().or(has_code.then_some(course::LEAVE_CODE)) {
        Some(question) if shared.profile.player.is_ephemeral() => Some(question.into()),
        _ => shared.profile.saver.unsaved().map(|why| Message::from(saving::LEAVE_UNSAVED).then(why)),
    }
}

pub fn ask_to_leave(leaving: Leaving, tabs: &mut Tabs, shared: &mut Shared) {
    let is_quitting = leaving == Leaving::Quit;
    let leave = AppAction::LeaveAnyway(leaving);
    match save_everything(tabs, shared) {
        Some(question) => shared.ask(Question::confirm(question, leave), |action| action),
        None if is_quitting => homework::offer_to_hand_in(leave, shared),
        None => shared.outbox.ask(leave),
    }
}

/// Returns the tabs of the player before. A guest may take a name in order to play the level that is on the
/// screen, so that stays.
fn replace_player(player: Player, tabs: &mut Tabs, shared: &mut Shared) -> Tabs {
    let view = &tabs.shown().view;
    if shared.profile.player.name().is_guest()
        && shared.profile.homework.get().is_none()
        && view.is_level_untried()
    {
        let level = view.level();
        shared.outbox.open(Load::Chosen {
            kind: tabs.showing(),
            text: level.to_text(),
            source: level.source.clone(),
        });
    }
    shared.profile.switch_to(player);
    std::mem::replace(tabs, Tabs::open(shared))
}

pub fn switch_to(player: Player, tabs: &mut Tabs, shared: &mut Shared) {
    replace_player(player, tabs, shared);
    campaign::welcome(tabs, shared);
}

/// The guest gives up the games and stars only once they are stored under the name.
pub fn switch_with_guest_games(player: Player, tabs: &mut Tabs, shared: &mut Shared) {
    let guest = Player::default();
    let mut guests_records = std::mem::take(&mut shared.profile.player.records);
    let mut guests_code = std::mem::take(shared.profile.player.open_course(&mut shared.profile.saver));
    let mut guests_tabs = replace_player(player, tabs, shared);
    if guests_code.has_code() {
        shared
            .profile
            .player
            .open_course(&mut shared.profile.saver)
            .change(|course| course.join(&guests_code));
    }
    for (tab, guests) in tabs.own.iter_mut().zip(&guests_tabs.own) {
        tab.view.take_over_games(&*guests.view, shared);
    }
    for (_, level, record) in guests_records.iter().filter(|(owner, ..)| **owner == guest) {
        shared.profile.player.add_record(level, record);
    }
    tabs.show(guests_tabs.showing(), shared);
    shared.profile.flush();
    if shared.profile.saver.unsaved().is_none() {
        guests_records.change(|records| records.forget(&guest));
        if guests_code.has_code() {
            guests_code.set(CourseFile::default());
        }
        guests_tabs.own.iter_mut().for_each(|tab| tab.view.forget_games());
    }
}

/// Says whether that has made another player the current one.
pub fn change(change: &PlayerChange, tabs: &mut Tabs, shared: &mut Shared) -> bool {
    if let Err(cause) = shared.profile.player.change_players(change, &mut shared.profile.saver) {
        shared.outbox.refuse(cause);
        return false;
    }
    shared.outbox.say(match change {
        PlayerChange::Rename { from, to } => msg!(lab::RENAMED, from.name(), to.name()),
        PlayerChange::Remove(player) => msg!(lab::WAS_REMOVED, player.name()),
        PlayerChange::Restore(player) => msg!(lab::IS_BACK, player.name()),
    });
    let Some(player) = change.outcome_for(shared.profile.player.name()) else { return false };
    switch_to(player, tabs, shared);
    true
}
