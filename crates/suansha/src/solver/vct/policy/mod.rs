//! A small learned policy that sets the initial proof and disproof numbers of moves.
//!
//! It only orders the search: a move that it rates low is tried late, never left out.

#[cfg(feature = "training")]
pub mod examples;
mod features;
mod network;

use super::edges::{Edge, Role};
use super::search::Search;
use super::table::{ProofNumbers, Value};
use super::tuning;
use crate::solver::board::Cell;
use network::Vector;

impl Search<'_> {
    /// Pushes an edge for each likely candidate, and one that stands for all other moves.
    pub fn rate_attacks(&mut self) {
        let local = &mut *self.local;
        let context: Vector = features::attack_context(&local.state, &local.candidates);
        local.edges.push(Edge::new(Cell::PASS, Role::Rest, Value::Open(tuning::REST)));
        let contexts = local.history.contexts(&local.state);
        for candidate in &local.candidates.list {
            let mut sum = context;
            features::attack(&mut sum, &local.state, &local.candidates, candidate);
            let history = local.history.bonus(&contexts, candidate.cell);
            let score = sum.attack_score() + history * local.tuning.history_weight / 64;
            if score >= local.tuning.least_score {
                let numbers = ProofNumbers {
                    proof: tuning::ATTACK_PROOF.at(score),
                    disproof: tuning::ATTACK_DISPROOF.at(score),
                };
                let edge = Edge::new(candidate.cell, Role::Move, Value::Open(numbers));
                local.edges.push(Edge { penalty: tuning::ATTACK_PENALTY.at(score), ..edge });
            }
        }
    }

    fn reply_context<B: features::FeatureSink>(&self, start: usize) -> B {
        let edges = &self.local.edges[start..];
        let delays = edges.iter().filter(|edge| edge.role == Role::Delay).count();
        let chain = match edges[0].value {
            Value::Won(chain) => self.strategies.word(chain).depth() as usize,
            _ => 0,
        };
        features::reply_context(&self.local.state, edges.len() - delays, delays, chain)
    }

    /// Rates the replies from `start` on.
    pub fn rate_replies(&mut self, start: usize) {
        let context: Vector = self.reply_context(start);
        let local = &mut *self.local;
        for edge in local.edges[start..].iter_mut().filter(|edge| edge.cell != Cell::PASS) {
            let mut sum = context;
            features::reply(&mut sum, &local.state, edge.cell, edge.role == Role::Delay);
            let score = sum.reply_score();
            let spoilt = local.state.board.star(edge.cell, local.state.attacker());
            let mut numbers = ProofNumbers {
                proof: tuning::REPLY_PROOF.at(score),
                disproof: local.tuning.reply_disproof(score, &spoilt),
            };
            if edge.role == Role::Delay {
                numbers = tuning::delay(numbers);
            }
            edge.value = Value::Open(numbers);
        }
    }
}
