//! Damaged input through the course's readers, and whatever a program may print through its boards.

use crate::common::project_path;
use crate::fuzz::fuzz_text;
use quadrille::course::{Reading, Recording, Step, StepFiles, built_in, places_in};
use quadrille::gfx::palette::INK;
use quadrille::gfx::{Picture, Rect};
use quadrille::judge::steps::{Goal, Shown, checks_of, example_scene};
use quadrille::render::sketch::Progress;
use quadrille::store::course_file::CourseFile;
use quadrille::store::stored::Stored;

const BOARD: Rect = Rect::new(0, 0, 300, 200);

fn small_steps() -> Vec<Step> {
    let steps = built_in::puzzles().flat_map(built_in::steps).map(|step| step.read());
    steps
        .filter(|step| step.answer.values().is_some() && step.cases().all(|case| case.input.len() < 300))
        .collect()
}

#[test]
fn a_players_code() {
    let sample = std::fs::read_to_string(project_path("tests/cases/formats/1/course/course.txt")).unwrap();
    fuzz_text([sample], |text| {
        let Ok(file) = CourseFile::read(text) else { return false };
        assert_eq!(CourseFile::read(&file.to_text()), Ok(file), "{text:?}");
        true
    });
}

#[test]
fn a_steps_description() {
    let without_prose = |step: Step| {
        let lines = step.files.description.split_inclusive('\n');
        lines
            .filter(|line| !line.split(':').next().unwrap().contains('.') && !line.starts_with("hint"))
            .collect()
    };
    fuzz_text(small_steps().into_iter().map(without_prose), |text| {
        let files =
            StepFiles { id: "own".into(), description: text.into(), starter: "".into(), model: "".into() };
        let Ok(step) = Step::read(files) else { return false };
        example_scene(&step).draw_end(&mut Picture::new(BOARD.w, BOARD.h, INK), BOARD);
        checks_of(&step).is_ok()
    });
}

#[test]
fn typed_input_with_output_and_variables() {
    let steps = small_steps();
    let values = "[(0, 0), (1, -2)] {'a1': 3} [[1, 0], [0, 2]] 'HS_'";
    let sample = |(index, step): (usize, &Step)| {
        format!("{index}~{}~{}~{values}", step.example().input, step.example().output)
    };
    fuzz_text(steps.iter().enumerate().map(sample), |text| {
        let [index, input, output, value] = text.split('~').collect::<Vec<_>>()[..] else { return false };
        let Some(step) = index.parse().ok().and_then(|index: usize| steps.get(index)) else { return false };
        let goal = Goal::of_any_input(step, input);
        let shown = Shown::printed(output);
        let reading = Reading::ALL[text.len() % Reading::ALL.len()];
        let watched = places_in(value.split(' ').skip(text.len() % 9).collect::<Vec<_>>().join(" ").as_str());
        let progress =
            Progress { shown: goal.count(shown, shown, reading) as f32, watched: &watched, drawing: None };
        goal.scene(shown, reading).draw(progress, &mut Picture::new(BOARD.w, BOARD.h, INK), BOARD);
        goal.first_bad(shown, reading).is_none()
    });
}

#[test]
fn a_runs_log() {
    let log = "|l1|gx 1|l2|cfú|va [1]|pž?|iő\n|l3|oR\n|va |r|l4|eError|gx |w".replace('|', "\x1e");
    let whole = Recording::read(log.clone());
    fuzz_text([log], |text| {
        let recording = Recording::read(text.to_owned());
        for moment in 0..=recording.last() {
            assert!(recording.console(moment).len() >= recording.printed(moment).len());
            assert!(recording.variables(moment).iter().all(|binding| text.contains(binding.value)));
            assert!(recording.function(moment).is_none_or(|(name, _)| text.contains(name)));
            assert!(whole.moment_like(&recording, moment) <= whole.last());
        }
        recording.continued_by(&whole).is_some()
    });
}
