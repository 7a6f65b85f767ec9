//! A tour of a rectangle, spliced together from small blocks that the search solves.
//!
//! The *core* is a block around the squares already played, with a tour of the kind that is wanted.
//! It grows to the whole board by *extensions*, first up and down, then every row of blocks to the
//! left and right. A corner has only two moves, so a tour that passes through it has both. An
//! extension replaces one of them, the *socket*, by a detour through all its own squares, and its
//! far corner is the socket for the next. On a board four wide a tour keeps to one half of the
//! squares at a time, so there an extension is two detours, one for each half.

use super::stream::{Axis, Model, TourIter};
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::solve::graph::{Ends, Graph, is_dark};
use crate::puzzles::knight::solve::search::find_path;
use crate::puzzles::knight::{Board, Cell};

/// The least length of a core, and the length of an extension on boards five or more wide.
const BLOCK: u32 = 6;
/// How often a core is enlarged in search of one with a tour.
const GROWTHS: u32 = 5;
/// The most squares of a core.
const CORE_LIMIT: u64 = 40_000;

/// A square seen from a side of a block: how far out from that side (0 is just outside), and how
/// far along it.
type SideCoord = (i32, i32);

const SOCKET: [SideCoord; 2] = [(-1, 0), (-2, 2)];
/// Where a detour may begin and end: a move from either square of the socket.
const PLUGS: [[SideCoord; 2]; 3] = [[(1, 1), (0, 3)], [(1, 1), (0, 1)], [(0, 2), (0, 1)]];

#[derive(Clone, Copy)]
struct Side {
    /// Whether the way out changes the row, not the column.
    is_vertical: bool,
    /// The first line outside, and 1 or -1 for the way out.
    line: i32,
    outward: i32,
    /// The corner with the socket, and 1 or -1 for the way along the side.
    corner: i32,
    along: i32,
    breadth: u32,
    /// How many lines lie beyond the side.
    room: u32,
}

impl Side {
    /// The sides with room beyond them, for the block that `axis` calls its core and that spans
    /// `breadth` lines from `corner`. Four wide, each side comes twice, once for each corner.
    fn all(axis: &Axis, is_vertical: bool, corner: u32, breadth: u32) -> impl Iterator<Item = Side> {
        let start = axis.before as i32;
        let end = (axis.before + axis.core) as i32;
        let corner = corner as i32;
        let ways = [(start - 1, -1, axis.before), (end, 1, axis.after)];
        ways.into_iter().filter(|&(.., room)| room > 0).flat_map(move |(line, outward, room)| {
            let side = Side { is_vertical, line, outward, corner, along: 1, breadth, room };
            [side, Side { corner: corner + 3, along: -1, ..side }]
                .into_iter()
                .take(1 + usize::from(breadth == 4))
        })
    }

    fn cell(&self, (out, along): SideCoord) -> Cell {
        let out = (self.line + out * self.outward) as u32;
        let along = (self.corner + along * self.along) as u32;
        if self.is_vertical { Cell { column: along, row: out } } else { Cell { column: out, row: along } }
    }
}

/// The length of an extension. Each divides the period of [`super::stream`].
fn extension_length(breadth: u32) -> u32 {
    match breadth {
        3 => 4,
        4 => 3,
        _ => BLOCK,
    }
}

/// A whole tour that begins with `played`, if a core around those squares has one. The board is a
/// full rectangle, three or more wide.
pub fn splice(
    board: &Board,
    played: &[Cell],
    closed: bool,
    budget: &mut WorkBudget,
) -> Budgeted<Option<TourIter>> {
    for growth in 0..GROWTHS {
        let rows = cores(board.rows(), board.columns(), played.iter().map(|cell| cell.row), growth);
        let columns = cores(board.columns(), board.rows(), played.iter().map(|cell| cell.column), growth);
        for (&rows, &columns) in
            rows.iter().flat_map(|rows| columns.iter().map(move |columns| (rows, columns)))
        {
            if u64::from(rows.core) * u64::from(columns.core) > CORE_LIMIT {
                return Ok(None);
            }
            let mut model = Model::new(rows, columns);
            if lay_core(&mut model, board, played, closed, budget)? && extend(&mut model, board, budget)? {
                return Ok(Some(model.into_tour(played)));
            }
        }
    }
    Ok(None)
}

/// The ways to cut one side of the board into a core that holds the `lines`, and whole extensions.
fn cores(length: u32, breadth: u32, lines: impl Iterator<Item = u32> + Clone, growth: u32) -> Vec<Axis> {
    let step = extension_length(breadth);
    let low = lines.clone().min().unwrap_or(0);
    let high = lines.max().unwrap_or(0);
    let least = (high - low + 1).max(BLOCK) + growth * step;
    let room = length.saturating_sub(least) / step * step;
    let core = length - room;
    // The core begins a whole number of extensions from the edge, and holds both `low` and `high`.
    let offsets = (high + 1).saturating_sub(core).div_ceil(step)..=low.min(room) / step;
    let mut axes: Vec<Axis> =
        offsets.map(|steps| Axis { before: steps * step, core, after: room - steps * step }).collect();
    // The squares played are least in the way in the middle.
    axes.sort_by_key(|axis| (2 * axis.before + core).abs_diff(low + high + 1));
    axes.truncate(2);
    axes
}

fn lay_core(
    model: &mut Model,
    board: &Board,
    played: &[Cell],
    closed: bool,
    budget: &mut WorkBudget,
) -> Budgeted<bool> {
    let rows = model.rows;
    let columns = model.columns;
    let played: Vec<Cell> = played.iter().map(|&cell| model.shrink(cell)).collect();
    let ends = match (&played[..], closed) {
        ([] | [_], true) => Ends::Joined,
        ([], false) => Ends::Free,
        (&[first, .., knight], true) => Ends::Between(knight, first),
        (&[.., knight], false) => Ends::From(knight),
    };
    // The squares played leave the graph, except the knight's and the one that a closed tour returns to.
    let mut passed = played.clone();
    passed.pop();
    passed.drain(..passed.len().min(usize::from(closed)));
    passed.sort_unstable();
    let cells =
        rows.core_lines().flat_map(|row| columns.core_lines().map(move |column| Cell { column, row }));
    let cells: Vec<Cell> = cells.filter(|cell| passed.binary_search(cell).is_err()).collect();
    if cells.len() < 4 {
        return Ok(false);
    }
    let graph = Graph::new(board, cells, ends, budget)?;
    let sides = Side::all(&rows, true, columns.before, columns.core);
    let sides = sides.chain(Side::all(&columns, false, rows.before, rows.core));
    let sockets = sides.map(|side| {
        let [corner, inner] = SOCKET.map(|coord| graph.node(side.cell(coord)));
        graph.edge_between(corner?, inner?).filter(|edge| !graph.links.contains(edge))
    });
    // The tour is required to use every socket, so no square of one may have been passed.
    let Some(sockets) = sockets.collect::<Option<Vec<_>>>() else { return Ok(false) };
    let Some(mut path) = find_path(&graph, &sockets, budget)? else { return Ok(false) };
    match ends {
        Ends::Joined => path.push(path[0]),
        Ends::Free => model.first = path[0],
        _ => {}
    }
    model.join(&played);
    model.join(&path);
    Ok(true)
}

fn extend(model: &mut Model, board: &Board, budget: &mut WorkBudget) -> Budgeted<bool> {
    let rows = model.rows;
    let columns = model.columns;
    let mut sides: Vec<Side> = Side::all(&rows, true, columns.before, columns.core).collect();
    let step = extension_length(columns.core);
    let bands = (0..rows.before).step_by(step as usize);
    let bands = bands.chain((rows.before + rows.core..rows.length()).step_by(step as usize));
    for (corner, breadth) in bands.map(|row| (row, step)).chain([(rows.before, rows.core)]) {
        sides.extend(Side::all(&columns, false, corner, breadth));
    }
    // Vertical extensions come first: their corners are the sockets of the horizontal ones. Sides of
    // one direction and breadth share a detour.
    sides.sort_by_key(|side| (!side.is_vertical, side.breadth));
    for alike in sides.chunk_by(|a, b| (a.is_vertical, a.breadth) == (b.is_vertical, b.breadth)) {
        let Some(detour) = find_detour(board, alike[0], budget)? else { return Ok(false) };
        // Four wide, each detour ends at the other one's socket, so all sides advance together.
        let room = alike.iter().map(|side| side.room).max().unwrap_or(0);
        for out in (0..room).step_by(extension_length(alike[0].breadth) as usize) {
            for side in alike.iter().filter(|side| out < side.room) {
                let side = Side { line: side.line + out as i32 * side.outward, ..*side };
                let coords = [SOCKET[0]].into_iter().chain(detour.iter().copied()).chain([SOCKET[1]]);
                model.reroute(&coords.map(|coord| side.cell(coord)).collect::<Vec<_>>());
            }
        }
    }
    Ok(true)
}

/// A path through an extension at a side as broad as `like`, from one end of a plug to the other.
fn find_detour(board: &Board, like: Side, budget: &mut WorkBudget) -> Budgeted<Option<Vec<SideCoord>>> {
    let breadth = like.breadth as i32;
    let side = Side { line: 0, outward: 1, corner: 0, along: 1, ..like };
    let coords = (0..extension_length(like.breadth) as i32)
        .flat_map(|out| (0..breadth).map(move |along| (out, along)));
    let is_wanted =
        |&coord: &SideCoord| breadth != 4 || is_dark(side.cell(coord)) == matches!(coord.1, 1 | 2);
    let cells: Vec<Cell> = coords.filter(is_wanted).map(|coord| side.cell(coord)).collect();
    for [first, last] in PLUGS.map(|plug| plug.map(|coord| side.cell(coord))) {
        if cells.contains(&first) && cells.contains(&last) {
            let graph = Graph::new(board, cells.clone(), Ends::Between(first, last), budget)?;
            if let Some(path) = find_path(&graph, &[], budget)? {
                let lines = path.into_iter().map(|cell| (cell.column as i32, cell.row as i32));
                return Ok(Some(
                    lines.map(|(x, y)| if side.is_vertical { (y, x) } else { (x, y) }).collect(),
                ));
            }
        }
    }
    Ok(None)
}
