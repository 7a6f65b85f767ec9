//! Choosing a file to open or to write, or a folder.

use super::Question;
use super::browser_chooser::BrowserChooser;
use super::file_request::{FileRequest, PathUse, Purpose};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, pt};
use crate::host::{Platform, Storage};
use crate::judge::programs::{is_named_as_program, looks_like_program};
use crate::msg;
use crate::profile::Profile;
use crate::puzzles::Direction;
use crate::store::files;
use crate::text::{Message, fit, ui};
use crate::ui::frame_info::FrameInfo;
use crate::ui::kit::*;
use crate::ui::outbox::AppAction;
use crate::ui::page::{AnyPage, Context, IntoPage, Page};
use crate::ui::reading::Disk;
use crate::ui::{Input, Key};
use std::path::{Component, Path, PathBuf};

const PAGE_LINES: isize = 10;
const PATH_LIMIT: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Parent,
    Home,
    Drives,
    Pick(usize),
    Accept,
    /// Enter, which takes the selected line before the field.
    Confirm,
}

struct Entry {
    path: PathBuf,
    is_folder: bool,
}

struct FileChooser {
    request: FileRequest,
    folder: PathBuf,
    /// Whether the entries are the drives, and not what the folder holds.
    shows_drives: bool,
    entries: Vec<Entry>,
    /// How many lists it has shown, so that each begins at its top.
    listings: usize,
    selected: Option<usize>,
    name: TextField,
}

impl IntoPage for FileRequest {
    type Choice = PathBuf;

    fn into_page(self, profile: &Profile) -> Box<dyn AnyPage> {
        match profile.host.platform() {
            Platform::Desktop => {
                FileChooser::new(self, &profile.chooser_folder, profile.host.storage()).into_page(profile)
            }
            Platform::Browser => BrowserChooser::new(self).into_page(profile),
        }
    }
}

impl FileChooser {
    fn new(mut request: FileRequest, last_folder: &Path, storage: &dyn Storage) -> FileChooser {
        let mut name = TextField::new(PATH_LIMIT);
        name.set(&request.name);
        name.select_all();
        let folder = last_folder.to_owned();
        let places = request.first_folder.take().into_iter().chain([folder.clone()]);
        let mut chooser = FileChooser {
            request,
            folder,
            shows_drives: false,
            entries: Vec::new(),
            listings: 0,
            selected: None,
            name,
        };
        // A folder that cannot be read still leaves the way up, and the field for a path.
        for place in places {
            if chooser.list_folder(storage, place).is_ok() {
                break;
            }
        }
        chooser
    }

    fn is_listed(&self, path: &Path) -> bool {
        self.request.extensions.is_empty()
            || self.request.extensions.iter().any(|extension| files::has_extension(path, extension))
    }

    fn show(&mut self, entries: Vec<Entry>, are_drives: bool) {
        self.entries = entries;
        self.shows_drives = are_drives;
        self.listings += 1;
        self.selected = None;
    }

    fn list_folder(&mut self, storage: &dyn Storage, folder: PathBuf) -> Result<(), Message> {
        let is_program = |path: &Path| {
            self.request.lists_programs && is_named_as_program(path) && looks_like_program(storage, path)
        };
        let entries = files::list(storage, &folder)?
            .into_iter()
            .map(|path| Entry { is_folder: storage.is_folder(&path), path });
        let mut entries: Vec<Entry> = entries
            .filter(|entry| entry.is_folder || self.is_listed(&entry.path) || is_program(&entry.path))
            .collect();
        entries.sort_by_key(|entry| !entry.is_folder);
        self.show(entries, false);
        self.folder = folder;
        Ok(())
    }

    fn list_drives(&mut self, storage: &dyn Storage) {
        self.show(storage.drives().into_iter().map(|path| Entry { path, is_folder: true }).collect(), true);
    }

    /// Where a typed path leads.
    fn resolve(&self, typed: &Path, disk: Disk) -> PathBuf {
        let in_home = typed.strip_prefix("~").ok().zip(disk.folders.home.as_ref());
        let mut path = PathBuf::new();
        for component in
            in_home.map_or_else(|| self.folder.join(typed), |(rest, home)| home.join(rest)).components()
        {
            match component {
                Component::ParentDir => drop(path.pop()),
                _ => path.push(component),
            }
        }
        path
    }

    /// Above the top of a drive come the drives.
    fn enter(&mut self, folder: &Path, cx: &mut Context<Self>) {
        if folder == Path::new("..") && self.folder.parent().is_none() {
            return self.list_drives(cx.reads.storage);
        }
        match self.list_folder(cx.reads.storage, self.resolve(folder, cx.reads)) {
            Ok(()) => cx.outbox.ask(AppAction::NoteFolder(self.folder.clone())),
            Err(cause) => cx.outbox.refuse(cause),
        }
    }

    fn pick(&mut self, index: usize, cx: &mut Context<Self>) {
        let Entry { path, is_folder } = &self.entries[index];
        match (is_folder, self.request.purpose) {
            (true, _) => self.enter(&path.clone(), cx),
            (false, Purpose::Save) => {
                self.name.set(&files::name_of(path));
                self.selected = None;
            }
            (false, _) => self.finish(path.clone(), cx),
        }
    }

    fn accept(&mut self, cx: &mut Context<Self>) {
        let typed = self.name.text();
        let typed = Path::new(typed.trim().trim_matches('"'));
        let mut path = self.resolve(typed, cx.reads);
        if cx.reads.storage.is_folder(&path) && self.request.purpose != Purpose::OpenFolder {
            self.name.set("");
            return self.enter(typed, cx);
        }
        if self.request.purpose == Purpose::Save && !self.is_listed(&path) {
            path.as_mut_os_string().push(format!(".{}", self.request.extensions[0]));
        }
        self.finish(path, cx);
    }

    fn finish(&self, path: PathBuf, cx: &mut Context<Self>) {
        if self.request.purpose == Purpose::Save && cx.reads.storage.may_exist(&path) {
            let question = Question::confirm(msg!(ui::OVERWRITE, files::name_of(&path)), path);
            cx.ask(question, |chooser, path, cx| _ = chooser.request.answer(path, cx));
        } else {
            self.request.answer(path, cx);
        }
    }

    fn select(&mut self, by: isize) {
        let next = self.selected.map_or(0, |selected| selected.saturating_add_signed(by));
        self.selected = self.entries.len().checked_sub(1).map(|last| next.min(last));
    }
}

impl Page for FileChooser {
    type Action = Action;
    type Choice = PathBuf;
    type Reads = Disk<'static>;

    fn view<'a>(&'a mut self, _: Disk, frame: &FrameInfo) -> View<'a, Action> {
        let FileChooser { ref entries, selected, shows_drives, .. } = *self;
        let place = match shows_drives {
            true => ui::DRIVES.get(frame.lang).to_owned(),
            false => self.folder.to_string_lossy().into_owned(),
        };
        let head = row![
            Button::icon(Action::Parent, Icon::Up, ui::PARENT_FOLDER),
            Button::icon(Action::Home, Icon::Player, ui::HOME_FOLDER),
            Button::icon(Action::Drives, Icon::Disk, ui::DRIVES).on(shows_drives),
            padded(
                6,
                0,
                with_area(move |area| {
                    label(
                        Message::text(fit::ending(&place, Font::Normal.columns(area.w))),
                        Font::Normal,
                        YELLOW,
                    )
                })
            )
            .height(0),
        ];
        let lines = list(entries.len(), selected, move |index| {
            let Entry { path, is_folder } = &entries[index];
            let name = Message::text(if shows_drives {
                path.to_string_lossy().into_owned()
            } else {
                files::name_of(path)
            });
            let badge = icon(if *is_folder { Icon::Folder } else { Icon::File }, 1);
            let contents = row![badge, label(name.clone(), Font::Normal, PAPER).width(0).wide()];
            list_item(Button::text(Action::Pick(index), name), selected == Some(index), contents)
        });
        let accept = match self.request.purpose {
            Purpose::Open => Button::new(Action::Accept, Icon::File, ui::OPEN),
            Purpose::OpenFolder => Button::new(Action::Accept, Icon::Folder, ui::THIS_FOLDER),
            Purpose::Save => Button::new(Action::Accept, Icon::Disk, ui::SAVE),
        };
        let lines = well(NIGHT, pt(2, 2), scroll_of(self.listings, lines)).height(290).tall();
        let foot = row![self.name.view_if(selected.is_none(), ui::FILE_NAME), accept.view().width(150)];
        dialog(self.request.title, 540, column![4 => head, lines, foot], [])
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, self.selected) {
            (Action::Parent, _) => self.enter(Path::new(".."), cx),
            (Action::Home, _) => self.enter(Path::new("~"), cx),
            (Action::Drives, _) => self.list_drives(cx.reads.storage),
            (Action::Pick(index), _) | (Action::Confirm, Some(index)) => self.pick(index, cx),
            (Action::Accept, Some(index)) if self.request.purpose == Purpose::Open => self.pick(index, cx),
            (Action::Accept | Action::Confirm, _) => self.accept(cx),
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context<Self>) -> bool {
        match input.key() {
            Some(Key::Arrow(Direction::Up)) => self.select(-1),
            Some(Key::Arrow(Direction::Down)) => self.select(1),
            Some(Key::PageUp) => self.select(-PAGE_LINES),
            Some(Key::PageDown) => self.select(PAGE_LINES),
            _ if self.name.input(input, cx.outbox) => self.selected = None,
            _ => return false,
        }
        true
    }

    fn default_action(&self) -> Option<Action> {
        Some(Action::Confirm)
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut Context<Self>) -> bool {
        let is_asked_for =
            self.request.purpose != Purpose::Save && matches!(self.request.path_use, PathUse::Nothing);
        if is_asked_for {
            cx.finish(path.to_owned());
        }
        is_asked_for
    }

    fn status(&self) -> Message {
        ui::CHOOSER_STATUS.into()
    }
}
