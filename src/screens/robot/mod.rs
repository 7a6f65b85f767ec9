//! The robot's screen.

mod editor;
mod motion;
mod view;
mod watch;
mod workshop;

pub use editor::Editor;
pub use workshop::Workshop;

use super::command::{Command, GameCommand};
use super::desk::{Desk, Millis};
use super::pages::{Demo, flood_demo};
use super::portrait::Ink;
use super::table::{Play, Scene, Screen};
use super::widgets::{Button, Camera, Lattice, Ui};
use super::{Input, Key, KeyPress};
use crate::game::{History, Setup};
use crate::gfx::art::{self, Icon, MazeTile, RobotArt};
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::puzzles::robot::{HalfTilePos, Move, Refusal, Robot, Rules, Warehouse};
use crate::puzzles::{Direction, PuzzleState};
use crate::store::levels;
use crate::text::{Message, Phrase, robot::screen as text};
use motion::Motion;
use std::sync::Arc;
use view::{Look, Paints};

const DROP: u8 = 0;
const STOP: u8 = 1;

/// What a click or a key tells the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Go(Direction),
    /// The box at that place.
    Grab(HalfTilePos),
    Drop,
    Stop,
}

pub struct RobotScreen {
    camera: Camera,
    lattice: Lattice,
    art: RobotArt,
    paints: Paints,
    /// The level that the art and the paints are for.
    dressed_for: Option<Arc<Setup>>,
    motion: Option<Motion>,
    /// The way it was last sent, when it could not go.
    turned: Option<Direction>,
}

impl Default for RobotScreen {
    fn default() -> Self {
        let (camera, lattice) = Default::default();
        RobotScreen {
            camera,
            lattice,
            art: art::robot().clone(),
            paints: Paints::new(0),
            dressed_for: None,
            motion: None,
            turned: None,
        }
    }
}

impl RobotScreen {
    fn look(&self) -> Look<'_> {
        Look { lattice: self.lattice, art: &self.art, paints: &self.paints, ink: Ink::Colour }
    }

    fn shown_robot(&self, warehouse: &Warehouse) -> Robot {
        let robot = warehouse.robot();
        self.motion.map_or(Robot { facing: self.turned.unwrap_or(robot.facing), ..robot }, |motion| {
            motion.carry(robot)
        })
    }

    fn intent_at(&self, point: Pt, warehouse: &Warehouse) -> Option<Intent> {
        let (look, robot) = (self.look(), self.shown_robot(warehouse));
        let square = look.square(robot.at);
        let touching = Direction::ALL.into_iter().flat_map(|side| robot.at.beside(side));
        let mut boxes =
            touching.filter(|&place| robot.held.is_none() && warehouse.loose_box_at(place).is_some());
        let in_row = (square.y..square.bottom()).contains(&point.y);
        match (
            boxes.find(|&place| look.square(place).contains(point)),
            in_row,
            (square.x..square.right()).contains(&point.x),
        ) {
            _ if !self.lattice.view.contains(point) => None,
            (Some(place), ..) => Some(Intent::Grab(place)),
            (_, true, true) => Some(Intent::Stop),
            (_, true, _) => {
                Some(Intent::Go(if point.x < square.x { Direction::Left } else { Direction::Right }))
            }
            (_, _, true) => {
                Some(Intent::Go(if point.y < square.y { Direction::Up } else { Direction::Down }))
            }
            _ => None,
        }
    }

    /// An arrow towards a box that the empty-handed robot touches grabs it.
    fn intent_of_arrow(&self, side: Direction, second: bool, warehouse: &Warehouse) -> Intent {
        let robot = self.shown_robot(warehouse);
        let mut boxes = robot
            .at
            .beside(side)
            .into_iter()
            .filter(|&place| robot.held.is_none() && warehouse.loose_box_at(place).is_some());
        (if second { boxes.next_back() } else { boxes.next() }).map_or(Intent::Go(side), Intent::Grab)
    }

    fn obey(&mut self, intent: Intent, play: &mut Play<Warehouse>) {
        let is_gliding = play.position().maze().rules() == Rules::Glide && self.motion.is_some();
        let heading = self.motion.filter(|motion| motion.is_steerable);
        match intent {
            _ if is_gliding => return play.desk.say(text::WAIT),
            _ if play.position().is_solved() => return,
            Intent::Go(direction) if heading.is_some_and(|motion| motion.direction == direction) => return,
            Intent::Drop if play.position().held().is_none() => return play.desk.refuse(Refusal::HandsEmpty),
            _ => self.halt(play),
        }
        let (mv, next) = match intent {
            Intent::Go(direction) => (None, Some(direction)),
            Intent::Stop => (None, None),
            Intent::Drop => (Some(Move::Drop), heading.map(|motion| motion.direction)),
            Intent::Grab(place) => {
                (grab_move(play.position(), place), heading.map(|motion| motion.direction))
            }
        };
        mv.into_iter().for_each(|mv| _ = play.make(mv));
        if let Some(direction) = next.filter(|_| !play.position().is_solved()) {
            self.set_off(direction, intent == Intent::Go(direction), play);
        }
        // Steering does not put off the next tick, or fast clicking would hold the robot still.
        if let (Some(motion), Some(before)) = (&mut self.motion, heading) {
            motion.next_step_at = before.next_step_at;
        }
    }

    fn set_off(&mut self, direction: Direction, is_asked: bool, play: &mut Play<Warehouse>) {
        let (warehouse, slide) = (play.history.position(), Move::Slide { direction, steps: None });
        match (warehouse.robot_after(slide), warehouse.maze().rules()) {
            (Err(refusal), _) if is_asked => {
                self.turned = Some(direction);
                play.desk.refuse(refusal);
            }
            (Err(_), _) => {}
            (Ok(_), Rules::Free) => {
                self.motion = Some(Motion::new(
                    warehouse.robot().at,
                    direction,
                    warehouse.room(direction, u16::MAX),
                    true,
                    play.desk,
                ));
            }
            (Ok(_), Rules::Glide) => {
                play.make(slide);
                self.animate(play);
            }
        }
    }

    /// Shows what a move would do.
    fn draw_move(&self, picture: &mut Picture, mv: Move, warehouse: &Warehouse, colour: Colour) {
        let (look, zoom) = (self.look(), self.look().zoom());
        let Ok(after) = warehouse.robot_after(mv) else { return };
        if let Move::Slide { direction, .. } = mv {
            let (from, to) = (look.square(warehouse.robot().at).centre(), look.square(after.at).centre());
            let steps = (after.at.x - warehouse.robot().at.x + after.at.y - warehouse.robot().at.y).abs();
            for step in (2..steps - 1).step_by(2) {
                picture.arrowhead(
                    look.square(warehouse.robot().at.moved(direction, step)).centre(),
                    (from, to),
                    3 * zoom + 1,
                    colour,
                );
            }
            if let Some(load) = view::carried(warehouse, after.at) {
                look.put(picture, load.at, Sprite::from(MazeTile::Crate).ghostly(true));
            }
            look.put(picture, after.at, Sprite::frame(&self.art[direction as usize], 0).ghostly(true));
            picture.outline(look.square(after.at), zoom, colour);
        } else if let Some(number) = after.held.or(warehouse.robot().held) {
            let at = warehouse.boxes()[number as usize].at;
            look.put(
                picture,
                at,
                if mv == Move::Drop { Sprite::from(Icon::Drop) } else { MazeTile::Clamps.into() },
            );
            picture.outline(look.square(at).inset(-zoom), zoom, colour);
        }
    }

    fn hovered_move(&self, scene: &Scene<Warehouse>) -> Option<Move> {
        let warehouse = scene.position();
        match self.intent_at(scene.desk.pointer?, warehouse)? {
            Intent::Go(direction) => Some(Move::Slide { direction, steps: None }),
            Intent::Grab(place) => grab_move(warehouse, place),
            Intent::Drop | Intent::Stop => None,
        }
    }
}

fn grab_move(warehouse: &Warehouse, place: HalfTilePos) -> Option<Move> {
    let side = Direction::ALL.into_iter().find(|&side| warehouse.robot().at.beside(side).contains(&place))?;
    Some(Move::Grab { side, second: warehouse.touching(side).next()?.at != place })
}

fn rules_name(rules: Rules) -> &'static Phrase {
    if rules == Rules::Glide { crate::text::editor::GLIDE } else { crate::text::editor::FREE }
}

fn board_tile_size(warehouse: &Warehouse, area: Rect) -> i32 {
    view::tile_size(area, warehouse.maze().width(), warehouse.maze().height()).max(TILE)
}

impl Screen for RobotScreen {
    type Puzzle = Warehouse;

    const ICON: Icon = Icon::Robot;
    const HELP: [&'static Phrase; 2] = [text::RULES, text::KEYS];

    fn reset(&mut self, history: &History<Warehouse>, desk: &mut Desk) {
        (self.motion, self.turned) = (None, None);
        let setup = history.setup();
        if !self.dressed_for.replace(setup.clone()).is_some_and(|before| Arc::ptr_eq(&before, setup)) {
            let (art, faults) = levels::robot_art(setup.source.as_deref());
            (self.art, self.paints, self.camera) = (art, Paints::new(desk.rng.next_u64()), Camera::default());
            faults.into_iter().for_each(|fault| desk.alert(fault));
        }
    }

    fn input(&mut self, input: &Input, play: &mut Play<Warehouse>) -> bool {
        let intent = match *input {
            _ if self.camera.input(input) => return true,
            Input::Click(at) if self.lattice.view.contains(at) => match self.intent_at(at, play.position()) {
                Some(intent) => intent,
                None => {
                    play.desk.refuse(text::NOT_IN_LINE);
                    return true;
                }
            },
            Input::Key(KeyPress { key: Key::Arrow(side), shift, repeat: false }) => {
                self.intent_of_arrow(side, shift, play.position())
            }
            Input::Key(KeyPress { key: Key::Enter, repeat: false, .. }) => Intent::Drop,
            Input::Text(' ') => Intent::Stop,
            _ => return false,
        };
        self.obey(intent, play);
        true
    }

    fn draw(&mut self, ui: &mut Ui<Command>, area: Rect, scene: &Scene<Warehouse>) {
        let (warehouse, maze) = (scene.position(), scene.position().maze());
        let (robot, size) = (self.shown_robot(warehouse), board_tile_size(warehouse, area));
        let focus = pt(robot.at.x * size / 2, robot.at.y * size / 2);
        self.lattice = self.camera.lattice(area, size, (maze.width() as i32, maze.height() as i32), focus);
        ui.picture.fill(area, INK);
        ui.picture.clipped(self.lattice.view, |picture| {
            self.look().draw_warehouse(picture, warehouse, robot);
            let hovered = ui.pointer.and(self.hovered_move(scene)).map(|mv| (mv, SKY));
            let shown = scene.hint.map(|mv| (mv, ORANGE)).or(hovered);
            if let Some((mv, colour)) = shown.filter(|_| self.motion.is_none() && !warehouse.is_solved()) {
                self.draw_move(picture, mv, warehouse, colour);
            }
        });
        self.camera.draw_bars(ui.picture);
    }

    fn status(&self, scene: &Scene<Warehouse>) -> Message {
        let warehouse = scene.position();
        let can_grab = Direction::ALL.into_iter().any(|side| warehouse.touching(side).next().is_some());
        Message::from(match self.motion {
            _ if warehouse.is_solved() => text::DELIVERED,
            Some(motion) if motion.is_steerable => text::STEERING,
            _ if warehouse.held().is_some() => text::HOLDING,
            None if can_grab => text::CAN_GRAB,
            _ => text::STATUS,
        })
    }

    fn describe_hint(&self, mv: Move, _: &Warehouse) -> Message {
        let way = |direction: Direction| crate::text::ui::WAYS[direction as usize];
        match mv {
            Move::Slide { direction, steps: None } => msg!(text::HINT_SLIDE, way(direction)),
            Move::Slide { direction, .. } => msg!(text::HINT_STOP, way(direction)),
            Move::Grab { .. } => msg!(text::HINT_GRAB),
            Move::Drop => msg!(text::HINT_DROP),
        }
    }

    fn buttons(&self, scene: &Scene<Warehouse>) -> Vec<Button<Command>> {
        let own =
            |number: u8, icon, label, tip| Button::new(GameCommand::Own(number).into(), icon, label).tip(tip);
        let drop =
            own(DROP, Icon::Drop, text::DROP, text::DROP_TIP).enabled(scene.position().held().is_some());
        let stop = own(STOP, Icon::Stop, text::HALT, text::HALT_TIP).enabled(self.motion.is_some());
        let editor = Button::new(Command::Editor, Icon::Pencil, text::EDITOR).tip(text::EDITOR_TIP);
        if scene.position().maze().rules() == Rules::Free {
            vec![drop, stop, editor]
        } else {
            vec![drop, editor]
        }
    }

    fn press(&mut self, button: u8, play: &mut Play<Warehouse>) {
        self.obey(if button == DROP { Intent::Drop } else { Intent::Stop }, play);
    }

    fn animate(&mut self, play: &mut Play<Warehouse>) {
        self.turned = None;
        if let Some((Move::Slide { direction, .. }, before)) = play.history.latest() {
            let after = play.position().robot().at;
            let length = (after.x - before.at.x + after.y - before.at.y).unsigned_abs() as u16;
            self.motion = Some(Motion::new(before.at, direction, length, false, play.desk));
        }
    }

    fn advance(&mut self, play: &mut Play<Warehouse>) {
        self.motion.iter_mut().for_each(|motion| motion.advance(play.desk));
        if self.motion.is_some_and(|motion| motion.has_arrived()) {
            self.halt(play);
        }
    }

    fn halt(&mut self, play: &mut Play<Warehouse>) {
        self.turned = None;
        if let Some(slide) = self.motion.take().and_then(|motion| motion.unrecorded()) {
            play.make(slide);
        }
    }

    fn deadline(&self, _: &Desk) -> Option<Millis> {
        self.motion.map(|motion| motion.next_step_at)
    }

    fn abort(&mut self) -> bool {
        self.motion.take_if(|motion| motion.is_steerable && motion.unrecorded().is_none()).is_some()
    }

    fn contest(warehouse: &Warehouse) -> Result<(), Message> {
        warehouse.require_goal().map_err(|_| text::PLAYGROUND.into())
    }

    fn variant(warehouse: &Warehouse) -> Option<&'static Phrase> {
        Some(rules_name(warehouse.maze().rules()))
    }

    fn can_shrink(warehouse: &Warehouse, area: Rect, smaller: Rect) -> bool {
        board_tile_size(warehouse, smaller) >= board_tile_size(warehouse, area).min(2 * TILE)
    }

    fn demo(warehouse: &Warehouse) -> Result<Box<dyn Demo>, Message> {
        watch::Footprints::new(warehouse).map(|view| flood_demo(warehouse.clone(), view))
    }
}
