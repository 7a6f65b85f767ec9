//! Reading BMP files as editors save them.

use super::{Colour, TILE};
use crate::msg;
use crate::text::{Message, files};
use image::codecs::bmp::BmpDecoder;
use image::{ImageDecoder, ImageError, ImageFormat};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;

/// The most bytes of a bitmap file.
pub const BITMAP_LIMIT: usize = 1 << 20;
/// The most pixels along a side.
const SIDE_LIMIT: u32 = 1024;
/// A transparent pixel.
pub(super) const CLEAR: u32 = u32::MAX;
const MAGENTA: Colour = Colour(0xff00ff);

#[derive(Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Row by row from the top, as in a frame, so that drawing is copying.
    pixels: Vec<u32>,
    fingerprint: u64,
}

/// Display lists are hashed for every frame, so an image is hashed only once.
impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint);
    }
}

impl Bitmap {
    fn new(width: u32, height: u32, pixels: impl Iterator<Item = Option<Colour>>) -> Bitmap {
        let pixels: Vec<_> = pixels
            .map(|pixel| pixel.filter(|&colour| colour != MAGENTA).map_or(CLEAR, |colour| colour.0))
            .collect();
        let mut hasher = DefaultHasher::new();
        (width, &pixels).hash(&mut hasher);
        Bitmap { width: width as i32, height: height as i32, pixels, fingerprint: hasher.finish() }
    }

    pub fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.pixels[(y * self.width + x) as usize]).filter(|&pixel| pixel != CLEAR).map(Colour)
    }

    /// A tile's width of pixels, from (x, y) rightwards.
    pub(super) fn strip(&self, x: i32, y: i32) -> Option<[u32; TILE as usize]> {
        self.pixels.get((y * self.width + x) as usize..)?.first_chunk().copied()
    }

    /// One of the game's own, which are all plain 24-bit files. `bmp` silently misreads some other kinds.
    pub(super) fn from_own_bmp(mut bytes: &[u8]) -> Result<Bitmap, bmp::BmpError> {
        let decoded = bmp::from_reader(&mut bytes)?;
        let pixels = decoded.coordinates().map(|(x, y)| decoded.get_pixel(x, y));
        let colours = pixels.map(|pixel| Some(Colour::from_rgb([pixel.r, pixel.g, pixel.b])));
        Ok(Bitmap::new(decoded.get_width(), decoded.get_height(), colours))
    }

    /// A user's file. Pure magenta, and whatever is more clear than opaque, is transparent.
    pub fn from_bmp(bytes: &[u8]) -> Result<Bitmap, Message> {
        match image::guess_format(bytes).map_err(|_| files::NOT_A_BITMAP)? {
            ImageFormat::Bmp => {}
            other => return Err(msg!(files::RENAMED_PICTURE, format!("{other:?}").to_uppercase())),
        }
        let explain = |error| match error {
            ImageError::Unsupported(_) => files::UNREAD_BITMAP,
            _ => files::DAMAGED_BITMAP,
        };
        let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(explain)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > SIDE_LIMIT {
            return Err(msg!(files::BITMAP_SIZE, width, height));
        }
        let mut decoded = image::DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8();
        restore_alpha(&mut decoded, bytes);
        // Some programs declare an alpha channel and leave it all zero.
        let has_alpha = decoded.pixels().any(|pixel| pixel[3] != 0);
        let pixels = decoded.pixels().map(|&image::Rgba([red, green, blue, alpha])| {
            (!has_alpha || alpha >= 128).then(|| Colour::from_rgb([red, green, blue]))
        });
        Ok(Bitmap::new(width, height, pixels))
    }
}

/// The fourth bytes of a 32-bit file with no masks are officially unused, so the decoder drops them. Editors
/// put alpha there.
fn restore_alpha(decoded: &mut image::RgbaImage, bytes: &[u8]) -> Option<()> {
    let field = |at: usize| Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let start = field(10)? as usize;
    let is_top_down = field(22)? < 0;
    let has_spare_bytes = bytes.get(28..34)? == [32, 0, 0, 0, 0, 0];
    let (width, height) = decoded.dimensions();
    if has_spare_bytes {
        for (x, y, pixel) in decoded.enumerate_pixels_mut() {
            let row = if is_top_down { y } else { height - 1 - y };
            pixel[3] = *bytes.get(start + 4 * (row * width + x) as usize + 3)?;
        }
    }
    Some(())
}
