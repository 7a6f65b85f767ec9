//! The statements of the assignments, whose examples must be right by the real rules.

use crate::common::says::Says;
use crate::{run, run_in};
use quadrille::course::built_in;
use quadrille::judge::steps;
use quadrille::puzzles::PuzzleKind;
use quadrille::render::assignment::{marking_sheet_of, statement_of};
use quadrille::render::statement::{Block, Statement, TYPED};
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

/// Every text on the pages, none of which is cut short.
fn printed(statement: &Statement, lang: Lang, most_pages: usize) -> String {
    let pages = statement.pages(lang);
    let title = statement.title.render(lang);
    assert!(pages.len() <= most_pages && pages.iter().all(|page| page.shortened().is_empty()), "{title}");
    Vec::from_iter(pages.iter().flat_map(|page| page.texts().map(|(_, text)| text))).join(" ")
}

#[test]
fn a_handout_fits_its_pages_and_names_no_key_or_command() {
    for kind in PuzzleKind::ALL {
        let steps = built_in::steps(kind).map(|step| steps::statement_of(&step.read()));
        for statement in steps.chain([statement_of(kind)]) {
            // The gymnasts' dialogue takes the back of the sheet.
            let most_pages = if kind == PuzzleKind::Gymnasts { 2 } else { 1 };
            for lang in Languages::built_in().iter() {
                let words = printed(&statement, lang, most_pages);
                for unwanted in ["MiB", "quadrille ", "Ctrl", "F5", "F7", "F9"] {
                    assert!(!words.contains(unwanted), "{unwanted} in {words}");
                }
            }
        }
    }
}

#[test]
fn a_marking_sheet_is_one_page_whose_lines_add_up_to_twenty() {
    for kind in PuzzleKind::ALL {
        let sheet = marking_sheet_of(kind);
        let points = Vec::from_iter(sheet.blocks.iter().filter_map(|block| match block {
            Block::Criterion { points, .. } => Some(*points),
            _ => None,
        }));
        let (total, lines) = points.split_last().unwrap();
        assert_eq!([*total, lines.iter().sum()], [20, 20], "{kind:?}");
        for lang in Languages::built_in().iter() {
            assert!(printed(&sheet, lang, 1).contains("/ 20"));
        }
    }
    let robot = run("assignment robot --marking-sheet", "").out;
    assert!(
        robot.contains("r1.bmp") && robot.contains("classes") && robot.ends_with("(__ / 20)\n"),
        "{robot}"
    );
}
