//! The end of a chapter: its landscape, with everything that was solved there hung up in the sky.

use super::level_card::{SolvedPictures, Thumbnail};
use crate::game::campaign::{self, CampaignChapter, Progress};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Picture, Rect, Sprite, TILE, pt};
use crate::host::Millis;
use crate::render::scenery::{ChapterLook, Scenery};
use crate::store::Profile;
use crate::store::load::Load;
use crate::text::{Message, campaign as text, ui};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::{FRAME_TIME, FrameInfo, SLIP_TIME};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, Emphasis, Ui, award_icons, draw_confetti, draw_star_count};

/// The pictures go up one by one and the figure jumps for this long. Then all is still.
const LENGTH: Millis = 3600;
const PICTURE_TIME: Millis = 130;
const JUMP_TIME: Millis = 450;
const GROUND_HEIGHT: i32 = 44;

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

    fn draw_pictures(&self, picture: &mut Picture, area: Rect, profile: &Profile) {
        let rows = if self.pictures.len() > 4 { 2 } else { 1 };
        let (columns, shown) = (self.pictures.len().div_ceil(rows), (self.age / PICTURE_TIME) as usize);
        for (index, (thumbnail, level)) in
            self.pictures.iter().zip(self.chapter.challenges()).enumerate().take(shown)
        {
            let cell = area.cell(columns, rows, index).inset(3);
            let mut frame =
                Rect::around(cell.centre(), cell.w.min(cell.h * 3 / 2), cell.h.min(cell.w + TILE));
            let awards = Rect::around(frame.cut_bottom(TILE).centre(), 3 * TILE, TILE);
            picture.fill(frame, NIGHT);
            picture.clipped(frame.inset(3), |picture| thumbnail(picture, frame.inset(3)));
            picture.bevel(frame, 3, YELLOW, BROWN);
            for (place, icon) in award_icons(profile.record(level.id)).into_iter().enumerate() {
                picture.sprite(awards.cell(3, 1, place).corner(), icon);
            }
        }
    }
}

impl Page for Ending {
    type Action = Action;

    const IS_OPAQUE: bool = true;

    fn draw(&mut self, ui: &mut Ui<Action>, profile: &Profile) {
        let (body, record) = (ui.layout.body, |id| profile.record(id));
        let zoom = if body.h >= 380 { 4 } else { 2 };
        let ground = ChapterLook::of(self.chapter).draw_landscape(ui.picture, body, GROUND_HEIGHT, zoom);
        let is_last = Progress::of(campaign::chapters(self.chapter.kind), record).is_complete();
        let mut sky = Rect { h: ground.y - body.y - TILE * zoom - 4, ..body }.pad(8, 4);
        let mut banner = sky.cut_top(Font::Large.height() + 8);
        ui.picture.fill(banner, NAVY);
        ui.picture.bevel(banner, 2, SKY, INK);
        ui.picture.sprite_centred(banner.cut_left(3 * TILE).centre(), Icon::Trophy, 2);
        draw_star_count(
            ui.picture,
            banner.cut_right(90),
            Progress::of([self.chapter], record),
            Font::Normal,
            WHITE,
        );
        ui.label(banner.cut_top(banner.h / 2).shifted(pt(0, 2)), self.chapter.title, SKY);
        ui.label(
            banner.shifted(pt(0, -2)),
            if is_last { text::PUZZLE_FINISHED } else { text::CHAPTER_FINISHED },
            YELLOW,
        );
        self.draw_pictures(ui.picture, sky, profile);

        let phase = (self.age % JUMP_TIME) as f32 / JUMP_TIME as f32;
        let jump = (4.0 * phase * (1.0 - phase) * (TILE * zoom) as f32 / 2.0) as i32;
        let feet = pt(body.right() - 3 * TILE * zoom, ground.y - (TILE / 2 - 2) * zoom);
        ui.picture.sprite_centred(feet + pt(TILE * zoom + 8, 0), Scenery::Flag, zoom);
        ui.picture.sprite_centred(feet - pt(0, jump), self.figure.clone(), zoom);

        let mut row = Rect::around(ground.centre(), 360, 32);
        if self.chapter.following().is_some() {
            let next = Button::new(Action::NextChapter, Icon::Right, text::NEXT_CHAPTER);
            ui.button(row.cut_left(200), next.emphasis(Emphasis::Next));
        }
        ui.button(Rect::around(row.centre(), 150, row.h), Button::new(Action::Map, Scenery::Map, text::MAP));
        if self.age < LENGTH {
            draw_confetti(ui.picture, body, self.age as f32 / LENGTH as f32);
        }
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match (action, self.chapter.following()) {
            _ if self.age < SLIP_TIME => {}
            (Action::NextChapter, Some(chapter)) => {
                let level = chapter.first_unsolved(|id| cx.profile.record(id)).or(chapter.levels.first());
                level.into_iter().for_each(|level| cx.outbox.open(Load::chosen(level.kind, level.text)));
            }
            _ => cx.outbox.run(UiCommand::Map),
        }
    }

    fn update(&mut self, cx: &mut PageContext) {
        self.age = (cx.frame.now - self.began_at).min(LENGTH);
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        (self.age < LENGTH).then(|| frame.next_beat(2 * FRAME_TIME))
    }

    fn status(&self) -> Message {
        ui::CHOOSE.into()
    }

    fn first_focus(&self) -> Option<Action> {
        Some(if self.chapter.following().is_some() { Action::NextChapter } else { Action::Map })
    }
}
