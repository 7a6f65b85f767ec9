//! What each command does to a game.

use super::coach_page::CoachPage;
use super::game::LiveGame;
use super::{PuzzleScreen, export};
use crate::game::{CheckedLevel, Reopening};
use crate::puzzles::PuzzleState;
use crate::text::ui;
use crate::ui::algorithm_view::AlgorithmPage;
use crate::ui::command::{GameCommand, HelpKind};
use crate::ui::outbox::AppAction;
use crate::ui::page::Shared;
use crate::ui::pages::NewGame;

pub(super) fn execute<S: PuzzleScreen>(command: GameCommand, game: &mut LiveGame<S>, shared: &mut Shared) {
    let shows_board = matches!(command, GameCommand::Replay | GameCommand::Save | GameCommand::Picture(_));
    if let (true, Some(ban)) = (shows_board && game.is_covered(&shared.frame), shared.frame.ban) {
        return shared.outbox.refuse(ban.explanation());
    }
    let was_autoplaying = game.session.is_autoplaying();
    let was_thinking = game.session.is_thinking_hard();
    match command {
        GameCommand::OfferHelp(Some(kind)) if game.history().game().is_helped => {
            return execute(GameCommand::Help(kind), game, shared);
        }
        GameCommand::Undo if game.screen.abort() => return,
        GameCommand::Help(HelpKind::Hint)
            if game.session.hint().is_some() && game.is_at_rest(&shared.frame) =>
        {
            return;
        }
        // The moves that the coach still owes are kept.
        GameCommand::Help(HelpKind::Auto) => game.halt(shared),
        _ => game.interrupt(shared),
    }
    let history = game.history();
    let host = &*shared.profile.host;
    let is_held = shared.frame.input_is_repeat;
    match command {
        // Holding stops at a game's end, so that nobody rewinds into earlier games unawares.
        GameCommand::Undo if is_held && history.played().is_empty() => {}
        GameCommand::Redo if is_held && history.undone().is_empty() => {}
        GameCommand::Undo => {
            if history.played().is_empty() && history.can_undo() {
                shared.outbox.say(ui::EARLIER_GAME);
            }
            game.session.undo();
        }
        GameCommand::Redo => game.session.redo(),
        GameCommand::Restart => game.session.restart(),
        GameCommand::Help(HelpKind::Solve) | GameCommand::Replay if was_autoplaying => {}
        GameCommand::Replay => game.session.replay(),
        GameCommand::Help(kind) => help(kind, game, shared),
        GameCommand::OfferHelp(kind) => offer_help(kind.unwrap_or(HelpKind::Hint), game, shared),
        GameCommand::Why => game.why_asked_at = Some(history.revision()),
        GameCommand::ThinkHarder if was_thinking => {}
        GameCommand::ThinkHarder
            if !shared.profile.settings.coach && game.session.allows_coach() && !history.is_won() =>
        {
            shared.outbox.refuse(ui::COACH_OFF)
        }
        GameCommand::ThinkHarder => game.session.think_harder(host),
        GameCommand::GoBack => game.session.go_back(host),
        GameCommand::NewGame => shared.open(NewGame::new(S::Puzzle::KIND, S::new_game(history.position()))),
        GameCommand::Save => export::save_game(history, shared),
        GameCommand::Picture(format) => export::save_picture(history, format, shared),
    }
}

fn offer_help<S: PuzzleScreen>(suggested: HelpKind, game: &mut LiveGame<S>, shared: &mut Shared) {
    if game.session.require_coach() {
        let history = game.history();
        let has_goal = history.position().is_challenge() || game.screen.challenge_level(history).is_some();
        let page = CoachPage { suggested, has_moves_left: has_goal && !history.is_won() };
        shared.ask(page, |command| AppAction::Run(command.into()));
    }
}

fn help<S: PuzzleScreen>(kind: HelpKind, game: &mut LiveGame<S>, shared: &mut Shared) {
    if !game.session.require_coach() {
        return;
    }
    if kind != HelpKind::Watch && !game.history().position().is_challenge() {
        let level = game.screen.challenge_level(game.history()).map(|write| write());
        match level.map(|text| CheckedLevel::read(&text, None)) {
            Some(Ok((level, start))) => game.session.open(level, start, Reopening::Restart),
            Some(Err(reason)) => return shared.outbox.refuse(reason),
            None => return shared.outbox.refuse(S::NO_CHALLENGE.unwrap_or(ui::TRY_ANOTHER)),
        }
    }
    match kind {
        HelpKind::Hint => game.session.ask_hint(),
        HelpKind::Auto => game.session.ask_move(),
        HelpKind::Solve => game.session.ask_solution(shared.frame.now),
        HelpKind::Watch => match AlgorithmPage::new(game.history(), S::demo) {
            Ok(page) => {
                game.session.note_watching();
                shared.open(page);
            }
            Err(reason) => shared.outbox.refuse(reason),
        },
    }
}
