//! Every built-in step: its model passes, nothing less does, and its usual mistakes get their own advice.

use crate::common::{lang, project_path};
use crate::{changed, check, step};
use quadrille::course::{AnswerKind, Paragraph, Step, built_in};
use quadrille::gfx::Font;
use quadrille::judge::steps::statement_of;
use quadrille::puzzles::PuzzleKind::{self, *};
use quadrille::render::statement::Block;
use quadrille::text::{Lang, Message};
use serde::Deserialize;

#[derive(Deserialize)]
struct Mistake {
    step: String,
    mistake: String,
    changes: Vec<(String, String)>,
    says: String,
}

fn steps_of(puzzle: PuzzleKind) -> Vec<Step> {
    built_in::steps(puzzle).map(|step| step.read()).collect()
}

fn advice_of(step: &Step) -> Vec<&Message> {
    let of_cases = step.cases().flat_map(|case| &case.mistakes).map(|mistake| &mistake.advice);
    step.checks.iter().filter_map(|check| check.advice.as_ref()).chain(of_cases).collect()
}

fn prove_ladder(puzzle: PuzzleKind) {
    let path = project_path(&format!("tests/cases/course/{}.json", puzzle.id()));
    let mistakes: Vec<Mistake> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for step in steps_of(puzzle) {
        let id = &step.files.id;
        let report = check(&step, &step.files.model);
        assert!(report.is_sound() && report.checks.iter().all(|check| check.is_passed), "{id}: {report:?}");
        assert_eq!(check(&step, &step.files.starter).score().map(|(passed, _)| passed), Some(0), "{id}");
        assert_eq!(check(&step, "").score().map(|(passed, _)| passed), Some(0), "{id}");
        if step.takes_input() {
            let fixed = check(&step, &format!("print({:?})", step.example().output));
            // An assignment gives a mark for a right tour of the program's own board.
            assert!(fixed.passed() <= usize::from(step.answer == AnswerKind::Assignment), "{id}");
        }
        let own: Vec<&Mistake> = mistakes.iter().filter(|mistake| mistake.step == *id).collect();
        assert!(own.len() >= 2, "{id}");
        for Mistake { mistake, changes, says, .. } in &own {
            let code =
                changes.iter().fold(step.files.model.clone(), |code, (old, new)| changed(&code, old, new));
            let report = check(&step, &code);
            let detail = report.first_failure().map(|failure| failure.detail.to_string()).unwrap_or_default();
            assert!(detail.contains(says), "{id}, {mistake}: {detail}");
            assert_eq!(own.iter().filter(|other| other.says == *says).count(), 1, "{id}, {mistake}");
        }
    }
}

#[test]
fn the_snails() {
    prove_ladder(Snail);
}

#[test]
fn the_gymnasts() {
    prove_ladder(Gymnasts);
}

#[test]
fn the_knights() {
    prove_ladder(Knight);
}

#[test]
fn the_robots() {
    prove_ladder(Robot);
}

#[test]
fn each_ladder_passes_through_its_assignment_and_builds_on_earlier_steps() {
    assert!(built_in::puzzles().flat_map(built_in::steps).count() >= 36);
    for puzzle in PuzzleKind::ALL {
        let steps = steps_of(puzzle);
        let assignment = steps.iter().position(|step| step.answer == AnswerKind::Assignment).unwrap();
        assert!(assignment + 1 < steps.len() && built_in::puzzles().any(|listed| listed == puzzle));
        for (index, step) in steps.iter().enumerate() {
            let is_earlier = |id: &String| steps[..index].iter().any(|earlier| earlier.files.id == *id);
            assert!(step.puzzle == puzzle && step.builds_on.iter().all(is_earlier), "{}", step.files.id);
        }
    }
    for name in ["snail/end-point", "gymnasts/legal-moves", "knight/leaps", "knight/large", "robot/slide"] {
        assert!(step(name).checks.len() >= 3, "{name}");
    }
}

#[test]
fn each_step_has_a_picture_and_hints_and_is_in_four_languages() {
    for step in built_in::puzzles().flat_map(steps_of) {
        let id = &step.files.id;
        assert!(statement_of(&step).blocks.iter().any(|block| matches!(block, Block::Figure { .. })));
        assert!(step.hints.len() >= 2, "{id}");
        let texts = step.statement.iter().filter_map(|paragraph| match paragraph {
            Paragraph::Text(words) => Some(words),
            Paragraph::Code(_) => None,
        });
        let names = step.checks.iter().map(|check| &check.name);
        for message in texts.chain(&step.hints).chain(names).chain(advice_of(&step)).chain([&step.title]) {
            let english = message.render(Lang::ENGLISH);
            for code in ["hu", "sk", "sl"] {
                let words = message.render(lang(code));
                let has_words = english.split(' ').filter(|word| word.len() > 3).count() > 1;
                assert!(words != english || !has_words, "{id} in {code}: {english}");
                assert!(words.chars().all(|c| c == '\n' || Font::Normal.has_glyph(c)), "{id}: {words}");
                assert!(step.title.render(lang(code)).chars().count() <= 32, "{id} in {code}");
            }
        }
    }
}
