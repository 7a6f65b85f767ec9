//! What the coach spends unasked, beside a full search of the same position. It reads `/proc`.

#[path = "common/cpu.rs"]
mod cpu;

use cpu::cpu_seconds;
use quadrille::game::jobs::Solve;
use quadrille::game::{Advice, CheckedLevel, Depth, History, Pace, Session};
use quadrille::host::Host;
use quadrille::native::NativeHost;
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::robot::Warehouse;
use quadrille::puzzles::snail::SnailGame;
use quadrille::puzzles::{PuzzleState, SeededRng, Verdict};
use std::time::Duration;

/// As the other benchmarks print. Their shared module would replace the allocator that is measured here.
fn report(what: &str, figure: String) {
    println!("{what:<64} {figure}");
}

fn resident(key: &str) -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    format!("{:.1} MiB", line.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0)
}

/// `work` says what it has found.
fn measure(what: &str, work: impl FnOnce() -> String) {
    // This resets the peak.
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let before = cpu_seconds();
    let found = work();
    let seconds = cpu_seconds() - before;
    let peak = resident("VmHWM:");
    let left = resident("VmRSS:");
    report(what, format!("{seconds:.2} s, peak {peak}, then {left}: {found}"));
}

fn finish(moves: usize, optimal: bool) -> String {
    format!("{}{moves} moves", if optimal { "" } else { "at most " })
}

fn settle<P: PuzzleState>(session: &mut Session<P>, host: &dyn Host) -> String {
    loop {
        session.advance(Pace { now: 0, pause: 0, board_is_moving: false, coach_is_on: true }, host);
        match session.advice() {
            Advice::Thinking { .. } => std::thread::sleep(Duration::from_millis(5)),
            Advice::Winnable { moves, optimal } => return finish(moves.len(), optimal),
            Advice::Lost(_) => return "lost".to_owned(),
            _ => return "no verdict".to_owned(),
        }
    }
}

/// `pick` chooses a move in a position.
fn play<P: PuzzleState>(name: &str, level: &str, pick: impl Fn(&Session<P>) -> P::Move) {
    let host = NativeHost::of_user();
    let (level, start) = CheckedLevel::read::<P>(level, None).unwrap();
    let mut session = Session::new(History::new(level, start));
    println!("{name}");
    let mut step = |what: &str, act: &dyn Fn(&mut Session<P>)| {
        measure(&format!("  {what}"), || {
            act(&mut session);
            settle(&mut session, &host)
        });
    };
    let make = |session: &mut Session<P>| assert!(session.make(pick(session), &host));
    step("opening", &|_| ());
    step("a move", &make);
    step("undo", &Session::undo);
    step("asking for a hint", &Session::ask_hint);
    step("that move again", &make);
    step("another", &make);
    step("undo", &Session::undo);
    measure("  the full search of the start, as baseline", || {
        let job = Solve::new(session.history().sent_start(), &[Depth::Proof]);
        match (&host as &dyn Host).start(job).wait().unwrap().verdict {
            Verdict::Solved { moves, optimal } => finish(moves.len(), optimal),
            Verdict::Impossible(_) => "lost".to_owned(),
            Verdict::Unknown(_) => "no verdict".to_owned(),
        }
    });
}

fn planned<P: PuzzleState>(session: &Session<P>) -> Option<P::Move> {
    if let Advice::Winnable { moves, .. } = session.advice() { moves.first().copied() } else { None }
}

/// One of the `legal` moves that the coach would not make, if there is one.
fn unplanned<P: PuzzleState>(session: &Session<P>, legal: impl IntoIterator<Item = P::Move>) -> P::Move {
    legal.into_iter().take(2).min_by_key(|&mv| Some(mv) == planned(session)).unwrap()
}

fn among<P: PuzzleState>(written: &'static str) -> impl Fn(&Session<P>) -> P::Move {
    move |session| {
        let position = session.history().position();
        unplanned(
            session,
            position.read_moves(written).flatten().filter(|&mv| position.clone().play(mv).is_ok()),
        )
    }
}

/// The largest garden, with a lettuce on every seventh square or so.
fn garden() -> String {
    let mut rng = SeededRng::new(1);
    let mut tile = |_| if rng.below(7) == 0 { 'o' } else { '.' };
    let rows: String = (0..14).map(|_| (0..15).map(&mut tile).chain(['\n']).collect::<String>()).collect();
    format!("rules: program\n+{}", &rows[1..])
}

fn main() {
    quadrille::native::keep_heap_small();
    for (name, level) in [
        ("A hard maze", include_str!("../tests/cases/robot/hard/glide-03.txt")),
        ("A maze with no solution", include_str!("../tests/cases/robot/hard/unknown-glide5.txt")),
    ] {
        play::<Warehouse>(name, level, |session| {
            unplanned(session, session.history().position().legal_moves())
        });
    }
    for (name, level) in
        [("10 gymnasts a side", "HSSHHSHSSH_SHHSSHSHHS".to_owned()), ("1000 a side", "1000".to_owned())]
    {
        play::<Corridor>(name, &level, |session| {
            unplanned(session, session.history().position().legal_moves())
        });
    }
    let holed = format!("{}\n", ".".repeat(200)).repeat(200).replacen('.', "x", 2);
    for (name, level) in [("Knight, 500x500", "500x500"), ("Knight, 200x200 with holes", &holed)] {
        play::<TurtleTour>(name, level, |session| {
            let tour = session.history().position();
            let mut cells: Vec<_> =
                tour.knight().into_iter().flat_map(|knight| tour.onward(knight)).collect();
            cells.extend(tour.board().cells().skip(1000).take(1).filter(|_| tour.knight().is_none()));
            unplanned(session, cells)
        });
    }
    play::<SnailGame>("Snail, the largest garden", &garden(), among("RD"));
    play::<SnailGame>("Snail, a million steps", "rules: trace\n(R500UL500U)1000", among("RULD"));
}
