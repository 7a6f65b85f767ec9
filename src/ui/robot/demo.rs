//! Breadth-first search in the maze, as a picture.

use super::appearance::{board_tile_size, box_colours};
use crate::game::LevelId;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::bfs::SteppedBfs;
use crate::puzzles::robot::{HalfTilePos, Move, Robot, Warehouse};
use crate::render::robot::{BoxColours, MazeView, art, part_way};
use crate::render::{BoardGeometry, ColourMode};
use crate::text::{Lang, Message, watch};
use crate::ui::algorithm_view::{BfsView, LegendEntry, ReplayView};
use crate::ui::kit::Scroller;
use crate::ui::move_queue::Moving;
use std::collections::BTreeMap;

/// Every step compares whole positions, so its cost grows with the number of boxes.
const BOX_LIMIT: usize = 100;
/// Room for the numbers of the rows, and for those of the columns.
const MARGIN: Pt = pt(20, 13);

/// The position being examined, and the layer in which the robot first stood on each place.
#[derive(Clone)]
pub struct RobotDemo {
    layers: BTreeMap<HalfTilePos, usize>,
    /// Those places in order, each with the number of positions examined when it was first reached.
    arrivals: Vec<(HalfTilePos, usize)>,
    box_colours: BoxColours,
    scroller: Scroller,
}

impl RobotDemo {
    pub fn new(warehouse: &Warehouse) -> Result<RobotDemo, Message> {
        if warehouse.boxes().len() > BOX_LIMIT {
            return Err(msg!(watch::TOO_MANY_BOXES, BOX_LIMIT));
        }
        let box_colours = BoxColours::new(0);
        let scroller = Scroller::default();
        Ok(RobotDemo { layers: BTreeMap::new(), arrivals: Vec::new(), box_colours, scroller })
    }

    fn maze_view(&self, geometry: BoardGeometry) -> MazeView<'_> {
        MazeView { geometry, art: art::robot(), box_colours: &self.box_colours, mode: ColourMode::Colour }
    }

    /// Draws the maze and its coordinates, and says where it lies.
    fn draw_maze(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        warehouse: &Warehouse,
        robot: Robot,
    ) -> BoardGeometry {
        picture.fill(area, INK);
        let area = inside_margins(area);
        let maze = warehouse.maze();
        let size = board_tile_size(warehouse, area);
        let cells = (maze.width() as i32, maze.height() as i32);
        let focus = pt(robot.at.x * size / 2, robot.at.y * size / 2);
        let geometry = BoardGeometry { view: area, ..self.scroller.geometry(area, size, cells, focus) };
        picture.clipped(area, |picture| self.maze_view(geometry).draw_warehouse(picture, warehouse, robot));
        draw_coordinates(picture, geometry);
        geometry
    }
}

fn inside_margins(area: Rect) -> Rect {
    Rect::at(area.corner() + MARGIN, area.w - MARGIN.x, area.h - MARGIN.y)
}

/// Columns and rows are counted from 1 at the top left, as in the maze's file.
fn draw_coordinates(picture: &mut Picture, geometry: BoardGeometry) {
    let (columns, rows) = geometry.visible(0);
    let shown = geometry.bounds().intersect(geometry.view);
    let every = 1 + Font::Small.measure(&columns.end.to_string()) / geometry.size;
    for column in columns.filter(|column| (column + 1) % every == 0) {
        let x = geometry.rect(pt(column, 0)).centre().x;
        if (shown.x..shown.right()).contains(&x) {
            picture.text_centred(
                pt(x, shown.y - MARGIN.y / 2),
                &(column + 1).to_string(),
                Font::Small,
                SILVER,
            );
        }
    }
    for row in rows {
        let y = geometry.rect(pt(0, row)).centre().y;
        if (shown.y..shown.bottom()).contains(&y) {
            picture.text_centred(pt(shown.x - MARGIN.x / 2, y), &(row + 1).to_string(), Font::Small, SILVER);
        }
    }
}

fn draw_slide(picture: &mut Picture, from: Pt, to: Pt, is_new: bool) {
    let (width, colour) = if is_new { (3, LIME) } else { (1, STEEL) };
    picture.line(from, to, width, colour);
    picture.arrowhead(to, (from, to), 3 + 2 * width, colour);
}

fn draw_sample_slide(picture: &mut Picture, at: Rect, is_new: bool) {
    draw_slide(picture, pt(at.x, at.centre().y), at.centre() + pt(2, 0), is_new);
}

impl BfsView<Warehouse> for RobotDemo {
    const MODEL_STEP: &'static str = "boxes-to-pads";
    const AIM_TEST: &'static str = "pads <= boxes";
    const LEGEND: &'static [LegendEntry] = &[
        LegendEntry { sample: |picture, at| draw_sample_slide(picture, at, true), meaning: watch::MEANS_NEW },
        LegendEntry {
            sample: |picture, at| draw_sample_slide(picture, at, false),
            meaning: watch::MEANS_KNOWN,
        },
        LegendEntry {
            sample: |picture, at| picture.text_centred(at.centre(), "3", Font::Normal, SKY),
            meaning: watch::MEANS_LAYER,
        },
    ];

    fn set_level(&mut self, level: LevelId) {
        self.box_colours = box_colours(level);
    }

    fn needed_height(&self, warehouse: &Warehouse, area: Rect) -> i32 {
        MARGIN.y + board_tile_size(warehouse, inside_margins(area)) * warehouse.maze().height() as i32
    }

    fn note(&mut self, search: &SteppedBfs<Warehouse>) {
        if let Some((place, _)) = self.arrivals.pop_if(|(_, examined)| *examined > search.examined()) {
            self.layers.remove(&place);
        }
        let place = search.position().robot().at;
        if search.examined() > 0 && !self.layers.contains_key(&place) {
            self.layers.insert(place, search.depth());
            self.arrivals.push((place, search.examined()));
        }
    }

    fn draw(&mut self, picture: &mut Picture, area: Rect, search: &SteppedBfs<Warehouse>, _: Lang) {
        let warehouse = search.position();
        let robot = search.position().robot();
        let geometry = self.draw_maze(picture, area, warehouse, robot);
        let maze_view = self.maze_view(geometry);
        let centre = |place| maze_view.square(place).centre();
        let font = match geometry.size / TILE {
            3.. => Font::Large,
            2 => Font::Normal,
            _ => Font::Small,
        };
        let is_clear = |place| place != robot.at && warehouse.floor().is_free(place);
        picture.clipped(geometry.view, |picture| {
            for (&place, layer) in &self.layers {
                if geometry.view.contains(centre(place)) && is_clear(place) {
                    // A pad or a floor sign would show through the digits.
                    let digits = layer.to_string();
                    picture
                        .fill(Rect::around(centre(place), font.measure(&digits), font.height() - 2), NIGHT);
                    picture.text_centred(centre(place), &digits, font, SKY);
                }
            }
            for &(mv, is_new) in search.tried().iter().filter(|(mv, _)| matches!(mv, Move::Slide { .. })) {
                if let Ok(after) = warehouse.robot_after(mv) {
                    draw_slide(picture, centre(robot.at), centre(after.at), is_new);
                }
            }
        });
    }
}

impl ReplayView<Warehouse> for RobotDemo {
    fn draw_replay(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        warehouse: &Warehouse,
        moving: Option<Moving<Warehouse>>,
    ) {
        let robot = warehouse.robot();
        let shown = moving.map_or(robot, |moving| part_way(moving.undo, robot, moving.share));
        self.draw_maze(picture, area, warehouse, shown);
    }
}
