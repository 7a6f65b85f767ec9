//! The level chooser: thumbnails, stars, and the next level that is still unsolved.

use crate::game::{CheckedLevel, LevelId};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::host::Storage;
use crate::msg;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::render::{ColourMode, Illustrate};
use crate::store::levels::{self, Source};
use crate::store::load::Load;
use crate::store::{Catalogue, Profile};
use crate::text::{Message, ui as text};
use crate::ui::command::{GameCommand, UiCommand};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};
use crate::ui::{Input, Key};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const PER_PAGE: usize = COLUMNS * ROWS;

type Thumbnail = Box<dyn Fn(&mut Picture, Rect)>;

/// A level that has been read.
struct LevelPreview {
    level: Level,
    id: LevelId,
    thumbnail: Thumbnail,
}

impl LevelPreview {
    fn read(kind: PuzzleKind, text: &str) -> Result<LevelPreview, Message> {
        with_puzzle!(kind, P => {
            let (level, start) = P::read_level(text)?;
            let thumbnail: Thumbnail = Box::new(move |picture, area| start.draw_position(picture, area, ColourMode::Colour));
            Ok(LevelPreview { id: LevelId::of::<P>(&level), level, thumbnail })
        })
    }
}

/// One page of a chapter.
struct LevelPage {
    chapter: Message,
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
    Run(UiCommand),
}

pub struct Levels {
    catalogue: Catalogue,
    pages: Vec<LevelPage>,
    first_pack_page: usize,
    page: usize,
    /// `None` for a level that is too large to preview.
    previews: Vec<Option<Result<LevelPreview, Message>>>,
    /// The next unsolved level: its page, and its place there.
    next: Option<(usize, usize)>,
    focus: Option<Action>,
}

impl Levels {
    /// Opens at the current level, or else at the next unsolved one.
    pub fn new(catalogue: Catalogue, current: &CheckedLevel, cx: &PageContext) -> Levels {
        let (mut levels, storage) = (Levels::paged(catalogue), cx.host.storage());
        let place = levels.find(0, |source| levels.catalogue.is_source_of(source, current, storage));
        let in_pack = place.is_some_and(|(page, _)| page >= levels.first_pack_page);
        levels.open_at(if in_pack { levels.first_pack_page } else { 0 }, place, cx);
        levels
    }

    pub fn at_pack(catalogue: Catalogue, cx: &PageContext) -> Levels {
        let mut levels = Levels::paged(catalogue);
        levels.open_at(levels.first_pack_page, None, cx);
        levels
    }

    /// The campaign's levels are numbered through, and the pack's from 1 again.
    fn paged(catalogue: Catalogue) -> Levels {
        let (mut pages, mut first_pack_page) = (Vec::new(), 0);
        for chapters in [&catalogue.campaign[..], catalogue.pack.as_slice()] {
            let mut first = 1;
            first_pack_page = pages.len();
            for chapter in chapters {
                for sources in chapter.levels.chunks(PER_PAGE) {
                    pages.push(LevelPage { chapter: chapter.name.clone(), first, sources: sources.to_vec() });
                    first += sources.len();
                }
            }
        }
        Levels { catalogue, pages, first_pack_page, page: 0, previews: Vec::new(), next: None, focus: None }
    }

    /// The page and the place of the first such level, from `first_page` on.
    fn find(&self, first_page: usize, is_wanted: impl Fn(&Source) -> bool) -> Option<(usize, usize)> {
        (first_page..self.pages.len())
            .find_map(|page| Some((page, self.pages[page].sources.iter().position(&is_wanted)?)))
    }

    fn open_at(&mut self, first_page: usize, place: Option<(usize, usize)>, cx: &PageContext) {
        let storage = cx.host.storage();
        self.next = self.find(first_page, |source| self.catalogue.is_unsolved(source, cx.profile, storage));
        let (page, place) = place.or(self.next).unwrap_or((first_page, 0));
        self.focus = Some(Action::Play(place));
        self.turn_to(page, storage);
    }

    fn play(&self, (page, place): (usize, usize), cx: &mut PageContext) {
        cx.outbox.open(self.catalogue.load(&self.pages[page].sources[place]));
    }

    fn turn_to(&mut self, page: usize, storage: &dyn Storage) {
        self.page = page % self.pages.len().max(1);
        let sources = self.pages.get(self.page).map_or(&[][..], |page| &page.sources);
        self.previews =
            sources.iter().map(|source| self.catalogue.read(source, storage, LevelPreview::read)).collect();
    }

    fn draw_card(&self, ui: &mut Ui<Action>, rect: Rect, page: &LevelPage, place: usize, profile: &Profile) {
        let (read, is_next) = (&self.previews[place], self.next == Some((self.page, place)));
        let preview = read.as_ref().and_then(|read| read.as_ref().ok());
        let name = page.sources[place].name();
        let title = preview.and_then(|preview| preview.level.localised("title", ui.lang));
        let title = title.as_deref().unwrap_or(&name);
        let record = preview.map(|preview| profile.record(preview.id)).unwrap_or_default();
        let figure = |figure: Option<usize>| figure.map_or("-".to_owned(), |figure| figure.to_string());
        let tip = match read {
            Some(Ok(preview)) => {
                msg!(text::CARD_TIP, title, figure(preview.level.par()), figure(record.best), record.hints)
            }
            Some(Err(cause)) => cause.clone(),
            None => Message::text(title),
        };
        let lang = ui.lang;
        ui.control(rect, Button::area(Action::Play(place)).tip(tip), |picture, is_lit| {
            picture.fill(rect.inset(2), if is_lit { SLATE } else { NIGHT });
            picture.bevel(
                rect.inset(2),
                1,
                if is_next { YELLOW } else { STEEL },
                if is_next { YELLOW } else { INK },
            );
            let mut inside = rect.inset(5);
            picture.label_centred(inside.cut_bottom(Font::Small.height()), title, Font::Small, PAPER);
            let mut side = inside.cut_right(TILE + 2);
            picture.label_centred(side.cut_top(TILE), &(page.first + place).to_string(), Font::Small, YELLOW);
            match read {
                Some(Ok(preview)) => picture.clipped(inside, |picture| (preview.thumbnail)(picture, inside)),
                None => picture.sprite_centred(inside.centre(), Icon::File, 2),
                Some(Err(_)) => picture.sprite_centred(inside.centre(), Icon::Warning, 2),
            }
            for star in 0..3 {
                let icon = if star < record.stars { Icon::Star } else { Icon::NoStar };
                picture.sprite(side.cut_top(TILE).corner() + pt(2, 0), icon);
            }
            if record.hints > 0 {
                let count = record.hints.to_string();
                let mut badge = Rect::at(inside.corner(), TILE + Font::Small.measure(&count) + 4, TILE + 2);
                picture.fill(badge, NIGHT);
                picture.sprite_centred(badge.cut_left(TILE).centre(), Icon::Hint, 1);
                picture.label(badge, &count, Font::Small, PAPER);
            }
            if is_next {
                let flag = Rect::at(
                    pt(inside.x, inside.bottom() - 14),
                    Font::Small.measure(text::NEXT_FLAG.get(lang)) + 6,
                    14,
                );
                picture.fill(flag, YELLOW);
                picture.label_centred(flag, text::NEXT_FLAG.get(lang), Font::Small, INK);
            }
        });
    }
}

impl Page for Levels {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let (body, title) = (ui.layout.body, Message::labelled(text::LEVELS, self.catalogue.kind.name()));
        let mut inside = ui.dialog((body.w, body.h), title, Action::Close);
        let (mut head, foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        let turn = |forwards, icon, tip| {
            Button::icon(Action::Turn { forwards }, icon, tip).enabled(self.pages.len() > 1)
        };
        ui.button(head.cut_left(60), turn(false, Icon::Left, text::PREVIOUS_PAGE));
        ui.button(head.cut_right(60), turn(true, Icon::Right, text::NEXT_PAGE));
        if let Some(page) = self.pages.get(self.page) {
            let heading =
                ui.words(msg!(text::PAGE_OF, page.chapter.clone(), self.page + 1, self.pages.len()));
            ui.picture.label_centred(head, &heading, Font::Normal, YELLOW);
            for place in 0..self.previews.len() {
                self.draw_card(ui, inside.pad(0, 2).cell(COLUMNS, ROWS, place), page, place, profile);
            }
        }
        let others = [
            Button::new(Action::Next, Icon::Play, text::NEXT_UNSOLVED).enabled(self.next.is_some()),
            Button::new(Action::Assignment, Icon::File, text::ASSIGNMENT).tip(text::ASSIGNMENT_TIP),
            Button::new(Action::Run(GameCommand::NewGame.into()), Icon::Dice, text::NEW_GAME)
                .tip(text::NEW_GAME_TIP),
            Button::new(Action::Run(UiCommand::OpenPack), Icon::Folder, text::OWN_LEVELS)
                .tip(text::OPEN_PACK),
        ];
        ui.buttons(foot, others);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Turn { forwards } => self.turn_to(
                self.page + if forwards { 1 } else { self.pages.len().max(1) - 1 },
                cx.host.storage(),
            ),
            Action::Play(place) => self.play((self.page, place), cx),
            Action::Next => {
                if let Some(next) = self.next {
                    self.play(next, cx);
                }
            }
            Action::Assignment => {
                let kind = self.catalogue.kind;
                cx.outbox.open(Load::level(kind, levels::default_level(kind)));
            }
            Action::Run(command) => {
                cx.close();
                cx.outbox.run(command);
            }
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        let forwards = match (input, input.key()) {
            (Input::Wheel(by), _) => by.x + by.y > 0,
            (_, Some(key @ (Key::PageUp | Key::PageDown))) => {
                self.focus = Some(Action::Play(0));
                key == Key::PageDown
            }
            _ => return false,
        };
        self.act(Action::Turn { forwards }, cx);
        true
    }

    fn status(&self) -> Message {
        text::LEVELS_STATUS.into()
    }

    fn take_focus(&mut self) -> Option<Action> {
        self.focus.take()
    }
}
