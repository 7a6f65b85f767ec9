//! A progress bar for long work, on a terminal only.

use crate::puzzles::SolveControl;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const BAR_DELAY: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);

pub fn with_bar<T>(work: impl FnOnce(&SolveControl) -> T) -> T {
    let control = &SolveControl::default();
    if !std::io::stderr().is_terminal() {
        return work(control);
    }
    let (running, ended) = mpsc::channel::<()>();
    let goes_on = move |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    std::thread::scope(|scope| {
        // Without a thread there is no bar, and no harm.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            if goes_on(BAR_DELAY) {
                let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}");
                let bar = ProgressBar::new(1000)
                    .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "));
                while goes_on(REFRESH) {
                    bar.set_position(control.permille().into());
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        let result = work(control);
        drop(running);
        result
    })
}
