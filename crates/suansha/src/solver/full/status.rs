//! The progress of a long search.

use super::graph::Graph;
use super::subproblem::Subproblem;
use crate::solver::board::Cell;
use crate::solver::outcome::ProofWriter;
use crate::{Move, Point, Proof};
use std::collections::HashSet;

/// Is told the progress of a search.
pub type Watcher<'a> = &'a mut dyn FnMut(&Status);

/// How far a search in [`Mode::Full`](crate::Mode::Full) has come.
/// See [`Solver::solve_resumably`](crate::Solver::solve_resumably).
#[non_exhaustive]
pub struct Status<'a> {
    /// Positions visited in this call.
    pub nodes: u64,
    /// The first move that looks best so far. There is none where the loser moves first.
    pub first_move: Option<Point>,
    /// The replies to it that are proven to lose. Mirror images may be left out.
    pub beaten: Vec<Move>,
    /// The replies that are still being worked on. More may be added.
    pub open: Vec<Move>,
    /// Whether the search has ended, so that no later status follows.
    pub is_last: bool,
    graph: Lender<'a>,
    root: &'a Subproblem,
}

/// Lends the graph, and holds the other threads up for no longer than that.
type Lender<'a> = &'a dyn Fn(&mut dyn FnMut(&Graph));

/// A win that a search has proven on its way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lemma {
    /// Both sides' moves from the search's position.
    pub line: Vec<Move>,
    /// The proof of the position after them, where the winner is to move.
    pub proof: Proof,
}

impl<'a> Status<'a> {
    pub(super) fn new(graph: Lender<'a>, root: &'a Subproblem, nodes: u64, is_last: bool) -> Self {
        let (first_move, beaten, open) = Default::default();
        let mut status = Self { nodes, first_move, beaten, open, is_last, graph, root };
        graph(&mut |graph| {
            let moves = graph.nodes.get(&root.key()).into_iter().flat_map(|node| &node.moves);
            if let Some(best) = moves.min_by(|one, other| one.cost.total_cmp(&other.cost)) {
                status.first_move = best.cell.point();
                status.beaten = best.answers.iter().map(|answer| answer.0.into()).collect();
                status.open = best.open.iter().map(|&reply| reply.into()).collect();
            }
        });
        status
    }

    /// All that is proven so far, for a later search to go on from. It takes time to make.
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        (self.graph)(&mut |graph| bytes = graph.checkpoint(&self.root.position));
        bytes
    }

    /// The wins that no larger one holds yet: after each beaten reply to a first move, and further
    /// down those that took a quiet move. Lines that are not `wanted` are left out.
    pub fn lemmas(&self, mut wanted: impl FnMut(&[Move]) -> bool) -> Vec<Lemma> {
        let (mut lemmas, mut writer) = (Vec::new(), ProofWriter::default());
        (self.graph)(&mut |graph| {
            let (mut open, mut seen) = (vec![(self.root.clone(), Vec::new())], HashSet::new());
            while let Some((problem, line)) = open.pop() {
                let node = graph.nodes.get(&problem.key()).filter(|_| seen.insert(problem.key()));
                for and_node in node.into_iter().flat_map(|node| &node.moves) {
                    let after = |reply: Cell| {
                        let turns =
                            and_node.cell.point().map(Move::from).into_iter().chain([reply.into()]);
                        (
                            problem.after(and_node.cell, reply),
                            Vec::from_iter(line.iter().copied().chain(turns)),
                        )
                    };
                    open.extend(and_node.open.iter().map(|&reply| after(reply)));
                    for &(reply, strategy) in &and_node.answers {
                        if problem.is_root || graph.proven.word(strategy).marks().quiet {
                            let (won, line) = after(reply);
                            if wanted(&line) {
                                lemmas.push(Lemma {
                                    line,
                                    proof: writer.write(&graph.proven, strategy, &won.position),
                                });
                            }
                        }
                    }
                }
            }
        });
        lemmas
    }
}
