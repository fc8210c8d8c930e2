//! The search for forced wins. [`Solver`] turns a [`Query`] into goals for the search of its mode.

mod board;
mod budget;
mod full;
mod outcome;
mod query;
pub mod split;
mod strategy;
mod vcf;
mod vct;
mod zone;

pub use full::{Lemma, Piece, PieceVerdict, Pieces, Status};
pub use query::{Mode, Query, Solution, Verdict, Win};
#[cfg(feature = "training")]
pub use vct::examples;

pub use full::expected_nodes;

use crate::proof::Skeleton;
use crate::{Colour, Error, Limit, Point, Position, Proof};
use board::Cell;
use budget::{Depth, UNLIMITED};
use full::{Aids, Full, Lemmas, Watcher};
use outcome::ProofWriter;
use std::sync::Arc;
use strategy::Strategy;
use vct::{Answer, Goal, Prover};

/// Finds forced wins. Keep one for many positions: it owns the search tables.
pub struct Solver {
    prover: Box<Prover>,
    /// Present while the queries are in [`Mode::Full`], or in pieces.
    full: Option<Box<Full>>,
    bytes: usize,
    writer: ProofWriter,
    aids: Aids,
    /// Those of the latest query, if `full` answers it.
    aids_in_use: Option<Aids>,
    tuning: vct::Tuning,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEMORY_MIB)
    }
}

impl Solver {
    /// The memory of [`Solver::default`], in MiB.
    pub const DEFAULT_MEMORY_MIB: usize = 64;

    /// A solver that keeps within `memory_mib` MiB. Its tables grow only as searches need them.
    pub fn new(memory_mib: usize) -> Self {
        let bytes = memory_mib.max(1).saturating_mul(1 << 20);
        let prover = Box::new(Prover::new(bytes));
        let (writer, aids, tuning) = Default::default();
        Self { prover, full: None, bytes, writer, aids, aids_in_use: None, tuning }
    }

    /// From now on, [`Mode::Full`] asks `source` for a proof that a colour wins a position before it
    /// searches there. Those proofs become part of its own, and must be valid.
    pub fn set_lemmas(
        &mut self,
        source: impl Fn(&Position, Colour) -> Option<Proof> + Send + Sync + 'static,
    ) {
        self.aids.lemmas = Some(Lemmas(Arc::new(source)));
    }

    /// From now on, [`Mode::Full`] tries the moves of `skeleton` first in its position. It is not
    /// trusted: every reply is still met.
    pub fn set_skeleton(&mut self, skeleton: Option<Skeleton>) {
        self.aids.skeleton = skeleton.map(Arc::new);
    }

    /// From now on, a search by threats or in [`Mode::Full`] first hands each position out as a piece,
    /// and splits only those that come back open. A query for anything but a plain win does not.
    pub fn set_pieces(&mut self, pieces: Option<Pieces>) {
        self.aids.pieces = pieces;
    }

    /// Those that steer a search in `mode`.
    #[cfg(feature = "training")]
    pub(crate) fn parameters(&mut self, mode: Mode) -> Vec<crate::parameters::Parameter<'_>> {
        if mode != Mode::Full {
            return self.tuning.parameters();
        }
        self.aids.tuning.parameters().into_iter().chain(self.aids.planning.parameters()).collect()
    }

    /// Divides the memory as `query` needs it. A search by fours works with either division.
    fn divide_memory(&mut self, query: &Query) {
        self.aids_in_use = self.aids.for_query(query);
        match (&self.aids_in_use, &mut self.full) {
            (Some(_), Some(full)) => full.clear(),
            (Some(_), None) => {
                *self.prover = Prover::new(self.bytes / 4);
                self.full = Some(Box::new(Full::new(self.bytes / 4 * 3)));
            }
            (None, Some(_)) if query.mode == Mode::Vct => {
                (self.full, *self.prover) = (None, Prover::new(self.bytes));
            }
            _ => {}
        }
        self.prover.local.tuning = self.tuning;
    }

    fn prove(&mut self, position: &Position, goal: Goal, watcher: Watcher) -> Answer {
        match self.full.as_mut().zip(self.aids_in_use.as_ref()) {
            Some((full, aids)) => full.prove(&mut self.prover, position, goal, aids, watcher),
            None => self.prover.prove(goal),
        }
    }

    /// Answers `query` for the side to move. A finished position has no win.
    pub fn solve(&mut self, position: &Position, query: &Query) -> Solution {
        self.divide_memory(query);
        self.answer(position, query, goal(query), &mut |_| {}).with_first_move()
    }

    /// Like [`solve`](Self::solve), for long searches in [`Mode::Full`]. `watcher` is called on this
    /// thread a few times a second and at the end, and may take a checkpoint. Given one, the search
    /// goes on from it, or fails with [`Error::BadCheckpoint`]. Other modes use neither.
    pub fn solve_resumably(
        &mut self,
        position: &Position,
        query: &Query,
        checkpoint: Option<&[u8]>,
        watcher: impl FnMut(&Status),
    ) -> Result<Solution, Error> {
        let solution = self.solve_for(position.to_move(), position, query, checkpoint, watcher)?;
        Ok(solution.with_first_move())
    }

    /// Like [`solve_resumably`](Self::solve_resumably), but asks whether `winner` wins, whoever is
    /// to move. If that is the loser, each legal move and the pass must be followed by a win in the
    /// mode; [`Query::all`] and [`Query::first_move`] then have no effect.
    pub fn solve_for(
        &mut self,
        winner: Colour,
        position: &Position,
        query: &Query,
        checkpoint: Option<&[u8]>,
        mut watcher: impl FnMut(&Status),
    ) -> Result<Solution<Option<Point>>, Error> {
        let (passed, mut goal) =
            ((winner != position.to_move()).then(|| position.passed()), goal(query));
        if passed.is_some() {
            (goal.first_move, goal.depth) = (Some(Cell::PASS), goal.depth + 1);
        }
        let position = passed.as_ref().unwrap_or(position);
        self.divide_memory(query);
        let is_full = query.mode == Mode::Full;
        if let (Some(full), Some(checkpoint), true) = (&mut self.full, checkpoint, is_full) {
            full.resume(checkpoint, position)?;
        }
        let solution = self.answer(position, query, goal, &mut watcher);
        if let (Some(full), true) = (&self.full, is_full) {
            full.report_end(position, goal, solution.nodes, &mut watcher);
        }
        Ok(solution)
    }

    fn answer(
        &mut self,
        position: &Position,
        query: &Query,
        goal: Goal,
        watcher: Watcher,
    ) -> Solution<Option<Point>> {
        self.prover.set(position, query.mode, &query.limits);
        let mut solution = Solution {
            verdict: Verdict::NoWin,
            nodes: 0,
            winning_moves: Vec::new(),
            unknown_moves: Vec::new(),
            other_wins: Vec::new(),
        };
        if self.prover.local.state.finished {
            return solution;
        }
        solution.verdict = match self.prove(position, goal, watcher) {
            Ok(Some(strategy)) => {
                Verdict::Win(self.win(position, strategy, goal, query.shortest, watcher))
            }
            Ok(None) if self.prover.local.budget.depth_cut => Verdict::Unknown(Limit::Depth),
            Ok(None) => Verdict::NoWin,
            Err(limit) => Verdict::Unknown(limit),
        };
        let waits = goal.first_move == Some(Cell::PASS);
        if query.all && !waits && !matches!(solution.verdict, Verdict::NoWin) {
            self.sort_moves(position, query, &mut solution, watcher);
        }
        solution.nodes = self.prover.local.budget.nodes;
        solution
    }

    fn win(
        &mut self,
        position: &Position,
        mut strategy: Strategy,
        goal: Goal,
        shortest: bool,
        watcher: Watcher,
    ) -> Box<Win<Option<Point>>> {
        loop {
            let mut search = self.prover.search();
            if let (Some(full), Some(_)) = (&self.full, &self.aids_in_use) {
                search.strategies = full.proven();
            }
            let line = search.main_line(strategy);
            let proof = self.writer.write(search.strategies, strategy, position);
            let mut win = Box::new(Win::new(proof, line, false));
            if !shortest {
                return win;
            }
            let depth: Depth = search.strategies.word(strategy).depth() - 1;
            match self.prove(position, Goal { depth, ..goal }, watcher) {
                Ok(Some(shorter)) => strategy = shorter,
                answer => {
                    win.shortest = answer.is_ok();
                    return win;
                }
            }
        }
    }

    /// Sorts the first moves into winning and unknown. They share the budget in growing turns, so
    /// that one hard move does not starve the others.
    fn sort_moves(
        &mut self,
        position: &Position,
        query: &Query,
        into: &mut Solution<Option<Point>>,
        watcher: Watcher,
    ) {
        let wanted = |point: &Point| query.first_move.is_none_or(|first| first == *point);
        let mut open: Vec<Point> = position.legal_points().filter(wanted).collect();
        if let Some(first) = into.verdict.win().and_then(|win| win.first_move) {
            open.retain(|&point| point != first);
            into.winning_moves.push(first);
        }
        let max_nodes = query.limits.nodes.unwrap_or(u64::MAX);
        let (mut turn, mut stopped) = (4096_u64, false);
        while !open.is_empty() && !stopped {
            open.retain(|&point| {
                if self.prover.local.budget.depth_cut {
                    self.prover.forget_results();
                }
                let budget = &mut self.prover.local.budget;
                let cap = max_nodes.min(budget.nodes.saturating_add(turn));
                budget.cap_nodes(cap);
                let goal = Goal { first_move: Some(point.into()), ..goal(query) };
                let answer = self.prove(position, goal, watcher);
                match answer {
                    Ok(Some(strategy)) => {
                        let strategies = match (&self.full, &self.aids_in_use) {
                            (Some(full), Some(_)) => full.proven(),
                            _ => self.prover.search().strategies,
                        };
                        into.other_wins
                            .push((point, self.writer.write(strategies, strategy, position)));
                        into.winning_moves.push(point);
                    }
                    Ok(None) if self.prover.local.budget.depth_cut => {
                        into.unknown_moves.push(point)
                    }
                    Ok(None) => {}
                    Err(Limit::Candidates) => into.unknown_moves.push(point),
                    Err(limit) => stopped |= limit != Limit::Nodes || cap == max_nodes,
                }
                answer.is_err_and(|limit| limit != Limit::Candidates)
            });
            turn = turn.saturating_mul(4);
        }
        into.unknown_moves.extend(open);
        into.unknown_moves.sort();
        into.winning_moves.sort();
    }
}

fn goal(query: &Query) -> Goal {
    // No game is as long as the depths that count as unlimited.
    let depth = query.limits.depth.filter(|&depth| depth < UNLIMITED / 2).unwrap_or(UNLIMITED);
    Goal { mode: query.mode, depth, first_move: query.first_move.map(Cell::from) }
}
