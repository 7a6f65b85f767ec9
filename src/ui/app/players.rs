//! Who plays: the question at the start, the guest's games, and renaming and removing.

use super::App;
use super::state::Question;
use super::tabs::Tab;
use crate::game::records::Player;
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::store::PlayerChange;
use crate::store::load::Loaded;

use crate::text::lab as text;
use crate::ui::outbox::{AppAction, Leaving};
use crate::ui::pages::{KeepGuestGames, Players};
use std::any::Any;
use std::rc::Rc;

impl App {
    pub(super) fn ask_who_plays(&mut self) {
        if self.shared.profile.asks_for_name() {
            let (question, mut cx) = (Question::default(), self.shared.context());
            cx.push(Players::new(cx.profile, Some(question.page.clone())));
            self.question = Some(question);
        }
    }

    pub(super) fn show_players(&mut self) {
        self.shared.profile.look_for_data_folder();
        let asking = self.question.as_ref().map(|question| question.page.clone());
        let (tab, mut cx) = self.tab_mut();
        tab.close_dialogs();
        cx.push(Players::new(cx.profile, asking));
    }

    /// Homework says whose it is, so it answers the question itself. Any other file waits.
    pub(super) fn open_after_question(&mut self, loaded: Loaded) {
        if let Loaded::Homework(_, work) = &loaded {
            let owner = self.shared.profile.lab().listed(&work.pupil).cloned();
            self.shared.outbox.ask(AppAction::ChoosePlayer(owner.unwrap_or_default()));
        }
        if let Some(question) = &mut self.question {
            question.loaded = Some(loaded);
        }
    }

    /// Once the page has gone, for whatever reason, the start goes on. Says whether it did so now.
    pub(super) fn finish_question(&mut self) -> bool {
        let Some(question) = self.question.take_if(|question| Rc::strong_count(&question.page) == 1) else {
            return false;
        };
        if !matches!(question.loaded, Some(Loaded::Homework(..) | Loaded::ClassHomework(..))) {
            self.resume_homework();
        }
        if let Some(kind) = question.puzzle {
            self.show(kind);
        }
        if let Some(loaded) = question.loaded {
            self.open(loaded);
        }
        if let Some(program) = question.program {
            self.offer_program(program, question.puzzle);
        }
        true
    }

    /// For each puzzle, what the guest has played in this sitting or has on the screen. What lies
    /// under the question at the start is an earlier guest's.
    fn guest_games(&self) -> Vec<Option<Box<dyn Any>>> {
        let is_guest = self.shared.profile.player().is_guest() && self.question.is_none();
        let games = |(kind, tab): (PuzzleKind, &Tab)| {
            is_guest.then(|| tab.view.games_of_sitting(kind == self.showing)).flatten()
        };
        PuzzleKind::ALL.into_iter().zip(&self.tabs).map(games).collect()
    }

    pub(super) fn choose_player(&mut self, player: Player) {
        if !player.is_guest() && self.guest_games().iter().any(Option::is_some) {
            let stars = self.shared.profile.stars_of_sitting();
            self.shared.context().push(KeepGuestGames::new(player, stars));
        } else {
            self.shared.outbox.ask(AppAction::Leave(Leaving::SwitchTo(player)));
        }
    }

    pub(super) fn switch_to(&mut self, player: Player) {
        self.shared.profile.switch_to(player);
        (self.showing, self.loading) = (self.shared.profile.last_shown(), None);
        self.tabs = Tab::open_all(&mut self.shared.context());
        self.task = None;
        self.welcome();
        self.resume_homework();
    }

    pub(super) fn switch_with_guest_games(&mut self, player: Player) {
        let (games, records, shown) =
            (self.guest_games(), self.shared.profile.records_of_sitting(), self.showing);
        self.switch_to(player);
        // The map of a new player would hide the game that was kept.
        self.shared.stack_changes.clear();
        for (tab, games) in self.tabs.iter_mut().zip(games) {
            if let Some(games) = games {
                tab.view.add_games(games, &mut self.shared.context());
            }
        }
        records.iter().for_each(|(_, level, record)| self.shared.profile.add_record(level, record));
        self.show(shown);
    }

    /// The games of whoever is playing are saved first, if the change concerns them.
    pub(super) fn ask_for_change(&mut self, change: PlayerChange) {
        match change.outcome_for(self.shared.profile.player()) {
            Some(_) => self.shared.outbox.ask(AppAction::Leave(Leaving::Change(change))),
            None => self.change_player(change),
        }
    }

    pub(super) fn change_player(&mut self, change: PlayerChange) {
        match self.shared.profile.change_player(&change) {
            Ok(()) => {
                if let Some(player) = change.outcome_for(self.shared.profile.player()) {
                    self.switch_to(player);
                }
                self.shared.outbox.say(match &change {
                    PlayerChange::Rename { from, to } => msg!(text::RENAMED, from.name(), to.name()),
                    PlayerChange::Remove(player) => msg!(text::WAS_REMOVED, player.name()),
                    PlayerChange::Restore(player) => msg!(text::IS_BACK, player.name()),
                });
            }
            Err(cause) => self.shared.outbox.refuse(cause),
        }
        self.show_players();
    }
}
