//! The side panel: the score, the next thing to do, and the buttons in order of how often they are needed.

use super::view::{PanelUi, PlayView};
use super::{PanelAction, PuzzleScreen};
use crate::game::records::MOST_STARS;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::render::scenery::ChapterLook;
use crate::store::Profile;
use crate::text::{Message, campaign, editor, homework, ui as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::frame_info::FrameInfo;
use crate::ui::widgets::{Button, Emphasis, ROW, award_icons, draw_level_bars, draw_stars, draw_well};

/// A lower panel shows fewer figures.
const ALL_FIGURES_HEIGHT: i32 = 370;
/// In a lower panel, most shared buttons have no labels.
const LABELS_HEIGHT: i32 = 330;
const NEXT_HEIGHT: i32 = 34;
/// The rows that are kept for a screen's own buttons, so that no button moves when one comes or goes.
const OWN_ROWS: i32 = 3;

type PanelButton<S> = Button<PanelAction<<S as PuzzleScreen>::Action>>;

impl<S: PuzzleScreen> PlayView<S> {
    pub(super) fn draw_panel(&self, ui: &mut PanelUi<S>, frame: &FrameInfo, profile: &Profile) {
        ui.panel(frame.layout.panel);
        let mut column = frame.layout.panel.inset(3);
        let (has_all_figures, is_roomy) = (column.h >= ALL_FIGURES_HEIGHT, column.h >= LABELS_HEIGHT);
        self.draw_score(
            ui,
            column.cut_top(if has_all_figures { 116 } else { 92 }).inset(1),
            has_all_figures,
            profile,
        );
        self.draw_next(ui, column.cut_top(NEXT_HEIGHT), profile);
        column.cut_top(2);
        let ([undo, redo, restart], quiet) = (self.history_buttons(frame, profile), self.quiet_buttons());
        let rows = OWN_ROWS + if is_roomy { 2 + quiet.len() as i32 } else { 2 };
        let height = (column.h / rows).min(ROW);
        if is_roomy {
            ui.buttons(column.cut_top(height), [undo, redo]);
            ui.button(column.cut_top(height), restart);
        } else {
            let [left, right] = column.cut_top(height).columns();
            ui.button(left, undo);
            ui.buttons(right, [redo, restart].map(Button::unlabelled));
        }
        let editor = self.editor.as_ref().map(|_| {
            Button::new(PanelAction::Shared(UiCommand::Editor), Icon::Pencil, editor::EDITOR)
                .tip(editor::EDITOR_TIP)
                .enabled(profile.help().ban_on_editing().is_none())
        });
        let own = self.screen.buttons(&self.play_ref(frame, profile));
        for button in own.into_iter().chain(editor).take(OWN_ROWS as usize).filter(|_| !self.is_covered) {
            ui.button(column.cut_top(height), button);
        }
        if is_roomy {
            let mut foot = column.cut_bottom(height * quiet.len() as i32);
            quiet.into_iter().for_each(|button| ui.button(foot.cut_top(height), button));
        } else {
            ui.buttons(column.cut_bottom(height), quiet.map(Button::unlabelled));
        }
        self.draw_chapter(ui, column.pad(1, 2), profile);
    }

    fn history_buttons(&self, frame: &FrameInfo, profile: &Profile) -> [PanelButton<S>; 3] {
        let history = self.history();
        let is_dead_end =
            S::is_stuck(history.position()) && !self.session.is_won() && self.lost_reason(profile).is_none();
        [
            Button::new(GameCommand::Undo.into(), Icon::Undo, text::UNDO)
                .tip(text::UNDO_TIP)
                .enabled(
                    history.can_undo() || self.screen.can_abort() || self.screen.deadline(frame).is_some(),
                )
                .emphasis(if is_dead_end { Emphasis::WayOut } else { Emphasis::Plain })
                .repeating(),
            Button::new(GameCommand::Redo.into(), Icon::Redo, text::REDO)
                .tip(text::REDO_TIP)
                .enabled(history.can_redo())
                .repeating(),
            Button::new(GameCommand::Restart.into(), Icon::Restart, text::RESTART)
                .tip(text::RESTART_TIP)
                .enabled(history.can_restart()),
        ]
    }

    /// The coach's help, which costs the stars, and the ways out of the level.
    fn quiet_buttons(&self) -> [PanelButton<S>; 5] {
        let (history, is_coached) = (self.history(), self.session.allows_coach());
        let quiet = |command: UiCommand, icon, label, tip| {
            Button::new(PanelAction::Shared(command), icon, label).tip(tip).emphasis(Emphasis::Quiet)
        };
        let can_coach = is_coached
            && !self.session.is_won()
            && (history.position().is_challenge() || self.screen.challenge_level(history).is_some());
        let solve = if self.session.is_autoplaying() {
            quiet(GameCommand::Solve.into(), Icon::Pause, text::STOP, text::PLAYING).on(true)
        } else {
            quiet(GameCommand::Solve.into(), Icon::Solve, text::SOLVE, text::SOLVE_TIP).enabled(can_coach)
        };
        let [levels, new_game] = if self.is_task() {
            [
                quiet(UiCommand::Levels, Icon::Levels, homework::TASKS, homework::TASKS_TIP),
                quiet(UiCommand::HandIn, Icon::Disk, homework::HAND_IN, homework::HAND_IN_TIP),
            ]
        } else {
            [
                quiet(UiCommand::Levels, Icon::Levels, text::LEVELS, text::LEVELS_TIP),
                quiet(GameCommand::NewGame.into(), Icon::Dice, text::NEW_GAME, text::NEW_GAME_TIP),
            ]
        };
        [
            quiet(GameCommand::Hint.into(), Icon::Hint, text::HINT, text::HINT_TIP).enabled(can_coach),
            solve,
            quiet(GameCommand::Watch.into(), Icon::Watch, text::WATCH, text::WATCH_TIP)
                .enabled(is_coached && S::has_demo(history.position())),
            levels,
            new_game,
        ]
    }

    /// One large button, where there is a plain next step off the board. Otherwise, what earns the stars.
    fn draw_next(&self, ui: &mut PanelUi<S>, rect: Rect, profile: &Profile) {
        let history = self.history();
        if self.is_task() {
            return self.draw_task_step(ui, rect, profile);
        } else if self.session.is_won() {
            let next = Button::new(PanelAction::Shared(UiCommand::NextLevel), Icon::Right, text::NEXT_LEVEL);
            return ui.button(rect, next.emphasis(Emphasis::Next));
        } else if self.lost_reason(profile).is_some() && !history.played().is_empty() {
            let back =
                Button::new(GameCommand::GoBack.into(), Icon::Undo, text::GO_BACK).tip(text::GO_BACK_TIP);
            return ui.button(rect, back.emphasis(Emphasis::WayOut));
        }
        draw_well(ui.picture, rect.inset(1), NIGHT);
        let mut inside = rect.pad(5, 4);
        let goal: Message = match self.session.par() {
            _ if !history.position().is_challenge() => campaign::NOTHING_TO_WIN.into(),
            _ if history.game().is_helped => campaign::HELPED.into(),
            _ if S::Puzzle::IS_RATED_BY_CORRECTIONS => campaign::GOAL_NO_CORRECTION.into(),
            Some(par) => msg!(campaign::GOAL_PAR, par),
            None => campaign::GOAL_UNAIDED.into(),
        };
        if history.game().is_helped {
            ui.picture.sprite_centred(inside.cut_left(TILE + 4).centre() - pt(2, 0), Icon::Tick, 1);
        } else if history.position().is_challenge() {
            draw_stars(ui.picture, inside.cut_left(3 * TILE + 4).corner() + pt(0, 5), MOST_STARS, 1);
        }
        ui.picture.paragraph(inside.shifted(pt(0, 1)), &ui.words(goal), Font::Small, PAPER);
    }

    fn draw_score(&self, ui: &mut PanelUi<S>, well: Rect, has_all_figures: bool, profile: &Profile) {
        draw_well(ui.picture, well, NIGHT);
        let mut lines = well.pad(6, 3);
        let (history, level) = (self.history(), self.history().level());
        let title = &*level.localised("title", ui.lang).unwrap_or(S::Puzzle::KIND.name().get(ui.lang).into());
        let mut head = lines.cut_top(2 * Font::Normal.height());
        if let Some(variant) = S::variant(history.position()) {
            let line = head.cut_bottom(Font::Small.height() - 4).shifted(pt(0, -1));
            ui.picture.label(line, variant.get(ui.lang), Font::Small, SKY);
        }
        ui.picture.paragraph(head, title, Font::Normal, YELLOW);
        let record = self.record(profile);
        let (par, best) = (
            (text::PAR, self.session.par()),
            (text::BEST, if self.is_task() { record.best } else { record.unaided_best() }),
        );
        let corrections = (campaign::CORRECTIONS, Some(history.game().corrections as usize));
        let [rating, other] = if S::Puzzle::IS_RATED_BY_CORRECTIONS && !self.is_task() {
            [corrections, par]
        } else {
            [par, best]
        };
        let hints = (text::HINTS, Some(record.hints.max(history.hints()) as usize));
        let is_challenge = history.position().is_challenge();
        let count = if self.is_covered {
            0
        } else if !is_challenge {
            1
        } else if has_all_figures {
            4 - usize::from(self.is_task())
        } else {
            2
        };
        let figures = [(text::MOVES, Some(history.played().len())), rating, other, hints];
        for (index, (name, figure)) in figures.into_iter().enumerate().take(count) {
            let (font, colour) = if index == 0 { (Font::Normal, WHITE) } else { (Font::Small, SILVER) };
            let figure = figure.map_or("-".to_owned(), |figure| figure.to_string());
            let mut row = lines.cut_top(font.height() + i32::from(index == 0) * 2);
            ui.picture.label(row.cut_right(font.measure(&figure)), &figure, font, colour);
            ui.picture.label(row, name.get(ui.lang), font, colour);
        }
        let mut foot = lines.cut_bottom(TILE + 2);
        for icon in award_icons(record).into_iter().rev().filter(|_| is_challenge && !self.is_task()) {
            ui.picture.sprite(foot.cut_right(TILE).corner() + pt(0, 2), icon);
        }
        let player = match self.homework(profile) {
            Some((work, _)) => &work.pupil,
            None if profile.player().is_guest() => text::GUEST.get(ui.lang),
            None => profile.player().name(),
        };
        ui.picture.label(foot, player, Font::Small, SKY);
    }

    /// The level's chapter, in the room that the buttons leave.
    fn draw_chapter(&self, ui: &mut PanelUi<S>, area: Rect, profile: &Profile) {
        let Some(chapter) = self.chapter().filter(|_| area.h >= TILE) else { return };
        let (ground_height, zoom) =
            if area.h >= 3 * TILE - 8 { (14, 2) } else { ((area.h - TILE).clamp(3, 12), 1) };
        ChapterLook::of(chapter).draw_landscape(ui.picture, area, ground_height, zoom);
        draw_level_bars(ui.picture, Rect { y: area.bottom() - 11, h: 8, ..area }, chapter, profile);
        ui.picture.bevel(area, 1, INK, SLATE);
    }
}
