//! What the play view tells the player in words: the level's lesson, and the coach's line.

use super::PanelAction;
use super::PuzzleScreen;
use super::view::{PanelUi, PlayView};
use crate::game::Advice;
use crate::game::help::HelpBan;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, font, pt};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::store::Profile;
use crate::text::homework;
use crate::text::{Message, campaign, ui as text};
use crate::ui::command::GameCommand;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::widgets::{Button, Ui, draw_long_search, draw_progress, draw_stars, offer_long_search};
use std::borrow::Cow;

impl<S: PuzzleScreen> PlayView<S> {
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

    pub(super) fn draw_coach(&self, ui: &mut PanelUi<S>, frame: &FrameInfo, profile: &Profile) {
        ui.panel(frame.layout.coach);
        let mut line = frame.layout.coach.pad(4, 0);
        let (badge, mut end) = (line.cut_left(TILE + 6), line);
        let end = end.cut_right(frame.layout.panel.w - 7);
        if profile.is_homework_open() {
            let tasks =
                Button::new(PanelAction::Shared(UiCommand::Homework), Icon::File, homework::HOMEWORK_KEY);
            ui.button(line.cut_right(end.w), tasks.tip(homework::TASKS_TIP));
        }
        let is_at_rest = self.screen.deadline(frame).is_none();
        let ban = self.session.help_ban();
        let think = PanelAction::from(GameCommand::ThinkHarder);
        let can_think = self.session.can_think_harder(self.rated_record(profile));

        let (icon, message, colour): (_, Message, _) = match (
            S::NO_CHALLENGE.filter(|_| !self.history().position().is_challenge()),
            self.session.advice(),
        ) {
            (Some(note), _) if ban.is_none() => (Icon::Coach, note.into(), SILVER),
            _ if profile.is_homework_open() && !self.is_task() => {
                (Icon::Warning, homework::NOT_HOMEWORK_LINE.into(), ORANGE)
            }
            (_, Advice::Thinking { permille }) if self.session.is_thinking_hard() => {
                draw_long_search(ui, &mut line, think, permille);
                (Icon::Hourglass, text::THINKING_HARDER.into(), SILVER)
            }
            _ if self.session.is_won() && is_at_rest && !self.is_covered => {
                if can_think {
                    offer_long_search(ui, &mut line, think, true);
                }
                let stars = self.stars(profile);
                if !self.is_task() {
                    draw_stars(ui.picture, line.cut_right(3 * TILE + 6).corner() + pt(0, 4), stars, 1);
                }
                (
                    if stars == 0 { Icon::Tick } else { Icon::Trophy },
                    msg!(text::SOLVED_IN, self.history().played().len()),
                    YELLOW,
                )
            }
            _ if ban.is_some() => {
                if let Some(HelpBan::PendingExercise(_)) = ban {
                    let give_up =
                        Button::new(PanelAction::Shared(UiCommand::GiveUp), Icon::Coach, homework::GIVE_UP);
                    ui.button(line.cut_right(end.w), give_up.tip(homework::GIVE_UP_TIP));
                }
                (Icon::Coach, ban.as_ref().map_or(Message::text(""), HelpBan::headline), STEEL)
            }
            (_, Advice::Thinking { permille }) if frame.now >= self.changed_at + PROGRESS_TIME => {
                draw_progress(ui.picture, end.pad(2, 6), permille);
                (Icon::Hourglass, text::THINKING.into(), SILVER)
            }
            _ if !profile.settings().coach && !self.session.has_request() => {
                (Icon::Coach, text::COACH_OFF.into(), STEEL)
            }
            (_, Advice::Winnable { moves, optimal }) if profile.settings().coach && !moves.is_empty() => {
                if can_think && !self.session.is_autoplaying() {
                    offer_long_search(ui, &mut line, think, true);
                }
                (
                    Icon::Coach,
                    msg!(if optimal { text::WINNABLE } else { text::WINNABLE_WITHIN }, moves.len()),
                    LIME,
                )
            }
            (_, Advice::Unsettled) => {
                offer_long_search(ui, &mut line, think, false);
                (Icon::Help, text::UNSETTLED.into(), SILVER)
            }
            (_, Advice::Lost(_)) => {
                if self.keeps_reason(profile) {
                    ui.button(
                        end,
                        Button::new(GameCommand::Why.into(), Icon::Help, campaign::WHY)
                            .tip(campaign::WHY_TIP),
                    );
                    line.cut_right(end.w);
                }

                (Icon::Warning, text::LOST.into(), ORANGE)
            }
            (_, Advice::Unknown(reason)) => {
                explain(ui, &mut line, text::UNKNOWN.into(), reason);
                (Icon::Help, text::UNKNOWN.into(), SILVER)
            }
            _ => (Icon::Coach, Message::text(""), SILVER),
        };
        ui.picture.sprite_centred(badge.centre() - pt(2, 0), icon, 1);
        let words = ui.words(message);
        let font = if Font::Normal.measure(&words) <= line.w { Font::Normal } else { Font::Small };
        ui.picture.label(line, &words, font, colour);
    }
}

/// Puts the reason for a verdict in small print beside it, and leaves `line` to the verdict.
fn explain<A: Copy + PartialEq>(ui: &mut Ui<A>, line: &mut Rect, verdict: Message, reason: &Message) {
    let beside = line.cut_right(line.w - Font::Normal.measure(&ui.words(verdict)) - 8);
    ui.picture.paragraph(beside, &ui.words(reason.clone()), Font::Small, PAPER);
}
