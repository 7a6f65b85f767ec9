//! The pages that lie over one game.

use super::page::{AnyChoice, AnyPage, Asker, Layer, Shared, StackChange};
use crate::gfx::Picture;

/// The last is on top.
#[derive(Default)]
pub struct PageStack(Vec<(Box<dyn AnyPage>, Asker)>);

impl PageStack {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &dyn AnyPage> {
        self.0.iter().map(|(page, _)| &**page)
    }

    pub fn top(&self) -> Option<&dyn AnyPage> {
        self.iter().next_back()
    }

    pub fn top_mut(&mut self) -> Option<&mut dyn AnyPage> {
        self.0.last_mut().map(|(page, _)| &mut **page)
    }

    /// Whether the game under them shows.
    pub fn are_all_dialogs(&self) -> bool {
        self.iter().all(|page| page.layer() == Layer::Dialog)
    }

    pub fn change(&mut self, change: StackChange, shared: &mut Shared) {
        match change {
            StackChange::Open(page, asker) => match shared.frame.ban {
                Some(ban) if page.gives_help() => shared.outbox.refuse(ban.explanation()),
                _ => self.0.push((page, asker)),
            },
            StackChange::Close(choice) => self.close_top(choice, shared),
        }
    }

    fn close_top(&mut self, choice: Option<AnyChoice>, shared: &mut Shared) {
        let Some((page, asker)) = self.0.pop() else { return };
        let Some(choice) = choice.or_else(|| page.default_choice()) else { return };
        match (asker, self.top_mut()) {
            (Asker::Page(tell), Some(under)) => tell(under, choice, shared),
            (Asker::App(then), _) => then(choice).into_iter().for_each(|action| shared.outbox.ask(action)),
            _ => {}
        }
    }

    /// Closes the lowest such page, and all that lie over it.
    pub fn close_from(&mut self, is_closed: impl Fn(&dyn AnyPage) -> bool, shared: &mut Shared) {
        let kept = self.iter().position(is_closed).unwrap_or(self.len());
        while self.len() > kept {
            self.close_top(None, shared);
        }
    }

    pub fn close_all(&mut self, shared: &mut Shared) {
        self.close_from(|_| true, shared);
    }

    pub fn close_dialogs(&mut self, shared: &mut Shared) {
        self.close_from(|page| matches!(page.layer(), Layer::Dialog | Layer::Sheet), shared);
    }

    pub fn close_dialogs_and_map(&mut self, shared: &mut Shared) {
        self.close_from(|page| page.layer() != Layer::Workspace, shared);
    }

    pub fn update_hidden(&mut self) {
        self.0.iter_mut().for_each(|(page, _)| page.update_hidden());
    }

    /// Says whether they have to be drawn again.
    pub fn draw(&mut self, picture: &mut Picture, shared: &Shared) -> bool {
        let count = self.len();
        let lowest = self.0.iter().rposition(|(page, _)| page.layer() != Layer::Dialog).unwrap_or(0);
        let mut is_outdated = false;
        for (index, (page, _)) in self.0.iter_mut().enumerate().skip(lowest) {
            is_outdated |= page.draw(picture, shared, index + 1 == count);
        }
        is_outdated
    }
}
