//! Keeping the window whole on its screen when the resolution changes.
//!
//! On X11, SDL measures each display once. Only the desktop's work area is read afresh.

use crate::ui::{MIN_HEIGHT, MIN_WIDTH, Viewport};
use sdl2::VideoSubsystem;
use sdl2::rect::Rect;
use sdl2::video::{FullscreenType, Window, WindowPos};

/// Room for a title bar, above the corner that the window is given.
const MARGIN: i32 = 40;

/// The part of each display that windows may use.
#[derive(PartialEq)]
pub struct Displays(Vec<Option<Rect>>);

impl Displays {
    pub fn measure(video: &VideoSubsystem) -> Displays {
        // A sliver is what is left of a display that has moved.
        let is_plausible = |room: &Rect| room.w >= MIN_WIDTH / 2 && room.h >= MIN_HEIGHT / 2;
        let room = |index| video.display_usable_bounds(index).ok().filter(is_plausible);
        Displays((0..video.num_video_displays().unwrap_or(0)).map(room).collect())
    }

    /// Shrinks a window that a change of the displays has left too large. A size that the player
    /// has chosen since stays.
    pub fn keep_fitted(&mut self, window: &mut Window) {
        if window.fullscreen_state() != FullscreenType::Off || window.is_maximized() || window.is_minimized()
        {
            return;
        }
        if std::mem::replace(self, Displays::measure(window.subsystem())) == *self {
            return;
        }
        let own = window.display_index().ok().and_then(|index| *self.0.get(index as usize)?);
        let (width, height) = window.size();
        let room = own.or_else(|| self.0.iter().find_map(|room| *room));
        if let Some(room) = room.filter(|room| width > room.width() || height > room.height()) {
            let (width, height) = Viewport::opening_size((room.w, room.h));
            let place = |start: i32, spare: i32| WindowPos::Positioned(start + spare.clamp(0, MARGIN));
            // If it is refused, the player can still resize the window.
            let _ = window.set_size(width as u32, height as u32);
            window.set_position(place(room.x, (room.w - width) / 2), place(room.y, room.h - height));
        }
    }
}

/// A restored full-screen window is given its display's first size, whatever its true one is.
/// Leaving full screen and entering it again makes the window manager tell the truth.
pub fn renew_full_screen(window: &mut Window) {
    if window.subsystem().current_video_driver() == "x11" {
        let _ = window.set_fullscreen(FullscreenType::Off);
        let _ = window.set_fullscreen(FullscreenType::Desktop);
    }
}
