//! Depth-first proof-number search (Nagai 2002), with the 1+ε threshold of Pawlewicz and Lew.
//!
//! The attacker moves at OR nodes and the defender at AND nodes.
//! Forced moves make no nodes. Stones are never removed, so the graph has no cycles, and a value
//! does not depend on the path to it.

use super::edges::{Edge, EdgeCache, Role};
use super::search::{Search, Turn};
use super::shared::VirtualLoss;
use super::table::{ProofNumbers, Value};
use super::tuning;
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::Depth;
use crate::solver::strategy::{Kind, Strategy};

/// What a search returns when a limit stops it. Its caller ignores it.
const STOPPED: Value = Value::Open(ProofNumbers { proof: 1, disproof: 1 });

/// The 1+ε threshold: the best child runs until it is clearly worse than `second`.
fn epsilon_threshold(second: u32, eighths: u32) -> u32 {
    second.saturating_add((second / 8).saturating_mul(eighths)).saturating_add(1)
}

/// A child's threshold, if its number may rise by as much as its parent's `total` may.
fn child_threshold(threshold: u32, total: u32, child: u32) -> u32 {
    if threshold > ProofNumbers::MAX { threshold } else { threshold - total + child }
}

/// A summary of the open edges of a node, for the side to move.
struct Choice {
    /// The cheapest, by its place on the stack.
    best: usize,
    cost: u32,
    second_cost: u32,
    /// The sum of the other side's numbers.
    total: u32,
    solved: usize,
}

impl<'a> Search<'a> {
    /// Searches with the attacker to move, until it is solved or passes `thresholds`.
    pub fn attack(&mut self, threat: Fives, thresholds: ProofNumbers, depth: Depth) -> Value {
        match threat {
            Fives::None => self.visit(Turn::Attacker, thresholds, depth),
            Fives::One(block) if self.may_attack(block, threat) => {
                self.attack_with(block, thresholds, depth)
            }
            _ => Value::Failed,
        }
    }

    /// The same, for one legal move after which the defender has no five-point.
    pub fn attack_with(&mut self, cell: Cell, thresholds: ProofNumbers, depth: Depth) -> Value {
        if depth < 2 {
            self.local.budget.depth_cut = true;
            return Value::Failed;
        }
        let (attacker, defender) = (self.local.state.attacker(), self.local.state.defender());
        let played = self.local.state.play(cell, attacker);
        let (kind, value) = match played.fives {
            Fives::None => (Kind::Threat, self.visit(Turn::Defender, thresholds, depth - 1)),
            Fives::One(block) if self.local.state.board.is_legal(block, defender) => {
                (Kind::Four, self.reply_with(block, thresholds, depth - 1))
            }
            _ => (Kind::Four, Value::Won(Strategy::FIVE)),
        };
        self.local.state.undo(&played);
        match value {
            Value::Won(next) => self.add_step(kind, cell, next).map_or(STOPPED, Value::Won),
            other => other,
        }
    }

    fn reply_with(&mut self, cell: Cell, thresholds: ProofNumbers, depth: Depth) -> Value {
        let played = self.local.state.play(cell, self.local.state.defender());
        let value = self.attack(played.fives, thresholds, depth);
        self.local.state.undo(&played);
        value
    }

    fn visit(&mut self, turn: Turn, thresholds: ProofNumbers, depth: Depth) -> Value {
        let key = self.key(turn, depth);
        let known = self.table.get(key);
        match known {
            Some(Value::Open(numbers)) if numbers.within(thresholds) => {}
            Some(value) => return value,
            None => {}
        }
        let (start, since) = (self.local.edges.len(), self.local.budget.nodes);
        if !self.local.budget.spend() {
            return STOPPED;
        }
        let is_cached = known.is_some()
            && self.with_cache(key, |cache, edges| {
                cache.get(key).map(|cached| edges.extend_from_slice(cached)).is_some()
            });
        let settled = if is_cached { None } else { self.expand(turn, thresholds, depth) };
        // A search by fours that was cut short has left the moves incomplete.
        if self.local.budget.is_spent() {
            self.local.edges.truncate(start);
            return STOPPED;
        }
        let value = settled.unwrap_or_else(|| match turn {
            Turn::Attacker => self.search_or_node(start, thresholds, depth),
            Turn::Defender => self.search_and_node(start, thresholds, depth),
        });
        if settled.is_none() && matches!(value, Value::Open(_)) {
            self.with_cache(key, |cache, edges| cache.put(key, &edges[start..]));
        }
        self.local.edges.truncate(start);
        self.store(key, value, since);
        value
    }

    #[inline]
    fn with_cache<T>(
        &mut self,
        key: u64,
        work: impl FnOnce(&mut EdgeCache, &mut Vec<Edge>) -> T,
    ) -> T {
        let mut shard = self.shared.map(|shared| shared.cache(key));
        work(shard.as_deref_mut().unwrap_or(&mut self.local.cache), &mut self.local.edges)
    }

    /// Pushes the node's edges, or returns its value if it needs none.
    fn expand(&mut self, turn: Turn, thresholds: ProofNumbers, depth: Depth) -> Option<Value> {
        let start = self.local.edges.len();
        match turn {
            Turn::Attacker => self.find_candidates(depth).map(Value::Won).or_else(|| {
                self.rate_attacks();
                None
            }),
            Turn::Defender => self.push_replies(thresholds, depth).or_else(|| {
                self.rate_replies(start);
                None
            }),
        }
    }

    fn search_or_node(&mut self, start: usize, thresholds: ProofNumbers, depth: Depth) -> Value {
        let depth_penalty = self.local.tuning.depth_penalty_after(self.local.budget.total_nodes());
        // Each move raises the proof number, or the search would follow cheap threats for ever.
        let costs = |edge: &Edge, open: ProofNumbers| {
            (open.proof + open.proof / 32 * depth_penalty + edge.penalty, open.disproof)
        };
        while let Some(choice) = self.choose(start, tuning::ATTACK_VIRTUAL_LOSS, costs) {
            let numbers = ProofNumbers { proof: choice.cost, disproof: choice.total };
            if !numbers.within(thresholds) || self.local.budget.is_spent() {
                return Value::Open(numbers);
            }
            let edge = self.local.edges[choice.best];
            let value = if edge.role == Role::Rest {
                self.push_other_attacks(start, depth).map_or(Value::Failed, Value::Won)
            } else {
                let child = edge.numbers().expect("the best edge is open");
                let proof = thresholds.proof.min(epsilon_threshold(
                    choice.second_cost,
                    self.local.tuning.or_epsilon.unsigned_abs(),
                ));
                let next = ProofNumbers {
                    proof: child_threshold(proof, numbers.proof, child.proof),
                    disproof: child_threshold(
                        thresholds.disproof,
                        numbers.disproof,
                        child.disproof,
                    ),
                };
                self.with_virtual_loss(edge.cell, |search| {
                    search.attack_with(edge.cell, next, depth)
                })
            };
            match value {
                Value::Won(_) => {
                    self.record_win(start, choice.best);
                    return value;
                }
                _ if self.local.budget.is_spent() => {}
                Value::Failed => {
                    self.record_failure(edge);
                    self.local.edges.swap_remove(choice.best);
                }
                Value::Open(_) => {
                    let tries = edge.tries.saturating_add(1);
                    self.local.edges[choice.best] = Edge { value, tries, ..edge };
                    if i32::from(tries) == self.local.tuning.history_patience {
                        self.record_failure(edge);
                    }
                }
            }
        }
        Value::Failed
    }

    /// The other attacks that were searched count as failures.
    fn record_win(&mut self, start: usize, winner: usize) {
        let local = &mut *self.local;
        let contexts = local.history.contexts(&local.state);
        for (edge, index) in local.edges[start..].iter().zip(start..) {
            if edge.role != Role::Rest && (index == winner || edge.tries > 0) {
                local.history.record(&contexts, edge.cell, index == winner);
            }
        }
    }

    fn record_failure(&mut self, edge: Edge) {
        if edge.role != Role::Rest {
            let contexts = self.local.history.contexts(&self.local.state);
            self.local.history.record(&contexts, edge.cell, false);
        }
    }

    /// Won edges are kept at the front, in the order they were won.
    pub fn search_and_node(
        &mut self,
        start: usize,
        thresholds: ProofNumbers,
        depth: Depth,
    ) -> Value {
        while let Some(choice) =
            self.choose(start, tuning::REPLY_VIRTUAL_LOSS, |_, open| (open.disproof, open.proof))
        {
            let numbers = ProofNumbers { proof: choice.total, disproof: choice.cost };
            if !numbers.within(thresholds) || self.local.budget.is_spent() {
                return Value::Open(numbers);
            }
            let edge = self.local.edges[choice.best];
            let child = edge.numbers().expect("the best edge is open");
            let disproof = thresholds.disproof.min(epsilon_threshold(
                choice.second_cost,
                self.local.tuning.and_epsilon.unsigned_abs(),
            ));
            let next = ProofNumbers {
                proof: child_threshold(thresholds.proof, numbers.proof, child.proof),
                disproof: child_threshold(disproof, numbers.disproof, child.disproof),
            };
            let value = match self.reuse_strategies(start, choice.solved, choice.best, depth) {
                Some(strategy) => Value::Won(strategy),
                None => self.with_virtual_loss(edge.cell, |search| {
                    search.reply_with(edge.cell, next, depth)
                }),
            };
            match value {
                Value::Won(_) => {
                    self.local.edges[choice.best].value = value;
                    self.local.edges[start + choice.solved..=choice.best].rotate_right(1);
                }
                _ if self.local.budget.is_spent() => {}
                Value::Failed => return value,
                Value::Open(_) => self.local.edges[choice.best].value = value,
            }
        }
        self.add_answers(start).map_or(STOPPED, Value::Won)
    }

    /// Weighs the edges from `start` on, if any is open. `costs` gives an edge's cost to the side
    /// to move, and to the other.
    #[inline]
    fn choose(
        &self,
        start: usize,
        loss_per_thread: u32,
        costs: impl Fn(&Edge, ProofNumbers) -> (u32, u32),
    ) -> Option<Choice> {
        let (mut best, mut least, mut second_cost) = (start, u32::MAX, u32::MAX);
        let (mut total, mut solved, virtual_loss) = (0, 0, self.virtual_loss());
        for (edge, index) in self.local.edges[start..].iter().zip(start..) {
            let Some(open) = edge.numbers() else {
                solved += 1;
                continue;
            };
            let (mut cost, answer) = costs(edge, open);
            if let Some(virtual_loss) = virtual_loss {
                let eighths = loss_per_thread * virtual_loss.threads_on(edge.cell);
                cost = cost.saturating_add((cost / 8).saturating_mul(eighths));
            }
            let cost = cost.min(ProofNumbers::MAX);
            second_cost = second_cost.min(cost.max(least));
            (best, least) = if cost < least { (index, cost) } else { (best, least) };
            total += u64::from(answer);
        }
        let total = total.min(ProofNumbers::MAX.into()) as u32;
        (total > 0).then_some(Choice { best, cost: least, second_cost, total, solved })
    }

    fn virtual_loss(&self) -> Option<&'a VirtualLoss> {
        let shared = self.shared.filter(|_| self.local.state.ply < tuning::VIRTUAL_LOSS_PLIES)?;
        Some(shared.virtual_loss(self.local.state.board.hash()))
    }

    /// Runs the search of one move, steering other threads away from it.
    #[inline]
    fn with_virtual_loss(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> Value) -> Value {
        let virtual_loss = self.virtual_loss().inspect(|virtual_loss| virtual_loss.add(cell));
        let value = search(self);
        virtual_loss.inspect(|virtual_loss| virtual_loss.remove(cell));
        value
    }
}
