//! A job's progress. It returns the job's reply, and closing it cancels the job.

use crate::gfx::art::Icon;
use crate::host::{Job, Jobs, Millis, RunningJob};
use crate::text::{Message, Phrase, teacher, ui};
use crate::ui::frame_info::{FrameInfo, PROGRESS_TIME};
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};

pub struct Waiting<T> {
    title: &'static Phrase,
    job: Option<RunningJob<Result<T, Message>>>,
}

impl<T: 'static> Waiting<T> {
    pub fn start(
        title: &'static Phrase,
        job: impl Job<Reply = Result<T, Message>>,
        jobs: Jobs,
    ) -> Waiting<T> {
        Waiting { title, job: Some(jobs.start(job)) }
    }
}

impl<T: 'static> Page for Waiting<T> {
    type Action = ();
    type Choice = T;
    type Reads = ();

    fn view<'a>(&'a mut self, _: (), _: &FrameInfo) -> View<'a, ()> {
        let progress = progress_bar(self.job.as_ref().map_or(1000, RunningJob::permille));
        dialog(self.title, 320, padded(0, 8, progress), [Button::new((), Icon::Stop, ui::STOP)])
    }

    fn act(&mut self, (): (), cx: &mut Context<Self>) {
        cx.close();
    }

    /// After a failure the player is told why, and is back at the page that asked.
    fn update(&mut self, cx: &mut Context<Self>) {
        match RunningJob::take_flat(&mut self.job) {
            Some(Ok(reply)) => cx.finish(reply),
            Some(Err(cause)) => {
                cx.outbox.refuse(cause);
                cx.close();
            }
            None => {}
        }
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        Some(frame.next_beat(PROGRESS_TIME))
    }

    fn status(&self) -> Message {
        teacher::WAITING_STATUS.into()
    }
}
