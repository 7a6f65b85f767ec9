//! The statements of the assignments, whose examples must be right by the real rules.

use crate::common::says::Says;
use crate::{run, run_in};
use quadrille::puzzles::PuzzleKind;
use quadrille::render::assignment::statement_of;
use quadrille::render::statement::{Block, TYPED};
use quadrille::text::{Lang, Languages};

#[test]
fn every_example_passes_the_check_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    let mut checked = 0;
    for (kind, block) in PuzzleKind::ALL
        .into_iter()
        .flat_map(|kind| statement_of(kind).blocks.into_iter().map(move |block| (kind, block)))
    {
        let Block::Example { input, output } = block else { continue };
        let setup = if kind == PuzzleKind::Knight { input.replace(' ', "x") } else { input.to_owned() };
        std::fs::write(folder.path().join("setup.txt"), setup).unwrap();
        if output.says(quadrille::text::knight::assignment::NO_TOUR) {
            assert_eq!(run_in(folder.path(), &["solve", "knight", "setup.txt"], "").status, 1);
            continue;
        }
        for lang in Languages::built_in().iter() {
            let ran = run_in(folder.path(), &["check", kind.id(), "setup.txt", "-"], &output.render(lang));
            assert_eq!(ran.status, 0, "{input} {lang:?}: {}{}", ran.out, ran.err);
        }
        checked += 1;
    }
    assert_eq!(checked, 6);
}

#[test]
fn the_gymnasts_dialogue_is_the_console_games() {
    let listings: Vec<String> = (statement_of(PuzzleKind::Gymnasts).blocks.iter())
        .filter_map(
            |block| if let Block::Listing(lines) = block { Some(lines.render(Lang::ENGLISH)) } else { None },
        )
        .collect();
    let (typed, printed): (Vec<&str>, Vec<&str>) =
        listings[1].lines().partition(|line| line.starts_with(TYPED));
    let played = run("console", &typed.join("\n").replace(TYPED, "")).out;
    assert_eq!(played.split_once("\n\n").unwrap().1.trim_end(), printed.join("\n"));
    assert_eq!(run("console", &"a\n".repeat(24)).out.lines().last(), Some(&*listings[0]));
}

#[test]
fn a_statement_is_printed_or_written_as_a_pdf() {
    let printed = run("assignment snail --lang sl", "");
    assert!(printed.status == 0 && printed.out.contains("    Krajša pot je: LURR.\n"), "{}", printed.out);
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &["assignment", "robot", "-o", "a.PDF"], "").status, 0);
    assert!(std::fs::read(folder.path().join("a.PDF")).unwrap().starts_with(b"%PDF"));
    let refused = run_in(folder.path(), &["assignment", "robot", "-o", "a.doc"], "");
    assert!(refused.status == 2 && refused.err.contains(".pdf"));
}

#[test]
fn a_statement_fits_on_one_sheet() {
    for (kind, lang) in PuzzleKind::ALL
        .into_iter()
        .flat_map(|kind| Languages::built_in().iter().map(move |lang| (kind, lang)).collect::<Vec<_>>())
    {
        let pages = statement_of(kind).pages(lang);
        assert!(
            pages.len() <= 2 && pages.iter().all(|page| page.shortened().is_empty()),
            "{kind:?} {lang:?}"
        );
    }
}
