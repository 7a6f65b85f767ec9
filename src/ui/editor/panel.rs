//! What stands around the editor's board: the tools, and the verdict.

use super::jobs::DraftVerdict;
use super::{Brush, Counter, EditorState, Tool};
use crate::game::HelpBan;
use crate::gfx::Font;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::msg;
use crate::puzzles::draft::Caption;
use crate::text::{Lang, Message, editor, ui};
use crate::ui::kit::*;
use crate::ui::layout::Layout;

/// Two such fit on a line of an upright screen, and one in the panel beside a board.
const TOOL_WIDTH: i32 = 136;
const LEAST_NAME_WIDTH: i32 = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Type(Caption),
    /// A brush, by its index.
    Choose(usize),
    Apply(Tool),
    SwitchExercise,
    Undo,
    Redo,
    Play,
    /// Starts a long search, or stops it.
    ThinkHarder,
    Save,
    Open,
    OpenPlayed,
    New,
}

/// The name of the chosen one follows them.
fn brushes<'a>(brushes: Vec<Brush>, chosen: usize, layout: &Layout) -> View<'a, Action> {
    let name =
        brushes.get(chosen).map(|brush| centred_label(brush.name, Font::Small, YELLOW).width(56).wide());
    let side = layout.target.max(if brushes.len() <= 4 { 36 } else { 28 });
    let buttons = brushes.into_iter().enumerate().map(|(index, Brush { name, sign, sprites })| {
        let picture = canvas(move |ui, cell| {
            for sprite in sprites {
                let zoom = ((cell.w.min(cell.h) - 4) / sprite.height()).max(1);
                ui.picture.sprite_centred(cell.centre(), sprite, zoom);
            }
        });
        let button = Button::text(Action::Choose(index), name).on(index == chosen).tip(msg!(
            editor::BRUSH_TIP,
            name,
            sign.to_string()
        ));
        button.with_picture(picture.height(side)).width(side)
    });
    row_of(0, buttons.chain(name))
}

fn counter<'a>((index, Counter { name, value }): (usize, Counter)) -> View<'a, Action> {
    let count = |by, icon, tip| {
        Button::icon(Action::Apply(Tool::Count { counter: index, by }), icon, msg!(tip, name)).repeating()
    };
    let words = padded(2, 0, label(Message::from(name).then(value), Font::Small, PAPER));
    row![
        words.width(LEAST_NAME_WIDTH).wide(),
        row![count(-1, Icon::Minus, editor::FEWER_TIP), count(1, Icon::Plus, editor::MORE_TIP)]
    ]
}

fn caption_button(caption: Caption, state: &EditorState, lang: Lang) -> Button<Action> {
    let (name, tip) =
        [(editor::TITLE, editor::TITLE_TIP), (editor::HINT, editor::HINT_TIP)][caption as usize];
    let words = match state.draft().caption(caption, lang) {
        words if words.is_empty() => name.into(),
        words => Message::text(&*words),
    };
    Button::text(Action::Type(caption), words).showing_start().tip(tip).quiet()
}

pub fn tools<'a>(state: &EditorState, brush: usize, layout: &Layout, lang: Lang) -> View<'a, Action> {
    let toolbox = state.board.toolbox();
    let tiles =
        |views: Vec<View<'a, Action>>| row_of(0, views.into_iter().map(|view| view.width(TOOL_WIDTH).wide()));
    let switches = toolbox
        .buttons
        .iter()
        .map(|&(tool, label, tip)| Button::text(Action::Apply(tool), label).tip(tip).view());
    let is_exercise = state.draft().is_exercise;
    let exercise = if is_exercise { editor::EXERCISE_ON } else { editor::EXERCISE_OFF };
    let exercise =
        Button::new(Action::SwitchExercise, Icon::Coach, exercise).tip(editor::EXERCISE_TIP).on(is_exercise);
    let captions = Caption::ALL.map(|caption| caption_button(caption, state, lang).view());
    let counters = toolbox.counters.into_iter().enumerate().map(counter);
    let setup = tiles(counters.chain(switches).chain(captions).chain([exercise.view()]).collect());
    let history = toolbar([
        Button::new(Action::Undo, Icon::Undo, ui::UNDO).enabled(state.can_undo()).repeating(),
        Button::new(Action::Redo, Icon::Redo, ui::REDO).enabled(state.can_redo()).repeating(),
    ]);
    let play =
        Button::new(Action::Play, Icon::Play, editor::PLAY).tip(editor::PLAY_TIP).emphasis(Emphasis::Next);
    let trying = tiles(vec![history, play.view()]);
    let files = [
        Button::new(Action::Save, Icon::Disk, ui::SAVE).tip(editor::SAVE_TIP).on(state.is_unsaved()),
        Button::new(Action::Open, Icon::Folder, ui::OPEN).tip(editor::OPEN_TIP),
        Button::new(Action::OpenPlayed, Icon::Pencil, editor::OPEN_PLAYED).tip(editor::OPEN_PLAYED_TIP),
        Button::new(Action::New, Icon::File, toolbox.new).tip(editor::NEW_TIP),
        Button::close(Icon::Left, ui::BACK_TO_GAME).tip(ui::BACK_TO_GAME),
    ];
    let [save, open, played, new, close] = files;
    let files = match layout.body.h >= 17 * layout.target || layout.is_cramped() {
        true => tiles(vec![toolbar([save, open]), played.view(), new.view(), close.view()]),
        false => toolbar([save, open, played, new, close]),
    };
    let brushes = brushes(toolbox.brushes, brush, layout);
    if layout.is_cramped() {
        column![brushes, trying, setup, files]
    } else {
        column![brushes, setup, space(), trying, files]
    }
}

pub fn verdict_line<'a>(state: &EditorState, layout: &Layout) -> View<'a, Action> {
    if state.is_withheld() {
        return coach_line(layout, (Icon::Coach, SILVER), HelpBan::Exercise.headline(), Vec::new());
    }
    let (look, words) = match &state.verdict {
        _ if state.is_thinking_hard() => ((Icon::Hourglass, SILVER), ui::THINKING_HARDER.into()),
        Some(DraftVerdict::Unsettled) => ((Icon::Help, SILVER), ui::UNSETTLED.into()),
        Some(DraftVerdict::Solvable { moves: 0, .. }) => {
            ((Icon::Warning, ORANGE), editor::SOLVED_ALREADY.into())
        }
        Some(DraftVerdict::Solvable { moves, is_fewest, .. }) => (
            (Icon::Tick, LIME),
            msg!(if *is_fewest { editor::SOLVABLE } else { editor::SOLVABLE_WITHIN }, *moves),
        ),
        Some(DraftVerdict::Impossible(reason)) => {
            ((Icon::Cross, ORANGE), Message::from(editor::UNSOLVABLE).then(reason.clone()))
        }
        Some(DraftVerdict::Unknown(reason)) => ((Icon::Coach, SILVER), reason.clone()),
        None => ((Icon::Hourglass, SILVER), ui::THINKING.into()),
    };
    let think = |icon, label| Button::new(Action::ThinkHarder, icon, label);
    let extras = match (&state.solving, &state.verdict) {
        (Some(job), Some(_)) => long_search(think, job.permille()),
        (Some(job), None) => vec![progress_bar(job.permille()).width(150)],
        (None, Some(verdict)) if verdict.deeper().is_some() => {
            vec![long_search_offer(think, !matches!(verdict, DraftVerdict::Unsettled))]
        }
        (None, _) => Vec::from_iter(
            state.par().map(|par| padded(4, 0, label(msg!(editor::PAR, par), Font::Normal, YELLOW))),
        ),
    };
    coach_line(layout, look, words, extras)
}
