//! Runs of the editor's code: what is recorded of them, and what the coach says.

use crate::{changed, run, step};
use quadrille::course::{Halt, Recording, places_in};
use quadrille::judge::steps::{CodeRun, Outcome, RecordLines, TryCode};
use quadrille::render::sketch::Value;

fn code_run(code: &str, input: &str) -> CodeRun {
    CodeRun { code: code.to_owned(), input: input.to_owned(), may_wait: false, seed: 1 }
}

fn lines_of(code: &str) -> Recording {
    Recording::read(run(RecordLines(code_run(code, ""))).unwrap())
}

/// On the step's example.
fn fault(name: &str, code: &str) -> (String, Option<usize>) {
    let step = step(name);
    let job = TryCode { gives_advice: true, run: code_run(code, &step.example().input), step: step.files };
    match run(job).unwrap().outcome {
        Outcome::Wrong(words, line) => (words.to_string(), line),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_moment_has_its_line_its_variables_and_what_was_printed() {
    let code = "def grow(t):\n    n = len(t)\n    t.append(n)\n    return n\nway = []\nsame = way\nprint(grow(way))\ndel same\n";
    let recording = lines_of(code);
    let moment = |at| {
        let variables =
            recording.variables(at).into_iter().map(|bound| format!("{}={}", bound.name, bound.value));
        format!(
            "{} {} {}",
            recording.line(at).unwrap(),
            Vec::from_iter(variables).join(" "),
            recording.printed(at)
        )
    };
    let expected = [
        "1  ",
        "5 way=[] ",
        "6 way=[] same=[] ",
        "7 way=[] same=[] ",
        "1 t=[] way=[] same=[] ",
        "2 t=[] n=0 way=[] same=[] ",
        "3 t=[0] n=0 way=[0] same=[0] ",
        "4 t=[0] n=0 way=[0] same=[0] ",
        "7 way=[0] same=[0] 0\n",
        "8 way=[0] 0\n",
    ];
    assert_eq!((1..=recording.last()).map(moment).collect::<Vec<_>>(), expected);
    assert_eq!((recording.function(6), recording.function(9)), (Some(("grow", 1)), None));
}

#[test]
fn objects_show_their_fields_and_nothing_is_used_up_by_looking() {
    let code = "class Game:\n    def __init__(self):\n        self.moves = [1]\ngame = Game()\nrest = map(int, '12')\ngame.moves.append(2)\nbig = list(range(5000))\nprint(list(rest))\n";
    let recording = lines_of(code);
    let end = recording.last();
    assert_eq!(recording.value_of("game", end), Some("Game(moves=[1, 2])"));
    assert!(recording.value_of("big", end).unwrap().starts_with("list of 5000: [0, 1, "));
    assert_eq!(recording.printed(end), "[1, 2]\n");
}

#[test]
fn an_endless_loop_can_be_stepped_through_up_to_the_recordings_end() {
    let recording = lines_of("n = 0\nwhile True:\n    n += 1\n");
    assert_eq!((recording.last(), recording.halt), (100_000, Some(Halt::Full)));
    assert!(recording.value_of("n", recording.last()).unwrap().parse::<u32>().unwrap() > 30_000);
}

#[test]
fn a_program_waits_for_each_typed_line_and_its_luck_stays_the_same() {
    let code = "import random\nprint(random.random())\nfor turn in 1, 2:\n    print(input('Who? ') * 2)\n";
    let typed = |input| {
        let job = TryCode {
            gives_advice: true,
            step: step("gymnasts/play").files,
            run: CodeRun { may_wait: true, ..code_run(code, input) },
        };
        let trial = run(job).unwrap();
        let recording = Recording::read(trial.log);
        (trial.outcome, recording.console(recording.last()).to_owned(), recording.line(recording.last()))
    };
    let (outcome, first, line) = typed("");
    assert_eq!((outcome, line), (Outcome::Waiting, Some(4)));
    assert_eq!(typed("á\n"), (Outcome::Waiting, format!("{first}á\náá\nWho? "), Some(4)));
    assert_eq!(typed("a\nb\n").0, Outcome::Ended);
}

#[test]
fn errors_are_explained_beside_pythons_words_with_their_line() {
    let cases = [
        ("print('R')\nprint(U)", "NameError: name 'U' is not defined", "needs quotation marks", 2),
        ("x = 1\nfor i in range(3)\n    print('R')", "SyntaxError", "colon", 2),
        ("for i in range(3):\nprint('R')", "IndentationError", "must begin with more spaces", 2),
        ("if 1:\n    print('R')\n    elif 2:\n        pass", "SyntaxError", "exactly under their if", 3),
        ("if 1:\n    print('R')\nelse if 2:\n    pass", "SyntaxError", "write elif", 3),
        ("if 1:\n    print('R')\nelif 2 +:\n    pass", "SyntaxError", "breaks the rules", 3),
        ("n = int(input)", "TypeError", "without being called", 1),
        ("print('R')\nprint('U)", "SyntaxError", "none at its end", 2),
        ("print(\u{201c}R\u{201d})", "SyntaxError", "curly quotation mark", 1),
        ("n = '3'\nprint('R' * n)", "TypeError", "int(text) makes a number", 2),
        ("def go(n):\n    return go(n + 1)\ngo(0)", "RecursionError", "called itself too many times", 2),
    ];
    for (code, own, explained, line) in cases {
        let (words, found) = fault("snail/first-steps", code);
        assert!(
            words.starts_with(own) && words.contains(explained) && found == Some(line),
            "{code}: {words}"
        );
    }
}

#[test]
fn each_limit_is_a_result_with_advice() {
    for (code, said) in [
        ("while True:\n    pass", "Look for a loop that never ends"),
        ("while True:\n    print('R' * 999)", "more than the output limit of 1024 KiB"),
        ("way = [0] * 10 ** 9", "memory limit"),
        ("input()", "asked for more input"),
    ] {
        let (words, _) = fault("snail/first-steps", code);
        assert!(words.contains(said), "{code}: {words}");
    }
}

#[test]
fn the_coach_names_the_line_that_printed_the_wrong_or_losing_move() {
    let (words, line) = fault("snail/first-steps", "print('R')\nx = 1\nprint('D')\nprint('U')");
    assert!(words.contains("Step 2 is D") && words.contains("from line 3") && line == Some(3), "{words}");
    let (words, line) = fault("knight/backtracking", "print('a1')\nprint('b3')\nprint('c1')\nprint('a2')\n");
    assert!(
        words.contains("lost the game") && words.contains(&format!("line {} of", line.unwrap())),
        "{words}"
    );
    let (words, line) = fault("knight/backtracking", "print('a1 c2')\nprint('c3')\n");
    assert_eq!(line, Some(2), "{words}");
    let turtle = step("snail/turtle").files.model;
    assert!(fault("snail/turtle", &format!("{turtle}\nturtle.goto(7, 7)")).0.contains("left the lines"));
    assert!(fault("snail/turtle", &changed(&turtle, "import turtle", "exit()")).0.contains("drew nothing"));
}

#[test]
fn a_variable_names_places_however_it_is_written() {
    let shown = |value: &str| {
        let places = places_in(value).places.into_iter().map(|(place, label)| format!("{place}{label}"));
        places.collect::<Vec<_>>().join(" ")
    };
    for (value, places) in [
        ("[(0, 1), (2, -3)]", "(0,1)1 (2,-3)2"),
        ("[[0, 1], [2, 3]]", "(0,1)1 (2,3)2"),
        ("{'a1', 'c12'}", "a1 c12"),
        ("(4, 2)", "(4,2)"),
        ("deque([((1, 1), 'RD'), (2, 2, 0)])", "(1,1)1 (2,2)2"),
        ("{(0, 0): 'U', (1, 0): (0, 0)}", "(0,0)U (1,0)"),
        ("[[1, 0, 0], [0, 0, 2]]", "(0,0)1 (1,2)2"),
        ("[[0, -1, -1], [-1, -1, 1]]", "(0,0)0 (1,2)1"),
        ("[[True, False, False]]", "(0,0)"),
        ("['H', '_', 'S']", "H_S"),
        ("[(0, 1), (2,", ""),
        ("<map object at 0x1>", "<map object at 0x1>"),
    ] {
        assert_eq!(shown(value), places, "{value}");
    }
    assert_eq!(places_in(&"[".repeat(9000)).places, []);
    assert_eq!(places_in("'b3'").places, [(Value::Square("b3".into()), String::new())]);
}
