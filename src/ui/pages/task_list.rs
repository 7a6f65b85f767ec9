//! The homework's list: whose it is, and which tasks are done and left.

use super::level_card::{SolvedPictures, Thumbnail};
use crate::course::Step;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, pt};
use crate::homework::work::Work;
use crate::homework::{HandInState, HomeworkSlot, OpenHomework, Task};
use crate::host::Platform;
use crate::judge::steps::example_scene;
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::text::{Message, browser, course, homework, judge, ui};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::AppAction;
use crate::ui::page::{Context, Layer, Page};

const CARD: Pt = pt(140, 118);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Card(usize),
    /// The large button for the next task.
    Next(usize),
    HandIn,
    Register,
}

pub struct TaskList {
    thumbnails: Vec<Option<Thumbnail>>,
    next: Option<usize>,
    can_register: bool,
}

/// The pupil's own win, or else the start.
fn thumbnail(task: &Task) -> Option<Thumbnail> {
    let task = match task {
        Task::Level(task) => task,
        Task::Step(task) => {
            let scene = example_scene(&Step::read(task.files.as_ref().clone()).ok()?);
            return Some(Box::new(move |picture, area| scene.draw_end(picture, area)));
        }
    };
    with_puzzle!(task.puzzle(), P => {
        let history = task.history::<P>().ok()?;
        let mut pictures = SolvedPictures::new(false);
        pictures.add(&history);
        let start = history.start().clone();
        (!start.shows_answer()).then(|| pictures.thumbnail(history.level().id, start))
    })
}

/// Where the work is saved, and why if that is not the pupil's own file.
fn whereabouts(homework: &OpenHomework, slot: &HomeworkSlot, platform: Platform) -> Message {
    let place = homework.place().to_string_lossy().into_owned();
    match (platform, homework.trouble()) {
        (Platform::Browser, _) if homework.has_failed_to_keep() => browser::HOMEWORK_NOT_KEPT.into(),
        (Platform::Browser, _) if slot.is_hand_in_due() => browser::ONLY_COPY.into(),
        (Platform::Browser, _) => browser::HOMEWORK_KEPT.into(),
        (Platform::Desktop, Some(trouble)) => trouble.then(msg!(homework::KEPT_IN, place)),
        (Platform::Desktop, None) => msg!(homework::SAVED_IN, place),
    }
}

fn hand_in_note<'a>(state: HandInState, platform: Platform) -> View<'a, Action> {
    match state {
        HandInState::Nothing => note(Icon::Disk, BROWN, homework::NOTHING_HANDED_IN),
        HandInState::Outdated => note(Icon::Warning, WINE, homework::LATEST_NOT_HANDED_IN),
        HandInState::Current if platform == Platform::Browser => {
            note(Icon::Tick, FOREST, browser::ALL_DOWNLOADED)
        }
        HandInState::Current => note(Icon::Tick, FOREST, homework::ALL_HANDED_IN),
    }
}

impl TaskList {
    pub fn new(work: &Work, can_register: bool) -> TaskList {
        TaskList {
            thumbnails: work.tasks.iter().map(thumbnail).collect(),
            next: work.unsolved_from(work.open),
            can_register,
        }
    }

    fn task_card<'a>(&'a self, index: usize, task: &Task) -> View<'a, Action> {
        let solved = |moves| msg!(ui::SOLVED_IN, moves);
        let (badge, tip) = match task {
            Task::Level(task) => match (task.best(), task.missed_par()) {
                (Some(moves), None) => (Icon::Star, Some(solved(moves))),
                (Some(moves), Some(par)) => (
                    Icon::Tick,
                    Some(solved(moves).then(msg!(homework::PAR_EARNS_MORE, par)).then(homework::BEST_COUNTS)),
                ),
                (None, _) => (Icon::Tick, None),
            },
            Task::Step(task) => {
                (Icon::Star, task.code.best.as_ref().map(|best| msg!(judge::SCORE, best.passed, best.total)))
            }
        };
        let tip = tip.unwrap_or_else(|| homework::OPEN_TASK.into());
        let (state, badge, colour) = match task.is_begun() {
            _ if task.is_solved() => (homework::DONE, badge, FOREST),
            true => (homework::BEGUN, Icon::Pencil, BROWN),
            false => (homework::TO_DO, Icon::Play, NAVY),
        };
        let kind = if task.as_level().is_some() { task.puzzle().name() } else { course::SIGN };
        let name = Message::text(format!("{}.", index + 1)).then(kind);
        let picture = canvas(move |ui, area| {
            if let Some(thumbnail) = &self.thumbnails[index] {
                ui.picture.clipped(area, |picture| thumbnail(picture, area));
            }
        });
        let ground = move |picture: &mut Picture, rect| picture.fill(rect, colour);
        let strip = grounded(ground, pt(0, 1), row![icon(badge, 1), label(state, Font::Normal, WHITE)]);
        let contents = column![2 => centred_label(name.clone(), Font::Normal, PAPER), strip, picture];
        card(Button::text(Action::Card(index), name).tip(tip), self.next == Some(index), contents)
    }
}

impl Page for TaskList {
    type Action = Action;
    type Choice = ();
    type Reads = HomeworkSlot;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, slot: &'a HomeworkSlot, frame: &FrameInfo) -> View<'a, Action> {
        let (page, Some(homework)) = (&*self, slot.get()) else { return space() };
        let work = homework.work();
        let done = label(
            msg!(homework::DONE_OF, work.solved(), work.tasks.len()),
            Font::Normal,
            if page.next.is_none() { LIME } else { WHITE },
        );
        let pupil = label(Message::text(&*work.pupil), Font::Large, YELLOW).width(140).wide();
        let place = whereabouts(homework, slot, frame.platform);
        let register = Button::new(Action::Register, Icon::Settings, homework::REGISTER)
            .tip(homework::REGISTER_TIP)
            .quiet();
        let contents = column![4 =>
            row![4 => icon(Icon::Player, 2), pupil, done],
            slot.hand_in_state().map(|state| hand_in_note(state, frame.platform)),
            well(if homework.trouble().is_some() { WINE } else { NIGHT }, pt(5, 3), small_print(place)),
            grid(work.tasks.len(), CARD, page.next.filter(|&next| next >= 4), |index| page.task_card(index, &work.tasks[index])),
            page.can_register.then_some(register),
        ];
        let next = page.next.map(|index| {
            Button::new(Action::Next(index), Icon::Play, homework::NEXT_TASK).emphasis(Emphasis::Next)
        });
        let hand_in = Button::new(Action::HandIn, Icon::Disk, homework::HAND_IN)
            .tip(homework::HAND_IN_TIP)
            .next_if(next.is_none());
        let close =
            Button::command(UiCommand::CloseHomework, Icon::Cross, homework::CLOSE).tip(homework::CLOSE_TIP);
        let title = if work.title.is_empty() {
            homework::HOMEWORK.into()
        } else {
            Message::labelled(homework::HOMEWORK, &*work.title)
        };
        sheet(title, contents, next.into_iter().chain([hand_in, close]))
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Card(index) | Action::Next(index) => cx.outbox.run(UiCommand::Task(index)),
            Action::HandIn => cx.outbox.run(UiCommand::HandIn),
            Action::Register => {
                self.can_register = false;
                cx.outbox.ask(AppAction::RegisterFileTypes);
            }
        }
    }

    fn status(&self) -> Message {
        if self.next.is_some() { homework::TASKS_STATUS } else { homework::ALL_SOLVED }.into()
    }

    fn default_action(&self) -> Option<Action> {
        Some(self.next.map_or(Action::HandIn, Action::Next))
    }

    fn first_focus(&self) -> Option<Action> {
        self.default_action()
    }
}
