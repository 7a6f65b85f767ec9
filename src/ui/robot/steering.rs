//! What a click or an arrow means to the robot, and carrying that out.

use super::motion::Motion;
use super::state::RobotScreen;
use crate::game::History;
use crate::gfx::{Pt, Rect, TILE};
use crate::host::Millis;
use crate::puzzles::robot::{HalfTilePos, Move, Refusal, Robot, Rules, Warehouse};
use crate::puzzles::{Direction, PuzzleState};
use crate::render::robot as view;
use crate::text::robot::screen;
use crate::ui::frame_info::DOUBLE_CLICK;
use crate::ui::play::{PlayMut, PlayRef, PuzzleScreen};

/// What a click or a key tells the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Go(Direction),
    /// The box at that place.
    Grab(HalfTilePos),
    Drop,
    Stop,
}

impl RobotScreen {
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
    pub(super) fn intent_of_arrow(&self, side: Direction, second: bool, warehouse: &Warehouse) -> Intent {
        let robot = self.ordered_robot(warehouse);
        let mut boxes = robot
            .at
            .beside(side)
            .into_iter()
            .filter(|&place| robot.held.is_none() && warehouse.loose_box_at(place).is_some());
        (if second { boxes.next_back() } else { boxes.next() }).map_or(Intent::Go(side), Intent::Grab)
    }

    pub(super) fn click(&mut self, at: Pt, play: &mut PlayMut<Warehouse>) {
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

    pub(super) fn execute(&mut self, intent: Intent, play: &mut PlayMut<Warehouse>) {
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

    pub(super) fn hovered_move(&self, play: &PlayRef<Warehouse>) -> Option<Move> {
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
