//! Pupils print their answers in their own ways. None of those costs a mark, and none earns one.

use crate::{check, step};

const END_POINT: &str = "x = y = 0
for i, c in enumerate(walk):
    if c.isalpha():
        n = int(walk[i + 1]) if walk[i + 1:i + 2].isdigit() else 1
        x += n * ((c == 'R') - (c == 'L'))
        y += n * ((c == 'U') - (c == 'D'))
        DEBUG
";
const LEGAL_MOVES: &str = "gap = c.index('_')
found = [i for i in range(9) if abs(i - gap) == 1 or abs(i - gap) == 2 and c[i] != c[(i + gap) // 2]]
";
const LEAPS: &str = "r, c = int(s[1:]) - 1, ord(s[0]) - 97
near = [(r + a, c + b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
name = lambda r, c: chr(97 + c) + str(r + 1)
found = [name(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns]
";
const SLIDE: &str = "r = [i for i, row in enumerate(maze) if '+' in row][0]
c = maze[r].index('+')
a, b = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}[d]
start = r, c
while maze[r + a][c + b] not in 'xk':
    r, c = r + a, c + b
";

/// Each of the ways to read with each of the ways to print would take long, so they go in pairs.
#[track_caller]
fn all_pass(name: &str, readers: &[&str], work: &str, printers: &[&str]) {
    let step = step(name);
    for (printer, reader) in printers.iter().zip(readers.iter().cycle()) {
        let report = check(&step, &format!("import sys\n{reader}\n{work}{printer}\n"));
        assert!(report.is_sound(), "{reader} ... {printer}: {:?}", report.first_failure());
    }
}

#[test]
fn an_end_point() {
    let readers = [
        "walk = input()",
        "walk = input('Walk, such as LU2 (1 to 9): ')",
        "print('Vnesi pot'); walk = input(); print('Pot', walk)",
        "walk = input('walk')",
    ];
    let printers = [
        "print((x, y))",
        "print(f'Pepe bo prišel v točko: ({x},{y})')",
        "print('x =', x); print('y =', y)",
        "print(x, y)",
        "print(f'From (0,0) Pepe gets to [{x}; {y}].')",
        "print(x / 1, y / 1); input('Press Enter')",
        "print(f'End: ({x},{y})'); print('That took', len(walk), 'signs')",
    ];
    all_pass("snail/end-point", &readers, &END_POINT.replace("DEBUG", "pass"), &printers);
    let work = END_POINT.replace("DEBUG", "print('now at', x, y)");
    all_pass("snail/end-point", &readers, &work, &["print('End:', x, y)", "print(f'x={x} y={y}')"]);
}

#[test]
fn the_fields_that_can_move() {
    let readers = ["c = input()", "c = input('Corridor of 9 fields, 0-8? ')", "c = input('corridor')"];
    let printers = [
        "print(found)",
        "print(*reversed(found), sep='\\n')",
        "print(*found)",
        "print(len(found), 'gymnasts can move:', ', '.join(map(str, found)))",
        "print(*found); print('In all', len(found))",
        "for f in found: print('Field', f, 'can move to', gap)",
        "print('The gap is at', gap); print(set(found))",
        "print('The gap is at', gap); print(*found, sep='\\n')",
        "print('The gap is at', gap)\nfor f in found: print('Gymnast', f, 'can move')",
    ];
    all_pass("gymnasts/legal-moves", &readers, LEGAL_MOVES, &printers);
}

#[test]
fn the_squares_of_a_leap() {
    let readers = [
        "rows, columns = map(int, input().split()); s = input()",
        "rows = int(input('Rows: ')); columns = int(input('Columns: ')); s = input('Square, as b1: ')",
        "rows, columns, s = sys.stdin.read().split(); rows, columns = int(rows), int(columns)",
    ];
    let printers = [
        "print(found)",
        "print(*found, sep=',')",
        "print('From', s, 'the knight leaps to', ' '.join(found).upper() or 'nowhere')",
        "for f in found: print(s, '->', f)",
        "print('Knight on', s); print(*found, sep='\\n')",
        "for r, c in near: print('trying', name(r, c))\nprint(*found)",
        "print(len(found), 'squares:'); print('\\n'.join(sorted(found)))",
    ];
    all_pass("knight/leaps", &readers, LEAPS, &printers);
}

#[test]
fn the_place_where_a_slide_ends() {
    let readers = ["d, *maze = sys.stdin.read().split()", "d = input('Way: '); maze = list(iter(input, ''))"];
    let printers = ["print(r, c)", "print(f'Row: {r}\\nColumn: {c}')", "print('From', start, 'to', (r, c))"];
    all_pass("robot/slide", &readers, SLIDE, &printers);
}

#[test]
fn a_line_may_have_words_before_it() {
    let work = "f = int(input('Who moves? '))\nnew = list(c)\nnew[c.index('_')], new[f] = c[f], '_'\n";
    let printers = ["print('The new corridor is', ''.join(new))", "print('After:'); print(*new, sep='')"];
    all_pass("gymnasts/make-move", &["c = input('Corridor? ')"], work, &printers);
}

#[test]
fn a_prompt_may_run_into_the_answer() {
    all_pass("snail/input", &["n = int(input(3))"], "", &["print('R' * n + 'U' * n + 'L' * n + 'D' * n)"]);
}

#[test]
fn guesses_and_half_the_work_earn_no_more_than_they_should() {
    let leaps = |last: &str| format!("rows, columns = map(int, input().split()); s = input()\n{LEAPS}{last}");
    let moves = |last: &str| format!("c = input()\n{LEGAL_MOVES}{last}");
    let nothing = [
        ("gymnasts/legal-moves", "print(*range(9), sep='\\n')".to_owned()),
        ("gymnasts/legal-moves", moves("print(gap, *found)")),
        ("knight/leaps", leaps("print('Squares:', s, *found)")),
        ("knight/leaps", "input(); print()".to_owned()),
        ("snail/end-point", "for x in range(-9, 10):\n for y in range(-9, 10): print((x, y))".to_owned()),
        ("snail/end-point", "print(input())".to_owned()),
        ("snail/end-point", "input()\nfor x in range(4): print('At:', (x, 2))".to_owned()),
        ("snail/first-steps", "print('L')\nprint('Now:')\nprint('RU')".to_owned()),
    ];
    for (name, code) in nothing {
        assert_eq!(check(&step(name), &code).passed(), 0, "{code}");
    }
    let part = [
        ("knight/leaps", leaps("print(*[name(r, c) for r, c in near])")),
        ("knight/leaps", leaps("print(*[name(r, c) for r, c in near if 0 <= r < rows and c < columns])")),
        ("gymnasts/legal-moves", moves("print(*[f for f in found if abs(f - gap) == 1])")),
        ("snail/repeat", "print('RU' * 12)".to_owned()),
    ];
    for (name, code) in part {
        let report = check(&step(name), &code);
        assert!(report.passed() > 0 && !report.is_sound(), "{code}: {report:?}");
    }
}
