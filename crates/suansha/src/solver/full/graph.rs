//! The positions above the wins by threats, and what is known of each.
//!
//! It is an AND/OR graph for a proof-number search whose numbers are expected costs. A move wins
//! only once all its replies are swept and each that the sweep left open has been won in turn.

use super::subproblem::Subproblem;
use super::tuning::{self, Cost, Tuning};
use crate::solver::board::Cell;
use crate::solver::strategy::{Copies, Kind, Marks, Strategies, Strategy};
use crate::solver::zone::Zone;
use crate::{CanonicalKey, Symmetry};
use std::collections::HashMap;

/// One move of the attacker, to which every reply must lose.
pub(super) struct AndNode {
    pub(super) cell: Cell,
    pub(super) kind: Kind,
    /// The replies that have a node of their own.
    pub(super) open: Vec<Cell>,
    /// The replies that are beaten. Once swept, the strategy for the pass beats all that are in
    /// neither list, save the mirror images of listed ones if the move is `folded`.
    pub(super) answers: Vec<(Cell, Strategy)>,
    pub(super) folded: bool,
    /// Whether the move threatens no win by threats, so that every reply needs another quiet move.
    pub(super) is_slow: bool,
    /// What the replies not yet swept are expected to cost.
    pub(super) unswept: Option<Cost>,
    pub(super) cost: Cost,
    /// What it may still take before its estimates are disbelieved. A checkpoint forgets it.
    pub(super) credit: Option<Cost>,
    pub(super) busy: bool,
}

/// A position with the attacker to move, where one move must win.
#[derive(Default)]
pub(super) struct OrNode {
    pub(super) won: Option<Strategy>,
    pub(super) moves: Vec<AndNode>,
    /// What the next move to be tried is expected to cost.
    pub(super) untried: Cost,
    /// Whether a sweep has looked for a win by threats. A checkpoint forgets it.
    pub(super) is_searched: bool,
    pub(super) cost: Cost,
    pub(super) busy: bool,
}

pub(super) struct Graph {
    pub(super) nodes: HashMap<u64, OrNode>,
    /// The strategies of everything that is won.
    pub(super) proven: Strategies,
    /// Whether that store has run out of room.
    pub(super) overflowed: bool,
    /// The AND nodes that are kept.
    pub(super) and_nodes: usize,
    /// The wins with quiet moves, by canonical key, each with the symmetry that gives that key.
    images: HashMap<CanonicalKey, (Strategy, Symmetry)>,
    pub(super) tuning: Tuning,
}

impl Graph {
    pub(super) fn new(proven: Strategies) -> Self {
        let (nodes, images, tuning) = Default::default();
        Self { nodes, proven, overflowed: false, and_nodes: 0, images, tuning }
    }

    pub(super) fn clear(&mut self) {
        (self.nodes, self.images) = Default::default();
        (self.overflowed, self.and_nodes) = (false, 0);
        self.proven.clear();
    }

    /// Wins `problem` at once if a mirror image of it is won. The rules are the same in a mirror.
    pub(super) fn recall_image(&mut self, problem: &Subproblem) {
        let node = self.node(problem);
        if node.won.is_some() || !node.moves.is_empty() || !problem.is_unrestricted() {
            return;
        }
        let (key, to_key) = problem.position.canonical();
        if let Some(&(strategy, its_to_key)) = self.images.get(&key) {
            let (symmetry, size) = (its_to_key.then(to_key.inverse()), problem.position.size());
            let won = self.store(|proven| mirrored(proven, strategy, symmetry, size));
            self.node(problem).won = won;
        }
    }

    /// The node of `problem`, which is made with the cost `guess` if it is new.
    pub(super) fn visit(&mut self, problem: &Subproblem, guess: Cost) -> &mut OrNode {
        let fresh = || OrNode { untried: guess, cost: guess, ..OrNode::default() };
        self.nodes.entry(problem.key()).or_insert_with(fresh)
    }

    pub(super) fn node(&mut self, problem: &Subproblem) -> &mut OrNode {
        self.visit(problem, 0.0)
    }

    /// Adds to the proven strategies, whose store grows as long as it may.
    pub(super) fn store(
        &mut self,
        add: impl FnMut(&Strategies) -> Option<Strategy>,
    ) -> Option<Strategy> {
        let strategy = self.proven.add_growing(add);
        self.overflowed |= strategy.is_none();
        strategy
    }

    /// Works out the costs of `problem` from the nodes below it, and whether it is won.
    pub(super) fn refresh(&mut self, problem: &Subproblem) {
        let mut node = std::mem::take(self.node(problem));
        let only_slow = node.moves.iter().all(|and_node| and_node.is_slow);
        node.cost = Cost::INFINITY;
        for and_node in &mut node.moves {
            if and_node.is_slow && and_node.open.contains(&Cell::PASS) {
                let passed = self.nodes.get(&problem.key_after(and_node.cell, Cell::PASS));
                if let Some(strategy) = passed.and_then(|passed| passed.won) {
                    and_node.trim(problem, &self.proven, strategy);
                }
            }
            let (mut others, mut costliest): (Cost, Cost) = (0.0, 0.0);
            and_node.open.retain(|&reply| {
                let child = self.nodes.entry(problem.key_after(and_node.cell, reply)).or_default();
                and_node.answers.extend(child.won.map(|strategy| (reply, strategy)));
                others += child.cost.min(costliest);
                costliest = child.cost.max(costliest);
                child.won.is_none()
            });
            let estimate = others + costliest + and_node.unswept.unwrap_or(0.0);
            let credit = *and_node.credit.get_or_insert(self.tuning.credit_for(estimate));
            and_node.cost = estimate.max(self.tuning.cost_of_debt(-credit));
            node.cost = node.cost.min(and_node.cost);
            if and_node.open.is_empty() && and_node.unswept.is_none() {
                node.won =
                    node.won.or_else(|| self.store(|proven| and_node.strategy(problem, proven)));
            }
            // Any other slow move has as many replies; it only looks cheaper for being unexplored.
            if only_slow && others.is_finite() {
                node.untried = node.untried.max(others * tuning::SECOND_SLOW_MOVE);
            }
        }
        node.cost = node.cost.min(node.untried);
        if let Some(strategy) = node.won.filter(|_| !node.moves.is_empty()) {
            if problem.is_unrestricted() {
                let (key, symmetry) = problem.position.canonical();
                self.images.insert(key, (strategy, symmetry));
            }
            self.and_nodes -= node.moves.len();
            node = OrNode { won: node.won, ..OrNode::default() };
        }
        *self.node(problem) = node;
    }
}

impl AndNode {
    /// Closes each reply that the strategy for the pass beats, or whose mirror image it beats.
    fn trim(&mut self, problem: &Subproblem, proven: &Strategies, strategy: Strategy) {
        let passed = problem.after(self.cell, Cell::PASS).position;
        let zone = Zone::of(proven, strategy, &passed);
        let symmetries =
            if self.folded { problem.symmetries(self.cell) } else { vec![Symmetry::IDENTITY] };
        let listed =
            Vec::from_iter(self.open.iter().copied().chain(self.answers.iter().map(|it| it.0)));
        self.open.retain(|&reply| {
            let mut images = symmetries.iter().map(|&it| reply.mirrored(it, passed.size()));
            let is_free = |&image: &Cell| image == reply || !listed.contains(&image);
            let beaten = images.find(|it| *it != Cell::PASS && !zone.contains(*it) && is_free(it));
            let is_new = |image: &Cell| self.answers.iter().all(|answer| answer.0 != *image);
            self.answers.extend(beaten.filter(is_new).map(|image| (image, strategy)));
            beaten.is_none()
        });
    }

    /// Adds the strategy of a move whose every reply is beaten.
    fn strategy(&self, problem: &Subproblem, proven: &Strategies) -> Option<Strategy> {
        let (mut answers, folded) = (self.answers.clone(), self.folded && problem.is_root);
        // A proof folds only its first replies, so later ones get mirrored copies.
        if self.folded && !folded {
            for symmetry in problem.symmetries(self.cell) {
                let (size, copies) = (problem.position.size(), &mut Copies::default());
                let image = |cell: Cell| cell.mirrored(symmetry, size);
                for &(reply, strategy) in &self.answers {
                    if answers.iter().all(|answer| answer.0 != image(reply)) {
                        answers.push((
                            image(reply),
                            proven.copy_turned(proven, strategy, &image, copies)?,
                        ));
                    }
                }
            }
        }
        answers.sort_unstable_by_key(|answer| answer.0);
        // That is the block of a four, or else the pass, whose cell sorts last.
        let mut next = answers.pop().map_or(Strategy::FIVE, |answer| answer.1);
        if self.kind == Kind::Threat {
            // A folded reply stays listed, since its mirror images are not shown to lose to `next`.
            answers.retain(|answer| folded || answer.1 != next);
            next = proven.add_answers(&answers, next)?;
        }
        proven.add_marked_step(self.kind, self.cell, next, Marks { quiet: true, folded })
    }
}

fn mirrored(
    proven: &Strategies,
    strategy: Strategy,
    symmetry: Symmetry,
    size: usize,
) -> Option<Strategy> {
    proven.copy_turned(
        proven,
        strategy,
        &|cell| cell.mirrored(symmetry, size),
        &mut Copies::default(),
    )
}
