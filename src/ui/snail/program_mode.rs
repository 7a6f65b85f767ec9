//! A program level: write the program with buttons or keys, and watch it run.
//!
//! The game's moves are the program's symbols, and the field only mirrors them.

use super::action::{Action, arrow_icon};
use crate::game::{History, LevelId};
use crate::gfx::art::Icon;
use crate::gfx::{Pt, pt};
use crate::host::{Job, Millis, Worker};
use crate::msg;
use crate::puzzles::snail::program::{self, Program, Run, SYMBOL_LIMIT, Symbol};
use crate::puzzles::snail::{Point, SnailGame, abbreviate};
use crate::puzzles::{Difficulty, PuzzleState};
use crate::render::snail::garden::GardenView;
use crate::store::settings::Speed;
use crate::text::{Message, snail::program as program_text, ui};
use crate::ui::kit::*;
use crate::ui::play::{PlayMut, PlayRef};
use crate::ui::{Input, Key, KeyPress};
use serde::{Deserialize, Serialize};

/// At any speed but the slowest, a run ends within this time however long it is.
const RUN_TIME: f32 = 8000.0;

#[derive(Serialize, Deserialize)]
pub struct GenerateGarden {
    pub seed: u64,
    pub difficulty: Difficulty,
}

impl Job for GenerateGarden {
    type Reply = String;

    fn run(self, _: &Worker) -> String {
        program::generate(self.seed, self.difficulty)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Writing,
    /// Since that time.
    Running(Millis),
    /// Pepe stands where the run left him.
    Ran,
}

pub struct ProgramMode {
    field: TextField,
    level: Option<LevelId>,
    /// The program as it was last seen in the game.
    written: String,
    phase: Phase,
    /// The run began because the program came to work, and the player has not asked for it yet.
    has_started_itself: bool,
    view: GardenView,
    hint: Option<Symbol>,
}

impl Default for ProgramMode {
    fn default() -> ProgramMode {
        ProgramMode {
            has_started_itself: false,
            field: TextField::new(SYMBOL_LIMIT),
            level: None,
            written: String::new(),
            phase: Phase::Writing,
            view: GardenView::default(),
            hint: None,
        }
    }
}

impl ProgramMode {
    /// Takes up a game as it was left, without running it again. One that an edit has begun is known already.
    pub fn resume(&mut self, history: &History<SnailGame>) {
        let level = Some(history.level().id);
        let written = history.position().as_program().map_or("", Program::text);
        if self.level != level || self.written != written {
            *self = ProgramMode { level, written: written.to_owned(), ..ProgramMode::default() };
            self.field.set(written);
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running(_))
    }

    pub fn halt(&mut self) {
        self.phase = Phase::Writing;
    }

    /// Catches up with the game, whoever has changed it. A program that has come to work is run.
    fn follow(&mut self, play: &PlayMut<SnailGame>) {
        let Some(program) = play.position().as_program() else { return };
        if program.text() != self.written {
            self.written = program.text().to_owned();
            self.has_started_itself = program.works();
            self.phase = if program.works() { Phase::Running(play.frame.now) } else { Phase::Writing };
        }
        if self.field.text() != self.written {
            self.field.set(&self.written);
        }
    }

    pub fn advance(&mut self, play: &mut PlayMut<SnailGame>) {
        self.follow(play);
        if self.is_running()
            && let Some(run) = play.position().as_program().map(Program::run)
            && self.shown(&run, play.frame.now, play.speed) >= run.steps.len() as f32
        {
            self.end_run(play);
        }
    }

    /// How many steps of the run are to be seen.
    fn shown(&self, run: &Run, now: Millis, speed: Speed) -> f32 {
        let Phase::Running(start) = self.phase else { return f32::MAX };
        let run_time = speed.pick([f32::MAX, RUN_TIME, RUN_TIME, RUN_TIME, RUN_TIME]);
        let step_time = speed.pick([1000f32, 450.0, 220.0, 110.0, 50.0]);
        (now - start) as f32 / step_time.min(run_time / run.steps.len() as f32)
    }

    pub fn accept_own_start(&mut self) -> bool {
        std::mem::take(&mut self.has_started_itself) && self.is_running()
    }

    /// Starts a run, or skips to the end of the one that the player has started.
    pub fn toggle_run(&mut self, play: &mut PlayMut<SnailGame>) {
        match (self.accept_own_start(), self.is_running()) {
            (true, _) => {}
            (_, true) => self.end_run(play),
            _ => self.phase = Phase::Running(play.frame.now),
        }
    }

    fn end_run(&mut self, play: &mut PlayMut<SnailGame>) {
        self.phase = Phase::Ran;
        if !play.position().is_solved() {
            play.outbox.refuse(play.position().shortfall());
        }
    }

    /// Lets the field take the input, and makes the game's program what the field then says.
    pub fn edit(&mut self, input: &Input, play: &mut PlayMut<SnailGame>) -> bool {
        let is_taken = self.field.input(input, play.outbox);
        let before = self.written.clone();
        let wanted = self.field.text();
        if wanted != before {
            if wanted.starts_with(&before) && play.position().is_solved() {
                play.outbox.say(program_text::WORKS_ALREADY);
            } else {
                rewrite(&wanted, play);
            }
            self.follow(play);
        }
        is_taken
    }

    pub fn write(&mut self, symbol: Symbol, play: &mut PlayMut<SnailGame>) {
        self.edit(&Input::Text(symbol.to_char()), play);
    }

    /// A click in line with the end of the planned walk adds the way there.
    fn walk_to(&mut self, at: Pt, play: &mut PlayMut<SnailGame>) -> bool {
        let (Some(to), Some(program)) = (self.view.cell_at(at), play.position().as_program()) else {
            return false;
        };
        let run = program.run();
        let way = Point { x: to.column() - run.end().column(), y: run.end().row() - to.row() };
        if run.fault.is_some() {
            play.outbox.refuse(program.shortfall());
        } else if way.x != 0 && way.y != 0 {
            play.outbox.refuse(program_text::NOT_IN_LINE);
        } else {
            self.field.set(&self.written);
            self.edit(&Input::Paste(abbreviate(&Vec::from_iter(Point::HOME.steps_to(way)))), play);
        }
        true
    }

    pub fn input(&mut self, input: &Input, play: &mut PlayMut<SnailGame>) -> bool {
        match *input {
            _ if input.confirms() => self.toggle_run(play),
            Input::Text('?') => return false,
            Input::Text(c) => match Symbol::from_char(c) {
                Some(symbol) => self.write(symbol, play),
                None => play.outbox.refuse(program_text::NOT_A_SYMBOL),
            },
            Input::Key(KeyPress { key: Key::Arrow(step), shift: false, .. }) => self.write(step.into(), play),
            Input::Key(KeyPress { key: key @ Key::Arrow(_), .. }) => {
                return self.edit(&Input::press(key), play);
            }
            // A level or a saved game is opened, not typed.
            Input::Paste(ref pasted) if pasted.trim().contains('\n') => return false,
            Input::Paste(ref pasted) => {
                let symbols = pasted.chars().filter(|c| !c.is_whitespace()).map(Symbol::from_char);
                match symbols.map(|symbol| symbol.map(Symbol::to_char)).collect() {
                    Some(clean) => return self.edit(&Input::Paste(clean), play),
                    None => return false,
                }
            }
            Input::Click(at) => return self.edit(input, play) || self.walk_to(at, play),
            _ => return self.edit(input, play),
        }
        true
    }

    pub fn view<'a>(&'a mut self, program: &'a Program, play: PlayRef<'a, SnailGame>) -> View<'a, Action> {
        let garden = program.garden();
        let run = program.run();
        let phase = self.phase;
        let shown = self.shown(&run, play.frame.now, play.speed);
        // A hint is about the program's end, so a new one takes the caret there.
        if self.hint.is_none() && play.hint().is_some() {
            self.field.set(&self.written);
        }
        self.hint = play.hint();
        let running = if self.is_running() { run.steps.get(shown as usize) } else { None };
        self.field.light(running.map(|step| step.letter - 1));
        self.field.mark_flaw(if phase == Phase::Ran {
            run.fault.map(|fault| fault.position() - 1)
        } else {
            None
        });
        let run_button = Button::new(Action::Run, Icon::Play, program_text::RUN).tip(program_text::RUN_TIP);
        let run_button = run_button.on(self.is_running()).enabled(!program.text().is_empty());
        let field = self.field.view(program_text::PLACEHOLDER).width(0).wide();
        let view = &mut self.view;
        let board = canvas(move |ui, area| {
            *view = GardenView::fit(garden, area);
            ui.picture.clipped(area, |picture| match phase {
                Phase::Running(_) => view.draw_run(picture, garden, &run, shown),
                _ if run.succeeds(garden) => view.draw_finished(picture, garden, &run),
                Phase::Ran => view.draw_run(picture, garden, &run, shown),
                Phase::Writing => view.draw_plan(picture, garden, &run),
            })
        });
        let layout = &play.frame.layout;
        let hint = play.hint();
        let keys = |symbols: &str| Symbol::all_in(symbols).into_iter().map(move |symbol| key(symbol, hint));
        let erase = Button::icon(Action::Erase, Icon::Eraser, program_text::ERASE_TIP).repeating();
        let digits = match layout.is_cramped() {
            true => column![buttons(keys("12345")), buttons(keys("67890"))],
            false => buttons(keys("1234567890")),
        };
        if layout.is_cramped() && !layout.is_upright() {
            let keypad = column![
                field,
                buttons(keys("LUDR").chain([erase])),
                digits,
                toolbar(keys("()").chain([run_button]))
            ];
            return row![board, panel(pt(2, 2), scroll(keypad)).width(5 * layout.target + 16)];
        }
        column![
            board,
            panel(pt(3, 3), column![row![field, run_button], buttons(keys("LUDR()").chain([erase])), digits])
        ]
    }

    pub fn status(&self, program: &Program) -> Message {
        match self.phase {
            _ if program.works() => program_text::WORKS.into(),
            Phase::Running(_) => program_text::RUNNING.into(),
            Phase::Ran => program.shortfall(),
            Phase::Writing => program_text::STATUS.into(),
        }
    }
}

/// Makes `wanted` the program. It ends early if a start of it works, since that wins.
fn rewrite(wanted: &str, play: &mut PlayMut<SnailGame>) {
    let wanted = Symbol::all_in(wanted);
    let Some(added) = wanted.strip_prefix(play.history().played()) else { return play.edit(&wanted) };
    for &symbol in added {
        if !play.make(symbol) || play.position().is_solved() {
            break;
        }
    }
}

/// The button that writes a symbol, pressed in if that is the hint.
fn key(symbol: Symbol, hint: Option<Symbol>) -> Button<Action> {
    let action = Action::Write(symbol);
    let label = Message::text(symbol.to_char().to_string());
    let button = match symbol.direction() {
        Some(step) => Button::new(action, arrow_icon(step), label.clone()).tip(msg!(
            program_text::STEP_TIP,
            label,
            ui::WAYS[step as usize]
        )),
        None if symbol.to_char().is_ascii_digit() => Button::text(action, label).tip(program_text::COUNT_TIP),
        None => Button::text(action, label).tip(program_text::GROUP_TIP),
    };
    button.on(hint == Some(symbol))
}
