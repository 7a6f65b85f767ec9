//! The maze on the screen, with the move that is hinted or pointed at.

use super::appearance::board_tile_size;
use super::state::RobotScreen;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Rect, Sprite, pt};
use crate::puzzles::PuzzleState;
use crate::puzzles::robot::{Move, Robot, Warehouse};
use crate::render::robot::art::MazeTile;
use crate::render::robot::{self as view, distance};
use crate::ui::kit::Ui;
use crate::ui::play::PlayRef;

impl RobotScreen {
    pub(super) fn draw(&mut self, ui: &mut Ui, area: Rect, play: &PlayRef<Warehouse>) {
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
}
