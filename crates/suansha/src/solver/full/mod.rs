//! Wins that need quiet moves. The planner suggests the attacker's moves, every reply to them is
//! solved, and wins by threats end the lines. So a win is as sure as any other, and a failure
//! proves nothing.

mod checkpoint;
mod graph;
mod leaf;
mod lemmas;
mod pieces;
mod plan;
mod probe;
mod queue;
mod record;
mod schedule;
mod status;
mod subproblem;
mod sweep;
mod tuning;
mod worker;

pub(super) use lemmas::Lemmas;
pub use pieces::{Piece, PieceVerdict, Pieces};
pub use plan::expected_nodes;
pub(super) use status::Watcher;
pub use status::{Lemma, Status};
pub use tuning::Tuning;

use crate::engine::planner;
use crate::proof::Skeleton;
use crate::solver::strategy::{Copies, Strategies};
use crate::solver::vct::{Answer, Goal, MAX_THREADS, Prover};
use crate::{Error, Limit, Mode, Position, Query};
use graph::Graph;
use probe::THREATS_SUFFICE;
use queue::Queue;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use subproblem::Subproblem;
use worker::Worker;

/// What a solver has been given for its searches in this mode.
#[derive(Clone, Default)]
pub(super) struct Aids {
    pub(super) lemmas: Option<Lemmas>,
    pub(super) skeleton: Option<Arc<Skeleton>>,
    pub(super) pieces: Option<Pieces>,
    pub(super) tuning: Tuning,
    pub(super) planning: planner::Tuning,
    /// Whether the graph is splitting a win by threats into pieces.
    threats_only: bool,
    /// Set if such a search may have missed an attack.
    has_gaps: Arc<AtomicBool>,
}

impl Aids {
    /// Those that serve `query`, if the graph is to answer it.
    pub(super) fn for_query(&self, query: &Query) -> Option<Self> {
        let is_restricted = query.limits.depth.is_some() || query.first_move.is_some();
        let pieces =
            self.pieces.clone().filter(|_| !(is_restricted || query.shortest || query.all));
        match query.mode {
            Mode::Full => Some(Self { pieces, ..self.clone() }),
            // Lemmas and skeletons may have quiet moves.
            Mode::Vct => {
                Some(Self { pieces: Some(pieces?), threats_only: true, ..Self::default() })
            }
            Mode::Vcf => None,
        }
    }
}

pub(super) struct Full {
    graph: Graph,
    workers: Vec<Worker>,
    bytes: usize,
}

impl Full {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            graph: Graph::new(Strategies::with_growing_index(bytes / 2)),
            workers: Vec::new(),
            bytes,
        }
    }

    /// Forgets the last position.
    pub(super) fn clear(&mut self) {
        self.graph.clear();
        self.workers.clear();
    }

    /// Holds the strategies that [`prove`](Self::prove) returns.
    pub(super) const fn proven(&self) -> &Strategies {
        &self.graph.proven
    }

    /// Goes on from a checkpoint, after [`clear`](Self::clear).
    pub(super) fn resume(&mut self, checkpoint: &[u8], position: &Position) -> Result<(), Error> {
        self.graph.resume(checkpoint, position)
    }

    /// Tells `watcher` how the search for `goal` ended.
    pub(super) fn report_end(&self, position: &Position, goal: Goal, nodes: u64, watcher: Watcher) {
        let root = Subproblem::root(position, goal.depth, goal.first_move);
        watcher(&Status::new(&|read| read(&self.graph), &root, nodes, true));
    }

    /// Takes turns with the search by threats in `prover`, whose budget pays for both. It never
    /// answers that there is no win, unless the depth or `aids` leave no room for a quiet move.
    pub(super) fn prove(
        &mut self,
        prover: &mut Prover,
        position: &Position,
        goal: Goal,
        aids: &Aids,
        watcher: Watcher,
    ) -> Answer {
        let mut root = Subproblem::root(position, goal.depth, goal.first_move);
        let start = root.asked_position();
        let skeleton = aids.skeleton.clone().filter(|it| it.is_about(&start, position.to_move()));
        (root.guide, self.graph.tuning) = (skeleton.map(|it| (it, 0)), aids.tuning);
        if let Some(strategy) = self.graph.visit(&root, tuning::ROOT).won {
            return Ok(Some(strategy));
        }
        if let Some(lemma) = aids.lemmas.as_ref().and_then(|lemmas| lemmas.find(&root))
            && let Some(strategy) = lemmas::import(&lemma, &mut self.graph.proven)
        {
            return Ok(Some(strategy));
        }
        let (max_nodes, mut turn) = (prover.local.budget.max_nodes(), tuning::FIRST_TURN);
        let (mut threats_left, mut quiet_left) =
            (aids.pieces.is_none(), goal.depth > THREATS_SUFFICE);
        while threats_left || quiet_left {
            if threats_left {
                let budget = &mut prover.local.budget;
                let cap = max_nodes.min(budget.nodes + tuning::threat_turn(turn));
                budget.cap_nodes(cap);
                let answer = prover.prove(Goal { mode: Mode::Vct, ..goal });
                prover.local.budget.cap_nodes(max_nodes);
                match answer {
                    Ok(Some(strategy)) => {
                        let memo = &mut Copies::default();
                        let strategy = self
                            .graph
                            .store(|proven| proven.copy(&prover.strategies, strategy, memo));
                        return strategy.map(Some).ok_or(Limit::Memory);
                    }
                    Err(Limit::Nodes) if cap < max_nodes => {}
                    Ok(None) => threats_left = false,
                    // At lesser depths threats alone decide, so a limit must not pass for a failure.
                    Err(Limit::Memory) if goal.depth > THREATS_SUFFICE => threats_left = false,
                    Err(limit) => return Err(limit),
                }
            }
            if quiet_left {
                let budget = &mut prover.local.budget;
                let pause_at = budget.nodes.saturating_add(turn.saturating_mul(2));
                let pause_at = if threats_left { pause_at } else { u64::MAX };
                let threads = aids.pieces.as_ref().map(|pieces| pieces.at_once);
                let threads = threads.unwrap_or(prover.threads.clamp(1, MAX_THREADS));
                let (bytes, threats) = (self.bytes / 3 / threads, prover.local.tuning);
                self.workers.resize_with(threads, || Worker::new(bytes, threats, aids.clone()));
                Queue {
                    graph: &mut self.graph,
                    root: &root,
                    budget,
                    bytes: self.bytes / 6,
                    pause_at,
                }
                .run(&mut self.workers, watcher);
                let node = self.graph.node(&root);
                if node.won.is_some() {
                    return Ok(node.won);
                }
                budget.reached.map_or(Ok(()), Err)?;
                quiet_left = node.cost.is_finite();
            }
            turn = turn.saturating_mul(2);
        }
        if goal.depth <= THREATS_SUFFICE {
            prover.local.budget.depth_cut = true;
            return Ok(None);
        }
        if aids.threats_only && !aids.has_gaps.load(Relaxed) {
            return Ok(None);
        }
        Err(Limit::Candidates)
    }
}
