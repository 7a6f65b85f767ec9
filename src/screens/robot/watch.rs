//! Breadth-first search in the maze, as a picture.

use super::view::{self, Look, Paints};
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, art, pt};
use crate::msg;
use crate::puzzles::bfs::SteppedBfs;
use crate::puzzles::robot::{HalfTilePos, Move, Warehouse};
use crate::screens::pages::FloodView;
use crate::screens::portrait::Ink;
use crate::screens::widgets::Camera;
use crate::text::{Lang, Message, watch as text};
use std::collections::BTreeMap;

/// Every step compares whole positions, so its cost grows with the number of boxes.
const BOX_LIMIT: usize = 100;

/// The position being examined, and the layer in which the robot first stood on each place.
pub struct Footprints {
    layers: BTreeMap<HalfTilePos, usize>,
    camera: Camera,
}

impl Footprints {
    pub fn new(warehouse: &Warehouse) -> Result<Footprints, Message> {
        match warehouse.boxes().len() {
            0..=BOX_LIMIT => Ok(Footprints { layers: BTreeMap::new(), camera: Camera::default() }),
            _ => Err(msg!(text::TOO_MANY_BOXES, BOX_LIMIT)),
        }
    }
}

impl FloodView<Warehouse> for Footprints {
    fn note(&mut self, flood: &SteppedBfs<Warehouse>) {
        self.layers.entry(flood.position().robot().at).or_insert(flood.depth());
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, flood: &SteppedBfs<Warehouse>, _: Lang) {
        let (warehouse, maze) = (flood.position(), flood.position().maze());
        let (robot, size) = (warehouse.robot(), view::tile_size(area, maze.width(), maze.height()).max(TILE));
        let cells = (maze.width() as i32, maze.height() as i32);
        let lattice =
            self.camera.lattice(area, size, cells, pt(robot.at.x * size / 2, robot.at.y * size / 2));
        let look = Look {
            lattice: crate::screens::widgets::Lattice { view: area, ..lattice },
            art: art::robot(),
            paints: &Paints::new(0),
            ink: Ink::Colour,
        };
        picture.fill(area, INK);
        look.draw_warehouse(picture, warehouse, robot);
        let (font, from) =
            (if size > TILE { Font::Normal } else { Font::Small }, look.square(robot.at).centre());
        for (&place, layer) in
            self.layers.iter().filter(|(place, _)| **place != robot.at && warehouse.floor().is_free(**place))
        {
            picture.text_centred(look.square(place).centre(), &layer.to_string(), font, SKY);
        }
        for &(mv, is_new) in flood.tried().iter().filter(|(mv, _)| matches!(mv, Move::Slide { .. })) {
            let Ok(after) = warehouse.robot_after(mv) else { continue };
            let (to, (width, colour)) =
                (look.square(after.at).centre(), if is_new { (3, LIME) } else { (1, STEEL) });
            picture.line(from, to, width, colour);
            picture.arrowhead(to, (from, to), 3 + 2 * width, colour);
        }
    }
}
