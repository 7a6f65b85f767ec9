//! What the play view tells the player in words: the coach's line, and what to do next.

use super::PuzzleScreen;
use super::game::LiveGame;
use crate::game::records::MOST_STARS;
use crate::game::{Advice, HelpBan};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::homework::work::Work;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::settings::Settings;
use crate::text::{Message, campaign, homework, ui};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::frame_info::PROGRESS_TIME;
use crate::ui::kit::*;
use crate::ui::page::Shared;

/// Why the position is lost, if it is and the coach is to say so.
pub(super) fn lost_reason<'a, S: PuzzleScreen>(
    game: &'a LiveGame<S>,
    settings: &Settings,
) -> Option<&'a Message> {
    match game.session.advice() {
        Advice::Lost(reason) if settings.coach || game.session.has_request() => Some(reason),
        _ => None,
    }
}

/// Whether the coach leaves it to the player to find out why the position is lost.
fn keeps_reason<S: PuzzleScreen>(game: &LiveGame<S>, settings: &Settings) -> bool {
    settings.keeps_reason && game.why_asked_at != Some(game.history().revision())
}

pub(super) fn line<'a, S: PuzzleScreen>(
    game: &LiveGame<S>,
    Shared { frame, profile, .. }: &Shared,
) -> View<'a, S::Action> {
    let session = &game.session;
    let settings = &*profile.settings;
    let think = |icon, label| Button::command(GameCommand::ThinkHarder, icon, label);
    let proof = || session.can_think_harder().then(|| long_search_offer(think, true));
    let say = |look, words: Message, extras: Vec<_>| coach_line(&frame.layout, look, words, extras);
    let no_challenge = if game.history().position().is_challenge() { None } else { S::NO_CHALLENGE };
    match (session.help_ban(), no_challenge, session.advice()) {
        (None, Some(note), _) => say((Icon::Coach, SILVER), note.into(), vec![]),
        _ if profile.homework.get().is_some() && game.task().is_none() => {
            let tasks =
                Button::command(UiCommand::Homework, Icon::File, homework::HOMEWORK).tip(homework::TASKS_TIP);
            say((Icon::Warning, ORANGE), homework::NOT_HOMEWORK_LINE.into(), vec![tasks.view()])
        }
        (_, _, Advice::Thinking { permille }) if session.is_thinking_hard() => {
            say((Icon::Hourglass, SILVER), ui::THINKING_HARDER.into(), long_search(think, permille))
        }
        _ if game.history().is_won() && game.is_at_rest(frame) && !game.is_covered(frame) => {
            let earned = if game.task().is_none() { session.stars() } else { None };
            let badge = if earned > Some(0) { Icon::Trophy } else { Icon::Tick };
            let words = msg!(ui::SOLVED_IN, game.history().played().len());
            say((badge, YELLOW), words, earned.map(stars).into_iter().chain(proof()).collect())
        }
        (Some(ban), ..) => say((Icon::Coach, STEEL), HelpBan::headline(ban).into(), vec![]),
        (_, _, Advice::Thinking { permille }) if frame.now >= game.changed_at + PROGRESS_TIME => {
            say((Icon::Hourglass, SILVER), ui::THINKING.into(), vec![progress_bar(permille).width(150)])
        }
        _ if !settings.coach && !session.has_request() => {
            say((Icon::Coach, STEEL), ui::COACH_OFF.into(), vec![])
        }
        (_, _, Advice::Winnable { moves, optimal }) if settings.coach && !moves.is_empty() => {
            let words = msg!(if optimal { ui::WINNABLE } else { ui::WINNABLE_WITHIN }, moves.len());
            say(
                (Icon::Coach, LIME),
                words,
                if session.is_autoplaying() { vec![] } else { Vec::from_iter(proof()) },
            )
        }
        (_, _, Advice::Unsettled) => {
            say((Icon::Help, SILVER), ui::UNSETTLED.into(), vec![long_search_offer(think, false)])
        }
        (_, _, Advice::Lost(_)) => {
            let why = Button::command(GameCommand::Why, Icon::Help, campaign::WHY).tip(campaign::WHY_TIP);
            say(
                (Icon::Warning, ORANGE),
                ui::LOST.into(),
                Vec::from_iter(keeps_reason(game, settings).then(|| why.view())),
            )
        }
        (_, _, Advice::Unknown(reason)) => {
            say((Icon::Help, SILVER), Message::from(ui::UNKNOWN).then(reason.clone()), vec![])
        }
        _ => say((Icon::Coach, SILVER), Message::text(""), vec![]),
    }
}

pub(super) fn describe_hint<S: PuzzleScreen>(game: &LiveGame<S>) -> Option<Message> {
    game.session.hint().map(|mv| game.screen.describe_hint(mv, game.history().position()))
}

fn after_task(work: &Work, index: usize) -> Message {
    let next = Message::from(if work.unsolved_from(0).is_none() {
        homework::ALL_SOLVED
    } else {
        homework::TASK_SOLVED
    });
    match work.tasks[index].as_level().and_then(|task| task.missed_par()) {
        Some(par) => next.then(msg!(homework::PAR_EARNS_MORE, par)),
        None => next,
    }
}

/// `lesson` is the level's, if it had no room above the board.
pub(super) fn status<S: PuzzleScreen>(
    game: &LiveGame<S>,
    lesson: Option<Message>,
    shared: &Shared,
) -> Message {
    let history = game.history();
    let settings = &*shared.profile.settings;
    let is_at_start = history.played().is_empty();
    if game.is_covered(&shared.frame) {
        return homework::COVERED_STATUS.into();
    }
    if let Some(reason) = lost_reason(game, settings)
        && !S::is_stuck(history.position())
    {
        let reason = if keeps_reason(game, settings) { campaign::FIND_WHY.into() } else { reason.clone() };
        return reason.then(if is_at_start { ui::TRY_ANOTHER } else { ui::WAY_OUT });
    }
    let own = game.screen.status(&game.play_ref(shared));
    match (describe_hint(game), lesson, shared.profile.homework.work().zip(game.task())) {
        _ if game.session.is_autoplaying() => ui::PLAYING.into(),
        (Some(hint), ..) => hint,
        (_, Some(lesson), _) if is_at_start => lesson,
        _ if !history.is_won() => own,
        (.., Some((work, index))) => after_task(work, index),
        _ => own.then(match game.session.stars() {
            Some(0) => campaign::WON_WITH_HELP,
            Some(1..MOST_STARS) => campaign::MORE_STARS,
            None if game.session.can_think_harder() => ui::UNRATED,
            _ => ui::AFTER_WIN,
        }),
    }
}
