//! Pictures of a position, in black and white with red for marks, so that they print well.

#[cfg(feature = "png")]
mod font;
#[cfg(feature = "print")]
mod glyph;
mod layout;
#[cfg(feature = "print")]
mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "print")]
mod sheet;
mod svg;

#[cfg(feature = "print")]
pub use sheet::{Figure, Paper, Sheet};

use crate::{Mark, NodeId, Note, Record};
use std::collections::BTreeMap;
use suansha::{Colour, Game, Move, Point, Position, Rule};

/// A board with numbered moves, labels, marks and Renju's fouls.
///
/// ```
/// use suansha::{Game, Rule, parse_moves};
/// use suansha_records::Diagram;
///
/// let game = Game::from_moves(Rule::Renju, 15, "h8 i9 j10")?;
/// let diagram = Diagram::new(game.position()).play(parse_moves("i8 i10")?);
/// assert!(diagram.label("g7".parse()?, "A").to_svg().starts_with("<svg"));
/// # Ok::<(), suansha::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    start: Position,
    moves: Vec<Move>,
    first_numbered: usize,
    labels: BTreeMap<Point, String>,
    marks: BTreeMap<Point, Mark>,
    fouls: bool,
    title: String,
}

impl Diagram {
    /// A diagram of `position`, whose stones have no numbers.
    pub fn new(position: &Position) -> Self {
        Self {
            start: position.clone(),
            moves: Vec::new(),
            first_numbered: 1,
            labels: BTreeMap::new(),
            marks: BTreeMap::new(),
            fouls: true,
            title: String::new(),
        }
    }

    /// A diagram of a game, with its moves numbered.
    pub fn from_game(game: &Game) -> Self {
        Self::new(game.start()).play(game.moves().iter().copied())
    }

    /// A diagram of the [replay](Record::replay) to `node`, with the labels and marks where it ends.
    pub fn from_record(record: &Record, node: NodeId, rule: Rule) -> Self {
        let replay = record.replay(node, rule);
        let last = replay.nodes.last().copied().unwrap_or(NodeId::ROOT);
        let end = if replay.warning.is_some() { last } else { node };
        record.notes(end).fold(Self::from_game(&replay.game), |diagram, note| match note {
            Note::Label(point, text) => diagram.label(point, text),
            Note::Mark(point, mark) => diagram.mark(point, mark),
            _ => diagram,
        })
    }

    /// Adds numbered moves, whose colours alternate. They are not checked against the rules.
    pub fn play(mut self, moves: impl IntoIterator<Item = impl Into<Move>>) -> Self {
        self.moves.extend(moves.into_iter().map(Into::into));
        self
    }

    /// Leaves the moves before this one, counted from 1, without their numbers.
    pub fn number_from(self, first_numbered: usize) -> Self {
        Self { first_numbered, ..self }
    }

    /// Writes up to six characters on a point, in place of any number there.
    pub fn label(mut self, point: Point, text: &str) -> Self {
        self.labels.insert(point, plain(text.trim()).take(6).collect());
        self
    }

    /// Draws a symbol on a point.
    pub fn mark(mut self, point: Point, mark: Mark) -> Self {
        self.marks.insert(point, mark);
        self
    }

    /// Whether to cross out the points that Renju forbids to Black, as is done by default.
    pub fn fouls(self, fouls: bool) -> Self {
        Self { fouls, ..self }
    }

    /// Names the picture for screen readers and tooltips. Only SVG has a place for it.
    pub fn title(self, title: &str) -> Self {
        Self { title: plain(title).collect(), ..self }
    }

    /// Each stone, with its number if it shows one. The first stone on a point stays there.
    fn stones(&self) -> BTreeMap<Point, (Colour, Option<usize>)> {
        let mut stones = BTreeMap::new();
        for colour in [Colour::Black, Colour::White] {
            stones.extend(self.start.stones(colour).map(|point| (point, (colour, None))));
        }
        let first = self.start.to_move();
        let colours = [first, first.opponent()].into_iter().cycle();
        for ((number, turn), colour) in (1..).zip(&self.moves).zip(colours) {
            if let Some(point) = turn.point().filter(|&point| self.start.is_empty(point)) {
                let number = (number >= self.first_numbered).then_some(number);
                stones.entry(point).or_insert((colour, number));
            }
        }
        stones
    }

    /// The fouls to cross out. There are none once a five stands.
    fn foul_points(&self) -> Vec<Point> {
        let stones = self.stones();
        let [black, white] = [Colour::Black, Colour::White].map(|colour| -> Vec<_> {
            stones.iter().filter(|(_, stone)| stone.0 == colour).map(|(&point, _)| point).collect()
        });
        match Position::setup(self.start.rule(), self.start.size(), &black, &white, Colour::Black) {
            Ok(end) if self.fouls && end.outcome().is_none() => {
                end.points().filter(|&point| end.foul(point).is_some()).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The text on one line, without the characters that XML forbids.
fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(|c| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c })
}
