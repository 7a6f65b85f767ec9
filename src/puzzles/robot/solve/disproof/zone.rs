//! Whether the few cells around a pad or a box can ever look as they must at the end, under glide rules.
//!
//! The boxes in that *zone* are followed exactly. Of the others only the number is known. While there is
//! one, it may be on any cell outside: the robot may grab it there, stop against it, or glide through.
//! A door may likewise be shut or open. Every real game is also a game of this kind, so if none of
//! these ends well, the maze is lost.

use crate::puzzles::Direction;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::solve::astar::BucketQueue;
use crate::puzzles::robot::solve::board::{Board, Cell, Pitch, SQUARE_GRIPS};
use crate::puzzles::robot::solve::problem::Problem;

/// The cells of a zone. Each one more doubles the positions, so the small zones are all tried first.
const SIZES: [usize; 4] = [6, 9, 12, 15];
/// The most positions of a zone. Each takes a bit.
const MOST_POSITIONS: usize = 1 << 26;
/// In place of a grip.
const EMPTY_HANDS: u8 = SQUARE_GRIPS as u8;
const STANCES: usize = SQUARE_GRIPS + 1;

/// A bit for each cell of the zone.
type ZoneSet = u16;

#[derive(Clone, Copy)]
struct Position {
    boxes: ZoneSet,
    robot: Cell,
    stance: u8,
}

pub fn has_lost_zone(problem: &Problem, budget: &mut Budget) -> Budgeted<bool> {
    if problem.board.pitch() != Pitch::Tile {
        return Ok(false);
    }
    for size in SIZES.into_iter().filter(|size| STANCES * problem.board.len() <= MOST_POSITIONS >> size) {
        for &centre in problem.pads.iter().chain(&problem.boxes) {
            if !budget.scope(|budget| Zone::around(problem, centre, size, budget)?.can_be_won(budget))? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

struct Zone<'a> {
    problem: &'a Problem,
    /// For each cell of the board, its bit, or 0 outside the zone.
    bits: Vec<ZoneSet>,
    pads: ZoneSet,
    /// A bit for each position.
    seen: Vec<u32>,
    /// By the number of wrong cells. Most zones can be won, and this order shows it soon.
    queue: BucketQueue<Position>,
}

impl<'a> Zone<'a> {
    /// The `size` cells that are the fewest steps from the centre.
    fn around(problem: &'a Problem, centre: Cell, size: usize, budget: &mut Budget) -> Budgeted<Zone<'a>> {
        let board = &problem.board;
        let mut bits = budget.filled(board.len(), 0)?;
        let mut cells = budget.with_capacity(size)?;
        bits[centre as usize] = 1;
        cells.push(centre);
        for index in 0..size {
            let Some(&cell) = cells.get(index) else { break };
            for next in Direction::ALL.map(|direction| cell.wrapping_add_signed(board.step(direction))) {
                if cells.len() < size && board.is_free(next) && bits[next as usize] == 0 {
                    bits[next as usize] = 1 << cells.len();
                    cells.push(next);
                }
            }
        }
        let seen = budget.filled(((STANCES * board.len()) << size).div_ceil(32), 0)?;
        let mut zone = Zone { problem, bits, pads: 0, seen, queue: BucketQueue::new() };
        zone.pads = zone.set_of(&problem.pads);
        Ok(zone)
    }

    fn set_of(&self, cells: &[Cell]) -> ZoneSet {
        cells.iter().fold(0, |set, &cell| set | self.bits[cell as usize])
    }

    fn can_be_won(&mut self, budget: &mut Budget) -> Budgeted<bool> {
        let problem = self.problem;
        let board = &problem.board;
        let spares = problem.box_count().saturating_sub(problem.pads.len());
        let stance = problem.grip.map_or(EMPTY_HANDS, |grip| grip as u8);
        self.offer(Position { boxes: self.set_of(&problem.boxes), robot: problem.robot, stance }, budget)?;
        while let Some((_, position)) = self.queue.pop(usize::MAX, budget) {
            budget.spend(20)?;
            let Position { boxes, robot, stance } = position;
            let is_holding = stance != EMPTY_HANDS;
            if !is_holding && self.pads & !boxes == 0 && (boxes & !self.pads).count_ones() as usize <= spares
            {
                return Ok(true);
            }
            let has_box_outside = boxes.count_ones() as usize + usize::from(is_holding) < problem.box_count();
            for direction in Direction::ALL {
                let robot = self.first_stop(position, direction, has_box_outside);
                self.offer(Position { robot, ..position }, budget)?;
            }
            if is_holding {
                let boxes = boxes | self.bits[board.load(robot, stance.into()) as usize];
                self.offer(Position { boxes, robot, stance: EMPTY_HANDS }, budget)?;
                continue;
            }
            for grip in 0..SQUARE_GRIPS {
                let load = board.load(robot, grip);
                let bit = self.bits[load as usize];
                if boxes & bit != 0 || (bit == 0 && has_box_outside && board.is_free(load)) {
                    self.offer(Position { boxes: boxes & !bit, robot, stance: grip as u8 }, budget)?;
                }
            }
        }
        Ok(false)
    }

    /// The first cell at which a glide may end. Another glide from there leads to the later ones.
    fn first_stop(&self, position: Position, direction: Direction, has_box_outside: bool) -> Cell {
        let board: &Board = &self.problem.board;
        let reach = board.grips().get(usize::from(position.stance)).copied().unwrap_or(0);
        let step = board.step(direction);
        let mut robot = position.robot;
        loop {
            let next = robot.wrapping_add_signed(step);
            if !board.has_room(next, reach) || board.is_against_arrow(robot, reach, direction) {
                return robot;
            }
            // Where the robot and its box are in line, only the one in front enters a new cell.
            let load = next.wrapping_add_signed(reach);
            let entered = [if reach == step { load } else { next }, if reach == -step { next } else { load }];
            let entered = entered.map(|cell| self.bits[cell as usize]);
            // The board has no box on a plate, so `ends_glide` takes the doors to be shut.
            let may_stop =
                (has_box_outside && entered.contains(&0)) || board.ends_glide(robot, reach, direction);
            if (entered[0] | entered[1]) & position.boxes != 0 || (may_stop && robot != position.robot) {
                return robot;
            }
            robot = next;
        }
    }

    fn offer(&mut self, position: Position, budget: &mut Budget) -> Budgeted<()> {
        let place = usize::from(position.boxes) * self.bits.len() + position.robot as usize;
        let index = place * STANCES + usize::from(position.stance);
        let word = &mut self.seen[index / 32];
        let bit = 1 << (index % 32);
        if *word & bit != 0 {
            return Ok(());
        }
        *word |= bit;
        self.queue.push((position.boxes ^ self.pads).count_ones() as usize, position, budget)
    }
}
