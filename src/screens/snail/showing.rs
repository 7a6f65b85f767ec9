//! The assignment's own screen: type or draw a walk, and be shown its shorter walk.

use super::plot::{Plot, Plotter};
use super::view::{LONG, Paper, Pen};
use crate::game::History;
use crate::gfx::art::{Garden, Icon};
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite};
use crate::msg;
use crate::puzzles::snail::{Bounds, Point, Snail, WALK_LIMIT, Walk, abbreviate, read_walk};
use crate::puzzles::{Direction, PuzzleKind};
use crate::screens::command::{Command, GameCommand};
use crate::screens::desk::{Desk, Millis};
use crate::screens::portrait::Ink;
use crate::screens::table::{Play, Scene};
use crate::screens::widgets::{Button, ROW, TextField, Ui};
use crate::screens::{Input, Key, Opening};
use crate::text::{Message, snail, snail::screen as text};

const FIELD_LIMIT: usize = 4 << 20;
/// At any speed but the slowest, a line is drawn within this time however long it is.
const LINE_TIME: f64 = 8000.0;
/// The first screen, with no walk on it.
pub const BLANK: &str = "rules: show\n";

/// What the paper shows.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Blank,
    /// A walk being drawn by hand.
    Sketch(Vec<Direction>),
    /// The game's walk, appearing step by step since that time, if it is not whole yet.
    Result(Option<Millis>),
}

pub struct Showing {
    field: TextField,
    stage: Stage,
    paper: Paper,
    /// The paper stays as it is while the button is down, or a drag would run away.
    is_dragging: bool,
    /// How many walks back the Up key has gone.
    recalled: usize,
    pub shows_shortest: bool,
}

impl Default for Showing {
    fn default() -> Self {
        let (field, paper) = (TextField::new(FIELD_LIMIT), Paper::default());
        Showing { field, stage: Stage::Blank, paper, is_dragging: false, recalled: 0, shows_shortest: false }
    }
}

pub fn walk_text(history: &History<Snail>, game: usize) -> String {
    history.games()[game].setup.level.lines().iter().map(|line| line.text.as_str()).collect()
}

/// The straight steps from one point to another: across first.
pub fn steps_between(from: Point, to: Point) -> impl Iterator<Item = Direction> {
    let run = |length: i32, plus, minus| {
        std::iter::repeat_n(if length > 0 { plus } else { minus }, length.unsigned_abs() as usize)
    };
    run(to.x - from.x, Direction::Right, Direction::Left).chain(run(
        to.y - from.y,
        Direction::Up,
        Direction::Down,
    ))
}

impl Showing {
    /// Shows the game's walk. One that has only just been begun is animated.
    pub fn reset(&mut self, history: &History<Snail>, is_new: bool, desk: &Desk) {
        let text = walk_text(history, history.current());
        self.stage = if text.is_empty() { Stage::Blank } else { Stage::Result(is_new.then_some(desk.now)) };
        self.field.set(&text);
        self.field.select_all();
        self.recalled = 0;
    }

    pub fn is_sketching(&self) -> bool {
        matches!(self.stage, Stage::Sketch(_))
    }

    pub fn has_result(&self) -> bool {
        matches!(self.stage, Stage::Result(_))
    }

    pub fn is_animating(&self) -> bool {
        matches!(self.stage, Stage::Result(Some(_)))
    }

    pub fn skip(&mut self) {
        if self.is_animating() {
            self.stage = Stage::Result(None);
        }
    }

    /// How many steps of the whole walk, and of the shorter one, are to be seen.
    fn shown(&self, walk: &Walk, desk: &Desk) -> (f64, f64) {
        let Stage::Result(Some(start)) = self.stage else { return (f64::MAX, f64::MAX) };
        let (step_time, line_time) = (
            desk.settings.speed.pick([1000.0, 500.0, 250.0, 120.0, 50.0]),
            desk.settings.speed.pick([f64::MAX, LINE_TIME, LINE_TIME, LINE_TIME, LINE_TIME]),
        );
        let pace = |steps: &[Direction]| f64::min(step_time, line_time / steps.len() as f64);
        let elapsed = (desk.now - start) as f64;
        let later = elapsed - pace(walk.steps()) * walk.steps().len() as f64;
        (elapsed / pace(walk.steps()), later / pace(walk.shorter()))
    }

    pub fn advance(&mut self, plot: Option<&Plot>, desk: &Desk) {
        let Some(Plot { walk, .. }) = plot else {
            // The animation waits for a long walk's plot.
            if let Stage::Result(Some(start)) = &mut self.stage {
                *start = desk.now;
            }
            return;
        };
        let red = if walk.shorter().len() == walk.steps().len() { 0 } else { walk.shorter().len() };
        if self.shown(walk, desk).1 >= red as f64 {
            self.skip();
        }
    }

    /// Reads the field, or points at what is wrong in it.
    fn read(&mut self, limit: usize, desk: &mut Desk) -> Option<Vec<Direction>> {
        let read = read_walk(&self.field.text(), limit).inspect_err(|&error| {
            self.field.point_at(error.position() - 1);
            self.stage = Stage::Blank;
            desk.refuse(error);
        });
        read.ok()
    }

    pub fn go(&mut self, desk: &mut Desk) {
        match self.read(WALK_LIMIT, desk) {
            Some(steps) if steps.is_empty() => desk.refuse(text::TYPE_A_WALK),
            Some(_) => desk.open(Ok(Opening::Level {
                kind: PuzzleKind::Snail,
                text: self.field.text(),
                source: None,
            })),
            None => {}
        }
    }

    /// A sketch goes on from the field's text, unless that has been run already.
    pub fn toggle_sketch(&mut self, desk: &mut Desk) {
        match self.stage {
            Stage::Sketch(_) => self.stage = Stage::Blank,
            Stage::Result(_) => self.sketch(Vec::new()),
            Stage::Blank => self.read(LONG, desk).into_iter().for_each(|steps| self.sketch(steps)),
        }
    }

    fn sketch(&mut self, mut steps: Vec<Direction>) {
        steps.truncate(LONG);
        self.field.set(&abbreviate(&steps));
        self.stage = Stage::Sketch(steps);
    }

    fn sketch_input(&mut self, mut steps: Vec<Direction>, input: &Input, desk: &mut Desk) -> bool {
        match (input, input.key()) {
            (Input::Click(at) | Input::Drag(at), _) if self.is_dragging => {
                let end = Point::along(&steps).last().unwrap_or_default();
                steps
                    .extend(self.paper.point_at(*at).into_iter().flat_map(|point| steps_between(end, point)));
            }
            (_, Some(Key::Arrow(step))) => steps.push(step),
            (_, Some(Key::Backspace | Key::Ctrl('z'))) => _ = steps.pop(),
            (_, Some(Key::Escape)) => {
                self.stage = Stage::Blank;
                return true;
            }
            _ => return false,
        }
        if steps.len() > LONG {
            desk.refuse(msg!(text::SKETCH_FULL, LONG));
        }
        self.sketch(steps);
        true
    }

    fn recall(&mut self, history: &History<Snail>, is_older: bool) {
        let mut walks: Vec<String> = Vec::new();
        for game in (0..history.games().len())
            .rev()
            .filter(|&game| history.games()[game].setup.level.headers().is_empty())
        {
            let text = walk_text(history, game);
            if walks.len() > self.recalled + 1 {
                break;
            } else if walks.last() != Some(&text) {
                walks.push(text);
            }
        }
        // The walk that is in the field already is not worth a key press.
        let skips = self.recalled == 0 && walks.first() == Some(&self.field.text());
        self.recalled = if is_older {
            (self.recalled + 1 + usize::from(skips)).min(walks.len())
        } else {
            self.recalled.saturating_sub(1)
        };
        if !walks.is_empty() {
            self.field.set(self.recalled.checked_sub(1).map_or("", |index| &walks[index]));
        }
    }

    pub fn input(&mut self, input: &Input, play: &mut Play<Snail>) -> bool {
        let (desk, was_animating) = (&mut *play.desk, self.is_animating());
        let is_on_paper = matches!(input, Input::Click(at) if self.paper.view.contains(*at));
        if matches!(input, Input::Key(_) | Input::Text(_)) || is_on_paper {
            self.skip();
        }
        if is_on_paper && self.stage == Stage::Blank {
            self.toggle_sketch(desk);
        } else if is_on_paper && self.has_result() && !was_animating {
            desk.say(text::DRAW_ANEW);
        }
        self.is_dragging =
            is_on_paper || self.is_dragging && !matches!(input, Input::Release | Input::Click(_));
        if let Stage::Sketch(steps) = &self.stage
            && self.sketch_input(steps.clone(), input, desk)
        {
            return true;
        }
        match (input, input.key()) {
            (Input::Text(' '), _) | (_, Some(Key::Enter | Key::Escape)) if was_animating => {}
            (_, Some(Key::Enter)) if input.confirms() => self.go(desk),
            (_, Some(Key::Ctrl('d'))) => self.toggle_sketch(desk),
            (_, Some(Key::Arrow(way @ (Direction::Up | Direction::Down)))) => {
                self.recall(play.history, way == Direction::Up)
            }
            (Input::Click(at), _) if self.field.contains(*at) && self.has_result() => {
                self.field.set("");
                (self.stage, self.recalled) = (Stage::Blank, 0);
            }
            // A level or a saved game is opened, not typed.
            (Input::Paste(pasted), _)
                if pasted.trim().contains('\n') && read_walk(pasted, WALK_LIMIT).is_err() =>
            {
                return false;
            }
            _ if self.field.input(input, desk) => {
                if self.is_sketching() {
                    self.stage = Stage::Blank;
                }
            }
            _ => return false,
        }
        true
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui<Command>,
        mut area: Rect,
        scene: &Scene<Snail>,
        plotter: &mut Plotter,
    ) {
        ui.picture.fill(area, DUSK);
        let mut bar = area.cut_top(ROW + 6).inset(3);
        let go = Button::new(GameCommand::Own(super::GO).into(), Icon::Play, text::GO).tip(text::GO_TIP);
        ui.button(bar.cut_right(112), go);
        self.field.draw(ui.picture, bar, text::PLACEHOLDER.get(ui.lang), !self.is_sketching());
        let (results, walk) =
            (area.cut_top(2 * Font::Normal.height() + 6).pad(6, 1), scene.position().walk());
        match &self.stage {
            Stage::Result(_) => {
                self.paper = Paper::fit(walk.bounds(), area);
                plotter.update(walk, self.paper, &scene.desk.waker);
                self.draw_result(ui, results, plotter.plot(), scene.desk);
            }
            Stage::Sketch(steps) => {
                let sketch = Walk::new(steps.clone());
                if !self.is_dragging || self.paper.view != area {
                    self.paper = Paper::spacious(sketch.bounds(), area);
                }
                ui.picture.clipped(area, |picture| self.draw_sketch(picture, &sketch, ui.pointer));
            }
            Stage::Blank => {
                self.paper = Paper::spacious(Bounds::default(), area);
                ui.picture
                    .clipped(area, |picture| self.draw_sketch(picture, &Walk::new(Vec::new()), ui.pointer));
            }
        }
    }

    fn draw_sketch(&self, picture: &mut Picture, sketch: &Walk, pointer: Option<crate::gfx::Pt>) {
        let paper = &self.paper;
        paper.draw_grid(picture, Ink::Colour);
        paper.draw_home(picture, Ink::Colour);
        if let Some(target) = pointer.and_then(|at| paper.point_at(at)) {
            let corner = paper.place(Point { x: target.x, y: sketch.end().y });
            [sketch.end(), target]
                .into_iter()
                .for_each(|end| picture.line(paper.place(end), corner, 3, STEEL));
            picture.disc(paper.place(target), paper.ring_radius(), STEEL);
        }
        paper.draw_all(picture, sketch.steps(), Pen::Whole, Ink::Colour);
        paper.stand(picture, paper.place(sketch.end()), Garden::Crawl);
    }

    fn draw_result(&self, ui: &mut Ui<Command>, mut results: Rect, plot: Option<&Plot>, desk: &Desk) {
        let Some(plot) = plot else {
            self.paper.draw_grid(ui.picture, Ink::Colour);
            return ui.picture.sprite_centred(self.paper.view.centre(), Icon::Hourglass, 3);
        };
        let (walk, paper) = (&plot.walk, &plot.paper);
        ui.label(
            results.cut_top(Font::Normal.height() + 1),
            msg!(snail::ENDS_AT, walk.end().to_string()),
            WHITE,
        );
        let frame = ui.words(msg!(snail::SHORTER_IS, "..")).chars().count();
        ui.paragraph(results, walk.verdict(Font::Small.columns(results.w) - frame), YELLOW);
        let (black, red) = self.shown(walk, desk);
        ui.picture.clipped(self.paper.view, |picture| {
            paper.draw_grid(picture, Ink::Colour);
            paper.draw_home(picture, Ink::Colour);
            plot.draw(picture, Pen::Whole, black);
            if red >= 0.0 && walk.shorter().len() < walk.steps().len() && !walk.shorter().is_empty() {
                plot.draw(picture, Pen::Shorter, red);
            }
            if self.shows_shortest && !self.is_animating() {
                plot.draw(picture, Pen::Shortest, f64::MAX);
            }
            let (at, step) = plot.pepe(black);
            let pose = if red >= 0.0 {
                Garden::Happy
            } else {
                [Garden::Crawl, Garden::Stretch][(desk.now / 200 % 2) as usize]
            };
            paper.stand(picture, at, Sprite::from(pose).mirrored(step == Some(Direction::Left)));
        });
    }

    pub fn status(&self, plot: Option<&Plot>) -> Message {
        match (&self.stage, plot) {
            (Stage::Blank, _) => msg!(text::STATUS),
            (Stage::Sketch(_), _) => msg!(text::SKETCHING),
            (Stage::Result(Some(_)), _) => msg!(text::WALKING),
            (_, Some(plot)) if self.shows_shortest => {
                msg!(text::LENGTHS, plot.walk.steps().len(), plot.walk.shorter().len(), plot.shortest.len())
            }
            _ => msg!(text::AFTER_RUN),
        }
    }
}
