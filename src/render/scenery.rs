//! Each chapter's own look: its colours and its landmark, as an island on the map or as a landscape.

use crate::game::campaign::CampaignChapter;
use crate::gfx::Theme;
use crate::gfx::art::sheet;
use crate::gfx::palette::*;
use crate::gfx::{Colour, Picture, Rect, Sprite, TILE, pt};

/// The frames of `scenery.bmp`, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Map,
    Flag,
    Wave,
    Cloud,
}

impl From<Scenery> for Sprite {
    fn from(frame: Scenery) -> Sprite {
        Sprite::frame(sheet!("scenery.bmp"), frame as i32)
    }
}

/// The sky, the ground, its lit edge and the cliff under it, for each frame of `landmarks.bmp`.
const COLOURS: [[Colour; 4]; 12] = [
    [SKY, GREEN, LIME, BROWN],
    [SKY, YELLOW, PAPER, TAN],
    [PINK, LIME, PAPER, FOREST],
    [SKY, GREEN, LIME, BROWN],
    [ORANGE, TAN, YELLOW, BROWN],
    [STEEL, SILVER, WHITE, SLATE],
    [DUSK, TEAL, SKY, SLATE],
    [TEAL, FOREST, GREEN, BROWN],
    [PURPLE, GREEN, LIME, DARK_GREY],
    [PINK, ORANGE, YELLOW, BROWN],
    [WINE, GREY, LIGHT_GREY, DARK_GREY],
    [NIGHT, PURPLE, PINK, DUSK],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterLook {
    frame: usize,
    pub sky: Colour,
    pub ground: Colour,
    pub edge: Colour,
    pub cliff: Colour,
}

impl ChapterLook {
    /// A puzzle's chapters take the looks in turn, and each puzzle begins at another.
    pub fn of(chapter: &CampaignChapter) -> ChapterLook {
        let frame = (3 * chapter.kind as usize + chapter.index) % COLOURS.len();
        let [sky, ground, edge, cliff] = COLOURS[frame];
        ChapterLook { frame, sky, ground, edge, cliff }
    }

    pub fn landmark(self) -> Sprite {
        Sprite::frame(sheet!("landmarks.bmp"), self.frame as i32)
    }

    /// `top` is the land that can be stood on. The cliff and the surf lie below and around it.
    pub fn draw_island(self, picture: &mut Picture, top: Rect, is_lit: bool) {
        let with_cliff = Rect { h: top.h + 6, ..top };
        fill_rounded(picture, with_cliff.inset(-4), if is_lit { WHITE } else { BLUE });
        fill_rounded(picture, with_cliff.inset(-2), if is_lit { WHITE } else { INK });
        fill_rounded(picture, with_cliff, self.cliff);
        fill_rounded(picture, top, self.edge);
        fill_rounded(picture, top.inset(2), self.ground);
    }

    /// Sky, hills and ground, with the landmark at the right. Returns the ground.
    pub fn draw_landscape(self, picture: &mut Picture, area: Rect, ground_height: i32, zoom: i32) -> Rect {
        let mut sky = area;
        let ground = sky.cut_bottom(ground_height);
        let draw = |picture: &mut Picture| {
            picture.fill(sky, self.sky);
            let span = 5 * TILE * zoom / 2;
            for (index, x) in (sky.x..sky.right()).step_by(span as usize).enumerate() {
                let height = [5, 8, 3, 6][index % 4] * zoom;
                for step in 0..3 {
                    let hill = Rect::new(x, ground.y - height * (step + 1) / 3, span, height)
                        .pad(step * 5 * zoom, 0);
                    picture.fill(hill, self.cliff);
                }
                if index % 2 == 0 {
                    let cloud = Sprite::from(Scenery::Cloud).zoom(zoom);
                    picture.sprite(pt(x + 4 * zoom, sky.y + [-5, -1, -3][index % 3] * zoom), cloud);
                }
            }
            picture.fill(ground, self.ground);
            picture.fill(Rect { h: 2, ..ground }, self.edge);
            let corner = pt(area.right() - (TILE + 3) * zoom, ground.y - (TILE - 2) * zoom);
            picture.sprite(corner, self.landmark().zoom(zoom));
        };
        picture.as_art(|picture| picture.clipped(area, draw));
        ground
    }
}

/// A rectangle whose corners are cut in two steps.
fn fill_rounded(picture: &mut Picture, rect: Rect, colour: Colour) {
    for (across, down) in [(0, 6), (4, 2), (10, 0)] {
        picture.as_art(|picture| picture.fill(rect.pad(across, down), colour));
    }
}

pub fn draw_sea(picture: &mut Picture, area: Rect) {
    const SPACING: i32 = 46;
    picture.fill(area, if picture.theme() == Theme::Light { SKY } else { NAVY });
    for (row, y) in (area.y..area.bottom()).step_by(SPACING as usize / 2).enumerate() {
        for x in (area.x + row as i32 * 19 % SPACING..area.right()).step_by(2 * SPACING as usize) {
            picture.sprite(pt(x + row as i32 % 2 * SPACING, y), Scenery::Wave);
        }
    }
}
