//! The robot's screen.

mod appearance;
mod demo;
mod drawing;
mod editor;
mod motion;
mod skin;
mod state;
mod steering;

use super::algorithm_view::Demo;
use super::algorithm_view::bfs_demo;
use super::editor::SetupEditor;
use super::frame_info::{FRAME_TIME, FrameInfo};
use super::move_queue::MoveQueue;
use super::play::{PlayMut, PlayRef, PuzzleScreen};
use crate::render::BoardGeometry;
use crate::render::robot::art;
use crate::render::robot::{BoxColours, distance};
use appearance::{board_tile_size, box_colours};

use super::kit::*;
use super::{Input, Key, KeyPress};
use crate::gfx::art::Icon;
use crate::gfx::{Rect, Sprite, TILE};
use crate::host::Millis;
use crate::msg;
use crate::puzzles::robot::{Move, Rules, Warehouse};
use crate::puzzles::{Direction, PuzzleState};
use crate::store::Drafts;

use crate::text::{Message, Phrase, robot::screen};
use state::RobotScreen;
use std::sync::Arc;
use steering::Intent;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Drop,
    Stop,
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
