//! The side panel, the coach's line and the level's lesson.

use super::view::PlayView;
use super::{PanelAction, PuzzleScreen};
use crate::game::Advice;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, font, pt};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::Profile;
use crate::text::{Message, ui as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::widgets::{Button, ROW, Ui, draw_progress, draw_stars, draw_well};
use std::borrow::Cow;

type PanelUi<'a, S> = Ui<'a, PanelAction<<S as PuzzleScreen>::Action>>;

impl<S: PuzzleScreen> PlayView<S> {
    /// The level's `hint:` line, which teaches its idea.
    pub(super) fn lesson(&self, frame: &FrameInfo) -> Option<Cow<'_, str>> {
        self.history().level().localised("hint", frame.lang)
    }

    /// Draws the level's lesson above the board, and returns what is left for the board.
    pub(super) fn draw_lesson(&mut self, picture: &mut Picture, frame: &FrameInfo) -> Rect {
        let (area, mut smaller) = (frame.layout.board, frame.layout.board);
        let columns = Font::Normal.columns(area.w - 12);
        let lines = font::wrap(&self.lesson(frame).unwrap_or_default(), columns).take(3).count();
        let strip = smaller.cut_top(lines as i32 * Font::Normal.height() + 6);
        let scale = frame.layout.scale;
        let lesson = self
            .lesson(frame)
            .map(Cow::into_owned)
            .filter(|_| S::can_shrink(self.history().position(), scale.rect(area), scale.rect(smaller)));
        if let Some(lesson) = &lesson {
            picture.fill(strip, PAPER);
            picture.bevel(strip, 1, WHITE, TAN);
            picture.paragraph(strip.pad(6, 3), lesson, Font::Normal, BROWN);
        }
        self.is_lesson_shown = lesson.is_some();
        if self.is_lesson_shown { smaller } else { area }
    }

    pub(super) fn draw_panel(&self, ui: &mut PanelUi<S>, frame: &FrameInfo, profile: &Profile) {
        ui.panel(frame.layout.panel);
        let mut column = frame.layout.panel.inset(3);
        self.draw_score(ui, column.cut_top(116).inset(1), profile);
        column.cut_top(2);
        let (history, coached) = (self.history(), self.session.allows_coach());
        let button =
            |command: GameCommand, icon, label, tip| Button::new(command.into(), icon, label).tip(tip);
        let can_coach = coached
            && !self.session.is_won()
            && (history.position().is_challenge() || self.screen.challenge_level(history).is_some());
        let solve = if self.session.is_autoplaying() {
            button(GameCommand::Solve, Icon::Pause, text::STOP, text::PLAYING).on(true)
        } else {
            button(GameCommand::Solve, Icon::Solve, text::SOLVE, text::SOLVE_TIP).enabled(can_coach)
        };
        let is_moving = self.screen.deadline(frame).is_some();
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
            Button::new(PanelAction::Shared(UiCommand::Levels), Icon::Levels, text::LEVELS)
                .tip(text::LEVELS_TIP),
            button(GameCommand::NewGame, Icon::Dice, text::NEW_GAME, text::NEW_GAME_TIP),
        ];
        shared.into_iter().for_each(|button| ui.button(column.cut_top(ROW), button));
        column.cut_top(4);
        self.screen
            .buttons(&self.play_ref(frame, profile))
            .into_iter()
            .for_each(|button| ui.button(column.cut_top(ROW), button));
    }

    fn draw_score(&self, ui: &mut PanelUi<S>, well: Rect, profile: &Profile) {
        draw_well(ui.picture, well, NIGHT);
        let mut lines = well.pad(6, 3);
        let (level, line) = (self.history().level(), Font::Normal.height());
        let title = &*level.localised("title", ui.lang).unwrap_or(S::Puzzle::KIND.name().get(ui.lang).into());
        let mut head = lines.cut_top(2 * line);
        if let Some(variant) = S::variant(self.history().position()) {
            ui.picture.label(
                head.cut_bottom(Font::Small.height() - 4).shifted(pt(0, -1)),
                variant.get(ui.lang),
                Font::Small,
                SKY,
            );
        }
        ui.picture.paragraph(head, title, Font::Normal, YELLOW);
        let record = profile.record(level.id);
        let figures = [
            (text::MOVES, Some(self.history().played().len()), WHITE),
            (text::PAR, self.session.par(), SILVER),
            (text::BEST, record.best, SILVER),
            (text::HINTS, Some(record.hints.max(self.history().hints()) as usize), SILVER),
        ];
        let is_challenge = self.history().position().is_challenge();
        for (index, (name, figure, colour)) in
            figures.into_iter().enumerate().take(if is_challenge { 4 } else { 1 })
        {
            let font = if index == 0 { Font::Normal } else { Font::Small };
            let figure = figure.map_or("-".to_owned(), |figure| figure.to_string());
            let mut row = lines.cut_top(font.height() + i32::from(index == 0) * 2);
            ui.picture.label(row.cut_right(font.measure(&figure)), &figure, font, colour);
            ui.picture.label(row, name.get(ui.lang), font, colour);
        }
        let mut foot = lines.cut_bottom(TILE + 2);
        if is_challenge {
            draw_stars(ui.picture, foot.cut_right(3 * TILE).corner() + pt(0, 2), record.stars, 1);
        }
        let player =
            if profile.player().is_guest() { text::GUEST.get(ui.lang) } else { profile.player().name() };
        ui.picture.label(foot, player, Font::Small, SKY);
    }

    pub(super) fn draw_coach(&self, ui: &mut PanelUi<S>, frame: &FrameInfo, profile: &Profile) {
        ui.panel(frame.layout.coach);
        let mut line = frame.layout.coach.pad(4, 0);
        let (badge, mut end) = (line.cut_left(TILE + 6), line);
        let end = end.cut_right(frame.layout.panel.w - 7);
        let is_at_rest = self.screen.deadline(frame).is_none();
        let (icon, message, colour): (_, Message, _) = match (
            S::NO_CHALLENGE.filter(|_| !self.history().position().is_challenge()),
            self.session.advice(),
        ) {
            (Some(note), _) => (Icon::Coach, note.into(), SILVER),
            _ if self.session.is_won() && is_at_rest => {
                ui.button(
                    end,
                    Button::new(PanelAction::Shared(UiCommand::NextLevel), Icon::Right, text::NEXT_LEVEL)
                        .on(true),
                );
                line.cut_right(end.w + 4);
                draw_stars(ui.picture, line.cut_right(3 * TILE).corner() + pt(0, 4), self.stars(profile), 1);
                (Icon::Trophy, msg!(text::SOLVED_IN, self.history().played().len()), YELLOW)
            }
            _ if !self.session.allows_coach() => (Icon::Coach, text::EXERCISE.into(), STEEL),
            (_, Advice::Thinking { permille }) if frame.now >= self.changed_at + PROGRESS_TIME => {
                draw_progress(ui.picture, end.pad(2, 6), permille);
                (Icon::Hourglass, text::THINKING.into(), SILVER)
            }
            _ if !profile.settings().coach && !self.session.has_request() => {
                (Icon::Coach, text::COACH_OFF.into(), STEEL)
            }
            (_, Advice::Winnable { moves, optimal }) if profile.settings().coach => (
                Icon::Coach,
                msg!(if optimal { text::WINNABLE } else { text::WINNABLE_WITHIN }, moves.len()),
                LIME,
            ),
            (_, Advice::Lost(_)) => {
                let back =
                    Button::new(GameCommand::GoBack.into(), Icon::Undo, text::GO_BACK).tip(text::GO_BACK_TIP);
                ui.button(end, back.enabled(!self.history().played().is_empty()));
                line.cut_right(end.w);

                (Icon::Warning, text::LOST.into(), ORANGE)
            }
            (_, Advice::Unknown(reason)) => {
                explain(ui, &mut line, text::UNKNOWN.into(), reason);
                (Icon::Help, text::UNKNOWN.into(), SILVER)
            }
            _ => (Icon::Coach, Message::text(""), SILVER),
        };
        ui.picture.sprite_centred(badge.centre() - pt(2, 0), icon, 1);
        ui.label(line, message, colour);
    }
}

/// Puts the reason for a verdict in small print beside it, and leaves `line` to the verdict.
fn explain<A: Copy + PartialEq>(ui: &mut Ui<A>, line: &mut Rect, verdict: Message, reason: &Message) {
    let beside = line.cut_right(line.w - Font::Normal.measure(&ui.words(verdict)) - 8);
    ui.picture.paragraph(beside, &ui.words(reason.clone()), Font::Small, PAPER);
}
