//! One thread's share of a search, and what the threads have in common.

use super::history::History;
use super::table::Table;
use super::tuning::Tuning;
use crate::engine::board::{Board, Cell};
use crate::engine::eval::{Evaluator, Network};
use crate::engine::request::Request;
use crate::{Position, Stopwatch};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// No line is searched beyond this many plies, fours at the leaves aside.
pub const MAX_PLY: usize = 128;

pub struct Shared<'a> {
    pub position: &'a Position,
    pub request: &'a Request,
    pub table: &'a Table,
    pub start: Stopwatch,
    network: &'a Network,
    tuning: Tuning,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Shared<'a> {
    pub fn new(
        position: &'a Position,
        request: &'a Request,
        (network, tuning): (&'a Network, Tuning),
        table: &'a Table,
        start: Stopwatch,
    ) -> Self {
        Self {
            position,
            request,
            table,
            start,
            network,
            tuning,
            nodes: 0.into(),
            finished: false.into(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    fn is_spent(&self) -> bool {
        let limits = &self.request.limits;
        self.finished.load(Relaxed)
            || limits.is_interrupted()
            || limits.nodes.is_some_and(|nodes| self.nodes() >= nodes)
            || limits.time.is_some_and(|time| self.start.elapsed() >= time)
    }
}

/// One thread of Lazy SMP: all search the same tree, and help each other only through the table.
pub struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub board: Board,
    pub evaluator: Evaluator<'a>,
    pub history: &'a mut History,
    pub tuning: Tuning,
    /// The rated moves of every node on the current line, one list after another.
    pub moves: Vec<(i32, Cell)>,
    /// By ply, the best line found from there, last move first.
    pub lines: Vec<Vec<Cell>>,
    /// Whether a limit may end the search yet.
    pub may_stop: bool,
    /// Once set, scores mean nothing.
    pub stopped: bool,
    unreported_nodes: u64,
}

impl<'a> Worker<'a> {
    const NODES_BETWEEN_CHECKS: u64 = 128;

    pub fn new(shared: &'a Shared<'a>, history: &'a mut History) -> Self {
        let board = Board::new(shared.position);
        history.fade(&shared.tuning);
        Self {
            shared,
            evaluator: Evaluator::new(shared.network, &board),
            board,
            history,
            tuning: shared.tuning,
            moves: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            may_stop: false,
            stopped: false,
            unreported_nodes: 0,
        }
    }

    pub fn play(&mut self, turn: Option<Cell>) {
        self.board.play(turn);
        self.count_node();
    }

    /// The first move of a win by fours, and the plies through the five. The mover faces no four.
    pub fn win_by_fours(&mut self) -> Option<(Cell, i32)> {
        let (win, moves_made) = self.board.win_by_fours(self.tuning.max_fours);
        (0..moves_made).for_each(|_| self.count_node());
        win
    }

    fn count_node(&mut self) {
        self.unreported_nodes += 1;
        if self.unreported_nodes == Self::NODES_BETWEEN_CHECKS {
            self.check_limits();
        }
    }

    pub fn check_limits(&mut self) {
        self.shared.nodes.fetch_add(std::mem::take(&mut self.unreported_nodes), Relaxed);
        self.stopped = self.may_stop && self.shared.is_spent();
    }

    /// Makes the line at `ply` the move `first`, then the line at the next ply.
    pub fn extend_line(&mut self, ply: i32, first: Cell) {
        self.lines.swap(ply as usize, ply as usize + 1);
        self.lines[ply as usize].push(first);
    }
}
