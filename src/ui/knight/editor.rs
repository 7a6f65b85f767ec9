//! The knight's part of the editor.

use crate::gfx::art::Icon;
use crate::gfx::palette::{DUSK, INK};
use crate::gfx::{Pt, Rect, pt};
use crate::puzzles::Level;
use crate::puzzles::knight::Cell;
use crate::puzzles::knight::draft::BoardDraft;
use crate::puzzles::knight::turtle::Colour;
use crate::render::knight::{BoardView, LEAST_PLAYED_SIZE, art};
use crate::render::{BoardGeometry, ColourMode};
use crate::text::Message;
use crate::text::knight::{editor, screen};
use crate::ui::Input;
use crate::ui::editor::{Brush, Counter, Marks, SetupEditor, Tool, Toolbox};
use crate::ui::kit::{Scroller, Ui};
use crate::ui::outbox::Outbox;

/// The indices of two of the brushes. The one between them makes a square.
const HOLE: usize = 0;
const GIVEN_MOVE: usize = 2;

#[derive(Default)]
pub struct BoardEditor {
    draft: BoardDraft,
    scroller: Scroller,
    geometry: BoardGeometry,
}

impl SetupEditor for BoardEditor {
    fn load(&mut self, level: &Level) -> Result<(), Message> {
        BoardDraft::from_level(level).map(|draft| self.draft = draft)
    }

    fn reset(&mut self) {
        self.draft = BoardDraft::default();
    }

    fn setup(&self) -> Level {
        self.draft.to_level()
    }

    fn toolbox(&self) -> Toolbox {
        let size = self.size();
        let rules = if self.draft.tour().must_close() { screen::CLOSED_TOUR } else { editor::OPEN_TOUR };
        Toolbox {
            brushes: vec![
                Brush { name: editor::HOLE, sign: 'x', sprites: vec![Icon::Cross.into()] },
                Brush { name: editor::SQUARE, sign: '.', sprites: vec![art::small_turtle(Colour::Grey)] },
                Brush { name: editor::GIVEN_MOVE, sign: 'k', sprites: vec![art::horse()] },
            ],
            counters: vec![
                Counter { name: screen::ROWS, value: size.y as usize },
                Counter { name: screen::COLUMNS, value: size.x as usize },
            ],
            buttons: vec![(Tool::SwitchRules, rules, editor::RULES_TIP)],
            new: editor::NEW,
            file_stem: "board",
            status: editor::STATUS,
        }
    }

    fn apply(&mut self, tool: Tool) -> Result<(), Message> {
        match tool.counted([self.size().y as usize, self.size().x as usize]) {
            Some([rows, columns]) => self.draft.resize(rows as u32, columns as u32),
            None => self.draft.switch_rules(),
        }
    }

    fn size(&self) -> Pt {
        let board = self.draft.tour().board();
        pt(board.columns() as i32, board.rows() as i32)
    }

    fn first_cursor(&self) -> Pt {
        pt(0, self.size().y - 1)
    }

    fn cell_at(&self, at: Pt) -> Option<Pt> {
        self.geometry.cell_at(at)
    }

    fn paint(&mut self, place: Pt, brush: usize, is_dragged: bool) -> Result<(), Message> {
        let cell = Cell { column: place.x as u32, row: (self.size().y - 1 - place.y) as u32 };
        match brush {
            GIVEN_MOVE if is_dragged => Ok(()),
            GIVEN_MOVE => self.draft.give(cell),
            _ => self.draft.set_hole(cell, brush == HOLE),
        }
    }

    fn input(&mut self, input: &Input, _: &mut Outbox) -> bool {
        self.scroller.input(input)
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, marks: &Marks) {
        let picture = &mut *ui.picture;
        let inner = BoardView::inside_margins(area);
        let cells = self.size();
        let tour = self.draft.tour();
        let size = BoardGeometry::fitting_size(inner, cells.x, cells.y).max(LEAST_PLAYED_SIZE);
        self.geometry = marks.follow(&mut self.scroller, inner, size, cells);
        let board_view = BoardView { geometry: self.geometry, mode: ColourMode::Colour };
        picture.fill(area, INK);
        picture.clipped(self.geometry.view, |picture| {
            // A hole has to show where it can be filled again.
            self.geometry
                .visible_cells(0)
                .for_each(|cell| picture.outline(self.geometry.rect(cell), 1, DUSK));
            board_view.draw_board(picture, tour);
            if let Some(knight) = tour.knight() {
                if marks.brush == GIVEN_MOVE {
                    for cell in tour.onward(knight) {
                        board_view.draw_legal_move(picture, cell);
                    }
                }
                board_view.draw_knight(picture, board_view.square(knight).centre(), false);
            }
            marks.draw(picture, |cell| self.geometry.rect(cell));
        });
        board_view.draw_names(picture, inner.bottom() - self.geometry.view.bottom());
        self.scroller.draw_bars(picture);
    }
}
