//! The SDL timer that drives all motion, and the way to wake the loop from other threads.

use crate::host::Millis;
use crate::native::Waker;
use sdl2::sys;
use std::ffi::c_void;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Whether SDL is running. It is locked while an event is pushed, so SDL cannot stop in between.
static IS_RUNNING: Mutex<bool> = Mutex::new(false);

fn set_running(is_running: bool) {
    IS_RUNNING.lock().into_iter().for_each(|mut flag| *flag = is_running);
}

/// Puts an empty event in the queue. It carries nothing, so nothing leaks if it is never read.
fn wake() {
    if let Some(_running) = IS_RUNNING.lock().ok().filter(|is_running| **is_running) {
        let (data1, data2) = (std::ptr::null_mut(), std::ptr::null_mut());
        let user = sys::SDL_UserEvent {
            type_: sys::SDL_EventType::SDL_USEREVENT as u32,
            timestamp: 0,
            windowID: 0,
            code: 0,
            data1,
            data2,
        };
        // SAFETY: SDL is running while the lock is held, may be given events from any thread, and
        // copies this one.
        unsafe { sys::SDL_PushEvent(&mut sys::SDL_Event { user }) };
    }
}

pub fn waker() -> Waker {
    Arc::new(wake)
}

/// Runs on SDL's timer thread. Returning 0 ends the timer.
extern "C" fn tick(_interval: u32, _: *mut c_void) -> u32 {
    wake();
    0
}

/// Each tick is set for its own deadline, so there is no drift, and no timer while nothing moves.
pub struct Clock {
    _timers: sdl2::TimerSubsystem,
    start: Instant,
    /// When the earliest timer that is set will fire.
    set_for: Option<Millis>,
}

impl Clock {
    pub fn start(sdl: &sdl2::Sdl) -> Result<Clock, String> {
        let clock = Clock { _timers: sdl.timer()?, start: Instant::now(), set_for: None };
        set_running(true);
        Ok(clock)
    }

    pub fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    pub fn wake_at(&mut self, deadline: Option<Millis>) {
        let now = self.now();
        // SDL counts other milliseconds than this clock, so a timer may have fired one early.
        let pending = self.set_for.filter(|&set_for| set_for > now + 1);
        if let Some(deadline) = deadline.filter(|&deadline| pending.is_none_or(|pending| deadline < pending))
        {
            self.set_for = Some(deadline);
            // SAFETY: the timer subsystem lives as long as `self`, and the callback uses no data.
            // The safe `Timer` is not used because dropping one can free its closure while it runs.
            unsafe {
                sys::SDL_AddTimer(
                    deadline.saturating_sub(now).max(1) as u32,
                    Some(tick),
                    std::ptr::null_mut(),
                )
            };
        }
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        set_running(false);
    }
}
