//! Entering what a job found in the graph.

use super::graph::{AndNode, Graph};
use super::schedule::{Job, Task};
use super::tuning::{self, Cost};
use super::worker::{Finding, Open, Suggestion};
use crate::solver::strategy::{Copies, Kind, Strategies};

impl Graph {
    /// The strategies of `finding` are in `strategies`.
    pub(super) fn record(&mut self, job: &Job, finding: Option<Finding>, strategies: &Strategies) {
        let (problem, copies) = (&job.path[0], &mut Copies::default());
        let mut keep = |graph: &mut Self, strategy| {
            graph.store(|proven| proven.copy(strategies, strategy, copies))
        };
        let tuning = self.tuning;
        let node = self.node(problem);
        let swept = match job.task {
            Task::Probe(_) => {
                node.busy = false;
                None
            }
            Task::Sweep { attack, .. } => node.moves.iter().position(|it| it.cell == attack),
        };
        swept.inspect(|&index| node.moves[index].busy = false);
        match finding.filter(|_| node.won.is_none()) {
            None => {}
            Some(Finding::Win(strategy)) => self.node(problem).won = keep(self, strategy),
            Some(Finding::Lemma(own, strategy)) => {
                self.node(problem).won = self.store(|proven| proven.copy(&own, strategy, copies));
            }
            Some(Finding::NoMove) => node.untried = Cost::INFINITY,
            Some(Finding::Move(kind, Suggestion { cell, replies, unswept, next })) => {
                node.moves.push(AndNode {
                    cell,
                    kind,
                    open: replies.iter().map(|reply| reply.0).collect(),
                    answers: Vec::new(),
                    folded: false,
                    is_slow: false,
                    unswept: (kind == Kind::Threat).then_some(unswept),
                    cost: unswept,
                    credit: None,
                    busy: false,
                });
                node.untried = match problem.guided_move() {
                    Some((guided, _)) if guided == cell => tuning::UNGUIDED,
                    _ => tuning.next_move(next, node.moves.len()),
                };
                self.and_nodes += 1;
                for (reply, cost) in replies {
                    self.visit(&problem.after(cell, reply), cost);
                }
            }
            Some(Finding::Swept { answers, open, folded }) => {
                let index = swept.expect("moves stay until the node is won");
                let (attack, unswept) = (node.moves[index].cell, node.moves[index].unswept);
                let share = unswept.unwrap_or(0.0) / open.len() as Cost;
                let kept =
                    answers.iter().map(|&(reply, strategy)| Some((reply, keep(self, strategy)?)));
                let Some(answers) = kept.collect::<Option<Vec<_>>>() else { return };
                for &(reply, open) in &open {
                    let problem = problem.after(attack, reply);
                    match open {
                        Open::Searched(cost) => self.visit(&problem, cost).is_searched = true,
                        Open::Unsearched => {
                            _ = self.visit(&problem, (share / 2.0).max(tuning::OPEN_REPLY))
                        }
                    }
                }
                let and_node = &mut self.node(problem).moves[index];
                and_node.is_slow = answers.is_empty();
                and_node.answers.extend(answers);
                and_node.open.extend(open.iter().map(|reply| reply.0));
                (and_node.unswept, and_node.folded) = (None, folded);
            }
        }
        job.path.iter().for_each(|problem| self.refresh(problem));
    }

    /// Counts the `nodes` of a job against each move that leads to it.
    pub(super) fn charge(&mut self, job: &Job, nodes: u64) {
        for pair in job.path.windows(2) {
            let mut moves = self.node(&pair[1]).moves.iter_mut();
            let taken = moves.find(|and_node| and_node.cell == pair[0].last_attack);
            if let Some(credit) = taken.and_then(|and_node| and_node.credit.as_mut()) {
                *credit -= nodes as Cost / 1000.0;
            }
        }
    }
}
