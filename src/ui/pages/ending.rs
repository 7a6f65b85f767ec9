//! The end of a chapter: its landscape, with everything that was solved there hung up in the sky.

use super::level_card::{SolvedPictures, Thumbnail};
use crate::game::campaign::{self, CampaignChapter, Progress};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, TILE, pt};
use crate::host::Millis;
use crate::profile::CurrentPlayer;
use crate::profile::load::Load;
use crate::render::scenery::{ChapterLook, Scenery};
use crate::text::campaign as campaign_text;
use crate::ui::command::UiCommand;
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, SLIP_TIME};
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};

/// The pictures go up one by one and the figure jumps for this long. Then all is still.
const LENGTH: Millis = 3600;
const PICTURE_TIME: Millis = 130;
const JUMP_TIME: Millis = 450;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    NextChapter,
    Map,
}

pub struct Ending {
    chapter: &'static CampaignChapter,
    figure: Sprite,
    /// One for each of the chapter's challenges.
    pictures: Vec<Thumbnail>,
    began_at: Millis,
    age: Millis,
}

impl Ending {
    pub fn new(
        chapter: &'static CampaignChapter,
        figure: Sprite,
        solved: &SolvedPictures,
        now: Millis,
    ) -> Ending {
        let pictures = chapter.challenges().map(|level| solved.of_level(level)).collect();
        Ending { chapter, figure, pictures, began_at: now, age: 0 }
    }

    fn banner<'a>(&self, player: &CurrentPlayer) -> View<'a, Action> {
        let record = |id| player.record(id);
        let is_last = Progress::of(campaign::chapters(self.chapter.kind), record).is_complete();
        let finished = if is_last { campaign_text::PUZZLE_FINISHED } else { campaign_text::CHAPTER_FINISHED };
        let words =
            column![label(self.chapter.title, Font::Normal, SKY), label(finished, Font::Normal, YELLOW)];
        let stars = star_count(Progress::of([self.chapter], record), Font::Normal, WHITE);
        let ground = |picture: &mut Picture, rect| {
            picture.fill(rect, NAVY);
            picture.bevel(rect, 2, SKY, INK);
        };
        grounded(ground, pt(6, 4), row![icon(Icon::Trophy, 2), words.width(0).wide(), stars.width(70)])
            .height(40)
    }

    fn gallery<'a>(&'a self, area: Rect, player: &CurrentPlayer) -> View<'a, Action> {
        let count = self.pictures.len();
        let side = |rows: &usize| (area.w / count.div_ceil(*rows).max(1) as i32).min(area.h / *rows as i32);
        let rows = (1..=count).max_by_key(side).unwrap_or(1);
        let mut hung =
            self.pictures.iter().zip(self.chapter.challenges()).take((self.age / PICTURE_TIME) as usize);
        let mut next = || {
            let Some((thumbnail, level)) = hung.next() else { return space() };
            let picture = canvas(move |ui, frame| {
                ui.picture.clipped(frame.inset(3), |picture| thumbnail(picture, frame.inset(3)));
                ui.picture.bevel(frame, 3, YELLOW, BROWN);
            });
            column![picture, row![space(), award_row(player.record(level.id)), space()].height(TILE)]
                .width(0)
                .wide()
        };
        column_of(4, (0..rows).map(|_| row_of(6, (0..count.div_ceil(rows)).map(|_| next())).height(0).tall()))
    }

    fn figure_at_flag<'a>(&'a self, zoom: i32) -> View<'a, Action> {
        let phase = (self.age % JUMP_TIME) as f32 / JUMP_TIME as f32;
        let jump = (2.0 * phase * (1.0 - phase) * (TILE * zoom) as f32) as i32;
        let scene = canvas(move |ui, area| {
            let feet = pt(area.right() - 3 * TILE * zoom, area.bottom() - (TILE / 2 - 2) * zoom);
            ui.picture.sprite_centred(feet + pt(TILE * zoom + 8, 0), Scenery::Flag, zoom);
            ui.picture.sprite_centred(feet - pt(0, jump), self.figure.clone(), zoom);
        });
        scene.height(TILE * zoom)
    }
}

impl Page for Ending {
    type Action = Action;
    type Choice = ();
    type Reads = CurrentPlayer;

    const LAYER: Layer = Layer::Sheet;

    fn view<'a>(&'a mut self, player: &'a CurrentPlayer, frame: &FrameInfo) -> View<'a, Action> {
        let page = &*self;
        let zoom = if frame.layout.body.h >= 380 { 4 } else { 2 };
        let ground_height = frame.layout.target.max(32) + 12;
        let next = Button::new(Action::NextChapter, Icon::Right, campaign_text::NEXT_CHAPTER)
            .emphasis(Emphasis::Next);
        let ways = page.chapter.following().map(|_| next).into_iter().chain([Button::new(
            Action::Map,
            Scenery::Map,
            campaign_text::MAP,
        )]);
        let ways = padded((frame.layout.body.w - 380).max(0) / 2, 6, buttons(ways)).height(ground_height);
        let sky = column![4 => page.banner(player), with_area(|area| page.gallery(area, player)), page.figure_at_flag(zoom)];
        let landscape = move |picture: &mut Picture, area| {
            ChapterLook::of(page.chapter).draw_landscape(picture, area, ground_height, zoom);
        };
        overlaid(grounded(landscape, pt(4, 0), column![padded(4, 4, sky), ways]), |picture, area| {
            if page.age < LENGTH {
                draw_confetti(picture, area, page.age as f32 / LENGTH as f32);
            }
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let following = self.chapter.following();
        let level = following
            .and_then(|chapter| chapter.first_unsolved(|id| cx.reads.record(id)).or(chapter.levels.first()));
        match (action, level) {
            _ if cx.frame.now < self.began_at + SLIP_TIME => {}
            (Action::NextChapter, Some(level)) => cx.outbox.open(Load::chosen(level.kind, level.text)),
            _ => cx.outbox.run(UiCommand::Map),
        }
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        self.age = (cx.frame.now - self.began_at).min(LENGTH);
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        (self.age < LENGTH).then(|| frame.next_beat(2 * FRAME_TIME))
    }

    fn first_focus(&self) -> Option<Action> {
        Some(if self.chapter.following().is_some() { Action::NextChapter } else { Action::Map })
    }
}
