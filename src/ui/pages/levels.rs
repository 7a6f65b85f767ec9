//! The level chooser: thumbnails, stars, and the next level that is still unsolved.

use super::AssignmentPage;
use super::level_card::{LevelCard, LevelPreview, SolvedPictures};
use super::packs::Packs;
use crate::game::{CheckedLevel, campaign};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect};
use crate::host::Storage;
use crate::msg;
use crate::render::scenery::ChapterLook;
use crate::store::levels::{Chapter, Source};
use crate::store::pack::{Contents, Pack, PackFile};
use crate::store::{Catalogue, Profile};
use crate::text::{Message, assignment, packs, ui as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui, draw_progress};
use crate::ui::{Input, Key};
use std::ops::Range;
use std::rc::Rc;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const PER_PAGE: usize = COLUMNS * ROWS;

/// One page of a chapter.
struct LevelPage {
    name: Message,
    /// The index of a built-in chapter.
    campaign_chapter: Option<usize>,
    /// The number of its first level.
    first: usize,
    sources: Vec<Source>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Turn { forwards: bool },
    Play(usize),
    Assignment,
    Next,
    Packs,
    Run(UiCommand),
}

pub struct Levels {
    catalogue: Catalogue,
    pages: Vec<LevelPage>,
    solved: SolvedPictures,
    pack_pages: Range<usize>,
    page: usize,
    /// `None` for a level that is too large to preview.
    previews: Vec<Option<Result<LevelPreview, Message>>>,
    /// The next unsolved level: its page, and its place there.
    next: Option<(usize, usize)>,
    focus: Option<Action>,
}

/// All pages, and which of them are the pack's. The campaign's levels are numbered through, and the
/// pack's and the others from 1 again.
fn paginate(catalogue: &Catalogue) -> (Vec<LevelPage>, Range<usize>) {
    let (mut pages, mut first_pages) = (Vec::new(), Vec::new());
    let pack = catalogue.pack.as_deref().map(Chapter::from);
    for chapters in [&catalogue.campaign[..], pack.as_slice(), std::slice::from_ref(&catalogue.others)] {
        let (mut first, is_campaign) = (1, first_pages.is_empty());
        first_pages.push(pages.len());
        for (index, chapter) in chapters.iter().enumerate() {
            for sources in chapter.levels.chunks(PER_PAGE) {
                let campaign_chapter = is_campaign.then_some(index);
                pages.push(LevelPage {
                    name: chapter.name.clone(),
                    campaign_chapter,
                    first,
                    sources: sources.to_vec(),
                });
                first += sources.len();
            }
        }
    }
    (pages, first_pages[1]..first_pages[2])
}

/// How much of the pack is solved, and what it leaves out.
fn draw_pack_summary(ui: &mut Ui<Action>, mut line: Rect, pack: &Pack, profile: &Profile) {
    let records: Vec<_> =
        pack.files.iter().filter_map(PackFile::challenge).map(|id| profile.record(id)).collect();
    let solved = records.iter().filter(|record| record.is_solved()).count();
    if let Some(permille) = (1000 * solved).checked_div(records.len()) {
        let words = ui.words(msg!(packs::SOLVED, solved, records.len()));
        let place = line.cut_left(Font::Normal.measure(&words) + 12).pad(4, 0);
        ui.picture.label(place, &words, Font::Normal, if solved == records.len() { LIME } else { PAPER });
        draw_progress(ui.picture, line.cut_left(70).pad(2, 7), permille as u32);
    }
    if let Some(left_out) = pack.left_out() {
        ui.picture.paragraph(line.pad(6, 1), &ui.words(left_out), Font::Small, SILVER);
    }
}

impl Levels {
    pub fn new(catalogue: Catalogue, solved: SolvedPictures) -> Levels {
        let (pages, pack_pages) = paginate(&catalogue);
        Levels {
            catalogue,
            solved,
            pages,
            pack_pages,
            page: 0,
            previews: Vec::new(),
            next: None,
            focus: None,
        }
    }

    /// At that level, or else at the next unsolved one.
    pub fn open_at_level(&mut self, level: &CheckedLevel, cx: &PageContext) {
        let place = self.find(0, |source| self.catalogue.is_source_of(source, level, cx.host.storage()));
        let in_pack = place.is_some_and(|(page, _)| self.pack_pages.contains(&page));
        self.open_at(if in_pack { self.pack_pages.start } else { 0 }, place, cx);
    }

    pub fn open_at_chapter(&mut self, chapter: usize, cx: &PageContext) {
        let page = self.pages.iter().position(|page| page.campaign_chapter == Some(chapter));
        self.open_at(0, page.map(|page| (page, 0)), cx);
    }

    pub fn open_at_pack(&mut self, cx: &PageContext) {
        self.open_at(self.pack_pages.start, None, cx);
    }

    /// The page and the place of the first such level, from `first_page` on, in the campaign or the pack.
    fn find(&self, first_page: usize, is_wanted: impl Fn(&Source) -> bool) -> Option<(usize, usize)> {
        (first_page..self.pack_pages.end)
            .find_map(|page| Some((page, self.pages[page].sources.iter().position(&is_wanted)?)))
    }

    fn find_next(&mut self, first_page: usize, cx: &PageContext) {
        self.next =
            self.find(first_page, |source| self.catalogue.is_unsolved(source, cx.profile, cx.host.storage()));
    }

    fn open_at(&mut self, first_page: usize, place: Option<(usize, usize)>, cx: &PageContext) {
        self.find_next(first_page, cx);
        let (page, place) = place.or(self.next).unwrap_or((first_page, 0));
        self.focus = Some(Action::Play(place));
        self.turn_to(page, cx.host.storage());
    }

    fn play(&self, (page, place): (usize, usize), cx: &mut PageContext) {
        cx.outbox.open(self.catalogue.load(&self.pages[page].sources[place]));
    }

    fn turn_to(&mut self, page: usize, storage: &dyn Storage) {
        self.page = page % self.pages.len().max(1);
        let sources = self.pages.get(self.page).map_or(&[][..], |page| &page.sources);
        self.previews = sources
            .iter()
            .map(|source| {
                self.catalogue
                    .read(source, storage, |kind, text| LevelPreview::read(kind, text, &self.solved))
            })
            .collect();
    }
}

impl Page for Levels {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let pack = self.catalogue.pack.as_deref().filter(|_| self.pack_pages.contains(&self.page));
        let subject = if pack.is_some() { text::OWN_LEVELS } else { self.catalogue.kind.name() };
        let (body, title) = (ui.layout.body, Message::labelled(text::LEVELS, subject));
        let mut inside = ui.dialog((body.w, body.h), title, Action::Close);
        let (mut head, foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        if let Some(pack) = pack {
            draw_pack_summary(ui, inside.cut_bottom(ROW), pack, profile);
        }
        let turn = |forwards, icon, tip| {
            Button::icon(Action::Turn { forwards }, icon, tip).enabled(self.pages.len() > 1)
        };
        ui.button(head.cut_left(60), turn(false, Icon::Left, text::PREVIOUS_PAGE));
        ui.button(head.cut_right(60), turn(true, Icon::Right, text::NEXT_PAGE));
        if let Some(page) = self.pages.get(self.page) {
            let heading = ui.words(msg!(text::PAGE_OF, page.name.clone(), self.page + 1, self.pages.len()));
            if let Some(index) = page.campaign_chapter {
                let look = ChapterLook::of(&campaign::chapters(self.catalogue.kind)[index]);
                ui.picture.fill(inside, look.ground);
                look.draw_landscape(ui.picture, head, 4, 1);
                ui.picture.fill(
                    Rect::around(head.centre(), Font::Normal.measure(&heading) + 12, 20).intersect(head),
                    NIGHT,
                );
            }
            ui.picture.label_centred(head, &heading, Font::Normal, YELLOW);
            for (place, read) in self.previews.iter().enumerate() {
                let card = LevelCard {
                    read: read.as_ref(),
                    name: page.sources[place].name(),
                    saved_by: match &page.sources[place] {
                        Source::File(PackFile { contents: Contents::SavedGame { player, .. }, .. }) => {
                            Some(player)
                        }
                        _ => None,
                    },
                    number: page.first + place,
                    is_next: self.next == Some((self.page, place)),
                };
                card.draw(ui, inside.inset(2).cell(COLUMNS, ROWS, place), Action::Play(place), profile);
            }
        }
        let others = [
            Button::new(Action::Next, Icon::Play, text::NEXT_UNSOLVED).enabled(self.next.is_some()),
            Button::new(Action::Assignment, Icon::File, text::ASSIGNMENT).tip(assignment::OPEN_TIP),
            Button::new(Action::Run(GameCommand::NewGame.into()), Icon::Dice, text::NEW_GAME)
                .tip(text::NEW_GAME_TIP),
            Button::new(Action::Packs, Icon::Folder, text::OWN_LEVELS).tip(text::OPEN_PACK),
        ];
        ui.buttons(foot, others);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Turn { forwards } => {
                let was_in_pack = self.pack_pages.contains(&self.page);
                self.turn_to(
                    self.page + if forwards { 1 } else { self.pages.len().max(1) - 1 },
                    cx.host.storage(),
                );
                // On a pack's pages, the next unsolved level is the pack's.
                if was_in_pack != self.pack_pages.contains(&self.page) {
                    self.find_next(if was_in_pack { 0 } else { self.pack_pages.start }, cx);
                }
            }
            Action::Play(place) => self.play((self.page, place), cx),
            Action::Next => {
                if let Some(next) = self.next {
                    self.play(next, cx);
                }
            }

            Action::Packs if cx.profile.recent_packs().is_empty() => {
                self.act(Action::Run(UiCommand::OpenPack), cx)
            }
            Action::Packs => cx.push(Packs),
            Action::Assignment => {
                cx.push(AssignmentPage::new(self.catalogue.kind, cx.host.runner().is_some()))
            }
            Action::Run(command) => {
                cx.outbox.run(UiCommand::Show(self.catalogue.kind));
                cx.outbox.run(command);
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let forwards = match (input, input.key()) {
            (Input::Wheel(_) | Input::Swipe { .. }, _) => input.leads_onward(),
            (_, Some(key @ (Key::PageUp | Key::PageDown))) => {
                self.focus = Some(Action::Play(0));
                key == Key::PageDown
            }
            _ => return false,
        };
        self.act(Action::Turn { forwards }, cx);
        true
    }

    /// Follows the pack, which is read in the background.
    fn update(&mut self, cx: &mut PageContext) {
        let pack = cx.profile.pack();
        if pack.map(Rc::as_ptr) != self.catalogue.pack.as_ref().map(Rc::as_ptr) {
            self.catalogue.pack = pack.cloned();
            let before = self.pack_pages.clone();
            (self.pages, self.pack_pages) = paginate(&self.catalogue);
            let (page, first_page) = match self.page {
                page if page < before.start => (page, 0),
                page if page < before.end => (page.min(self.pack_pages.end.saturating_sub(1)), before.start),
                page => (page - before.end + self.pack_pages.end, 0),
            };
            self.find_next(first_page, cx);
            self.turn_to(page, cx.host.storage());
        }
    }

    fn status(&self) -> Message {
        text::LEVELS_STATUS.into()
    }

    fn take_focus(&mut self) -> Option<Action> {
        self.focus.take()
    }
}
