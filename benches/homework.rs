//! Assigning and marking five tasks, for 30 pupils and for 300.

mod common;
#[path = "../tests/common/zips.rs"]
mod zips;

use common::{median, ratio, report, timed};
use quadrille::homework::key::KeyPupil;
use quadrille::homework::work::Work;
use quadrille::homework::{Assign, Class, LevelTask, MarkHandIns, Places, Task, TaskSource};
use quadrille::host::{Job, Worker};
use quadrille::native::Disk;
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::puzzles::{Difficulty, PuzzleState, SolveControl, Verdict};
use quadrille::store::stored::Stored;
use quadrille::with_puzzle;
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};
use zips::zip_of;

const TASKS: [PuzzleKind; 5] = [Gymnasts, Robot, Knight, Snail, Robot];

fn run<J: Job>(job: J) -> J::Reply {
    job.run(&Worker {
        control: &SolveControl::default(),
        storage: &Disk,
        runner: quadrille::native::NativeRunner::shared(),
    })
}

/// Solves every task, and dates the file an hour back, as work that is waiting to be marked.
fn hand_in(path: &Path) {
    let mut work = Work::read(&fs::read_to_string(path).unwrap()).unwrap();
    for task in &mut work.tasks {
        with_puzzle!(task.puzzle(), P => {
            let mut history = task.as_level().unwrap().history::<P>().unwrap();
            let Verdict::Solved { moves, .. } = history.position().solve(&SolveControl::default()) else { panic!() };
            moves.into_iter().for_each(|mv| history.play(mv).unwrap());
            *task = Task::Level(LevelTask::of(history.open_level()).unwrap());
        });
    }
    fs::write(path, work.to_text()).unwrap();
    let earlier = SystemTime::now() - Duration::from_secs(3600);
    fs::File::options().write(true).open(path).unwrap().set_modified(earlier).unwrap();
}

/// The times to assign, to mark, to mark again with nothing changed, and to mark a ZIP.
fn measure(pupils: usize, difficulty: Difficulty) -> [Duration; 4] {
    let root = tempfile::tempdir().unwrap();
    let key = root.path().join("key.qkey");
    let folder = root.path().join("work");
    let assign = Assign {
        class: Class::of_names((1..=pupils).map(|number| format!("Pupil {number}"))),
        tasks: TASKS.map(|puzzle| TaskSource::Generated(puzzle.into(), difficulty)).into(),
        title: String::new(),
        seed: 1,
        places: Places { key: key.clone(), folder: folder.clone(), is_one_file: false },
    };
    let (assigned, assigning) = timed(|| run(assign).unwrap());
    assigned.key.pupils.iter().for_each(|pupil| hand_in(&folder.join(&pupil.file)));
    // As Moodle delivers it, with each file in a ZIP of its own.
    let packed = |(pupil, id): (&KeyPupil, u32)| {
        let own = zip_of(&[(&pupil.file, &fs::read(folder.join(&pupil.file)).unwrap())]);
        (format!("{}_{id}_assignsubmission_file_/work.zip", pupil.name), own)
    };
    let files: Vec<(String, Vec<u8>)> = assigned.key.pupils.iter().zip(1..).map(packed).collect();
    let download = root.path().join("download.zip");
    fs::write(&download, zip_of(&files.iter().map(|(name, zip)| (&**name, &**zip)).collect::<Vec<_>>()))
        .unwrap();
    let first =
        MarkHandIns { sources: vec![folder], key, remembered: Default::default(), may_run_unconfined: false };
    let marked = run(first.clone()).unwrap();
    assert!(marked.gradebook.rows.iter().all(|row| row.total() == marked.gradebook.most_points()));
    let again = MarkHandIns { remembered: marked.remembered, ..first.clone() };
    let zipped = MarkHandIns { sources: vec![download], ..first.clone() };
    assert_eq!(run(zipped.clone()).unwrap().gradebook, marked.gradebook);
    let [first, again, zipped] = [first, again, zipped].map(|job| median(5, || run(job.clone())));
    [assigning, first, again, zipped]
}

fn main() {
    for difficulty in [0, 2, 4].map(|index| Difficulty::ALL[index]) {
        let generate = |seed| TASKS.map(|puzzle| with_puzzle!(puzzle, P => P::generate(seed, difficulty)));
        let (_, baseline) = timed(|| (0..30).map(generate).collect::<Vec<_>>());
        let small = measure(30, difficulty);
        let large = measure(300, difficulty);
        let name = |what: &str| format!("difficulty {}: {what}", difficulty.number());
        report(&name("baseline, 150 levels as `generate` makes them"), format!("{baseline:.2?}"));
        report(&name("assigning to 30, over the baseline"), format!("{:.2}", ratio(small[0], baseline)));
        for (step, what) in
            ["assign (target 10 s)", "mark (target 1 s)", "mark again", "mark a ZIP"].into_iter().enumerate()
        {
            let small = small[step];
            let large = large[step];
            report(
                &name(what),
                format!("30: {small:.2?}, 300: {large:.2?}, growth {:.1}", ratio(large, small)),
            );
        }
    }
}
