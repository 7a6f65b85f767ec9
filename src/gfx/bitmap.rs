//! Reading BMP files as editors save them.

use super::{Colour, TILE};
use crate::msg;
use crate::text::{Message, files as text};
use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;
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

    /// Decodes a BMP file. Pure magenta, and whatever is more clear than opaque, is transparent.
    pub fn from_bmp(bytes: &[u8]) -> Result<Bitmap, Message> {
        if let Some(format) = other_format(bytes) {
            return Err(msg!(text::RENAMED_PICTURE, format));
        }
        if is_unread_kind(bytes) == Some(true) {
            return Err(msg!(text::UNREAD_BITMAP));
        }
        let header = Header::read(bytes).ok_or(text::NOT_A_BITMAP)?;
        if header.width.max(header.height) > SIDE_LIMIT {
            return Err(msg!(text::BITMAP_SIZE, header.width, header.height));
        }
        let image = if header.is_plain { header.read_plain(bytes) } else { header.read_other(bytes) };
        image.ok_or_else(|| msg!(text::DAMAGED_BITMAP))
    }
}

/// The format of a picture that is no BMP, by its first bytes.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => "PNG",
        [0xff, 0xd8, 0xff, ..] => "JPEG",
        [b'G', b'I', b'F', b'8', ..] => "GIF",
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => "TIFF",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "WebP",
        _ => return None,
    })
}

fn half_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn word_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// Whether the file is laid out as a BMP, but of a kind that neither decoder knows.
fn is_unread_kind(bytes: &[u8]) -> Option<bool> {
    // OS/2's array of bitmaps.
    if bytes.starts_with(b"BA") {
        return Some(bytes.get(14..16)? == b"BM");
    }
    let (start, size) = (word_at(bytes, 10).filter(|_| bytes.starts_with(b"BM"))?, word_at(bytes, 14)?);
    let is_laid_out = (14 + u64::from(size)..bytes.len() as u64).contains(&u64::from(start));
    let is_unread = match size {
        0..16 => false,
        // 64 bits; or JPEG, PNG, alpha masks or CMYK inside.
        40 | 52 | 56 | 108 | 124 => {
            half_at(bytes, 28)? == 64 || matches!(word_at(bytes, 30)?, 4..=6 | 11..=13)
        }
        // OS/2's second header, which brings Huffman and RLE24, or one that is yet to come.
        _ => half_at(bytes, 26)? == 1,
    };
    Some(is_laid_out && is_unread)
}

struct Header {
    width: u32,
    height: u32,
    /// Bottom-up, uncompressed 24-bit with no palette. The `bmp` crate silently misreads top-down
    /// files and 24-bit files with a palette, and panics on a colour missing from a palette.
    is_plain: bool,
    /// Where the pixels end, if they are not compressed.
    end: Option<u64>,
    /// Where the pixels begin, and how many bits each has, in a file with a palette.
    indexed: Option<(usize, u32)>,
    colours: u32,
    /// Where the pixels of a 32-bit file with no masks begin, and whether its top row is first.
    /// Its fourth bytes are officially unused, so the decoder drops them, but editors put alpha there.
    spare_bytes: Option<(usize, bool)>,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Header> {
        let (half, word) = (|at| half_at(bytes, at), |at| word_at(bytes, at));
        let (start, size) = (word(10).filter(|_| bytes.starts_with(b"BM"))?, word(14)?);
        let (width, height, bits, compression, colours) = match size {
            12 => (half(18)?, half(20)? as i32, half(24)?, 0, 0),
            _ => (word(18)?, word(22)? as i32, half(28)?, word(30)?, word(46)?),
        };
        let is_packed = matches!(compression, 1 | 2);
        let stride = (u64::from(width) * u64::from(bits)).div_ceil(32) * 4;
        let is_misplaced = u64::from(start) < 14 + u64::from(size);
        let length =
            if is_misplaced { u64::MAX } else { stride.saturating_mul(height.unsigned_abs().into()) };
        Some(Header {
            width,
            height: height.unsigned_abs(),
            is_plain: [40, 108, 124].contains(&size)
                && height > 0
                && (bits, compression, colours) == (24, 0, 0),
            end: (!is_packed).then_some(length.saturating_add(start.into())),
            indexed: (!is_packed && [1, 2, 4, 8].contains(&bits)).then_some((start as usize, bits)),
            colours,
            spare_bytes: ((bits, compression) == (32, 0)).then_some((start as usize, height < 0)),
        })
    }

    /// Both decoders paint black where a file is cut short or names a colour that it lacks.
    fn is_whole(&self, bytes: &[u8]) -> bool {
        if self.width == 0 || self.end.is_some_and(|end| end > bytes.len() as u64) {
            return false;
        }
        let Some((start, bits)) = self.indexed.filter(|_| self.colours > 0) else { return true };
        let stride = (self.width * bits).div_ceil(32) * 4;
        (0..self.height * self.width).all(|pixel| {
            let bit = pixel % self.width * bits;
            let byte = u32::from(bytes[start + (pixel / self.width * stride + bit / 8) as usize]);
            (byte >> (8 - bits - bit % 8)) & ((1 << bits) - 1) < self.colours
        })
    }

    fn read_plain(&self, mut bytes: &[u8]) -> Option<Bitmap> {
        let decoded = self.is_whole(bytes).then(|| bmp::from_reader(&mut bytes))?.ok()?;
        let pixels = decoded.coordinates().map(|(x, y)| decoded.get_pixel(x, y));
        Some(Bitmap::new(self.width, self.height, pixels.map(|p| Some(Colour::from_rgb([p.r, p.g, p.b])))))
    }

    fn read_other(&self, bytes: &[u8]) -> Option<Bitmap> {
        let decoder = self.is_whole(bytes).then(|| BmpDecoder::new(Cursor::new(bytes)))?.ok()?;
        if decoder.dimensions() != (self.width, self.height) {
            return None;
        }
        let mut decoded = image::DynamicImage::from_decoder(decoder).ok()?.into_rgba8();
        if let Some((start, is_top_down)) = self.spare_bytes {
            for (x, y, pixel) in decoded.enumerate_pixels_mut() {
                let row = if is_top_down { y } else { self.height - 1 - y };
                pixel[3] = bytes[start + 4 * (row * self.width + x) as usize + 3];
            }
        }
        // Some programs declare an alpha channel and leave it all zero.
        let has_alpha = decoded.pixels().any(|pixel| pixel[3] != 0);
        let pixels = decoded.pixels().map(|&image::Rgba([red, green, blue, alpha])| {
            (!has_alpha || alpha >= 128).then(|| Colour::from_rgb([red, green, blue]))
        });
        Some(Bitmap::new(self.width, self.height, pixels))
    }
}
