//! The `.qwork` and `.qkey` files.

use crate::common::project_path;
use crate::{played, run_on};
use quadrille::homework::MarkHandIns;
use quadrille::homework::key::HomeworkKey;
use quadrille::homework::work::{Work, WorkId};
use quadrille::homework::{LevelTask, Task};
use quadrille::native::Disk;
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::store::document::LoadError;
use quadrille::store::stored::Stored;
use quadrille::text::Lang;

fn sample(name: &str) -> String {
    std::fs::read_to_string(project_path("tests/cases/formats/1/homework").join(name)).unwrap()
}

fn half_done() -> Work {
    Work::read(&sample("half-done.qwork")).unwrap()
}

#[test]
fn version_1_is_read_written_again_and_marked() {
    let work = half_done();
    let key = HomeworkKey::read(&sample("week-3.qkey")).unwrap();
    let progress: Vec<_> =
        work.tasks.iter().flat_map(Task::as_level).map(|task| (task.best(), task.is_begun())).collect();
    assert_eq!((&*work.pupil, &*work.title, work.open), ("Pupil A", "Week 3", 1));
    assert_eq!(progress, [(Some(3), true), (None, true), (None, false)]);
    assert_eq!(
        work.tasks[0].as_level().unwrap().history::<Corridor>().unwrap().position().to_string(),
        "HS_"
    );
    assert_eq!(work.to_text(), sample("half-done.qwork").replace("homework 1", "homework 2"));
    assert_eq!(key.to_text(), sample("week-3.qkey"));
    let folder = project_path("tests/cases/formats/1/homework");
    let job = MarkHandIns {
        key: folder.join("week-3.qkey"),
        sources: vec![folder],
        remembered: Default::default(),
        may_run_unconfined: false,
    };
    let table = run_on(&Disk, job).unwrap().gradebook.table(Lang::ENGLISH);
    assert_eq!(
        table.iter().map(|row| row.join(",")).collect::<Vec<_>>(),
        [
            "pupil,1. Gymnasts (difficulty 1),2. Knight,3. Snail (difficulty 1),total,flags",
            "Pupil A,2,0,,2,",
            "Pupil B,,,,0,missing"
        ]
    );
}

#[test]
fn mail_changes_nothing_and_a_later_version_is_left_alone() {
    let text = std::fs::read_to_string(project_path("tests/cases/formats/2/homework/garden.qwork")).unwrap();
    assert_eq!(
        Work::read(&format!("\u{feff}{}", text.replace('\n', " \t\r\n\r\n"))).unwrap().to_text(),
        text
    );
    assert_eq!(Work::read(&text.replace("homework 2", "homework 4")), Err(LoadError::Newer(4)));
    assert_eq!(HomeworkKey::read(&sample("week-3.qkey").replace("key 1", "key 4")), Err(LoadError::Newer(4)));
    let edited = Work::read(&text.replace("coach: off", "coach: on")).unwrap();
    assert!(edited.tasks.iter().flat_map(Task::as_level).all(|task| !task.level().allows_coach()));
}

#[test]
fn the_best_win_outlives_undo_and_a_longer_win() {
    let mut history = half_done().tasks[0].as_level().unwrap().history::<Corridor>().unwrap();
    while history.can_undo() {
        history.undo();
    }
    let moves = quadrille::puzzles::PuzzleState::read_moves(history.position(), "2-1 1-2 0-1 2-0 1-2");
    moves.for_each(|mv| history.play(mv.unwrap()).unwrap());
    let work = Work { tasks: vec![Task::Level(LevelTask::of(history.open_level()).unwrap())], ..half_done() };
    assert_eq!(
        (
            history.open_level().games.len(),
            Work::read(&work.to_text()).unwrap().tasks[0].as_level().unwrap().best()
        ),
        (1, Some(3))
    );
}

#[test]
fn two_copies_merge_with_the_wins_of_both() {
    let base = half_done();
    let mut mine = base.clone();
    let mut theirs = base.clone();
    mine.tasks[1] = played(&base.tasks[1], "a3", false);
    theirs.tasks[1] = played(&base.tasks[1], "", true);
    theirs.tasks[2] = played(&base.tasks[2], "", true);
    let merged = mine.merge(&base, theirs.clone()).unwrap();
    assert_eq!(
        merged.tasks.iter().flat_map(Task::as_level).map(LevelTask::best).collect::<Vec<_>>(),
        [Some(3), Some(12), Some(4)]
    );
    assert!(merged.to_text().contains("moves: a3\nat: 1\n"));
    assert_eq!(mine.merge(&base, Work { pupil_id: WorkId(7), ..theirs }), None);
}

#[test]
fn a_key_of_version_2_and_its_class_file_are_read_and_written_again() {
    let read = |path: &str| std::fs::read_to_string(project_path("tests/cases/formats").join(path)).unwrap();
    let texts = ["2/homework/week-4.qkey", "1/class-homework/Week-4.qwork"].map(read);
    let key = HomeworkKey::read(&texts[0]).unwrap();
    let class = HomeworkKey::read_class_file(&texts[1]).unwrap();
    assert_eq!([key.to_text(), class.to_class_file()], texts);
    assert_eq!(key.pupils[1].ids, ["0702", "a2@example.org"]);
    assert_eq!(class.work_of(&class.pupils[1]), key.work_of(&key.pupils[1]));
    assert!(HomeworkKey::read(&texts[1]).is_err() && Work::read(&texts[1]).is_err());
}
