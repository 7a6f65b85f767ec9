//! The editor as a picture.

use super::EditorState;
use super::page::{Action, BRUSHES, Editor};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::puzzles::Verdict;
use crate::puzzles::robot::Rules;
use crate::puzzles::robot::draft::{Brush, Draft};
use crate::puzzles::robot::{Crate, HalfTilePos, Robot};
use crate::render::ColourMode;
use crate::render::robot::art::{self, MazeTile};
use crate::render::robot::{BoxColours, Drawn, Ground, MazeView, features, tile_size};
use crate::text::Message;
use crate::text::Phrase;

use crate::text::{editor as text, ui};
use crate::ui::widgets::{Button, ROW, Ui, draw_progress};

const BRUSHES_IN_A_ROW: usize = 5;

impl Editor {
    pub(super) fn draw_maze(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        draft: &Draft,
        pointer: Option<Pt>,
    ) {
        let (size, cells) = (
            tile_size(area, draft.width(), draft.height()).max(TILE),
            (draft.width() as i32, draft.height() as i32),
        );
        // Scrolling under a stroke would smear it.
        let focus = if self.stroke.is_some() {
            self.camera.followed()
        } else {
            pt(self.cursor.x * size, self.cursor.y * size)
        };
        self.geometry = self.camera.geometry(area, size, cells, focus);
        let maze_view = MazeView {
            geometry: self.geometry,
            art: art::robot(),
            box_colours: &BoxColours::new(0),
            mode: ColourMode::Colour,
        };
        picture.fill(area, INK);
        picture.clipped(self.geometry.view, |picture| {
            maze_view.draw_ground(picture, false, |column, row| Ground {
                is_wall: draft.has(column, row, Brush::Wall),
                is_pad: draft.has(column, row, Brush::Pad),
                feature: draft.feature(column, row),
            });
            for (column, row) in self.geometry.visible_cells(0).map(|cell| (cell.x as usize, cell.y as usize))
            {
                let place = HalfTilePos::of_tile(column, row);
                if draft.has(column, row, Brush::Crate) {
                    Crate::new(place, (column + 3 * row) as u32 % 8).draw(picture, &maze_view);
                } else if draft.has(column, row, Brush::Robot) {
                    Robot::new(place).draw(picture, &maze_view);
                } else {
                    continue;
                }
                if draft.has(column, row, Brush::Pad) {
                    maze_view.put(
                        picture,
                        place,
                        if draft.has(column, row, Brush::Crate) { MazeTile::OnPad } else { MazeTile::Pad },
                    );
                }
            }
            if let Some(cell) = pointer.and_then(|at| self.geometry.cell_at(at)) {
                picture.sprite(
                    self.geometry.rect(cell).corner(),
                    sample(self.brush).ghostly(true).zoom(maze_view.zoom()),
                );
                picture.outline(self.geometry.rect(cell), 1, WHITE);
            }
            picture.outline(self.geometry.rect(self.cursor), 2, ORANGE);
        });
        self.camera.draw_bars(picture);
    }

    fn draw_brushes(&self, ui: &mut Ui<Action>, grid: Rect, rows: usize) {
        for (index, (brush, name)) in BRUSHES.into_iter().enumerate() {
            let cell = grid.cell(BRUSHES_IN_A_ROW, rows, index);
            let tip = msg!(text::BRUSH_TIP, name, char::from(brush.sign()).to_string());
            ui.button(cell, Button::area(Action::Choose(brush)).on(brush == self.brush).tip(tip));
            let zoom = ((cell.w.min(cell.h) - 8) / TILE).max(1);
            for tile in [Brush::Floor, brush] {
                ui.picture.sprite_centred(cell.centre(), sample(tile), zoom);
            }
            // The last row has room left for the name of the chosen one.
            if brush == self.brush {
                let spare = grid.cell(BRUSHES_IN_A_ROW, rows, BRUSHES.len());
                let label = Rect { w: grid.right() - spare.x, ..spare };
                ui.picture.label_centred(label, name.get(ui.lang), Font::Small, YELLOW);
            }
        }
    }

    /// In a low panel the file buttons share a row, so that nine rows under the title are enough.
    pub(super) fn draw_panel(&self, ui: &mut Ui<Action>, mut column: Rect, state: &EditorState) {
        let draft = &state.draft;
        let rows = BRUSHES.len().div_ceil(BRUSHES_IN_A_ROW);
        self.draw_brushes(ui, column.cut_top(rows as i32 * ROW), rows);
        for (name, length, (columns, rows)) in
            [(text::WIDTH, draft.width(), (1, 0)), (text::HEIGHT, draft.height(), (0, 1))]
        {
            let mut row = column.cut_top(ROW);
            let resize = |sign: isize, icon| {
                Button::icon(
                    Action::Resize { columns: sign * columns, rows: sign * rows },
                    icon,
                    text::RESIZE_TIP,
                )
                .repeating()
            };
            ui.buttons(row.cut_right(56), [resize(-1, Icon::Minus), resize(1, Icon::Plus)]);
            ui.picture.label(row.pad(2, 0), &format!("{} {length}", name.get(ui.lang)), Font::Small, PAPER);
        }
        let rules = rules_name(draft.rules);
        ui.button(column.cut_top(ROW), Button::text(Action::ToggleRules, rules).tip(text::RULES_TIP));
        let undo = Button::new(Action::Undo, Icon::Undo, ui::UNDO).enabled(state.can_undo());
        let redo = Button::new(Action::Redo, Icon::Redo, ui::REDO).enabled(state.can_redo());
        ui.buttons(column.cut_top(ROW), [undo.repeating(), redo.repeating()]);
        let play = Button::new(Action::Play, Icon::Play, text::PLAY).tip(text::PLAY_TIP);
        let files = [
            (Action::Save, Icon::Disk, ui::SAVE),
            (Action::Open, Icon::Folder, ui::OPEN),
            (Action::New, Icon::File, text::NEW),
            (Action::Close, Icon::Left, ui::BACK_TO_GAME),
        ];
        let is_on = |action| action == Action::Save && state.is_unsaved();
        let labelled_height = (1 + files.len() as i32) * ROW;
        if column.h >= labelled_height {
            let mut foot = column.cut_bottom(labelled_height);
            ui.button(foot.cut_top(ROW), play);
            for (action, icon, name) in files {
                ui.button(foot.cut_top(ROW), Button::new(action, icon, name).on(is_on(action)));
            }
        } else {
            let mut foot = column.cut_bottom(2 * ROW);
            ui.button(foot.cut_top(ROW), play);
            ui.buttons(
                foot,
                files.map(|(action, icon, name)| Button::icon(action, icon, name).on(is_on(action))),
            );
        }
    }

    pub(super) fn draw_verdict(&self, ui: &mut Ui<Action>, mut line: Rect) {
        ui.panel(line);
        let (icon, message, colour) = match &self.verdict {
            Some(Ok(Verdict::Solved { moves, optimal })) => (
                Icon::Tick,
                msg!(if *optimal { text::SOLVABLE } else { text::SOLVABLE_WITHIN }, moves.len()),
                LIME,
            ),
            Some(Ok(Verdict::Impossible(reason))) => {
                (Icon::Cross, Message::from(text::UNSOLVABLE).then(reason.clone()), ORANGE)
            }
            Some(Ok(Verdict::Unknown(reason)) | Err(reason)) => (Icon::Coach, reason.clone(), SILVER),
            None => (Icon::Hourglass, ui::THINKING.into(), SILVER),
        };
        if let Some(solving) = &self.solving {
            draw_progress(ui.picture, line.cut_right(150).inset(6), solving.permille());
        }
        ui.picture.sprite_centred(line.cut_left(TILE + 10).centre(), icon, 1);
        if Font::Normal.measure(&ui.words(message.clone())) <= line.w {
            ui.label(line, message, colour);
        } else {
            ui.paragraph(line, message, colour);
        }
    }
}

fn sample(brush: Brush) -> Sprite {
    match brush {
        Brush::Wall => MazeTile::Wall.into(),
        Brush::Floor => MazeTile::Floor.into(),
        Brush::Crate => Sprite::from(MazeTile::Crate).tinted(ORANGE),
        Brush::Pad => MazeTile::Pad.into(),
        Brush::Robot => art::icon(),
        Brush::Feature(feature) => features::sprite(feature, false),
    }
}

pub fn rules_name(rules: Rules) -> &'static Phrase {
    if rules == Rules::Glide { text::GLIDE } else { text::FREE }
}
