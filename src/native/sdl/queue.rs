//! Taking events from SDL's queue, and putting them in from other threads.

use sdl2::event::Event;
use sdl2::sys::{self, SDL_EventType};
use sdl2::{EventPump, TimerSubsystem};
use std::ffi::{CStr, c_int, c_void};
use std::path::PathBuf;
use std::sync::Mutex;

const DROPPED_FILE: u32 = SDL_EventType::SDL_DROPFILE as u32;
const SYSTEM_MESSAGE: u32 = SDL_EventType::SDL_SYSWMEVENT as u32;
const WAKE: u32 = SDL_EventType::SDL_USEREVENT as u32;
/// After this many milliseconds, a wake-up that has not been taken is sent again.
const RESEND_AFTER: u32 = 20;

/// Whether SDL is running. It is locked while an event is pushed, so SDL cannot stop in between.
static IS_RUNNING: Mutex<bool> = Mutex::new(false);

fn set_running(is_running: bool) {
    IS_RUNNING.lock().into_iter().for_each(|mut flag| *flag = is_running);
}

fn while_running<T>(action: impl FnOnce() -> T) -> Option<T> {
    let _running = IS_RUNNING.lock().ok().filter(|is_running| **is_running)?;
    Some(action())
}

/// The event carries nothing, so nothing leaks if it is never read.
///
/// # Safety
/// SDL must be running.
unsafe fn push(kind: u32) {
    // SAFETY: an event is plain data. SDL may be given one from any thread, and copies it.
    unsafe {
        let mut event: sys::SDL_Event = std::mem::zeroed();
        event.type_ = kind;
        sys::SDL_PushEvent(&mut event);
    }
}

/// Wakes the loop, from any thread.
///
/// `SDL_WaitEvent` looks at the queue first and only then asks to be woken, so it sleeps through an
/// event that is pushed in between. Hence a timer looks whether this one was taken.
pub fn wake() {
    // SAFETY: SDL and its timers are running, and the callback uses no data.
    while_running(|| unsafe {
        push(WAKE);
        sys::SDL_AddTimer(RESEND_AFTER, Some(resend), std::ptr::null_mut());
    });
}

/// Runs on SDL's timer thread. Returning 0 ends the timer.
extern "C" fn resend(interval: u32, _: *mut c_void) -> u32 {
    // SAFETY: SDL is running, and locks its queue for each call.
    let is_sent_again = while_running(|| unsafe {
        let is_waiting = sys::SDL_HasEvent(WAKE) == sys::SDL_bool::SDL_TRUE;
        if is_waiting {
            // A loop that is only busy must not find its queue filled.
            sys::SDL_FlushEvent(WAKE);
            push(WAKE);
        }
        is_waiting
    });
    if is_sent_again == Some(true) { interval } else { 0 }
}

/// Does what the window's close button does, from any thread.
#[cfg(unix)]
pub fn ask_to_quit() {
    // SAFETY: SDL is running.
    while_running(|| unsafe { push(SDL_EventType::SDL_QUIT as u32) });
    wake();
}

pub enum Received {
    Event(Event),
    /// The safe binding would garble a path that is not UTF-8.
    DroppedFile(PathBuf),
    /// An X11 property has changed, which is all that is heard of a new resolution.
    DesktopChange,
}

/// The start of an `SDL_SysWMmsg`, which the bindings lay out for one system only.
#[repr(C)]
struct SystemMessage {
    version: [u8; 3],
    system: c_int,
    kind: c_int,
}

impl SystemMessage {
    fn is_property_change(&self) -> bool {
        const X11: c_int = 2;
        const PROPERTY_NOTIFY: c_int = 28;
        (self.system, self.kind) == (X11, PROPERTY_NOTIFY)
    }
}

/// Other threads can reach the queue for as long as this lives.
pub struct Queue {
    pump: EventPump,
    _timers: TimerSubsystem,
}

impl Queue {
    pub fn open(sdl: &sdl2::Sdl, pump: EventPump) -> Result<Queue, String> {
        let queue = Queue { pump, _timers: sdl.timer()? };
        // SAFETY: events are running.
        unsafe { sys::SDL_EventState(SYSTEM_MESSAGE, cfg!(unix).into()) };
        set_running(true);
        Ok(queue)
    }

    pub fn pump(&self) -> &EventPump {
        &self.pump
    }

    /// Sleeps until there is an event.
    pub fn wait(&mut self) -> Result<Received, String> {
        self.take(sys::SDL_WaitEvent).ok_or_else(sdl2::get_error)
    }

    pub fn poll(&mut self) -> Option<Received> {
        self.take(sys::SDL_PollEvent)
    }

    fn take(&mut self, next: unsafe extern "C" fn(*mut sys::SDL_Event) -> i32) -> Option<Received> {
        // SAFETY: only the thread with the pump takes events, and an event is plain data. A dropped
        // file's name ends in NUL, is ours to free, and is copied before that. A system's message
        // lasts until the next event is taken.
        unsafe {
            let mut event: sys::SDL_Event = std::mem::zeroed();
            while next(&mut event) == 1 {
                match event.type_ {
                    DROPPED_FILE => {
                        let path = to_path(CStr::from_ptr(event.drop.file).to_bytes());
                        sys::SDL_free(event.drop.file.cast());
                        return Some(Received::DroppedFile(path));
                    }
                    SYSTEM_MESSAGE => {
                        let message = event.syswm.msg.cast::<SystemMessage>().as_ref();
                        if message.is_some_and(SystemMessage::is_property_change) {
                            return Some(Received::DesktopChange);
                        }
                    }
                    _ => return Some(Received::Event(Event::from_ll(event))),
                }
            }
            None
        }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        set_running(false);
    }
}

#[cfg(unix)]
fn to_path(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn to_path(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// One test, because only one thread of a process may start SDL.
    #[test]
    fn a_wake_up_is_resent_until_it_is_taken_and_a_dropped_path_keeps_its_bytes() {
        let sdl = sdl2::init().unwrap();
        let mut queue = Queue::open(&sdl, sdl.event_pump().unwrap()).unwrap();
        // SAFETY: SDL is running.
        unsafe { push(WAKE) };
        for _ in 0..3 {
            assert_eq!(resend(RESEND_AFTER, std::ptr::null_mut()), RESEND_AFTER);
        }
        assert!(matches!(queue.wait(), Ok(Received::Event(Event::User { .. }))));
        assert_eq!(resend(RESEND_AFTER, std::ptr::null_mut()), 0, "the timer must end");

        let name = c"/maze-\xf5.txt";
        // SAFETY: SDL is running, and the name is allocated as SDL does it.
        unsafe {
            let mut event: sys::SDL_Event = std::mem::zeroed();
            event.drop.type_ = DROPPED_FILE;
            event.drop.file = sys::SDL_strdup(name.as_ptr());
            sys::SDL_PushEvent(&mut event);
        }
        let Ok(Received::DroppedFile(path)) = queue.wait() else { panic!("no file came") };
        assert_eq!(path.as_os_str().as_encoded_bytes(), name.to_bytes());
    }
}
