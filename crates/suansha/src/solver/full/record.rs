//! Entering what a job found in the graph.

use super::graph::{AndNode, Graph};
use super::schedule::{Job, Task};
use super::tuning::{self, Cost};
use super::worker::Finding;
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
            Task::Probe { .. } => {
                node.busy = false;
                None
            }
            Task::Sweep { attack, .. } => node.moves.iter().position(|it| it.cell == attack),
        };
        swept.inspect(|&index| node.moves[index].busy = false);
        match finding.filter(|_| node.won.is_none()) {
            None => {}
            Some(Finding::Win(strategy)) => self.node(problem).won = keep(self, strategy),
            Some(Finding::NoMove) => node.untried = Cost::INFINITY,
            Some(Finding::Move { cell, kind, replies, cost, cost_factor }) => {
                node.moves.push(AndNode {
                    cell,
                    kind,
                    open: replies.clone(),
                    answers: Vec::new(),
                    folded: false,
                    is_slow: cost_factor > 1.0,
                    unswept: (kind == Kind::Threat)
                        .then_some(cost * cost_factor * tuning::UNSWEPT_SHARE),
                    cost,
                    busy: false,
                });
                node.untried = match problem.guided_move() {
                    Some((guided, _)) if guided == cell => tuning::UNGUIDED,
                    _ => tuning.next_move(cost * cost_factor, node.moves.len()),
                };
                self.and_nodes += 1;
                for reply in replies {
                    self.visit(&problem.after(cell, reply), cost * tuning::EXPECTED_SHARE);
                }
            }
            Some(Finding::Swept { answers, open, folded }) => {
                let index = swept.expect("moves stay until the node is won");
                let (attack, unswept) = (node.moves[index].cell, node.moves[index].unswept);
                let share = unswept.unwrap_or(0.0) / open.len() as Cost;
                let kept =
                    answers.iter().map(|&(reply, strategy)| Some((reply, keep(self, strategy)?)));
                let Some(answers) = kept.collect::<Option<Vec<_>>>() else { return };
                for &reply in &open {
                    self.visit(
                        &problem.after(attack, reply),
                        (share / 2.0).max(tuning::OPEN_REPLY),
                    );
                }
                let and_node = &mut self.node(problem).moves[index];
                and_node.is_slow = answers.is_empty();
                and_node.answers.extend(answers);
                and_node.open.extend(open);
                (and_node.unswept, and_node.folded) = (None, folded);
            }
        }
        job.path.iter().for_each(|problem| self.refresh(problem));
    }
}
