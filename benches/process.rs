//! What the real program costs under Xvfb, beside `sgt-pegs` if that is installed.

mod common;
#[cfg(all(feature = "window", target_os = "linux"))]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/desktop.rs"]
mod desktop;

#[cfg(not(all(feature = "window", target_os = "linux")))]
fn main() {
    common::report("the process benchmark", "needs the window, on Linux");
}

#[cfg(all(feature = "window", target_os = "linux"))]
fn main() {
    linux::main();
}

#[cfg(all(feature = "window", target_os = "linux"))]
mod linux {
    use crate::common::{ratio, report, timed};
    use crate::desktop::{Desktop, Running, eventually};
    use std::fs::{self, File};
    use std::os::unix::fs::FileExt;
    use std::process::{Command, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    const PEER: &str = "/usr/games/sgt-pegs";
    const SECOND: Duration = Duration::from_secs(1);

    /// The first number in a file of each of a process's threads, summed over the lines with `key`.
    fn total(running: &Running, file: &str, key: &str) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", running.0.id())).unwrap().flatten();
        let texts: Vec<String> =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join(file)).ok()).collect();
        let lines = texts.iter().flat_map(|text| text.lines()).filter(|line| line.contains(key));
        lines.filter_map(|line| line.split_whitespace().find_map(|word| word.parse::<u64>().ok())).sum()
    }

    fn resident_kib(running: &Running) -> u64 {
        total(running, "status", "VmRSS")
            / fs::read_dir(format!("/proc/{}/task", running.0.id())).unwrap().count() as u64
    }

    /// A program's first screen, known by pixels from all over its window.
    struct FirstScreen {
        file: File,
        /// Each one's place in the server's screen file, and its bytes.
        samples: Vec<(u64, [u8; 4])>,
        resident_kib: u64,
    }

    impl FirstScreen {
        const SAMPLES: usize = 60;

        /// Lets the program settle, and sees what it has changed on the empty screen.
        fn learn(desktop: &Desktop, mut command: Command) -> FirstScreen {
            let empty = fs::read(desktop.screen_file()).unwrap();
            let running = Running(command.stderr(Stdio::null()).spawn().unwrap());
            sleep(3 * SECOND);
            let painted = fs::read(desktop.screen_file()).unwrap();
            // The pixels end the file, so that counting from there keeps to their bounds.
            let changed = Vec::from_iter(
                (painted.len() % 4..painted.len())
                    .step_by(4)
                    .filter(|&at| painted[at..][..3] != empty[at..][..3]),
            );
            assert!(changed.len() > 10_000, "{command:?} has painted no window");
            let samples = changed.iter().step_by((changed.len() / Self::SAMPLES) | 1);
            let screen = FirstScreen {
                file: File::open(desktop.screen_file()).unwrap(),
                samples: samples.map(|&at| (at as u64, painted[at..][..4].try_into().unwrap())).collect(),
                resident_kib: resident_kib(&running),
            };
            screen.close(running);
            screen
        }

        fn wait_for(&self, is_shown: bool) {
            eventually("the screen to change", || {
                sleep(Duration::from_micros(200));
                let agrees = |&(at, colour): &(u64, [u8; 4])| {
                    let mut pixel = [0; 4];
                    self.file.read_exact_at(&mut pixel, at).unwrap();
                    (pixel[..3] == colour[..3]) == is_shown
                };
                self.samples.iter().all(agrees).then_some(())
            });
        }

        fn close(&self, running: Running) {
            drop(running);
            self.wait_for(false);
            sleep(SECOND / 10);
        }

        /// From spawning until the X server has the whole frame.
        fn time(&self, mut command: Command) -> Duration {
            let (running, time) = timed(|| {
                let running = Running(command.stderr(Stdio::null()).spawn().unwrap());
                self.wait_for(true);
                running
            });
            self.close(running);
            time
        }
    }

    /// The two programs take turns, so that a change in the machine's speed meets both.
    fn start_up(width: u32, height: u32) {
        const LAUNCHES: usize = 31;
        let desktop = Desktop::new(width, height);
        let peer = || {
            let mut peer = desktop.command(PEER);
            // Where Mesa is installed GTK would load it, and flatter us with three times the memory.
            peer.env("GDK_GL", "disable");
            peer
        };
        let programs: [&dyn Fn() -> Command; 2] = [&|| desktop.game(""), &peer];
        let programs = &programs[..1 + usize::from(fs::exists(PEER).unwrap_or(false))];
        let screens = Vec::from_iter(programs.iter().map(|program| FirstScreen::learn(&desktop, program())));
        let mut times = vec![Vec::new(); programs.len()];
        for index in (0..programs.len()).cycle().take(LAUNCHES * programs.len()) {
            times[index].push(screens[index].time(programs[index]()));
        }
        times.iter_mut().for_each(|times| times.sort());
        let figures = |index: usize| (times[index][LAUNCHES / 2], screens[index].resident_kib);
        let (time, memory) = figures(0);
        report(
            &format!("first painted frame and resident memory, {width}x{height} screen"),
            format!("{time:.1?}, {memory} KiB"),
        );
        if programs.len() > 1 {
            let (peer_time, peer_memory) = figures(1);
            let shares =
                format!("{:.2} and {:.2}", ratio(time, peer_time), memory as f64 / peer_memory as f64);
            report(
                "the same for sgt-pegs",
                format!("{peer_time:.1?}, {peer_memory} KiB; ours are {shares} of them"),
            );
        }
    }

    fn idle(desktop: &Desktop) {
        let game = desktop.play("");
        let mut wake_ups = 0;
        let mut most = 0;
        let screens = [
            "F6",
            "F1",
            "F2",
            "F3",
            "F4",
            "ctrl+l",
            "F1 ctrl+t",
            "F2 ctrl+e",
            "F3 F5",
            "F3 Escape",
            "F3 ctrl+n",
            "F3 ctrl+o",
        ];
        for keys in screens {
            desktop.xdotool(&format!("key {keys}"));
            sleep(SECOND);
            let before = total(&game, "status", "ctxt_switches");
            sleep(2 * SECOND);
            wake_ups += total(&game, "status", "ctxt_switches") - before;
            most = most.max(resident_kib(&game));
        }
        report(&format!("wake-ups in 2 idle seconds on each of {} screens", screens.len()), wake_ups);
        report("most resident memory on any of them", format!("{most} KiB"));
    }

    /// A slide of 100 steps, which takes five seconds. Returns its time, and its share of a core.
    fn slide(desktop: &Desktop, game: &Running, key: &str, moves: &str) -> (Duration, f64) {
        let before = total(game, "schedstat", "");
        let is_saved = || {
            fs::read_to_string(desktop.saved("robot"))
                .ok()
                .filter(|save| save.contains(&format!("moves: {moves}\n")))
        };
        let time =
            timed(|| (desktop.xdotool(&format!("key {key}")), eventually("the slide's end", is_saved))).1;
        (time, (total(game, "schedstat", "") - before) as f64 / time.as_nanos() as f64 * 100.0)
    }

    fn moving(desktop: &Desktop) {
        let rows = format!("{}\n", ".".repeat(51)).repeat(15);
        fs::write(desktop.home().join("long.txt"), format!("{rows}+{}\n{rows}", ".".repeat(50))).unwrap();
        let game = desktop.play("long.txt");
        let (free, share) = slide(desktop, &game, "Right", "R");
        report("a five-second slide in a scrolling maze", format!("{free:.2?}, {share:.2}% of a core"));
        let cycle =
            format!("while kill -STOP {0}; do sleep 0.09; kill -CONT {0}; sleep 0.01; done", game.0.id());
        let _throttle =
            Running(Command::new("sh").args(["-c", &cycle]).stderr(Stdio::null()).spawn().unwrap());
        let held = slide(desktop, &game, "Left", "RL").0;
        report("the same, stopped for 90 ms of every 100", format!("{held:.2?} ({:.2}x)", ratio(held, free)));
        // Hungarian number 3 steps forwards and back, each time with the optional click on the gap.
        let clicks = [190, 242, 242, 190].map(|x| format!("mousemove {x} 240 click --delay 0 1 "));
        desktop.xdotool("key F1").xdotool(&clicks.concat().repeat(20));
        sleep(3 * SECOND);
        let save = fs::read_to_string(desktop.saved("gymnasts")).unwrap();
        report(
            "moves left by a burst of 80 clicks that makes 40",
            save.lines().find_map(|line| line.strip_prefix("at: ")).unwrap(),
        );
    }

    pub fn main() {
        start_up(1024, 768);
        start_up(1920, 1080);
        // The window opens at 640 by 480 here.
        let desktop = Desktop::new(800, 600);
        idle(&desktop);
        moving(&desktop);
    }
}
