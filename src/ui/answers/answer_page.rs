//! A page that only plays given moves on a given level.

use super::playback::{Control, Playback, title_well};
use crate::gfx::art::Icon;
use crate::host::Millis;
use crate::judge::Replay;
use crate::store::settings::Settings;
use crate::text::{Message, own_program};
use crate::ui::Input;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Layer, Page};

pub struct AnswerPage {
    title: Message,
    playback: Playback,
}

impl AnswerPage {
    /// Plays the written moves, or says why their level cannot be read. `fault` is why the answer
    /// fails, where more is known than the moves tell.
    pub fn open<P: Page>(title: Message, written: &Replay, fault: Option<Message>, cx: &mut Context<P>) {
        match (Playback::of_written(written, cx.frame.now), fault) {
            (Ok(playback), Some(fault)) => {
                cx.open(AnswerPage { title, playback: playback.judged(fault, false) })
            }
            (Ok(playback), None) => cx.open(AnswerPage { title, playback }),
            (Err(cause), _) => cx.outbox.refuse(cause),
        }
    }
}

impl Page for AnswerPage {
    type Action = Control;
    type Choice = ();
    type Reads = Settings;

    const LAYER: Layer = Layer::Sheet;
    const GIVES_HELP: bool = true;

    fn view<'a>(&'a mut self, _: &Settings, frame: &FrameInfo) -> View<'a, Control> {
        let controls = self.playback.controls(|control| control);
        let panel = column![
            title_well(self.title.clone()),
            controls,
            space(),
            Button::close(Icon::Left, own_program::BACK)
        ];
        let line = self.playback.line();
        stage(&frame.layout, self.playback.board(), line, panel)
    }

    fn act(&mut self, control: Control, cx: &mut Context<Self>) {
        self.playback.act(control, cx.frame.now, cx.outbox);
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        let Some(control) = Control::of(input) else { return false };
        self.act(control, cx);
        true
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        self.playback.update(cx.reads.speed, cx.frame.now, cx.outbox);
    }

    fn deadline(&self, frame: &FrameInfo) -> Option<Millis> {
        self.playback.deadline(frame)
    }

    fn status(&self) -> Message {
        own_program::PLAYBACK_KEYS.into()
    }
}
