//! Embeds the art, the levels and the font, and checks that SDL can open a window.

use embedded_graphics_core::{Pixel, pixelcolor::BinaryColor, prelude::*};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Basic Latin to Latin Extended-A, which holds all four languages.
const GLYPHS: u32 = 0x180;

fn main() -> Outcome {
    require_video_driver();
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("assets.rs"), embed(&root.join("assets"), "bmp", "include_bytes")?)?;
    fs::write(out.join("levels.rs"), embed(&root.join("levels"), "txt", "include_str")?)?;
    fs::write(out.join("normal.font"), rasterise(&FontRenderer::new::<fonts::u8g2_font_t0_16b_te>(), 12))?;
    fs::write(out.join("small.font"), rasterise(&FontRenderer::new::<fonts::u8g2_font_t0_12_te>(), 10))?;
    Ok(())
}

/// Bundled SDL gets only the drivers whose headers it finds, and builds happily with none.
fn require_video_driver() {
    let family = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    let vendor = env::var("CARGO_CFG_TARGET_VENDOR").unwrap_or_default();
    let Some(sdl) = env::var_os("DEP_SDL2_ROOT").filter(|_| family == "unix" && vendor != "apple") else {
        return;
    };
    let Ok(config) = fs::read_to_string(Path::new(&sdl).join("include/SDL2/SDL_config.h")) else { return };
    let has = |driver: &str| config.contains(&format!("#define SDL_{driver} 1"));
    if !has("VIDEO_DRIVER_X11") && !has("VIDEO_DRIVER_WAYLAND") {
        println!(
            "cargo::error=SDL2 was built without a video driver, so the game could not open a window. \
             Install the X11 headers (Debian: libx11-dev libxext-dev; scripts/setup does it), run \
             `cargo clean`, and build again."
        );
    } else if !["ALSA", "PULSEAUDIO", "PIPEWIRE", "SNDIO"]
        .iter()
        .any(|name| has(&format!("AUDIO_DRIVER_{name}")))
    {
        println!(
            "cargo::warning=SDL2 was built without ALSA (Debian: libasound2-dev), so there may be no sound."
        );
    }
}

/// Source for a sorted table of (path inside `folder`, contents).
fn embed(folder: &Path, extension: &str, include: &str) -> Outcome<String> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(next) = folders.pop() {
        for entry in fs::read_dir(next)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push((path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), path));
            }
        }
    }
    files.sort();
    let mut table = String::from("&[\n");
    for (name, path) in files {
        writeln!(table, "    ({name:?}, {include}!({path:?})),")?;
    }
    Ok(table + "]\n")
}

/// One glyph: 16 rows of 8 pixels, the leftmost in the top bit.
struct Glyph([u8; 16]);

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(8, 16)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        for Pixel(at, _) in pixels {
            if (0..8).contains(&at.x) && (0..16).contains(&at.y) {
                self.0[at.y as usize] |= 0x80 >> at.x;
            }
        }
        Ok(())
    }
}

/// Unpacks a font here, so that the game neither decodes glyphs nor carries the font crate.
fn rasterise(font: &FontRenderer, baseline: i32) -> Vec<u8> {
    let draw = |c: char| {
        let mut glyph = Glyph([0; 16]);
        let ink = FontColor::Transparent(BinaryColor::On);
        // A character that the font lacks stays blank.
        let _ = font.render(c, Point::new(0, baseline), VerticalPosition::Baseline, ink, &mut glyph);
        glyph.0
    };
    (0..GLYPHS).filter_map(char::from_u32).flat_map(draw).collect()
}
