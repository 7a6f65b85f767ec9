//! The editor as a picture: the board, the panel and the verdict.

use super::jobs::DraftVerdict;
use super::painter::Painter;
use super::{Brush, EditorState, Marks, Tool, Toolbox};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Pt, Rect, TILE};
use crate::msg;
use crate::puzzles::draft::Caption;
use crate::text::{Message, editor as text, ui};
use crate::ui::layout::BORDER;
use crate::ui::widgets::{
    Button, Emphasis, ROW, TextField, Ui, draw_long_search, draw_progress, offer_long_search,
};

const BRUSHES_IN_A_ROW: usize = 5;
/// The rows that are kept for a puzzle's own tools.
const TOOL_ROWS: i32 = 6;
/// The rows of the title, the hint, the exercise switch, undo and play.
const SHARED_ROWS: i32 = 5;
const LEAST_ROW: i32 = 22;
/// The most characters, by [`Caption`].
const CAPTION_LIMITS: [usize; 2] = [80, 300];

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
    Close,
}

/// What the page holds besides the draft.
pub struct EditorView {
    pub painter: Painter,
    /// By [`Caption`].
    pub fields: [TextField; 2],
    pub typing: Option<Caption>,
    /// The field that Tab has reached. Typing opens it.
    pub focused_caption: Option<Caption>,
}

impl EditorView {
    pub fn new(cursor: Pt) -> EditorView {
        let (painter, fields) =
            (Painter { cursor, ..Painter::default() }, CAPTION_LIMITS.map(TextField::new));
        EditorView { painter, fields, typing: None, focused_caption: None }
    }

    pub fn draw(&mut self, ui: &mut Ui<Action>, state: &mut EditorState) {
        self.typing = self.typing.filter(|_| ui.focused().is_none());
        self.focused_caption =
            Caption::ALL.into_iter().find(|&caption| ui.focused() == Some(Action::Type(caption)));
        let (area, Painter { brush, cursor, is_painting }) = (ui.layout.board, &self.painter);
        // The pointer is placed by the last drawing, and the board may have shrunk since.
        let size = state.board.size();
        let marks = Marks {
            cursor: *cursor,
            pointed: ui
                .pointer
                .and_then(|at| state.board.cell_at(at))
                .filter(|cell| cell.x < size.x && cell.y < size.y),
            brush: *brush,
            is_painting: *is_painting,
            has_keys: self.typing.is_none(),
            may_show_answer: state.ban.is_none(),
            lang: ui.lang,
        };
        ui.picture.bevel(area.inset(-BORDER), BORDER, INK, SLATE);
        ui.picture.clipped(area, |picture| state.board.draw(picture, area, &marks));
        self.draw_panel(ui, state);
        draw_verdict(ui, ui.layout.coach, state);
    }

    /// In a low panel the file buttons share a row.
    fn draw_panel(&mut self, ui: &mut Ui<Action>, state: &EditorState) {
        ui.panel(ui.layout.panel);
        let (mut column, toolbox) = (ui.layout.panel.inset(3), state.board.toolbox());
        let files = [
            (Action::Save, Icon::Disk, ui::SAVE, text::SAVE_TIP),
            (Action::Open, Icon::Folder, ui::OPEN, text::OPEN_TIP),
            (Action::OpenPlayed, Icon::Pencil, text::OPEN_PLAYED, text::OPEN_PLAYED_TIP),
            (Action::New, Icon::File, toolbox.new, text::NEW_TIP),
            (Action::Close, Icon::Left, ui::BACK_TO_GAME, ui::BACK_TO_GAME),
        ]
        .map(|(action, icon, label, tip)| {
            Button::new(action, icon, label).tip(tip).on(action == Action::Save && state.is_unsaved())
        });
        let row_height = |file_rows: i32| (column.h / (SHARED_ROWS + TOOL_ROWS + file_rows)).min(ROW);
        let has_labels = row_height(files.len() as i32) >= LEAST_ROW;
        let file_rows = if has_labels { files.len() as i32 } else { 1 };
        let height = row_height(file_rows);
        let places = Caption::ALL.map(|caption| (caption, column.cut_top(height)));
        // Tab goes from an open field to the first control, so that must be the one after the field.
        let (before, after) = places.split_at(self.typing.map_or(0, |caption| caption as usize + 1));
        after.iter().for_each(|&(caption, place)| self.draw_caption(ui, caption, place));
        self.draw_tools(ui, column.cut_top(TOOL_ROWS * height), height, &toolbox);
        let mut foot = column.cut_bottom((3 + file_rows) * height);
        let is_exercise = state.draft().is_exercise;
        let exercise = if is_exercise { text::EXERCISE_ON } else { text::EXERCISE_OFF };
        let exercise = Button::new(Action::SwitchExercise, Icon::Coach, exercise).tip(text::EXERCISE_TIP);
        ui.button(foot.cut_top(height), exercise.on(is_exercise));
        let undo = Button::new(Action::Undo, Icon::Undo, ui::UNDO).enabled(state.can_undo());
        let redo = Button::new(Action::Redo, Icon::Redo, ui::REDO).enabled(state.can_redo());
        ui.buttons(foot.cut_top(height), [undo.repeating(), redo.repeating()]);
        let play = Button::new(Action::Play, Icon::Play, text::PLAY).tip(text::PLAY_TIP);
        ui.button(foot.cut_top(height), play.emphasis(Emphasis::Next));
        if has_labels {
            files.into_iter().for_each(|button| ui.button(foot.cut_top(height), button));
        } else {
            ui.buttons(foot, files.map(Button::unlabelled));
        }
        before.iter().for_each(|&(caption, place)| self.draw_caption(ui, caption, place));
    }

    /// The fields are in the panel, so that the board has as much room as in play. An open one reaches over the board.
    fn draw_caption(&mut self, ui: &mut Ui<Action>, caption: Caption, place: Rect) {
        let (name, tip) = [(text::TITLE, text::TITLE_TIP), (text::HINT, text::HINT_TIP)][caption as usize];
        let (field, placeholder) = (&mut self.fields[caption as usize], name.get(ui.lang));
        if self.typing == Some(caption) {
            let wide = place.union(Rect { x: ui.layout.board.x, ..place });
            ui.picture.fill(wide, DUSK);
            return field.draw(ui.picture, wide, placeholder, true);
        }
        field.rewind();
        ui.control(place, Button::area(Action::Type(caption)).tip(tip), |picture, _| {
            field.draw(picture, place, placeholder, false)
        });
    }

    fn draw_tools(&self, ui: &mut Ui<Action>, mut column: Rect, height: i32, toolbox: &Toolbox) {
        // A few brushes are drawn large.
        let rows = toolbox.brushes.len().div_ceil(BRUSHES_IN_A_ROW);
        self.draw_brushes(ui, column.cut_top(rows.min(1) as i32 * 3 * height), rows, &toolbox.brushes);
        for (index, counter) in toolbox.counters.iter().enumerate() {
            let mut row = column.cut_top(height);
            let count = |by, icon, tip| {
                Button::icon(Action::Apply(Tool::Count { counter: index, by }), icon, msg!(tip, counter.name))
                    .repeating()
            };
            ui.buttons(
                row.cut_right(56),
                [count(-1, Icon::Minus, text::FEWER_TIP), count(1, Icon::Plus, text::MORE_TIP)],
            );
            let label = format!("{} {}", counter.name.get(ui.lang), counter.value);
            ui.picture.label(row.pad(2, 0), &label, Font::Small, PAPER);
        }
        for &(tool, label, tip) in &toolbox.buttons {
            ui.button(column.cut_top(height), Button::text(Action::Apply(tool), label).tip(tip));
        }
    }

    /// The name of the chosen one stands under a single row, or else in the room that the last row leaves.
    fn draw_brushes(&self, ui: &mut Ui<Action>, mut grid: Rect, rows: usize, brushes: &[Brush]) {
        let Some(chosen) = brushes.get(self.painter.brush) else { return };
        let label = if rows == 1 {
            grid.cut_bottom(grid.h / 3)
        } else {
            let spare = grid.cell(BRUSHES_IN_A_ROW, rows, brushes.len());
            Rect { w: grid.right() - spare.x, ..spare }
        };
        ui.picture.label_centred(label, chosen.name.get(ui.lang), Font::Small, YELLOW);
        for (index, brush) in brushes.iter().enumerate() {
            let cell = grid.cell(brushes.len().min(BRUSHES_IN_A_ROW), rows, index);
            let tip = msg!(text::BRUSH_TIP, brush.name, brush.sign.to_string());
            ui.button(cell, Button::area(Action::Choose(index)).on(index == self.painter.brush).tip(tip));
            for sprite in &brush.sprites {
                let zoom = ((cell.w.min(cell.h) - 4) / sprite.height()).max(1);
                ui.picture.sprite_centred(cell.centre(), sprite.clone(), zoom);
            }
        }
    }
}

fn draw_verdict(ui: &mut Ui<Action>, mut line: Rect, state: &EditorState) {
    ui.panel(line);
    let withheld = state.ban.as_ref().map(|ban| DraftVerdict::Unknown(ban.headline()));
    let verdict = withheld.as_ref().or(state.verdict.as_ref());
    let (icon, message, colour) = match verdict {
        _ if state.is_thinking_hard() => (Icon::Hourglass, ui::THINKING_HARDER.into(), SILVER),
        Some(DraftVerdict::Unsettled) => (Icon::Help, ui::UNSETTLED.into(), SILVER),
        Some(DraftVerdict::Solvable { moves: 0, .. }) => (Icon::Warning, text::SOLVED_ALREADY.into(), ORANGE),
        Some(DraftVerdict::Solvable { moves, is_fewest, .. }) => {
            (Icon::Tick, msg!(if *is_fewest { text::SOLVABLE } else { text::SOLVABLE_WITHIN }, *moves), LIME)
        }
        Some(DraftVerdict::Impossible(reason)) => {
            (Icon::Cross, Message::from(text::UNSOLVABLE).then(reason.clone()), ORANGE)
        }
        Some(DraftVerdict::Unknown(reason)) => (Icon::Coach, reason.clone(), SILVER),
        None => (Icon::Hourglass, ui::THINKING.into(), SILVER),
    };
    line.cut_right(4);
    match (&state.solving, verdict) {
        (Some(job), Some(_)) => draw_long_search(ui, &mut line, Action::ThinkHarder, job.permille()),
        (Some(job), None) => draw_progress(ui.picture, line.cut_right(146).pad(2, 6), job.permille()),
        (None, Some(verdict)) if verdict.deeper().is_some() => {
            offer_long_search(ui, &mut line, Action::ThinkHarder, !matches!(verdict, DraftVerdict::Unsettled))
        }
        _ => {}
    }
    if let Some(par) = state.par().filter(|_| withheld.is_none() && state.solving.is_none()) {
        let words = ui.words(msg!(text::PAR, par));
        ui.picture.label(line.cut_right(Font::Normal.measure(&words) + 4), &words, Font::Normal, YELLOW);
    }
    ui.picture.sprite_centred(line.cut_left(TILE + 10).centre(), icon, 1);
    if Font::Normal.measure(&ui.words(message.clone())) <= line.w {
        ui.label(line, message, colour);
    } else {
        ui.paragraph(line, message, colour);
    }
}
