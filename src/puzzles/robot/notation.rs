//! Mazes (`x+k.o*@`, and `!~_=^>v<` for features) and moves (`UDLR udlr .`) as text.

use super::{Feature, Features, HalfTilePos, Maze, Move, Rules, Warehouse};
use crate::msg;
use crate::puzzles::grid::{Grid, plain_tiles};
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::{counted_letters, unreadable};
use crate::puzzles::{Direction, Level, MoveError, PuzzleKind};
use crate::text::{Message, robot};
use fixedbitset::FixedBitSet;
use std::sync::Arc;

/// Wall, robot, box, floor, pad, box on a pad, robot on a pad.
const PLAIN_TILES: &str = "x+k.o*@";
/// Those, and the sign of each [`Feature`].
const TILES: &str = "x+k.o*@!~_=^>v<";

pub fn is_tile(c: char) -> bool {
    plain_tiles(c).all(|tile| TILES.contains(tile))
}

/// The features' signs also occur in titles such as `Box!` and in the lines under them. So they make
/// a line a row only if that gives a proper grid.
pub fn parse_level(text: &str) -> Result<Level, Message> {
    let is_plain_tile = |c| plain_tiles(c).all(|tile| PLAIN_TILES.contains(tile));
    match Level::parse(text, PuzzleKind::Robot, is_tile) {
        Ok(level) if Grid::read(&level, TILES).is_ok() => Ok(level),
        _ => Level::parse(text, PuzzleKind::Robot, is_plain_tile),
    }
}

pub fn read_rules(level: &Level) -> Result<Rules, Message> {
    Ok([Rules::Free, Rules::Glide][level.choice("rules", &["free", "glide"])?])
}

pub fn read_grid(level: &Level) -> Result<Grid, Message> {
    Grid::read(level, TILES).map_err(|cause| match sokoban_line(level) {
        Some(line) => at_line(line, msg!(robot::SOKOBAN)),
        None => cause,
    })
}

/// The line of the first wall of a Sokoban level: rows of `#` with a `$` or `*` box between them.
/// Such rows may have been taken for a title and notes, so the headers count too.
fn sokoban_line(level: &Level) -> Option<usize> {
    let headers = level.headers().iter().map(|header| (header.line, header.value.as_str()));
    let lines = headers.chain(level.lines().iter().map(|line| (line.number, line.text.as_str())));
    let is_row = |text: &str| {
        let text = text.trim_matches(['-', '_']);
        text.starts_with('#') && text.ends_with('#') && text.chars().all(|c| "#@+$*. -_\t".contains(c))
    };
    let rows: Vec<(usize, &str)> = lines.filter(|(_, text)| is_row(text)).collect();
    let has = |signs: [char; 2]| rows.iter().any(|(_, text)| text.contains(signs));
    if has(['$', '*']) && has(['@', '+']) { rows.first().map(|(line, _)| *line) } else { None }
}

/// Why a grid of known tiles is no maze, and the row to blame, counted from 0.
struct MazeError {
    row: usize,
    cause: Message,
}

pub fn read_warehouse(level: &Level) -> Result<Warehouse, Message> {
    let rules = read_rules(level)?;
    let grid = read_grid(level)?;
    let line_of = |row: usize| level.lines()[row].number;
    build_warehouse(&grid, rules, line_of).map_err(|error| at_line(line_of(error.row), error.cause))
}

/// `line_of` numbers a row for a message.
fn build_warehouse(
    grid: &Grid,
    rules: Rules,
    line_of: impl Fn(usize) -> usize,
) -> Result<Warehouse, MazeError> {
    let row_of = |place: HalfTilePos| place.y as usize / 2;
    let places = |tiles: &[u8]| -> Vec<HalfTilePos> {
        let found = grid.tiles.iter().enumerate().filter(|(_, tile)| tiles.contains(tile));
        found.map(|(index, _)| HalfTilePos::of_tile(index % grid.width, index / grid.width)).collect()
    };
    let robot = match places(b"+@")[..] {
        [] => return Err(MazeError { row: 0, cause: msg!(robot::NO_ROBOT) }),
        [robot] => robot,
        [first, second, ..] => {
            return Err(MazeError {
                row: row_of(second),
                cause: msg!(robot::TWO_ROBOTS, line_of(row_of(first))),
            });
        }
    };
    let boxes = places(b"k*");
    let pads = places(b"o*@");
    if let Some(&spare) = pads.get(boxes.len()) {
        return Err(MazeError {
            row: row_of(spare),
            cause: msg!(robot::TOO_MANY_PADS, pads.len(), boxes.len()),
        });
    }
    let features = Features::new(grid.width, grid.tiles.iter().copied().map(Feature::from_sign).collect());
    if let (Some(&door), []) = (places(&[Feature::Door.sign()]).first(), features.plates()) {
        return Err(MazeError { row: row_of(door), cause: msg!(robot::NO_PLATE) });
    }
    let mut walls = FixedBitSet::with_capacity(grid.tiles.len());
    walls.extend((0..grid.tiles.len()).filter(|&index| grid.tiles[index] == b'x'));
    let maze = Maze::new(grid.width, grid.height, walls, pads, rules).with_features(features);
    Ok(Warehouse::new(Arc::new(maze), robot, &boxes))
}

impl Warehouse {
    /// The maze's rows, each with a line end. Only what stands on whole tiles can be written,
    /// and it hides a feature under it.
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
                    false => [maze.features().at(place).map_or('.', |feature| feature.sign().into()), 'o'],
                };
                signs[usize::from(maze.is_pad(place))]
            }));
            rows.push('\n');
        }
        rows
    }
}

pub fn read_moves(text: &str) -> impl Iterator<Item = Result<Move, MoveError>> {
    counted_letters(text).map(|(letter, count)| read_move(letter, count))
}

pub fn read_move(letter: char, count: Option<u32>) -> Result<Move, MoveError> {
    match (Direction::from_letter(letter), count) {
        (Some(direction), None | Some(1..)) if letter.is_ascii_uppercase() => {
            Ok(Move::Slide { direction, steps: count.map(|steps| steps.try_into().unwrap_or(u16::MAX)) })
        }
        (Some(side), None | Some(1 | 2)) => Ok(Move::Grab { side, second: count == Some(2) }),
        (None, None) if letter == '.' => Ok(Move::Drop),
        _ => {
            let count = count.map(|count| count.to_string()).unwrap_or_default();
            Err(unreadable(&format!("{letter}{count}"), "UDLR udlr ."))
        }
    }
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
