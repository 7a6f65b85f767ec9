//! What the window asks for.

use crate::common::says::Says;
use crate::{common, program, write_changed};
use quadrille::host::{Data, Job, Worker};
use quadrille::judge::{Assignment, JudgePath, LevelRun, RunOnLevel, Unrun};
use quadrille::native::{Disk, NativeRunner};
use quadrille::puzzles::answer::Judgement;
use quadrille::puzzles::{PuzzleKind, PuzzleState, SolveControl, gymnasts, knight, robot, snail};
use quadrille::text;
use std::path::Path;

/// Sends the job and its reply as text, as a host without shared memory would.
fn run<J: Job<Reply: Data> + Data>(job: J) -> J::Reply {
    let job: J = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
    let worker = Worker { control: &SolveControl::default(), storage: &Disk, runner: NativeRunner::shared() };
    serde_json::from_str(&serde_json::to_string(&job.run(&worker)).unwrap()).unwrap()
}

fn run_on<P: Assignment>(path: impl AsRef<Path>, level: &str) -> Result<LevelRun<P::Move>, Unrun> {
    run(RunOnLevel::<P>::new(program(&common::project_path("").join(path)), P::parse_level(level).unwrap()))
}

fn right_length<P: Assignment>(path: impl AsRef<Path>, level: &str) -> usize {
    let run = run_on::<P>(path, level).unwrap();
    let answer = run.answer.unwrap();
    assert_eq!((answer.judgement, run.failure), (Judgement::Right { length: answer.moves.len() }, None));
    answer.moves.len()
}

#[test]
fn a_program_runs_on_the_level_shown() {
    assert_eq!(right_length::<gymnasts::State>("examples/gymnasts.py", "4"), 24);
    assert_eq!(right_length::<gymnasts::State>("examples/gymnasts.py", "SSS_SHHHH"), 1);
    assert!(right_length::<gymnasts::State>("tests/programs/gymnasts/sound_printf.c", "_HHHHSSSS") > 24);
    assert_eq!(right_length::<knight::State>("examples/knight.py", "5x7"), 35);
    assert_eq!(right_length::<snail::State>("examples/snail.py", "title: Long\n(u12 r)2 L"), 25);
    assert_eq!(right_length::<robot::State>("examples/robot.py", "title: box\nrules: glide\n+K..O"), 3);
}

#[test]
fn a_plain_list_of_the_gymnasts_moves_will_do() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.py"), "print('4-3')").unwrap();
    assert_eq!(right_length::<gymnasts::State>(folder.path().join("list.py"), "SSS_SHHHH"), 1);
}

#[test]
fn a_programs_failure_is_told_from_a_level_that_it_cannot_be_given() {
    let broken = run_on::<knight::State>("tests/programs/any/compile_error.c", "5x5").unwrap();
    assert!(broken.failure.is_some() && broken.errors.contains("undeclared_name"));
    let Err(Unrun::Unfit(refused)) = run_on::<gymnasts::State>("examples/gymnasts.py", "3x5") else {
        panic!("it was run")
    };
    assert!(refused.says(text::gymnasts::judge::ONLY_USUAL_TEAMS));
}

#[test]
fn a_failure_can_be_replayed_up_to_its_wrong_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("knight.py");
    write_changed("examples/knight.py", &[("in tour))", "in tour[:5] + tour[6:]))")], &path);
    let results =
        run(JudgePath { puzzle: PuzzleKind::Knight, step: None, path, class: None, handed_out: Vec::new() })
            .unwrap();
    let evidence = results.pupils[0].report.first_failure().unwrap().evidence.as_ref().unwrap();
    let replay = evidence.scene.replay().unwrap();
    let answer = replay.answer(&knight::State::parse(&replay.level).unwrap()).unwrap();
    assert!(answer.moves.len() == 5 && answer.wrong_move.is_some() && evidence.scene.picture().is_some());
}
