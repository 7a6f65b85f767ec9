//! The home map: a path of islands for each puzzle, one for each chapter, with the stars won there.

use super::map_course::{SIGN_WIDTH, course_row, signboard};
use crate::course::{built_in, record_ids};
use crate::game::LevelId;
use crate::game::campaign::{self, CampaignChapter, CampaignLevel, Progress};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::msg;
use crate::profile::CurrentPlayer;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::render::scenery::{ChapterLook, Scenery, draw_sea};
use crate::text::{Message, campaign as campaign_text, ui};
use crate::ui::Input;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::layout::{Layout, MIN_WIDTH};
use crate::ui::page::{Context, Layer, Page};

const LEAST_ISLAND: Pt = pt(48, 62);
const LARGEST_ISLAND: Pt = pt(96, 72);
/// Between two stepping stones of a path.
const STRIDE: i32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Puzzle(PuzzleKind),
    Chapter(PuzzleKind, usize),
}

pub struct HomeMap {
    /// Each puzzle's figure, which stands where its next level is.
    figures: Vec<Sprite>,
    /// What was being played.
    puzzle: PuzzleKind,
    level: LevelId,
}

fn first_unsolved(
    kind: PuzzleKind,
    player: &CurrentPlayer,
) -> Option<(&'static CampaignChapter, &'static CampaignLevel)> {
    campaign::chapters(kind)
        .iter()
        .find_map(|chapter| Some((chapter, chapter.first_unsolved(|id| player.record(id))?)))
}

fn progress(kind: PuzzleKind, player: &CurrentPlayer) -> Progress {
    Progress::of(campaign::chapters(kind), |id| player.record(id))
}

fn header<'a>(player: &CurrentPlayer, frame: &FrameInfo) -> View<'a, Action> {
    let levels =
        PuzzleKind::ALL.into_iter().flat_map(campaign::chapters).flat_map(CampaignChapter::challenges);
    let ids = levels.map(|level| level.id).chain(built_in::puzzles().flat_map(record_ids));
    let total = Progress::of_records(ids.map(|id| player.record(id)));
    let mut whose = Message::text(player.name().shown(frame.lang));
    if player.stars() > total.stars {
        whose = Message::labelled(whose, msg!(campaign_text::STARS_ELSEWHERE, player.stars() - total.stars));
    }
    let count = column![star_count(total, Font::Normal, WHITE), centred_label(whose, Font::Small, SKY)];
    let play = Button::new(Action::Play, Icon::Play, campaign_text::PLAY)
        .tip(campaign_text::PLAY_TIP)
        .emphasis(Emphasis::Next);
    let name =
        (frame.layout.body.w >= MIN_WIDTH).then(|| label(Message::text("Quadrille"), Font::Large, YELLOW));
    let line = row![8 => name, well(NIGHT, pt(2, 2), count).width(0).wide(), play.view().width(116)];
    panel(pt(8, 3), line.height(frame.layout.target.max(38)))
}

fn sign<'a>(kind: PuzzleKind, player: &CurrentPlayer, layout: &Layout) -> View<'a, Action> {
    let sign =
        Button::text(Action::Puzzle(kind), kind.name()).tip(msg!(campaign_text::PUZZLE_TIP, kind.name()));
    let sign = signboard(sign, kind.name(), progress(kind, player));
    let levels = Button::command(UiCommand::LevelsOf(kind, None), Icon::Levels, ui::LEVELS);
    let levels = levels.tip(msg!(campaign_text::LEVELS_TIP, kind.name())).quiet();
    match layout.is_upright() {
        true => padded(4, 4, row![4 => sign, levels]).width(layout.body.w),
        false => padded(4, 0, column![space(), sign, levels, space()]).width(SIGN_WIDTH),
    }
}

fn draw_path(picture: &mut Picture, from: Pt, to: Pt, is_walked: bool) {
    let stones = (to.x - from.x) / STRIDE;
    for stone in 0..stones {
        let rect = Rect::around(from.towards(to, (stone as f32 + 0.5) / stones as f32), 5, 4);
        picture.fill(rect.shifted(pt(0, 2)), INK);
        picture.fill(rect, if is_walked { YELLOW } else { SILVER });
    }
}

/// `next` is the index of the first unfinished chapter, where the `figure` stands.
fn island<'a>(
    chapter: &'static CampaignChapter,
    next: usize,
    figure: Sprite,
    player: &'a CurrentPlayer,
) -> View<'a, Action> {
    let look = ChapterLook::of(chapter);
    let progress = Progress::of([chapter], |id| player.record(id));
    let Progress { challenges, solved, stars } = progress;
    let tip = match challenges {
        0 => chapter.title.into(),
        _ => {
            msg!(campaign_text::CHAPTER_TIP, chapter.title, solved, challenges, stars, progress.most_stars())
        }
    };
    let companion = if chapter.index == next {
        Some(figure)
    } else {
        progress.is_complete().then(|| Scenery::Flag.into())
    };
    let draw = move |picture: &mut Picture, cell: Rect, is_lit| {
        // On a roomy map the islands go up and down, as far as the row allows.
        let swing = ((cell.h - 64) / 2).clamp(0, 9);
        let centre = cell.centre()
            + pt(0, if (chapter.index + chapter.kind as usize).is_multiple_of(2) { swing } else { -swing });
        let shore = |x| pt(x, cell.centre().y + 12);
        draw_path(picture, shore(cell.x), centre + pt(0, 12), chapter.index <= next);
        if chapter.following().is_some() {
            draw_path(picture, centre + pt(0, 12), shore(cell.right()), chapter.index < next);
        }
        let place =
            Rect::around(centre, cell.w.min(LARGEST_ISLAND.x), (cell.h - 2 * swing).min(LARGEST_ISLAND.y));
        let height = ((place.h - 11) / 2).min(28);
        let top = Rect {
            y: place.bottom() - 11 - height,
            h: height,
            ..place.pad(if place.w < 70 { 5 } else { 8 }, 0)
        };
        look.draw_island(picture, top, is_lit);
        let middle = top.centre();
        let zoom = if top.w >= 60 { 2 } else { 1 };
        picture.sprite_centred(
            middle + pt(if companion.is_some() { 7 * zoom } else { 0 }, -TILE),
            look.landmark(),
            2,
        );
        if let Some(sprite) = companion {
            picture.sprite_centred(middle - pt(14 + zoom, TILE * zoom / 2), sprite, zoom);
        }
        draw_level_bars(picture, Rect { y: top.bottom() - 6, h: 8, ..top }, chapter, player);
    };
    let button = Button::text(Action::Chapter(chapter.kind, chapter.index), chapter.title).tip(tip);
    button.around(draw, space().height(LEAST_ISLAND.y))
}

impl HomeMap {
    pub fn new(figures: Vec<Sprite>, puzzle: PuzzleKind, level: LevelId) -> HomeMap {
        HomeMap { figures, puzzle, level }
    }

    /// What the Play button starts: the level in hand, the next of the puzzle in hand, or else the
    /// shortest of the puzzles' next levels.
    fn suggestion(&self, player: &CurrentPlayer) -> Option<&'static CampaignLevel> {
        let next = |kind| first_unsolved(kind, player).map(|(_, level)| level);
        let in_hand =
            campaign::locate(self.puzzle, self.level).map(|(chapter, place)| &chapter.levels[place]);
        match (in_hand, next(self.puzzle)) {
            (Some(level), _) if level.is_challenge() && !player.record(level.id).is_solved() => Some(level),
            (_, Some(level)) if progress(self.puzzle, player).solved > 0 => Some(level),
            _ => PuzzleKind::ALL
                .into_iter()
                .filter_map(next)
                .min_by_key(|level| level.par.unwrap_or(usize::MAX)),
        }
    }

    /// On a narrow screen, a long path takes two lines.
    fn path<'a>(&self, kind: PuzzleKind, player: &'a CurrentPlayer, layout: &Layout) -> View<'a, Action> {
        let chapters = campaign::chapters(kind);
        let next = first_unsolved(kind, player).map_or(usize::MAX, |(chapter, _)| chapter.index);
        let room = layout.body.w - if layout.is_upright() { 0 } else { SIGN_WIDTH };
        let is_long = chapters.len() as i32 * LEAST_ISLAND.x.max(layout.target + 2) > room;
        let lines = chapters.chunks(if is_long { chapters.len().div_ceil(2) } else { chapters.len().max(1) });
        let line = |chapters: &'static [CampaignChapter]| {
            row_of(
                0,
                chapters
                    .iter()
                    .map(|chapter| island(chapter, next, self.figures[kind as usize].clone(), player)),
            )
            .tall()
        };
        let path = row![sign(kind, player, layout), column_of(0, lines.map(line))];
        if kind == self.puzzle { marked(path) } else { path }
    }
}

impl Page for HomeMap {
    type Action = Action;
    type Choice = ();
    type Reads = CurrentPlayer;

    const LAYER: Layer = Layer::Map;

    fn view<'a>(&'a mut self, player: &'a CurrentPlayer, frame: &FrameInfo) -> View<'a, Action> {
        let paths = Vec::from(PuzzleKind::ALL.map(|kind| self.path(kind, player, &frame.layout)));
        let paths = column![2 => paths, course_row(&self.figures, player, &frame.layout)];
        column![header(player, frame), grounded(draw_sea, pt(0, 2), scroll(paths))]
    }

    /// Whatever has an unsolved level starts it. What is finished shows its cards.
    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let player = cx.reads;
        let (level, kind, chapter) = match action {
            Action::Play => (self.suggestion(player), self.puzzle, None),
            Action::Puzzle(kind) => (first_unsolved(kind, player).map(|(_, level)| level), kind, None),
            Action::Chapter(kind, index) => {
                (campaign::chapters(kind)[index].first_unsolved(|id| player.record(id)), kind, Some(index))
            }
        };
        match level {
            Some(level) => cx.outbox.open(Load::chosen(level.kind, level.text)),
            None => cx.outbox.run(UiCommand::LevelsOf(kind, chapter)),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let Some(command @ (UiCommand::Help | UiCommand::Open | UiCommand::Editor | UiCommand::Levels)) =
            UiCommand::in_play(input)
        else {
            return false;
        };
        cx.outbox.run(command);
        true
    }

    fn status(&self) -> Message {
        campaign_text::MAP_STATUS.into()
    }

    /// It has no first focus, which would follow a mouse that happens to rest on an island.
    fn default_action(&self) -> Option<Action> {
        Some(Action::Play)
    }
}
