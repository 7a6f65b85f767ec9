//! Short square-wave sounds.

use crate::ui::Sound;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

const RATE: u32 = 22_050;
const VOLUME: i16 = 2_500;

/// An open device wakes about 40 times a second even when silent, so it is open only while
/// sound is on.
#[derive(Default)]
pub struct Speaker {
    is_on: bool,
    queue: Option<AudioQueue<i16>>,
}

impl Speaker {
    /// A device that cannot be opened is reported once, when sound is switched on.
    pub fn switch(&mut self, sdl: &sdl2::Sdl, is_on: bool) -> Result<(), String> {
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            self.queue = None;
            if is_on {
                let wanted =
                    AudioSpecDesired { freq: Some(RATE as i32), channels: Some(1), samples: Some(512) };
                self.queue.insert(sdl.audio()?.open_queue(None, &wanted)?).resume();
            }
        }
        Ok(())
    }

    pub fn play(&self, sound: Sound) {
        let Some(queue) = &self.queue else { return };
        let wave = |&(hertz, millis): &(u32, u32)| {
            (0..RATE * millis / 1000)
                .map(move |at| if (2 * at * hertz / RATE).is_multiple_of(2) { VOLUME } else { -VOLUME })
        };
        queue.clear();
        // A lost beep is not worth a message.
        let _ = queue.queue_audio(&sound.notes().iter().flat_map(wave).collect::<Vec<i16>>());
    }
}
