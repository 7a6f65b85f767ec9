//! Confetti for a win, with its stars, or a tick if it has none.

use crate::game::records::MOST_STARS;
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Picture, Rect, TILE};
use crate::host::Millis;
use crate::ui::frame_info::{FRAME_TIME, FrameInfo};
use crate::ui::kit::{draw_confetti, draw_stars};

const LENGTH: Millis = 1800;
const STAR_TIME: Millis = 220;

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

    pub fn draw(self, picture: &mut Picture, area: Rect, stars: Option<u8>, now: Millis) {
        let Some(age) = self.age(now) else { return };
        draw_confetti(picture, area, age as f32 / LENGTH as f32);
        let zoom = 3;
        let row = Rect::around(area.centre(), i32::from(MOST_STARS) * TILE * zoom, TILE * zoom);
        let row = Rect { y: area.y + area.h / 8, ..row };
        picture.fill(row.inset(-10), NAVY);
        picture.bevel(row.inset(-10), 3, SKY, INK);
        match stars {
            None | Some(0) => picture.sprite_centred(row.centre(), Icon::Tick, zoom),
            Some(stars) => draw_stars(picture, row.corner(), stars.min((age / STAR_TIME) as u8), zoom),
        }
    }
}
