//! Bitmaps as editors save them.

use quadrille::gfx::{Bitmap, Colour};

const COLOURS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 0, 255]];

/// The picture has no symmetry, so that a flipped one differs. Colour 3 is the transparent one.
fn colour_at(x: usize, y: usize) -> usize {
    (x / 3 + y * y / 7) % 4
}

/// A file with an info header of `size` bytes, then `table`, then each row as `row` encodes it.
fn file(
    size: u32,
    height: i32,
    (bits, compression, colours): (u16, u32, u32),
    table: &[u8],
    row: impl Fn(&[usize]) -> Vec<u8>,
) -> Vec<u8> {
    let mut info = [
        &size.to_le_bytes()[..],
        &16i32.to_le_bytes(),
        &height.to_le_bytes(),
        &[1, 0],
        &bits.to_le_bytes(),
        &compression.to_le_bytes(),
        &[0; 12],
        &colours.to_le_bytes(),
        &[0; 4],
        table,
    ]
    .concat();
    info.resize(info.len().max(size as usize), 0);
    let rows = (0..16).map(|y| if height < 0 { y } else { 15 - y });
    let pixels: Vec<u8> =
        rows.flat_map(|y| row(&(0..16).map(|x| colour_at(x, y)).collect::<Vec<_>>())).collect();
    let start = 14 + info.len() as u32;
    [b"BM", &(start + pixels.len() as u32).to_le_bytes()[..], &[0; 4], &start.to_le_bytes(), &info, &pixels]
        .concat()
}

pub fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let each = |encode: fn(usize) -> Vec<u8>| {
        move |row: &[usize]| row.iter().flat_map(|&colour| encode(colour)).collect::<Vec<u8>>()
    };
    let bgr = |colour: usize| COLOURS[colour].into_iter().rev().collect::<Vec<u8>>();
    let bgrx = |colour: usize| COLOURS[colour].into_iter().rev().chain([0]).collect::<Vec<u8>>();
    let bgra = |colour: usize| {
        if colour == 3 { vec![9, 9, 9, 0] } else { COLOURS[colour].into_iter().rev().chain([255]).collect() }
    };
    let palette: Vec<u8> = (0..4).flat_map(bgrx).collect();
    let masks = |masks: &[u32]| masks.iter().flat_map(|mask| mask.to_le_bytes()).collect::<Vec<u8>>();
    let runs = |row: &[usize]| {
        row.chunk_by(|a, b| a == b).flat_map(|run| [run.len() as u8, run[0] as u8]).chain([0, 0]).collect()
    };
    vec![
        ("24 bits", file(40, 16, (24, 0, 0), &[], each(bgr))),
        ("24 bits, version 5", file(124, 16, (24, 0, 0), &[], each(bgr))),
        ("top down", file(40, -16, (24, 0, 0), &[], each(bgr))),
        ("24 bits with a palette", file(40, 16, (24, 0, 4), &palette, each(bgr))),
        ("8 bits", file(40, 16, (8, 0, 4), &palette, each(|colour| vec![colour as u8]))),
        (
            "4 bits",
            file(40, 16, (4, 0, 4), &palette, |row| {
                row.chunks(2).map(|pair| (pair[0] << 4 | pair[1]) as u8).collect()
            }),
        ),
        ("run lengths", [file(40, 16, (8, 1, 4), &palette, runs), vec![0, 1]].concat()),
        ("32 bits", file(40, 16, (32, 0, 0), &[], each(bgrx))),
        ("alpha", file(124, 16, (32, 3, 0), &masks(&[0xff0000, 0xff00, 0xff, 0xff000000]), each(bgra))),
        ("alpha with no masks", file(40, 16, (32, 0, 0), &[], each(bgra))),
        (
            "5-6-5",
            file(
                40,
                16,
                (16, 3, 0),
                &masks(&[0xf800, 0x7e0, 0x1f]),
                each(|colour| [0xf800u16, 0x7e0, 0x1f, 0xf81f][colour].to_le_bytes().to_vec()),
            ),
        ),
    ]
}

#[test]
fn every_kind_gives_the_same_picture() {
    for (kind, bytes) in samples() {
        let image = Bitmap::from_bmp(&bytes).unwrap_or_else(|cause| panic!("{kind}: {cause}"));
        for (x, y) in (0..256).map(|index| (index % 16, index / 16)) {
            let expected = (colour_at(x, y) != 3).then(|| Colour::from_rgb(COLOURS[colour_at(x, y)]));
            assert_eq!(image.pixel(x as i32, y as i32), expected, "{kind} at {x},{y}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for (kind, bytes) in samples() {
        // The marks that end run lengths hold no pixel.
        for length in 0..bytes.len() - 4 {
            assert!(Bitmap::from_bmp(&bytes[..length]).is_err(), "{kind} cut to {length} bytes");
        }
    }
}

#[test]
fn a_huge_size_is_refused() {
    let mut huge = samples().remove(0).1;
    huge[18..26].copy_from_slice(&[0xff, 0xff, 0, 0, 0xff, 0xff, 0, 0]);
    assert!(Bitmap::from_bmp(&huge).unwrap_err().to_string().contains("65535x65535"));
}

#[test]
fn a_sound_picture_that_is_not_read_is_not_called_damaged() {
    let refusal = |bytes: &[u8]| Bitmap::from_bmp(bytes).unwrap_err().to_string();
    let kind = |size, bits, compression| file(size, 16, (bits, compression, 0), &[], |_| vec![7; 128]);
    for (name, bytes) in [
        ("JPEG inside", kind(124, 0, 4)),
        ("PNG inside", kind(40, 0, 5)),
        ("OS/2 Huffman", kind(64, 1, 3)),
        ("OS/2 RLE24", kind(64, 24, 4)),
        ("unknown header", kind(200, 24, 0)),
    ] {
        assert!(refusal(&bytes).contains("This kind of BMP"), "{name}: {}", refusal(&bytes));
    }
    assert!(refusal(b"\x89PNG\r\n\x1a\n").contains("a renamed PNG"));
    assert!(refusal(b"\xff\xd8\xff\xe0\0\x10JFIF").contains("a renamed JPEG"));
    let mut damaged = kind(40, 24, 0);
    damaged.truncate(200);
    assert!(refusal(&damaged).contains("damaged"));
}
