//! The snail's part of the editor: a walk to set as a challenge, or a garden to write a program for.

use super::walk_editor::WalkEditor;
use crate::gfx::art::Icon;
use crate::gfx::{Pt, Rect, Sprite, pt};
use crate::puzzles::Level;
use crate::puzzles::snail::draft::WalkDraft;
use crate::puzzles::snail::is_program;
use crate::puzzles::snail::program::{Cell, GardenDraft, Program};
use crate::render::snail::art;
use crate::render::snail::garden::GardenView;
use crate::text::{Message, Phrase, editor, snail::editor as editor_text};
use crate::ui::Input;
use crate::ui::editor::{Brush, Counter, Marks, SetupEditor, Tool, Toolbox};
use crate::ui::kit::Ui;
use crate::ui::outbox::Outbox;

/// A garden's brushes, each with its tile in a level file. Grass has no picture.
const BRUSHES: [(u8, &Phrase, Option<art::Garden>); 4] = [
    (b'o', editor_text::LETTUCE, Some(art::Garden::Lettuce)),
    (b'x', editor_text::SALT, Some(art::Garden::Salt)),
    (b'.', editor_text::GRASS, None),
    (b'+', editor_text::PEPE, Some(art::Garden::Crawl)),
];

/// Both are kept, so that switching there and back loses nothing.
#[derive(Default)]
pub struct SnailEditor {
    is_garden: bool,
    walk: WalkEditor,
    garden: GardenDraft,
    garden_view: GardenView,
}

impl SetupEditor for SnailEditor {
    fn load(&mut self, level: &Level) -> Result<(), Message> {
        if is_program(level) {
            self.garden = GardenDraft::from_level(level)?;
        } else {
            self.walk.draft = WalkDraft::from_level(level)?;
        }
        self.is_garden = is_program(level);
        Ok(())
    }

    fn reset(&mut self) {
        *self = SnailEditor { is_garden: self.is_garden, ..SnailEditor::default() };
    }

    fn setup(&self) -> Level {
        if self.is_garden { self.garden.to_level() } else { self.walk.draft.to_level() }
    }

    fn toolbox(&self) -> Toolbox {
        if !self.is_garden {
            return Toolbox {
                brushes: Vec::new(),
                counters: Vec::new(),
                buttons: vec![
                    (Tool::SwitchKind, editor_text::WALK, editor_text::RULES_TIP),
                    (Tool::Erase, editor_text::ERASE, editor_text::ERASE_TIP),
                ],
                new: editor_text::NEW_WALK,
                file_stem: "walk",
                status: editor_text::WALK_STATUS,
            };
        }
        let brush = |(tile, name, frame): (u8, _, Option<art::Garden>)| Brush {
            name,
            sign: tile.into(),
            sprites: vec![frame.map_or(Icon::Eraser.into(), Sprite::from)],
        };
        Toolbox {
            brushes: BRUSHES.map(brush).into(),
            counters: vec![
                Counter { name: editor::WIDTH, value: self.size().x as usize },
                Counter { name: editor::HEIGHT, value: self.size().y as usize },
            ],
            buttons: vec![(Tool::SwitchKind, editor_text::GARDEN, editor_text::RULES_TIP)],
            new: editor_text::NEW_GARDEN,
            file_stem: "garden",
            status: editor_text::GARDEN_STATUS,
        }
    }

    fn apply(&mut self, tool: Tool) -> Result<(), Message> {
        match tool.counted([self.size().x as usize, self.size().y as usize]) {
            Some([columns, rows]) => self.garden.resize(columns, rows),
            None if tool == Tool::Erase => self.walk.draft.erase_step()?,
            None => self.is_garden ^= true,
        }
        Ok(())
    }

    fn size(&self) -> Pt {
        let garden = self.garden.garden();
        pt(garden.columns as i32, garden.rows as i32)
    }

    fn cell_at(&self, at: Pt) -> Option<Pt> {
        self.garden_view.cell_at(at).map(|cell| pt(cell.column(), cell.row()))
    }

    fn paint(&mut self, cell: Pt, brush: usize, _: bool) -> Result<(), Message> {
        self.garden.paint(cell.x as usize, cell.y as usize, BRUSHES[brush].0)
    }

    fn input(&mut self, input: &Input, outbox: &mut Outbox) -> bool {
        !self.is_garden && self.walk.input(input, outbox)
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, marks: &Marks) {
        if !self.is_garden {
            return self.walk.draw(ui, area, marks);
        }
        let empty = Program::new(self.garden.garden());
        self.garden_view = GardenView::fit(empty.garden(), area);
        self.garden_view.draw_plan(ui.picture, empty.garden(), &empty.run());
        marks.draw(ui.picture, |cell| self.garden_view.square(Cell::at(cell.x as usize, cell.y as usize)));
    }
}
