use super::{
    Diagram, font,
    layout::{Ink, Layout, Shape, Spot},
};
use crate::{Loss, Written, writer::Losses};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

/// Even, so that the grid falls on whole pixels. A 15x15 board is then 10.8 cm at 300 dpi.
const SCALE: f32 = 2.0;

impl Diagram {
    /// The picture as a PNG file, 80 pixels to a line.
    ///
    /// Letters, digits and common signs of ASCII look the same everywhere. Other text needs the
    /// feature `print`. A label that cannot be drawn becomes `?`, and counts as a [`Loss::Labels`].
    pub fn to_png(&self) -> Written {
        let layout = Layout::of(self);
        let pixels = |length: f32| (length * SCALE) as u32;
        let mut canvas = Canvas(
            Pixmap::new(pixels(layout.width), pixels(layout.height)).expect("no board is empty"),
        );
        canvas.0.fill(Color::WHITE);
        let mut losses = Losses::default();
        for shape in layout.shapes {
            match shape {
                Shape::Strokes { strokes, width, ink } => canvas.strokes(&strokes, width, ink),
                Shape::Circle { centre, radius, fill, outline } => {
                    canvas.circle(centre, radius, fill, outline)
                }
                Shape::Text { centre, size, ink, text } => {
                    #[cfg(feature = "print")]
                    if font::strokes(&text, centre, size).is_none()
                        && let Some(glyphs) = super::glyph::glyphs(&text)
                    {
                        canvas.glyphs(&glyphs, centre, size, ink);
                        continue;
                    }
                    let strokes = font::strokes(&text, centre, size).or_else(|| {
                        losses.add(Loss::Labels, 1);
                        font::strokes("?", centre, size)
                    });
                    canvas.strokes(&strokes.unwrap_or_default(), size * font::PEN_WIDTH, ink);
                }
            }
        }
        losses.of(canvas.0.encode_png().expect("writing to memory succeeds"))
    }
}

struct Canvas(Pixmap);

impl Canvas {
    #[cfg(feature = "print")]
    fn glyphs(&mut self, glyphs: &[super::glyph::Glyph], (x, y): Spot, size: f32, ink: Ink) {
        let mut left = x - size * glyphs.iter().map(|it| it.advance).sum::<f32>() / 2.0;
        for glyph in glyphs {
            let place = scaling()
                .pre_translate(left, y + super::glyph::BASELINE * size)
                .pre_scale(size, -size);
            if let Some(path) = &glyph.outline {
                self.0.fill_path(path, &paint(ink), FillRule::Winding, place, None);
            }
            left += size * glyph.advance;
        }
    }

    fn strokes(&mut self, strokes: &[Vec<Spot>], width: f32, ink: Ink) {
        let mut path = PathBuilder::new();
        for (&(x, y), rest) in strokes.iter().filter_map(|spots| spots.split_first()) {
            path.move_to(x, y);
            rest.iter().for_each(|&(x, y)| path.line_to(x, y));
        }
        if let Some(path) = path.finish() {
            self.outline(&path, width, ink);
        }
    }

    fn circle(
        &mut self,
        (x, y): Spot,
        radius: f32,
        fill: Option<Ink>,
        outline: Option<(f32, Ink)>,
    ) {
        let Some(path) = PathBuilder::from_circle(x, y, radius) else { return };
        if let Some(ink) = fill {
            self.0.fill_path(&path, &paint(ink), FillRule::Winding, scaling(), None);
        }
        if let Some((width, ink)) = outline {
            self.outline(&path, width, ink);
        }
    }

    fn outline(&mut self, path: &Path, width: f32, ink: Ink) {
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.0.stroke_path(path, &paint(ink), &pen, scaling(), None);
    }
}

fn scaling() -> Transform {
    Transform::from_scale(SCALE, SCALE)
}

fn paint(ink: Ink) -> Paint<'static> {
    let [red, green, blue] = ink.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
