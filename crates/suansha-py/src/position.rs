//! `suansha.Position`.

use crate::convert::{Count, Fields, Named, Words, bad_input, fields, texts};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::hash::{DefaultHasher, Hash, Hasher};
use suansha::opening::NamedOpening;
use suansha::{Colour, Game, Rule, parse_moves, parse_points};
use suansha_api::defaults::SIZE;
use suansha_records::Diagram;

/// Stones on a board, and the moves that led there. It never changes.
///
/// `moves` follow a free set-up of `black` and `white`, or start from the empty board.
/// Two positions are equal if they have the same rule, stones, side to move and outcome.
#[pyclass(frozen, module = "suansha")]
pub struct Position(pub Game);

impl Position {
    /// The game so far, refused if it is over.
    pub fn ongoing(&self) -> PyResult<suansha::Position> {
        self.0.ongoing().cloned().map_err(bad_input)
    }

    fn diagram(&self, line: &Words) -> PyResult<Diagram> {
        let line = continued(Game::new(self.0.position().clone()), line)?;
        Ok(Diagram::from_game(if line.moves().is_empty() { &self.0 } else { &line }))
    }
}

/// `game` with `moves` played. An error names the move by its place among them.
fn continued(mut game: Game, moves: &Words) -> PyResult<Game> {
    for (number, turn) in (1..).zip(parse_moves(&moves.0).map_err(bad_input)?) {
        game.play(turn).map_err(|error| bad_input(format_args!("move {number}: {error}")))?;
    }
    Ok(game)
}

/// Each of some moves, however they are written.
#[pyfunction]
pub fn split_moves(py: Python<'_>, moves: Words) -> PyResult<Bound<'_, PyTuple>> {
    texts(py, parse_moves(&moves.0).map_err(bad_input)?)
}

/// Whether `text` reads as moves, legal or not.
#[pyfunction]
pub fn is_move_list(text: &str) -> bool {
    parse_moves(text).is_ok()
}

/// The keys of a batch row, which are also the keywords that make the position.
fn row<'py>(py: Python<'py>, position: &suansha::Position) -> PyResult<Fields<'py>> {
    Ok(fields!(py, {
        rule: position.rule().to_string(),
        size: position.size(),
        black: texts(py, position.stones(Colour::Black))?.to_list(),
        white: texts(py, position.stones(Colour::White))?.to_list(),
        to_move: position.to_move().to_string(),
    }))
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (
        moves = Words::default(), *, rule = None, size = None,
        black = Words::default(), white = Words::default(), to_move = None,
    ))]
    fn new(
        moves: Words,
        rule: Option<Named<Rule>>,
        size: Option<Count>,
        black: Words,
        white: Words,
        to_move: Option<Named<Colour>>,
    ) -> PyResult<Self> {
        let black = parse_points(&black.0).map_err(bad_input)?;
        let white = parse_points(&white.0).map_err(bad_input)?;
        let named = NamedOpening::spell_out(&moves.0);
        let rule = rule.map(|it| it.0).or(named.as_ref().map(|_| Rule::Renju));
        let moves = named.map_or(moves, Words);
        let (rule, size) = (rule.unwrap_or_default(), size.map_or(SIZE, |it| it.0));
        let mover = to_move.as_ref().map_or(Colour::Black, |it| it.0);
        let start = suansha::Position::setup(rule, size, &black, &white, mover);
        let start = start.map_err(bad_input)?;
        if to_move.is_none() && !(black.is_empty() && white.is_empty()) {
            return Err(bad_input(r#"a set-up needs to_move "black" or "white""#));
        }
        continued(Game::new(start), &moves).map(Self)
    }

    /// "freestyle", "standard" or "renju".
    #[getter]
    fn rule(&self) -> String {
        self.0.position().rule().to_string()
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> usize {
        self.0.position().size()
    }

    /// "black" or "white".
    #[getter]
    fn to_move(&self) -> String {
        self.0.position().to_move().to_string()
    }

    /// Black's stones.
    #[getter]
    fn black<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        texts(py, self.0.position().stones(Colour::Black))
    }

    /// White's stones.
    #[getter]
    fn white<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        texts(py, self.0.position().stones(Colour::White))
    }

    /// The position before the first of `moves`.
    #[getter]
    fn start(&self) -> Self {
        Self(Game::new(self.0.start().clone()))
    }

    /// The moves played since `start`.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        texts(py, self.0.moves())
    }

    /// How the game ended, in words, or None while it goes on.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.0.outcome().map(ToString::to_string)
    }

    /// "black" or "white" once the game is won, else None.
    #[getter]
    fn winner(&self) -> Option<String> {
        Some(self.0.outcome()?.winner()?.to_string())
    }

    /// The position after one move or several. A Renju foul is played too, and loses.
    fn play(&self, moves: Words) -> PyResult<Self> {
        continued(self.0.clone(), &moves).map(Self)
    }

    /// The points that the side to move may play: empty, and no foul.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        texts(py, self.0.ongoing().into_iter().flat_map(suansha::Position::legal_points))
    }

    /// The points that Renju forbids to Black, each with its foul.
    fn fouls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (position, fouls) = (self.0.position(), PyDict::new(py));
        for point in position.points() {
            if let Some(foul) = position.foul(point) {
                fouls.set_item(point.to_string(), foul.to_string())?;
            }
        }
        Ok(fouls)
    }

    /// The stones as a row for `suansha solve --batch`.
    fn to_row<'py>(&self, py: Python<'py>) -> PyResult<Fields<'py>> {
        row(py, self.0.position())
    }

    /// A diagram with the moves numbered, or else those of `line`, played from here.
    #[pyo3(signature = (line = Words::default()))]
    fn to_svg(&self, line: Words) -> PyResult<String> {
        Ok(self.diagram(&line)?.to_svg())
    }

    /// The diagram of `to_svg` as a PNG file.
    #[pyo3(signature = (line = Words::default()))]
    fn to_png(&self, line: Words) -> PyResult<Vec<u8>> {
        Ok(self.diagram(&line)?.to_png().bytes)
    }

    fn _repr_svg_(&self) -> String {
        Diagram::from_game(&self.0).to_svg()
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((Bound<'py, PyTuple>,), Fields<'py>)> {
        Ok(((self.moves(py)?,), row(py, self.0.start())?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let winner = |game: &Game| game.outcome().map(suansha::Outcome::winner);
        self.0.position() == other.0.position() && winner(&self.0) == winner(&other.0)
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.position().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        let (start, rule, size) = (self.0.start(), self.rule(), self.size());
        let moves: Vec<_> = self.0.moves().iter().map(ToString::to_string).collect();
        let mut text = format!("Position('{}', rule='{rule}', size={size}", moves.join(" "));
        if Ok(start) != suansha::Position::new(start.rule(), size).as_ref() {
            for colour in [Colour::Black, Colour::White] {
                let stones: Vec<_> = start.stones(colour).map(|it| it.to_string()).collect();
                text += &format!(", {colour}='{}'", stones.join(" "));
            }
            text += &format!(", to_move='{}'", start.to_move());
        }
        text + ")"
    }
}
