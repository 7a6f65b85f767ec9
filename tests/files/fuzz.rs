//! Damaged copies of good input through every reader. `QUADRILLE_FUZZ` sets how many for each.

use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use crate::common::zips::zip_of;
use crate::common::{project_path, rounds};
use quadrille::game::records::Player;
use quadrille::gfx::Bitmap;
use quadrille::homework::last_homework::LastHomework;
use quadrille::homework::work::Work;
use quadrille::homework::{ClassList, MarkHandIns};
use quadrille::host::{Job, Storage, Worker};
use quadrille::native::Disk;
use quadrille::puzzles::SolveControl;
use quadrille::puzzles::draft::Draft;
use quadrille::puzzles::gymnasts::draft::CorridorDraft;
use quadrille::puzzles::knight::draft::BoardDraft;
use quadrille::puzzles::robot::draft::MazeDraft;
use quadrille::puzzles::snail::SnailGame;
use quadrille::puzzles::snail::draft::WalkDraft;
use quadrille::puzzles::snail::program::GardenDraft;
use quadrille::puzzles::{Level, PuzzleKind, PuzzleState, SeededRng, answer, reading};
use quadrille::store::NameChanges;
use quadrille::store::lab::Lab;
use quadrille::store::recent_packs::RecentPacks;
use quadrille::store::stored::Stored;
use quadrille::store::teacher_file::TeacherFile;
use quadrille::store::{files, levels, save, settings::Settings};
use quadrille::text::Lang;
use quadrille::text::Languages;
use quadrille::with_puzzle;

const SPLINTERS: [&str; 16] = [
    "\n",
    "\r",
    ":",
    ": ",
    " ",
    "0",
    "-1",
    "4294967296",
    "…",
    "\u{feff}",
    "\u{1a}",
    "ő",
    "|",
    "x",
    "end\n",
    "given: a1\n",
];

fn fuzz(samples: &[Vec<u8>], mut read: impl FnMut(Vec<u8>) -> bool) {
    let mut rng = SeededRng::new(7);
    let mut accepted = 0;
    let count = rounds("QUADRILLE_FUZZ", 20_000);
    for _ in 0..count {
        let mut bytes = rng.pick(samples).unwrap().clone();
        for _ in 0..rng.within(1..=4) {
            let reach = if rng.below(2) == 0 { bytes.len() } else { bytes.len().min(60) };
            let from = rng.below(reach + 1);
            let to = (from + rng.below(12)).min(bytes.len());
            let (end, new) = match rng.below(5) {
                0 => (to, Vec::new()),
                1 => (from, bytes[from..to].to_vec()),
                2 => (from, rng.pick(&SPLINTERS).unwrap().as_bytes().to_vec()),
                3 => (to.min(from + 1), vec![*rng.pick(&[0, 1, 2, 8, 32, 127, 128, 255]).unwrap()]),
                _ => (to.min(from + 1), vec![rng.next_u64() as u8]),
            };
            bytes.splice(from..end, new);
        }
        accepted += u64::from(read(bytes));
    }
    assert!(0 < accepted && accepted < count, "the damage was too much or too little");
}

pub fn fuzz_text(samples: impl IntoIterator<Item = String>, mut read: impl FnMut(&str) -> bool) {
    let samples: Vec<Vec<u8>> = samples.into_iter().map(String::into_bytes).collect();
    fuzz(&samples, |bytes| files::decode(bytes).is_ok_and(|text| read(&text)));
}

/// A save holds a level's clean text, so whatever is accepted must mean the same in that form.
fn reads_again<P: PuzzleState>(text: &str) -> bool {
    let Ok((level, _)) = P::read_level(text) else { return false };
    let again = P::read_level(&level.to_text()).unwrap_or_else(|cause| panic!("{text:?}: {cause}")).0;
    assert_eq!(again.to_text(), level.to_text(), "{text:?}");
    true
}

/// A level, and its setup as the editor holds it.
fn edited(kind: PuzzleKind, text: &str) -> Option<(Level, Level)> {
    let level = with_puzzle!(kind, P => P::parse_level(text)).ok()?;
    let setup = match kind {
        PuzzleKind::Gymnasts => CorridorDraft::from_level(&level).map(|draft| draft.to_level()),
        PuzzleKind::Robot => MazeDraft::from_level(&level).map(|draft| draft.to_level()),
        PuzzleKind::Knight => BoardDraft::from_level(&level).map(|draft| draft.to_level()),
        PuzzleKind::Snail => WalkDraft::from_level(&level)
            .map(|draft| draft.to_level())
            .or_else(|_| GardenDraft::from_level(&level).map(|draft| draft.to_level())),
    };
    Some((level, setup.ok()?))
}

#[test]
fn levels_mazes_and_walks() {
    for kind in PuzzleKind::ALL {
        let (bare, ..) = typed_sample(kind);
        let levels = levels::campaign(kind)
            .remove(0)
            .levels
            .into_iter()
            .map(|level| level.text(&Disk).unwrap().into_owned());
        fuzz_text(levels.chain(std::iter::repeat_n(bare.to_owned(), 9)), |text| {
            if let Some((level, setup)) = edited(kind, text) {
                let saved = Draft::new(level, setup.clone()).to_text(kind, false, None);
                assert_eq!(edited(kind, &saved).map(|(_, setup)| setup), Some(setup), "{text:?}");
            }
            with_puzzle!(kind, headless P => reads_again::<P>(text))
        });
    }
}

#[test]
fn moves() {
    for kind in PuzzleKind::ALL {
        let (_, setup, moves) = typed_sample(kind);
        let samples = [moves, "1 4 7 10\n12 9 2 5\n3 6 11 8"].map(str::to_owned);
        with_puzzle!(kind, P => fuzz_text(samples, |text| answer::judge(P::parse(setup).unwrap(), text).is_ok()));
    }
}

#[test]
fn programs_output() {
    let folder = project_path("tests/cases/answers");
    for kind in PuzzleKind::ALL {
        let setup = match kind {
            PuzzleKind::Gymnasts => "3",
            PuzzleKind::Knight => "5x5",
            _ => typed_sample(kind).1,
        };
        let paths = files::list(&Disk, &folder).unwrap().into_iter();
        let own = paths.filter(|path| files::name_of(path).starts_with(kind.id()));
        let samples = own.map(|path| std::fs::read_to_string(path).unwrap());
        let logged = format!("\x1b[2;1H[12:00:01] INFO Step 1: grab left, {}", typed_sample(kind).2);
        with_puzzle!(kind, P => {
            let start = P::parse(setup).unwrap();
            fuzz_text(samples.chain([logged]), |text| {
                let Ok(read) = reading::read(&start, text) else { return false };
                let mut position = start.clone();
                assert!(read.moves.iter().all(|&mv| position.play(mv).is_ok()), "{text:?}");
                assert!(position.is_solved() || !read.judgement.is_right(), "{text:?}");
                true
            });
        });
    }
}

#[test]
fn programs() {
    let garden = SnailGame::parse("rules: program\n..o.o\n.x..x\n+.o..").unwrap();
    fuzz_text(["(R2U)2", "((RU)1 2D)10 r", "R2U2(R)2"].map(str::to_owned), |text| {
        answer::judge(garden.clone(), text).is_ok()
    });
}

#[test]
fn saves_and_settings() {
    for folder in files::list(&Disk, &project_path("tests/cases/formats")).unwrap() {
        let player = files::list(&Disk, &folder.join("data/players")).unwrap().remove(0);
        let saves = files::list(&Disk, &player)
            .unwrap()
            .into_iter()
            .filter(|file| files::has_extension(file, save::EXTENSION));
        for sample in saves.map(|file| std::fs::read_to_string(file).unwrap()) {
            let kind = save::kind_of(&sample).unwrap();
            fuzz_text([sample], |text| {
                save::kind_of(text).is_ok() && with_puzzle!(kind, P => save::read::<P>(text).is_ok())
            });
        }
        if let Ok(settings) = std::fs::read_to_string(folder.join("config/settings.txt")) {
            fuzz_text([settings], |text| Settings::read(text).is_ok());
        }
    }
}

#[test]
fn the_labs_settings_and_changed_names() {
    let sample = |path| std::fs::read_to_string(project_path("tests/cases/formats/1").join(path)).unwrap();
    let host = MemoryHost::new(&MemoryDisk::default());
    let languages = Languages::built_in();
    let typed =
        "[names]\n1. „A, a” # x\ndata = %A%\\ő\ntest mode on\nnames = ['B'; \"C\"]\nclass list: ~/a.csv";
    fuzz_text([sample("quadrille-lab.txt"), typed.to_owned()], |text| {
        Lab::read(text, "lab".as_ref(), &host, &languages).faults.is_empty()
    });
    let names = sample("data/players/names.txt");
    let changes = NameChanges::read(&names).unwrap();
    assert_eq!(
        ["Pupil A", "Pupil B"].map(|name| changes.current_name(&Player::named(name))),
        ["", "Pupil C"].map(Player::named)
    );
    fuzz_text([names], |text| {
        NameChanges::read(text)
            .inspect(|read| assert_eq!(NameChanges::read(&read.to_text()).as_ref(), Ok(read)))
            .is_ok()
    });
}

#[test]
fn recent_packs() {
    let sample = std::fs::read_to_string(project_path("tests/cases/formats/1/config/packs.txt")).unwrap();
    assert_eq!(RecentPacks::read(&sample).unwrap().to_text(), sample);
    fuzz_text([sample], |text| {
        let Ok(packs) = RecentPacks::read(text) else { return false };
        assert_eq!(RecentPacks::read(&packs.to_text()), Ok(packs), "{text:?}");
        true
    });
}

fn homework_sample(name: &str) -> String {
    std::fs::read_to_string(project_path("tests/cases/formats/1/homework").join(name)).unwrap()
}

/// Whatever can be read is written so that it reads the same, and nothing stops the marking.
#[test]
fn homework_and_keys() {
    let work = homework_sample("half-done.qwork");
    let key = homework_sample("week-3.qkey");
    let disk = MemoryDisk::default();
    let folder = MemoryDisk::path("work");
    let mark = |work: &str, key: &str| {
        disk.write(&folder.join("a.qwork"), work.as_bytes()).unwrap();
        disk.write(&folder.join("a.qkey"), key.as_bytes()).unwrap();
        let job = MarkHandIns {
            sources: vec![folder.clone()],
            key: folder.join("a.qkey"),
            remembered: Default::default(),
            may_run_unconfined: false,
        };
        let marked = job.run(&Worker {
            control: &SolveControl::default(),
            storage: &disk,
            runner: quadrille::native::NativeRunner::shared(),
        });
        marked.map(|marked| marked.gradebook.table(Lang::ENGLISH))
    };
    fuzz_text([work.clone()], |text| {
        assert_eq!(mark(text, &key).unwrap().len(), 3);
        let Ok(written) = Work::read(text).map(|work| work.to_text()) else { return false };
        assert_eq!(Work::read(&written).unwrap().to_text(), written);
        true
    });
    fuzz_text([key], |text| mark(&work, text).is_ok());
}

#[test]
fn class_lists() {
    let samples =
        ["sep=;\nClass 7.b\n#;Surname;Name\n1;\"One\";Pupil\n2;Two;Pupil\n", "1. Pupil A\n2. Pupil B", "a,b"];
    let read = |bytes| {
        let class = ClassList::read(bytes, &[]).and_then(|list| list.class());
        class.is_ok_and(|class| class.pupils.iter().all(|pupil| !pupil.name.is_empty()))
    };
    fuzz(&samples.map(Vec::from), read);
    let workbook = |name: &str| std::fs::read(project_path("tests/cases/classes").join(name)).unwrap();
    fuzz(&["workbook.xlsx", "workbook.ods", "workbook.xls"].map(workbook), read);
}

#[test]
fn zips() {
    let disk = MemoryDisk::default();
    let inner = zip_of(&[("a/w.qwork", homework_sample("half-done.qwork").as_bytes())]);
    let key = disk.put("a.qkey", homework_sample("week-3.qkey"));
    fuzz(&[zip_of(&[("Pupil A_1_assignsubmission_file_w.zip", &inner), ("b/", b"")]), inner], |bytes| {
        let job = MarkHandIns {
            sources: vec![disk.put("in.zip", bytes)],
            key: key.clone(),
            remembered: Default::default(),
            may_run_unconfined: false,
        };
        job.run(&Worker {
            control: &SolveControl::default(),
            storage: &disk,
            runner: quadrille::native::NativeRunner::shared(),
        })
        .is_ok()
    });
}

#[test]
fn unfinished_work() {
    let sample = std::fs::read_to_string(project_path("tests/cases/formats/1/unfinished/unfinished.txt"));
    fuzz_text(sample, |text| LastHomework::read(text).is_ok());
}

#[test]
fn bitmaps() {
    let samples: Vec<Vec<u8>> = crate::bitmaps::samples().into_iter().map(|(_, bytes)| bytes).collect();
    fuzz(&samples, |bytes| Bitmap::from_bmp(&bytes).is_ok());
}

/// A setup as a person would type it; then a setup, and some moves in it. A new puzzle has to be named here.
fn typed_sample(kind: PuzzleKind) -> (&'static str, &'static str, &'static str) {
    match kind {
        PuzzleKind::Gymnasts => ("HHS_S", "2", "1-2 3-1, 4->3"),
        PuzzleKind::Robot => ("Maze\nx+k\n.o.", "+..k\n....\n..o.", "R3R r2 D."),
        PuzzleKind::Knight => ("3x4", "3x4", "a3 c2 a1"),
        PuzzleKind::Snail => ("L(U2\n(LD)2)3 R3", "LU2LDR3", "LU(R)2"),
    }
}

#[test]
fn teachers_file() {
    let sample = |version: u32| {
        std::fs::read_to_string(project_path(&format!("tests/cases/formats/{version}/config/teacher.txt")))
            .unwrap()
    };
    let [old, read] = [1, 2].map(|version| TeacherFile::read(&sample(version)).unwrap());
    assert_eq!((&*old.class.pupils[1].name, &*old.recent()[0].title), ("Žiak Č", "Week 2"));
    assert_eq!((read.class.names(), &*read.class.pupils[1].ids[0]), (old.class.names(), "p2@example.org"));
    let sample = sample(2);
    assert_eq!(read.to_text(), sample);
    fuzz_text([sample], |text| {
        let Ok(file) = TeacherFile::read(text) else { return false };
        assert_eq!(TeacherFile::read(&file.to_text()), Ok(file), "{text:?}");
        true
    });
}
