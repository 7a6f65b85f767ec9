//! What a screen says to the player, and asks of the app and the window system.

use super::command::UiCommand;
use crate::course::StepKey;
use crate::game::LevelId;
use crate::game::records::{Player, Record};
use crate::homework::key::HomeworkKey;
use crate::homework::work::Work;
use crate::host::{Millis, Program};
use crate::msg;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::store::FileNews;
use crate::store::PlayerChange;
use crate::store::code::CodeChange;
use crate::store::settings::Settings;
use crate::store::teacher_file::{RecentHomework, TeacherFile};
use crate::text::{Lang, Message, ui};
use serde::Serialize;
use std::collections::VecDeque;
use std::path::PathBuf;

/// How long an alert stays, however fast the player goes on.
const ALERT_TIME: Millis = 4000;
/// The most bytes that are copied or pasted. Asked to hand over 16 MB, X11 ends the program.
pub const CLIPBOARD_LIMIT: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Refuse,
    Hint,
    Win,
}

impl Sound {
    /// Each note's hertz and milliseconds, for a square wave.
    pub fn notes(self) -> &'static [(u32, u32)] {
        match self {
            Sound::Move => &[(523, 35)],
            Sound::Refuse => &[(165, 60), (123, 90)],
            Sound::Hint => &[(784, 50), (1047, 70)],
            Sound::Win => &[(523, 90), (659, 90), (784, 90), (1047, 240)],
        }
    }
}

/// What a browser's own dialog is to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Selection {
    /// With the pictures that belong to it, if any.
    File,
    /// They are taken as one folder.
    Files,
    Folder,
}

/// What only the window system can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostRequest {
    Copy(String),
    /// Answer with an `Input::Paste`, which is empty if no text can be had.
    Paste,
    Sound(Sound),
    Quit,
    /// A text field has been chosen, so a device without keys should show some.
    Keyboard,
    /// Only in a browser. Answer with an `Input::Dropped`, unless nothing is chosen.
    Choose(Selection),
    /// Only in a browser. Copies the page's address with this level in it.
    CopyLink(String),
}

/// A way to end the player's turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leaving {
    Quit,
    SwitchTo(Player),
    SwitchWithGuestGames(Player),
    /// The player is renamed or removed, or another is joined to them.
    Change(PlayerChange),
}

/// Where a step's code is stored.
#[derive(Clone, Debug)]
pub enum CodePlace {
    Course(StepKey),
    /// The open homework's task with that index.
    Task(usize),
}

/// What only the app can do.
pub enum AppAction {
    Run(UiCommand),
    Open(Load),
    /// With what the file holds.
    OpenHomework(PathBuf, Work),
    /// That of the pupil at that place in the one file of a whole class.
    OpenClassHomework {
        file: PathBuf,
        class: HomeworkKey,
        pupil: usize,
    },
    /// Though it is not handed in.
    CloseHomeworkAnyway,
    /// `None` follows the system.
    SetLanguage(Option<Lang>),
    SetSettings(Settings),
    SetTeacherFile(TeacherFile),
    /// Puts it on the teacher's page, unless pupils would see it there.
    RememberHomework(RecentHomework),
    ForgetPack(PathBuf),
    /// The next file chooser is to start there.
    NoteFolder(PathBuf),
    NoteWritten(PathBuf),
    RegisterFileTypes,
    /// The question of who is playing has been left unanswered.
    BeginSitting,
    /// A guest who has played is first offered to keep the games.
    ChoosePlayer(Player),
    ChangePlayer(PlayerChange),
    /// If that would lose work, the player is asked first.
    Leave(Leaving),
    LeaveAnyway(Leaving),
    /// Asks whether to run the program there.
    OfferProgram(PathBuf),
    /// Runs it, and from now on does so unasked.
    TrustProgram(PuzzleKind, Program),
    /// The course's code may run from now on, though nothing confines it.
    TrustCode,
    ChangeCode(CodePlace, CodeChange),
    AddRecord(LevelId, Record),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub message: Message,
    pub is_warning: bool,
}

#[derive(Default)]
pub struct Outbox {
    /// The answer to the player's last action.
    notice: Option<Notice>,
    /// News about files, oldest first.
    alerts: VecDeque<Message>,
    /// When the first of them went up.
    alert_since: Option<Millis>,
    actions: VecDeque<AppAction>,
    requests: Vec<HostRequest>,
    wants_auto_repeat: bool,
}

impl Outbox {
    pub fn say(&mut self, message: impl Into<Message>) {
        self.notice = Some(Notice { message: message.into(), is_warning: false });
    }

    pub fn refuse(&mut self, message: impl Into<Message>) {
        self.notice = Some(Notice { message: message.into(), is_warning: true });
        self.sound(Sound::Refuse);
    }

    /// A warning that waits for its turn in the status bar, and stays there for a while.
    pub fn alert(&mut self, message: Message) {
        if !self.alerts.contains(&message) {
            self.alerts.push_back(message);
        }
    }

    pub fn tell(&mut self, news: FileNews) {
        self.alerts.retain(|alert| !news.withdrawn.contains(alert));
        news.alerts.into_iter().for_each(|alert| self.alert(alert));
        news.good.into_iter().for_each(|message| self.say(message));
    }

    pub fn sound(&mut self, sound: Sound) {
        self.request(HostRequest::Sound(sound));
    }

    /// Puts text on the clipboard, or says why not.
    pub fn copy(&mut self, text: String) -> bool {
        let fits = text.len() <= CLIPBOARD_LIMIT;
        if fits {
            self.request(HostRequest::Copy(text));
        } else {
            self.refuse(msg!(ui::TOO_LARGE_TO_COPY, CLIPBOARD_LIMIT >> 20));
        }
        fits
    }

    pub fn request(&mut self, request: HostRequest) {
        self.requests.push(request);
    }

    pub fn ask(&mut self, action: AppAction) {
        self.actions.push_back(action);
    }

    pub fn run(&mut self, command: impl Into<UiCommand>) {
        self.ask(AppAction::Run(command.into()));
    }

    pub fn open(&mut self, load: Load) {
        self.ask(AppAction::Open(load));
    }

    /// Said by a control that acts again while the button stays down.
    pub fn set_auto_repeat(&mut self, wanted: bool) {
        self.wants_auto_repeat = wanted;
    }

    pub fn take_auto_repeat(&mut self) -> bool {
        std::mem::take(&mut self.wants_auto_repeat)
    }

    pub fn take_action(&mut self) -> Option<AppAction> {
        self.actions.pop_front()
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.requests)
    }

    /// What the status bar shows in place of its usual line.
    pub fn shown(&self) -> Option<Notice> {
        let alert =
            || self.alerts.front().map(|message| Notice { message: message.clone(), is_warning: true });
        self.notice.clone().or_else(alert)
    }

    /// Notes when an alert went up. Time under a notice does not count.
    pub fn note_time(&mut self, now: Millis) {
        if self.alerts.is_empty() {
            self.alert_since = None;
        } else if self.notice.is_none() {
            self.alert_since.get_or_insert(now);
        }
    }

    /// The player has moved on, so what was said can go.
    pub fn clear_notices(&mut self, now: Millis) {
        self.notice = None;
        if self.alert_since.take_if(|since| now >= *since + ALERT_TIME).is_some() {
            self.alerts.pop_front();
        }
    }
}
