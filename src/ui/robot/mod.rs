//! The robot's screen.

mod appearance;
mod demo;
mod editor;
mod motion;
mod skin;

use super::algorithm_view::Demo;
use super::algorithm_view::bfs_demo;
use super::editor::SetupEditor;
use super::frame_info::{DOUBLE_CLICK, FRAME_TIME, FrameInfo};
use super::move_queue::MoveQueue;
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use crate::render::BoardGeometry;
use crate::render::robot::art::{self, MazeTile, RobotArt};
use crate::render::robot::{self as view, BoxColours, MazeView, distance, part_way};
use appearance::{board_tile_size, box_colours};

use super::kit::*;
use super::{Input, Key, KeyPress};
use crate::game::{CheckedLevel, History};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::host::Millis;
use crate::msg;
use crate::puzzles::robot::{HalfTilePos, Move, Refusal, Robot, Rules, Warehouse};
use crate::puzzles::{Direction, PuzzleState};
use crate::render::ColourMode;
use crate::store::Drafts;

use crate::text::{Message, Phrase, robot::screen};
use motion::Motion;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Drop,
    Stop,
}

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
    scroller: Scroller,
    geometry: BoardGeometry,
    art: RobotArt,
    box_colours: BoxColours,
    /// The level that the art and the box_colours are for.
    art_loaded_for: Option<Arc<CheckedLevel>>,
    /// Under free rules, the slide that the player is steering.
    motion: Option<Motion>,
    /// Moves that the history has already: all under glide rules, and the coach's under any.
    moves: MoveQueue<Warehouse>,
    /// The time that the latest of them takes for half a tile.
    tick: Millis,
    /// The way it was last sent, when it could not go.
    turned: Option<Direction>,
    /// When a click last grabbed a box. The second half of a double click must not drop it.
    clicked_box_at: Option<Millis>,
    /// When and where a click last dropped one, which the second half must not grab again.
    dropping_click: Option<(Millis, Pt)>,
}

impl RobotScreen {
    fn maze_view(&self) -> MazeView<'_> {
        MazeView {
            geometry: self.geometry,
            art: &self.art,
            box_colours: &self.box_colours,
            mode: ColourMode::Colour,
        }
    }

    /// The robot as the next order will find it.
    fn ordered_robot(&self, warehouse: &Warehouse) -> Robot {
        let robot = warehouse.robot();
        self.motion.map_or(Robot { facing: self.turned.unwrap_or(robot.facing), ..robot }, |motion| {
            motion.carry(robot)
        })
    }

    fn shown_robot(&self, history: &History<Warehouse>, now: Millis) -> Robot {
        let warehouse = self.moves.position(history);
        self.moves.moving(now).map_or_else(
            || self.ordered_robot(warehouse),
            |moving| part_way(moving.undo, warehouse.robot(), moving.share),
        )
    }

    fn is_moving(&self) -> bool {
        self.motion.is_some() || !self.moves.is_empty()
    }

    /// A click during a glide means what it will mean once the robot has arrived, so the speed of
    /// clicking changes nothing. The robot on its way counts only for its box, which drops when it
    /// is clicked, and for a click that would otherwise mean nothing.
    fn intent_of_click(&self, point: Pt, history: &History<Warehouse>, now: Millis) -> Option<Intent> {
        let warehouse = history.position();
        let on_arrival = self.intent_at(point, warehouse, self.ordered_robot(warehouse));
        match self.intent_at(point, self.moves.position(history), self.shown_robot(history, now)) {
            // With more orders waiting, the player is ahead of the picture and is not aiming at it.
            Some(Intent::Drop) if self.moves.len() == 1 => Some(Intent::Drop),
            on_the_way @ Some(Intent::Go(_)) => on_arrival.or(on_the_way),
            _ => on_arrival,
        }
    }

    fn intent_at(&self, point: Pt, warehouse: &Warehouse, robot: Robot) -> Option<Intent> {
        let maze_view = self.maze_view();
        let is_on_load =
            view::carried(warehouse, robot.at).is_some_and(|load| maze_view.square(load.at).contains(point));
        let square = maze_view.square(robot.at);
        let touching = Direction::ALL.into_iter().flat_map(|side| robot.at.beside(side));
        let mut boxes =
            touching.filter(|&place| robot.held.is_none() && warehouse.loose_box_at(place).is_some());
        let in_row = (square.y..square.bottom()).contains(&point.y);
        match (
            boxes.find(|&place| maze_view.square(place).contains(point)),
            in_row,
            (square.x..square.right()).contains(&point.x),
        ) {
            _ if !self.geometry.view.contains(point) => None,
            _ if is_on_load => Some(Intent::Drop),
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
        let robot = self.ordered_robot(warehouse);
        let mut boxes = robot
            .at
            .beside(side)
            .into_iter()
            .filter(|&place| robot.held.is_none() && warehouse.loose_box_at(place).is_some());
        (if second { boxes.next_back() } else { boxes.next() }).map_or(Intent::Go(side), Intent::Grab)
    }

    fn click(&mut self, at: Pt, play: &mut PlayMut<Warehouse>) {
        // A hint may end in the middle of a slide, where nobody could stop the robot in time.
        if let Some(mv @ Move::Slide { steps: Some(_), .. }) = play.hint()
            && play
                .position()
                .robot_after(mv)
                .is_ok_and(|robot| self.maze_view().square(robot.at).contains(at))
            && !self.is_moving()
            && play.make(mv)
        {
            return self.animate(play);
        }
        let now = play.frame.now;
        let is_second_half = self.clicked_box_at.take().is_some_and(|first| now < first + DOUBLE_CLICK);
        let repeats_drop = self.dropping_click.take().is_some_and(|(first, place)| {
            now < first + DOUBLE_CLICK && Rect::around(place, TILE, TILE).contains(at)
        });
        match self.intent_of_click(at, play.history(), now) {
            Some(Intent::Grab(_)) if repeats_drop => {}
            Some(Intent::Drop) if is_second_half => {}
            Some(intent) => {
                self.clicked_box_at = matches!(intent, Intent::Grab(_)).then_some(now);
                self.dropping_click = matches!(intent, Intent::Drop).then_some((now, at));
                self.execute(intent, play);
            }
            None => play.outbox.refuse(screen::NOT_IN_LINE),
        }
    }

    fn execute(&mut self, intent: Intent, play: &mut PlayMut<Warehouse>) {
        let rules = play.position().maze().rules();
        let heading = self.motion;
        match intent {
            _ if play.position().is_solved() => return,
            Intent::Go(direction) if heading.is_some_and(|motion| motion.direction == direction) => return,
            Intent::Drop if play.position().held().is_none() => {
                return play.outbox.refuse(Refusal::HandsEmpty);
            }
            Intent::Stop if rules == Rules::Glide && self.is_moving() => {
                return play.outbox.say(Refusal::MustGlide);
            }
            _ if rules == Rules::Glide => {}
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
        if mv.is_some_and(|mv| play.make(mv)) {
            self.animate(play);
        }
        if !play.position().is_solved()
            && let Some(direction) = next
        {
            self.set_off(direction, intent == Intent::Go(direction), play);
        }
        // Steering does not put off the next tick, or fast clicking would hold the robot still.
        if let (Some(motion), Some(before)) = (&mut self.motion, heading) {
            motion.next_step_at = before.next_step_at;
        }
    }

    fn set_off(&mut self, direction: Direction, is_asked: bool, play: &mut PlayMut<Warehouse>) {
        let warehouse = play.history().position();
        let slide = Move::Slide { direction, steps: None };
        match (warehouse.robot_after(slide), warehouse.maze().rules()) {
            (Err(refusal), _) if is_asked => {
                self.turned = Some(direction);
                play.outbox.refuse(refusal);
            }
            (Err(_), _) => {}
            (Ok(_), Rules::Free) => {
                self.motion = Some(Motion::new(
                    warehouse.robot().at,
                    direction,
                    warehouse.room(direction, u16::MAX),
                    play.frame.now,
                    play.speed,
                ));
            }
            (Ok(_), Rules::Glide) => {
                if play.make(slide) {
                    self.animate(play);
                }
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, play: &PlayRef<Warehouse>) {
        ui.picture.in_window_pixels(area, |picture, area| {
            let warehouse = play.position();
            let maze = play.position().maze();
            let robot = self.shown_robot(play.history(), play.frame.now);
            let size = board_tile_size(warehouse, area);
            let focus = pt(robot.at.x * size / 2, robot.at.y * size / 2);
            self.geometry =
                self.scroller.geometry(area, size, (maze.width() as i32, maze.height() as i32), focus);
            picture.fill(area, INK);
            picture.clipped(self.geometry.view, |picture| {
                self.maze_view().draw_warehouse(picture, self.moves.position(play.history()), robot);
                if !self.moves.is_empty() {
                    self.draw_ghost(picture, warehouse, warehouse.robot(), SKY);
                }
                let hovered = ui.pointer.and(self.hovered_move(play)).map(|mv| (mv, SKY));
                let shown = play.hint().map(|mv| (mv, ORANGE)).or(hovered);
                if !self.is_moving()
                    && !warehouse.is_solved()
                    && let Some((mv, colour)) = shown
                {
                    self.draw_move(picture, mv, warehouse, colour);
                }
            });
            self.scroller.draw_bars(picture);
        });
    }

    /// Shows what a move would do.
    fn draw_move(&self, picture: &mut Picture, mv: Move, warehouse: &Warehouse, colour: Colour) {
        let maze_view = self.maze_view();
        let zoom = self.maze_view().zoom();
        let Ok(after) = warehouse.robot_after(mv) else { return };
        if let Move::Slide { direction, .. } = mv {
            let from = maze_view.square(warehouse.robot().at).centre();
            let to = maze_view.square(after.at).centre();
            let steps = distance(warehouse.robot().at, after.at);
            for step in (2..steps - 1).step_by(2) {
                picture.arrowhead(
                    maze_view.square(warehouse.robot().at.moved(direction, step)).centre(),
                    (from, to),
                    3 * zoom + 1,
                    colour,
                );
            }
            self.draw_ghost(picture, warehouse, after, colour);
        } else if let Some(number) = after.held.or(warehouse.robot().held) {
            let at = warehouse.boxes()[number as usize].at;
            maze_view.put(
                picture,
                at,
                if mv == Move::Drop { Sprite::from(Icon::Drop) } else { MazeTile::Clamps.into() },
            );
            picture.outline(maze_view.square(at).inset(-zoom), zoom, colour);
        }
    }

    /// Shows where the robot and its box will stand.
    fn draw_ghost(&self, picture: &mut Picture, warehouse: &Warehouse, robot: Robot, colour: Colour) {
        let maze_view = self.maze_view();
        if let Some(load) = view::carried(warehouse, robot.at) {
            maze_view.put(picture, load.at, Sprite::from(MazeTile::Crate).ghostly(true));
        }
        maze_view.put(picture, robot.at, Sprite::frame(&self.art[robot.facing as usize], 0).ghostly(true));
        picture.outline(maze_view.square(robot.at), maze_view.zoom(), colour);
    }

    fn hovered_move(&self, play: &PlayRef<Warehouse>) -> Option<Move> {
        let warehouse = play.position();
        match self.intent_of_click(
            play.frame.layout.scale.point(play.frame.pointer?),
            play.history(),
            play.frame.now,
        )? {
            Intent::Go(direction) => Some(Move::Slide { direction, steps: None }),
            Intent::Grab(place) => grab_move(warehouse, place),
            Intent::Drop => Some(Move::Drop),
            Intent::Stop => None,
        }
    }
}

fn grab_move(warehouse: &Warehouse, place: HalfTilePos) -> Option<Move> {
    let side = Direction::ALL.into_iter().find(|&side| warehouse.robot().at.beside(side).contains(&place))?;
    Some(Move::Grab { side, second: warehouse.touching(side).next()?.at != place })
}

pub type Screen = RobotScreen;

impl PuzzleScreen for RobotScreen {
    type Puzzle = Warehouse;
    type Action = Action;

    const RULES: [&'static Phrase; 2] = [screen::RULES, screen::KEYS];
    const NO_CHALLENGE: Option<&'static Phrase> = Some(screen::PLAYGROUND);
    const WORKING_FOLDER_LEVEL: Option<&'static str> = Some("robot.txt");

    fn new(_: Drafts) -> Self {
        RobotScreen {
            scroller: Scroller::default(),
            geometry: BoardGeometry::default(),
            art: art::robot().clone(),
            box_colours: BoxColours::new(0),
            art_loaded_for: None,
            motion: None,
            moves: MoveQueue::default(),
            tick: FRAME_TIME,
            turned: None,
            clicked_box_at: None,
            dropping_click: None,
        }
    }

    fn icon() -> Sprite {
        art::icon()
    }

    fn reset(&mut self, play: &mut PlayMut<Warehouse>) {
        self.motion = None;
        self.turned = None;
        self.moves.clear();
        let level = play.history().level();
        if !self.art_loaded_for.replace(level.clone()).is_some_and(|before| Arc::ptr_eq(&before, level)) {
            let (art, faults) = skin::load(play.host.storage(), level.source.as_deref());
            self.art = art;
            self.box_colours = box_colours(level.id);
            self.scroller = Scroller::default();
            faults.into_iter().for_each(|fault| play.outbox.alert(fault));
        }
    }

    fn input(&mut self, input: &Input, play: &mut PlayMut<Warehouse>) -> bool {
        let input = &input.clone().map_place(|at| play.frame.layout.scale.point(at));
        let intent = match *input {
            _ if self.scroller.input(input) => return true,
            Input::Click(at) if self.geometry.view.contains(at) => {
                self.click(at, play);
                return true;
            }
            Input::Key(KeyPress { key: Key::Arrow(side), shift, repeat: false }) => {
                self.intent_of_arrow(side, shift, play.position())
            }
            Input::Swipe { from, towards } if self.geometry.view.contains(from) => {
                self.intent_of_arrow(towards, false, play.position())
            }
            Input::Key(KeyPress { key: Key::Enter, repeat: false, .. }) => Intent::Drop,
            Input::Text(' ') => Intent::Stop,
            _ => return false,
        };
        self.execute(intent, play);
        true
    }

    fn view<'a>(&'a mut self, play: PlayRef<'a, Warehouse>) -> View<'a, Action> {
        canvas(move |ui, area| self.draw(ui, area, &play))
    }

    fn status(&self, play: &PlayRef<Warehouse>) -> Message {
        let warehouse = play.position();
        let can_grab = Direction::ALL.into_iter().any(|side| warehouse.touching(side).next().is_some());
        Message::from(match self.motion {
            _ if warehouse.is_solved() && warehouse.maze().features().flags().is_empty() => screen::DELIVERED,
            _ if warehouse.is_solved() => screen::ARRIVED,
            Some(_) => screen::STEERING,
            _ if warehouse.held().is_some() => screen::HOLDING,
            None if warehouse.bare_pads() == 0
                && warehouse.misses_flag()
                && (!can_grab || warehouse.floor().are_doors_open()) =>
            {
                screen::TO_FLAG
            }
            None if can_grab => screen::CAN_GRAB,
            _ => screen::STATUS,
        })
    }

    fn describe_hint(&self, mv: Move, _: &Warehouse) -> Message {
        let way = |direction: Direction| crate::text::ui::WAYS[direction as usize];
        match mv {
            Move::Slide { direction, steps: None } => msg!(screen::HINT_SLIDE, way(direction)),
            Move::Slide { direction, .. } => msg!(screen::HINT_STOP, way(direction)),
            Move::Grab { .. } => msg!(screen::HINT_GRAB),
            Move::Drop => msg!(screen::HINT_DROP),
        }
    }

    fn buttons(&self, play: &PlayRef<Warehouse>) -> Vec<Button<Action>> {
        let own = |action, icon, label, tip| Button::new(action, icon, label).tip(tip);
        let drop = own(Action::Drop, Icon::Drop, screen::DROP, screen::DROP_TIP)
            .enabled(play.position().held().is_some());
        let stop = own(Action::Stop, Icon::Stop, screen::HALT, screen::HALT_TIP).enabled(self.is_moving());
        let has_boxes = !play.position().boxes().is_empty();
        let can_stop = play.position().maze().rules() == Rules::Free;
        has_boxes.then_some(drop).into_iter().chain(can_stop.then_some(stop)).collect()
    }

    fn press(&mut self, action: Action, play: &mut PlayMut<Warehouse>) {
        self.execute(if action == Action::Drop { Intent::Drop } else { Intent::Stop }, play);
    }

    fn animate(&mut self, play: &mut PlayMut<Warehouse>) {
        self.turned = None;
        self.tick = motion::tick(play.speed);
        if let Some((_, before)) = play.history().latest() {
            let steps = distance(before.at, play.position().robot().at);
            self.moves.push(play.history(), steps as Millis * self.tick, play.frame.now);
        }
    }

    fn advance(&mut self, play: &mut PlayMut<Warehouse>) {
        self.moves.advance(play.frame.now);
        if let Some(motion) = &mut self.motion {
            motion.advance(play.frame.now, play.speed);
        }
        if self.motion.is_some_and(|motion| motion.has_arrived()) {
            self.halt(play);
        }
    }

    fn halt(&mut self, play: &mut PlayMut<Warehouse>) {
        self.turned = None;
        self.moves.clear();
        if let Some(slide) = self.motion.take().and_then(|motion| motion.unrecorded()) {
            play.make(slide);
        }
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.motion.map(|motion| motion.next_step_at).or_else(|| self.moves.deadline(frame, self.tick))
    }

    fn abort(&mut self) -> bool {
        self.motion.take_if(|motion| motion.unrecorded().is_none()).is_some()
    }

    fn editor() -> Option<(Box<dyn SetupEditor>, &'static str)> {
        Some((Box::new(editor::MazeEditor::new()), "draft"))
    }

    fn variant(warehouse: &Warehouse) -> Option<&'static Phrase> {
        Some(editor::rules_name(warehouse.maze().rules()))
    }

    fn can_shrink(play: &PlayRef<Warehouse>, area: Rect, smaller: Rect) -> bool {
        let tile_in = |area| board_tile_size(play.position(), play.frame.layout.scale.rect(area));
        tile_in(smaller) >= tile_in(area).min(2 * TILE)
    }

    fn demo(warehouse: &Warehouse) -> Result<Box<dyn Demo>, Message> {
        warehouse.require_goal()?;
        demo::RobotDemo::new(warehouse).map(|view| bfs_demo(warehouse.clone(), view))
    }
}
