//! Display lists as the A4 pages of a PDF, for line art and text.
//!
//! The game's own glyphs go in as a font, so that accents print anywhere and text stays text.

use super::picture::{Op, Shape};
use super::{Font, Picture, Rect};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};
use std::borrow::Borrow;

const A4: pdf_writer::Rect = pdf_writer::Rect { x1: 0.0, y1: 0.0, x2: 595.28, y2: 841.89 };
const FONTS: [(Font, Name); 2] = [(Font::Small, Name(b"Small")), (Font::Normal, Name(b"Normal"))];
/// A glyph is this many units high, and a unit is a pixel.
const EM: f32 = 16.0;
/// From 1, the fastest, to 10.
const COMPRESSION: u8 = 2;

/// Each page is compressed and dropped before the next is asked for.
pub fn encode(pages: impl IntoIterator<Item = impl Borrow<Picture>>, title: &str) -> Vec<u8> {
    let mut alphabet = vec!['?'];
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let tree = ids.bump();
    pdf.catalog(ids.bump()).pages(tree);
    pdf.document_info(ids.bump()).title(TextStr(title));
    let fonts = FONTS.map(|(_, name)| (name, ids.bump()));
    let mut page_ids = Vec::new();
    for picture in pages {
        let picture = picture.borrow();
        for c in picture.texts().flat_map(|(_, text)| text.chars()) {
            if alphabet.len() < 256 && !alphabet.contains(&c) {
                alphabet.push(c);
            }
        }
        let page = ids.bump();
        let stream = ids.bump();
        pdf.page(page).parent(tree).media_box(A4).contents(stream).resources().fonts().pairs(fonts);
        let mut content = Content::new();
        let scale = A4.x2 / picture.area().w as f32;
        content.transform([scale, 0.0, 0.0, -scale, 0.0, A4.y2]);
        picture.ops.iter().for_each(|op| paint(&mut content, op, &alphabet));
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), COMPRESSION);
        pdf.stream(stream, &compressed).filter(Filter::FlateDecode);
        page_ids.push(page);
    }
    for ((font, _), (_, id)) in FONTS.into_iter().zip(fonts) {
        embed_font(&mut pdf, &mut ids, (font, id), &alphabet);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

fn paint(content: &mut Content, op: &Op, alphabet: &[char]) {
    let [red, green, blue] = op.colour.rgb().map(|channel| f32::from(channel) / 255.0);
    content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    let mut stroke = |from: super::Pt, to: super::Pt, width: i32| {
        content.set_line_cap(pdf_writer::types::LineCapStyle::RoundCap).set_line_width(width as f32);
        content
            .move_to(from.x as f32 + 0.5, from.y as f32 + 0.5)
            .line_to(to.x as f32 + 0.5, to.y as f32 + 0.5)
            .stroke();
    };
    match &op.shape {
        Shape::Line { from, to, width } => stroke(*from, *to, *width),
        Shape::Disc { centre, radius } => stroke(*centre, *centre, 2 * radius + 1),
        Shape::Fill(_) => fill(content, [op.bounds]),
        Shape::Trace { trace, steps } => fill(content, trace.runs(*steps)),
        Shape::Polygon(corners) => {
            for (index, corner) in corners.iter().enumerate() {
                let draw = if index == 0 { Content::move_to } else { Content::line_to };
                draw(content, corner.x as f32, corner.y as f32);
            }
            content.fill_nonzero();
        }
        Shape::Text(at, font, text) => {
            let code = |c| alphabet.iter().position(|&known| known == c).unwrap_or(0) as u8;
            let codes: Vec<u8> = text.chars().map(code).collect();
            let name = FONTS[usize::from(*font != Font::Small)].1;
            let zoom = font.zoom() as f32;
            content.begin_text().set_font(name, EM * zoom);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x as f32, at.y as f32 + EM * zoom]);
            content.show(Str(&codes)).end_text();
        }
        // Printed pages are line art, and have neither.
        Shape::Sprite(..) | Shape::Shade(_) => {}
    }
}

fn fill(content: &mut Content, rects: impl IntoIterator<Item = Rect>) {
    for Rect { x, y, w, h } in rects {
        content.rect(x as f32, y as f32, w as f32, h as f32);
    }
    content.fill_nonzero();
}

fn embed_font(pdf: &mut Pdf, ids: &mut Ref, (font, id): (Font, Ref), alphabet: &[char]) {
    let advance = font.width() as f32;
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Quadrille"), system);
    let mut glyphs = Vec::new();
    for (code, &c) in alphabet.iter().enumerate() {
        let mut outline = Content::new();
        outline.start_shape_glyph(advance, 0.0, 0.0, 8.0, EM);
        let inked = font.glyph(c).iter().zip((0..16).rev()).flat_map(|(bits, y)| {
            (0..8).filter(move |x| bits & (0x80 >> x) != 0).map(move |x| Rect::new(x, y, 1, 1))
        });
        fill(&mut outline, inked);
        let id = ids.bump();
        pdf.stream(id, &outline.finish());
        meanings.pair(code as u8, c);
        glyphs.push((format!("g{code}"), id));
    }
    let meanings_id = ids.bump();
    pdf.cmap(meanings_id, &meanings.finish());
    let named = || glyphs.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let mut type3 = pdf.type3_font(id);
    type3.bbox(pdf_writer::Rect::new(0.0, 0.0, 8.0, EM)).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    type3.first_char(0).last_char((glyphs.len() - 1) as u8).widths(glyphs.iter().map(|_| advance));
    type3.to_unicode(meanings_id).char_procs().pairs(named());
    type3.encoding_custom().differences().consecutive(0, named().map(|(name, _)| name));
    type3.finish();
}
