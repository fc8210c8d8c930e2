//! Which job to do next. The cheapest move is tried first, and its costliest reply.

use super::graph::{AndNode, Graph};
use super::subproblem::{Subproblem, distance};
use super::tuning::{Cost, count};
use crate::solver::board::Cell;
use crate::solver::strategy::Strategy;

/// Bounds the list of hints, which would otherwise grow at every level.
const MOST_INHERITED: usize = 64;

pub(super) enum Task {
    /// Look for a win by threats, or else for the best move.
    Probe(Probe),
    /// Try to beat every reply to this move, save those that have a node.
    Sweep { attack: Cell, skipped: Vec<Cell> },
}

pub(super) struct Probe {
    /// The moves that have a node already.
    pub(super) tried: Vec<Cell>,
    pub(super) expected_cost: Cost,
    /// Past this cost, some other move here or higher up would be tried first.
    pub(super) ceiling: Cost,
    /// Whether a sweep has looked for the win by threats.
    pub(super) is_searched: bool,
}

pub(super) struct Job {
    pub(super) task: Task,
    /// The proven strategies that won positions like this one, the most alike first.
    pub(super) hints: Vec<Strategy>,
    /// From the problem to work on, back to the root.
    pub(super) path: Vec<Subproblem>,
}

impl Graph {
    /// The most useful job at or below `problem` that no thread has taken.
    pub(super) fn job(
        &mut self,
        problem: Subproblem,
        hints: &[Strategy],
        ceiling: Cost,
    ) -> Option<Job> {
        self.recall_image(&problem);
        self.refresh(&problem);
        let node = self.node(&problem);
        if node.won.is_some() || node.cost.is_infinite() {
            return None;
        }
        let best = node.moves.iter().position(|and_node| and_node.cost <= node.cost);
        let others = node.moves.iter().enumerate().filter(|it| Some(it.0) != best);
        let ceiling = others.fold(ceiling, |least, (_, other)| least.min(other.cost));
        let mut job = match best {
            Some(index) => {
                let ceiling = ceiling.min(node.untried);
                self.job_against(&problem, index, hints, ceiling)
            }
            None if std::mem::replace(&mut node.busy, true) => None,
            None => {
                let tried = node.moves.iter().map(|and_node| and_node.cell).collect();
                let task = Task::Probe(Probe {
                    tried,
                    expected_cost: node.untried,
                    ceiling,
                    is_searched: node.is_searched,
                });
                Some(Job {
                    task,
                    hints: distinct(hints, self.tuning.probe_hints),
                    path: Vec::new(),
                })
            }
        };
        match &mut job {
            Some(job) => job.path.push(problem),
            // A transposition may have settled what lay below.
            None => self.refresh(&problem),
        }
        job
    }

    /// Replies come in the order in which they are likely to refute the move: those never looked
    /// at, then the costliest. The sweep comes before any that costs much more than itself. The many
    /// replies to a slow move are finished one by one, the pass first and then from far to near, so
    /// that each has hints.
    fn job_against(
        &mut self,
        problem: &Subproblem,
        index: usize,
        hints: &[Strategy],
        ceiling: Cost,
    ) -> Option<Job> {
        let and_node = &self.nodes[&problem.key()].moves[index];
        let attack = and_node.cell;
        let plays_it = |hint: &Strategy| self.proven.word(*hint).cell() == attack;
        let hints: Vec<Strategy> = hints.iter().copied().filter(plays_it).collect();
        let focus = problem.focus(attack);
        let urgency = |&reply: &Cell| {
            let child = &self.nodes[&problem.key_after(attack, reply)];
            let urgency = match (child.moves.is_empty(), and_node.is_slow) {
                _ if reply == Cell::PASS => (3, 0.0),
                (true, false) => (2, child.cost),
                (false, _) => (1, child.cost),
                (true, true) => (0, distance(reply, focus) as Cost),
            };
            (urgency, Some(reply))
        };
        let mut work: Vec<_> = and_node.open.iter().map(urgency).collect();
        if and_node.unswept.is_some() && !and_node.busy {
            let is_costly =
                work.iter().any(|&((_, cost), _)| cost > self.tuning.costly_reply as Cost);
            work.push(((1, if is_costly { Cost::MAX } else { 0.0 }), None));
        }
        work.sort_by(|(one, _), (other, _)| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
        work.into_iter().find_map(|(_, reply)| match reply {
            Some(reply) => {
                let and_node = &self.nodes[&problem.key()].moves[index];
                let hints = self.models_after(and_node, reply, &hints);
                self.job(problem.after(attack, reply), &hints, ceiling)
            }
            None => {
                let and_node = &mut self.node(problem).moves[index];
                and_node.busy = true;
                let beaten = and_node.answers.iter().map(|answer| answer.0);
                let skipped = and_node.open.iter().copied().chain(beaten).collect();
                let task = Task::Sweep { attack, skipped };
                Some(Job {
                    task,
                    hints: distinct(&hints, self.tuning.sweep_hints),
                    path: Vec::new(),
                })
            }
        })
    }

    /// How the move's `hints` answer `reply`, and the strategies that beat the pass and the nearest
    /// replies.
    fn models_after(&self, and_node: &AndNode, reply: Cell, hints: &[Strategy]) -> Vec<Strategy> {
        let proven = &self.proven;
        let inherited = hints.iter().map(|&hint| proven.after(hint, reply));
        let mut siblings = and_node.answers.clone();
        siblings
            .retain(|&(cell, strategy)| cell == Cell::PASS || proven.word(strategy).marks().quiet);
        siblings
            .sort_by_key(|&(cell, _)| if cell == Cell::PASS { 0 } else { distance(cell, reply) });
        let siblings = siblings.into_iter().map(|sibling| sibling.1);
        let inherited: Vec<Strategy> =
            inherited.filter(|&strategy| strategy != Strategy::FIVE).collect();
        let (nearest, others) = inherited.split_at(inherited.len().min(2));
        nearest
            .iter()
            .copied()
            .chain(siblings)
            .chain(others.iter().copied().take(MOST_INHERITED))
            .collect()
    }
}

/// The first different ones, up to `most`.
fn distinct(strategies: &[Strategy], most: i32) -> Vec<Strategy> {
    let mut found = Vec::new();
    for &strategy in strategies {
        if found.len() < count(most) as usize && !found.contains(&strategy) {
            found.push(strategy);
        }
    }
    found
}
