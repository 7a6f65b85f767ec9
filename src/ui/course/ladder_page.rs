//! The steps of a ladder as cards: for the pupil to open, or for the teacher to choose.

use super::step_page::NextStep;
use super::workbench::Workbench;
use crate::course::{Ladder, Step, built_in, folder};
use crate::game::campaign::Progress;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Pt, pt};
use crate::host::{Jobs, RunningJob};
use crate::judge::Scene;
use crate::judge::steps::{StartPython, example_scene};
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, course};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::CodePlace;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::pages::FileRequest;
use crate::ui::reading::Disk;
use std::path::Path;

const CARD: Pt = pt(140, 124);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Card(usize),
    Puzzle(PuzzleKind),
    Folder,
}

/// A ladder with its pictures.
struct Cards {
    ladder: Ladder,
    scenes: Vec<Scene>,
}

impl Cards {
    fn new(ladder: Ladder) -> Cards {
        Cards { scenes: ladder.steps.iter().map(example_scene).collect(), ladder }
    }

    /// `stars_of` gives each step's, where they are to be shown.
    fn view<'a>(
        &'a self,
        next: Option<usize>,
        stars_of: impl Fn(usize) -> Option<u8> + 'a,
    ) -> View<'a, Action> {
        let shown = self.ladder.folder_name.is_none().then_some(self.ladder.steps[0].puzzle);
        let tab = |kind: PuzzleKind| {
            Button::text(Action::Puzzle(kind), kind.name()).on(Some(kind) == shown).quiet()
        };
        let own = Button::icon(Action::Folder, Icon::Folder, course::OPEN_STEPS).on(shown.is_none()).quiet();
        let cards = grid(self.scenes.len(), CARD, next, move |index| {
            let title = &self.ladder.steps[index].title;
            let picture = canvas(move |ui, area| self.scenes[index].draw_end(ui.picture, area));
            let number = label(Message::text(format!("{}.", index + 1)), Font::Normal, YELLOW);
            let contents = column![2 =>
                row![number, space().height(0), stars_of(index).map(stars)],
                picture,
                centred_label(title.clone(), Font::Normal, PAPER).height(2 * Font::Small.height()),
            ];
            card(Button::text(Action::Card(index), title.clone()), next == Some(index), contents)
        });
        column![2 => row![toolbar(built_in::puzzles().map(tab)).width(0).wide(), own], scroll(cards)]
    }
}

pub struct LadderPage {
    cards: Cards,
    first: usize,
    /// It starts while the pupil chooses. A step tells what comes of that.
    _python: RunningJob<Result<(), Message>>,
}

fn next_step(ladder: &Ladder, player: &CurrentPlayer) -> Option<usize> {
    (0..ladder.steps.len()).find(|&index| !player.record(ladder.key(index).record_id()).is_solved())
}

impl LadderPage {
    /// The player's course must have been opened.
    pub fn new(ladder: Ladder, player: &CurrentPlayer, jobs: Jobs) -> LadderPage {
        let first = next_step(&ladder, player).unwrap_or(0);
        LadderPage { first, cards: Cards::new(ladder), _python: jobs.start(StartPython) }
    }

    fn open(&mut self, index: usize, cx: &mut Context<Self>) {
        let ladder = &self.cards.ladder;
        let player = cx.reads;
        let key = ladder.key(index);
        let step = &ladder.steps[index];
        let earlier =
            ladder.foundation_of(index).and_then(|earlier| player.code(ladder.key(earlier).as_str()));
        let own_code = earlier.filter(|code| code.is_passed()).and_then(|code| code.best.as_ref());
        let code = player.code(key.as_str()).cloned().unwrap_or_default();
        if own_code.is_some() && code.text.is_none() {
            cx.outbox.say(course::GOES_ON_WITH_OWN);
        }
        let first_text = own_code.map_or(&step.files.starter, |best| &best.text);
        let stars = player.record(key.record_id()).stars;
        let bench = Workbench::new(step.clone(), CodePlace::Course(key), code, first_text, stars, cx.jobs);
        cx.ask(bench, move |page, NextStep, cx| match index + 1 < page.cards.ladder.steps.len() {
            true => page.open(index + 1, cx),
            false if next_step(&page.cards.ladder, cx.reads).is_none() => cx.outbox.say(course::LADDER_DONE),
            false => {}
        });
    }
}

impl Page for LadderPage {
    type Action = Action;
    type Choice = ();
    type Reads = CurrentPlayer;

    const LAYER: Layer = Layer::Workspace;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, player: &'a CurrentPlayer, _: &FrameInfo) -> View<'a, Action> {
        let ladder = &self.cards.ladder;
        let record = |index| player.record(ladder.key(index).record_id());
        let progress = Progress::of_records((0..ladder.steps.len()).map(record));
        let name = ladder.folder_name.as_deref().map_or(course::COURSE.into(), Message::text);
        let title = Message::labelled(name, msg!(course::STARS_OF, progress.stars, progress.most_stars()));
        sheet(title, self.cards.view(next_step(ladder, player), move |index| Some(record(index).stars)), [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Card(index) => self.open(index, cx),
            Action::Puzzle(kind) => cx.outbox.run(UiCommand::Course(kind)),
            Action::Folder => cx.open(FileRequest::to_load_steps(self.cards.ladder.steps[0].puzzle)),
        }
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Card(self.first))
    }

    fn status(&self) -> Message {
        course::LADDER_STATUS.into()
    }
}

pub struct StepChooser(Option<Cards>);

impl StepChooser {
    /// It opens at that puzzle's ladder, or else at the first.
    pub fn new(puzzle: Option<PuzzleKind>) -> StepChooser {
        StepChooser(puzzle.into_iter().chain(built_in::puzzles()).find_map(Ladder::built_in).map(Cards::new))
    }
}

impl Page for StepChooser {
    type Action = Action;
    type Choice = Step;
    type Reads = Disk<'static>;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, _: Disk, _: &FrameInfo) -> View<'a, Action> {
        sheet(course::CHOOSE_STEP, column![self.0.as_ref().map(|cards| cards.view(None, |_| None))], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, &self.0) {
            (Action::Card(index), Some(cards)) => cx.finish(cards.ladder.steps[index].clone()),
            (Action::Puzzle(kind), _) => *self = StepChooser::new(Some(kind)),
            _ => cx.ask(FileRequest::folder(course::OPEN_STEPS), |chooser, path, cx| {
                _ = chooser.take_dropped(&path, cx)
            }),
        }
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        match folder::ladder_at(cx.reads.storage, path) {
            Ok(ladder) => self.0 = Some(Cards::new(ladder)),
            Err(cause) => cx.outbox.refuse(cause),
        }
        true
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Card(0))
    }
}
