//! A walk's three lines, worked out for the paper that they are drawn on.

use super::view::{LONG, Line, Paper, Pen};
use crate::game::{Task, Waker};
use crate::gfx::{Picture, Pt, Trace};
use crate::puzzles::Direction;
use crate::puzzles::snail::{Point, Walk, solve};
use crate::screens::portrait::Ink;
use std::sync::Arc;

/// A walk up to this length is plotted at once, and a longer one on another thread.
const QUICK: usize = 5_000;
/// Every so many steps of a long line its place is noted, so that its tip is found quickly.
const MILESTONE: usize = 1024;

#[derive(Debug)]
pub struct Plot {
    pub walk: Arc<Walk>,
    pub paper: Paper,
    pub shortest: Arc<Vec<Direction>>,
    /// By [`Pen`], for the lines that are long.
    traces: [Option<Arc<Trace>>; 3],
    milestones: Vec<Point>,
}

impl Plot {
    fn new(walk: Arc<Walk>, paper: Paper, shortest: Option<Arc<Vec<Direction>>>) -> Plot {
        let shortest = shortest.unwrap_or_else(|| Arc::new(solve::shortest(&walk)));
        let trace = |steps: &[Direction], pen| (steps.len() > LONG).then(|| paper.trace(steps, pen));
        let traces = [
            trace(walk.steps(), Pen::Whole),
            trace(walk.shorter(), Pen::Shorter),
            trace(&shortest, Pen::Shortest),
        ];
        Plot {
            milestones: Point::along(walk.steps()).step_by(MILESTONE).collect(),
            walk,
            paper,
            shortest,
            traces,
        }
    }

    /// Draws `shown` steps of a line.
    pub fn draw(&self, picture: &mut Picture, pen: Pen, shown: f64) {
        let steps = [self.walk.steps(), self.walk.shorter(), &self.shortest][pen as usize];
        self.paper.draw_line(
            picture,
            &Line { steps, pen, trace: self.traces[pen as usize].as_ref() },
            shown,
            Ink::Colour,
        );
    }

    /// Where Pepe is after `shown` steps, and the step that he is taking or took last.
    pub fn pepe(&self, shown: f64) -> (Pt, Option<Direction>) {
        let (steps, whole) = (self.walk.steps(), (shown as usize).min(self.walk.steps().len()));
        let since = &steps[whole / MILESTONE * MILESTONE..whole];
        let at = since.iter().fold(self.milestones[whole / MILESTONE], |at, &step| at.step(step));
        let next = steps.get(whole).map_or(at, |&step| at.step(step));
        (
            self.paper.place(at).towards(self.paper.place(next), shown.fract() as f32),
            steps.get(whole).or(steps.last()).copied(),
        )
    }
}

/// Keeps a plot up to date with the walk and the window's size.
#[derive(Debug, Default)]
pub struct Plotter {
    plot: Option<Plot>,
    working: Option<Task<Plot>>,
}

impl Plotter {
    /// The latest plot, which may still be for paper of another size.
    pub fn plot(&self) -> Option<&Plot> {
        self.plot.as_ref()
    }

    pub fn forget(&mut self) {
        self.plot = None;
    }

    /// A plot cannot be cancelled, so only one is made at a time.
    pub fn update(&mut self, walk: &Arc<Walk>, paper: Paper, waker: &Waker) {
        self.plot =
            Task::poll(&mut self.working).or(self.plot.take()).filter(|plot| Arc::ptr_eq(&plot.walk, walk));
        if self.plot.as_ref().is_some_and(|plot| plot.paper == paper) {
            return;
        }
        let (walk, shortest) = (walk.clone(), self.plot.as_ref().map(|plot| plot.shortest.clone()));
        if walk.steps().len() <= QUICK {
            self.plot = Some(Plot::new(walk, paper, shortest));
        } else if self.working.is_none() {
            self.working = Some(Task::spawn(waker, move |_| Plot::new(walk, paper, shortest)));
        }
    }
}
