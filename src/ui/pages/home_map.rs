//! The home map: a path of islands for each puzzle, one for each chapter, with the stars won there.

use crate::game::LevelId;
use crate::game::campaign::{self, CampaignChapter, CampaignLevel, Progress};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::render::scenery::{ChapterLook, Scenery, draw_sea};
use crate::store::Profile;
use crate::store::load::Load;
use crate::text::{Message, campaign as text, ui};
use crate::ui::Input;
use crate::ui::command::UiCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, Ui, draw_level_bars, draw_star_count, draw_well};

const HEADER_HEIGHT: i32 = 44;
const SIGN_WIDTH: i32 = 104;
const MOST_ISLAND_WIDTH: i32 = 96;
/// Between two stepping stones of a path.
const STRIDE: i32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Puzzle(PuzzleKind),
    Chapter(PuzzleKind, usize),
    Levels(PuzzleKind),
}

pub struct HomeMap {
    /// Each puzzle's figure, which stands where its next level is.
    figures: Vec<Sprite>,
    /// The puzzle that was being played, and its level.
    playing: (PuzzleKind, LevelId),
}

fn first_unsolved(
    kind: PuzzleKind,
    profile: &Profile,
) -> Option<(&'static CampaignChapter, &'static CampaignLevel)> {
    campaign::chapters(kind)
        .iter()
        .find_map(|chapter| Some((chapter, chapter.first_unsolved(|id| profile.record(id))?)))
}

fn progress(kind: PuzzleKind, profile: &Profile) -> Progress {
    Progress::of(campaign::chapters(kind), |id| profile.record(id))
}

impl HomeMap {
    pub fn new(figures: Vec<Sprite>, playing: (PuzzleKind, LevelId)) -> HomeMap {
        HomeMap { figures, playing }
    }

    /// What the Play button starts: the level in hand, the next of the puzzle in hand, or else the
    /// shortest of the puzzles' next levels.
    fn suggestion(&self, profile: &Profile) -> Option<&'static CampaignLevel> {
        let (kind, id) = self.playing;
        let next = |kind| first_unsolved(kind, profile).map(|(_, level)| level);
        campaign::locate(kind, id)
            .map(|(chapter, place)| &chapter.levels[place])
            .filter(|level| level.is_challenge() && !profile.record(id).is_solved())
            .or_else(|| next(kind).filter(|_| progress(kind, profile).solved > 0))
            .or_else(|| {
                PuzzleKind::ALL
                    .into_iter()
                    .filter_map(next)
                    .min_by_key(|level| level.par.unwrap_or(usize::MAX))
            })
    }

    fn draw_header(&self, ui: &mut Ui<Action>, mut bar: Rect, profile: &Profile) {
        ui.panel(bar);
        bar = bar.pad(8, 3);
        let play = Button::new(Action::Play, Icon::Play, text::PLAY).tip(text::PLAY_TIP);
        ui.button(bar.cut_right(150), play.emphasis(Emphasis::Next));
        ui.picture.label(bar.cut_left(Font::Large.measure("Quadrille")), "Quadrille", Font::Large, YELLOW);
        let total =
            Progress::of(PuzzleKind::ALL.into_iter().flat_map(campaign::chapters), |id| profile.record(id));
        let (mut well, elsewhere) = (bar.pad(10, 0), profile.stars().saturating_sub(total.stars));
        draw_well(ui.picture, well, NIGHT);
        if elsewhere > 0 {
            let words = ui.words(msg!(text::STARS_ELSEWHERE, elsewhere));
            ui.picture.label_centred(well.cut_bottom(Font::Small.height() + 4), &words, Font::Small, SKY);
        }
        draw_star_count(
            ui.picture,
            well,
            total,
            if elsewhere > 0 { Font::Normal } else { Font::Large },
            WHITE,
        );
    }

    fn draw_sign(&self, ui: &mut Ui<Action>, rect: Rect, kind: PuzzleKind, profile: &Profile) {
        let (name, progress) = (kind.name().get(ui.lang), progress(kind, profile));
        let mut sign = Rect::around(rect.centre(), rect.w - 8, (rect.h - 4).min(70));
        let foot = sign.cut_bottom(22);
        let button = Button::area(Action::Puzzle(kind)).tip(msg!(text::PUZZLE_TIP, kind.name()));
        ui.control(sign, button, |picture, is_lit| {
            picture.fill(sign, if is_lit { YELLOW } else { PAPER });
            picture.bevel(sign, 2, WHITE, STEEL);
            let mut inside = sign.inset(2);
            picture.label_centred(inside.cut_top(inside.h / 2), name, Font::Normal, INK);
            draw_star_count(picture, inside, progress, Font::Normal, BROWN);
        });
        let levels = Button::text(Action::Levels(kind), ui::LEVELS).tip(msg!(text::LEVELS_TIP, kind.name()));
        ui.button(foot, levels.emphasis(Emphasis::Quiet));
    }

    fn draw_row(&self, ui: &mut Ui<Action>, mut row: Rect, kind: PuzzleKind, profile: &Profile) {
        let sign = row.cut_left(SIGN_WIDTH);
        let (chapters, next) =
            (campaign::chapters(kind), first_unsolved(kind, profile).map(|(chapter, _)| chapter.index));
        // On a roomy map the islands go up and down, as far as the row allows.
        let swing = ((row.h - 64) / 2).clamp(0, 9);
        let cell = |index: usize| row.pad(2, 0).cell(chapters.len(), 1, index);
        let place = |index: usize| {
            let cell = cell(index);
            let centre =
                cell.centre() + pt(0, if (index + kind as usize).is_multiple_of(2) { swing } else { -swing });
            Rect::around(centre, cell.w.min(MOST_ISLAND_WIDTH), (row.h - 2 * swing).min(72))
        };
        let mut from = sign.centre();
        for index in 0..chapters.len() {
            let to = place(index).centre() + pt(0, 12);
            draw_path(ui.picture, from, to, next.is_none_or(|next| index <= next));
            from = to;
        }
        self.draw_sign(ui, sign, kind, profile);
        for chapter in chapters {
            let figure = (next == Some(chapter.index)).then(|| self.figures[kind as usize].clone());
            draw_chapter(ui, (cell(chapter.index), place(chapter.index)), chapter, figure, profile);
        }
    }
}

fn draw_path(picture: &mut Picture, from: Pt, to: Pt, is_walked: bool) {
    let stones = (to.x - from.x) / STRIDE;
    for stone in 1..stones {
        let rect = Rect::around(from.towards(to, stone as f32 / stones as f32), 5, 4);
        picture.fill(rect.shifted(pt(0, 2)), INK);
        picture.fill(rect, if is_walked { YELLOW } else { SILVER });
    }
}

/// A click anywhere in `cell` counts for the island, which lies in `rect`.
fn draw_chapter(
    ui: &mut Ui<Action>,
    (cell, rect): (Rect, Rect),
    chapter: &CampaignChapter,
    figure: Option<Sprite>,
    profile: &Profile,
) {
    let (look, progress) = (ChapterLook::of(chapter), Progress::of([chapter], |id| profile.record(id)));
    let tip = match progress.challenges {
        0 => chapter.title.into(),
        _ => msg!(
            text::CHAPTER_TIP,
            chapter.title,
            progress.solved,
            progress.challenges,
            progress.stars,
            progress.most_stars()
        ),
    };
    ui.control(
        cell,
        Button::area(Action::Chapter(chapter.kind, chapter.index)).tip(tip),
        |picture, is_lit| {
            let mut land = rect.pad(if rect.w < 70 { 5 } else { 8 }, 0);
            land.cut_bottom(11);
            let top = land.cut_bottom((land.h / 2).min(28));
            look.draw_island(picture, top, is_lit);

            let mut stand = |x: i32, sprite: Sprite, zoom: i32| {
                picture.sprite_centred(pt(x, top.y + top.h / 2 - TILE * zoom / 2), sprite, zoom);
            };
            let companion = figure.or(progress.is_complete().then(|| Scenery::Flag.into()));
            let (middle, zoom) = (top.centre().x, if top.w >= 60 { 2 } else { 1 });
            stand(middle + if companion.is_some() { 7 * zoom } else { 0 }, look.landmark(), 2);
            companion.into_iter().for_each(|sprite| stand(middle - 14 - zoom, sprite, zoom));
            draw_level_bars(picture, Rect { y: top.bottom() - 6, h: 8, ..top }, chapter, profile);
        },
    );
}

impl Page for HomeMap {
    type Action = Action;

    const IS_DIALOG: bool = false;
    const IS_HOME: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut body = ui.layout.body;
        let header = body.cut_top(HEADER_HEIGHT);
        draw_sea(ui.picture, body);
        self.draw_header(ui, header, profile);
        for kind in PuzzleKind::ALL {
            self.draw_row(ui, body.pad(0, 2).cell(1, PuzzleKind::ALL.len(), kind as usize), kind, profile);
        }
    }

    /// Whatever has an unsolved level starts it. What is finished shows its cards.
    fn act(&mut self, action: Action, cx: &mut PageContext) {
        let (level, kind, chapter) = match action {
            Action::Play => (self.suggestion(cx.profile), self.playing.0, None),
            Action::Puzzle(kind) => (first_unsolved(kind, cx.profile).map(|(_, level)| level), kind, None),
            Action::Chapter(kind, index) => (
                campaign::chapters(kind)[index].first_unsolved(|id| cx.profile.record(id)),
                kind,
                Some(index),
            ),
            Action::Levels(kind) => (None, kind, None),
        };
        match level {
            Some(level) => cx.outbox.open(Load::chosen(level.kind, level.text)),
            None => cx.outbox.run(UiCommand::LevelsOf(kind, chapter)),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        match UiCommand::in_play(input) {
            _ if input.confirms() => self.act(Action::Play, cx),

            Some(
                command @ (UiCommand::Menu
                | UiCommand::Help
                | UiCommand::Open
                | UiCommand::Editor
                | UiCommand::Levels),
            ) => cx.outbox.run(command),
            _ => return false,
        }
        true
    }

    fn status(&self) -> Message {
        text::MAP_STATUS.into()
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Play)
    }
}
