//! Painting pictures on the window's surface.

use crate::gfx::damage::{CellHashes, DamageTracker};
use crate::gfx::{FrameBuffer, Picture, Pixels, Pt, Rect, pt};
use crate::ui::Viewport;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::{Surface, SurfaceRef};

/// What one surface has been painted with. A new surface needs a new canvas.
#[derive(Default)]
pub struct Canvas {
    in_place: CellHashes,
    /// Stays empty unless the picture has to be magnified, shrunk or converted.
    copied: DamageTracker,
}

impl Canvas {
    /// Brings the surface up to date, and returns the parts of it that have changed.
    pub fn paint(
        &mut self,
        picture: &Picture,
        viewport: &Viewport,
        surface: &mut SurfaceRef,
    ) -> Result<Vec<Rect>, String> {
        if let Some(mut pixels) = pixels_of(surface).filter(|pixels| pixels.area == viewport.canvas) {
            let damaged = self.in_place.update(picture);
            damaged.iter().for_each(|&rect| pixels.draw(picture, rect));
            return Ok(damaged);
        }
        let mut damaged: Vec<Rect> =
            self.copied.show(picture).into_iter().map(|rect| viewport.to_window(rect)).collect();
        damaged.dedup();
        damaged.retain(|rect| !rect.is_empty());
        for &rect in &damaged {
            copy(self.copied.frame(), viewport, rect, surface)?;
        }
        Ok(damaged)
    }
}

/// The surface's own pixels, if they are in the renderer's format.
fn pixels_of(surface: &mut SurfaceRef) -> Option<Pixels<'_>> {
    let area = Rect::new(0, 0, surface.width() as i32, surface.height() as i32);
    let pitch = surface.pitch();
    if surface.pixel_format_enum() != PixelFormatEnum::RGB888 || !pitch.is_multiple_of(4) {
        return None;
    }
    // SAFETY: any four bytes are a `u32`.
    let (unaligned, rows, _) = unsafe { surface.without_lock_mut()?.align_to_mut() };
    unaligned.is_empty().then_some(Pixels { rows, pitch: pitch as usize / 4, area })
}

/// Writes straight into a surface of the usual format, and lets SDL convert for any other.
fn copy(
    frame: &FrameBuffer,
    viewport: &Viewport,
    rect: Rect,
    surface: &mut SurfaceRef,
) -> Result<(), String> {
    let write = |target: &mut SurfaceRef, corner: Pt| {
        let pitch = target.pitch() as usize;
        target.with_lock_mut(|bytes| {
            viewport.magnify(frame, rect, |y, row| {
                let start = (y - corner.y) as usize * pitch + (rect.x - corner.x) as usize * 4;
                for (bytes, pixel) in bytes[start..][..4 * row.len()].chunks_exact_mut(4).zip(row) {
                    bytes.copy_from_slice(&(pixel | 0xff00_0000).to_ne_bytes());
                }
            });
        });
    };
    if matches!(surface.pixel_format_enum(), PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888) {
        write(surface, pt(0, 0));
    } else {
        let mut usual = Surface::new(rect.w as u32, rect.h as u32, PixelFormatEnum::RGB888)?;
        write(&mut usual, rect.corner());
        usual.blit(None, surface, to_sdl(rect))?;
    }
    Ok(())
}

pub fn to_sdl(Rect { x, y, w, h }: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(x, y, w as u32, h as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::palette::{BLACK, WHITE};
    use crate::gfx::{Font, Scale, Theme};

    #[test]
    fn every_surface_follows_a_changing_picture_and_only_an_unusual_one_costs_a_frame() {
        use PixelFormatEnum::{ARGB8888, RGB565, RGB888};
        for (format, width, height, is_copied) in [
            (RGB888, 1009, 689, false),
            (RGB888, 2560, 1920, true),
            (RGB888, 300, 200, false),
            (ARGB8888, 640, 480, true),
            (RGB565, 641, 480, true),
        ] {
            let viewport = Viewport::new(width, height);
            let mut canvas = Canvas::default();
            let mut surface = Surface::new(width as u32, height as u32, format).unwrap();
            for at in [pt(10, 10), pt(200, 150)] {
                let Rect { w, h, .. } = viewport.canvas;
                let mut picture = Picture::styled(w, h, WHITE, Scale::ONE, Theme::Dark);
                picture.text(at, "Quadrille", Font::Normal, BLACK);
                assert_ne!(canvas.paint(&picture, &viewport, &mut surface).unwrap(), []);
                assert_eq!(canvas.paint(&picture, &viewport, &mut surface).unwrap(), []);
                let mut whole = Surface::new(width as u32, height as u32, format).unwrap();
                copy(&FrameBuffer::of(&picture), &viewport, viewport.window, &mut whole).unwrap();
                let colours = |surface: &Surface| surface.convert_format(PixelFormatEnum::RGB24).unwrap();
                let shown = colours(&surface);
                let expected = colours(&whole);
                assert!(shown.without_lock() == expected.without_lock(), "{format:?}, {width} wide");
            }
            assert_eq!(!canvas.copied.frame().area().is_empty(), is_copied, "{format:?}, {width} wide");
        }
    }
}
