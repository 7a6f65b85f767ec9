use crate::common::says::Says;
use crate::mazes::*;
use quadrille::puzzles::control::BRIEF_MEMORY;
use quadrille::puzzles::robot::solve::{Method, solve_by};
use quadrille::puzzles::robot::{Move, Warehouse};
use quadrille::puzzles::{Aim, Effort, PuzzleState, SeededRng, SolveControl, Verdict};
use quadrille::text::{Languages, Message, Phrase, input, robot::solver};

/// Solves within `bytes`, as the allocator counts them.
fn solve_within(
    bytes: usize,
    warehouse: &Warehouse,
    solve: impl Fn(&SolveControl) -> Verdict<Move>,
) -> Verdict<Move> {
    /// Even giving up takes a message.
    const LEAST: usize = 256;
    let mut verdict = None;
    let usage = allocation_counter::measure(|| verdict = Some(solve(&SolveControl::with_memory(bytes))));
    assert!(usage.bytes_max <= bytes.max(LEAST) as u64, "{} of {bytes} bytes", usage.bytes_max);
    verdict.inspect(|verdict| replay(warehouse, verdict)).unwrap()
}

fn gave_up(verdict: &Verdict<Move>, limit: &Phrase) -> bool {
    matches!(verdict, Verdict::Unknown(message) if message.says(limit))
}

#[test]
fn no_memory_budget_is_exceeded_or_gives_a_false_answer() {
    let crowded = maze("free", &scatter((12, 9), &pieces(0, 24, 16), &mut SeededRng::new(1)));
    let glides = [(case("05.txt", "glide"), None), (case("10.txt", "glide"), Some(32))];
    for bytes in (0..42).map(|step| (2 + step % 2) << (step / 2)).chain([0]) {
        for (warehouse, fewest) in &glides {
            let verdict = solve_within(bytes, warehouse, |control| warehouse.solve(control));
            let has_answered = is_answer(&verdict, *fewest, warehouse);
            assert!(has_answered || (gave_up(&verdict, solver::OUT_OF_MEMORY) && bytes < 1 << 20));
        }
        let verdict = solve_within(bytes, &crowded, |control| crowded.solve(control));
        assert!(matches!(verdict, Verdict::Solved { .. }) || gave_up(&verdict, solver::OUT_OF_MEMORY));
    }
}

#[test]
fn the_quick_methods_keep_to_their_memory() {
    for (method, name) in
        [(Method::Guided, "glide-06"), (Method::Zones, "glide-15"), (Method::Pairing, "glide-02")]
    {
        let warehouse = case(&format!("hard/{name}.txt"), "glide");
        let verdicts = [1, 8, 64, 1200, 1500, 2500, 4000, 16_000].map(|kibibytes| {
            solve_within(kibibytes << 10, &warehouse, |control| {
                solve_by(&warehouse, &[(method, 200)], control)
            })
        });
        assert!(gave_up(&verdicts[0], solver::OUT_OF_MEMORY), "{name}");
        assert!(!matches!(verdicts[7], Verdict::Unknown(_)), "{name}");
    }
}

#[test]
fn a_brief_search_keeps_to_its_memory() {
    let warehouse = case("hard/glide-10.txt", "glide");
    solve_within(BRIEF_MEMORY, &warehouse, |_| {
        warehouse.solve(&SolveControl::default().asking(Aim::FirstFound, Effort::Brief))
    });
}

#[test]
fn without_room_for_a_proof_any_solution_will_do() {
    let warehouse = case("21.txt", "glide");
    let verdict = solve_within(512 << 10, &warehouse, |control| warehouse.solve(control));
    assert!(matches!(verdict, Verdict::Solved { optimal: false, .. }), "{verdict:?}");
}

#[test]
fn a_search_stops_at_its_share_of_work() {
    let control = SolveControl::default();
    let verdict = solve_by(&case("16.txt", "glide"), &[(Method::Search { weight: 1 }, 10)], &control);
    assert!(gave_up(&verdict, solver::OUT_OF_WORK));
    assert!(control.permille() > 0);
}

#[test]
fn a_running_search_can_be_cancelled() {
    let rng = &mut SeededRng::new(2);
    for rules in ["glide", "free"] {
        let warehouse = maze(rules, &scatter((300, 300), &pieces(2000, 3000, 3000), rng));
        let control = SolveControl::default();
        let verdict = std::thread::scope(|scope| {
            let solver = scope.spawn(|| warehouse.solve(&control));
            while control.permille() == 0 && !solver.is_finished() {
                std::thread::yield_now();
            }
            control.cancel();
            solver.join().unwrap()
        });
        assert!(gave_up(&verdict, input::CANCELLED), "{verdict:?}");
    }
}

#[test]
fn the_largest_maze_is_solved_corner_to_corner() {
    let floor = format!("{} ", ".".repeat(1000)).repeat(998);
    let gap = ".".repeat(998);
    for rules in ["glide", "free"] {
        let warehouse = maze(rules, &format!("+k{gap} {floor}{gap}.o"));
        let verdict = solve_within(256 << 20, &warehouse, |control| warehouse.solve(control));
        assert!(matches!(&verdict, Verdict::Solved { moves, .. } if moves.len() == 4), "{verdict:?}");
    }
}

#[test]
fn half_a_million_boxes_stay_within_the_budget() {
    let rows = format!("+k{}o {}", ".".repeat(997), format!("{} ", "k*".repeat(500)).repeat(500));
    let methods = [
        Method::Search { weight: 1 },
        Method::Pairing,
        Method::Zones,
        Method::Guided,
        Method::PadByPad,
        Method::BoxByBox,
    ]
    .map(|method| (method, 1000));
    for rules in ["glide", "free"] {
        let warehouse = maze(rules, &rows);
        solve_within(4 << 20, &warehouse, |control| solve_by(&warehouse, &methods, control));
        let verdict = solve_within(256 << 20, &warehouse, |control| warehouse.solve(control));
        assert!(matches!(verdict, Verdict::Solved { .. }), "{verdict:?}");
    }
}

#[test]
fn every_message_fits_the_status_bar() {
    for phrase in solver::ALL {
        let message = Message::new(phrase, vec![1_000_000_u32.into(), 1_000_000_u32.into()]);
        assert!(
            Languages::built_in().iter().all(|lang| message.render(lang).chars().count() <= 115),
            "{}",
            phrase.key
        );
    }
}
