//! Choosing a video driver that can show the window.

use sdl2::hint::{self, Hint};
use sdl2::{EventPump, Sdl, VideoSubsystem};

/// Drivers that show nothing, which SDL falls back on without a word.
const INVISIBLE_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];
/// Leaves the choice to SDL.
const ANY: &str = "";

/// X11 goes before Wayland, where SDL needs Mesa and 100 MB, and it stands in for a driver that is
/// asked for and fails: many Wayland users ask for theirs for every program.
pub fn start(sdl: &Sdl, pump: &EventPump) -> Result<VideoSubsystem, String> {
    let asked = std::env::var("SDL_VIDEODRIVER").unwrap_or_default();
    let start = |name: &str| start_driver(sdl, pump, name);
    if cfg!(any(windows, target_os = "macos")) {
        start(&asked)
    } else if asked == ANY {
        start("x11").or_else(|_| start(ANY))
    } else {
        start(&asked).or_else(|cause| start("x11").map_err(|_| cause))
    }
}

fn start_driver(sdl: &Sdl, pump: &EventPump, name: &str) -> Result<VideoSubsystem, String> {
    hint::set_with_priority("SDL_VIDEODRIVER", name, &Hint::Override);
    let video = sdl.video()?;
    match video.current_video_driver() {
        // Otherwise even the software path loads Mesa and LLVM: 100 MB and 200 ms. Wayland and
        // macOS have no plain frame buffer, and need the default.
        "x11" | "windows" => _ = hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0"),
        // It starts without OpenGL, and then cannot draw.
        "wayland" => {
            let trial = video.window("", 1, 1).hidden().build().map_err(|error| error.to_string())?;
            trial.surface(pump)?;
        }
        driver if INVISIBLE_DRIVERS.contains(&driver) && !name.to_lowercase().contains(driver) => {
            return Err(format!("SDL: {driver}"));
        }
        _ => {}
    }
    Ok(video)
}
