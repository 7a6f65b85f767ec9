//! Embeds the art, the levels, the course, the translations and the font, and checks that SDL can open a window.

#[allow(dead_code, reason = "the game uses the rest")]
#[path = "src/text/gettext/catalogue.rs"]
mod catalogue;
#[path = "build/course.rs"]
mod course;
#[path = "build/font.rs"]
mod font;
#[path = "build/levels.rs"]
mod levels;
#[path = "build/locales.rs"]
mod locales;
#[allow(dead_code, reason = "the game uses the rest")]
#[path = "src/text/gettext/plural.rs"]
mod plural;
#[path = "src/text/gettext/po.rs"]
mod po;

use std::path::{Path, PathBuf};
use std::{env, fs};

type BuildResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> BuildResult {
    require_video_driver();
    declare_landlock()?;
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalogues.rs"), locales::catalogues(&root.join("locales"))?)?;
    levels::write_tables(&root.join("levels"), &out)?;
    fs::write(out.join("steps.rs"), course::steps(&root.join("course"))?)?;
    compress_art(&root.join("assets"), &out.join("art"))?;
    font::write_tables(&root.join("assets"), &out)
}

/// `cfg(has_landlock)` holds for the targets to which Cargo.toml gives its crates.
fn declare_landlock() -> BuildResult {
    println!("cargo::rustc-check-cfg=cfg(has_landlock)");
    let processor = env::var("CARGO_CFG_TARGET_ARCH")?;
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" && ["x86_64", "aarch64"].contains(&&*processor) {
        println!("cargo::rustc-cfg=has_landlock");
    }
    Ok(())
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    const SMALLEST: u8 = 10;
    miniz_oxide::deflate::compress_to_vec(bytes, SMALLEST)
}

/// Each BMP keeps its name, and a tenth of its size.
fn compress_art(assets: &Path, out: &Path) -> BuildResult {
    for (name, path) in files_in(assets)?.into_iter().filter(|(name, _)| name.ends_with(".bmp")) {
        let compressed = out.join(name);
        fs::create_dir_all(compressed.parent().unwrap_or(out))?;
        fs::write(compressed, deflate(&fs::read(path)?))?;
    }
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
             Install the X11 headers (Debian: libx11-dev libxext-dev libxrandr-dev; scripts/setup does it), run \
             `cargo clean`, and build again."
        );
        return;
    }
    if has("VIDEO_DRIVER_X11") && !has("VIDEO_DRIVER_X11_XRANDR") {
        println!(
            "cargo::warning=SDL2 was built without Xrandr (Debian: libxrandr-dev), so it takes a screen and \
             a projector for one display. scripts/setup mends that."
        );
    }
    if !["ALSA", "PULSEAUDIO", "PIPEWIRE", "SNDIO"].iter().any(|name| has(&format!("AUDIO_DRIVER_{name}"))) {
        println!(
            "cargo::warning=SDL2 was built without ALSA (Debian: libasound2-dev), so there may be no sound."
        );
    }
}

/// Every file under `folder`, sorted, as its path inside the folder and its whole path.
fn files_in(folder: &Path) -> BuildResult<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(next) = folders.pop() {
        for entry in fs::read_dir(next)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else {
                files.push((path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), path));
            }
        }
    }
    files.sort();
    Ok(files)
}
