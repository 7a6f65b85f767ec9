//! Finds a `.po` file's encoding. Editors change it and leave the header, so the bytes come first.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use std::borrow::Cow;

/// The text and, if it claims to be UTF-8 but had to be guessed at, the first line that is not.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<usize>) {
    // `Encoding::decode` obeys a byte order mark by itself. A file without one begins in ASCII.
    let (encoding, misdeclared_line) = match bytes {
        [1..=127, 0, ..] => (UTF_16LE, None),
        [0, 1..=127, ..] => (UTF_16BE, None),
        _ if Encoding::for_bom(bytes).is_some() || is_mostly_utf_8(bytes) => (UTF_8, None),
        _ => match declared(bytes) {
            Some(declared) if declared == UTF_8 => {
                let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
                (WINDOWS_1250, Some(valid.split(|&byte| byte == b'\n').count()))
            }
            declared => (declared.unwrap_or(WINDOWS_1250), None),
        },
    };
    (encoding.decode(bytes).0, misdeclared_line)
}

/// A few damaged letters do not make it another encoding.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 2 * damaged
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    const KEY: &[u8] = b"charset=";
    let start = bytes.windows(KEY.len()).position(|window| window.eq_ignore_ascii_case(KEY))? + KEY.len();
    let label = bytes[start..].split(|byte| b"\\\";\n".contains(byte)).next()?;
    // These bytes are not UTF-16, whatever they say.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}
