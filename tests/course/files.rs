//! A teacher's own step, as people write it.

use crate::check;
use crate::common::memory_disk::MemoryDisk;
use crate::common::{lang, project_path};
use quadrille::course::{Step, folder};
use quadrille::judge::steps::{checks_of, statement_of};
use quadrille::text::{Lang, Message};

/// The one in the manual.
pub fn description() -> String {
    let manual = std::fs::read_to_string(project_path("docs/formats.md")).unwrap();
    manual
        .split_once("## Steps")
        .unwrap()
        .1
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .to_owned()
}

pub const DISTANCE: &str =
    "w = input()\nprint(abs(w.count('R') - w.count('L')) + abs(w.count('U') - w.count('D')))\n";

fn read(bytes: impl Into<Vec<u8>>) -> Result<Step, Message> {
    let disk = MemoryDisk::default();
    disk.put("03 far/STEP.TXT", bytes);
    let step = folder::read(&disk, &MemoryDisk::path("03 far"))?;
    checks_of(&step).map(|_| step)
}

#[test]
fn the_manuals_example_judges_and_advises() {
    let step = read(description()).unwrap();
    assert_eq!((&*step.files.id, check(&step, DISTANCE).score()), ("far", Some((2, 2))));
    let report = check(&step, &DISTANCE.replace("abs", ""));
    assert_eq!(report.score(), Some((1, 2)));
    assert!(report.first_failure().unwrap().detail.to_string().ends_with("abs(x) is x without its sign."));
}

#[test]
fn the_way_it_is_saved_changes_nothing() {
    let text = description()
        .replace("answer:", "title.sk: Ako ďaleko?\nanswer:")
        .replace("text: Read", "text:\n  Read");
    let shown = |step: Step| (statement_of(&step).to_text(lang("sk")), format!("{:?}", step.checks));
    let clean = shown(read(text.clone()).unwrap());
    assert!(clean.0.starts_with("Ako ďaleko?\n\nRead a walk."));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{}", text.replace('\n', " \r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("  Read", "\tRead").replace("input: ", "Input :\u{a0}").into_bytes(),
        format!("\n# mine\n{}", text.trim_end()).into_bytes(),
        encoding_rs::WINDOWS_1250.encode(&text).0.into_owned(),
        utf16,
    ];
    for bytes in variants {
        assert_eq!(shown(read(bytes).unwrap()), clean);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let faults = [
        ("puzzle: snail\n", "", "the key 'puzzle' is missing"),
        ("answer: numbers", "answer: number", "line 3: 'number' is not one of these: numbers, points"),
        ("hint:", "hnit:", "line 6: A step has no key 'hnit'"),
        ("hint: Find", "hint: Think.\nFind", "line 7: 'Find the end"),
        ("hint:", "title.sk:", "line 6: 'title.sk' must follow a line with the key: title"),
        ("input: UU\n", "", "line 11: 'output' must follow a line with the key: input"),
        ("output: 3\n", "", "line 9: A line with the key 'output' is missing"),
        ("advice: A", "# A", "line 17: A line with the key 'advice' is missing"),
        ("output: 3", "output: three", "cannot use the input 'RRU"),
        ("output: 3", "repeat: 0", "line 10: This input can be repeated from 1 to"),
        ("answer: numbers", "answer: dialogue", "This puzzle has no dialogue"),
        ("answer: numbers", "answer: solution", "Its output is not a solution"),
    ];
    for (old, new, said) in faults {
        let cause = read(description().replace(old, new)).map(|_| ()).unwrap_err().render(Lang::ENGLISH);
        assert!(cause.contains(said), "{new}: {cause}");
    }
}

#[test]
fn no_cut_or_shuffle_of_a_step_panics() {
    for step in quadrille::course::built_in::puzzles().flat_map(quadrille::course::built_in::steps) {
        let text = step.read().files.description;
        let lines: Vec<&str> =
            text.lines().filter(|line| !line.contains(".hu:") && line.len() < 60).collect();
        let mut accepted = 0;
        for left_out in (0..lines.len()).step_by(7) {
            let spoilt = [&lines[..left_out], &lines[left_out + 1..]].concat().join("\n");
            accepted += read(spoilt).map(|step| statement_of(&step).to_pdf(Lang::ENGLISH)).iter().count();
        }
        assert!(accepted < lines.len().div_ceil(7), "{}: without its puzzle it is no step", step.id);
    }
}
