//! The main loop, the timer and the window: the only module that names SDL.

mod audio;
mod clock;
mod events;
mod system;
mod window;

use crate::msg;
use crate::native::Waker;
use crate::text::{Message, cli as text, ui};
use crate::ui::{App, HostRequest, Input};
use audio::Speaker;
use clock::Clock;
use window::Window;

/// Drivers that show nothing, which SDL falls back on without a word.
const INVISIBLE_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];
/// A frame is shown after this many events at the latest, even if more are waiting.
const MOST_EVENTS: usize = 64;

/// Opens the window on the app that `start` makes, and runs until it is closed.
pub fn run(start: impl FnOnce(Waker) -> App) -> Result<(), Message> {
    let failed = |cause: String| msg!(text::WINDOW_FAILED, cause);
    system::prepare();
    let sdl = sdl2::init().map_err(failed)?;
    let video = sdl.video().map_err(|cause| msg!(text::NO_DISPLAY, cause))?;
    let driver = video.current_video_driver();
    let is_asked_for =
        std::env::var("SDL_VIDEODRIVER").is_ok_and(|asked| asked.to_lowercase().contains(driver));
    if INVISIBLE_DRIVERS.contains(&driver) && !is_asked_for {
        return Err(msg!(text::NO_DISPLAY, format!("SDL: {driver}")));
    }
    let mut pump = sdl.event_pump().map_err(failed)?;
    let mut clock = Clock::start(&sdl).map_err(failed)?;
    // The games are resumed before the window appears, so that its first frame is complete.
    let mut app = start(clock::waker());
    let mut window = Window::open(&video, &app).map_err(failed)?;
    let mut speaker = Speaker::default();
    loop {
        if let Err(cause) = speaker.switch(&sdl, app.settings().sound) {
            app.report(msg!(ui::NO_SOUND, cause));
        }
        window.present(&mut app, &pump, clock.now()).map_err(failed)?;
        clock.wake_at(app.deadline());
        let first = pump.wait_event();
        for event in [first].into_iter().chain(pump.poll_iter()).take(MOST_EVENTS) {
            window.notice(&event);
            let mut inputs = events::translate(event, |x, y| window.to_canvas(x, y));
            while let Some(input) = inputs.pop_front() {
                app.handle(input, clock.now());
                for request in app.take_requests() {
                    match request {
                        HostRequest::Copy(text) => {
                            _ = video.clipboard().set_clipboard_text(&text.replace('\0', " "))
                        }
                        HostRequest::Paste => inputs.push_back(Input::Paste(system::clipboard_text(&video))),
                        HostRequest::Sound(sound) => speaker.play(sound),
                        HostRequest::Quit => {
                            // SDL wakes itself through a second X connection. If the window is
                            // destroyed before that message arrives, Xlib ends the program with
                            // BadWindow. So the window, and with it SDL, is left to the system.
                            std::mem::forget(window);
                            return Ok(());
                        }
                    }
                }
            }
        }
    }
}
