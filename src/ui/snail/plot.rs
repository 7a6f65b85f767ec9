//! A walk's three lines, worked out for the paper that they are drawn on.

use crate::gfx::{Picture, Pt, Trace};
use crate::host::{Job, RunningJob, Worker};
use crate::puzzles::Direction;
use crate::puzzles::snail::{Point, SnailGame, Walk, solve};
use crate::render::ColourMode;
use crate::render::snail::{LONG, Line, Pen, WalkView};
use crate::ui::play::PlayMut;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A walk up to this length is plotted at once, and a longer one by a job.
const QUICK: usize = 5_000;
/// Every so many steps of a long line its place is noted, so that its tip is found quickly.
const MILESTONE: usize = 1024;

#[derive(Debug, Serialize, Deserialize)]
pub struct Plot {
    pub walk: Arc<Walk>,
    pub walk_view: WalkView,
    pub shortest: Arc<Vec<Direction>>,
    /// By [`Pen`], for the lines that are long.
    traces: [Option<Arc<Trace>>; 3],
    milestones: Vec<Point>,
}

impl Plot {
    fn new(walk: Arc<Walk>, walk_view: WalkView, shortest: Option<Arc<Vec<Direction>>>) -> Plot {
        let shortest = shortest.unwrap_or_else(|| Arc::new(solve::shortest(&walk)));
        let trace = |steps: &[Direction], pen| (steps.len() > LONG).then(|| walk_view.trace(steps, pen));
        let traces = [
            trace(walk.steps(), Pen::Whole),
            trace(walk.shorter(), Pen::Shorter),
            trace(&shortest, Pen::Shortest),
        ];
        Plot {
            milestones: Point::along(walk.steps()).step_by(MILESTONE).collect(),
            walk,
            walk_view,
            shortest,
            traces,
        }
    }

    /// Draws `shown` steps of a line.
    pub fn draw(&self, picture: &mut Picture, pen: Pen, shown: f64) {
        let steps = [self.walk.steps(), self.walk.shorter(), &self.shortest][pen as usize];
        self.walk_view.draw_line(
            picture,
            &Line { steps, pen, trace: self.traces[pen as usize].as_ref() },
            shown,
            ColourMode::Colour,
        );
    }

    /// Where Pepe is after `shown` steps, and the step that he is taking or took last.
    pub fn pepe(&self, shown: f64) -> (Pt, Option<Direction>) {
        let steps = self.walk.steps();
        let whole = (shown as usize).min(self.walk.steps().len());
        let since = &steps[whole / MILESTONE * MILESTONE..whole];
        let at = since.iter().fold(self.milestones[whole / MILESTONE], |at, &step| at.step(step));
        let next = steps.get(whole).map_or(at, |&step| at.step(step));
        (
            self.walk_view.place(at).towards(self.walk_view.place(next), shown.fract() as f32),
            steps.get(whole).or(steps.last()).copied(),
        )
    }
}

#[derive(Serialize, Deserialize)]
pub struct PlotWalk {
    walk: Arc<Walk>,
    walk_view: WalkView,
    /// If an earlier plot has found it.
    shortest: Option<Arc<Vec<Direction>>>,
}

impl Job for PlotWalk {
    type Reply = Plot;

    fn run(self, _: &Worker) -> Plot {
        Plot::new(self.walk, self.walk_view, self.shortest)
    }
}

/// Keeps a plot of the current game's walk up to date with the window's size.
#[derive(Default)]
pub struct Plotter {
    plot: Option<Plot>,
    /// What the last drawing asked for, until a job has taken it.
    wanted: Option<WalkView>,
    /// What was asked for last.
    asked: Option<WalkView>,
    working: Option<RunningJob<Plot>>,
    /// The job at work is for a walk that has gone. It cannot be cancelled, so it is waited for.
    is_stale: bool,
}

impl Plotter {
    /// The latest plot, which may still be for a view of another size.
    pub fn plot(&self) -> Option<&Plot> {
        self.plot.as_ref()
    }

    /// Another walk has become the current one.
    pub fn forget(&mut self) {
        self.plot = None;
        self.wanted = None;
        self.asked = None;
        self.is_stale = true;
    }

    /// Says where the walk is being drawn. A short one is plotted at once.
    pub fn want(&mut self, walk: &Arc<Walk>, walk_view: WalkView) {
        if self.asked.replace(walk_view) == Some(walk_view) {
            return;
        }
        if walk.steps().len() <= QUICK {
            self.plot = Some(Plot::new(walk.clone(), walk_view, self.shortest()));
        } else {
            self.wanted = Some(walk_view);
        }
    }

    fn shortest(&self) -> Option<Arc<Vec<Direction>>> {
        self.plot.as_ref().map(|plot| plot.shortest.clone())
    }

    /// Whether [`Plotter::advance`] has a job to start.
    pub fn is_due(&self) -> bool {
        self.wanted.is_some() && self.working.is_none()
    }

    pub fn advance(&mut self, play: &mut PlayMut<SnailGame>) {
        match RunningJob::take(&mut self.working) {
            _ if self.is_stale => {}
            Some(Ok(plot)) => self.plot = Some(plot),
            Some(Err(failure)) => play.outbox.refuse(failure),
            None => {}
        }
        if self.working.is_none()
            && let Some(walk_view) = self.wanted.take()
            && let Some(snail) = play.position().as_walk()
        {
            let job = PlotWalk { walk: snail.walk().clone(), walk_view, shortest: self.shortest() };
            self.working = Some(play.host.start(job));
            self.is_stale = false;
        }
    }
}
