//! The side panel and the coach's line.

use super::coaching::Errand;
use super::{Screen, Table};
use crate::game::Advice;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::screens::command::{Command, GameCommand};
use crate::screens::desk::{Desk, PROGRESS_TIME};
use crate::screens::widgets::{Button, ROW, Ui, draw_progress, draw_stars, draw_well};
use crate::text::{Message, ui as text};

impl<S: Screen> Table<S> {
    pub(super) fn draw_panel(&self, ui: &mut Ui<Command>, desk: &Desk) {
        ui.panel(desk.layout.panel);
        let mut column = desk.layout.panel.inset(3);
        self.draw_score(ui, column.cut_top(116).inset(1), desk);
        column.cut_top(2);
        let (history, coached) = (&self.history, self.allows_coach());
        let button =
            |command: GameCommand, icon, label, tip| Button::new(command.into(), icon, label).tip(tip);
        let can_coach = coached
            && !self.is_won()
            && (S::contest(history.position()).is_ok() || self.screen.contest_of(history).is_some());
        let solve = match self.errand.is_playing() {
            true => button(GameCommand::Solve, Icon::Pause, text::STOP, text::PLAYING).on(true),
            false => button(GameCommand::Solve, Icon::Solve, text::SOLVE, text::SOLVE_TIP).enabled(can_coach),
        };
        let is_moving = self.screen.deadline(desk).is_some();
        let row = column.cut_top(ROW);
        let undo = button(GameCommand::Undo, Icon::Undo, text::UNDO, text::UNDO_TIP)
            .enabled(history.can_undo() || is_moving);
        let redo =
            button(GameCommand::Redo, Icon::Redo, text::REDO, text::REDO_TIP).enabled(history.can_redo());
        ui.buttons(row, [undo.repeating(), redo.repeating()]);
        let shared = [
            button(GameCommand::Restart, Icon::Restart, text::RESTART, text::RESTART_TIP)
                .enabled(!history.played().is_empty()),
            button(GameCommand::Hint, Icon::Hint, text::HINT, text::HINT_TIP).enabled(can_coach),
            solve,
            button(GameCommand::Watch, Icon::Watch, text::WATCH, text::WATCH_TIP).enabled(coached),
            Button::new(Command::Levels, Icon::Levels, text::LEVELS).tip(text::LEVELS_TIP),
            button(GameCommand::NewGame, Icon::Dice, text::NEW_GAME, text::NEW_GAME_TIP),
        ];
        shared.into_iter().for_each(|button| ui.button(column.cut_top(ROW), button));
        column.cut_top(4);
        self.screen
            .buttons(&self.scene(desk))
            .into_iter()
            .for_each(|button| ui.button(column.cut_top(ROW), button));
    }

    fn draw_score(&self, ui: &mut Ui<Command>, well: Rect, desk: &Desk) {
        draw_well(ui.picture, well, NIGHT);
        let mut lines = well.pad(6, 3);
        let (setup, line) = (self.history.setup(), Font::Normal.height());
        let title = &*setup
            .level
            .localised("title", desk.lang)
            .unwrap_or(S::Puzzle::KIND.name().get(desk.lang).into());
        let mut head = lines.cut_top(2 * line);
        if let Some(variant) = S::variant(self.history.position()) {
            ui.picture.label(
                head.cut_bottom(Font::Small.height() - 4).shifted(pt(0, -1)),
                variant.get(desk.lang),
                Font::Small,
                SKY,
            );
        }
        ui.picture.paragraph(head, title, Font::Normal, YELLOW);
        let record = desk.record(setup.id);
        let figures = [
            (text::MOVES, Some(self.history.played().len()), WHITE),
            (text::PAR, self.par(), SILVER),
            (text::BEST, record.best, SILVER),
            (text::HINTS, Some(record.hints.max(self.history.hints()) as usize), SILVER),
        ];
        let is_contest = S::contest(self.history.position()).is_ok();
        for (index, (name, figure, colour)) in
            figures.into_iter().enumerate().take(if is_contest { 4 } else { 1 })
        {
            let font = if index == 0 { Font::Normal } else { Font::Small };
            let figure = figure.map_or("-".to_owned(), |figure| figure.to_string());
            let mut row = lines.cut_top(font.height() + i32::from(index == 0) * 2);
            ui.picture.label(row.cut_right(font.measure(&figure)), &figure, font, colour);
            ui.picture.label(row, name.get(desk.lang), font, colour);
        }
        let mut foot = lines.cut_bottom(TILE + 2);
        if is_contest {
            draw_stars(ui.picture, foot.cut_right(3 * TILE).corner() + pt(0, 2), record.stars, 1);
        }
        let player = if desk.player.is_guest() { text::GUEST.get(desk.lang) } else { desk.player.name() };
        ui.picture.label(foot, player, Font::Small, SKY);
    }

    pub(super) fn draw_coach(&self, ui: &mut Ui<Command>, desk: &Desk) {
        ui.panel(desk.layout.coach);
        let mut line = desk.layout.coach.pad(4, 0);
        let (badge, mut end) = (line.cut_left(TILE + 6), line);
        let end = end.cut_right(desk.layout.panel.w - 7);
        let is_at_rest = self.screen.deadline(desk).is_none();
        let (icon, message, colour): (_, Message, _) =
            match (S::contest(self.history.position()), self.coach.advice()) {
                (Err(aside), _) => (Icon::Coach, aside, SILVER),
                _ if self.is_won() && is_at_rest => {
                    ui.button(
                        end,
                        Button::new(GameCommand::NextLevel.into(), Icon::Right, text::NEXT_LEVEL).on(true),
                    );
                    line.cut_right(end.w + 4);
                    draw_stars(ui.picture, line.cut_right(3 * TILE).corner() + pt(0, 4), self.stars(), 1);
                    (Icon::Trophy, msg!(text::SOLVED_IN, self.history.played().len()), YELLOW)
                }
                _ if !self.allows_coach() => (Icon::Coach, text::EXERCISE.into(), STEEL),
                (_, Advice::Thinking { permille }) if desk.now >= self.changed_at + PROGRESS_TIME => {
                    draw_progress(ui.picture, end.pad(2, 6), permille);
                    (Icon::Hourglass, text::THINKING.into(), SILVER)
                }
                _ if !desk.settings.coach && self.errand == Errand::Idle => {
                    (Icon::Coach, text::COACH_OFF.into(), STEEL)
                }
                (_, Advice::Winnable { moves, optimal }) if desk.settings.coach => (
                    Icon::Coach,
                    msg!(if optimal { text::WINNABLE } else { text::WINNABLE_WITHIN }, moves.len()),
                    LIME,
                ),
                (_, Advice::Lost(_)) => {
                    let back = Button::new(GameCommand::Retreat.into(), Icon::Undo, text::GO_BACK)
                        .tip(text::GO_BACK_TIP);
                    ui.button(end, back.enabled(!self.history.played().is_empty()));
                    line.cut_right(end.w);

                    (Icon::Warning, text::LOST.into(), ORANGE)
                }
                (_, Advice::Unknown(reason)) => {
                    explain(ui, &mut line, text::UNKNOWN.into(), reason);
                    (Icon::Help, text::UNKNOWN.into(), SILVER)
                }
                _ => (Icon::Coach, msg!(crate::text::input::VERBATIM, ""), SILVER),
            };
        ui.picture.sprite_centred(badge.centre() - pt(2, 0), icon, 1);
        ui.label(line, message, colour);
    }
}

/// Puts the reason for a verdict in small print beside it, and leaves `line` to the verdict.
fn explain(ui: &mut Ui<Command>, line: &mut Rect, verdict: Message, reason: &Message) {
    let beside = line.cut_right(line.w - Font::Normal.measure(&ui.words(verdict)) - 8);
    ui.picture.paragraph(beside, &ui.words(reason.clone()), Font::Small, PAPER);
}
