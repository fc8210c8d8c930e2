//! Positions that are handed out, to be solved elsewhere. Their proofs come back as lemmas.
//!
//! A win by threats is split in the same graph as any other. Then every four and threat is tried,
//! and only a piece with no win closes a reply, so a root with no move left has no win.

use super::lemmas::{finding, fitting};
use super::subproblem::Subproblem;
use super::tuning::{self, Cost};
use super::worker::{Finding, Suggestion, Worker};
use crate::solver::board::Cell;
use crate::solver::split;
use crate::{Colour, Move, Position, Proof};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// A question for a search elsewhere, in the mode of the whole: does `winner` win `position`?
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// Both sides' moves from the position of the whole.
    pub line: Vec<Move>,
    /// The position after them.
    pub position: Position,
    /// It is to move, unless the line is empty.
    pub winner: Colour,
    /// What the search may spend.
    pub nodes: u64,
}

/// What came of a [`Piece`].
#[derive(Clone, Debug)]
pub enum PieceVerdict {
    /// The proof must be valid.
    Win(Box<Proof>),
    /// The mode has no win.
    NoWin,
    /// The piece will be split.
    Unknown,
}

type Solve = dyn Fn(Piece) -> (PieceVerdict, u64) + Send + Sync;

/// Where a solver sends its pieces. See [`Solver::set_pieces`](crate::Solver::set_pieces).
#[derive(Clone)]
pub struct Pieces {
    pub(super) nodes: u64,
    pub(super) at_once: usize,
    solve: Arc<Solve>,
}

impl Pieces {
    /// Each piece that is out has a thread here, which waits for it.
    pub const MOST_AT_ONCE: usize = 256;

    /// Each piece gets at most `nodes`. Up to `at_once` threads call `solve`, which returns the
    /// verdict and the nodes that it took.
    pub fn new(
        nodes: u64,
        at_once: usize,
        solve: impl Fn(Piece) -> (PieceVerdict, u64) + Send + Sync + 'static,
    ) -> Self {
        Self { nodes, at_once: at_once.clamp(1, Self::MOST_AT_ONCE), solve: Arc::new(solve) }
    }
}

impl Worker {
    /// Hands out the first problem of `path`, which leads back to the root. `None` if it stays open.
    pub(super) fn hand_out(&mut self, path: &[Subproblem]) -> Option<Finding> {
        let (pieces, problem) = (self.aids.pieces.as_ref()?, &path[0]);
        let piece = Piece {
            line: line(path),
            position: problem.asked_position(),
            winner: problem.position.to_move(),
            nodes: pieces.nodes.min(self.budget.max_nodes()),
        };
        let (verdict, nodes) = (pieces.solve)(piece);
        self.budget.charge(nodes);
        match verdict {
            PieceVerdict::Win(proof) => finding(&fitting(*proof, problem)?),
            PieceVerdict::NoWin => Some(Finding::NoMove),
            PieceVerdict::Unknown => None,
        }
    }

    /// The engine's favourite among the fours and threats that are left.
    pub(super) fn next_threat(
        &mut self,
        problem: &Subproblem,
        tried: &[Cell],
        expected_cost: Cost,
    ) -> Finding {
        let limits = self.budget.lend(self.capped(tuning::RANKING_NODES)).limits();
        let attacks = split::attacks(&problem.position, &limits);
        let mut cells = attacks.points.iter().map(|&point| Cell::from(point));
        let Some(cell) = cells.find(|cell| !tried.contains(cell)) else {
            self.aids.has_gaps.fetch_or(!attacks.is_whole, Relaxed);
            return Finding::NoMove;
        };
        let cost = expected_cost * if tried.is_empty() { tuning::FAILED_PIECE } else { 1.0 };
        let suggestion = Suggestion::bare(cell, cost.min(tuning::MOST));
        self.classify(problem, suggestion).expect("an attack is legal, and leaves no five")
    }
}

/// The moves from the last problem of `path` to the first.
fn line(path: &[Subproblem]) -> Vec<Move> {
    let steps = path.windows(2).rev().flat_map(|pair| {
        let (after, before) = (&pair[0].position, &pair[1].position);
        let added = |colour| after.stones(colour).find(|&it| before.is_empty(it)).map(Move::from);
        let attacker = before.to_move();
        added(attacker).into_iter().chain([added(attacker.opponent()).unwrap_or(Move::Pass)])
    });
    steps.collect()
}
