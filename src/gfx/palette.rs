//! The one palette that the art and the screens share.

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Colour {
        Colour(u32::from_be_bytes([0, red, green, blue]))
    }

    /// This colour seen through a filter of `tint`.
    pub fn tinted(self, tint: Colour) -> Colour {
        let own = self.rgb();
        let tint = tint.rgb();
        Colour::from_rgb(std::array::from_fn(|at| (u32::from(own[at]) * u32::from(tint[at]) / 255) as u8))
    }
}

pub const INK: Colour = Colour(0x14121f);
pub const NIGHT: Colour = Colour(0x23213d);
pub const DUSK: Colour = Colour(0x363a63);
pub const SLATE: Colour = Colour(0x565f8a);
pub const STEEL: Colour = Colour(0x8a93b2);
pub const SILVER: Colour = Colour(0xc3c9d9);
pub const MIST: Colour = Colour(0xdfe4f0);
pub const PAPER: Colour = Colour(0xf7f3e3);
pub const WHITE: Colour = Colour(0xffffff);
pub const DARK_GREY: Colour = Colour(0x5a5a60);
pub const GREY: Colour = Colour(0x8e8e94);
pub const LIGHT_GREY: Colour = Colour(0xbcbcc0);
pub const RED: Colour = Colour(0xd8322f);
pub const WINE: Colour = Colour(0x8a1f33);
pub const ORANGE: Colour = Colour(0xf08a24);
pub const YELLOW: Colour = Colour(0xffd83d);
pub const GREEN: Colour = Colour(0x3fae49);
pub const FOREST: Colour = Colour(0x1f6b3a);
pub const LIME: Colour = Colour(0x9be05a);
pub const BLUE: Colour = Colour(0x2f6fd8);
pub const NAVY: Colour = Colour(0x1d3f8f);
pub const SKY: Colour = Colour(0x8fd0f5);
pub const TEAL: Colour = Colour(0x22a6a0);
pub const PINK: Colour = Colour(0xf59ab5);
pub const PURPLE: Colour = Colour(0x8a4fc7);
pub const TAN: Colour = Colour(0xc98d52);
pub const BROWN: Colour = Colour(0x7d4b2a);
pub const BLACK: Colour = Colour(0x000000);
