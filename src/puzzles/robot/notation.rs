//! Mazes (`x+k.o*@`) and moves (`UDLR udlr .`) as text.

use super::{HalfTilePos, Maze, Move, Rules, Warehouse};
use crate::msg;
use crate::puzzles::grid::Grid;
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::{counted_letters, unreadable};
use crate::puzzles::{Direction, Level, MoveError};
use crate::text::{Message, robot as text};
use fixedbitset::FixedBitSet;
use std::sync::Arc;

/// Wall, robot, box, floor, pad, box on a pad, robot on a pad.
pub const TILES: &str = "x+k.o*@";

pub fn read_rules(level: &Level) -> Result<Rules, Message> {
    Ok([Rules::Free, Rules::Glide][level.choice("rules", &["free", "glide"])?])
}

pub fn read_warehouse(level: &Level) -> Result<Warehouse, Message> {
    let rules = read_rules(level)?;
    let grid = Grid::read(level, TILES)?;
    let line_of = |place: HalfTilePos| level.lines()[place.y as usize / 2].number;
    let places = |tiles: &[u8]| -> Vec<HalfTilePos> {
        let found = grid.tiles.iter().enumerate().filter(|(_, tile)| tiles.contains(tile));
        found.map(|(index, _)| HalfTilePos::of_tile(index % grid.width, index / grid.width)).collect()
    };
    let robot = match places(b"+@")[..] {
        [] => return Err(at_line(level.lines()[0].number, msg!(text::NO_ROBOT))),
        [robot] => robot,
        [first, second, ..] => return Err(at_line(line_of(second), msg!(text::TWO_ROBOTS, line_of(first)))),
    };
    let (boxes, pads) = (places(b"k*"), places(b"o*@"));
    if let Some(&spare) = pads.get(boxes.len()) {
        return Err(at_line(line_of(spare), msg!(text::TOO_MANY_PADS, pads.len(), boxes.len())));
    }
    let mut walls = FixedBitSet::with_capacity(grid.tiles.len());
    walls.extend((0..grid.tiles.len()).filter(|&index| grid.tiles[index] == b'x'));
    Ok(Warehouse::new(Arc::new(Maze::new(grid.width, grid.height, walls, pads, rules)), robot, &boxes))
}

impl Warehouse {
    /// The maze's rows, each with a line end. Only what stands on whole tiles can be written.
    pub fn to_grid(&self) -> String {
        let maze = self.maze();
        let mut rows = String::new();
        for row in 0..maze.height() {
            rows.extend((0..maze.width()).map(|column| {
                let place = HalfTilePos::of_tile(column, row);
                let signs = match maze.is_wall(column, row) {
                    true => ['x', 'x'],
                    false if place == self.robot().at => ['+', '@'],
                    false if self.loose_box_at(place).is_some() => ['k', '*'],
                    false => ['.', 'o'],
                };
                signs[usize::from(maze.is_pad(place))]
            }));
            rows.push('\n');
        }
        rows
    }
}

pub fn read_moves(text: &str) -> impl Iterator<Item = Result<Move, MoveError>> {
    counted_letters(text).map(|(letter, count)| match (Direction::from_letter(letter), count) {
        (Some(direction), None | Some(1..)) if letter.is_ascii_uppercase() => {
            Ok(Move::Slide { direction, steps: count.map(|steps| steps.try_into().unwrap_or(u16::MAX)) })
        }
        (Some(side), None | Some(1 | 2)) => Ok(Move::Grab { side, second: count == Some(2) }),
        (None, None) if letter == '.' => Ok(Move::Drop),
        _ => {
            let count = count.map(|count| count.to_string()).unwrap_or_default();
            Err(unreadable(&format!("{letter}{count}"), "UDLR udlr ."))
        }
    })
}

pub fn write_move(mv: Move, out: &mut String) {
    match mv {
        Move::Slide { direction, steps } => {
            out.push(direction.letter());
            out.extend(steps.map(|steps| steps.to_string()));
        }
        Move::Grab { side, second } => {
            out.push(side.letter().to_ascii_lowercase());
            out.extend(second.then_some('2'));
        }
        Move::Drop => out.push('.'),
    }
}
