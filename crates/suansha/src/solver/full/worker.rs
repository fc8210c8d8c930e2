//! One thread's solver and engine for jobs, and the results of jobs.

use super::Aids;
use super::schedule::{Job, Task};
use super::subproblem::Subproblem;
use super::tuning::{self, Cost, Tuning, count};
use crate::solver::board::Cell;
use crate::solver::budget::Budget;
use crate::solver::strategy::{Copies, Kind, Strategies, Strategy};
use crate::solver::vct::{self, Goal, Prover};
use crate::{Engine, Mode};
use rustc_hash::FxHashSet;

/// What a job found. Its strategies are in the worker's own store.
pub(super) enum Finding {
    Win(Strategy),
    Move { cell: Cell, kind: Kind, replies: Vec<Cell>, cost: Cost, cost_factor: Cost },
    NoMove,
    Swept { answers: Vec<(Cell, Strategy)>, open: Vec<Cell>, folded: bool },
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
    pub(super) engine: Engine,
    pub(super) tuning: Tuning,
    pub(super) aids: Aids,
    /// For the current job.
    pub(super) budget: Budget,
    /// For the current job. In a sweep each is for the reply beside it, which may be the pass.
    pub(super) hints: Vec<(Cell, Hint)>,
    /// Whether to look for a shorter win by threats after finding one.
    shortens: bool,
}

impl Worker {
    pub(super) fn new(bytes: usize, threats: vct::Tuning, aids: Aids) -> Self {
        let tuning = aids.tuning;
        let (mut prover, engine) = (Prover::new(bytes / 2), Engine::new(bytes >> 21));
        let early_depth_penalty = threats.early_depth_penalty * tuning.leaf_depth_percent / 100;
        prover.local.tuning = vct::Tuning { early_depth_penalty, depth_penalty: 2, ..threats };
        let (budget, hints) = Default::default();
        Self { prover, engine, tuning, aids, budget, hints, shortens: false }
    }

    /// Copies the proven strategies that `job` will need, so that it can be done without the lock.
    pub(super) fn prepare(&mut self, job: &Job, proven: &Strategies, budget: &Budget) {
        self.prover.forget_strategies();
        (self.budget, self.shortens) = (budget.lend(u64::MAX), budget.nodes > tuning::LARGE_SEARCH);
        let mut strategies = Vec::new();
        for (&hint, step) in job.hints.iter().map(|hint| (hint, proven.word(*hint))) {
            match job.task {
                Task::Probe { .. } => strategies.push((Cell::PASS, hint)),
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
            Task::Probe { tried, expected_cost } => self.probe(&job.path, tried, *expected_cost),
            Task::Sweep { attack, skipped } => self.sweep(problem, *attack, skipped),
        };
        self.budget.charge(0).then_some(finding)
    }

    /// What takes more than a piece may is better handed out.
    pub(super) fn capped(&self, nodes: u64) -> u64 {
        self.aids.pieces.as_ref().map_or(nodes, |pieces| nodes.min(pieces.nodes))
    }

    /// Runs `search` on `problem` with at most `nodes` of the budget.
    fn within<T>(
        &mut self,
        problem: &Subproblem,
        nodes: u64,
        search: impl FnOnce(&mut Prover) -> T,
    ) -> T {
        self.prover.move_to(&problem.position, Mode::Vct, self.budget.lend(self.capped(nodes)));
        let result = search(&mut self.prover);
        self.budget.charge(self.prover.local.budget.nodes);
        result
    }

    pub(super) fn threats(&mut self, problem: &Subproblem, nodes: u64) -> Option<Strategy> {
        let goal = Goal { mode: Mode::Vct, depth: problem.depth, first_move: problem.first_move };
        let (shortens, tuning) = (self.shortens, self.tuning);
        self.within(problem, nodes, |prover| {
            let strategy = prover.prove(goal).ok()??;
            Some(if shortens { shortened(prover, strategy, goal, &tuning) } else { strategy })
        })
    }

    /// Tries pinned strategies in turn. The attacker must have no five-point.
    pub(super) fn replay(&mut self, problem: &Subproblem, pins: &[usize]) -> Option<Strategy> {
        let (pinned, mut seen) = (&self.prover.pinned, FxHashSet::default());
        let pins = Vec::from_iter(pins.iter().copied().filter(|&pin| seen.insert(pinned[pin])));
        self.within(problem, count(self.tuning.hint_nodes), |prover| {
            pins.iter().find_map(|&pin| prover.replay(pin, problem.depth))
        })
    }
}

fn shortened(prover: &mut Prover, mut strategy: Strategy, goal: Goal, tuning: &Tuning) -> Strategy {
    let budget = &mut prover.local.budget;
    budget.cap_nodes(tuning.shortening_nodes(budget.nodes, budget.max_nodes()));
    loop {
        let (pin, depth) = (prover.pin(strategy), prover.strategies.word(strategy).depth() - 1);
        match prover.prove(Goal { depth, ..goal }) {
            Ok(Some(shorter)) => strategy = shorter,
            _ => return prover.pinned[pin],
        }
    }
}
