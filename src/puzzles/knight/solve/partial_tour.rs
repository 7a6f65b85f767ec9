//! A tour in progress as the solvers see it, and the reasons for losing that a player can check.

use super::graph::{Ends, Graph, Node, is_dark};
use super::rectangle;
use crate::msg;
use crate::puzzles::budget::{Budgeted, WorkBudget};
use crate::puzzles::knight::{Board, Cell, CompactTour, Refusal};
use crate::text::{Message, knight as rules, knight::solver};

pub struct PartialTour<'a> {
    pub board: &'a Board,
    pub played: &'a [Cell],
    pub closed: bool,
    game: CompactTour,
}

impl<'a> PartialTour<'a> {
    /// The inner error says why the tour cannot be finished, as far as that shows without a [`Graph`].
    pub fn new(
        board: &'a Board,
        played: &'a [Cell],
        closed: bool,
        budget: &mut WorkBudget,
    ) -> Budgeted<Result<Self, Message>> {
        let mut game = match CompactTour::new(board.clone(), closed) {
            Ok(tour) => tour,
            Err(reason) => return Ok(Err(reason)),
        };
        for &cell in played {
            budget.spend(1)?;
            if let Err(refusal) = game.leap(cell) {
                return Ok(Err(refusal.into()));
            }
        }
        let tour = PartialTour { board, played, closed, game };
        Ok(tour.plain_obstacle().map_or(Ok(tour), Err))
    }

    pub fn squares_left(&self) -> usize {
        self.game.squares_left()
    }

    fn plain_obstacle(&self) -> Option<Message> {
        let board = self.board;
        let game = &self.game;
        if !board.has_holes()
            && let Some(reason) = rectangle::obstacle(board, self.played, self.closed)
        {
            Some(reason)
        } else if game.is_stuck() {
            Some(msg!(solver::STUCK))
        } else if !self.closed {
            None
        } else if game.squares_left() == 0 {
            (!game.can_close()).then(|| msg!(rules::NOT_CLOSED))
        } else if board.squares() % 2 == 1 {
            Some(msg!(solver::ODD_BOARD))
        } else {
            let walled_in = game.first().filter(|&first| game.onward(first).next().is_none());
            walled_in.map(|first| msg!(solver::NO_WAY_BACK, first.to_string()))
        }
    }

    fn ends(&self) -> Ends {
        // On two squares the one move also closes the tour, which no cycle of a graph can show.
        match (self.played, self.closed && self.board.squares() > 2) {
            ([], false) => Ends::Free,
            (&[.., knight], false) => Ends::From(knight),
            (&[first, .., knight], true) => Ends::Between(knight, first),
            (_, true) => Ends::Joined,
        }
    }

    /// The squares left, after the knight's and before the one that it has to return to. Needs a
    /// square left, on a board of two or more.
    pub fn graph(&self, budget: &mut WorkBudget) -> Budgeted<Graph> {
        let mut cells = Vec::with_capacity(self.squares_left() + 2);
        cells.extend(self.game.knight());
        for row in 0..self.board.rows() {
            for cell in (0..self.board.columns()).map(|column| Cell { column, row }) {
                budget.spend(1)?;
                if self.is_unvisited(cell) {
                    cells.push(cell);
                }
            }
        }
        if let Ends::Between(_, first) = self.ends() {
            cells.push(first);
        }
        Graph::new(self.board, cells, self.ends(), budget)
    }

    fn is_unvisited(&self, cell: Cell) -> bool {
        self.board.has_square(cell) && self.game.check(cell) != Err(Refusal::Visited)
    }

    /// The moves still to play, from a path through the [`PartialTour::graph`].
    pub fn moves(&self, mut path: Vec<Cell>) -> Vec<Cell> {
        // The path begins with the knight's square, if any, and may end with the square to return to.
        path.drain(..self.played.len().min(1));
        path.truncate(self.squares_left());
        path
    }

    /// Why the tour cannot be finished, if a look at its graph shows it.
    pub fn obstacle(&self, graph: &Graph) -> Option<Message> {
        self.unreachable(graph).or_else(|| self.colour_count(graph)).or_else(|| self.dead_ends(graph))
    }

    fn unreachable(&self, graph: &Graph) -> Option<Message> {
        let mut is_apart: Vec<bool> = graph.cells.iter().map(|&cell| self.is_unvisited(cell)).collect();
        is_apart[0] = false;
        let mut reached = vec![0];
        while let Some(node) = reached.pop() {
            for (next, _) in graph.around(node) {
                if is_apart.get_mut(next).is_some_and(std::mem::take) {
                    reached.push(next);
                }
            }
        }
        let apart = graph.cells[is_apart.iter().position(|&is_apart| is_apart)?].to_string();
        Some(match self.played {
            [] => msg!(solver::SPLIT_BOARD, graph.cells[0].to_string(), apart),
            _ => msg!(solver::UNREACHABLE, apart),
        })
    }

    /// Moves keep the colours in step, so only the board and the first square can be at fault.
    fn colour_count(&self, graph: &Graph) -> Option<Message> {
        if graph.is_balanced() {
            return None;
        }
        let all = self.played.iter().chain(graph.cells.iter().filter(|&&cell| self.is_unvisited(cell)));
        let dark = all.filter(|&&cell| is_dark(cell)).count();
        let light = self.board.squares() - dark;
        let phrase = if dark.abs_diff(light) == 1 { solver::WRONG_COLOUR } else { solver::COLOUR_COUNT };
        Some(msg!(phrase, dark.max(light), dark.min(light)))
    }

    /// A square with one way in has no way out, so the tour has to end there.
    fn dead_ends(&self, graph: &Graph) -> Option<Message> {
        let ways = |node: Node| graph.around(node).filter(|&(next, _)| graph.is_square(next)).count();
        let nodes =
            (0..graph.cells.len()).filter(|&node| ways(node) < 2 && self.is_unvisited(graph.cells[node]));
        let dead_ends: Vec<Node> = nodes.take(3).collect();
        let name = |node: Node| graph.cells[node].to_string();
        match (self.ends(), &dead_ends[..]) {
            (Ends::Free, &[a, b, c]) => Some(msg!(solver::THREE_DEAD_ENDS, name(a), name(b), name(c))),
            (Ends::From(_), &[a, b, ..]) => Some(msg!(solver::TWO_DEAD_ENDS, name(a), name(b))),
            // The graph puts the colour of the last square on the left.
            (Ends::From(_), &[a]) if !graph.is_left(a) => Some(msg!(solver::DEAD_END_COLOUR, name(a))),
            (Ends::Joined | Ends::Between(..), &[a, ..]) => Some(msg!(solver::DEAD_END_CLOSED, name(a))),
            _ => None,
        }
    }
}
