//! The window, and showing the changed parts of its surface.

use super::canvas::{Canvas, to_sdl};
use super::displays::{self, Displays};
use crate::gfx::{Pt, art, pt};
use crate::host::Millis;
use crate::ui::{App, Input, MIN_HEIGHT, MIN_WIDTH, Viewport};
use sdl2::event::{Event, WindowEvent};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};

pub struct Window {
    window: sdl2::video::Window,
    canvas: Canvas,
    viewport: Viewport,
    is_full_screen: bool,
    displays: Displays,
    /// Whether the window system has lost what was shown.
    is_exposed: bool,
}

impl Window {
    /// It is hidden until [`Window::show`].
    pub fn create(video: &VideoSubsystem) -> Result<Window, String> {
        let room = video.display_usable_bounds(0).map_or((0, 0), |bounds| (bounds.w, bounds.h));
        let (width, height) = Viewport::opening_size(room);
        let mut builder = video.window("", width as u32, height as u32);
        let mut window = builder
            .position_centered()
            .resizable()
            .allow_highdpi()
            .hidden()
            .build()
            .map_err(|error| error.to_string())?;
        window.set_minimum_size(MIN_WIDTH as u32, MIN_HEIGHT as u32).map_err(|error| error.to_string())?;
        window.set_icon(icon()?);
        let viewport = Viewport::new(MIN_WIDTH, MIN_HEIGHT);
        Ok(Window {
            window,
            canvas: Canvas::default(),
            viewport,
            is_full_screen: false,
            displays: Displays::measure(video),
            is_exposed: true,
        })
    }

    pub fn show(&mut self, app: &App) -> Result<(), String> {
        self.window.set_title(&app.title()).map_err(|error| error.to_string())?;
        self.window.show();
        Ok(())
    }

    pub fn notice(&mut self, event: &Event) {
        let Event::Window { win_event, .. } = event else { return };
        self.is_exposed |= matches!(win_event, WindowEvent::Exposed | WindowEvent::SizeChanged(..));
        if matches!(win_event, WindowEvent::SizeChanged(..)) {
            // SDL makes a new surface, even if the size has come back to what it was.
            self.canvas = Canvas::default();
        }
        let shown = (self.viewport.window.w as u32, self.viewport.window.h as u32);
        if *win_event == WindowEvent::Restored && self.is_full_screen && self.window.drawable_size() != shown
        {
            displays::renew_full_screen(&mut self.window);
        }
        self.keep_fitted();
    }

    pub fn keep_fitted(&mut self) {
        self.displays.keep_fitted(&mut self.window);
    }

    /// Mouse events come in points, of which a HiDPI screen has fewer than pixels.
    pub fn to_canvas(&self, x: i32, y: i32) -> Pt {
        let (across, down) = self.window.size();
        let pixels = self.viewport.window;
        self.viewport.to_canvas(pt(x * pixels.w / across.max(1) as i32, y * pixels.h / down.max(1) as i32))
    }

    pub fn present(&mut self, app: &mut App, pump: &EventPump, now: Millis) -> Result<(), String> {
        if self.window.title() != app.title() {
            self.window.set_title(&app.title()).map_err(|error| error.to_string())?;
        }
        if std::mem::replace(&mut self.is_full_screen, app.settings().full_screen) != self.is_full_screen {
            // Where it is refused, the window simply stays one.
            let _ = self.window.set_fullscreen(if self.is_full_screen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            });
        }
        let mut surface = self.window.surface(pump)?;
        let viewport = Viewport::new(surface.width() as i32, surface.height() as i32);
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            app.handle(Input::resize(viewport.canvas.w, viewport.canvas.h), now);
            self.canvas = Canvas::default();
            self.is_exposed = true;
        }
        let mut damaged = self.canvas.paint(app.picture(), &viewport, &mut surface)?;
        if std::mem::take(&mut self.is_exposed) {
            damaged = vec![viewport.window];
        }
        let rects: Vec<_> = damaged.into_iter().map(to_sdl).collect();
        // It fails if the window has been resized meanwhile, and then an event is on its way.
        self.is_exposed = !rects.is_empty() && surface.update_window_rects(&rects).is_err();
        Ok(())
    }
}

fn icon() -> Result<Surface<'static>, String> {
    let image = art::window_icon();
    let mut surface = Surface::new(image.width as u32, image.height as u32, PixelFormatEnum::ARGB8888)?;
    surface.with_lock_mut(|bytes| {
        for (bytes, index) in bytes.chunks_exact_mut(4).zip(0..) {
            let pixel = image.pixel(index % image.width, index / image.width);
            bytes.copy_from_slice(&pixel.map_or(0, |colour| colour.0 | 0xff00_0000).to_ne_bytes());
        }
    });
    Ok(surface)
}
