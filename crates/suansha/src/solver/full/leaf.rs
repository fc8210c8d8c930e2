//! The wins by threats that end the graph's lines: replayed from a hint, or searched for.

use super::subproblem::Subproblem;
use super::tuning::{Cost, count};
use super::worker::Worker;
use crate::solver::strategy::Strategy;
use crate::solver::vct::{Answer, Goal};
use crate::{Limit, Mode};
use rustc_hash::FxHashSet;

impl Worker {
    /// What takes more than a piece may is better handed out.
    pub(super) fn capped(&self, nodes: u64) -> u64 {
        self.aids.pieces.as_ref().map_or(nodes, |pieces| nodes.min(pieces.nodes))
    }

    /// Tries pinned strategies in turn. The attacker must have no five-point.
    pub(super) fn replay(&mut self, problem: &Subproblem, pins: &[usize]) -> Option<Strategy> {
        pins.first()?;
        let (pinned, mut seen) = (&self.prover.pinned, FxHashSet::default());
        let pins = Vec::from_iter(pins.iter().copied().filter(|&pin| seen.insert(pinned[pin])));
        let budget = self.budget.lend(self.capped(count(self.tuning.hint_nodes)));
        self.prover.move_to(&problem.position, Mode::Vct, budget);
        let strategy = pins.iter().find_map(|&pin| self.prover.replay(pin, problem.depth));
        self.budget.charge(self.prover.local.budget.nodes);
        strategy
    }

    /// A win that takes at most `nodes` to find.
    pub(super) fn threats(&mut self, problem: &Subproblem, nodes: u64) -> Option<Strategy> {
        self.begin(problem, nodes).ok()?
    }

    /// A win within the nodes that the planner thinks it worth, or else the cost of one with quiet
    /// moves. Most wins take less time than asking it.
    pub(super) fn likely_threats(&mut self, problem: &Subproblem) -> Result<Strategy, Cost> {
        let mut answer = self.begin(problem, count(self.tuning.quick_nodes));
        if let Ok(Some(strategy)) = answer {
            return Ok(strategy);
        }
        let size = self.glance(problem);
        let nodes =
            self.tuning.threat_nodes_at(size).saturating_sub(self.prover.local.budget.nodes);
        if answer == Err(Limit::Nodes) && nodes > 0 {
            answer = self.go_on(problem, nodes);
        }
        answer.ok().flatten().ok_or(self.tuning.cost_of(size))
    }

    fn begin(&mut self, problem: &Subproblem, nodes: u64) -> Answer {
        self.prover.move_to(&problem.position, Mode::Vct, self.budget.lend(0));
        self.go_on(problem, nodes)
    }

    /// Gives the search of `problem`, which is the latest, at most `nodes` more.
    fn go_on(&mut self, problem: &Subproblem, nodes: u64) -> Answer {
        let (before, nodes) = (self.prover.local.budget.nodes, self.budget.lend(nodes).max_nodes());
        let most = self.capped(before.saturating_add(nodes));
        self.prover.local.budget.cap_nodes(most);
        let goal = Goal { mode: Mode::Vct, depth: problem.depth, first_move: problem.first_move };
        let answer = self.prover.prove(goal);
        self.budget.charge(self.prover.local.budget.nodes - before);
        answer
    }
}
