//! Harmless habits cost nothing, alike in every language. Asking for more than the task gives does.

use crate::common::says::Says;
use crate::{
    Changes, assert_fails_for, assert_passes, described, failures, impatient_runner, judge_changed,
    judge_changed_with,
};
use quadrille::puzzles::PuzzleKind::{self, Gymnasts, Knight, Robot, Snail};
use quadrille::text::{errors, gymnasts, judge, knight, snail};

const PYTHON: &str = "tests/cases/programs/knight/two-inputs.py";
const C: &str = "tests/programs/knight/sound.c";
const CPP: &str = "tests/cases/programs/knight/conio.cpp";
const PASCAL: &str = "tests/cases/programs/knight/with-crt.pas";
const CSHARP: &str = "tests/cases/programs/knight/readkey.cs";
const JAVA: &str = "tests/cases/programs/knight/Tmp.java";
const OWN_WORDS: &str = "tests/cases/programs/snail/own-words.py";
const GAME: &str = "examples/gymnasts.py";

const PYTHON_END: &str = "\"No tour.\")";
const CSHARP_INPUT: &str = "var p = Console.ReadLine().Split(' '); R = int.Parse(p[0]); C = int.Parse(p[1]);";
const JAVA_INPUT: &str = "R=s.nextInt();C=s.nextInt();";

#[track_caller]
fn all_pass(puzzle: PuzzleKind, original: &str, variants: &[Changes]) {
    for changes in variants {
        let report = judge_changed(puzzle, original, changes);
        assert!(
            report.is_sound(),
            "{changes:?}: {:#?} {}",
            described(&failures(&report)),
            report.compiler_output
        );
    }
}

fn python_ending(last: &str) -> String {
    format!("{PYTHON_END}\n{last}")
}

#[test]
fn in_python() {
    for last in [
        "input('Nyomj Entert!'); input()",
        "import os; os.system('pause'); os.system('cls'); os.system('clear')",
        "import msvcrt, subprocess; msvcrt.getch()",
        "from msvcrt import kbhit\nwhile not kbhit(): pass",
        "while input('Again? (y/n) ') not in 'yn': pass",
        "import tempfile; tempfile.TemporaryFile().write(b'x'); open('log.txt', 'w')",
        "from multiprocessing import *\nv, q = Value('i', 0), Queue(); p = Process(target=q.put, args=[1]); p.start(); assert q.get(); p.join()",
        "from concurrent.futures import *\nwith ProcessPoolExecutor(2) as e: assert list(e.map(abs, [-1])) == [1]",
    ] {
        all_pass(Knight, PYTHON, &[&[(PYTHON_END, &python_ending(last))]]);
    }
}

#[test]
fn in_c() {
    all_pass(
        Knight,
        C,
        &[
            &[("return 0; }", "fflush(stdin); getchar(); getchar(); return system(\"PAUSE\"); }")],
            &[(
                "int main() {",
                "void main() { system(\"cls\"); system(\"color 0a\"); if (!tmpfile()) abort();",
            )],
            &[(
                "scanf(\"%d %d\", &R, &C);",
                "char s[9] = \"\"; R = atoi(fgets(s, 9, stdin)); fgets(s, 9, stdin); C = atoi(s);",
            )],
            &[(
                "int main() {",
                "#include <conio.h>\nint main() { clrscr(); textcolor(RED); while (!kbhit()); getch();",
            )],
            &[
                ("scanf(", "scanf_s("),
                ("int main() {", "#include <Windows.h>\nint main() { Sleep(9000); SetConsoleOutputCP(1250);"),
            ],
        ],
    );
}

#[test]
fn a_wait_that_never_ends_without_a_line_costs_one_time_limit() {
    let changes = [(
        "return 0; }",
        "while (getchar() != '\\n'); puts(\"Enter\"); while (getchar() != '\\n'); return 0; }",
    )];
    assert_passes(&judge_changed_with(&impatient_runner(), Knight, C, &changes));
}

#[test]
fn in_cpp() {
    let own_gotoxy = "using namespace std;\n#include <windows.h>\n\
        void gotoxy(int x, int y) { COORD c; c.X = x; c.Y = y; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c); }\n\
        int main() { gotoxy(0, 0); SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);";
    all_pass(
        Knight,
        CPP,
        &[
            &[("int main() {", own_gotoxy)],
            &[("int main() {", "#include <span>\nint main() { std::span<int> all(A);")],
            &[("int main() {", "int main() { char word[9]; if (R) std::cin >> (char *)word;")],
            &[(
                "int main() {",
                "#include <algorithm>\nusing namespace std; int move, next;\nint main() { move = next;",
            )],
            &[("int main() {", "#include \"stdafx.h\"\nint _tmain(int argc, _TCHAR *argv[]) {")],
            &[("int main() {", "void main() { clrscr();")],
        ],
    );
}

#[test]
fn a_compile_error_is_told_in_the_pupils_dialect() {
    let changes = [("int main() {", "#include <span>\nint main() { std::span<int> all(A); misspelt();")];
    let report = judge_changed(Knight, CPP, &changes);
    assert!(report.compiler_output.contains("misspelt") && !report.compiler_output.contains("not a member"));
}

#[test]
fn in_pascal() {
    all_pass(
        Knight,
        PASCAL,
        &[
            &[(
                "readln(R,C);",
                "textcolor(yellow); write('Sorok: '); readln(R); write('Oszlopok: '); readln(C);",
            )],
            &[("'no tour') end.", "'no tour'); delay(9000); readln; repeat until keypressed; readkey end.")],
            &[("go:=true;", "Result:=true;")],
        ],
    );
}

#[test]
fn in_csharp() {
    all_pass(
        Knight,
        CSHARP,
        &[
            &[(
                CSHARP_INPUT,
                "Console.OutputEncoding = System.Text.Encoding.Unicode; Console.Clear(); Console.Title = \"a\"; R = int.Parse(Console.ReadLine()); C = Convert.ToInt32(Console.ReadLine());",
            )],
            &[(
                CSHARP_INPUT,
                "while (!int.TryParse(Console.ReadLine(), out R)) Console.WriteLine(\"?\"); while (!int.TryParse(Console.ReadLine(), out C)) Console.WriteLine(\"?\");",
            )],
            &[(
                "Console.ReadKey();",
                "System.IO.Path.GetTempFileName(); while (System.Console.ReadKey(true).Key != ConsoleKey.Escape) {} Console.ReadLine().Trim();",
            )],
        ],
    );
}

#[test]
fn in_java() {
    let threads = "for (int t = 0; t < 100; t++) { Thread one = new Thread(() -> { try { Thread.sleep(9000); } catch (Exception e) {} }); one.setDaemon(true); one.start(); }";
    all_pass(
        Knight,
        JAVA,
        &[
            &[
                (JAVA_INPUT, "R=Integer.parseInt(s.nextLine());C=Integer.parseInt(s.nextLine());"),
                ("return;}", "s.nextLine();return;}"),
            ],
            &[(JAVA_INPUT, &format!("{JAVA_INPUT} {threads}"))],
            &[(JAVA_INPUT, "R=s.nextInt();C=new Scanner(java.lang.System.in).nextInt();")],
            &[(
                JAVA_INPUT,
                "java.io.BufferedReader r=new java.io.BufferedReader(new java.io.InputStreamReader(System.in)); \
                 R=Integer.parseInt(r.readLine()); if (r.ready()) C=Integer.parseInt(r.readLine());",
            )],
        ],
    );
}

#[test]
fn a_prompt_may_hold_numbers_and_examples() {
    let squares = "\" \".join(chr(97 + c) + str(r + 1) for _, r, c in sorted((board[r][c], r, c) for r in range(rows) for c in range(cols)))";
    let grid = "\"\\n\".join(\" \".join(map(str, line)) for line in board)";
    for (rows, columns) in [
        ("'Rows (1-8): '", "'Columns (1-8): '"),
        ("'Sorok 3..8 '", "'Oszlopok 3..8 '"),
        ("'I print a tour such as\\na1 c2 a3 b1 b2\\nRows? '", "''"),
    ] {
        let prompts = [("\"Rows: \"", rows), ("\"Columns: \"", columns)];
        all_pass(Knight, PYTHON, &[&prompts, &[prompts[0], prompts[1], (grid, squares)]]);
    }
    let asking = "printf(\"Size, 1 to 8 by 1 to 8 \"); scanf(\"%d %d\", &R, &C);";
    all_pass(Knight, C, &[&[("scanf(\"%d %d\", &R, &C);", asking)]]);
}

#[test]
fn only_the_first_round_counts_where_a_program_offers_another() {
    let asking =
        ("scanf(\"%d %d\", &R, &C);", "char again = 0; do { printf(\"Size: \"); scanf(\"%d %d\", &R, &C);");
    for ending in [
        "puts(\"Again?\"); scanf(\" %c\", &again); } while (again != 'n'); }",
        "puts(\"0: quit\"); scanf(\"%d\", &found); again = found + '0'; } while (again != '0' || feof(stdin)); }",
        "} while (getch() != 'n'); }",
        "} while (1); }",
    ] {
        let with_keys = ("#include <stdlib.h>", "#include <conio.h>");
        all_pass(Knight, C, &[&[asking, with_keys, ("return 0; }", ending)]]);
    }
    let rounds = [
        ("begin clrscr;", "var again: char; begin repeat write('Size: ');"),
        ("'no tour') end.", "'no tour'); write('Again? '); readln(again) until again = 'N' end."),
    ];
    all_pass(Knight, PASCAL, &[&rounds]);
    let rounds = [
        ("    var p =", "    do { Console.Write(\"Size: \"); var p ="),
        ("Console.ReadKey();", "} while (Console.ReadKey().KeyChar != 'n');"),
    ];
    all_pass(Knight, CSHARP, &[&rounds]);
}

#[test]
fn what_only_windows_has_is_stood_in_for() {
    let start = "#include <windows.h>\nint main() { char line[9], copy[9]; gets_s(line, 9); strcpy_s(copy, 9, strupr(line));";
    let changes = [
        ("int main() {", start),
        ("scanf(\"%d %d\"", "sscanf(copy, \"%d %d\""),
        ("return 0; }", "while (!GetAsyncKeyState(VK_RETURN)) Sleep(9); }"),
    ];
    all_pass(Knight, C, &[&changes]);
    all_pass(Knight, CPP, &[&[("int main() {", "int main() { char word[9]; strcpy_s(word, \"a\");")]]);
    let units = ("uses crt;", "uses WinCrt, Windows, System.SysUtils; {$R *.res}");
    all_pass(Knight, PASCAL, &[&[units, ("clrscr;", "SetConsoleOutputCP(CP_UTF8);")]]);
    let encoding = ("    var p =", "    Console.InputEncoding = System.Text.Encoding.Unicode; var p =");
    all_pass(Knight, CSHARP, &[&[encoding]]);
    let clearing =
        format!("new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor(); {JAVA_INPUT}");
    all_pass(Knight, JAVA, &[&[(JAVA_INPUT, &clearing)]]);
}

#[test]
fn a_question_before_the_input_is_asking_for_more() {
    for (puzzle, original, old, new) in [
        (Snail, OWN_WORDS, "input()", "input('Hello ' + input('Your name? ') + ', the walk: ')"),
        (Snail, OWN_WORDS, "input()", "__import__('turtle').fd(1) or input('Name? ') and input()"),
        (Knight, C, "int main() {", "int main() { char name[99]; scanf(\"%s\", name);"),
        (Robot, "examples/robot.py", "in sys.stdin", "in iter(input, None)"),
        (Gymnasts, GAME, "\nmain()\n", "\nif input('1 - Játék, 2 - Kilépés: ') == '1': main()\n"),
    ] {
        let report = judge_changed(puzzle, original, &[(old, new)]);
        let shown = failures(&report).into_iter().filter(|check| check.evidence.is_some());
        let causes: Vec<bool> = shown.map(|check| check.detail.says(judge::ASKED_FOR_MORE)).collect();
        assert!(
            !causes.is_empty() && !causes.contains(&false),
            "{new}: {:#?}",
            described(&failures(&report))
        );
        assert_eq!(report.passed(), 0, "{new}");
    }
}

#[test]
fn asking_for_more_is_told_so_whatever_the_language_makes_of_it() {
    for (original, old, new) in [
        (PYTHON, "board = tour", "name = input('Your name: '); board = tour"),
        (
            C,
            "int found",
            "int row = 0; printf(\"First row (from 1): \"); scanf(\"%d\", &row); if (!row) { puts(\"No tour\"); return 0; } int found",
        ),
        (
            C,
            "int found = go(0, 0, 1)",
            "int row = 0; scanf(\"%d\", &row); seen[0][0] = !row; int found = row ? go(0, 0, 1) : 1",
        ),
        (
            CPP,
            "  bool found",
            "  int row = 0; do { std::cout << \"Row: \"; std::cin >> row; } while (row < 1); bool found",
        ),
        (PASCAL, "readln(R,C); if go(0,0,1)", "readln(R,C); readln(i); if (i > 0) and go(0,0,1)"),
        (CSHARP, "    bool found", "    int.Parse(Console.ReadLine().Trim()); bool found"),
        (JAVA, JAVA_INPUT, "R=s.nextInt();C=s.nextInt();s.nextInt();"),
    ] {
        let report = judge_changed(Knight, original, &[(old, new)]);
        let cause = &report.first_failure().unwrap().detail;
        assert!(cause.says(judge::ASKED_FOR_MORE) || cause.says(judge::KEPT_ASKING), "{original}: {cause}");
        assert_eq!(report.passed(), 0, "{original}");
    }
}

#[test]
fn a_habit_hides_no_fault() {
    let with_key = python_ending("input('Press Enter')");
    for (old, new, cause) in [
        ("0 <= c + b < cols", "0 <= c + b <= cols", errors::BAD_INDEX),
        ("map(str, line)", "'?' * len(line)", quadrille::text::reading::NO_ANSWER),
        ("return seen if any", "return seen if 0 and any", knight::judge::TOUR_MISSED),
        ("int(input(\"Rows: \"))", "int(input().split('x')[0] + '?')", errors::NOT_A_NUMBER),
        ("for line in board)", "for line in board[1:] + board[:1])", quadrille::text::input::AT_MOVE),
    ] {
        assert_fails_for(&judge_changed(Knight, PYTHON, &[(old, new), (PYTHON_END, &with_key)]), cause);
    }
}

#[test]
fn a_robot_may_read_up_to_an_empty_line_and_wait_for_a_key() {
    let robot = "examples/robot.py";
    all_pass(
        Knight,
        "examples/knight.py",
        &[&[("rows, columns = map", "print('\\x1bc'); rows, columns = map")]],
    );
    all_pass(
        Robot,
        robot,
        &[
            &[("in sys.stdin", "in iter(input, '')")],
            &[("print(solve())", "print(solve()); input('Press Enter')")],
            &[("print(solve())", "print(f'The solution is {solve()}.')")],
        ],
    );
    assert!(!judge_changed(Robot, robot, &[("print(solve())", "print(solve() + '.')")]).is_sound());
}

#[test]
fn the_snails_sentences_may_be_the_pupils_own() {
    let last = "print(\"Končna točka:\", (x,y)); print(\"Pot brez ciklov:\", \"\".join(pot))";
    let saying = |end: &str, home: &str, straight: &str, shorter: &str| {
        format!(
            "p = ''.join(pot)\nprint(f'{end}')\nprint('{home}' if not p else '{straight}' if p == k else f'{shorter}')"
        )
    };
    for words in [
        saying(
            "A csiga helye: ({x}, {y})",
            "Otthon maradhatott volna.",
            "Nem volt benne hurok.",
            "Hurkok nélkül: {p}",
        ),
        saying(
            "Slimák skončil na x={x}, y={y}",
            "Vrátil sa domov.",
            "Trasa sa nedá skrátiť.",
            "Skrátená trasa je {p}",
        ),
        saying(
            "He gets to [{x}, {y}]",
            "Path with no loops:",
            "Path with no loops: {p}",
            "Path with no loops: {p}",
        ),
        saying(
            "Ide ért: ({x},{y})",
            "Otthon",
            "Nincs hurok",
            "Eredeti: {k} ({len(k)} lépés), új: {p} ({len(p)} lépés)",
        ),
        saying("{x}\\n{y}", "", "{p}", "{p}").replace("'{p}' if", "p if"),
        saying("Your walk: {niz}\\nEnd: ({x},{y})", "Stay put.", "No loops.", "It is {p} instead of {niz}."),
        saying("{x} {y}", "-", "Already the best.", "{p}") + "\ninput('Press Enter to close')",
    ] {
        all_pass(
            Snail,
            OWN_WORDS,
            &[&[(last, &words), ("input()", "input('Add meg az utat (L, R, U, D): ')")]],
        );
    }
    let same = saying("({x}, {y})", "Ennyi.", "Ennyi.", "{p}");
    assert_fails_for(&judge_changed(Snail, OWN_WORDS, &[(last, &same)]), snail::judge::NO_VERDICT);
}

#[test]
fn a_game_may_wait_for_a_key_and_clear_the_screen() {
    all_pass(
        Gymnasts,
        GAME,
        &[
            &[("\nmain()\n", "\ntry: main()\nfinally: input('Nyomj Entert a kilépéshez'); input()\n")],
            &[(
                "    show(board, count)\n    while",
                "    input('Kezdhetjük?'); show(board, count)\n    while",
            )],
            &[("def show(board, count):", "def show(board, count):\n    print('\\x1b[2J\\x1b[H')")],
        ],
    );
    let farewell = [("sys.exit(0)", "print('Viszlát!'); input(); sys.exit(0)")];
    assert_fails_for(&judge_changed(Gymnasts, GAME, &farewell), gymnasts::judge::EXTRA);
}
