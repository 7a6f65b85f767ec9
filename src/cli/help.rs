//! The command line's help, in any language.

use super::args::{Cli, LangParser};
use crate::msg;
use crate::text::{self, Lang, Languages, Phrase, help};
use clap::{Arg, Command, CommandFactory, FromArgMatches};
use std::ffi::OsString;
use std::path::Path;

/// A command's name, what it does, and its examples.
const COMMANDS: &[(&str, &Phrase, &[&str])] = &[
    ("play", help::PLAY, &["quadrille play knight", "quadrille play gymnasts 3x5 --lang hu"]),
    ("console", help::CONSOLE, &["quadrille console", "quadrille console 3x5 --lang en"]),
    (
        "solve",
        help::SOLVE,
        &[
            "quadrille solve gymnasts 4 --after '5-4 3-5'",
            "quadrille solve robot maze.txt --json",
            "quadrille solve robot maze.txt --quick",
            "quadrille solve knight 6x6 --closed --grid",
            "quadrille solve snail LU2LDR3",
        ],
    ),
    (
        "check",
        help::CHECK,
        &[
            "quadrille check snail LU2LDR3 LURR",
            "quadrille check gymnasts 1 '0->1, 2->0, 1->2'",
            "./pupils-program | quadrille check knight 5x5 -",
        ],
    ),
    (
        "judge",
        help::JUDGE,
        &[
            "quadrille judge snail snail.py",
            "quadrille judge knight handed-in --step leaps",
            "quadrille judge gymnasts handed-in -o marks.csv --feedback pages --lang hu",
            "quadrille judge knight tour.js --run node --setup 5x5 --setup 4x4",
        ],
    ),
    (
        "count",
        help::COUNT,
        &[
            "quadrille count knight 5x7",
            "quadrille count knight 6x6 --closed",
            "quadrille count knight 5x5 --after 'a1 b3'",
        ],
    ),
    (
        "generate",
        help::GENERATE,
        &[
            "quadrille generate robot --seed 7 --difficulty 3 -o level.txt",
            "quadrille generate snail --program --seed 7",
        ],
    ),
    (
        "draw",
        help::DRAW,
        &[
            "quadrille draw robot maze.txt --after RDr -o maze.png",
            "./pupils-program | quadrille draw knight 5x5 --after - -o mistake.png",
            "quadrille draw knight 200x200 --closed --solution -o tour.svg",
        ],
    ),
    (
        "worksheet",
        help::WORKSHEET,
        &[
            "quadrille worksheet snail --seed 1 --count 6 --lang sl -o sheet.pdf",
            "quadrille worksheet knight --groups 2 -o test.pdf",
            "quadrille worksheet knight --trace algorithm -o warnsdorff.pdf",
            "quadrille worksheet garden --difficulty 1 -o gardens.pdf",
            "quadrille worksheet robot --class 7b.csv -o named.pdf",
            "quadrille worksheet --levels my-levels -o own.pdf",
        ],
    ),
    (
        "assign",
        help::ASSIGN,
        &[
            "quadrille assign 7b.csv --task robot:2 --task knight:1 --key week3.qkey -o week3",
            "quadrille assign names.txt --task snail:3 --task maze.txt --key week4.qkey -o week4",
            "quadrille assign 7b.xlsx --task garden:2 --one-file --key week5.qkey -o week5",
            "quadrille assign 7b.csv --task snail/end-point --key week6.qkey -o week6",
            "quadrille assign 7b.xlsx --add --key week5.qkey -o week5",
        ],
    ),
    (
        "mark",
        help::MARK,
        &["quadrille mark handed-in", "quadrille mark handed-in --key week3.qkey -o marks.csv"],
    ),
    (
        "assignment",
        text::assignment::ABOUT_COMMAND,
        &[
            "quadrille assignment knight",
            "quadrille assignment robot --marking-sheet -o marking.pdf",
            "quadrille assignment snail --lang sl -o snail.pdf",
            "quadrille assignment snail --step end-point --starter -o end.py",
        ],
    ),
    ("steps", text::course::HELP_STEPS, &["quadrille steps", "quadrille steps knight --json"]),
    ("lab", text::lab::HELP_LAB, &["quadrille lab", "quadrille lab quadrille-lab.txt"]),
    ("help", help::HELP, &[]),
];

const FIRST_EXAMPLES: [(&str, &Phrase); 4] = [
    ("quadrille", help::EXAMPLE_WINDOW),
    ("quadrille maze.txt", help::EXAMPLE_FILE),
    ("quadrille solve knight 8x8", help::EXAMPLE_SOLVE),
    ("quadrille help solve", help::EXAMPLE_HELP),
];

/// The commands whose help ends with the table of notation.
const WITH_NOTATION: [&str; 3] = ["quadrille", "solve", "check"];

/// What an argument is for. Its id is its field's name in `args.rs`.
fn explanation(command: &str, id: &str) -> Option<&'static Phrase> {
    Some(match (command, id) {
        (_, "help") => help::ARG_HELP,
        (_, "version") => help::ARG_VERSION,
        (_, "file") => help::ARG_FILE,
        (_, "lang") => help::ARG_LANG,
        (_, "fresh") => help::ARG_FRESH,
        (_, "puzzle") => help::ARG_PUZZLE,
        ("console", "setup") => help::ARG_CONSOLE_SETUP,
        (_, "setup") => help::ARG_SETUP,
        (_, "closed") => help::ARG_CLOSED,
        ("draw", "after") => help::ARG_DRAW_AFTER,
        (_, "after") => help::ARG_AFTER,
        ("assign", "seed") => help::ARG_ASSIGN_SEED,
        (_, "seed") => help::ARG_SEED,
        (_, "difficulty") => help::ARG_DIFFICULTY,
        ("solve", "json") => help::ARG_SOLVE_JSON,
        ("solve", "grid") => help::ARG_GRID,
        ("solve", "shortest") => help::ARG_SHORTEST,
        ("solve", "quick") => help::ARG_QUICK,
        ("check", "moves") => help::ARG_MOVES,
        ("check", "strict") => help::ARG_STRICT,
        ("check", "json") => help::ARG_CHECK_JSON,
        ("judge", "path") => help::ARG_PROGRAMS,
        ("judge", "class") => help::ARG_JUDGE_CLASS,
        ("judge", "starters") => help::ARG_STARTER,
        (_, "columns") => help::ARG_COLUMNS,
        ("judge", "setups") => help::ARG_SETUPS,
        ("judge", "run") => help::ARG_RUN,
        ("judge", "time_limit") => help::ARG_TIME_LIMIT,
        ("judge", "json") => help::ARG_JUDGE_JSON,
        ("judge", "output") => help::ARG_MARK_OUTPUT,
        ("judge", "semicolons") => help::ARG_SEMICOLONS,
        ("judge", "feedback") => help::ARG_FEEDBACK,
        ("generate", "program") => help::ARG_PROGRAM,
        ("generate", "output") => help::ARG_GENERATE_OUTPUT,
        ("draw", "solution") => help::ARG_SOLUTION,
        ("draw", "output") => help::ARG_DRAW_OUTPUT,
        ("assignment", "output") => text::assignment::ARG_OUTPUT,
        ("assignment", "starter") => text::course::HELP_STARTER,
        ("assignment", "model") => text::course::HELP_MODEL,
        ("steps", "json") => text::course::HELP_STEPS_JSON,
        (_, "step") => text::course::HELP_STEP,
        ("worksheet", "trace") => text::tracing::ARG_TRACE,
        ("assignment", "marking_sheet") => text::marking_sheet::ARG,
        ("worksheet", "count") => help::ARG_COUNT,
        ("worksheet", "title") => help::ARG_TITLE,
        ("worksheet", "output") => help::ARG_WORKSHEET_OUTPUT,
        ("lab", "settings") => text::lab::HELP_FILE,
        ("worksheet", "levels") => help::ARG_LEVELS,
        ("worksheet", "groups") => help::ARG_GROUPS,
        ("worksheet", "class") => help::ARG_WORKSHEET_CLASS,
        ("assign", "class") => help::ARG_CLASS,
        ("assign", "tasks") => help::ARG_TASK,
        ("assign", "one_file") => help::ARG_ONE_FILE,
        ("assign", "add") => help::ARG_ADD,
        ("assign", "title") => help::ARG_ASSIGN_TITLE,
        ("assign", "key") => help::ARG_ASSIGN_KEY,
        ("assign", "output") => help::ARG_ASSIGN_OUTPUT,
        ("mark", "key") => help::ARG_MARK_KEY,
        ("mark", "folder") => help::ARG_FOLDER,
        ("mark", "csv") => help::ARG_CSV,
        ("mark", "semicolons") => help::ARG_SEMICOLONS,
        ("mark", "output") => help::ARG_MARK_OUTPUT,
        _ => return None,
    })
}

/// The words that stand for values. Each is found by its English.
const VALUE_NAMES: [&Phrase; 11] = [
    help::COMMAND,
    help::PUZZLE,
    help::SETUP,
    help::MOVES,
    help::FILE,
    help::FOLDER,
    help::PATH,
    help::TITLE,
    help::CLASS,
    help::TASK,
    help::LANG,
];

/// Reads the arguments, of which the first is the program's name. Help, which clap returns as an
/// error, is in the language of `--lang` or else in `system`. Real errors are in English.
pub fn parse(
    arguments: &[OsString],
    languages: &Languages,
    system: Lang,
    exists: impl Fn(&Path) -> bool,
) -> Result<Cli, clap::Error> {
    let (code, others) = split_lang(arguments);
    let is_help = |argument: &&OsString| *argument == "-h" || *argument == "--help";
    let first = others.get(1).map(Path::new);
    let matches = if others.iter().any(is_help) || first == Some(Path::new("help")) {
        // clap stops reading at `--help`, and takes all that follows `help` for commands.
        match code.map_or(Ok(system), |code| languages.find(&code).ok_or(code)) {
            Ok(lang) => command(lang, languages).try_get_matches_from(others),
            Err(unknown) => grammar(languages).try_get_matches_from(["quadrille", "--lang", &unknown]),
        }
    } else if first.is_some_and(|first| is_word(first) && !exists(first)) {
        // A misspelt command would be taken for FILE. Without FILE, clap says what was meant.
        grammar(languages)
            .mut_arg("file", |file| file.long("file").hide(true))
            .try_get_matches_from(arguments)
    } else {
        grammar(languages).try_get_matches_from(arguments)
    };
    Cli::from_arg_matches(&matches?)
}

fn is_word(argument: &Path) -> bool {
    argument.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
}

/// The value of `--lang`, wherever it stands, and the other arguments.
fn split_lang(arguments: &[OsString]) -> (Option<String>, Vec<&OsString>) {
    let mut code = None;
    let mut others = Vec::new();
    let mut rest = arguments.iter().peekable();
    while let Some(argument) = rest.next_if(|argument| *argument != "--") {
        if let Some(value) = argument.to_string_lossy().strip_prefix("--lang=") {
            code = Some(value.to_owned());
        } else if let Some(value) =
            rest.next_if(|next| argument == "--lang" && !next.as_encoded_bytes().starts_with(b"-"))
        {
            code = Some(value.to_string_lossy().into_owned());
        } else {
            others.push(argument);
        }
    }
    others.extend(rest);
    (code, others)
}

/// The grammar without its help, which is all that a correct command line needs.
pub fn grammar(languages: &Languages) -> Command {
    Cli::command().mut_arg("lang", |lang| lang.value_parser(LangParser(languages.clone())))
}

/// The grammar with its help. It is already built, so no argument can be added to it.
pub fn command(lang: Lang, languages: &Languages) -> Command {
    let mut command = grammar(languages);
    // This adds clap's own arguments and its `help` command, which need translating too.
    command.build();
    let examples = columns(FIRST_EXAMPLES.map(|(line, effect)| [line, effect.get(lang)]).to_vec());
    describe(command, help::ABOUT, &examples, lang)
}

fn describe_subcommand(command: Command, lang: Lang) -> Command {
    match COMMANDS.iter().find(|(name, ..)| *name == command.get_name()) {
        Some((_, about, examples)) => {
            describe(command, about, &columns(examples.iter().map(|&line| [line]).collect()), lang)
        }
        None => command,
    }
}

fn describe(command: Command, about: &Phrase, examples: &str, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let heading = *command.get_styles().get_usage();
    let mut command = command
        .about(about.get(lang))
        .subcommand_help_heading(help::COMMANDS.get(lang))
        .subcommand_value_name(help::COMMAND.get(lang))
        .mut_args(|arg| describe_argument(arg, &name, lang))
        .mut_subcommands(|command| describe_subcommand(command, lang));
    // clap has no settings for these two words.
    let usage = command.render_usage().to_string().replacen("Usage:", "", 1);
    let usage = usage.trim().replace("[OPTIONS]", &format!("[{}]", help::OPTIONS.get(lang).to_uppercase()));
    let command = command.override_usage(usage).help_template(format!(
        "{{about-with-newline}}\n{heading}{}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        help::USAGE.get(lang)
    ));
    if examples.is_empty() {
        return command;
    }
    let notation = if WITH_NOTATION.contains(&&*name) { notation(lang) } else { String::new() };
    command.after_help(format!("{}:\n{examples}{notation}", help::EXAMPLES.get(lang)).trim_end().to_owned())
}

fn describe_argument(mut arg: Arg, command: &str, lang: Lang) -> Arg {
    let mut sentences: Vec<String> = explanation(command, arg.get_id().as_str())
        .map(|phrase| phrase.get(lang).to_owned())
        .into_iter()
        .collect();
    if arg.get_action().takes_values() {
        let defaults = arg.get_default_values().iter().map(|value| value.to_string_lossy().into_owned());
        sentences.extend(defaults.map(|value| msg!(help::DEFAULT, value).render(lang)));
        let values: Vec<_> =
            arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
        sentences.extend(
            (!values.is_empty()).then(|| msg!(help::POSSIBLE_VALUES, values.join(", ")).render(lang)),
        );
        let english = arg.get_value_names().and_then(<[_]>::first);
        if let Some(name) = VALUE_NAMES.iter().find(|name| english.is_some_and(|own| own == name.english)) {
            arg = arg.value_name(name.get(lang));
        }
        arg = arg.hide_default_value(true).hide_possible_values(true);
    }
    // Under a heading of ours, clap would list the positional arguments by name.
    if let Some(index) = arg.get_index() {
        arg = arg.display_order(index);
    }
    let heading = if arg.is_positional() { help::ARGUMENTS } else { help::OPTIONS };
    arg.help(sentences.join(" ")).help_heading(heading.get(lang))
}

fn notation(lang: Lang) -> String {
    macro_rules! rows {
        (() $($variant:ident $name:ident $about:literal)*) => {
            vec![
                [help::PUZZLE.get(lang), help::SETUP.get(lang), help::MOVES.get(lang)],
                $([stringify!($name), text::$name::SETUP_NOTATION.get(lang), text::$name::MOVES_NOTATION.get(lang)]),*
            ]
        };
    }
    let [heading, files, status] =
        [help::NOTATION, help::LEVEL_FILES, help::EXIT_STATUS].map(|phrase| phrase.get(lang));
    format!("\n{heading}:\n{}{files}\n\n{status}", columns(puzzle_list!(rows, ())))
}

/// Indented lines, with the cells lined up.
fn columns<const N: usize>(rows: Vec<[&str; N]>) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[&str; N]| {
        let cells: String = (0..N).map(|column| format!("  {:1$}", row[column], width(column))).collect();
        cells.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
