//! The robot's part of the editor.

use crate::gfx::palette::*;
use crate::gfx::{Picture, Pt, Rect, Scale, Sprite, TILE, pt};
use crate::puzzles::robot::draft::{Brush, MazeDraft};
use crate::puzzles::robot::{Crate, Feature, HalfTilePos, Robot, Rules};
use crate::puzzles::{Direction, Level};
use crate::render::robot::art::{self, MazeTile};
use crate::render::robot::{BoxColours, Drawn, Ground, MazeView, features, tile_size};
use crate::render::{BoardGeometry, ColourMode};
use crate::text::{Message, Phrase, editor as editor_text};
use crate::ui::Input;
use crate::ui::editor::{self, Counter, Marks, SetupEditor, Tool, Toolbox};
use crate::ui::kit::{Scroller, Ui};
use crate::ui::outbox::Outbox;

/// Each brush with its name, as the panel shows them. Its key is its sign in a maze file.
const BRUSHES: [(Brush, &Phrase); 13] = [
    (Brush::Wall, editor_text::WALL),
    (Brush::Floor, editor_text::FLOOR),
    (Brush::Crate, editor_text::BOX),
    (Brush::Pad, editor_text::PAD),
    (Brush::Robot, editor_text::ROBOT),
    (Brush::Feature(Feature::Arrow(Direction::Left)), editor_text::ARROW),
    (Brush::Feature(Feature::Arrow(Direction::Up)), editor_text::ARROW),
    (Brush::Feature(Feature::Arrow(Direction::Down)), editor_text::ARROW),
    (Brush::Feature(Feature::Arrow(Direction::Right)), editor_text::ARROW),
    (Brush::Feature(Feature::Sand), editor_text::SAND),
    (Brush::Feature(Feature::Flag), editor_text::FLAG),
    (Brush::Feature(Feature::Plate), editor_text::PLATE),
    (Brush::Feature(Feature::Door), editor_text::DOOR),
];

pub struct MazeEditor {
    draft: MazeDraft,
    /// It and the geometry are in the window's pixels, which are the layout's times `scale`.
    scroller: Scroller,
    geometry: BoardGeometry,
    scale: Scale,
}

impl MazeEditor {
    pub fn new() -> MazeEditor {
        MazeEditor {
            draft: MazeDraft::default(),
            scroller: Scroller::default(),
            geometry: BoardGeometry::default(),
            scale: Scale::ONE,
        }
    }

    fn draw_maze(&self, picture: &mut Picture, marks: &Marks) {
        let draft = &self.draft;
        let maze_view = MazeView {
            geometry: self.geometry,
            art: art::robot(),
            box_colours: &BoxColours::new(0),
            mode: ColourMode::Colour,
        };
        maze_view.draw_ground(picture, false, |column, row| Ground {
            is_wall: draft.has(column, row, Brush::Wall),
            is_pad: draft.has(column, row, Brush::Pad),
            feature: draft.feature(column, row),
        });
        for (column, row) in self.geometry.visible_cells(0).map(|cell| (cell.x as usize, cell.y as usize)) {
            let place = HalfTilePos::of_tile(column, row);
            let has_crate = draft.has(column, row, Brush::Crate);
            if has_crate {
                Crate::new(place, (column + 3 * row) as u32 % 8).draw(picture, &maze_view);
            } else if draft.has(column, row, Brush::Robot) {
                Robot::new(place).draw(picture, &maze_view);
            } else {
                continue;
            }
            if draft.has(column, row, Brush::Pad) {
                maze_view.put(picture, place, if has_crate { MazeTile::OnPad } else { MazeTile::Pad });
            }
        }
        if let Some(cell) = marks.pointed {
            let ghost = sample(BRUSHES[marks.brush].0).ghostly(true).zoom(maze_view.zoom());
            picture.sprite(self.geometry.rect(cell).corner(), ghost);
        }
        marks.draw(picture, |cell| self.geometry.rect(cell));
    }
}

impl SetupEditor for MazeEditor {
    fn load(&mut self, level: &Level) -> Result<(), Message> {
        MazeDraft::from_level(level).map(|draft| self.draft = draft)
    }

    fn reset(&mut self) {
        self.draft = MazeDraft::default();
    }

    fn setup(&self) -> Level {
        self.draft.to_level()
    }

    /// So a maze with no title, no pads and free rules is saved as the assignment's plain `x+k.` text.
    fn is_unmistakable(&self) -> bool {
        self.draft.has_robot()
    }

    fn has_par(&self) -> bool {
        self.draft.rules == Rules::Glide
    }

    fn toolbox(&self) -> Toolbox {
        let brush = |(brush, name): (Brush, _)| editor::Brush {
            name,
            sign: brush.sign().into(),
            sprites: vec![sample(Brush::Floor), sample(brush)],
        };
        Toolbox {
            brushes: BRUSHES.map(brush).into(),
            counters: vec![
                Counter { name: editor_text::WIDTH, value: self.draft.width() },
                Counter { name: editor_text::HEIGHT, value: self.draft.height() },
            ],
            buttons: vec![(Tool::SwitchRules, rules_name(self.draft.rules), editor_text::RULES_TIP)],
            new: editor_text::NEW,
            file_stem: "maze",
            status: editor_text::STATUS,
        }
    }

    fn apply(&mut self, tool: Tool) -> Result<(), Message> {
        let draft = &mut self.draft;
        match tool.counted([draft.width(), draft.height()]) {
            Some([width, height]) => draft.resize(width, height),
            None => draft.rules = if draft.rules == Rules::Glide { Rules::Free } else { Rules::Glide },
        }
        Ok(())
    }

    fn size(&self) -> Pt {
        pt(self.draft.width() as i32, self.draft.height() as i32)
    }

    fn first_cursor(&self) -> Pt {
        pt(1, 1)
    }

    fn cell_at(&self, at: Pt) -> Option<Pt> {
        self.geometry.cell_at(self.scale.point(at))
    }

    fn paint(&mut self, cell: Pt, brush: usize, _: bool) -> Result<(), Message> {
        self.draft.paint(cell.x as usize, cell.y as usize, BRUSHES[brush].0);
        Ok(())
    }

    fn input(&mut self, input: &Input, _: &mut Outbox) -> bool {
        self.scroller.input(&input.clone().map_place(|at| self.scale.point(at)))
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, marks: &Marks) {
        let picture = &mut *ui.picture;
        self.scale = picture.scale();
        picture.in_window_pixels(area, |picture, area| {
            let size = tile_size(area, self.draft.width(), self.draft.height()).max(TILE);
            let cells = self.size();
            self.geometry = marks.follow(&mut self.scroller, area, size, cells);
            picture.fill(area, INK);
            picture.clipped(self.geometry.view, |picture| self.draw_maze(picture, marks));
            self.scroller.draw_bars(picture);
        });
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
    if rules == Rules::Glide { editor_text::GLIDE } else { editor_text::FREE }
}
