//! What the robot's screen remembers, and where that puts the robot.

use super::motion::Motion;
use crate::game::{CheckedLevel, History};
use crate::gfx::Pt;
use crate::host::Millis;
use crate::puzzles::Direction;
use crate::puzzles::robot::{Robot, Warehouse};
use crate::render::robot::art::RobotArt;
use crate::render::robot::{BoxColours, MazeView, part_way};
use crate::render::{BoardGeometry, ColourMode};
use crate::ui::kit::Scroller;
use crate::ui::move_queue::MoveQueue;
use std::sync::Arc;

pub struct RobotScreen {
    pub(super) scroller: Scroller,
    pub(super) geometry: BoardGeometry,
    pub(super) art: RobotArt,
    pub(super) box_colours: BoxColours,
    /// The level that the art and the box_colours are for.
    pub(super) art_loaded_for: Option<Arc<CheckedLevel>>,
    /// Under free rules, the slide that the player is steering.
    pub(super) motion: Option<Motion>,
    /// Moves that the history has already: all under glide rules, and the coach's under any.
    pub(super) moves: MoveQueue<Warehouse>,
    /// The time that the latest of them takes for half a tile.
    pub(super) tick: Millis,
    /// The way it was last sent, when it could not go.
    pub(super) turned: Option<Direction>,
    /// When a click last grabbed a box. The second half of a double click must not drop it.
    pub(super) clicked_box_at: Option<Millis>,
    /// When and where a click last dropped one, which the second half must not grab again.
    pub(super) dropping_click: Option<(Millis, Pt)>,
}

impl RobotScreen {
    pub(super) fn maze_view(&self) -> MazeView<'_> {
        MazeView {
            geometry: self.geometry,
            art: &self.art,
            box_colours: &self.box_colours,
            mode: ColourMode::Colour,
        }
    }

    /// The robot as the next order will find it.
    pub(super) fn ordered_robot(&self, warehouse: &Warehouse) -> Robot {
        let robot = warehouse.robot();
        self.motion.map_or(Robot { facing: self.turned.unwrap_or(robot.facing), ..robot }, |motion| {
            motion.carry(robot)
        })
    }

    pub(super) fn shown_robot(&self, history: &History<Warehouse>, now: Millis) -> Robot {
        let warehouse = self.moves.position(history);
        self.moves.moving(now).map_or_else(
            || self.ordered_robot(warehouse),
            |moving| part_way(moving.undo, warehouse.robot(), moving.share),
        )
    }

    pub(super) fn is_moving(&self) -> bool {
        self.motion.is_some() || !self.moves.is_empty()
    }
}
