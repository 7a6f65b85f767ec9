//! A level's card: its picture, which shows the player's own solution once there is one, and its stars.

use crate::game::campaign::CampaignLevel;
use crate::game::records::Player;
use crate::game::{History, LevelId};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, TILE, pt};
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::puzzles::answer::after;
use crate::puzzles::{Level, PuzzleKind, PuzzleState};
use crate::render::{ColourMode, Illustrate};
use crate::text::{Lang, Message, campaign, packs, ui};
use crate::ui::kit::*;
use rustc_hash::FxHashMap;
use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

/// The least size of a card.
pub const CARD: Pt = pt(138, 120);

pub type Thumbnail = Box<dyn Fn(&mut Picture, Rect)>;

/// The moves that have won each level, of any puzzle.
pub struct SolvedPictures {
    solutions: FxHashMap<LevelId, Arc<dyn Any>>,
    is_help_banned: bool,
}

impl SolvedPictures {
    pub fn new(is_help_banned: bool) -> SolvedPictures {
        SolvedPictures { solutions: FxHashMap::default(), is_help_banned }
    }

    pub fn add<P: PuzzleState>(&mut self, history: &History<P>) {
        for games in history.levels() {
            if let Some(moves) = &games.solution {
                self.solutions.entry(games.level().id).or_insert_with(|| moves.clone());
            }
        }
    }

    /// The won position, or else the first. Where help is banned, it shows no answer.
    pub fn thumbnail<P: Illustrate>(&self, id: LevelId, start: P) -> Thumbnail {
        if self.is_help_banned && start.shows_answer() {
            return Box::new(|picture, area| picture.sprite_centred(area.centre(), Icon::Coach, 2));
        }
        let solution = if self.is_help_banned { None } else { self.solutions.get(&id) };
        let solution = solution.and_then(|moves| moves.downcast_ref::<Vec<P::Move>>());
        let position = solution.map(|moves| after(&start, moves)).unwrap_or(start);
        // The thin bright lines of a small picture need their dark ground in every theme.
        Box::new(move |picture, area| {
            picture.as_art(|picture| {
                picture.fill(area, NIGHT);
                position.draw_position(picture, area, ColourMode::Colour);
            })
        })
    }

    pub fn of_level(&self, level: &CampaignLevel) -> Thumbnail {
        LevelPreview::read(level.kind, level.text, self)
            .map_or_else(|_| Box::new(|_: &mut Picture, _| ()) as Thumbnail, |preview| preview.thumbnail)
    }
}

/// A level that has been read.
pub struct LevelPreview {
    level: Level,
    id: LevelId,
    is_challenge: bool,
    thumbnail: Thumbnail,
}

impl LevelPreview {
    pub fn read(kind: PuzzleKind, text: &str, solved: &SolvedPictures) -> Result<LevelPreview, Message> {
        with_puzzle!(kind, P => {
            let (level, start) = P::read_level(text)?;
            let id = LevelId::of::<P>(&level);
            Ok(LevelPreview { id, level, is_challenge: start.is_challenge(), thumbnail: solved.thumbnail(id, start) })
        })
    }
}

pub struct LevelCard<'a> {
    /// `None` for a level that is too large to preview.
    pub read: Option<Result<Rc<LevelPreview>, Message>>,
    /// For a level without a title.
    pub name: String,
    /// Whose game it is, if the card is a saved game's and not a level's.
    pub saved_by: Option<&'a Player>,
    pub number: usize,
    pub is_next: bool,
}

impl LevelCard<'_> {
    pub fn view<'a, A: PartialEq + 'static>(
        self,
        action: A,
        player: &CurrentPlayer,
        lang: Lang,
    ) -> View<'a, A> {
        // A saved game goes by its file's name, and has no stars.
        let level = match (&self.read, self.saved_by) {
            (Some(Ok(preview)), None) => Some(preview),
            _ => None,
        };
        let title = level.and_then(|preview| preview.level.localised("title", lang));
        let title = Message::text(title.as_deref().unwrap_or(&self.name));
        let record = level.map(|preview| player.record(preview.id)).unwrap_or_default();
        let figure = |figure: Option<usize>| figure.map_or("-".to_owned(), |figure| figure.to_string());
        let (tip, award) = match (&self.read, self.saved_by) {
            (Some(Ok(_)), Some(owner)) => {
                (msg!(packs::SAVED_GAME_TIP, owner.shown(lang)), Some(icon(Icon::Disk, 1)))
            }
            (Some(Ok(preview)), None) if preview.is_challenge => {
                let figures = msg!(
                    ui::CARD_TIP,
                    figure(preview.level.par()),
                    figure(record.unaided_best()),
                    record.hints
                );
                (Message::labelled(title.clone(), figures), Some(award_row(record)))
            }
            (Some(Ok(_)), None) => (Message::labelled(title.clone(), campaign::NOTHING_TO_WIN), None),
            (Some(Err(cause)), _) => (cause.clone(), None),
            (None, _) => (title.clone(), None),
        };
        let yellow = |picture: &mut Picture, rect| picture.fill(rect, YELLOW);
        let number = match self.is_next {
            true => grounded(yellow, pt(3, 0), label(ui::NEXT_FLAG, Font::Small, INK)),
            false => padded(2, 0, label(Message::text(self.number), Font::Small, YELLOW)),
        };
        let hints = (record.hints > 0 && !self.is_next).then(|| {
            row![icon(Icon::Hint, 1).width(TILE), label(Message::text(record.hints), Font::Small, PAPER)]
        });
        let head = row![number, hints, space(), award].height(TILE);
        let read = self.read;
        let picture = canvas(move |ui, area| match read {
            Some(Ok(preview)) => ui.picture.clipped(area, |picture| (preview.thumbnail)(picture, area)),
            Some(Err(_)) => ui.picture.sprite_centred(area.centre(), Icon::Warning, 2),
            None => ui.picture.sprite_centred(area.centre(), Icon::File, 2),
        });
        let name = centred_label(title.clone(), Font::Small, PAPER).height(2 * Font::Small.height());
        card(Button::text(action, title).tip(tip), self.is_next, column![head, picture, name])
    }
}
