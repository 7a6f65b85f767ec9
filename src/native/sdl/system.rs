//! What has to be said to SDL and the system beyond the safe bindings.

use sdl2::{VideoSubsystem, hint, sys};
use std::ffi::CStr;

/// To be called before SDL starts. The environment can override each hint.
pub fn prepare() {
    for (name, value) in [
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        // Holding the screen saver off would wake an idle window.
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
        ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
        // SDL would turn every SIGTERM into an event, so that none could end the program.
        ("SDL_NO_SIGNAL_HANDLERS", if cfg!(unix) { "1" } else { "0" }),
        ("SDL_APP_NAME", "Quadrille"),
    ] {
        hint::set(name, value);
    }
    crate::native::keep_heap_small();
    // A double click gives a console program a black window of its own, which the game has no use for.
    #[cfg(windows)]
    if crate::native::process::is_started_from_desktop() {
        // SAFETY: it takes no argument.
        unsafe { windows_sys::Win32::System::Console::FreeConsole() };
    }
}

/// The safe binding panics on text that is not UTF-8.
pub fn clipboard_text(_running: &VideoSubsystem) -> String {
    // SAFETY: video is running. SDL returns null or a string that ends in NUL, which is ours to
    // free and is copied before that.
    unsafe {
        let text = sys::SDL_GetClipboardText();
        let copy =
            if text.is_null() { String::new() } else { CStr::from_ptr(text).to_string_lossy().into_owned() };
        sys::SDL_free(text.cast());
        copy
    }
}
