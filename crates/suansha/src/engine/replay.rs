//! A game's positions as the network's trainer needs them.

use super::Network;
use super::board::{Board, Cell, Forced};
use super::eval::inputs::{Steps, facts, role};
use super::eval::line::Numbering;
use super::eval::points::{Points, place, region};
use super::eval::{Evaluator, RATING_SCALE, SCORE_SCALE};
use crate::{Colour, Point, Position, Rule};
use std::sync::LazyLock;

/// An empty point near the stones, as the evaluation sees it.
#[derive(Clone, Copy)]
pub struct Input {
    /// Which it is.
    pub point: Point,
    /// The numbers of its lines.
    pub lines: [u16; 4],
    /// Where it is on the grid.
    pub place: u16,
    /// Its region.
    pub region: u8,
    /// Its nearness to the last two moves, if it is a move that the search would rate.
    pub near: Option<[u8; 2]>,
}

/// Follows a game.
pub struct Replay {
    board: Board,
    points: Points<'static>,
}

impl Replay {
    /// Starts at `position`.
    pub fn new(position: &Position) -> Self {
        static NUMBERINGS: LazyLock<[Numbering; 2]> =
            LazyLock::new(|| [Rule::Freestyle, Rule::Standard].map(Numbering::new));
        let board = Board::new(position);
        let numbering = &NUMBERINGS[usize::from(position.rule() != Rule::Freestyle)];
        Self { points: Points::new(numbering, &board), board }
    }

    pub(super) const fn board(&mut self) -> &mut Board {
        &mut self.board
    }

    /// Plays a legal move.
    pub fn play(&mut self, point: Point) {
        self.board.play(Some(point.into()));
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        self.board.undo();
    }

    /// The point that the mover must take, to stop a five.
    pub fn block(&mut self) -> Option<Point> {
        if let Forced::Block(cell) = self.board.forced() { Some(cell.point()) } else { None }
    }

    /// Whether `point` is a foul for the mover.
    pub fn is_foul(&mut self, point: Point) -> bool {
        self.board.is_foul(point.into(), self.board.to_move())
    }

    /// The rule of the game.
    pub const fn rule(&self) -> Rule {
        self.board.rule()
    }

    /// Whose turn it is.
    pub const fn to_move(&self) -> Colour {
        self.board.to_move()
    }

    /// The facts and the points, unless the threats on the board leave the evaluation nothing to say.
    pub fn inputs(&mut self) -> Option<([usize; 11], Vec<Input>)> {
        let board = &mut self.board;
        (board.forced() == Forced::Nothing).then_some(())?;
        self.points.catch_up(board);
        let (us, defences) = (board.to_move(), board.defences());
        let steps = board.last_moves().map(Steps::from);
        let input = |cell: Cell| Input {
            point: cell.point(),
            lines: self.points.lines(cell),
            place: place(cell) as u16,
            region: region(cell, board.size()) as u8,
            near: (defences.is_none_or(|defences| defences.contains(cell)))
                .then(|| steps.map(|steps| steps.nearness(cell) as u8)),
        };
        let facts = facts(role(board.rule(), us), [board.tally(us), board.tally(us.opponent())]);
        Some((facts, board.neighbourhood().cells().map(input).collect()))
    }

    /// The log-odds that the engine's own arithmetic gives the position, and each of `moves`.
    pub fn engine_outputs(&self, network: &Network, moves: &[Point]) -> (f32, Vec<f32>) {
        let mut evaluator = Evaluator::new(network, &self.board);
        let value = evaluator.evaluate(&self.board).score as f32 / SCORE_SCALE as f32;
        let mut moves = Vec::from_iter(moves.iter().map(|&point| (0, point.into())));
        evaluator.rate(&self.board, &mut moves);
        (value, moves.iter().map(|&(rating, _)| rating as f32 / RATING_SCALE as f32).collect())
    }
}
