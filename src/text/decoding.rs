//! Bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// UTF-8, UTF-16 with its mark, or a code page. Of all hints, Slovakia's is best for the three countries.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(error.as_bytes(), true);
        detector.guess(Some(b"sk"), Utf8Detection::Deny).decode(error.as_bytes()).0.into_owned()
    });
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}
