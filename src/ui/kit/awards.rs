//! Stars, ticks and confetti.

use super::boxes::row_of;
use super::text::label;
use super::view::{View, icon, space};
use crate::game::campaign::{CampaignChapter, Progress};
use crate::game::records::{MOST_STARS, Record};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::profile::CurrentPlayer;
use crate::puzzles::SeededRng;
use crate::text::Message;

const FLAKES: usize = 90;

pub fn draw_stars(picture: &mut Picture, corner: Pt, stars: u8, zoom: i32) {
    for index in 0..MOST_STARS {
        let star = Sprite::from(if index < stars { Icon::Star } else { Icon::NoStar });
        picture.sprite(corner + pt(i32::from(index) * TILE * zoom, 0), star.zoom(zoom));
    }
}

pub fn stars<'a, A>(count: u8) -> View<'a, A> {
    row_of(
        0,
        (0..MOST_STARS)
            .map(|index| icon(if index < count { Icon::Star } else { Icon::NoStar }, 1).width(TILE)),
    )
}

/// A level's stars. A helped win has a tick in the place of the first, and an unrated one question marks.
pub fn award_row<'a, A>(record: Record) -> View<'a, A> {
    let icons = |icons: [Icon; 3]| row_of(0, icons.map(|each| icon(each, 1).width(TILE)));
    if record.is_unrated {
        icons([Icon::Help; 3])
    } else if record.is_ticked() {
        icons([Icon::Tick, Icon::NoStar, Icon::NoStar])
    } else {
        stars(record.stars)
    }
}

/// A star and `12/36`.
pub fn star_count<'a, A>(progress: Progress, font: Font, colour: Colour) -> View<'a, A> {
    let count = Message::text(format!("{}/{}", progress.stars, progress.most_stars()));
    let margin = || space().height(0);
    row_of(0, [margin(), icon(Icon::Star, font.zoom()), label(count, font, colour), margin()])
}

/// A bar for each of a chapter's challenges, as high as it has stars, in the middle of `area`.
pub fn draw_level_bars(picture: &mut Picture, area: Rect, chapter: &CampaignChapter, player: &CurrentPlayer) {
    let count = chapter.challenges().count() as i32;
    if count == 0 {
        return;
    }
    let pitch = ((area.w - 1) / count).clamp(2, 7);
    let strip = Rect::around(area.centre(), count * pitch + 1, 8);
    picture.as_art(|picture| picture.fill(strip, INK));
    let first = Rect { w: pitch - 1, ..strip.pad(0, 1).shifted(pt(1, 0)) };
    for (level, index) in chapter.challenges().zip(0..) {
        let record = player.record(level.id);
        let bar = first.shifted(pt(index * pitch, 0));
        let height = 2 * i32::from(record.stars);
        picture.as_art(|picture| picture.fill(bar, if record.is_solved() { GREEN } else { SLATE }));
        picture.fill(Rect { y: bar.bottom() - height, h: height, ..bar }, YELLOW);
    }
}

/// `share` goes from 0 to 1 as it falls.
pub fn draw_confetti(picture: &mut Picture, area: Rect, share: f32) {
    let mut rng = SeededRng::new(0);
    for flake in 0..FLAKES {
        let x = rng.below(area.w as usize);
        let lag = rng.below(60);
        let pace = rng.within(160..=240);
        let y = area.h as f32 * (share * pace as f32 - lag as f32) / 100.0;
        let sway = (share * 14.0 + flake as f32).sin();
        let colour = [RED, YELLOW, LIME, SKY, PINK, ORANGE, WHITE][flake % 7];
        let width = 3 + (sway.abs() * 5.0) as i32;
        picture
            .fill(Rect::new(area.x + x as i32 + (sway * 10.0) as i32, area.y + y as i32, width, 6), colour);
    }
}
