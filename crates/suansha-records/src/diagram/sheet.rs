//! Pages of diagrams, each with a few lines under it.

use super::layout::{Ink, Layout, Shape};
use super::pdf::Document;
use super::{Diagram, plain};

/// These are in points, of which an inch has 72.
const MARGIN: f32 = 40.0;
const TITLE_SIZE: f32 = 16.0;
const HEAD: f32 = 34.0;
const CAPTION_SIZE: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 34.0;
const GAP: f32 = 10.0;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// A diagram on a sheet.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The picture.
    pub diagram: Diagram,
    /// Up to two lines.
    pub caption: Vec<String>,
}

/// Pages to print.
#[must_use]
pub struct Sheet {
    document: Document,
    size: (f32, f32),
}

impl Sheet {
    /// One with no pages yet.
    pub fn new(paper: Paper) -> Self {
        let size = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self { document: Document::new(size), size }
    }

    /// Adds `figures` on new pages under `title`, in so many columns and rows.
    pub fn pages(
        mut self,
        title: &str,
        (columns, rows): (usize, usize),
        figures: Vec<Figure>,
    ) -> Self {
        let ((width, height), columns, rows) = (self.size, columns.max(1), rows.max(1));
        let cell_width = (width - 2.0 * MARGIN) / columns as f32;
        let cell_height = (height - 2.0 * MARGIN - HEAD) / rows as f32;
        for page in figures.chunks(columns * rows) {
            let number = self.document.add_page().to_string();
            self.line(
                title,
                (width / 2.0, MARGIN + TITLE_SIZE / 2.0),
                TITLE_SIZE,
                width - 2.0 * MARGIN,
            );
            self.line(&number, (width / 2.0, height - MARGIN + GAP), CAPTION_SIZE, width);
            for (index, Figure { diagram, caption }) in page.iter().enumerate() {
                let middle = MARGIN + ((index % columns) as f32 + 0.5) * cell_width;
                let top = MARGIN + HEAD + (index / columns) as f32 * cell_height;
                let layout = Layout::of(diagram);
                let scale = ((cell_width - GAP) / layout.width)
                    .min((cell_height - CAPTION_HEIGHT) / layout.height);
                self.document.draw(
                    &layout.shapes,
                    (middle - scale * layout.width / 2.0, top),
                    scale,
                );
                for (row, text) in caption.iter().enumerate() {
                    let y = top + scale * layout.height + (0.8 + 1.2 * row as f32) * CAPTION_SIZE;
                    self.line(text, (middle, y), CAPTION_SIZE - 2.0 * row as f32, cell_width - GAP);
                }
            }
        }
        self
    }

    /// A line that is too long for `room` is written smaller.
    fn line(&mut self, text: &str, centre: (f32, f32), size: f32, room: f32) {
        let text: String = plain(text).collect();
        let size = size.min(room / self.document.width(&text));
        self.document.draw(&[Shape::Text { centre, size, ink: Ink::Black, text }], (0.0, 0.0), 1.0);
    }

    /// The file. It holds the outlines of its characters, so it looks the same in every viewer.
    pub fn to_pdf(self) -> Vec<u8> {
        self.document.finish()
    }
}
