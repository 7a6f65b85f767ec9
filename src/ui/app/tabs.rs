//! A puzzle's tab, and the only place that names the puzzles' screens.

use crate::host::{JobVisitor, Program};

use crate::puzzles::PuzzleKind;
use crate::store::work::Task;
use crate::text::Message;
use crate::ui::page::{AnyPage, PageContext};
use crate::ui::play::open_task_view;
use crate::ui::play::{AnyPlayView, PuzzleScreen, open_play_view};
use crate::{game, store};

pub struct Tab {
    pub view: Box<dyn AnyPlayView>,
    /// The last is on top.
    pub pages: Vec<Box<dyn AnyPage>>,
    /// The player's own program for this puzzle, which they have allowed to run.
    pub program: Option<Program>,
}

impl Tab {
    /// Every puzzle's tab, with the games of the profile's player.
    pub fn open_all(cx: &mut PageContext) -> Vec<Tab> {
        let open = |kind| puzzle_list!(with_listed_type, (kind, ui Screen, S => open_play_view::<S>(cx)));
        PuzzleKind::ALL
            .into_iter()
            .map(open)
            .map(|view| Tab { view, pages: Vec::new(), program: None })
            .collect()
    }

    pub fn of_task(index: usize, task: &Task, cx: &PageContext) -> Result<Tab, Message> {
        let view = puzzle_list!(with_listed_type, (task.puzzle(), ui Screen, S => open_task_view::<S>(index, task, cx)))?;
        Ok(Tab { view, pages: Vec::new(), program: None })
    }

    /// Lets it catch up with the clock and with its jobs.
    pub fn update(&mut self, is_shown: bool, cx: &mut PageContext) {
        match self.pages.last_mut() {
            None if is_shown => self.view.update(cx),
            Some(page) if is_shown => {
                page.update(cx);
                self.view.update_hidden(cx);
            }
            _ => {
                self.pages.iter_mut().for_each(|page| page.update_hidden());
                self.view.update_hidden(cx);
            }
        }
    }

    pub fn close_dialogs_and_map(&mut self) {
        self.pages.retain(|page| !page.is_dialog() && !page.is_home());
    }

    pub fn close_dialogs(&mut self) {
        self.pages.retain(|page| !page.is_dialog());
    }
}

/// Shows `visitor` every type of job that the window can start, some more than once.
pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    fn visit<S: PuzzleScreen>(visitor: &mut impl JobVisitor) {
        game::jobs::visit::<S::Puzzle>(visitor);
        store::visit_jobs::<S::Puzzle>(visitor);
        S::visit_jobs(visitor);
    }
    crate::ui::editor::visit_jobs(visitor);
    crate::homework::visit_jobs(visitor);
    for kind in PuzzleKind::ALL {
        puzzle_list!(with_listed_type, (kind, ui Screen, S => visit::<S>(visitor)));
    }
    crate::judge::visit_jobs(visitor);
}
