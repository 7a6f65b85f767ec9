//! The level chooser: thumbnails, stars, and the next level that is still unsolved.

use super::AssignmentPage;
use super::level_card::{CARD, LevelCard, LevelPreview, SolvedPictures};
use super::packs::PackList;
use crate::game::{CheckedLevel, campaign};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, pt};
use crate::host::Storage;
use crate::msg;
use crate::profile::{Catalogue, CurrentPlayer, Packs};
use crate::render::scenery::ChapterLook;
use crate::store::levels::{Chapter, Source};
use crate::store::pack::{Contents, Pack, PackFile};
use crate::text::{Message, assignment, packs, ui};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};
use crate::ui::reading::{Disk, Lent};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// A few screens' worth. A pack may have thousands of levels.
const PREVIEWS_KEPT: usize = 200;

/// A card, by its section and its index there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    section: usize,
    index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play(Place),
    NextUnsolved,
    Assignment,
    NewGame,
    Packs,
}

/// Where the list opens.
pub enum LevelsStart<'a> {
    /// If it is not listed, at the next unsolved one.
    Level(&'a CheckedLevel),
    Chapter(usize),
    Pack,
}

/// `None` for a level that is too large to preview.
type Preview = Option<Result<Rc<LevelPreview>, Message>>;

pub struct Levels {
    catalogue: Catalogue,
    /// The campaign's chapters, then the pack, then the other games. The last two may be empty.
    sections: Vec<Chapter>,
    solved: SolvedPictures,
    previews: RefCell<FxHashMap<Place, Preview>>,
    /// Whether the next unsolved level is sought in the pack alone.
    is_for_pack: bool,
    next: Option<Place>,
    first: Option<Place>,
}

fn sections(catalogue: &Catalogue) -> Vec<Chapter> {
    let no_pack = || Chapter { name: ui::OWN_LEVELS.into(), levels: Vec::new() };
    let pack = catalogue.pack.as_deref().map_or_else(no_pack, Chapter::from);
    catalogue.campaign.iter().cloned().chain([pack, catalogue.others.clone()]).collect()
}

/// How much of the pack is solved, and what it leaves out.
fn pack_summary<'a>(pack: &Pack, player: &CurrentPlayer) -> View<'a, Action> {
    let records: Vec<_> =
        pack.files.iter().filter_map(PackFile::challenge).map(|id| player.record(id)).collect();
    let solved = records.iter().filter(|record| record.is_solved()).count();
    let progress = (1000 * solved).checked_div(records.len()).map(|permille| {
        let colour = if solved == records.len() { LIME } else { PAPER };
        row![
            label(msg!(packs::SOLVED, solved, records.len()), Font::Normal, colour),
            progress_bar(permille as u32).width(80)
        ]
    });
    padded(4, 2, row![6 => progress, pack.left_out().map(small_print)])
}

impl Levels {
    pub fn new(
        catalogue: Catalogue,
        solved: SolvedPictures,
        start: LevelsStart,
        player: &CurrentPlayer,
        storage: &dyn Storage,
    ) -> Levels {
        let sections = sections(&catalogue);
        let previews = RefCell::default();
        let mut page =
            Levels { catalogue, sections, solved, previews, is_for_pack: false, next: None, first: None };
        let place = match start {
            LevelsStart::Level(level) => {
                page.find(|source| page.catalogue.is_source_of(source, level, storage))
            }
            LevelsStart::Chapter(section) => Some(Place { section, index: 0 }),
            LevelsStart::Pack => None,
        };
        let pack_start = Place { section: page.pack_section(), index: 0 };
        page.is_for_pack = matches!(start, LevelsStart::Pack)
            || place.is_some_and(|place| place.section == pack_start.section);
        page.find_next(player, storage);
        page.first = place.or(page.next).or(page.is_for_pack.then_some(pack_start));
        page
    }

    fn pack_section(&self) -> usize {
        self.catalogue.campaign.len()
    }

    /// The first such level of the campaign or the pack.
    fn find(&self, is_wanted: impl Fn(&Source) -> bool) -> Option<Place> {
        let first = if self.is_for_pack { self.pack_section() } else { 0 };
        (first..=self.pack_section()).find_map(|section| {
            Some(Place { section, index: self.sections[section].levels.iter().position(&is_wanted)? })
        })
    }

    fn find_next(&mut self, player: &CurrentPlayer, storage: &dyn Storage) {
        self.next = self.find(|source| self.catalogue.is_unsolved(source, player, storage));
    }

    fn preview(&self, place: Place, storage: &dyn Storage) -> Preview {
        let mut previews = self.previews.borrow_mut();
        if previews.len() > PREVIEWS_KEPT {
            previews.clear();
        }
        let source = &self.sections[place.section].levels[place.index];
        let read = || {
            self.catalogue
                .read(source, storage, |kind, text| LevelPreview::read(kind, text, &self.solved).map(Rc::new))
        };
        previews.entry(place).or_insert_with(read).clone()
    }

    /// The campaign's levels are numbered through, and the pack's and the others from 1 again.
    fn section<'a>(
        &'a self,
        section: usize,
        player: &'a CurrentPlayer,
        storage: &'a dyn Storage,
        frame: &'a FrameInfo,
    ) -> View<'a, Action> {
        let Chapter { name, levels } = &self.sections[section];
        let look = campaign::chapters(self.catalogue.kind).get(section).map(ChapterLook::of);
        let earlier: usize = if look.is_some() {
            self.sections[..section].iter().map(|chapter| chapter.levels.len()).sum()
        } else {
            0
        };
        let marked = self.first.filter(|place| place.section == section).map(|place| place.index);
        let cards = grid(levels.len(), CARD, marked, move |index| {
            let place = Place { section, index };
            let saved_by = match &levels[index] {
                Source::File(PackFile { contents: Contents::SavedGame { player, .. }, .. }) => Some(player),
                _ => None,
            };
            let read = self.preview(place, storage);
            let name = levels[index].name();
            let card = LevelCard {
                read,
                name,
                saved_by,
                number: earlier + index + 1,
                is_next: self.next == Some(place),
            };
            card.view(Action::Play(place), player, frame.lang)
        });
        let landscape = move |picture: &mut Picture, rect| {
            if let Some(look) = look {
                look.draw_landscape(picture, rect, 4, 1);
            }
        };
        let heading = well(NIGHT, pt(6, 0), label(name.clone(), Font::Normal, YELLOW));
        let pack = if section == self.pack_section() { self.catalogue.pack.as_deref() } else { None };
        let ground =
            move |picture: &mut Picture, rect| picture.fill(rect, look.map_or(DUSK, |look| look.ground));
        column![
            grounded(landscape, pt(4, 3), row![heading]).height(26),
            pack.map(|pack| pack_summary(pack, player)),
            grounded(ground, pt(2, 2), cards),
        ]
    }
}

impl Page for Levels {
    type Action = Action;
    type Choice = ();
    type Reads = (CurrentPlayer, (Packs, Disk<'static>));

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(
        &'a mut self,
        (player, (_, disk)): Lent<'a, Self::Reads>,
        frame: &'a FrameInfo,
    ) -> View<'a, Action> {
        let page = &*self;
        let sections = (0..page.sections.len()).filter(|&section| !page.sections[section].levels.is_empty());
        let sections =
            column_of(4, sections.map(|section| page.section(section, player, disk.storage, frame)));
        let others = [
            Button::new(Action::NextUnsolved, Icon::Play, ui::NEXT_UNSOLVED).enabled(page.next.is_some()),
            Button::new(Action::Assignment, Icon::File, ui::ASSIGNMENT).tip(assignment::OPEN_TIP),
            Button::new(Action::NewGame, Icon::Dice, ui::NEW_GAME).tip(ui::NEW_GAME_TIP),
            Button::new(Action::Packs, Icon::Folder, ui::OWN_LEVELS).tip(ui::OPEN_PACK),
        ];
        let others = if frame.layout.is_upright() { buttons(others) } else { toolbar(others) };
        let subject = if page.is_for_pack { ui::OWN_LEVELS } else { page.catalogue.kind.name() };
        sheet(Message::labelled(ui::LEVELS, subject), column![4 => scroll(sections), others], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let kind = self.catalogue.kind;
        let (_, (packs, _)) = cx.reads;
        let run_in_puzzle = |command: UiCommand, cx: &mut Context<Self>| {
            cx.outbox.run(UiCommand::Show(kind));
            cx.outbox.run(command);
        };
        match (action, self.next) {
            (Action::Play(place), _) | (Action::NextUnsolved, Some(place)) => {
                cx.outbox.open(self.catalogue.load(&self.sections[place.section].levels[place.index]))
            }
            (Action::NextUnsolved, None) => {}
            (Action::Assignment, _) => cx.open(AssignmentPage::new(kind)),
            (Action::NewGame, _) => run_in_puzzle(GameCommand::NewGame.into(), cx),
            (Action::Packs, _) if packs.recent().is_empty() => run_in_puzzle(UiCommand::OpenPack, cx),
            (Action::Packs, _) => cx.open(PackList),
        }
    }

    /// Follows the pack, which is read in the background.
    fn update(&mut self, cx: &mut Context<Self>) {
        let (player, (packs, disk)) = cx.reads;
        if packs.latest().map(Rc::as_ptr) != self.catalogue.pack.as_ref().map(Rc::as_ptr) {
            self.catalogue.pack = packs.latest().cloned();
            self.sections = sections(&self.catalogue);
            self.previews.get_mut().clear();
            self.find_next(player, disk.storage);
        }
    }

    fn status(&self) -> Message {
        ui::LEVELS_STATUS.into()
    }

    fn first_focus(&self) -> Option<Action> {
        self.first.map(Action::Play)
    }
}
