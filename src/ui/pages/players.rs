//! Choosing who plays, and renaming and removing players.

use super::name_search::{begins_words_of, name_grid};
use super::{Prompt, Question};
use crate::game::records::Player;
use crate::gfx::art::Icon;
use crate::gfx::font::legible_names;
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::store::{PlayerChange, PlayerList, plain_words};
use crate::text::{Lang, Languages, Message, lab, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use crate::ui::{Input, Key};

/// What choosing a name does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Play,
    Rename,
    Remove,
    Restore,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Enter,
    Guest,
    /// By its place among the names that are shown.
    Choose(usize),
    Toggle(Mode),
}

pub enum PlayersChoice {
    Play(Player),
    Change(PlayerChange),
    NoAnswer,
}

pub struct Players {
    list: PlayerList,
    playing: Player,
    /// The lab's names, which only its file can change.
    listed: Vec<Player>,
    is_first_question: bool,
    mode: Mode,
    typed: TextField,
    /// The names that suit the mode and what is typed, and how each is written.
    shown: Vec<Player>,
    labels: Vec<String>,
}

/// The player with the typed name, in whatever case.
fn same_name<'a>(players: impl Iterator<Item = &'a Player>, typed: &Player) -> Option<&'a Player> {
    let name = typed.name().to_lowercase();
    players.filter(|known| known.name().to_lowercase() == name).min_by_key(|known| *known != typed)
}

/// Whether it is what the guest is called, in the player's language or another.
fn is_guests_name(player: &Player, lang: Lang) -> bool {
    let is_same = |lang| ui::GUEST.get(lang).to_lowercase() == player.name().to_lowercase();
    is_same(lang) || Languages::built_in().iter().any(is_same)
}

impl Players {
    pub fn new(player: &CurrentPlayer, listed: Vec<Player>, is_first_question: bool) -> Players {
        let mut list = player.everybody();
        for players in [&mut list.present, &mut list.removed] {
            players.sort_by_cached_key(|player| plain_words(player.name()));
        }
        let mut page = Players {
            list,
            playing: player.name().clone(),
            listed,
            is_first_question,
            mode: Mode::Play,
            typed: TextField::new(Player::NAME_LIMIT),
            shown: Vec::new(),
            labels: Vec::new(),
        };
        page.filter();
        page
    }

    fn filter(&mut self) {
        let all = if self.mode == Mode::Restore { &self.list.removed } else { &self.list.present };
        let typed = self.typed.text();
        let suits = |player: &&Player| {
            (self.mode == Mode::Play || !self.listed.contains(player))
                && begins_words_of(&typed, player.name())
        };
        self.shown = all.iter().filter(suits).cloned().collect();
        self.labels = legible_names(self.shown.iter().map(|player| player.name().to_owned()));
    }

    /// Whom Enter chooses. Without a lab's list, a part of a name is somebody's new name.
    fn meant(&self) -> Option<&Player> {
        let typed = Player::named(&self.typed.text());
        let removed = if self.mode == Mode::Play { &self.list.removed[..] } else { &[] };
        let completes = (self.mode != Mode::Play || !self.listed.is_empty()) && !typed.is_guest();
        match &self.shown[..] {
            [only] if completes => same_name([only].into_iter().chain(removed), &typed).or(Some(only)),
            shown => same_name(shown.iter().chain(removed), &typed),
        }
    }

    fn confirm(words: Message, choice: PlayersChoice, cx: &mut Context<Self>) {
        let question = Question::confirm(words, choice);
        cx.ask(question.unhurried(cx.frame.now), |_, choice, cx| cx.finish(choice));
    }

    fn choose(&self, player: Player, cx: &mut Context<Self>) {
        match self.mode {
            Mode::Play => cx.finish(PlayersChoice::Play(player)),
            Mode::Rename => {
                let prompt = Prompt::new(lab::RENAME, lab::RENAME_STATUS, player.name(), Player::NAME_LIMIT);
                cx.ask(prompt, |page, name, cx| page.rename(player, Player::named(&name), cx));
            }
            Mode::Remove => {
                let words = msg!(lab::REMOVE_QUESTION, player.name());
                Players::confirm(words, PlayersChoice::Change(PlayerChange::Remove(player)), cx);
            }
            Mode::Restore => cx.finish(PlayersChoice::Change(PlayerChange::Restore(player))),
        }
    }

    fn rename(&self, from: Player, typed: Player, cx: &mut Context<Self>) {
        let others = self.list.present.iter().chain(&self.list.removed).filter(|other| **other != from);
        match same_name(others, &typed).cloned() {
            _ if typed == from => {}
            _ if typed.is_guest() || is_guests_name(&typed, cx.frame.lang) => {
                cx.outbox.refuse(lab::NO_OWN_NAME)
            }
            None => cx.finish(PlayersChoice::Change(PlayerChange::Rename { from, to: typed })),
            Some(to) => {
                let words = msg!(lab::JOIN_QUESTION, from.name(), to.name());
                Players::confirm(words, PlayersChoice::Change(PlayerChange::Rename { from, to }), cx);
            }
        }
    }

    fn enter(&self, cx: &mut Context<Self>) {
        let typed = Player::named(&self.typed.text());
        match self.meant() {
            Some(player) => self.choose(player.clone(), cx),
            None if typed.is_guest() || self.mode != Mode::Play => cx.outbox.refuse(self.status()),
            None if is_guests_name(&typed, cx.frame.lang) => self.choose(Player::default(), cx),
            None if self.listed.is_empty() => self.choose(typed, cx),
            None if !self.shown.is_empty() => cx.outbox.refuse(lab::SEVERAL_NAMES),
            None => {
                let question = Question::confirm(msg!(lab::NEW_NAME_QUESTION, typed.name()), typed);
                cx.ask(question, |page, player, cx| page.choose(player, cx));
            }
        }
    }

    fn tools(&self) -> [Button<Action>; 4] {
        let has_own = self.list.present.len() > self.listed.len();
        let tool = |mode, icon, label, tip| {
            Button::new(Action::Toggle(mode), icon, label).quiet().on(self.mode == mode).tip(tip)
        };
        let guest = Button::new(Action::Guest, Icon::Player, ui::GUEST).tip(lab::GUEST_TIP);
        [
            guest.on(self.playing.is_guest() && !self.is_first_question),
            tool(Mode::Rename, Icon::Pencil, lab::RENAME, lab::CHOOSE_TO_RENAME).enabled(has_own),
            tool(Mode::Remove, Icon::Eraser, lab::REMOVE, lab::CHOOSE_TO_REMOVE).enabled(has_own),
            tool(Mode::Restore, Icon::Undo, lab::RESTORE, lab::CHOOSE_TO_RESTORE)
                .enabled(!self.list.removed.is_empty()),
        ]
    }
}

impl Page for Players {
    type Action = Action;
    type Choice = PlayersChoice;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), frame: &FrameInfo) -> View<'a, Action> {
        let meant = self.meant().cloned();
        let tools = self.tools();
        let status = self.status();
        let Players { ref shown, ref labels, ref playing, ref list, mode, .. } = *self;
        let all = list.present.len().max(list.removed.len());
        let names = name_grid(shown.len(), all, frame.layout.target, move |index| {
            let player = &shown[index];
            let name = shown[index].name();
            let is_meant = meant.as_ref() == Some(player);
            let tip = if mode == Mode::Play {
                msg!(ui::PLAY_AS, name)
            } else {
                Message::labelled(name, status.clone())
            };
            let button = Button::text(Action::Choose(index), Message::text(&*labels[index]));
            button.next_if(is_meant).on(player == playing && !is_meant).tip(tip)
        });
        let play = (mode == Mode::Play).then(|| Button::new(Action::Enter, Icon::Play, ui::ADD_PLAYER));
        let title = if self.is_first_question { lab::WHO_IS_PLAYING } else { ui::PLAYERS };
        dialog(
            title,
            608,
            column![6 => row![self.typed.view(ui::YOUR_NAME), play], names, toolbar(tools)],
            [],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Enter => self.enter(cx),
            Action::Guest => cx.finish(PlayersChoice::Play(Player::default())),
            Action::Choose(index) => self.choose(self.shown[index].clone(), cx),
            Action::Toggle(mode) => {
                self.mode = if self.mode == mode { Mode::Play } else { mode };
                self.typed.set("");
                self.filter();
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        if input.key() == Some(Key::Escape) && self.mode != Mode::Play {
            self.act(Action::Toggle(self.mode), cx);
            return true;
        }
        let is_taken = self.typed.input(input, cx.outbox);
        if is_taken {
            self.filter();
        }
        is_taken
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Enter)
    }

    fn default_choice(&self) -> Option<PlayersChoice> {
        Some(PlayersChoice::NoAnswer)
    }

    fn status(&self) -> Message {
        Message::from(match self.mode {
            Mode::Play => ui::PLAYERS_STATUS,
            Mode::Rename => lab::CHOOSE_TO_RENAME,
            Mode::Remove => lab::CHOOSE_TO_REMOVE,
            Mode::Restore => lab::CHOOSE_TO_RESTORE,
        })
    }
}
