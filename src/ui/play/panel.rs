//! The panel beside the board: the score, the next thing to do, and the few buttons that play needs.
//! Whatever costs stars is behind one button, and all else is in the menu.

use crate::game::campaign::CampaignChapter;
use crate::game::records::{MOST_STARS, Record};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE, pt};
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::render::scenery::ChapterLook;
use crate::text::{Message, Phrase, campaign, editor, homework, ui};
use crate::ui::command::{GameCommand, HelpKind, UiCommand};
use crate::ui::kit::*;
use crate::ui::layout::Layout;

/// A lower panel shows fewer figures.
const ALL_FIGURES_HEIGHT: i32 = 370;
/// How many buttons a lower panel has room for under Restart.
const LOW_PANEL_BUTTONS: usize = 4;
const STEP_HEIGHT: i32 = 34;

/// The next thing to do off the board, or else what the player is after.
pub(super) enum Step {
    NextLevel,
    NextTask,
    HandIn,
    GoBack,
    Stop,
    Task {
        number: usize,
        count: usize,
        is_solved: bool,
    },
    NothingToWin,
    Helped,
    NoCorrection,
    /// With the par, if it is known.
    FewestMoves(Option<usize>),
}

/// All that the panel shows of a game.
pub(super) struct Standing {
    pub title: String,
    pub variant: Option<&'static Phrase>,
    pub player: String,
    /// The most important first.
    pub figures: Vec<(&'static Phrase, Option<usize>)>,
    /// If the level can earn stars.
    pub record: Option<Record>,
    pub step: Step,
    pub chapter: Option<&'static CampaignChapter>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    /// Whether Undo is the only way on.
    pub is_dead_end: bool,
    pub is_task: bool,
    pub has_coach: bool,
    /// Whether a further hint costs nothing.
    pub offers_hint: bool,
    /// Whether there is a draft to go back to.
    pub offers_editor: bool,
}

fn figure<'a, A>((name, figure): (&'static Phrase, Option<usize>), font: Font) -> View<'a, A> {
    let colour = if font == Font::Small { SILVER } else { WHITE };
    let figure = Message::text(figure.map_or("-".to_owned(), |figure| figure.to_string()));
    row![label(name, font, colour).width(0).wide(), label(figure, font, colour)]
}

impl Standing {
    fn score<'a, A>(&self, layout: &Layout) -> View<'a, A> {
        let title = label(Message::text(&*self.title), Font::Normal, YELLOW).width(0).wide();
        let variant = self.variant.map(|variant| label(variant, Font::Small, SKY).width(0).wide());
        let moves = self.figures.first().map(|&moves| figure(moves, Font::Normal));
        if layout.is_cramped() {
            return well(NIGHT, pt(5, 3), column![title.height(24), moves]);
        }
        let count = if layout.body.h >= ALL_FIGURES_HEIGHT { 3 } else { 1 };
        let others: Vec<_> =
            self.figures.iter().skip(1).take(count).map(|&each| figure(each, Font::Small)).collect();
        let player = label(Message::text(&*self.player), Font::Small, SKY).width(0).wide();
        let head = column![title.height(0).tall(), variant].height(2 * Font::Normal.height() + 4);
        let lines = column![head, moves, others, space(), row![player, self.record.map(award_row)]];
        well(NIGHT, pt(5, 3), lines).height(78 + count as i32 * Font::Small.height())
    }

    fn step<'a, A>(&self, layout: &Layout) -> View<'a, A> {
        let next =
            |icon, name| Button::command(UiCommand::NextLevel, icon, name).emphasis(Emphasis::Next).view();
        let goal = |badge: Option<View<'a, A>>, words: Message| {
            well(NIGHT, pt(4, 2), row![2 => badge, label(words, Font::Small, PAPER).width(0).wide()])
        };
        let step = match self.step {
            Step::NextLevel => next(Icon::Right, ui::NEXT_LEVEL),
            Step::NextTask => next(Icon::Right, homework::NEXT_TASK),
            Step::HandIn => next(Icon::Disk, homework::HAND_IN),
            Step::GoBack => {
                let back = Button::command(GameCommand::GoBack, Icon::Undo, ui::GO_BACK).tip(ui::GO_BACK_TIP);
                back.emphasis(Emphasis::WayOut).view()
            }
            Step::Stop => {
                Button::command(GameCommand::Help(HelpKind::Solve), Icon::Pause, ui::STOP).on(true).view()
            }
            Step::Task { number, count, is_solved } => {
                let task = label(msg!(homework::TASK_OF, number, count), Font::Small, PAPER);
                // Elsewhere the score has it.
                let par = self.figures.get(1).map(|&par| figure(par, Font::Small));
                let words = column![space(), task, if layout.is_cramped() { par } else { None }, space()];
                let badge = icon(if is_solved { Icon::Tick } else { Icon::Pencil }, 1);
                well(NIGHT, pt(4, 2), row![2 => badge, words.width(0).wide()])
            }
            Step::NothingToWin => goal(None, campaign::NOTHING_TO_WIN.into()),
            Step::Helped => goal(Some(icon(Icon::Tick, 1).width(TILE)), campaign::HELPED.into()),
            Step::NoCorrection => goal(Some(stars(MOST_STARS)), campaign::GOAL_NO_CORRECTION.into()),
            Step::FewestMoves(Some(par)) => goal(Some(stars(MOST_STARS)), msg!(campaign::GOAL_PAR, par)),
            Step::FewestMoves(None) => goal(Some(stars(MOST_STARS)), campaign::GOAL_UNAIDED.into()),
        };
        step.height(STEP_HEIGHT.max(layout.target))
    }

    fn history_buttons<A>(&self) -> [Button<A>; 3] {
        let undo = Button::command(GameCommand::Undo, Icon::Undo, ui::UNDO).tip(ui::UNDO_TIP);
        let redo = Button::command(GameCommand::Redo, Icon::Redo, ui::REDO).tip(ui::REDO_TIP);
        let restart = Button::command(GameCommand::Restart, Icon::Restart, ui::RESTART).tip(ui::RESTART_TIP);
        let emphasis = if self.is_dead_end { Emphasis::WayOut } else { Emphasis::Plain };
        [
            undo.enabled(self.can_undo).emphasis(emphasis).repeating(),
            redo.enabled(self.can_redo).repeating(),
            restart.enabled(self.can_restart),
        ]
    }

    /// Help, and the ways out of the level.
    fn quiet_buttons<A>(&self) -> Vec<Button<A>> {
        let hint = Button::command(GameCommand::Help(HelpKind::Hint), Icon::Hint, ui::HINT).tip(ui::HINT_TIP);
        let coach =
            Button::command(GameCommand::OfferHelp(None), Icon::Coach, ui::COACH).tip(ui::ASK_COACH_TIP);
        let editor = Button::command(UiCommand::Editor, Icon::Pencil, editor::EDITOR).tip(editor::EDITOR_TIP);
        let levels = Button::command(UiCommand::Levels, Icon::Levels, ui::LEVELS).tip(ui::LEVELS_TIP);
        let tasks =
            Button::command(UiCommand::Levels, Icon::Levels, homework::TASKS).tip(homework::TASKS_TIP);
        let hand_in =
            Button::command(UiCommand::HandIn, Icon::Disk, homework::HAND_IN).tip(homework::HAND_IN_TIP);
        let offered = [
            (self.offers_hint, hint),
            (self.has_coach, coach),
            (self.offers_editor, editor),
            (!self.is_task, levels),
            (self.is_task, tasks),
            (self.is_task, hand_in),
        ];
        offered.into_iter().filter(|(is_offered, _)| *is_offered).map(|(_, button)| button.quiet()).collect()
    }

    /// The level's chapter, in the room that the buttons leave.
    fn landscape<'a, A>(&self, player: &'a CurrentPlayer) -> View<'a, A> {
        let chapter = self.chapter;
        canvas(move |ui, area| {
            let (Some(chapter), area) = (chapter, area.pad(1, 2)) else { return };
            if area.h >= TILE {
                let (ground, zoom) =
                    if area.h >= 3 * TILE - 8 { (14, 2) } else { ((area.h - TILE).clamp(3, 12), 1) };
                ChapterLook::of(chapter).draw_landscape(ui.picture, area, ground, zoom);
                draw_level_bars(ui.picture, Rect { y: area.bottom() - 11, h: 8, ..area }, chapter, player);
                ui.picture.bevel(area, 1, INK, SLATE);
            }
        })
    }

    /// `own` are the screen's buttons.
    pub fn view<'a, A>(
        &self,
        own: Vec<Button<A>>,
        player: &'a CurrentPlayer,
        layout: &Layout,
    ) -> View<'a, A> {
        let score = self.score(layout);
        let step = self.step(layout);
        let [undo, redo, restart] = self.history_buttons();
        let quiet = self.quiet_buttons();
        if layout.is_upright() {
            let head = row![2 => score.width(0).wide(), step.width(0).wide()];
            return column![head, toolbar(own), toolbar([undo, redo, restart].into_iter().chain(quiet))];
        }
        let landscape = self.landscape(player);
        if layout.is_cramped() {
            return column![
                score,
                step,
                toolbar([undo, redo, restart]),
                toolbar(own),
                landscape,
                toolbar(quiet)
            ];
        }
        let stacked = |all: Vec<Button<A>>| column_of(0, all.into_iter().map(Button::view));
        let head = column![2 => score, step];
        if layout.body.h < ALL_FIGURES_HEIGHT && own.len() + quiet.len() > LOW_PANEL_BUTTONS {
            return column![head, toolbar([undo, redo, restart]), stacked(own), landscape, toolbar(quiet)];
        }
        column![head, toolbar([undo, redo]), restart, stacked(own), landscape, stacked(quiet)]
    }
}
