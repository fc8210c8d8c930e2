//! The defender's replies to a threat. None that could matter is ever left out.

use super::edges::{Edge, Role};
use super::search::Search;
use super::table::{ProofNumbers, Value};
use super::tuning;
use crate::solver::board::{Cell, Fives};
use crate::solver::budget::{Depth, UNLIMITED};
use crate::solver::strategy::Strategy;
use crate::solver::vcf::{Scope, Task};

pub const UNRATED: Value = Value::Open(ProofNumbers { proof: 1, disproof: 1 });

impl Search<'_> {
    /// Pushes the replies to the attacker's last move, which made no four; or returns the value of
    /// a move that is no threat, too slow, or not worth a closer look within `thresholds`.
    pub fn push_replies(&mut self, thresholds: ProofNumbers, depth: Depth) -> Option<Value> {
        let mut chain = self.quick_chain(Fives::None, depth);
        if chain.is_none() {
            let unlikely = ProofNumbers { disproof: 1, ..tuning::UNLIKELY_ATTACK };
            if !unlikely.within(thresholds) {
                return Some(Value::Open(unlikely));
            }
            chain = self.any_chain(Fives::None, depth);
        }
        let pushed = match chain {
            Some(chain) => !self.defender_wins() && self.push_replies_to(chain).is_some(),
            None if depth >= UNLIMITED / 2 => false,
            // The threat may be a chain that is too long, while a pass loses sooner to other threats.
            None => self.any_chain(Fives::None, UNLIMITED).is_some_and(|chain| {
                self.local.budget.depth_cut = true;
                depth >= 3 && !self.defender_wins() && self.push_all_replies(chain).is_some()
            }),
        };
        (!pushed).then_some(Value::Failed)
    }

    /// Whether the defender, to move, is seen to win by fours: then no attack can come first.
    fn defender_wins(&mut self) -> bool {
        let local = &mut *self.local;
        let task = Task {
            attacker: local.state.defender(),
            threat: Fives::None,
            depth: UNLIMITED,
            scope: Scope::Linked(local.tuning.counter_fours.unsigned_abs()),
            gathers_near_misses: false,
        };
        local.vcf.wins(&mut local.state, &mut local.budget, &task)
    }

    /// Pushes an edge that stands for the replies that `chain` beats, then every other reply.
    /// `None` means that the chain does not win even after a pass.
    pub fn push_replies_to(&mut self, chain: Strategy) -> Option<()> {
        self.local.zone.clear();
        let chain = self.follow_chain::<true>(chain)?;
        self.local.edges.push(Edge::new(Cell::PASS, Role::Rest, Value::Won(chain)));
        let defender = self.local.state.defender();
        for index in 0..self.local.zone.len() {
            let (cell, board) = (self.local.zone[index], &mut self.local.state.board);
            if board.is_empty(cell) {
                let star = board.star(cell, defender);
                if !board.is_foul(cell, defender, &star)
                    && (star.fives != 0 || self.chain_survives(chain, cell).is_none())
                {
                    self.local.edges.push(Edge::new(cell, Role::Move, UNRATED));
                }
            }
        }
        let local = &mut *self.local;
        for &cell in local.state.fours[defender as usize].iter() {
            let board = &mut local.state.board;
            if board.is_empty(cell) && !local.zone.contains(cell) {
                let star = board.star(cell, defender);
                if star.fives != 0 && !board.is_foul(cell, defender, &star) {
                    local.edges.push(Edge::new(cell, Role::Delay, UNRATED));
                }
            }
        }
        Some(())
    }

    /// Pushes a pass and every legal reply. Those that `chain` beats come last, as the least
    /// likely to defend.
    fn push_all_replies(&mut self, chain: Strategy) -> Option<()> {
        let start = self.local.edges.len();
        self.push_replies_to(chain)?;
        let local = &mut *self.local;
        local.edges[start] = Edge::new(Cell::PASS, Role::Move, UNRATED);
        local.zone.clear();
        local.edges[start..].iter().for_each(|edge| local.zone.add(edge.cell));
        for cell in local.state.board.cells() {
            if !local.zone.contains(cell)
                && local.state.board.is_legal(cell, local.state.defender())
            {
                local.edges.push(Edge::new(cell, Role::Delay, UNRATED));
            }
        }
        Some(())
    }

    /// Stores the replies from `start` on that are won, as a list of answers.
    pub fn add_answers(&mut self, start: usize) -> Option<Strategy> {
        let local = &mut *self.local;
        let mut chain = Strategy::FIVE;
        local.answers.clear();
        for edge in &local.edges[start..] {
            match (edge.value, edge.role) {
                (Value::Won(strategy), Role::Rest) => chain = strategy,
                (Value::Won(strategy), _) => local.answers.push((edge.cell, strategy)),
                _ => {}
            }
        }
        local.answers.sort_unstable_by_key(|answer| answer.0);
        let strategy = self.strategies.add_answers(&local.answers, chain);
        self.stored(strategy)
    }
}
