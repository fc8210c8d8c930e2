//! One thread's solver and planner for jobs, and the results of jobs.

use super::Aids;
use super::schedule::{Job, Task};
use super::tuning::{Cost, Tuning};
use crate::engine::planner::Planner;
use crate::solver::board::Cell;
use crate::solver::budget::Budget;
use crate::solver::strategy::{Copies, Kind, Strategies, Strategy};
use crate::solver::vct::{self, Prover};

/// What a job found. Its strategies are in the worker's own store.
pub(super) enum Finding {
    Win(Strategy),
    /// A win from elsewhere, in a store of its own: the worker's may be too small for it.
    Lemma(Box<Strategies>, Strategy),
    Move(Kind, Suggestion),
    NoMove,
    Swept {
        answers: Vec<(Cell, Strategy)>,
        open: Vec<(Cell, Open)>,
        folded: bool,
    },
}

/// A move to try.
pub(super) struct Suggestion {
    pub(super) cell: Cell,
    /// The replies that will need nodes of their own.
    pub(super) replies: Vec<(Cell, Cost)>,
    /// Of all the other replies.
    pub(super) unswept: Cost,
    /// Of the move to try if this one fails.
    pub(super) next: Cost,
}

impl Suggestion {
    /// For a move of which only the `cost` is known.
    pub(super) const fn bare(cell: Cell, cost: Cost) -> Self {
        Self { cell, replies: Vec::new(), unswept: cost, next: cost }
    }
}

/// A reply that a sweep has not beaten.
#[derive(Clone, Copy)]
pub(super) enum Open {
    Unsearched,
    /// The search by threats has had its nodes, and this is the cost of a win with quiet moves.
    Searched(Cost),
}

/// What won a position like the current one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    /// A win by threats, by its place among the pinned strategies.
    Threats(usize),
    /// The first move of a win with quiet moves.
    Quiet(Cell),
}

impl Hint {
    pub(super) const fn pin(self) -> Option<usize> {
        if let Self::Threats(pin) = self { Some(pin) } else { None }
    }
}

pub(super) struct Worker {
    pub(super) prover: Prover,
    /// Made when it is first asked.
    pub(super) planner: Option<Box<Planner<'static>>>,
    pub(super) planner_bytes: usize,
    pub(super) tuning: Tuning,
    pub(super) aids: Aids,
    /// For the current job.
    pub(super) budget: Budget,
    /// For the current job. In a sweep each is for the reply beside it, which may be the pass.
    pub(super) hints: Vec<(Cell, Hint)>,
}

impl Worker {
    pub(super) fn new(bytes: usize, threats: vct::Tuning, aids: Aids) -> Self {
        let tuning = aids.tuning;
        let (mut prover, planner_bytes) = (Prover::new(bytes / 4), bytes / 4 * 3);
        let early_depth_penalty = threats.early_depth_penalty * tuning.leaf_depth_percent / 100;
        prover.local.tuning = vct::Tuning { early_depth_penalty, depth_penalty: 2, ..threats };
        let (planner, budget, hints) = Default::default();
        Self { prover, planner, planner_bytes, tuning, aids, budget, hints }
    }

    /// Copies the proven strategies that `job` will need, so that it can be done without the lock.
    pub(super) fn prepare(&mut self, job: &Job, proven: &Strategies, budget: &Budget) {
        self.prover.forget_strategies();
        self.budget = budget.lend(u64::MAX);
        let mut strategies = Vec::new();
        for (&hint, step) in job.hints.iter().map(|hint| (hint, proven.word(*hint))) {
            match job.task {
                Task::Probe(_) => strategies.push((Cell::PASS, hint)),
                Task::Sweep { .. } if step.kind() == Kind::Threat => {
                    strategies.extend(proven.answers(step.next()).map(|it| (it.cell(), it.next())));
                    strategies.push((Cell::PASS, proven.word(step.next()).next()));
                }
                Task::Sweep { .. } => {}
            }
        }
        let (prover, copies) = (&mut self.prover, &mut Copies::default());
        let to_hint = |(reply, strategy): (Cell, Strategy)| {
            let step = proven.word(strategy);
            if step.marks().quiet {
                return Some((reply, Hint::Quiet(step.cell())));
            }
            let copy = prover
                .strategies
                .add_growing(|strategies| strategies.copy(proven, strategy, copies))?;
            Some((reply, Hint::Threats(prover.pin(copy))))
        };
        self.hints = strategies.into_iter().filter_map(to_hint).collect();
    }

    /// `None` if a limit cut the job short.
    pub(super) fn work(&mut self, job: &Job) -> Option<Finding> {
        let problem = &job.path[0];
        let finding = match &job.task {
            Task::Probe(probe) => self.probe(&job.path, probe),
            Task::Sweep { attack, skipped } => self.sweep(problem, *attack, skipped),
        };
        self.budget.charge(0).then_some(finding)
    }
}
