//! Proofs of later positions that come from outside the search.

use super::subproblem::Subproblem;
use super::worker::Finding;
use crate::solver::board::Cell;
use crate::solver::budget::UNLIMITED;
use crate::solver::strategy::{Kind, Marks, Strategies, Strategy};
use crate::{Colour, Position, Proof};
use std::sync::Arc;

type Source = dyn Fn(&Position, Colour) -> Option<Proof> + Send + Sync;

/// See [`Solver::set_lemmas`](crate::Solver::set_lemmas).
#[derive(Clone)]
pub struct Lemmas(pub Arc<Source>);

impl Lemmas {
    /// A proof that answers `problem` within its limits.
    pub(super) fn find(&self, problem: &Subproblem) -> Option<Proof> {
        (problem.depth >= UNLIMITED / 2).then_some(())?;
        fitting(self.0(&problem.asked_position(), problem.position.to_move())?, problem)
    }
}

/// `proof`, if it is of the position of `problem` and starts with a move that is allowed there.
pub(super) fn fitting(proof: Proof, problem: &Subproblem) -> Option<Proof> {
    let (winner, position) = (problem.position.to_move(), problem.asked_position());
    // A proof may say anything where a five is at hand.
    let fits = position.five_points(winner).next().is_none() && proof.is_about(&position, winner);
    let first = proof.root()?.attack().map_or(Cell::PASS, Cell::from);
    (fits && problem.first_move.is_none_or(|only| only == first)).then_some(proof)
}

/// What a job that was given `proof` has found.
pub(super) fn finding(proof: &Proof) -> Option<Finding> {
    let mut strategies = Box::new(Strategies::new(usize::MAX));
    import(proof, &mut strategies).map(|strategy| Finding::Lemma(strategies, strategy))
}

/// The strategy of `proof`, unless it has a cycle or does not fit. Every step is marked as quiet,
/// so that none is replayed as if it were a threat.
pub(super) fn import(proof: &Proof, strategies: &mut Strategies) -> Option<Strategy> {
    let proof = proof.extract(&[]).ok()?;
    let (mut steps, mut last) = (vec![None; proof.node_count()], None);
    for node in proof.root()?.post_order() {
        let answers =
            node.replies().map(|(reply, next)| Some((reply.into(), steps[next.index()]?)));
        let answers: Vec<(Cell, Strategy)> = answers.collect::<Option<_>>()?;
        let rest = node.otherwise().map_or(Some(Strategy::FIVE), |next| steps[next.index()])?;
        let cell = node.attack().map_or(Cell::PASS, Cell::from);
        last = Some(strategies.add_growing(|strategies| {
            let (list, marks) =
                (strategies.add_answers(&answers, rest)?, Marks { quiet: true, folded: false });
            strategies.add_marked_step(Kind::Threat, cell, list, marks)
        })?);
        steps[node.index()] = last;
    }
    last
}
