//! The assignment's own screen: type or draw a walk, and be shown its shorter walk.

use super::action::Action;
use super::plot::{Plot, Plotter};
use crate::game::History;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, pt};
use crate::host::Millis;
use crate::msg;
use crate::profile::load::Load;
use crate::puzzles::Level;
use crate::puzzles::PuzzleState;
use crate::puzzles::snail::{Bounds, Point, SnailGame, WALK_LIMIT, Walk, abbreviate, read_walk};
use crate::puzzles::{Direction, PuzzleKind};
use crate::render::ColourMode;
use crate::render::snail::art::Garden;
use crate::render::snail::{LONG, Pen, WalkView};
use crate::store::Drafts;
use crate::store::settings::Speed;
use crate::text::{Message, snail, snail::screen};
use crate::ui::kit::*;
use crate::ui::outbox::{HostRequest, Outbox};
use crate::ui::play::{PlayMut, PlayRef};
use crate::ui::{Input, Key};
use std::sync::Arc;

const FIELD_LIMIT: usize = 4 << 20;
/// At any speed but the slowest, a line is drawn within this time however long it is.
const LINE_TIME: f64 = 8000.0;
/// The first screen, with no walk on it.
pub const BLANK: &str = "rules: show\n";

/// What the paper shows.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    Blank,
    /// A walk being drawn by hand.
    Sketch(Vec<Direction>),
    /// The game's walk, appearing step by step since that time, if it is not whole yet.
    Result(Option<Millis>),
}

pub struct ShowMode {
    field: TextField,
    phase: Phase,
    walk_view: WalkView,
    /// The walk_view stays as it is while the button is down, or a drag would run away.
    is_dragging: bool,
    /// How many walks back the Up key has gone.
    recalled: usize,
    pub shows_shortest: bool,
    /// The walk that was drawn or typed last, until it is run. It is kept for the next visit.
    unrun: String,
    drafts: Drafts,
    is_first_game: bool,
}

pub fn walk_text(level: &Level) -> String {
    level.lines().iter().map(|line| line.text.as_str()).collect()
}

impl ShowMode {
    pub fn new(mut drafts: Drafts) -> ShowMode {
        ShowMode {
            field: TextField::new(FIELD_LIMIT),
            phase: Phase::Blank,
            walk_view: WalkView::default(),
            is_dragging: false,
            recalled: 0,
            shows_shortest: false,
            unrun: drafts.resume(|text| Some(text.trim().to_owned())).unwrap_or_default(),
            drafts,
            is_first_game: true,
        }
    }

    /// Shows the game's walk. One that has only just been begun is animated. At the start, and on
    /// the empty screen, a walk that has not been run comes back.
    pub fn reset(&mut self, history: &History<SnailGame>, now: Millis) {
        let text = walk_text(history.level());
        let is_new = history.is_newly_begun() && !history.position().is_challenge();
        self.phase = if text.is_empty() { Phase::Blank } else { Phase::Result(is_new.then_some(now)) };
        self.field.set(&text);
        self.field.select_all();
        self.recalled = 0;
        if (std::mem::take(&mut self.is_first_game) || text.is_empty()) && !self.unrun.is_empty() {
            self.field.set(&self.unrun);
            let steps = read_walk(&self.unrun, LONG).ok().filter(|steps| abbreviate(steps) == self.unrun);
            self.phase = steps.map_or(Phase::Blank, Phase::Sketch);
        }
    }

    fn set_unrun(&mut self, text: String) {
        self.unrun = text.trim().to_owned();
        self.drafts.store(if self.unrun.is_empty() { String::new() } else { format!("{}\n", self.unrun) });
    }

    /// For when the player leaves. Says whether a walk has not been run.
    pub fn keep(&self) -> bool {
        self.drafts.store_again();
        !self.unrun.is_empty()
    }

    pub fn is_sketching(&self) -> bool {
        matches!(self.phase, Phase::Sketch(_))
    }

    pub fn has_result(&self) -> bool {
        matches!(self.phase, Phase::Result(_))
    }

    pub fn is_animating(&self) -> bool {
        matches!(self.phase, Phase::Result(Some(_)))
    }

    pub fn skip(&mut self) {
        if self.is_animating() {
            self.phase = Phase::Result(None);
        }
    }

    /// How many steps of the whole walk, and of the shorter one, are to be seen.
    fn shown(&self, walk: &Walk, now: Millis, speed: Speed) -> (f64, f64) {
        let Phase::Result(Some(start)) = self.phase else { return (f64::MAX, f64::MAX) };
        let step_time = speed.pick([1000.0, 500.0, 250.0, 120.0, 50.0]);
        let line_time = speed.pick([f64::MAX, LINE_TIME, LINE_TIME, LINE_TIME, LINE_TIME]);
        let pace = |steps: &[Direction]| f64::min(step_time, line_time / steps.len() as f64);
        let elapsed = (now - start) as f64;
        let later = elapsed - pace(walk.steps()) * walk.steps().len() as f64;
        (elapsed / pace(walk.steps()), later / pace(walk.shorter()))
    }

    pub fn advance(&mut self, plot: Option<&Plot>, now: Millis, speed: Speed) {
        let Some(Plot { walk, .. }) = plot else {
            // The animation waits for a long walk's plot.
            if let Phase::Result(Some(start)) = &mut self.phase {
                *start = now;
            }
            return;
        };
        let red = if walk.has_loop() { walk.shorter().len() } else { 0 };
        if self.shown(walk, now, speed).1 >= red as f64 {
            self.skip();
        }
    }

    /// Reads the field, or points at what is wrong in it.
    fn read(&mut self, limit: usize, outbox: &mut Outbox) -> Option<Vec<Direction>> {
        let read = read_walk(&self.field.text(), limit).inspect_err(|&error| {
            self.field.point_at(error.position() - 1);
            self.phase = Phase::Blank;
            outbox.refuse(error);
        });
        read.ok()
    }

    pub fn go(&mut self, outbox: &mut Outbox) {
        match self.read(WALK_LIMIT, outbox) {
            Some(steps) if steps.is_empty() => outbox.refuse(screen::TYPE_A_WALK),
            Some(_) => {
                if self.field.text().trim() == self.unrun {
                    self.set_unrun(String::new());
                }
                outbox.open(Load::level(PuzzleKind::Snail, self.field.text()));
            }

            None => {}
        }
    }

    /// A sketch goes on from the field's text, unless that has been run already.
    pub fn toggle_sketch(&mut self, outbox: &mut Outbox) {
        match self.phase {
            Phase::Sketch(_) => self.phase = Phase::Blank,
            Phase::Result(_) => self.sketch(Vec::new()),
            Phase::Blank => {
                if let Some(steps) = self.read(LONG, outbox) {
                    self.sketch(steps);
                }
            }
        }
    }

    fn sketch(&mut self, mut steps: Vec<Direction>) {
        steps.truncate(LONG);
        self.field.set(&abbreviate(&steps));
        self.phase = Phase::Sketch(steps);
    }

    /// Says whether there is a sketch.
    pub fn erase_step(&mut self) -> bool {
        let Phase::Sketch(steps) = &self.phase else { return false };
        self.sketch(steps[..steps.len().saturating_sub(1)].to_vec());
        self.set_unrun(self.field.text());
        true
    }

    fn sketch_input(&mut self, mut steps: Vec<Direction>, input: &Input, outbox: &mut Outbox) -> bool {
        match (input, input.key()) {
            (Input::Click(at) | Input::Swipe { from: at, .. } | Input::Drag(at), _) if self.is_dragging => {
                let end = Point::along(&steps).last().unwrap_or_default();
                steps.extend(self.walk_view.point_at(*at).into_iter().flat_map(|point| end.steps_to(point)));
            }
            (_, Some(Key::Arrow(step))) => steps.push(step),
            (_, Some(Key::Backspace | Key::Ctrl('z'))) => return self.erase_step(),
            (_, Some(Key::Escape)) => {
                self.phase = Phase::Blank;
                return true;
            }
            _ => return false,
        }
        if steps.len() > LONG {
            outbox.refuse(msg!(screen::SKETCH_FULL, LONG));
        }
        self.sketch(steps);
        self.set_unrun(self.field.text());
        true
    }

    fn recall(&mut self, history: &History<SnailGame>, is_older: bool) {
        let mut walks: Vec<String> = Vec::from_iter(Some(self.unrun.clone()).filter(|walk| !walk.is_empty()));
        for level in history.levels().map(|games| games.level()).filter(|level| level.headers().is_empty()) {
            let text = walk_text(level);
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

    pub fn input(&mut self, input: &Input, play: &mut PlayMut<SnailGame>) -> bool {
        let outbox = &mut *play.outbox;
        let was_animating = self.is_animating();
        let is_on_paper = matches!(input, Input::Click(at) | Input::Swipe { from: at, .. } if self.walk_view.view.contains(*at));
        if matches!(input, Input::Key(_) | Input::Text(_)) || is_on_paper {
            self.skip();
        }
        if is_on_paper && self.phase == Phase::Blank {
            self.toggle_sketch(outbox);
        } else if is_on_paper && self.has_result() && !was_animating {
            outbox.say(screen::DRAW_ANEW);
        }
        self.is_dragging =
            is_on_paper || self.is_dragging && !matches!(input, Input::Release | Input::Click(_));
        if let Phase::Sketch(steps) = &self.phase
            && self.sketch_input(steps.clone(), input, outbox)
        {
            return true;
        }
        match (input, input.key()) {
            (Input::Text(' '), _) | (_, Some(Key::Enter | Key::Escape)) if was_animating => {}
            (_, Some(Key::Enter)) if input.confirms() => self.go(outbox),
            (_, Some(Key::Ctrl('d'))) => self.toggle_sketch(outbox),
            (_, Some(Key::Arrow(way @ (Direction::Up | Direction::Down)))) => {
                self.recall(play.history(), way == Direction::Up)
            }
            (Input::Click(at), _) if self.field.contains(*at) && self.has_result() => {
                self.field.set("");
                self.phase = Phase::Blank;
                self.recalled = 0;
                outbox.request(HostRequest::Keyboard);
            }
            // A level or a saved game is opened, not typed.
            (Input::Paste(pasted), _)
                if pasted.trim().contains('\n') && read_walk(pasted, WALK_LIMIT).is_err() =>
            {
                return false;
            }
            _ => return self.field_input(input, outbox),
        }
        true
    }

    fn field_input(&mut self, input: &Input, outbox: &mut Outbox) -> bool {
        let before = self.field.revision();
        let is_taken = self.field.input(input, outbox);
        if is_taken && self.is_sketching() {
            self.phase = Phase::Blank;
        }
        if self.field.revision() != before {
            self.set_unrun(self.field.text());
        }
        is_taken
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        walk: &Arc<Walk>,
        play: &PlayRef<SnailGame>,
        plotter: &mut Plotter,
    ) {
        ui.picture.fill(area, DUSK);
        let go = Button::new(Action::Go, Icon::Play, screen::GO).tip(screen::GO_TIP);
        let has_keys = !self.is_sketching();
        let bar = row![self.field.view_if(has_keys, screen::PLACEHOLDER).width(0).wide(), go];
        panel(pt(3, 3), bar).draw(ui, area.cut_top(ui.frame.layout.target + 6));
        let results = area.cut_top(2 * Font::Normal.height() + 10).pad(6, 1);
        match &self.phase {
            Phase::Result(_) => {
                self.walk_view = WalkView::fit(walk.bounds(), area);
                plotter.want(walk, self.walk_view);
                self.draw_result(ui, results, plotter.plot(), play);
            }
            Phase::Sketch(steps) => {
                let sketch = Walk::new(steps.clone());
                if !self.is_dragging || self.walk_view.view != area {
                    self.walk_view = WalkView::spacious(sketch.bounds(), area);
                }
                ui.picture.clipped(area, |picture| self.draw_sketch(picture, &sketch, ui.pointer));
            }
            Phase::Blank => {
                self.walk_view = WalkView::spacious(Bounds::default(), area);
                ui.picture
                    .clipped(area, |picture| self.draw_sketch(picture, &Walk::new(Vec::new()), ui.pointer));
            }
        }
    }

    fn draw_sketch(&self, picture: &mut Picture, sketch: &Walk, pointer: Option<crate::gfx::Pt>) {
        let walk_view = &self.walk_view;
        walk_view.draw_grid(picture, ColourMode::Colour);
        walk_view.draw_home(picture, ColourMode::Colour);
        if let Some(target) = pointer.and_then(|at| walk_view.point_at(at)) {
            let corner = walk_view.place(Point { x: target.x, y: sketch.end().y });
            [sketch.end(), target]
                .into_iter()
                .for_each(|end| picture.line(walk_view.place(end), corner, 3, STEEL));
            picture.disc(walk_view.place(target), walk_view.ring_radius(), STEEL);
        }
        walk_view.draw_all(picture, sketch.steps(), Pen::Whole, ColourMode::Colour);
        walk_view.stand(picture, walk_view.place(sketch.end()), Garden::Crawl);
    }

    fn draw_result(&self, ui: &mut Ui, results: Rect, plot: Option<&Plot>, play: &PlayRef<SnailGame>) {
        let Some(plot) = plot else {
            self.walk_view.draw_grid(ui.picture, ColourMode::Colour);
            return ui.picture.sprite_centred(self.walk_view.view.centre(), Icon::Hourglass, 3);
        };
        let walk = &plot.walk;
        let walk_view = &plot.walk_view;
        let frame = ui.frame.words(&msg!(snail::SHORTER_IS, "..")).chars().count();
        let verdict = walk.verdict(Font::Small.columns(results.w).saturating_sub(frame));
        let lines: View<Action> = column![
            label(msg!(snail::ENDS_AT, walk.end().to_string()), Font::Normal, WHITE),
            label(verdict, Font::Normal, YELLOW).tall(),
        ];
        lines.draw(ui, results);
        let (black, red) = self.shown(walk, play.frame.now, play.speed);
        ui.picture.clipped(self.walk_view.view, |picture| {
            walk_view.draw_grid(picture, ColourMode::Colour);
            walk_view.draw_home(picture, ColourMode::Colour);
            plot.draw(picture, Pen::Whole, black);
            if red >= 0.0 && walk.has_loop() && !walk.shorter().is_empty() {
                plot.draw(picture, Pen::Shorter, red);
            }
            if self.shows_shortest && !self.is_animating() {
                plot.draw(picture, Pen::Shortest, f64::MAX);
            }
            let (at, step) = plot.pepe(black);
            let pose = if red >= 0.0 {
                Garden::Happy
            } else {
                [Garden::Crawl, Garden::Stretch][(play.frame.now / 200 % 2) as usize]
            };
            walk_view.stand(picture, at, Sprite::from(pose).mirrored(step == Some(Direction::Left)));
        });
    }

    pub fn status(&self, plot: Option<&Plot>) -> Message {
        match (&self.phase, plot) {
            (Phase::Blank, _) => msg!(screen::STATUS),
            (Phase::Sketch(_), _) => msg!(screen::SKETCHING),
            (Phase::Result(Some(_)), _) => msg!(screen::WALKING),
            (_, Some(plot)) if self.shows_shortest => {
                msg!(screen::LENGTHS, plot.walk.steps().len(), plot.walk.shorter().len(), plot.shortest.len())
            }
            _ => msg!(screen::AFTER_RUN),
        }
    }
}
