//! From an input to its finished frame on every screen, at the usual sizes and far beyond.

mod common;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/driver.rs"]
mod driver;

use common::{median, peak_memory, ratio, report, timed};
use driver::Driver;
use quadrille::gfx::damage::DamageTracker;
use quadrille::gfx::{FrameBuffer, pt};
use quadrille::host::Folders;
use quadrille::native::{Disk, NativeHost};
use quadrille::puzzles::{Direction, PuzzleKind, SeededRng};
use quadrille::store::levels;
use quadrille::ui::{Input, Key, Options};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

const EVENTS: usize = 300;

/// With real files under `home`, and real threads, which wake nobody: ticks come often enough.
fn window(home: &Path, is_ephemeral: bool) -> Driver {
    let folders = Folders {
        system: Vec::new(),
        data: home.join("data"),
        config: home.join("config"),
        working: home.to_owned(),
        home: None,
        program: None,
    };
    let host = Rc::new(NativeHost::new(folders, Arc::new(|| ())));
    let options = Options { is_ephemeral, lang: Some(quadrille::text::Lang::ENGLISH), ..Options::default() };
    let mut driver = Driver::on(host, options, || {
        std::thread::yield_now();
        false
    });
    driver.app.start_at(driver.app.showing());
    driver
}

/// Times each input with its redraw, beside drawing the same frame whole.
fn measure(name: &str, game: &mut Driver, mut next: impl FnMut(usize) -> Input) {
    let mut canvas = DamageTracker::default();
    canvas.show(game.app.picture());
    let mut frame = |index| {
        game.now += 50;
        // Other threads get their turn between events, as they do between a player's.
        std::thread::sleep(Duration::from_millis(2));
        timed(|| canvas.show(game.send(next(index)).app.picture()).len()).1
    };
    let mut times: Vec<Duration> = (0..EVENTS).map(&mut frame).collect();
    times.sort();
    let whole = median(21, || FrameBuffer::of(game.send(Input::Tick).app.picture()));
    let middle = times[EVENTS / 2];
    let high = times[EVENTS * 99 / 100];
    report(
        name,
        format!(
            "median {middle:>9.2?}  99% {high:>9.2?}  whole frame {whole:>9.2?} ({:.1}x)",
            ratio(whole, middle)
        ),
    );
}

fn hovering(index: usize) -> Input {
    Input::Hover(Some(pt((index * 37 % 640) as i32, (index * 53 % 480) as i32)))
}

/// Presses each key in turn, with `pause` ticks after it.
fn pressing(keys: &[Key], pause: usize) -> impl Fn(usize) -> Input {
    move |index| {
        if index % (pause + 1) == 0 {
            Input::press(keys[index / (pause + 1) % keys.len()])
        } else {
            Input::Tick
        }
    }
}

fn maze(width: usize, height: usize) -> String {
    let mut rng = SeededRng::new(1);
    let mut tile = |row, column| match (row, column, rng.below(40)) {
        (0, 0, _) => '+',
        (0, ..) | (_, 0, _) | (.., 5..) => '.',
        (.., 0) => 'k',
        _ => 'x',
    };
    (0..height).map(|row| (0..width).map(|column| tile(row, column)).collect::<String>() + "\n").collect()
}

fn screens(game: &mut Driver) {
    let around = Direction::ALL.map(Key::Arrow);
    for kind in PuzzleKind::ALL {
        let id = kind.id();
        let level = levels::campaign(kind).remove(0).levels.pop().unwrap().text(&Disk).unwrap();
        measure(&format!("{id}: pointing"), game.open(kind, levels::default_level(kind)).rest(), hovering);
        measure(&format!("{id}: Solve and the win"), game.open(kind, &level).rest().ctrl('g'), |_| {
            Input::Tick
        });
        measure(&format!("{id}: level chooser"), game.ctrl('l'), hovering);
        measure(&format!("{id}: turning its pages"), game, pressing(&[Key::PageDown], 0));
        // A program level has no algorithm view, so a walk from the last chapter stands in for it.
        let level = match kind {
            PuzzleKind::Snail => levels::campaign(kind).pop().unwrap().levels[0].text(&Disk).unwrap(),
            _ => level,
        };
        measure(
            &format!("{id}: algorithm view"),
            game.open(kind, &level).ctrl('t').arrows("U").write(" "),
            |_| Input::Tick,
        );
    }
    measure("switching puzzles", game.open(PuzzleKind::Snail, "LU2LDR3"), pressing(&[Key::CtrlTab], 0));
    game.open(PuzzleKind::Robot, levels::default_level(PuzzleKind::Robot));
    measure("robot: painting in the editor", game.ctrl('e').send(Input::Click(pt(200, 200))), |index| {
        Input::Drag(pt(40 + index as i32, 100 + index as i32 % 7 * 32))
    });
    game.open(PuzzleKind::Gymnasts, "4");
    for (name, key) in [
        ("menu", Key::Escape),
        ("help", Key::Function(5)),
        ("new game", Key::Ctrl('n')),
        ("file chooser", Key::Ctrl('o')),
    ] {
        measure(&format!("{name}: opening and closing"), game, pressing(&[key, Key::Escape], 0));
    }
    for (width, height) in [(1024, 768), (640, 480)] {
        game.send(Input::resize(width, height));
        measure(&format!("{width}x{height}: pointing on the map"), game.key(Key::Function(6)), hovering);
        measure(
            &format!("{width}x{height}: opening and closing the map"),
            game,
            pressing(&[6, 1].map(Key::Function), 0),
        );
        game.open(PuzzleKind::Robot, levels::default_level(PuzzleKind::Robot));
        measure(&format!("{width}x{height}: the robot sliding"), game, pressing(&around, 9));
    }
}

/// Through the longest recording there is, with the tour on the board.
fn stepping(game: &mut Driver) {
    let step = quadrille::course::built_in::find(PuzzleKind::Knight, "backtracking").unwrap().read();
    let shows = |words: &'static str| {
        move |game: &mut Driver| {
            std::thread::sleep(Duration::from_millis(5));
            game.words().contains(words)
        }
    };
    game.key(Key::Function(6)).wait(500).press("Python: Knight").wait(500).press(&step.title.to_string());
    let code = format!("import io, sys\nsys.stdin = io.StringIO('7 7')\n{}", step.files.model);
    game.ctrl('a').send(Input::Paste(code)).ctrl('f').until("recorded", shows("Variables"));
    (0..50_000).fold(&mut *game, |game, _| game.ctrl('f')).press("tour");
    measure("course: a line forward", game, pressing(&[Key::Ctrl('f')], 0));
    measure("course: a line back", game, pressing(&[Key::Ctrl('b')], 0));
    measure("course: typing", game, |_| Input::Text('x'));
}

fn sizes(game: &mut Driver) {
    for (width, height) in [(40, 30), (400, 300)] {
        measure(
            &format!("{width}x{height} maze: scrolling"),
            game.open(PuzzleKind::Robot, &maze(width, height)),
            pressing(&[Direction::Right, Direction::Left].map(Key::Arrow), 74),
        );
    }
    for side in [10, 100] {
        game.open(PuzzleKind::Knight, &format!("{side}x{side}")).ctrl('g');
        measure(
            &format!("{side}x{side} board: Solve"),
            game.until("under way", |game| game.moves().1 > 1),
            |_| Input::Tick,
        );
    }
    for steps in [100_000, 1_000_000] {
        let mut rng = SeededRng::new(2);
        let walk: String = (0..steps).map(|_| Direction::ALL[rng.below(4)].letter()).collect();
        let ready = timed(|| {
            _ = game.open(PuzzleKind::Snail, &walk).until("plotted", |game| {
                std::thread::sleep(Duration::from_micros(200));
                game.words().contains("will arrive")
            })
        })
        .1;
        report(&format!("{steps}-step walk: read, solved and plotted"), format!("{ready:.0?}"));
        measure(&format!("{steps}-step walk: animating"), game, |_| Input::Tick);
    }
}

fn histories() {
    for moves in [10_000, 100_000] {
        let home = tempfile::tempdir().unwrap();
        let save = format!(
            "quadrille save 1\npuzzle: gymnasts\ngame: new\n| 4\nmoves: {}\nat: {moves}\nend\n",
            "3-4 4-3 ".repeat(moves / 2)
        );
        let mut game = window(home.path(), false);
        measure(
            &format!("{moves}-move history: undo and new moves"),
            game.send(Input::Paste(save)),
            |index| match index % 3 {
                0 => Input::press(Key::Ctrl('z')),
                1 => Input::Text('a'),
                _ => Input::Tick,
            },
        );
        drop(game);
        report(
            &format!("{moves}-move history: resumed and drawn"),
            format!("{:.1?}", median(5, || FrameBuffer::of(window(home.path(), false).app.picture()))),
        );
    }
}

/// The history has to grow by its moves, so they are undone as well to show that nothing else does.
fn slides(game: &mut Driver) {
    let mut canvas = DamageTracker::default();
    canvas.show(game.open(PuzzleKind::Robot, "+..\n").app.picture());
    for (name, undoes) in [("each undone", true), ("all kept for undo", false)] {
        let mut slide_for = |count: usize| {
            for index in 0..count {
                canvas.show(
                    game.arrows(if undoes || index % 2 == 0 { "R" } else { "L" }).wait(250).app.picture(),
                );
                if undoes {
                    game.ctrl('z');
                }
            }
        };
        let [few, many] = [1_000, 10_000].map(|count| peak_memory(|| slide_for(count)).1 / 1024);
        report(
            &format!("heap growth over 1,000 and 10,000 slides, {name}"),
            format!("{few} KiB, {many} KiB"),
        );
    }
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    screens(&mut window(home.path(), false));
    let fresh = || window(home.path(), true);
    sizes(&mut fresh());
    stepping(&mut fresh());
    histories();
    slides(&mut fresh());
}
