//! Handing the homework in: how that went, or what is left for the pupil to do.

use super::FileRequest;
use crate::gfx::art::Icon;
use crate::gfx::palette::PAPER;
use crate::gfx::{Font, TILE, font, pt};
use crate::host::Platform;
use crate::msg;
use crate::store::stored::Stored;
use crate::store::work::{self, Work};
use crate::store::{Profile, files};
use crate::text::{Lang, Message, browser, homework as text, ui as ui_text};
use crate::ui::command::UiCommand;
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, Ui};
use std::path::Path;

const WIDTH: i32 = 490;
const ICON_WIDTH: i32 = 2 * TILE + 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Close,
    Tasks,
    SaveCopy,
    CopyText,
    CloseHomework,
}

/// No button has the focus at first, so that one Enter too many does not put it away unread.
pub struct HandInPage {
    icon: Icon,
    paragraphs: Vec<Message>,
}

fn shown(path: &Path) -> Message {
    Message::text(path.to_string_lossy().into_owned())
}

/// The file that was handed out may be among the downloads too, so this one is called otherwise.
/// Homework without a title is told from another week's by the start of its id.
fn download_name(work: &Work, lang: Lang) -> String {
    let done = msg!(text::DONE_OF, work.solved(), work.tasks.len()).render(lang);
    let title = match files::slug(&work.title) {
        title if title.is_empty() => work.homework.to_string()[..4].to_owned(),
        title => title,
    };
    format!("{}-{title}-{}", files::slug(&work.pupil), files::slug(&done))
}

impl HandInPage {
    /// Copies the work to the lab's folder, if there is one. In a browser, it downloads the work.
    pub fn attempt(cx: &mut PageContext) -> Option<HandInPage> {
        let copied = cx.profile.hand_in();
        let homework = cx.profile.homework()?;
        let work = homework.latest(cx.host.storage());
        let mut paragraphs = vec![Message::labelled(
            work.pupil.as_str(),
            msg!(text::DONE_OF, work.solved(), work.tasks.len()),
        )];
        if cx.host.platform() == Platform::Browser {
            let name = format!("{}.{}", download_name(&work, cx.frame.lang), work::EXTENSION);
            paragraphs.extend([
                browser::HOMEWORK_DOWNLOADED.into(),
                Message::text(name),
                Message::from(text::HAND_IN_AGAIN).then(browser::NO_DOWNLOAD),
            ]);
            save_copy(cx);
            return Some(HandInPage { icon: Icon::File, paragraphs });
        }
        let icon = match copied {
            Some(Ok(copy)) => {
                paragraphs.extend([text::HANDED_IN.into(), shown(&copy), text::HAND_IN_AGAIN.into()]);
                return Some(HandInPage { icon: Icon::Tick, paragraphs });
            }
            Some(Err(cause)) => {
                paragraphs.push(Message::from(text::NOT_HANDED_IN).then(cause));
                Icon::Warning
            }
            None => Icon::File,
        };
        match homework.is_saved() {
            true => paragraphs.extend([text::GIVE_THIS_FILE.into(), shown(homework.place())]),
            false => paragraphs.push(text::GIVE_A_COPY.into()),
        }
        Some(HandInPage { icon, paragraphs })
    }
}

fn save_copy(cx: &mut PageContext) {
    let Some(homework) = cx.profile.homework() else { return };
    let name = match cx.host.platform() {
        Platform::Desktop => homework.name(),
        Platform::Browser => download_name(&homework.latest(cx.host.storage()), cx.frame.lang),
    };
    FileRequest::save(&name, vec![work::EXTENSION], |path, cx| {
        let work = cx.profile.homework().map(|homework| homework.latest(cx.host.storage()));
        work.is_none_or(|work| cx.write(path, work.to_text().as_bytes()))
    })
    .ask(cx);
}

impl Page for HandInPage {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let words =
            self.paragraphs.iter().map(|message| message.render(ui.lang)).collect::<Vec<_>>().join("\n\n");
        let lines = font::wrap(&words, Font::Normal.columns(WIDTH - ICON_WIDTH)).count() as i32;
        let rows = if ui.platform == Platform::Browser { 2 } else { 1 };
        let mut inside =
            ui.dialog((WIDTH, lines * Font::Normal.height() + 12 + rows * ROW), text::HAND_IN, Action::Close);
        let tasks = Button::new(Action::Tasks, Icon::Levels, text::TASKS).tip(text::TASKS_TIP);
        let close = Button::new(Action::CloseHomework, Icon::Cross, text::CLOSE).tip(text::CLOSE_TIP);
        let mut foot = inside.cut_bottom(rows * ROW);
        if ui.platform == Platform::Browser {
            let again = Button::new(Action::SaveCopy, Icon::Disk, browser::DOWNLOAD_AGAIN);
            ui.buttons(
                foot.cut_top(ROW),
                [again, Button::new(Action::CopyText, Icon::Copy, browser::COPY_WORK)],
            );
            ui.buttons(foot, [tasks, close]);
        } else {
            let save = Button::new(Action::SaveCopy, Icon::Copy, text::SAVE_COPY).tip(text::SAVE_COPY_TIP);
            ui.buttons(foot, [tasks, save, close]);
        }
        ui.picture.sprite_centred(inside.cut_left(ICON_WIDTH).corner() + pt(TILE, TILE), self.icon, 2);
        ui.picture.paragraph(inside, &words, Font::Normal, PAPER);
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close | Action::Tasks => cx.close(),
            Action::SaveCopy => save_copy(cx),
            Action::CopyText => {
                let work = cx.profile.homework().map(|homework| homework.latest(cx.host.storage()));
                if work.is_some_and(|work| cx.outbox.copy(work.to_text())) {
                    cx.outbox.say(browser::WORK_COPIED);
                }
            }
            Action::CloseHomework => cx.outbox.run(UiCommand::CloseHomework),
        }
    }

    fn status(&self) -> Message {
        ui_text::CHOOSE.into()
    }
}
