//! Class lists, dealing out tasks, the homework's files and the gradebook.

#[path = "../common/mod.rs"]
mod common;

mod class_lists;
mod dealing;
mod downloads;
mod formats;
mod late_pupils;
mod marking;
mod tracings;

use quadrille::homework::work::Work;
use quadrille::homework::{Assign, Class, Gradebook, MarkHandIns, Places, TaskSource};
use quadrille::homework::{LevelTask, Task};
use quadrille::host::{Job, Storage, Worker};
use quadrille::native::Disk;
use quadrille::puzzles::{Difficulty, PuzzleKind, PuzzleState, SolveControl, Verdict};
use quadrille::store::stored::Stored;
use quadrille::text::Lang;
use quadrille::with_puzzle;
use std::fs;
use std::path::{Path, PathBuf};

fn run_on<J: Job>(storage: &dyn Storage, job: J) -> J::Reply {
    job.run(&Worker {
        control: &SolveControl::default(),
        storage,
        runner: quadrille::native::NativeRunner::shared(),
    })
}

fn generated(puzzle: PuzzleKind, difficulty: u8) -> TaskSource {
    TaskSource::Generated(puzzle.into(), Difficulty::new(difficulty).unwrap())
}

fn assignment(folder: &Path, pupils: &[&str], tasks: Vec<TaskSource>) -> Assign {
    let places = Places { key: folder.join("key.qkey"), folder: folder.join("work"), is_one_file: false };
    Assign { class: Class::of_names(pupils.iter().copied()), tasks, title: "Week 3".into(), seed: 1, places }
}

/// The task after a restart and these moves, which the solver finishes if `finishes`.
fn played(task: &Task, moves: &str, finishes: bool) -> Task {
    with_puzzle!(task.puzzle(), P => {
        let mut history = task.as_level().unwrap().history::<P>().unwrap();
        history.restart();
        history.position().read_moves(moves).for_each(|mv| history.play(mv.unwrap()).unwrap());
        if finishes {
            let Verdict::Solved { moves, .. } = history.position().solve(&SolveControl::default()) else { panic!() };
            moves.into_iter().for_each(|mv| history.play(mv).unwrap());
        }
        Task::Level(LevelTask::of(history.open_level()).unwrap())
    })
}

/// A homework that has been handed out.
struct Set(tempfile::TempDir);

impl Set {
    /// Each of `levels` is a task for all, after the `generated` ones.
    fn new(pupils: &[&str], generated: &[TaskSource], levels: &[&str]) -> Set {
        let folder = tempfile::tempdir().unwrap();
        let files = levels.iter().enumerate().map(|(index, level)| {
            let path = folder.path().join(format!("level{index}.txt"));
            fs::write(&path, level).unwrap();
            TaskSource::File(path)
        });
        run_on(&Disk, assignment(folder.path(), pupils, generated.iter().cloned().chain(files).collect()))
            .unwrap();
        Set(folder)
    }

    fn path(&self, stem: &str) -> PathBuf {
        self.0.path().join(format!("work/{stem}.qwork"))
    }

    fn text(&self, stem: &str) -> String {
        fs::read_to_string(self.path(stem)).unwrap()
    }

    fn write(&self, stem: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(stem).parent().unwrap()).unwrap();
        fs::write(self.path(stem), contents).unwrap();
    }

    fn play(&self, stem: &str, task: usize, moves: &str, finishes: bool) {
        let mut work = Work::read(&self.text(stem)).unwrap();
        work.tasks[task] = played(&work.tasks[task], moves, finishes);
        self.write(stem, work.to_text());
    }

    /// Solves all tasks in par.
    fn solve(&self, stem: &str) -> String {
        (0..Work::read(&self.text(stem)).unwrap().tasks.len())
            .for_each(|task| self.play(stem, task, "", true));
        self.text(stem)
    }

    fn job(&self) -> MarkHandIns {
        let root = self.0.path();
        MarkHandIns {
            sources: vec![root.join("work")],
            key: root.join("key.qkey"),
            remembered: Default::default(),
            may_run_unconfined: false,
        }
    }

    fn gradebook(&self) -> Gradebook {
        run_on(&Disk, self.job()).unwrap().gradebook
    }

    /// The pupils' rows, with commas between the cells.
    fn rows(&self) -> Vec<String> {
        self.gradebook().table(Lang::ENGLISH)[1..].iter().map(|row| row.join(",")).collect()
    }
}
