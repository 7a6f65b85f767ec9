//! The first SIGTERM or SIGINT closes the window as its button does. The next ends the program,
//! which may be asking a question that nobody sees, or waiting for a disk that never answers.

use super::queue;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

/// If it fails, the first signal ends the program.
pub fn watch() -> std::io::Result<()> {
    let mut signals = Signals::new::<_, i32>([])?;
    let handle = signals.handle();
    std::thread::Builder::new().name("signals".to_owned()).stack_size(128 << 10).spawn(move || {
        for (earlier, signal) in signals.forever().enumerate() {
            if earlier == 0 {
                queue::ask_to_quit();
            } else {
                let _ = low_level::emulate_default_handler(signal);
            }
        }
    })?;
    // SAFETY: no handler is given. A signal that the parent has us ignore stays ignored.
    let is_heeded = |&signal: &i32| unsafe { libc::signal(signal, libc::SIG_IGN) != libc::SIG_IGN };
    [SIGINT, SIGTERM].into_iter().filter(is_heeded).try_for_each(|signal| handle.add_signal(signal))
}
