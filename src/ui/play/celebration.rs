//! Confetti and stars for a win.

use crate::game::records::MOST_STARS;
use crate::gfx::palette::*;
use crate::gfx::{Picture, Rect, TILE};
use crate::host::Millis;
use crate::puzzles::SeededRng;
use crate::ui::frame_info::{FRAME_TIME, FrameInfo};
use crate::ui::widgets::draw_stars;

/// How long after a win Enter is still taken for a slip.
pub const GRACE: Millis = 700;
const LENGTH: Millis = 1800;
const STAR_TIME: Millis = 220;
const FLAKES: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    None,
    /// The game is won, but its last move is still being shown.
    Due,
    Since(Millis),
}

impl Celebration {
    fn age(self, now: Millis) -> Option<Millis> {
        match self {
            Celebration::Since(start) => Some(now - start).filter(|&age| age < LENGTH),
            _ => None,
        }
    }

    pub fn deadline(self, frame: &FrameInfo) -> Option<Millis> {
        self.age(frame.now).map(|_| frame.next_beat(2 * FRAME_TIME))
    }

    pub fn draw(self, picture: &mut Picture, area: Rect, stars: u8, now: Millis) {
        let Some(age) = self.age(now) else { return };
        let (share, mut rng) = (age as f32 / LENGTH as f32, SeededRng::new(0));
        for flake in 0..FLAKES {
            let (x, lag, pace) = (rng.below(area.w as usize), rng.below(60), rng.within(160..=240));
            let y = area.h as f32 * (share * pace as f32 - lag as f32) / 100.0;
            let sway = (share * 14.0 + flake as f32).sin();
            let colour = [RED, YELLOW, LIME, SKY, PINK, ORANGE, WHITE][flake % 7];
            let width = 3 + (sway.abs() * 5.0) as i32;
            picture.fill(
                Rect::new(area.x + x as i32 + (sway * 10.0) as i32, area.y + y as i32, width, 6),
                colour,
            );
        }
        let zoom = 3;
        let row = Rect::around(area.centre(), i32::from(MOST_STARS) * TILE * zoom, TILE * zoom);
        let row = Rect { y: area.y + area.h / 8, ..row };
        picture.fill(row.inset(-10), NAVY);
        picture.bevel(row.inset(-10), 3, SKY, INK);
        draw_stars(picture, row.corner(), stars.min((age / STAR_TIME) as u8), zoom);
    }
}
