//! Shapes as PDF. Text is set in Type 3 fonts, which are made of the glyphs that it uses.

use super::glyph::{BASELINE, Glyph, glyphs};
use super::layout::{Ink, Shape, Spot};
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::HashMap;
use std::io::Write;
use tiny_skia::{Path, PathBuilder, PathSegment, Point};

/// A code is one byte.
const GLYPHS_IN_A_FONT: usize = 256;
/// Glyph units in an em. Viewers measure text best with the usual number.
const EM: f32 = 1000.0;

pub(super) struct Document {
    size: Spot,
    pages: Vec<Content>,
    glyphs: Vec<Glyph>,
    /// The glyphs of each text so far, as indices.
    texts: HashMap<String, Vec<usize>>,
}

impl Document {
    pub(super) fn new(size: Spot) -> Self {
        Self { size, pages: Vec::new(), glyphs: Vec::new(), texts: HashMap::new() }
    }

    /// Returns its number.
    pub(super) fn add_page(&mut self) -> usize {
        let mut page = Content::new();
        page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        self.pages.push(page);
        self.pages.len()
    }

    /// In ems.
    pub(super) fn width(&mut self, text: &str) -> f32 {
        self.set(text).iter().map(|&index| self.glyphs[index].advance).sum()
    }

    fn set(&mut self, text: &str) -> Vec<usize> {
        let known = &mut self.glyphs;
        let index = |glyph| {
            known.iter().position(|it| *it == glyph).unwrap_or_else(|| {
                known.push(glyph);
                known.len() - 1
            })
        };
        let one = |it: char| glyphs(&it.to_string()).or_else(|| glyphs("?")).unwrap_or_default();
        let find = || glyphs(text).unwrap_or_else(|| text.chars().flat_map(one).collect());
        self.texts
            .entry(text.into())
            .or_insert_with(|| find().into_iter().map(index).collect())
            .clone()
    }

    /// On the last page, with y downwards from `corner`, which is measured from the top left.
    pub(super) fn draw(&mut self, shapes: &[Shape], corner: Spot, scale: f32) {
        let Some(mut page) = self.pages.pop() else { return };
        page.save_state().transform([scale, 0.0, 0.0, -scale, corner.0, self.size.1 - corner.1]);
        for shape in shapes {
            match *shape {
                Shape::Strokes { ref strokes, width, ink } => {
                    page.set_stroke_gray(grey(ink)).set_line_width(width);
                    for (&(x, y), rest) in strokes.iter().filter_map(|it| it.split_first()) {
                        rest.iter().fold(page.move_to(x, y), |page, &(x, y)| page.line_to(x, y));
                    }
                    page.stroke();
                }
                Shape::Circle { centre: (x, y), radius, fill, outline } => {
                    let Some(circle) = PathBuilder::from_circle(x, y, radius) else { continue };
                    if let Some(ink) = fill {
                        trace(page.set_fill_gray(grey(ink)), &circle, 1.0).fill_nonzero();
                    }
                    if let Some((width, ink)) = outline {
                        trace(page.set_stroke_gray(grey(ink)).set_line_width(width), &circle, 1.0)
                            .stroke();
                    }
                }
                Shape::Text { centre: (x, y), size, ink, ref text } => {
                    let left = x - size * self.width(text) / 2.0;
                    page.set_fill_gray(grey(ink)).begin_text();
                    page.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y + BASELINE * size]);
                    for run in
                        self.set(text).chunk_by(|a, b| a / GLYPHS_IN_A_FONT == b / GLYPHS_IN_A_FONT)
                    {
                        page.set_font(Name(font_name(run[0] / GLYPHS_IN_A_FONT).as_bytes()), size);
                        page.show(Str(&Vec::from_iter(run.iter().map(|&index| index as u8))));
                    }
                    page.end_text();
                }
            }
        }
        page.restore_state();
        self.pages.push(page);
    }

    pub(super) fn finish(self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (tree, info, catalog) = (next.bump(), next.bump(), next.bump());
        pdf.document_info(info).producer(TextStr("suansha"));
        pdf.catalog(catalog).pages(tree);
        let fonts = self.glyphs.chunks(GLYPHS_IN_A_FONT).map(|it| font(&mut pdf, &mut next, it));
        let (fonts, mut kids) = (Vec::from_iter(fonts), Vec::new());
        for content in self.pages {
            let (id, stream) = (next.bump(), next.bump());
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
            let packed = packer.write_all(&content.finish()).and_then(|()| packer.finish());
            pdf.stream(stream, &packed.expect("memory takes any bytes"))
                .filter(Filter::FlateDecode);
            let mut page = pdf.page(id);
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, self.size.0, self.size.1))
                .contents(stream);
            let mut resources = page.resources();
            let mut names = resources.fonts();
            for (index, &font) in fonts.iter().enumerate() {
                names.pair(Name(font_name(index).as_bytes()), font);
            }
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.finish()
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

/// A sheet is printed in black and white.
fn grey(ink: Ink) -> f32 {
    f32::from(ink.rgb()[1]) / 255.0
}

fn font(pdf: &mut Pdf, next: &mut Ref, glyphs: &[Glyph]) -> Ref {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let (mut characters, mut procedures) =
        (UnicodeCmap::<u8>::new(Name(b"Unicode"), system), Vec::new());
    for (code, glyph) in (0..=u8::MAX).zip(glyphs) {
        let mut content = Content::new();
        content.start_shape_glyph(EM * glyph.advance, -EM, -EM, 2.0 * EM, 2.0 * EM);
        if let Some(outline) = &glyph.outline {
            trace(&mut content, outline, EM).fill_nonzero();
        }
        let id = next.bump();
        pdf.stream(id, &content.finish());
        procedures.push((format!("g{code}"), id));
        characters.pair(code, glyph.character);
    }
    let (id, to_unicode) = (next.bump(), next.bump());
    pdf.stream(to_unicode, &characters.finish());
    let names = || procedures.iter().map(|it| Name(it.0.as_bytes()));
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(-EM, -EM, 2.0 * EM, 2.0 * EM)).matrix([
        1.0 / EM,
        0.0,
        0.0,
        1.0 / EM,
        0.0,
        0.0,
    ]);
    font.first_char(0).last_char((glyphs.len() - 1) as u8).to_unicode(to_unicode);
    font.widths(glyphs.iter().map(|glyph| EM * glyph.advance));
    font.char_procs().pairs(names().zip(procedures.iter().map(|it| it.1)));
    font.encoding_custom().differences().consecutive(0, names());
    font.finish();
    id
}

fn trace<'a>(content: &'a mut Content, path: &Path, scale: f32) -> &'a mut Content {
    let (scaled, mut pen) = (|at: Point| (at.x * scale, at.y * scale), (0.0, 0.0));
    for segment in path.segments() {
        let mut curve = |one: Spot, other: Spot, end: Spot| {
            content.cubic_to(one.0, one.1, other.0, other.1, end.0, end.1);
            end
        };
        pen = match segment {
            PathSegment::CubicTo(one, other, end) => curve(scaled(one), scaled(other), scaled(end)),
            PathSegment::QuadTo(control, end) => {
                let (x, y) = scaled(control);
                let towards = |from: Spot| ((from.0 + 2.0 * x) / 3.0, (from.1 + 2.0 * y) / 3.0);
                curve(towards(pen), towards(scaled(end)), scaled(end))
            }
            PathSegment::MoveTo(to) => {
                content.move_to(to.x * scale, to.y * scale);
                scaled(to)
            }
            PathSegment::LineTo(to) => {
                content.line_to(to.x * scale, to.y * scale);
                scaled(to)
            }
            PathSegment::Close => {
                content.close_path();
                pen
            }
        };
    }
    content
}
