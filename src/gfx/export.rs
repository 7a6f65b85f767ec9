//! Pictures as the bytes of a file.

use super::{Colour, FrameBuffer, Picture, pdf, svg};
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
}

impl Format {
    pub fn extension(self) -> &'static str {
        ["png", "svg", "pdf"][self as usize]
    }

    /// Which of the `allowed` formats a file's name asks for.
    pub fn of(path: &Path, allowed: &[Format]) -> Option<Format> {
        let extension = path.extension()?;
        allowed.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn encode(self, picture: &Picture, title: &str) -> io::Result<Vec<u8>> {
        match self {
            Format::Png => encode_png(picture, title, None),
            Format::Svg => Ok(svg::encode(picture, title, None).into_bytes()),
            Format::Pdf => Ok(pdf::encode([picture], title)),
        }
    }

    /// As a page of A4.
    pub fn encode_page(self, page: &Picture, title: &str) -> io::Result<Vec<u8>> {
        const A4_METRES: f32 = 0.210;
        match self {
            Format::Png => encode_png(page, title, Some((page.area().w as f32 / A4_METRES) as u32)),
            Format::Svg => Ok(svg::encode(page, title, Some(("210mm", "297mm"))).into_bytes()),
            Format::Pdf => Ok(pdf::encode([page], title)),
        }
    }
}

fn encode_png(picture: &Picture, title: &str, pixels_per_metre: Option<u32>) -> io::Result<Vec<u8>> {
    let frame = FrameBuffer::of(picture);
    let area = picture.area();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, area.w as u32, area.h as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(pixels_per_metre.map(|ppu| png::PixelDimensions {
        xppu: ppu,
        yppu: ppu,
        unit: png::Unit::Meter,
    }));
    encoder.add_itxt_chunk("Title".to_owned(), title.replace('\0', " "))?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for y in 0..area.h {
        rows.write_all(&frame.row(y).iter().flat_map(|&pixel| Colour(pixel).rgb()).collect::<Vec<u8>>())?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(bytes)
}
