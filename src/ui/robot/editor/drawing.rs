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
use crate::render::robot::{BoxColours, Drawn, MazeView, tile_size};
use crate::text::Message;
use crate::text::Phrase;

use crate::text::{editor as text, ui};
use crate::ui::widgets::{Button, ROW, Ui, draw_progress};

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
            maze_view.draw_ground(picture, |column, row| {
                (draft.has(column, row, Brush::Wall), draft.has(column, row, Brush::Pad))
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

    pub(super) fn draw_panel(&self, ui: &mut Ui<Action>, state: &EditorState) {
        let draft = &state.draft;
        ui.panel(ui.layout.panel);
        let mut column = ui.layout.panel.inset(3);
        for (brush, key, name) in BRUSHES {
            let row = column.cut_top(ROW - 2);
            ui.button(
                row,
                Button::text(Action::Choose(brush), name).on(brush == self.brush).tip(msg!(
                    text::BRUSH_TIP,
                    name,
                    key.to_string()
                )),
            );
            for tile in [Brush::Floor, brush] {
                ui.picture.sprite_centred(pt(row.x + 14, row.centre().y), sample(tile), 1);
            }
        }
        column.cut_top(4);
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
        let files = [
            Button::new(Action::Play, Icon::Play, text::PLAY).tip(text::PLAY_TIP),
            Button::new(Action::Save, Icon::Disk, ui::SAVE).on(state.is_unsaved()),
            Button::new(Action::Open, Icon::Folder, ui::OPEN),
            Button::new(Action::New, Icon::File, text::NEW),
            Button::new(Action::Close, Icon::Left, ui::BACK_TO_GAME),
        ];
        let mut foot = column.cut_bottom(files.len() as i32 * ROW);
        files.into_iter().for_each(|button| ui.button(foot.cut_top(ROW), button));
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
    }
}

pub fn rules_name(rules: Rules) -> &'static Phrase {
    if rules == Rules::Glide { text::GLIDE } else { text::FREE }
}
