//! Stars, ticks and confetti.

use crate::game::campaign::{CampaignChapter, Progress};
use crate::game::records::{MOST_STARS, Record};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Font, Picture, Pt, Rect, Sprite, TILE, pt};
use crate::puzzles::SeededRng;
use crate::store::Profile;

const FLAKES: usize = 90;

pub fn draw_stars(picture: &mut Picture, corner: Pt, stars: u8, zoom: i32) {
    for index in 0..MOST_STARS {
        let star = Sprite::from(if index < stars { Icon::Star } else { Icon::NoStar });
        picture.sprite(corner + pt(i32::from(index) * TILE * zoom, 0), star.zoom(zoom));
    }
}

/// What stands in each of a level's places for a star. A helped win has a tick in the first.
pub fn award_icons(record: Record) -> [Icon; MOST_STARS as usize] {
    std::array::from_fn(|index| match index {
        0 if record.is_ticked() => Icon::Tick,
        _ if index < usize::from(record.stars) => Icon::Star,
        _ => Icon::NoStar,
    })
}

/// A star and `12/36`, in the middle of `area`.
pub fn draw_star_count(picture: &mut Picture, area: Rect, progress: Progress, font: Font, colour: Colour) {
    let (count, zoom) = (format!("{}/{}", progress.stars, progress.most_stars()), font.zoom());
    let mut row = Rect::around(area.centre(), (TILE + 2) * zoom + font.measure(&count), area.h);
    picture.sprite_centred(row.cut_left((TILE + 2) * zoom).centre() - pt(zoom, 0), Icon::Star, zoom);
    picture.label(row, &count, font, colour);
}

/// A bar for each of a chapter's challenges, as high as it has stars, in the middle of `area`.
pub fn draw_level_bars(picture: &mut Picture, area: Rect, chapter: &CampaignChapter, profile: &Profile) {
    let count = chapter.challenges().count() as i32;
    if count == 0 {
        return;
    }
    let pitch = ((area.w - 1) / count).clamp(2, 7);
    let mut strip = Rect::around(area.centre(), count * pitch + 1, 8);
    picture.as_art(|picture| picture.fill(strip, INK));
    strip = strip.pad(0, 1).shifted(pt(1, 0));
    for level in chapter.challenges() {
        let (record, mut bar) = (profile.record(level.id), Rect { w: pitch - 1, ..strip.cut_left(pitch) });
        picture.as_art(|picture| picture.fill(bar, if record.is_solved() { GREEN } else { SLATE }));
        picture.fill(bar.cut_bottom(2 * i32::from(record.stars)), YELLOW);
    }
}

/// `share` goes from 0 to 1 as it falls.
pub fn draw_confetti(picture: &mut Picture, area: Rect, share: f32) {
    let mut rng = SeededRng::new(0);
    for flake in 0..FLAKES {
        let (x, lag, pace) = (rng.below(area.w as usize), rng.below(60), rng.within(160..=240));
        let y = area.h as f32 * (share * pace as f32 - lag as f32) / 100.0;
        let sway = (share * 14.0 + flake as f32).sin();
        let colour = [RED, YELLOW, LIME, SKY, PINK, ORANGE, WHITE][flake % 7];
        let width = 3 + (sway.abs() * 5.0) as i32;
        picture
            .fill(Rect::new(area.x + x as i32 + (sway * 10.0) as i32, area.y + y as i32, width, 6), colour);
    }
}
