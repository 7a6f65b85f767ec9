//! Every page, in every language, from a phone to a projector.

use crate::common::driver::Driver;
use crate::common::memory_disk::{Call, MemoryDisk};
use crate::common::memory_host::MemoryHost;
use crate::course::{F9, model, open_ladder, open_step, put_code};
use crate::homework::{F8, FILE, TASKS, disk_with_homework, drop_file};
use crate::inspection::Inspection;
use crate::lab::lab_disk;
use crate::teacher::{CLASS, F10, solve_as, with_homework};
use crate::teacher_tools::disk_with_programs;
use crate::{MAZE, launch};
use quadrille::game::campaign;
use quadrille::gfx::export::Format;
use quadrille::host::Platform;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::built_in;
use quadrille::text::{
    self as phrases, Lang, Languages, Phrase, browser, editor, homework, lab, own_program, teacher, ui,
};
use quadrille::ui::{Input, Key, MIN_HEIGHT, MIN_WIDTH, Options, TOUCH_TARGET};
use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;

const GARDEN: &str = "rules: program\nx..o\n..oo\n.oo.\n+o.x\n";
/// Longer than a double click, and than a question ignores a slip.
const PAUSE: u64 = 1000;

struct Walk {
    size: (i32, i32),
    platform: Platform,
    lang: Lang,
    inspection: Inspection,
    screenshots: usize,
}

impl Walk {
    fn start(&self, disk: &MemoryDisk) -> Driver {
        let mut host = MemoryHost::new(disk);
        host.platform = self.platform;
        disk.put("data/downloaded/.made", "");
        let mut game = launch(&Rc::new(host), Options { lang: Some(self.lang), ..Options::default() });
        let (width, height) = self.size;
        game.send(Input::Resize { width, height, fingertip: self.inspection.fingertip });
        game
    }

    /// The page must be the one with that phrase, so that a walk which has lost its way fails.
    #[track_caller]
    fn look<'a>(&mut self, game: &'a mut Driver, sign: &Phrase) -> &'a mut Driver {
        let place = format!("{} in {:?}", sign.key, self.lang);
        self.inspection.look_over(game.wait(PAUSE), &place);
        if sign.key == ui::RESTART.key {
            self.inspection.require_in_view(game, ui::LEVELS.get(self.lang), &place);
        }
        self.take_screenshot(game, sign);
        game.find_phrase(sign);
        game
    }

    /// For a person to look at, if a folder is named for that.
    fn take_screenshot(&mut self, game: &mut Driver, sign: &Phrase) {
        let Some(folder) = std::env::var_os("QUADRILLE_SCREENSHOTS") else { return };
        let (width, height) = self.size;
        self.screenshots += 1;
        let name = format!("{width}x{height}-{:04}-{}-{}.png", self.screenshots, self.lang.code(), sign.key);
        let png = Format::Png.encode(game.app.picture(), "").unwrap();
        std::fs::write(Path::new(&folder).join(name.replace("::", "-")), png).unwrap();
    }

    /// It leaves the focus anywhere.
    #[track_caller]
    fn look_with_tips(&mut self, game: &mut Driver, sign: &Phrase) {
        self.look(game, sign);
        self.inspection.read_tips(game, sign.key);
    }

    fn puzzles(&mut self) {
        let mut game = self.start(&MemoryDisk::default());
        self.look_with_tips(&mut game, phrases::campaign::PLAY);
        for kind in PuzzleKind::ALL {
            let tab = Key::Function(kind as u8 + 1);
            self.look_with_tips(game.key(tab), ui::RESTART);
            for level in built_in::chapters(kind).flat_map(|chapter| chapter.levels) {
                self.look(game.open(kind, level.text), ui::RESTART);
            }
            let mut levels = campaign::chapters(kind).iter().flat_map(|chapter| chapter.challenges());
            let first = levels.find(|level| !level.text.contains("rules: program")).unwrap().text;
            let pages = [
                (Key::Function(5), ui::HELP),
                (Key::Function(7), phrases::assignment::TITLE),
                (Key::Ctrl('l'), ui::NEXT_UNSOLVED),
                (Key::Ctrl('n'), ui::NEW_GAME),
                (Key::Ctrl('e'), editor::PLAY),
                (Key::Ctrl('t'), ui::BACK_TO_GAME),
            ];
            for (key, sign) in pages {
                self.look_with_tips(game.open(kind, first).key(key), sign);
            }
            self.look(game.open(kind, first).ctrl('t').write(" ").rest(), ui::BACK_TO_GAME);
            self.look_with_tips(game.open(kind, first).ctrl('h'), ui::HINT);
            self.look_with_tips(game.ctrl('g').rest(), ui::NEXT_LEVEL);
        }
        self.look_with_tips(game.open(Snail, GARDEN), ui::RESTART);
        self.look_with_tips(game.open(Snail, GARDEN).ctrl('e'), editor::PLAY);
        self.look(game.open(Snail, GARDEN).ctrl('e').push(editor::TITLE), editor::TITLE);
        self.look_with_tips(game.open(Snail, "rules: show").enter("LU2LDR3"), ui::RESTART);
        self.look(game.ctrl('d').arrows("RU"), ui::RESTART);
        self.look_with_tips(game.open(Gymnasts, "2").write("1201"), ui::UNDO);
        self.look(game.open(Gymnasts, "1").write("012012").rest(), ui::NEXT_LEVEL);
        self.look(game.open(Gymnasts, "coach: off\n2").ctrl('h'), ui::EXERCISE);
        for (board, first) in
            [("5x7", "b1"), ("4x8", "a2"), ("3x8", "c2"), ("4x4", "a1"), ("8x8", "b3 d4 c2 a1")]
        {
            self.look(game.open(Knight, &format!("given: {first}\n{board}")), ui::LOST);
        }
        for level in campaign::chapters(Gymnasts)[0].challenges() {
            game.open(Gymnasts, level.text).ctrl('g').rest();
        }
        self.look_with_tips(game.push(ui::NEXT_LEVEL).rest(), phrases::campaign::CHAPTER_FINISHED);
        self.look(game.key(Key::Function(6)), phrases::campaign::PLAY);
    }

    fn menus(&mut self) {
        let disk = MemoryDisk::default();
        disk.put("work/1.txt", MAZE);
        disk.put("work/notes.docx", "");
        let mut game = self.start(&disk);
        let choose = if self.platform == Platform::Desktop { ui::OPEN_FILE } else { browser::CHOOSE_FILE };
        let pages: [(&[_], _); 7] = [
            (&[], ui::SETTINGS),
            (&[ui::SETTINGS], ui::SETTINGS),
            (&[ui::PLAYERS], lab::RENAME),
            (&[ui::SAVE_AND_SHARE], ui::REPLAY),
            (&[ui::OPEN_OR_PASTE], ui::PASTE),
            (&[ui::PROGRAMMING], ui::ASSIGNMENT),
            (&[ui::OPEN_OR_PASTE, ui::OPEN_FILE], choose),
        ];
        for (path, sign) in pages {
            self.look_with_tips(game.open(Robot, MAZE).menu(path), sign);
        }
        self.look_with_tips(game.open(Robot, MAZE).wait(PAUSE).push(ui::COACH), ui::ASK_COACH);
        self.look(
            game.open(Gymnasts, "1").write("012012").rest().menu(&[ui::PLAYERS]).enter("Pupil A"),
            lab::KEEP,
        );
        self.look(game.push(lab::KEEP).wait(PAUSE).menu(&[ui::PLAYERS]), lab::RENAME).push(lab::REMOVE);
        self.look(game.press("Pupil A"), ui::YES);
        if self.platform == Platform::Desktop {
            self.look_with_tips(game.open(Robot, MAZE).ctrl('s'), ui::SAVE);
        }
        disk.put("work/2.qsave", game.app.save_of(Robot));
        self.look(drop_file(game.open(Robot, MAZE), "work"), ui::NEXT_UNSOLVED);
        self.look_with_tips(game.push(ui::OWN_LEVELS), ui::OWN_LEVELS);
        self.look_with_tips(&mut self.start(&lab_disk("", 30)), lab::WHO_IS_PLAYING);
    }

    fn homework(&mut self) {
        let disk = disk_with_homework();
        disk.put("program/quadrille-lab.txt", "hand-in folder: /home/box\n");
        disk.put("box/.made", "");
        let mut game = self.start(&disk);
        self.look(drop_file(&mut game, FILE), homework::CLOSE);
        for ((kind, _, solve), number) in TASKS.into_iter().zip(1..) {
            let task = format!("{number}. {}", kind.name().get(self.lang));
            self.look(game.wait(PAUSE).press(&task), homework::TASKS);
            self.look(solve(&mut game).rest(), homework::TASKS).key(F8);
        }
        self.look_with_tips(&mut game, homework::CLOSE);
        self.look_with_tips(game.key(Key::Function(1)).key(F8).push(homework::HAND_IN), homework::HAND_IN);
        self.look(game.open(Gymnasts, "3"), homework::NOT_HOMEWORK_LINE);
        self.look(game.open(Snail, "RURD"), homework::COVERED);
        disk.fail(|_, call, _| (call == Call::Write).then_some(ErrorKind::PermissionDenied));
        self.look(game.open(Gymnasts, "3").write("23").wait(PAUSE), phrases::saving::NOT_SAVED);
        self.look(game.key(F8).push(homework::HAND_IN), homework::HAND_IN);

        let disk = MemoryDisk::default();
        let class = include_str!("../cases/formats/1/class-homework/Week-4.qwork");
        disk.put("class.qwork", class);
        self.look_with_tips(drop_file(&mut self.start(&disk), "class.qwork"), homework::WHO_ARE_YOU);
    }

    fn teachers_pages(&mut self) {
        let disk = MemoryDisk::default();
        self.look_with_tips(self.start(&disk).key(F10), teacher::SET_HOMEWORK);
        drop(with_homework(&disk));
        solve_as(&disk, "Week-1/Pupil-B.qwork");
        let mut game = self.start(&disk);
        self.look_with_tips(game.open(Robot, MAZE).key(F10), teacher::SET_HOMEWORK);
        self.look(game.key(F10).push(teacher::SET_HOMEWORK), teacher::CREATE).push(teacher::SHOWN_LEVEL);
        self.look(game.send(Input::Paste(CLASS.into())), phrases::class::USE_NAMES).key(Key::Enter);
        self.look(game.key(Key::Escape), ui::YES).push(ui::NO).wait(PAUSE).push(teacher::CREATE);
        self.inspection.look_over(&mut game, "while the files are made");
        self.look_with_tips(&mut game, teacher::READY);
        self.look_with_tips(game.key(F10).wait(PAUSE).push(teacher::SET_HOMEWORK), teacher::CREATE);
        let mut game = self.start(&disk);
        game.send(Input::Dropped(["Week-1.qkey", "Week-1"].map(MemoryDisk::path).into()));
        self.look(&mut game, teacher::ADD_PUPILS).key(Key::Home).arrows("D").key(Key::Enter);
        self.look(game.rest(), own_program::WATCH_AGAIN).key(Key::Escape);
        self.look(game.wait(PAUSE).push(teacher::ADD_PUPILS), teacher::ADD_PUPILS);
        game.key(F10).wait(PAUSE).push(teacher::WORKSHEETS);
        for sheets in [teacher::GROUPS, teacher::EACH_PUPIL] {
            self.look_with_tips(game.wait(PAUSE).push(sheets), teacher::WORKSHEETS);
        }
        game.wait(PAUSE).push(teacher::SAME_FOR_ALL).push(phrases::tracing::TRACE_PROGRAM);
        game.push(phrases::assignment::SAVE_PDF);
        if self.platform == Platform::Desktop {
            game.wait(PAUSE).key(Key::Enter);
        }
        self.look(game.rest(), phrases::worksheet::SAVE_KEY);
        self.look_with_tips(
            self.start(&MemoryDisk::default()).key(F10).key(Key::Enter).key(Key::Enter),
            teacher::CLEAR,
        );
    }

    fn course(&mut self) {
        use phrases::course::{self, CHECK, RUN};
        let mut game = self.start(&MemoryDisk::default());
        for puzzle in PuzzleKind::ALL {
            self.look(open_ladder(&mut game, puzzle), course::COURSE);
            open_step(&mut game, puzzle, quadrille::course::built_in::steps(puzzle).next().unwrap().id);
            // The steps' pages differ only in their words, which the narrowest window is hardest on.
            let count = if self.size.0 < 400 || self.lang == Lang::ENGLISH { usize::MAX } else { 2 };
            for _ in quadrille::course::built_in::steps(puzzle).take(count) {
                self.look(&mut game, RUN).ctrl('n');
            }
        }
        let half_done = "walk = input()\nseen = [(0, 0), (1, 0)]\nprint(walk.count('R'), walk.count('U'))";
        put_code(open_step(&mut game, Snail, "end-point"), half_done);
        self.look(game.key(F9).rest(), CHECK);
        self.look(game.ctrl('b').rest().press("seen"), CHECK);
        self.look(game.push(course::CODE), CHECK).ctrl('h');
        self.look(&mut game, CHECK).push(course::MORE);
        self.look_with_tips(&mut game, course::MODEL);
        self.look(
            open_step(&mut game, Knight, "backtracking").push(course::MORE).wait(PAUSE).push(course::MODEL),
            ui::YES,
        );
        self.look(game.push(ui::YES), course::USE_MODEL).push(course::USE_MODEL);
        self.look(game.key(F9).rest(), course::NEXT);
        put_code(open_step(&mut game, Gymnasts, "play"), &model(Gymnasts, "play"));
        self.look(game.key(F9).rest().enter("3").enter("4").rest(), course::TYPE_HERE);
        game.key(F10).push(teacher::SET_HOMEWORK).wait(PAUSE).push(teacher::STEP);
        self.look(&mut game, course::CHOOSE_STEP);
    }

    fn programs(&mut self) {
        let disk = disk_with_programs();
        let mut game = self.start(&disk);
        self.look(drop_file(game.open(Knight, "3x4"), "work/pupil-b.py"), own_program::RUN_IT)
            .push(own_program::RUN_IT);
        self.look_with_tips(game.rest(), own_program::RUN_AGAIN);
        self.look_with_tips(game.ctrl('k').rest(), own_program::RUN_AGAIN);
        self.look(game.key(F10).push(teacher::JUDGE_PROGRAMS), teacher::JUDGE);
        self.look(drop_file(&mut game, "work").key(Key::Enter), ui::YES).push(ui::YES);
        self.look(&mut game, teacher::FEEDBACK).press("pupil-a.py");
        self.look_with_tips(&mut game, own_program::CODE);
    }
}

fn walk(size: (i32, i32), platform: Platform, fingertip: Option<i32>) {
    let inspection = Inspection { fingertip, faults: Default::default() };
    let mut walk = Walk { size, platform, lang: Lang::ENGLISH, inspection, screenshots: 0 };
    for lang in Languages::built_in().iter() {
        walk.lang = lang;
        walk.puzzles();
        walk.menus();
        walk.homework();
        walk.teachers_pages();
        walk.programs();
        walk.course();
    }
    let faults: Vec<_> =
        walk.inspection.faults.iter().map(|(fault, place)| format!("{fault} ({place})")).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_upright_phone() {
    walk((360, 640), Platform::Browser, Some(TOUCH_TARGET));
}

#[test]
fn a_phone_on_its_side() {
    walk((640, 320), Platform::Browser, Some(TOUCH_TARGET));
}

#[test]
fn the_smallest_window() {
    walk((MIN_WIDTH, MIN_HEIGHT), Platform::Desktop, None);
}

#[test]
fn the_usual_window() {
    walk((640, 480), Platform::Desktop, None);
}

#[test]
fn a_projector() {
    walk((1024, 768), Platform::Desktop, None);
}
