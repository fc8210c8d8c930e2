//! The outlines of characters: from the system's fonts, or else from the bitmaps of GNU Unifont,
//! which is built in.

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use std::sync::LazyLock;
use tiny_skia::{Path, PathBuilder, Rect, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// How far below the middle of a line its baseline is, in ems.
pub(super) const BASELINE: f32 = 0.37;
/// Unifont's em and baseline, in its pixels.
const PIXELS: f32 = 16.0;
const ASCENT: f32 = 14.0;

/// A character in ems, with y upwards from its baseline.
#[derive(Clone, PartialEq)]
pub(super) struct Glyph {
    pub(super) character: char,
    pub(super) advance: f32,
    /// A space has none.
    pub(super) outline: Option<Path>,
}

/// The glyphs of `text`, from one font if one has them all. `None` if some character has none.
pub(super) fn glyphs(text: &str) -> Option<Vec<Glyph>> {
    from_system(text).or_else(|| {
        let one = |it: char| {
            from_system(&it.to_string()).and_then(|mut it| it.pop()).or_else(|| bitmap(it))
        };
        text.chars().map(one).collect()
    })
}

fn from_system(text: &str) -> Option<Vec<Glyph>> {
    static FONTS: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    // Chinese and Japanese draw some characters differently, and kana tell which this is.
    let has_kana = text.chars().any(|it| matches!(it, 'ぁ'..='ヿ'));
    let local =
        if has_kana { ["JP", "Hiragino", "Yu Gothic"] } else { ["SC", "PingFang", "YaHei"] };
    let is_plain = |face: &&FaceInfo| {
        (face.style, face.weight, face.stretch) == (Style::Normal, Weight::NORMAL, Stretch::Normal)
    };
    let mut faces = Vec::from_iter(FONTS.faces().filter(is_plain));
    faces.sort_by_cached_key(|face| {
        let is_named = |words: &[&str]| {
            face.families.iter().any(|name| words.iter().any(|it| name.0.contains(it)))
        };
        let is_sans = is_named(&["Sans", "Arial", "Helvetica"]);
        (
            !is_named(&local),
            face.monospaced || is_named(&["Mono"]),
            !is_sans,
            face.post_script_name.clone(),
        )
    });
    faces.iter().find_map(|face| {
        FONTS.with_face_data(face.id, |bytes, index| {
            let face = Face::parse(bytes, index).ok()?;
            text.chars().map(|it| outline(&face, it)).collect()
        })?
    })
}

fn outline(face: &Face, character: char) -> Option<Glyph> {
    let (id, scale) = (face.glyph_index(character)?, 1.0 / f32::from(face.units_per_em()));
    let mut pen = Pen(PathBuilder::new());
    (face.outline_glyph(id, &mut pen).is_some() || character.is_whitespace()).then_some(())?;
    let outline =
        pen.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, scale)));
    Some(Glyph { character, advance: f32::from(face.glyph_hor_advance(id)?) * scale, outline })
}

fn bitmap(character: char) -> Option<Glyph> {
    let (glyph, mut path) = (unifont::get_glyph(character)?, PathBuilder::new());
    for (x, y) in (0..glyph.get_width()).flat_map(|x| (0..PIXELS as usize).map(move |y| (x, y))) {
        if glyph.get_pixel(x, y) {
            let [left, bottom, side] =
                [x as f32, ASCENT - 1.0 - y as f32, 1.0].map(|it| it / PIXELS);
            path.push_rect(Rect::from_xywh(left, bottom, side, side)?);
        }
    }
    Some(Glyph { character, advance: glyph.get_width() as f32 / PIXELS, outline: path.finish() })
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chinese_and_japanese_need_no_font_of_the_system() {
        let [one, other] = ['胜', 'あ'].map(|it| super::bitmap(it).unwrap());
        assert!(one.advance == 1.0 && one.outline.is_some() && one.outline != other.outline);
    }
}
