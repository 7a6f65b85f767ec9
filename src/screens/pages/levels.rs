//! The level chooser: thumbnails, stars, and the next level that is still unsolved.

use crate::game::{LevelId, Setup};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, TILE, pt};
use crate::msg;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::screens::command::{Command, GameCommand};
use crate::screens::desk::Desk;
use crate::screens::page::Page;
use crate::screens::portrait::{Ink, Portrait};
use crate::screens::widgets::{Button, ROW, Ui};
use crate::screens::{Input, Key, Opening};
use crate::store::files;
use crate::store::levels::{self, Chapter, Source};
use crate::text::{Message, input, ui as text};
use std::path::Path;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const PER_PAGE: usize = COLUMNS * ROWS;

type Thumbnail = Box<dyn Fn(&mut Picture, Rect)>;

/// A level that has been read.
struct Card {
    level: Level,
    id: LevelId,
    thumbnail: Thumbnail,
}

fn read<T>(
    source: &Source,
    shown: PuzzleKind,
    take: impl FnOnce(PuzzleKind, &str) -> Result<T, Message>,
) -> Result<T, Message> {
    let kind_of =
        |text: &str| if source.path().is_some() { levels::recognise(text, shown) } else { Ok(shown) };
    source
        .text()
        .and_then(|text| take(kind_of(&text)?, &text))
        .map_err(|cause| files::in_file(Path::new(&source.name()), cause))
}

fn read_card(source: &Source, shown: PuzzleKind) -> Result<Card, Message> {
    read(source, shown, |kind, text| {
        with_puzzle!(kind, P => {
            let (level, start) = P::read_level(text)?;
            let thumbnail = Box::new(move |picture: &mut Picture, area| start.portray(picture, area, Ink::Colour));
            Ok(Card { id: LevelId::of::<P>(&level), level, thumbnail })
        })
    })
}

fn read_id(source: &Source, shown: PuzzleKind) -> Option<LevelId> {
    let id = |kind, text: &str| with_puzzle!(kind, P => Level::parse(text, kind, P::is_setup_char).map(|level| LevelId::of::<P>(&level)));
    read(source, shown, id).ok()
}

fn open(source: &Source, shown: PuzzleKind, desk: &mut Desk) {
    desk.open(read(source, shown, |kind, text| Opening::level(kind, text.to_owned(), source.path())));
}

/// The campaign's chapters, then the folder that is open.
fn chapters(kind: PuzzleKind, desk: &Desk) -> Vec<Chapter> {
    levels::campaign(kind).into_iter().chain(desk.pack.clone()).collect()
}

fn is_current(source: &Source, kind: PuzzleKind, setup: &Setup) -> bool {
    source.path() == setup.source && (setup.source.is_some() || read_id(source, kind) == Some(setup.id))
}

fn first_unsolved<'a>(
    sources: impl IntoIterator<Item = &'a Source>,
    kind: PuzzleKind,
    desk: &Desk,
) -> Option<usize> {
    let can_be_won = |source| {
        read(source, kind, |kind, text| with_puzzle!(kind, headless P => P::parse(text)?.require_goal()))
            .is_ok()
    };
    sources.into_iter().position(|source| {
        read_id(source, kind).is_some_and(|id| desk.record(id).best.is_none()) && can_be_won(source)
    })
}

/// Opens the level after the current one; after a level from elsewhere, the first unsolved one.
pub fn open_next_level(kind: PuzzleKind, setup: &Setup, desk: &mut Desk) {
    let sources: Vec<Source> = chapters(kind, desk).into_iter().flat_map(|chapter| chapter.levels).collect();
    let current = sources.iter().position(|source| is_current(source, kind, setup));
    match current
        .map(|index| index + 1)
        .or_else(|| first_unsolved(&sources, kind, desk))
        .and_then(|next| sources.get(next))
    {
        Some(next) => open(next, kind, desk),
        None => desk.run(Command::Levels),
    }
}

/// One page of a chapter.
struct Leaf {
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
    Run(Command),
}

pub struct Levels {
    kind: PuzzleKind,
    leaves: Vec<Leaf>,
    leaf: usize,
    cards: Vec<Result<Card, Message>>,
    /// The next unsolved level: its leaf, and its place there.
    next: Option<(usize, usize)>,
    focus: Option<Action>,
}

impl Levels {
    /// Opens at the current level, or else at the next unsolved one.
    pub fn new(kind: PuzzleKind, setup: &Setup, desk: &Desk) -> Levels {
        let is_current = |source: &Source| is_current(source, kind, setup);
        let mut levels =
            Levels::open_at(kind, desk.pack.iter().flat_map(|pack| &pack.levels).any(is_current), desk);
        let mut leaves = levels.leaves.iter().enumerate();
        if let Some((leaf, place)) =
            leaves.find_map(|(index, leaf)| Some((index, leaf.sources.iter().position(is_current)?)))
        {
            levels.focus = Some(Action::Play(place));
            levels.turn_to(leaf);
        }
        levels
    }

    pub fn at_pack(kind: PuzzleKind, desk: &Desk) -> Levels {
        Levels::open_at(kind, true, desk)
    }

    fn open_at(kind: PuzzleKind, in_pack: bool, desk: &Desk) -> Levels {
        let (mut leaves, mut first, mut pack_start) = (Vec::new(), 1, 0);
        for chapter in chapters(kind, desk) {
            if Some(&chapter) == desk.pack.as_ref() {
                (first, pack_start) = (1, leaves.len());
            }
            for sources in chapter.levels.chunks(PER_PAGE) {
                leaves.push(Leaf { chapter: chapter.name.clone(), first, sources: sources.to_vec() });
                first += sources.len();
            }
        }
        let start = if in_pack { pack_start } else { 0 };
        let next = (start..leaves.len())
            .find_map(|leaf| Some((leaf, first_unsolved(&leaves[leaf].sources, kind, desk)?)));
        let (leaf, place) = next.unwrap_or((start, 0));
        let mut levels =
            Levels { kind, leaves, leaf, cards: Vec::new(), next, focus: Some(Action::Play(place)) };
        levels.turn_to(leaf);
        levels
    }

    fn turn_to(&mut self, leaf: usize) {
        self.leaf = leaf % self.leaves.len().max(1);
        let sources = self.leaves.get(self.leaf).map_or(&[][..], |leaf| &leaf.sources);
        self.cards = sources.iter().map(|source| read_card(source, self.kind)).collect();
    }

    fn draw_card(&self, ui: &mut Ui<Action>, rect: Rect, leaf: &Leaf, place: usize, desk: &Desk) {
        let (card, is_next) = (self.cards[place].as_ref(), self.next == Some((self.leaf, place)));
        let name = leaf.sources[place].name();
        let title = card.ok().and_then(|card| card.level.localised("title", ui.lang));
        let title = title.as_deref().unwrap_or(&name);
        let record = card.map(|card| desk.record(card.id)).unwrap_or_default();
        let figure = |figure: Option<usize>| figure.map_or("-".to_owned(), |figure| figure.to_string());
        let tip = card.map_or_else(Clone::clone, |card| {
            msg!(text::CARD_TIP, title, figure(card.level.par()), figure(record.best), record.hints)
        });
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
            picture.label_centred(side.cut_top(TILE), &(leaf.first + place).to_string(), Font::Small, YELLOW);
            match card {
                Ok(card) => picture.clipped(inside, |picture| (card.thumbnail)(picture, inside)),
                Err(_) => picture.sprite_centred(inside.centre(), Icon::Warning, 2),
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

    fn draw(&mut self, ui: &mut Ui<Action>, desk: &Desk) {
        let (body, title) = (desk.layout.body, msg!(input::LABELLED, text::LEVELS, self.kind.name()));
        let mut inside = ui.dialog(body, (body.w, body.h), title, Action::Close);
        let (mut head, foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        let turn = |forwards, icon, tip| {
            Button::icon(Action::Turn { forwards }, icon, tip).enabled(self.leaves.len() > 1)
        };
        ui.button(head.cut_left(60), turn(false, Icon::Left, text::PREVIOUS_PAGE));
        ui.button(head.cut_right(60), turn(true, Icon::Right, text::NEXT_PAGE));
        if let Some(leaf) = self.leaves.get(self.leaf) {
            let heading =
                ui.words(msg!(text::PAGE_OF, leaf.chapter.clone(), self.leaf + 1, self.leaves.len()));
            ui.picture.label_centred(head, &heading, Font::Normal, YELLOW);
            for place in 0..self.cards.len() {
                self.draw_card(ui, inside.pad(0, 2).cell(COLUMNS, ROWS, place), leaf, place, desk);
            }
        }
        let others = [
            Button::new(Action::Next, Icon::Play, text::NEXT_UNSOLVED).enabled(self.next.is_some()),
            Button::new(Action::Assignment, Icon::File, text::ASSIGNMENT).tip(text::ASSIGNMENT_TIP),
            Button::new(Action::Run(GameCommand::NewGame.into()), Icon::Dice, text::NEW_GAME)
                .tip(text::NEW_GAME_TIP),
            Button::new(Action::Run(Command::OpenPack), Icon::Folder, text::OWN_LEVELS).tip(text::OPEN_PACK),
        ];
        ui.buttons(foot, others);
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::Close => desk.close(),
            Action::Turn { forwards } => {
                self.turn_to(self.leaf + if forwards { 1 } else { self.leaves.len().max(1) - 1 })
            }
            Action::Play(place) => open(&self.leaves[self.leaf].sources[place], self.kind, desk),
            Action::Next => self
                .next
                .into_iter()
                .for_each(|(leaf, place)| open(&self.leaves[leaf].sources[place], self.kind, desk)),
            Action::Assignment => {
                desk.open(Opening::level(self.kind, levels::assignment(self.kind).to_owned(), None))
            }
            Action::Run(command) => {
                desk.close();
                desk.run(command);
            }
        }
    }

    fn input(&mut self, input: &Input, desk: &mut Desk) -> bool {
        let forwards = match (input, input.key()) {
            (Input::Wheel(by), _) => by.x + by.y > 0,
            (_, Some(key @ (Key::PageUp | Key::PageDown))) => {
                self.focus = Some(Action::Play(0));
                key == Key::PageDown
            }
            _ => return false,
        };
        self.act(Action::Turn { forwards }, desk);
        true
    }

    fn status(&self, _: &Desk) -> Message {
        text::LEVELS_STATUS.into()
    }

    fn take_focus(&mut self) -> Option<Action> {
        self.focus.take()
    }
}
