//! Languages on the command line, with the real program.

use crate::common::lang;
use crate::entry;
use quadrille::cli::help;
use quadrille::text::{Lang, Languages, all_phrases};
use std::fs;
use std::process::Command;

/// The status, output and errors of a command line, with `LANGUAGE` set and files dropped in.
fn run(line: &str, system: &str, files: &[(&str, &str)]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let locales = home.path().join("quadrille/locales");
    fs::create_dir_all(&locales).unwrap();
    files.iter().for_each(|(name, text)| fs::write(locales.join(name), text).unwrap());
    let mut program = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    program.args(line.split(' ').map(|word| word.replace('~', " "))).current_dir(&home);
    let output = program.env("XDG_CONFIG_HOME", home.path()).env("LANGUAGE", system).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn help_follows_lang_in_any_position_or_else_the_system() {
    let expected = run("solve --help", "cs:sk:en", &[]);
    assert!(
        expected.0 == 0 && expected.1.contains("Použitie: quadrille solve [VOĽBY] <HRA> <ZADANIE>"),
        "{expected:?}"
    );
    for line in
        ["--lang sk solve --help", "solve -h --lang=SK", "help solve --lang sk", "help --lang sk solve"]
    {
        assert_eq!(run(line, "hu", &[]), expected, "{line}");
    }
    let check = run("help check", "en", &[]).1;
    assert!(check.find("\n  <SETUP>").unwrap() < check.find("\n  <MOVES>").unwrap(), "{check}");
    assert!(run("solve gymnasts 1", "sk", &[]).1.starts_with("Solved in 3 moves"));
}

#[test]
fn every_command_and_argument_is_explained_with_no_english_left() {
    let root = help::command(lang("sl"), &Languages::built_in());
    let english =
        all_phrases().filter(|phrase| phrase.key.starts_with("help::")).map(|phrase| phrase.english);
    let english: Vec<_> = english.chain(["OPTIONS", "default", "possible", "Print"]).collect();
    for command in root.get_subcommands().filter(|command| !command.is_hide_set()).chain([&root]) {
        let page = command.clone().render_help().to_string();
        assert_eq!(english.iter().find(|words| page.contains(*words)), None, "{page}");
        assert!(command.get_about().is_some(), "{page}");
        for arg in command.get_arguments() {
            let explained =
                arg.get_help().is_some_and(|help| help.to_string().starts_with(char::is_alphanumeric));
            assert!(explained, "{} {}", command.get_name(), arg.get_id());
        }
    }
    help::command(Lang::ENGLISH, &Languages::built_in()).debug_assert();
}

#[test]
fn an_unknown_code_is_an_error_that_lists_the_known_ones() {
    for line in ["solve gymnasts 1 --lang xx", "--help --lang xx"] {
        let (status, out, err) = run(line, "en", &[]);
        assert!((status, &*out) == (2, "") && err.contains("en, hu, sk, sl"), "{err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_dropped_file_is_used_and_its_fault_changes_no_status() {
    let czech = entry("Usage", "Použití") + &entry("Impossible", "Nemožné") + "\nmsgid oops\n";
    let files = [("cs.po", &*czech), ("cs.mo", "\0")];
    assert!(run("--help", "cs:sk:en", &files).1.contains("Použití: "));
    let (status, out, err) = run("solve knight 3x3 --lang cs", "en", &files);
    assert!(status == 1 && out.starts_with("Nemožné"), "{out}");
    assert!(err.contains("cs.po: line 6: ") && err.lines().count() == 1, "{err}");
    assert_eq!(run("solve gymnasts 1", "en", &files).0, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_translation_changes_neither_what_is_accepted_nor_what_is_generated() {
    let slovenian = entry("There is no shorter walk.", "Ni je.") + &entry("Walk", "Sprehod");
    let files = [("sl.po", &*slovenian)];
    assert!(run("solve snail RU --lang sl", "en", &files).1.contains("Ni je."));
    assert_eq!(run("check snail RU Krajša~pot~ne~obstaja. --lang sl", "en", &files).0, 0);
    assert_eq!(run("check snail RU Ni~je. --lang sl", "en", &files).0, 2);
    let generate = |files| run("generate snail --seed 1 --lang sl", "sl", files).1;
    assert!(generate(&files).contains("title.sl: Pot 2-1\n") && generate(&files) == generate(&[]));
}
