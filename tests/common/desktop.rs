//! A private X server, the real program on it, and reading its screen.

use quadrille::gfx::palette::{BLACK, WHITE};
use quadrille::gfx::{Bitmap, Font, FrameBuffer, Picture, Pt, Rect, Scale, Theme, pt};
use quadrille::ui::MIN_HEIGHT;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A child process that is killed when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        std::thread::yield_now();
    }
}

pub struct Desktop {
    server: Child,
    display: String,
    home: tempfile::TempDir,
}

impl Drop for Desktop {
    /// Asked nicely, the server removes its socket.
    fn drop(&mut self) {
        let _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.server.id())).status();
        let _ = self.server.wait();
    }
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Desktop {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
                "-fbdir",
            ])
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb, which scripts/test installs");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Desktop { server, display: format!(":{}", number.trim()), home }
    }

    /// The working folder, with the saved data under it.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn saved(&self, puzzle: &str) -> PathBuf {
        self.home().join(format!("data/quadrille/players/guest/{puzzle}.qsave"))
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home()).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
            .env("XDG_DATA_HOME", self.home().join("data"))
            .env("XDG_CONFIG_HOME", self.home().join("config"));
        command.env_remove("WAYLAND_DISPLAY").env_remove("SDL_VIDEODRIVER").env_remove("LANGUAGE");
        command
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program).args(arguments.split_whitespace()).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    pub fn xdotool(&self, arguments: &str) -> &Desktop {
        assert!(
            self.command("xdotool").args(arguments.split_whitespace()).status().unwrap().success(),
            "xdotool {arguments}"
        );
        self
    }

    /// `QUADRILLE_PROGRAM` names another build to try, such as a release's.
    pub fn game(&self, arguments: &str) -> Command {
        let other = std::env::var("QUADRILLE_PROGRAM");
        let mut command = self.command(other.as_deref().unwrap_or(env!("CARGO_BIN_EXE_quadrille")));
        command.args(arguments.split_whitespace());
        command
    }

    /// The game's line in the tree of windows: its id, title and geometry.
    pub fn window(&self) -> Option<String> {
        self.run("xwininfo", "-root -tree")
            .lines()
            .find(|line| line.contains("\"Quadrille"))
            .map(|line| line.trim().to_owned())
    }

    pub fn window_id(&self) -> String {
        eventually("the window", || self.window()).split(' ').next().unwrap().to_owned()
    }

    /// Starts the game, and puts its window in the top left corner with the focus on it. The
    /// pointer goes to the far corner, where it brings up no tip.
    pub fn launch(&self, mut game: Command) -> Running {
        eventually("the last window to go", || self.window().is_none().then_some(()));
        let running = Running(game.spawn().unwrap());
        self.find_text("F1");
        let id = self.window_id();
        self.xdotool(&format!("mousemove 9999 9999 windowmove --sync {id} 0 0 windowfocus --sync {id}"));
        eventually("the window to move", || self.screen().text("F1").filter(|at| at.x < 160 && at.y < 60));
        running
    }

    pub fn play(&self, arguments: &str) -> Running {
        self.launch(self.game(arguments))
    }

    pub fn click(&self, at: Pt) -> &Desktop {
        self.xdotool(&format!("mousemove {} {} click 1", at.x, at.y))
    }

    /// The server keeps its screen here, in the XWD format.
    pub fn screen_file(&self) -> PathBuf {
        self.home().join("Xvfb_screen0")
    }

    pub fn screen(&self) -> Screen {
        let dump = std::fs::read(self.screen_file()).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let pixels = dump[field(0) + 12 * field(19)..].chunks_exact(4);
        let pixels = pixels.map(|pixel| u32::from_le_bytes(pixel.try_into().unwrap()) & 0xff_ffff).collect();
        Screen { width: field(4) as i32, height: field(5) as i32, pixels }
    }

    /// Waits until a text is drawn, and returns its middle.
    #[track_caller]
    pub fn find_text(&self, text: &str) -> Pt {
        eventually(text, || self.screen().text(text))
    }
}

pub struct Screen {
    pub width: i32,
    pub height: i32,
    pixels: Vec<u32>,
}

impl Screen {
    pub fn pixel(&self, at: Pt) -> u32 {
        self.pixels[(at.y * self.width + at.x) as usize]
    }

    pub fn count(&self, colour: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    fn places(&self, width: i32, height: i32) -> impl Iterator<Item = Pt> {
        (0..=self.height - height).flat_map(move |y| (0..=self.width - width).map(move |x| pt(x, y)))
    }

    /// The middle of a text in the game's font, in any one colour, at any of the window's scales.
    pub fn text(&self, text: &str) -> Option<Pt> {
        self.text_where(text, |_| true)
    }

    /// The same, among the places whose top left corner is `allowed`.
    pub fn text_where(&self, text: &str, allowed: impl Fn(Pt) -> bool) -> Option<Pt> {
        self.text_box(text, allowed).map(Rect::centre)
    }

    /// The place of such a text's line.
    pub fn text_box(&self, text: &str, allowed: impl Fn(Pt) -> bool) -> Option<Rect> {
        self.text_box_in(Font::Normal, text, allowed)
    }

    pub fn text_box_in(&self, font: Font, text: &str, allowed: impl Fn(Pt) -> bool) -> Option<Rect> {
        let rows = 2..(font.height() - 1).min(15);
        Scale::ALL.into_iter().filter(|scale| scale.apply(MIN_HEIGHT) <= self.height).find_map(|scale| {
            let width = scale.apply(font.measure(text));
            let height = scale.apply(font.height());
            let mut model = Picture::styled(width, height, WHITE, scale, Theme::Dark);
            model.text(pt(0, 0), text, font, BLACK);
            let model = FrameBuffer::of(&model);
            let dots = (0..width)
                .flat_map(|x| (scale.apply(rows.start)..scale.apply(rows.end)).map(move |y| pt(x, y)));
            let (inked, blank): (Vec<Pt>, Vec<Pt>) =
                dots.partition(|dot| model.row(dot.y)[dot.x as usize] == BLACK.0);
            let matches = |&corner: &Pt| {
                let is_ink = |&dot: &Pt| self.pixel(corner + dot) == self.pixel(corner + inked[0]);
                !is_ink(&blank[0]) && inked.iter().all(is_ink) && !blank.iter().any(is_ink)
            };
            let corner = self.places(width, height).filter(|&corner| allowed(corner)).find(matches)?;
            Some(Rect::at(corner, width, height))
        })
    }

    /// The top left corner of a bitmap that is drawn at `zoom`.
    pub fn bitmap(&self, image: &Bitmap, zoom: i32) -> Option<Pt> {
        let dots = (0..image.height * zoom).flat_map(|y| (0..image.width * zoom).map(move |x| pt(x, y)));
        let dots: Vec<(Pt, u32)> =
            dots.filter_map(|dot| Some((dot, image.pixel(dot.x / zoom, dot.y / zoom)?.0))).collect();
        self.places(image.width * zoom, image.height * zoom)
            .find(|&corner| dots.iter().all(|&(dot, colour)| self.pixel(corner + dot) == colour))
    }
}
