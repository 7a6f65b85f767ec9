//! The puzzles' tabs, and the only place that names their screens.

use crate::course::Step;
use crate::game;
use crate::homework::{StepTask, Task};
use crate::host::{JobVisitor, Jobs, Program};
use crate::puzzles::PuzzleKind;
use crate::text::Message;
use crate::ui::course::Workbench;
use crate::ui::outbox::CodePlace;
use crate::ui::page::{Layer, Shared};
use crate::ui::page_stack::PageStack;
use crate::ui::play::{AnyPlayView, PuzzleScreen, open_blank_view, open_play_view, open_task_view};

pub struct Tab {
    pub view: Box<dyn AnyPlayView>,
    pub pages: PageStack,
    /// The player's own program for this puzzle, which they have allowed to run.
    pub program: Option<Program>,
}

impl Tab {
    fn new(view: Box<dyn AnyPlayView>) -> Tab {
        Tab { view, pages: PageStack::default(), program: None }
    }

    /// Lets it catch up with the clock and with its jobs.
    fn update(&mut self, is_shown: bool, shared: &mut Shared) {
        if shared.frame.ban.is_some() {
            self.pages.close_from(|page| page.gives_help(), shared);
        }
        match self.pages.top_mut() {
            None if is_shown => return self.view.update(shared),
            Some(page) if is_shown => page.update(shared),
            _ => self.pages.update_hidden(),
        }
        self.view.update_hidden(shared);
    }
}

pub struct Tabs {
    /// The player's own games, by puzzle.
    pub own: Vec<Tab>,
    /// The homework's open task, which is shown in place of its puzzle's tab. So the player's own games
    /// stay as they are.
    task: Option<Tab>,
    showing: PuzzleKind,
}

impl Tabs {
    /// With the games of the profile's player.
    pub fn open(shared: &mut Shared) -> Tabs {
        let open = |kind| puzzle_list!(with_listed_type, (kind, ui Screen, S => open_play_view::<S>(shared)));
        let own = PuzzleKind::ALL.into_iter().map(open).map(Tab::new).collect();
        Tabs { own, task: None, showing: shared.profile.player.state.showing }
    }

    pub fn showing(&self) -> PuzzleKind {
        self.showing
    }

    pub fn shown(&self) -> &Tab {
        self.task.as_ref().unwrap_or(&self.own[self.showing as usize])
    }

    pub fn shown_mut(&mut self) -> &mut Tab {
        self.task.as_mut().unwrap_or(&mut self.own[self.showing as usize])
    }

    /// Of the shown tab.
    pub fn pages(&mut self) -> &mut PageStack {
        &mut self.shown_mut().pages
    }

    pub fn is_at_map(&self) -> bool {
        self.shown().pages.iter().any(|page| page.layer() == Layer::Map)
    }

    pub fn is_at_task(&self) -> bool {
        self.task.is_some()
    }

    pub fn show(&mut self, kind: PuzzleKind, shared: &mut Shared) {
        self.leave_task(shared);
        self.pages().close_dialogs_and_map(shared);
        if kind != self.showing {
            self.shown_mut().view.suspend(shared);
            shared.profile.player.change_state(|state| state.showing = kind);
            self.showing = kind;
        }
    }

    /// Back to the player's own tab.
    pub fn leave_task(&mut self, shared: &mut Shared) {
        if let Some(mut task) = self.task.take() {
            task.view.suspend(shared);
            self.showing = shared.profile.player.state.showing;
        }
    }

    /// Turns to a task of the open homework, if there is such a task and it can be read.
    pub fn show_task(&mut self, index: usize, shared: &mut Shared) {
        self.leave_task(shared);
        let Some(task) = shared.profile.homework.work().and_then(|work| work.tasks.get(index)).cloned()
        else {
            return;
        };
        self.shown_mut().view.suspend(shared);
        self.pages().close_dialogs_and_map(shared);
        // A new player's map may be on its way.
        shared.stack_changes.clear();
        let view = match &task {
            Task::Level(task) => {
                puzzle_list!(with_listed_type, (task.puzzle(), ui Screen, S => open_task_view::<S>(index, task, shared)))
            }
            Task::Step(task) => open_step(index, task, shared),
        };
        match view {
            Ok(view) => {
                shared.profile.homework.turn_to(index);
                self.task = Some(Tab::new(view));
                self.showing = task.puzzle();
            }
            Err(cause) => shared.outbox.refuse(cause),
        }
    }

    pub fn update(&mut self, shared: &mut Shared) {
        for (kind, tab) in PuzzleKind::ALL.into_iter().zip(&mut self.own) {
            tab.update(kind == self.showing && self.task.is_none(), shared);
        }
        if let Some(task) = &mut self.task {
            task.update(true, shared);
        }
    }
}

fn open_step(index: usize, task: &StepTask, shared: &mut Shared) -> Result<Box<dyn AnyPlayView>, Message> {
    let step = Step::read(task.files.as_ref().clone())?;
    let code = task.code.as_ref().clone();
    let jobs = Jobs::of(&*shared.profile.host);
    let bench = Workbench::new(step, CodePlace::Task(index), code, &task.files.starter, 0, jobs);
    shared.open(bench.under(shared.profile.help_ban()));
    Ok(puzzle_list!(with_listed_type, (task.puzzle, ui Screen, S => open_blank_view::<S>(shared))))
}

/// Shows `visitor` every type of job that the window can start, some more than once.
pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    fn visit<S: PuzzleScreen>(visitor: &mut impl JobVisitor) {
        game::jobs::visit::<S::Puzzle>(visitor);
        S::visit_jobs(visitor);
    }
    crate::ui::editor::visit_jobs(visitor);
    crate::homework::visit_jobs(visitor);
    for kind in PuzzleKind::ALL {
        puzzle_list!(with_listed_type, (kind, ui Screen, S => visit::<S>(visitor)));
    }
    crate::judge::visit_jobs(visitor);
}
