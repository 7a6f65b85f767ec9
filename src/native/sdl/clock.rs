//! The SDL timer that drives all motion.

use super::queue;
use crate::host::Millis;
use sdl2::sys;
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// SDL counts other milliseconds than this clock, so the time cannot tell whether a timer has fired.
static HAS_FIRED: AtomicBool = AtomicBool::new(false);

/// Runs on SDL's timer thread. Returning 0 ends the timer.
extern "C" fn tick(_interval: u32, _: *mut c_void) -> u32 {
    HAS_FIRED.store(true, Ordering::SeqCst);
    queue::wake();
    0
}

/// Each tick is set for its own deadline, so there is no drift, and no timer while nothing moves.
pub struct Clock {
    _timers: sdl2::TimerSubsystem,
    start: Instant,
    /// The timer that was set last, and its deadline.
    timer: Option<(sys::SDL_TimerID, Millis)>,
}

impl Clock {
    pub fn start(sdl: &sdl2::Sdl) -> Result<Clock, String> {
        Ok(Clock { _timers: sdl.timer()?, start: Instant::now(), timer: None })
    }

    pub fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    pub fn wake_at(&mut self, deadline: Option<Millis>) {
        let has_fired = HAS_FIRED.swap(false, Ordering::SeqCst);
        if !has_fired && self.timer.zip(deadline).is_some_and(|((_, set_for), wanted)| set_for <= wanted) {
            return;
        }
        // SAFETY: the timer subsystem lives as long as `self`, the callback uses no data, and a
        // timer that has ended may be removed. The safe `Timer` is not used because dropping one
        // can free its closure while it runs.
        unsafe {
            if let Some((id, _)) = self.timer {
                sys::SDL_RemoveTimer(id);
            }
            self.timer = deadline.map(|deadline| {
                let delay = deadline.saturating_sub(self.now()).max(1) as u32;
                (sys::SDL_AddTimer(delay, Some(tick), std::ptr::null_mut()), deadline)
            });
        }
    }
}
