//! The maze, the robot and the boxes as a picture.

pub mod art;
mod assignment;
pub mod features;

pub use assignment::EXAMPLE;

use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::puzzles::answer::after;
use crate::puzzles::robot::Rules;
use crate::puzzles::robot::{Crate, Feature, HalfTilePos, Move, Robot, Warehouse};
use crate::puzzles::{PuzzleState, SeededRng};
use crate::render::BoardGeometry;
use crate::render::mistake::draw_wrong_way;
use crate::render::sketch::Value;
use crate::render::statement::{Block, Criteria};
use crate::render::{ColourMode, Illustrate, LatestMove, THUMBNAIL};
use crate::text::Message;
use crate::text::{Phrase, worksheet};
use art::{MazeTile, RobotArt};

const MOST_PIXELS: i32 = 4096;

/// A different colour for every box, in a random order.
#[derive(Clone, Debug)]
pub struct BoxColours {
    /// Picked to be told apart at a glance; the first few most of all.
    plain: [Colour; 12],
    offset: u32,
}

impl BoxColours {
    pub fn new(seed: u64) -> BoxColours {
        let mut plain = [
            0xff4038, 0x4080ff, 0x48e048, 0xffe838, 0xff60e0, 0x50f0f0, 0xff9820, 0xffffff, 0x9050f0,
            0xa06838, 0x209878, 0xffb8b0,
        ]
        .map(Colour);
        let mut rng = SeededRng::new(seed);
        plain.chunks_mut(8).for_each(|group| rng.shuffle(group));
        BoxColours { plain, offset: rng.next_u64() as u32 }
    }

    fn of(&self, number: u32) -> Colour {
        // A low-discrepancy walk through the brighter part of the colour cube keeps the rest apart.
        let channel =
            |stride: u32| 64 + ((stride.wrapping_mul(number).wrapping_add(self.offset) >> 24) * 3 / 4) as u8;
        let spread = || Colour::from_rgb([0xd1b5_4a32, 0xabc9_8388, 0x8cb9_2ba7].map(channel));
        self.plain.get(number as usize).copied().unwrap_or_else(spread)
    }
}

/// How a maze is being shown.
pub struct MazeView<'a> {
    pub geometry: BoardGeometry,
    pub art: &'a RobotArt,
    pub box_colours: &'a BoxColours,
    pub mode: ColourMode,
}

/// What lies on a tile and never moves.
pub struct Ground {
    pub is_wall: bool,
    pub is_pad: bool,
    pub feature: Option<Feature>,
}

/// Something that stands in the maze and can be drawn there.
pub trait Drawn {
    fn draw(&self, picture: &mut Picture, maze_view: &MazeView);
}

impl Drawn for Robot {
    fn draw(&self, picture: &mut Picture, maze_view: &MazeView) {
        let square = maze_view.square(self.at);
        match (maze_view.mode, maze_view.zoom()) {
            (ColourMode::Print, _) => {
                picture.disc(square.centre(), square.w * 2 / 5, BLACK);
                picture.text_centred(
                    square.centre() + pt(1, 1),
                    "R",
                    if square.w < 20 { Font::Small } else { Font::Normal },
                    WHITE,
                );
            }
            (_, 0) => {
                picture.fill(square, WHITE);
                picture.fill(square.inset(1), SKY);
                for side in [1, 2] {
                    picture.fill(
                        Rect::around(square.corner() + pt(square.w * side / 3, square.h / 2), 1, 2),
                        INK,
                    );
                }
            }
            (_, zoom) => picture
                .sprite(square.corner(), Sprite::frame(&maze_view.art[self.facing as usize], 0).zoom(zoom)),
        }
    }
}

impl Drawn for Crate {
    fn draw(&self, picture: &mut Picture, maze_view: &MazeView) {
        let square = maze_view.square(self.at);
        match (maze_view.mode, maze_view.zoom()) {
            _ if square.intersect(maze_view.geometry.view).is_empty() => {}
            (ColourMode::Print, _) => {
                let side = square.inset(2);
                picture.outline(side, 3, BLACK);
                picture.line(side.corner(), side.corner() + pt(side.w - 1, side.h - 1), 1, BLACK);
                picture.line(side.corner() + pt(side.w - 1, 0), side.corner() + pt(0, side.h - 1), 1, BLACK);
            }
            (_, 0) => {
                picture.fill(square, maze_view.box_colours.of(self.number));
                picture.bevel(square, i32::from(square.w > 4), WHITE, INK);
            }
            _ => maze_view.put(
                picture,
                self.at,
                Sprite::from(MazeTile::Crate).tinted(maze_view.box_colours.of(self.number)),
            ),
        }
    }
}

/// About one tile in ten, with no pattern to see.
fn is_worn(column: i32, row: i32) -> bool {
    let mixed = ((column * 1009 + row) as u32).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) < u32::MAX / 10
}

/// Bitmaps zoom by whole numbers. Below one, tiles are plain squares.
pub fn tile_size(area: Rect, columns: usize, rows: usize) -> i32 {
    let size = BoardGeometry::fitting_size(area, columns as i32, rows as i32);
    if size >= TILE { size / TILE * TILE } else { size.max(1) }
}

impl MazeView<'_> {
    pub fn zoom(&self) -> i32 {
        self.geometry.size / TILE
    }

    pub fn square(&self, place: HalfTilePos) -> Rect {
        let size = self.geometry.size;
        Rect::at(self.geometry.origin + pt(place.x * size / 2, place.y * size / 2), size, size)
    }

    pub fn put(&self, picture: &mut Picture, place: HalfTilePos, sprite: impl Into<Sprite>) {
        picture.sprite(self.square(place).corner(), sprite.into().zoom(self.zoom()));
    }

    /// Draws the tiles in view. `ground` is asked by column and row.
    pub fn draw_ground(
        &self,
        picture: &mut Picture,
        are_doors_open: bool,
        ground: impl Fn(usize, usize) -> Ground,
    ) {
        let is_print = self.mode == ColourMode::Print;
        if self.zoom() == 0 && !is_print {
            picture.fill(self.geometry.bounds(), NIGHT);
        }
        for Pt { x, y } in self.geometry.visible_cells(0) {
            let place = HalfTilePos::of_tile(x as usize, y as usize);
            let Ground { is_wall, is_pad, feature } = ground(x as usize, y as usize);
            let square = self.square(place);
            let is_worn = is_worn(x, y);
            match (is_print, self.zoom(), is_wall) {
                // Hatched, to spare the toner.
                (true, _, true) => {
                    picture.outline(Rect { w: square.w + 1, h: square.h + 1, ..square }, 1, BLACK);
                    for reach in (1..=4).map(|quarter| square.w * quarter / 4) {
                        let near = square.corner();
                        let far = square.corner() + pt(square.w, square.h);
                        picture.line(near + pt(reach, 0), near + pt(0, reach), 1, BLACK);
                        picture.line(far - pt(reach, 0), far - pt(0, reach), 1, BLACK);
                    }
                }
                (true, ..) => picture.outline(Rect { w: square.w + 1, h: square.h + 1, ..square }, 1, BLACK),
                (_, 0, true) => {
                    picture.fill(square, DARK_GREY);
                    picture.fill(Rect { w: square.w - 1, h: square.h - 1, ..square }, GREY);
                }
                (_, 0, false) => {}
                (.., true) => {
                    self.put(picture, place, if is_worn { MazeTile::CrackedWall } else { MazeTile::Wall })
                }
                (.., false) => {
                    self.put(picture, place, if is_worn { MazeTile::WornFloor } else { MazeTile::Floor })
                }
            }
            match (feature, is_print, self.zoom()) {
                (None, ..) => {}
                (Some(feature), true, _) => features::draw_printed(picture, square, feature, are_doors_open),
                (Some(feature), _, 0) => features::draw_small(picture, square, feature, are_doors_open),
                (Some(feature), ..) => self.put(picture, place, features::sprite(feature, are_doors_open)),
            }
            match (is_pad, is_print, self.zoom()) {
                (false, ..) => {}
                (_, true, _) => [(BLACK, 0), (WHITE, 2)]
                    .into_iter()
                    .for_each(|(colour, less)| picture.disc(square.centre(), square.w / 3 - less, colour)),
                (.., 0) => picture.outline(square, 1, YELLOW),
                _ => self.put(picture, place, MazeTile::Pad),
            }
        }
    }

    /// Draws everything, with `robot` and its box where a slide has got to.
    pub fn draw_warehouse(&self, picture: &mut Picture, warehouse: &Warehouse, robot: Robot) {
        let maze = warehouse.maze();
        self.draw_ground(picture, warehouse.floor().are_doors_open(), |column, row| {
            let place = HalfTilePos::of_tile(column, row);
            Ground {
                is_wall: maze.is_wall(column, row),
                is_pad: maze.is_pad(place),
                feature: maze.features().at(place),
            }
        });
        let has_marks = self.mode == ColourMode::Colour && self.zoom() > 0;
        let in_view = warehouse
            .boxes()
            .iter()
            .filter(|load| !self.square(load.at).intersect(self.geometry.view).is_empty());
        for load in in_view.filter(|load| Some(load.number) != robot.held) {
            load.draw(picture, self);
            if has_marks && maze.is_pad(load.at) {
                self.put(picture, load.at, MazeTile::OnPad);
            } else if has_marks && maze.features().at(load.at) == Some(Feature::Plate) {
                self.put(picture, load.at, MazeTile::OnPlate);
            }
        }
        if let Some(load) = carried(warehouse, robot.at) {
            load.draw(picture, self);
            if has_marks {
                self.put(picture, load.at, MazeTile::Clamps);
            }
        }
        robot.draw(picture, self);
    }
}

/// The held box, as it would be with the robot at `place`.
pub fn carried(warehouse: &Warehouse, place: HalfTilePos) -> Option<Crate> {
    let robot = warehouse.robot().at;
    warehouse.held().map(|load| Crate {
        at: HalfTilePos { x: load.at.x + place.x - robot.x, y: load.at.y + place.y - robot.y },
        ..load
    })
}

/// Lets `draw` use the built-in maze_view, with the whole maze fitted into `area`.
pub fn with_plain_view(warehouse: &Warehouse, area: Rect, mode: ColourMode, draw: impl FnOnce(&MazeView)) {
    let columns = warehouse.maze().width();
    let rows = warehouse.maze().height();
    let size = match mode {
        // Thumbnails all have plain tiles, even the few with room for bitmaps.
        ColourMode::Colour if area.h <= THUMBNAIL => tile_size(area, columns, rows).min(TILE - 2),
        ColourMode::Colour => tile_size(area, columns, rows),
        ColourMode::Print => BoardGeometry::fitting_size(area, columns as i32, rows as i32).clamp(1, 48),
    };
    draw(&MazeView {
        geometry: BoardGeometry::centred(area, size, columns as i32, rows as i32),
        art: art::robot(),
        box_colours: &BoxColours::new(0),
        mode,
    });
}

/// The slides of `moves` as numbered arrows.
fn draw_route(picture: &mut Picture, maze_view: &MazeView, start: &Warehouse, moves: &[Move]) {
    let mut warehouse = start.clone();
    for (&mv, number) in moves.iter().zip(1..) {
        // Slides along the same line lie side by side.
        let lane = (number % 5 - 2) * maze_view.geometry.size / 12;
        let centre = |warehouse: &Warehouse| maze_view.square(warehouse.robot().at).centre() + pt(lane, lane);
        let from = centre(&warehouse);
        if warehouse.play(mv).is_ok() && matches!(mv, Move::Slide { .. }) {
            let to = centre(&warehouse);
            let colour = if warehouse.held().is_some() { ORANGE } else { LIME };
            picture.line(from, to, 2, colour);
            picture.arrowhead(to, (from, to), maze_view.geometry.size / 7, colour);
            let plate = Rect::around(from.towards(to, 0.5), Font::Small.measure(&number.to_string()) + 3, 12);
            picture.fill(plate, INK);
            picture.text_centred(plate.centre(), &number.to_string(), Font::Small, colour);
        }
    }
}

/// How many half tiles a slide between two places has.
pub fn distance(from: HalfTilePos, to: HalfTilePos) -> i32 {
    (to.x - from.x).abs() + (to.y - from.y).abs()
}

/// The robot when that share of a move is done, on a whole half tile.
pub fn part_way(before: Robot, after: Robot, share: f32) -> Robot {
    // A step that falls due exactly now must not be lost to rounding.
    let steps = (share * distance(before.at, after.at) as f32 + 0.01) as i32;
    Robot { at: before.at.moved(after.facing, steps), ..after }
}

impl Illustrate for Warehouse {
    const INSTRUCTIONS: &'static Phrase = worksheet::ROBOT;
    const CRITERIA: Criteria = assignment::CRITERIA;
    const WRITING_LINES: i32 = 2;

    fn instructions(&self) -> Message {
        let extras = [
            (self.maze().rules() == Rules::Free, worksheet::FREE_RULES),
            (!self.maze().features().is_empty(), worksheet::SPECIAL_FLOORS),
        ];
        let needed = extras.into_iter().filter(|(is_needed, _)| *is_needed);
        needed.fold(Self::INSTRUCTIONS.into(), |said, (_, extra)| said.then(extra))
    }

    fn assignment() -> Vec<Block> {
        assignment::blocks()
    }

    fn natural_size(&self) -> (i32, i32) {
        let columns = self.maze().width();
        let rows = self.maze().height();
        let size = tile_size(Rect::new(0, 0, MOST_PIXELS, MOST_PIXELS), columns, rows).min(3 * TILE);
        (columns as i32 * size, (rows as i32 * size).max(THUMBNAIL + 1))
    }

    fn draw_position(&self, picture: &mut Picture, area: Rect, mode: ColourMode) {
        with_plain_view(self, area, mode, |maze_view| maze_view.draw_warehouse(picture, self, self.robot()));
    }

    fn solution_size(&self, moves: &[Move]) -> (i32, i32) {
        let (width, height) = self.natural_size();
        let width = width.max(20 * TILE);
        let lines =
            Warehouse::write_moves(moves).len().div_ceil(Font::Normal.columns(width - 16)).clamp(1, 40);
        (width, height + lines as i32 * Font::Normal.height() + 16)
    }

    /// The robot's route over the first position, with the moves written under it.
    fn draw_solution(&self, moves: &[Move], picture: &mut Picture, mut area: Rect, mode: ColourMode) {
        let written = Warehouse::write_moves(moves);
        if mode == ColourMode::Print {
            // In fives, which are easier to tick off.
            let groups: Vec<String> = moves.chunks(5).map(Warehouse::write_moves).collect();
            picture.paragraph(
                area.cut_bottom(3 * Font::Normal.height()),
                &groups.join(" "),
                Font::Normal,
                BLACK,
            );
            return self.draw_position(picture, area.pad(0, 4), mode);
        }
        picture.paragraph(
            area.cut_bottom(area.h - self.natural_size().1).inset(8),
            &written,
            Font::Normal,
            PAPER,
        );
        with_plain_view(self, area, mode, |maze_view| {
            maze_view.draw_warehouse(picture, self, self.robot());
            draw_route(picture, maze_view, self, moves);
        });
    }

    fn mistake_size(&self, _: &[Move]) -> (i32, i32) {
        self.natural_size()
    }

    /// The position in which the move fails, since boxes have moved by then, under the route to it.
    fn draw_mistake(&self, moves: &[Move], wrong: Move, picture: &mut Picture, area: Rect) {
        let reached = after(self, moves);
        with_plain_view(self, area, ColourMode::Colour, |maze_view| {
            maze_view.draw_warehouse(picture, &reached, reached.robot());
            draw_route(picture, maze_view, self, moves);
            let size = maze_view.geometry.size;
            let from = maze_view.square(reached.robot().at).centre();
            let (across, down) = match wrong {
                Move::Slide { direction, .. } | Move::Grab { side: direction, .. } => direction.offset(),
                Move::Drop => (0, 0),
            };
            let aim = from + pt(across * size, down * size);
            let inside = area.inset(size / 4);
            let to = pt(aim.x.min(inside.right()).max(inside.x), aim.y.min(inside.bottom()).max(inside.y));
            draw_wrong_way(picture, from, to, size / 4);
        });
    }

    /// The maze follows whatever else a step gives, and begins with a wall.
    fn level_of_input(input: &str) -> String {
        let rows: Vec<&str> = input.lines().skip_while(|line| !line.starts_with('x')).collect();
        format!("rules: glide\n{}", rows.join("\n"))
    }

    fn locate(&self, place: &Value, area: Rect) -> Option<Rect> {
        let &Value::Point(row, column) = place else { return None };
        let row = usize::try_from(row).ok().filter(|&row| row < self.maze().height())?;
        let column = usize::try_from(column).ok().filter(|&column| column < self.maze().width())?;
        let mut square = None;
        with_plain_view(self, area, ColourMode::Colour, |maze_view| {
            square = Some(maze_view.square(HalfTilePos::of_tile(column, row)))
        });
        square
    }

    fn draw_playing(&self, latest: LatestMove<Self>, picture: &mut Picture, area: Rect) {
        let robot = match latest {
            LatestMove::Refused(wrong) => return self.draw_mistake(&[], wrong, picture, area),
            LatestMove::Underway { undo, share, .. } => part_way(undo, self.robot(), share),
            LatestMove::Done => self.robot(),
        };
        with_plain_view(self, area, ColourMode::Colour, |maze_view| {
            maze_view.draw_warehouse(picture, self, robot)
        });
    }
}
