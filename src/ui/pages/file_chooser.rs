//! Choosing a file to open or to write, or a folder.

use super::Confirm;
use super::browser_chooser::BrowserChooser;
use super::file_request::{FileRequest, Purpose};
use crate::gfx::art::Icon;
use crate::gfx::palette::*;
use crate::gfx::{Font, Rect, TILE};
use crate::host::{Platform, Storage};
use crate::judge::programs::{is_named_as_program, looks_like_program};
use crate::msg;
use crate::puzzles::Direction;
use crate::store::{Profile, files};
use crate::text::{Message, ui as text};
use crate::ui::page::{Page, PageContext};
use crate::ui::widgets::{Button, ROW, TextField, Ui, draw_well};
use crate::ui::{Input, Key};
use std::path::{Component, Path, PathBuf};

const MOST_LINES: usize = 12;
const LINE_HEIGHT: i32 = 20;
const PATH_LIMIT: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Close,
    Parent,
    Home,
    Drives,
    Scroll { down: bool },
    Accept,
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
    top: usize,
    selected: Option<usize>,
    name: TextField,
    list: Rect,
    /// How many entries the list had room for when it was last drawn.
    lines: usize,
}

impl FileRequest {
    pub fn ask(self, cx: &mut PageContext) {
        match cx.host.platform() {
            Platform::Desktop => cx.push(FileChooser::new(self, cx)),
            Platform::Browser => BrowserChooser::ask(self, cx),
        }
    }
}

impl FileChooser {
    fn new(mut request: FileRequest, cx: &PageContext) -> FileChooser {
        let (folder, mut name) = (cx.profile.chooser_folder.clone(), TextField::new(PATH_LIMIT));
        name.set(&request.name);
        name.select_all();
        let places = request.first_folder.take().into_iter().chain([folder.clone()]);
        let mut chooser = FileChooser {
            request,
            folder,
            shows_drives: false,
            entries: Vec::new(),
            top: 0,
            selected: None,
            name,
            list: Rect::default(),
            lines: MOST_LINES,
        };
        // A folder that cannot be read still leaves the way up, and the field for a path.
        for place in places {
            if chooser.list_folder(cx.host.storage(), place).is_ok() {
                break;
            }
        }
        chooser
    }

    fn is_listed(&self, path: &Path) -> bool {
        self.request.extensions.is_empty()
            || self.request.extensions.iter().any(|extension| files::has_extension(path, extension))
    }

    fn list_folder(&mut self, storage: &dyn Storage, folder: PathBuf) -> Result<(), Message> {
        let entries = files::list(storage, &folder)?
            .into_iter()
            .map(|path| Entry { is_folder: storage.is_folder(&path), path });
        let is_program = |path: &Path| {
            self.request.lists_programs && is_named_as_program(path) && looks_like_program(storage, path)
        };
        let mut entries: Vec<Entry> = entries.collect();
        entries.retain(|entry| entry.is_folder || self.is_listed(&entry.path) || is_program(&entry.path));
        self.entries = entries;
        self.entries.sort_by_key(|entry| !entry.is_folder);
        (self.folder, self.shows_drives, self.top, self.selected) = (folder, false, 0, None);
        Ok(())
    }

    fn list_drives(&mut self, storage: &dyn Storage) {
        self.entries = storage.drives().into_iter().map(|path| Entry { path, is_folder: true }).collect();
        (self.shows_drives, self.top, self.selected) = (true, 0, None);
    }

    /// Where a typed path leads.
    fn resolve(&self, typed: &Path, cx: &PageContext) -> PathBuf {
        let in_home = typed.strip_prefix("~").ok().zip(cx.host.folders().home.as_ref());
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
    fn enter(&mut self, folder: &Path, cx: &mut PageContext) {
        if folder == Path::new("..") && self.folder.parent().is_none() {
            return self.list_drives(cx.host.storage());
        }
        match self.list_folder(cx.host.storage(), self.resolve(folder, cx)) {
            Ok(()) => cx.profile.chooser_folder = self.folder.clone(),
            Err(cause) => cx.outbox.refuse(cause),
        }
    }

    fn pick(&mut self, index: usize, cx: &mut PageContext) {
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

    fn accept(&mut self, cx: &mut PageContext) {
        let typed = self.name.text();
        let typed = Path::new(typed.trim().trim_matches('"'));
        let mut path = self.resolve(typed, cx);
        if cx.host.storage().is_folder(&path) && self.request.purpose != Purpose::OpenFolder {
            self.name.set("");
            return self.enter(typed, cx);
        }
        if self.request.purpose == Purpose::Save && !self.is_listed(&path) {
            path.as_mut_os_string().push(format!(".{}", self.request.extensions[0]));
        }
        self.finish(path, cx);
    }

    fn finish(&self, path: PathBuf, cx: &mut PageContext) {
        let (on_chosen, name, replaces) = (
            self.request.on_chosen.clone(),
            files::name_of(&path),
            self.request.purpose == Purpose::Save && cx.host.storage().may_exist(&path),
        );
        let finish = move |cx: &mut PageContext| on_chosen.call_and_close(&path, cx);
        if replaces { cx.push(Confirm::new(msg!(text::OVERWRITE, name), finish)) } else { finish(cx) }
    }

    fn scroll(&mut self, by: isize) {
        self.top = self.top.saturating_add_signed(by).min(self.entries.len().saturating_sub(self.lines));
    }

    fn select(&mut self, by: isize) {
        let next = self.selected.map_or(self.top, |selected| selected.saturating_add_signed(by));
        self.selected = self.entries.len().checked_sub(1).map(|last| next.min(last));
        let selected = self.selected.unwrap_or(0);
        self.top = self.top.clamp(selected.saturating_sub(self.lines - 1), selected);
    }

    fn line(&self, index: usize) -> Rect {
        self.list.cell(1, self.lines, index - self.top)
    }

    fn shown(&self) -> std::ops::Range<usize> {
        self.top..self.entries.len().min(self.top + self.lines)
    }
}

impl Page for FileChooser {
    type Action = Action;

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Profile) {
        let (verb, icon) = match self.request.purpose {
            Purpose::Open => (text::OPEN, Icon::File),
            Purpose::OpenFolder => (text::THIS_FOLDER, Icon::Folder),
            Purpose::Save => (text::SAVE, Icon::Disk),
        };
        let list_height = MOST_LINES as i32 * LINE_HEIGHT + 4;
        let mut inside = ui.dialog((540, list_height + 2 * ROW + 8), self.request.title(), Action::Close);
        let (mut head, mut foot) = (inside.cut_top(ROW), inside.cut_bottom(ROW));
        let ways = [
            Button::icon(Action::Parent, Icon::Up, text::PARENT_FOLDER),
            Button::icon(Action::Home, Icon::Player, text::HOME_FOLDER),
            Button::icon(Action::Drives, Icon::Disk, text::DRIVES).on(self.shows_drives),
        ];
        ui.buttons(head.cut_left(108), ways);
        let place: Vec<char> = self.folder.to_string_lossy().chars().collect();
        let end: String =
            place[place.len().saturating_sub(Font::Normal.columns(head.w - 12))..].iter().collect();
        let heading = if self.shows_drives { text::DRIVES.get(ui.lang) } else { &end };
        ui.picture.label(head.pad(6, 0), heading, Font::Normal, YELLOW);
        inside = inside.pad(0, 4);
        self.lines = ((inside.h - 4) / LINE_HEIGHT).max(1) as usize;
        let mut bar = inside.cut_right(ROW + 4);
        let scroll = |down, icon, tip, is_enabled| {
            Button::icon(Action::Scroll { down }, icon, tip).repeating().enabled(is_enabled)
        };
        ui.button(bar.cut_top(ROW), scroll(false, Icon::Up, text::PREVIOUS_PAGE, self.top > 0));
        ui.button(
            bar.cut_bottom(ROW),
            scroll(true, Icon::Down, text::NEXT_PAGE, self.shown().end < self.entries.len()),
        );
        draw_well(ui.picture, inside, NIGHT);
        self.list = inside.inset(2);
        for index in self.shown() {
            let (Entry { path, is_folder }, mut line) = (&self.entries[index], self.line(index));
            if self.selected == Some(index) || ui.pointer.is_some_and(|at| line.contains(at)) {
                ui.picture.fill(line, BLUE);
                ui.picture.outline(line, 1, SKY);
            }
            ui.picture.sprite_centred(
                line.cut_left(TILE + 8).centre(),
                if *is_folder { Icon::Folder } else { Icon::File },
                1,
            );
            let name =
                if self.shows_drives { path.to_string_lossy().into_owned() } else { files::name_of(path) };
            ui.picture.label(line, &name, Font::Normal, PAPER);
        }
        ui.button(foot.cut_right(150), Button::new(Action::Accept, icon, verb));
        self.name.draw(ui.picture, foot, text::FILE_NAME.get(ui.lang), self.selected.is_none());
    }

    fn act(&mut self, action: Action, cx: &mut PageContext) {
        match action {
            Action::Close => cx.close(),
            Action::Parent => self.enter(Path::new(".."), cx),
            Action::Home => self.enter(Path::new("~"), cx),
            Action::Drives => self.list_drives(cx.host.storage()),
            Action::Scroll { down } => self.scroll(if down { 4 } else { -4 }),
            Action::Accept => match self.selected.filter(|_| self.request.purpose == Purpose::Open) {
                Some(index) => self.pick(index, cx),
                None => self.accept(cx),
            },
        }
    }

    fn input(&mut self, input: &Input, cx: &mut PageContext) -> bool {
        if let Input::Click(at) = input
            && let Some(index) = self.shown().find(|&index| self.line(index).contains(*at))
        {
            self.pick(index, cx);
            return true;
        }
        match (input, input.key(), self.selected) {
            (Input::Wheel(by), ..) => self.scroll(3 * by.y as isize),

            (_, Some(Key::Arrow(Direction::Up)), _) => self.select(-1),
            (_, Some(Key::Arrow(Direction::Down)), _) => self.select(1),
            (_, Some(Key::PageUp), _) => self.select(-(self.lines as isize)),
            (_, Some(Key::PageDown), _) => self.select(self.lines as isize),
            (_, Some(Key::Enter), Some(index)) => self.pick(index, cx),
            (_, Some(Key::Enter), None) => self.accept(cx),
            _ if self.name.input(input, cx.outbox) => self.selected = None,
            _ => return false,
        }
        true
    }

    fn take_dropped(&mut self, path: &Path, cx: &mut PageContext) -> bool {
        self.request.subject.map(|_| self.finish(path.to_owned(), cx)).is_some()
    }

    fn status(&self) -> Message {
        text::CHOOSER_STATUS.into()
    }
}
