//! Breadth-first search in the maze, as a picture.

use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::bfs::SteppedBfs;
use crate::puzzles::robot::{HalfTilePos, Move, Warehouse};
use crate::render::ColourMode;
use crate::render::robot::{self as view, BoxColours, MazeView, art};
use crate::text::{Lang, Message, watch as text};
use crate::ui::algorithm_view::BfsView;
use crate::ui::widgets::Camera;
use std::collections::BTreeMap;

/// Every step compares whole positions, so its cost grows with the number of boxes.
const BOX_LIMIT: usize = 100;

/// The position being examined, and the layer in which the robot first stood on each place.
pub struct RobotDemo {
    layers: BTreeMap<HalfTilePos, usize>,
    camera: Camera,
}

impl RobotDemo {
    pub fn new(warehouse: &Warehouse) -> Result<RobotDemo, Message> {
        match warehouse.boxes().len() {
            0..=BOX_LIMIT => Ok(RobotDemo { layers: BTreeMap::new(), camera: Camera::default() }),
            _ => Err(msg!(text::TOO_MANY_BOXES, BOX_LIMIT)),
        }
    }
}

impl BfsView<Warehouse> for RobotDemo {
    fn note(&mut self, search: &SteppedBfs<Warehouse>) {
        self.layers.entry(search.position().robot().at).or_insert(search.depth());
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, search: &SteppedBfs<Warehouse>, _: Lang) {
        let (warehouse, maze) = (search.position(), search.position().maze());
        let (robot, size) = (warehouse.robot(), view::tile_size(area, maze.width(), maze.height()).max(TILE));
        let cells = (maze.width() as i32, maze.height() as i32);
        let geometry =
            self.camera.geometry(area, size, cells, pt(robot.at.x * size / 2, robot.at.y * size / 2));
        let maze_view = MazeView {
            geometry: crate::render::BoardGeometry { view: area, ..geometry },
            art: art::robot(),
            box_colours: &BoxColours::new(0),
            mode: ColourMode::Colour,
        };
        picture.fill(area, INK);
        maze_view.draw_warehouse(picture, warehouse, robot);
        let (font, from) =
            (if size > TILE { Font::Normal } else { Font::Small }, maze_view.square(robot.at).centre());
        for (&place, layer) in
            self.layers.iter().filter(|(place, _)| **place != robot.at && warehouse.floor().is_free(**place))
        {
            picture.text_centred(maze_view.square(place).centre(), &layer.to_string(), font, SKY);
        }
        for &(mv, is_new) in search.tried().iter().filter(|(mv, _)| matches!(mv, Move::Slide { .. })) {
            let Ok(after) = warehouse.robot_after(mv) else { continue };
            let (to, (width, colour)) =
                (maze_view.square(after.at).centre(), if is_new { (3, LIME) } else { (1, STEEL) });
            picture.line(from, to, width, colour);
            picture.arrowhead(to, (from, to), 3 + 2 * width, colour);
        }
    }
}
