//! The functions that `web/module.js` calls, and those that it supplies.
//!
//! JavaScript never writes into this memory unasked. It holds bytes ready and says how many they are;
//! [`receive`] makes room, and fetches them.

use super::game::Game;
use super::jobs::answer_job;
use super::runner::BrowserRunner;
use super::storage::{FileMap, WriteFailure};
use crate::gfx::Rect;
use crate::host::Millis;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;

// A length of -1 means that there is no such file.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the bytes that are held ready.
    fn fetch_held(into: *mut u8);
    safe fn give_result(text: *const u8, length: usize);
    safe fn put_pixels(x: i32, y: i32, width: i32, height: i32, pixels: *const u8);
    safe fn note_progress(permille: u32);
    /// Holds a JSON list ready.
    safe fn list_files() -> usize;
    safe fn file_size(path: *const u8, length: usize) -> isize;
    /// Holds the contents ready.
    safe fn read_file(path: *const u8, length: usize) -> isize;
    /// 0 if it is written, 1 if the storage is full, and 2 if it is blocked.
    safe fn write_file(path: *const u8, length: usize, bytes: *const u8, count: usize) -> u32;
    safe fn remove_file(path: *const u8, length: usize);
    /// Holds the reply ready, if that run of Python has been made.
    safe fn find_run(request: *const u8, length: usize) -> isize;
}

fn receive(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: every caller passes the length that came with the held bytes.
    unsafe { fetch_held(bytes.as_mut_ptr()) };
    bytes
}

/// Half an emoji, which JavaScript's strings can hold, makes JSON that is not read.
fn receive_json<T: DeserializeOwned>(length: usize) -> Option<T> {
    serde_json::from_str(str::from_utf8(&receive(length)).ok()?).ok()
}

fn give(result: Option<String>) {
    result.inspect(|text| give_result(text.as_ptr(), text.len()));
}

struct ScriptsFiles;

impl FileMap for ScriptsFiles {
    fn paths(&self) -> Vec<String> {
        receive_json(list_files()).unwrap_or_default()
    }

    fn size(&self, path: &str) -> Option<usize> {
        file_size(path.as_ptr(), path.len()).try_into().ok()
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        read_file(path.as_ptr(), path.len()).try_into().ok().map(receive)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), WriteFailure> {
        match write_file(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len()) {
            0 => Ok(()),
            1 => Err(WriteFailure::Full),
            _ => Err(WriteFailure::Blocked),
        }
    }

    fn remove(&self, path: &str) {
        remove_file(path.as_ptr(), path.len());
    }
}

thread_local! {
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

#[unsafe(no_mangle)]
extern "C" fn start_game(setup_length: usize) {
    GAME.set(receive_json(setup_length).map(|setup| Game::new(&setup, Rc::new(ScriptsFiles))));
}

#[unsafe(no_mangle)]
extern "C" fn handle_event(event_length: usize, now: f64) {
    let event = receive_json(event_length);
    give(
        GAME.with_borrow_mut(|game| {
            serde_json::to_string(&game.as_mut()?.handle(event?, now as Millis)).ok()
        }),
    );
}

#[unsafe(no_mangle)]
extern "C" fn paint() {
    GAME.with_borrow_mut(|game| {
        if let Some(game) = game {
            game.paint(|Rect { x, y, w, h }, pixels| put_pixels(x, y, w, h, pixels.as_ptr()));
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn run_job(request_length: usize, codec: usize) {
    let request = String::from_utf8(receive(request_length)).unwrap_or_default();
    let runner = BrowserRunner {
        ask_page: |run| String::from_utf8(receive(find_run(run.as_ptr(), run.len()).try_into().ok()?)).ok(),
        files: || Some(Rc::new(ScriptsFiles)),
    };
    give(answer_job(codec, &request, Rc::new(ScriptsFiles), &runner, |permille| note_progress(permille)));
}
