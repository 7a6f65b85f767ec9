//! Handing the homework in: how that went, or what is left for the pupil to do.

use super::FileRequest;
use crate::gfx::art::Icon;
use crate::homework::{HomeworkSlot, work};
use crate::host::Platform;
use crate::msg;
use crate::store::stored::Stored;
use crate::text::{Message, browser, homework};
use crate::ui::command::UiCommand;
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::page::{Context, Page};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Tasks,
    SaveCopy,
    CopyText,
}

/// No button has the focus at first, so that one Enter too many does not put it away unread.
pub struct HandInPage {
    icon: Icon,
    paragraphs: Vec<Message>,
    /// In a browser, handing in is a download.
    is_download_due: bool,
}

fn shown(path: &Path) -> Message {
    Message::text(path.to_string_lossy().into_owned())
}

impl HandInPage {
    /// `copy` is how copying the work to the lab's folder went, if there is one.
    pub fn new(
        copy: Option<Result<PathBuf, Message>>,
        slot: &HomeworkSlot,
        frame: &FrameInfo,
    ) -> Option<HandInPage> {
        let homework = slot.get()?;
        let work = slot.latest()?;
        let is_download_due = frame.platform == Platform::Browser;
        let by_hand = match homework.is_saved() {
            true => vec![homework::GIVE_THIS_FILE.into(), shown(homework.place())],
            false => vec![homework::GIVE_A_COPY.into()],
        };
        let (icon, mut paragraphs) = match copy {
            _ if is_download_due => {
                let name = Message::text(format!("{}.{}", work.download_name(frame.lang), work::EXTENSION));
                let advice = Message::from(homework::HAND_IN_AGAIN).then(browser::NO_DOWNLOAD);
                (Icon::File, vec![browser::HOMEWORK_DOWNLOADED.into(), name, advice])
            }
            Some(Ok(copy)) => {
                (Icon::Tick, vec![homework::HANDED_IN.into(), shown(&copy), homework::HAND_IN_AGAIN.into()])
            }
            Some(Err(cause)) => {
                (Icon::Warning, [vec![Message::from(homework::NOT_HANDED_IN).then(cause)], by_hand].concat())
            }
            None => (Icon::File, by_hand),
        };
        paragraphs.insert(
            0,
            Message::labelled(work.pupil.as_str(), msg!(homework::DONE_OF, work.solved(), work.tasks.len())),
        );
        Some(HandInPage { icon, paragraphs, is_download_due })
    }
}

impl Page for HandInPage {
    type Action = Action;
    type Choice = ();
    type Reads = HomeworkSlot;

    fn view<'a>(&'a mut self, _: &HomeworkSlot, frame: &FrameInfo) -> View<'a, Action> {
        let copies = match frame.platform {
            Platform::Desktop => {
                vec![
                    Button::new(Action::SaveCopy, Icon::Copy, homework::SAVE_COPY)
                        .tip(homework::SAVE_COPY_TIP),
                ]
            }
            Platform::Browser => vec![
                Button::new(Action::SaveCopy, Icon::Disk, browser::DOWNLOAD_AGAIN),
                Button::new(Action::CopyText, Icon::Copy, browser::COPY_WORK),
            ],
        };
        let words = column_of(12, self.paragraphs.iter().cloned().map(paragraph));
        let ways_on = [
            Button::new(Action::Tasks, Icon::Levels, homework::TASKS).tip(homework::TASKS_TIP),
            Button::command(UiCommand::CloseHomework, Icon::Cross, homework::CLOSE).tip(homework::CLOSE_TIP),
        ];
        dialog(
            homework::HAND_IN,
            570,
            row![4 => column![icon(self.icon, 2)], words],
            copies.into_iter().chain(ways_on),
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let Some((homework, work)) = cx.reads.get().zip(cx.reads.latest()) else { return };
        match action {
            Action::Tasks => cx.close(),
            Action::SaveCopy => {
                let name = match cx.frame.platform {
                    Platform::Desktop => homework.name(),
                    Platform::Browser => work.download_name(cx.frame.lang),
                };
                cx.open(
                    FileRequest::save(&name, &[work::EXTENSION])
                        .writing(move |_| Ok(work.to_text().into_bytes())),
                );
            }
            Action::CopyText => {
                if cx.outbox.copy(work.to_text()) {
                    cx.outbox.say(browser::WORK_COPIED);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context<Self>) {
        if std::mem::take(&mut self.is_download_due) {
            self.act(Action::SaveCopy, cx);
        }
    }
}
