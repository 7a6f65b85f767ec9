//! The main loop, the timer and the window: the only module that names SDL.

mod audio;
mod canvas;
mod clock;
mod displays;
mod events;
mod keyboard;
mod queue;
#[cfg(unix)]
mod signals;
mod system;
mod video;
mod window;

use crate::game::campaign;
use crate::msg;
use crate::native::Waker;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, cli, ui};
use crate::ui::{App, HostRequest, Input};
use audio::Speaker;
use clock::Clock;
use events::Translator;
use queue::{Queue, Received};
use sdl2::event::Event;
use std::collections::VecDeque;
use std::sync::Arc;
use window::Window;

/// A frame is shown after this many events at the latest, even if more are waiting.
const MOST_EVENTS: usize = 64;

/// The first screen needs every built-in level, and opening the window mostly waits for the X server.
/// Without a thread, they are read when they are needed.
fn read_chapters_ahead() {
    let read = || {
        for chapter in PuzzleKind::ALL.into_iter().flat_map(campaign::chapters) {
            _ = chapter.challenges().count();
        }
    };
    let _ = std::thread::Builder::new().spawn(read);
}

/// Opens the window on the app that `start` makes, and runs until it is closed.
pub fn run(start: impl FnOnce(Waker) -> App) -> Result<(), Message> {
    let failed = |cause: String| msg!(cli::WINDOW_FAILED, cause);
    system::prepare();
    let sdl = sdl2::init().map_err(failed)?;
    let pump = sdl.event_pump().map_err(failed)?;
    // Before any thread starts, the timers' included. Xlib reads half a megabyte of dead keys by
    // `getc`, which with a second thread takes a lock for each byte: a quarter of the start-up.
    let video = video::start(&sdl, &pump).map_err(|cause| msg!(cli::NO_DISPLAY, cause))?;
    read_chapters_ahead();
    let mut queue = Queue::open(&sdl, pump).map_err(failed)?;
    let mut clock = Clock::start(&sdl).map_err(failed)?;
    let mut window = Window::create(&video).map_err(failed)?;
    // The games are resumed before the window appears, so that its first frame is complete.
    let mut app = start(Arc::new(queue::wake));
    window.show(&app).map_err(failed)?;
    #[cfg(unix)]
    let _ = signals::watch();
    let mut speaker = Speaker::default();
    let mut translator = Translator::default();
    let mut dropped = Vec::new();
    loop {
        if let Err(cause) = speaker.switch(&sdl, app.settings().sound) {
            app.outbox().alert(msg!(ui::NO_SOUND, cause));
        }
        window.present(&mut app, queue.pump(), clock.now()).map_err(failed)?;
        clock.wake_at(app.deadline());
        let first = queue.wait().map_err(failed)?;
        for received in [first].into_iter().chain(std::iter::from_fn(|| queue.poll())).take(MOST_EVENTS) {
            let mut inputs = VecDeque::from(match received {
                Received::DroppedFile(path) => {
                    dropped.push(path);
                    continue;
                }
                Received::Event(Event::DropComplete { .. }) => {
                    vec![Input::Dropped(std::mem::take(&mut dropped))]
                }
                Received::DesktopChange => {
                    window.keep_fitted();
                    continue;
                }
                Received::Event(event) => {
                    window.notice(&event);
                    translator.translate(event, |x, y| window.to_canvas(x, y))
                }
            });
            while let Some(input) = inputs.pop_front() {
                app.handle(input, clock.now());
                for request in app.take_requests() {
                    match request {
                        HostRequest::Copy(text) => {
                            _ = video.clipboard().set_clipboard_text(&text.replace('\0', " "))
                        }
                        HostRequest::Paste => inputs.push_back(Input::Paste(system::clipboard_text(&video))),
                        HostRequest::Sound(sound) => speaker.play(sound),
                        HostRequest::Keyboard | HostRequest::Choose(_) | HostRequest::CopyLink(_) => {}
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
