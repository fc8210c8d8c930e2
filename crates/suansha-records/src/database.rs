//! The position database of Rapfi and Yixin, `.db`: a list of positions, and no tree.

use crate::{Encoding, Error, Reader};
use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use std::io::{Read, Write};
use suansha::{Colour, Point, Position, Rule, Symmetry};

const LZ4_SIGNATURE: &[u8] = b"\x04\x22\x4d\x18";
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const PASS: [u8; 2] = [0xff; 2];
const UTF_8_MARK: &[u8] = b"charset=\"UTF-8\"";
const BOARD_TEXTS: &str = "@BTXT@";
const NO_LABEL: u8 = 0xff;
const EXACT: u16 = 3;
/// A score of this much multiplies the odds of winning by e.
const SCORE_SCALE: f64 = 200.0;
/// Beyond this a score is a mate, or no score.
const MAX_SCORE: i16 = 6000;
/// The label, the score, and the depth with its bound.
const FIXED_BYTES: usize = 5;

/// What a file says of a position. None of it is proven.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// In any orientation.
    pub position: Position,
    /// The winner, or `Some(None)` for a draw.
    pub result: Option<Option<Colour>>,
    /// The expected result from 0 to 1, for the side to move.
    pub chance: Option<f64>,
    /// Free text.
    pub comment: String,
    /// Short texts on points.
    pub labels: Vec<(Point, String)>,
}

/// A file, unpacked.
pub struct Database {
    bytes: Vec<u8>,
    encoding: Encoding,
}

impl Database {
    /// Whether `bytes` start as a packed database does. A plain one has no signature.
    pub fn is_packed(bytes: &[u8]) -> bool {
        bytes.starts_with(LZ4_SIGNATURE)
    }

    /// Reads a file. `encoding` is for one that does not say that it is UTF-8, and is else guessed.
    pub fn read(mut bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<Self, Error> {
        if Self::is_packed(&bytes) {
            let mut unpacked = Vec::new();
            let mut input = FrameDecoder::new(&bytes[..]).take(Reader::MAX_BYTES as u64 + 1);
            input.read_to_end(&mut unpacked).map_err(|_| Error::BadDatabase)?;
            bytes = unpacked;
        }
        if bytes.len() > Reader::MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let mut is_utf8 = false;
        for pair in pairs(&bytes) {
            let (key, value) = pair.ok_or(Error::BadDatabase)?;
            is_utf8 |= key == [0; 3] && text_of(value).starts_with(UTF_8_MARK);
        }
        let guess = || {
            Encoding::guess(
                pairs(&bytes).flatten().flat_map(|it| text_of(it.1).split(|&byte| byte == 8)),
            )
        };
        let encoding = if is_utf8 { Encoding::UTF_8 } else { encoding.unwrap_or_else(guess) };
        Ok(Self { bytes, encoding })
    }

    /// Each entry, or `None` for one of a board or rule that we do not play.
    pub fn entries(&self) -> impl Iterator<Item = Option<Entry>> {
        let positions = pairs(&self.bytes)
            .flatten()
            .filter(|(key, _)| key.get(1).is_some_and(|&size| size > 0));
        positions.map(|(key, value)| self.entry(key, value))
    }

    fn entry(&self, key: &[u8], value: &[u8]) -> Option<Entry> {
        let (&[rule, width, height], stones) = key.split_first_chunk()?;
        let (stones, _) = stones.as_chunks::<2>();
        let (black, white) = stones.split_at(stones.len().div_ceil(2));
        let to_move = if black.len() == white.len() { Colour::Black } else { Colour::White };
        let points = |stones: &[[u8; 2]]| {
            let placed = stones.iter().filter(|&&stone| stone != PASS);
            placed.map(|&[x, y]| Point::new(x.into(), y.into())).collect::<Option<Vec<_>>>()
        };
        let (rule, size) = (*RULES.get(usize::from(rule))?, (width == height).then_some(width)?);
        let position =
            Position::setup(rule, size.into(), &points(black)?, &points(white)?, to_move).ok()?;
        // The label speaks for the side that has just moved.
        let result = match value.first().map(u8::to_ascii_lowercase) {
            Some(b'w') => Some(Some(to_move.opponent())),
            Some(b'l') => Some(Some(to_move)),
            Some(b'd') => Some(None),
            _ => None,
        };
        let score =
            value.first_chunk().and_then(|&[_, low, high, bound, _]: &[u8; FIXED_BYTES]| {
                let score = i16::from_le_bytes([low, high]);
                (u16::from(bound) & 3 == EXACT && (-MAX_SCORE..=MAX_SCORE).contains(&score))
                    .then_some(score)
            });
        let text =
            self.encoding.0.decode_without_bom_handling(text_of(value)).0.replace(['\0', '\r'], "");
        let (labels, comment) = match text.strip_prefix(BOARD_TEXTS) {
            Some(rest) => rest.split_once('\u{8}').unwrap_or((rest, "")),
            None => ("", &text[..]),
        };
        let label = |line: &str| {
            let mut letters = line.chars();
            let [x, y] = [0; 2].map(|_| {
                Some(letters.next()?.to_digit(36)? as usize).filter(|&at| at < size.into())
            });
            Some((Point::new(x?, y?)?, letters.as_str().to_owned()))
        };
        let (labels, comment) =
            (labels.lines().filter_map(label).collect(), comment.replace('\u{8}', "\n"));
        let chance = score.map(|score| 1.0 / (1.0 + (-f64::from(score) / SCORE_SCALE).exp()));
        Some(Entry { position, result, chance, comment, labels })
    }
}

/// Each record's key and value, or `None` where the file is cut off.
fn pairs(bytes: &[u8]) -> impl Iterator<Item = Option<(&[u8], &[u8])>> {
    let (count, mut rest) =
        bytes.split_first_chunk().map_or((1, &[][..]), |it| (u32::from_le_bytes(*it.0), it.1));
    let mut field = move || {
        let (length, after) = rest.split_first_chunk()?;
        let field;
        (field, rest) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
        Some(field)
    };
    // An empty key has no value.
    (0..count).map(move |_| {
        field().and_then(|key| Some((key, if key.is_empty() { key } else { field()? })))
    })
}

fn text_of(value: &[u8]) -> &[u8] {
    value.get(FIXED_BYTES..).unwrap_or_default()
}

/// A packed file, and how many of `entries` it could not hold: those whose stones do not alternate.
pub fn write(entries: impl IntoIterator<Item = Entry>) -> (Vec<u8>, usize) {
    let (mut records, mut lost) = (vec![(vec![0; 3], [&[0; FIXED_BYTES], UTF_8_MARK].concat())], 0);
    for entry in entries {
        match key_of(&entry.position) {
            Some((key, symmetry)) => records.push((key, value_of(&entry, symmetry))),
            None => lost += 1,
        }
    }
    let mut bytes = (records.len() as u32).to_le_bytes().to_vec();
    for field in records.iter().flat_map(|(key, value)| [key, value]) {
        bytes.extend((field.len() as u16).to_le_bytes());
        bytes.extend(field);
    }
    let mut packer = FrameEncoder::new(Vec::new());
    packer.write_all(&bytes).expect("memory takes any bytes");
    (packer.finish().expect("memory takes any bytes"), lost)
}

/// Rapfi looks a position up by the image whose sorted stones are least.
fn key_of(position: &Position) -> Option<(Vec<u8>, Symmetry)> {
    let [black, white] =
        [Colour::Black, Colour::White].map(|colour| position.stones(colour).count());
    (black == white + usize::from(position.to_move() == Colour::White)).then_some(())?;
    let (rule, size) = (RULES.iter().position(|&rule| rule == position.rule())?, position.size());
    let key = |symmetry: Symmetry| {
        let mut key = vec![rule as u8, size as u8, size as u8];
        for colour in [Colour::Black, Colour::White] {
            let mut stones =
                Vec::from_iter(position.stones(colour).map(|it| symmetry.point(it, size)));
            stones.sort_unstable();
            key.extend(stones.iter().flat_map(|stone| [stone.column() as u8, stone.row() as u8]));
        }
        (key, symmetry)
    };
    Symmetry::all().map(key).min_by(|one, other| one.0.cmp(&other.0))
}

fn value_of(entry: &Entry, symmetry: Symmetry) -> Vec<u8> {
    let label = match entry.result {
        Some(Some(winner)) if winner == entry.position.to_move() => b'l',
        Some(Some(_)) => b'w',
        Some(None) => b'd',
        None => NO_LABEL,
    };
    let depth_and_bound = if entry.chance.is_some() { 1 << 2 | EXACT } else { 0 };
    let board_text = |(point, text): &(Point, String)| {
        let point = symmetry.point(*point, entry.position.size());
        let digits = [point.column(), point.row()].map(|at| char::from_digit(at as u32, 36));
        String::from_iter(digits.into_iter().flatten()).to_uppercase() + &text.replace('\n', " ")
    };
    let mut text = entry.comment.clone();
    if !entry.labels.is_empty() {
        text = format!(
            "{BOARD_TEXTS}{}\u{8}{text}",
            Vec::from_iter(entry.labels.iter().map(board_text)).join("\n")
        );
    }
    while text.len() > usize::from(u16::MAX) - FIXED_BYTES {
        text.pop();
    }
    let score = entry
        .chance
        .map_or(0, |it| (SCORE_SCALE * (it / (1.0 - it)).ln()).round() as i16)
        .clamp(-MAX_SCORE, MAX_SCORE);
    [&[label][..], &score.to_le_bytes(), &depth_and_bound.to_le_bytes(), text.as_bytes()].concat()
}
