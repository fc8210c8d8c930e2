//! The game as the manager has told it. The rule is not kept here, since it may arrive later.

use super::command::{Stone, Xy};
use anyhow::{Context, Result, anyhow, ensure};
use suansha::{Colour, Error, Game, Move, Point, Position, Rule};

const PASS: Xy = [-1, -1];

/// The manager's coordinates, counted from the top left.
#[derive(Clone, Copy)]
pub struct Grid {
    pub size: usize,
    /// Yixin-Board writes the row first.
    pub row_first: bool,
}

impl Grid {
    pub fn point(self, [x, y]: Xy) -> Result<Point> {
        let size = self.size;
        let inside = |at| usize::try_from(at).ok().filter(|&at| at < size);
        let [column, row] = self.ordered([x, y]).map(inside);
        let point = column.zip(row).and_then(|(column, row)| Point::new(column, size - 1 - row));
        point.with_context(|| format!("{x},{y} is off the {size}x{size} board"))
    }

    pub fn turn(self, at: Xy) -> Result<Move> {
        if at == PASS { Ok(Move::Pass) } else { self.point(at).map(Move::Place) }
    }

    pub fn xy(self, turn: impl Into<Move>) -> Xy {
        let xy = |point: Point| [point.column(), self.size - 1 - point.row()].map(|at| at as i64);
        self.ordered(turn.into().point().map_or(PASS, xy))
    }

    pub fn text(self, turn: impl Into<Move>) -> String {
        let [x, y] = self.xy(turn);
        format!("{x},{y}")
    }

    pub fn list(self, points: &[Point]) -> String {
        crate::words::list(points.iter().map(|&point| self.text(point)))
    }

    /// A refusal of the library's, with its point as the manager writes it.
    pub fn explain(self, error: Error) -> anyhow::Error {
        match error {
            Error::Occupied(point) => anyhow!("{} already holds a stone", self.text(point)),
            Error::Foul(point, foul) => {
                anyhow!("{} is a foul for Black ({foul})", self.text(point))
            }
            other => other.into(),
        }
    }

    fn ordered(self, [x, y]: Xy) -> Xy {
        if self.row_first { [y, x] } else { [x, y] }
    }
}

#[derive(Clone)]
pub struct Board {
    pub grid: Grid,
    moves: Vec<(Move, Colour)>,
    /// How many of the first moves came in a list, whose order need not be the game's.
    listed: usize,
    to_move: Colour,
}

impl Board {
    pub const fn new(grid: Grid) -> Self {
        Self { grid, moves: Vec::new(), listed: 0, to_move: Colour::Black }
    }

    /// The engine is to move. The first stone is Black's: under Renju the list is in move order,
    /// and the other rules treat the colours alike.
    pub fn from_list(grid: Grid, stones: &[Stone]) -> Result<Self> {
        let engine_began = stones.first().is_none_or(|first| first.own);
        let colour = |own| if own == engine_began { Colour::Black } else { Colour::White };
        let moves = stones.iter().map(|stone| Ok((grid.turn(stone.at)?, colour(stone.own))));
        let moves = moves.collect::<Result<_>>()?;
        let board = Self { grid, moves, listed: stones.len(), to_move: colour(true) };
        board.position(Rule::default())?;
        Ok(board)
    }

    /// If the moves alternate, the turn goes to the side that they imply, engine or not.
    pub fn follow_move_order(&mut self) {
        if self.moves.windows(2).all(|pair| pair[0].1 != pair[1].1) {
            self.to_move = self.moves.last().map_or(Colour::Black, |last| last.1.opponent());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The stones, in the order in which they were given.
    pub fn stones(&self) -> Vec<Point> {
        self.moves.iter().filter_map(|(turn, _)| turn.point()).collect()
    }

    pub fn position(&self, rule: Rule) -> Result<Position> {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| {
            let own = self.moves.iter().filter(|(_, mover)| *mover == colour);
            own.filter_map(|(turn, _)| turn.point()).collect::<Vec<_>>()
        });
        Position::setup(rule, self.grid.size, &black, &white, self.to_move)
            .map_err(|error| self.grid.explain(error))
    }

    /// The moves as a game if they make one, and else just their position.
    pub fn game(&self, rule: Rule) -> Result<Game> {
        let (position, mut game) =
            (self.position(rule)?, Game::new(Position::new(rule, self.grid.size)?));
        let is_played = self.moves.iter().all(|&(turn, _)| game.play(turn).is_ok());
        Ok(if is_played && *game.position() == position { game } else { Game::new(position) })
    }

    /// The position, or an error if its game is over.
    pub fn ongoing(&self, rule: Rule) -> Result<Position> {
        let position = self.position(rule)?;
        position.outcome().map_or(Ok(position), |outcome| Err(Error::GameOver(outcome).into()))
    }

    pub fn play(&mut self, turn: Move, rule: Rule) -> Result<()> {
        self.ongoing(rule)?.play(turn).map_err(|error| self.grid.explain(error))?;
        self.moves.push((turn, self.to_move));
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub fn take_back(&mut self, turn: Move) -> Result<()> {
        let index = self.moves.iter().rposition(|&(played, _)| played == turn);
        let index = index.with_context(|| format!("{} was not played", self.grid.text(turn)))?;
        ensure!(
            index + 1 == self.moves.len() || self.listed == self.moves.len(),
            "{} is not the last move",
            self.grid.text(turn)
        );
        self.to_move = self.moves.remove(index).1;
        self.listed = self.listed.min(self.moves.len());
        Ok(())
    }
}
