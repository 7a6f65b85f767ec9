//! The rules of play, with no screen at all.

use crate::common::memory_disk::MemoryDisk;
use crate::common::memory_host::MemoryHost;
use quadrille::game::jobs::{FindRewind, Rewind};
use quadrille::game::records::Record;
use quadrille::game::{Advice, CheckedLevel, Event, History, Pace, Session};
use quadrille::host::{Job, JobFailure, Worker};
use quadrille::puzzles::gymnasts::Corridor;
use quadrille::puzzles::knight::TurtleTour;
use quadrille::puzzles::{PuzzleState, SolveControl, answer};
use quadrille::text::Message;

struct Play<P: PuzzleState> {
    session: Session<P>,
    host: MemoryHost,
    pace: Pace,
}

impl<P: PuzzleState> Play<P> {
    fn new(level: &str) -> Self {
        let (level, start) = CheckedLevel::read(level, None).unwrap();
        let pace = Pace { now: 0, pause: 100, board_is_moving: false, coach_is_on: true };
        Play {
            session: Session::new(History::new(level, start)),
            host: MemoryHost::new(&MemoryDisk::default()),
            pace,
        }
    }

    fn make(&mut self, moves: &str) -> &mut Self {
        for mv in self.session.history().position().read_moves(moves) {
            self.session.make(mv.unwrap(), &self.host);
        }
        self
    }

    /// Does all that is due, and returns what came of it.
    fn settle(&mut self) -> Vec<Event> {
        while self.session.advance(self.pace, &self.host) || self.host.run_jobs() {
            self.session.rate_wins();
        }
        self.session.take_events()
    }

    fn record(&self, record: Record) -> Event {
        Event::Record(self.session.history().level().id, record)
    }
}

#[test]
fn only_a_change_needs_saving() {
    let mut play = Play::<Corridor>::new("2");
    assert_eq!(play.settle(), []);
    assert_eq!(play.make("1-2").settle(), [Event::Moved, Event::NeedsSaving]);
    assert!(matches!(play.make("0-4").settle()[..], [Event::Refused(_)]));
    play.session.ask_hint();
    let hint = play.record(Record { hints: 1, ..Record::default() });
    assert_eq!(play.settle(), [hint, Event::HintGiven, Event::NeedsSaving]);
    assert_eq!(play.session.hint().unwrap().to_string(), "3-1");
}

#[test]
fn a_win_has_no_rating_until_its_par_is_found() {
    let mut play = Play::<Corridor>::new("1");
    let [unrated, rated] = [None, Some(3)].map(|stars| play.record(Record::of_win(3, stars)));
    assert_eq!(
        play.make("0-1 2-0 1-2").session.take_events(),
        [Event::Moved, unrated, Event::Won, Event::NeedsSaving]
    );
    assert_eq!((play.session.par(), play.session.stars()), (None, None));
    assert_eq!((play.settle(), play.session.par()), (vec![rated], Some(3)));
    play.session.undo();
    play.session.redo();
    assert_eq!(play.settle(), [Event::NeedsSaving], "redoing a win is no new one");
}

#[test]
fn autoplay_waits_for_the_board_and_then_for_its_pause() {
    let mut play = Play::<Corridor>::new("2");
    play.session.ask_solution(0);
    let mut played_at = |now, board_is_moving| {
        play.pace = Pace { now, board_is_moving, ..play.pace };
        play.settle();
        play.session.history().played().len()
    };
    let played = [(0, true), (10, false), (109, false), (110, false), (500, true)]
        .map(|(now, is_moving)| played_at(now, is_moving));
    assert_eq!(played, [0, 1, 1, 2, 2]);
}

#[test]
fn a_solver_that_fails_is_not_said_to_have_been_stopped() {
    for failure in [JobFailure::Panicked, JobFailure::NotStarted] {
        let mut play = Play::<Corridor>::new("2");
        play.host.job_failure.set(Some(failure));
        play.settle();
        assert_eq!(play.session.advice(), Advice::Unknown(&Message::from(failure)));
        play.host.job_failure.set(None);
        play.make("1-2").settle();
        assert!(matches!(play.session.advice(), Advice::Winnable { moves, .. } if moves.len() == 7));
    }
}

#[test]
fn going_back_stops_at_a_position_that_is_only_unknown() {
    // The last move ends in a corner with no way out. With too little memory to search, that is
    // the only position known to be lost.
    let (level, start) = CheckedLevel::read::<TurtleTour>("8x8", None).unwrap();
    let mut moves = Vec::new();
    answer::play_each(&mut start.clone(), "b3 d4 c2 a1", |mv, _| moves.push(mv)).unwrap();
    let history = History::new(level, start);
    let rewind = |memory| {
        let worker = Worker {
            control: &SolveControl::with_memory(memory),
            storage: &MemoryDisk::default(),
            runner: quadrille::native::NativeRunner::shared(),
        };
        FindRewind { start: history.sent_start(), moves: moves.clone() }.run(&worker)
    };
    assert_eq!(rewind(100), Some(Rewind::To { kept: 3, is_winnable: false }));
    assert_eq!(rewind(1 << 20), Some(Rewind::To { kept: 2, is_winnable: true }));
}

#[test]
fn going_back_on_a_board_with_no_tour_says_why() {
    let mut play = Play::<TurtleTour>::new("4x4");
    play.make("a1 b3").settle();
    play.session.go_back(&play.host);
    assert!(
        matches!(&play.settle()[..], [Event::NoWayBack(why)] if why.to_string().contains("4x4 board has no tour"))
    );
}

#[test]
fn following_hints_wins_wherever_the_player_has_strayed() {
    use quadrille::puzzles::SeededRng;
    use quadrille::puzzles::robot::Warehouse;
    let maze = "xxxxxxxxx\nx+...k..x\nx..k..x.x\nx.o..o..x\nx.......x\nxxxxxxxxx\n";
    for seed in 0..12 {
        let mut play = Play::<Warehouse>::new(maze);
        let mut rng = SeededRng::new(seed);
        play.host.starves_brief_searches.set(seed % 2 == 0);
        for _ in 0..8 {
            let moves: Vec<_> = play.session.history().position().legal_moves().collect();
            match rng.below(4) {
                0 => play.session.undo(),
                1 => play.session.ask_move(),
                _ => _ = play.session.make(moves[rng.below(moves.len())], &play.host),
            }
            play.settle();
        }
        let mut left = usize::MAX;
        while !play.session.history().is_won() {
            play.session.ask_hint();
            play.settle();
            let Advice::Winnable { moves, .. } = play.session.advice() else { panic!("seed {seed}") };
            assert!(moves.len() < std::mem::replace(&mut left, moves.len()), "seed {seed}");
            assert!(play.session.make(play.session.hint().unwrap(), &play.host), "seed {seed}");
        }
        assert!(left == 1 || left == usize::MAX, "seed {seed}");
    }
}
