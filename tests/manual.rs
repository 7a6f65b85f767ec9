//! The manual names only what there is.

mod common;

use common::project_path;
use quadrille::course::built_in;
use quadrille::text::{Lang, all_phrases};
use std::fs;
use std::path::PathBuf;

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project_path("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([project_path("README.md")]).collect()
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|sign: char| sign != '-' && !sign.is_alphanumeric(), "")
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages().into_iter().chain([project_path("CHANGELOG.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{link} in {page:?}");
            if !section.is_empty() {
                let target = fs::read_to_string(target).unwrap();
                let mut headings = target.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|heading| anchor(heading) == section), "{link} in {page:?}");
            }
        }
    }
}

#[test]
fn what_the_readers_pages_set_in_italics_is_on_the_screen() {
    // These are terms that the pages explain.
    const TERMS: [&str; 7] = ["chapter", "step", "file", "sheet", "test", "key", "pack"];
    let mut labels = Vec::from_iter(all_phrases().map(|phrase| phrase.get(Lang::ENGLISH).to_lowercase()));
    let steps = built_in::puzzles().flat_map(built_in::steps);
    labels.extend(steps.map(|step| step.read().title.render(Lang::ENGLISH).to_lowercase()));
    labels.extend(TERMS.map(String::from));
    // Moodle's.
    labels.push("upload multiple feedback files in a zip".to_owned());
    let mut unknown = Vec::new();
    for page in ["pupil", "teacher", "unit", "lab"] {
        let text = fs::read_to_string(project_path(&format!("docs/{page}.md"))).unwrap();
        let prose = String::from_iter(text.split('`').step_by(2)).replace("**", "").replace('\n', " ");
        for name in prose.split('*').skip(1).step_by(2) {
            let name = Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase();
            let is_label =
                |label: &String| label.split(['{', ':']).next().unwrap().trim_end_matches([' ', '.']) == name;
            if !labels.iter().any(is_label) {
                unknown.push(name);
            }
        }
    }
    assert_eq!(unknown, [] as [String; 0]);
}

#[test]
fn it_has_at_most_16000_words() {
    let count = |page| fs::read_to_string(page).unwrap().split_whitespace().count();
    let words: usize = pages().into_iter().map(count).sum();
    assert!(words <= 16_000, "{words}");
}
